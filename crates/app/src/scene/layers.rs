//! The order and the depth at which a level's layers are drawn.
//!
//! Flat, they are in Tiled's order. In relief the ground is a slab with a picture on either face.
//! Decor stands on the faces that are not in the way, and backdrops stand on both sides of the
//! level, so that there is something to see in every direction. All of these are parallel planes,
//! so their order needs no depth buffer.

use glam::DVec2;
use macroquad::color::{Color, WHITE};

use super::lens::{Lens, PlacedImage, Plane, SLOWEST_PARALLAX, corners, depth_of, smoothstep};
use super::scenery::Scenery;
use crate::draw::{Canvas, faded, shaded};
use leadroom_camera::DEFAULT_ZOOM;
use leadroom_camera::Rect;
use leadroom_level::{Content, Layer};

/// What something on a layer in the plane of play pictures.
#[derive(Clone, Copy, PartialEq)]
pub enum Part {
    Ground,
    Decor,
}

/// One drawing of one layer.
pub struct Pass<'a> {
    pub lens: &'a Lens,
    pub index: usize,
    pub layer: &'a Layer,
    pub plane: Plane,
    pub seconds: f64,
    ground: Color,
    decor: Color,
}

impl Pass<'_> {
    /// The colour for a part, if it shows. The part is worked out only where it matters.
    pub fn color(&self, part: impl FnOnce() -> Part) -> Option<Color> {
        let is_decor = self.ground == self.decor || part() == Part::Decor;
        Some(if is_decor { self.decor } else { self.ground }).filter(|color| color.a > 0.0)
    }
}

/// The light on the faces of the slab, where its top has 1.
const FACE_LIGHT: f64 = 0.88;

