//! The Bevy plugin: `cargo run -p leadroom-bevy --example bevy`.
//!
//! It opens no window, so that it builds without Bevy's renderer, and prints what the camera does.
//! In a game, `use bevy::prelude::*` and add `DefaultPlugins` in place of the first two plugins.

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_camera::Camera2d;
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use bevy_time::{Time, TimePlugin, TimeUpdateStrategy};
use bevy_transform::prelude::*;
use leadroom_bevy::{CameraZone, Follow, Kick, LeadroomPlugin, ZoneEntered};
use leadroom_camera::{Rect, Tree, Zone};

const PIXELS_PER_TILE: f64 = 16.0;
const RUN_SPEED: f32 = 160.0;

#[derive(Component)]
struct Player;

fn setup(mut commands: Commands) -> Result {
    let player = commands.spawn((Player, Transform::default())).id();
    let follow = Follow::new(player, Tree::builtin("foresight")?).per_tile(PIXELS_PER_TILE);
    commands.spawn((Camera2d, follow));

    let cave = Zone::new("cave", Rect::new([0.0, -80.0], [400.0, 80.0]))
        .running(Tree::builtin("lerp")?)
        .with("Zoom", 10);
    commands.spawn((CameraZone(cave), Transform::from_xyz(400.0, 0.0, 0.0)));
    Ok(())
}

fn run(time: Res<Time>, mut player: Single<&mut Transform, With<Player>>) {
    player.translation.x += RUN_SPEED * time.delta_secs();
}

fn bump(entered: On<ZoneEntered>, zones: Query<&CameraZone>, mut commands: Commands) -> Result {
    println!("entered the {}, with a bump", zones.get(entered.zone)?.0.name);
    commands.trigger(Kick(Vec2::new(0.0, -6.0)));
    Ok(())
}

fn report(
    player: Single<&Transform, With<Player>>,
    camera: Single<(&Transform, &Follow)>,
    mut frames: Local<u32>,
) {
    *frames += 1;
    if frames.is_multiple_of(30) {
        let (x, at) = (player.translation.x, camera.0.translation);
        let height = camera.1.director().view().size[1];
        println!("player {x:4.0}  camera {:4.0},{:3.0}  showing {height:3.0} pixels", at.x, at.y);
    }
}

fn main() {
    let mut app = App::new();
    app.add_plugins((TimePlugin, TransformPlugin, LeadroomPlugin))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
        .add_systems(Startup, setup)
        .add_systems(Update, run)
        .add_systems(Last, report)
        .add_observer(bump);
    for _ in 0..300 {
        app.update();
    }
}
