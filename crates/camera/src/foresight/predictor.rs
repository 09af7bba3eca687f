//! Running the character forward through the level.

use super::character::Abilities;
use super::path::{PLACES, Path, SPACING};
use super::trend::Trend;
use crate::subject_state::SubjectState;
use crate::terrain::TerrainProbe;

pub(super) fn foresee(
    subject: &SubjectState,
    trend: &Trend,
    abilities: &Abilities,
    terrain: Option<TerrainProbe>,
) -> Path {
    let ([mut x, mut y], [_, mut vy]) = (subject.position, subject.velocity);
    let feet = abilities.foot_height.min(1.0);
    let mut vx = trend.pace[0].clamp(-3.0 * abilities.run_speed, 3.0 * abilities.run_speed);
    let mut path = Path { places: [[x; PLACES], [y; PLACES]], floor: y };
    for index in 1..PLACES {
        vx *= 1.0 - SPACING / (0.3 + 2.0 * trend.runs[0].seconds);
        x += vx * SPACING;
        if !trend.supported {
            vy = (vy + abilities.gravity * SPACING).min(abilities.fall_speed);
        }
        let next = y + vy * SPACING;
        let hit = terrain.and_then(|terrain| terrain.cast_ray([x, y], [x, next + feet]));
        y = match (hit, subject.ground) {
            (Some(hit), _) if vy > 0.0 => y + (next + feet - y) * hit.fraction - feet,
            (_, Some(ground)) if !trend.supported => next.min(ground),
            _ if subject.position[1] < trend.base => next.min(trend.base),
            _ => next,
        };
        (path.places[0][index], path.places[1][index]) = (x, y);
    }
    path.floor = y;
    path
}
