//! The standings as text for a spreadsheet.

use super::{Standing, System, Tournament};

/// Spreadsheets read these words as truth values, each in its own language.
const TRUTH_VALUES: &str =
    "true false wahr falsch vrai faux verdadero verdadeiro falso doğru yanliş yanlış истина ложь";

impl Tournament {
    /// The standings as CSV. The text opens with a byte-order mark, without which Excel does not read
    /// UTF-8.
    pub fn to_csv(&self, name_of: impl Fn(usize) -> String) -> String {
        let rows = self.standings().into_iter().map(|row| {
            let Standing {
                place,
                won,
                drawn,
                lost,
                margin,
                ..
            } = row;
            let name = as_text(&name_of(row.entrant)).replace('"', "\"\"");
            let (points, has_left) = (row.points(), self.entrants[row.entrant].withdrawn);
            let withdrawn = if has_left { "yes" } else { "no" };
            format!("{place},\"{name}\",{points},{won},{drawn},{lost},{margin},{withdrawn}\r\n")
        });
        "\u{feff}place,name,points,won,drawn,lost,margin,withdrawn\r\n".to_owned()
            + &String::from_iter(rows)
    }

    /// The standings with tabs between the columns, for the clipboard. `heading` translates the CSV's
    /// headings and `buchholz`. The decimal mark must be the reader's, or German Excel takes 1.5 for a date.
    pub fn to_tsv(
        &self,
        decimal_mark: char,
        heading: impl Fn(&str) -> String,
        name_of: impl Fn(usize) -> String,
    ) -> String {
        let headings = [
            "place",
            "name",
            "points",
            "won",
            "drawn",
            "lost",
            "margin",
            "withdrawn",
            "buchholz",
        ];
        let width = headings.len() - usize::from(self.system() != System::Swiss);
        let decimal = |it: f32| it.to_string().replace('.', &decimal_mark.to_string());
        let rows = self.standings().into_iter().map(|row| {
            let has_left = self.entrants[row.entrant].withdrawn;
            [
                row.place.to_string(),
                as_text(&name_of(row.entrant).replace(char::is_control, " ")),
                decimal(row.points()),
                row.won.to_string(),
                row.drawn.to_string(),
                row.lost.to_string(),
                row.margin.to_string(),
                // A cross needs no translation.
                String::from(if has_left { "x" } else { "" }),
                decimal(row.buchholz()),
            ]
        });
        let lines = [headings.map(heading)].into_iter().chain(rows);
        lines
            .map(|cells| cells[..width].join("\t") + "\n")
            .collect()
    }
}

/// Makes a spreadsheet read a name as text. Quotes alone do not stop it from finding a formula, a
/// number, a date or a truth value.
fn as_text(name: &str) -> String {
    let is_word = name.starts_with(char::is_alphabetic)
        && !name.contains(|letter: char| letter.is_ascii_digit())
        && !TRUTH_VALUES.split(' ').any(|it| it == name.to_lowercase());
    let guard = if is_word { "" } else { "'" };
    format!("{guard}{name}")
}
