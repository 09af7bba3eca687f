//! A tree's properties as rows of the inspector.
//!
//! The rows are only a view. A node stores the values that were set, in its dictionary `properties`.

use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use leadroom::{Error, Problem, Property, Value, ValueKind};

use crate::{shapes, to_point, to_vector};

const PREFIX: &str = "set/";

/// The name of the property that a row stands for.
pub fn property_of(row: &StringName) -> Option<String> {
    row.to_string().strip_prefix(PREFIX).map(str::to_owned)
}

/// A row for each property, with a box that is ticked if `values` sets it.
pub fn rows(properties: &[Property], values: &VarDictionary) -> Vec<PropertyInfo> {
    let row = |property: &Property| {
        let value = values.get(property.name.as_str());
        let mut usage = PropertyUsageFlags::EDITOR | PropertyUsageFlags::CHECKABLE;
        if value.is_some() {
            usage |= PropertyUsageFlags::CHECKED;
        }
        let ([least, most], unit) = (property.slider, &property.unit);
        let (variant_type, hint, text) = match value.unwrap_or(default(property)).get_type() {
            VariantType::INT | VariantType::FLOAT => {
                let range = format!("{least},{most},0.01,or_less,or_greater,suffix:{unit}");
                (VariantType::FLOAT, PropertyHint::RANGE, range)
            }
            VariantType::STRING if !property.choices.is_empty() => {
                (VariantType::STRING, PropertyHint::ENUM, property.choices.join(","))
            }
            other => (other, PropertyHint::NONE, String::new()),
        };
        PropertyInfo {
            variant_type,
            class_name: StringName::default(),
            property_name: format!("{PREFIX}{}", property.name).as_str().into(),
            hint_info: PropertyHintInfo { hint, hint_string: text.as_str().into() },
            usage,
        }
    };
    properties.iter().map(row).collect()
}

/// What the row of the property `name` shows while it is not set.
pub fn default_in(properties: &[Property], name: &str) -> Option<Variant> {
    properties.iter().find(|property| property.name == name).map(default)
}

fn default(property: &Property) -> Variant {
    match property.kind {
        ValueKind::Points => NodePath::default().to_variant(),
        _ => to_variant(&property.default),
    }
}

/// `values` after an edit of one row. Unticking a row gives it nil.
pub fn edited(
    values: &VarDictionary,
    name: &str,
    value: &Variant,
    default: Option<Variant>,
) -> VarDictionary {
    let mut values = values.duplicate_shallow();
    // Ticking a row gives it the zero of its type, where the default is meant.
    let is_tick = crate::is_editor() && !values.contains_key(name) && !value.booleanize();
    if value.is_nil() {
        values.remove(name);
    } else {
        values.set(name, default.as_ref().filter(|_| is_tick).unwrap_or(value));
    }
    values
}

pub fn to_variant(value: &Value) -> Variant {
    match value {
        Value::Number(number) => number.to_variant(),
        Value::Bool(on) => on.to_variant(),
        Value::Points(points) => {
            points.iter().copied().map(to_vector).collect::<PackedVector2Array>().to_variant()
        }
        other => other.to_string().to_variant(),
    }
}

/// `value` as the camera takes it. A node path in it starts from `owner`.
pub fn to_value(name: &str, value: &Variant, owner: &Gd<Node>) -> Result<Value, Error> {
    let linked = match value.try_to::<NodePath>() {
        Ok(path) => owner.try_get_node_as::<Node2D>(&path),
        Err(_) => value.try_to::<Gd<Node2D>>().ok(),
    };
    Ok(match (value.get_type(), linked) {
        (_, Some(node)) => Value::Points(shapes::points_of(node)),
        (VariantType::BOOL, _) => Value::Bool(value.to()),
        (VariantType::INT, _) => Value::Number(value.to::<i64>() as f64),
        (VariantType::FLOAT, _) => Value::Number(value.to()),
        (VariantType::STRING | VariantType::STRING_NAME, _) => Value::Text(value.to_string()),
        (VariantType::VECTOR2, _) => Value::Points(vec![to_point(value.to())]),
        (VariantType::PACKED_VECTOR2_ARRAY, _) => {
            let points = value.to::<PackedVector2Array>();
            Value::Points(points.as_slice().iter().copied().map(to_point).collect())
        }
        _ => {
            let remedy = "give a number, a bool, a string, points, or a Node2D that exists";
            return Err(Problem::error(format!("`{name}` cannot be `{value}`"), remedy).into());
        }
    })
}

pub fn to_values(values: &VarDictionary, owner: &Gd<Node>) -> Result<Vec<(String, Value)>, Error> {
    let convert = |(name, value): (Variant, Variant)| {
        let name = name.to_string();
        to_value(&name, &value, owner).map(|value| (name, value))
    };
    values.iter_shared().map(convert).collect()
}

/// Makes the row of a tree's name offer the known ones.
pub fn offer_trees(row: &mut PropertyInfo, names: &[String]) {
    let hint_string = names.join(",").as_str().into();
    row.hint_info = PropertyHintInfo { hint: PropertyHint::ENUM_SUGGESTION, hint_string };
}
