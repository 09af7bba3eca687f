//! Setting a custom property, and adding modifiers, in the text of a TMX map.

use quick_xml::escape::escape;

use super::modifiers::{LAYER, NewModifier};
use super::{Edit, NewProperty, indented, line_start};
use crate::MODIFIER_CLASS;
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

/// Puts modifiers at the end of the last layer `Cameras`, or of a new one.
pub fn add_modifiers(text: &str, modifiers: &[NewModifier<'_>]) -> Option<Vec<Edit>> {
    let map = xml::parse(text, &mut 0).ok()?;
    let first_line = map.children.first().map_or("", |child| line_start(text, child.whole.start));
    let step = first_line.trim_start_matches(['\r', '\n']);
    let mut objects = Vec::new();
    gather_objects(&map, &mut objects);
    let unused_id = objects.iter().map(|object| number(object, "id") + 1.0).fold(1.0, f64::max);
    let first_id = number(&map, "nextobjectid").max(unused_id);
    let mut edits =
        Vec::from_iter(renumber(text, &map, "nextobjectid", first_id + modifiers.len() as f64));
    let elements = |line: &str, offset: [f64; 2]| {
        let (list, item) = (indented(line, step), indented(line, &step.repeat(2)));
        let object = |(index, new): (usize, &NewModifier<'_>)| {
            let ([x, y, width, height], id) = (new.place(offset), first_id + index as f64);
            let properties =
                new.properties.iter().map(|p| item.clone() + &element(p.name, p.kind, &p.text));
            format!(
                "<object id=\"{id}\" name=\"{}\" type=\"{MODIFIER_CLASS}\" x=\"{x}\" y=\"{y}\" \
                 width=\"{width}\" height=\"{height}\">{list}<properties>{}{list}</properties>{line}</object>",
                escape(new.name),
                properties.collect::<String>()
            )
        };
        modifiers.iter().enumerate().map(object).collect::<Vec<_>>().join(line)
    };
    if let Some((layer, offset)) = camera_layer(&map) {
        edits.push(append(text, layer, step, |line| elements(line, offset)));
        return Some(edits);
    }
    let next_layer = number(&map, "nextlayerid");
    edits.extend(renumber(text, &map, "nextlayerid", next_layer + 1.0));
    // Layers had no ids before Tiled 1.2.
    let id = if next_layer > 0.0 { format!(" id=\"{next_layer}\"") } else { String::new() };
    edits.push(append(text, &map, step, |line| {
        let inner = indented(line, step);
        let objects = elements(&inner, [0.0; 2]);
        format!("<objectgroup{id} name=\"{LAYER}\">{inner}{objects}{line}</objectgroup>")
    }));
    Some(edits)
}

/// An attribute's value, or 0.
fn number(element: &Element<'_>, name: &str) -> f64 {
    element.parsed(name).unwrap_or(0.0)
}

/// Changes an attribute's value, if the element has that attribute.
fn renumber(text: &str, element: &Element<'_>, name: &str, number: f64) -> Option<Edit> {
    let (at, tag) =
        (element.whole.start, &text[element.whole.start..element.content.as_ref()?.start]);
    let after_name = tag.find(name)? + name.len();
    let start = after_name + tag[after_name..].find(['"', '\''])? + 1;
    let end = start + tag[start..].find(['"', '\''])?;
    Some(Edit { range: at + start..at + end, text: number.to_string() })
}

/// The last layer `Cameras` in a map or a group, and how far it is moved.
fn camera_layer<'e, 'a>(group: &'e Element<'a>) -> Option<(&'e Element<'a>, [f64; 2])> {
    group.children.iter().rev().find_map(|child| {
        let (layer, [x, y]) = match (child.tag, child.get("name")) {
            ("objectgroup", Some(name)) if names::same(name, LAYER) => (child, [0.0; 2]),
            ("group", _) => camera_layer(child)?,
            _ => return None,
        };
        Some((layer, [x + number(child, "offsetx"), y + number(child, "offsety")]))
    })
}

/// Gives `parent` a new last child. `child` makes its text from the start of its lines.
fn append(text: &str, parent: &Element<'_>, step: &str, child: impl Fn(&str) -> String) -> Edit {
    let Some(last) = parent.children.last() else { return prepend(text, parent, step, child) };
    let line = line_start(text, last.whole.start);
    Edit::insert(last.whole.end, format!("{line}{}", child(line)))
}
