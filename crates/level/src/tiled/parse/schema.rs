//! The elements and attributes that the `tiled` crate is given, each in the one spelling it takes.

use super::element::Element;
use crate::limits;
use leadroom_camera::Problem;

#[derive(Clone, Copy)]
enum Kind {
    Text,
    Number,
    /// A whole number from the first to the second.
    Whole(f64, f64),
    /// The same, but a fraction does no harm and is rounded.
    Rounded(f64, f64),
    /// A global tile id, which some exporters write as a signed number.
    Gid,
    Flag,
    Color,
    Points,
    /// One of some words. Anything else is from a later Tiled, and gets the default.
    Word(&'static [&'static str]),
}

use Kind::{Color, Flag, Gid, Number, Points, Rounded, Text, Whole, Word};

/// The largest length in pixels, which keeps all arithmetic on it finite.
const LARGEST: f64 = 1e9;
const COUNT: Kind = Whole(0.0, i32::MAX as f64);
const SIDE: Kind = Whole(0.0, limits::SIDE as f64);
const PIXELS: Kind = Whole(0.0, limits::IMAGE_SIDE as f64);
const ALIGNMENTS: &[&str] = &[
    "topleft",
    "top",
    "topright",
    "left",
    "center",
    "right",
    "bottomleft",
    "bottom",
    "bottomright",
];

fn kind(tag: &str, attribute: &str) -> Option<Kind> {
    let is_layer = matches!(tag, "layer" | "objectgroup" | "imagelayer" | "group");
    Some(match (tag, attribute) {
        (_, "name" | "type" | "class" | "source" | "template" | "encoding" | "compression") => Text,
        ("property" | "item", "value" | "propertytype") => Text,
        ("map", "orientation" | "version" | "tiledversion") => Text,
        ("map" | "layer" | "chunk", "width" | "height") => SIDE,
        ("map", "tilewidth" | "tileheight") => Whole(1.0, limits::IMAGE_SIDE as f64),
        ("map", "infinite") => Flag,
        ("map", "backgroundcolor") | ("image", "trans") | ("text", "color") => Color,
        ("map", "parallaxoriginx" | "parallaxoriginy") => Number,
        ("map", "renderorder") => Word(&["right-down", "right-up", "left-down", "left-up"]),
        ("tileoffset", "x" | "y") => Rounded(-(limits::SIDE as f64), limits::SIDE as f64),
        ("chunk", "x" | "y") => Whole(-(limits::SIDE as f64), limits::SIDE as f64),
        ("tileset", "firstgid") => Whole(0.0, (1 << 28) as f64),
        ("tileset", "tilecount" | "columns") => Whole(0.0, limits::TILES as f64),
        ("tileset", "tilewidth" | "tileheight" | "margin" | "spacing") => PIXELS,
        ("tileset", "objectalignment") => Word(ALIGNMENTS),
        ("tileset", "tilerendersize") => Word(&["grid"]),
        ("tileset", "fillmode") => Word(&["preserve-aspect-fit"]),
        ("tile", "x" | "y" | "width" | "height") | ("image", "width" | "height") => PIXELS,
        ("tile" | "object", "id") | ("frame", "tileid") => COUNT,
        ("frame", "duration") => Rounded(0.0, LARGEST),
        ("objectgroup", "draworder") => Word(&["index"]),
        ("imagelayer", "repeatx" | "repeaty") | ("object", "visible") => Flag,
        ("imagelayer" | "object", "x" | "y") => Number,
        ("object", "width" | "height" | "rotation" | "opacity") => Number,
        ("object", "gid") => Gid,
        ("polygon" | "polyline", "points") => Points,
        ("text", "pixelsize") => Rounded(0.0, limits::IMAGE_SIDE as f64),
        ("text", "wrap" | "bold" | "italic" | "underline" | "strikeout") => Flag,
        ("text", "halign") => Word(&["center", "right"]),
        ("text", "valign") => Word(&["center", "bottom"]),
        (_, "offsetx" | "offsety" | "parallaxx" | "parallaxy" | "opacity") if is_layer => Number,
        (_, "visible") if is_layer => Flag,
        (_, "tintcolor") if is_layer => Color,
        _ => return None,
    })
}

fn may_hold(parent: &str, child: &str) -> bool {
    child == "properties"
        || matches!(
            (parent, child),
            ("map" | "template", "tileset")
                | ("map" | "group", "layer" | "objectgroup" | "imagelayer" | "group")
                | ("tileset" | "tile" | "imagelayer", "image")
                | ("tileset", "tileoffset" | "tile")
                | ("tile", "objectgroup" | "animation")
                | ("animation", "frame")
                | ("layer" | "image", "data")
                | ("data", "chunk")
                | ("objectgroup" | "template", "object")
                | ("object", "ellipse" | "capsule" | "point" | "polygon" | "polyline" | "text")
                | ("properties", "property")
                | ("property" | "item", "item")
        )
}

