//! Drawing a part of the level, and marks on it, with no window.

use glam::{DAffine2, DVec2};
use image::{Rgb, RgbImage, RgbaImage};

use leadroom_camera::{Rect, Shape};
use leadroom_level::{Content, Corners, Form, Level};

const SKY: [u8; 3] = [26, 20, 40];
const GROUND: [u8; 3] = [92, 86, 120];
/// Digits of 3 × 5 dots: an octal digit for each row.
const DIGITS: [u16; 10] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71111, 0o75757, 0o75717];
/// Pixels along a dot's side.
const DOT: f64 = 4.0;

pub struct Canvas {
    pub pixels: RgbImage,
    origin: DVec2,
    /// Pixels in a tile.
    pub scale: f64,
}

impl Canvas {
    /// The level within `area`, dimmed, with `scale` pixels to a tile.
    pub fn of(level: &Level, images: &[Option<RgbaImage>], area: Rect, scale: f64) -> Self {
        let [width, height] = area.size().map(|side| (side * scale - 1e-6).ceil().max(1.0) as u32);
        let pixels = RgbImage::from_pixel(width, height, Rgb(SKY));
        let mut canvas = Self { pixels, origin: area.min.into(), scale };
        canvas.ground(level);
        canvas.art(level, images);
        canvas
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

    pub fn line(&mut self, from: [f64; 2], to: [f64; 2], width: f64, color: [u8; 3]) {
        let (from, to) = (DVec2::from(from), DVec2::from(to));
        let dots = (from.distance(to) * self.scale).ceil().clamp(1.0, 20_000.0);
        (0..=dots as u32).for_each(|i| self.dot(from.lerp(to, f64::from(i) / dots), width, color));
    }

    pub fn outline(&mut self, area: Rect, width: f64, color: [u8; 3]) {
        let corners = Shape::Rect(area).outline();
        (0..4).for_each(|i| self.line(corners[i], corners[(i + 1) % 4], width, color));
    }

    /// The size, in tiles, of the badge for a number.
    pub fn badge_size(&self, number: usize) -> DVec2 {
        DVec2::new(4.0 * number.to_string().len() as f64 + 1.0, 7.0) * DOT / self.scale
    }

    /// Writes a number on a plate of this colour.
    pub fn badge(&mut self, number: usize, corner: DVec2, color: [u8; 3]) {
        let plate = Rect::new(corner.into(), (corner + self.badge_size(number)).into());
        self.shade(plate, |_, pixel| *pixel = color);
        for (place, digit) in (0..).zip(number.to_string().bytes()) {
            let rows = DIGITS[usize::from(digit - b'0')];
            for dot in (0..15).filter(|dot| rows >> (14 - dot) & 1 == 1) {
                let at = DVec2::new(f64::from(4 * place + dot % 3), f64::from(dot / 3)) + 1.5;
                self.dot(corner + at * DOT / self.scale, DOT, SKY);
            }
        }
    }

    /// Darkens all that is outside `area`.
    pub fn dim_outside(&mut self, area: Rect) {
        let size = DVec2::new(self.pixels.width().into(), self.pixels.height().into()) / self.scale;
        self.shade(Rect::new(self.origin.into(), (self.origin + size).into()), |place, pixel| {
            if !area.contains(place.into()) {
                *pixel = pixel.map(|channel| channel / 2);
            }
        });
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

    fn art(&mut self, level: &Level, images: &[Option<RgbaImage>]) {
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
