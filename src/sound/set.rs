//! What each theme is made of, to the ear.

/// The sounds of one theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SoundSet {
    pub name: &'static str,
}

impl SoundSet {
    /// Glass stones on carved wood.
    pub const WOOD: Self = Self { name: "wood" };
    /// Beans and beads on card, with felt-lined tins as stores.
    pub const CARTON: Self = Self { name: "carton" };
    /// Shells and pebbles on sand.
    pub const SAND: Self = Self { name: "sand" };
    /// Clean tones that are easy to tell apart.
    pub const CONTRAST: Self = Self { name: "contrast" };
}
