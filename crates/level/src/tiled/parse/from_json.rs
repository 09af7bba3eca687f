//! Tiled's JSON formats, old and new, as the TMX elements that say the same.

use super::element::{Element, Str};
use super::json::Json;

/// The root element, by what the file holds; `None` if it is nothing of Tiled's.
pub fn root(json: Json<'_>) -> Option<Element<'_>> {
    if json.has("layers") {
        Some(map(json))
    } else if json.has("object") {
        Some(template(json))
    } else if ["tiles", "image", "tilecount", "tilewidth"].iter().any(|key| json.has(key)) {
        Some(tileset(json))
    } else {
        None
    }
}

/// An element with `children`, the custom properties of `json`, and its other values as attributes.
fn element<'a>(tag: &'a str, mut json: Json<'a>, mut children: Vec<Element<'a>>) -> Element<'a> {
    let line = json.line();
    children.extend(properties(json.take("properties"), json.take("propertytypes")));
    let members = json.into_members().into_iter();
    let attribute = |(name, value): (Str<'a>, Json<'a>)| match (&*name, value) {
        // JavaScript writes NaN so. Any other `null` is a value that is not set.
        ("x" | "y", Json::Null) if tag == "object" => Some((name, "null".into())),
        (_, value) => Some((name, value.into_text()?)),
    };
    let attributes = members.filter_map(attribute).collect();
    Element { attributes, children, ..Element::new(tag, line) }
}

fn each<'a>(
    json: &mut Json<'a>,
    key: &str,
    convert: fn(Json<'a>) -> Element<'a>,
) -> Vec<Element<'a>> {
    json.take(key).into_items().into_iter().map(convert).collect()
}

fn optional<'a>(json: Json<'a>, convert: impl Fn(Json<'a>) -> Element<'a>) -> Option<Element<'a>> {
    matches!(json, Json::Object(..)).then(|| convert(json))
}

