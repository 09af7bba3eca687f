//! Reads an expression. The names in it may hold hyphens and spaces, as properties' names do, so
//! each is found by trying the longest first.

use super::{Expression, Function};
use crate::want::blackboard::Length;
use crate::{Problem, names};

const MAX_CHARACTERS: usize = 400;
const MAX_DEPTH: usize = 32;
/// Of one expression with those that `with` puts into it.
const MAX_SIZE: usize = 400;
/// Each function with the number of its arguments.
const FUNCTIONS: [(&str, Function, usize); 4] = [
    ("abs", Function::Abs, 1),
    ("min", Function::Min, 2),
    ("max", Function::Max, 2),
    ("clamp", Function::Clamp, 3),
];

/// The names that an expression may use.
pub(crate) trait Lookup {
    fn find(&mut self, name: &str) -> Option<Expression>;
    /// What to do about a name that was not found.
    fn remedy(&self, name: &str) -> String;
}

/// Whether `text` is a minus sign and then something else, and not the name of a property that
/// itself begins with one. Names match without their hyphens, so `-H` would otherwise be `H`.
pub(crate) fn is_negation<'a>(text: &str, mut declared: impl Iterator<Item = &'a str>) -> bool {
    let is_signed = |text: &str| text.trim_start().starts_with('-');
    is_signed(text) && !declared.any(|name| is_signed(name) && names::same(name, text))
}

pub(crate) fn parse(text: &str, lookup: &mut impl Lookup) -> Result<Expression, Problem> {
    if text.chars().count() > MAX_CHARACTERS {
        let cause = format!("an expression is over {MAX_CHARACTERS} characters long");
        return Err(Problem::error(cause, "make it simpler"));
    }
    let mut parser = Parser { text, rest: text, depth: 0, lookup };
    let expression = parser.sum()?;
    if !parser.rest.trim().is_empty() {
        return Err(parser
            .error("this does not continue the expression", "join its parts with +, -, * or /"));
    } else if expression.size() > MAX_SIZE {
        return Err(Problem::error(format!("`{text}` grows too large"), "make it simpler"));
    }
    Ok(expression)
}

struct Parser<'a, L> {
    text: &'a str,
    rest: &'a str,
    depth: usize,
    lookup: &'a mut L,
}

impl<L: Lookup> Parser<'_, L> {
    fn error(&self, cause: impl std::fmt::Display, remedy: impl Into<String>) -> Problem {
        let place = self.text.chars().count() - self.rest.trim_start().chars().count() + 1;
        Problem::error(format!("in `{}`, at character {place}: {cause}", self.text), remedy)
    }

    fn take(&mut self, sign: char) -> bool {
        self.rest.trim_start().strip_prefix(sign).map(|rest| self.rest = rest).is_some()
    }

    fn sum(&mut self) -> Result<Expression, Problem> {
        self.chain([('+', Function::Add), ('-', Function::Subtract)], Self::product)
    }

    fn product(&mut self) -> Result<Expression, Problem> {
        self.chain([('*', Function::Multiply), ('/', Function::Divide)], Self::factor)
    }

    /// Terms with these operators between them, grouped from the left.
    fn chain(
        &mut self,
        operators: [(char, Function); 2],
        term: fn(&mut Self) -> Result<Expression, Problem>,
    ) -> Result<Expression, Problem> {
        let mut left = term(self)?;
        while let Some((_, function)) = operators.into_iter().find(|&(sign, _)| self.take(sign)) {
            let before = self.rest;
            let right = term(self)?;
            if function == Function::Divide
                && right.value(1.0, &|_| None) == Some(Length::default())
            {
                self.rest = before;
                return Err(self.error("this divides by 0", "divide by another number"));
            }
            left = Expression::Call(function, vec![left, right]);
        }
        Ok(left)
    }

    fn factor(&mut self) -> Result<Expression, Problem> {
        self.depth += 1;
        if self.depth > MAX_DEPTH {
            return Err(
                self.error(format!("it is nested over {MAX_DEPTH} deep"), "make it simpler")
            );
        }
        self.rest = self.rest.trim_start();
        let factor = if self.take('-') {
            Expression::Call(Function::Negate, vec![self.factor()?])
        } else if self.take('+') {
            self.factor()?
        } else if self.take('(') {
            let inner = self.sum()?;
            self.close()?;
            inner
        } else if self.rest.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
            self.number()?
        } else if self.rest.starts_with(is_in_word) {
            self.call_or_name()?
        } else {
            return Err(self.error("a value is missing", "put a number or a name there"));
        };
        self.depth -= 1;
        Ok(factor)
    }

    fn close(&mut self) -> Result<(), Problem> {
        if self.take(')') { Ok(()) } else { Err(self.error("a bracket is not closed", "add `)`")) }
    }

    fn number(&mut self) -> Result<Expression, Problem> {
        let read = |end: usize| Some((end, self.rest.get(..end)?.parse::<f64>().ok()?));
        let longest = (1..=self.rest.len()).rev().find_map(read);
        let Some((end, number)) = longest.filter(|&(_, number)| crate::is_sane(number)) else {
            return Err(self.error("this is not a usable number", "write one such as 0.5"));
        };
        self.rest = &self.rest[end..];
        Ok(Expression::Constant(match self.take('%') {
            true => Length { tiles: 0.0, share: number / 100.0 },
            false => Length { tiles: number, share: 0.0 },
        }))
    }

    fn call_or_name(&mut self) -> Result<Expression, Problem> {
        let rest = self.rest;
        let (word, after) = rest.split_at(rest.find(|c| !is_in_word(c)).unwrap_or(rest.len()));
        if let Some(arguments) = after.trim_start().strip_prefix('(') {
            return self.call(word, arguments);
        }
        // A hyphen with a space beside it is a minus sign.
        let stop = rest.find(|c| !is_in_word(c) && c != '-' && c != ' ');
        let stop = [stop, rest.find(" -"), rest.find("- ")].into_iter().flatten().min();
        let mut name = &rest[..stop.unwrap_or(rest.len())];
        loop {
            name = name.trim_end_matches(['-', ' ']);
            if let Some(found) = self.lookup.find(name) {
                self.rest = &rest[name.len()..];
                return Ok(found);
            }
            let Some(shorter) = name.rfind(['-', ' ']) else {
                let cause = format!("there is no property or number `{word}`");
                return Err(self.error(cause, self.lookup.remedy(word)));
            };
            name = &name[..shorter];
        }
    }

    fn call(&mut self, name: &str, after_bracket: &str) -> Result<Expression, Problem> {
        let Some((name, function, count)) = FUNCTIONS.into_iter().find(|f| names::same(f.0, name))
        else {
            let remedy = names::suggest(name, FUNCTIONS.map(|(name, ..)| name));
            return Err(self.error(format!("there is no function `{name}`"), remedy));
        };
        let miscounted =
            self.error(format!("`{name}` takes {count} values"), "part them with commas");
        self.rest = &self.rest[self.rest.len() - after_bracket.len()..];
        let mut arguments = vec![self.sum()?];
        while self.take(',') {
            arguments.push(self.sum()?);
        }
        self.close()?;
        if arguments.len() == count {
            Ok(Expression::Call(function, arguments))
        } else {
            Err(miscounted)
        }
    }
}

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || c == '_'
}
