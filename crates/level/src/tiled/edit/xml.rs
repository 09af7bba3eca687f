//! Setting a custom property in the text of a TMX map.

use std::ops::Range;

use quick_xml::XmlVersion;
use quick_xml::escape::escape;
use quick_xml::events::{BytesStart, Event};

use super::{Edit, NewProperty, indented, line_start};
use leadroom_camera::names;

/// An element, by its place in the text.
struct Node<'a> {
    tag: BytesStart<'a>,
    whole: Range<usize>,
    /// What is between its tags; `None` if it closes itself.
    content: Option<Range<usize>>,
    children: Vec<Node<'a>>,
}

impl<'a> Node<'a> {
    fn is(&self, tag: &str) -> bool {
        self.tag.name().0 == tag
    }

    fn attribute(&self, name: &str) -> Option<String> {
        let attribute = self.tag.try_get_attribute(name).ok()??;
        Some(attribute.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
    }

    fn objects<'n>(&'n self, found: &mut Vec<&'n Node<'a>>) {
        for layer in &self.children {
            if layer.is("objectgroup") {
                found.extend(layer.children.iter().filter(|child| child.is("object")));
            } else if layer.is("group") {
                layer.objects(found);
            }
        }
    }
}

/// `position` counts the map's objects; `None` is the map itself.
pub fn set_property(
    text: &str,
    position: Option<usize>,
    new: &NewProperty<'_>,
) -> Option<Vec<Edit>> {
    let map = parse(text)?;
    let mut objects = Vec::new();
    map.objects(&mut objects);
    let owner = position.map_or(Some(&map), |position| objects.get(position).copied())?;
    let first_line = map.children.first().map_or("", |child| line_start(text, child.whole.start));
    let step = first_line.trim_start_matches(['\r', '\n']);
    let element = element(new.name, new.kind, &new.text);

    let Some(list) = owner.children.iter().rfind(|child| child.is("properties")) else {
        let content = |line: &str| {
            format!("<properties>{}{element}{line}</properties>", indented(line, step))
        };
        return Some(vec![prepend(text, owner, step, content)]);
    };
    let name_of = |property: &Node<'_>| property.attribute("name").unwrap_or_default();
    let replace = |old: &Node<'_>| {
        let kind = new.kind_replacing(old.attribute("type").as_deref().unwrap_or("string"));
        let enum_name = old.attribute("propertytype").filter(|_| old.attribute("type").is_none());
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
fn prepend(text: &str, parent: &Node<'_>, step: &str, child: impl Fn(&str) -> String) -> Edit {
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
            text: format!(">{child}{outer}</{}>", parent.tag.name().0),
        },
    }
}

fn parse(text: &str) -> Option<Node<'_>> {
    let mut reader = quick_xml::Reader::from_str(text);
    let mut open: Vec<Node<'_>> = Vec::new();
    loop {
        let start = reader.buffer_position() as usize;
        let event = reader.read_event().ok()?;
        let end = reader.buffer_position() as usize;
        let node = |tag, content| Node { tag, whole: start..end, content, children: Vec::new() };
        let closed = match event {
            Event::Start(tag) => {
                open.push(node(tag, Some(end..end)));
                continue;
            }
            Event::Empty(tag) => node(tag, None),
            Event::End(_) => {
                let node = open.pop()?;
                Node { whole: node.whole.start..end, content: Some(node.whole.end..start), ..node }
            }
            Event::Eof => return None,
            _ => continue,
        };
        match open.last_mut() {
            // Tile data may be millions of elements.
            Some(parent) if parent.is("data") || parent.is("chunk") => {}
            Some(parent) => parent.children.push(closed),
            None => return Some(closed),
        }
    }
}
