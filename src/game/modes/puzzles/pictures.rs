//! What each pack asks, without words.

use crate::art::{Icon, Illustration, Motif};
use crate::coach::puzzle::Pack;

/// The icon beside the board in a counting puzzle.
pub fn sign(pack: Pack) -> Icon {
    match pack {
        Pack::HowMany => Icon::HowMany,
        Pack::More => Icon::Fuller,
        Pack::ReachStore => Icon::IntoStore,
        Pack::Counting => Icon::Landing,
        Pack::GoAgain => Icon::Rematch,
        Pack::Capture | Pack::Oware | Pack::Mangala | Pack::Toguz | Pack::Mistakes => Icon::Target,
        Pack::ClearRow => Icon::Sparkle,
        Pack::Defend => Icon::Warning,
        Pack::Ending => Icon::Trophy,
    }
}

pub fn picture(pack: Pack) -> Illustration {
    Illustration::Motif(match pack {
        Pack::Oware | Pack::Mangala | Pack::Toguz => return Illustration::Game(pack.variant()),
        Pack::HowMany => Motif::HowMany,
        Pack::More => Motif::More,
        Pack::ReachStore => Motif::ReachStore,
        Pack::Counting => Motif::Counting,
        Pack::GoAgain => Motif::GoAgain,
        Pack::Capture => Motif::Capture,
        Pack::ClearRow => Motif::ClearRow,
        Pack::Defend => Motif::Defend,
        Pack::Ending => Motif::Ending,
        Pack::Mistakes => Motif::Mistakes,
    })
}
