//! Putting the maps of a world together.

use glam::DVec2;

use crate::{Cell, Content, Form, Grid, Ground, Layer, Level};
use leadroom_camera::Rect;

/// Moves a map's layers and objects to `position`. Layers with parallax move so that they look the
/// same from the level's one `parallax_origin` as they did from the map's own.
pub fn move_map(level: &mut Level, position: [f64; 2], parallax_origin: [f64; 2]) {
    let position = DVec2::from(position);
    let origin_shift = DVec2::from(parallax_origin) - position - DVec2::from(level.parallax_origin);
    level.parallax_origin = parallax_origin;
    if position == DVec2::ZERO && origin_shift == DVec2::ZERO {
        return;
    }
    let shift_of = |layer: &Layer| position + (1.0 - DVec2::from(layer.parallax)) * origin_shift;
    let moved = |point: [f64; 2], by: DVec2| (DVec2::from(point) + by).to_array();
    let moved_box = |area: Rect, by| Rect::new(moved(area.min, by), moved(area.max, by));
    level.extent = moved_box(level.extent, position);
    for object in &mut level.objects {
        let shift = shift_of(&level.layers[object.layer]);
        object.points.iter_mut().for_each(|point| *point = moved(*point, shift));
        object.bounds = moved_box(object.bounds, shift);
        if let Form::Tile { corners, .. } = &mut object.form {
            *corners = corners.map(|corner| moved(corner, shift));
        }
    }
    for layer in &mut level.layers {
        let mut shift = shift_of(layer);
        // Whole tiles go into the cells, where solid ones make the cheapest ground.
        if let Content::Tiles { cells, .. } = &mut layer.content {
            let whole = position.floor();
            *cells = cells.moved_by(whole.to_array().map(|n| n as i32));
            shift -= whole;
        }
        layer.offset = moved(layer.offset, shift);
    }
}

/// A layer of one of the maps.
struct RankedLayer {
    /// How many layers in front of its map's ground it is; negative if behind.
    rank: isize,
    layer: Layer,
}

/// One level with the layers, objects and ground of all, and otherwise like the first.
pub fn join(mut maps: impl ExactSizeIterator<Item = Level>) -> Level {
    let mut level = maps.next().expect("a level has a map");
    if maps.len() == 0 {
        return level;
    }
    let mut layers = ranked(std::mem::take(&mut level.layers));
    let (mut cells, mut solids) = (level.ground.cells, level.ground.solids);
    for mut map in maps {
        for layer in &mut map.layers {
            if let Content::Objects(members) = &mut layer.content {
                members.iter_mut().for_each(|index| *index += level.objects.len());
            }
        }
        layers.extend(ranked(map.layers));
        level.objects.extend(map.objects);
        cells.fill_from(&map.ground.cells, |solid| solid);
        solids.extend(map.ground.solids);
        level.extent = level.extent.union(map.extent);
        map.guesses.retain(|guess| !level.guesses.contains(guess));
        level.guesses.extend(map.guesses);
    }
    level.ground = Ground::new(cells, solids);

    // Every map's backdrop goes behind every map's ground, and so on forward.
    layers.sort_by_key(|layer| layer.rank);
    let (mut rank, mut first_of_rank) = (None, 0);
    for RankedLayer { rank: next, layer } in layers {
        if rank.replace(next) != Some(next) {
            first_of_rank = level.layers.len();
        }
        if level.layers[first_of_rank..].iter_mut().any(|known| absorb(known, &layer)) {
            continue;
        }
        if let Content::Objects(members) = &layer.content {
            members.iter().for_each(|index| level.objects[*index].layer = level.layers.len());
        }
        level.layers.push(layer);
    }
    level
}

fn ranked(layers: Vec<Layer>) -> Vec<RankedLayer> {
    let ground = layers.iter().rposition(|layer| layer.solid).unwrap_or(layers.len());
    (-ground.cast_signed()..).zip(layers).map(|(rank, layer)| RankedLayer { rank, layer }).collect()
}

/// Adds the tiles of `other` to `layer` if the two are alike in all else, and says whether they are.
/// A world then costs no more layers to draw than one of its maps.
fn absorb(layer: &mut Layer, other: &Layer) -> bool {
    let look =
        |layer: &Layer| (layer.visible, layer.solid, layer.tint, layer.offset, layer.parallax);
    let alike = look(layer) == look(other)
        && layer.labels == other.labels
        && layer.properties == other.properties;
    match (&mut layer.content, &other.content) {
        (Content::Tiles { cells, overhang }, Content::Tiles { cells: more, overhang: reach })
            if alike && !overlap(cells, more) =>
        {
            cells.fill_from(more, |cell| cell);
            *overhang = overhang.max(*reach);
            true
        }
        _ => false,
    }
}

fn overlap(cells: &Grid<Cell>, more: &Grid<Cell>) -> bool {
    let mut cursor = cells.cursor();
    more.cells().any(|(at, _)| cursor.get(at).tile().is_some())
}
