//! Short notices over everything, one at a time. They never stop the game.

use std::collections::VecDeque;

use bevy::prelude::*;

use super::{
    Action, BODY, Control, Effect, Element, Entrance, Menus, SMALL, TARGET, Ui, Voice, column, row,
};
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::localization::Phrase;
use crate::game::core::requests::Toast;
use crate::game::platform::Awake;

/// A toast that is not dismissed goes after about this many seconds.
const LIFETIME: f32 = 12.0;
const MOST_WAITING: usize = 8;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Toasts>()
        .add_observer(|toast: On<Toast>, mut toasts: ResMut<Toasts>| toasts.show(toast.0.clone()))
        .add_observer(|_: On<Dismiss>, mut toasts: ResMut<Toasts>| toasts.dismiss())
        .add_systems(Update, expire.in_set(FrameSystems::Follow));
}

#[derive(Event, Clone)]
struct Dismiss;

#[derive(Resource, Default)]
struct Toasts {
    queue: VecDeque<Phrase>,
    /// When the toast at the front of the queue was first shown.
    since: Option<f32>,
}

impl Toasts {
    fn show(&mut self, phrase: Phrase) {
        if self.queue.len() < MOST_WAITING && !self.queue.contains(&phrase) {
            self.queue.push_back(phrase);
        }
    }

    fn current(&self) -> Option<&Phrase> {
        self.queue.front()
    }

    fn dismiss(&mut self) {
        self.queue.pop_front();
        self.since = None;
    }
}

fn expire(time: Res<Time<Real>>, mut toasts: ResMut<Toasts>, mut awake: ResMut<Awake>) {
    let now = time.elapsed_secs();
    if toasts.current().is_some() {
        awake.doze();
    }
    if toasts.current().is_some() && now - *toasts.since.get_or_insert(now) > LIFETIME {
        toasts.dismiss();
    }
}

pub fn view(ui: &Ui) -> Option<Element> {
    let phrase = ui.get::<Toasts>().current()?;
    let text = ui.text(
        phrase.clone(),
        if ui.layout.upright && ui.say(phrase.clone()).chars().count() > 100 {
            SMALL
        } else {
            BODY
        },
    );
    let close = row()
        .size(Vec2::splat(TARGET))
        .fill(ui.color(|p| p.raised), TARGET / 2.0);
    let close = close.child(ui.icon(Icon::Close, 24.0, ui.color(|p| p.on_panel)));
    let toast = row()
        .style(|node| node.max_width = px((ui.layout.size.x - 16.0).min(560.0)))
        .gap(10.0)
        .pad(12.0, 8.0)
        .fill(ui.color(|p| p.panel), 24.0)
        .edge(ui.color(|p| p.accent), 2.0);
    // The whole toast is a button, so that no press reaches what the toast hides.
    let dismiss = Control::new(
        "dismiss",
        ui.say("dismiss"),
        Effect::Press(Action::new(Dismiss)),
    );
    let toast = Element {
        outline: ui.has_focus("dismiss").then(|| ui.color(|p| p.on_panel)),
        ..toast.shadow().children([text, close])
    };
    let toast = row()
        .child(toast.control(dismiss).turned(ui.get::<Menus>().is_turned()))
        .voice(Voice::Says(ui.say(phrase.clone())));
    let top = column()
        .key("toasts")
        .place(Rect::new(0.0, 8.0, ui.layout.size.x, ui.layout.size.y));
    Some(
        top.style(|node| node.justify_content = JustifyContent::Start)
            .child(toast.key(phrase.id.clone()).enter(Entrance::Rise)),
    )
}