impl Scenery {
    /// Draws the level, and calls `cast` for what moves in it.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        seconds: f64,
        cast: impl FnOnce(&mut Canvas),
    ) {
        let layers = 0..self.level.layers.len();
        if lens.relief == 0.0 {
            (0..self.cast_before)
                .for_each(|index| self.draw_flat(canvas, lens, index, seconds, 1.0));
            cast(canvas);
            (self.cast_before..layers.end)
                .for_each(|i| self.draw_flat(canvas, lens, i, seconds, 1.0));
            return;
        }
        let parallax = |index: usize| self.level.layers[index].parallax[0];
        let is_backdrop = |index: &usize| {
            parallax(*index) < 1.0
                && (*index < self.cast_before || parallax(*index) >= SLOWEST_PARALLAX)
        };
        layers
            .clone()
            .filter(is_backdrop)
            .for_each(|i| self.draw_backdrop(canvas, lens, i, seconds));
        let is_between = |side: &f64| lens.eye.z * side > super::half_thickness(lens);
        for side in [1.0, -1.0].into_iter().filter(|side| !is_between(side)) {
            self.draw_face(canvas, lens, side, seconds);
        }
        canvas.set_solid(true);
        cast(canvas);
        canvas.set_solid(false);
        for side in [1.0, -1.0].into_iter().filter(is_between) {
            self.draw_face(canvas, lens, side, seconds);
        }
        for index in layers.filter(|index| !is_backdrop(index) && parallax(*index) != 1.0) {
            let opacity = if parallax(index) > 1.0 { 1.0 - lens.relief } else { 1.0 };
            self.draw_flat(canvas, lens, index, seconds, opacity);
        }
    }

    fn draw_flat(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        index: usize,
        seconds: f64,
        opacity: f64,
    ) {
        let parallax = self.level.layers[index].parallax[0];
        let z = depth_of(parallax);
        // A foreground layer fades as the camera closes in, rather than fill the screen and vanish.
        let clear = if parallax > 1.0 {
            smoothstep(0.2, 0.6, (z - lens.eye.z) / (z + DEFAULT_ZOOM))
        } else {
            1.0
        };
        self.draw_layer(canvas, lens, index, z, seconds, [faded(WHITE, opacity * clear); 2]);
    }

    fn draw_backdrop(&self, canvas: &mut Canvas, lens: &Lens, index: usize, seconds: f64) {
        let layer = &self.level.layers[index];
        let flat = if self.draw_ring(canvas, lens, layer) { 1.0 - lens.bend.powi(3) } else { 1.0 };
        if layer.parallax[0] < SLOWEST_PARALLAX {
            return self.draw_flat(canvas, lens, index, seconds, flat);
        }
        let depth = depth_of(layer.parallax[0]).max(super::half_thickness(lens));
        for (side, opacity) in [(1.0, flat), (-1.0, flat * lens.relief)] {
            let color = faded(WHITE, opacity * smoothstep(0.0, 3.0, depth - lens.eye.z * side));
            self.draw_layer(canvas, lens, index, depth * side, seconds, [color; 2]);
        }
    }

    /// `side` is 1 for the face at the back and -1 for that at the front.
    fn draw_face(&self, canvas: &mut Canvas, lens: &Lens, side: f64, seconds: f64) {
        let half = super::half_thickness(lens);
        let lit = shaded(WHITE, 1.0 + (FACE_LIGHT - 1.0) * lens.relief);
        let decor = faded(lit, 1.0 - smoothstep(0.4 * half, half, lens.eye.z * side));
        for (index, layer) in self.level.layers.iter().enumerate() {
            if layer.parallax[0] == 1.0 {
                let colors = [lit, if index < self.cast_before { decor } else { lit }];
                self.draw_layer(canvas, lens, index, half * side, seconds, colors);
            }
        }
    }

    fn draw_layer(
        &self,
        canvas: &mut Canvas,
        lens: &Lens,
        index: usize,
        z: f64,
        seconds: f64,
        colors: [Color; 2],
    ) {
        let layer = &self.level.layers[index];
        let shows = layer.visible || self.objects.has_bare_ground(index);
        if !shows || colors.iter().all(|color| color.a == 0.0) {
            return;
        }
        let (parallax, origin) = (DVec2::from(layer.parallax), self.level.parallax_origin.into());
        let plane = if parallax.x < SLOWEST_PARALLAX {
            Some(lens.screen(parallax, origin))
        } else {
            lens.plane(z, parallax, origin)
        };
        let Some(plane) = plane else { return };
        let tint = Color::from(layer.tint).to_vec();
        let [ground, decor] = colors.map(|color| Color::from_vec(color.to_vec() * tint));
        let moved =
            Pass { lens, index, layer, plane: plane.moved(layer.offset), seconds, ground, decor };
        match &layer.content {
            Content::Tiles { cells, overhang } => self.draw_tiles(canvas, &moved, cells, *overhang),
            Content::Objects(_) => self.draw_objects(canvas, &Pass { plane, ..moved }),
            Content::Image { image, size, repeat } => {
                self.draw_image(canvas, &moved, *image, *size, *repeat);
            }
        }
    }

    pub(super) fn draw_placeholder(
        &self,
        canvas: &mut Canvas,
        pass: &Pass,
        area: [[f64; 2]; 4],
        color: Color,
    ) {
        let check = corners(Rect::new([0.0; 2], [1.0; 2]));
        let picture = PlacedImage { patch: self.pictures.placeholder, corners: check };
        pass.plane.fill(canvas, area, &picture, [true; 2], color);
    }

    fn draw_image(
        &self,
        canvas: &mut Canvas,
        pass: &Pass,
        image: usize,
        size: [f64; 2],
        repeat: [bool; 2],
    ) {
        let Some(color) = pass.color(|| Part::Decor) else { return };
        let (seen, extent, offset) = (pass.plane.seen, self.level.extent, pass.layer.offset);
        let own = Rect::new([0.0; 2], size);
        let mut area = own;
        for i in 0..2 {
            let in_play = pass.layer.parallax == [1.0; 2];
            if repeat[i] || (in_play && offset[i] <= extent.min[i]) {
                area.min[i] = seen.min[i] - 1.0;
            }
            if repeat[i] || (in_play && offset[i] + size[i] >= extent.max[i]) {
                area.max[i] = seen.max[i] + 1.0;
            }
        }
        let Some(patch) = self.pictures.images[image] else {
            // Faint, so that the level in front of it can be played.
            return self.draw_placeholder(canvas, pass, corners(area), faded(color, 0.2));
        };
        let picture = PlacedImage { patch, corners: corners(own) };
        if (0..2).all(|i| area.min[i] < area.max[i]) {
            pass.plane.fill(canvas, corners(area), &picture, repeat, color);
        }
        // Looking down, one would see that a range of hills ends in the air.
        if repeat[0] && pass.lens.relief > 0.0 && area.max[1] < seen.max[1] {
            let below = Rect::new([area.min[0], area.max[1]], [area.max[0], seen.max[1] + 1.0]);
            pass.plane.fill(
                canvas,
                corners(below),
                &picture,
                repeat,
                faded(color, pass.lens.relief),
            );
        }
    }
}
