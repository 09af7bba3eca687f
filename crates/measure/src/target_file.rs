//! Target files, and the camera paths of other engines.

use std::path::Path;

use super::CameraFrame;
use super::table::{Column, Row, Table};
use super::trace::{Sample, Trace, between};
use leadroom_camera::{Problem, View};

/// A recording that starts later than this, in seconds, has its clock set back to 0.
const LATEST_START: f64 = 1.0;
/// In tiles.
const FARTHEST: f64 = 1e9;
/// In tiles per second. A target that is usually faster is probably not in tiles.
const FASTEST_USUAL: f64 = 80.0;
/// Camera rows this near to even spacing, in seconds, are even ones with rounded times.
const ROUNDING: f64 = 1e-3;

const fn required(names: &'static [&'static str]) -> Column {
    Column { names, required: true }
}

const fn optional(names: &'static [&'static str]) -> Column {
    Column { names, required: false }
}

const TARGET: [Column; 8] = [
    required(&["x", "target_x", "player_x", "pos_x", "position_x"]),
    required(&["y", "target_y", "player_y", "pos_y", "position_y"]),
    optional(&["vx", "vel_x", "velocity_x"]),
    optional(&["vy", "vel_y", "velocity_y"]),
    optional(&["grounded", "is_grounded", "on_floor", "is_on_floor", "on_ground"]),
    optional(&["intent_x", "input_x"]),
    optional(&["ground_y", "floor_y"]),
    optional(&["view_w"]),
];

const CAMERA: [Column; 4] = [
    required(&["x", "camera_x", "cam_x", "pos_x", "position_x"]),
    required(&["y", "camera_y", "cam_y", "pos_y", "position_y"]),
    optional(&["view_w", "view_width", "width"]),
    optional(&["view_h", "view_height", "height"]),
];

/// How a file's lengths become tiles with y down.
#[derive(Clone, Copy, Debug)]
pub struct FileUnits {
    /// Tiles in one of the file's units.
    pub scale: f64,
    /// Whether the file's y points up.
    pub y_up: bool,
}

impl Default for FileUnits {
    fn default() -> Self {
        Self { scale: 1.0, y_up: false }
    }
}

impl FileUnits {
    fn tiles(self, [x, y]: [f64; 2]) -> [f64; 2] {
        [x * self.scale, if self.y_up { -y } else { y } * self.scale]
    }

    fn place(self, point: [f64; 2]) -> Result<[f64; 2], Problem> {
        let place = self.tiles(point);
        if place.iter().any(|along| along.abs() > FARTHEST) {
            let cause = "the position is over a billion tiles from the origin";
            return Err(Problem::error(cause, "correct the row, or --scale"));
        }
        Ok(place)
    }
}

/// Reads a target file, and gives its warnings too.
pub fn read_target(path: &Path, units: FileUnits) -> Result<(Trace, Vec<Problem>), Problem> {
    naming(path, Table::read(path, &TARGET).and_then(|table| target(table, units)))
}

/// Reads a camera's path, as evenly spaced frames of it following `target`. A file that does not
/// give the size of the view gets that of `usual`.
pub fn read_camera(
    path: &Path,
    units: FileUnits,
    target: &Trace,
    usual: &View,
) -> Result<(Vec<CameraFrame>, Vec<Problem>), Problem> {
    naming(path, Table::read(path, &CAMERA).and_then(|table| camera(table, units, target, usual)))
}

fn naming<T>(
    path: &Path,
    read: Result<(T, Vec<Problem>), Problem>,
) -> Result<(T, Vec<Problem>), Problem> {
    let name = |problem: Problem| problem.in_file(path.display());
    let (value, warnings) = read.map_err(name)?;
    Ok((value, warnings.into_iter().map(name).collect()))
}

fn target(table: Table<8>, units: FileUnits) -> Result<(Trace, Vec<Problem>), Problem> {
    let [.., has_floors, has_view]: [bool; 8] = std::array::from_fn(|column| table.has(column));
    let Table { rows, mut warnings } = table;
    let clock_start = if (0.0..=LATEST_START).contains(&rows[0].t) { 0.0 } else { rows[0].t };
    if clock_start != 0.0 {
        let cause = format!("the times start at {clock_start} s");
        warnings.push(Problem::warning(cause, "they are counted from there, as t = 0"));
    }
    if has_view {
        let cause = "it has `view_w`, so its `x` and `y` are probably a camera's";
        warnings.push(Problem::warning(cause, "give the path of the target"));
    }
    let mut samples = Vec::with_capacity(rows.len());
    for row in &rows {
        let sample = sample(row, units, has_floors).map_err(|problem| problem.at_line(row.line))?;
        samples.push(Sample { t: row.t - clock_start, ..sample });
    }
    samples.dedup_by(|later, earlier| later.t <= earlier.t);
    warnings.extend(doubtful_units(&samples));
    let mut trace = Trace::new(samples);
    trace.clock_start = clock_start;
    Ok((trace, warnings))
}

