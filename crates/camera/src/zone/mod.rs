//! Zones: where each tree runs.

mod index;
mod picker;

pub(crate) use index::ZoneIndex;
pub(crate) use picker::{Claim, Crossing, Picker, Visit};

use super::shape::edges;
use super::{Property, Shape, Tree, Value, is_sane};
use crate::Problem;

/// Keeping a view inside an outline costs the square of its corners whenever the zoom changes.
const MAX_CONFINING_CORNERS: usize = 128;

/// An area that takes over the camera when the subject enters it, until they enter another.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Zone {
    /// For people, and for `Blend from NAME`. It need not be unique.
    pub name: String,
    /// Its area, in world units.
    pub shape: Shape,
    /// The tree that it runs. `None` runs the camera's default tree.
    pub tree: Option<Tree>,
    /// Values for the tree's properties, and for the zone's own: `Confine`, `ConfineToShape`,
    /// `Priority`, `Blend`, `Easing`, `Blend from NAME`, `Easing from NAME`, `HandBack`, `PixelSnap`
    /// and `View`.
    pub properties: Vec<(String, Value)>,
}

impl Zone {
    /// A zone that runs the default tree as it is.
    pub fn new(name: impl Into<String>, shape: impl Into<Shape>) -> Self {
        Self { name: name.into(), shape: shape.into(), tree: None, properties: Vec::new() }
    }

    /// The same zone, running `tree`.
    #[must_use]
    pub fn running(self, tree: Tree) -> Self {
        Self { tree: Some(tree), ..self }
    }

    /// The same zone, with one more property.
    #[must_use]
    pub fn with(mut self, property: &str, value: impl Into<Value>) -> Self {
        self.properties.push((property.to_owned(), value.into()));
        self
    }

    /// The settings that every zone has, whatever tree it runs. A tree may give them other defaults.
    pub fn settings() -> &'static [Property] {
        crate::property::zone_settings()
    }

    #[doc(hidden)]
    pub fn problems_under(&self, default_tree: &Tree, aspect: f64) -> Vec<Problem> {
        self.check(default_tree, aspect)
    }

    /// Everything that is wrong or doubtful in a zone that is measured in tiles, on a screen of this
    /// width over height. `default_tree` runs if the zone names none.
    pub fn check(&self, default_tree: &Tree, aspect: f64) -> Vec<Problem> {
        let tree = self.tree.as_ref().unwrap_or(default_tree);
        let mut problems = tree.check_properties_at(&self.properties, aspect);
        let value = |name| tree.value(name, &self.properties);
        let is_on = |name| value(name) == Some(Value::Bool(true));
        let outline = self.shape.outline();
        let [width, height] = self.shape.bounds().size();

        if !outline.iter().flatten().all(|&number| is_sane(number)) {
            let cause = "the zone's shape has a number that is not finite, or is far too large";
            problems.push(Problem::error(cause, "draw it again"));
        } else if area(&outline) < 1e-9 {
            let cause = "the zone has no area, so the player can never enter it";
            problems.push(Problem::warning(cause, "give it a width and a height, or delete it"));
        } else if is_on("ConfineToShape") && outline.len() > MAX_CONFINING_CORNERS {
            let cause = format!("the confining outline has over {MAX_CONFINING_CORNERS} corners");
            problems.push(Problem::error(cause, "draw it with fewer, or use `Confine`"));
        } else if let Some(Value::Number(zoom)) = value("Zoom")
            && (is_on("Confine") || is_on("ConfineToShape"))
            && (width + 0.01 < zoom * aspect || height + 0.01 < zoom)
        {
            problems.push(Problem::warning(
                format!(
                    "the zone confines the view but is smaller than it: {width:.1} × {height:.1} \
                     tiles against {:.1} × {zoom:.1}, so the view is centred and shows beyond it",
                    zoom * aspect
                ),
                format!("enlarge it, or set `Zoom` to {:.1} or less", height.min(width / aspect)),
            ));
        }
        problems
    }
}

/// At least the polygon's area: parts that are wound against each other do not cancel.
fn area(corners: &[[f64; 2]]) -> f64 {
    let Some(&first) = corners.first() else { return 0.0 };
    let first = glam::DVec2::from(first);
    edges(corners).map(|(a, b)| (a - first).perp_dot(b - first).abs() / 2.0).sum()
}
