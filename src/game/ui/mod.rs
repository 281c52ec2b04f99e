//! The interface. Each screen is a function from the world to a tree of [`Element`]s; every frame,
//! the Bevy UI nodes are brought into line with that tree. A change of language, theme, size or
//! state therefore needs no code of its own.

mod accessibility;
mod action;
mod brand_colors;
mod button;
mod dialog;
mod element;
mod entrance;
mod fitting;
pub mod images;
mod layers;
mod menu_stack;
mod mount;
mod page;
#[cfg(target_family = "wasm")]
mod page_lettering;
#[cfg(target_family = "wasm")]
mod page_speech;
mod painting;
mod read_aloud;
pub mod scrolling;
mod speech;
mod text;
mod toasts;
mod widgets;
mod wrapping;

pub use action::{Action, UiEvent};
use bevy::a11y::AccessibilityRequested;
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::prelude::*;
pub use brand_colors::BrandColors;
pub use button::{Button, CARD_RADIUS, ROW_RADIUS, TARGET};
pub use element::{
    Control, Effect, Element, GAP, Shading, Voice, column, cover, flow, grid, picture, pin, row,
    stack,
};
pub use entrance::Entrance;
use images::color;
pub use layers::Layers;
pub use menu_stack::{Back, BackAtTable, CloseMenus, Menu, Menus, OpenMenu, ShowItem, SwitchMenu};
#[cfg(test)]
pub use mount::IsPicture;
pub use page::{COLUMN, PAGE_BODY, Page};
#[cfg(target_family = "wasm")]
pub use page_speech::plugin as page_speech_plugin;
pub use read_aloud::ReadsAloud;
pub use scrolling::List;
pub use speech::Utterance;
pub use text::{BODY, HEADING, HUGE, LARGE, SMALL};
pub use wrapping::has_letter;

use crate::art::Palette;
use crate::game::core::layout::Layout;
use crate::game::core::localization::Localization;
use crate::game::core::settings::Settings;

/// The key of the layer that shows Home, or whatever takes its place.
pub const HOME: &str = "home";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>()
        .init_resource::<Pointing>()
        .add_plugins((
            images::plugin,
            layers::plugin,
            menu_stack::plugin,
            painting::plugin,
            read_aloud::plugin,
            scrolling::plugin,
            speech::plugin,
            toasts::plugin,
        ));
}

/// The controls that the mouse and the fingers are on.
#[derive(Resource, Default)]
pub struct Pointing {
    pub hovered: Option<Entity>,
    pub held: Option<Entity>,
}

/// The controls that can be used now, in drawing order.
#[derive(Resource, Default)]
pub struct Controls(pub Vec<Entity>);

/// When a control last became usable, in real time.
#[derive(Component)]
pub struct Appeared(pub std::time::Duration);

/// What a screen is made from. A view can read the world, and change it only through events.
pub struct Ui<'w> {
    world: &'w World,
    pub layout: Layout,
    pub settings: &'w Settings,
    palette: Palette,
    localization: &'w Localization,
    /// The key of the layer that is being made.
    layer: std::cell::Cell<&'static str>,
    pub hovered: Option<&'w Control>,
    pub held: Option<&'w Control>,
    /// The control in focus, while the focus ring is shown.
    pub focused: Option<&'w Control>,
}

impl<'w> Ui<'w> {
    fn new(world: &'w World) -> Self {
        let (settings, pointing) = (world.resource::<Settings>(), world.resource::<Pointing>());
        let control = |entity: Option<Entity>| world.get::<Control>(entity?);
        let focus = world.resource::<InputFocus>().get();
        let theme = settings.theme.get();
        // Whoever needs the high-contrast theme needs its own colours.
        let brand_colors = world
            .get_resource::<BrandColors>()
            .filter(|_| theme.id != "contrast");
        Self {
            world,
            layout: *world.resource(),
            settings,
            palette: brand_colors.map_or(theme.palette, |brand_colors| {
                brand_colors.over(theme.palette)
            }),
            localization: world.resource(),
            layer: HOME.into(),
            hovered: control(pointing.hovered),
            held: control(pointing.held),
            focused: control(focus.filter(|_| world.resource::<InputFocusVisible>().0)),
        }
    }

    pub fn world(&self) -> &'w World {
        self.world
    }

    pub fn get<R: Resource>(&self) -> &'w R {
        self.world.resource()
    }

    /// Words that only a screen reader hears are not worth composing in every frame without one.
    pub fn is_read_aloud(&self) -> bool {
        self.get::<AccessibilityRequested>().get()
    }

    /// The high-contrast theme has no shading and no scenery.
    pub fn is_plain(&self) -> bool {
        self.settings.theme.get().id == "contrast"
    }

    pub fn color(&self, pick: impl Fn(&Palette) -> [u8; 3]) -> Color {
        color(pick(&self.palette))
    }
}
