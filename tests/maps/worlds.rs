//! A `.world` as one level.

use leadroom::{Rect, TiledMap};
use leadroom_level::{Files, Level, Options};

use crate::support::*;

const WORLD: &str = r#"{"type": "world", "maps": [
    {"fileName": "west.tmx", "x": -640, "y": 0},
    {"fileName": "far/east.tmx", "x": 0, "y": 0}]}"#;

/// A room of 40 × 20 with a floor, a spawn, and more.
fn room(more: &str) -> String {
    let mut rows = vec![".".repeat(40); 19];
    rows.push("1".repeat(40));
    let solid = layer("Solid", &rows.iter().map(String::as_str).collect::<Vec<_>>());
    let spawn = r#"<object id="1" type="Spawn" x="560" y="304"><point/></object>"#;
    map_of(40, 20, &(tileset("") + &solid + &objects("Things", spawn) + more))
}

fn world(world: &str, maps: &[(&str, &str)]) -> Result<Level, String> {
    let files = files("", maps);
    files.insert("w.world", world);
    leadroom_level::load(&files, "w.world", &Options::default()).map_err(|error| error.to_string())
}

fn far(map: &str) -> String {
    map.replace("t.png", "../t.png")
}

#[test]
fn each_map_is_a_room_with_its_own_ground_links_and_trees() {
    let linked = |x: u32| {
        let mark = format!(r#"<object id="2" x="{x}" y="16"><point/></object>"#);
        objects("Cameras", &(mark + &zone(r#"id="3" type="region-anchor""#, &["Anchor:object=2"])))
    };
    let east = far(&room(&(props(&["Camera=mine", "Zoom:float=12", "music=x"]) + &linked(32))));
    let maps =
        [("west.tmx", &*room(&linked(16))), ("far/east.tmx", &east), ("far/mine.json", &tree(""))];
    let level = world(WORLD, &maps).unwrap();
    assert_eq!(warnings(&level), "");
    assert_eq!((level.extent, level.spawn), (Rect::new([-40.0, 0.0], [40.0, 20.0]), [-5.0, 19.0]));
    assert_eq!([-39.5, 39.5, 40.5].map(|x| floor(&level, x)), [Some(19.0), Some(19.0), None]);
    assert_eq!([&level.zones[0].name, &level.zones[1].name], ["west", "east"]);
    assert_eq!(tree_names(&level)[..2], [None, Some("mine")]);
    assert_eq!(
        level.zones[1].properties,
        [("Zoom".into(), 12.into()), ("Confine".into(), true.into())]
    );
    assert_eq!([2, 3].map(|i| value(&level.zones[i], "Anchor").unwrap()), ["-39,1", "2,1"]);
    assert_eq!(value(&level.zones[3], "Bounds").unwrap(), "0,0 40,0 40,20 0,20");
    assert_eq!(level.images.len(), 1);
    assert_eq!(level.layers.iter().filter(|layer| layer.solid).count(), 1);
    for (index, object) in level.objects.iter().enumerate() {
        let leadroom_level::Content::Objects(members) = &level.layers[object.layer].content else {
            panic!("an object is on a layer of tiles");
        };
        assert!(members.contains(&index));
    }
}

#[test]
fn patterns_place_maps_by_their_names_even_off_the_grid() {
    let patterns = r#"{"patterns": [{"regexp": "r(-?\\d+)_(\\d+)\\.tmx", "multiplierX": 640,
        "multiplierY": 320, "offsetY": 8}]}"#;
    let level = world(patterns, &[("r-1_0.tmx", &room("")), ("r0_1.tmx", &room(""))]).unwrap();
    assert_eq!([-1.0, 1.0].map(|x| floor(&level, x)), [Some(19.5), Some(39.5)]);
}

#[test]
fn maps_of_different_tile_sizes_meet_as_tiled_shows_them() {
    let west = room("");
    for side in [32_u32, 24, 20] {
        let rows = [".....", ".....", "...1.", "11111"];
        let mark = objects("o", r#"<object id="5" x="48" y="16" width="16" height="32"/>"#);
        let sizes = format!(r#"tilewidth="{side}" tileheight="{side}""#);
        let east = map_of(5, 4, &(tileset("") + &layer("Solid", &rows) + &mark));
        let east = east.replacen(r#"tilewidth="16" tileheight="16""#, &sizes, 1);
        let top = 304 - 3 * side;
        let maps = [
            r#"{"fileName": "west.tmx"}"#.to_owned(),
            format!(r#"{{"fileName": "east.tmx", "x": 640, "y": {top}}}"#),
        ];
        for [first, second] in [[0, 1], [1, 0]] {
            let listed = format!(r#"{{"maps": [{}, {}]}}"#, maps[first], maps[second]);
            let level = world(&listed, &[("west.tmx", &west), ("east.tmx", &east)]).unwrap();
            let cell = f64::from(side) / 16.0;
            assert_eq!((level.tile_size, level.extent.max[0]), ([16, 16], 40.0 + 5.0 * cell));
            let floors = [39.9, 40.1, 40.0 + 3.5 * cell].map(|x| floor(&level, x));
            assert_eq!(floors, [Some(19.0), Some(19.0), Some(19.0 - cell)]);
            let mark = level.objects.iter().find(|object| object.source.id == 5).unwrap().bounds;
            assert!((mark.min[0] - 43.0).abs() < 1e-9 && (mark.size()[1] - 2.0).abs() < 1e-9);

            // The picture has 16 pixels, and stands in the bottom left corner of its cell.
            let is_the_step = |[_, _, _, [left, bottom]]: [[f64; 2]; 4], offset: [f64; 2]| {
                (left + offset[0] - 40.0 - 3.0 * cell).hypot(bottom + offset[1] - 19.0) < 1e-9
            };
            assert!(level.layers.iter().any(|layer| {
                let leadroom_level::Content::Tiles { cells, .. } = &layer.content else {
                    return false;
                };
                cells.cells().any(|(at, cell)| {
                    let tile = &level.tiles[cell.tile().unwrap()];
                    (tile.size[0] - 1.0).abs() < 1e-9
                        && is_the_step(tile.corners(at, cell, 1.0), layer.offset)
                })
            }));
        }
    }
}

#[test]
fn a_problem_names_the_map_and_the_id_that_tiled_shows() {
    let east = far(&room(&objects("Cameras", &zone(r#"id="2" type="lerp""#, &["Zoom=0"]))));
    let refusal = |maps: &[(&str, &str)]| world(WORLD, maps).err().unwrap();
    let west = room("");
    assert_mentions(
        &refusal(&[("west.tmx", &west), ("far/east.tmx", &east)]),
        &["east.tmx, line 4: object 2"],
    );
    assert_mentions(&refusal(&[("west.tmx", &west)]), &["w.world, line 3", "east.tmx` is missing"]);
    for (text, cause) in [
        ("{}", "no map"),
        (r#"{"maps": [{"x": 0}]}"#, "`fileName`"),
        (r#"{"maps": [{"fileName": "w.world"}]}"#, "not a Tiled map"),
        (r#"{"maps": [{"fileName": "west.tmx", "x": 1e300}]}"#, "limit"),
        (r#"{"maps": [{"fileName": "west.tmx", "x": null}]}"#, "`x` is not a number"),
        (r#"{"patterns": [{"regexp": "("}]}"#, "pattern"),
    ] {
        assert_mentions(&world(text, &[("west.tmx", &west)]).err().unwrap(), &[cause]);
    }
}

#[test]
fn a_world_plays_from_room_to_room_and_every_map_is_watched() {
    let (west, east) = (room(""), far(&room("")));
    let folder = folder(&[
        ("w.world", WORLD),
        ("west.tmx", &west),
        ("far/east.tmx", &east),
        ("run.txt", "3 right"),
    ]);
    assert_eq!(leadroom(&folder, &["check", "w.world"]).1, "1 file checked: all is well\n");
    let (status, csv, messages) = leadroom(&folder, &["simulate", "w.world", "--input", "run.txt"]);
    assert_eq!((status, &*messages), (0, ""));
    assert_mentions(csv.lines().nth(1).unwrap(), &["west"]);
    assert_mentions(csv.lines().last().unwrap(), &["east"]);

    let (files, path) = (Files::disk(), folder.path().join("w.world"));
    leadroom_level::load(&files, &path, &Options::default()).unwrap();
    assert!(files.asked().contains(&folder.path().join("far/east.tmx")));
    let fetched = TiledMap::from_source("w.world", &leadroom::Trees::new(), |name| {
        std::fs::read(folder.path().join(name)).ok()
    });
    assert_eq!(fetched.unwrap().zones(), TiledMap::load(path).unwrap().zones());
}
