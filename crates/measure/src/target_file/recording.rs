//! The camera's part of a target file that a game's runtime recorded.

use leadroom_camera::{Problem, RecordedSetup, Tree};

use super::{CameraFile, FileUnits};
use crate::table::{Column, Table};
use crate::{CameraFrame, Trace};

const COLUMNS: [Column; 4] = [
    Column::required(&["camera_x"]),
    Column::required(&["camera_y"]),
    Column::required(&["camera_w"]),
    Column::required(&["camera_h"]),
];

/// Seconds by which a recording's times are rounded.
const ROUNDING: f64 = 2e-6;

/// The camera that a target file was played with: what it showed, and its trees, values, screen,
/// zones and ground. Give it to [`TraceReplay::with_recording`](crate::TraceReplay::with_recording).
#[derive(Clone, Debug, PartialEq)]
pub struct Recording {
    #[doc(hidden)]
    pub setup: RecordedSetup,
    shown: Vec<CameraFrame>,
}

impl Recording {
    pub(super) fn read(bytes: &[u8], trace: &Trace) -> Result<Self, Problem> {
        let table = Table::decode(bytes, &COLUMNS)?;
        let (mut setup, samples) = (RecordedSetup::default(), trace.samples());
        for (index, cell) in &table.setup {
            let row = &table.rows[*index];
            // A change was made before its row's update, which ran from the row before, or cut.
            let time = match samples.get(*index).zip(samples.get(index.wrapping_sub(1))) {
                Some((sample, before)) if !sample.cut => before.t + ROUNDING,
                _ => (row.t - trace.clock_start - ROUNDING).max(0.0),
            };
            setup.read(cell, time).map_err(|problem| problem.at_line(row.line))?;
        }
        Ok(Self { setup, shown: CameraFile::of(table, FileUnits::default(), trace, 1.0)?.frames })
    }

    /// What the player saw, kicks and cutscenes too, as evenly spaced frames.
    pub fn shown(&self) -> &[CameraFrame] {
        &self.shown
    }

    /// The tree that ran outside all zones at the start.
    pub fn tree(&self) -> Tree {
        self.setup.first_tree()
    }
}
