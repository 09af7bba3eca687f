//! The plugin in a Bevy app with no window.

mod assets;
mod engine;
/// As the manual shows them, where the plugin goes by the name that users know.
mod recipes {
    mod leadroom {
        pub use leadroom_bevy as bevy;
        pub use leadroom_camera::*;
    }
    include!("recipes.rs");
}

use std::time::Duration;

use bevy_app::prelude::*;
use bevy_camera::{Camera, Camera2d, Camera3d, Projection, RenderTargetInfo};
use bevy_ecs::prelude::*;
use bevy_math::{UVec2, Vec2, Vec3};
use bevy_time::{Time, TimePlugin, TimeUpdateStrategy, Virtual};
use bevy_transform::prelude::*;
use leadroom_bevy::*;
use leadroom_camera::{Cutscene, DirectorEvent, Rect, Shake, Subject, Tree, ViewKind, Zone};

struct Game {
    app: App,
    player: Entity,
    camera: Entity,
}

impl Game {
    fn new(camera: impl Bundle, tree: &str, per_tile: f64) -> Self {
        let mut app = App::new();
        app.add_plugins((TimePlugin, TransformPlugin, LeadroomPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs(1) / 60));
        let player = app.world_mut().spawn(Transform::from_xyz(100.0, 50.0, 0.0)).id();
        let follow = Follow::new(player, Tree::builtin(tree).unwrap()).per_tile(per_tile);
        let camera = app.world_mut().spawn((camera, follow)).id();
        Self { app, player, camera }
    }

    fn flat(tree: &str) -> Self {
        Self::new(Camera2d, tree, 16.0)
    }

    fn run(&mut self, frames: u32, velocity: Vec3) {
        for _ in 0..frames {
            if let Some(mut transform) = self.app.world_mut().get_mut::<Transform>(self.player) {
                transform.translation += velocity / 60.0;
            }
            self.app.update();
        }
    }

    fn wait(&mut self, frames: u32) {
        self.run(frames, Vec3::ZERO);
    }

    fn at(&self, entity: Entity) -> Vec3 {
        self.app.world().get::<GlobalTransform>(entity).unwrap().translation()
    }

    fn eye(&self) -> Vec3 {
        self.at(self.camera)
    }

    fn follow(&mut self) -> Mut<'_, Follow> {
        self.app.world_mut().get_mut(self.camera).unwrap()
    }

    /// Where Bevy's own matrices put a point, from −1 to 1 across a 16:9 screen.
    fn on_screen(&self, point: Vec3) -> Vec2 {
        let mut projection = self.app.world().get::<Projection>(self.camera).unwrap().clone();
        projection.update(1600.0, 900.0);
        let camera = self.app.world().get::<GlobalTransform>(self.camera).unwrap();
        let seen = camera.affine().inverse().transform_point3(point);
        projection.get_clip_from_view().project_point3(seen).truncate()
    }

    fn zone(&mut self, zoom: i32, x: f32) -> Entity {
        let zone = Zone::new("cave", Rect::new([-50.0; 2], [50.0; 2])).with("Zoom", zoom);
        self.app.world_mut().spawn((CameraZone(zone), Transform::from_xyz(x, 50.0, 0.0))).id()
    }

    fn height(&mut self) -> f64 {
        self.follow().director().view().size[1].round()
    }
}

#[test]
fn both_projections_show_32_by_18_tiles_from_the_first_frame() {
    for mut game in [Game::flat("lerp"), Game::new(Camera3d::default(), "lerp", 16.0)] {
        game.wait(1);
        let corner = game.on_screen(Vec3::new(100.0 + 256.0, 50.0 + 144.0, 0.0));
        assert!(corner.distance(Vec2::ONE) < 1e-4, "{corner}");
    }
}

#[test]
fn a_2d_camera_leads_a_runner_and_keeps_its_z() {
    let mut game = Game::flat("window-focus");
    game.run(180, Vec3::X * 160.0);
    assert!(game.eye().x > game.at(game.player).x + 30.0);
    assert_eq!(game.eye().z, 0.0);
}

#[test]
fn a_child_entity_is_followed_with_no_frame_of_lag() {
    let mut game = Game::flat("position-lock");
    let child = (Transform::from_xyz(0.0, 8.0, 0.0), ChildOf(game.player));
    let child = game.app.world_mut().spawn(child).id();
    game.follow().target = child;
    game.run(30, Vec3::X * 160.0);
    assert!(game.eye().distance(game.at(child)) < 0.01);
}

