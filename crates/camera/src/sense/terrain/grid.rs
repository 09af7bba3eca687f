//! Terrain made of tiles.

use super::{Terrain, TerrainHit, Tile};
use crate::space::per_axis;

/// Tiles by which a point may be off a surface through rounding.
const ROUNDING: f64 = 1e-9;

/// A level of blocks, one-way ledges and slopes. All that lies outside it is empty.
///
/// A ray costs in proportion to its length, whatever the grid's size. A tile takes two bytes.
///
/// ```
/// use leadroom_camera::{Terrain, Tile, TileGrid};
///
/// let mut grid = TileGrid::new(100, 20).placed([0.0, 0.0], [16.0, 16.0]);
/// grid.set(2, 10, Tile::SOLID);
/// assert_eq!(grid.cast_ray([40.0, 0.0], [40.0, 320.0]).unwrap().fraction, 0.5);
/// ```
#[derive(Clone, PartialEq)]
pub struct TileGrid {
    size: [usize; 2],
    top_left: [f64; 2],
    tile_size: [f64; 2],
    /// Row by row. As plain numbers, the empty parts of a huge grid take no memory until written.
    tiles: Vec<u16>,
}

impl TileGrid {
    /// An empty grid. Row 0 is on top, its corner is at (0, 0), and a tile is one unit square.
    pub fn new(columns: usize, rows: usize) -> Self {
        let tiles = vec![0; columns.saturating_mul(rows)];
        Self { size: [columns, rows], top_left: [0.0; 2], tile_size: [1.0; 2], tiles }
    }

    /// A grid drawn in text, top row first: `#` is solid, `=` is a one-way ledge, `/` and `\` are
    /// slopes, and any other character is empty.
    pub fn from_rows(rows: &[&str]) -> Self {
        let columns = rows.iter().map(|row| row.chars().count()).max().unwrap_or(0);
        let mut grid = Self::new(columns, rows.len());
        for (row, text) in rows.iter().enumerate() {
            for (column, character) in text.chars().enumerate() {
                let tile = match character {
                    '#' => Tile::SOLID,
                    '=' => Tile::ONE_WAY,
                    '/' => Tile::slope(0.0, 1.0),
                    '\\' => Tile::slope(1.0, 0.0),
                    _ => Tile::EMPTY,
                };
                grid.set(column, row, tile);
            }
        }
        grid
    }

    /// The same grid with its top left corner and the size of a tile given in world units. In a
    /// world whose y points up, give the tile a negative height.
    #[must_use]
    pub fn placed(self, top_left: [f64; 2], tile_size: [f64; 2]) -> Self {
        Self { top_left, tile_size, ..self }
    }

    /// The number of columns and of rows.
    pub fn size(&self) -> [usize; 2] {
        self.size
    }

    /// The tile in a cell.
    #[inline]
    pub fn get(&self, column: usize, row: usize) -> Tile {
        self.index(column, row).map_or(Tile::EMPTY, |index| Tile(self.tiles[index]))
    }

    /// Puts a tile in a cell, and says whether the grid has that cell.
    pub fn set(&mut self, column: usize, row: usize, tile: Tile) -> bool {
        self.index(column, row).map(|index| self.tiles[index] = tile.0).is_some()
    }

    #[inline]
    fn index(&self, column: usize, row: usize) -> Option<usize> {
        (column < self.size[0] && row < self.size[1]).then(|| row * self.size[0] + column)
    }

