//! Object layers: tiles, text, and ground that nothing else pictures.

use std::collections::BTreeMap;

use glam::DVec2;
use macroquad::color::Color;
use rstar::primitives::{GeomWithData, Rectangle};
use rstar::{AABB, RTree};

use super::layers::{Part, Pass};
use super::lens::{PlacedImage, corners};
use super::scenery::Scenery;
use crate::draw::{Canvas, Patch, faded, palette};
use leadroom_camera::Rect;
use leadroom_level::{Content, Form, Level, Object, Role, Text};

/// An object's box, with its place in its layer's order and its index in the level.
type Entry = GeomWithData<Rectangle<[f64; 2]>, (usize, usize)>;

/// The height of a font, by which Tiled sizes text, in pixels of ours.
const FONT_SIZE: f64 = 11.0;
/// The thickness of the line along the top of bare ground, in tiles.
const RIM: f64 = 0.14;

/// The objects that are drawn with their layers.
pub struct Objects {
    by_layer: Vec<RTree<Entry>>,
    /// The triangles of each ground object that is drawn as plain ground.
    bare: BTreeMap<usize, Vec<[[f64; 2]; 3]>>,
    layers_with_bare: Vec<usize>,
}

impl Objects {
    pub fn new(level: &Level) -> Self {
        let entry = |(order, &index): (usize, &usize)| {
            let object = &level.objects[index];
            let reach = match &object.form {
                _ if !matches!(object.role, Role::Scenery | Role::Ground) => None,
                Form::Tile { corners, .. } => Rect::around(*corners),
                Form::Text(_) => Some(object.bounds),
                _ => (object.role == Role::Ground).then_some(object.bounds),
            }?;
            Some(Entry::new(Rectangle::from_corners(reach.min, reach.max), (order, index)))
        };
        let by_layer = level.layers.iter().map(|layer| match &layer.content {
            Content::Objects(all) => {
                RTree::bulk_load(all.iter().enumerate().filter_map(entry).collect())
            }
            _ => RTree::new(),
        });
        Self { by_layer: by_layer.collect(), bare: BTreeMap::new(), layers_with_bare: Vec::new() }
    }

    /// The objects of a layer that touch `area`, from back to front.
    pub fn near(&self, layer: usize, area: Rect) -> Vec<usize> {
        let area = AABB::from_corners(area.min, area.max);
        let found = self.by_layer[layer].locate_in_envelope_intersecting(area);
        let mut found: Vec<_> = found.map(|entry| entry.data).collect();
        found.sort_unstable();
        found.into_iter().map(|(_, index)| index).collect()
    }

    pub fn has_bare_ground(&self, layer: usize) -> bool {
        self.layers_with_bare.contains(&layer)
    }
}

impl Scenery {
    /// Finds the ground that would be invisible. Where most of a layer's shapes lie over art, the
    /// few that do not are walls that were meant to be unseen.
    pub(super) fn show_bare_ground(&mut self) {
        let level = self.level.clone();
        for (index, layer) in level.layers.iter().enumerate() {
            let Content::Objects(objects) = &layer.content else { continue };
            let shapes: Vec<usize> = (objects.iter().copied())
                .filter(|i| level.objects[*i].role == Role::Ground)
                .filter(|i| !matches!(level.objects[*i].form, Form::Tile { .. }))
                .collect();
            let bare: Vec<usize> =
                shapes.iter().copied().filter(|i| !self.is_pictured(&level.objects[*i])).collect();
            let meant_unseen = !layer.visible && self.first_ground_layer.is_some();
            if bare.len() * 2 > shapes.len() && !meant_unseen {
                self.objects
                    .bare
                    .extend(bare.into_iter().map(|i| (i, triangles(&level.objects[i]))));
                self.objects.layers_with_bare.push(index);
            }
        }
    }

    fn is_pictured(&self, object: &Object) -> bool {
        let middle = DVec2::from(object.bounds.center());
        let sides =
            object.points.windows(2).map(|side| DVec2::from(side[0]).midpoint(side[1].into()));
        let inward = |at: DVec2| {
            if object.is_area() { at.move_towards(middle, 0.25) } else { at + DVec2::Y * 0.25 }
        };
        let covered: Vec<bool> =
            sides.take(8).map(|at| self.picture_at(inward(at)).is_some()).collect();
        covered.iter().filter(|covered| **covered).count() * 3 >= covered.len()
    }

