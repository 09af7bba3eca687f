//! Custom properties as the values that a tree takes.

use std::collections::HashMap;

use crate::{Custom, EnumValue, Level, Object};
use leadroom_camera::{Problem, Property, Value};

/// The objects that links can name.
pub struct Links<'a>(HashMap<u32, &'a Object>);

impl<'a> Links<'a> {
    pub fn new(level: &'a Level) -> Self {
        Self(level.objects.iter().rev().map(|object| (object.id, object)).collect())
    }

    /// The object that the property `name` of `owner` links to.
    pub fn follow(
        &self,
        name: &str,
        id: u32,
        owner: Option<&Object>,
    ) -> Result<&'a Object, Problem> {
        let in_same_map = |to: &&Object| owner.is_none_or(|o| o.source.file == to.source.file);
        self.0.get(&id).copied().filter(in_same_map).ok_or_else(|| {
            // In a world, ids are moved up by the same amount throughout a map.
            let id = id.saturating_sub(owner.map_or(0, |owner| owner.id - owner.source.id));
            let cause = format!("the property `{name}` refers to object {id}, which is gone");
            Problem::warning(cause, "choose another object for it")
        })
    }

    /// The property `name` of `owner`, for `setting` if one of that name is known.
    pub fn value(
        &self,
        name: &str,
        custom: &Custom,
        setting: Option<&Property>,
        owner: Option<&Object>,
    ) -> Result<Value, Problem> {
        let points = |id: u32| {
            let object = self.follow(name, id, owner)?;
            Ok(if object.is_area() { vec![object.bounds.center()] } else { object.points.clone() })
        };
        Ok(match custom {
            Custom::Bool(on) => Value::Bool(*on),
            Custom::Number(number) => Value::Number(*number),
            Custom::Text(text) | Custom::Class(text, _) => Value::Text(text.clone()),
            Custom::Color([r, g, b, a]) => Value::Text(format!("#{a:02x}{r:02x}{g:02x}{b:02x}")),
            Custom::File(path) => Value::Text(path.display().to_string()),
            Custom::Enum(choice) => enum_value(name, choice, setting)?,
            Custom::Object(id) => Value::Points(points(*id)?),
            Custom::List(items) => match items.iter().map(Custom::text).collect::<Option<Vec<_>>>()
            {
                Some(words)
                    if items.iter().all(|item| item.object().is_none()) && !words.is_empty() =>
                {
                    Value::Text(words.join(","))
                }
                _ => {
                    let each = items.iter().filter_map(Custom::object).map(points);
                    Value::Points(each.collect::<Result<Vec<_>, Problem>>()?.concat())
                }
            },
        })
    }
}

/// The label that Tiled shows. A setting that wants a number, such as a `Priority` chosen from
/// `Low` and `High`, gets the stored one.
fn enum_value(
    name: &str,
    choice: &EnumValue,
    setting: Option<&Property>,
) -> Result<Value, Problem> {
    let takes = |value: &Value| setting.is_none_or(|setting| setting.accept(value).is_ok());
    let number = Value::Number(choice.number.into());
    match choice.label.as_deref().map(Value::from) {
        Some(label) if takes(&label) || !takes(&number) => Ok(label),
        _ if takes(&number) => Ok(number),
        _ => Err(unknown_enum(name, choice)),
    }
}

pub fn unknown_enum(name: &str, choice: &EnumValue) -> Problem {
    let EnumValue { type_name, number, .. } = choice;
    Problem::error(
        format!(
            "`{name}` is choice {number} of the enum `{type_name}`, which no Tiled project here has"
        ),
        "keep the project in the map's folder or above it, or store the enum as a string",
    )
}
