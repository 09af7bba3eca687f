//! Setting a custom property, and adding modifiers, in the text of a JSON map.
//!
//! Every value here is a slice of that text, so its address tells its place.

use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::json;
use serde_json::value::RawValue;

use super::modifiers::{LAYER, NewModifier};
use super::{Edit, NewProperty, indented, line_start};
use crate::MODIFIER_CLASS;
use leadroom_camera::names;

struct Member<'a> {
    key: String,
    /// The key as it is written, with its quotes.
    written_key: &'a str,
    value: &'a str,
}

/// `position` counts the map's objects; `None` is the map itself.
pub fn set_property(
    text: &str,
    position: Option<usize>,
    new: &NewProperty<'_>,
) -> Option<Vec<Edit>> {
    let mut objects = Vec::new();
    gather_objects(text, &mut objects);
    let owner = position.map_or(Some(text.trim()), |position| objects.get(position).copied())?;
    let document = Document(text);
    let Some(list) = member(owner, "properties").filter(|list| !is_blank(list)) else {
        return Some(vec![document.first_property(owner, new)]);
    };
    if list.starts_with('{') {
        return Some(document.set_in_table(owner, list, new));
    }
    let entries = items(list);
    let name_of = |entry: &str| member(entry, "name").and_then(string).unwrap_or_default();
    let same_name = entries.iter().filter(|entry| names::same(&name_of(entry), new.name));
    let edits: Vec<Edit> = same_name.flat_map(|old| document.replace_entry(old, new)).collect();
    if !edits.is_empty() {
        return Some(edits);
    }
    // Tiled keeps properties in order of name, so its next save moves nothing.
    let (next, last) =
        (entries.iter().find(|old| name_of(old).as_str() > new.name), entries.last()?);
    let model = next.unwrap_or(last);
    let (place, entry) = (document.place(model), document.entry_like(model, new));
    let line = line_start(text, place.start);
    // After an entry that is one line, a comma would change that line.
    Some(vec![if next.is_none() && model.contains('\n') {
        Edit::insert(place.end, format!(",{line}{entry}"))
    } else {
        Edit::insert(place.start, format!("{entry},{line}"))
    }])
}

struct Document<'a>(&'a str);

impl Document<'_> {
    fn place(&self, part: &str) -> Range<usize> {
        let start = part.as_ptr().addr() - self.0.as_ptr().addr();
        start..start + part.len()
    }

    fn replace(&self, part: &str, text: String) -> Edit {
        Edit { range: self.place(part), text }
    }

    fn line_of(&self, part: &str) -> &str {
        line_start(self.0, self.place(part).start)
    }

    /// A new entry of the list of properties, laid out like `model`.
    fn entry_like(&self, model: &str, new: &NewProperty<'_>) -> String {
        let inner = members(model).last().map_or("", |member| self.line_of(member.written_key));
        let closing = self.line_of(&model[model.len() - 1..]);
        entry(new.name, new.kind, new, inner, closing)
    }

    fn replace_entry(&self, old: &str, new: &NewProperty<'_>) -> Vec<Edit> {
        let (old_kind, value) = (member(old, "type"), member(old, "value"));
        let kind_name = old_kind.and_then(string).unwrap_or_default();
        let kind = new.kind_replacing(&kind_name);
        // A number in an enum would be taken for the index of a choice.
        let is_enum = member(old, "propertytype").is_some() && kind_name != "string";
        match old_kind.zip(value).filter(|_| !is_enum) {
            Some((old_kind, value)) => {
                vec![self.replace(old_kind, quoted(kind)), self.replace(value, literal(kind, new))]
            }
            None => vec![self.replace(old, self.entry_like(old, new))],
        }
    }

    fn first_property(&self, owner: &str, new: &NewProperty<'_>) -> Edit {
        let list = |line: &str| {
            let (outer, inner) = (indented(line, "  "), indented(line, "    "));
            format!("[{outer}{}{line}]", entry(new.name, new.kind, new, &inner, &outer))
        };
        match members(owner).iter().find(|member| member.key == "properties") {
            Some(blank) => self.replace(blank.value, list(self.line_of(blank.written_key))),
            None => self.add_member(owner, "properties", list),
        }
    }

    /// Before Tiled 1.2, values and types were two tables by name.
    fn set_in_table(&self, owner: &str, table: &str, new: &NewProperty<'_>) -> Vec<Edit> {
        let same_name =
            |table| members(table).into_iter().filter(|m| names::same(&m.key, new.name));
        let mut edits: Vec<Edit> =
            same_name(table).map(|old| self.replace(old.value, literal(new.kind, new))).collect();
        if edits.is_empty() {
            edits.push(self.add_member(table, new.name, |_| literal(new.kind, new)));
        }
        let types = member(owner, "propertytypes").into_iter().flat_map(same_name);
        edits.extend(types.map(|old| self.replace(old.value, quoted(new.kind))));
        edits
    }

    /// Puts a member before another, so that no line needs a new comma. `value` makes its text from
    /// the start of its lines.
    fn add_member(&self, object: &str, key: &str, value: impl Fn(&str) -> String) -> Edit {
        let members = members(object);
        let Some(next) = members.iter().find(|member| member.key.as_str() > key).or(members.last())
        else {
            return self.replace(object, format!("{{{}:{}}}", quoted(key), value("")));
        };
        let line = self.line_of(next.written_key);
        Edit::insert(
            self.place(next.written_key).start,
            format!("{}:{},{line}", quoted(key), value(line)),
        )
    }
}

