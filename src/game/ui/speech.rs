//! What a screen reader is told without asking: whatever a [`Say`] holds, and whatever is new on screen.

use accesskit::{Live, Node, Role};
use bevy::a11y::{AccessibilityNode, AccessibilityRequested, AccessibilitySystems};
use bevy::input_focus::InputFocus;
use bevy::prelude::*;

use super::accessibility::unwrapped;
use super::element::Content;
use super::{Control, Element, Ui, Voice};
use crate::game::core::localization::{Localization, Phrase};
use crate::game::core::requests::Say;
use crate::game::platform::IS_WEB;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Speech>()
        .add_message::<Utterance>()
        .add_observer(say)
        .add_systems(PostUpdate, utter.before(AccessibilitySystems::Update));
    let voices = (
        describe_focus.run_if(|| cfg!(target_os = "linux")),
        update_live_region.run_if(|| !cfg!(target_os = "linux") && !IS_WEB),
    );
    app.add_systems(
        PostUpdate,
        voices.after(utter).before(AccessibilitySystems::Update),
    );
}

/// All that is to be said in one frame. An empty utterance clears the last one from view.
#[derive(Message)]
pub struct Utterance(pub String);

#[derive(Resource, Default)]
pub struct Speech {
    waiting: Vec<String>,
    on_screen: Vec<Line>,
}

#[derive(PartialEq)]
pub struct Line {
    /// The layer's key and, for a switch's state, the switch's id.
    place: (String, Option<String>),
    text: String,
}

impl Speech {
    pub(super) fn follow_screen(&mut self, lines: Vec<Line>) {
        let before = std::mem::replace(&mut self.on_screen, lines);
        // A switch's state is announced only when it changes.
        let is_new = |line: &&Line| {
            !before.contains(line)
                && (line.place.1.is_none() || before.iter().any(|old| old.place == line.place))
        };
        let new_lines = self.on_screen.iter().filter(is_new);
        self.waiting.extend(new_lines.map(|line| line.text.clone()));
    }
}

pub(super) fn lines_of(ui: &Ui, layers: &[Element]) -> Vec<Line> {
    let mut lines = Vec::new();
    for layer in layers {
        collect(
            ui,
            layer.key.as_deref().unwrap_or_default(),
            layer,
            true,
            &mut lines,
        );
    }
    lines
}

fn collect(ui: &Ui, layer: &str, element: &Element, plain: bool, lines: &mut Vec<Line>) {
    let mut add = |id: Option<&str>, text| {
        lines.push(Line {
            place: (layer.into(), id.map(Into::into)),
            text,
        })
    };
    match (&element.voice, &element.control, &element.content) {
        (Voice::Says(text), ..) => add(None, text.clone()),
        (_, Some(control), _) if control.selected.is_some() => {
            add(Some(&control.id), spoken(ui.localization, control))
        }
        (_, Some(_), _) => {}
        (Voice::Plain, _, Content::Text { text, .. }) if plain => add(None, unwrapped(text)),
        (voice, ..) => {
            for child in &element.children {
                collect(ui, layer, child, plain && *voice == Voice::Plain, lines);
            }
        }
    }
}

/// A control's name and, if it has one, its state.
pub fn spoken(localization: &Localization, control: &Control) -> String {
    let name = control.label.clone();
    match control.selected {
        Some(on) => localization
            .say(&Phrase::new(if on { "spoken-on" } else { "spoken-off" }).with("name", name)),
        None => name,
    }
}

fn say(
    say: On<Say>,
    wanted: Res<AccessibilityRequested>,
    localization: Res<Localization>,
    mut speech: ResMut<Speech>,
) {
    if wanted.get() {
        speech.waiting.push(localization.say(&say.0));
    }
}

fn utter(mut speech: ResMut<Speech>, mut utterances: MessageWriter<Utterance>) {
    let sentence = |text: &str| {
        if text.ends_with(['.', '!', '?', '…']) {
            text.to_owned()
        } else {
            format!("{text}.")
        }
    };
    let waiting = std::mem::take(&mut speech.waiting);
    let sentences = Vec::from_iter(
        waiting
            .iter()
            .map(|it| it.trim())
            .filter(|it| !it.is_empty())
            .map(sentence),
    );
    if !sentences.is_empty() {
        utterances.write(Utterance(sentences.join(" ")));
    }
}

/// Readers say only what differs from the last time, so a repetition gets a space on its end.
fn differing(text: &str, last: Option<&str>) -> String {
    if last == Some(text) {
        format!("{text} ")
    } else {
        text.to_owned()
    }
}

/// Orca before version 45 ignores live regions outside a browser. Every version reads the
/// description of what has the focus, and reads it again when it changes.
fn describe_focus(
    mut utterances: MessageReader<Utterance>,
    focus: Res<InputFocus>,
    mut nodes: Query<&mut AccessibilityNode>,
    mut described: Local<Option<Entity>>,
) {
    if let Some(left) = described.take_if(|entity| Some(*entity) != focus.get())
        && let Ok(mut node) = nodes.get_mut(left)
    {
        node.clear_description();
    }
    if let Some(Utterance(text)) = utterances.read().last()
        && let Some(Ok(mut node)) = focus.get().map(|entity| nodes.get_mut(entity))
    {
        let text = differing(text, node.description());
        node.set_description(text);
        *described = focus.get();
    }
}

#[derive(Component)]
struct LiveRegion;

fn update_live_region(
    mut commands: Commands,
    mut utterances: MessageReader<Utterance>,
    region: Option<Single<&mut AccessibilityNode, With<LiveRegion>>>,
) {
    let Some(mut region) = region else {
        let mut node = Node::new(Role::Status);
        node.set_live(Live::Polite);
        commands.spawn((LiveRegion, AccessibilityNode(node)));
        return;
    };
    if let Some(Utterance(text)) = utterances.read().last() {
        let text = differing(text, region.label());
        region.set_label(text);
    }
}
