//! Curing blind jumps: the worst first, each together with as many neighbours as its cure suits.

use rayon::prelude::*;

use super::area::{gap, in_whole_tiles};
use super::treatment::Treatment;
use super::{Progress, Suggester, Suggestion, Watch, add_to};
use crate::Game;
use crate::blind::{BlindJump, Cure, LedgeResult, Unseen};
use leadroom_camera::Rect;

/// The tiles before a ledge at which a modifier may start: the short one is preferred.
const RUN_UPS: [f64; 2] = [4.0, 11.0];
/// Jumps whose own modifiers would lie within this many tiles may share one.
const NEIGHBOURLY: f64 = 5.0;
/// A shared modifier is at most this many views wide and high.
const LARGEST_SHARED: [f64; 2] = [1.0, 1.5];
/// How many of the gentlest cures of a jump are tried on its neighbours.
const RIVALS: usize = 3;

/// New results for some ledges, each with its index.
pub(super) type Retried = Vec<(usize, LedgeResult)>;

/// A treatment that cures one jump, when it starts this many tiles before the ledge.
struct Candidate {
    treatment: Treatment,
    run_up: f64,
}

/// A candidate that makes no ledge worse.
struct Proved {
    suggestion: Suggestion,
    treatment: Treatment,
    retried: Retried,
    cured: Vec<BlindJump>,
}

impl Suggester {
    /// Proposes modifiers until no more jumps can be cured, or `watch` stops it.
    pub fn cure_jumps(&mut self, watch: Watch<'_>) {
        // A jump that had no cure may have one once a modifier near it has come or gone.
        let mut changed: Vec<Rect> = vec![self.game.level().extent];
        while self.is_complete() && !changed.is_empty() {
            let is_near = |i: &usize| {
                changed.iter().any(|&at| gap(at, self.results[*i].reach) <= NEIGHBOURLY)
            };
            let severity = |i: &usize| self.results[*i].blind.as_ref().map(|jump| jump.severity);
            let mut seeds: Vec<usize> = (0..self.ledges.len()).filter(is_near).collect();
            seeds.retain(|index| severity(index).is_some());
            seeds.sort_by(|a, b| severity(b).unwrap_or(0.0).total_cmp(&severity(a).unwrap_or(0.0)));
            changed.clear();
            for (done, &seed) in seeds.iter().enumerate() {
                let words = &format!("blind jumps treated, {} modifiers", self.suggestions.len());
                if watch(Progress { done, total: seeds.len(), words }).is_break() {
                    return;
                }
                if let Some(proved) = self.best_cure(seed) {
                    changed.push(proved.suggestion.area);
                    self.adopt(proved);
                }
            }
            changed.extend(self.drop_needless());
        }
    }

    fn best_cure(&self, seed: usize) -> Option<Proved> {
        let jump = self.results[seed].blind.as_ref()?;
        let game = self.game_with(&self.suggestions);
        let mut best: Option<Proved> = None;
        let mut rivals = 0;
        for candidate in candidates(&game, jump) {
            // No number of neighbours makes a zoom better than an offset that works.
            if candidate.treatment.zooms_out
                && best.as_ref().is_some_and(|b| !b.treatment.zooms_out)
            {
                break;
            }
            let own = area_for(&game, jump, candidate.run_up);
            let (shared, has_more_neighbours) = self.widened(&game, own, &candidate);
            let proved = self.prove(seed, &candidate.treatment, shared);
            let proved = proved.or_else(|| {
                (shared != own).then(|| self.prove(seed, &candidate.treatment, own))?
            });
            rivals += usize::from(proved.is_some());
            let count = |proved: &Option<Proved>| proved.as_ref().map_or(0, |p| p.cured.len());
            if count(&proved) > count(&best) {
                best = proved;
            }
            if rivals == RIVALS || (best.is_some() && !has_more_neighbours) {
                break;
            }
        }
        best
    }

    /// `area` with the neighbouring jumps that the candidate cures too, and whether there are others
    /// that it does not cure.
    fn widened(&self, game: &Game, mut area: Rect, candidate: &Candidate) -> (Rect, bool) {
        let view = game.director().camera().steady_view().size;
        let own = area.size();
        let is_local = |area: Rect| {
            (0..2)
                .all(|i| area.size()[i] <= (LARGEST_SHARED[i] * view[i]).max(own[i] + NEIGHBOURLY))
        };
        let jumps = self.results.iter().filter_map(|result| result.blind.as_ref());
        let mut others: Vec<_> =
            jumps.map(|jump| (jump, area_for(game, jump, candidate.run_up))).collect();
        others.retain(|(_, other)| is_local(area.union(*other)));
        let mut has_more = false;
        while let Some(nearest) = (0..others.len())
            .filter(|&i| gap(area, others[i].1) <= NEIGHBOURLY && is_local(area.union(others[i].1)))
            .min_by(|&a, &b| gap(area, others[a].1).total_cmp(&gap(area, others[b].1)))
        {
            let (jump, other) = others.remove(nearest);
            if cures(game, jump, candidate.treatment.over(area.union(other))) {
                area = area.union(other);
            } else {
                has_more = true;
            }
        }
        (area, has_more)
    }

