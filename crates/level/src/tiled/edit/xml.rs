//! Setting a custom property in the text of a TMX map.

use quick_xml::escape::escape;

use super::{Edit, NewProperty, indented, line_start};
use crate::tiled::parse::{Element, xml};
use leadroom_camera::names;

fn gather_objects<'e, 'a>(group: &'e Element<'a>, found: &mut Vec<&'e Element<'a>>) {
    for layer in &group.children {
        match layer.tag {
            "objectgroup" => {
                found.extend(layer.children.iter().filter(|child| child.tag == "object"))
            }
            "group" => gather_objects(layer, found),
            _ => {}
        }
    }
}

/// `position` counts the map's objects; `None` is the map itself.
pub fn set_property(
    text: &str,
    position: Option<usize>,
    new: &NewProperty<'_>,
) -> Option<Vec<Edit>> {
    let map = xml::parse(text, &mut 0).ok()?;
    let mut objects = Vec::new();
    gather_objects(&map, &mut objects);
    let owner = position.map_or(Some(&map), |position| objects.get(position).copied())?;
    let first_line = map.children.first().map_or("", |child| line_start(text, child.whole.start));
    let step = first_line.trim_start_matches(['\r', '\n']);
    let element = element(new.name, new.kind, &new.text);

    let Some(list) = owner.children.iter().rfind(|child| child.tag == "properties") else {
        let content = |line: &str| {
            format!("<properties>{}{element}{line}</properties>", indented(line, step))
        };
        return Some(vec![prepend(text, owner, step, content)]);
    };
    let name_of = |property: &Element<'_>| property.get("name").unwrap_or_default().to_owned();
    let replace = |old: &Element<'_>| {
        let kind = new.kind_replacing(old.get("type").unwrap_or("string"));
        let enum_name = old.get("propertytype").filter(|_| old.get("type").is_none());
        let mut text = self::element(&name_of(old), kind, &new.text);
        if let Some(name) = enum_name {
            text = text.replacen(
                " value=\"",
                &format!(" propertytype=\"{}\" value=\"", escape(name)),
                1,
            );
        }
        Edit { range: old.whole.clone(), text }
    };
    let same_name = list.children.iter().filter(|old| names::same(&name_of(old), new.name));
    let edits: Vec<Edit> = same_name.map(replace).collect();
    if !edits.is_empty() {
        return Some(edits);
    }
    // Tiled keeps properties in order of name, so its next save moves nothing.
    Some(vec![match list.children.iter().rfind(|old| name_of(old).as_str() < new.name) {
        Some(before) => Edit::insert(
            before.whole.end,
            format!("{}{element}", line_start(text, before.whole.start)),
        ),
        None => prepend(text, list, step, |_| element.clone()),
    }])
}

fn element(name: &str, kind: &str, value: &str) -> String {
    let kind = if kind == "string" { String::new() } else { format!(" type=\"{kind}\"") };
    format!("<property name=\"{}\"{kind} value=\"{}\"/>", escape(name), escape(value))
}

/// Gives `parent` a new first child. `child` makes its text from the start of its lines.
fn prepend(text: &str, parent: &Element<'_>, step: &str, child: impl Fn(&str) -> String) -> Edit {
    if let Some(first) = parent.children.first() {
        let line = line_start(text, first.whole.start);
        return Edit::insert(first.whole.start, child(line) + line);
    }
    let outer = line_start(text, parent.whole.start);
    let inner = indented(outer, step);
    let child = format!("{inner}{}", child(&inner));
    match &parent.content {
        Some(content) if content.is_empty() => Edit::insert(content.start, child + outer),
        Some(content) => Edit::insert(content.start, child),
        None => Edit {
            range: parent.whole.end - "/>".len()..parent.whole.end,
            text: format!(">{child}{outer}</{}>", parent.tag),
        },
    }
}
