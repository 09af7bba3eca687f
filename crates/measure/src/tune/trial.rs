//! Measures one tree, with any values, on the runs that are tuned on.

use leadroom_camera::{Camera, Error, Problem, Tree, Value};

use super::{SplitFigures, Tuner};
use crate::figures::has_room_to_measure;
use crate::{CameraFrame, Figures, Replay};

/// The share at the end of each run that the search does not see at first.
const HELD_OUT: f64 = 0.25;

/// Which frames of each run are measured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    Searched,
    Whole,
}

/// What the runs hold, whichever camera follows them.
pub(super) struct PlaySurvey {
    /// For each run, the index of the first frame that is held out.
    borders: Vec<usize>,
    /// The time that counts.
    pub seconds: f64,
    pub has_room_to_measure: bool,
}

impl PlaySurvey {
    pub fn of(tuner: &Tuner<'_>) -> Self {
        let mut survey = Self { borders: Vec::new(), seconds: 0.0, has_room_to_measure: false };
        for run in &tuner.runs {
            let frames: Vec<CameraFrame> = run.frames(run.camera(None), tuner.fps).collect();
            let counted = || frames.iter().enumerate().filter(|(_, frame)| frame.counts);
            let count = counted().count() as f64;
            let border = counted().nth((count * (1.0 - HELD_OUT)) as usize);
            survey.borders.push(border.map_or(frames.len(), |(index, _)| index));
            survey.seconds += count / tuner.fps;
            survey.has_room_to_measure |= has_room_to_measure(&frames);
        }
        survey
    }
}

pub(super) struct Trials<'a> {
    pub tuner: &'a Tuner<'a>,
    pub survey: &'a PlaySurvey,
    pub tree: &'a Tree,
    /// Those of the tuner's fixed values that the tree has a setting for.
    pub fixed: Vec<(String, Value)>,
}

impl Trials<'_> {
    /// `None` for values that the tree refuses.
    pub fn figures(&self, values: &[(String, Value)], part: Part) -> Option<Figures> {
        let tree = self.tree_for(values).ok()?;
        let mut frames = Vec::new();
        let mut each = Vec::new();
        for (&run, &border) in self.tuner.runs.iter().zip(&self.survey.borders) {
            let length = if part == Part::Searched { border } else { usize::MAX };
            let camera = self.camera(run, &tree, values).ok()?;
            frames.clear();
            frames.extend(run.frames(camera, self.tuner.fps).take(length));
            each.extend(Figures::of(&frames));
        }
        (!each.is_empty()).then(|| Figures::mean(&each))
    }

    pub fn split_figures(&self, values: &[(String, Value)]) -> Result<SplitFigures, Error> {
        let tree = self.tree_for(values)?;
        let mut parts: [Vec<Figures>; 3] = Default::default();
        for (&run, &border) in self.tuner.runs.iter().zip(&self.survey.borders) {
            let camera = self.camera(run, &tree, values)?;
            let frames: Vec<CameraFrame> = run.frames(camera, self.tuner.fps).collect();
            let (searched, held_out) = frames.split_at(border.min(frames.len()));
            for (figures, frames) in parts.iter_mut().zip([searched, held_out, &frames]) {
                figures.extend(Figures::of(frames));
            }
        }
        if parts.iter().any(Vec::is_empty) {
            let remedy = "give a minute or more in which the player has control";
            return Err(Problem::error("there is too little play to tune on", remedy).into());
        }
        let [searched, held_out, whole] = parts.map(|each| Figures::mean(&each));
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
