//! The bitmap typeface: measuring, wrapping and placing letters, in its own pixels.

use std::collections::HashMap;

use glam::DVec2;
use serde::Deserialize;

use super::{Atlas, Patch};

#[derive(Deserialize)]
struct Sheet {
    cell: [u32; 2],
    columns: u32,
    baseline: f64,
    line_height: f64,
    chars: String,
    advances: Vec<f64>,
}

/// A proportional pixel font.
pub struct Font {
    glyphs: HashMap<char, (Patch, f64)>,
    /// From the top of a line to the foot of its capitals.
    pub baseline: f64,
    /// From one line to the next.
    pub line_height: f64,
}

impl Font {
    pub(super) fn new(atlas: &mut Atlas) -> Self {
        let picture = image::load_from_memory(leadroom_assets::FONT_IMAGE);
        let patch = atlas.add(&picture.expect("the built-in font is sound").into_rgba8());
        let Sheet { cell: [w, h], columns, baseline, line_height, chars, advances } =
            serde_json::from_str(leadroom_assets::FONT_GLYPHS)
                .expect("the built-in font's list is sound");
        let cells = (0..).map(|i| patch.part([i % columns * w, i / columns * h, w, h]));
        Self { glyphs: chars.chars().zip(cells.zip(advances)).collect(), baseline, line_height }
    }

    fn glyph(&self, letter: char) -> (Patch, f64) {
        let letter = if letter.is_whitespace() { ' ' } else { letter };
        if letter.is_control() {
            return (Patch::WHITE, 0.0);
        }
        *self.glyphs.get(&letter).unwrap_or_else(|| &self.glyphs[&char::REPLACEMENT_CHARACTER])
    }

    /// The width of one line.
    pub fn width(&self, line: &str) -> f64 {
        line.chars().map(|letter| self.glyph(letter).1).sum()
    }

    /// Each letter of a line that has ink, with its top left corner.
    pub fn letters(&self, line: &str) -> impl Iterator<Item = (Patch, DVec2)> {
        // A cell has one clear column before its letter.
        let mut pen = -1.0;
        line.chars().filter_map(move |letter| {
            let (patch, advance) = self.glyph(letter);
            pen += advance;
            (!letter.is_whitespace() && !letter.is_control())
                .then_some((patch, DVec2::new(pen - advance, 0.0)))
        })
    }

    /// `text` in lines no wider than `width`, broken between words where it can be.
    pub fn wrap<'a>(&self, text: &'a str, width: f64) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while let Some(overflow) = self.overflow(rest, width) {
                let at_space = rest[overflow..].starts_with(' ');
                let space = if at_space { None } else { rest[..overflow].rfind(' ') };
                let end = space.filter(|space| *space > 0).unwrap_or(overflow);
                lines.push(rest[..end].trim_end());
                rest = rest[end..].trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// As many lines as [`wrap`](Self::wrap) gives, but of like widths, for text that is centred.
    pub fn wrap_evenly<'a>(&self, text: &'a str, width: f64) -> Vec<&'a str> {
        let widest = self.wrap(text, width);
        let longest_word = text.split_whitespace().map(|word| self.width(word)).fold(0.0, f64::max);
        let narrower = (5..10).map(|tenths| {
            self.wrap(text, longest_word.max(width * f64::from(tenths) / 10.0).min(width))
        });
        narrower.into_iter().find(|lines| lines.len() == widest.len()).unwrap_or(widest)
    }

    /// Where the first letter that does not fit starts. A line always takes one.
    fn overflow(&self, line: &str, width: f64) -> Option<usize> {
        let mut pen = 0.0;
        line.trim_end().char_indices().map(|(at, letter)| (at, self.glyph(letter).1)).find_map(
            |(at, advance)| {
                pen += advance;
                (pen > width && at > 0).then_some(at)
            },
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wrapping_fits_the_width_and_loses_no_letter() {
        let font = Font::new(&mut Atlas::new());
        let text = "Hold → to run.\n\nA/very/long/päth/with/no/spaces/地図.tmx is broken too";
        let ink = |text: &str| text.split_whitespace().collect::<String>();
        for width in (0..300).step_by(7).map(f64::from) {
            let lines = font.wrap(text, width);
            assert!(lines.iter().all(|l| font.width(l) <= width || l.chars().count() == 1));
            assert_eq!(ink(&lines.concat()), ink(text));
        }
        assert_eq!(font.wrap("one two three", font.width("one two t")), ["one two", "three"]);
        assert_eq!(font.wrap_evenly("no no no no", font.width("no no no n")), ["no no", "no no"]);
    }
}
