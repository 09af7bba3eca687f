//! XML text to elements.

use std::fmt::Display;

use encoding_rs::{Encoding, UTF_8};
use quick_xml::XmlVersion;
use quick_xml::escape::unescape;
use quick_xml::events::{BytesStart, Event};

use super::element::{Element, Lines, Str};
use crate::limits;
use leadroom_camera::Problem;

/// The encoding that XML declares, which is UTF-8 unless it says otherwise. A byte order mark
/// overrules this in decoding.
pub fn declared_encoding(bytes: &[u8]) -> &'static Encoding {
    let declared = || {
        let Event::Decl(declaration) = quick_xml::Reader::from_reader(bytes).read_event().ok()?
        else {
            return None;
        };
        Encoding::for_label(declaration.encoding()?.ok()?.as_bytes())
    };
    declared().map_or(UTF_8, Encoding::output_encoding)
}

/// The root element. `items` counts toward [`limits::ITEMS`].
pub fn parse<'a>(text: &'a str, items: &mut usize) -> Result<Element<'a>, Problem> {
    let mut reader = quick_xml::Reader::from_str(text);
    reader.config_mut().expand_empty_elements = true;
    let mut lines = Lines::new(text);
    let mut open: Vec<Element<'a>> = Vec::new();
    // Tile data as XML is an element per cell, so it is gathered as CSV instead.
    let mut in_cell = false;
    loop {
        let offset = reader.buffer_position() as usize;
        let line = lines.at(offset);
        let event = reader.read_event().map_err(|error| damaged(error).at_line(line))?;
        let end = reader.buffer_position() as usize;
        let in_data = open.last().is_some_and(|parent| matches!(parent.tag, "data" | "chunk"));
        match event {
            Event::Start(start) if in_data && !in_cell && start.name().0 == "tile" => {
                let gid = start.try_get_attribute("gid").map_err(|e| damaged(e).at_line(line))?;
                add_text(&mut open, gid.map_or("0".into(), |gid| gid.value.into_owned().into()));
                add_text(&mut open, ",".into());
                in_cell = true;
            }
            Event::Start(start) => {
                let tag = text.get(offset + 1..offset + 1 + start.name().0.len()).unwrap_or("");
                let attributes = attributes(&start, items).map_err(|p| p.at_line(line))?;
                open.push(Element { attributes, whole: offset..end, ..Element::new(tag, line) });
                if open.len() > limits::NESTING {
                    return Err(limits::exceeded("the nesting", limits::NESTING).at_line(line));
                }
            }
            Event::End(_) if in_cell => in_cell = false,
            Event::End(_) => {
                let mut element =
                    open.pop().ok_or_else(|| damaged("an end tag has no start").at_line(line))?;
                element.content = (offset < end).then_some(element.whole.end..offset);
                element.whole.end = end;
                match open.last_mut() {
                    Some(parent) => parent.children.push(element),
                    None => return Ok(element),
                }
            }
            Event::Text(part) if in_data => add_text(&mut open, part.into_inner()),
            Event::Text(part) => add_text(&mut open, part.xml10_content()),
            Event::CData(part) => add_text(&mut open, part.xml10_content()),
            Event::GeneralRef(name) => {
                let reference = format!("&{};", &*name);
                let meant = unescape(&reference).map_err(|error| damaged(error).at_line(line))?;
                add_text(&mut open, meant.into_owned().into());
            }
            Event::Eof => {
                let inside = open.last().map_or("", |element| element.tag);
                return Err(damaged(format!("the file ends inside <{inside}>")).at_line(line));
            }
            _ => {}
        }
    }
}

fn attributes<'a>(
    start: &BytesStart<'_>,
    items: &mut usize,
) -> Result<Vec<(Str<'a>, Str<'a>)>, Problem> {
    const MOST: usize = 100;
    let mut attributes = Vec::new();
    for attribute in start.attributes() {
        let attribute = attribute.map_err(damaged)?;
        // A polygon's corners are one attribute, and cost as much as many.
        super::count_items(items, attribute.value.len() / 32)?;
        let value = attribute.normalized_value(XmlVersion::Implicit1_0).map_err(damaged)?;
        attributes.push((attribute.key.0.to_owned().into(), value.into_owned().into()));
        if attributes.len() > MOST {
            return Err(damaged(format!("an element has more than {MOST} attributes")));
        }
    }
    super::count_items(items, 1 + attributes.len())?;
    attributes.shrink_to_fit();
    Ok(attributes)
}

fn add_text<'a>(open: &mut [Element<'a>], part: Str<'a>) {
    let holds_text = |tag| matches!(tag, "data" | "chunk" | "text" | "property" | "item");
    match open.last_mut().filter(|element| holds_text(element.tag)) {
        Some(element) if element.text.is_empty() => element.text = part,
        Some(element) => element.text.to_mut().push_str(&part),
        None => {}
    }
}

fn damaged(cause: impl Display) -> Problem {
    Problem::error(format!("this is not valid XML: {cause}"), super::RESAVE)
}
