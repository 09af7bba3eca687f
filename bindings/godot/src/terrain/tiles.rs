//! A tile map layer's collision polygons, as a grid.

use godot::classes::TileMapLayer;
use godot::classes::tile_set::TileShape;
use godot::prelude::*;
use leadroom::{Error, Problem, Tile, TileGrid};

use crate::to_point;

const MOST_CELLS: i64 = 1 << 26;

pub struct TilePolygon {
    /// In pixels from the cell's centre.
    corners: Vec<Vector2>,
    pub is_one_way: bool,
}

/// A cell's collision polygons on the collision layers of `mask`, turned as the cell is.
pub fn polygons(layer: &Gd<TileMapLayer>, cell: Vector2i, mask: u32) -> Vec<TilePolygon> {
    let (Some(set), Some(data)) = (layer.get_tile_set(), layer.get_cell_tile_data(cell)) else {
        return Vec::new();
    };
    let sign = |is_flipped| if is_flipped { -1.0 } else { 1.0 };
    let flip =
        Vector2::new(sign(layer.is_cell_flipped_h(cell)), sign(layer.is_cell_flipped_v(cell)));
    let is_transposed = layer.is_cell_transposed(cell);
    let turn = |&p: &Vector2| flip * if is_transposed { Vector2::new(p.y, p.x) } else { p };
    let mut polygons = Vec::new();
    let is_ground = |&physics: &i32| set.get_physics_layer_collision_layer(physics) & mask != 0;
    for physics in (0..set.get_physics_layers_count()).filter(is_ground) {
        polygons.extend((0..data.get_collision_polygons_count(physics)).map(|index| {
            TilePolygon {
                corners: data
                    .get_collision_polygon_points(physics, index)
                    .as_slice()
                    .iter()
                    .map(turn)
                    .collect(),
                is_one_way: data.is_collision_polygon_one_way(physics, index),
            }
        }));
    }
    polygons
}

/// The nearest tile with a straight top: through the highest corner in each half of the cell.
fn tile_of(polygons: &[TilePolygon], size: Vector2) -> Tile {
    let height = |side: real| {
        let corners = polygons.iter().flat_map(|polygon| &polygon.corners);
        let heights =
            corners.filter(|corner| corner.x * side >= 0.0).map(|corner| 0.5 - corner.y / size.y);
        f64::from(heights.fold(0.0, real::max))
    };
    let tile = Tile::slope(height(-1.0), height(1.0));
    if polygons.iter().all(|polygon| polygon.is_one_way) { tile.one_way() } else { tile }
}

pub fn grid_of(layer: &Gd<TileMapLayer>, mask: u32) -> Result<TileGrid, Error> {
    let (used, transform) = (layer.get_used_rect(), layer.get_global_transform());
    let set = layer.get_tile_set().filter(|set| set.get_tile_shape() == TileShape::SQUARE);
    let is_upright = transform.a.y == 0.0 && transform.b.x == 0.0;
    let is_small = i64::from(used.size.x) * i64::from(used.size.y) <= MOST_CELLS;
    let Some(set) = set.filter(|_| is_upright && is_small) else {
        let cause =
            format!("the layer is not an upright grid of at most {MOST_CELLS} square tiles");
        let problem = Problem::error(cause, "set the camera's `terrain` to Physics");
        return Err(problem.in_file(crate::path_of(layer)).into());
    };
    let size = set.get_tile_size().to_vector2();
    let mut grid = TileGrid::new(used.size.x as usize, used.size.y as usize);
    for cell in layer.get_used_cells().iter_shared() {
        let place = cell - used.position;
        let polygons = polygons(layer, cell, mask);
        if !polygons.is_empty() {
            grid.set(place.x as usize, place.y as usize, tile_of(&polygons, size));
        }
    }
    let top_left = transform * (used.position.to_vector2() * size);
    Ok(grid.placed(to_point(top_left), to_point(transform.basis_xform(size))))
}
