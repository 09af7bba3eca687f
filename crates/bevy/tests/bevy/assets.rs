//! Trees and maps as assets.

use std::fs;

use bevy_app::TaskPoolPlugin;
use bevy_asset::{LoadState, prelude::*};
use leadroom_level::{Runtime, RuntimeEvent, TiledMap};
use tempfile::TempDir;

use super::*;

const MAP: &str = r#"<map version="1.8" orientation="orthogonal" width="100" height="40" tilewidth="8" tileheight="8">
 <objectgroup name="Ground"><object id="1" type="Solid" x="0" y="176" width="800" height="8"/></objectgroup>
 <objectgroup name="Cameras"><object id="2" name="cave" type="mine" x="0" y="0" width="400" height="320"/></objectgroup>
</map>"#;

fn zoomed(zoom: u32) -> String {
    format!(
        r#"{{ "version": 1, "properties": {{ "Zoom": {zoom} }}, "behavior": {{ "include": "base" }} }}"#
    )
}

fn project() -> (Game, AssetServer, TempDir) {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("cameras")).unwrap();
    let base = r#"{ "version": 1, "behavior": { "include": "foresight" } }"#;
    for (path, text) in
        [("level.tmx", MAP), ("cameras/mine.json", &zoomed(10)), ("cameras/base.json", base)]
    {
        fs::write(folder.path().join(path), text).unwrap();
    }
    let mut game = Game::flat("lerp");
    let file_path = folder.path().to_str().unwrap().to_owned();
    game.app.add_plugins((
        TaskPoolPlugin::default(),
        AssetPlugin { file_path, ..AssetPlugin::default() },
    ));
    game.app.finish();
    let server = game.app.world().resource::<AssetServer>().clone();
    (game, server, folder)
}

#[track_caller]
fn until(game: &mut Game, holds: impl Fn(&mut Game) -> bool) {
    for _ in 0..20_000 {
        game.app.update();
        if holds(game) {
            return;
        }
        std::thread::sleep(Duration::from_millis(1));
    }
    panic!("it never came to that");
}

fn shows(tiles: f64) -> impl Fn(&mut Game) -> bool {
    move |game| (game.follow().camera().view().size[1] - 16.0 * tiles).abs() < 0.1
}

#[test]
fn a_tree_loads_with_what_it_includes_and_reloads_in_play() {
    let (mut game, server, folder) = project();
    game.app
        .world_mut()
        .entity_mut(game.camera)
        .insert(CameraTree(server.load("cameras/mine.json")));
    until(&mut game, shows(10.0));
    fs::write(folder.path().join("cameras/mine.json"), zoomed(25)).unwrap();
    server.reload("cameras/mine.json");
    until(&mut game, shows(25.0));
}

