use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use bevy_time::{Time, Virtual};
use bevy_transform::prelude::*;
use leadroom::bevy::{CameraZone, Follow};
use leadroom::{Place, Rect, Target, Tree, Zone, from_f32};

/// Rooms: the view keeps inside each. The game waits while `follow.camera().freezes_game()`.
pub fn room(corner: Vec2) -> impl Bundle {
    let zone = Zone::new("room", Rect::new([0.0, 0.0], [512.0, 288.0]));
    let zone = zone.with("Confine", true).with("Freeze", true);
    (CameraZone(zone), Transform::from_translation(corner.extend(0.0)))
}

/// Respawn: call it when the player is put there, so that the view does not travel.
pub fn respawn(mut follow: Single<&mut Follow>) {
    follow.runtime_mut().cut();
}

/// Pause: the camera runs on virtual time.
pub fn pause(mut time: ResMut<Time<Virtual>>) {
    time.pause();
}

/// A boss: call it on each frame, and with `None` once the fight is over.
pub fn frame_boss(follow: &mut Follow, combat: &Tree, boss: Option<Vec2>) {
    let target = boss.map(|boss| Target::at(from_f32(boss)));
    follow.runtime_mut().set_targets("enemy", target.as_slice());
    follow.camera_mut().interrupt(boss.map(|_| combat.clone()));
}

/// A door shot: go there, hold, and come back. Ignore input while `follow.director().locked()`.
pub fn show_door(follow: &mut Follow, door: Vec2) -> Result {
    Ok(follow.runtime_mut().look_at(Place::at(from_f32(door)), 1.0)?)
}

/// Co-op: with the tree `co-op`, follow one player and give the other on each frame.
pub fn frame_friend(follow: &mut Follow, friend: Vec2) {
    follow.runtime_mut().set_targets("group", &[Target::at(from_f32(friend))]);
}
