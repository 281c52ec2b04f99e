//! The pictures, drawn by code at the size they are shown. See `docs/themes.md`.

mod avatars;
mod diagram;
mod emblems;
pub mod geometry;
mod icons;
mod landscape;
mod map;
mod maths;
mod overlays;
mod pen;
#[cfg(feature = "game")]
mod photo;
mod picture;
mod portraits;
mod relief;
mod sample_board;
mod scenery;
pub mod seating;
mod signs;
#[cfg(test)]
mod tests;
mod theme;
mod themes;

pub use avatars::{AVATARS, avatar, avatar_color, scales};
pub use diagram::Diagram;
#[cfg(feature = "dev")]
pub use emblems::full_app_icon;
pub use emblems::{app_icon, pointing_hand, tuzdyk_marker};
pub use icons::{Icon, icon};
pub use landscape::{landscape, on_path};
pub use map::map;
pub use overlays::{RING_MARGIN, SHADOW_SPAN, bowl_ring, piece_shadow};
#[cfg(feature = "game")]
pub use photo::Photo;
pub use picture::Picture;
pub use portraits::{Look, Mood, face, portrait};
pub use scenery::{Painted, SceneryOrder};
pub use signs::{SignArt, sign};
pub use theme::{PIECE_KINDS, PIECE_SPAN, Palette, Theme};
pub use themes::THEMES;
