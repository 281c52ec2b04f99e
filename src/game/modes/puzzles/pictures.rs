//! What each pack asks, without words.

use crate::art::{Diagram, Icon};
use crate::coach::puzzle::Pack;
use crate::game::menus::typical_move;
use crate::rules::{Pit, Variant};

/// The icon on the pack's picture, and beside the board in a counting puzzle.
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

/// A pack's picture shows none of its puzzles, since it would give the answer away.
pub fn diagram(pack: Pack) -> Diagram {
    let (position, played) = match pack {
        Pack::Oware | Pack::Mangala | Pack::Toguz | Pack::Mistakes => {
            return typical_move(pack.variant());
        }
        Pack::HowMany => ("0,0,0,5,0,0/0/0,0,0,0,0,0/0 S", None),
        Pack::More => ("0,0,7,0,0,0/0/0,2,0,0,0,0/0 S", None),
        Pack::ReachStore => ("1,0,0,3,0,0/0/0,0,0,1,0,0/0 S", Some(4)),
        Pack::Counting => ("1,0,0,0,5,0/0/0,1,0,0,0,0/0 S", Some(5)),
        Pack::GoAgain => ("4,4,4,4,4,4/0/4,4,4,4,4,4/0 S", Some(3)),
        Pack::Capture => ("1,3,0,0,0,2/3/1,6,0,2,0,1/0 S", Some(2)),
        Pack::ClearRow => ("0,0,0,0,0,1/12/2,1,3,1,2,1/0 S", Some(6)),
        Pack::Defend => ("1,0,6,0,2,0/3/1,2,0,0,0,1/0 N", Some(2)),
        Pack::Ending => ("0,1,0,0,2,0/16/0,1,0,1,0,0/14 S", None),
    };
    Diagram {
        variant: Variant::Kalah,
        position: position.parse().expect("the position is well formed"),
        played: played.and_then(Pit::numbered),
    }
}
