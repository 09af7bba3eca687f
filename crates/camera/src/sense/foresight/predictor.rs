//! Running the character forward through the level.

use super::character::Abilities;
use super::ghost::Ghost;
use super::path::{PLACES, Path, SPACING};
use super::trend::Trend;
use super::{TICK, Tuning, ramp};
use crate::sense::subject_state::SubjectState;
use crate::sense::terrain::TerrainProbe;

/// Views under the path's end within which a floor makes it no bottomless pit.
const DEEPEST_FLOOR: f64 = 2.25;
/// Views under the floor last stood on at which an unknown one is first expected.
const UNSEEN_FLOOR: f64 = 0.07;
/// Views. A lesser drop may be a landing that was reported a frame late.
const LEAST_DROP: f64 = 0.015;
/// The place in the path whose floor is framed: the one a second ahead.
const FRAMED: usize = 8;
/// A drop that shows by this place in the path is too near for the player to stop short of it.
const COMMITTED: usize = 2;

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
        let further = tuning.unseen_fall * trend.dropped.powi(2) / abilities.view;
        let guessed = trend.base + UNSEEN_FLOOR * abilities.view + further;
        let ground = subject.ground.unwrap_or(guessed).max(y);
        let [run_kept, slope_kept] = [0, 1].map(|axis| self.persistence(axis));

        let mut path = Path {
            places: [[x; PLACES], [y; PLACES]],
            floor: trend.base,
            ledge: None,
            landing: None,
        };
        let (mut unbarred, mut base, mut drop) = (x, trend.base, None);
        for index in 1..PLACES {
            ghost.velocity[0] *= run_kept;
            unbarred += ghost.velocity[0] * SPACING;
            let (from, falling) =
                (ghost.position[1], ghost.velocity[1] * f64::from(ghost.airborne));
            match terrain {
                Some(terrain) => ghost.advance(terrain),
                None => ghost.advance_over(ground, slope_kept),
            }
            let y = ghost.position[1];
            if y > base && (ghost.airborne || !trend.is_supported()) {
                drop.get_or_insert((index, base));
            }
            if drop.is_some() && falling > 0.0 && !ghost.airborne {
                let seconds =
                    (index - 1) as f64 * SPACING + ((y - from) / falling).clamp(0.0, SPACING);
                path.landing.get_or_insert([seconds, y + abilities.foot_height]);
            }
            base = if ghost.airborne { base.clamp(y, y + abilities.jump_height) } else { y };
            (path.places[0][index], path.places[1][index]) = (unbarred - ghost.barred, y);
            path.floor = if index <= FRAMED { base } else { path.floor };
        }
        if let Some((index, level)) = drop {
            let trust = self.drop_trust(&ghost, terrain, ground);
            let discounted = |y: f64| y - (y - level).max(0.0) * (1.0 - trust);
            path.places[1][index..].iter_mut().for_each(|y| *y = discounted(*y));
            path.ledge = Some(level).filter(|_| trend.is_supported() && index > COMMITTED);
            let is_seen = path.ledge.is_none() && (terrain.is_some() || subject.ground.is_some());
            path.landing =
                path.landing.filter(|_| is_seen).map(|[seconds, y]| [seconds, discounted(y)]);
            path.floor = discounted(path.floor).min(path.ledge.unwrap_or(f64::MAX));
        }
        self.allow_for_other_means(&mut path);
        path
    }

    /// The ghost only runs and falls, but the subject may ride or climb.
    fn allow_for_other_means(&self, path: &mut Path) {
        let Self { subject, trend, abilities, tuning } = self;
        let is_sinking = trend.weightless_for > 0.0 && trend.pace[1] < abilities.fall_speed / 2.0;
        if trend.pace[1] != 0.0 && (trend.is_supported() || is_sinking) {
            // A slope or a lift may end at any moment.
            path.floor = trend.base;
        }
        if !trend.is_supported() && trend.floor_pace < 0.0 {
            path.floor +=
                (subject.position[1] - path.floor).min(0.0) * (1.0 - self.landing_trust());
            let pace = if self.has_dropped() { 0.0 } else { trend.floor_pace * tuning.climb_trust };
            for (index, y) in path.places[1].iter_mut().enumerate() {
                *y += pace * SPACING * index as f64;
            }
        }
    }

    /// Whether the subject is falling, and plainly below the floor that it left.
    fn has_dropped(&self) -> bool {
        self.trend.dropped > LEAST_DROP * self.abilities.view
    }

    /// From 1 to 0: how far to trust a prediction that has been wrong for this many seconds.
    fn trust(&self, seconds: f64) -> f64 {
        1.0 / (1.0 + (seconds.max(0.0) / self.tuning.doubt_time).powi(2))
    }

    /// A landing is overdue once the subject has been in the air for longer than a jump.
    fn landing_trust(&self) -> f64 {
        self.trust(self.trend.airborne_for - self.abilities.flight_time())
    }

    /// How much of a foreseen drop to believe. Players jump over pits, and over floors that lie
    /// straight below them.
    fn drop_trust(&self, ghost: &Ghost, terrain: Option<TerrainProbe>, ground: f64) -> f64 {
        let Self { trend, abilities, tuning, .. } = self;
        let ([x, y], deepest) = (ghost.position, DEEPEST_FLOOR * abilities.view);
        let has_floor = match terrain {
            _ if !ghost.airborne => true,
            Some(terrain) => terrain.cast_ray([x, y], [x, y + deepest]).is_some(),
            None => ground < y + deepest,
        };
        match (has_floor, terrain) {
            (false, _) => ramp(trend.dropped, 0.0, tuning.certain_pit * abilities.view),
            _ if self.has_dropped() => 1.0,
            (true, Some(_)) => self.landing_trust(),
            (true, None) => 0.0,
        }
    }

    /// The share of the speed along `axis` that is left after one spacing.
    fn persistence(&self, axis: usize) -> f64 {
        let Self { trend, tuning, abilities, .. } = self;
        let run = trend.runs[axis];
        let is_aloft = axis == 0 && trend.airborne_for >= run.seconds;
        let reach = tuning.run_reach / if is_aloft { tuning.air_window } else { 1.0 };
        let furthest = abilities.scale() + reach * run.tiles;
        1.0 / (1.0 + SPACING * trend.pace[axis].abs() / furthest)
    }

    fn launch(&self) -> Ghost {
        let Self { subject, trend, abilities, tuning } = self;
        let [vx, vy] = trend.pace;
        // A start speeds up to the usual run, and a dash slows to it.
        let usual = abilities.run_speed.filter(|_| vx != 0.0).map_or(vx, |run| run.copysign(vx));
        let youth = 1.0 - ramp(trend.runs[0].seconds, 0.0, tuning.keen_time);
        let vx = vx + (usual - vx) * tuning.usual_speed_share * youth;
        // A game may report the ground a frame after a take-off, or before a landing.
        let vy = if trend.is_supported() && subject.footing.steady_for < TICK { 0.0 } else { vy };
        let gravity = abilities.gravity * self.trust(trend.weightless_for);
        let abilities =
            Abilities { gravity, fall_speed: abilities.fall_speed.max(vy), ..*abilities };
        Ghost::new(subject.position, [vx, vy], !trend.is_supported(), abilities)
    }
}