    pub(super) fn draw_objects(&self, canvas: &mut Canvas, pass: &Pass) {
        for index in self.objects.near(pass.index, pass.plane.seen) {
            let object = &self.level.objects[index];
            let part = || if object.role == Role::Ground { Part::Ground } else { Part::Decor };
            let Some(color) = pass.color(part) else { continue };
            let color = faded(color, object.opacity.into());
            if let Some(triangles) = self.objects.bare.get(&index) {
                self.draw_bare_ground(canvas, pass, object, triangles, color);
            } else if !pass.layer.visible || !object.visible {
                continue;
            } else if let Form::Text(text) = &object.form {
                self.draw_text(canvas, pass, object, text, color);
            } else if let Some(picture) = self.object_picture(object, pass.seconds) {
                if picture.patch == self.pictures.placeholder {
                    let opacity = if object.role == Role::Ground { 1.0 } else { 0.3 };
                    self.draw_placeholder(canvas, pass, picture.corners, faded(color, opacity));
                } else {
                    pass.plane.draw(canvas, &picture, color);
                }
            }
        }
    }

    /// The tile of a visible tile object.
    pub(super) fn object_picture(&self, object: &Object, seconds: f64) -> Option<PlacedImage> {
        let Form::Tile { tile, corners } = object.form else { return None };
        let patch = self.pictures.tile(&self.level, tile, seconds);
        object.visible.then_some(PlacedImage { patch, corners })
    }

    fn draw_bare_ground(
        &self,
        canvas: &mut Canvas,
        pass: &Pass,
        object: &Object,
        triangles: &[[[f64; 2]; 3]],
        color: Color,
    ) {
        let cell = corners(Rect::new([0.0; 2], [1.0; 2]));
        let picture = PlacedImage { patch: self.plain_ground(), corners: cell };
        for &[a, b, c] in triangles {
            pass.plane.fill(canvas, [a, b, c, c], &picture, [true; 2], color);
        }
        let points = object.points.iter().copied().map(DVec2::from);
        let sides = || points.clone().zip(points.clone().cycle().skip(1));
        let winding = sides().map(|(a, b)| a.perp_dot(b)).sum::<f64>().signum();
        let rim = Color::from_vec(palette::TEAL.to_vec() * color.to_vec());
        for (a, b) in sides().take(object.points.len() - usize::from(!object.is_area())) {
            let winding = if object.is_area() { winding } else { (b.x - a.x).signum() };
            let inward = (b - a).normalize_or_zero().perp() * winding;
            if inward.y > 0.3 || !object.is_area() {
                let corners = [a, b, b + inward * RIM, a + inward * RIM].map(Into::into);
                pass.plane.draw(canvas, &PlacedImage { patch: Patch::WHITE, corners }, rim);
            }
        }
    }

    fn draw_text(
        &self,
        canvas: &mut Canvas,
        pass: &Pass,
        object: &Object,
        text: &Text,
        tint: Color,
    ) {
        let &[start, right, _, low] = &object.points[..] else { return };
        let (font, start) = (&self.art.font, DVec2::from(start));
        let sides = [DVec2::from(right) - start, DVec2::from(low) - start];
        let pixel = DVec2::new(1.0 / self.level.cell_aspect(), 1.0) * text.size / FONT_SIZE;
        let room = DVec2::from(sides.map(DVec2::length)) / pixel;
        let [across, down] = [0, 1].map(|i| sides[i].normalize_or(DVec2::AXES[i]) * pixel[i]);
        let color = Color::from_vec(Color::from(text.color).to_vec() * tint.to_vec());
        let lines = font.wrap(&text.text, if text.wrap { room.x } else { f64::INFINITY });
        let top = (room.y - lines.len() as f64 * font.line_height) * text.align[1];
        for (line, row) in lines.into_iter().zip(0..) {
            let width = font.width(line);
            let pen = DVec2::new(
                (room.x - width) * text.align[0],
                top + f64::from(row) * font.line_height,
            );
            let mut draw = |patch: Patch, at: DVec2, size: DVec2| {
                let corners = corners(Rect::new(at.into(), (at + size).into())).map(|[x, y]| {
                    let lean = if text.italic { (font.baseline - y) * 0.2 } else { 0.0 };
                    (start + across * (pen.x + x + lean) + down * (pen.y + y)).into()
                });
                pass.plane.draw(canvas, &PlacedImage { patch, corners }, color);
            };
            for (patch, at) in font.letters(line) {
                draw(patch, at, patch.extent());
                if text.bold {
                    draw(patch, at + DVec2::X * 0.5, patch.extent());
                }
            }
            for (_, below) in [(text.underline, 1.0), (text.strikeout, -3.0)].iter().filter(|l| l.0)
            {
                draw(Patch::WHITE, DVec2::Y * (font.baseline + below), DVec2::new(width, 1.0));
            }
        }
    }
}

fn triangles(object: &Object) -> Vec<[[f64; 2]; 3]> {
    let area = if object.is_area() { object.points.as_flattened() } else { &[] };
    let indices = earcutr::earcut(area, &[], 2).unwrap_or_default();
    indices.chunks_exact(3).map(|corner| [0, 1, 2].map(|i| object.points[corner[i]])).collect()
}
