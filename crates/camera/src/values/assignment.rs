//! A value given to a property, in a form that a running camera can copy and apply without
//! allocating.

use std::sync::Arc;

use crate::sense::facts::Name;
use crate::values::kind::Kind;
use crate::want::leaves::Operand;
use crate::{Units, Value, names};

/// A path or an outline, in tiles, that is shared and never copied.
pub(crate) type SharedPoints = Arc<[[f64; 2]]>;

#[derive(Clone, Debug)]
pub(crate) struct Assignment {
    pub key: Name,
    /// Replaces the written value, so that a game can set a number on every frame for free.
    scalar: Option<Value>,
    written: Arc<Written>,
}

#[derive(Debug)]
struct Written {
    name: String,
    value: Value,
    /// The value as points, if it can be read as such.
    points: Option<SharedPoints>,
    /// The value as a list of names, if it is text.
    names: Option<Arc<[Name]>>,
}

impl PartialEq for Assignment {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key && self.value() == other.value()
    }
}

impl Assignment {
    /// `value` holds any points in `units`.
    pub fn new(name: &str, value: &Value, units: Units) -> Self {
        let value = match value {
            Value::Points(all) => Value::Points(all.iter().map(|&p| units.point_in(p)).collect()),
            Value::Text(text) => {
                units.axes.translate(name, text).map_or(value.clone(), Value::Text)
            }
            _ => value.clone(),
        };
        let points = match Kind::Points.accept(&value) {
            Ok(Value::Points(points)) => Some(points.into()),
            _ => None,
        };
        let names = match &value {
            Value::Text(text) => Some(text.split([',', ';', '|']).map(Name::new).collect()),
            _ => None,
        };
        let written = Arc::new(Written { name: name.to_owned(), value, points, names });
        Self { key: Name::new(name), scalar: None, written }
    }

    pub fn name(&self) -> &str {
        &self.written.name
    }

    pub fn value(&self) -> &Value {
        self.scalar.as_ref().unwrap_or(&self.written.value)
    }

    pub fn set(&mut self, value: &Value, units: Units) {
        match value {
            Value::Text(_) | Value::Points(_) => *self = Self::new(self.name(), value, units),
            _ => self.scalar = Some(value.clone()),
        }
    }

    /// The value as a leaf reads it, unless `kind` refuses it.
    pub fn operand(&self, kind: Kind) -> Option<Operand> {
        let blank = Operand::default();
        match (kind, self.value()) {
            (Kind::Points, Value::Text(_) | Value::Points(_)) => {
                Some(Operand { points: Some(self.written.points.clone()?), ..blank })
            }
            (Kind::Name, Value::Text(text)) => Some(Operand { name: Name::new(text), ..blank }),
            (Kind::Names, Value::Text(_)) => {
                Some(Operand { names: self.written.names.clone(), ..blank })
            }
            (Kind::Words(words), Value::Text(text)) => {
                Some(Operand { choice: crate::values::kind::chosen(words, text)?, ..blank })
            }
            (Kind::Choice(choices), Value::Text(text)) => {
                let choice = choices.iter().position(|choice| names::same(choice, text))?;
                Some(Operand { choice, ..blank })
            }
            (_, value) => kind.accept(value).ok().as_ref().map(Operand::scalar),
        }
    }
}
