//! The classes `Modifier` and `Bounds`, and the links `Bounds` and `Toward`.

use crate::support::*;

const BOUNDS: &str = r#"<object id="7" type="Bounds" x="16" y="32" width="640" height="320"/>"#;
const MARK: &str = r#"<object id="8" x="48" y="80"><point/></object>"#;

#[test]
fn a_modifier_sets_only_its_own_values_and_a_link_gives_its_place() {
    let modifier = zone(r#"type="modifier""#, &["Window:float=2", "Toward:object=8", "Feather=3"]);
    let level = load(with_zones(&(zone("", &[]) + &modifier + MARK)));
    assert_eq!(level.zones.iter().map(|z| z.is_modifier).collect::<Vec<_>>(), [false, true]);
    assert_eq!(level.zones[1].properties.len(), 3);
    assert_eq!(value(&level.zones[1], "Toward").unwrap(), "3,5");
    assert_eq!(warnings(&level), "");
}

#[test]
fn bounds_are_no_zone_and_give_their_outline() {
    let level = load(with_zones(&(zone(r#"type="lerp""#, &["Bounds:object=7"]) + BOUNDS)));
    assert_eq!(level.zones.len(), 1);
    assert_eq!(value(&level.zones[0], "Bounds").unwrap(), "1,2 41,2 41,22 1,22");
    assert_eq!(warnings(&level), "");
}

#[test]
fn what_would_have_no_effect_is_pointed_out() {
    let warned = |zones: String| warnings(&load(with_zones(&zones)));
    assert_mentions(&warned(BOUNDS.into()), &["object 7", "no zone links"]);
    assert_mentions(&warned(zone("", &["Bounds:object=8"]) + MARK), &["object 8", "no area"]);
    assert_mentions(&warned(zone("", &["Bounds:object=99"])), &["object 99", "gone"]);
    assert_mentions(
        &warned(zone(r#"id="3" type="Modifier""#, &["Zom=9"])),
        &["object 3", "`Zoom`"],
    );
    assert_mentions(
        &warned(r#"<object type="Modifier"><point/></object>"#.into()),
        &["not an area"],
    );
    let refusal = refusal(with_zones(&zone(r#"type="Modifier""#, &["Ramp=sideways", "Zoom=9"])));
    assert_mentions(&refusal, &["m.tmx, line", "`Ramp`"]);
}

#[test]
fn a_tree_a_preset_or_a_property_of_the_same_name_keeps_its_meaning() {
    let zones = zone(r#"type="Modifier""#, &[]) + &zone(r#"type="Bounds""#, &[]);
    let trees = [("modifier.json", &*tree("")), ("cameras/bounds.json", &*tree(""))];
    let level = load_with(with_zones(&zones), &trees);
    assert_eq!(tree_names(&level), [Some("modifier"), Some("bounds")]);

    let project = r#"{"propertyTypes": [
        {"name": "Modifier", "members": [{"name": "Zoom", "type": "float", "value": 9}]},
        {"name": "Bounds", "members": [{"name": "Confine", "type": "bool", "value": true}]}]}"#;
    let level = load_with(with_zones(&zones), &[("p.tiled-project", project)]);
    assert!(!level.zones[0].is_modifier);
    assert_eq!(value(&level.zones[1], "Confine").unwrap(), "true");

    let own =
        r#"{"version":1,"properties":{"Bounds":"0,0"},"behavior":{"frame_place":{"at":"Bounds"}}}"#;
    let zones = zone(r#"type="own""#, &["Bounds:object=7"]) + BOUNDS;
    let level = load_with(with_zones(&zones), &[("own.json", own)]);
    assert_eq!(value(&level.zones[0], "Bounds").unwrap(), "21,12");

    let level = load(with_zones(&zone(r#"type="lerp""#, &["Bounds:bool=true", "Freeze=ice"])));
    assert_eq!(level.warnings.len(), 2);
}

#[test]
fn the_generated_classes_give_a_modifier_no_values() {
    let folder = folder(&[("m.tmx", &with_zones(&zone(r#"type="Modifier""#, &["OffsetY=2"])))]);
    leadroom(&folder, &["new", "."]);
    let map = leadroom::TiledMap::load(folder.path().join("m.tmx")).unwrap();
    assert!(map.zones()[0].is_modifier);
    assert_eq!(map.zones()[0].properties.len(), 1);
}
