//! Doors, moving platforms and hazards, which are as thick as the ground.

use glam::{DVec2, DVec3};
use macroquad::color::WHITE;

use super::billboard::Billboards;
use super::lens::{PlacedImage, corners};
use super::walls::light;
use crate::draw::{Canvas, shaded};
use leadroom_camera::Rect;
use leadroom_game::{Actor, Class};

impl Billboards<'_> {
    pub(super) fn draw_block(&self, canvas: &mut Canvas, actor: &Actor) {
        let (center, half) = (DVec2::from(actor.center), DVec2::from(actor.size) / 2.0);
        let (mut min, mut max) = (center - half, center + half);
        let tile = self.tile_of(actor);
        let picture = tile.unwrap_or_else(|| {
            let (name, top) = match actor.class {
                Class::Door => ("door", min.y),
                Class::MovingPlatform => ("platform", min.y),
                _ => ("spikes", max.y - 1.0),
            };
            let cell = Rect::new([min.x, top], [min.x + 1.0, top + 1.0]);
            PlacedImage { patch: self.sprite(name, 0.0).patch, corners: corners(cell) }
        });
        if actor.class == Class::Hazard && tile.is_none() {
            min.y = min.y.min(max.y - 1.0);
        }
        if actor.class == Class::Door {
            // What has slid out of the doorway is inside the wall.
            let offset = DVec2::from(actor.offset);
            (min, max) = (min.max(min - offset), max.min(max - offset));
        }
        if min.cmplt(max).all() {
            let upright = corners(Rect::new(min.into(), max.into()));
            // A tile may be turned, or be drawn beyond its box.
            let is_whole = actor.class != Class::Door || actor.offset == [0.0; 2];
            let front = tile.filter(|_| is_whole).map_or(upright, |tile| tile.corners);
            let block =
                Block { picture, min, max, front: front.map(DVec2::from), repeats: tile.is_none() };
            block.draw(canvas, self, actor.class == Class::Hazard);
        }
    }
}

struct Block {
    picture: PlacedImage,
    min: DVec2,
    max: DVec2,
    front: [DVec2; 4],
    repeats: bool,
}

impl Block {
    /// An `open` block, such as a bed of spikes, is a lattice of pictures and not a box.
    fn draw(&self, canvas: &mut Canvas, billboards: &Billboards, open: bool) {
        let Self { picture, min, max, front, .. } = *self;
        let depth = super::half_thickness(billboards.lens) * 0.96;
        let mut face = |corners: [DVec3; 4], shown: [DVec2; 4], repeats: bool, light: f64| {
            let shares = shown.map(|point| picture.share_at(point));
            let corners = corners.map(|corner| corner - billboards.lens.eye);
            canvas.quad(corners, picture.patch, shares, [repeats; 2], [shaded(WHITE, light); 4]);
        };

        let layers: &[f64] = if depth == 0.0 {
            &[0.0]
        } else if open {
            &[0.7, 0.0, -0.7]
        } else {
            &[1.0, -1.0]
        };
        for z in layers {
            face(
                front.map(|at| at.extend(z * depth)),
                front,
                self.repeats,
                1.0 - 0.1 * billboards.lens.relief,
            );
        }
        if depth == 0.0 {
            return;
        }
        let across = |a: DVec2, b: DVec2| {
            [a.extend(-depth), b.extend(-depth), b.extend(depth), a.extend(depth)]
        };
        let ribs = if open { (max.x - min.x).ceil().min(200.0) } else { 1.0 };
        for rib in 0..=ribs as u32 {
            let x = min.x + (max.x - min.x) * f64::from(rib) / ribs;
            let shown =
                [min, min.with_y(max.y), DVec2::new(min.x + 2.0, max.y), min + DVec2::X * 2.0];
            face(across(min.with_x(x), max.with_x(x)), shown, true, light(DVec2::X));
        }
        for (y, outward) in [(min.y, DVec2::NEG_Y), (max.y, DVec2::Y)].into_iter().filter(|_| !open)
        {
            // One row of pixels from just inside the outline, drawn across.
            let row = y - outward.y * 0.15;
            let shown = [min.with_y(row), max.with_y(row), max.with_y(row), min.with_y(row)];
            face(across(min.with_y(y), max.with_y(y)), shown, self.repeats, light(outward));
        }
    }
}
