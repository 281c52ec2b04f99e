//! The flags that both programs take.

use crate::ai::NoFairStart;
use crate::record::GivenRules;
use crate::rules::{Capture, Position, Rules, RulesError, Side, Start, Variant};

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub struct RulesArgs {
    /// Which game is played [default: kalah]
    #[arg(long, value_enum, ignore_case = true)]
    game: Option<Variant>,
    /// Stones in each pit at the start: 1 to 8 in Kalah [default: 4], 3 to 6 in Avalanche [default: 3]
    #[arg(long, value_name = "1..8")]
    stones: Option<u8>,
    /// What a last stone in an empty pit of the mover's does in Kalah [default: standard]
    #[arg(long, value_enum)]
    capture: Option<Capture>,
    /// What a new game, and the position `start`, begin from; --seed picks among them [default: usual]
    #[arg(long, value_enum)]
    pub start: Option<Start>,
    /// Decides everything that is left to chance, so that a run can be repeated
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

impl RulesArgs {
    pub fn rules(&self) -> Result<Rules, RulesError> {
        let (variant, capture) = (self.game, self.capture);
        Rules::new(
            variant.unwrap_or_default(),
            self.stones,
            capture.unwrap_or_default(),
        )
    }

    pub fn start_of(&self, rules: Rules, first: Side, seed: u64) -> Result<Position, NoFairStart> {
        self.start.unwrap_or_default().position(rules, first, seed)
    }

    /// Whether any of `--game`, `--stones` and `--capture` was passed.
    pub fn is_given(&self) -> bool {
        self.game.is_some() || self.stones.is_some() || self.capture.is_some()
    }

    pub fn given(&self) -> GivenRules {
        GivenRules {
            variant: self.game,
            stones: self.stones,
            capture: self.capture,
        }
    }

    /// The first flag passed that asks for something other than `rules`.
    pub(super) fn contradicts(&self, rules: Rules) -> Option<&'static str> {
        if self.game.is_some_and(|game| game != rules.variant()) {
            Some("--game")
        } else if self.stones.is_some_and(|stones| stones != rules.stones()) {
            Some("--stones")
        } else {
            let differs = self.capture.is_some_and(|rule| rule != rules.capture());
            (differs && rules.variant() == Variant::Kalah).then_some("--capture")
        }
    }
}
