//! The starter level in Bevy. The arrow keys run, and space jumps. Save the map in Tiled, or its
//! tree in an editor, and the camera changes in play.

mod player;

use bevy::prelude::*;
use leadroom::Tree;
use leadroom::bevy::{CameraMap, Follow, Interpolated, LeadroomPlugin, MapAsset, ShowOverlay};

use player::Player;

/// Pixels.
const TILE: f32 = 16.0;

#[derive(Resource)]
struct Level(Handle<MapAsset>);

#[derive(Component)]
struct Ground;

fn main() -> AppExit {
    let assets = AssetPlugin {
        file_path: concat!(env!("CARGO_MANIFEST_DIR"), "/../../../assets/starter").into(),
        ..default()
    };
    App::new()
        .add_plugins((DefaultPlugins.set(assets), LeadroomPlugin))
        .add_systems(Startup, setup)
        .add_systems(Update, draw_ground.run_if(on_message::<AssetEvent<MapAsset>>))
        .add_systems(FixedUpdate, player::run_and_jump)
        .run()
}

fn setup(mut commands: Commands, assets: Res<AssetServer>) -> Result {
    let map = assets.load("level.tmx");
    let body = Sprite::from_color(Color::srgb(1.0, 0.6, 0.2), player::SIZE);
    let start = Transform::from_translation(player::START.extend(1.0));
    let player = commands.spawn((Player::default(), Interpolated::default(), body, start)).id();

    let follow = Follow::new(player, Tree::builtin("foresight")?).per_tile(TILE.into());
    let lens = OrthographicProjection { scale: 0.4, ..OrthographicProjection::default_2d() };
    commands.spawn((
        Camera2d,
        Projection::Orthographic(lens),
        follow,
        CameraMap::new(map.clone()),
        ShowOverlay,
    ));
    commands.insert_resource(Level(map));
    Ok(())
}

/// Draws a line along every floor that a ray finds. A real game would draw the map's tiles.
fn draw_ground(
    mut commands: Commands,
    level: Res<Level>,
    maps: Res<Assets<MapAsset>>,
    drawn: Query<Entity, With<Ground>>,
) {
    let Some(MapAsset(map)) = maps.get(&level.0) else { return };
    drawn.iter().for_each(|piece| commands.entity(piece).despawn());
    let (terrain, [columns, rows]) = (map.terrain(), map.bounds().max.map(|tiles| tiles as u32));
    let piece = Vec2::new(TILE / 2.0, TILE / 2.0);
    for (column, row) in (0..2 * columns).flat_map(|column| (0..rows).map(move |row| (column, row)))
    {
        let above = Vec2::new((column as f32 + 0.5) * piece.x, (0.1 - row as f32) * TILE);
        if let Some((floor, normal)) = player::cast(&terrain, above, Vec2::NEG_Y * TILE)
            && normal.y > 0.0
            && floor != above
        {
            let place = Transform::from_xyz(floor.x, floor.y - piece.y / 2.0, 0.0);
            commands.spawn((Ground, Sprite::from_color(Color::srgb(0.4, 0.7, 0.4), piece), place));
        }
    }
}
