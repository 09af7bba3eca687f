//! Decides which zone is in charge.

/// Tiles on x and y from where the subject crossed a border, within which they are only pacing or
/// hopping on it. Going back to the zone before does not count there, unless they stay.
const PACING_REACH: [f64; 2] = [2.5, 4.5];
/// Seconds after which they have stayed.
const PACING_TIME: f64 = 1.5;

/// What a zone brings to a contest with others.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Claim {
    pub priority: f64,
    pub hands_back: bool,
}

impl Claim {
    /// Whether the setting of this name is part of a claim.
    pub fn depends_on(setting: &str) -> bool {
        ["Priority", "HandBack"].iter().any(|known| crate::names::same(known, setting))
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Visit {
    pub zone: usize,
    /// It has been entered and has not had its turn, since a higher zone was in the way.
    pub waiting: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Crossing {
    pub from: Option<usize>,
    pub place: [f64; 2],
    /// Seconds for which the subject has been back.
    pub back_for: f64,
}

#[derive(Clone, Debug, Default, PartialEq)]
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

    /// Whether the subject has gone back over a border and the change is being held off.
    pub fn is_hesitating(&self) -> bool {
        self.active != self.rightful
    }

    /// Every zone that is remembered.
    pub fn zones(&self) -> impl Iterator<Item = usize> {
        let named = [self.active, self.rightful, self.keeper, self.crossing.and_then(|c| c.from)];
        named.into_iter().flatten().chain(self.visits.iter().map(|visit| visit.zone))
    }

    /// `found` holds the zones that the subject at `place` is in, in the file's order.
    pub fn step(
        &mut self,
        found: &[usize],
        place: [f64; 2],
        dt: f64,
        claim: impl Fn(usize) -> Claim,
    ) {
        self.visits.retain(|visit| found.contains(&visit.zone));
        for &zone in found {
            if self.visits.iter().all(|visit| visit.zone != zone) {
                self.visits.push(Visit { zone, waiting: true });
            }
        }
        let priority = |visit: &Visit| claim(visit.zone).priority;
        let top = self.visits.iter().map(priority).fold(f64::NEG_INFINITY, f64::max);
        if self.rightful.is_some_and(|zone| claim(zone).hands_back && !found.contains(&zone)) {
            let around = self.visits.iter().rfind(|visit| priority(visit) == top);
            self.rightful = around.map(|visit| visit.zone).or(self.keeper);
        }
        for visit in self.visits.iter_mut().filter(|v| v.waiting && priority(v) == top) {
            visit.waiting = false;
            self.rightful = Some(visit.zone);
        }
        self.follow_rightful(place, dt);
        if self.active.is_none_or(|zone| !claim(zone).hands_back) {
            self.keeper = self.active;
        }
    }

    fn follow_rightful(&mut self, place: [f64; 2], dt: f64) {
        self.crossing = self.crossing.filter(|crossing| {
            (0..2).all(|axis| (place[axis] - crossing.place[axis]).abs() <= PACING_REACH[axis])
        });
        if let Some(crossing) = &mut self.crossing {
            let is_back = self.rightful == crossing.from;
            crossing.back_for = if is_back { crossing.back_for + dt } else { 0.0 };
            if is_back && crossing.back_for < PACING_TIME {
                return;
            }
        }
        if self.active != self.rightful {
            // At a cut, where no time passes, no border has been crossed.
            let crossing = Crossing { from: self.active, place, back_for: 0.0 };
            self.crossing = (dt > 0.0).then_some(crossing);
            self.active = self.rightful;
        }
    }

    /// Carries on with a new list of zones. `same` gives an old zone's new index, and `holds` says
    /// whether a new zone holds the subject.
    pub fn renumber(
        &mut self,
        same: impl Fn(usize) -> Option<usize>,
        holds: impl Fn(usize) -> bool,
    ) {
        let was_inside = self.visits.iter().any(|visit| Some(visit.zone) == self.active);
        // A zone that has been dragged off the subject has not been left by them: it lets go.
        let kept = |zone: Option<usize>| zone.and_then(&same).filter(|&z| !was_inside || holds(z));
        self.keeper = if self.keeper == self.active {
            kept(self.keeper)
        } else {
            self.keeper.and_then(&same)
        };
        self.active = kept(self.active);
        (self.rightful, self.crossing) = (self.active, None);
        if self.active.is_none() {
            self.visits.clear();
        }
        self.visits.retain_mut(|visit| same(visit.zone).map(|zone| visit.zone = zone).is_some());
    }

    pub fn warp(&mut self) {
        self.crossing = None;
    }
}
