//! Maps that were not made for leadroom, in the styles that real ones have.

use leadroom_level::{Level, Options};

use crate::support::*;

const LOW: &[&str] = &["........", "........", "........", "........", "........", "11111111"];
const HIGH: &[&str] = &["........", "........", "........", "11111111", "........", "........"];
const FULL: &[&str] = &["33333333"; 6];

fn foreign(tiles: &str, layers: &[String]) -> Level {
    load(map_of(8, 6, &(tileset(tiles) + &layers.concat())))
}

fn marked(id: u32, property: &str) -> String {
    format!(r#"<tile id="{id}">{}</tile>"#, props(&[property]))
}

#[test]
fn a_layer_named_for_ground_is_the_ground() {
    for name in
        ["Collision", "collisions", "Ground 2", "platforms", "WallsLayer", "terrain_main", "Floor"]
    {
        for other in [
            "Background",
            "Back Ground",
            "Foreground",
            "ground decoration",
            "Coins",
            "no collision",
        ] {
            let level = foreign("", &[layer(other, HIGH), layer(name, LOW)]);
            assert_eq!(floor(&level, 2.5), Some(5.0), "{name} beside {other}");
            assert_mentions(&level.guesses[0], &[name, "--solid"]);
        }
    }
}

#[test]
fn collision_objects_beat_the_tiles_that_they_trace_but_not_others() {
    let traced = objects("collision", r#"<object y="88" width="128" height="8"/>"#);
    assert_eq!(floor(&foreign("", &[layer("Ground", LOW), traced]), 2.5), Some(5.5));
    let side_wall = objects("collision", r#"<object width="4" height="64"/>"#);
    assert_eq!(floor(&foreign("", &[layer("Ground", LOW), side_wall]), 2.5), Some(5.0));
}

#[test]
fn platforms_among_collision_objects_are_one_way_and_triggers_are_not_ground() {
    let level = foreign(
        "",
        &[objects(
            "Collision",
            r#"<object y="80" width="128" height="16"/><object type="platform" y="32" width="32" height="8"/>
           <object name="death zone" x="64" y="32" width="32" height="8"/>"#,
        )],
    );
    assert_eq!(level.ground.solids.iter().map(|s| s.one_way).collect::<Vec<_>>(), [false, true]);
}

#[test]
fn tile_properties_pick_the_ground_out_of_a_layer() {
    let rows = ["33333333", "33333333", "33333333", "33333333", "33333333", "11111111"];
    for property in ["collides:bool=true", "solid=true", "collider=", "isSolid:int=1", "type=wall"]
    {
        let level =
            foreign(&marked(0, property), &[layer("Background", HIGH), layer("World", &rows)]);
        assert_eq!(floor(&level, 2.5), Some(5.0), "{property}");
    }
    let by_class = foreign(r#"<tile id="0" type="Ground"/>"#, &[layer("Tile Layer 1", &rows)]);
    assert_eq!(floor(&by_class, 2.5), Some(5.0));
}

#[test]
fn collision_shapes_refine_the_guess_and_coins_stay_out_of_it() {
    let half =
        r#"<tile id="1"><objectgroup><object y="8" width="16" height="8"/></objectgroup></tile>"#;
    let ground = ["........", "........", "........", "........", "........", "11112111"];
    let coins = ["........", "........", ".22.....", "........", "........", "........"];
    for name in ["Platforms", "Tile Layer 1"] {
        let level = foreign(half, &[layer(name, &ground), layer("Tile Layer 2", &coins)]);
        assert_eq!([1.5, 4.5].map(|x| floor(&level, x)), [Some(5.0), Some(5.5)], "{name}");
    }
}

#[test]
fn where_nearly_every_tile_has_a_shape_the_rest_are_decoration() {
    let shaped =
        r#"<tile id="0"><objectgroup><object width="16" height="16"/></objectgroup></tile>"#;
    let rows = ["........", "........", "........", "..2.....", "11111111", "11111111"];
    assert_eq!(floor(&foreign(shaped, &[layer("Terrain", &rows)]), 2.5), Some(4.0));
}

#[test]
fn with_nowhere_to_stand_but_the_top_the_view_may_go_there() {
    let level = foreign("", &[layer("a", FULL)]);
    assert!(level.spawn[1] == 0.0 && level.extent.min[1] < -3.0);
}

#[test]
fn with_no_hint_the_main_tile_layer_is_the_ground() {
    let level = foreign("", &[layer("Tile Layer 1", FULL), layer("Tile Layer 2", LOW)]);
    assert_eq!(floor(&level, 2.5), Some(5.0));
    assert_eq!(floor(&foreign("", &[layer("background", LOW)]), 2.5), Some(5.0));
    assert_eq!(floor(&foreign("", &[layer("a", &["11"])]), 0.5), Some(0.0));
    let far = layer("hills", HIGH).replace("<layer", r#"<layer parallaxx="0.5""#);
    assert_eq!(floor(&foreign("", &[layer("a", LOW), far]), 2.5), Some(5.0));
}

#[test]
fn layers_that_deny_colliding_leave_the_others_and_a_bottom_floor_is_a_pit() {
    let ledge = ["........", "........", "........", "........", "1111....", "........"];
    let level = foreign(
        "",
        &[
            layer_with("A", &props(&["nocollide=true"]), HIGH),
            layer("B", &ledge),
            objects(
                "objects",
                r#"<object type="floor" y="80" width="128" height="16"/><object type="coin" width="8" height="8"/>"#,
            ),
        ],
    );
    assert_eq!([2.5, 6.5].map(|x| floor(&level, x)), [Some(4.0), None]);
}

#[test]
fn shapes_in_the_company_of_floors_and_walls_are_ground() {
    let shapes = r#"<object type="Floor" y="80" width="64" height="16"/><object type="Wall" width="8" height="80"/>
        <object x="64" y="64" width="64" height="16"/>"#;
    let level = foreign("", &[layer("Middle", HIGH), objects("Objects", shapes)]);
    assert_eq!([2.5, 6.5].map(|x| floor(&level, x)), [Some(5.0), Some(4.0)]);
}

#[test]
fn among_pictures_only_the_marked_are_ground() {
    let body = props(&["bodyType=static"]);
    let pictures = format!(
        r#"<object gid="1" y="96" width="128" height="16">{body}</object><object gid="2" x="32" y="80"/>"#
    );
    assert_eq!(floor(&foreign("", &[objects("ground", &pictures)]), 2.5), Some(5.0));
}

#[test]
fn solid_on_the_command_line_overrides_all() {
    let files = files(map(&(layer("Solid", HIGH) + &layer("Rocks", LOW))), &[]);
    let with = |name: &str| {
        leadroom_level::load(
            &files,
            "m.tmx",
            &Options { solid: vec![name.into()], ..Options::default() },
        )
    };
    assert_eq!(floor(&with("rocks").unwrap(), 2.5), Some(5.0));
    assert_mentions(
        &with("rock").err().unwrap().to_string(),
        &["no layer `rock`", "did you mean `Rocks`"],
    );
}

#[test]
fn the_start_is_found_by_its_words() {
    let decoys = objects("Player Death Zones", r#"<object x="16" y="32" width="8" height="8"/>"#)
        + &objects(
            "things",
            r#"<object name="EnemySpawn" x="16" y="80"/><object name="restart" x="16" y="80"/>"#,
        );
    for (group, label) in [
        ("o", r#"name="mainPlayer""#),
        ("o", r#"type="player_start""#),
        ("o", r#"name="Spawn Point""#),
        ("o", r#"class="hero""#),
        ("o", r#"name="playerstart""#),
        ("Player", ""),
        ("characters", ""),
    ] {
        let start =
            objects(group, &format!(r#"<object {label} x="80" y="48" width="16" height="32"/>"#));
        let level = foreign("", &[layer("Ground", LOW), decoys.clone(), start]);
        assert_eq!(level.spawn, [5.5, 5.0], "{group} {label}");
        assert_mentions(&level.guesses[1], &["the player starts at the object"]);
    }
}

#[test]
fn with_no_start_the_player_stands_somewhere_safe() {
    let rows = [
        "1111111111111111",
        "1111111........1",
        "1...111........1",
        "1...111........1",
        "1111111........1",
        "1111111222.....1",
        "1111111111111111",
    ];
    let level =
        load(map_of(16, 7, &(tileset(r#"<tile id="1" type="lava"/>"#) + &layer("Solid", &rows))));
    assert_eq!(level.spawn, [11.5, 6.0], "not on the roof, in the pocket or on the lava");
}

#[test]
fn a_guessed_start_in_a_wall_moves_out() {
    let level = foreign(
        "",
        &[layer("Ground", HIGH), objects("o", r#"<object name="player" x="40" y="64"/>"#)],
    );
    assert_eq!(level.spawn, [2.5, 3.0]);
}
