//! Counting a wrong answer out, and the stones of the lit pit.

use bevy::prelude::*;

use super::{PUZZLE, Solving};
use crate::art::Icon;
use crate::coach::puzzle::{CountOut, Goal};
use crate::game::core::localization::Phrase;
use crate::game::core::requests::{PlaySound, Say};
use crate::game::core::table::Table;
use crate::game::hud::tray::{Tray, TrayPlace};
use crate::game::hud::{Badge, BadgeKind, name_of};
use crate::game::input::Holding;
use crate::game::platform::Awake;
use crate::game::ui::{Element, Entrance, HEADING, Menus, Ui, Voice, pin, row};
use crate::rules::{Bowl, Side};
use crate::sound::Sound;

/// Seconds from one number to the next, whatever the game's speed.
const PACE: f32 = 0.8;
/// The frame that ends a sleep is long.
const LONGEST_STEP: f32 = 0.25;

/// A count-out, as far as it has got.
pub struct Counting {
    pub what: CountOut,
    /// The number that the count has reached, or one more than the total once it is over.
    reached: u8,
    since: f32,
}

impl Counting {
    pub fn new(what: CountOut) -> Self {
        // A screen reader is still saying that the answer was wrong.
        Self {
            what,
            reached: 0,
            since: -PACE / 2.0,
        }
    }

    pub fn is_over(&self) -> bool {
        self.reached > self.what.total()
    }

    /// The sentence that states the total, once the count is over.
    pub fn words(&self, goal: Goal) -> Phrase {
        match (&self.what, goal) {
            _ if !self.is_over() => "puzzle-counting".into(),
            (CountOut::Stones { stones, .. }, _) => Phrase::new("counted-stones").count(*stones),
            (CountOut::Pairs { fuller, other }, _) => Phrase::new("counted-pairs")
                .number("more", fuller.1)
                .number("fewer", other.1),
            (_, Goal::Land { .. }) => Phrase::new("counted-landing").count(self.what.total()),
            (_, Goal::ReachStore) => "counted-short".into(),
            _ => "puzzle-missed".into(),
        }
    }

    /// The numbers along the path. After a whole lap, a bowl shows its later number.
    pub fn badges(&self, ui: &Ui) -> Vec<Badge> {
        let CountOut::Path { bowls, .. } = &self.what else {
            return Vec::new();
        };
        let counted = &bowls[..bowls.len().min(self.reached.into())];
        let numbered = counted
            .iter()
            .zip(1..)
            .filter(|&(bowl, number)| !counted[number..].contains(bowl));
        Vec::from_iter(numbered.map(|(&bowl, number)| {
            Badge {
                bowl,
                text: number.to_string(),
                kind: if number == counted.len() {
                    BadgeKind::Good
                } else {
                    BadgeKind::Plain
                },
                spoken: ui
                    .is_read_aloud()
                    .then(|| Phrase::verbatim(number.to_string())),
            }
        }))
    }

    fn view(&self, ui: &Ui) -> Vec<Element> {
        let tray = |bowl, matched| {
            Tray {
                numbered: self.reached,
                matched,
                ..Tray::across(bowl)
            }
            .view(ui)
        };
        match &self.what {
            CountOut::Stones { pit, stones } => {
                vec![tray(*pit, self.reached.min(*stones).saturating_sub(1))]
            }
            CountOut::Pairs { fuller, other } => {
                vec![tray(fuller.0, other.1), tray(other.0, other.1)]
            }
            CountOut::Path { bowls, .. } => {
                let bowl = self
                    .reached
                    .checked_sub(1)
                    .and_then(|index| bowls.get(usize::from(index)));
                let number = ui.line(self.reached.to_string(), HEADING, ui.color(|p| p.on_accent));
                let disc = row()
                    .size(Vec2::splat(46.0))
                    .fill(ui.color(|p| p.accent), 23.0)
                    .shadow();
                let disc = disc
                    .child(number.heavy())
                    .voice(Voice::Hidden)
                    .key("number")
                    .enter_on(Entrance::Pop, self.reached.into());
                Vec::from_iter(bowl.map(|&bowl| on_bowl(ui, bowl, disc)))
            }
        }
    }

