//! A picture of the map with its blind jumps drawn on it.

use std::io::Cursor;

use glam::{DAffine2, DVec2};
use image::{ImageOutputFormat, Rgb, RgbImage, RgbaImage};

use super::{BlindJump, Unseen};
use crate::Game;
use leadroom_camera::{Rect, Shape};
use leadroom_level::{Content, Corners, Form, Level};

const SKY: [u8; 3] = [26, 20, 40];
const GROUND: [u8; 3] = [92, 86, 120];
const DANGER: [u8; 3] = [255, 77, 77];
const PATH: [u8; 3] = [255, 200, 87];
const VIEW: [u8; 3] = [79, 214, 192];
const LABEL: [u8; 3] = [255, 244, 220];

/// Digits of 3 × 5 dots: an octal digit for each row.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];

/// A PNG file: the plane of play, hazards in red, and for each jump its number, its path and the
/// view at the last moment to react.
pub fn picture(game: &Game, jumps: &[BlindJump]) -> image::ImageResult<Vec<u8>> {
    let level = game.level();
    let mut canvas = Canvas::over(level.extent);
    canvas.ground(level);
    canvas.art(level);
    game.hazards().into_iter().for_each(|hazard| canvas.outline(hazard, 2.0, DANGER));
    jumps.iter().for_each(|jump| canvas.outline(jump.view, 1.0, VIEW));
    for (number, jump) in (1..).zip(jumps) {
        let color = if jump.unseen == Unseen::Hazard { DANGER } else { PATH };
        jump.path.windows(2).for_each(|step| canvas.line(step[0], step[1], 3.0, color));
        canvas.line(jump.to, jump.to, 9.0, color);
        canvas.number(number, jump.from, jump.direction == "right");
    }
    let mut png = Cursor::new(Vec::new());
    canvas.pixels.write_to(&mut png, ImageOutputFormat::Png)?;
    Ok(png.into_inner())
}

struct Canvas {
    pixels: RgbImage,
    origin: DVec2,
    /// Pixels in a tile.
    scale: f64,
}

impl Canvas {
    fn over(extent: Rect) -> Self {
        const LONGEST_SIDE: f64 = 8000.0;
        const MOST_PIXELS: f64 = 16e6;
        let size = DVec2::from(extent.size()).max(DVec2::ONE);
        let fits =
            (LONGEST_SIDE / size.max_element()).min((MOST_PIXELS / size.element_product()).sqrt());
        let scale = if fits < 1.0 { fits } else { fits.floor().min(16.0) };
        let [width, height] = (size * scale).ceil().to_array().map(|side| side as u32);
        Self {
            pixels: RgbImage::from_pixel(width, height, Rgb(SKY)),
            origin: extent.min.into(),
            scale,
        }
    }

    /// Gives `paint` each pixel in an area, with the place of its middle.
    fn shade(&mut self, area: Rect, mut paint: impl FnMut(DVec2, &mut [u8; 3])) {
        let [min, max] =
            [area.min, area.max].map(|at| ((DVec2::from(at) - self.origin) * self.scale).round());
        for y in min.y as u32..(max.y as u32).min(self.pixels.height()) {
            for x in min.x as u32..(max.x as u32).min(self.pixels.width()) {
                let place = self.origin + (DVec2::new(x.into(), y.into()) + 0.5) / self.scale;
                paint(place, &mut self.pixels.get_pixel_mut(x, y).0);
            }
        }
    }

    fn dot(&mut self, at: DVec2, pixels: f64, color: [u8; 3]) {
        let half = pixels / self.scale / 2.0;
        self.shade(Rect::new((at - half).into(), (at + half).into()), |_, pixel| *pixel = color);
    }

    fn line(&mut self, from: [f64; 2], to: [f64; 2], width: f64, color: [u8; 3]) {
        let (from, to) = (DVec2::from(from), DVec2::from(to));
        let dots = (from.distance(to) * self.scale).ceil().clamp(1.0, 20_000.0);
        (0..=dots as u32).for_each(|i| self.dot(from.lerp(to, f64::from(i) / dots), width, color));
    }