#[test]
fn hints_give_the_real_velocity() {
    let mut game = Game::flat("projected-focus");
    let hints = Hints(Subject::default().moving([0.0, 64.0]));
    game.app.world_mut().entity_mut(game.player).insert(hints);
    game.wait(300);
    assert!((game.eye().y - 82.0).abs() < 0.1, "{}", game.eye());
}

#[test]
fn zones_come_move_and_go_as_components() {
    #[derive(Resource, Default)]
    struct Entered(Vec<Entity>);
    let mut game = Game::flat("lerp");
    game.app.init_resource::<Entered>().add_observer(
        |entered: On<ZoneEntered>, mut all: ResMut<Entered>| all.0.push(entered.zone),
    );
    game.zone(30, -900.0);
    let cave = game.zone(10, 400.0);
    game.wait(60);
    assert_eq!(game.height(), 288.0);

    game.app.world_mut().get_mut::<Transform>(cave).unwrap().translation.x = 100.0;
    game.wait(300);
    assert_eq!(game.height(), 160.0);
    assert_eq!(game.app.world().resource::<Entered>().0, [cave]);

    game.app.world_mut().despawn(cave);
    game.wait(300);
    assert_eq!(game.height(), 288.0);
}

#[test]
fn a_bad_zone_does_not_spoil_the_others() {
    let mut game = Game::flat("lerp");
    game.zone(10, 100.0);
    game.zone(0, 100.0);
    game.wait(1);
    assert_eq!(game.height(), 160.0);
}

#[test]
fn kicks_and_rumbles_move_the_view_and_die_away() {
    let mut game = Game::flat("lerp");
    game.wait(2);
    let rest = game.eye();
    game.app.world_mut().trigger(Kick(Vec2::Y * 8.0));
    game.wait(4);
    assert!(game.eye().y > rest.y + 3.0);
    game.wait(30);
    assert_eq!(game.eye(), rest);

    game.app.world_mut().trigger(Rumble(Shake::new(8.0, 0.4)));
    game.wait(4);
    assert_ne!(game.eye(), rest);
    game.wait(30);
    assert_eq!(game.eye(), rest);
}

#[test]
fn the_camera_holds_when_its_target_is_despawned_or_time_is_paused() {
    let mut game = Game::flat("lerp");
    game.run(30, Vec3::X * 100.0);
    game.app.world_mut().resource_mut::<Time<Virtual>>().pause();
    let paused = game.eye();
    game.wait(10);
    assert_eq!(game.eye(), paused);

    game.app.world_mut().resource_mut::<Time<Virtual>>().unpause();
    let last = game.at(game.player);
    game.app.world_mut().despawn(game.player);
    game.wait(300);
    assert!(game.eye().distance(last) < 0.01);
}

#[test]
fn the_view_is_the_cameras_own_until_a_zone_sets_a_zoom() {
    let mut game = Game::flat("lerp");
    game.wait(1);
    let target = RenderTargetInfo { physical_size: UVec2::new(600, 1200), scale_factor: 1.0 };
    game.app.world_mut().get_mut::<Camera>(game.camera).unwrap().computed.target_info =
        Some(target);
    game.wait(1);
    assert_eq!(game.follow().director().view().size, [600.0, 1200.0]);

    let mut projection = game.app.world_mut().get_mut::<Projection>(game.camera).unwrap();
    let Projection::Orthographic(projection) = &mut *projection else { unreachable!() };
    projection.scale = 0.25;
    game.wait(300);
    assert!((game.on_screen(game.eye() + Vec3::Y * 150.0).y - 1.0).abs() < 1e-3);
    game.zone(10, 100.0);
    game.wait(300);
    assert!((game.on_screen(game.eye() + Vec3::Y * 80.0).y - 1.0).abs() < 1e-3);
}

#[test]
fn a_perspective_camera_keeps_the_height_that_it_showed_in_the_plane_of_play() {
    let mut game =
        Game::new((Camera3d::default(), Transform::from_xyz(0.0, 0.0, 10.0)), "lerp", 1.0);
    game.wait(5);
    let half_height = 10.0 * 22.5_f32.to_radians().tan();
    assert!((game.on_screen(Vec3::new(100.0, 50.0 + half_height, 0.0)).y - 1.0).abs() < 1e-3);
}