#[test]
fn a_broken_tree_fails_to_load_with_our_message() {
    let (mut game, server, folder) = project();
    fs::write(folder.path().join("bad.json"), r#"{ "version": 1, "behavior": "folow" }"#).unwrap();
    let handle: Handle<TreeAsset> = server.load("bad.json");
    until(&mut game, |_| server.load_state(&handle).is_failed());
    let LoadState::Failed(error) = server.load_state(&handle) else { unreachable!() };
    assert!(error.to_string().contains("`follow`"), "{error}");
}

#[test]
fn a_map_gives_zones_bounds_and_terrain_and_takes_them_away_again() {
    #[derive(Resource, Default)]
    struct Entered(Vec<String>);

    let (mut game, server, folder) = project();
    game.app.init_resource::<Entered>().add_observer(
        |event: On<MapZoneEntered>, mut all: ResMut<Entered>| {
            all.0.push(event.name.clone());
        },
    );
    let map = CameraMap::new(server.load("level.tmx")).at(Vec2::new(0.0, 386.0));
    game.app.world_mut().entity_mut(game.camera).insert(map);
    until(&mut game, shows(10.0));
    game.wait(10);
    assert_eq!(game.app.world().resource::<Entered>().0, ["cave"]);
    assert!((game.eye().x - 80.0 * 16.0 / 9.0).abs() < 0.01, "the map's left edge holds the view");
    assert_eq!(game.follow().camera().character().foot_height.map(f64::round), Some(16.0));

    fs::write(folder.path().join("cameras/mine.json"), zoomed(14)).unwrap();
    server.reload("level.tmx");
    until(&mut game, shows(14.0));
    game.zone(30, 400.0);
    game.run(60, Vec3::X * 300.0);
    until(&mut game, shows(30.0));

    game.app.world_mut().entity_mut(game.camera).remove::<CameraMap>();
    game.wait(2);
    assert_eq!(game.follow().camera().zones().len(), 1);
}

const STAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/stage");

#[derive(Resource, Default)]
struct Heard(Vec<RuntimeEvent>);

/// A game on the map that has every camera object, which it asks for while plugins are built.
fn on_stage() -> Game {
    let file_path = STAGE.to_owned();
    let mut app = App::new();
    app.add_plugins((TaskPoolPlugin::default(), AssetPlugin { file_path, ..Default::default() }))
        .add_plugins((TimePlugin, TransformPlugin, LeadroomPlugin))
        .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60))
        .init_resource::<Heard>()
        .add_observer(|on: On<CameraEvent>, mut all: ResMut<Heard>| {
            all.0.push(on.event().event.clone())
        });
    let map = CameraMap::new(app.world().resource::<AssetServer>().load("level.tmx"));
    app.finish();
    let player = app.world_mut().spawn(Transform::from_xyz(100.0, -402.0, 0.0)).id();
    let follow = Follow::new(player, Tree::default()).per_tile(16.0);
    let camera = app.world_mut().spawn((Camera2d, follow, map)).id();
    let mut game = Game { app, player, camera };
    until(&mut game, shows(14.0));
    game
}

/// The root package's `tests/game/runtime.rs` holds a `Runtime` to the path of `simulate`.
#[test]
fn the_view_takes_the_path_of_the_librarys_runtime_past_every_camera_object() {
    let mut game = on_stage();
    // A new one, so that both clocks start together however long the map took to load.
    *game.follow() = Follow::new(game.player, Tree::default()).per_tile(16.0);
    game.app.world_mut().get_mut::<CameraMap>(game.camera).unwrap().set_changed();
    let mut runtime = Runtime::default();
    runtime.set_map(Some(TiledMap::load(format!("{STAGE}/level.tmx")).unwrap())).unwrap();
    let (mut x, mut worst) = (6.0, 0.0_f64);
    for frame in 0..1500 {
        // No round speed: it would end a step on an object's very edge, where rounding decides.
        x += if runtime.director().locked() { 0.0 } else { 0.1237 };
        let y = 25.125 - 4.0 * (f64::from(frame) / 15.0).sin().max(0.0);
        let view = runtime.update(1.0 / 60.0, &Subject::at([x, y]));
        let place = Transform::from_xyz(16.0 * x as f32, -16.0 * y as f32, 0.0);
        game.app.world_mut().entity_mut(game.player).insert(place);
        game.wait(1);

        let top = view.center[1] - view.size[1] / 2.0;
        let shown = game.on_screen(Vec3::new(view.center[0] as f32, -top as f32, 0.0) * 16.0);
        let middle = game.eye().truncate().as_dvec2() / 16.0;
        let gaps = [
            middle.x - view.center[0],
            middle.y + view.center[1],
            f64::from(shown.y - 1.0) * view.size[1] / 2.0,
        ];
        worst = gaps.into_iter().fold(worst, |worst, gap| worst.max(gap.abs()));
    }
    assert!(x > 120.0 && worst < 0.01, "{worst} tiles apart, on the way to {x}");
}

#[test]
fn a_map_loads_while_plugins_are_built_and_brings_its_presets_triggers_and_cutscenes() {
    let mut game = on_stage();
    game.run(120, Vec3::X * 150.0);
    assert!(game.follow().director().locked());
    game.wait(600);
    assert!(
        game.app.world().resource::<Heard>().0.contains(&RuntimeEvent::OpenDoor("gate".into()))
    );
    game.run(600, Vec3::X * 150.0);
    assert!(shows(11.0)(&mut game), "the zone's preset gives its zoom");
}
