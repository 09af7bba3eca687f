//! Kickback, shake, punch and roll, applied to a 2D or 3D pose.

use glam::DVec3;

use super::obstacles::LineOfSight;
use super::pose::Pose;
use crate::{DEFAULT_ZOOM, Jolt};

/// The share of a kick by which a 3D camera is moved. It is close, so the rest is felt as a turn.
const SHOVE: f64 = 0.35;
/// How much a kick straight back lifts the view, against one from below.
const RECOIL: f64 = 0.6;

/// `pose` with the side camera's effects. Straight on, that is what the side camera itself does.
pub(super) fn with_effects(pose: Pose, jolt: &Jolt, sight: LineOfSight) -> Pose {
    if (jolt.offset, jolt.roll, jolt.zoom) == ([0.0; 2], 0.0, 1.0) {
        return pose;
    }
    let offset = DVec3::new(jolt.offset[0], jolt.offset[1], 0.0);
    let (deep, [right, up]) = (1.0 - pose.flat, pose.across());
    let punch = jolt.zoom - 1.0;
    let shove = offset * SHOVE * deep;
    let shove = shove * sight.free_share(pose.eye, shove);
    // The turn that moves the picture as far as the side view's would at the usual zoom.
    let turn = |tiles: f64| (tiles / DEFAULT_ZOOM).atan().to_degrees() * deep;
    let lift = offset.dot(up) - offset.dot(pose.forward()) * RECOIL;
    let pose = pose.dollied(pose.reach * (1.0 + punch * pose.flat));
    Pose {
        eye: pose.eye + offset * pose.flat + shove,
        yaw: pose.yaw + turn(offset.dot(right)),
        pitch: (pose.pitch + turn(lift)).clamp(-89.0, 89.0),
        roll: pose.roll + jolt.roll,
        fov: (pose.fov * (1.0 + punch * deep)).min(175.0),
        ..pose
    }
}
