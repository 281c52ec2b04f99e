//! The interface. Each screen is a function from the world to a tree of [`Element`]s; every frame,
//! the Bevy UI nodes are brought into line with that tree. A change of language, theme, size or
//! state therefore needs no code of its own.

mod accessibility;
mod button;
mod element;
mod entrance;
mod layers;
mod mount;
mod panels;
mod text;
mod widgets;
mod wrapping;

use bevy::a11y::AccessibilityRequested;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;

pub use button::{Button, TARGET};
pub use element::{Control, Effect, Element, column, picture, pin, row};
pub use entrance::Entrance;
pub use text::{BODY, HEADING, SMALL};

use super::FrameSystems;
use super::input::Pointers;
use super::layout::Layout;
use super::pictures::color;
use super::settings::Settings;
use super::words::Words;
use crate::art::Palette;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .add_systems(Update, layers::refresh.in_set(FrameSystems::Present));
}

/// The controls that can be used now, in drawing order.
#[derive(Resource, Default)]
pub struct Controls(pub Vec<Entity>);

/// What a screen is made from.
pub struct Ui<'w> {
    pub world: &'w World,
    pub layout: Layout,
    pub settings: &'w Settings,
    palette: &'static Palette,
    words: &'w Words,
    pub hovered: Option<&'w Control>,
    pub held: Option<&'w Control>,
    /// Only while the focus is shown.
    pub focused: Option<&'w Control>,
}

impl<'w> Ui<'w> {
    fn new(world: &'w World) -> Self {
        let (settings, pointers) = (world.resource::<Settings>(), world.resource::<Pointers>());
        let control = |entity: Option<Entity>| world.get::<Control>(entity?);
        let focus = world.resource::<InputFocus>().get();
        Self {
            world,
            layout: *world.resource(),
            settings,
            palette: &settings.theme.get().palette,
            words: world.resource(),
            hovered: control(pointers.hovered()),
            held: control(pointers.held()),
            focused: control(focus.filter(|_| world.resource::<InputFocusVisible>().0)),
        }
    }

    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    /// Words that only a screen reader hears are not worth composing in every frame without one.
    pub fn is_read_aloud(&self) -> bool {
        self.get::<AccessibilityRequested>().get()
    }

    pub fn color(&self, pick: impl Fn(&Palette) -> [u8; 3]) -> Color {
        color(pick(self.palette))
    }
}
