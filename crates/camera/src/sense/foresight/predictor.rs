//! Running the character forward through the level.

use super::character::Abilities;
use super::ghost::Ghost;
use super::path::{PLACES, Path, SPACING};
use super::trend::Trend;
use super::{Tuning, ramp};
use crate::sense::subject_state::SubjectState;
use crate::sense::terrain::TerrainProbe;

/// Views under the path's end within which a floor makes it no bottomless pit.
const DEEPEST_FLOOR: f64 = 2.25;

pub(super) struct Predictor<'a> {
    pub subject: &'a SubjectState,
    pub trend: &'a Trend,
    pub abilities: Abilities,
    pub tuning: &'a Tuning,
}

impl Predictor<'_> {
    pub fn foresee(&self, terrain: Option<TerrainProbe>) -> Path {
        let Self { subject, trend, abilities, tuning } = self;
        let [x, y] = subject.position;
        let mut ghost = self.launch();
        let terrain = terrain.filter(|&terrain| ghost.takes_to(terrain));
        let guessed = trend.base
            + tuning.unseen_floor * abilities.view
            + tuning.unseen_floor_growth * trend.dropped;
        let ground = subject.ground.unwrap_or(guessed).max(y);
        let [run_kept, slope_kept] = [0, 1].map(|axis| self.persistence(axis));

        let mut path = Path { places: [[x; PLACES], [y; PLACES]], floor: trend.base, ledge: 0.0 };
        let (mut unbarred, mut base, mut drop) = (x, trend.base, None);
        let framed = 8;
        for index in 1..PLACES {
            ghost.velocity[0] *= run_kept;
            unbarred += ghost.velocity[0] * SPACING;
            match terrain {
                Some(terrain) => ghost.advance(terrain),
                None => ghost.advance_over(ground, slope_kept),
            }
            let y = ghost.position[1];
            if y > base && (ghost.airborne || !trend.is_supported()) {
                drop.get_or_insert((index, base));
            }
            base = if ghost.airborne { base.clamp(y, y + abilities.jump_height) } else { y };
            (path.places[0][index], path.places[1][index]) = (unbarred - ghost.barred, y);
            path.floor = if index <= framed { base } else { path.floor };
        }
        if let Some((index, level)) = drop {
            let trust = self.drop_trust(&ghost, terrain, ground);
            let discounted = |y: f64| y - (y - level).max(0.0) * (1.0 - trust);
            path.places[1][index..].iter_mut().for_each(|y| *y = discounted(*y));
            if trend.is_supported() && !ghost.airborne {
                path.ledge = (path.floor - level).max(0.0);
            }
            path.floor = discounted(path.floor);
        }
        if !trend.is_supported() && trend.floor_pace < 0.0 {
            // The ghost makes no second jump, but a climber does.
            let pace = trend.floor_pace * tuning.climb_trust * (1.0 - self.has_dropped());
            for (index, y) in path.places[1].iter_mut().enumerate() {
                *y += pace * SPACING * index as f64;
            }
        }
        path
    }

    /// From 0 to 1: how surely the subject is in a fall below the floor that it left.
    fn has_dropped(&self) -> f64 {
        ramp(self.trend.dropped, 0.0, self.tuning.certain_drop * self.abilities.view)
    }

    /// How much of a foreseen drop to believe. Players stop at ledges, jump over pits, and stay up
    /// by means that the ghost lacks.
    fn drop_trust(&self, ghost: &Ghost, terrain: Option<TerrainProbe>, ground: f64) -> f64 {
        let Self { trend, abilities, tuning, .. } = self;
        let ([x, y], deepest) = (ghost.position, DEEPEST_FLOOR * abilities.view);
        let has_floor = !ghost.airborne
            || terrain
                .map_or(ground < y + deepest, |t| t.cast_ray([x, y], [x, y + deepest]).is_some());
        if trend.is_supported() {
            return if has_floor { tuning.ledge_trust - 0.02 } else { 0.0 };
        }
        if !has_floor {
            return ramp(trend.dropped, 0.0, tuning.certain_pit * abilities.view);
        }
        let overdue = (trend.airborne_for - abilities.flight_time()).max(0.0) / tuning.aloft_doubt;
        let foreseen = if terrain.is_some() { 1.0 / (1.0 + overdue * overdue) } else { 0.0 };
        foreseen.max(self.has_dropped())
    }

    /// The share of the speed along `axis` that is left after one spacing.
    fn persistence(&self, axis: usize) -> f64 {
        let Self { trend, tuning, abilities, .. } = self;
        let run = trend.runs[axis];
        let life = tuning.run_life + tuning.run_life_growth * run.seconds * (1.0 + run.seconds);
        let reach =
            if trend.airborne_for >= run.seconds { tuning.air_reach } else { tuning.run_reach };
        let furthest = abilities.scale() + reach * run.tiles;
        1.0 / (1.0 + SPACING / life.min(furthest / trend.pace[axis].abs()))
    }

    fn launch(&self) -> Ghost {
        let Self { subject, trend, abilities, tuning } = self;
        let [vx, vy] = trend.pace;
        // A start speeds up to the usual run, and a dash slows to it.
        let usual = abilities.run_speed.filter(|_| vx != 0.0).map_or(vx, |run| run.copysign(vx));
        let is_young = 1.0 - ramp(trend.runs[0].seconds, 0.0, tuning.keen_time);
        let vx = vx + (usual - vx) * tuning.usual_speed_share * is_young;
        let weightless =
            subject.footing.steady_for.min(trend.airborne_for) / tuning.weightless_time;
        let pull = if vy < 0.0 { tuning.rising_gravity } else { 1.0 };
        let gravity = abilities.gravity * pull / (1.0 + weightless * weightless);
        let abilities =
            Abilities { gravity, fall_speed: abilities.fall_speed.max(vy), ..*abilities };
        Ghost::new(subject.position, [vx, vy], !trend.is_supported(), abilities, tuning)
    }
}
