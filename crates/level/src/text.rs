//! Bytes as text.

use std::borrow::Cow;

use leadroom_camera::Problem;

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The same, for a file that will be written back: it is refused if any letter would be lost.
pub fn decode_whole(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
    if is_malformed { Err(malformed(&text)) } else { Ok(text) }
}

/// The error for decoded text in which some bytes were no letter.
pub(crate) fn malformed(text: &str) -> Problem {
    let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
    Problem::error("some letters here cannot be read", "save the file as UTF-8")
        .at_line(line.unwrap_or(0) + 1)
}
