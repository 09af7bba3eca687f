//! What a tile layer looks like.

use std::collections::BTreeSet;

use super::words::{BEFORE, MAIN, Words};
use crate::interpret::value_grids;
use crate::{Cell, Content, Grid, Ground, Level};
use leadroom_camera::Rect;

/// Cells looked at in a layer: enough to tell what it is, however large the map.
const SAMPLE: usize = 20_000;

/// The figures of a tile layer that is not empty, from a sample of its cells.
pub struct Survey<'a> {
    pub layer: usize,
    pub cells: &'a Grid<Cell>,
    pub words: Words,
    /// Whether it is a grid of values from LDtk.
    pub is_value_grid: bool,
    /// Indices into the level's tiles.
    pub used_tiles: BTreeSet<usize>,
    /// Cells that are filled.
    pub count: f64,
    /// Cells whose tile is marked as ground.
    pub marked: f64,
    /// Cells whose tile has collision shapes.
    pub shaped: f64,
    /// Cells with nothing above them.
    pub tops: Vec<[i32; 2]>,
    /// How many of the layer's cells each sampled one stands for.
    pub scale: f64,
}

impl<'a> Survey<'a> {
    pub fn of(level: &'a Level, layer: usize, marked: &[Option<bool>]) -> Option<Self> {
        let Content::Tiles { cells, .. } = &level.layers[layer].content else { return None };
        let stride = (cells.chunks().len() * 256).div_ceil(SAMPLE).max(1) | 1;
        let words = Words::of(&level.layers[layer].labels.join(" "));
        let (tops, scale) = (Vec::new(), stride as f64);
        let mut survey = Self {
            layer,
            cells,
            words,
            is_value_grid: value_grids::name(level, &level.layers[layer]).is_some(),
            used_tiles: BTreeSet::new(),
            count: 0.0,
            marked: 0.0,
            shaped: 0.0,
            tops,
            scale,
        };
        let top_row = cells.chunks().map(|chunk| chunk[1]).min()? * crate::CHUNK;
        for ([x, y], cell) in cells.chunks().step_by(stride).flat_map(|chunk| cells.cells_in(chunk))
        {
            let tile = cell.tile()?;
            survey.used_tiles.insert(tile);
            survey.count += 1.0;
            survey.marked += f64::from(marked[tile] == Some(true));
            survey.shaped += f64::from(!level.tiles[tile].shapes.is_empty());
            if y > top_row.min(0) && cells.get([x, y - 1]).tile().is_none() {
                survey.tops.push([x, y]);
            }
        }
        Some(survey)
    }

    /// How much it looks like the layer that is played on.
    pub fn likelihood(&self, level: &Level) -> f64 {
        let by_name = match &self.words {
            words if words.is_not_ground() => 0.01,
            words if words.any(MAIN) => 3.0,
            words if words.any(BEFORE) => 0.7,
            _ => 1.0,
        };
        let by_sight = if level.layers[self.layer].visible { 1.0 } else { 0.1 };
        let size = (self.count * (self.tops.len() as f64 + 1e-6)).sqrt() * self.scale;
        size * (1.0 + self.shaped / self.count) * by_name * by_sight
    }
}

/// Ground that is there only to be collided with.
pub struct Colliders<'a> {
    pub shapes: Ground,
    pub tiles: Vec<&'a Grid<Cell>>,
}

/// Whether colliders lie along a good part of a layer's surface.
pub fn is_traced(survey: &Survey<'_>, Colliders { shapes, tiles }: &Colliders<'_>) -> bool {
    let tops = survey.tops.iter().step_by(survey.tops.len().div_ceil(200).max(1));
    let traced = tops.clone().filter(|&&[x, y]| {
        let [left, top] = [x, y].map(f64::from);
        shapes.blocks(Rect::new([left + 0.25, top - 0.25], [left + 0.75, top + 1.25]))
            || tiles.iter().any(|cells| cells.get([x, y]).tile().is_some())
    });
    traced.count() * 3 > tops.count()
}
