//! The tree `foresight`: what it learns, what it foresees, and its own rules of feel.

use std::sync::Arc;

use leadroom_camera::{Camera, Character, Subject, Terrain, Tile, TileGrid, Trees, Units};

use crate::stage::{Stage, near, strip, tree};

/// Ground whose top is at `top(column)`, for a subject that is half a tile above it.
fn ground(top: impl Fn(usize) -> usize) -> TileGrid {
    let mut grid = TileGrid::new(300, 100).placed([0.0, -19.5], [1.0, 1.0]);
    for column in 0..300 {
        (top(column)..100).for_each(|row| _ = grid.set(column, row, Tile::SOLID));
    }
    grid
}

/// The end of the foreseen path after 3 s of running right from x = 5, along row 20.
fn foreseen_end(grid: TileGrid) -> [f64; 2] {
    let mut stage = Stage::new("foresight");
    stage.camera.set_terrain(Some(Arc::new(grid)));
    stage.subject.position[0] = 5.0;
    stage.cut();
    stage.run(10.0, 3.0).camera.foreseen_path().last().unwrap()
}

#[test]
fn it_foresees_steps_walls_gaps_and_drops() {
    let beyond = |row: usize| foreseen_end(ground(|column| if column < 40 { 20 } else { row }));
    let [flat, _] = beyond(20);
    assert!(flat > 48.0);
    near(beyond(19)[1], -1.0, 1e-6);
    assert!(beyond(5)[0] < flat - 2.0 && beyond(5)[1] == 0.0, "a wall");
    assert!(beyond(32)[1] > 2.0, "a drop");
    near(beyond(100)[1], 0.0, 1e-6);
    let gap = ground(|column| if (40..43).contains(&column) { 32 } else { 20 });
    near(foreseen_end(gap)[1], 0.0, 1e-6);
}

#[test]
fn terrain_is_the_same_kept_or_lent_and_in_any_units() {
    let grid = ground(|column| if column < 40 { 20 } else { 32 });
    let in_pixels = grid.clone().placed([0.0, 19.5 * 16.0], [16.0, -16.0]);
    let [mut kept, mut lent, mut without] = [0; 3].map(|_| Camera::new(tree("foresight")));
    kept.set_terrain(Some(Arc::new(grid)));
    lent.set_units(Units::per_tile(16.0).y_up());
    for frame in 0..242 {
        let x = f64::from(frame) / 6.0;
        let [view_x, view_y] = kept.update(1.0 / 60.0, &Subject::at([x, 0.0])).center;
        let view = lent.update_with_terrain(1.0 / 60.0, &Subject::at([16.0 * x, 0.0]), &in_pixels);
        near(view.center[0] / 16.0, view_x, 1e-6);
        near(view.center[1] / -16.0, view_y, 1e-6);
        without.update(1.0 / 60.0, &Subject::at([x, 0.0]));
    }
    assert!(kept.view().center[1] > without.view().center[1] + 0.3, "it looks down the ledge");
    near(lent.character().foot_height.unwrap(), 8.0, 1e-6);
}

#[test]
fn terrain_that_talks_nonsense_is_ignored() {
    use leadroom_camera::TerrainHit;
    for hit in [
        TerrainHit::new(f64::NAN, [0.0, -1.0]),
        TerrainHit::new(0.5, [0.0; 2]),
        TerrainHit::new(7.0, [1.0; 2]),
    ] {
        let mut stage = Stage::new("foresight");
        stage.camera.set_terrain(Some(Arc::new(move |_: [f64; 2], _: [f64; 2]| Some(hit))));
        assert!(stage.run(10.0, 2.0).jump(0.0).fall(20.0).kept_subject_in_view());
    }
}

