//! Games between two people apart, who send each other links. The game in play is left as it is.

mod games;
mod list;
mod scene;

use bevy::prelude::*;
pub use games::Links;
use games::{Linked, MOST_GAMES, Refusal};
use list::LIST;
use scene::{ENDED, MENU};

use crate::art::Icon;
use crate::game::board::{BoardAnimation, Celebrate};
use crate::game::core::localization::{Localization, Phrase};
use crate::game::core::requests::{OpenLink, PlaySound, Toast};
use crate::game::core::saving::{Disk, Edit, register_document};
use crate::game::core::settings::Settings;
use crate::game::core::table::{Table, winner};
use crate::game::core::{FrameSystems, Mode, during};
use crate::game::hud::{Screen, set_screen};
use crate::game::input::{CopyPressed, Intent};
use crate::game::menus::{BackToList, Slot, add_bookmark, add_to_title};
use crate::game::platform::ShareLink;
use crate::game::player::people::People;
use crate::game::ui::{BackAtTable, Menus, OpenMenu};
use crate::record::{GameId, LinkError, LinkGame};
use crate::rules::{BySide, IllegalMove, Side};
use crate::setup::{Opponent, Setup, Starter};
use crate::sound::Sound;

const LINK: Mode = Mode::named("link");

pub(super) fn plugin(app: &mut App) {
    register_document::<Links>(app);
    set_screen(app, LINK, Screen::Table(scene::scene));
    add_to_title(app, Slot::Friends, |ui| {
        Some(ui.button("by-link", OpenMenu(LIST)).icon(Icon::Link))
    });
    add_to_title(app, Slot::Offer, |ui| {
        let is_due = |game: &Linked| game.is_my_turn() || game.is_unsent();
        let button = ui.button("link-waits", OpenMenu(LIST)).icon(Icon::Link);
        ui.get::<Links>().games.iter().any(is_due).then_some(button)
    });
    add_bookmark(app, "link", bookmark, |id, world| match id.parse() {
        Ok(id) => world.trigger(Show(id)),
        Err(_) => world.trigger(OpenMenu(LIST)),
    });
    let open_menu = |_: On<BackAtTable>, mut menus: ResMut<Menus>| menus.open(MENU);
    let copy = |_: On<CopyPressed>, mut commands: Commands| commands.trigger(Share);
    app.add_plugins(list::plugin)
        .add_observer(begin)
        .add_observer(receive)
        .add_observer(show)
        .add_observer(resign)
        .add_observer(share)
        .add_observer(copy.run_if(during(LINK)))
        .add_observer(open_menu.run_if(during(LINK)))
        .add_systems(
            Update,
            (
                (follow_links, answer_intents)
                    .chain()
                    .in_set(FrameSystems::Act),
                conclude.in_set(FrameSystems::Conclude),
            )
                .run_if(during(LINK)),
        );
}

/// The game on the table.
#[derive(Resource)]
struct Shown {
    game: Linked,
    has_concluded: bool,
}

/// With the rules and the names of the new-game card.
#[derive(Event, Clone)]
struct Begin;

#[derive(Event, Clone)]
struct Show(GameId);

#[derive(Event, Clone)]
struct Share;

#[derive(Event, Clone)]
struct Resign;

fn bookmark(world: &World) -> Option<String> {
    match world.resource::<Table>().mode() == LINK {
        true => Some(world.resource::<Shown>().game.link.id.to_string()),
        false => world.resource::<Menus>().shows(LIST).then(String::new),
    }
}

/// Changes the games, and then sees what another window has made of them.
fn change(commands: &mut Commands, edit: impl Fn(&mut Links) + Send + Sync + 'static) {
    commands.trigger(Edit::new(edit));
    commands.queue(|world: &mut World| world.resource::<Disk>().refresh::<Links>());
}

/// Makes a change that may be refused, and shows the game that it is about.
fn admit(
    links: &Links,
    commands: &mut Commands,
    id: GameId,
    edit: impl Fn(&mut Links) -> Result<(), Refusal> + Send + Sync + 'static,
) {
    if let Err(refusal) = edit(&mut links.clone()) {
        return commands.trigger(Toast(describe(refusal)));
    }
    change(commands, move |links| _ = edit(links));
    commands.trigger(Show(id));
}

fn describe(refusal: Refusal) -> Phrase {
    match refusal {
        Refusal::Full => Phrase::new("links-full").count(MOST_GAMES),
        Refusal::Faulty(LinkError::Damaged) => "link-damaged".into(),
        Refusal::Faulty(LinkError::Newer) => "link-newer".into(),
        Refusal::Faulty(LinkError::Rewrites) => "link-rewrites".into(),
        Refusal::Faulty(LinkError::PlaysForUs) => "link-plays-for-us".into(),
    }
}

fn begin(
    _: On<Begin>,
    links: Res<Links>,
    settings: Res<Settings>,
    people: Res<People>,
    mut commands: Commands,
) {
    let setup = Setup {
        opponent: Opponent::Local,
        starter: Starter::South,
        ..settings.setup.clone()
    };
    let record = people.new_game(&setup, rand::random());
    let pictures = BySide::from_fn(|side| record.options.pictures[side].unwrap_or_default());
    let game = Linked::new(LinkGame::begin(&record, pictures), Side::South);
    admit(&links, &mut commands, game.link.id, move |links| {
        links.put(game.clone())
    });
}

