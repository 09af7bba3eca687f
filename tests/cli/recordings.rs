//! What a game's runtime records, given to the commands with no flags.

use std::sync::Arc;

use leadroom::measure::{CameraFrame, Figures};
use leadroom::{Camera, Rect, Runtime, Subject, Target, TerrainHit, TileGrid, Tree, Units, Zone};

use crate::support::{Desk, column};

const MINE: &str =
    r#"{ "version": 1, "properties": { "OffsetY": -1 }, "behavior": { "include": "foresight" } }"#;
const TILE: f64 = 16.0;

/// The height in tiles of a floor with a ramp, and then a drop.
fn floor(x: f64) -> f64 {
    if x < 70.0 { 20.0 - (x - 40.0).clamp(0.0, 6.0) } else { 26.0 }
}

fn ground() -> TileGrid {
    let tile = |x: f64, y: f64| match y - floor(x + 1.0) {
        0.0 if floor(x) > floor(x + 1.0) => '/',
        _ if y >= floor(x + 0.01) => '#',
        _ => ' ',
    };
    let row = |y| (0..200).map(|x| tile(f64::from(x), f64::from(y))).collect::<String>();
    let rows: Vec<String> = (0..32).map(row).collect();
    TileGrid::from_rows(&rows.iter().map(String::as_str).collect::<Vec<_>>())
        .placed([0.0; 2], [TILE, -TILE])
}

/// Plays a game in pixels with y up, which sets its camera up in code and changes it in play.
/// Gives its recording and the frames that it showed, in tiles.
fn play(lends_its_ground: bool) -> (String, Vec<CameraFrame>) {
    let mut runtime = Runtime::new(Camera::new(Tree::parse("mine", MINE).unwrap()));
    let world = |[x, y]: [f64; 2]| [x * TILE, -y * TILE];
    let camera = runtime.camera_mut();
    camera.set_units(Units::per_tile(TILE).y_up());
    camera.set_aspect(4.0 / 3.0);
    camera.set_bounds(Some(Rect::new(world([0.0, 0.0]), world([200.0, 32.0]))));
    camera.set_property("OffsetX", 1).unwrap();
    let grid = ground();
    let rays = |from, to| -> Option<TerrainHit> { leadroom::Terrain::cast_ray(&grid, from, to) };
    if !lends_its_ground {
        camera.set_terrain(Some(Arc::new(grid.clone())));
    }
    runtime.set_default_zoom(Some(13.0));
    let cave = Zone::new("cave", Rect::new(world([100.0, 0.0]), world([130.0, 32.0])));
    let cave = cave.running(Tree::builtin("cue-attractors").unwrap()).with("Zoom", 10);
    runtime.start_recording();

    let (mut frames, mut y, mut fall) = (Vec::new(), 19.0, 0.0);
    for frame in 0..1200 {
        let (t, x) = (f64::from(frame) / 60.0, 5.0 + f64::from(frame) * 0.14);
        fall = if y < floor(x) - 1.0 { fall + 50.0 / 60.0 } else { 0.0 };
        y = (y + fall / 60.0).min(floor(x) - 1.0);
        match frame {
            300 => runtime.set_own_zones(vec![cave.clone()]).unwrap(),
            600 => runtime.set_targets("cue", &[Target::at(world([115.0, 20.0]))]),
            1000 => runtime.camera_mut().set_property("OffsetX", -2).unwrap(),
            _ => {}
        }
        let subject = Subject::at(world([x, y])).moving(world([8.4, fall])).on_ground(fall == 0.0);
        let lent = lends_its_ground.then_some(&rays as &dyn leadroom::Terrain);
        let view = runtime.update_with(
            1.0 / 60.0,
            &subject,
            &Default::default(),
            &leadroom::OpenSpace,
            lent,
        );
        let center = [view.center[0] / TILE, -view.center[1] / TILE];
        frames.push(CameraFrame::from_parts(t, center, view.size.map(|n| n / TILE), [x, y]));
    }
    (runtime.stop_recording().unwrap().to_csv(), frames)
}

fn recorded() -> Desk {
    let desk = Desk::new();
    desk.write("game.csv", &play(false).0);
    desk
}

#[test]
fn a_recording_scores_as_its_camera_played_and_names_it() {
    let (desk, (csv, frames)) = (Desk::new(), play(false));
    desk.write("game.csv", &csv);
    let (scored, played) = (desk.json("score game.csv"), Figures::of(&frames).unwrap());
    for (name, figure) in [("accel", played.accel), ("blind", played.blind), ("room", played.room)]
    {
        assert!((scored[name].as_f64().unwrap() - figure).abs() < 0.02, "{scored}, {played:?}");
    }
    let said = desk.run("score game.csv").err;
    assert_eq!(
        said,
        "game.csv: the camera as it played, with `mine`, OffsetX=1, a screen of 1.33:1\n"
    );
}

