//! Records what a game tells its camera, so that cameras can be scored and tuned on real play.

mod camera_log;
mod change;
mod ground;
mod playback;
mod watcher;

use std::fmt::Write;

use camera_log::CameraLog;
use glam::DVec3;
pub use playback::{Playback, RecordedSetup};

use crate::{Camera, Director, Event, Subject, Terrain, Units, is_sane};

/// The limits of a target file, with room to spare on its size.
const MAX_SECONDS: f64 = 10.0 * 3600.0;
const MAX_SAMPLES: usize = 1_000_000;
const MAX_BYTES: usize = 100 << 20;
/// The most that the numbers in a row come to, as a rule.
const ROW_BYTES: usize = 130;
/// Times are written to the microsecond, so samples closer than this could not be told apart.
const MIN_INTERVAL: f64 = 2e-6;

/// Records the subject's path as a target file, which `leadroom score`, `compare` and `tune` read
/// with no flags. A `Runtime`'s recording also holds the camera's view, setup and ground.
///
/// ```
/// use leadroom_camera::{Subject, TraceRecorder, Units};
///
/// let mut recorder = TraceRecorder::new(Units::per_tile(16.0).y_up());
/// recorder.record(0.5, &Subject::at([0.0, 32.0]));
/// recorder.record(0.5, &Subject::at([48.0, 32.0]));
/// assert_eq!(recorder.to_csv(), "t,x,y\n0,0,-2\n0.5,3,-2\n");
/// ```
#[derive(Clone, Debug, Default)]
pub struct TraceRecorder {
    units: Units,
    samples: Vec<RecordedSubject>,
    clock: f64,
    cut_pending: bool,
    camera: CameraLog,
}

/// One sample of a [`TraceRecorder`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct RecordedSubject {
    /// Seconds since the first sample.
    pub t: f64,
    /// The subject, in tiles with y down.
    pub subject: Subject,
    /// Whether the subject was put here, by a respawn or a warp, and did not travel.
    pub cut: bool,
}

impl TraceRecorder {
    /// An empty recording of a world in these units: the ones that the camera was given.
    pub fn new(units: Units) -> Self {
        Self { units, ..Self::default() }
    }

    /// Adds a sample `dt` seconds after the last call. Give it what
    /// [`Camera::update`](crate::Camera::update) gets.
    ///
    /// Nothing is added while the game is paused (`dt` is 0), for a position that is not finite, or
    /// once the recording [is full](Self::is_full).
    pub fn record(&mut self, dt: f64, subject: &Subject) {
        if let Some(last) = self.samples.last() {
            self.clock += if dt > 0.0 && is_sane(dt) { dt } else { 0.0 };
            if self.clock - last.t < MIN_INTERVAL || self.is_full() {
                return;
            }
        }
        let subject = self.units.subject_in(subject);
        if subject.position.into_iter().all(is_sane) {
            let cut = std::mem::take(&mut self.cut_pending) && !self.samples.is_empty();
            self.samples.push(RecordedSubject { t: self.clock, subject, cut });
        }
    }

    /// Looks at a camera just before its update, to notice a warp or a restored state.
    #[doc(hidden)]
    pub fn before_update(&mut self, camera: &Camera) {
        self.cut_pending |= self.camera.was_moved(camera);
    }

    /// As [`record`](Self::record), for a director that has just been updated with this.
    #[doc(hidden)]
    pub fn after_update(
        &mut self,
        dt: f64,
        subject: &Subject,
        director: &Director,
        lent: Option<&dyn Terrain>,
    ) {
        self.cut_pending |= director.camera().events().contains(&Event::Cut);
        self.camera.note_update(director.camera());
        self.record(dt, subject);
        if let Some(sample) = self.samples.get(self.camera.views.len()) {
            self.camera.add(
                director,
                lent,
                DVec3::from(sample.subject.position).truncate(),
                sample.cut,
            );
        }
    }

    /// Marks the next sample as a respawn or a warp. Call it beside
    /// [`Camera::cut`](crate::Camera::cut): cameras then cut there too, and are not judged on the
    /// jump.
    pub fn cut(&mut self) {
        self.cut_pending = true;
    }

    /// Forgets what was recorded.
    pub fn clear(&mut self) {
        *self = Self::new(self.units);
    }

    /// The time of the last sample.
    pub fn seconds(&self) -> f64 {
        self.samples.last().map_or(0.0, |sample| sample.t)
    }

    /// Whether it has stopped, at ten hours, a million samples or 100 MB.
    pub fn is_full(&self) -> bool {
        let bytes = self.camera.views.len() * ROW_BYTES + self.camera.change_bytes;
        self.samples.len() >= MAX_SAMPLES || self.clock > MAX_SECONDS || bytes > MAX_BYTES
    }

    /// What was recorded, in order of time.
    pub fn samples(&self) -> &[RecordedSubject] {
        &self.samples
    }

    /// The recording as CSV, in tiles with y down. It has only the columns that the game gave.
    pub fn to_csv(&self) -> String {
        let is_given = |column: &&Column| self.samples.iter().any(|s| column.cell(s).is_some());
        let columns: Vec<&Column> = OPTIONAL_COLUMNS.iter().filter(is_given).collect();
        let mut text = "t,x,y".to_owned();
        text.extend(columns.iter().flat_map(|column| [",", column.name]));
        if !self.camera.views.is_empty() {
            text += ",camera_x,camera_y,camera_w,camera_h,leadroom_setup";
        }
        let mut changes = self.camera.changes.iter().peekable();
        for (row, sample) in self.samples.iter().enumerate() {
            let [x, y, _] = sample.subject.position;
            // Writing to a string cannot fail.
            let _ = write!(text, "\n{},{},{}", rounded(sample.t), rounded(x), rounded(y));
            for column in &columns {
                text.push(',');
                if let Some(value) = column.cell(sample) {
                    let _ = write!(text, "{}", rounded(value));
                }
            }
            if let Some([x, y, width, height]) = self.camera.views.get(row).map(|v| v.map(rounded))
            {
                let _ = write!(text, ",{x},{y},{width},{height},");
            }
            if let Some((_, json)) = changes.next_if(|(at, _)| *at == row) {
                let _ = write!(text, "\"{}\"", json.replace('"', "\"\""));
            }
        }
        text + "\n"
    }
}

struct Column {
    name: &'static str,
    value: fn(&RecordedSubject) -> Option<f64>,
}

impl Column {
    fn cell(&self, sample: &RecordedSubject) -> Option<f64> {
        (self.value)(sample).filter(|&value| is_sane(value))
    }
}

const OPTIONAL_COLUMNS: [Column; 6] = [
    Column { name: "vx", value: |s| Some(s.subject.velocity?[0]) },
    Column { name: "vy", value: |s| Some(s.subject.velocity?[1]) },
    Column { name: "grounded", value: |s| s.subject.grounded.map(f64::from) },
    Column { name: "intent_x", value: |s| Some(s.subject.intent?[0].clamp(-1.0, 1.0)) },
    Column { name: "ground_y", value: |s| s.subject.ground_y },
    Column { name: "cut", value: |s| s.cut.then_some(1.0) },
];

/// To six decimals. Adding 0 turns −0 into 0.
fn rounded(value: f64) -> f64 {
    (value * 1e6).round() / 1e6 + 0.0
}
