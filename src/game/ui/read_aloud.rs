//! Has the system's voice read sentences out, for those who cannot read yet.

use bevy::prelude::*;

use super::{Control, Controls, Element, Ui, row};
use crate::art::Icon;
use crate::game::core::FrameSystems;
use crate::game::core::localization::{Localization, Phrase};
use crate::game::core::settings::{LOUDEST, Settings};
use crate::game::platform::{Speak, Voices};

const BUTTON: &str = "read-aloud";

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<ReadsAloud>()
        .add_observer(switch)
        .add_observer(read)
        .add_systems(Update, stop_when_gone.in_set(FrameSystems::Conclude));
}

/// Once switched on, it reads each sentence that has the button, until it is switched off.
#[derive(Resource, Default)]
pub struct ReadsAloud {
    on: bool,
    has_spoken: bool,
}

#[derive(Event, Clone)]
struct Switch(String);

#[derive(Event, Clone)]
struct Read(String);

impl<'a> Ui<'a> {
    /// There is no button where nothing would be heard.
    pub fn read_aloud_button(&'a self, sentence: Phrase) -> Option<Element> {
        let has_voice = self
            .get::<Voices>()
            .speak(self.localization.language().code());
        (has_voice && !self.settings.muted && self.settings.effects > 0).then(|| {
            let text = self.say(sentence);
            let button = self
                .button(BUTTON, Switch(text.clone()))
                .icon(Icon::Sound)
                .selected(self.get::<ReadsAloud>().on);
            button
                .on_table()
                .round()
                .child(row().key(text.clone()).on_appear(Read(text)))
        })
    }
}

fn switch(switch: On<Switch>, mut reader: ResMut<ReadsAloud>, mut commands: Commands) {
    reader.on = !reader.on;
    commands.trigger(Read(switch.0.clone()));
}

fn read(
    sentence: On<Read>,
    settings: Res<Settings>,
    localization: Res<Localization>,
    mut reader: ResMut<ReadsAloud>,
    mut commands: Commands,
) {
    let text = if reader.on {
        sentence.0.clone()
    } else {
        String::new()
    };
    if std::mem::replace(&mut reader.has_spoken, !text.is_empty()) || reader.has_spoken {
        let volume = f32::from(settings.effects.min(LOUDEST)) / f32::from(LOUDEST);
        commands.trigger(Speak {
            text,
            language: localization.language().code(),
            volume,
        });
    }
}

fn stop_when_gone(
    reader: Res<ReadsAloud>,
    usable: Res<Controls>,
    controls: Query<&Control>,
    mut commands: Commands,
) {
    // A press empties the list for the rest of its frame.
    let is_gone = || {
        !usable.0.is_empty()
            && controls
                .iter_many(&usable.0)
                .all(|control| control.id != BUTTON)
    };
    if reader.has_spoken && is_gone() {
        commands.trigger(Read(String::new()));
    }
}
