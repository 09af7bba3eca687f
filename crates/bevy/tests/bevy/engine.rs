//! Fixed steps, gizmos, reflection and recording.

use bevy_app::TaskPoolPlugin;
use bevy_asset::prelude::*;
use bevy_ecs::reflect::AppTypeRegistry;
use bevy_gizmos::prelude::*;

use super::*;

/// The greatest change from frame to frame of the player's speed on screen, and of the camera's.
fn tremble(is_interpolated: bool) -> [f32; 2] {
    let mut game = Game::flat("foresight");
    let player = game.player;
    game.app.add_systems(FixedUpdate, move |time: Res<Time>, mut all: Query<&mut Transform>| {
        all.get_mut(player).unwrap().translation.x += 160.0 * time.delta_secs();
    });
    if is_interpolated {
        game.app.world_mut().entity_mut(player).insert(Interpolated::default());
    }
    game.wait(400);
    let frames = [(); 60].map(|()| {
        game.wait(1);
        [game.at(player).x, game.eye().x]
    });
    [frames.map(|[player, eye]| player - eye), frames.map(|[_, eye]| eye)]
        .map(|path| path.windows(3).map(|x| (x[2] - 2.0 * x[1] + x[0]).abs()).fold(0.0, f32::max))
}

#[test]
fn a_subject_that_moves_in_fixed_update_is_followed_smoothly_and_can_be_shown_so() {
    let ([stepped, camera], [interpolated, _]) = (tremble(false), tremble(true));
    assert!(
        camera < 0.1 && stepped > 2.0 && interpolated < 0.02,
        "{camera} {stepped} {interpolated}"
    );
}

#[test]
fn an_interpolated_subject_stays_where_the_game_puts_it() {
    let mut game = Game::flat("lerp");
    game.app.world_mut().entity_mut(game.player).insert(Interpolated::default());
    game.wait(5);
    game.run(1, Vec3::X * 6000.0);
    assert_eq!(game.at(game.player).x, 200.0);
    game.wait(5);
    assert_eq!(game.at(game.player).x, 200.0);
}

#[test]
fn the_overlay_is_drawn_only_when_asked_for() {
    let mut game = Game::flat("window-focus");
    game.app.add_plugins((TaskPoolPlugin::default(), AssetPlugin::default()));
    game.app.init_asset::<GizmoAsset>().init_gizmo_group::<DefaultGizmoConfigGroup>();
    let drawn = |game: &mut Game| {
        game.wait(2);
        let gizmos = game.app.world().resource::<Assets<GizmoAsset>>();
        gizmos.iter().map(|(_, gizmo)| gizmo.buffer().list_positions.len()).sum::<usize>()
    };
    assert_eq!(drawn(&mut game), 0);
    game.app.world_mut().entity_mut(game.camera).insert(ShowOverlay);
    assert_eq!(drawn(&mut game), 2 * game.follow().camera().overlay_lines().len());
}

#[test]
fn an_inspector_finds_the_target_by_reflection() {
    let game = Game::flat("lerp");
    let registry = game.app.world().resource::<AppTypeRegistry>().read();
    let component = registry.get_with_short_type_path("Follow").unwrap().data::<ReflectComponent>();
    let follow = component.unwrap().reflect(game.app.world().entity(game.camera)).unwrap();
    let target = follow.reflect_ref().as_struct().unwrap().field("target").unwrap();
    assert_eq!(target.try_downcast_ref(), Some(&game.player));
}

#[test]
fn a_recording_is_in_tiles_with_y_down() {
    let mut game = Game::flat("lerp");
    game.wait(2);
    game.follow().start_recording();
    game.wait(3);
    let csv = game.follow().stop_recording().unwrap().to_csv();
    let rows: Vec<&str> = csv.lines().collect();
    assert!(rows[0].starts_with("t,x,y,camera_x,") && rows[1].contains("lerp"), "{csv}");
    assert_eq!(rows[3..], ["0.033333,6.25,-3.125,6.25,-3.125,32,18,"]);
}
