//! The library's runtime, as another game uses it, on `tests/stage`: a map with every camera object.

use leadroom::RuntimeEvent::{CutsceneEnded, CutsceneStarted, OpenDoor, Sent, Triggered};
use leadroom::{
    Camera, Cutscene, Place, Rect, Runtime, RuntimeEvent, STEP, Subject, Target, TiledMap, Tree,
    Trees, Units, View, Zone,
};
use leadroom_game::{Game, Script, Setup};
use leadroom_level::Files;

const STAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stage");
const START: [f64; 2] = [6.0, 25.15];
const LOOKOUT: [f64; 2] = [21.0, 25.15];

fn stage() -> TiledMap {
    TiledMap::load(format!("{STAGE}/level.tmx")).unwrap()
}

fn on_stage() -> Runtime {
    let mut runtime = Runtime::default();
    runtime.set_map(Some(stage())).unwrap();
    runtime.update(0.0, &Subject::at(START));
    runtime
}

/// The views and the events, less those of zones and cuts, while the subject stands at a place.
fn stand(runtime: &mut Runtime, at: [f64; 2], seconds: f64) -> (Vec<View>, Vec<RuntimeEvent>) {
    let (mut views, mut events) = (Vec::new(), Vec::new());
    for _ in 0..(seconds * 60.0) as u32 {
        views.push(runtime.update(1.0 / 60.0, &Subject::at(at)));
        events.extend_from_slice(runtime.events());
    }
    use RuntimeEvent::{BlendFinished, Cut, ZoneEntered};
    events.retain(|event| !matches!(event, Cut | ZoneEntered(_) | BlendFinished));
    (views, events)
}

fn reveal() -> Vec<RuntimeEvent> {
    let (started, sent) = (CutsceneStarted("reveal".into()), Sent("open".into()));
    vec![Triggered("lookout".into()), started, sent, OpenDoor("gate".into()), CutsceneEnded]
}

#[test]
fn a_game_in_pixels_with_y_up_sees_what_the_demo_does_at_any_frame_rate() {
    let (files, map) = (Files::plain_disk(), Some(format!("{STAGE}/level.tmx").into()));
    let script = Script::read(&files, format!("{STAGE}/run.txt")).unwrap();
    for fps in [30.0, 60.0, 120.0, 144.0] {
        let mut game = Game::load(&files, &Setup { map: map.clone(), ..Setup::default() }).unwrap();
        let (units, corner) = (Units::per_tile(16.0).y_up(), [100.0, 512.0]);
        let world = |[x, y]: [f64; 2]| [corner[0] + x * 16.0, corner[1] - y * 16.0];
        let mut runtime = Runtime::default();
        runtime.camera_mut().set_units(units);
        runtime.set_map(Some(stage().placed(units, corner))).unwrap();

        let mut worst: f64 = 0.0;
        for frame in 0..(20.0 * fps) as u32 {
            let steps = f64::from(frame) / fps / STEP;
            while (game.steps() as f64) < steps - 1e-6 && script.drive(&mut game) {}
            let share = 1.0 - (game.steps() as f64 - steps).max(0.0);
            let (demo, player) = (game.view(share), game.player(share));
            let view = runtime.update(1.0 / fps, &Subject::at(world(player.center)));
            let [x, y] = world(demo.center);
            let gaps = [view.center[0] - x, view.center[1] - y, view.size[1] - demo.size[1] * 16.0];
            worst = gaps.into_iter().fold(worst, |worst, gap| worst.max(gap.abs() / 16.0));
        }
        assert!(worst < 0.15, "{worst} tiles apart at {fps} frames a second");
    }
}

#[test]
fn a_trigger_tells_the_game_of_its_scene_and_its_door_once_until_a_restart() {
    let mut runtime = on_stage();
    let (views, events) = stand(&mut runtime, LOOKOUT, 6.0);
    assert_eq!(events, reveal());
    assert!(views.iter().any(|view| view.center == [80.0, 15.0] && view.size[1] == 20.0));
    assert!(views.iter().all(|view| view.yaw == 0.0), "the turned shot is straight on");

    runtime.cut();
    stand(&mut runtime, START, 0.5);
    runtime.set_map(Some(stage())).unwrap();
    assert_eq!(stand(&mut runtime, LOOKOUT, 1.0).1, []);
    runtime.restart();
    assert_eq!(stand(&mut runtime, LOOKOUT, 6.0).1, reveal());
}

#[test]
fn a_skip_or_a_respawn_in_a_scene_still_opens_its_door() {
    for end in [Runtime::cut, |runtime: &mut Runtime| runtime.director_mut().skip()] {
        let mut runtime = on_stage();
        let (_, early) = stand(&mut runtime, LOOKOUT, 0.5);
        assert!(runtime.director().locked() && runtime.director().letterbox() == 1.0);
        end(&mut runtime);
        assert_eq!([early, stand(&mut runtime, LOOKOUT, 0.1).1].concat(), reveal());
        assert!(!runtime.director().locked());
    }
}

