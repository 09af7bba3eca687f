//! Checks the values that a zone or the command line gives a tree.

use super::Tree;
use super::node::{Code, Source};
use crate::files::expression::{Formula, Input};
use crate::values::property::{self, pair_setting, zone_settings};
use crate::want::leaves::Operand;
use crate::{Problem, names};
use crate::{Property, Value};

/// A smaller zoom shows less than a character and a tile on each side.
const DOUBTFUL_ZOOM: f64 = 4.0;
const DOUBTFUL_SECONDS: f64 = 20.0;

impl Tree {
    /// The tree's own property of this name, or the zone setting.
    pub fn setting(&self, name: &str) -> Option<&Property> {
        (self.property(name))
            .or_else(|| property::find(zone_settings(), name))
            .or_else(|| pair_setting(name))
    }

    /// The value that a setting ends up with: the last usable one given, or its default.
    pub fn value<'a>(
        &self,
        name: &str,
        given: impl IntoIterator<Item = &'a (String, Value)>,
    ) -> Option<Value> {
        let setting = self.setting(name)?;
        let given = given.into_iter().filter(|(known, _)| names::same(known, name));
        let usable = given.filter_map(|(_, value)| setting.kind.accept(value).ok()).last();
        Some(usable.unwrap_or_else(|| setting.default.clone()))
    }

    /// Everything that is wrong or doubtful in `given`, on a 16:9 screen.
    pub fn check_properties(&self, given: &[(String, Value)]) -> Vec<Problem> {
        self.check_properties_at(given, 16.0 / 9.0)
    }

    /// The same, on a screen of this width over height.
    pub fn check_properties_at(&self, given: &[(String, Value)], aspect: f64) -> Vec<Problem> {
        let check = |(name, value): &(String, Value)| match self.setting(name) {
            Some(setting) => match setting.accept(value) {
                Ok(value) => doubt(setting, &value),
                Err(problem) => Some(super::version_1::refusal(setting, problem)),
            },
            None => Some(Problem::warning(
                format!("the tree `{}` has no property `{name}`", self.name()),
                names::suggest(
                    name,
                    self.properties().iter().chain(zone_settings()).map(|p| &*p.name),
                ),
            )),
        };
        let mut problems: Vec<Problem> = given.iter().filter_map(check).collect();
        let is_bad_zoom =
            |pair: &(String, Value)| names::same(&pair.0, "Zoom") && check(pair).is_some();
        // With a wrong zoom, any window would seem too wide.
        if !given.iter().any(is_bad_zoom) {
            problems.extend(self.wide_window(given, aspect));
        }
        problems.extend(self.formula_out_of_range(given, aspect));
        problems
    }

    /// An expression of properties alone that comes to more or less than its setting allows.
    fn formula_out_of_range(&self, given: &[(String, Value)], aspect: f64) -> Option<Problem> {
        let Value::Number(zoom) = self.value("Zoom", given)? else { return None };
        let input = |input: &Input| match input {
            Input::Property { name, .. } => Some(Operand::scalar(&self.value(name, given)?).length),
            _ => None,
        };
        self.0.leaves.iter().find_map(|leaf| {
            let view = if leaf.axis == Some(0) { zoom * aspect } else { zoom };
            leaf.formulas.iter().find_map(|Formula { kind, expression, text, .. }| {
                let (value, [least, most]) =
                    (expression.value(view, &input)?.of(view), kind.limits()?);
                (value < least || value > most).then(|| {
                    let used = value.clamp(least, most);
                    let cause = format!("`{text}` comes to {value}, so {used} is used instead");
                    Problem::warning(cause, format!("make it {}", kind.wanted()))
                })
            })
        })
    }

    fn wide_window(&self, given: &[(String, Value)], aspect: f64) -> Option<Problem> {
        let Value::Number(zoom) = self.value("Zoom", given)? else { return None };
        self.0.leaves.iter().find_map(|leaf| {
            let Code::BuiltIn(kind) = leaf.code else { return None };
            let range = kind.params.iter().position(|param| param.name == "range")?;
            let (name, value) = match &self.0.arguments[leaf.arguments.start + range].source {
                Source::Literal(value) => ("range", value.clone()),
                Source::Property(name) => (name.as_str(), self.value(name, given)?),
                Source::Expression(..) | Source::Term(_) => return None,
            };
            let view = [zoom * aspect, zoom][leaf.axis?];
            let reach = match value {
                Value::Share(share) => share * view,
                Value::Number(tiles) => tiles,
                _ => return None,
            };
            (2.0 * reach > view).then(|| {
                Problem::warning(
                    format!(
                        "`{name}` = {value} each way makes the window wider than the view, which \
                         is {view:.1} tiles across"
                    ),
                    format!("keep it under {:.1}, or raise `Zoom`", (view / 2.0 - 1.0).max(0.0)),
                )
            })
        })
    }
}

fn doubt(setting: &Property, value: &Value) -> Option<Problem> {
    let &Value::Number(number) = value else { return None };
    if setting.name == "Zoom" && number < DOUBTFUL_ZOOM {
        return Some(Problem::warning(
            format!("`Zoom` = {number} shows only {number} tiles from top to bottom"),
            format!(
                "it counts tiles and is not a factor: 18 is normal, and {:.0} magnifies {number} times",
                18.0 / number
            ),
        ));
    }
    (setting.unit == "s" && number > DOUBTFUL_SECONDS).then(|| {
        let cause = format!("`{}` = {number} is a very long time", setting.name);
        Problem::warning(cause, "give it in seconds, not in milliseconds or frames")
    })
}
