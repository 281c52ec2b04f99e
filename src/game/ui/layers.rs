//! Stacks the screen's layers, and lets one that has gone fade away.

use bevy::prelude::*;

use super::mount::{Mounted, Mounter};
use super::speech::Speech;
use super::{Controls, Element, Ui, Voice, menu_stack, row, speech, toasts};
use crate::game::core::FrameSystems;
use crate::game::core::layout::Layout;
use crate::game::platform::Awake;

const EXIT_TIME: f32 = 0.14;
/// The first frame after a sleep is long, and would skip most of an entrance.
const LONGEST_STEP: f32 = 0.07;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layers>()
        .add_systems(Update, refresh.in_set(FrameSystems::Present));
}

/// The views that the layers above have added, from the back to the front.
#[derive(Resource, Default)]
pub struct Layers {
    /// Each element fills the screen, under any menu.
    pub under_menus: Vec<fn(&Ui) -> Vec<Element>>,
    /// Parts of the one layer over the menus.
    pub over_menus: Vec<fn(&Ui) -> Vec<Element>>,
}

#[derive(Default)]
struct Stack {
    root: Option<Mounted>,
    /// The last frame's layers. Those that are fading out have `fade` above zero.
    layers: Vec<Element>,
}

fn refresh(world: &mut World, mut stack: Local<Stack>) {
    let ui = Ui::new(world);
    let (Layout { origin, size, .. }, calm) = (ui.layout, ui.settings.reduced_motion);
    let step = ui.get::<Time<Real>>().delta_secs().min(LONGEST_STEP);
    let views = ui.get::<Layers>();
    let mut table = Vec::from_iter(views.under_menus.iter().flat_map(|view| view(&ui)));
    let menu = menu_stack::layers(&ui);
    ui.layer.set("top");
    let top = row()
        .key("top")
        .children(views.over_menus.iter().flat_map(|view| view(&ui)))
        .children(toasts::view(&ui));
    if !menu.is_empty() {
        table.iter_mut().for_each(strip_controls);
    }
    let whole = |layer: Element| layer.place(Rect::from_corners(Vec2::ZERO, size));
    let mut layers: Vec<_> = table
        .into_iter()
        .chain(menu)
        .chain([top])
        .map(whole)
        .collect();

    let read_aloud = ui.is_read_aloud();
    if read_aloud {
        let lines = speech::lines_of(&ui, &layers);
        world.resource_mut::<Speech>().follow_screen(lines);
    }

    #[cfg(target_family = "wasm")]
    layers
        .iter_mut()
        .for_each(super::page_lettering::replace_in);

    let mut leaving = false;
    for (index, mut old) in std::mem::take(&mut stack.layers).into_iter().enumerate() {
        old.fade += step / EXIT_TIME;
        if !calm && old.fade < 1.0 && layers.iter().all(|layer| layer.key != old.key) {
            put_out_of_use(&mut old);
            layers.insert(index.min(layers.len()), old);
            leaving = true;
        }
    }
    let root = row()
        .place(Rect::from_corners(origin, origin + size))
        .children(layers);
    let mut mounter = Mounter {
        world,
        step,
        calm,
        read_aloud,
        controls: Vec::new(),
        changed: leaving,
    };
    stack.root = Some(mounter.mount(stack.root.take(), &root, 1.0, false));
    stack.layers = root.children;
    let Mounter {
        controls, changed, ..
    } = mounter;
    world.resource_mut::<Controls>().0 = controls;
    world.resource_mut::<Awake>().request_redraw_if(changed);
}

fn strip_controls(element: &mut Element) {
    element.control = None;
    element.outline = None;
    element.children.iter_mut().for_each(strip_controls);
}

/// Takes a layer's controls away, and hides it from screen readers.
pub(super) fn put_out_of_use(layer: &mut Element) {
    strip_controls(layer);
    layer.voice = Voice::Hidden;
}
