//! `TiledMap`, as another game uses it.

use leadroom::{Camera, Subject, Terrain, Tile, TileGrid, TiledMap, Tree, Trees, Units};

use crate::support::*;

fn from_text(text: &str) -> TiledMap {
    TiledMap::from_files("m.tmx", &[("m.tmx", text.as_bytes())], &Trees::new()).unwrap()
}

fn landing(terrain: &impl Terrain, from: [f64; 2], to: [f64; 2]) -> Option<[f64; 2]> {
    let fraction = terrain.cast_ray(from, to)?.fraction;
    Some([0, 1].map(|i| ((from[i] + (to[i] - from[i]) * fraction) * 1e6).round() / 1e6))
}

/// Tile 1 is a block, 2 a one-way ledge and 3 a slope that rises to the right.
fn with_ground(rows: &[&str]) -> TiledMap {
    let tiles = format!(
        r#"<tile id="1">{}</tile><tile id="2"><objectgroup><object><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>"#,
        props(&["OneWay:bool=true"])
    );
    from_text(&map_of(rows[0].len(), rows.len(), &(tileset(&tiles) + &layer("Solid", rows))))
}

#[test]
fn the_terrain_has_floors_walls_ledges_and_slopes() {
    let terrain = with_ground(&["......", ".22..1", "....31", "111111"]).terrain();
    assert_eq!(landing(&terrain, [0.5, -50.0], [0.5, 50.0]), Some([0.5, 3.0]));
    assert_eq!(landing(&terrain, [0.5, 3.0], [0.5, 4.0]), Some([0.5, 3.0]), "standing on it");
    assert_eq!(landing(&terrain, [1.5, 0.0], [1.5, 9.0]), Some([1.5, 1.0]));
    assert_eq!(landing(&terrain, [1.5, 2.9], [1.5, -9.0]), None, "up through a ledge");
    assert_eq!(landing(&terrain, [0.0, 1.5], [9.0, 1.5]), Some([5.0, 1.5]));
    assert_eq!(landing(&terrain, [4.25, 0.0], [4.25, 9.0]), Some([4.25, 2.75]));
    assert_eq!(landing(&terrain, [0.0, 3.0], [3.5, 3.0]), None, "along the floor");
    assert_eq!(landing(&terrain, [f64::NAN, 0.0], [0.0, f64::INFINITY]), None);
}

#[test]
fn rays_meet_a_maps_blocks_where_they_meet_a_tile_grids() {
    let mut random = fastrand::Rng::with_seed(3);
    let cell = |random: &mut fastrand::Rng| if random.u8(..12) == 0 { '1' } else { '.' };
    let rows: Vec<String> = (0..40).map(|_| (0..40).map(|_| cell(&mut random)).collect()).collect();
    let terrain = with_ground(&rows.iter().map(String::as_str).collect::<Vec<_>>()).terrain();
    let mut grid = TileGrid::new(40, 40);
    for (row, text) in rows.iter().enumerate() {
        text.match_indices('1').for_each(|(column, _)| _ = grid.set(column, row, Tile::SOLID));
    }
    for _ in 0..2000 {
        let [from, to] = [(); 2].map(|()| [(); 2].map(|()| random.f64() * 80.0 - 20.0));
        assert_eq!(landing(&terrain, from, to), landing(&grid, from, to), "{from:?} to {to:?}");
    }
}

#[test]
fn a_y_up_world_enters_the_zones_and_lands_on_the_ground() {
    let zone = r#"<object name="hall" type="lerp" x="0" y="16" width="64" height="32"/>"#;
    let text = map(&(layer("Solid", &["..", "..", "..", "11"]) + &objects("Cameras", zone)));
    let map = from_text(&text).in_pixels().y_up();
    let mut camera = Camera::new(Tree::default());
    camera.set_units(Units::per_tile(16.0).y_up());
    camera.set_zones(map.zones().to_vec()).unwrap();
    camera.update(0.1, &Subject::at([8.0, -32.0]));
    assert_eq!(camera.zone().map(|zone| zone.name.as_str()), Some("hall"));
    assert_eq!(map.bounds().min, [0.0, -480.0]);

    let terrain = map.moved_by([0.0, 480.0]).terrain();
    assert_eq!(landing(&terrain, [8.0, 480.0], [8.0, 0.0]), Some([8.0, 432.0]));
    assert!(terrain.cast_ray([8.0, 480.0], [8.0, 0.0]).unwrap().normal[1] > 0.0);
}

#[test]
fn the_working_directory_lends_a_game_no_trees() {
    // Tests run in the checkout, whose `assets/cameras/` the program would read.
    let folder = folder(&[("m.tmx", &map(""))]);
    let files = leadroom_level::Files::plain_disk();
    leadroom_level::load(&files, folder.path().join("m.tmx"), &Default::default()).unwrap();
    let strays: Vec<_> = files.asked().into_iter().filter(|path| path.is_relative()).collect();
    assert_eq!(strays, [] as [std::path::PathBuf; 0]);
}

#[test]
fn a_games_own_source_is_asked_once_for_each_file() {
    let zone = r#"<object template="../zone.tx" x="0" y="0"/>"#;
    let text = map(&objects("Cameras", zone));
    let template = r#"<template><object type="Mine" width="64" height="64"/></template>"#;
    let mine = r#"{"version":1,"behavior":{"include":"base"}}"#;
    let files = [
        ("maps/m.tmx", text.as_str()),
        ("zone.tx", template),
        ("maps/cameras/mine.json", mine),
        ("maps/base.json", &tree("")),
    ];
    let mut asked = Vec::new();
    let map = TiledMap::from_source("maps/m.tmx", &Trees::new(), |path| {
        assert!(!asked.contains(&path.to_owned()) && !path.ends_with(".png"), "{path}");
        asked.push(path.to_owned());
        files.iter().find(|(name, _)| *name == path).map(|(_, text)| text.as_bytes().to_vec())
    });
    assert_eq!(map.unwrap().zones()[0].tree.as_ref().unwrap().name(), "mine");
    let missing = TiledMap::from_source("gone.tmx", &Trees::new(), |_| None).unwrap_err();
    assert_mentions(&missing.to_string(), &["gone.tmx", "no such file"]);
}
