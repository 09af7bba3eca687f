//! Curing the places where real players could not see what was coming.

use rayon::prelude::*;
use serde::Serialize;

use super::area::{gap, in_whole_tiles};
use super::treatment::Treatment;
use super::{Progress, Suggester, Suggestion, Watch, add_to};
use leadroom_camera::{Camera, Rect, names};
use leadroom_measure::{BlindSpell, CameraFrame, Figures, Replay, blind_spells};

const FPS: f64 = 60.0;
/// The share of the runs, or of a lone run, that is held out at first.
const HELD_OUT: f64 = 0.25;
/// A modifier must save this many seconds of blindness, and this share of those at its place.
const LEAST_SAVING: (f64, f64) = (0.25, 0.4);
/// For each second of blindness that it saves, a modifier may add this much cost for a second.
const DEAREST: f64 = 80.0;
/// Spells within this many tiles of each other are at one place.
const NEIGHBOURLY: f64 = 3.0;
/// The seconds before a spell at which its modifier starts, since it takes time to blend in.
const NOTICE: f64 = 0.6;

/// The figures of some play, without the proposals and with them.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct PlayFigures {
    /// On the play that was held out, under the proposals that were made without it.
    pub held_out: Option<[Figures; 2]>,
    /// On all of the play, under all of the proposals.
    pub whole: Option<[Figures; 2]>,
}

/// A stretch of a run, from and to a time.
#[derive(Clone, Copy)]
struct Piece<'a> {
    run: &'a dyn Replay,
    camera: &'a Camera,
    span: [f64; 2],
}

/// Where players were blind toward one side.
struct Place {
    area: Rect,
    /// Where the first of them was.
    at: [f64; 2],
    toward: [f64; 2],
    seconds: f64,
}

impl Piece<'_> {
    fn frames(&self, suggestions: &[Suggestion]) -> Vec<CameraFrame> {
        let mut camera = self.camera.clone();
        add_to(&mut camera, suggestions);
        let frames = self.run.frames(camera, FPS).skip_while(|frame| frame.t < self.span[0]);
        frames.take_while(|frame| frame.t <= self.span[1]).collect()
    }
}

impl Suggester {
    /// Proposes modifiers for the places where the players of `runs` were blind, each run with its
    /// camera. It goes over most of the play, measures the rest, and then goes over all of it.
    pub fn cure_play(&mut self, runs: &[(&dyn Replay, Camera)], watch: Watch<'_>) -> PlayFigures {
        let whole: Vec<Piece<'_>> = runs
            .iter()
            .map(|(run, camera)| Piece { run: *run, camera, span: [0.0, f64::INFINITY] })
            .collect();
        let (seen, held_out) = match whole[..] {
            [only] => {
                let border = (1.0 - HELD_OUT) * only.run.seconds();
                let part = |span| vec![Piece { span, ..only }];
                (part([0.0, border]), part([border, f64::INFINITY]))
            }
            _ => {
                let border = ((1.0 - HELD_OUT) * whole.len() as f64) as usize;
                (whole[..border].to_vec(), whole[border..].to_vec())
            }
        };
        self.cure_pieces(&seen, watch);
        let held_out = self.before_and_after(&held_out);
        self.cure_pieces(&whole, watch);
        PlayFigures { held_out, whole: self.before_and_after(&whole) }
    }

