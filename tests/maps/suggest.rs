//! `leadroom suggest` and `leadroom viewfinder`

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::support::*;

/// Two ledges face each other over a deep pit, which a lagging camera does not show in time.
fn pit(more: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="60" height="70" tilewidth="8" tileheight="8" nextlayerid="3" nextobjectid="9">
 <objectgroup id="1" name="Things">
  <object id="1" name="Spawn" x="40" y="160"/>
  <object id="2" class="Solid" x="0" y="160" width="200" height="400"/>
  <object id="3" class="Solid" x="280" y="160" width="200" height="400"/>
  <object id="4" class="Solid" x="200" y="320" width="80" height="240"/>
 </objectgroup>{more}
</map>
"#
    )
}

fn pit_as_json(more: &[Value]) -> Value {
    let solid = |id, [x, y, width, height]: [u32; 4]| json!({ "id": id, "type": "Solid", "x": x, "y": y, "width": width, "height": height });
    let objects = [
        json!({ "id": 1, "name": "Spawn", "x": 40, "y": 160 }),
        solid(2, [0, 160, 200, 400]),
        solid(3, [280, 160, 200, 400]),
        solid(4, [200, 320, 80, 240]),
    ];
    let layers = [&[json!({ "type": "objectgroup", "name": "Things", "objects": objects })], more];
    json!({ "type": "map", "orientation": "orthogonal", "width": 60, "height": 70, "tilewidth": 8,
            "tileheight": 8, "nextobjectid": 5, "tilesets": [], "layers": layers.concat() })
}

fn json_of(folder: &tempfile::TempDir, line: &str) -> Value {
    let words: Vec<&str> = line.split(' ').chain(["--json"]).collect();
    let (status, out, messages) = leadroom(folder, &words);
    assert_eq!(status, 0, "{line}: {out}{messages}");
    serde_json::from_str(&out).unwrap()
}

fn blind_jumps(folder: &tempfile::TempDir, map: &str) -> usize {
    let report = json_of(folder, &format!("check --blind-jumps --tree lerp {map}"));
    report["blind_jumps"].as_array().unwrap().len()
}

#[test]
fn neighbours_share_one_offset_which_is_written_into_any_map_and_then_needs_no_more() {
    let moved =
        "\n <group offsetx=\"40\">\n  <objectgroup name=\"Cameras\" offsety=\"-24\"/>\n </group>";
    let empty_layer =
        json!({ "type": "objectgroup", "name": "cameras", "offsety": 80, "objects": [] });
    let world = r#"{"maps": [{"fileName": "m.tmx", "x": -800, "y": 160}]}"#;
    let mut modifiers = Vec::new();
    for (opened, file, before) in [
        ("m.tmx", "m.tmx", pit("").replace('\n', "\r\n")),
        ("m.tmx", "m.tmx", pit(moved)),
        ("m.tmj", "m.tmj", format!("{:#}", pit_as_json(&[]))),
        ("m.tmj", "m.tmj", pit_as_json(&[empty_layer]).to_string()),
        ("w.world", "m.tmx", pit("")),
    ] {
        let folder = folder(&[(file, &before), ("w.world", world)]);
        let read = || fs::read_to_string(folder.path().join(file)).unwrap();
        let suggest = format!("suggest {opened} --tree lerp");
        let proposed = json_of(&folder, &suggest);
        assert!(read() == before && proposed["blind_jumps"] == json!({ "before": 2, "after": 0 }));
        assert_eq!(json_of(&folder, &format!("{suggest} --write")), proposed);
        assert_eq!(blind_jumps(&folder, opened), 0, "{}", read());

        let after = read();
        let mut lines = after.split_inclusive('\n');
        let must_change = |line: &&str| line.contains("nextobjectid") || line.contains("Cameras");
        let mut kept = before.split_inclusive('\n').filter(|line| !must_change(line));
        assert!(kept.all(|old| lines.any(|new| new == old)), "{after}");
        assert_eq!(json_of(&folder, &format!("{suggest} --write"))["modifiers"], json!([]));
        assert_eq!(read(), after);

        let level = leadroom_level::load(
            &leadroom_level::Files::disk(),
            folder.path().join(opened),
            &Default::default(),
        );
        let level = level.unwrap();
        let [modifier] =
            &level.zones.iter().filter(|zone| zone.is_modifier).collect::<Vec<_>>()[..]
        else {
            panic!("not one modifier: {after}")
        };
        assert!(
            modifier.name.starts_with("look down for the landing") && warnings(&level).is_empty()
        );
        assert!(matches!(&modifier.properties[..], [(name, _)] if name == "OffsetY"));
        let corner = modifier.shape.bounds().min;
        modifiers.push([0, 1].map(|i| corner[i] - level.extent.min[i]));
    }
    assert!(modifiers.iter().all(|corner| *corner == modifiers[0]), "{modifiers:?}");
}