fn entry(name: &str, kind: &str, new: &NewProperty<'_>, inner: &str, closing: &str) -> String {
    let (name, value) = (quoted(name), literal(kind, new));
    format!(r#"{{{inner}"name":{name},{inner}"type":"{kind}",{inner}"value":{value}{closing}}}"#)
}

fn literal(kind: &str, new: &NewProperty<'_>) -> String {
    if kind == "string" { quoted(&new.text) } else { new.text.clone() }
}

fn quoted(text: &str) -> String {
    serde_json::Value::from(text).to_string()
}

fn string(json: &str) -> Option<String> {
    serde_json::from_str(json).ok()
}

/// Whether a value is neither a list nor a table with something in it.
fn is_blank(json: &str) -> bool {
    items(json).is_empty() && members(json).is_empty()
}

fn gather_objects<'a>(group: &'a str, found: &mut Vec<&'a str>) {
    for layer in member(group, "layers").map(items).unwrap_or_default() {
        match member(layer, "layers") {
            Some(_) => gather_objects(layer, found),
            None => found.extend(member(layer, "objects").map(items).unwrap_or_default()),
        }
    }
}

fn items(array: &str) -> Vec<&str> {
    let items: Vec<&RawValue> = serde_json::from_str(array).unwrap_or_default();
    items.into_iter().map(RawValue::get).collect()
}

fn member<'a>(object: &'a str, key: &str) -> Option<&'a str> {
    members(object).into_iter().find(|member| member.key == key).map(|member| member.value)
}

fn members(object: &str) -> Vec<Member<'_>> {
    serde_json::Deserializer::from_str(object).deserialize_map(Members).unwrap_or_default()
}

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<Member<'a>>;

    fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut access: A) -> Result<Self::Value, A::Error> {
        let mut members = Vec::new();
        while let Some((key, value)) = access.next_entry::<&RawValue, &RawValue>()? {
            let (written_key, value) = (key.get(), value.get());
            members.push(Member {
                key: string(written_key).unwrap_or_default(),
                written_key,
                value,
            });
        }
        Ok(members)
    }
}

/// Puts modifiers at the end of the last layer `Cameras`, or of a new one.
pub fn add_modifiers(text: &str, modifiers: &[NewModifier<'_>]) -> Option<Vec<Edit>> {
    let (map, document) = (text.trim(), Document(text));
    let mut objects = Vec::new();
    gather_objects(map, &mut objects);
    let unused_id = objects.iter().map(|object| number(object, "id") + 1.0).fold(1.0, f64::max);
    let first_id = number(map, "nextobjectid").max(unused_id) as u64;
    let renumber = |key: &str, to: u64| Some(document.replace(member(map, key)?, to.to_string()));
    let mut edits = Vec::from_iter(renumber("nextobjectid", first_id + modifiers.len() as u64));
    let objects = |offset: [f64; 2]| -> Vec<serde_json::Value> {
        let object = |(id, new): (u64, &NewModifier<'_>)| {
            let property = |p: &NewProperty<'_>| {
                let value = serde_json::from_str::<serde_json::Value>(&literal(p.kind, p)).ok();
                json!({ "name": p.name, "type": p.kind, "value": value })
            };
            let properties: Vec<_> = new.properties.iter().map(property).collect();
            let [x, y, width, height] = new.place(offset);
            json!({ "height": height, "id": id, "name": new.name, "properties": properties,
                    "rotation": 0, "type": MODIFIER_CLASS, "visible": true, "width": width, "x": x, "y": y })
        };
        (first_id..).zip(modifiers).map(object).collect()
    };
    if let Some((layer, offset)) = camera_layer(map) {
        edits.push(document.append(member(layer, "objects")?, &objects(offset)));
        return Some(edits);
    }
    let id = number(map, "nextlayerid") as u64;
    edits.extend(renumber("nextlayerid", id + 1));
    let layer = json!({ "draworder": "topdown", "id": id, "name": LAYER, "objects": objects([0.0; 2]),
                        "opacity": 1, "type": "objectgroup", "visible": true, "x": 0, "y": 0 });
    edits.push(document.append(member(map, "layers")?, &[layer]));
    Some(edits)
}

impl Document<'_> {
    /// Adds values to the end of a list: over several lines, unless the file is one line.
    fn append(&self, list: &str, values: &[serde_json::Value]) -> Edit {
        let last = items(list).last().copied();
        let start = self.place(last.unwrap_or(list)).start;
        let line_begins = self.0[..start].rfind('\n').map_or(0, |newline| newline + 1);
        let indentation = self.0[line_begins..].find(|c: char| !c.is_whitespace()).unwrap_or(0);
        let line = line_start(self.0, line_begins + indentation);
        let written = values.iter().map(|value| match line {
            "" => value.to_string(),
            _ => format!("\n{value:#}").replace('\n', line),
        });
        let written = written.collect::<Vec<_>>().join(",");
        match last {
            Some(last) => Edit::insert(self.place(last).end, format!(",{written}")),
            None => Edit::insert(start + 1, written),
        }
    }
}

/// A member's value, or 0.
fn number(object: &str, key: &str) -> f64 {
    member(object, key).and_then(|text| text.parse().ok()).unwrap_or(0.0)
}

/// The last layer `Cameras` in a map or a group, and how far it is moved.
fn camera_layer(group: &str) -> Option<(&str, [f64; 2])> {
    member(group, "layers").map(items)?.into_iter().rev().find_map(|child| {
        let is_named =
            member(child, "name").and_then(string).is_some_and(|n| names::same(&n, LAYER));
        let is_it = is_named && member(child, "objects").is_some();
        let (layer, [x, y]) = is_it.then_some((child, [0.0; 2])).or_else(|| camera_layer(child))?;
        Some((layer, [x + number(child, "offsetx"), y + number(child, "offsety")]))
    })
}
