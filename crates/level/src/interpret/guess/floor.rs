//! Finding a floor of plain tiles under platforms that are marked as ground.

use std::collections::{BTreeMap, BTreeSet};

use crate::{Cell, Grid};

/// Plain tiles are a floor if they lie open at the bottom of this share of a layer's columns.
/// Fewer are water or lava between stretches of marked ground.
const FLOOR_SHARE: f64 = 1.0 / 3.0;

/// The tiles of a floor that `counts` leaves out; none if there is no such floor.
pub fn floor_tiles(cells: &Grid<Cell>, counts: &[bool]) -> BTreeSet<usize> {
    let mut top = i32::MAX;
    let mut lowest_rows = BTreeMap::new();
    for ([x, y], _) in cells.cells() {
        // Cells come from the top down within a column.
        lowest_rows.insert(x, y);
        top = top.min(y);
    }
    let (mut floor, mut columns, mut cursor) = (BTreeSet::new(), 0.0, cells.cursor());
    for (&x, &lowest) in &lowest_rows {
        let (mut stack, mut y) = (Vec::new(), lowest);
        while let Some(tile) = cursor.get([x, y]).tile().filter(|tile| !counts[*tile]) {
            stack.push(tile);
            y -= 1;
        }
        // Under marked tiles it is only filling, and up to the layer's top it is a backdrop.
        if !stack.is_empty() && y >= top && cursor.get([x, y]).tile().is_none() {
            floor.extend(stack);
            columns += 1.0;
        }
    }
    if columns >= FLOOR_SHARE * lowest_rows.len() as f64 { floor } else { BTreeSet::new() }
}