#[test]
fn a_recording_plays_again_with_its_tree_values_screen_zones_and_ground() {
    for lends_its_ground in [false, true] {
        let (desk, (csv, frames)) = (Desk::new(), play(lends_its_ground));
        desk.write("game.csv", &csv);
        let worst = |path: &str| {
            let columns = ["x", "y", "view_w", "view_h"].map(|name| column(path, name));
            let gaps = frames.iter().enumerate().flat_map(|(row, frame)| {
                let shown = [frame.center, frame.size].concat();
                let columns = &columns;
                (0..4).map(move |i| (columns[i][row] - shown[i]).abs())
            });
            gaps.fold(0.0, f64::max)
        };
        let (with_ground, bare) =
            (desk.out("follow game.csv"), csv.replace(r#"""ground"":[[4"#, r#"""ground"":[[40"#));
        assert!(worst(&with_ground) < 0.05, "{}", worst(&with_ground));
        desk.write("bare.csv", &bare);
        assert!(worst(&desk.out("follow bare.csv")) > 0.3, "the ground at the drop matters");
    }
}

#[test]
fn flags_beat_a_recording_and_leave_the_rest_of_it() {
    let desk = recorded();
    let path = desk.out("follow game.csv --tree position-lock --set OffsetX=3 --aspect 2:1");
    let [x, width] = ["x", "view_w"].map(|name| column(&path, name));
    assert_eq!([width[0], width[850].round()], [26.0, 20.0]);
    assert!((x[1100] - (5.0 + 1100.0 * 0.14 + 3.0)).abs() < 0.1, "{}", x[1100]);
    assert!(desk.run("score game.csv --tree calm").err.contains("played again, with `calm`"));
    desk.refuses("score game.csv --scale 1/16", 1, &["game.csv", "in tiles already"]);
}

#[test]
fn a_map_replaces_a_recordings_zones_and_leaves_its_tree_and_screen() {
    let desk = recorded();
    let map = r#"<map orientation="orthogonal" width="200" height="32" tilewidth="8" tileheight="8">
        <objectgroup name="Solid"><object id="1" type="Solid" y="208" width="1600" height="8"/></objectgroup></map>"#;
    desk.write("open.tmx", map);
    let path = desk.out("follow game.csv --map open.tmx");
    assert!(column(&path, "view_w").iter().all(|width| (width - 13.0 * 4.0 / 3.0).abs() < 1e-3));
    assert!(desk.run("score game.csv --map open.tmx").err.contains("played again, with `mine`"));
}

#[test]
fn a_recordings_camera_is_compared_and_tuned() {
    let desk = recorded();
    let rows = desk.json("compare game.csv");
    let accel = |figures: &serde_json::Value| figures["accel"].as_f64().unwrap();
    let ratio = accel(&rows["(as recorded)"]) / accel(&desk.json("score game.csv"));
    assert!((0.95..1.05).contains(&ratio) && rows["calm"].is_object(), "{rows}");
    desk.out("tune game.csv --trials 4 --require blind<=100,room>=0,lost<=100 --out tuned.json");
    assert!(desk.read("tuned.json").contains("foresight"));
}

#[test]
fn a_recording_whose_setup_is_damaged_or_newer_is_refused_at_its_line() {
    let (desk, csv) = (Desk::new(), play(false).0);
    for (from, to, words) in [
        (r#"recording"":3"#, r#"recording"":4"#, "update leadroom"),
        ("aspect", "aspekt", "damaged"),
        (r#"default_tree"":0"#, r#"default_tree"":7"#, "lacks"),
    ] {
        desk.write("game.csv", &csv.replace(from, to));
        desk.refuses("score game.csv", 1, &["game.csv, line 2", words]);
    }
}

/// The second release wrote this file, and gave these figures for it.
#[test]
fn what_the_second_release_recorded_in_the_demo_scores_as_it_did_there() {
    let desk = Desk::new();
    desk.write("level.tmx", include_str!("../game/released/level.tmx"));
    desk.write("run.rec", include_str!("../game/released/run-2.rec"));
    let scored = desk.json("score run.rec");
    for (name, figure) in [("room", 29.07), ("travel", 0.601)] {
        assert!((scored[name].as_f64().unwrap() / figure - 1.0).abs() < 0.02, "{scored}");
    }
    assert!(desk.run("score run.rec").err.contains("as it played, with `lerp`, Zoom=12"));
}
