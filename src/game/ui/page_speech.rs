//! AccessKit does nothing in a page, so its nodes are copied into the document for screen readers.

use accesskit::{Action, NodeId, TreeId};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, ActionRequest};
use bevy::input_focus::{InputFocus, InputFocusVisible};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::ui::UiStack;
use wasm_bindgen::prelude::*;

use super::speech::{Utterance, spoken};
use super::{Control, Controls};
use crate::game::core::localization::Localization;
use crate::game::platform::MAIN_THREAD;

#[wasm_bindgen(raw_module = "./speech.js")]
extern "C" {
    /// `area` is in the canvas's pixels.
    #[wasm_bindgen(js_name = showButton)]
    fn show_button(key: u64, id: &str, label: &str, area: &[i32], enabled: bool, on: Option<bool>);
    #[wasm_bindgen(js_name = showText)]
    fn show_text(key: u64, text: &str);
    fn forget(key: u64);
    /// Puts the copies in this order.
    fn arrange(keys: &[u64]);
    /// No text wipes the live region.
    fn announce(text: &str);
}

#[wasm_bindgen(raw_module = "./keys.js")]
extern "C" {
    /// Says whether the focus ring is on the first control, and whether it is on the last.
    #[wasm_bindgen(js_name = noteFocus)]
    fn note_focus(on_first: bool, on_last: bool);
}

pub fn plugin(app: &mut App) {
    // A page cannot know whether a screen reader is listening.
    app.world().resource::<AccessibilityRequested>().set(true);
    app.add_systems(
        Last,
        (copy_nodes, announce_news, announce_focus, report_focus).chain(),
    );
}

#[wasm_bindgen]
pub fn press(key: u64) {
    request(key, Action::Click);
}

/// A screen reader has moved to the control with this key.
#[wasm_bindgen]
pub fn reveal(key: u64) {
    request(key, Action::ScrollIntoView);
}

fn request(key: u64, action: Action) {
    let request = ActionRequest(accesskit::ActionRequest {
        action,
        target_tree: TreeId::ROOT,
        target_node: NodeId(key),
        data: None,
    });
    MAIN_THREAD.run(move |world| _ = world.write_message(request));
}

#[derive(PartialEq)]
struct Spoken {
    label: String,
    /// Where it is, whether it is enabled, and whether it is on.
    button: Option<([i32; 4], bool, Option<bool>)>,
}

fn copy_nodes(
    stack: Res<UiStack>,
    nodes: Query<(&AccessibilityNode, &ComputedNode, &UiGlobalTransform)>,
    controls: Query<&Control>,
    mut order: Local<Vec<u64>>,
    mut copied: Local<HashMap<Entity, Spoken>>,
) {
    let mut before = std::mem::take(&mut *copied);
    let mut keys = Vec::new();
    for &entity in &stack.uinodes {
        let Ok((node, computed, transform)) = nodes.get(entity) else {
            continue;
        };
        if node.is_hidden() || node.label().is_none() {
            continue;
        }
        keys.push(entity.to_bits());
        let control = controls.get(entity).ok();
        let area = Rect::from_center_size(transform.translation, computed.size).as_irect();
        let area = [area.min.x, area.min.y, area.width(), area.height()];
        let spoken = Spoken {
            label: node.label().unwrap_or_default().to_owned(),
            button: control.map(|control| (area, control.enabled, control.selected)),
        };
        if before.remove(&entity).as_ref() != Some(&spoken) {
            let (key, label) = (entity.to_bits(), &spoken.label);
            match control {
                Some(it) => show_button(key, &it.id, label, &area, it.enabled, it.selected),
                None => show_text(key, label),
            }
        }
        copied.insert(entity, spoken);
    }
    before.keys().for_each(|gone| forget(gone.to_bits()));
    if keys != *order {
        arrange(&keys);
        *order = keys;
    }
}

fn announce_news(mut utterances: MessageReader<Utterance>) {
    utterances
        .read()
        .for_each(|utterance| announce(&utterance.0));
}

/// The keyboard stays with the canvas, so the browser does not know where the game's focus is.
fn announce_focus(
    focus: Res<InputFocus>,
    visible: Res<InputFocusVisible>,
    controls: Query<&Control>,
    localization: Res<Localization>,
    mut announced: Local<Option<Entity>>,
) {
    let focused = focus.get().filter(|_| visible.0);
    if std::mem::replace(&mut *announced, focused) != focused
        && let Some(control) = focused.and_then(|entity| controls.get(entity).ok())
    {
        announce(&spoken(&localization, control));
    }
}

/// The page lets Tab leave the canvas from either end of the controls.
fn report_focus(focus: Res<InputFocus>, visible: Res<InputFocusVisible>, controls: Res<Controls>) {
    let is_on = |end: Option<&Entity>| end.is_none_or(|&end| visible.0 && focus.get() == Some(end));
    note_focus(is_on(controls.0.first()), is_on(controls.0.last()));
}
