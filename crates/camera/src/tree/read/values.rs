//! Reads the values that leaves and includes are given, and finds the properties that they name.

use super::{Scope, TreeReader};
use crate::json::Json;
use crate::kind::Kind;
use crate::names;
use crate::tree::node::Source;
use crate::tree_file::Declared;
use crate::{Value, property};

impl TreeReader {
    pub(super) fn replacements(
        &mut self,
        with: Json,
        theirs: &[Declared],
        scope: &Scope,
    ) -> Option<Vec<(String, Source)>> {
        if with.members().is_none() {
            let remedy = r#"write it as { "Window": 2 }"#;
            return self.fault(scope, with.error("`with` is not an object", remedy));
        }
        let known: Vec<&str> = theirs.iter().map(|property| property.name.as_str()).collect();
        let given = known.iter().zip(self.settings(Some(with), &known, scope));
        let given = given.filter_map(|(&name, json)| Some((name.to_owned(), json?)));
        given.map(|(name, json)| Some((name, self.source(json, scope)?))).collect()
    }

    pub(super) fn axis(
        &mut self,
        json: Json,
        choices: &'static [&str],
        scope: &Scope,
    ) -> Option<usize> {
        let typed = json.string().unwrap_or_default();
        choices.iter().position(|choice| names::same(choice, &typed)).or_else(|| {
            let remedy = format!("give {}", Kind::Choice(choices).wanted());
            self.fault(scope, json.error(format!("{} is not an axis here", json.text()), remedy))
        })
    }

    /// A literal, or the property that it names.
    fn source(&mut self, json: Json, scope: &Scope) -> Option<Source> {
        let Some(value) = json.value() else {
            let remedy = "give a finite number, true or false, text, or a property's name";
            return self.fault(scope, json.error("this is not a value", remedy));
        };
        let named = if let Value::Text(name) = &value { self.property(name, scope) } else { None };
        Some(named.unwrap_or(Source::Literal(value)))
    }

    /// What a property's name stands for. The outermost file that knows the name decides.
    fn property(&mut self, name: &str, scope: &Scope) -> Option<Source> {
        let scopes = || std::iter::successors(Some(scope), |scope| scope.outer);
        let is_it = |known: &str| names::same(known, name);
        let declares = |scope: &Scope| scope.declared.iter().any(|p| is_it(&p.name));
        if !declares(scope) && property::find(property::common(), name).is_none() {
            return None;
        }
        if let Some((_, source)) = scopes().flat_map(|s| &s.replaced).find(|(n, _)| is_it(n)) {
            return Some(source.clone());
        }
        let owner = scopes().filter_map(|s| Some((s.declared.iter().find(|p| is_it(&p.name))?, s)));
        if let Some((declared, owner)) = owner.last()
            && !self.declared.iter().any(|(known, _)| is_it(&known.name))
        {
            self.declared.push((declared.clone(), owner.file.to_owned()));
        }
        Some(Source::Property(name.to_owned()))
    }

    pub(super) fn argument(
        &mut self,
        name: &str,
        kind: Kind,
        json: Json,
        scope: &Scope,
    ) -> Option<Source> {
        // A choice such as "down" keeps its meaning in a tree that has a property `Down`.
        if let (Kind::Choice(_), Some(Ok(choice))) = (kind, json.value().map(|v| kind.accept(&v))) {
            return Some(Source::Literal(choice));
        }
        let source = self.source(json, scope)?;
        let Source::Literal(value) = &source else { return Some(source) };
        property::accept(name, kind, value).map(Source::Literal).map_or_else(
            |mut problem| {
                if let (Value::Text(typed), Some(_)) = (value, kind.limits()) {
                    let declared = scope.declared.iter().map(|property| property.name.as_str());
                    problem.remedy += &match names::nearest(typed, declared) {
                        Some(near) => format!("; or did you mean the property `{near}`?"),
                        None => ", or a name declared under `properties`".to_owned(),
                    };
                }
                self.fault(scope, problem.at_line(json.line()))
            },
            Some,
        )
    }
}
