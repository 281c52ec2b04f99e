//! A pasted or opened list of names, as a table whose rows and columns can be ticked.

mod guess;
mod read;

use super::LONGEST_NAME;
use super::names::shortened;

/// The longest list that is read, in bytes.
pub const LONGEST_LIST: usize = 100_000;

/// Why a list cannot be shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListError {
    NotUtf8 { line: usize },
    NoNames,
    NotText,
    TooLong,
}

/// The preview of a list. It holds no e-mail address.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ClassList {
    pub rows: Vec<Row>,
    /// Whether each column is part of the names.
    pub columns: Vec<bool>,
    /// Each of the text's cells has a row of its own, as for "Ama, Kofi, Mia".
    pub is_name_per_cell: bool,
    sheet: read::Sheet,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Row {
    /// The row has one cell for each column.
    pub cells: Vec<String>,
    pub is_ticked: bool,
}

impl ClassList {
    pub fn parse(bytes: &[u8]) -> Result<Self, ListError> {
        let sheet = read::sheet(bytes)?;
        let is_name_per_cell = guess::is_name_per_cell(&sheet);
        Ok(Self::laid_out(sheet, is_name_per_cell))
    }

    fn laid_out(sheet: read::Sheet, is_name_per_cell: bool) -> Self {
        let (rows, columns) = guess::table(&sheet, is_name_per_cell);
        Self {
            rows,
            columns,
            is_name_per_cell,
            sheet,
        }
    }

    pub fn toggle_row(&mut self, row: usize) {
        if let Some(row) = self.rows.get_mut(row) {
            row.is_ticked = !row.is_ticked;
        }
    }

    pub fn toggle_column(&mut self, column: usize) {
        if let Some(is_ticked) = self.columns.get_mut(column) {
            *is_ticked = !*is_ticked;
        }
    }

    /// Whether the text can be read both ways. Only the teacher knows if "Ama, Kofi" is one pupil or two.
    pub fn can_toggle_layout(&self) -> bool {
        self.sheet.lines.iter().any(|line| line.len() > 1)
    }

    /// Changes between a name for each line and a name for each cell, and guesses the ticks again.
    pub fn toggle_layout(&mut self) {
        *self = Self::laid_out(self.sheet.clone(), !self.is_name_per_cell);
    }

    /// The name that a row gives with the ticked columns. One that is too long ends in an ellipsis.
    pub fn name_in(&self, row: &Row) -> String {
        let cells = row.cells.iter().zip(&self.columns);
        let parts = cells.filter(|(cell, is_ticked)| **is_ticked && !cell.is_empty());
        shortened(
            &Vec::from_iter(parts.map(|it| it.0.as_str())).join(" "),
            LONGEST_NAME,
        )
    }

    pub fn names(&self) -> Vec<String> {
        let ticked = self.rows.iter().filter(|row| row.is_ticked);
        ticked
            .map(|row| self.name_in(row))
            .filter(|it| !it.is_empty())
            .collect()
    }
}
