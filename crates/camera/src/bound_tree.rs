//! A tree with all its values filled in, for one zone.

use serde::{Deserialize, Serialize};

use super::blackboard::{Length, TreeOutput};
use super::leaves::{Need, Operand};
use super::motion::Smoothing;
use super::property::pair_setting;
use super::tree::node::Source;
use super::zone::Claim;
use super::{Easing, Rect, Tree, Value};
use crate::names;

/// Seconds. The zoom follows a blend closely, and rounds off whatever else a tree does to it.
const ZOOM_HALF_LIFE: f64 = 0.1;

/// What a plan is made from, besides its tree. Everything is in tiles.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct ZoneParams {
    /// Later ones win. Those that the tree cannot use are ignored.
    pub values: Vec<(String, Value)>,
    /// The zone's outline; empty where there is no zone.
    pub outline: Vec<[f64; 2]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Confine {
    No,
    ToBox,
    ToShape,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Blend {
    pub seconds: f64,
    pub easing: Easing,
}

#[derive(Debug)]
pub(crate) struct BoundTree {
    pub tree: Tree,
    pub recipe: ZoneParams,
    /// The index of the camera's engine for the tree.
    pub engine: usize,
    pub operands: Vec<Operand>,
    /// What is asked for before any leaf has run.
    pub start: TreeOutput,
    pub offset: [Length; 2],
    pub peek: Length,
    pub region: Option<Rect>,
    pub confine: Confine,
    pub claim: Claim,
    /// Pixels to a tile.
    pub pixel_snap: Option<f64>,
    blend: Blend,
    /// A time or an easing for coming from the zone of that name.
    pairs: Vec<(String, Value)>,
}

impl BoundTree {
    pub fn new(tree: Tree, recipe: ZoneParams, engine: usize) -> Self {
        let operand = |name: &str| match (tree.setting(name), tree.value(name, &recipe.values)) {
            (Some(setting), Some(value)) => Operand::new(setting.kind, &value),
            _ => Operand::default(),
        };
        let number = |name: &str| operand(name).length.tiles;
        let operands = tree.0.arguments.iter().map(|argument| {
            let value = match &argument.source {
                Source::Literal(value) => Some(value.clone()),
                Source::Property(name) => tree.value(name, &recipe.values),
            };
            // A value handed down through `with` has not been checked against this leaf yet.
            let value = value.and_then(|value| argument.kind.accept(&value).ok());
            value.map(|value| Operand::new(argument.kind, &value)).unwrap_or_default()
        });
        let pairs = recipe.values.iter().filter_map(|(name, value)| {
            let (setting, other) = pair_setting(name)?;
            Some((other, setting.accept(value).ok()?))
        });
        let base = Smoothing::lerp(number("Smoothing"));
        let region = Rect::around(recipe.outline.iter().copied());
        Self {
            engine,
            operands: operands.collect(),
            start: TreeOutput {
                zoom: number("Zoom"),
                smoothing: [base, base, Smoothing::spring(ZOOM_HALF_LIFE)],
                view: operand("View").choice as u8,
                ..TreeOutput::default()
            },
            offset: [operand("OffsetX").length, operand("OffsetY").length],
            peek: operand("Peek").length,
            region,
            confine: match region {
                Some(_) if number("ConfineToShape") != 0.0 => Confine::ToShape,
                Some(_) if number("Confine") != 0.0 => Confine::ToBox,
                _ => Confine::No,
            },
            claim: Claim { priority: number("Priority"), hands_back: number("HandBack") != 0.0 },
            blend: Blend {
                seconds: number("Blend"),
                easing: easing(tree.value("Easing", &recipe.values).as_ref()),
            },
            pixel_snap: Some(number("PixelSnap")).filter(|&pixels| pixels > 1e-9),
            pairs: pairs.collect(),
            tree,
            recipe,
        }
    }

    /// Whether the camera would do just the same under `other`.
    pub fn acts_like(&self, other: &Self) -> bool {
        let place_matters = self.confine != Confine::No || self.tree.has_leaf(Need::Region, None);
        (&self.tree, &self.operands, &self.start) == (&other.tree, &other.operands, &other.start)
            && (self.offset, self.peek, self.confine) == (other.offset, other.peek, other.confine)
            && (!place_matters || self.recipe.outline == other.recipe.outline)
    }

    /// How to change to this plan from the zone of that name.
    pub fn blend_from(&self, zone: Option<&str>) -> Blend {
        let mut blend = self.blend;
        for (other, value) in &self.pairs {
            match value {
                _ if !zone.is_some_and(|zone| names::same(zone, other)) => {}
                &Value::Number(seconds) => blend.seconds = seconds,
                value => blend.easing = easing(Some(value)),
            }
        }
        blend
    }
}

fn easing(value: Option<&Value>) -> Easing {
    match value {
        Some(Value::Text(name)) => Easing::named(name).unwrap_or_default(),
        _ => Easing::default(),
    }
}
