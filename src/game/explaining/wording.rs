//! Values and reasons in words.

use crate::coach::{Explanation, Gain, Reason, Value};
use crate::game::core::localization::Phrase;
use crate::rules::{Lead, Side, Variant};

pub fn signed(lead: Lead) -> String {
    let sign = ["−", "", "+"][(lead.signum() + 1) as usize];
    format!("{sign}{}", lead.unsigned_abs())
}

/// `+4`, or `(+4)` for an estimate: a `~` in front would pass for a minus sign.
pub fn signed_value(value: Value) -> String {
    if value.exact {
        signed(value.lead)
    } else {
        format!("({})", signed(value.lead))
    }
}

/// What the first pit of the reason's line does, as the end of a sentence about that pit.
pub fn deed(reason: &Reason, variant: Variant) -> Phrase {
    let (is_later, is_at_once) = (reason.turns() > 1, reason.line.len() == 1);
    let goes_out = variant.heir(Side::South) != Side::South;
    let id = match (reason.gain, reason.missed) {
        (Gain::Capture, true) if is_at_once => "deed-captures",
        (Gain::Capture, true) if is_later => "deed-prepares-capture",
        (Gain::Capture, true) => "deed-leads-to-capture",
        (Gain::Capture, false) => "deed-allows-capture",
        (Gain::Threat, true) if is_later => "deed-threatens-soon",
        (Gain::Threat, true) => "deed-threatens",
        (Gain::Threat, false) => "deed-allows-threat",
        (Gain::Tuzdyk, true) if is_later => "deed-prepares-tuzdyk",
        (Gain::Tuzdyk, true) => "deed-makes-tuzdyk",
        (Gain::Tuzdyk, false) => "deed-allows-tuzdyk",
        (Gain::ExtraTurn, true) if is_later => "deed-prepares-turns",
        (Gain::ExtraTurn, true) => "deed-earns-turns",
        (Gain::ExtraTurn, false) => "deed-gives-turns",
        (Gain::Sweep, true) if goes_out => "deed-goes-out",
        (Gain::Sweep, true) => "deed-starves",
        (Gain::Sweep, false) if goes_out => "deed-lets-out",
        (Gain::Sweep, false) => "deed-runs-dry",
        (Gain::Store, true) if is_later => "deed-stores-soon",
        (Gain::Store, true) => "deed-stores",
        (Gain::Store, false) => "deed-lets-store",
        (Gain::Handout, true) => "deed-squeezes",
        (Gain::Handout, false) if is_later => "deed-hands-out-soon",
        (Gain::Handout, false) => "deed-hands-out",
    };
    let deed = Phrase::new(id).count(reason.count);
    match reason.otherwise {
        0 => deed,
        otherwise => Phrase::new("deed-against")
            .with("deed", deed)
            .count(otherwise),
    }
}

/// A sentence to follow one that gives the cost of a pit.
pub fn inaccuracy_reason(why: &Explanation, variant: Variant) -> Phrase {
    match &why.reason {
        None => "why-late".into(),
        Some(reason) => {
            let id = if reason.missed { "why-best" } else { "why-it" };
            Phrase::new(id).with("deed", deed(reason, variant))
        }
    }
}
