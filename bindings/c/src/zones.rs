//! Zones that the game makes itself, written in JSON.

use std::collections::BTreeMap;
use std::ffi::c_char;

use leadroom::{Error, Problem, Rect, Shape, Value, Zone};
use leadroom_bindings::Follower;
use serde::Deserialize;

use crate::boundary::{LeadroomStatus, text, with_camera};
use crate::camera::LeadroomCamera;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ZoneJson {
    #[serde(default)]
    name: String,
    tree: Option<String>,
    #[serde(default)]
    modifier: bool,
    rect: Option<[f64; 4]>,
    ellipse: Option<[f64; 4]>,
    polygon: Option<Vec<[f64; 2]>>,
    #[serde(default)]
    properties: BTreeMap<String, ValueJson>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a property takes a number, true, false, text or a list of [x, y]")]
enum ValueJson {
    Number(f64),
    Bool(bool),
    Text(String),
    Points(Vec<[f64; 2]>),
}

impl ZoneJson {
    fn into_zone(self, follower: &Follower) -> Result<Zone, Error> {
        let refuse = |cause, remedy| {
            Err(Problem::error(format!("zone `{}` {cause}", self.name), remedy).into())
        };
        let rect = |[x, y, width, height]: [f64; 4]| Rect::new([x, y], [x + width, y + height]);
        let shape = match (self.rect, self.ellipse, self.polygon) {
            (Some(numbers), None, None) => Shape::Rect(rect(numbers)),
            (None, Some(numbers), None) => Shape::Ellipse(rect(numbers)),
            (None, None, Some(corners)) => Shape::Polygon(corners),
            _ => return refuse("needs one shape", "give `rect`, `ellipse` or `polygon`"),
        };
        let mut zone = match (self.modifier, self.tree) {
            (true, Some(_)) => return refuse("is a modifier, which runs no tree", "remove `tree`"),
            (true, None) => Zone::modifier(self.name, shape),
            (false, Some(tree)) => Zone::new(self.name, shape).running(follower.tree(&tree)?),
            (false, None) => Zone::new(self.name, shape),
        };
        for (name, value) in self.properties {
            let value = match value {
                ValueJson::Number(number) => Value::Number(number),
                ValueJson::Bool(on) => Value::Bool(on),
                ValueJson::Text(text) => Value::Text(text),
                ValueJson::Points(points) => Value::Points(points),
            };
            zone = zone.with(&name, value);
        }
        Ok(zone)
    }
}

/// Replaces the zones that the game made itself, which come after those of any map. `json` is a list:
///
/// ```json
/// [{"name": "cave", "rect": [0, 0, 640, 320], "tree": "calm", "properties": {"Zoom": 12}}]
/// ```
///
/// A shape is `rect` or `ellipse`, as x, y, width and height, or `polygon`, as a list of [x, y].
/// With `"modifier": true` a zone only lays its properties over those of the zone in charge.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_zones(
    camera: *mut LeadroomCamera,
    json: *const c_char,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let zones: Vec<ZoneJson> =
                serde_json::from_str(text(json, "json")?).map_err(|error| {
                    let remedy =
                        r#"give a list such as [{"name": "cave", "rect": [0, 0, 64, 32]}]"#;
                    Problem::error(format!("the zones cannot be read: {error}"), remedy)
                })?;
            let zones = zones.into_iter().map(|zone| zone.into_zone(&it.follower));
            Ok(it.follower.set_own_zones(zones.collect::<Result<_, _>>()?)?)
        })
    }
}