    fn prove(&self, seed: usize, treatment: &Treatment, area: Rect) -> Option<Proved> {
        let suggestion = treatment.over(area);
        let retried = self.retry_unless_worse(&self.plus(suggestion.clone()), area)?;
        let cured = retried.iter().filter(|(_, result)| result.blind.is_none());
        let mut cured: Vec<usize> = cured.map(|(index, _)| *index).collect();
        cured.sort_by_key(|&index| index != seed);
        (cured.first() == Some(&seed)).then_some(())?;
        let cured = cured.iter().filter_map(|&index| self.results[index].blind.clone()).collect();
        Some(Proved { suggestion, treatment: treatment.clone(), retried, cured })
    }

    /// Tries the ledges that come into `area` again, under these proposals. `None` if any is blind that
    /// was not, or in a graver way than it was.
    pub(super) fn retry_unless_worse(
        &self,
        suggestions: &[Suggestion],
        area: Rect,
    ) -> Option<Retried> {
        let game = self.game_with(suggestions);
        let gravity = |result: &LedgeResult| result.blind.as_ref().map(|jump| jump.unseen);
        let near =
            self.results.par_iter().enumerate().filter(|(_, old)| gap(old.reach, area) == 0.0);
        near.map(|(index, old)| {
            let new = LedgeResult::of(&game, &self.ledges[index]);
            (gravity(&new) <= gravity(old)).then_some((index, new))
        })
        .collect()
    }

    pub(super) fn keep(&mut self, suggestions: Vec<Suggestion>, retried: Retried) {
        self.suggestions = suggestions;
        retried.into_iter().for_each(|(index, result)| self.results[index] = result);
    }

    fn adopt(&mut self, Proved { mut suggestion, treatment, retried, cured }: Proved) {
        let place = |[x, y]: [f64; 2]| format!("{},{}", x.round() + 0.0, y.round() + 0.0);
        let what = match cured[0].unseen {
            Unseen::Hazard => "hazard",
            Unseen::FarSide => "far side",
            Unseen::Landing => "landing",
        };
        let name = format!("{} for the {what} at {}", treatment.effect(), place(cured[0].to));
        suggestion.name = self.unused_name(&name);
        let mut ledges: Vec<String> = cured.iter().map(|jump| place(jump.from)).collect();
        ledges.dedup();
        let plural = if cured.len() == 1 { "" } else { "s" };
        suggestion.reason = format!("cures the blind jump{plural} from {}", ledges.join("; "));
        self.keep(self.plus(suggestion), retried);
    }

    /// Takes out each proposal that later ones have made needless, and gives their areas.
    fn drop_needless(&mut self) -> Vec<Rect> {
        let mut dropped = Vec::new();
        for index in (0..self.suggestions.len()).rev() {
            let mut others = self.suggestions.clone();
            let Suggestion { area, is_for_play, .. } = others.remove(index);
            if !is_for_play && let Some(retried) = self.retry_unless_worse(&others, area) {
                self.keep(others, retried);
                dropped.push(area);
            }
        }
        dropped
    }
}

/// The gentlest modifier that cures one jump.
pub(super) fn gentlest_cure(game: &Game, jump: &BlindJump) -> Cure {
    candidates(game, jump).next().map_or(Cure::None, |Candidate { treatment, run_up }| {
        Cure::Modifier(treatment.over(area_for(game, jump, run_up)).recipe())
    })
}

/// The treatments that cure a jump, from the gentlest on. They are tried as they are asked for.
fn candidates<'a>(game: &'a Game, jump: &'a BlindJump) -> impl Iterator<Item = Candidate> + 'a {
    let toward = [jump.ledge.way, if jump.to[1] < jump.from[1] { -1.0 } else { 1.0 }];
    Treatment::ladder(game, jump.ledge.brink, toward).into_iter().filter_map(move |treatment| {
        let works = |run_up: &f64| cures(game, jump, treatment.over(area_for(game, jump, *run_up)));
        let run_up = RUN_UPS.into_par_iter().find_first(works)?;
        Some(Candidate { treatment, run_up })
    })
}

fn cures(game: &Game, jump: &BlindJump, suggestion: Suggestion) -> bool {
    let mut game = game.clone();
    add_to(game.director_mut().camera_mut(), &[suggestion]);
    LedgeResult::of(&game, &jump.ledge).blind.is_none()
}

/// The end of the run-up and the flight. It stops short of a lower floor, so that a player who walks
/// there keeps the usual view.
fn area_for(game: &Game, jump: &BlindJump, run_up: f64) -> Rect {
    let ([x, y], height) = (jump.from, game.config().height);
    let back = x - jump.ledge.way * run_up.min((x - jump.ledge.start[0]).abs() + 1.0);
    let Rect { min, max } = jump.flights.union(Rect::new([x, y], [back, y - height]));
    let bottom = (max[1] - height / 2.0 - 1.0).floor().max(y);
    in_whole_tiles(Rect::new([min[0], min[1] - height], [max[0], bottom]), game.level().extent)
}