/// Drops what is not used, respells the rest, and reports and drops values that make no sense.
pub fn normalize(element: &mut Element<'_>, report: &mut dyn FnMut(Problem)) {
    let (tag, line) = (element.tag, element.line);
    let id = element.parsed("id").filter(|_| tag == "object");
    element.attributes.retain_mut(|(name, value)| match kind(tag, name) {
        None => false,
        Some(Text) => true,
        Some(Word(words)) => words.contains(&&**value),
        Some(_) if value.trim().is_empty() => false,
        Some(kind) => respell(kind, value.trim())
            .map(|spelled| *value = spelled.into())
            .map_err(|wanted| {
                let cause = format!("the {tag}'s `{name}` is `{}`", super::excerpt(value));
                let mut problem = Problem::error(cause, format!("it must be {wanted}"));
                problem.object = id;
                report(problem.at_line(line));
            })
            .is_ok(),
    });
    // Tiled 1.9 alone wrote `class`; the crate lets a template's empty `type` beat it.
    if let Some(class) = element.take("class").filter(|class| !class.is_empty()) {
        element.set("type", class);
    }
    element.children.retain(|child| may_hold(tag, child.tag));
    for child in &mut element.children {
        normalize(child, &mut |mut problem: Problem| {
            problem.object = problem.object.or(id);
            report(problem);
        });
    }
}

/// The value as the crate wants it, or else what it should have been.
fn respell(kind: Kind, value: &str) -> Result<String, String> {
    let number = |text: &str| text.parse().ok().filter(|n: &f64| n.abs() <= LARGEST);
    let a_number = || format!("a number within the limit of ±{LARGEST}");
    match kind {
        Text | Word(_) => Ok(value.to_owned()),
        Number => number(value).map(|_| value.to_owned()).ok_or_else(a_number),
        Whole(least, most) | Rounded(least, most) => (value.parse().ok())
            .filter(|n: &f64| (least..=most).contains(n))
            .filter(|n| n.fract() == 0.0 || matches!(kind, Rounded(..)))
            .map(|n| (n.round() as i64).to_string())
            .ok_or_else(|| format!("a whole number from {least} to the limit of {most}")),
        Gid => gid(value).map(|gid| gid.to_string()).ok_or_else(|| "a tile's id".to_owned()),
        Flag => flag(value).map(|on| u8::from(on).to_string()).ok_or_else(|| "0 or 1".to_owned()),
        Color => color(value).ok_or_else(|| "a colour such as #ff8800".to_owned()),
        Points => {
            let numbers = value.split([' ', ',', '\n', '\t', '\r']).filter(|n| !n.is_empty());
            let mut points = String::new();
            let mut count = 0;
            for text in numbers {
                number(text).ok_or_else(|| format!("pairs of x,y, each {}", a_number()))?;
                points.extend([if count % 2 == 0 { " " } else { "," }, text]);
                count += 1;
                if count > 2 * limits::POINTS {
                    return Err(format!("within the limit of {} points", limits::POINTS));
                }
            }
            let paired = count > 0 && count % 2 == 0;
            paired.then(|| points.split_off(1)).ok_or_else(|| "pairs of x,y".to_owned())
        }
    }
}

/// A global tile id without the flag that only hexagonal maps use.
pub fn gid(text: &str) -> Option<u32> {
    const HEXAGONAL_TURN: u32 = 1 << 28;
    let range = i64::from(i32::MIN)..=i64::from(u32::MAX);
    let gid = text.strip_suffix(".0").unwrap_or(text).parse().ok().filter(|n| range.contains(n))?;
    // Some exporters mark an empty cell with -1.
    Some(if gid == -1 { 0 } else { gid as u32 & !HEXAGONAL_TURN })
}

pub fn flag(text: &str) -> Option<bool> {
    crate::Custom::Text(text.to_owned()).flag()
}

/// A colour as six or eight hexadecimal digits after `#`.
pub fn color(text: &str) -> Option<String> {
    let digits = text.trim_start_matches('#');
    let repeats = match digits.len() {
        3 => 2,
        6 | 8 => 1,
        _ => return None,
    };
    let spread = digits.chars().flat_map(|digit| std::iter::repeat_n(digit, repeats));
    digits.bytes().all(|b| b.is_ascii_hexdigit()).then(|| "#".chars().chain(spread).collect())
}
