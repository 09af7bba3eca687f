//! JSON read one level at a time, so that every value knows its line and a file can be checked
//! whole, not only up to its first fault.

use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::Value;
use crate::{Problem, names};

/// The longest file that is read: a thousand times a large tree.
pub(crate) const MAX_BYTES: usize = 4 << 20;

/// One value in a JSON file.
#[derive(Clone, Copy)]
pub(crate) struct Json<'a> {
    file: &'a str,
    text: &'a str,
}

impl<'a> Json<'a> {
    /// The top value of `file`, whose syntax is checked throughout.
    pub fn parse(file: &'a str) -> Result<Self, Problem> {
        let file = file.strip_prefix('\u{feff}').unwrap_or(file);
        if file.len() > MAX_BYTES {
            let cause = format!("the file is larger than {} MB", MAX_BYTES >> 20);
            return Err(Problem::error(cause, "check that it is the right file"));
        }
        match serde_json::from_str::<&RawValue>(file) {
            Ok(raw) => Ok(Self { file, text: raw.get() }),
            Err(error) => Err(Problem::error(
                format!("this is not valid JSON: {error}"),
                "look there for a missing or spare comma, quote or bracket (JSON has no comments)",
            )
            .at_line(error.line().max(1))),
        }
    }

    /// The value as it is written.
    pub fn text(&self) -> &'a str {
        self.text
    }

    pub fn line(&self) -> usize {
        let start = self.text.as_ptr() as usize - self.file.as_ptr() as usize;
        1 + self.file.as_bytes()[..start].iter().filter(|&&byte| byte == b'\n').count()
    }

    pub fn error(&self, cause: impl Into<String>, remedy: impl Into<String>) -> Problem {
        Problem::error(cause, remedy).at_line(self.line())
    }

    /// The members of an object in the file's order, repeated keys included.
    pub fn members(&self) -> Option<Vec<(String, Self)>> {
        let members =
            serde_json::Deserializer::from_str(self.text).deserialize_map(Members).ok()?;
        Some(members.into_iter().map(|(key, raw)| (key, self.child(raw))).collect())
    }

    /// The members of an object that has only `known` keys, in the order of `known`. Other keys,
    /// and repeated ones, are added to `problems`. A `note` is allowed anywhere, as a comment.
    pub fn fields(&self, known: &[&str], problems: &mut Vec<Problem>) -> Option<Vec<Option<Self>>> {
        let mut fields = vec![None; known.len()];
        for (key, value) in self.members()?.into_iter().take(MAX_REPORTED) {
            match known.iter().position(|name| names::same(name, &key)) {
                Some(i) if fields[i].is_none() => fields[i] = Some(value),
                Some(_) => {
                    problems.push(value.error(format!("`{key}` is given twice"), "keep one"))
                }
                None if key == "note" => {}
                None => problems.push(value.error(
                    format!("`{key}` means nothing here"),
                    names::suggest(&key, known.iter().copied()),
                )),
            }
        }
        Some(fields)
    }

    pub fn items(&self) -> Option<Vec<Self>> {
        let items: Vec<&RawValue> = serde_json::from_str(self.text).ok()?;
        Some(items.into_iter().map(|raw| self.child(raw)).collect())
    }

    pub fn string(&self) -> Option<String> {
        serde_json::from_str(self.text).ok()
    }

    pub fn number(&self) -> Option<f64> {
        serde_json::from_str(self.text).ok()
    }

    pub fn bool(&self) -> Option<bool> {
        serde_json::from_str(self.text).ok()
    }

    /// A number, truth value, text, `[x, y]` or list of `[x, y]`.
    pub fn value(&self) -> Option<Value> {
        let point = || serde_json::from_str(self.text).ok().map(|point| vec![point]);
        (self.number().map(Value::Number))
            .or_else(|| self.bool().map(Value::Bool))
            .or_else(|| self.string().map(Value::Text))
            .or_else(|| serde_json::from_str(self.text).ok().or_else(point).map(Value::Points))
    }

    fn child(&self, raw: &'a RawValue) -> Self {
        Self { file: self.file, text: raw.get() }
    }
}

/// Readers stop at this many problems: finding each one's line takes a pass over the file.
pub(crate) const MAX_REPORTED: usize = 100;

struct Members;

impl<'a> Visitor<'a> for Members {
    type Value = Vec<(String, &'a RawValue)>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Self::Value, A::Error> {
        std::iter::from_fn(|| map.next_entry().transpose()).collect()
    }
}