    fn outline(&mut self, area: Rect, width: f64, color: [u8; 3]) {
        let corners = Shape::Rect(area).outline();
        (0..4).for_each(|i| self.line(corners[i], corners[(i + 1) % 4], width, color));
    }

    /// Writes a number above a ledge, on the side of its drop.
    fn number(&mut self, number: usize, edge: [f64; 2], on_the_right: bool) {
        const DOT: f64 = 4.0;
        let digits = number.to_string();
        let left = if on_the_right { 2.0 } else { -4.0 * digits.len() as f64 };
        for (place, digit) in (0..).zip(digits.bytes()) {
            for dot in
                (0..15).filter(|dot| DIGITS[usize::from(digit - b'0')] >> (14 - dot) & 1 == 1)
            {
                let at = DVec2::new(left + f64::from(4 * place + dot % 3), f64::from(dot / 3 - 9));
                self.dot(DVec2::from(edge) + at * DOT / self.scale, DOT, LABEL);
            }
        }
    }

    /// The ground's own shape, for where no art covers it.
    fn ground(&mut self, level: &Level) {
        for ([x, y], _) in level.ground.cells.cells() {
            let [min, max] = [[x, y], [x + 1, y + 1]].map(|at| at.map(f64::from));
            self.shade(Rect { min, max }, |_, pixel| *pixel = GROUND);
        }
        for solid in &level.ground.solids {
            solid.edges().for_each(|[from, to]| self.line(from, to, 2.0, GROUND));
        }
    }

    fn art(&mut self, level: &Level) {
        let decode = |bytes: &[u8]| Some(image::load_from_memory(bytes).ok()?.into_rgba8());
        let images: Vec<_> = level.images.iter().map(|i| decode(i.bytes.as_deref()?)).collect();
        for layer in level.layers.iter().filter(|layer| layer.visible && layer.parallax == [1.0; 2])
        {
            // All is dimmed, and scenery most, so that the marks stand out.
            let opacity = layer.tint[3] * if layer.solid { 0.7 } else { 0.35 };
            let mut draw = |tile: usize, corners: Corners| {
                let tile = &level.tiles[tile];
                if let Some(image) = &images[tile.image] {
                    self.blit(image, tile.source, corners, opacity);
                }
            };
            match &layer.content {
                Content::Tiles { cells, .. } => {
                    for (at, cell, tile) in
                        cells.cells().filter_map(|(at, c)| Some((at, c, c.tile()?)))
                    {
                        let corners = level.tiles[tile].corners(at, cell, level.cell_aspect());
                        draw(
                            tile,
                            corners.map(|[x, y]| [x + layer.offset[0], y + layer.offset[1]]),
                        );
                    }
                }
                Content::Objects(members) => {
                    for object in members.iter().map(|index| &level.objects[*index]) {
                        if let (Form::Tile { tile, corners }, true) = (&object.form, object.visible)
                        {
                            draw(*tile, *corners);
                        }
                    }
                }
                Content::Image { .. } => {}
            }
        }
    }

    fn blit(&mut self, image: &RgbaImage, source: [u32; 4], corners: Corners, opacity: f32) {
        let [origin, right, _, down] = corners.map(DVec2::from);
        let to_shares = DAffine2::from_cols(right - origin, down - origin, origin).inverse();
        let Some(area) = Rect::around(corners) else { return };
        self.shade(area, |place, pixel| {
            let shares = to_shares.transform_point2(place).to_array();
            let [x, y] = [0, 1]
                .map(|i| (f64::from(source[i]) + shares[i] * f64::from(source[i + 2])) as u32);
            let inside = shares.iter().all(|share| (0.0..1.0).contains(share));
            let Some(texel) = image.get_pixel_checked(x, y).filter(|_| inside) else { return };
            let cover = opacity * f32::from(texel[3]) / 255.0;
            *pixel = [0, 1, 2]
                .map(|i| (f32::from(pixel[i]) * (1.0 - cover) + f32::from(texel[i]) * cover) as u8);
        });
    }
}
