//! The syntax that camera trees and cutscenes share. This file reads the outer parts: the version,
//! the description and the declared properties. `nodes` reads the behavior.

mod nodes;

pub(crate) use nodes::{NodeCounter, WrittenNode, children, missing_setting, settings};

use crate::Value;
use crate::files::json::{Json, MAX_REPORTED};
use crate::{Problem, names};

/// The format that this release writes, and the newest that it reads.
pub(crate) const VERSION: u32 = 1;
const MAX_PROPERTIES: usize = 256;

/// What differs between the kinds of tree file.
pub(crate) struct Dialect {
    /// What messages call such a file: in short, and in full.
    pub noun: &'static str,
    pub full_noun: &'static str,
    /// The simplest behavior, for messages.
    pub example: &'static str,
    /// A node with a setting, and the branch that holds several nodes, for messages.
    pub example_node: &'static str,
    pub list_branch: &'static str,
    /// The top-level keys that only this kind has.
    pub own_keys: &'static [&'static str],
    /// The keys of a property's declaration: `default`, `description` and perhaps `range`.
    pub property_keys: &'static [&'static str],
    pub max_depth: usize,
}

pub(crate) struct TreeFile<'a> {
    pub description: String,
    pub properties: Vec<Declared>,
    pub behavior: Json<'a>,
    /// The values of the dialect's `own_keys`, in their order.
    pub own: Vec<Option<Json<'a>>>,
}

/// A property as a file declares it. Its kind comes from the leaves that use it.
#[derive(Clone)]
pub(crate) struct Declared {
    pub name: String,
    pub default: Value,
    pub description: String,
    pub range: Option<[f64; 2]>,
    pub line: usize,
}

impl<'a> TreeFile<'a> {
    /// Gives up at a fault that hides the rest of the file, and adds others to `problems`.
    pub fn read(
        text: &'a str,
        dialect: &Dialect,
        problems: &mut Vec<Problem>,
    ) -> Result<Self, Problem> {
        let top = Json::parse(text)?;
        let not_a_tree = || {
            let Dialect { full_noun, example, .. } = dialect;
            let remedy = format!(r#"start from {{ "version": 1, "behavior": {example} }}"#);
            top.error(format!("this is not a {full_noun}: it has no `behavior`"), remedy)
        };
        // First, since a newer file may differ in any other way.
        check_version(top, dialect.noun, &top.members().ok_or_else(not_a_tree)?, problems)?;

        let common = ["behavior", "description", "properties"];
        let keys = [&common, dialect.own_keys, &["version", "$schema"]].concat();
        let mut strays = Vec::new();
        let fields = top.fields(&keys, &mut strays).ok_or_else(not_a_tree)?;
        // People add an author or a name up here, and the tree runs as well with them.
        problems.extend(strays.into_iter().map(Problem::into_warning));
        Ok(Self {
            behavior: fields[0].ok_or_else(not_a_tree)?,
            description: fields[1].map(|json| words(json, problems)).unwrap_or_default(),
            properties: fields[2]
                .map(|json| properties(json, dialect, problems))
                .unwrap_or_default(),
            own: fields[common.len()..][..dialect.own_keys.len()].to_vec(),
        })
    }
}

fn check_version(
    top: Json,
    noun: &str,
    members: &[(String, Json)],
    problems: &mut Vec<Problem>,
) -> Result<(), Problem> {
    let remedy = format!("write \"version\": {VERSION}");
    let Some((_, json)) = members.iter().find(|(key, _)| names::same(key, "version")) else {
        problems.push(top.error(format!("the {noun} has no `version`"), remedy));
        return Ok(());
    };
    match json.number().or_else(|| json.string()?.parse().ok()) {
        Some(version) if version == f64::from(VERSION) => Ok(()),
        Some(version) if version > f64::from(VERSION) => Err(json.error(
            format!("this {noun} has version {version}, and this leadroom reads up to {VERSION}"),
            "update leadroom",
        )),
        _ => Err(json.error("`version` is not a known version of the format", remedy)),
    }
}

fn words(json: Json, problems: &mut Vec<Problem>) -> String {
    json.string().unwrap_or_else(|| {
        problems.push(json.error("a description must be text", "put it in double quotes"));
        String::new()
    })
}

fn properties(json: Json, dialect: &Dialect, problems: &mut Vec<Problem>) -> Vec<Declared> {
    let Some(members) = json.members().filter(|members| members.len() <= MAX_PROPERTIES) else {
        let cause = format!("`properties` must be an object of at most {MAX_PROPERTIES} members");
        problems.push(json.error(cause, r#"write it as { "Window": 4 }"#));
        return Vec::new();
    };
    let mut declared: Vec<Declared> = Vec::new();
    for (name, json) in members {
        if problems.len() >= MAX_REPORTED {
            break;
        } else if declared.iter().any(|earlier| names::same(&earlier.name, &name)) {
            problems.push(json.error(format!("`{name}` is declared twice"), "keep one"));
        } else {
            declared.extend(property(name, json, dialect, problems));
        }
    }
    declared
}

fn property(
    name: String,
    json: Json,
    dialect: &Dialect,
    problems: &mut Vec<Problem>,
) -> Option<Declared> {
    let fields = json.fields(dialect.property_keys, problems);
    let mut fields = fields.unwrap_or_else(|| vec![Some(json)]);
    fields.resize(3, None);
    let Some(default) = fields[0].and_then(|json| json.value()) else {
        let remedy = format!(r#"write "{name}": 4, or "{name}": {{ "default": 4 }}"#);
        problems.push(json.error(format!("`{name}` has no usable default"), remedy));
        return None;
    };
    let range = fields[2].and_then(|json| {
        let range = serde_json::from_str(json.text()).ok().filter(|[a, b]: &[f64; 2]| a < b);
        if range.is_none() {
            let cause = format!("the `range` of `{name}` is not two rising numbers");
            problems.push(json.error(cause, "write it as [least, greatest]"));
        }
        range
    });
    let description = fields[1].map(|json| words(json, problems)).unwrap_or_default();
    Some(Declared { name, default, description, range, line: json.line() })
}

/// The tree file `text`, with these defaults in place of its own.
pub(crate) fn with_defaults(text: &str, defaults: &[(String, Value)]) -> Option<String> {
    use serde_json::{Map, Value as Tree, json};
    fn member<'a>(object: &'a mut Map<String, Tree>, name: &str) -> &'a mut Tree {
        let key = object.keys().find(|key| names::same(key, name)).cloned();
        object.entry(key.unwrap_or_else(|| name.to_owned())).or_insert(Tree::Null)
    }
    let mut file: Map<String, Tree> = serde_json::from_str(Json::parse(text).ok()?.text()).ok()?;
    // It is relative to the old file's folder.
    file.shift_remove("$schema");
    let properties = member(&mut file, "properties");
    if properties.is_null() {
        *properties = json!({});
    }
    for (name, value) in defaults {
        let place = match member(properties.as_object_mut()?, name) {
            Tree::Object(details) => member(details, "default"),
            plain => plain,
        };
        *place = match value {
            Value::Number(number) => json!(number),
            Value::Bool(on) => json!(on),
            Value::Points(points) => json!(points),
            other => json!(other.to_string()),
        };
    }
    serde_json::to_string_pretty(&file).ok().map(|text| text + "\n")
}
