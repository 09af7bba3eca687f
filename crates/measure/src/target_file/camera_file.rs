//! The path of another engine's camera, as CSV.

use std::path::Path;

use leadroom_camera::{DEFAULT_ZOOM, Problem};

use super::{FileUnits, LATEST_START};
use crate::frame::evenly_spaced;
use crate::table::{Column, Table, read_bytes};
use crate::{CameraFrame, Trace};

const COLUMNS: [Column; 4] = [
    Column::required(&["x", "camera_x", "cam_x", "pos_x", "position_x"]),
    Column::required(&["y", "camera_y", "cam_y", "pos_y", "position_y"]),
    Column::optional(&["view_w", "view_width", "width"]),
    Column::optional(&["view_h", "view_height", "height"]),
];

/// A camera's path that has been read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct CameraFile {
    /// Evenly spaced frames of it following the target.
    pub frames: Vec<CameraFrame>,
    /// What is doubtful in the file.
    pub warnings: Vec<Problem>,
    /// Whether the file gives both sides of the view, so that no aspect was needed.
    pub has_view_size: bool,
}

impl CameraFile {
    /// Reads the columns `t,x,y,view_w,view_h`, on the clock of `target`. `aspect` gives a side of
    /// the view that the file leaves out.
    pub fn read(
        path: impl AsRef<Path>,
        units: FileUnits,
        target: &Trace,
        aspect: f64,
    ) -> Result<Self, Problem> {
        let path = path.as_ref();
        let name = |problem: Problem| problem.in_file(path.display());
        let table = Table::decode(&read_bytes(path)?, &COLUMNS);
        let file = table.and_then(|table| Self::of(table, units, target, aspect)).map_err(name)?;
        Ok(Self { warnings: file.warnings.into_iter().map(name).collect(), ..file })
    }

    pub(super) fn of(
        table: Table<4>,
        units: FileUnits,
        target: &Trace,
        aspect: f64,
    ) -> Result<Self, Problem> {
        let has_size = [table.has(2), table.has(3)];
        let Table { rows, mut warnings, .. } = table;
        let usual_size = [DEFAULT_ZOOM * aspect, DEFAULT_ZOOM];
        if has_size == [false; 2] {
            let [width, height] = usual_size;
            let remedy = format!("the view is taken to be {width:.0} × {height:.0} tiles");
            warnings.push(Problem::warning("there are no columns `view_w` and `view_h`", remedy));
        }
        let (first, last) = (rows[0].t, rows[rows.len() - 1].t);
        // `follow` counts from 0 whatever the target file's clock says.
        let from_zero = first == 0.0 && (last - target.seconds()).abs() < LATEST_START;
        let clock_start = if from_zero { 0.0 } else { target.clock_start };
        let end = target.clock_start + target.seconds();
        let overrun = (clock_start - first).max(last - clock_start - target.seconds());
        let mismatch = if overrun > LATEST_START {
            Some("beyond")
        } else {
            (target.seconds() - (last - first) > LATEST_START.max(target.seconds() / 2.0))
                .then_some("under half of")
        };
        warnings.extend(mismatch.map(|how| {
            Problem::warning(
                format!(
                    "it runs from {first} to {last} s, {how} the target, which ends at {end} s"
                ),
                "check that both files are of one run, on one clock and in one unit of time",
            )
        }));
        let mut frames = Vec::with_capacity(rows.len());
        let mut cursor = target.cursor();
        for row in &rows {
            let [x, y, width, height] = row.cells;
            let size = match has_size {
                [true, true] => [width, height].map(|side| side * units.scale),
                [true, false] => [width, width / aspect].map(|side| side * units.scale),
                [false, true] => [height * aspect, height].map(|side| side * units.scale),
                [false, false] => usual_size,
            };
            if !size.iter().all(|&side| side > 0.0) {
                let remedy = "give `view_w` and `view_h` above 0";
                return Err(Problem::error("the view has no size", remedy).at_line(row.line));
            }
            let center = units.place([x, y]).map_err(|problem| problem.at_line(row.line))?;
            let (t, cuts_before) = (row.t - clock_start, cursor.cuts_passed);
            let frame = CameraFrame::from_parts(t, center, size, cursor.position(t));
            frames.push(frame.counted_if(cursor.cuts_passed == cuts_before));
        }
        let mut frames = evenly_spaced(&frames).into_owned();
        let mut cursor = target.cursor();
        frames.iter_mut().for_each(|frame| frame.target = cursor.position(frame.t));
        Ok(Self { frames, warnings, has_view_size: has_size == [true; 2] })
    }
}
