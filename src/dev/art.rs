//! The art as PNG files.

use std::fs::File;
use std::hint::black_box;
use std::io::BufWriter;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use clap::value_parser;
use glam::vec2;

use crate::art::{self, Icon, PIECE_KINDS, Picture, THEMES, Theme};

#[derive(clap::Subcommand)]
pub enum Command {
    /// Draw a theme's table, board and pieces, and time the table and the board
    ArtPreview {
        #[arg(value_parser = theme_named)]
        theme: &'static Theme,
        file: PathBuf,
        #[arg(long, default_value_t = 1280, value_parser = value_parser!(u32).range(16..=8192))]
        width: u32,
        /// The board stands upright if this exceeds the width
        #[arg(long, default_value_t = 720, value_parser = value_parser!(u32).range(16..=8192))]
        height: u32,
    },
    /// Draw every portrait, icon, piece and thumbnail on one sheet
    ArtSheet { file: PathBuf },
    /// Draw the icons of the packages and the web app into assets/icons
    AppIcons,
}

pub fn run(command: Command) -> super::Outcome {
    match command {
        Command::ArtPreview {
            theme,
            file,
            width,
            height,
        } => {
            let scale = width.max(height) as f32 / 914.0;
            let table = quickest(|| theme.table(width, height));
            let board = quickest(|| theme.board(&Default::default(), scale, height > width));
            eprintln!("table {table:.1?}, board {board:.1?}");
            save(&theme.preview(width, height), &file)
        }
        Command::ArtSheet { file } => save(&sheet(), &file),
        Command::AppIcons => {
            let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/icons");
            for size in [48, 128, 192, 256] {
                save(&art::app_icon(size), &folder.join(format!("{size}.png")))?;
            }
            save(&art::full_app_icon(512), &folder.join("full-512.png"))
        }
    }
}

/// The best of a few runs, which is the least disturbed by other programs.
fn quickest(paint: impl Fn() -> Picture) -> Duration {
    let timed = |_| {
        let start = Instant::now();
        black_box(paint());
        start.elapsed()
    };
    (0..3).map(timed).min().unwrap_or_default()
}

fn theme_named(id: &str) -> Result<&'static Theme, String> {
    let known = THEMES.each_ref().map(|theme| theme.id).join(", ");
    Theme::named(id).ok_or_else(|| format!("the themes are {known}"))
}

fn sheet() -> Picture {
    const WIDTH: u32 = 1600;
    const HEIGHT: u32 = 1240;
    const GAP: u32 = 12;
    let faces = |size| {
        (1..=6).map(move |level| {
            art::Illustration::Face(art::Figure::Character(level), art::Look::default())
                .paint(size, size)
        })
    };
    let emblems = |size| [art::pointing_hand(size), art::app_icon(size)];
    let icons = |size| Icon::ALL.map(|icon| art::icon(icon, size));
    let pieces = |theme: &'static Theme| (0..PIECE_KINDS).map(|kind| theme.piece(kind, 120));
    let pictures = (faces(186).chain(emblems(186)))
        .chain(THEMES.iter().map(|theme| theme.thumbnail(384, 240)))
        .chain(THEMES.iter().flat_map(pieces))
        .chain(icons(54))
        .chain(faces(44).chain(emblems(44)))
        .chain(icons(22));

    let mut sheet = Picture {
        width: WIDTH,
        height: HEIGHT,
        rgba: [74, 66, 64, 255].repeat((WIDTH * HEIGHT) as usize),
    };
    let (mut left, mut top, mut next_top) = (GAP, GAP, GAP);
    for picture in pictures {
        if left + picture.width > WIDTH {
            (left, top) = (GAP, next_top);
        }
        let size = vec2(picture.width as f32, picture.height as f32);
        sheet.stamp(
            &picture,
            vec2(left as f32, top as f32) + size * 0.5,
            [255; 4],
        );
        left += picture.width + GAP;
        next_top = next_top.max(top + picture.height + GAP);
    }
    sheet
}

fn save(picture: &Picture, path: &Path) -> super::Outcome {
    let file = File::create(path).map_err(|error| format!("{}: {error}", path.display()))?;
    let mut encoder = png::Encoder::new(BufWriter::new(file), picture.width, picture.height);
    encoder.set_color(png::ColorType::Rgba);
    encoder.set_compression(png::Compression::High);
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&picture.rgba)?;
    Ok(writer.finish()?)
}