fn receive(open: On<OpenLink>, links: Res<Links>, mut commands: Commands) {
    let address = open.address.clone();
    match LinkGame::try_from(open.code.clone()) {
        Ok(link) => admit(&links, &mut commands, link.id, move |links| {
            links.receive(&link, &address)
        }),
        Err(error) => commands.trigger(Toast(describe(Refusal::Faulty(error)))),
    }
}

/// The board starts from before the other player's last turn, which is then played out.
fn show(
    show: On<Show>,
    links: Res<Links>,
    localization: Res<Localization>,
    mut table: ResMut<Table>,
    mut menus: ResMut<Menus>,
    mut commands: Commands,
) {
    let Some(game) = links.get(show.0).cloned() else {
        return commands.trigger(BackToList(LIST));
    };
    let mut record = game.record(&localization);
    let own = record
        .game
        .moves()
        .iter()
        .rposition(|played| played.side == Side::South);
    record.game.seek(own.map_or(0, |ply| ply + 1));
    menus.close_all();
    table.start_game(LINK, record);
    commands.insert_resource(Shown {
        game,
        has_concluded: false,
    });
}

/// Another window may have moved, or removed the game.
fn follow_links(links: Res<Links>, mut shown: ResMut<Shown>, mut commands: Commands) {
    let id = shown.game.link.id;
    match links.get(id).filter(|kept| kept.link == shown.game.link) {
        _ if !links.is_changed() => {}
        Some(kept) => shown.game = kept.clone(),
        None => commands.trigger(Show(id)),
    }
}

fn is_catching_up(table: &Table) -> bool {
    table.game().ply() < table.game().line().len()
}

/// Nothing that has been sent can be taken back, and neither can the game's end.
fn may_undo(game: &Linked) -> bool {
    game.link.turn().is_some() && game.link.game.ply() > game.settled.game.ply()
}

fn answer_intents(
    mut intents: MessageReader<Intent>,
    animation: Res<BoardAnimation>,
    localization: Res<Localization>,
    mut table: ResMut<Table>,
    mut shown: ResMut<Shown>,
    mut commands: Commands,
) {
    if is_catching_up(&table) {
        intents.clear();
        if animation.is_still() && !table.has_unpublished_changes() {
            table.step();
        }
    }
    let game = &mut shown.game;
    for intent in intents.read() {
        match *intent {
            Intent::Pick(bowl) if game.is_my_turn() => {
                let played = table.pick(bowl).then(|| table.game().moves().last());
                let Some(played) = played.flatten() else {
                    continue;
                };
                _ = game.link.game.play(played.pit);
            }
            Intent::Pick(bowl) => {
                table.refuse(
                    bowl,
                    game.link
                        .turn()
                        .map(|_| IllegalMove::WrongSide(Side::North)),
                );
                continue;
            }
            Intent::Undo if may_undo(game) => {
                game.link.game.seek(game.link.game.ply() - 1);
                game.link.game.drop_undone();
                table.replace_game(LINK, game.record(&localization));
            }
            _ => continue,
        }
        let link = game.link.clone();
        change(&mut commands, move |links| links.play(&link));
    }
}

fn resign(_: On<Resign>, shown: Res<Shown>, mut commands: Commands) {
    let link = LinkGame {
        resigned: Some(shown.game.mine),
        ..shown.game.link.clone()
    };
    let id = link.id;
    change(&mut commands, move |links| links.play(&link));
    commands.trigger(Show(id));
}

fn share(_: On<Share>, shown: Res<Shown>, mut commands: Commands) {
    let Linked { link, address, .. } = shown.game.clone();
    if !shown.game.is_my_turn() {
        commands.trigger(ShareLink {
            address,
            query: link.query(),
        });
        change(&mut commands, move |links| links.settle(&link));
    }
}

/// Shows the result, and files the game among the past ones.
fn conclude(
    table: Res<Table>,
    animation: Res<BoardAnimation>,
    disk: Res<Disk>,
    localization: Res<Localization>,
    mut shown: ResMut<Shown>,
    mut menus: ResMut<Menus>,
    mut sounds: MessageWriter<PlaySound>,
    mut celebrations: MessageWriter<Celebrate>,
) {
    let is_due =
        shown.game.link.turn().is_none() && !is_catching_up(&table) && animation.is_still();
    if !is_due || menus.is_open() || std::mem::replace(&mut shown.has_concluded, true) {
        return;
    }
    menus.open(ENDED);
    let mut record = shown.game.record(&localization);
    sounds.write(PlaySound(match winner(&record).map(|it| it.side) {
        None => Sound::Draw,
        Some(Side::North) => Sound::Loss,
        Some(Side::South) => {
            celebrations.write(Celebrate);
            Sound::Win
        }
    }));
    (record.id, record.date) = (Some(shown.game.link.id), Some(shown.game.begun));
    disk.write(move |saves| saves.add_past_games(vec![record]));
}
