//! What Tiled is told about leadroom: custom types and commands.

use serde_json::{Value as Json, json};

use leadroom_camera::{Property, Tree, Value, ValueKind, Zone, names};
use leadroom_game::{CLASSES, Field, FieldKind};
use leadroom_level::{BOUNDS_CLASS, MODIFIER_CLASS};

/// The properties of trees that the class of modifiers offers. Any other can be added by name.
const MODIFIED_MOST: [&str; 5] = ["Zoom", "OffsetX", "OffsetY", "Peek", "Smoothing"];

/// A class for each tree, for modifiers and bounds and for each of the game's objects, and the enums that they use.
pub fn types(trees: &[Tree]) -> Vec<Json> {
    let mut enums = Enums::default();
    let mut classes = Vec::new();
    for tree in trees {
        let settings = Zone::settings().iter().filter(|s| tree.property(&s.name).is_none());
        let members = tree.properties().iter().chain(settings).map(|p| of_tree(p, &mut enums));
        classes.push(class(tree.name(), &color_of(tree.name()), members.collect()));
    }
    // A tree of either name keeps its class.
    let is_free = |name: &str| trees.iter().all(|tree| !names::same(tree.name(), name));
    if is_free(MODIFIER_CLASS) {
        let default_tree = Tree::default();
        let common = MODIFIED_MOST.iter().filter_map(|name| default_tree.property(name));
        let members =
            Zone::modifier_settings().iter().chain(common).map(|p| of_tree(p, &mut enums));
        classes.push(class(MODIFIER_CLASS, "#40d0c0", members.collect()));
    }
    if is_free(BOUNDS_CLASS) {
        let mut outline = class(BOUNDS_CLASS, "#f0a030", Vec::new());
        outline["drawFill"] = json!(false);
        classes.push(outline);
    }
    for info in CLASSES {
        let members = info.fields.iter().map(|field| of_game(field, &mut enums));
        classes.push(class(info.name, info.color, members.collect()));
    }
    let one_way = json!({ "name": "OneWay", "type": "bool", "value": false });
    classes.push(class("Solid", "#a0a0a4", vec![one_way]));
    let enums = enums.0.into_iter().map(|Enum { name, values, is_flags }| {
        json!({ "id": 0, "name": name, "storageType": "string", "type": "enum",
                "values": values, "valuesAsFlags": is_flags })
    });
    let mut types: Vec<Json> = enums.chain(classes).collect();
    (1..).zip(&mut types).for_each(|(id, entry)| entry["id"] = json!(id));
    types
}

/// A new project, with a command that plays the open map.
pub fn project(types: Vec<Json>) -> Json {
    let command = |name: &str, verb: &str, shortcut: &str| {
        json!({ "arguments": format!("{verb} %mapfile"), "command": "leadroom", "enabled": true,
                "name": name, "saveBeforeExecute": true, "shortcut": shortcut,
                "showOutput": true, "workingDirectory": "%mappath" })
    };
    let commands = [command("Play", "play", "F5"), command("Check", "check", "F6")];
    let mut project = json!({ "automappingRulesFile": "", "commands": commands, "extensionsPath": "extensions",
            "folders": ["."] });
    super::project_update::update(&mut project, types);
    project
}

fn class(name: &str, color: &str, mut members: Vec<Json>) -> Json {
    // Tiled keeps them in this order, so saving the project from it changes little.
    members.sort_by(|a, b| a["name"].as_str().cmp(&b["name"].as_str()));
    json!({ "color": color.replace('#', "#ff"), "drawFill": true, "id": 0, "members": members,
            "name": name, "type": "class", "useAs": ["property", "object", "tile"] })
}

/// A bright colour that depends on the name alone.
fn color_of(name: &str) -> String {
    let hue = name.bytes().fold(0_u32, |hue, byte| (hue * 31 + u32::from(byte)) % 359);
    let channel = |peak: u32| {
        let distance = (hue + 360 - peak) % 360;
        let distance = distance.min(360 - distance).clamp(60, 120);
        240 - (distance - 60) * 3
    };
    format!("#{:02x}{:02x}{:02x}", channel(0), channel(120), channel(240))
}

fn of_tree(property: &Property, enums: &mut Enums) -> Json {
    let name = &property.name;
    match &property.default {
        default if !property.choices.is_empty() => {
            let is_flags = matches!(property.kind, ValueKind::Words(_));
            enums.member(name, property.choices.clone(), is_flags, &default.to_string())
        }
        _ if property.kind == ValueKind::Points => member(name, "object", json!(0)),
        Value::Number(number) => member(name, "float", json!(number)),
        Value::Bool(on) => member(name, "bool", json!(on)),
        other => member(name, "string", json!(other.to_string())),
    }
}

fn of_game(field: &Field, enums: &mut Enums) -> Json {
    match field.kind {
        FieldKind::Number(default, _) => member(field.name, "float", json!(default)),
        FieldKind::Bool(on) => member(field.name, "bool", json!(on)),
        FieldKind::Text(text) => member(field.name, "string", json!(text)),
        FieldKind::Object(_) => member(field.name, "object", json!(0)),
        FieldKind::Choice(words) => enums.member(
            field.name,
            words.iter().map(|&word| word.to_owned()).collect(),
            false,
            words[0],
        ),
    }
}

fn member(name: &str, kind: &str, value: Json) -> Json {
    json!({ "name": name, "type": kind, "value": value })
}

struct Enum {
    name: String,
    values: Vec<String>,
    /// Whether several can be chosen.
    is_flags: bool,
}

/// Each list of choices, by a name of its own.
#[derive(Default)]
struct Enums(Vec<Enum>);

impl Enums {
    fn member(&mut self, name: &str, values: Vec<String>, is_flags: bool, default: &str) -> Json {
        let is_same = |known: &Enum| known.values == values && known.is_flags == is_flags;
        let index = self.0.iter().position(is_same).unwrap_or_else(|| {
            let title = format!("{} choices", names::kebab(name));
            let before = self.0.iter().filter(|known| known.name.starts_with(&title)).count();
            let name = if before == 0 { title } else { format!("{title} {}", before + 1) };
            self.0.push(Enum { name, values, is_flags });
            self.0.len() - 1
        });
        json!({ "name": name, "propertyType": self.0[index].name, "type": "string", "value": default })
    }
}
