//! A grid without bounds, stored in square chunks.

use std::collections::BTreeMap;

/// Cells along the side of a chunk.
pub const CHUNK: i32 = 16;

const CHUNK_CELLS: usize = (CHUNK * CHUNK) as usize;

/// Cells by column and row. A cell that holds `T::default()` is empty, and empty chunks cost nothing.
/// Chunk `[i, j]` starts at cell `[i * CHUNK, j * CHUNK]`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Grid<T> {
    chunks: BTreeMap<[i32; 2], Box<[T; CHUNK_CELLS]>>,
}

impl<T: Copy + Default + PartialEq> Grid<T> {
    /// What is in a cell.
    pub fn get(&self, [x, y]: [i32; 2]) -> T {
        let chunk = self.chunks.get(&[x, y].map(|n| n.div_euclid(CHUNK)));
        chunk.map_or_else(T::default, |cells| cells[slot(x, y)])
    }

    /// A reader for many neighbouring cells, which looks each chunk up only once.
    pub(super) fn cursor(&self) -> Cursor<'_, T> {
        Cursor { grid: self, position: None, cells: None }
    }

    /// Fills a cell.
    pub fn set(&mut self, at: [i32; 2], value: T) {
        self.set_row(at, &[value]);
    }

    /// Fills cells from `[x, y]` rightward. Empty values leave their cells as they are.
    pub fn set_row(&mut self, [mut x, y]: [i32; 2], mut values: &[T]) {
        while !values.is_empty() {
            let room = (CHUNK - x.rem_euclid(CHUNK)) as usize;
            let (run, rest) = values.split_at(room.min(values.len()));
            if run.iter().any(|value| *value != T::default()) {
                let chunk = self.chunks.entry([x, y].map(|n| n.div_euclid(CHUNK)));
                let cells = chunk.or_insert_with(|| Box::new([T::default(); CHUNK_CELLS]));
                for (cell, value) in cells[slot(x, y)..].iter_mut().zip(run) {
                    if *value != T::default() {
                        *cell = *value;
                    }
                }
            }
            x += run.len() as i32;
            values = rest;
        }
    }

    /// The same cells, so many columns and rows on.
    pub(super) fn moved_by(&self, by: [i32; 2]) -> Self {
        let mut moved = Self { chunks: BTreeMap::new() };
        for ([column, row], cells) in self.whole_chunks() {
            for (y, values) in (row * CHUNK..).zip(cells.chunks(CHUNK as usize)) {
                moved.set_row([column * CHUNK + by[0], y + by[1]], values);
            }
        }
        moved
    }

    /// Replaces what is in each filled cell with another value that is not empty.
    pub(super) fn replace_all(&mut self, mut replace: impl FnMut(T) -> T) {
        let cells = self.chunks.values_mut().flat_map(|cells| cells.iter_mut());
        cells.filter(|cell| **cell != T::default()).for_each(|cell| *cell = replace(*cell));
    }

    /// Fills the cells for which `other` holds something that `convert` gives a value for.
    pub(super) fn fill_from<U: Copy>(&mut self, other: &Grid<U>, mut convert: impl FnMut(U) -> T) {
        for (chunk, from) in &other.chunks {
            let old = self.chunks.remove(chunk);
            let mut cells = old.unwrap_or_else(|| Box::new([T::default(); CHUNK_CELLS]));
            for (cell, from) in cells.iter_mut().zip(from.iter()) {
                if *cell == T::default() {
                    *cell = convert(*from);
                }
            }
            if cells.iter().any(|cell| *cell != T::default()) {
                self.chunks.insert(*chunk, cells);
            }
        }
    }

    /// Each chunk with all of its cells, row by row.
    pub(super) fn whole_chunks(&self) -> impl Iterator<Item = ([i32; 2], &[T; CHUNK_CELLS])> {
        self.chunks.iter().map(|(chunk, cells)| (*chunk, &**cells))
    }

    /// The top left and bottom right corners of the box round the filled cells.
    pub fn span(&self) -> Option<[[i32; 2]; 2]> {
        self.cells().map(|(at, _)| [at, at.map(|n| n + 1)]).reduce(|[min, max], [low, high]| {
            [[0, 1].map(|i| min[i].min(low[i])), [0, 1].map(|i| max[i].max(high[i]))]
        })
    }

    /// Whether no cell is filled.
    pub fn is_empty(&self) -> bool {
        self.chunks.is_empty()
    }

    /// The chunks that hold anything, column by column.
    pub fn chunks(&self) -> impl ExactSizeIterator<Item = [i32; 2]> + '_ {
        self.chunks.keys().copied()
    }

    /// The filled cells of one chunk, row by row.
    pub fn cells_in(&self, chunk: [i32; 2]) -> impl Iterator<Item = ([i32; 2], T)> + '_ {
        let cells = self.chunks.get(&chunk).map_or(&[][..], |cells| &cells[..]);
        let place = move |i: i32| [chunk[0] * CHUNK + i % CHUNK, chunk[1] * CHUNK + i / CHUNK];
        (0..).zip(cells).filter(|(_, v)| **v != T::default()).map(move |(i, v)| (place(i), *v))
    }

    /// Every filled cell, chunk by chunk.
    pub fn cells(&self) -> impl Iterator<Item = ([i32; 2], T)> + '_ {
        self.chunks().flat_map(|chunk| self.cells_in(chunk))
    }
}

/// See [`Grid::cursor`].
pub(super) struct Cursor<'a, T> {
    grid: &'a Grid<T>,
    position: Option<[i32; 2]>,
    cells: Option<&'a [T; CHUNK_CELLS]>,
}

impl<T: Copy + Default> Cursor<'_, T> {
    pub fn get(&mut self, [x, y]: [i32; 2]) -> T {
        let chunk = [x.div_euclid(CHUNK), y.div_euclid(CHUNK)];
        if self.position.replace(chunk) != Some(chunk) {
            self.cells = self.grid.chunks.get(&chunk).map(|cells| &**cells);
        }
        self.cells.map_or_else(T::default, |cells| cells[slot(x, y)])
    }
}

fn slot(x: i32, y: i32) -> usize {
    (y.rem_euclid(CHUNK) * CHUNK + x.rem_euclid(CHUNK)) as usize
}