    /// Visits the cells along a ray in order (Amanatides and Woo's traversal), all in tiles.
    #[inline]
    fn traverse(&self, from: [f64; 2], along: [f64; 2]) -> Option<TerrainHit> {
        let per_tile = along.map(f64::recip);
        let (mut enter, mut end, mut side) = (0.0, 1.0, None);
        for axis in 0..2 {
            let size = self.size[axis] as f64;
            if along[axis] == 0.0 {
                (0.0..size).contains(&from[axis]).then_some(())?;
                continue;
            }
            let [near, far] = if along[axis] > 0.0 { [0.0, size] } else { [size, 0.0] }
                .map(|edge| (edge - from[axis]) * per_tile[axis]);
            if near >= enter {
                (enter, side) = (near, Some(axis));
            }
            end = if far < end { far } else { end };
        }
        // A ray that starts on a cell's side starts in the cell behind it, so that it meets that side.
        let mut cell = per_axis(|axis| {
            let place = from[axis] + along[axis] * enter - along[axis].signum() * ROUNDING;
            let place = if along[axis] == 0.0 { from[axis] } else { place };
            (place as i64).min(self.size[axis] as i64 - 1).max(0)
        });
        let mut crossings = per_axis(|axis| {
            let edge = (cell[axis] + i64::from(along[axis] > 0.0)) as f64;
            if along[axis] == 0.0 { f64::INFINITY } else { (edge - from[axis]) * per_tile[axis] }
        });
        let mut inside = side.is_none();
        while enter <= end {
            let axis = usize::from(crossings[1] < crossings[0]);
            let tile = self.get(cell[0] as usize, cell[1] as usize);
            if tile == Tile::EMPTY {
                inside = false;
            } else {
                let start = per_axis(|i| from[i] - cell[i] as f64);
                let span = [enter, crossings[axis].min(end)];
                let hit = enter_tile(tile, start, along, span, side, &mut inside);
                if hit.is_some() {
                    return hit;
                }
            }
            (enter, side) = (crossings[axis], Some(axis));
            crossings[axis] += per_tile[axis].abs();
            cell[axis] += if along[axis] > 0.0 { 1 } else { -1 };
        }
        None
    }
}

/// Where a ray from `start`, measured from the cell's corner, enters the tile's ground within the
/// fractions `span`. It came into the cell across the axis `side`. `inside` says whether it was in
/// solid ground just before, and is left saying the same for the next cell.
fn enter_tile(
    tile: Tile,
    start: [f64; 2],
    along: [f64; 2],
    span: [f64; 2],
    side: Option<usize>,
    inside: &mut bool,
) -> Option<TerrainHit> {
    let [left, right] = tile.depths();
    let slope = right - left;
    let sinking = along[1] - slope * along[0];
    let [first, last] = span.map(|at| start[1] - left - slope * start[0] + sinking * at);
    let was_inside = std::mem::replace(inside, !tile.is_one_way() && last > ROUNDING);
    if first <= ROUNDING {
        let buried = was_inside && side.is_some() && first >= -ROUNDING;
        let lands = sinking > 0.0 && last >= -ROUNDING && !buried;
        let fraction = (span[0] - first / sinking).max(span[0]).min(span[1]);
        return lands.then(|| TerrainHit::new(fraction, [slope, -1.0]));
    }
    let axis = side.filter(|_| !was_inside && !tile.is_one_way())?;
    let mut normal = [0.0; 2];
    normal[axis] = -along[axis].signum();
    Some(TerrainHit::new(span[0], normal))
}

impl Terrain for TileGrid {
    /// A ray that starts inside solid ground ignores it until it has come out.
    fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        let start = per_axis(|i| (from[i] - self.top_left[i]) / self.tile_size[i]);
        let along = per_axis(|i| (to[i] - from[i]) / self.tile_size[i]);
        if !(start[0] + start[1] + along[0] + along[1]).is_finite() {
            return None;
        }
        // From very far away, a step of one cell is lost in rounding and the walk would not end.
        if start[0].abs().max(start[1].abs()) > 1e12 {
            return None;
        }
        let hit = self.traverse(start, along)?;
        let normal = per_axis(|i| hit.normal[i] / self.tile_size[i]);
        Some(TerrainHit::new(hit.fraction.max(0.0), normal))
    }
}

impl std::fmt::Debug for TileGrid {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("TileGrid")
            .field("size", &self.size)
            .field("top_left", &self.top_left)
            .field("tile_size", &self.tile_size)
            .finish_non_exhaustive()
    }
}
