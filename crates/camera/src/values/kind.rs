//! The kinds of value that properties and leaves take, and what each kind accepts.

use crate::Value;
use crate::names;
use crate::want::blackboard::Length;

/// Lengths, speeds and times beyond this are slips, and would cost precision.
const LARGEST: f64 = 1e6;
pub(crate) const ZOOMS: [f64; 2] = [0.1, 10_000.0];
const MAX_POINTS: usize = 10_000;

/// The sort of value that a [`Property`](crate::Property) or a leaf's setting takes. It decides the
/// unit, and which values are refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Kind {
    /// Tiles or a share of the view, never negative.
    Length,
    /// Tiles or a share of the view, either way.
    Offset,
    /// Tiles seen from top to bottom.
    Zoom,
    /// Seconds, never negative.
    Seconds,
    /// Tiles per second, never negative.
    Speed,
    /// Tiles per second, either way.
    Velocity,
    /// Tiles per second², never negative.
    Acceleration,
    /// An angle, either way.
    Degrees,
    /// A plain number, never negative.
    Factor,
    /// A plain number, either way.
    Number,
    /// True or false.
    Switch,
    /// The name of a flag, a target or a signal.
    Name,
    /// A place or a path, which in Tiled is a link to an object.
    Points,
    /// One of these words.
    Choice(&'static [&'static str]),
    /// Any of these words, with commas between them; or `all`, or `none`.
    Words(&'static [&'static str]),
    /// Any number of names, with commas between them.
    Names,
}