#[test]
fn a_state_saved_in_a_scene_goes_on_as_the_original_does() {
    let mut first = on_stage();
    stand(&mut first, LOOKOUT, 0.7);
    let json = serde_json::to_string(&first.save()).unwrap();
    let mut second = on_stage();
    second.restore(&serde_json::from_str(&json).unwrap()).unwrap();
    for (place, seconds) in [(LOOKOUT, 6.0), ([75.0, 25.15], 3.0), (LOOKOUT, 1.0)] {
        assert_eq!(stand(&mut second, place, seconds), stand(&mut first, place, seconds));
    }
}

#[test]
fn a_look_at_a_place_holds_there_and_comes_back() {
    let mut runtime = Runtime::default();
    runtime.update(0.0, &Subject::at(START));
    runtime.look_at(Place::at([60.0, 5.0]), 2.0).unwrap();
    let (views, events) = stand(&mut runtime, START, 6.0);
    let held = views.iter().filter(|view| view.center == [60.0, 5.0]).count();
    assert!((119..=122).contains(&held), "{held}");
    assert_eq!(views.last().unwrap().center, START);
    assert_eq!(events, [CutsceneStarted("look-at".into()), CutsceneEnded]);
    assert!(runtime.look_at(Place::at([f64::NAN, 0.0]), 1.0).is_err());
}

#[test]
fn the_games_cutscene_goes_to_the_maps_object_unless_the_game_names_that_place() {
    let json =
        r#"{ "version": 1, "behavior": { "sequence": [{ "move_to": "statue" }, { "wait": 1 }] } }"#;
    let (mut runtime, scene) = (on_stage(), Cutscene::parse("visit", json).unwrap());
    runtime.play(&scene).unwrap();
    assert_eq!(stand(&mut runtime, START, 2.0).0.last().unwrap().center, [55.0, 21.0]);
    runtime.set_place("Statue", Place::at([90.0, 12.0])).unwrap();
    runtime.play(&scene).unwrap();
    let (views, events) = stand(&mut runtime, START, 2.0);
    assert_eq!(views.last().unwrap().center, [90.0, 12.0]);
    assert_eq!(events, [CutsceneEnded, CutsceneStarted("visit".into())]);
}

#[test]
fn the_games_cues_pull_along_with_the_maps() {
    let rest = |own: &[Target]| {
        let mut runtime = on_stage();
        runtime.set_targets("cue", own);
        stand(&mut runtime, [52.0, 25.15], 6.0).0.last().unwrap().center[0]
    };
    let (alone, both) = (rest(&[]), rest(&[Target::at([49.0, 21.0])]));
    assert!(alone > 53.0 && (both - 52.0).abs() < 0.3, "{alone}, {both}");
}

#[test]
fn the_zoom_is_the_zones_or_else_the_maps_or_else_the_games() {
    let height = |runtime: &mut Runtime, x| {
        runtime.cut();
        runtime.update(0.0, &Subject::at([x, 25.0])).size[1]
    };
    let mut runtime = Runtime::new(Camera::new(Tree::builtin("foresight").unwrap()));
    runtime.set_default_zoom(Some(25.0));
    let far = Zone::new("far", Rect::new([500.0, 0.0], [600.0, 50.0]));
    runtime.set_own_zones(vec![far]).unwrap();
    assert_eq!([height(&mut runtime, 6.0), height(&mut runtime, 550.0)], [25.0; 2]);
    runtime.set_map(Some(stage())).unwrap();
    assert_eq!([height(&mut runtime, 6.0), height(&mut runtime, 120.0)], [14.0, 11.0]);
    runtime.set_map(None).unwrap();
    assert_eq!(height(&mut runtime, 6.0), 25.0);
}

#[test]
fn what_is_the_games_to_run_is_named_in_a_warning() {
    let warnings: Vec<String> = stage().warnings().iter().map(ToString::to_string).collect();
    assert!(
        matches!(&warnings[..], [door] if door.contains("object 5") && door.contains("`Door`"))
    );
}

#[test]
fn an_engines_own_files_give_a_worlds_pattern_its_presets_and_its_cutscenes() {
    let world = r#"{ "type": "world", "patterns": [{ "regexp": "level(\\d)_(\\d)\\.tmx", "multiplierX": 2560 }] }"#;
    let read = |path: &str| match path.strip_prefix("maps/")? {
        "all.world" => Some(world.into()),
        "level0_0.tmx" => std::fs::read(format!("{STAGE}/level.tmx")).ok(),
        path => std::fs::read(format!("{STAGE}/{path}")).ok(),
    };
    let list = |folder: &str| match folder {
        "maps" => vec!["level0_0.tmx".into(), "stage.tiled-project".into()],
        _ => Vec::new(),
    };
    let mut runtime = Runtime::default();
    let map = TiledMap::from_folders("maps/all.world", &Trees::new(), read, list).unwrap();
    runtime.set_map(Some(map)).unwrap();
    assert_eq!(runtime.update(0.0, &Subject::at(START)).size[1], 14.0);
    assert_eq!(stand(&mut runtime, LOOKOUT, 6.0).1, reveal());
    runtime.cut();
    assert_eq!(runtime.update(0.0, &Subject::at([120.0, 25.0])).size[1], 11.0);
}