#[test]
fn a_warp_is_marked_in_a_recording() {
    let mut game = Game::flat("lerp");
    game.follow().start_recording();
    game.run(10, Vec3::X * 60.0);
    game.follow().camera_mut().warp([600.0, 0.0]);
    game.run(1, Vec3::X * 600.0 * 60.0);
    game.run(10, Vec3::X * 60.0);
    let recording = game.follow().stop_recording().unwrap();
    let cuts = recording.samples().iter().filter(|sample| sample.cut);
    assert_eq!(cuts.map(|sample| sample.subject.position[0].floor()).collect::<Vec<_>>(), [44.0]);
}

#[test]
fn bevy_and_leadroom_agree_on_what_an_orbit_shows() {
    let mut game = Game::new(Camera3d::default(), "lerp", 1.0);
    game.follow().director_mut().set_view(ViewKind::Orbit);
    game.wait(2);
    game.follow().controls.look = [300.0, 100.0];
    game.run(60, Vec3::new(2.0, 0.0, -3.0));

    let point = game.at(game.player) + Vec3::new(1.0, 0.5, 2.0);
    let ours = [point.x, point.y, -point.z].map(f64::from);
    let view = game.follow().director().view();
    assert!((view.yaw - 45.0).abs() < 1e-6, "the counts are used once");
    let [x, y] = view.world_to_screen(ours, [2.0, 2.0]).unwrap().map(|n| n as f32);
    assert!(game.on_screen(point).distance(Vec2::new(x - 1.0, 1.0 - y)) < 1e-3);
}

#[test]
fn an_orbit_pulls_in_among_obstacles() {
    let mut game = Game::new(Camera3d::default(), "lerp", 1.0);
    let wall =
        |from: [f64; 3], to: [f64; 3]| (to[2] < -3.0).then(|| (-3.0 - from[2]) / (to[2] - from[2]));
    let follow = game.follow().clone().among(wall);
    *game.follow() = follow;
    game.follow().director_mut().set_view(ViewKind::Orbit);
    game.wait(5);
    assert!((2.0..3.0).contains(&game.eye().z), "{}", game.eye());
}

#[test]
fn a_cutscenes_events_reach_observers() {
    #[derive(Resource, Default)]
    struct Heard(Vec<DirectorEvent>);
    let mut game = Game::flat("lerp");
    game.app.init_resource::<Heard>().add_observer(
        |directed: On<Directed>, mut heard: ResMut<Heard>| {
            heard.0.push(directed.event().event.clone())
        },
    );
    let scene = Cutscene::parse("ring", r#"{"version": 1, "behavior": {"send": "bell"}}"#).unwrap();
    game.follow().director_mut().play(&scene).unwrap();
    game.wait(5);
    assert!(game.app.world().resource::<Heard>().0.contains(&DirectorEvent::Sent("bell".into())));
}

#[test]
fn the_manuals_recipes_do_what_they_say() {
    let (mut game, other) = (Game::flat("lerp"), Vec2::new(700.0, 50.0));
    let shows_other = |game: &Game| game.on_screen(other.extend(0.0)).x.abs() < 1.0;
    let combat = Tree::builtin("combat").unwrap();
    for boss in [Some(other), None] {
        recipes::frame_boss(&mut game.follow(), &combat, boss);
        game.wait(300);
        assert_eq!(shows_other(&game), boss.is_some());
    }
    recipes::show_door(&mut game.follow(), Vec2::X * 2000.0).unwrap();
    game.wait(110);
    game.app.world_mut().run_system_cached(recipes::pause).unwrap();
    game.wait(600);
    assert_eq!(game.eye().x, 2000.0);

    for x in [0.0, 512.0] {
        game.app.world_mut().spawn(recipes::room(Vec2::X * x));
    }
    game.app.world_mut().resource_mut::<Time<Virtual>>().unpause();
    game.app.world_mut().run_system_cached(recipes::respawn).unwrap();
    game.wait(1);
    assert_eq!(game.eye().x, 256.0);
    game.run(90, Vec3::X * 300.0);
    assert!(game.follow().camera().freezes_game());

    let mut game = Game::flat("co-op");
    recipes::frame_friend(&mut game.follow(), other);
    game.wait(300);
    assert!(shows_other(&game));
}
