//! Which of a list's cells are names. The teacher sees every guess and can change it.

use std::collections::BTreeSet;

use super::Row;
use super::read::Sheet;

const GIVEN_NAME_HEADINGS: &str = "first name|firstname|first|given name|forename|vorname|prénom|prenom|nombre|nombres|nome|ad|adı|isim|имя|аты";
const OTHER_NAME_HEADINGS: &str = "name|names|full name|surname|last name|lastname|last|family name|pupil|pupils|pupil name|\
    student|students|student name|player|players|namen|nachname|familienname|schüler|schülerin|nom|noms|nom de famille|élève|élèves|\
    apellido|apellidos|nombre y apellidos|alumno|alumnos|sobrenome|apelido|aluno|soyad|soyadı|ad soyad|adı soyadı|öğrenci|фамилия|фио|ученик|тегі|аты-жөні";
const TITLE_WORDS: &str = "class|year|grade|group|club|list|klasse|gruppe|liste|classe|groupe|clase|curso|grupo|lista|turma|sınıf|sınıfı|класс|список|сынып";
/// Headings are looked for in this many lines, since a title and a date may come first.
const TOP_LINES: usize = 4;

fn is_among(words: &str, text: &str) -> bool {
    let text = text.trim_end_matches(':').to_lowercase().replace('_', " ");
    // The lower case of the Turkish İ has a combining dot.
    let text = text.replace('\u{307}', "");
    words.split('|').any(|word| word == text)
}

fn is_heading(cell: &str) -> bool {
    is_among(GIVEN_NAME_HEADINGS, cell) || is_among(OTHER_NAME_HEADINGS, cell)
}

fn is_title(cell: &str) -> bool {
    cell.ends_with(':') || cell.split(' ').any(|word| is_among(TITLE_WORDS, word))
}

fn has_letter(cell: &str) -> bool {
    cell.contains(char::is_alphabetic)
}

fn is_name_like(cell: &str) -> bool {
    cell.len() > 1 && has_letter(cell) && !cell.contains(|it: char| it.is_ascii_digit())
}

fn heading_line(lines: &[Vec<String>]) -> Option<usize> {
    lines
        .iter()
        .take(TOP_LINES)
        .position(|line| line.iter().any(|it| is_heading(it)))
}

/// Names run on along a line if there is only one line, or if typed lines have three or more names and
/// nothing that a table would have.
pub(super) fn is_name_per_cell(sheet: &Sheet) -> bool {
    let lines = &sheet.lines;
    if let [line] = &lines[..] {
        let is_one_pupil = sheet.delimiter == b'\t' && sheet.addresses == 1;
        return line.len() > 1 && !is_one_pupil;
    }
    let wide = || lines.iter().filter(|line| line.len() > 1);
    let has_data = |line: &&Vec<String>| line.iter().any(|it| !it.is_empty() && !is_name_like(it));
    let is_table = sheet.delimiter == b'\t'
        || sheet.addresses > 0
        || heading_line(lines).is_some_and(|it| lines[it].len() > 1)
        || 2 * wide().filter(has_data).count() > wide().count();
    // A spreadsheet pads its lines to one length, and a person does not.
    let is_padded = sheet.delimiter == b';'
        && lines
            .iter()
            .all(|it| it.len() == lines[0].len() && it[it.len() - 1].is_empty());
    !is_table && !is_padded && lines.iter().any(|line| line.len() > 2)
}

/// The rows and the columns' ticks.
pub(super) fn table(sheet: &Sheet, is_name_per_cell: bool) -> (Vec<Row>, Vec<bool>) {
    let mut lines = sheet.lines.clone();
    if is_name_per_cell {
        let cells = lines.into_iter().flatten().filter(|it| !it.is_empty());
        lines = cells.map(|cell| vec![cell]).collect();
    }
    let heading = heading_line(&lines);
    let first_is_alone = sheet.lines[0].iter().filter(|it| !it.is_empty()).count() == 1;
    let is_set_off = sheet.has_gap_after_first && lines.len() > 2;
    let has_title = first_is_alone && (is_set_off || lines[0].iter().any(|it| is_title(it)));
    let start = heading.map_or(usize::from(has_title), |it| it + 1);

    let cell = |line: &[String], column: usize| line.get(column).cloned().unwrap_or_default();
    let width = lines.iter().map(Vec::len).max().unwrap_or(0);
    let mut columns = Vec::from_iter((0..width).map(|index| {
        Column {
            index,
            heading: heading
                .map(|it| cell(&lines[it], index))
                .unwrap_or_default(),
            cells: lines[start..]
                .iter()
                .map(|line| cell(line, index))
                .filter(|it| !it.is_empty())
                .collect(),
        }
    }));
    if columns.iter().any(|it| !it.cells.is_empty()) {
        columns.retain(|it| !it.cells.is_empty());
    }
    // The given name goes first, because short names keep the first word.
    let first = columns.iter().position(|it| is_heading(&it.heading));
    let given = columns
        .iter()
        .position(|it| is_among(GIVEN_NAME_HEADINGS, &it.heading));
    if let Some((first, given)) = first.zip(given) {
        columns[first..=given].rotate_right(1);
    }
    let ticks = ticks(&columns);
    let rows = lines.iter().enumerate().map(|(number, line)| {
        let cells = Vec::from_iter(columns.iter().map(|it| cell(line, it.index)));
        let has_name = cells
            .iter()
            .zip(&ticks)
            .any(|(it, &is_ticked)| is_ticked && has_letter(it));
        Row {
            cells,
            is_ticked: number >= start && has_name,
        }
    });
    (rows.collect(), ticks)
}

struct Column {
    index: usize,
    heading: String,
    /// These are the cells below the heading that are not empty.
    cells: Vec<String>,
}

impl Column {
    fn is_mostly(&self, test: fn(&str) -> bool) -> bool {
        2 * self.cells.iter().filter(|it| test(it)).count() > self.cells.len()
    }

    /// A few values that repeat are a class, a house or a gender.
    fn is_category(&self) -> bool {
        self.cells.len() >= 3 && 2 * BTreeSet::from_iter(&self.cells).len() <= self.cells.len()
    }
}

/// Ticks the columns that pass the strictest test that any of them passes, and three at most.
fn ticks(columns: &[Column]) -> Vec<bool> {
    let tests: [(fn(&Column) -> bool, usize); 4] = [
        (|it| is_heading(&it.heading), 3),
        (|it| it.is_mostly(is_name_like) && !it.is_category(), 3),
        (|it| it.is_mostly(has_letter), 1),
        (|it| it.cells.iter().any(|cell| has_letter(cell)), 1),
    ];
    let mut ticks = vec![false; columns.len()];
    if let Some((test, most)) = tests.into_iter().find(|it| columns.iter().any(it.0)) {
        for index in (0..columns.len())
            .filter(|&it| test(&columns[it]))
            .take(most)
        {
            ticks[index] = true;
        }
    }
    ticks
}
