//! The smallest platformer that will do, on ray casts against the map's ground.

use bevy::prelude::*;
use leadroom::bevy::{Kick, MapAsset};
use leadroom::{MapTerrain, Terrain, from_f32, to_f32};

use crate::{Level, TILE};

pub const SIZE: Vec2 = Vec2::new(12.0, 28.0);
pub const START: Vec2 = Vec2::new(128.0, -400.0);
const SPEED: f32 = 150.0;
const GRAVITY: f32 = 900.0;
const JUMP: f32 = 340.0;
const HARD_LANDING: f32 = 400.0;

#[derive(Component, Default)]
pub struct Player {
    velocity: Vec2,
    grounded: bool,
}

/// The place and the normal of the first ground on the way. The map is in tiles, with y down.
pub fn cast(terrain: &MapTerrain, from: Vec2, by: Vec2) -> Option<(Vec2, Vec2)> {
    let flip = Vec2::new(1.0, -1.0);
    let on_map = |place: Vec2| from_f32(place * flip / TILE);
    let hit = terrain.cast_ray(on_map(from), on_map(from + by))?;
    Some((from + by * hit.fraction as f32, to_f32::<Vec2, 2>(hit.normal) * flip))
}

pub fn run_and_jump(
    mut commands: Commands,
    (time, keys): (Res<Time>, Res<ButtonInput<KeyCode>>),
    (level, maps): (Res<Level>, Res<Assets<MapAsset>>),
    player: Single<(&mut Player, &mut Transform)>,
) {
    let Some(MapAsset(map)) = maps.get(&level.0) else { return };
    let (terrain, (mut player, mut transform)) = (map.terrain(), player.into_inner());
    let held = |key| f32::from(keys.pressed(key));
    player.velocity.x = SPEED * (held(KeyCode::ArrowRight) - held(KeyCode::ArrowLeft));
    player.velocity.y -= GRAVITY * time.delta_secs();
    if player.grounded && keys.pressed(KeyCode::Space) {
        player.velocity.y = JUMP;
    }

    let (mut place, step) = (transform.translation.xy(), player.velocity * time.delta_secs());
    let reach = step + SIZE / 2.0 * step.signum();
    if cast(&terrain, place, reach.with_y(0.0)).is_none() {
        place.x += step.x;
    }
    let hit = cast(&terrain, place, reach.with_x(0.0));
    player.grounded = hit.is_some() && step.y < 0.0;
    if player.grounded && player.velocity.y < -HARD_LANDING {
        commands.trigger(Kick(Vec2::new(0.0, -8.0)));
    }
    place.y = hit.map_or(place.y + step.y, |(at, _)| at.y - SIZE.y / 2.0 * step.y.signum());
    if hit.is_some() {
        player.velocity.y = 0.0;
    }
    let has_fallen_out = f64::from(-place.y / TILE) > map.bounds().max[1];
    transform.translation = if has_fallen_out { START } else { place }.extend(1.0);
}
