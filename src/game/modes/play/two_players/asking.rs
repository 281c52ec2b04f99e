//! What needs a yes: taking a move back in a contest, a draw, and resigning.

use bevy::prelude::*;

use crate::art::Icon;
use crate::game::core::during;
use crate::game::core::settings::Settings;
use crate::game::core::table::Table;
use crate::game::hud::{avatar, is_face_to_face};
use crate::game::lifecycle::{Policies, Policy};
use crate::game::modes::play::{PLAY, take_back};
use crate::game::ui::{Element, Menu, Menus, OpenMenu, Ui};
use crate::record::{EarlyEnd, Record};
use crate::rules::Side;

pub const ENDINGS: Menu = Menu::dialog("resign-or-draw", endings);
pub const QUESTION: Menu = Menu::dialog("question", question);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask)
        .add_observer(grant.run_if(during(PLAY)));
}

#[derive(Clone, Copy)]
pub enum Offer {
    Undo,
    Draw,
    Resign,
}

/// An offer, and the side that makes it.
#[derive(Event, Resource, Clone, Copy)]
pub struct Ask(pub Offer, pub Side);

#[derive(Event, Clone)]
struct Grant(Ask);

impl Ask {
    fn answerer(self) -> Side {
        match self.0 {
            Offer::Resign => self.1,
            Offer::Undo | Offer::Draw => self.1.other(),
        }
    }
}

/// A game against the computer can just be left, unless its result is binding.
pub fn may_end_early(record: &Record, policy: &Policy) -> bool {
    let has_person = record.levels.south.is_none() || record.levels.north.is_none();
    !record.is_over() && (record.is_between_people() || has_person && policy.is_binding)
}

fn ask(ask: On<Ask>, table: Res<Table>, settings: Res<Settings>, mut commands: Commands) {
    let is_far = settings.face_to_face && table.record().is_between_people();
    commands.insert_resource(*ask);
    commands.trigger(OpenMenu(
        QUESTION.turned(is_far && ask.answerer() == Side::North),
    ));
}

fn grant(
    grant: On<Grant>,
    policies: Res<Policies>,
    mut table: ResMut<Table>,
    mut menus: ResMut<Menus>,
) {
    let policy = policies.of(table.record());
    menus.close_all();
    match grant.0 {
        Ask(Offer::Undo, _) => take_back(&mut table, policy),
        Ask(Offer::Draw, _) => table.edit(|record| record.end_early(EarlyEnd::Agreed)),
        Ask(Offer::Resign, side) => table.edit(|record| record.end_early(EarlyEnd::Resigned(side))),
    }
}

fn endings(ui: &Ui, _: usize) -> Element {
    let table = ui.get::<Table>();
    let opener = Side::BOTH[usize::from(ui.get::<Menus>().is_turned())];
    let is_asked =
        |&side: &Side| table.player(side).is_person() && (side == opener || !is_face_to_face(ui));
    let buttons = Side::BOTH.into_iter().filter(is_asked).flat_map(|side| {
        let button = |id: &'static str, offer, icon| {
            let button = ui.button(table.player(side).phrase(id), Ask(offer, side));
            button.id(format!("{id}-{}", side as usize)).icon(icon)
        };
        let may_draw = table.record().is_between_people();
        [button("resigns", Offer::Resign, Icon::Flag)]
            .into_iter()
            .chain(may_draw.then(|| button("offers-draw", Offer::Draw, Icon::Friends)))
    });
    ui.titled_dialog("resign-or-draw", Vec::new())
        .child(ui.choices(buttons))
}

fn question(ui: &Ui, _: usize) -> Element {
    let (table, ask) = (ui.get::<Table>(), *ui.get::<Ask>());
    let id = match ask.0 {
        Offer::Undo => "ask-undo",
        Offer::Draw => "ask-draw",
        Offer::Resign => "ask-resign",
    };
    let asker = table.player(ask.1);
    let words = asker.phrase(id).with("other", asker.other().name());
    ui.confirmation(
        avatar(ui, table.player(ask.answerer()), 56.0),
        words,
        ui.button("answer-yes", Grant(ask)),
    )
}
