//! Doors, and the switches that open them.

use glam::DVec2;

use super::{Turn, World};
use crate::EventKind;
use crate::level_def::{Closing, Door, EntityKind};
use crate::physics::SKIN;
use crate::space::{Area, approach};
use leadroom_camera::STEP;

/// An opening door lets the player by from this far open.
const PASSABLE: f64 = 0.5;

impl World {
    pub fn set_door(&mut self, index: usize, open: bool) {
        (self.states[index].on, self.states[index].timer) = (open, 0.0);
        self.wake_door(index);
    }

    pub(super) fn wake_door(&mut self, index: usize) {
        if !self.busy_doors.contains(&index) {
            self.busy_doors.push(index);
        }
    }

    pub(super) fn wake_doors(&mut self) {
        let is_door = |index: &usize| matches!(self.def.entities[*index].kind, EntityKind::Door(_));
        self.busy_doors = (0..self.states.len()).filter(is_door).collect();
    }

    pub fn press_switch(&mut self, turn: &mut Turn, index: usize) {
        if !std::mem::replace(&mut self.states[index].on, true) {
            turn.emit(EventKind::SwitchPressed, self.def.entities[index].home.center);
        }
    }

    pub fn door_is_shut(&self, index: usize) -> bool {
        let state = &self.states[index];
        !state.on && !state.barred && state.progress == 0.0
    }

    /// Whether no door is on its way open, and `door` is open already or held shut by a fight. With
    /// `None`, any door near the player will do.
    pub fn is_no_use_waiting_for(&self, door: Option<usize>) -> bool {
        let is_opening = |&door: &usize| {
            let state = &self.states[door];
            state.on && !state.barred && state.progress < 1.0
        };
        let is_done = |&door: &usize| {
            matches!(self.def.entities[door].kind, EntityKind::Door(_)) && self.states[door].on
        };
        !self.busy_doors.iter().any(is_opening)
            && door.as_ref().map_or_else(|| self.awake.iter().any(is_done), is_done)
    }

    pub fn step_doors(&mut self, turn: &mut Turn) {
        let def = self.def.clone();
        let mut busy = std::mem::take(&mut self.busy_doors);
        busy.retain(|&index| match &def.entities[index].kind {
            EntityKind::Door(door) => self.step_door(turn, index, door, def.entities[index].home),
            _ => false,
        });
        self.busy_doors = busy;
    }

    /// Gives whether the door has more to do.
    fn step_door(&mut self, turn: &mut Turn, index: usize, door: &Door, doorway: Area) -> bool {
        let body = turn.player.body.area().grown(-SKIN / 2.0);
        let (locked, peaceful) = (turn.locked, self.peaceful);
        let state = &mut self.states[index];
        let was = state.progress;
        if let Closing::After(seconds) = door.closing
            && was == 1.0
            && !locked
            && !peaceful
        {
            state.timer += STEP;
            state.on &= state.timer < seconds;
        }
        let opening = state.on && !state.barred;
        if opening {
            state.progress = approach(was, 1.0, STEP / door.seconds);
            state.solid &= state.progress < PASSABLE;
        } else {
            // It waits for the doorway to be clear, and is solid from then on.
            state.solid |= !doorway.overlaps(&body);
            state.progress =
                approach(was, if state.solid { 0.0 } else { was }, STEP / door.seconds);
        }
        let (now, on) = (state.progress, state.on);
        if was == 0.0 && now > 0.0 {
            turn.emit(EventKind::DoorOpening, doorway.center);
        } else if was == 1.0 && now < 1.0 {
            turn.emit(EventKind::DoorClosing, doorway.center);
        }
        if now == 1.0 && was < 1.0 {
            turn.doors_opened += 1;
        } else if now == 0.0 && !on {
            self.release_switches(turn, door);
        }
        if opening {
            now < 1.0 || matches!(door.closing, Closing::After(_)) && !peaceful
        } else {
            now > 0.0
        }
    }

    fn release_switches(&mut self, turn: &mut Turn, door: &Door) {
        for &switch in &door.switches {
            if std::mem::take(&mut self.states[switch].on) {
                turn.emit(EventKind::SwitchReleased, self.def.entities[switch].home.center);
            }
        }
    }

    /// Notices the player going in at one side of a doorway and out at the other.
    pub fn watch_doorway(&mut self, index: usize, door: &Door, body: Area) {
        let doorway = self.def.entities[index].home;
        let gap = doorway.gap(&body.grown(-SKIN / 2.0));
        let state = &mut self.states[index];
        if gap.max_element() < 0.0 {
            state.entered = true;
            return;
        }
        let side = DVec2::select(
            gap.cmpge(DVec2::ZERO),
            (body.center - doorway.center).signum(),
            DVec2::ZERO,
        );
        let passed = std::mem::take(&mut state.entered) && side.dot(state.side) < 0.0;
        state.side = side;
        if passed && door.closing == Closing::WhenPassed && !self.peaceful {
            self.set_door(index, false);
        }
    }
}