fn map(mut json: Json<'_>) -> Element<'_> {
    let mut children = each(&mut json, "tilesets", tileset);
    children.extend(each(&mut json, "layers", layer));
    element("map", json, children)
}

fn template(mut json: Json<'_>) -> Element<'_> {
    let children = [optional(json.take("tileset"), tileset), optional(json.take("object"), object)];
    element("template", json, children.into_iter().flatten().collect())
}

fn layer(mut json: Json<'_>) -> Element<'_> {
    json.take("type");
    let (tag, children) = if json.has("layers") {
        ("group", each(&mut json, "layers", layer))
    } else if json.has("objects") {
        ("objectgroup", each(&mut json, "objects", object))
    } else if json.has("image") {
        ("imagelayer", image(&mut json).into_iter().collect())
    } else {
        let mut data = Element::new("data", json.line());
        data.attributes
            .extend(json.take("compression").into_text().map(|c| ("compression".into(), c)));
        data.children = each(&mut json, "chunks", |mut chunk| {
            let content = chunk.take("data");
            with_data(element("chunk", chunk, Vec::new()), content)
        });
        ("layer", vec![with_data(data, json.take("data"))])
    };
    element(tag, json, children)
}

fn with_data<'a>(mut element: Element<'a>, data: Json<'a>) -> Element<'a> {
    let Json::Data(written) = data else { return element };
    if let Some(numbers) = written.strip_prefix('[').and_then(|rest| rest.strip_suffix(']')) {
        element.set("encoding", "csv");
        element.text = numbers.into();
    } else if written != "null" {
        element.set("encoding", "base64");
        element.text = serde_json::from_str::<String>(written).map_or(written.into(), Str::from);
    }
    element
}

fn object(mut json: Json<'_>) -> Element<'_> {
    let line = json.line();
    let mut children = Vec::new();
    for tag in ["ellipse", "capsule", "point"] {
        if matches!(json.take(tag), Json::Bool(true)) {
            children.push(Element::new(tag, line));
        }
    }
    for tag in ["polygon", "polyline"] {
        if let Json::Array(points) = json.take(tag) {
            let pair = |mut point: Json<'_>| {
                let [x, y] =
                    ["x", "y"].map(|axis| point.take(axis).into_text().unwrap_or_default());
                format!("{x},{y} ")
            };
            let mut shape = Element::new(tag, line);
            shape.set("points", points.into_iter().map(pair).collect::<String>());
            children.push(shape);
        }
    }
    children.extend(optional(json.take("text"), |mut text| Element {
        text: text.take("text").into_text().unwrap_or_default(),
        ..element("text", text, Vec::new())
    }));
    element("object", json, children)
}

fn image<'a>(json: &mut Json<'a>) -> Option<Element<'a>> {
    let keys = [
        ("image", "source"),
        ("imagewidth", "width"),
        ("imageheight", "height"),
        ("transparentcolor", "trans"),
    ];
    let mut image = Element::new("image", json.line());
    for (key, name) in keys {
        image.attributes.extend(json.take(key).into_text().map(|value| (name.into(), value)));
    }
    image.get("source").is_some().then_some(image)
}

fn tileset(mut json: Json<'_>) -> Element<'_> {
    json.take("type");
    let mut children: Vec<_> = image(&mut json).into_iter().collect();
    children.extend(optional(json.take("tileoffset"), |o| element("tileoffset", o, Vec::new())));
    match json.take("tiles") {
        Json::Array(tiles) => children.extend(tiles.into_iter().map(tile)),
        tiles => children.extend(old_tiles(tiles, &mut json)),
    }
    element("tileset", json, children)
}

/// Before Tiled 1.2 tiles, their properties and those's types were three tables keyed by id.
fn old_tiles<'a>(tiles: Json<'a>, tileset: &mut Json<'a>) -> Vec<Element<'a>> {
    let mut merged = std::collections::BTreeMap::new();
    for (id, tile) in tiles.into_members() {
        merged.insert(id, (tile.line(), tile.into_members()));
    }
    for (table, key) in [("tileproperties", "properties"), ("tilepropertytypes", "propertytypes")] {
        for (id, value) in tileset.take(table).into_members() {
            merged.entry(id).or_insert((value.line(), Vec::new())).1.push((key.into(), value));
        }
    }
    let tiles = merged.into_iter().map(|(id, (line, mut members))| {
        members.push(("id".into(), Json::Text(id)));
        tile(Json::Object(line, members))
    });
    tiles.collect()
}

fn tile(mut json: Json<'_>) -> Element<'_> {
    let mut children: Vec<_> = image(&mut json).into_iter().collect();
    children.extend(optional(json.take("objectgroup"), layer));
    let frames = each(&mut json, "animation", |frame| element("frame", frame, Vec::new()));
    children.push(Element { children: frames, ..Element::new("animation", json.line()) });
    element("tile", json, children)
}

/// Custom properties: a list, or before Tiled 1.2 and in a class value, a table by name.
pub fn properties<'a>(json: Json<'a>, mut types: Json<'a>) -> Option<Element<'a>> {
    let line = json.line();
    let children: Vec<_> = match json {
        Json::Array(list) => list.into_iter().map(|entry| listed("property", entry)).collect(),
        table => (table.into_members().into_iter())
            .take(crate::limits::PROPERTIES + 1)
            .map(|(name, value)| {
                let kind = types.take(&name).into_text().map(|kind| ("type".into(), kind));
                let attributes = kind.into_iter().chain([("name".into(), name)]).collect();
                with_value(Element { attributes, ..Element::new("property", line) }, value)
            })
            .collect(),
    };
    let line = children.first()?.line;
    Some(Element { children, ..Element::new("properties", line) })
}

fn listed<'a>(tag: &'a str, mut json: Json<'a>) -> Element<'a> {
    let value = json.take("value");
    let mut property = element(tag, json, Vec::new());
    // A project spells this key in its own way.
    if let Some(name) = property.take("propertyType") {
        property.set("propertytype", name);
    }
    with_value(property, value)
}

fn with_value<'a>(mut property: Element<'a>, value: Json<'a>) -> Element<'a> {
    match value {
        Json::Object(..) => {
            property.set("type", "class");
            property.children.extend(properties(value, Json::Null));
        }
        Json::Array(items) => {
            property.set("type", "list");
            let line = property.line;
            property.children.extend(items.into_iter().map(|item| match item {
                typed if typed.has("value") => listed("item", typed),
                plain => with_value(Element::new("item", line), plain),
            }));
        }
        single => {
            match single {
                Json::Bool(_) => property.set_if_absent("type", "bool"),
                Json::Number(_) => property.set_if_absent("type", "float"),
                Json::Null => property.set("type", "null"),
                _ => {}
            }
            property.text = single.into_text().unwrap_or_default();
        }
    }
    property
}
