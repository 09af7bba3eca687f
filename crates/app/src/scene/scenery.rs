//! A level made ready to draw.

use std::sync::Arc;

use glam::DVec2;
use macroquad::color::Color;
use macroquad::math::IVec2;

use super::lens::{PlacedImage, corners};
use super::objects::Objects;
use super::pictures::Pictures;
use super::tiles::{cell_at, edge_cells};
use crate::draw::{Art, Patch, Sprites};
use leadroom_camera::{Problem, Rect, names};
use leadroom_level::{Content, Files, Form, Layer, Level, Role};

/// The sky of a map that names no background colour. Both dark and light art show against it.
const PLAIN_SKY: Color = Color::from_hex(0x5d739c);

/// All of a level that stands still.
pub struct Scenery {
    pub level: Arc<Level>,
    pub art: Art,
    /// About the images and the sprites.
    pub warnings: Vec<Problem>,
    sprite_sources: [Option<Vec<u8>>; 2],
    pub(super) pictures: Pictures,
    pub(super) objects: Objects,
    /// The player and the cast are drawn under this layer.
    pub(super) cast_before: usize,
    /// The first visible layer that ground comes from.
    pub(super) first_ground_layer: Option<usize>,
}

impl Scenery {
    pub fn new(level: Arc<Level>, files: &Files) -> Self {
        let (mut art, about_sprites) = Art::load(files);
        let (pictures, mut warnings) = Pictures::new(&level, &mut art.atlas);
        warnings.extend(about_sprites);
        art.atlas.seal();
        let mut scenery = Self {
            objects: Objects::new(&level),
            level,
            art,
            warnings,
            sprite_sources: Sprites::sources(files),
            pictures,
            cast_before: 0,
            first_ground_layer: None,
        };
        scenery.arrange_layers();
        scenery
    }

    /// Takes up an edited level. Most edits leave the images alone, and decoding them is slow.
    pub fn change_level(&mut self, level: Arc<Level>, files: &Files) {
        if level.images != self.level.images || Sprites::sources(files) != self.sprite_sources {
            *self = Self::new(level, files);
            return;
        }
        self.art.atlas.drop_unsealed();
        self.pictures.cut_tiles(&level);
        (self.objects, self.level) = (Objects::new(&level), level);
        self.arrange_layers();
    }

    fn arrange_layers(&mut self) {
        let level = &self.level;
        self.first_ground_layer =
            level.layers.iter().position(|layer| pictures_ground(level, layer));
        self.cast_before = cast_before(level);
        self.show_bare_ground();
    }

    pub fn sky(&self) -> Color {
        self.level.background.map_or(PLAIN_SKY, |[r, g, b, _]| Color::from_rgba(r, g, b, 255))
    }

    /// The picture that shows at a point in the plane of play, with its layer's tint. Layers of
    /// ground come before all others.
    pub(super) fn picture_at(&self, point: DVec2) -> Option<(PlacedImage, Color)> {
        let layers = self.level.layers.iter().enumerate().rev();
        let in_play = layers.filter(|(_, layer)| layer.visible && layer.parallax == [1.0; 2]);
        let (ground, others) =
            (in_play.clone().filter(|(_, l)| l.solid), in_play.filter(|(_, l)| !l.solid));
        let is_opaque = |picture: &PlacedImage| {
            let share = picture.share_at(point);
            let inside = share.cmpge(DVec2::ZERO).all() && share.cmple(DVec2::ONE).all();
            inside && self.art.atlas.pixel(picture.patch, share * picture.patch.extent())[3] > 127
        };
        ground.chain(others).find_map(|(index, layer)| {
            Some((
                self.pictures_near(index, point).into_iter().rfind(is_opaque)?,
                layer.tint.into(),
            ))
        })
    }

    /// The pictures of a layer that may reach a point, from back to front.
    fn pictures_near(&self, index: usize, point: DVec2) -> Vec<PlacedImage> {
        /// Cells round the point that are searched for tiles larger than the grid.
        const FARTHEST: f64 = 8.0;
        let layer = &self.level.layers[index];
        let offset = DVec2::from(layer.offset);
        let moved = |picture: PlacedImage| PlacedImage {
            corners: picture.corners.map(|at| (DVec2::from(at) + offset).into()),
            ..picture
        };
        match &layer.content {
            Content::Tiles { cells, overhang } => {
                let [first, last] = edge_cells(self.level.extent);
                let [from, to] =
                    [-1.0, 1.0].map(|way| cell_at(point - offset + way * overhang.min(FARTHEST)));
                let near =
                    (from.y..=to.y).flat_map(|y| (from.x..=to.x).map(move |x| IVec2::new(x, y)));
                let picture = |at: IVec2| {
                    self.cell_picture(at.into(), cells.get(at.clamp(first, last).into()), 0.0)
                };
                near.filter_map(picture).map(moved).collect()
            }
            Content::Objects(_) => {
                let near = self.objects.near(index, Rect::new(point.into(), point.into()));
                near.into_iter()
                    .filter_map(|i| self.object_picture(&self.level.objects[i], 0.0))
                    .collect()
            }
            Content::Image { image, size, repeat } => {
                let corners = corners(Rect::new([0.0; 2], *size));
                let patch = self.pictures.images[*image].filter(|_| *repeat == [false; 2]);
                patch.map(|patch| moved(PlacedImage { patch, corners })).into_iter().collect()
            }
        }
    }

    /// What ground looks like that has no picture of its own.
    pub(super) fn plain_ground(&self) -> Patch {
        self.art.sprites.get("ground", 0.0).patch
    }
}

fn pictures_ground(level: &Level, layer: &Layer) -> bool {
    let has_pictures = match &layer.content {
        Content::Objects(objects) => {
            objects.iter().any(|object| matches!(level.objects[*object].form, Form::Tile { .. }))
        }
        _ => true,
    };
    layer.solid && layer.visible && has_pictures
}

/// The cast stands on the spawn's layer, but never under the ground. Where the map does not say,
/// it is in front of all but the foreground.
fn cast_before(level: &Level) -> usize {
    let is_foreground = |layer: &Layer| {
        let named = |word: &String| {
            ["foreground", "fore", "front", "fg", "above", "overlay"].contains(&&**word)
        };
        layer.parallax[0] > 1.0 || names::words(&layer.name).iter().any(named)
    };
    let is_behind = |layer: &Layer| {
        let is_fixed = layer.parallax[0] <= 0.0;
        layer.visible && !is_foreground(layer) && !is_fixed && !is_bare(level, layer)
    };
    let ground = level.layers.iter().rposition(|layer| pictures_ground(level, layer));
    let spawn = level.objects.iter().find(|object| object.role == Role::Spawn).map(|o| o.layer);
    let last_behind = match (ground, spawn) {
        (Some(ground), Some(spawn)) if spawn >= ground => Some(spawn),
        _ => level.layers.iter().rposition(is_behind).max(ground),
    };
    let bare_ground = level.layers.iter().rposition(|layer| layer.solid && is_bare(level, layer));
    last_behind
        .max(bare_ground.filter(|_| last_behind.is_none()))
        .map_or(level.layers.len(), |i| i + 1)
}

/// Whether a layer holds only shapes.
fn is_bare(level: &Level, layer: &Layer) -> bool {
    let Content::Objects(objects) = &layer.content else { return false };
    !objects.iter().any(|i| matches!(level.objects[*i].form, Form::Tile { .. } | Form::Text(_)))
}