fn sample(row: &Row<8>, units: FileUnits, has_floors: bool) -> Result<Sample, Problem> {
    let given = |value: f64| (!value.is_nan()).then_some(value);
    let [x, y, vx, vy, grounded, intent_x, ground_y, _] = row.cells;
    if given(grounded).is_some_and(|value| value != 0.0 && value != 1.0) {
        return Err(Problem::error(format!("`grounded` is {grounded}"), "give 0 or 1"));
    }
    if intent_x.abs() > 1.001 {
        return Err(Problem::error(format!("`intent_x` is {intent_x}"), "give −1 to 1"));
    }
    let floor = given(units.tiles([0.0, ground_y])[1]).filter(|floor| floor.abs() <= FARTHEST);
    Ok(Sample {
        t: row.t,
        position: units.place([x, y])?,
        velocity: units.tiles([vx, vy]).map(given),
        grounded: given(grounded).map(|value| value == 1.0),
        intent_x: given(intent_x),
        ground_y: has_floors.then(|| floor.unwrap_or(f64::INFINITY)),
    })
}

/// Warnings for a target that seems to be in other units than it is read in.
fn doubtful_units(samples: &[Sample]) -> Vec<Problem> {
    let mostly = |votes: &mut dyn Iterator<Item = bool>| {
        votes.map(|yes| if yes { 1 } else { -1 }).sum::<i64>() > 10
    };
    let mut speeds = samples.windows(2).filter_map(|pair| {
        let speed = (pair[1].position[0] - pair[0].position[0]).abs() / (pair[1].t - pair[0].t);
        (speed > 0.0).then_some(speed > FASTEST_USUAL)
    });
    let mut floors = (samples.iter().filter(|sample| sample.grounded != Some(true)))
        .filter_map(|sample| Some(sample.ground_y? - sample.position[1]))
        .filter_map(|depth| (depth.is_finite() && depth.abs() > 0.1).then_some(depth < 0.0));
    let mut gaps = samples.windows(2).map(|pair| pair[1].t - pair[0].t >= 4.0);
    [
        (
            mostly(&mut speeds),
            "the target usually moves at over 80 tiles/s",
            "if the file is in pixels, say how many make a tile, as in --scale 1/16",
        ),
        (
            mostly(&mut floors),
            "the floor is usually above the target",
            "give --y-up if, and only if, the file's y points up",
        ),
        (
            mostly(&mut gaps),
            "the rows are usually 4 s or more apart",
            "if these are milliseconds, head the column `t (ms)`",
        ),
    ]
    .into_iter()
    .filter(|(doubtful, ..)| *doubtful)
    .map(|(_, cause, remedy)| Problem::warning(cause, remedy))
    .collect()
}

fn camera(
    table: Table<4>,
    units: FileUnits,
    target: &Trace,
    usual: &View,
) -> Result<(Vec<CameraFrame>, Vec<Problem>), Problem> {
    let has_size = [table.has(2), table.has(3)];
    let Table { rows, mut warnings } = table;
    if has_size == [false; 2] {
        let [width, height] = usual.size;
        let remedy = format!("the view is taken to be {width:.0} × {height:.0} tiles");
        warnings.push(Problem::warning("there are no columns `view_w` and `view_h`", remedy));
    }
    let (first, last) = (rows[0].t, rows[rows.len() - 1].t);
    // `follow` counts from 0 whatever the target file's clock says.
    let from_zero = first == 0.0 && (last - target.seconds()).abs() < LATEST_START;
    let clock_start = if from_zero { 0.0 } else { target.clock_start };
    if first - clock_start < -LATEST_START || last - clock_start > target.seconds() + LATEST_START {
        let end = target.clock_start + target.seconds();
        warnings.push(Problem::warning(
            format!("it runs from {first} to {last} s, beyond the target, which ends at {end} s"),
            "check that both files are of one run, on one clock",
        ));
    }
    let mut frames = Vec::with_capacity(rows.len());
    for row in &rows {
        let [x, y, width, height] = row.cells;
        let size = match has_size {
            [true, true] => [width, height].map(|side| side * units.scale),
            [true, false] => [width, width / usual.aspect].map(|side| side * units.scale),
            [false, true] => [height * usual.aspect, height].map(|side| side * units.scale),
            [false, false] => usual.size,
        };
        if !size.iter().all(|&side| side > 0.0) {
            let remedy = "give `view_w` and `view_h` above 0";
            return Err(Problem::error("the view has no size", remedy).at_line(row.line));
        }
        let center = units.place([x, y]).map_err(|problem| problem.at_line(row.line))?;
        frames.push(CameraFrame {
            t: row.t - clock_start,
            center,
            size,
            target: center,
            counts: true,
        });
    }
    let mut frames = evenly_spaced(frames);
    let mut cursor = target.cursor();
    frames.iter_mut().for_each(|frame| frame.target = cursor.position(frame.t));
    Ok((frames, warnings))
}

/// As many frames over the same time, interpolated to even spacing unless they have it.
fn evenly_spaced(frames: Vec<CameraFrame>) -> Vec<CameraFrame> {
    let Some(dt) = super::figures::frame_time(&frames) else { return frames };
    let times = || (0..frames.len()).map(|i| frames[0].t + i as f64 * dt);
    if times().zip(&frames).all(|(t, frame)| (t - frame.t).abs() <= ROUNDING) {
        return frames;
    }
    let at = |t: f64| {
        let next = frames.partition_point(|frame| frame.t <= t).clamp(1, frames.len() - 1);
        let (from, to) = (&frames[next - 1], &frames[next]);
        let share = (t - from.t) / (to.t - from.t);
        let center = between(from.center, to.center, share);
        CameraFrame { t, center, size: between(from.size, to.size, share), ..*from }
    };
    times().map(at).collect()
}
