//! What is solid, where the player starts, and where the map ends.

use leadroom::Rect;
use leadroom_level::{Options, Role};

use crate::support::*;

const SLOPE: &str = r#"<tile id="1"><objectgroup><object y="16"><polygon points="0,0 16,-16 16,0"/></object></objectgroup></tile>"#;

#[test]
fn ground_is_what_is_named_marked_or_classed_solid_and_nothing_else() {
    let level = load(map(&[
        layer("SOLID", &["1...."]).replace("<layer", r#"<layer visible="0""#),
        layer_with("rocks", &props(&["solid:bool=true"]), &[".1..."]),
        format!(r#"<group name="Solid">{}</group>"#, layer("in a group", &["..1.."])),
        layer("Ground", &["...1."]),
        objects("things", r#"<object class="solid" x="64" width="16" height="16"/><object x="80" width="16" height="16"/>"#),
    ]
    .concat()));
    assert_eq!(
        [0.5, 1.5, 2.5, 3.5, 4.5, 5.5].map(|x| solid_at(&level, x, 0.5)),
        [true, true, true, false, true, false]
    );
    assert!(!level.guesses.concat().contains("ground is"));
}

#[test]
fn a_collision_shape_is_flipped_with_its_tile() {
    // The corner that a slope rising to the right leaves open, for each of the eight flips.
    let open = [[0, 0], [0, 0], [0, 1], [0, 1], [1, 0], [1, 0], [1, 1], [1, 1]];
    for (flips, [x, y]) in (0_u32..).zip(open) {
        let data = format!(
            r#"<layer name="Solid" width="1" height="1"><data encoding="csv">{}</data></layer>"#,
            flips << 29 | 2
        );
        let level = load(map_of(1, 1, &(tileset(SLOPE) + &data)));
        let [x, y] = [x, y].map(|far| 0.1 + 0.8 * f64::from(far));
        assert!(!solid_at(&level, x, y) && solid_at(&level, 1.0 - x, 1.0 - y), "flips {flips}");
        let area: f64 =
            level.ground.solids[0].edges().map(|[a, b]| a[0] * b[1] - a[1] * b[0]).sum();
        assert_eq!(area, 1.0, "flips {flips} must keep the winding");
    }
}

#[test]
fn a_diagonal_flip_swaps_the_axes() {
    let top_half =
        r#"<tile id="0"><objectgroup><object width="16" height="8"/></objectgroup></tile>"#;
    let data =
        r#"<layer name="Solid" width="1" height="1"><data encoding="csv">536870913</data></layer>"#;
    let level = load(map_of(1, 1, &(tileset(top_half) + data)));
    assert_eq!(level.ground.solids[0].bounds(), Rect::new([0.0, 0.0], [0.5, 1.0]));
}

#[test]
fn full_shapes_are_cells_and_rows_of_part_tiles_are_one_piece() {
    let shapes = r#"<tile id="0"><objectgroup><object x="0.1" width="15.9" height="16"/></objectgroup></tile>
        <tile id="1"><objectgroup><object y="8" width="16" height="8"/></objectgroup></tile>"#;
    let level = load(map_of(
        40,
        2,
        &(tileset(shapes) + &layer("Solid", &[&"2".repeat(40), &"1".repeat(40)])),
    ));
    assert_eq!(level.ground.cells.cells().count(), 40);
    let bounds: Vec<_> = level.ground.solids.iter().map(|solid| solid.bounds()).collect();
    assert_eq!(bounds, [Rect::new([0.0, 0.5], [40.0, 1.0])]);
}

#[test]
fn a_layers_offset_moves_its_ground() {
    let level =
        load(map(&layer("Solid", &["11"]).replace("<layer", r#"<layer offsetx="8" offsety="20""#)));
    assert_eq!(
        [0.4, 0.6, 2.4, 2.6].map(|x| floor(&level, x)),
        [None, Some(1.25), Some(1.25), None]
    );
}

#[test]
fn one_way_comes_from_a_layer_a_tile_or_an_object() {
    let one_way = props(&["oneway:bool=true"]);
    let level = load(map_of(
        9,
        9,
        &[
            tileset(&format!(r#"<tile id="1">{one_way}</tile>"#)),
            layer("Solid", &["12"]),
            layer_with("planks", &one_way, &["..1"]),
            objects(
                "Solid",
                &format!(r#"<object x="48" width="16" height="16">{one_way}</object>"#),
            ),
        ]
        .concat(),
    ));
    assert_eq!([0.5, 1.5, 2.5, 3.5].map(|x| floor(&level, x)), [Some(0.0); 4]);
    assert_eq!([0.5, 1.5, 2.5, 3.5].map(|x| solid_at(&level, x, 0.5)), [true, false, false, false]);
}

#[test]
fn objects_of_every_shape_are_ground() {
    let level = load(map(&objects(
        "Solid",
        r#"<object><polygon points="0,0 16,0 16,32 32,32 32,0 48,0 48,48 0,48"/></object>
        <object x="64" y="16"><polyline points="0,0 32,32"/></object>
        <object x="112" width="32" height="16"><ellipse/></object>
        <object x="160" width="64" height="32"><capsule/></object>
        <object x="256" width="32" height="16" rotation="90"/>
        <object gid="1" x="272" y="32" width="32" height="32"/>
        <object x="320" y="16" width="32"/>"#,
    )));
    let heights =
        [(1.5, 2.0), (5.0, 2.0), (8.0, 0.0), (11.5, 0.0), (15.5, 0.0), (18.5, 0.0), (21.0, 1.0)];
    for (x, y) in heights {
        assert!((floor(&level, x).unwrap() - y).abs() < 1e-9, "at {x}");
    }
    assert!(
        !solid_at(&level, 7.05, 0.05)
            && !solid_at(&level, 10.1, 0.1)
            && !solid_at(&level, 16.5, 0.5)
    );
}

#[test]
fn the_games_own_objects_are_not_baked_into_the_ground() {
    let map = map(&objects("Solid", r#"<object type="door" width="16" height="48"/>"#));
    let options = Options { cast: vec!["Door".into()], ..Options::default() };
    let level = leadroom_level::load(&files(map, &[]), "m.tmx", &options).unwrap();
    assert_eq!((level.objects[0].role, level.ground.solids.len()), (Role::Cast, 0));
}

#[test]
fn the_player_starts_on_a_point_or_under_a_shape() {
    let spawn = |object: &str| load(map(&objects("o", object))).spawn;
    assert_eq!(spawn(r#"<object name="spawn" x="24" y="40"><point/></object>"#), [1.5, 2.5]);
    assert_eq!(
        spawn(r#"<object class="SPAWN" x="16" y="16" width="32" height="32"/>"#),
        [2.0, 3.0]
    );
    assert_eq!(spawn(r#"<object type="Spawn" gid="1" x="16" y="48"/>"#), [1.5, 3.0]);
}

#[test]
fn an_infinite_map_ends_at_its_tiles_and_solid_objects() {
    let chunks = r#"<layer name="Solid"><data encoding="csv"><chunk x="-20" y="-3" width="2" height="2">0,1,0,0</chunk>
        <chunk x="4" y="4" width="1" height="1">1</chunk></data></layer>"#;
    let things = r#"<object type="Solid" x="160" width="16" height="16"/><object x="999" y="999" width="5" height="5"/>"#;
    let level = load(
        map(&(chunks.to_owned() + &objects("o", things))).replace("<map", r#"<map infinite="1""#),
    );
    assert_eq!(level.extent, Rect::new([-19.0, -3.0], [11.0, 5.0]));
    assert!(solid_at(&level, -18.5, -2.5));
}

#[test]
fn the_fingerprint_follows_what_is_played() {
    let of = |rows: &[&str]| load(map(&(layer("Solid", rows) + &objects("o", SPAWN)))).fingerprint;
    assert_eq!(of(&["11."]), of(&["23."]));
    assert_ne!(of(&["11."]), of(&["111"]));
}
