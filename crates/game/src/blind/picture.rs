//! A picture of the blind jumps: the whole map, and below it a close-up of each of the worst.

use std::io::Cursor;

use glam::DVec2;
use image::{ImageOutputFormat, RgbImage, RgbaImage, imageops};

use super::canvas::Canvas;
use super::{BlindJump, Unseen};
use crate::Game;
use leadroom_camera::Rect;

const DANGER: [u8; 3] = [255, 77, 77];
const VIEW: [u8; 3] = [79, 214, 192];
/// How many of the worst jumps get a path on the map, and a close-up.
const CLOSE_UPS: usize = 12;
/// How many get a number. The rest get a dot.
const NUMBERED: usize = 40;
/// A close-up's width and height, and the gap round it, in pixels.
const PANEL: [u32; 2] = [520, 400];
const GAP: u32 = 8;

/// A PNG file. `jumps` has the worst first.
pub fn picture(game: &Game, jumps: &[BlindJump]) -> image::ImageResult<Vec<u8>> {
    let decode = |bytes: &[u8]| Some(image::load_from_memory(bytes).ok()?.into_rgba8());
    let images = game.level().images.iter().map(|image| decode(image.bytes.as_deref()?));
    let painter = Painter { game, images: images.collect(), hazards: game.hazards() };
    let (map, worst) = (painter.overview(jumps), &jumps[..jumps.len().min(CLOSE_UPS)]);

    let [across, down] = PANEL.map(|side| side + GAP);
    let columns = (map.width() / across).max(3).min(worst.len().max(1) as u32);
    let rows = (worst.len() as u32).div_ceil(columns);
    let width = map.width().max(columns * across * rows.min(1));
    let mut sheet = RgbImage::new(width, map.height() + rows * down);
    imageops::replace(&mut sheet, &map, 0, 0);
    for (index, jump) in (0..).zip(worst) {
        let [x, y] = [index % columns * across, map.height() + GAP + index / columns * down];
        let close_up = painter.close_up(index as usize + 1, jump);
        imageops::replace(&mut sheet, &close_up, x.into(), y.into());
    }
    let mut png = Cursor::new(Vec::new());
    sheet.write_to(&mut png, ImageOutputFormat::Png)?;
    Ok(png.into_inner())
}

struct Painter<'a> {
    game: &'a Game,
    images: Vec<Option<RgbaImage>>,
    hazards: Vec<Rect>,
}

impl Painter<'_> {
    fn canvas(&self, area: Rect, scale: f64) -> Canvas {
        let mut canvas = Canvas::of(self.game.level(), &self.images, area, scale);
        self.hazards.iter().for_each(|&hazard| canvas.outline(hazard, 2.0, DANGER));
        canvas
    }

    fn overview(&self, jumps: &[BlindJump]) -> RgbImage {
        const LONGEST_SIDE: f64 = 8000.0;
        const MOST_PIXELS: f64 = 16e6;
        let extent = self.game.level().extent;
        let size = DVec2::from(extent.size()).max(DVec2::ONE);
        let fits =
            (LONGEST_SIDE / size.max_element()).min((MOST_PIXELS / size.element_product()).sqrt());
        let mut canvas =
            self.canvas(extent, if fits < 1.0 { fits } else { fits.floor().min(16.0) });
        jumps.iter().rev().for_each(|jump| canvas.line(jump.from, jump.from, 7.0, color(jump)));
        jumps.iter().take(CLOSE_UPS).for_each(|jump| draw_path(&mut canvas, jump));
        let mut badges: Vec<Rect> = Vec::new();
        for (number, jump) in (1..).zip(jumps).take(NUMBERED) {
            let badge = free_place(jump.from.into(), canvas.badge_size(number), extent, &badges);
            canvas.line(jump.from, badge.center(), 1.0, color(jump));
            badges.push(badge);
        }
        for ((number, jump), badge) in (1..).zip(jumps).zip(badges) {
            canvas.badge(number, badge.min.into(), color(jump));
        }
        canvas.pixels
    }

    /// The jump, with what is on screen at the last moment to react lit up.
    fn close_up(&self, number: usize, jump: &BlindJump) -> RgbImage {
        let shown = jump.path.iter().copied().chain([jump.view.min, jump.view.max]);
        let shown = Rect::around(shown).unwrap_or(jump.view);
        let panel = DVec2::from(PANEL.map(f64::from));
        let scale = (panel / (DVec2::from(shown.size()) + 4.0)).min_element();
        let corner = DVec2::from(shown.center()) - panel / scale / 2.0;
        let mut canvas =
            self.canvas(Rect::new(corner.into(), (corner + panel / scale).into()), scale);
        canvas.dim_outside(jump.view);
        canvas.outline(jump.view, 2.0, VIEW);
        draw_path(&mut canvas, jump);
        canvas.badge(number, corner, color(jump));
        canvas.pixels
    }
}

fn color(jump: &BlindJump) -> [u8; 3] {
    match jump.unseen {
        Unseen::Hazard => DANGER,
        Unseen::FarSide => [255, 150, 70],
        Unseen::Landing => [255, 214, 102],
    }
}

fn draw_path(canvas: &mut Canvas, jump: &BlindJump) {
    jump.path.windows(2).for_each(|step| canvas.line(step[0], step[1], 3.0, color(jump)));
    canvas.line(jump.to, jump.to, 9.0, color(jump));
}

/// A box of `size` near `edge` that is on the map and covers none of those `taken`.
fn free_place(edge: DVec2, size: DVec2, map: Rect, taken: &[Rect]) -> Rect {
    let place = |[column, row]: [f64; 2]| {
        let corner = edge + size * DVec2::new(1.2 * column - 0.5, 1.2 * row - 1.5);
        let corner = corner.min(DVec2::from(map.max) - size).max(map.min.into());
        Rect::new(corner.into(), (corner + size).into())
    };
    let is_free = |own: &Rect| {
        let apart =
            |other: &Rect| (0..2).any(|i| own.max[i] < other.min[i] || other.max[i] < own.min[i]);
        taken.iter().all(apart)
    };
    const NEAR_FIRST: [f64; 7] = [0.0, -1.0, 1.0, -2.0, 2.0, -3.0, 3.0];
    let places = NEAR_FIRST.into_iter().flat_map(|row| NEAR_FIRST.map(|column| [column, row]));
    places.map(place).find(is_free).unwrap_or_else(|| place([0.0; 2]))
}