impl Kind {
    pub(crate) fn unit(self) -> &'static str {
        match self {
            Self::Length | Self::Offset | Self::Zoom => "tiles",
            Self::Seconds => "s",
            Self::Speed | Self::Velocity => "tiles/s",
            Self::Acceleration => "tiles/s²",
            Self::Degrees => "°",
            _ => "",
        }
    }

    /// The values that are worth dragging through.
    pub(crate) fn slider(self) -> [f64; 2] {
        match self {
            Self::Length => [0.0, 16.0],
            Self::Offset | Self::Number => [-10.0, 10.0],
            Self::Zoom => [4.0, 60.0],
            Self::Speed => [0.0, 40.0],
            Self::Velocity | Self::Degrees => [-20.0, 20.0],
            Self::Acceleration => [0.0, 200.0],
            _ => [0.0, 2.0],
        }
    }

    /// The least and greatest number allowed, for the kinds that are numbers.
    pub(crate) fn limits(self) -> Option<[f64; 2]> {
        match self {
            Self::Switch | Self::Name | Self::Points | Self::Choice(_) => None,
            Self::Words(_) | Self::Names => None,
            Self::Offset | Self::Velocity | Self::Degrees | Self::Number => {
                Some([-LARGEST, LARGEST])
            }
            Self::Zoom => Some(ZOOMS),
            _ => Some([0.0, LARGEST]),
        }
    }

    pub(crate) fn takes_share(self) -> bool {
        matches!(self, Self::Length | Self::Offset)
    }

    /// Whether a number that some other kind has accepted will do for this one too.
    pub(crate) fn admits(self, length: Length) -> bool {
        let shared = (length.share != 0.0).then_some(Value::Share(length.share));
        self.accept(&shared.unwrap_or(Value::Number(length.tiles))).is_ok()
    }

    /// The kind for a property that serves as both, if there is one.
    pub(crate) fn both(self, other: Self) -> Option<Self> {
        if self == other {
            return Some(self);
        }
        let strictness = |kind: Self| Some((kind.limits()?[0], !kind.takes_share()));
        let (mine, theirs) = (strictness(self)?, strictness(other)?);
        let covers = |a: (f64, bool), b: (f64, bool)| a.0 >= b.0 && a.1 >= b.1;
        Some(match (covers(mine, theirs), covers(theirs, mine)) {
            (true, _) => self,
            (_, true) => other,
            _ => Self::Factor,
        })
    }

    /// What a person should type, to finish "give …".
    pub(crate) fn wanted(self) -> String {
        match self {
            Self::Length => "0 or more tiles, or a share of the view such as \"25%\"".into(),
            Self::Offset => "a number of tiles, or a share of the view such as \"25%\"".into(),
            Self::Zoom => {
                format!(
                    "the number of tiles to see from top to bottom, {} to {}",
                    ZOOMS[0], ZOOMS[1]
                )
            }
            Self::Seconds => "0 or more seconds".into(),
            Self::Speed | Self::Acceleration => format!("0 or more {}", self.unit()),
            Self::Velocity => "a number of tiles/s".into(),
            Self::Degrees => "a number of degrees".into(),
            Self::Factor => "a number, 0 or more".into(),
            Self::Number => "a number".into(),
            Self::Switch => "true or false".into(),
            Self::Name => "a name".into(),
            Self::Names => "names with commas between them".into(),
            Self::Words(words) => format!("any of {}, with commas between them", words.join(", ")),
            Self::Points => "an object in Tiled, or points such as \"3,4 10,4\"".into(),
            Self::Choice(choices) => {
                let named: Vec<&str> = choices.iter().copied().filter(|c| !c.is_empty()).collect();
                format!("one of {}", named.join(", "))
            }
        }
    }

    /// `value` in this kind's own form, or why it will not do.
    pub(crate) fn accept(self, value: &Value) -> Result<Value, &'static str> {
        const WRONG_TYPE: &str = "is of the wrong type";
        const OUT_OF_RANGE: &str = "is out of range";
        match (self, value) {
            (Self::Name | Self::Names, Value::Text(_)) | (Self::Switch, Value::Bool(_)) => {
                Ok(value.clone())
            }
            (Self::Words(words), Value::Text(text)) => {
                chosen(words, text).map(|_| value.clone()).ok_or("has a word that is no choice")
            }
            (Self::Choice(choices), Value::Text(text)) => choices
                .iter()
                .find(|choice| names::same(choice, text))
                .map(|&choice| choice.into())
                .ok_or("is not one of the choices"),
            (_, Value::Text(text)) => self.accept(&self.spelled(text).ok_or(WRONG_TYPE)?),
            (Self::Switch, &Value::Number(n)) if n == 0.0 || n == 1.0 => Ok(Value::Bool(n == 1.0)),
            (Self::Points, Value::Points(points)) => {
                let sane = points.iter().flatten().all(|&n| crate::is_sane(n));
                (sane && points.len() <= MAX_POINTS).then(|| value.clone()).ok_or(OUT_OF_RANGE)
            }
            (_, &Value::Share(_)) if !self.takes_share() => Err("cannot be a share of the view"),
            (_, &(Value::Number(number) | Value::Share(number))) => {
                let [least, greatest] = self.limits().ok_or(WRONG_TYPE)?;
                (least..=greatest).contains(&number).then(|| value.clone()).ok_or(OUT_OF_RANGE)
            }
            _ => Err(WRONG_TYPE),
        }
    }

    /// The value that `text` spells.
    pub(crate) fn spelled(self, text: &str) -> Option<Value> {
        let text = text.trim();
        if self == Self::Points {
            let point = |pair: &str| {
                let (x, y) = pair.split_once(',')?;
                Some([x.parse().ok()?, y.parse().ok()?])
            };
            return text.split_whitespace().map(point).collect::<Option<_>>().map(Value::Points);
        }
        match text.strip_suffix('%') {
            Some(percent) => percent.trim().parse::<f64>().ok().map(|n| Value::Share(n / 100.0)),
            None => (text.parse().ok().map(Value::Number)).or_else(|| {
                let truth = [("true", true), ("false", false)]
                    .into_iter()
                    .find(|(word, _)| text.eq_ignore_ascii_case(word));
                truth.map(|(_, on)| Value::Bool(on))
            }),
        }
    }
}

/// Which of `words` the list in `text` has, as one bit for each. `None` if it has another word.
pub(crate) fn chosen(words: &[&str], text: &str) -> Option<usize> {
    let listed = text.split(|c: char| matches!(c, ',' | ';' | '|') || c.is_whitespace());
    listed.filter(|word| !word.is_empty()).try_fold(0, |bits, word| {
        let added = match words.iter().position(|known| names::same(known, word)) {
            Some(index) => 1 << index,
            None if names::same(word, "all") => (1 << words.len()) - 1,
            None if names::same(word, "none") => 0,
            None => return None,
        };
        Some(bits | added)
    })
}
