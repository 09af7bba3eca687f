//! Works out a tree's properties from what it declares and how its leaves use them.

use super::node::Source;
use super::read::TreeReader;
use crate::files::tree_file::Declared;
use crate::values::kind::Kind;
use crate::values::property::{self, common, zone_settings};
use crate::want::leaves::Need;
use crate::{Problem, names};
use crate::{Property, Value};

/// The tree's own properties, then the common ones that it does not declare.
pub(super) fn resolve(reader: &mut TreeReader, behavior_is_whole: bool) -> Vec<Property> {
    let mut properties = Vec::new();
    for (declared, file) in std::mem::take(&mut reader.declared) {
        let place = |problem: Problem| problem.in_file(&file).at_line(declared.line);
        let built_in = property::find(common(), &declared.name)
            .or_else(|| property::find(zone_settings(), &declared.name))
            .filter(|setting| {
                let is_used =
                    uses(reader, &declared.name).chain(terms(reader, &declared.name)).count() > 0;
                !super::version_1::is_trees_own(setting, &declared, is_used)
            });
        let mut kinds: Vec<Kind> =
            built_in.map(|p| p.kind).into_iter().chain(uses(reader, &declared.name)).collect();
        let as_term = terms(reader, &declared.name).reduce(|a, b| a.both(b).unwrap_or(a));
        match (as_term, kinds.first()) {
            (Some(_), None) if matches!(declared.default, Value::Bool(_)) => {
                kinds.push(Kind::Switch)
            }
            (Some(_), Some(&kind)) if kind == Kind::Switch || kind.limits().is_some() => {}
            // Beside a name or a path, this is reported as a clash of types.
            _ => kinds.extend(as_term),
        }
        if kinds.is_empty() && behavior_is_whole {
            let cause = format!("no leaf uses the property `{}`", declared.name);
            reader.problems.push(place(Problem::warning(cause, "use it or remove it")));
        }
        match build(&declared, built_in, &kinds) {
            Ok(property) => properties.push(property),
            Err(problem) => reader.problems.push(place(problem)),
        }
    }

    let eased =
        |axis| reader.leaves.iter().any(|l| l.needs(Need::Smoothing) && l.axis == Some(axis));
    let base_smoothing = !(eased(0) && eased(1))
        || uses(reader, "Smoothing").chain(terms(reader, "Smoothing")).next().is_some();
    for property in common().iter().filter(|p| p.name != "Smoothing" || base_smoothing) {
        if property::find(&properties, &property.name).is_none() {
            properties.push(property.clone());
        }
    }
    properties
}

fn uses<'a>(reader: &'a TreeReader, name: &'a str) -> impl Iterator<Item = Kind> + 'a {
    let names_it =
        move |source: &Source| matches!(source, Source::Property(n) if names::same(n, name));
    reader.arguments.iter().filter(move |a| names_it(&a.source)).map(|argument| argument.kind)
}

/// The kinds for which expressions use the property.
fn terms<'a>(reader: &'a TreeReader, name: &'a str) -> impl Iterator<Item = Kind> + 'a {
    let names_it = move |source: &Source| matches!(source, Source::Term(n) if names::same(n, name));
    reader.arguments.iter().filter(move |a| names_it(&a.source)).map(|argument| argument.kind)
}

fn build(
    declared: &Declared,
    built_in: Option<&Property>,
    kinds: &[Kind],
) -> Result<Property, Problem> {
    let unused = match declared.default {
        Value::Bool(_) => Kind::Switch,
        Value::Text(_) => Kind::Name,
        Value::Points(_) => Kind::Points,
        _ => Kind::Number,
    };
    let kind = kinds.iter().try_fold(*kinds.first().unwrap_or(&unused), |a, &b| a.both(b));
    let kind = kind.ok_or_else(|| {
        let cause = format!("`{}` is used for values of different types", declared.name);
        Problem::error(cause, "declare one property for each")
    })?;
    let about = match built_in {
        Some(built_in) if declared.description.is_empty() => &built_in.description,
        _ => &declared.description,
    };
    let name = built_in.map_or(&declared.name, |built_in| &built_in.name);
    let default = property::accept(name, kind, &declared.default)?;
    for end in declared.range.into_iter().flatten() {
        property::accept(&format!("{name}'s range"), kind, &end.into())?;
    }
    let mut property = Property::new(name, kind, default, about);
    (property.range, property.is_own) = (declared.range, built_in.is_none());
    let number = if let Value::Number(number) = property.default { Some(number) } else { None };
    for wanted in declared.range.into_iter().flatten().chain(number) {
        property.slider = [property.slider[0].min(wanted), property.slider[1].max(wanted)];
    }
    Ok(property)
}
