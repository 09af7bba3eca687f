//! The named settings of trees and zones.

use std::sync::LazyLock;

use crate::values::kind::Kind;
use crate::{DEFAULT_ZOOM, Easing, Value};
use crate::{Problem, names};

/// A setting of a tree, which a zone or the game may change; or a setting of a leaf.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Property {
    /// Its name, which matches in any letter case.
    pub name: String,
    /// Its value where nothing sets it.
    pub default: Value,
    /// The unit of its number, such as `tiles` or `s`; empty if it has none.
    pub unit: String,
    /// What it does, and how more of it feels.
    pub description: String,
    /// The values between which a search for better settings may look. `None` keeps it fixed.
    pub range: Option<[f64; 2]>,
    /// The sort of value that it takes.
    pub kind: Kind,
    /// The least and greatest number that a slider for it should offer.
    pub slider: [f64; 2],
    /// The words that it takes, if it is a choice.
    pub choices: Vec<String>,
    /// A tree declared it for its own leaves, so the camera itself does not read it.
    pub(crate) is_own: bool,
}

impl Property {
    /// A setting for [a leaf of your own](crate::Trees::define_leaf). Its unit follows from its kind.
    pub fn new(name: &str, kind: Kind, default: impl Into<Value>, about: &str) -> Self {
        Self {
            name: name.to_owned(),
            default: default.into(),
            unit: kind.unit().to_owned(),
            description: about.to_owned(),
            range: None,
            kind,
            slider: kind.slider(),
            choices: match kind {
                Kind::Choice(words) | Kind::Words(words) => {
                    words.iter().map(|&word| word.to_owned()).collect()
                }
                _ => Vec::new(),
            },
            is_own: false,
        }
    }

    /// `value` in this property's own form, such as a number for the text `"2"`, or why it will not do.
    pub fn accept(&self, value: &Value) -> Result<Value, Problem> {
        accept(&self.name, self.kind, value)
    }
}

pub(crate) fn accept(name: &str, kind: Kind, value: &Value) -> Result<Value, Problem> {
    kind.accept(value).map_err(|why| {
        let shown: String = value.to_string().chars().take(60).collect();
        Problem::error(format!("`{name}` = `{shown}` {why}"), format!("give {}", kind.wanted()))
    })
}

pub(crate) fn find<'a>(properties: &'a [Property], name: &str) -> Option<&'a Property> {
    properties.iter().find(|property| names::same(&property.name, name))
}

/// The properties that the camera itself reads from every tree. `Smoothing`, the last, is left out
/// of trees that choose their own smoothing on both axes.
pub(crate) fn common() -> &'static [Property] {
    static ALL: LazyLock<Vec<Property>> = LazyLock::new(|| {
        vec![
            Property::new("Zoom", Kind::Zoom, DEFAULT_ZOOM, "Tiles seen from top to bottom."),
            Property::new("OffsetX", Kind::Offset, 0, "Moves the view right of the tree's goal."),
            Property::new("OffsetY", Kind::Offset, 0, "Moves the view below the tree's goal."),
            Property::new("Peek", Kind::Length, 5, "How far the player can peek. 0 forbids it."),
            Property::new(
                "Smoothing",
                Kind::Seconds,
                0.25,
                "Time to close half the way to the goal. More is softer, and trails further.",
            ),
        ]
    });
    &ALL
}

pub(crate) const VIEWS: &[&str] = &["", "side", "rail", "orbit", "first", "first-person", "fly"];

/// The properties of a zone itself, whatever tree it runs. A tree may give them other defaults.
pub(crate) fn zone_settings() -> &'static [Property] {
    static ALL: LazyLock<Vec<Property>> = LazyLock::new(|| {
        let switch = |name, about| Property::new(name, Kind::Switch, false, about);
        vec![
            switch("Confine", "Keeps the view inside the zone's box while the player is in it."),
            switch("ConfineToShape", "As Confine, but inside the zone's own outline."),
            Property::new("Priority", Kind::Number, 0, "Where zones overlap, the highest wins."),
            Property::new("Blend", Kind::Seconds, 0.5, "Time to change to this zone. 0 cuts."),
            Property::new("Easing", Kind::Choice(&Easing::NAMES), "smooth", "The blend's curve."),
            switch("HandBack", "Gives the camera back when the player leaves the zone."),
            Property::new(
                "PixelSnap",
                Kind::Factor,
                0,
                "Snaps the view to this many pixels a tile.",
            ),
            Property::new("View", Kind::Choice(VIEWS), "", "The view to change to on entering."),
            Property::new(
                "Bounds",
                Kind::Points,
                Value::Points(Vec::new()),
                "An object that confines the view while the player is in it.",
            ),
            Property::new(
                "Sides",
                Kind::Words(SIDES),
                "left,right,top,bottom",
                "The sides that confine.",
            ),
            switch("Freeze", "The game waits while the camera changes to this zone."),
            Property::new(
                "Hysteresis",
                Kind::Switch,
                true,
                "Off, the zone takes over at once even from a player who is pacing or jumping.",
            ),
            Property::new("Mute", Kind::Names, "", "The channels of shake that are not felt here."),
        ]
    });
    &ALL
}

pub(crate) const SIDES: &[&str] = &["left", "right", "top", "bottom"];

pub(crate) const RAMPS: &[&str] = &["", "left", "right", "up", "down"];

/// The properties of a modifier itself. It lays all others over the zone in charge.
pub(crate) fn modifier_settings() -> &'static [Property] {
    static ALL: LazyLock<Vec<Property>> = LazyLock::new(|| {
        let pull = |name, about| Property::new(name, Kind::Factor, 1, about);
        vec![
            Property::new(
                "Priority",
                Kind::Number,
                0,
                "Where modifiers overlap, the highest is on top.",
            ),
            Property::new("Blend", Kind::Seconds, 0.5, "Time to come and go at its outline."),
            Property::new("Easing", Kind::Choice(&Easing::NAMES), "smooth", "The blend's curve."),
            Property::new(
                "Feather",
                Kind::Factor,
                0,
                "Tiles inside the outline over which it rises.",
            ),
            Property::new(
                "Ramp",
                Kind::Choice(RAMPS),
                "",
                "It rises across its box toward this side.",
            ),
            Property::new("When", Kind::Name, "", "It counts only while this flag is on."),
            Property::new(
                "Toward",
                Kind::Points,
                Value::Points(Vec::new()),
                "A place that draws the view.",
            ),
            pull("PullX", "The share of the way to `Toward` that the view goes sideways."),
            pull("PullY", "The share of the way to `Toward` that the view goes up or down."),
        ]
    });
    &ALL
}

/// The setting that a name such as `Blend from cave` gives for one pair of zones.
pub(crate) fn pair_setting(name: &str) -> Option<&'static Property> {
    let begins_with = |setting: &&str| {
        let mut letters = names::letters(name);
        names::letters(setting).chain("from".chars()).all(|letter| letters.next() == Some(letter))
    };
    find(zone_settings(), ["Blend", "Easing"].into_iter().find(begins_with)?)
}
