//! Where the kiosk's files lie, and how the ones that people edit are read.

use std::path::{Path, PathBuf};

use encoding_rs::UTF_8;

use crate::storage::{NotUtf8, decode_utf8};

#[derive(Clone)]
pub struct Folders {
    /// Holds all state: the PIN, the counts and what the panel has set.
    pub data: PathBuf,
    /// The curator's folder, which is only ever read. Without one, the exhibit lies in `data`.
    pub exhibit: Option<PathBuf>,
}

impl Folders {
    /// The folder that holds `exhibit.toml` and its pictures.
    pub fn pages(&self) -> &Path {
        self.exhibit.as_ref().unwrap_or(&self.data)
    }
}

/// The text of a file that was saved from an editor.
#[derive(Default)]
pub struct EditedText {
    /// The text, with U+FFFD in place of each faulty byte.
    pub text: String,
    /// The lines that have such bytes, in order.
    pub bad_lines: Vec<NotUtf8>,
}

impl EditedText {
    /// Reads UTF-8, or the UTF-16 with a byte-order mark that Windows' tools write.
    pub fn decode(bytes: &[u8]) -> Self {
        let (text, encoding, _) = UTF_8.decode(bytes);
        let lines = (1..).zip(bytes.split(|&byte| byte == b'\n'));
        let bad_lines = lines.filter(|(_, line)| encoding == UTF_8 && decode_utf8(line).is_err());
        Self {
            bad_lines: bad_lines.map(|(line, _)| NotUtf8 { line }).collect(),
            text: text.into_owned(),
        }
    }
}
