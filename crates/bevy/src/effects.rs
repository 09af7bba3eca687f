//! Kickback and shake, as events.

use bevy_ecs::prelude::*;
use bevy_math::Vec2;

use super::Follow;
use leadroom_camera::Shake;

/// Kicks every following camera by so many world units, from which it springs back:
/// `commands.trigger(Kick(Vec2::new(-4.0, 0.0)))`. To kick one alone, use [`Follow::camera_mut`].
#[derive(Event, Clone, Copy, Debug)]
pub struct Kick(pub Vec2);

/// Shakes every following camera: `commands.trigger(Rumble(Shake::new(4.0, 0.5)))`.
#[derive(Event, Clone, Copy, Debug)]
pub struct Rumble(pub Shake);

pub(super) fn kick(kick: On<Kick>, mut cameras: Query<&mut Follow>) {
    for mut follow in &mut cameras {
        follow.camera_mut().kick(kick.0.as_dvec2().into());
    }
}

pub(super) fn rumble(rumble: On<Rumble>, mut cameras: Query<&mut Follow>) {
    for mut follow in &mut cameras {
        follow.camera_mut().shake(rumble.0);
    }
}
