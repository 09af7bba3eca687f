//! Setting a custom property in the text of a JSON map.
//!
//! Every value here is a slice of that text, so its address tells its place.

use std::ops::Range;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use super::{Edit, NewProperty, indented, line_start};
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
