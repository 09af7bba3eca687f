//! Decides which zone is in charge.

use serde::{Deserialize, Serialize};

use crate::choose::setup::Setup;
use crate::space::shape::distance_to_outline;

/// Tiles above a room's top beyond which even a jump has left the room.
pub(crate) const HIGHEST_JUMP: f64 = 7.0;
/// Tiles back over a border at which the subject has plainly gone back, and a hair for rounding.
const PLAINLY_BACK: f64 = 1.0 + 1e-6;
/// Tiles on x and y from where the subject crossed a border, beyond which they have moved on.
const PACING_REACH: [f64; 2] = [2.5, 4.5];
/// Seconds after which a subject who is only just back over a border has stayed there.
const PACING_TIME: f64 = 1.5;

/// What a zone brings to a contest with others.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Claim {
    pub priority: f64,
    pub hands_back: bool,
    /// It has no `Hysteresis`.
    pub is_immediate: bool,
    /// It confines the view or cuts to it, so the view goes there in one move.
    pub is_room: bool,
    /// It cuts to the view or freezes the game, so the subject cannot outrun the change.
    pub is_instant: bool,
    pub confines_to_shape: bool,
}

impl Claim {
    /// Whether the setting of this name is part of a claim.
    pub fn depends_on(setting: &str) -> bool {
        [
            "Priority",
            "HandBack",
            "Hysteresis",
            "Blend",
            "Freeze",
            "Confine",
            "ConfineToShape",
            "Bounds",
        ]
        .iter()
        .any(|known| crate::names::same(known, setting))
    }
}

/// The subject in one step, and what the zone in charge is doing with the view.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub place: [f64; 2],
    /// 0 at a cut.
    pub dt: f64,
    pub is_jumping: bool,
    pub is_rising: bool,
    /// The box that the view is confined or pinned to.
    pub room: Option<crate::Rect>,
    /// The area in which linked bounds or a pinned view hold.
    pub lock: Option<crate::Rect>,
    /// The view is pinned to a place, wherever the subject goes.
    pub is_pinned: bool,
}

