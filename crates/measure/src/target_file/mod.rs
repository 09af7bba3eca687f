//! Target files: a character's path as CSV, from any engine.

mod camera_file;
mod doubts;
mod recording;
mod units;

use std::path::Path;

pub use camera_file::CameraFile;
use leadroom_camera::Problem;
pub use recording::Recording;
use units::FARTHEST;
pub use units::FileUnits;

use crate::table::{Column, Row, Table, read_bytes};
use crate::{Sample, Trace};

/// A recording that starts later than this, in seconds, has its clock set back to 0.
const LATEST_START: f64 = 1.0;

const COLUMNS: [Column; 9] = [
    Column::required(&["x", "target_x", "player_x", "pos_x", "position_x"]).shared_with_camera(),
    Column::required(&["y", "target_y", "player_y", "pos_y", "position_y"]).shared_with_camera(),
    Column::optional(&["vx", "target_vx", "vel_x", "velocity_x"]).shared_with_camera(),
    Column::optional(&["vy", "target_vy", "vel_y", "velocity_y"]).shared_with_camera(),
    Column::optional(&["grounded", "is_grounded", "on_floor", "is_on_floor", "on_ground"]),
    Column::optional(&["intent_x", "input_x"]),
    Column::optional(&["cut"]),
    Column::optional(&["ground_y", "floor_y"]),
    Column::optional(&["view_w"]),
];

/// A target file that has been read.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct TargetFile {
    /// The target's path, in tiles with y down.
    pub trace: Trace,
    /// What is doubtful in the file, such as times that do not look like seconds.
    pub warnings: Vec<Problem>,
    /// The camera that it was played with, if a game recorded that too.
    pub recording: Option<Recording>,
}

impl TargetFile {
    /// Reads a file, or standard input for `-`.
    pub fn read(path: impl AsRef<Path>, units: FileUnits) -> Result<Self, Problem> {
        let path = path.as_ref();
        Self::parse(&path.display().to_string(), &read_bytes(path)?, units)
    }

    /// Reads a file's bytes. Problems call the file `name`.
    pub fn parse(name: &str, bytes: &[u8], units: FileUnits) -> Result<Self, Problem> {
        let file = Table::decode(bytes, &COLUMNS).and_then(|table| {
            let has_camera = !table.setup.is_empty();
            let mut file = Self::of(table, units)?;
            file.recording = has_camera.then(|| Recording::read(bytes, &file.trace)).transpose()?;
            Ok(file)
        });
        let mut file = file.map_err(|problem: Problem| problem.in_file(name))?;
        if file.recording.is_some() && units != FileUnits::default() {
            let remedy = "leave out --scale and --y-up";
            return Err(Problem::error("a recording is in tiles already", remedy).in_file(name));
        }
        let of_camera = file.recording.iter().flat_map(|it| it.setup.warnings.clone());
        file.warnings =
            file.warnings.into_iter().chain(of_camera).map(|w| w.in_file(name)).collect();
        Ok(file)
    }

    fn of(table: Table<9>, units: FileUnits) -> Result<Self, Problem> {
        let [.., has_floors, has_view]: [bool; 9] = std::array::from_fn(|column| table.has(column));
        let Table { rows, mut warnings, has_time_unit, names, .. } = table;
        let clock_start = if (0.0..=LATEST_START).contains(&rows[0].t) { 0.0 } else { rows[0].t };
        if clock_start != 0.0 {
            let cause = format!("the times start at {clock_start} s");
            warnings.push(Problem::warning(cause, "they are counted from there, as t = 0"));
        }
        if has_view && names[0] == Some("x") {
            let cause = "it has `view_w`, so its `x` and `y` are probably a camera's";
            let remedy = "give the path of the target, or head it `target_x` and `target_y`";
            warnings.push(Problem::warning(cause, remedy));
        }
        let mut samples = Vec::with_capacity(rows.len());
        for row in &rows {
            let sample = sample(row, units, has_floors).map_err(|p| p.at_line(row.line))?;
            samples.push(Sample { t: row.t - clock_start, ..sample });
        }
        samples.dedup_by(|later, earlier| later.t <= earlier.t);
        warnings.extend(doubts::about(&samples, has_time_unit));
        let mut trace = Trace::new(samples)?;
        trace.clock_start = clock_start;
        Ok(Self { trace, warnings, recording: None })
    }
}

fn sample(row: &Row<9>, units: FileUnits, has_floors: bool) -> Result<Sample, Problem> {
    let given = |value: f64| (!value.is_nan()).then_some(value);
    let flag = |name: &str, value: f64| match given(value) {
        Some(value) if value != 0.0 && value != 1.0 => {
            Err(Problem::error(format!("`{name}` is {value}"), "give 0 or 1"))
        }
        value => Ok(value.map(|value| value == 1.0)),
    };
    let [x, y, vx, vy, grounded, intent_x, cut, ground_y, _] = row.cells;
    if intent_x.abs() > 1.001 {
        return Err(Problem::error(format!("`intent_x` is {intent_x}"), "give −1 to 1"));
    }
    let floor = given(units.tiles([0.0, ground_y])[1]).filter(|floor| floor.abs() <= FARTHEST);
    Ok(Sample {
        t: row.t,
        position: units.place([x, y])?,
        velocity: units.tiles([vx, vy]).map(given),
        grounded: flag("grounded", grounded)?,
        intent_x: given(intent_x),
        ground_y: has_floors.then(|| floor.unwrap_or(f64::INFINITY)),
        cut: flag("cut", cut)?.unwrap_or(false),
    })
}
