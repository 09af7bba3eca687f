//! Putting leadroom's types into a Tiled project, without losing anything of the user's.
//!
//! The project keeps a record of the defaults that leadroom last wrote. One that still has that
//! value follows its tree. Any other is the user's, and stays.

use serde_json::{Map, Value as Json, json};

use leadroom_camera::{Problem, names};
use leadroom_level::is_reserved_class;

/// The project's custom property that holds the record, as JSON text.
const RECORD: &str = "leadroom defaults";

/// Adds `types` to a project, and gives a warning for each that it had to leave different.
/// `None` if it is not a project.
pub fn update(project: &mut Json, types: Vec<Json>) -> Option<Vec<Problem>> {
    let project = project.as_object_mut().filter(|project| project.contains_key("folders"))?;
    let record = swap_record(project, &types)?;
    let known = project.entry("propertyTypes").or_insert(json!([])).as_array_mut()?;
    let mut last_id = known.iter().filter_map(|old| old["id"].as_u64()).max().unwrap_or(0);
    let mut warnings = Vec::new();
    for mut new in types {
        let name = name_of(&new).to_owned();
        match known.iter_mut().find(|old| name_of(old) == name) {
            None => {
                last_id = last_id.saturating_add(1);
                new["id"] = json!(last_id);
                known.push(new);
            }
            Some(old) if is_users_own(old, &new, &record[&name]) => {
                let cause = format!(
                    "the project has a type `{name}` of its own, so leadroom's is left out"
                );
                warnings
                    .push(Problem::warning(cause, "to have both, rename yours and run this again"));
            }
            Some(old) if new["type"] == "enum" => merge_enum(old, &new, &record[&name]),
            Some(old) => warnings.extend(merge_class(old, &new, &record[&name])),
        }
    }
    Some(warnings)
}

/// Records the defaults of `types`, and gives the record from before.
fn swap_record(project: &mut Map<String, Json>, types: &[Json]) -> Option<Json> {
    let defaults = |of: &Json| match &of["values"] {
        Json::Null => {
            list(of, "members").iter().map(|m| (name_of(m), m["value"].clone())).collect()
        }
        choices => choices.clone(),
    };
    let record = Json::from_iter(types.iter().map(|of| (name_of(of), defaults(of))));
    let properties = project.entry("properties").or_insert(json!([])).as_array_mut()?;
    let old = properties.extract_if(.., |property| name_of(property) == RECORD).last();
    properties.push(json!({ "name": RECORD, "type": "string", "value": record.to_string() }));
    Some(old.and_then(|old| serde_json::from_str(old["value"].as_str()?).ok()).unwrap_or_default())
}

/// Whether a type only shares its name with leadroom's.
fn is_users_own(old: &Json, new: &Json, written: &Json) -> bool {
    let is_reserved =
        |class| is_reserved_class(name_of(class), list(class, "members").iter().map(name_of));
    let is_ours = |member: &Json| {
        !written[name_of(member)].is_null()
            || list(new, "members").iter().any(|ours| name_of(ours) == name_of(member))
    };
    let members = list(old, "members");
    old["type"] != new["type"]
        || (is_reserved(new) && !is_reserved(old))
        || !(members.is_empty() || members.iter().any(is_ours))
}

fn merge_enum(old: &mut Json, new: &Json, written: &Json) {
    let is_untouched = old["values"] == *written && old["storageType"] == new["storageType"];
    let kept = if is_untouched { &[] } else { list(old, "values") };
    let added = list(new, "values").iter().filter(|value| !kept.contains(value));
    old["values"] = kept.iter().chain(added).cloned().collect();
    if is_untouched {
        old["valuesAsFlags"] = new["valuesAsFlags"].clone();
    }
}

/// Gives a warning if a default that stays is not leadroom's.
fn merge_class(old: &mut Json, new: &Json, written: &Json) -> Option<Problem> {
    let mut members = list(old, "members").to_vec();
    let is_retyped = |member: &Json| {
        let mut ours = list(new, "members").iter().filter(|ours| ours["name"] == member["name"]);
        ours.any(|ours| ours["type"] != member["type"] && is_same(&ours["value"], &member["value"]))
    };
    members.retain(|member| {
        !is_same(&member["value"], &written[name_of(member)]) || is_retyped(member)
    });
    let mut differing = Vec::new();
    for ours in list(new, "members") {
        match members.iter().find(|member| names::same(name_of(member), name_of(ours))) {
            None => members.push(ours.clone()),
            Some(kept) if is_same(&kept["value"], &ours["value"]) => {}
            Some(kept) => differing.push(format!(
                "`{}` = {} where leadroom has {}",
                name_of(kept),
                kept["value"],
                ours["value"]
            )),
        }
    }
    // Tiled keeps them in this order, so saving the project from it changes little.
    members.sort_by(|a, b| name_of(a).cmp(name_of(b)));
    old["members"] = members.into();
    (!differing.is_empty()).then(|| {
        Problem::warning(
            format!("the class `{}` keeps {}", name_of(new), differing.join(", and ")),
            "leadroom plays with its own default; to show that in Tiled, delete the member and run this again",
        )
    })
}

/// Tiled saves 4.0 as 4.
fn is_same(a: &Json, b: &Json) -> bool {
    !a.is_null() && (a == b || a.as_f64().is_some_and(|a| Some(a) == b.as_f64()))
}

fn name_of(thing: &Json) -> &str {
    thing["name"].as_str().unwrap_or_default()
}

fn list<'a>(thing: &'a Json, key: &str) -> &'a [Json] {
    thing[key].as_array().map_or(&[], Vec::as_slice)
}
