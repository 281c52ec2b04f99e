//! Lights a height field: slopes, soft shadows and sheen, from a wide lamp at the top left.

use std::mem;

use glam::{Vec3, Vec4, vec3, vec4};

use super::picture::{Frame, Picture, Spot, encode};

/// The direction towards the lamp.
pub const LAMP: Vec3 = vec3(-0.48, 0.48, 0.7343);
/// The normal that mirrors the lamp into the eye.
const MIRROR: Vec3 = vec3(-0.2577, 0.2577, 0.9312);
/// The light that the lamp and the room give a level surface. The two add up to white.
const LAMP_LIGHT: Vec3 = vec3(0.7, 0.71, 0.69);
const ROOM_LIGHT: Vec3 = vec3(0.3, 0.29, 0.31);
/// The lamp is sampled at three bearings, each a step in pixels, times four elevations.
const BEARINGS: [(usize, usize); 3] = [(1, 1), (2, 1), (1, 2)];
const ELEVATIONS: Vec4 = vec4(0.5, 0.66, 0.86, 1.15);
const SHADOW_COLOUR: Vec3 = vec3(0.004, 0.003, 0.004);

/// A painter's description of one spot.
#[derive(Clone, Copy)]
pub struct Surface {
    /// The colour seen where the surface is level and fully lit.
    pub colour: Vec3,
    pub height: f32,
    /// The share of the room's light that reaches the spot.
    pub open: f32,
    /// The brightness of the lamp's reflection.
    pub gloss: f32,
    /// The tightness of that reflection: about 10 for satin, 200 for glaze.
    pub polish: f32,
    /// The share of the pixel that the subject covers.
    pub cover: f32,
    /// The darkness of the subject's shadow on whatever shows past it.
    pub shadow: f32,
}

impl Surface {
    pub const MATT: Self = Self {
        colour: Vec3::ZERO,
        height: 0.0,
        open: 1.0,
        gloss: 0.0,
        polish: 10.0,
        cover: 1.0,
        shadow: 0.0,
    };

    #[inline]
    fn lit(&self, normal: Vec3, sunny: f32) -> (Vec3, f32) {
        let facing = normal.dot(LAMP);
        let direct = facing.max(0.0) * sunny * (1.0 / LAMP.z);
        let room = self.open * (0.55 + 0.45 * normal.z);
        // Shade is filled by light from the lit parts nearby, which deepens its colour.
        let bounce = (1.0 - direct).max(0.0) * 0.17;
        let light = LAMP_LIGHT * direct + ROOM_LIGHT * room + self.colour * self.colour * bounce;
        let spread = 1.0 + self.polish * (1.0 - normal.dot(MIRROR));
        let colour = self.colour * light + self.gloss * sunny / (spread * spread);
        if self.cover >= 1.0 || self.shadow <= 0.0 {
            return (colour, self.cover);
        }
        let alpha = self.cover + self.shadow * (1.0 - self.cover);
        (SHADOW_COLOUR.lerp(colour, self.cover / alpha), alpha)
    }
}

/// The heights below which the last rows lie in shadow. Shadows fall down and to the right, so
/// they can be carried along in reading order instead of tracing rays.
struct Shadows {
    /// This row, then the two above it, each with two columns of padding on the left.
    ceilings: [Vec<[Vec4; 3]>; 3],
    drops: [Vec4; 3],
    sharpness: f32,
}

impl Shadows {
    fn new(frame: &Frame, softness: f32) -> Self {
        let row = vec![[Vec4::MIN; 3]; frame.width as usize + 2];
        Self {
            ceilings: [row.clone(), row.clone(), row],
            drops: BEARINGS.map(|(x, y)| ELEVATIONS * (x as f32).hypot(y as f32) * frame.pixel.x),
            sharpness: 1.0 / softness,
        }
    }

    /// The share of the lamp seen from the next pixel.
    #[inline]
    fn sunny(&mut self, column: usize, height: f32) -> f32 {
        let mut hidden = Vec4::ZERO;
        for (bearing, (left, up)) in BEARINGS.into_iter().enumerate() {
            let ceiling = self.ceilings[up][column + 2 - left][bearing] - self.drops[bearing];
            let ceiling = ceiling.max(Vec4::splat(height));
            self.ceilings[0][column + 2][bearing] = ceiling;
            hidden += ((ceiling - height) * self.sharpness).min(Vec4::ONE);
        }
        1.0 - hidden.element_sum() * (1.0 / 12.0)
    }
}

/// Paints a surface. A spot `softness` below a shadow's edge is fully in that shadow.
pub fn paint(frame: &Frame, softness: f32, surface: impl Fn(Spot) -> Surface) -> Picture {
    let survey = |row: i32, into: &mut Vec<Surface>| {
        into.clear();
        into.extend((-1..=frame.width as i32).map(|column| surface(frame.spot(column, row))));
    };
    let (mut above, mut here, mut below) = (Vec::new(), Vec::new(), Vec::new());
    survey(-1, &mut here);
    survey(0, &mut below);
    let mut shadows = Shadows::new(frame, softness);
    let mut picture = Picture::blank(frame.width, frame.height);
    for (row, pixels) in picture.rows_mut().enumerate() {
        mem::swap(&mut above, &mut here);
        mem::swap(&mut here, &mut below);
        survey(row as i32 + 1, &mut below);
        shadows.ceilings.rotate_right(1);
        for (column, pixel) in pixels.iter_mut().enumerate() {
            let spot = &here[column + 1];
            let sunny = shadows.sunny(column, spot.height);
            if spot.cover <= 0.0 && spot.shadow > 0.0 {
                *pixel = encode(SHADOW_COLOUR, spot.shadow);
                continue;
            }
            let normal = vec3(
                here[column].height - here[column + 2].height,
                below[column + 1].height - above[column + 1].height,
                2.0 * frame.pixel.x,
            );
            let (light, alpha) = spot.lit(normal.normalize(), sunny);
            *pixel = encode(light, alpha);
        }
    }
    picture
}
