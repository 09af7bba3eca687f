//! Where the level says that things are drawn.

use leadroom_level::{Content, Form};

use crate::formats::{ALL, PARTS};
use crate::support::*;

#[test]
fn groups_pass_their_look_to_their_layers() {
    let inner =
        layer("a", &["1"]).replace("<layer", r#"<layer opacity="0.5" offsety="8" parallaxx="0.5""#);
    let level = load(map(&format!(
        r##"<group visible="0" offsetx="16" offsety="8" parallaxx="0.5"><group tintcolor="#ff0000" opacity="0.5">{inner}</group></group>"##
    )));
    let layer = &level.layers[0];
    assert_eq!((layer.visible, layer.tint), (false, [1.0, 0.0, 0.0, 0.25]));
    assert_eq!((layer.offset, layer.parallax), ([1.0, 1.0], [0.25, 1.0]));
}

#[test]
fn margins_spacing_offsets_and_cells_that_are_not_square() {
    let level = load_with(ALL, &PARTS);
    let tile = &level.tiles[4];
    assert_eq!((tile.source, tile.size, tile.offset), ([21, 21, 16, 16], [1.0, 2.0], [0.0, 0.5]));
    assert_eq!((level.parallax_origin, level.render_order), ([2.0, 1.0], [-1, -1]));
    assert_eq!((level.background, level.spawn), (Some([16, 32, 48, 255]), [1.5, 2.0]));
    assert!(matches!(level.layers[1].content, Content::Tiles { overhang: 0.5, .. }));
    assert_eq!(
        level.images.iter().filter_map(|i| i.transparent).collect::<Vec<_>>(),
        [[255, 0, 255]]
    );
}

#[test]
fn an_animation_loops_through_its_frames() {
    let level = load_with(ALL, &PARTS);
    let shown = [0.05, 0.15, 0.39, 0.41].map(|seconds| level.tiles[3].frame_at(seconds).unwrap());
    assert_eq!(shown, [3, 4, 4, 3]);
}

#[test]
fn a_tile_object_is_scaled_aligned_turned_and_inherits() {
    let set =
        tileset(&format!(r#"<tile id="0" type="Lamp">{}</tile>"#, props(&["a=tile", "b=tile"])));
    let object = format!(
        r#"<object gid="2147483649" x="32" y="32" width="32" height="16" rotation="90">{}</object>"#,
        props(&["B=own"])
    );
    let level = load(map_of(
        9,
        9,
        &(set.replace("<tileset", r#"<tileset objectalignment="top""#) + &objects("o", &object)),
    ));
    let object = &level.objects[0];
    let corners = [[2.0, 3.0], [2.0, 1.0], [1.0, 1.0], [1.0, 3.0]];
    assert_eq!((&*object.class, &object.form), ("Lamp", &Form::Tile { tile: 0, corners }));
    assert_eq!(
        [object.properties.text("a"), object.properties.text("b")],
        [Some("tile"), Some("own")]
    );
}

#[test]
fn tiles_can_be_fitted_to_the_grid() {
    let set = r#"<tileset firstgid="1" tilerendersize="grid" fillmode="preserve-aspect-fit">
        <tile id="0" x="8" y="4" width="32" height="16"><image source="t.png"/></tile></tileset>"#;
    let level = load(map_of(1, 1, set));
    let tile = &level.tiles[0];
    assert_eq!((tile.source, tile.size, tile.offset), ([8, 4, 32, 16], [1.0, 0.5], [0.0, -0.25]));
}

#[test]
fn objects_are_drawn_top_down_unless_the_layer_says_otherwise() {
    let group = objects("o", r#"<object gid="1" y="32"/><object gid="1" y="16"/>"#);
    assert_eq!(load(map(&group)).layers[0].content, Content::Objects(vec![1, 0]));
    let by_index = group.replace("<objectgroup", r#"<objectgroup draworder="index""#);
    assert_eq!(load(map(&by_index)).layers[0].content, Content::Objects(vec![0, 1]));
}

#[test]
fn text_keeps_its_words_and_style() {
    let level = load_with(ALL, &PARTS);
    let Form::Text(text) = &level.object(5).unwrap().form else { panic!("not text") };
    assert_eq!((&*text.text, text.size, text.color), ("Say \"hi\" & go", 1.5, [255, 0, 0, 255]));
    assert_eq!((text.align, text.bold, text.wrap, text.italic), ([0.5, 0.0], true, true, false));
}

#[test]
fn a_tile_that_no_tileset_has_is_a_solid_placeholder() {
    let level = load(map(
        r#"<layer name="Solid" width="1" height="1"><data encoding="csv">77</data></layer>"#,
    ));
    assert!(solid_at(&level, 0.5, 0.5));
    assert_eq!(level.images[level.tiles[cells(&level)[0].1 - 1].image].bytes, None);
    assert_mentions(&warnings(&level), &["no tileset has (77)"]);
}