    /// The bowl that the count has singled out, for those who cannot see it.
    fn conclusion(&self, ui: &Ui) -> Option<Element> {
        let (words, bowl) = match &self.what {
            CountOut::Stones { .. } => return None,
            CountOut::Pairs { fuller, .. } => ("spoken-fuller", fuller.0),
            CountOut::Path { bowls, .. } => ("spoken-landing", *bowls.last()?),
        };
        let words = Phrase::new(words).with("bowl", name_of(ui, bowl));
        self.is_over()
            .then(|| row().key("conclusion").voice(Voice::Says(ui.say(words))))
    }
}

pub fn count_on(
    mut commands: Commands,
    mut solving: ResMut<Solving>,
    mut awake: ResMut<Awake>,
    time: Res<Time<Real>>,
    holding: Res<Holding>,
) {
    let goal = solving.attempt.puzzle().goal;
    // The count waits while the child counts a bowl alone.
    let Some(counting) = solving
        .counting
        .as_mut()
        .filter(|it| !it.is_over() && holding.bowl.is_none())
    else {
        return;
    };
    awake.request_redraw();
    counting.since += time.delta_secs().min(LONGEST_STEP);
    if counting.since < PACE {
        return;
    }
    (counting.reached, counting.since) = (counting.reached + 1, 0.0);
    if counting.is_over() {
        commands.trigger(Say(counting.words(goal)));
    } else {
        commands.trigger(Say(Phrase::verbatim(counting.reached.to_string())));
        commands.write_message(PlaySound(Sound::Count {
            step: counting.reached - 1,
        }));
    }
}

/// What lies over the board during a counting question or a count-out.
pub fn layer(ui: &Ui) -> Vec<Element> {
    if ui.get::<Table>().mode() != PUZZLE || ui.get::<Menus>().is_open() {
        return Vec::new();
    }
    let solving = ui.get::<Solving>();
    let puzzle = solving.attempt.puzzle();
    let mut parts = Vec::new();
    if puzzle.goal == Goal::ReachStore && !solving.attempt.is_solved() {
        let target = ui.icon(
            Icon::Target,
            (56.0 * ui.layout.unit).round(),
            ui.color(|p| p.glow),
        );
        parts.push(on_bowl(ui, Bowl::Store(Side::South), target.key("target")));
    }
    // One tray at a time is enough.
    if ui.get::<Holding>().bowl.is_none() {
        parts.extend(solving.counting.iter().flat_map(|it| it.view(ui)));
        let place = match puzzle.goal {
            Goal::HowMany { .. } => TrayPlace::Across,
            _ => TrayPlace::ClearOf(Side::South),
        };
        let shown = puzzle.lit_pit().filter(|_| solving.is_laid_out);
        parts.extend(shown.map(|bowl| {
            let tray = Tray {
                place,
                ..Tray::across(bowl)
            };
            tray.view(ui).voice(tray.voice(ui))
        }));
    }
    if ui.is_read_aloud() {
        parts.extend(spoken_stones(ui, solving));
        parts.extend(solving.counting.as_ref().and_then(|it| it.conclusion(ui)));
    }
    vec![row().key("counting").children(parts)]
}

/// Where the counts would give the answer away, a screen reader is given stones to count.
fn spoken_stones(ui: &Ui, solving: &Solving) -> Vec<Element> {
    let mut pits = match solving.attempt.puzzle().goal {
        Goal::HowMany { pit } => vec![Bowl::Pit(Side::South, pit)],
        Goal::More { fuller, other } => vec![fuller, other],
        _ => Vec::new(),
    };
    pits.sort_by_key(|pit| pit.index());
    let has_landed = solving.rested > 0.0 && !solving.is_laid_out;
    Vec::from_iter(pits.into_iter().filter(|_| has_landed).map(|pit| {
        row()
            .key(format!("spoken-{}", pit.index()))
            .voice(Tray::across(pit).voice(ui))
    }))
}

fn on_bowl(ui: &Ui, bowl: Bowl, element: Element) -> Element {
    pin(
        ui.layout
            .to_points(ui.get::<Table>().shape().hollow(bowl).centre),
        element,
    )
}
