//! An exhibit's two brand colours, which replace the theme's on cards and buttons.

use bevy::prelude::*;

use super::images::color;
use crate::art::Palette;

/// WCAG's least contrast for text. Black or white reaches it on any colour.
const READABLE: f32 = 4.5;
/// WCAG's least contrast for large text, such as the headings that are set in the accent.
const READABLE_IF_LARGE: f32 = 3.0;

type Rgb = [u8; 3];

#[derive(Resource, Clone, Copy, Debug, PartialEq)]
pub struct BrandColors {
    panel: Rgb,
    accent: Rgb,
}

impl BrandColors {
    pub fn new(panel: Rgb, accent: Rgb) -> Result<Self, String> {
        match contrast(panel, accent) {
            enough if enough >= READABLE_IF_LARGE => Ok(Self { panel, accent }),
            low => Err(format!(
                "the two are too alike to read: their contrast is {:.1}, and must be {READABLE_IF_LARGE}",
                (low * 10.0).floor() / 10.0
            )),
        }
    }

    pub(super) fn over(self, theme: Palette) -> Palette {
        let Self { panel, accent } = self;
        let ink = ink_on(panel);
        let tinted = mix(panel, ink, 0.13);
        let raised = if contrast(tinted, ink) >= READABLE {
            tinted
        } else {
            mix(panel, ink.map(|value| !value), 0.25)
        };
        let soft = mix(ink, panel, 0.25);
        let is_soft_readable = contrast(soft, raised).min(contrast(soft, panel)) >= READABLE;
        Palette {
            panel,
            raised,
            on_panel: ink,
            muted: if is_soft_readable { soft } else { ink },
            accent,
            on_accent: ink_on(accent),
            ..theme
        }
    }
}

fn contrast(one: Rgb, other: Rgb) -> f32 {
    let [one, other] = [one, other].map(|rgb| color(rgb).luminance() + 0.05);
    one.max(other) / one.min(other)
}

fn ink_on(ground: Rgb) -> Rgb {
    let is_dark = contrast(ground, [255; 3]) > contrast(ground, [0; 3]);
    [if is_dark { 255 } else { 0 }; 3]
}

fn mix(from: Rgb, to: Rgb, share: f32) -> Rgb {
    color(from)
        .mix(&color(to), share)
        .to_srgba()
        .to_u8_array_no_alpha()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::THEMES;

    proptest::proptest! {
        #[test]
        fn words_can_be_read_in_any_brand_colors(panel: Rgb, accent: Rgb) {
            let p = BrandColors { panel, accent }.over(THEMES[0].palette);
            let grounds = [p.panel, p.raised].into_iter();
            let pairs = grounds.flat_map(|ground| [(p.on_panel, ground), (p.muted, ground)]);
            for (ink, ground) in pairs.chain([(p.on_accent, p.accent)]) {
                assert!(contrast(ink, ground) >= READABLE, "{p:?}");
            }
        }
    }
}
