//! Objects, with what they inherit from their tiles and classes.

use glam::DVec2;
use tiled::{HorizontalAlignment, ObjectAlignment, ObjectShape, VerticalAlignment};

use super::properties::{as_typed, rgba};
use super::{Converter, geometry, tiles};
use crate::{Cell, Form, Object, Properties, Role, Source, Text, limits};
use leadroom_camera::{Problem, Rect};

impl Converter {
    pub fn counted(&mut self, points: Vec<DVec2>) -> Result<Vec<DVec2>, Problem> {
        self.points += points.len();
        if self.points > limits::POINTS {
            return Err(limits::exceeded("the number of corners in all objects", limits::POINTS));
        }
        Ok(points)
    }

    pub fn add_object(
        &mut self,
        read: &tiled::Object<'_>,
        line: usize,
        layer_offset: [f64; 2],
    ) -> Result<(), Problem> {
        let (in_layer, tile_size) =
            (geometry::placement(read), self.level.tile_size.map(f64::from));
        let place = |point: DVec2| -> [f64; 2] {
            (in_layer(point) / DVec2::from(tile_size) + DVec2::from(layer_offset)).into()
        };
        let mut class = read.user_type.clone();
        let mut inherited = Properties::default();
        let (unknown_tile, outline);
        let form = if let Some(used) = read.get_tile() {
            self.add_tileset(used.get_tileset())?;
            let known = self.tilesets.by_id(used.get_tileset(), used.id());
            unknown_tile = known.is_none();
            let index = known.unwrap_or_else(|| self.placeholder());
            let tile = &self.level.tiles[index];
            if class.is_empty() {
                class.clone_from(&tile.class);
            }
            inherited = tile.properties.clone();
            let pixels = DVec2::new(tile.source[2].into(), tile.source[3].into());
            let (frame, corners) = tile_object(read, &used, pixels);
            outline = frame;
            Form::Tile { tile: index, corners: corners.map(place) }
        } else {
            (unknown_tile, outline) = (false, geometry::outline(&read.shape));
            form(&read.shape, tile_size[1])
        };
        let points: Vec<[f64; 2]> = self.counted(outline)?.into_iter().map(place).collect();
        let id = if read.id() == 0 { 0 } else { read.id().saturating_add(self.id_base) };
        self.highest_id = self.highest_id.max(id);
        let own = self.types.own(&read.properties, &class, self.id_base);
        let position = Some(self.level.objects.len());
        let object = Object {
            id,
            name: read.name.clone(),
            properties: own.over(&inherited).over(&self.types.defaults(&class)),
            class,
            source: Source { file: self.file.clone(), line, id: read.id(), position },
            layer: self.level.layers.len(),
            role: Role::Scenery,
            form,
            bounds: Rect::around(points.iter().copied()).unwrap_or(Rect::new([0.0; 2], [0.0; 2])),
            points,
            rotation: as_typed(read.rotation),
            visible: read.visible,
            opacity: read.opacity.clamp(0.0, 1.0),
        };
        if object.points.as_flattened().iter().any(|n| n.abs() > limits::SIDE.into()) {
            let what = "the object's distance in tiles from the origin";
            return Err(object.locate(limits::exceeded(what, limits::SIDE)));
        }
        if unknown_tile {
            let cause = "no tileset has this object's tile, so a placeholder is drawn";
            self.problems.push(object.locate(Problem::warning(cause, "give it another tile")));
        }
        self.level.objects.push(object);
        Ok(())
    }
}

/// A tile object's box and the corners of its picture, in pixels from its position.
fn tile_object(
    object: &tiled::ObjectData,
    used: &tiled::ObjectTile<'_>,
    pixels: DVec2,
) -> (Vec<DVec2>, [DVec2; 4]) {
    let size = match object.shape {
        ObjectShape::Rect { width, height } => geometry::pair(width, height),
        _ => DVec2::ZERO,
    };
    let size = DVec2::select(size.cmpeq(DVec2::ZERO), pixels, size);
    let anchor = match used.get_tileset().object_alignment {
        ObjectAlignment::TopLeft => [0.0, 0.0],
        ObjectAlignment::Top => [0.5, 0.0],
        ObjectAlignment::TopRight => [1.0, 0.0],
        ObjectAlignment::Left => [0.0, 0.5],
        ObjectAlignment::Center => [0.5, 0.5],
        ObjectAlignment::Right => [1.0, 0.5],
        ObjectAlignment::BottomLeft | ObjectAlignment::Unspecified => [0.0, 1.0],
        ObjectAlignment::Bottom => [0.5, 1.0],
        ObjectAlignment::BottomRight => [1.0, 1.0],
    };
    let top_left = -DVec2::from(anchor) * size;
    let area = |min: DVec2, size: DVec2| Rect { min: min.into(), max: (min + size).into() };
    let (drawn, offset) = tiles::fitted(used.get_tileset(), pixels, size);
    let flips = [
        (used.flip_h, Cell::HORIZONTAL),
        (used.flip_v, Cell::VERTICAL),
        (used.flip_d, Cell::DIAGONAL),
    ];
    let flips = Cell(flips.into_iter().filter_map(|(on, bit)| on.then_some(bit)).sum());
    (
        Cell::default().flip(area(top_left, size)).map(DVec2::from).to_vec(),
        flips.flip(area(top_left + offset, drawn)).map(DVec2::from),
    )
}

fn form(shape: &ObjectShape, tile_height: f64) -> Form {
    match shape {
        ObjectShape::Rect { .. } => Form::Rectangle,
        ObjectShape::Ellipse { .. } => Form::Ellipse,
        ObjectShape::Capsule { .. } => Form::Capsule,
        ObjectShape::Polyline { .. } => Form::Polyline,
        ObjectShape::Polygon { .. } => Form::Polygon,
        ObjectShape::Point(..) => Form::Point,
        ObjectShape::Text {
            text,
            pixel_size,
            color,
            wrap,
            bold,
            italic,
            underline,
            strikeout,
            halign,
            valign,
            ..
        } => Form::Text(Box::new(Text {
            text: text.clone(),
            size: *pixel_size as f64 / tile_height,
            color: rgba(*color),
            wrap: *wrap,
            bold: *bold,
            italic: *italic,
            underline: *underline,
            strikeout: *strikeout,
            align: [
                match halign {
                    HorizontalAlignment::Left | HorizontalAlignment::Justify => 0.0,
                    HorizontalAlignment::Center => 0.5,
                    HorizontalAlignment::Right => 1.0,
                },
                match valign {
                    VerticalAlignment::Top => 0.0,
                    VerticalAlignment::Center => 0.5,
                    VerticalAlignment::Bottom => 1.0,
                },
            ],
        })),
    }
}