#[test]
fn the_remedy_that_check_gives_for_a_blind_jump_cures_it() {
    let folder = folder(&[("m.tmx", &pit(""))]);
    let report = json_of(&folder, "check --blind-jumps --tree lerp m.tmx");
    let remedy = report["problems"][0]["remedy"].as_str().unwrap();
    let numbers: Vec<f64> = remedy.split([' ', ',']).filter_map(|word| word.parse().ok()).collect();
    let [left, top, right, bottom, offset] = numbers[..] else { panic!("{remedy}") };
    let [x, y, width, height] = [left, top, right - left, bottom - top].map(|tiles| 8.0 * tiles);
    let values = props(&[&format!("OffsetY:float={offset}")]);
    let modifier = format!(
        r#"<object class="Modifier" x="{x}" y="{y}" width="{width}" height="{height}">{values}</object>"#
    );
    fs::write(folder.path().join("m.tmx"), pit(&objects("Cameras", &modifier))).unwrap();
    let after = json_of(&folder, "check --blind-jumps --tree lerp m.tmx")["blind_jumps"].take();
    let cured = &report["blind_jumps"][0]["from"];
    assert!(after.as_array().unwrap().iter().all(|jump| jump["from"] != *cured), "{remedy}");
}

#[test]
fn a_place_where_players_were_blind_is_cured_for_other_players_too() {
    let hall = r#"<map orientation="orthogonal" width="200" height="40" tilewidth="1" tileheight="1"><objectgroup>
<object name="Spawn" x="5" y="30"/><object class="Solid" y="30" width="200" height="10"/></objectgroup></map>"#;
    // Each walks, is carried fast from x = 60 to 100, and walks on.
    let run = |start: f64| format!("t,x,y\n0,{start},29\n8,60,29\n10,100,29\n18,140,29\n");
    let folder = folder(&[("m.tmx", hall), ("a.csv", &run(20.0)), ("b.csv", &run(30.0))]);
    let blind =
        || json_of(&folder, "score b.csv --map m.tmx --tree lerp")["blind"].as_f64().unwrap();
    let before = blind();
    let result = json_of(&folder, "suggest m.tmx a.csv b.csv --tree lerp --write");
    let held_out = [0, 1].map(|i| result["play"]["held_out"][i]["blind"].as_f64().unwrap());
    assert!(
        held_out[0] == before && held_out[1] < 0.6 * before && blind() < 0.6 * before,
        "{result}"
    );
}

#[test]
fn the_viewfinder_gives_the_view_that_the_game_starts_with_on_the_floor_below() {
    let zones = format!(
        r#"<object name="rim" class="calm" width="200" height="200">{}</object>
        <object name="sky" class="Modifier" x="120" width="80" height="200">{}</object>"#,
        props(&["Zoom:float=12"]),
        props(&["OffsetY:float=-2"])
    );
    let folder = folder(&[("m.tmx", &pit(&objects("Cameras", &zones))), ("stand.txt", "3\n")]);
    let mut program = Command::new(env!("CARGO_BIN_EXE_leadroom"));
    program.args(["viewfinder", "m.tmx"]).current_dir(&folder);
    let mut program = program.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    program.stdin.take().unwrap().write_all(b"20,3\nnowhere\n20,50\n30,3\n").unwrap();
    let answers = String::from_utf8(program.wait_with_output().unwrap().stdout).unwrap();
    let answers: Vec<Value> = answers.lines().map(|line| line.parse().unwrap()).collect();
    let [in_air, mistake, in_rock, in_pit] = &answers[..] else { panic!("{answers:?}") };
    assert!(mistake["error"].is_string() && in_air == in_rock && in_pit["zone"].is_null());
    assert_eq!(
        [&in_air["zone"], &in_air["tree"], &in_air["modifiers"][0]["name"]],
        ["rim", "calm", "sky"]
    );

    let played =
        leadroom(&folder, &["simulate", "m.tmx", "--input", "stand.txt", "--start", "20,20"]).1;
    let last: Vec<f64> =
        played.lines().last().unwrap().split(',').map_while(|n| n.parse().ok()).collect();
    for axis in 0..2 {
        let [min, max] = ["min", "max"].map(|end| in_air["view"][end][axis].as_f64().unwrap());
        assert!(
            ((min + max) / 2.0 - last[1 + axis]).abs() < 0.01
                && (max - min - last[3 + axis]).abs() < 0.01
        );
    }
}
