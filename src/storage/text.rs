//! Turning the bytes of a TOML file into text.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not UTF-8; save the file again with the encoding UTF-8")]
pub struct NotUtf8 {
    /// The first line with a faulty byte, counted from 1.
    pub line: usize,
}

/// The text, without its byte-order mark.
pub fn decode_utf8(bytes: &[u8]) -> Result<&str, NotUtf8> {
    match str::from_utf8(bytes) {
        Ok(text) => Ok(text.trim_start_matches('\u{feff}')),
        Err(error) => Err(NotUtf8 {
            line: bytes[..error.valid_up_to()]
                .split(|&byte| byte == b'\n')
                .count(),
        }),
    }
}
