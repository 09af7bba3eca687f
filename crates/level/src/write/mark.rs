//! The kinds of file that the program writes, and the mark by which it knows its own.
//!
//! The mark comes last in the file, and holds a checksum of all that is before it. So a file that
//! someone has edited since counts as theirs.

use serde_json::{Map, Value};

const MARK: &str = "Written by leadroom, checksum ";
const DIGITS: usize = 8;
/// A PNG chunk's length and checksum take four bytes each, as does its type.
const CHUNK_FIELD: usize = 4;
/// The empty chunk that ends every PNG.
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";

/// What a command writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OutputKind {
    /// A report.
    Html,
    /// A plot.
    Svg,
    /// A screenshot, or a picture of a map.
    Png,
    /// A run's inputs.
    Recording,
    /// A camera tree.
    Tree,
}

impl OutputKind {
    pub(super) fn noun(self) -> &'static str {
        match self {
            Self::Html => "an HTML report",
            Self::Svg => "an SVG picture",
            Self::Png => "a PNG picture",
            Self::Recording => "a recording",
            Self::Tree => "a camera tree",
        }
    }

    /// `content` with the mark: a comment, a PNG's text chunk, or a tree's `note`.
    pub(super) fn marked(self, content: &[u8]) -> Vec<u8> {
        let finish = |mut file: Vec<u8>| {
            file.extend(format!("{MARK}{}", digits(&file)).bytes());
            [file, self.after_mark().into()].concat()
        };
        match self {
            Self::Html | Self::Svg => {
                finish([content, b"<!-- ", self.noun().as_bytes(), b". "].concat())
            }
            Self::Tree => open_note(content).map_or_else(|| content.to_vec(), finish),
            Self::Png => {
                let picture = content.strip_suffix(PNG_END).unwrap_or(content);
                let head = b"tEXtSoftware\0";
                let length = (head.len() - CHUNK_FIELD + MARK.len() + DIGITS) as u32;
                let file = finish([picture, &length.to_be_bytes(), head].concat());
                let chunk_checksum = checksum([&file[picture.len() + CHUNK_FIELD..]]);
                [&file, &chunk_checksum.to_be_bytes()[..], PNG_END].concat()
            }
            // It grows as the game is played. Its first line is its mark.
            Self::Recording => content.to_vec(),
        }
    }

    /// Whether `file` is an output of this kind as leadroom left it, or holds nothing to lose.
    pub(super) fn is_own(self, file: &[u8]) -> bool {
        if file.trim_ascii().is_empty() {
            return true;
        }
        if self == Self::Recording {
            return file.starts_with(b"leadroom recording");
        }
        let Some(at) = file.windows(MARK.len()).rposition(|bytes| bytes == MARK.as_bytes()) else {
            return false;
        };
        let (before, mark) = (&file[..at], &file[at + MARK.len()..]);
        let is_its_end = |after: &[u8]| match self {
            Self::Png => after.get(CHUNK_FIELD..) == Some(PNG_END),
            _ => {
                let is_of_kind =
                    self == Self::Tree || before.ends_with(format!("{}. ", self.noun()).as_bytes());
                is_of_kind && digits(after) == digits(self.after_mark().as_bytes())
            }
        };
        mark.strip_prefix(digits(before).as_bytes()).is_some_and(is_its_end)
    }

    fn after_mark(self) -> &'static str {
        match self {
            Self::Html | Self::Svg => " -->\n",
            Self::Tree => "\"\n}\n",
            Self::Png | Self::Recording => "",
        }
    }
}

/// A tree's text with its `note` last, cut off where that note's text ends.
fn open_note(json: &[u8]) -> Option<Vec<u8>> {
    let mut tree: Map<String, Value> = serde_json::from_slice(json).ok()?;
    let old = tree.shift_remove("note").unwrap_or_default();
    let old = old.as_str().unwrap_or_default().split(MARK).next()?.trim_end();
    tree.insert("note".into(), if old.is_empty() { old.into() } else { format!("{old} ").into() });
    Some(format!("{:#}\n", Value::from(tree)).strip_suffix(OutputKind::Tree.after_mark())?.into())
}

/// Carriage returns do not count, since version control may add them.
fn digits(bytes: &[u8]) -> String {
    format!("{:0DIGITS$x}", checksum(bytes.split(|&byte| byte == b'\r')))
}

fn checksum<'a>(parts: impl IntoIterator<Item = &'a [u8]>) -> u32 {
    let mut crc = flate2::Crc::new();
    parts.into_iter().for_each(|part| crc.update(part));
    crc.sum()
}
