//! Reads a tree's expressions, and finds what the names in them stand for.

use super::{Scope, TreeReader};
use crate::files::expression::readings::READINGS;
use crate::files::expression::{self, Expression, Formula, Input, Lookup};
use crate::files::json::MAX_REPORTED;
use crate::files::tree_file::TreeFile;
use crate::sense::facts::Name;
use crate::tree::node::{Argument, Source};
use crate::values::kind::Kind;
use crate::values::property;
use crate::{Problem, is_sane, names};

/// A number that a file declares under `numbers`, for the game to set.
pub(super) struct GameNumber {
    name: String,
    default: f64,
}

impl TreeReader {
    pub(super) fn game_numbers(&mut self, file: &TreeFile, label: &str) -> Vec<GameNumber> {
        let Some(json) = file.own[1] else { return Vec::new() };
        let remedy = r#"give each number's value until the game sets it, as in { "danger": 0 }"#;
        let mut problems = Vec::new();
        let members = json.members().unwrap_or_else(|| {
            problems.push(json.error("`numbers` is not an object", remedy).into_warning());
            Vec::new()
        });
        let mut numbers: Vec<GameNumber> = Vec::new();
        for (name, json) in members.into_iter().filter(|(name, _)| name != "note") {
            let known = file.properties.iter().map(|p| &p.name);
            if problems.len() >= MAX_REPORTED {
                break;
            } else if numbers.len() >= MAX_NUMBERS {
                problems
                    .push(json.error(format!("there are over {MAX_NUMBERS} numbers"), "use fewer"));
                break;
            } else if known.chain(numbers.iter().map(|n| &n.name)).any(|n| names::same(n, &name)) {
                problems.push(json.error(format!("`{name}` is declared twice"), "keep one"));
            } else if let Some(default) = json.number().filter(|&number| is_sane(number)) {
                self.numbers.push(crate::sense::facts::Name::new(&name));
                numbers.push(GameNumber { name, default });
            } else {
                problems.push(json.error(format!("`{name}` is not a number"), remedy));
            }
        }
        self.problems.extend(problems.into_iter().map(|problem| problem.in_file(label)));
        numbers
    }

    pub(super) fn expression(&mut self, text: &str, scope: &Scope) -> Result<Source, Problem> {
        let expression = expression::parse(text, &mut Names { reader: self, scope })?;
        Ok(Source::Expression(expression, text.to_owned()))
    }

    /// The formulas for those of a leaf's `arguments` that are expressions.
    pub(super) fn formulas(&mut self, arguments: &[Argument]) -> Vec<Formula> {
        let mut formulas = Vec::new();
        for (setting, &Argument { kind, ref source }) in arguments.iter().enumerate() {
            let Source::Expression(expression, text) = source else { continue };
            let mut expression = expression.clone();
            expression.bind(&mut |name| {
                // The result is what has limits, so a term may have either sign.
                let kind = if kind.takes_share() { Kind::Offset } else { Kind::Number };
                self.arguments.push(Argument { kind, source: Source::Term(name.to_owned()) });
                self.arguments.len() - 1
            });
            let is_steady = expression.is_steady();
            formulas.push(Formula { setting, kind, expression, is_steady, text: text.clone() });
        }
        formulas
    }
}

const MAX_NUMBERS: usize = 256;

struct Names<'a> {
    reader: &'a mut TreeReader,
    scope: &'a Scope<'a>,
}

impl Lookup for Names<'_> {
    fn find(&mut self, name: &str) -> Option<Expression> {
        let key = Name::new(name);
        let number = self.scope.numbers.iter().find(|number| names::same(&number.name, name));
        if let Some(&GameNumber { default, .. }) = number {
            return Some(Expression::Input(Input::Number { key, default }));
        }
        match self.reader.property(name, self.scope) {
            Some(Source::Literal(value)) => Expression::constant(&value),
            Some(Source::Expression(expression, _)) => Some(expression),
            Some(Source::Property(name) | Source::Term(name)) => {
                Some(Expression::Input(Input::Property { name, operand: 0 }))
            }
            None => {
                let reading = READINGS.iter().find(|reading| names::same(reading.name, name))?;
                Some(Expression::Input(Input::Reading { key, read: reading.read }))
            }
        }
    }

    fn remedy(&self, name: &str) -> String {
        let declared = self.scope.declared.iter().map(|property| property.name.as_str());
        let common = property::common().iter().map(|property| property.name.as_str());
        let numbers = self.scope.numbers.iter().map(|number| number.name.as_str());
        let known = declared
            .chain(common)
            .chain(numbers)
            .chain(READINGS.iter().map(|r| -> &str { r.name }));
        let declare = "declare it under `properties`, or under `numbers` if the game sets it";
        match names::nearest(name, known) {
            Some(near) => format!("did you mean `{near}`? If not, {declare}"),
            None => declare.to_owned(),
        }
    }
}
