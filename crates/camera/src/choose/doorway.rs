//! What lies beyond the sides of the room that holds the view, for the on-screen limit.

use super::{Chooser, Scene, situation};
use crate::motion::{Exit, MARGIN, SubjectLimit};
use crate::want::RunningTree;
use crate::{Rect, STEP};

/// Tiles beyond a room's side at which the next room is looked for. Rooms are seldom drawn exactly.
const NEXT_DOOR: f64 = 0.25;
/// Seconds of travel within which a side is looked beyond.
const NOTICE: f64 = 0.4;
/// Seconds of a fall through rooms that the view shows ahead.
const FALL_SHOWN: f64 = 0.15;
/// Seconds for which a subject in the air is sure to keep their speed, where no more is known.
const MOMENTUM: f64 = 0.08;
/// Tiles/s from which the camera is already going through a doorway.
const UNDER_WAY: f64 = 1.0;
/// The zoom under which a tree that steers keeps a smaller margin, so that its picture is the same at any scale.
const SMALL_VIEW: f64 = 8.0;

impl Chooser {
    #[inline(always)]
    pub fn subject_limit<'a>(
        &self,
        scene: Scene<'_, 'a>,
        newest: &RunningTree,
    ) -> SubjectLimit<'a> {
        let output = &newest.state.output;
        let share = if output.steered == [false; 2] { 1.0 } else { output.zoom / SMALL_VIEW };
        let (subject, margin) = (&scene.senses.subject, MARGIN * share.min(1.0).powi(2));
        let room = self.picker.active.and_then(|_| situation(subject, newest, STEP).room);
        let exits = room.map_or_else(Default::default, |room| self.exits(scene, newest, room));
        SubjectLimit { subject, exits, margin }
    }

    #[inline(never)]
    fn exits(&self, scene: Scene, newest: &RunningTree, room: Rect) -> [[Exit; 2]; 2] {
        let subject = &scene.senses.subject;
        let is_sliding = scene.motion.slide.is_some();
        [0, 1].map(|axis| {
            [(-1.0, room.min[axis]), (1.0, room.max[axis])].map(|(way, side)| {
                let distance = way * (side - subject.position[axis]);
                let speed = way * subject.velocity[axis];
                let is_jump = axis == 1 && way < 0.0 && subject.footing.jumping;
                let is_held = is_jump || newest.state.limits.bounds.zone.is_some();
                let is_near = distance <= MARGIN + NOTICE * speed.max(0.0);
                let mut beyond = subject.position;
                beyond[axis] = side + way * NEXT_DOOR.max(-distance);
                let next =
                    (is_held && is_near).then(|| self.next_zone(scene, newest, beyond, is_jump));

                let (travel, camera) =
                    (sure_travel(scene, axis, way), way * scene.motion.pose[axis].velocity);
                let is_following_a_fall =
                    axis == 1 && way > 0.0 && subject.ground.is_some() && camera > speed / 2.0;
                let passing = Exit::Passing(if is_following_a_fall {
                    travel.min(speed * FALL_SHOWN)
                } else {
                    0.0
                });
                let Some(zone) = next.flatten() else {
                    return if is_sliding && speed > 0.0 { passing } else { Exit::None };
                };
                let goes_through = travel > distance || (camera > UNDER_WAY && speed > 0.0);
                let is_instant = scene.setup.claims[zone].is_instant && !is_jump;
                if distance < 0.0 || (goes_through && !is_instant) {
                    passing
                } else {
                    Exit::Doorway
                }
            })
        })
    }

    /// A zone at `place` that would take the view there in one move.
    fn next_zone(
        &self,
        scene: Scene,
        newest: &RunningTree,
        place: [f64; 2],
        is_jump: bool,
    ) -> Option<usize> {
        let (setup, picker) = (scene.setup, &self.picker);
        let lets_go = newest.state.output.pinned == [true; 2]
            || newest.bound.is_linked()
            || picker.active.is_some_and(|zone| setup.claims[zone].hands_back);
        setup.index.first_at(place, |zone| {
            let is_due = || {
                lets_go
                    || picker.rightful == Some(zone)
                    || picker.visits.iter().all(|visit| visit.zone != zone || visit.waiting)
            };
            Some(zone) != picker.active
                && !setup.zones[zone].is_modifier
                && (setup.claims[zone].is_room || is_jump)
                && is_due()
        })
    }
}

/// Tiles that the subject is sure to go on along `axis`, whatever the player does.
fn sure_travel(scene: Scene, axis: usize, way: f64) -> f64 {
    let subject = &scene.senses.subject;
    let speed = way * subject.velocity[axis];
    match subject.ground {
        _ if speed <= 0.0 || !subject.footing.jumping => 0.0,
        Some(floor) if axis == 1 && way > 0.0 => floor - subject.position[1],
        _ if axis == 1 && way < 0.0 => {
            let gravity = scene.senses.foresight.character().gravity;
            gravity.map_or(0.0, |gravity| speed * speed / (2.0 * gravity))
        }
        _ => speed * MOMENTUM,
    }
}
