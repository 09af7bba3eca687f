//! Bytes as text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8};
use leadroom_camera::Problem;

/// The text of a file in UTF-8, or in UTF-16 with a byte order mark.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    decode_as(bytes, || UTF_8).0
}

/// The same, for a file that will be written back: it is refused if any letter would be lost.
pub fn decode_whole(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let (text, is_malformed) = decode_as(bytes, || UTF_8);
    if is_malformed { Err(malformed(&text)) } else { Ok(text) }
}

/// The text of a file, and whether any of its bytes were no letter.
pub(crate) fn decode_as(
    bytes: &[u8],
    encoding: impl FnOnce() -> &'static Encoding,
) -> (Cow<'_, str>, bool) {
    // The npm package has JavaScript turn each file into UTF-8, since the tables of the other
    // encodings would be a sixth of its size.
    if cfg!(leadroom_utf8_only) {
        let text = String::from_utf8_lossy(bytes);
        let is_malformed = matches!(text, Cow::Owned(_));
        return (text, is_malformed);
    }
    let (text, _, is_malformed) = encoding().decode(bytes);
    (text, is_malformed)
}

/// The error for decoded text in which some bytes were no letter.
pub(crate) fn malformed(text: &str) -> Problem {
    let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
    Problem::error("some letters here cannot be read", "save the file as UTF-8")
        .at_line(line.unwrap_or(0) + 1)
}