impl Situation {
    /// Whether the subject is in the air above the room, and may well come down in it again.
    pub fn is_jumping_out(&self) -> bool {
        let [x, y] = self.place;
        self.is_jumping
            && self.room.is_some_and(|room| {
                (room.min[0]..=room.max[0]).contains(&x)
                    && (0.0..=HIGHEST_JUMP).contains(&(room.min[1] - y))
            })
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Visit {
    pub zone: usize,
    /// It has been entered and has not had its turn, since a higher zone was in the way.
    pub waiting: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Crossing {
    pub from: Option<usize>,
    pub place: [f64; 2],
    /// Seconds for which the subject has been back.
    pub back_for: f64,
    /// They crossed on the way up in a jump, and have not stood beyond the border.
    pub is_hop: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Picker {
    pub active: Option<usize>,
    /// The zone that the rules give, which `active` follows unless the subject is pacing.
    pub rightful: Option<usize>,
    /// The last zone in charge that does not hand back.
    pub keeper: Option<usize>,
    /// The zones that the subject is in, in the order entered.
    pub visits: Vec<Visit>,
    pub crossing: Option<Crossing>,
}

impl Picker {
    /// Forgets everything, and makes room for as many zones as ever overlap in practice.
    pub fn reset(&mut self) {
        self.visits.clear();
        self.visits.reserve(16);
        (self.active, self.rightful, self.keeper, self.crossing) = (None, None, None, None);
    }

    /// Whether a change is being held off, because the subject is pacing on a border or jumping over it.
    pub fn is_hesitating(&self) -> bool {
        self.active != self.rightful
    }

    /// Every zone that is remembered.
    pub fn zones(&self) -> impl Iterator<Item = usize> {
        let named = [self.active, self.rightful, self.keeper, self.crossing.and_then(|c| c.from)];
        named.into_iter().flatten().chain(self.visits.iter().map(|visit| visit.zone))
    }

    /// `found` holds the zones and modifiers that the subject is in, in the file's order.
    pub fn step(&mut self, found: &[usize], now: Situation, setup: &Setup) {
        let claim = |zone: usize| setup.claims[zone];
        let is_found = |zone: usize| found.binary_search(&zone).is_ok();
        self.visits.retain(|visit| is_found(visit.zone));
        let zones = found.iter().filter(|&&zone| !setup.zones[zone].is_modifier);
        if zones.clone().count() > self.visits.len() {
            let known = self.visits.len();
            for &zone in zones {
                if self.visits[..known].iter().all(|visit| visit.zone != zone) {
                    self.visits.push(Visit { zone, waiting: true });
                }
            }
        }
        let priority = |visit: &Visit| claim(visit.zone).priority;
        let top = self.visits.iter().map(priority).fold(f64::NEG_INFINITY, f64::max);
        let has_left =
            |lock: crate::Rect| !lock.contains(now.place) || self.is_own_box(lock, setup);
        let has_left_its_lock = self.rightful == self.active
            && !self.visits.is_empty()
            && now.lock.map_or(now.is_pinned, has_left);
        let lets_go = |zone| claim(zone).hands_back || has_left_its_lock;
        if self.rightful.is_some_and(|zone| lets_go(zone) && !is_found(zone)) {
            let around = self.visits.iter().rfind(|visit| priority(visit) == top);
            self.rightful = around.map(|visit| visit.zone).or(self.keeper);
        }
        for visit in self.visits.iter_mut().filter(|v| v.waiting && priority(v) == top) {
            visit.waiting = false;
            self.rightful = Some(visit.zone);
        }
        self.follow_rightful(now, setup);
        if self.active.is_none_or(|zone| !claim(zone).hands_back) {
            self.keeper = self.active;
        }
    }

    /// Whether `room` is the box of the zone in charge, and not that of an object that it links to.
    fn is_own_box(&self, room: crate::Rect, setup: &Setup) -> bool {
        let outline = self.active.map(|zone| setup.params[zone].outline.iter().copied());
        outline.and_then(crate::Rect::around) == Some(room)
    }

    fn follow_rightful(&mut self, now: Situation, setup: &Setup) {
        self.crossing = self.crossing.filter(|crossing| {
            (0..2).all(|axis| (now.place[axis] - crossing.place[axis]).abs() <= PACING_REACH[axis])
        });
        let mut is_pacing = false;
        if let Some(mut crossing) = self.crossing {
            let is_back = self.rightful == crossing.from;
            crossing.back_for = if is_back { crossing.back_for + now.dt } else { 0.0 };
            crossing.is_hop &= is_back || now.is_jumping;
            is_pacing = is_back
                && crossing.back_for < PACING_TIME
                && (crossing.is_hop || self.tiles_back(now.place, setup) <= PLAINLY_BACK);
            self.crossing = Some(crossing);
        }
        let is_immediate = self.rightful.is_some_and(|zone| setup.claims[zone].is_immediate);
        let is_held_off = now.dt > 0.0 && !is_immediate && (is_pacing || now.is_jumping_out());
        if self.active != self.rightful && !is_held_off {
            let entered = self.rightful.map(|zone| setup.index.shapes[zone].bounds());
            let is_from_below = entered.is_some_and(|zone| {
                let ([x, y], [left, _], [right, bottom]) = (now.place, zone.min, zone.max);
                bottom - y < (x - left).min(right - x)
            });
            let is_hop = now.is_jumping && now.is_rising && is_from_below;
            let crossing = Crossing { from: self.active, place: now.place, back_for: 0.0, is_hop };
            // At a cut, where no time passes, no border has been crossed.
            self.crossing = (now.dt > 0.0).then_some(crossing);
            self.active = self.rightful;
        }
    }

    /// How far the subject has gone out of the zone in charge, or else into the one that is due.
    fn tiles_back(&self, place: [f64; 2], setup: &Setup) -> f64 {
        let outside = |zone: Option<usize>| {
            zone.map_or(0.0, |zone| distance_to_outline(&setup.params[zone].outline, place))
        };
        Some(outside(self.active)).filter(|&tiles| tiles > 0.0).unwrap_or(-outside(self.rightful))
    }

    /// Carries on with a new list of zones. `same` gives an old zone's new index, and `has_left` says
    /// whether an old zone has been moved off the subject.
    pub fn renumber(
        &mut self,
        same: impl Fn(usize) -> Option<usize>,
        has_left: impl Fn(usize) -> bool,
    ) {
        // A zone that has been dragged off the subject has not been left by them: it lets go.
        let was_in = |zone: usize| self.visits.iter().any(|visit| visit.zone == zone);
        let kept =
            |zone: Option<usize>| zone.filter(|&z| !(was_in(z) && has_left(z))).and_then(&same);
        let (active, rightful) = (kept(self.active), kept(self.rightful));
        self.keeper = if self.keeper == self.active { active } else { self.keeper.and_then(&same) };
        let crossing = self.crossing.filter(|_| active.is_some());
        self.crossing = crossing.map(|old| Crossing { from: old.from.and_then(&same), ..old });
        (self.active, self.rightful) = (active, rightful.or(active));
        if self.active.is_none() {
            self.visits.clear();
        }
        self.visits.retain_mut(|visit| same(visit.zone).map(|zone| visit.zone = zone).is_some());
    }

    pub fn warp(&mut self) {
        self.crossing = None;
    }
}
