//! Pictures from a PNG or JPEG file.

use std::io::Cursor;

use glam::{Vec2, vec2};
use image::metadata::Orientation;
use image::{DynamicImage, ImageBuffer, RgbaImage, imageops};
use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::Picture;

const MOST_MEGAPIXELS: u64 = 25;
/// Photos are scaled down to this many pixels, which is enough for a page on a 4K screen.
const LONGEST_SIDE_KEPT: u32 = 1280;

#[derive(Debug, thiserror::Error)]
pub enum PhotoError {
    #[error("it is not a PNG or JPEG picture")]
    OtherFormat,
    #[error("at {0}×{1} it has more than {MOST_MEGAPIXELS} million pixels")]
    TooLarge(u32, u32),
    #[error("the picture is damaged ({0})")]
    Damaged(String),
}

/// A photo, turned the right way up. Its alpha is premultiplied, so that scaling leaves no dark fringe.
#[derive(Clone)]
pub struct Photo(RgbaImage);

impl Photo {
    pub fn decode(bytes: &[u8]) -> Result<Self, PhotoError> {
        let (image, exif) = match bytes {
            [0x89, b'P', b'N', b'G', ..] => decode_png(bytes)?,
            [0xff, 0xd8, ..] => decode_jpeg(bytes)?,
            _ => return Err(PhotoError::OtherFormat),
        };
        let mut image = image.into_rgba8();
        for pixel in image.as_chunks_mut().0 {
            let [red, green, blue, alpha] = *pixel;
            let dim = |value| (u32::from(value) * u32::from(alpha) / 255) as u8;
            *pixel = [dim(red), dim(green), dim(blue), alpha];
        }
        let longest = image.width().max(image.height());
        if longest > LONGEST_SIDE_KEPT {
            let shrunk = |side: u32| {
                (f64::from(side) * f64::from(LONGEST_SIDE_KEPT) / f64::from(longest)).ceil() as u32
            };
            image = imageops::thumbnail(&image, shrunk(image.width()), shrunk(image.height()));
        }
        let mut image = DynamicImage::from(image);
        if let Some(orientation) = exif.and_then(|exif| Orientation::from_exif_chunk(&exif)) {
            image.apply_orientation(orientation);
        }
        Ok(Self(image.into_rgba8()))
    }

    pub fn size(&self) -> Vec2 {
        vec2(self.0.width() as f32, self.0.height() as f32)
    }

    /// `corner` is a share of the shorter side.
    pub fn scaled(&self, width: u32, height: u32, corner: f32) -> Picture {
        let mut rgba = imageops::resize(&self.0, width, height, imageops::Triangle).into_raw();
        for pixel in rgba.as_chunks_mut().0 {
            let [red, green, blue, alpha] = *pixel;
            let restore = |value| (u32::from(value) * 255 / u32::from(alpha).max(1)).min(255) as u8;
            *pixel = [restore(red), restore(green), restore(blue), alpha];
        }
        Picture {
            width,
            height,
            rgba,
        }
        .bled()
        .rounded(corner)
    }
}

/// A picture as it is stored, and its Exif data.
type Decoded = (DynamicImage, Option<Vec<u8>>);

fn decode_png(bytes: &[u8]) -> Result<Decoded, PhotoError> {
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_transformations(
        png::Transformations::ALPHA | png::Transformations::normalize_to_color8(),
    );
    let mut reader = decoder.read_info().map_err(damaged)?;
    let (width, height) = reader.info().size();
    check_size(width, height)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let image = match reader.next_frame(&mut samples).map_err(damaged)?.color_type {
        png::ColorType::GrayscaleAlpha => {
            ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageLumaA8)
        }
        _ => ImageBuffer::from_raw(width, height, samples).map(DynamicImage::ImageRgba8),
    };
    let exif = reader.info().exif_metadata.as_deref().map(Vec::from);
    Ok((image.ok_or_else(|| damaged("pixels are missing"))?, exif))
}

fn decode_jpeg(bytes: &[u8]) -> Result<Decoded, PhotoError> {
    // Outside strict mode, the decoder turns half a file into half a picture.
    let options = DecoderOptions::default()
        .set_strict_mode(true)
        .set_max_width(u16::MAX.into())
        .set_max_height(u16::MAX.into())
        .jpeg_set_out_colorspace(ColorSpace::RGB);
    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    decoder.decode_headers().map_err(damaged)?;
    let info = decoder.info().unwrap_or_default();
    let (width, height) = (info.width.into(), info.height.into());
    check_size(width, height)?;
    let image = ImageBuffer::from_raw(width, height, decoder.decode().map_err(damaged)?);
    let image = image.ok_or_else(|| damaged("pixels are missing"))?;
    Ok((DynamicImage::ImageRgb8(image), decoder.exif().cloned()))
}

fn check_size(width: u32, height: u32) -> Result<(), PhotoError> {
    match u64::from(width) * u64::from(height) {
        0 => Err(damaged("it has no pixels")),
        pixels if pixels > MOST_MEGAPIXELS * 1_000_000 => Err(PhotoError::TooLarge(width, height)),
        _ => Ok(()),
    }
}

fn damaged(cause: impl ToString) -> PhotoError {
    PhotoError::Damaged(cause.to_string().trim().to_owned())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample(name: &str) -> Vec<u8> {
        std::fs::read(format!(
            "{}/tests/data/pictures/{name}",
            env!("CARGO_MANIFEST_DIR")
        ))
        .unwrap()
    }

    /// The colours at the left and the right of a sample, which is 32 by 16 as it is meant to be seen.
    fn halves(name: &str) -> [[u8; 4]; 2] {
        let photo = Photo::decode(&sample(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
        assert_eq!(photo.size(), vec2(32.0, 16.0), "{name}");
        let picture = photo.scaled(16, 8, 0.0);
        [66, 77].map(|index| picture.rgba.as_chunks().0[index])
    }

    #[test]
    fn every_usual_kind_of_file_shows_the_same() {
        let red_and_blue = [[255, 0, 0, 255], [0, 0, 255, 255]];
        let black_and_white = [[0, 0, 0, 255], [255; 4]];
        for (name, expected) in [
            ("palette.png", red_and_blue),
            ("deep-interlaced.png", red_and_blue),
            ("grey.png", black_and_white),
            ("progressive.jpg", red_and_blue),
            ("cmyk.jpg", red_and_blue),
            ("turned.jpg", red_and_blue),
            ("grey.jpg", black_and_white),
        ] {
            let found = halves(name);
            let mut pairs = found.as_flattened().iter().zip(expected.as_flattened());
            assert!(pairs.all(|(a, b)| a.abs_diff(*b) < 8), "{name}: {found:?}");
        }
    }

    #[test]
    fn a_transparent_part_does_not_darken_the_edge() {
        let picture = Photo::decode(&sample("half-clear.png"))
            .unwrap()
            .scaled(5, 5, 0.0);
        let [red, _, _, alpha] = picture.rgba.as_chunks().0[12];
        assert!(red == 255 && (100..160).contains(&alpha), "{red} {alpha}");
    }

    #[test]
    fn a_file_cut_short_or_too_large_is_refused() {
        for name in ["palette.png", "progressive.jpg", "turned.jpg"] {
            let bytes = sample(name);
            for length in 0..bytes.len() - 20 {
                assert!(
                    Photo::decode(&bytes[..length]).is_err(),
                    "{name} at {length}"
                );
            }
        }
        let huge = Photo::decode(&sample("huge.png"));
        assert!(matches!(huge, Err(PhotoError::TooLarge(6000, 5000))));
    }
}
