//! Keeps track of a group of targets from frame to frame, so that each one's pull can fade in when
//! it comes and out when it goes.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use crate::{Easing, Target};

/// Seconds in which a pull fades in or out.
const FADE: f64 = 1.2;
/// A target that counts goes on counting this far beyond its range: in tiles, or as a share of the
/// range if that is more. So pacing at the edge does not swing the view.
const HYSTERESIS_TILES: f64 = 3.0;
const HYSTERESIS_SHARE: f64 = 0.2;
/// Targets have no ids. One is surely the same as in the last frame if it is within the first of
/// these distances in tiles, and is taken to be if it is the nearest within the second.
const SAME_TARGET: [f64; 2] = [0.25, 4.0];
/// Tiles by which the distance to a target changes in one step only when someone has teleported.
const TELEPORT: f64 = 20.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct TargetGroup {
    /// Those that the game lists, in its order, and then those that have gone and are fading out.
    pub members: Vec<Member>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Member {
    pub target: Target,
    pub listed: bool,
    /// Whether it is listed and in range.
    pub counts: bool,
    /// How far it has faded in, from 0 to 1.
    pub presence: f64,
    /// Tiles from the subject in the last step.
    pub distance: Option<f64>,
}

/// A target as a leaf frames it.
#[derive(Clone, Copy)]
pub(crate) struct FadedTarget {
    pub target: Target,
    /// Above 0, and 1 once it has faded in.
    pub presence: f64,
}

impl Member {
    pub fn new(target: Target, presence: f64) -> Self {
        Self { target, listed: true, counts: target.range.is_none(), presence, distance: None }
    }
}

impl TargetGroup {
    /// The targets that are there and in range.
    pub fn counting(&self) -> impl Iterator<Item = Target> + Clone + '_ {
        self.members.iter().filter(|member| member.counts).map(|member| member.target)
    }

    /// With `fade`, those that are fading out are included. Without, each counts wholly or not at all.
    pub fn faded(&self, fade: bool) -> impl Iterator<Item = FadedTarget> + Clone + '_ {
        let faded = move |member: &Member| FadedTarget {
            target: member.target,
            presence: if fade { Easing::Smooth.at(member.presence) } else { member.counts.into() },
        };
        self.members.iter().map(faded).filter(|faded| faded.presence > 0.0)
    }

    pub fn set(&mut self, targets: impl Iterator<Item = Target> + Clone) {
        let count = targets.clone().count();
        let is_as_many = count == self.members.iter().filter(|member| member.listed).count();
        // Room for as many again to be fading out.
        self.members.reserve((2 * count).saturating_sub(self.members.len()));
        for (index, target) in targets.enumerate() {
            let unmatched = &self.members[index..];
            // In a list that has not changed length, it is one that moves very fast.
            let in_its_place = || (is_as_many && unmatched.first()?.listed).then_some(0);
            match nearest(unmatched, &target).or_else(in_its_place) {
                Some(found) => {
                    self.members.swap(index, index + found);
                    let member = &mut self.members[index];
                    (member.target, member.listed) = (target, true);
                    member.counts |= target.range.is_none();
                }
                None => self.members.insert(index, Member::new(target, 0.0)),
            }
        }
        for gone in &mut self.members[count..] {
            (gone.listed, gone.counts) = (false, false);
        }
        self.drop_faded();
    }

    /// `held` is how far from the subject, on each axis, the running tree can keep a partner in view.
    pub fn fade(&mut self, subject: [f64; 2], held: [f64; 2], dt: f64) {
        for member in &mut self.members {
            let distance = DVec2::from(subject).distance(member.target.position.into());
            let before = member.distance.replace(distance).unwrap_or(distance);
            let is_cut = dt.is_infinite() || (distance - before).abs() > TELEPORT;
            let reach = member.target.range.map_or(f64::INFINITY, |range| {
                let extra = HYSTERESIS_TILES.max(range * HYSTERESIS_SHARE);
                if member.counts && !is_cut { range + extra } else { range }
            });
            let is_held = member.target.is_partner
                && member.counts
                && !is_cut
                && (0..2).all(|i| (member.target.position[i] - subject[i]).abs() < held[i]);
            member.counts = member.listed && (distance <= reach || is_held);
            let most = if is_cut { 1.0 } else { dt / FADE };
            member.presence += (f64::from(member.counts) - member.presence).clamp(-most, most);
        }
        self.drop_faded();
    }

    fn drop_faded(&mut self) {
        self.members.retain(|member| member.listed || member.presence > 0.0);
    }
}

/// The index of the member that `target` most likely is.
fn nearest(members: &[Member], target: &Target) -> Option<usize> {
    let place = DVec2::from(target.position);
    let distances = members.iter().map(|member| place.distance(member.target.position.into()));
    distances.clone().position(|distance| distance <= SAME_TARGET[0]).or_else(|| {
        let (index, distance) = distances.enumerate().min_by(|a, b| a.1.total_cmp(&b.1))?;
        (distance <= SAME_TARGET[1]).then_some(index)
    })
}
