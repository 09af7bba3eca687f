//! Arithmetic in a leaf's numbers, such as `-Height` or `12 + 0.2 * speed`.
//!
//! An expression is parsed when its tree is read, and worked out whenever it may have changed. Its
//! values are [`Length`]s, so that `"25%"` stays a share of the view through sums and multiples.

mod parse;
pub(crate) mod readings;

pub(crate) use parse::{Lookup, is_negation, parse};

use crate::sense::facts::Name;
use crate::values::kind::Kind;
use crate::want::blackboard::{LeafContext, Length};
use crate::want::leaves::Operand;
use crate::{DEFAULT_ZOOM, Value};

#[derive(Clone, Debug)]
pub(crate) enum Expression {
    Constant(Length),
    Input(Input),
    Call(Function, Vec<Expression>),
}

#[derive(Clone, Debug)]
pub(crate) enum Input {
    /// `operand` is its index among the tree's arguments, once a leaf has taken the expression.
    Property { name: String, operand: usize },
    /// A number that the game may set, and its value until then.
    Number { key: Name, default: f64 },
    /// A figure that the camera measures, unless the game sets a number of its name.
    Reading { key: Name, read: fn(&LeafContext) -> f64 },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Function {
    Add,
    Subtract,
    Multiply,
    Divide,
    Negate,
    Abs,
    Min,
    Max,
    Clamp,
}

impl Expression {
    /// The constant that `value` spells, if it is a number, a share or a truth value.
    pub fn constant(value: &Value) -> Option<Self> {
        let accepted = Kind::Offset.accept(value).or_else(|_| Kind::Switch.accept(value));
        Some(Self::Constant(Operand::scalar(&accepted.ok()?).length))
    }

    /// Its value, unless `input` has none for something that it reads. `view` is the length that
    /// `100%` stands for, where a share has to be compared, or multiplied by another.
    pub fn value(&self, view: f64, input: &impl Fn(&Input) -> Option<Length>) -> Option<Length> {
        match self {
            Self::Constant(length) => Some(*length),
            Self::Input(wanted) => input(wanted),
            Self::Call(function, arguments) => {
                let mut values = [Length::default(); 3];
                for (value, argument) in values.iter_mut().zip(arguments) {
                    *value = argument.value(view, input)?;
                }
                Some(function.apply(values, view))
            }
        }
    }

    /// Why it can never do for a setting of this kind, as far as its constants tell.
    pub fn refusal(&self, kind: Kind) -> Option<&'static str> {
        let Some([least, greatest]) = kind.limits() else { return Some("is of the wrong type") };
        if !kind.takes_share() && self.has_share() {
            return Some("cannot be a share of the view");
        }
        let value = self.value(DEFAULT_ZOOM, &|_| None)?.of(DEFAULT_ZOOM);
        (!(least..=greatest).contains(&value)).then_some("is out of range")
    }

    fn has_share(&self) -> bool {
        match self {
            Self::Constant(length) => length.share != 0.0,
            Self::Input(_) => false,
            Self::Call(_, arguments) => arguments.iter().any(Self::has_share),
        }
    }

    /// Whether it reads nothing but properties.
    pub fn is_steady(&self) -> bool {
        match self {
            Self::Constant(_) | Self::Input(Input::Property { .. }) => true,
            Self::Input(_) => false,
            Self::Call(_, arguments) => arguments.iter().all(Self::is_steady),
        }
    }

    pub fn size(&self) -> usize {
        match self {
            Self::Call(_, arguments) => 1 + arguments.iter().map(Self::size).sum::<usize>(),
            _ => 1,
        }
    }

    /// Gives each property that it reads the operand that `index_of` its name returns.
    pub fn bind(&mut self, index_of: &mut impl FnMut(&str) -> usize) {
        match self {
            Self::Input(Input::Property { name, operand }) => *operand = index_of(name),
            Self::Call(_, arguments) => arguments.iter_mut().for_each(|each| each.bind(index_of)),
            _ => {}
        }
    }
}

impl Function {
    fn apply(self, [a, b, c]: [Length; 3], view: f64) -> Length {
        let times = |length: Length, factor: f64| Length {
            tiles: length.tiles * factor,
            share: length.share * factor,
        };
        let plus =
            |a: Length, b: Length| Length { tiles: a.tiles + b.tiles, share: a.share + b.share };
        let min = |a: Length, b: Length| if a.of(view) <= b.of(view) { a } else { b };
        let max = |a: Length, b: Length| if a.of(view) >= b.of(view) { a } else { b };
        match self {
            Self::Add => plus(a, b),
            Self::Subtract => plus(a, times(b, -1.0)),
            Self::Multiply if b.share == 0.0 => times(a, b.tiles),
            Self::Multiply => times(b, a.of(view)),
            // A player who stands still makes `1 / speed` infinite, which would throw the view.
            Self::Divide if b.of(view) == 0.0 => Length::default(),
            Self::Divide => Length { tiles: a.tiles / b.of(view), share: a.share / b.of(view) },
            Self::Negate => times(a, -1.0),
            Self::Abs => max(a, times(a, -1.0)),
            Self::Min => min(a, b),
            Self::Max => max(a, b),
            Self::Clamp => min(max(a, b), c),
        }
    }
}

/// A setting of one leaf that is an expression.
#[derive(Clone, Debug)]
pub(crate) struct Formula {
    /// The setting's index in its leaf.
    pub setting: usize,
    pub kind: Kind,
    pub expression: Expression,
    /// Whether its value changes only with the properties and the view's size.
    pub is_steady: bool,
    /// As it is written.
    pub text: String,
}

impl Formula {
    /// Its value in this step, held to what the setting allows. `operands` are the whole tree's.
    pub fn evaluate(&self, ctx: &LeafContext, operands: &[Operand], axis: Option<usize>) -> Length {
        let plain = |tiles: f64| Length { tiles, share: 0.0 };
        let input = |input: &Input| {
            Some(match *input {
                Input::Property { operand, .. } => operands.get(operand)?.length,
                Input::Number { key, default } => plain(ctx.facts.number(key).unwrap_or(default)),
                Input::Reading { key, read } => {
                    plain(ctx.facts.number(key).unwrap_or_else(|| read(ctx)))
                }
            })
        };
        let view = ctx.view[axis.unwrap_or(1).min(1)];
        let length = self.expression.value(view, &input).unwrap_or_default();
        let [least, greatest] = self.kind.limits().unwrap_or_default();
        let is_allowed = |view: &f64| (least..=greatest).contains(&length.of(*view));
        if self.kind.takes_share() && ctx.view.iter().all(is_allowed) {
            return length;
        }
        let tiles = length.of(view);
        plain(if tiles.is_nan() { 0.0 } else { tiles }.clamp(least, greatest))
    }
}
