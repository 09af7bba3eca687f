use std::path::Path;

use leadroom::Tree;
use leadroom_game::{Game, Input, Recorder, Script, Setup, Start};
use leadroom_level::Files;

use crate::doors::corridor;
use crate::ground::random_input;
use crate::support::*;

fn level() -> Map {
    corridor("CloseAfter=2", "Cutscene=true").with("Enemy", Form::Point(40.0, 40.0), "").with(
        "MovingPlatform",
        Form::Rect(44.0, 37.0, 3.0, 0.5),
        "MoveX=6;MoveY=2",
    )
}

fn record(game: &mut Game, recorder: &mut Recorder, seed: u64, stretches: usize) -> Vec<Moment> {
    let mut random = fastrand::Rng::with_seed(seed);
    let mut moments = Vec::new();
    for _ in 0..stretches {
        let mouse = [random.f64() * 9.0, -random.f64()];
        let input = Input {
            mouse,
            interact: random.bool(),
            view: random.u8(..9) == 0,
            ..random_input(&mut random)
        };
        for _ in 0..20 {
            recorder.record(game, &input).unwrap();
            game.step(&input);
            moments.push(Moment::of(game));
        }
    }
    moments
}

fn replay(path: &Path, map: &Map) -> (Game, Vec<Moment>) {
    let script = Script::read(&Files::disk(), path).unwrap();
    let mut game = script.start(&map.files(), &Setup::default()).unwrap();
    let moments =
        std::iter::from_fn(|| script.drive(&mut game).then(|| Moment::of(&game))).collect();
    (game, moments)
}

#[test]
fn a_replay_is_exact_through_changes_of_tree_window_and_setting() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.rec");
    let mut game =
        level().game_with(Setup { start: Some(Start::At([48.0, 40.0])), ..Setup::default() });
    game.set_aspect(0.7);
    let mut recorder = Recorder::create(&path, &game).unwrap();
    let mut played = record(&mut game, &mut recorder, 1, 30);
    game.force_tree(Some(Tree::builtin("auto-scroll").unwrap()));
    game.set_aspect(2.0);
    game.director_mut().camera_mut().set_comfort(leadroom::Comfort::new(true, 0.5));
    game.director_mut().camera_mut().set_property("Zoom", 9).unwrap();
    played.extend(record(&mut game, &mut recorder, 2, 40));
    drop(recorder);
    let (game, replayed) = replay(&path, &level());
    assert!(replayed == played && game.warnings().is_empty());
}

#[test]
fn a_rewound_run_replays_as_it_finally_went() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.rec");
    let mut game = level().game();
    let mut recorder = Recorder::create(&path, &game).unwrap();
    let mut played = record(&mut game, &mut recorder, 1, 10);
    record(&mut game.clone(), &mut recorder, 2, 10);
    played.extend(record(&mut game, &mut recorder, 3, 10));
    drop(recorder);
    assert!(replay(&path, &level()).1 == played);
}

#[test]
fn a_kill_loses_under_a_second_and_a_torn_last_line_is_harmless() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.rec");
    let mut game = level().game();
    let mut recorder = Recorder::create(&path, &game).unwrap();
    let played = record(&mut game, &mut recorder, 1, 20);
    std::mem::forget(recorder);
    let saved = std::fs::read(&path).unwrap();
    for torn in [0, 9] {
        std::fs::write(&path, &saved[..saved.len() - torn]).unwrap();
        let (game, replayed) = replay(&path, &level());
        let is_torn = saved[saved.len() - torn - 1] != b'\n';
        assert_eq!(game.warnings().iter().any(|w| w.cause.contains("cut off")), is_torn);
        assert!(replayed.len() > played.len() - 120 && played.starts_with(&replayed));
    }
}

#[test]
fn a_replay_on_a_changed_map_warns() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("run.rec");
    let mut game = level().game();
    record(&mut game.clone(), &mut Recorder::create(&path, &game).unwrap(), 1, 2);
    (game, _) = replay(&path, &level().fill(70..71, 39..40, FULL));
    assert!(
        game.warnings()[0].to_string().contains("level.tmx has changed since this was recorded")
    );
}

#[test]
fn a_newer_recording_is_refused_by_its_version() {
    let error = Script::parse("run.rec", "leadroom recording 7\n12 right\n").err().unwrap();
    assert!(error.to_string().contains("version 7"));
}

