//! What is wrong or doubtful in a zone or a modifier.

use super::Zone;
use super::modifier::{is_only_for_zones, is_own_setting};
use crate::space::shape::edges;
use crate::values::kind::chosen;
use crate::values::property::{self, SIDES, modifier_settings};
use crate::{Problem, Rect, Tree, Value, is_sane, names};

/// Getting ready to keep a view inside an outline costs the square of its corners.
const MAX_CONFINING_CORNERS: usize = 128;

impl Zone {
    /// Everything that is wrong or doubtful in a zone that is measured in tiles, on a screen of this
    /// width over height. `default_tree` runs if the zone names none.
    pub fn check(&self, default_tree: &Tree, aspect: f64) -> Vec<Problem> {
        self.check_among(&[], default_tree, aspect)
    }

    /// As [`check`](Self::check), for one of these `zones`. A modifier may set a property of any of
    /// their trees.
    pub fn check_among(&self, zones: &[Zone], default_tree: &Tree, aspect: f64) -> Vec<Problem> {
        let tree = self.tree.as_ref().unwrap_or(default_tree);
        let mut problems = if self.is_modifier {
            let mut trees = vec![default_tree.clone()];
            for tree in zones.iter().filter(|zone| !zone.is_modifier).flat_map(|zone| &zone.tree) {
                if !trees.contains(tree) {
                    trees.push(tree.clone());
                }
            }
            self.modifier_problems(&trees, aspect)
        } else {
            tree.check_properties_at(&self.properties, aspect)
        };
        let outline = self.shape.outline();
        if !outline.iter().flatten().all(|&number| is_sane(number)) {
            let cause = "the zone's shape has a number that is not finite, or is far too large";
            problems.push(Problem::error(cause, "draw it again"));
        } else if area(&outline) < 1e-9 {
            let cause = "the zone has no area, so the player can never enter it";
            problems.push(Problem::warning(cause, "give it a width and a height, or delete it"));
        } else if !self.is_modifier {
            problems.extend(self.confinement_problem(tree, outline, aspect));
        }
        problems
    }

    fn confinement_problem(&self, tree: &Tree, own: Vec<[f64; 2]>, aspect: f64) -> Option<Problem> {
        let is_setting = |name| tree.property(name).is_none_or(|property| !property.is_own);
        let value = |name| tree.value(name, &self.properties).filter(|_| is_setting(name));
        let is_on = |name| value(name) == Some(Value::Bool(true));
        let (outline, is_linked) = match value("Bounds") {
            Some(Value::Points(linked)) if !linked.is_empty() => (linked, true),
            _ => (own, false),
        };
        let to_shape = is_on("ConfineToShape");
        let confines = is_linked || to_shape || is_on("Confine");
        let sides =
            value("Sides").and_then(|sides| chosen(SIDES, &sides.to_string())).unwrap_or(0b1111);

        if to_shape && outline.len() > MAX_CONFINING_CORNERS {
            let cause = format!("the confining outline has over {MAX_CONFINING_CORNERS} corners");
            return Some(Problem::error(cause, "draw it with fewer, or use `Confine`"));
        }
        if sides != 0b1111 && (to_shape || !confines) {
            let cause = "`Sides` has no effect, since the zone does not confine the view to a box";
            return Some(Problem::warning(cause, "turn on `Confine` alone, or link `Bounds`"));
        }
        let Value::Number(zoom) = value("Zoom").filter(|_| confines)? else { return None };
        let [width, height] = Rect::around(outline)?.size();
        // With one side open there is always room.
        let [across, down] = [(0b0011, width), (0b1100, height)]
            .map(|(pair, size)| if sides & pair == pair { size } else { f64::INFINITY });
        (across + 0.01 < zoom * aspect || down + 0.01 < zoom).then(|| {
            let what = if is_linked { "the zone's `Bounds`" } else { "the zone" };
            Problem::warning(
                format!(
                    "{what} confines the view but is smaller than it: {width:.1} × {height:.1} \
                     tiles against {:.1} × {zoom:.1}, so the view is centred and shows beyond it",
                    zoom * aspect
                ),
                format!("enlarge it, or set `Zoom` to {:.1} or less", down.min(across / aspect)),
            )
        })
    }

    fn modifier_problems(&self, trees: &[Tree], aspect: f64) -> Vec<Problem> {
        let mut problems = Vec::new();
        if let Some(tree) = &self.tree {
            let cause =
                format!("a modifier never takes charge, so it cannot run `{}`", tree.name());
            problems.push(Problem::warning(cause, "remove the tree, or make it a zone"));
        }
        let sets = |name: &str| self.properties.iter().any(|(known, _)| names::same(known, name));
        for given @ (name, value) in &self.properties {
            let own =
                property::find(modifier_settings(), name).filter(|_| is_own_setting(name, trees));
            if let Some(setting) = own {
                problems.extend(setting.accept(value).err());
                if setting.name.starts_with("Pull") && !sets("Toward") {
                    let cause = format!("`{name}` has nothing to pull toward");
                    problems.push(Problem::warning(cause, "link `Toward` to an object"));
                } else if setting.name.starts_with("Pull")
                    && matches!(setting.accept(value), Ok(Value::Number(pull)) if pull > 1.0)
                {
                    let cause = format!("`{name}` = {value} is more than the whole way");
                    problems.push(Problem::warning(cause, "give a share from 0 to 1"));
                }
            } else if is_only_for_zones(name, trees) {
                let cause =
                    format!("`{name}` has no effect on a modifier, which never takes charge");
                problems.push(Problem::warning(cause, "set it on a zone"));
            } else if let Some(tree) = trees.iter().find(|tree| tree.setting(name).is_some()) {
                problems.extend(tree.check_properties_at(std::slice::from_ref(given), aspect));
            } else {
                let known = trees.iter().flat_map(Tree::properties).chain(modifier_settings());
                let mut known: Vec<&str> = known.map(|property| property.name.as_str()).collect();
                known.sort_unstable();
                known.dedup();
                let cause = format!("no tree in use has a property `{name}`");
                problems.push(Problem::warning(cause, names::suggest(name, known)));
            }
        }
        if !sets("Toward") && self.properties.iter().all(|(name, _)| is_own_setting(name, trees)) {
            let cause = "the modifier changes nothing";
            problems
                .push(Problem::warning(cause, "give it a property such as `Zoom`, or `Toward`"));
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
