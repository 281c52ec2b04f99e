//! Reads `exhibit.toml` and its pictures. A fault costs only the value that has it.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use bevy::prelude::*;
use clap::ValueEnum;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::words::{Room, Words, tidy};
use super::{Curation, Page, Reading, Shown};
use crate::art::Photo;
use crate::game::core::localization::Language;
use crate::game::kiosk::files::EditedText;
use crate::game::ui::BrandColors;

pub const FILE: &str = "exhibit.toml";
const FORMAT: u32 = 1;
const MOST_KILOBYTES: usize = 128;
const MOST_PICTURE_MEGABYTES: usize = 10;
const MOST_PAGES: usize = 12;
/// A file of some other kind has a fault on every line.
const MOST_FAULTS: usize = 30;
const HEADING: Room = Room {
    letters: 40,
    paragraphs: 1,
};
const CREDIT: Room = Room {
    letters: 80,
    paragraphs: 1,
};
const TEXT: Room = Room {
    letters: 400,
    paragraphs: 3,
};

/// The file of that name, if there is one. It may be cut off once it is past that many bytes.
pub type Files<'a> = &'a mut dyn FnMut(&str, usize) -> Result<Option<Vec<u8>>, String>;
type Value<'t> = Spanned<DeValue<'t>>;

pub fn read(files: Files) -> Reading {
    let file = match files(FILE, MOST_KILOBYTES << 10) {
        Ok(Some(bytes)) if bytes.len() > MOST_KILOBYTES << 10 => {
            Err(format!("the file is larger than {MOST_KILOBYTES} kB"))
        }
        bytes => bytes.map(|bytes| bytes.as_deref().map(EditedText::decode)),
    };
    let is_found = matches!(file, Ok(Some(_)));
    let mut faults = Vec::from_iter(file.as_ref().err().cloned());
    let EditedText { text, bad_lines } = file.ok().flatten().unwrap_or_default();
    let mut reader = Reader {
        text: &text,
        line_ends: text.match_indices('\n').map(|(end, _)| end).collect(),
        files,
        photos: Vec::new(),
        faults: bad_lines
            .iter()
            .map(|bad| (bad.line, vec![bad.to_string()]))
            .collect(),
        garbled: bad_lines.iter().map(|bad| bad.line).collect(),
    };
    let curation = reader.curation();
    faults.extend(reader.faults.into_values().flatten());
    if faults.len() > MOST_FAULTS {
        let rest = faults.split_off(MOST_FAULTS).len();
        faults.push(format!("further faults: {rest}"));
    }
    Reading {
        is_found,
        curation,
        photos: reader.photos,
        faults,
    }
}

/// The files that a page must fetch beside an `exhibit.toml` with these bytes.
#[cfg(any(test, target_family = "wasm"))]
pub fn pictures_named_in(bytes: &[u8]) -> Vec<String> {
    let mut names = Vec::new();
    read(&mut |name, _| {
        names.extend((name != FILE).then(|| name.to_owned()));
        Ok((name == FILE).then(|| bytes.to_vec()))
    });
    names
}

struct Reader<'a, 'f> {
    text: &'a str,
    line_ends: Vec<usize>,
    files: Files<'f>,
    photos: Vec<Photo>,
    /// The faults on each line.
    faults: BTreeMap<usize, Vec<String>>,
    /// The lines that are not TOML, or not UTF-8. What the parser made of them is only a guess.
    garbled: BTreeSet<usize>,
}

impl Reader<'_, '_> {
    fn curation(&mut self) -> Curation {
        let (table, errors) = DeTable::parse_recoverable(self.text);
        for error in errors {
            let line = self.line_at(error.span().unwrap_or_default().start);
            if self.garbled.insert(line) {
                self.faults
                    .insert(line, vec![format!("line {line}: {}", error.message())]);
            }
        }
        let (table, mut curation) = (table.get_ref(), Curation::default());
        if let Some(format) = table.get("format")
            && self.take("format", format, check_format).is_none()
        {
            return curation;
        }
        for (key, value) in table {
            match &**key.get_ref() {
                "format" => {}
                "title" => curation.title = self.words("title", value, HEADING),
                "logo" => curation.logo = self.picture("logo", value),
                "colours" | "colors" => curation.brand_colors = self.brand_colors(value),
                "maps" => {
                    let switch =
                        |value: &DeValue| value.as_bool().ok_or("it takes true or false".into());
                    curation.hides_maps = self.take("maps", value, switch) == Some(false);
                }
                "page" => curation.pages = self.pages(value),
                other => self.unknown(other, key.span(), "title, logo, colours, maps and page"),
            }
        }
        curation
    }

    fn pages(&mut self, value: &Value) -> Vec<Page> {
        let Some(pages) = value.get_ref().as_array() else {
            self.fault("page", value.span(), "each page begins with [[page]]");
            return Vec::new();
        };
        if let Some(extra) = pages.get(MOST_PAGES) {
            self.fault(
                "page",
                extra.span(),
                &format!("there is room for {MOST_PAGES} pages"),
            );
        }
        pages
            .iter()
            .take(MOST_PAGES)
            .filter_map(|page| self.page(page))
            .collect()
    }

    fn page(&mut self, page: &Value) -> Option<Page> {
        let (mut heading, mut text, mut picture, mut credit) = (None, None, None, None);
        for (key, value) in self.table("page", page)? {
            match &**key.get_ref() {
                "heading" => heading = self.words("heading", value, HEADING),
                "text" => text = self.words("text", value, TEXT),
                "picture" => picture = self.picture("picture", value),
                "credit" => credit = self.words("credit", value, CREDIT),
                other => self.unknown(other, key.span(), "heading, text, picture and credit"),
            }
        }
        if text.is_none() && picture.is_none() {
            self.fault(
                "page",
                page.span(),
                "it has neither a text nor a picture to show",
            );
            return None;
        }
        Some(Page {
            heading,
            text,
            picture,
            credit,
        })
    }

