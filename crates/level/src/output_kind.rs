//! The kinds of file that the program writes, and how an older one is recognised.

use std::io::Read;
use std::path::Path;

use super::Kind;
use super::kind::kind_of_json;

/// Enough of a file to tell its kind. A tree's description comes before its `behavior`.
const SNIFFED_BYTES: u64 = 1 << 20;

/// What a command writes. An output may replace only a file of its own kind.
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

    /// Whether the file at `path` is of this kind, or holds nothing that could be lost.
    pub(super) fn fits(self, path: &Path) -> std::io::Result<bool> {
        let mut bytes = Vec::new();
        std::fs::File::open(path)?.take(SNIFFED_BYTES).read_to_end(&mut bytes)?;
        let text = encoding_rs::UTF_8.decode(&bytes).0;
        let text = text.trim_start();
        let opens_with = |tag: &str| first_tag(text).is_some_and(|t| t.eq_ignore_ascii_case(tag));
        let is_named =
            |ending: &str| path.extension().is_some_and(|e| e.eq_ignore_ascii_case(ending));
        Ok(text.is_empty()
            || match self {
                // HTML needs no tag at all, so its name has to speak for it.
                Self::Html => opens_with("html") || is_named("html") || is_named("htm"),
                Self::Svg => opens_with("svg"),
                Self::Png => bytes.starts_with(b"\x89PNG"),
                Self::Recording => text.starts_with("leadroom recording"),
                Self::Tree => text.starts_with('{') && kind_of_json(text) == Some(Kind::Tree),
            })
    }
}

/// The name of the first element of XML or HTML, past its declarations and comments.
fn first_tag(text: &str) -> Option<&str> {
    let mut tags = text.strip_prefix('<')?.split('<');
    let tag = tags.find(|tag| tag.starts_with(char::is_alphabetic))?;
    tag.split(|c: char| !c.is_alphanumeric()).next()
}
