//! One game's recorded play, and what a camera costs on it.

use std::error::Error;
use std::fmt;
use std::path::Path;
use std::sync::Arc;

use leadroom_camera::{Camera, Subject, Terrain};
use leadroom_level::TiledMap;
use leadroom_measure::{CameraFrame, Figures, FileUnits, Rest, TargetFile, follow_with};

/// What a share of less motion or blindness is worth inside its limit, beside 1 outside it.
const GAIN: f64 = 0.08;
/// What a share of less cost is worth when the camera is told only positions.
const POSITIONS_GAIN: f64 = 0.12;
const FPS: f64 = 60.0;
/// One piece in this many is kept out of the fitting.
const HELD_OUT: usize = 4;
/// Seconds of a game's other pieces that are fitted, at most, so that a long game takes no longer.
const MOST_SECONDS: f64 = 330.0;
/// The limits on `slide`, `rest_x`, `rest_y` and `edge`.
const RESTING: [f64; 3] = [1.08, 22.5, 6.0];
const EDGE: f64 = 3.5;
/// The search aims this share inside a limit, since new play comes out worse.
const SAFETY: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Fitted,
    HeldOut,
    All,
}

struct Piece {
    /// The subject on each frame, and whether a stop is tried there.
    frames: Vec<(Subject, bool)>,
    level: Option<Arc<dyn Terrain + Send + Sync>>,
    part: Part,
}

pub struct Game {
    pub name: String,
    zoom: f64,
    pieces: Vec<Piece>,
    /// On the fitted pieces, in the order of [`Measured::limited`].
    limits: [f64; 5],
}

pub struct Measured {
    with_level: Figures,
    without_level: Figures,
    /// Without the level, and told nothing but positions.
    positions_only: Figures,
    rest: Rest,
}

impl Measured {
    /// Blind, the room behind, accel, reversals, and accel without the level: less is better in each.
    fn limited(&self) -> [f64; 5] {
        let Figures { blind, room, accel, reversals, .. } = self.with_level;
        [blind, 100.0 - room, accel, reversals, self.without_level.accel]
    }
}

impl fmt::Display for Measured {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Figures { lost, blind, room, accel, reversals, edge, .. } = self.with_level;
        let (Rest { slide, rest_x, rest_y, .. }, bare) = (self.rest, self.without_level);
        write!(
            f,
            "blind {blind:4.1}  room {room:4.1}  accel {accel:4.1}  reversals {reversals:4.1}  "
        )?;
        write!(
            f,
            "edge {edge:3.1}  lost {lost:3.1}  slide {slide:4.2}  rest {rest_x:4.1} {rest_y:3.1}  "
        )?;
        write!(f, "without the level: blind {:4.1}  accel {:4.1}  ", bare.blind, bare.accel)?;
        let Figures { accel, reversals, .. } = self.positions_only;
        write!(f, "positions only: accel {accel:4.1}  reversals {reversals:4.1}")
    }
}

impl Piece {
    fn read(path: &Path, part: Part) -> Result<Self, Box<dyn Error>> {
        let trace = TargetFile::read(path, FileUnits::default())
            .map_err(leadroom_camera::Error::from)?
            .trace;
        let map = Some(path.with_extension("tmx")).filter(|map| map.exists());
        let level = map.map(TiledMap::load).transpose()?.map(|map| Arc::new(map.terrain()) as _);
        let (mut subjects, view) = (Vec::new(), Camera::default().view());
        let note = |_, subject: &Subject, _| {
            subjects.push(*subject);
            (view, true)
        };
        follow_with(&trace, FPS, note).for_each(drop);
        // There are two steps to a frame.
        let mut frames: Vec<_> = subjects.into_iter().step_by(2).map(|s| (s, false)).collect();
        for stop in trace.stops() {
            frames
                .iter_mut()
                .skip((stop.t() * FPS).round() as usize)
                .take(1)
                .for_each(|f| f.1 = true);
        }
        Ok(Self { frames, level, part })
    }

    /// Adds to `rests` how the camera would rest at each stop, if it is given. `told` is what the
    /// camera learns of the subject.
    fn play(
        &self,
        mut camera: Camera,
        told: fn(&Subject) -> Subject,
        mut rests: Option<&mut Vec<Rest>>,
    ) -> Figures {
        let mut height = None;
        let frames = self.frames.iter().enumerate().map(|(frame, (subject, is_stop))| {
            let (view, [x, y, _]) = (camera.update(1.0 / FPS, &told(subject)), subject.position);
            let height = *height.get_or_insert(view.center[1] - y);
            if let Some(rests) = rests.as_mut().filter(|_| *is_stop) {
                rests.push(stand(camera.clone(), subject, height));
            }
            CameraFrame::new(frame as f64 / FPS, &view, [x, y])
        });
        let frames = frames.collect::<Vec<_>>();
        Figures::of(&frames).unwrap_or_default()
    }
}

