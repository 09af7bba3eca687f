//! Reads the values that leaves and includes are given, and finds the properties that they name.

use super::{Scope, TreeReader};
use crate::Value;
use crate::files::expression::is_negation;
use crate::files::json::Json;
use crate::files::tree_file::Declared;
use crate::names;
use crate::tree::node::Source;
use crate::values::kind::Kind;
use crate::values::property;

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
        let given = theirs.iter().zip(self.settings(Some(with), &known, scope));
        let given = given.filter_map(|(property, json)| Some((property, json?)));
        let replacement = |(property, json): (&Declared, Json)| {
            let is_number = Kind::Offset.accept(&property.default).is_ok();
            Some((property.name.clone(), self.source(json, is_number, scope)?))
        };
        given.map(replacement).collect()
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

    /// A literal, the property that it names, or, where a number is wanted, an expression.
    fn source(&mut self, json: Json, is_number: bool, scope: &Scope) -> Option<Source> {
        let Some(value) = json.value() else {
            let remedy = "give a finite number, true or false, text, or a property's name";
            return self.fault(scope, json.error("this is not a value", remedy));
        };
        let Value::Text(text) = &value else { return Some(Source::Literal(value)) };
        let declared = scope.declared.iter().map(|property| property.name.as_str());
        if !(is_number && is_negation(text, declared))
            && let Some(named) = self.property(text, scope)
        {
            return Some(named);
        }
        if !is_number || Kind::Number.spelled(text).is_some() {
            return Some(Source::Literal(value));
        }
        match self.expression(text, scope) {
            Ok(expression) => Some(expression),
            // A single word is judged by the leaf, which knows what it could have been.
            Err(_) if text.chars().all(char::is_alphanumeric) => Some(Source::Literal(value)),
            Err(problem) => self.fault(scope, problem.at_line(json.line())),
        }
    }

    /// What a property's name stands for. The outermost file that knows the name decides.
    pub(super) fn property(&mut self, name: &str, scope: &Scope) -> Option<Source> {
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
        let source = self.source(json, kind.limits().is_some(), scope)?;
        let value = match &source {
            Source::Literal(value) => value,
            Source::Expression(expression, text) => {
                return match expression.refusal(kind) {
                    None => Some(source),
                    Some(why) => {
                        let cause = format!("`{name}` = `{text}` {why}");
                        self.fault(scope, json.error(cause, format!("give {}", kind.wanted())))
                    }
                };
            }
            _ => return Some(source),
        };
        property::accept(name, kind, value).map(Source::Literal).map_or_else(
            |mut problem| {
                if let (Value::Text(typed), Some(_)) = (value, kind.limits()) {
                    let declared = scope.declared.iter().map(|property| property.name.as_str());
                    problem.remedy += &match names::nearest(typed, declared) {
                        Some(near) => format!("; or did you mean the property `{near}`?"),
                        None => ", or a name declared under `properties` or `numbers`".to_owned(),
                    };
                }
                self.fault(scope, problem.at_line(json.line()))
            },
            Some,
        )
    }
}