#[test]
fn a_recording_of_the_first_version_still_plays() {
    let script = Script::parse("first.rec", include_str!("first.rec")).unwrap();
    let mut game = script.start(&Map::flat().files(), &Setup::default()).unwrap();
    while script.drive(&mut game) {}
    assert_eq!(
        (game.steps(), game.forced_tree().unwrap().name(), game.aspect()),
        (180, "lerp", 2.0)
    );
    assert!(game.x() > 55.0);
}

#[test]
fn recording_never_overwrites_another_kind_of_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.tmx");
    std::fs::write(&path, "<map/>").unwrap();
    assert!(Recorder::create(&path, &level().game()).is_err());
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "<map/>");
}

#[test]
fn a_clone_goes_on_exactly_as_its_original() {
    let mut random = fastrand::Rng::with_seed(4);
    let mut game = level().game();
    for _ in 0..40 {
        let mut clone = game.clone();
        let input = Input { interact: random.bool(), ..random_input(&mut random) };
        for _ in 0..40 {
            game.step(&input);
            clone.step(&input);
            assert_eq!(Moment::of(&game), Moment::of(&clone));
        }
    }
}

#[test]
fn a_recording_keeps_its_character_and_their_dashes() {
    let folder = tempfile::tempdir().unwrap();
    let (path, files) = (folder.path().join("run.rec"), Map::flat().files());
    files.insert("hero.json", r#"{"dash_speed": 30}"#);
    let mut game =
        Game::load(&files, &Setup { player: Some("hero.json".into()), ..setup() }).unwrap();
    let mut recorder = Recorder::create(&path, &game).unwrap();
    for input in Script::parse("s", "0.5 dash").unwrap().inputs() {
        recorder.record(&game, &input).unwrap();
        game.step(&input);
    }
    drop(recorder);
    let script = Script::read(&Files::disk(), &path).unwrap();
    let mut replay = script.start(&files, &Setup::default()).unwrap();
    while script.drive(&mut replay) {}
    assert!(replay.x() == game.x() && game.x() > 55.0 && replay.warnings().is_empty());
}

/// `released/run.csv` holds where the first release had the player, once a second.
#[test]
fn a_recording_made_by_the_first_release_replays_as_it_did_there() {
    let files = Files::memory();
    files.insert("level.tmx", include_str!("released/level.tmx"));
    files.insert("tiles.png", tiles_png());
    files.insert("player.json", r#"{"run_speed": 3}"#);
    let script = Script::parse("run.rec", include_str!("released/run.rec")).unwrap();
    let mut game = script.start(&files, &Setup::default()).unwrap();
    assert_eq!(game.warnings(), []);
    for row in include_str!("released/run.csv").lines().skip(1) {
        let row: Vec<f64> = row.split(',').map(|cell| cell.parse().unwrap()).collect();
        while (game.steps() as f64) < row[0] * 120.0 && script.drive(&mut game) {}
        near(game.player(1.0).center[0], row[1], 1e-3);
        near(game.player(1.0).center[1], row[2], 1e-3);
        near(game.view(1.0).size[1], row[3], 1e-3);
    }
}

#[test]
fn a_recording_moves_with_its_map_and_leaves_the_original_behind() {
    let folder = tempfile::tempdir().unwrap();
    let [first, moved] = ["first", "moved"].map(|name| folder.path().join(name));
    let add_map = |game: &std::path::Path| {
        std::fs::create_dir_all(game.join("maps")).unwrap();
        std::fs::write(game.join("maps/level.tmx"), include_str!("released/level.tmx")).unwrap();
        std::fs::write(game.join("maps/tiles.png"), tiles_png()).unwrap();
    };
    add_map(&first);
    std::fs::create_dir(first.join("runs")).unwrap();
    let setup = Setup { map: Some(first.join("maps/level.tmx")), ..Setup::default() };
    let mut game = Game::load(&Files::disk(), &setup).unwrap();
    let mut recorder = Recorder::create(first.join("runs/run.rec"), &game).unwrap();
    record(&mut game, &mut recorder, 1, 2);
    drop(recorder);
    std::fs::rename(&first, &moved).unwrap();
    add_map(&first);

    let path = moved.join("runs/run.rec");
    assert!(std::fs::read_to_string(&path).unwrap().contains(r#""map":"../maps/level.tmx""#));
    let script = Script::read(&Files::disk(), path).unwrap();
    let replay = script.start(&Files::disk(), &Setup::default()).unwrap();
    let real = |path: &std::path::Path| path.canonicalize().unwrap();
    assert_eq!(real(&replay.level().path), real(&moved.join("maps/level.tmx")));
}
