//! The JSON Schema and the manual's list of leaves, both made from the leaves' declarations.

use serde_json::{Map, Value, json};

use crate::files::expression::readings::READINGS;
use crate::files::tree_file::VERSION;
use crate::values::kind::Kind;
use crate::want::leaves::{self, GROUPS, LeafKind, Param};

/// The JSON Schema of tree files.
pub fn tree_schema() -> String {
    let node = json!({ "$ref": "#/definitions/node" });
    let list =
        |about| json!({ "description": about, "type": "array", "minItems": 1, "items": node });
    let value = json!({ "type": ["number", "boolean", "string", "array"] });
    let text = json!({ "type": "string" });
    let mut nodes = json!({
        "note": { "description": "A comment.", "type": "string" },
        "each": list("Runs every child in order, and succeeds."),
        "sequence": list("Runs children in order until one fails."),
        "select": list("Runs children in order until one succeeds."),
        "not": node,
        "include": {
            "description": "Runs another tree here.",
            "anyOf": [text, object(
                json!({
                    "tree": text,
                    "axis": { "description": "Takes only this axis of it.", "enum": ["x", "y"] },
                    "with": { "description": "Values for its properties.", "additionalProperties": value },
                }),
                &["tree"],
            )],
        },
    });
    for leaf in leaves::all() {
        nodes[leaf.name] = leaf_schema(leaf);
    }
    let bare = leaves::all().filter(|leaf| leaf.params.iter().all(|p| p.default.is_some()));
    let mut named = object(nodes, &[]);
    named["minProperties"] = json!(1);
    named["if"] = json!({ "required": ["note"] });
    named["then"] = json!({ "minProperties": 2, "maxProperties": 2 });
    named["else"] = json!({ "maxProperties": 1 });

    let range = json!({
        "description": "Where `leadroom tune` may search.",
        "type": "array", "items": { "type": "number" }, "minItems": 2, "maxItems": 2,
    });
    let details =
        object(json!({ "default": value, "description": text, "range": range }), &["default"]);
    let mut schema = object(
        json!({
            "$schema": text,
            "version": { "const": VERSION },
            "description": { "description": "What the tree does, in one line.", "type": "string" },
            "reduced_motion": { "description": "The tree to run instead under reduced motion.", "type": "string" },
            "properties": { "type": "object", "additionalProperties": { "anyOf": [value, details] } },
            "numbers": {
                "description": "Numbers that the game sets, each with its value until then.",
                "type": "object", "additionalProperties": { "type": "number" },
            },
            "behavior": node,
        }),
        &["version", "behavior"],
    );
    schema["$schema"] = json!("http://json-schema.org/draft-07/schema#");
    schema["title"] = json!("leadroom camera tree");
    schema["definitions"] = json!({ "node": { "anyOf": [{ "enum": bare.map(|leaf| leaf.name).collect::<Vec<_>>() }, named] } });
    format!("{schema:#}\n")
}

fn object(mut properties: Value, required: &[&str]) -> Value {
    if properties.get("note").is_none() {
        properties["note"] = json!({ "type": "string" });
    }
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

fn leaf_schema(leaf: &LeafKind) -> Value {
    let params: Map<String, Value> =
        leaf.params.iter().map(|param| (param.name.to_owned(), param_schema(param))).collect();
    let required = leaf.params.iter().filter(|param| param.default.is_none());
    let required: Vec<&str> = required.map(|param| param.name).collect();
    let mut forms = vec![object(params.into(), &required)];
    if let [first, others @ ..] = leaf.params
        && others.iter().all(|param| param.default.is_some())
    {
        forms.push(param_schema(first));
    }
    json!({ "description": leaf.about, "anyOf": forms })
}

/// Any value but an axis may be text, since that may name a property or be an expression.
fn param_schema(param: &Param) -> Value {
    let mut schema = match (param.kind, param.kind.limits()) {
        (Kind::Choice(choices), _) if param.name == "axis" => json!({ "enum": choices }),
        (Kind::Choice(choices), _) => json!({ "type": "string", "examples": choices }),
        (Kind::Switch, _) => json!({ "type": ["boolean", "string"] }),
        (Kind::Points, _) => json!({ "type": ["array", "string"] }),
        (_, Some([least, greatest])) => {
            json!({ "type": ["number", "string"], "minimum": least, "maximum": greatest })
        }
        _ => json!({ "type": "string" }),
    };
    schema["description"] = json!(format!("{} Give {}.", param.about, param.kind.wanted()).trim());
    schema
}

/// The manual's reference of leaves, as Markdown.
pub fn leaf_reference() -> String {
    let mut page = String::new();
    for (heading, leaves) in GROUPS {
        page += &format!("\n## {heading}\n");
        for leaf in leaves {
            page += &format!("\n### `{}`\n\n{}\n", leaf.name, leaf.about);
            if !leaf.params.is_empty() {
                page += "\n| setting | value | default | |\n|---|---|---|---|\n";
            }
            for Param { name, about, kind, default } in leaf.params {
                let value = match kind {
                    Kind::Length | Kind::Offset => "tiles or %".to_owned(),
                    Kind::Factor => "number".to_owned(),
                    _ if kind.unit().is_empty() => kind.wanted(),
                    _ => kind.unit().to_owned(),
                };
                page += &format!(
                    "| `{name}` | {value} | {} | {about} |\n",
                    default.unwrap_or("required")
                );
            }
        }
    }
    page += "\n## Readings\n\nAny [expression](trees.md#expressions) may use these.\n\n| name | |\n|---|---|\n";
    for reading in READINGS {
        page += &format!("| `{}` | {} |\n", reading.name, reading.about);
    }
    page
}
