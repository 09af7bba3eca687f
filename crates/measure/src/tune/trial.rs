//! Measures one tree, with any values, on the runs that are tuned on.

use leadroom_camera::{Camera, Error, Problem, Tree, Value};

use super::{SplitFigures, Tuner};
use crate::figures::has_room_to_measure;
use crate::rest::Timing;
use crate::{CameraFrame, Figures, Replay, Rest, Stop};

/// The share at the end of each run that the search does not see at first.
const HELD_OUT: f64 = 0.25;
/// While searching, resting is judged on this many stops at most, and on shorter trials.
const QUICK_STOPS: usize = 20;
const QUICK: Timing = Timing { past: 4.0, stand: 2.5 };

/// Which frames of each run are measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Searched,
    Whole,
}

/// What the runs hold, whichever camera follows them.
pub(super) struct PlaySurvey<'a> {
    runs: Vec<SurveyedRun<'a>>,
    /// The time that counts.
    pub seconds: f64,
    pub has_room_to_measure: bool,
}

struct SurveyedRun<'a> {
    replay: &'a dyn Replay,
    /// The index of the first frame that is held out.
    border: usize,
    stops: Vec<Stop<'a>>,
    /// How many of the stops come before the border.
    searched_stops: usize,
}

impl<'a> PlaySurvey<'a> {
    pub fn of(tuner: &Tuner<'a>) -> Self {
        let mut survey = Self { runs: Vec::new(), seconds: 0.0, has_room_to_measure: false };
        for &replay in &tuner.runs {
            let frames: Vec<CameraFrame> = replay.frames(replay.camera(None), tuner.fps).collect();
            let counted = || frames.iter().enumerate().filter(|(_, frame)| frame.counts);
            let count = counted().count() as f64;
            let border = counted().nth((count * (1.0 - HELD_OUT)) as usize);
            let border = border.map_or(frames.len(), |(index, _)| index);
            let stops = replay.stops();
            let searched_stops = stops.partition_point(|stop| stop.t() * tuner.fps < border as f64);
            survey.runs.push(SurveyedRun { replay, border, stops, searched_stops });
            survey.seconds += count / tuner.fps;
            survey.has_room_to_measure |= has_room_to_measure(&frames);
        }
        survey
    }
}

impl SurveyedRun<'_> {
    fn stops_in(&self, part: Part) -> &[Stop<'_>] {
        if part == Part::Searched { &self.stops[..self.searched_stops] } else { &self.stops }
    }
}

pub(super) struct Trials<'a> {
    pub tuner: &'a Tuner<'a>,
    pub survey: &'a PlaySurvey<'a>,
    pub tree: &'a Tree,
    /// Those of the tuner's fixed values that the tree has a setting for.
    pub fixed: Vec<(String, Value)>,
}

impl Trials<'_> {
    /// The figures, with an estimate of those of resting. `None` for values that the tree refuses.
    pub fn quick_figures(&self, values: &[(String, Value)], part: Part) -> Option<Figures> {
        let tree = self.tree_for(values).ok()?;
        let stops: usize = self.survey.runs.iter().map(|run| run.stops_in(part).len()).sum();
        let mut is_picked = (0..stops.div_ceil(QUICK_STOPS)).cycle().map(|turn| turn == 0);
        let (mut frames, mut each, mut rests) = (Vec::new(), Vec::new(), Vec::new());
        for run in &self.survey.runs {
            let length = if part == Part::Searched { run.border } else { usize::MAX };
            let camera = self.camera(run.replay, &tree, values).ok()?;
            let picked = run.stops_in(part).iter().filter(|_| is_picked.next() == Some(true));
            rests.extend(picked.map(|stop| stop.rest(camera.clone(), QUICK)));
            frames.clear();
            frames.extend(run.replay.frames(camera, self.tuner.fps).take(length));
            each.extend(Figures::of(&frames));
        }
        (!each.is_empty()).then(|| Figures::mean(&each).with_rest(Rest::usual(&rests)))
    }

    pub fn split_figures(&self, values: &[(String, Value)]) -> Result<SplitFigures, Error> {
        let tree = self.tree_for(values)?;
        let mut parts: [(Vec<Figures>, Vec<Rest>); 3] = Default::default();
        for run in &self.survey.runs {
            let camera = self.camera(run.replay, &tree, values)?;
            let rests = Rest::after(&run.stops, &camera);
            let frames: Vec<CameraFrame> = run.replay.frames(camera, self.tuner.fps).collect();
            let (searched, held_out) = frames.split_at(run.border.min(frames.len()));
            let (early, late) = rests.split_at(run.searched_stops);
            let pieces = [(searched, early), (held_out, late), (&frames, &rests)];
            for (part, (frames, rests)) in parts.iter_mut().zip(pieces) {
                part.0.extend(Figures::of(frames));
                part.1.extend(rests);
            }
        }
        if parts.iter().any(|(each, _)| each.is_empty()) {
            let remedy = "give a minute or more in which the player has control";
            return Err(Problem::error("there is too little play to tune on", remedy).into());
        }
        let [searched, held_out, whole] =
            parts.map(|(each, rests)| Figures::mean(&each).with_rest(Rest::usual(&rests)));
        Ok(SplitFigures { searched, held_out, whole })
    }

    /// The tree is read from the text that will be written, so that the file is what was measured.
    fn tree_for(&self, values: &[(String, Value)]) -> Result<Tree, Error> {
        match self.tuner.zone {
            Some(_) => Ok(self.tree.clone()),
            None => self.tree.with_defaults(&[&self.fixed, values].concat()),
        }
    }

    fn camera(
        &self,
        run: &dyn Replay,
        tree: &Tree,
        values: &[(String, Value)],
    ) -> Result<Camera, Error> {
        let Some(index) = self.tuner.zone else { return run.camera_with(Some(tree), &self.fixed) };
        let mut camera = run.camera(None);
        let mut zones = camera.zones().to_vec();
        let zone = zones.get_mut(index).ok_or_else(|| {
            let cause = format!("there is no zone with the index {index}");
            Problem::error(cause, "tune a zone that every run has").in_file(run.name())
        })?;
        zone.tree = Some(tree.clone());
        zone.properties.extend(self.fixed.iter().chain(values).cloned());
        camera.set_zones(zones)?;
        Ok(camera)
    }
}
