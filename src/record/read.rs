//! Reading a record.

use std::fs::File;
use std::io::Read;
use std::path::Path;
use std::str::FromStr;

use super::ambiguity::check_runs;
use super::lexer::Kind;
use super::moves::{Source, check_syntax, play_text, play_tokens};
use super::tags::Tags;
use super::title::skip_title;
use super::{ErrorKind, MAX_BYTES, Record, RecordError};

impl Record {
    /// Reads no more than the limit, so an endless file is refused at once.
    pub fn read(path: &Path) -> Result<Self, RecordError> {
        let mut bytes = Vec::new();
        let file = File::open(path)?;
        file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
        Self::from_bytes(&bytes)
    }

    pub fn from_bytes(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MAX_BYTES {
            return Err(ErrorKind::TooLarge.into());
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        text.parse()
    }
}

impl FromStr for Record {
    type Err = RecordError;

    fn from_str(text: &str) -> Result<Self, RecordError> {
        if text.len() > MAX_BYTES {
            return Err(ErrorKind::TooLarge.into());
        }
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        let mut lexer = skip_title(&text)?.peekable();
        let mut tags = Tags::default();
        let mut add = |token: &Result<_, _>| matches!(*token, Ok(token) if tags.add(token));
        while lexer.next_if(&mut add).is_some() {}
        // First, since a newer version's record may break any of the rules below.
        tags.check_format()?;

        let tokens = lexer.collect::<Result<Vec<_>, _>>()?;
        check_syntax(&tokens)?;
        check_runs(&tokens)?;
        if tags.is_empty() && !tokens.iter().any(|token| token.kind == Kind::Moves) {
            return Err(ErrorKind::NoGame.into());
        }
        let mut record = tags.record()?;
        record.game = play_tokens(record.game, &tokens, Source::Record)?;

        // Another program may have added moves and kept this tag, so it need not fit any more.
        if let Some(undone) = tags.value("undone")?
            && let Ok(mut whole) = play_text(&record.game, undone, Source::Undone)
        {
            whole.seek(record.game.ply());
            record.game = whole;
        }
        Ok(record)
    }
}
