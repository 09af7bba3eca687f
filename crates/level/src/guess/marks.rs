//! The custom properties by which maps mark what collides.

use super::words::{COLLISION, Words};
use crate::{Custom, Properties};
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
    } else if YES.contains(&plain) {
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
