//! The custom properties by which maps mark what collides.

use super::words::{COLLISION, ONE_WAY, Words};
use crate::{Custom, Properties, Tile};
use leadroom_camera::names;

/// Whether properties say that their owner collides, say that it does not, or say nothing.
pub fn collides(properties: &Properties) -> Option<bool> {
    let mut said = properties.iter().filter_map(|(name, value)| mark(name, value));
    said.next().map(|first| first || said.any(|other| other))
}

fn mark(name: &str, value: &Custom) -> Option<bool> {
    const YES: &[&str] = &["wall", "ground", "platform", "block", "obstacle", "oneway", "static"];
    const NO: &[&str] = &[
        "nocollide",
        "nocollision",
        "noclip",
        "nonsolid",
        "passable",
        "sensor",
        "trigger",
        "ghost",
    ];
    let folded = names::fold(name);
    let plain = folded.strip_prefix("is").or(folded.strip_prefix("has")).unwrap_or(&folded);
    // A bare property, with no value, is how old maps say yes.
    let on = value.flag().or(value.text().map(|text| !names::same(text, "none"))).unwrap_or(true);
    let words = Words::of(name);
    if NO.contains(&plain) {
        on.then_some(false)
    } else if YES.contains(&plain) || words.is_one_way_ground() {
        value.flag().or(value.text().map(str::is_empty)).filter(|on| *on)
    } else if words.any(COLLISION) && !words.is_not_ground() {
        Some(on)
    } else if ["bodytype", "body"].contains(&plain) {
        value.text().map(|kind| names::same(kind, "static") || names::same(kind, "kinematic"))
    } else if ["type", "kind", "tiletype"].contains(&plain) {
        value.text().is_some_and(|kind| Words::of(kind).is_ground()).then_some(true)
    } else {
        None
    }
}

/// Whether a thing can be jumped through, if it says: by a property such as `OneWay` or
/// `jump_through`, or else by one of its `labels`, which are its names and classes.
pub fn says_one_way<'a>(
    properties: &Properties,
    labels: impl IntoIterator<Item = &'a str>,
) -> Option<bool> {
    let is_one_way = |label: &str| Words::of(label).is_one_way_ground();
    let by_property = |(name, value): (&str, &Custom)| match value.text() {
        Some(kind) if ["type", "kind"].iter().any(|key| names::same(key, name)) => {
            is_one_way(kind).then_some(true)
        }
        _ => value.flag().filter(|_| is_one_way(name)),
    };
    (properties.flag("OneWay"))
        .or_else(|| properties.iter().find_map(by_property))
        .or_else(|| labels.into_iter().any(is_one_way).then_some(true))
}

/// Whether a tile is marked as a platform or as one-way, and not as colliding in general.
pub fn marks_a_platform(tile: &Tile) -> bool {
    let is_platform = |label: &str| {
        let words = Words::of(label);
        words.any(&["platform", "ledge", "bridge"]) || words.any(ONE_WAY)
    };
    let mut marks = tile.properties.iter().filter(|(name, value)| mark(name, value) == Some(true));
    marks.all(|(name, value)| is_platform(name) || value.text().is_some_and(is_platform))
        && (collides(&tile.properties).is_some() || is_platform(&tile.class))
}