#[test]
fn a_leaf_of_your_own_reads_the_terrain_and_the_path() {
    let mut trees = Trees::new();
    let leaf = |leaf: &mut leadroom_camera::Leaf| {
        let [x, y] = leaf.foreseen_path().last().unwrap();
        let hit = leaf.cast_ray([x, y], [x, y + 10.0]).unwrap();
        leaf.set_goal([x, y + 10.0 * hit.fraction]);
        true
    };
    trees.define_leaf("aim_at_floor", &[], leaf).unwrap();
    trees.add("mine", r#"{ "version": 1, "behavior": "aim_at_floor" }"#);
    let grid = ground(|_| 23);
    assert!(grid.cast_ray([5.0, 0.0], [5.0, 3.0]).is_none());
    let mut camera = Camera::new(trees.get("mine").unwrap());
    near(camera.update_with_terrain(0.0, &Subject::at([5.0, 0.0]), &grid).center[1], 3.5, 1e-6);
}

fn practise(stage: &mut Stage) {
    for _ in 0..4 {
        stage.run(14.0, 2.0).hop(5.5).wait(0.3).fall(30.0).wait(0.3);
    }
}

#[test]
fn it_learns_the_character_under_any_tree_and_from_positions_alone() {
    for mut stage in Stage::informed_and_not("lerp") {
        assert_eq!(stage.camera.character(), Character::default());
        practise(&mut stage);
        let learnt = stage.camera.character();
        near(learnt.run_speed.unwrap(), 14.0, 0.5);
        near(learnt.jump_height.unwrap(), 5.5, 0.3);
        near(learnt.gravity.unwrap(), 60.0, 3.0);
        near(learnt.fall_speed.unwrap(), 24.0, 1.0);
        assert_eq!(stage.camera.foreseen_path().count(), 0);
    }
}

#[test]
fn what_it_has_learnt_survives_zones_cuts_and_saves() {
    let zones = || vec![strip("cave", 30.0, 60.0).running(tree("calm"))];
    let mut stage = Stage::zoned("foresight", zones());
    practise(&mut stage);
    let learnt = stage.camera.character();
    stage.cut();
    assert_eq!(stage.camera.character(), learnt);

    stage.run(14.0, 0.71);
    let saved = serde_json::to_string(&stage.camera.save()).unwrap();
    let mut restored = stage.clone();
    restored.camera = Stage::zoned("foresight", zones()).camera;
    restored.camera.restore(&serde_json::from_str(&saved).unwrap()).unwrap();
    practise(&mut stage);
    practise(&mut restored);
    assert_eq!(restored.views, stage.views);
}

#[test]
fn a_given_number_beats_a_learnt_one_and_a_bad_one_is_refused() {
    let (mut stage, mut given) = (Stage::new("foresight"), Character::default());
    given.gravity = Some(45.0);
    stage.camera.set_character(given).unwrap();
    practise(&mut stage);
    assert_eq!(stage.camera.character().gravity, Some(45.0));
    assert!(stage.camera.character().jump_height.is_some());
    given.gravity = Some(-9.8);
    assert!(stage.camera.set_character(given).unwrap_err().to_string().contains("`gravity`"));
}

#[test]
fn left_and_right_are_alike_and_the_zoom_stays_fixed() {
    let [left, right] = [-1.0, 1.0].map(|way| {
        let (mut stage, mut random) = (Stage::new("foresight"), fastrand::Rng::with_seed(4));
        for _ in 0..30 {
            stage.run(way * (40.0 * random.f64() - 15.0), 2.0 * random.f64()).jump(1.0);
        }
        stage
    });
    for (left, right) in left.views.iter().zip(&right.views) {
        assert_eq!((left.center, left.size), ([-right.center[0], right.center[1]], [32.0, 18.0]));
    }
}

#[test]
fn it_comes_off_a_bound_promptly_however_long_it_was_pushed() {
    let [brief, long] = [4.0, 20.0].map(|seconds| {
        let mut stage = Stage::new("foresight").bounded([-200.0, -50.0], [40.0, 50.0]);
        stage.run(10.0, 3.8).wait(seconds).run(-10.0, 2.0);
        assert!(stage.stayed_inside([-200.0, -50.0], [40.0, 50.0]));
        stage.ahead(0)
    });
    near(brief, long, 0.01);
    assert!(long < 0.0);
}

#[test]
fn a_second_jump_in_the_air_is_not_learnt_as_the_height_of_a_jump() {
    let mut stage = Stage::new("foresight");
    (0..3).for_each(|_| _ = stage.hop(3.0).wait(0.3));
    for _ in 0..6 {
        stage.subject.grounded = Some(false);
        for steps in [36, 38] {
            (0..steps).for_each(|step| stage.step([0.0, -19.0 + f64::from(step) / 2.0]));
        }
        stage.fall(-stage.subject.position[1]).wait(0.3);
    }
    near(stage.camera.character().jump_height.unwrap(), 3.0, 0.1);
}
