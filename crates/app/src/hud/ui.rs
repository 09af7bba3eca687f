//! Text and panels, measured in pixels of the font. One of those is a whole number of the
//! window's, so that letters are sharp and of one apparent size in any window.

use glam::DVec2;
use macroquad::color::{Color, WHITE};
use macroquad::math::Rect;

use super::legend::KEY_MARK;
use crate::draw::{Art, Canvas, DrawSpace, Patch, faded, palette};

/// The screen that the interface is laid out for. Narrower and lower ones get smaller letters.
const ROOMY: DVec2 = DVec2::new(380.0, 360.0);

/// The space round the edge of the screen and inside panels.
pub const MARGIN: f64 = 8.0;

/// The window's pixels in one of the font's.
pub fn scale_for(viewport: Rect) -> f64 {
    let fitting = (DVec2::new(viewport.w.into(), viewport.h.into()) / ROOMY).min_element();
    fitting.max(pixel_ratio()).round().max(1.0)
}

/// The window's pixels in a CSS pixel. On a phone they are too small to draw letters with.
fn pixel_ratio() -> f64 {
    cfg_select! {
        target_arch = "wasm32" => { f64::from(macroquad::miniquad::window::dpi_scale()) }
        _ => { 1.0 }
    }
}

/// Draws on one part of the window.
pub struct Ui<'a> {
    canvas: &'a mut Canvas,
    pub art: &'a Art,
    pub size: DVec2,
    /// Multiplies all that is drawn.
    pub opacity: f64,
    scale: f64,
}

impl<'a> Ui<'a> {
    pub fn new(canvas: &'a mut Canvas, art: &'a Art, viewport: Rect) -> Self {
        canvas.begin(DrawSpace::flat(viewport));
        let scale = scale_for(viewport);
        let size = DVec2::new(viewport.w.into(), viewport.h.into()) / scale;
        Self { canvas, art, size, opacity: 1.0, scale }
    }

    /// Makes what is drawn from now on large enough to read in passing on a phone.
    pub fn enlarge_for_phone(&mut self) {
        let scale = self.scale.max((1.4 * pixel_ratio()).round());
        (self.size, self.scale) = (self.size * self.scale / scale, scale);
    }

    pub fn line_height(&self) -> f64 {
        self.art.font.line_height
    }

    pub fn width(&self, line: &str) -> f64 {
        self.art.font.width(line)
    }

    fn patch(&mut self, patch: Patch, at: DVec2, size: DVec2, color: Color) {
        let [from, to] = [at, at + size].map(|corner| (corner * self.scale).round());
        let corners = [from, from.with_x(to.x), to, from.with_y(to.y)];
        self.canvas.picture(corners.map(|c| c.extend(0.0)), patch, faded(color, self.opacity));
    }

    pub fn fill(&mut self, at: DVec2, size: DVec2, color: Color) {
        self.patch(Patch::WHITE, at, size, color);
    }

    /// A box with its corner pixels cut off.
    pub fn plate(&mut self, at: DVec2, size: DVec2, color: Color) {
        self.fill(at + DVec2::Y, size - DVec2::Y * 2.0, color);
        for y in [0.0, size.y - 1.0] {
            self.fill(at + DVec2::new(1.0, y), DVec2::new(size.x - 2.0, 1.0), color);
        }
    }

    /// A framed box to put text on.
    pub fn panel(&mut self, at: DVec2, size: DVec2, frame: Color) {
        self.plate(at - 1.0, size + 2.0, palette::INK);
        self.plate(at, size, frame);
        self.plate(at + 1.0, size - 2.0, palette::PANEL);
    }

    /// A gauge that is `share` full.
    pub fn bar(&mut self, at: DVec2, size: DVec2, share: f64, color: Color) {
        self.plate(at - 1.0, size + 2.0, palette::INK);
        self.fill(at, size * DVec2::new(share.clamp(0.0, 1.0), 1.0), color);
    }

    pub fn stroke(&mut self, from: DVec2, to: DVec2, color: Color) {
        let side = (to - from).normalize_or_zero().perp() / 2.0;
        let corners = [from - side, to - side, to + side, from + side];
        let corners = corners.map(|corner| (corner * self.scale).extend(0.0));
        self.canvas.picture(corners, Patch::WHITE, faded(color, self.opacity));
    }

    pub fn icon(&mut self, name: &str, center: DVec2) {
        let patch = self.art.sprites.get(name, 0.0).patch;
        self.patch(patch, center - patch.extent() / 2.0, patch.extent(), WHITE);
    }

    /// One line, with its top left corner at `at`. Gives its width.
    pub fn text(&mut self, at: DVec2, line: &str, color: Color) -> f64 {
        self.letters(at, line, color, 1.0, &mut false);
        self.width(line)
    }

    /// One line, with `align` of its width to the left of `at`.
    pub fn aligned(&mut self, at: DVec2, align: f64, line: &str, color: Color) {
        self.text(at - DVec2::X * (self.width(line) * align).round(), line, color);
    }

    /// One line at twice the size, centred on `at`.
    pub fn title(&mut self, at: DVec2, line: &str, color: Color) {
        self.letters(at - DVec2::X * self.width(line), line, color, 2.0, &mut false);
    }

    /// Lines below one another, aligned on `at`, with no more than `most` letters shown.
    pub fn lines(
        &mut self,
        mut at: DVec2,
        align: f64,
        lines: &[&str],
        color: Color,
        mut most: usize,
    ) {
        let mut in_key = false;
        for line in lines {
            let shown = line.char_indices().nth(most).map_or(*line, |(end, _)| &line[..end]);
            let start = at - DVec2::X * (self.width(line) * align).round();
            self.letters(start, shown, color, 1.0, &mut in_key);
            most = most.saturating_sub(line.chars().count());
            at.y += self.line_height();
        }
    }

    /// The room that lines take.
    pub fn measure(&self, lines: &[&str]) -> DVec2 {
        let widest = lines.iter().map(|line| self.width(line)).fold(0.0, f64::max);
        DVec2::new(widest, lines.len() as f64 * self.line_height())
    }

    /// One line on a dark plate, which can be read over any picture. `align` places it on `at`.
    pub fn tag(&mut self, at: DVec2, align: DVec2, line: &str, color: Color) -> DVec2 {
        let size = DVec2::new(self.width(line) + 9.0, self.line_height() + 3.0);
        let at = at - size * align;
        self.plate(at, size, faded(palette::INK, 0.72));
        self.text(at + DVec2::new(5.0, 0.0), line, color);
        size
    }

    fn letters(&mut self, mut at: DVec2, line: &str, color: Color, size: f64, in_key: &mut bool) {
        let font = &self.art.font;
        for (index, run) in line.split(KEY_MARK).enumerate() {
            *in_key ^= index > 0;
            let color = if *in_key { palette::GOLD } else { color };
            for (drop, color) in [(size, faded(palette::INK, 0.8)), (0.0, color)] {
                for (patch, offset) in font.letters(run) {
                    self.patch(
                        patch,
                        at + offset * size + DVec2::Y * drop,
                        patch.extent() * size,
                        color,
                    );
                }
            }
            at.x += font.width(run) * size;
        }
    }
}
