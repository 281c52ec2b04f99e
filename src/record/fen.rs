//! A position as the `FEN` tag holds it: `4-4-4-4-4-4-4-4-4-4-4-4-0-0-S`.

use crate::rules::{Bowl, Position, Side};

/// South's pits, North's pits, then the two stores.
fn order() -> impl Iterator<Item = Bowl> {
    let pits = Side::BOTH.into_iter().flat_map(Bowl::row);
    pits.chain(Side::BOTH.map(Bowl::Store))
}

pub fn write(position: &Position) -> String {
    let mut fields: Vec<String> = order().map(|bowl| position[bowl].to_string()).collect();
    let turn = match position.turn() {
        Some(Side::South) => "S",
        Some(Side::North) => "N",
        None => "-",
    };
    fields.push(turn.to_owned());
    fields.join("-")
}

pub fn parse(text: &str) -> Option<Position> {
    let mut fields = text.splitn(Bowl::COUNT + 1, '-').map(str::trim);
    let mut bowls = [0; Bowl::COUNT];
    for bowl in order() {
        bowls[bowl.index()] = fields.next()?.parse().ok()?;
    }
    let turn = match fields.next()? {
        "S" | "s" => Some(Side::South),
        "N" | "n" => Some(Side::North),
        "-" => None,
        _ => return None,
    };
    Position::new(bowls, turn).ok()
}
