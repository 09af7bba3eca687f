//! A tree's properties as rows of the inspector.
//!
//! The rows are only a view. A node stores the values that were set, in its dictionary `properties`.
//! A row that is not set has the value nil, which is how undo and revert unset it.

use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyHintInfo, PropertyInfo, PropertyUsageFlags};
use leadroom::{Error, Problem, Property, Value, ValueKind};

use crate::{shapes, to_point, to_vector};

pub const SECTION: &str = "Set";
const PREFIX: &str = "set/";

pub fn row_of(property: &Property) -> String {
    format!("{PREFIX}{}", property.name)
}

/// The name of the property that a row stands for.
pub fn property_of(row: &StringName) -> Option<String> {
    row.to_string().strip_prefix(PREFIX).map(str::to_owned)
}

/// The key under which `values` has the property `name`, in any letter case.
fn key_in(values: &VarDictionary, name: &str) -> Option<Variant> {
    values.keys_shared().find(|key| key.to_string().eq_ignore_ascii_case(name))
}

/// The section, and a row for each property. The editor plugin gives the rows their controls.
pub fn rows(properties: &[Property], values: &VarDictionary) -> Vec<PropertyInfo> {
    let row = |property: &Property| {
        let mut usage = PropertyUsageFlags::EDITOR | PropertyUsageFlags::CHECKABLE;
        if key_in(values, &property.name).is_some() {
            usage |= PropertyUsageFlags::CHECKED;
        }
        PropertyInfo {
            variant_type: match property.kind {
                ValueKind::Points => VariantType::NODE_PATH,
                _ => to_variant(&property.default).get_type(),
            },
            class_name: StringName::default(),
            property_name: row_of(property).as_str().into(),
            hint_info: PropertyHintInfo::none(),
            usage,
        }
    };
    let section = PropertyInfo::new_group(SECTION, PREFIX);
    std::iter::once(section).chain(properties.iter().map(row)).collect()
}

/// The value of a row, or `None` if `row` is some other property of the node.
pub fn value_of(row: &StringName, values: &VarDictionary) -> Option<Variant> {
    let key = key_in(values, &property_of(row)?);
    Some(key.and_then(|key| values.get(&key)).unwrap_or_default())
}

/// `values` after an edit of a row, or `None` if `row` is some other property of the node.
pub fn edited(values: &VarDictionary, row: &StringName, value: &Variant) -> Option<VarDictionary> {
    let name = property_of(row)?;
    let key = key_in(values, &name).unwrap_or_else(|| name.to_variant());
    let mut values = values.duplicate_shallow();
    if value.is_nil() || value.try_to::<NodePath>().is_ok_and(|path| path.is_empty()) {
        values.remove(&key);
    } else {
        values.set(&key, value);
    }
    Some(values)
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
        (_, Some(node)) if node.is_inside_tree() => Value::Points(shapes::points_of(node)),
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