    fn before_and_after(&self, pieces: &[Piece<'_>]) -> Option<[Figures; 2]> {
        let [before, after] = [&[][..], &self.suggestions].map(|suggestions| {
            let each =
                pieces.par_iter().filter_map(|piece| Figures::of(&piece.frames(suggestions)));
            let each: Vec<Figures> = each.collect();
            (!each.is_empty()).then(|| Figures::mean(&each).rounded())
        });
        Some([before?, after?])
    }

    fn cure_pieces(&mut self, pieces: &[Piece<'_>], watch: Watch<'_>) {
        while self.is_complete() {
            let count = self.suggestions.len();
            let follow = |suggestions: &[Suggestion]| -> Vec<Vec<CameraFrame>> {
                pieces.par_iter().map(|piece| piece.frames(suggestions)).collect()
            };
            let mut paths = follow(&self.suggestions);
            let places = places(&paths, self.game.level().extent);
            for (done, place) in places.iter().enumerate() {
                let words = &format!("blind places treated, {} modifiers", self.suggestions.len());
                if watch(Progress { done, total: places.len(), words }).is_break() {
                    return;
                }
                if self.cure_place(place, pieces, &paths) {
                    paths = follow(&self.suggestions);
                }
            }
            if self.suggestions.len() == count {
                return;
            }
        }
    }

    /// Proposes the gentlest modifier that clearly helps, and tells whether there was one.
    fn cure_place(
        &mut self,
        place: &Place,
        pieces: &[Piece<'_>],
        paths: &[Vec<CameraFrame>],
    ) -> bool {
        let passes =
            |path: &[CameraFrame]| path.iter().any(|frame| place.area.contains(frame.target));
        let near: Vec<_> = pieces.iter().zip(paths).filter(|(_, path)| passes(path)).collect();
        let before = Totals::of(near.iter().map(|(_, path)| &path[..]));
        let feet = [place.at[0], place.at[1] + self.game.config().height / 2.0];
        let game = self.game_with(&self.suggestions);
        let mut ladder = Treatment::ladder(&game, feet, place.toward);
        // Modifiers that build on one another's values would soon be far from gentle.
        let zones = game.director().camera().zones().iter();
        let here = zones.filter(|zone| zone.is_modifier && zone.shape.contains(place.at));
        for (taken, _) in here.flat_map(|modifier| &modifier.properties) {
            ladder.retain(|treatment| {
                treatment.values.iter().all(|(name, _)| !names::same(name, taken))
            });
        }
        let found = ladder.par_iter().by_uniform_blocks(2).find_map_first(|treatment| {
            let suggestions = self.plus(treatment.over(place.area));
            let paths: Vec<_> = near.iter().map(|(piece, _)| piece.frames(&suggestions)).collect();
            let after = Totals::of(paths.iter().map(Vec::as_slice));
            let saved = before.blind - after.blind;
            let helps = saved >= LEAST_SAVING.0.max(LEAST_SAVING.1 * place.seconds)
                && after.lost <= before.lost
                && after.edge - before.edge <= saved
                && after.cost - before.cost <= DEAREST * saved;
            let retried = helps.then(|| self.retry_unless_worse(&suggestions, place.area))??;
            Some((treatment, saved, retried))
        });
        let Some((treatment, saved, retried)) = found else { return false };
        let [x, y] = place.at.map(|along| along.round() + 0.0);
        let suggestion = Suggestion {
            name: self.unused_name(&format!(
                "{} where players were blind at {x},{y}",
                treatment.effect()
            )),
            reason: format!("saves {saved:.1} s in which players could not see what was coming"),
            is_for_play: true,
            ..treatment.over(place.area)
        };
        self.keep(self.plus(suggestion), retried);
        true
    }
}

/// Figures times the seconds that they were measured over, added up over some paths.
#[derive(Default)]
struct Totals {
    blind: f64,
    lost: f64,
    edge: f64,
    cost: f64,
}

impl Totals {
    fn of<'a>(paths: impl Iterator<Item = &'a [CameraFrame]>) -> Self {
        let mut totals = Self::default();
        for path in paths {
            let seconds = path.iter().filter(|frame| frame.counts).count() as f64 / FPS;
            let figures = Figures::of(path).unwrap_or_default();
            totals.blind += seconds * figures.blind / 100.0;
            totals.lost += seconds * figures.lost / 100.0;
            totals.edge += seconds * figures.edge / 100.0;
            totals.cost += seconds * figures.cost();
        }
        totals
    }
}

/// The places at which these paths are blind for long enough to matter, the worst first.
fn places(paths: &[Vec<CameraFrame>], map: Rect) -> Vec<Place> {
    let mut places: Vec<Place> = Vec::new();
    for path in paths {
        for BlindSpell { span: [from, to], toward, .. } in blind_spells(path) {
            let frames = &path[path.partition_point(|frame| frame.t < from - NOTICE)..];
            let frames = &frames[..frames.partition_point(|frame| frame.t <= to)];
            let (Some(last), Some(Rect { min, max })) =
                (frames.last(), Rect::around(frames.iter().map(|frame| frame.target)))
            else {
                continue;
            };
            let area = in_whole_tiles(Rect::new(min.map(|n| n - 1.0), max.map(|n| n + 1.0)), map);
            let is_same = |place: &&mut Place| {
                let size = place.area.union(area).size();
                place.toward == toward
                    && gap(place.area, area) <= NEIGHBOURLY
                    && (0..2).all(|i| size[i] <= 1.5 * last.size[i])
            };
            match places.iter_mut().find(is_same) {
                Some(place) => {
                    (place.area, place.seconds) =
                        (place.area.union(area), place.seconds + to - from);
                }
                None => places.push(Place { area, at: last.target, toward, seconds: to - from }),
            }
        }
    }
    places.retain(|place| place.seconds >= LEAST_SAVING.0);
    places.sort_by(|a, b| b.seconds.total_cmp(&a.seconds));
    places
}