/// How `camera` rests if the subject stops here. After a cut its centre is `height` below them.
fn stand(mut camera: Camera, subject: &Subject, height: f64) -> Rest {
    let (mut standing, mut rest, [x, y, _]) =
        (subject.moving([0.0; 2]), Rest::default(), subject.position);
    (standing.ground_y, standing.intent) = (subject.ground_y.map(|_| y), None);
    let mut before = camera.view();
    for frame in 1..=2 * FPS as u32 {
        let view = camera.update(1.0 / FPS, &standing);
        if (view.center[0] - before.center[0]).abs() * FPS > 0.01 * view.size[1] {
            rest.slide = f64::from(frame) / FPS;
        }
        before = view;
    }
    rest.rest_x = 100.0 * (before.center[0] - x).abs() / before.size[0];
    rest.rest_y = 100.0 * (before.center[1] - y - height).abs() / before.size[1];
    rest
}

impl Game {
    /// Limits that `spec` leaves out are the figures of `start`.
    pub fn read(spec: &str, start: &Camera) -> Result<Self, Box<dyn Error>> {
        let mut words = spec.split(':');
        let folder = Path::new(words.next().unwrap_or_default());
        let numbers: Vec<f64> = words
            .map(str::parse)
            .collect::<Result<_, _>>()
            .map_err(|_| format!("`{spec}` has a limit that is no number"))?;
        let mut paths: Vec<_> = folder
            .read_dir()
            .map_err(|error| format!("{}: {error}", folder.display()))?
            .map(|e| Ok(e?.path()))
            .collect::<std::io::Result<_>>()?;
        paths.retain(|path| path.extension().is_some_and(|extension| extension == "csv"));
        paths.sort();
        if paths.is_empty() || ![1, 6].contains(&numbers.len()) {
            return Err(format!(
                "`{spec}` needs a folder with CSV files, a zoom, and all five limits or none"
            )
            .into());
        }
        let (mut pieces, mut seconds) = (Vec::new(), 0.0);
        for (index, path) in paths.iter().enumerate() {
            let is_fitted = (index + 1) % HELD_OUT != 0 && seconds < MOST_SECONDS;
            let piece = Piece::read(path, if is_fitted { Part::Fitted } else { Part::HeldOut })?;
            seconds += if is_fitted { piece.frames.len() as f64 / FPS } else { 0.0 };
            pieces.push(piece);
        }
        let name = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        let mut game = Self { name, zoom: numbers[0], pieces, limits: [0.0; 5] };
        game.limits = game.measure(start, Part::Fitted).limited();
        if let [_, blind, room, accel, reversals, bare] = numbers[..] {
            // The fitted pieces are easier or harder than the whole, by as much as for `start`.
            let (given, all) =
                ([blind, 100.0 - room, accel, reversals, bare], game.measure(start, Part::All));
            game.limits = std::array::from_fn(|i| given[i] * game.limits[i] / all.limited()[i]);
        }
        Ok(game)
    }

    pub fn measure(&self, camera: &Camera, part: Part) -> Measured {
        let [mut with_level, mut without_level, mut positions_only]: [Vec<_>; 3] =
            Default::default();
        let mut rests = Vec::new();
        for piece in self.pieces.iter().filter(|piece| part == Part::All || piece.part == part) {
            let mut camera = camera.clone();
            camera.set_default_zoom(Some(self.zoom));
            without_level.push(piece.play(camera.clone(), |all| *all, None));
            positions_only.push(piece.play(camera.clone(), |all| Subject::at(all.position), None));
            camera.set_terrain(piece.level.clone());
            with_level.push(piece.play(camera, |all| *all, Some(&mut rests)));
        }
        let [with_level, without_level, positions_only] =
            [with_level, without_level, positions_only].map(|all| Figures::mean(&all));
        Measured {
            with_level,
            without_level,
            positions_only,
            rest: Rest::usual(&rests).unwrap_or_default(),
        }
    }

    /// What the figures on the fitted pieces cost, against their limits.
    pub fn cost(&self, camera: &Camera) -> f64 {
        let measured = self.measure(camera, Part::Fitted);
        let (Figures { lost, edge, blind, .. }, rest) = (measured.with_level, measured.rest);
        let [blind_share, behind, accel, reversals, bare] =
            std::array::from_fn(|i| measured.limited()[i] / self.limits[i] - 1.0);
        let lowered = [blind_share, accel, reversals, bare]
            .map(|share| (share + SAFETY).max(0.0) + GAIN * share);
        let [slide, rest_x, rest_y] = RESTING;
        let missed = [
            (behind + SAFETY / 4.0, 4.0),
            (rest.slide / slide - 1.0, 2.0),
            (rest.rest_x / rest_x - 1.0, 2.0),
            (rest.rest_y / rest_y - 1.0, 2.0),
            (edge / EDGE - 1.0, 0.3),
            (blind / measured.without_level.blind.max(0.5) - 1.0, 0.3),
            (lost, 2.0),
        ]
        .map(|(excess, weight)| weight * excess.max(0.0));
        let positions = measured.positions_only.cost() / (self.limits[4] + self.limits[3] / 4.0);
        lowered.into_iter().chain(missed).sum::<f64>() + POSITIONS_GAIN * positions.ln()
    }
}
