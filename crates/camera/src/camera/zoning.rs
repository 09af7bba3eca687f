//! Where the subject is: which zone is in charge, which modifiers count, and what confines the view.

use super::{Camera, Change, Event};
use crate::choose::bound_tree::{BoundTree, Confine};
use crate::choose::{Pull, Situation, Stride};
use crate::motion::{Bounds, MARGIN};

/// Tiles beyond a room's side at which the next room is looked for. Rooms are seldom drawn exactly.
const NEXT_DOOR: f64 = 0.25;
/// Seconds ahead of the subject at which a narrow passage is noticed, and the most tiles.
const PASSAGE_NOTICE: (f64, f64) = (1.0, 16.0);

impl Camera {
    /// Follows the subject, who has come from `from`, through the zones and modifiers.
    #[inline(never)]
    pub(super) fn pick_zone(&mut self, from: [f64; 2], dt: f64) {
        let (place, before) = (self.motion.subject.position, self.picker.active);
        self.setup.index.find(from, place, &mut self.found);
        self.step_modifiers(Stride { from, to: place, dt });
        let situation = self.situation(dt);
        self.picker.step(&self.found, situation, &self.setup);
        self.motion.in_passage = self.picker.active == before && self.is_near_passage();
        let newest = self.newest();
        if self.picker.active != before {
            self.events.extend(self.picker.active.map(Event::ZoneEntered));
            self.motion.change = Some(Change::Zone(before));
        } else if newest.bound.confine != Confine::No
            && self.bounds_under(&newest.bound) != newest.state.bounds
        {
            self.motion.change.get_or_insert(Change::Other);
        }
    }

    fn step_modifiers(&mut self, stride: Stride) {
        let had_some = !self.modifiers.active.is_empty();
        if self.modifiers.step(&self.found, stride, &self.facts, &self.setup.modifiers) {
            self.motion.change.get_or_insert(Change::Other);
        }
        if had_some || !self.modifiers.active.is_empty() {
            self.lay_modifiers(0.0);
        }
    }

    /// Lays the modifiers over every running tree, as they weigh this long after the last step.
    pub(super) fn lay_modifiers(&mut self, later: f64) {
        let place = self.motion.subject.position;
        let weighed = self.modifiers.active.iter().filter_map(|active| {
            let def = self.setup.modifiers[active.zone].as_ref()?;
            Some((def, if later == 0.0 { active.weight } else { active.weigh(def, place, later) }))
        });
        self.pull = weighed.clone().fold(Pull::NONE, |pull, (def, weight)| pull.then(def, weight));
        self.running.iter_mut().for_each(|tree| tree.bound.modify(weighed.clone()));
    }

    fn situation(&self, dt: f64) -> Situation {
        let (newest, subject) = (self.newest(), &self.motion.subject);
        // After a cut the running tree is still the last zone's.
        let is_pinned = dt > 0.0 && newest.state.output.pinned == [true; 2];
        Situation {
            place: subject.position,
            dt,
            is_jumping: self.motion.jump.is_jumping,
            is_rising: subject.velocity[1] < 0.0,
            room: if is_pinned { newest.bound.region } else { newest.state.bounds.zone },
            is_pinned,
        }
    }

    /// The bounds under `bound`, with the subject where they are now.
    pub(super) fn bounds_under(&self, bound: &BoundTree) -> Bounds {
        let place = self.motion.subject.position;
        let inside = match (bound.confine, self.picker.active) {
            (Confine::No, _) => false,
            _ if bound.is_linked() || self.picker.is_hesitating() => true,
            (Confine::ToShape, Some(zone)) => self.setup.index.shapes[zone].contains(place),
            _ => bound.region.is_some_and(|region| region.contains(place)),
        };
        Bounds {
            map: self.map_bounds(),
            zone: bound.confining_box().filter(|_| inside),
            loose: inside && bound.confine == Confine::ToShape && self.motion.in_passage,
        }
    }

    /// Whether the subject is in a part of the confining outline that is too narrow for the view,
    /// or is heading into one.
    pub(super) fn is_near_passage(&mut self) -> bool {
        let Some(newest) = self.running.last_mut().filter(|t| t.bound.confine == Confine::ToShape)
        else {
            return false;
        };
        let (subject, extent) = (&self.motion.subject, self.motion.pose.extent(self.aspect));
        newest.fit(&extent);
        let (seconds, most) = PASSAGE_NOTICE;
        let mut ahead = subject.velocity.map(|speed| (speed * seconds).clamp(-most, most));
        if self.motion.jump.is_jumping {
            // A jump comes down again, and a fall ends on the floor.
            let drop = subject.ground.map_or(most, |floor| floor - subject.position[1]);
            ahead[1] = ahead[1].min(drop).max(0.0);
        }
        let camera = self.motion.in_passage.then(|| self.motion.pose.center());
        newest.is_blocked(subject.position, ahead, camera, &extent)
    }

    /// The axes on which the subject is at a side of the room where another zone is about to take the
    /// view, or just has. Dragging the view out of its room there would spoil the change.
    #[inline(never)]
    pub(super) fn doorways(&mut self) -> [bool; 2] {
        let now = self.situation(crate::STEP);
        let Some(room) = now.room.filter(|_| self.picker.active.is_some()) else {
            return [false; 2];
        };
        let is_confined = self.newest().state.bounds.zone.is_some();
        if is_confined && self.motion.slide.is_some_and(|slide| slide.into_room) {
            return [true; 2];
        }
        let hands_back = self.picker.active.is_some_and(|zone| self.setup.claims[zone].hands_back);
        [0, 1].map(|axis| {
            let [before, after] =
                [now.place[axis] - room.min[axis], room.max[axis] - now.place[axis]];
            let is_jump = axis == 1 && before < after && now.is_jumping;
            if before.min(after) > MARGIN || !(is_confined || is_jump) {
                return false;
            }
            let mut next_door = now.place;
            next_door[axis] = if before < after {
                (room.min[axis] - NEXT_DOOR).min(now.place[axis])
            } else {
                (room.max[axis] + NEXT_DOOR).max(now.place[axis])
            };
            self.setup.index.find(next_door, next_door, &mut self.found);
            self.found.iter().any(|&zone| {
                let is_due = self.picker.rightful == Some(zone)
                    || self.picker.visits.iter().all(|visit| visit.zone != zone || visit.waiting)
                    || hands_back
                    || now.is_pinned;
                Some(zone) != self.picker.active
                    && !self.setup.zones[zone].is_modifier
                    && is_due
                    && (self.setup.claims[zone].is_room || is_jump)
            })
        })
    }
}