    /// One text for every language, or a table of them by language.
    fn words(&mut self, key: &str, value: &Value, room: Room) -> Option<Words> {
        let tidied = |value: &DeValue| tidy(text_of(value)?, room);
        let mut words = Words::default();
        match value.get_ref().as_table() {
            None => words.0.push((Language::En, self.take(key, value, tidied)?)),
            Some(table) => {
                for (code, value) in table {
                    let key = format!("{key}.{}", code.get_ref());
                    match Language::from_str(code.get_ref(), true) {
                        Ok(language) => words
                            .0
                            .extend(self.take(&key, value, tidied).map(|text| (language, text))),
                        Err(_) => {
                            let codes = Language::ALL.map(Language::code).join(", ");
                            self.fault(&key, code.span(), &format!("the languages are {codes}"));
                        }
                    }
                }
            }
        }
        words.0.retain(|(_, text)| !text.is_empty());
        (!words.0.is_empty()).then_some(words)
    }

    fn picture(&mut self, key: &str, value: &Value) -> Option<Shown> {
        let name = self.take(key, value, |value| file_name(text_of(value)?))?;
        let photo = match (self.files)(&name, MOST_PICTURE_MEGABYTES << 20) {
            Ok(Some(bytes)) if bytes.len() > MOST_PICTURE_MEGABYTES << 20 => {
                Err(format!("it is larger than {MOST_PICTURE_MEGABYTES} MB"))
            }
            Ok(Some(bytes)) => Photo::decode(&bytes).map_err(|error| error.to_string()),
            Ok(None) => Err("there is no such file; capitals count".into()),
            Err(error) => Err(error),
        };
        let photo = photo
            .inspect_err(|cause| self.fault(key, value.span(), &format!("{name}: {cause}")))
            .ok()?;
        let shown = Shown {
            index: self.photos.len(),
            size: photo.size(),
        };
        self.photos.push(photo);
        Some(shown)
    }

    fn brand_colors(&mut self, colours: &Value) -> Option<BrandColors> {
        let (mut card, mut accent) = (None, None);
        for (key, value) in self.table("colours", colours)? {
            match &**key.get_ref() {
                "card" => card = Some(self.take("card", value, colour)),
                "accent" => accent = Some(self.take("accent", value, colour)),
                other => self.unknown(other, key.span(), "card and accent"),
            }
        }
        let brand_colors = match (card, accent) {
            (Some(card), Some(accent)) => BrandColors::new(card?, accent?),
            _ => Err("it takes both card and accent".into()),
        };
        brand_colors
            .inspect_err(|cause| self.fault("colours", colours.span(), cause))
            .ok()
    }

    fn table<'v, 't>(&mut self, key: &str, value: &'v Value<'t>) -> Option<&'v DeTable<'t>> {
        let table = value.get_ref().as_table();
        if table.is_none() {
            self.fault(key, value.span(), "it takes a section with keys of its own");
        }
        table
    }

    fn take<T>(
        &mut self,
        key: &str,
        value: &Value,
        convert: impl Fn(&DeValue) -> Result<T, String>,
    ) -> Option<T> {
        let lines = self.line_at(value.span().start)..=self.line_at(value.span().end);
        if self.garbled.range(lines).next().is_some() {
            return None;
        }
        convert(value.get_ref())
            .inspect_err(|cause| self.fault(key, value.span(), cause))
            .ok()
    }

    fn unknown(&mut self, key: &str, span: Range<usize>, known: &str) {
        self.fault(key, span, &format!("the keys here are {known}"));
    }

    fn fault(&mut self, key: &str, span: Range<usize>, cause: &str) {
        let line = self.line_at(span.start);
        if !self.garbled.contains(&line) {
            let fault = format!("line {line}, key `{}`: {cause}", key.escape_debug());
            self.faults.entry(line).or_default().push(fault);
        }
    }

    fn line_at(&self, offset: usize) -> usize {
        1 + self.line_ends.partition_point(|&end| end < offset)
    }
}

fn check_format(value: &DeValue) -> Result<(), String> {
    match value
        .as_integer()
        .and_then(|number| number.as_str().parse::<u32>().ok())
    {
        Some(1..=FORMAT) => Ok(()),
        Some(2..) => Err("the file is for a newer version of the game".into()),
        _ => Err(format!("it takes {FORMAT}")),
    }
}

fn text_of<'v>(value: &'v DeValue) -> Result<&'v str, String> {
    value
        .as_str()
        .ok_or("it takes text in quotation marks".into())
}

fn colour(value: &DeValue) -> Result<[u8; 3], String> {
    let colour = Srgba::hex(text_of(value)?.trim())
        .ok()
        .filter(Alpha::is_fully_opaque);
    let colour = colour.ok_or("a colour looks like \"#1a2b3c\"")?;
    Ok(colour.to_u8_array_no_alpha())
}

/// Pictures lie in the folder itself, so that the folder is the whole exhibit.
fn file_name(typed: &str) -> Result<String, String> {
    let name = typed.trim().trim_start_matches("./");
    let is_plain = !matches!(name, "" | "." | "..")
        && !name.contains(|it: char| "/\\:".contains(it) || it.is_control());
    match is_plain {
        true => Ok(name.to_owned()),
        false => Err(format!(
            "it takes the name of a file beside {FILE}, with no folder"
        )),
    }
}
