//! Random trees, zones and movements, for the tests of the guarantees.

use fastrand::Rng;
use leadroom_camera::{Rect, STEP, Tree, Value, Zone};

use crate::stage::tree;

/// Trees whose own smoothing never changes the speed at once.
const SOFT_TREES: [&str; 6] = ["foresight", "foresight", "calm", "spring", "top-down", "calm"];
const LERPING_TREES: [&str; 6] =
    ["lerp", "window-focus", "composer", "position-lock", "fixed-room", "co-op"];
const ADDED_LEAVES: [&str; 4] = [
    r#"{ "sequence": [{ "flag": "flag" }, { "shift": { "axis": "y", "by": -2 } }] }"#,
    r#"{ "zoom_by_speed": 1.15 }"#,
    r#"{ "cap": { "speed": 14 } }"#,
    r#"{ "attract": "cue" }"#,
];
/// The subject stays inside it.
pub const MAP: Rect = Rect { min: [-90.0, -70.0], max: [90.0, 50.0] };

pub fn between(random: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * random.f64()
}

fn any_tree(random: &mut Rng, may_lerp: bool) -> Tree {
    let names = if may_lerp && random.bool() { LERPING_TREES } else { SOFT_TREES };
    let name = names[random.usize(..names.len())];
    if name != "foresight" || random.bool() {
        return tree(name);
    }
    let leaf = ADDED_LEAVES[random.usize(..ADDED_LEAVES.len())];
    let behavior = format!(r#"{{ "each": [{{ "include": "foresight" }}, {leaf}] }}"#);
    Tree::parse("more", &format!(r#"{{ "version": 1, "behavior": {behavior} }}"#)).unwrap()
}

fn with_values(random: &mut Rng, zone: Zone) -> Zone {
    let values = [("Zoom", 14.0, 24.0), ("OffsetX", -4.0, 4.0), ("OffsetY", -2.0, 2.0)];
    values.into_iter().fold(zone, |zone, (name, low, high)| match random.bool() {
        true => zone.with(name, between(random, low, high)),
        false => zone,
    })
}

/// A grid of zones with every feature, and modifiers strewn over it. Only if `is_abrupt` does it have
/// what may change the camera's speed at once: lerps, quick slides and easings that start at speed.
pub fn level(random: &mut Rng, is_abrupt: bool) -> Vec<Zone> {
    let size = [between(random, 32.0, 60.0), between(random, 18.0, 36.0)];
    let mut zones = Vec::new();
    for (column, row) in (-3..3).flat_map(|column| (-4..3).map(move |row| (column, row))) {
        let min = [(f64::from(column) + 0.4) * size[0], (f64::from(row) + 0.2) * size[1]];
        let area = Rect::new(min, [min[0] + size[0], min[1] + size[1]]);
        let zone = with_values(random, Zone::new("", area)).running(any_tree(random, is_abrupt));
        let zone = match random.u8(..if is_abrupt { 8 } else { 4 }) {
            0 => zone.with("Blend", 0),
            1 => zone.with("Blend", 1.2).with("Freeze", true),
            4 | 5 => zone.with("Blend", between(random, 0.1, 4.0)),
            6 => zone.with("Blend", 1).with("Easing", ["linear", "in", "out"][random.usize(..3)]),
            _ => zone.with("Blend", between(random, 1.0, 2.0)),
        };
        let sides = ["all", "all", "left,right", "bottom", "left,top"][random.usize(..5)];
        let hall = vec![[min[0] - 9.0, min[1]], [area.max[0] + 5.0, area.max[1] + 3.0]];
        let zone =
            zone.with("Hysteresis", random.u8(..4) > 0).with("HandBack", random.u8(..6) == 0);
        zones.push(match random.u8(..6) {
            0 => zone,
            1 => zone.with("Bounds", Value::Points(hall)).with("Sides", sides),
            2 => zone.with("ConfineToShape", true),
            _ => zone.with("Confine", true).with("Sides", sides),
        });
    }
    for _ in 0..8 {
        let min = [between(random, -80.0, 50.0), between(random, -60.0, 20.0)];
        let area = Rect::new(min, min.map(|side| side + between(random, 15.0, 50.0)));
        let modifier = with_values(random, Zone::modifier("", area)).with("Blend", 1);
        zones.push(match random.u8(..5) {
            0 => modifier.with("Ramp", ["left", "right", "up", "down"][random.usize(..4)]),
            1 => modifier.with("Feather", between(random, 5.0, 12.0)),
            2 => modifier.with("When", "flag"),
            3 => modifier.with("Toward", Value::Points(vec![area.center()])).with("PullX", 0.4),
            _ => modifier,
        });
    }
    zones
}

/// The velocity in each step of one movement from `place`, and whether the subject is grounded in it.
pub fn movement(random: &mut Rng, place: [f64; 2]) -> (Vec<[f64; 2]>, bool) {
    // Every movement heads for the middle once the subject is far from it.
    let mut way = |axis: usize| match place[axis] - MAP.center()[axis] {
        away if away.abs() > [35.0, 20.0][axis] => -away.signum(),
        _ => [-1.0, 1.0][random.usize(..2)],
    };
    let ([across, down], speed) = ([way(0), way(1)], between(random, 4.0, 18.0));
    let steady = |velocity: [f64; 2], seconds: f64| vec![velocity; (seconds / STEP) as usize];
    let flight = |launch: f64, depth: f64| {
        let speeds = (0..).map(|step| (launch + 60.0 * STEP * f64::from(step)).min(26.0));
        let flown = speeds.scan(0.0, |y, speed| {
            *y += speed * STEP;
            (speed < 0.0 || *y < depth).then_some([across * 0.4 * speed.abs().min(20.0), speed])
        });
        flown.collect()
    };
    match random.u8(..8) {
        0 | 1 => (steady([across * speed, 0.0], between(random, 0.2, 2.5)), true),
        2 => (flight(-between(random, 15.0, 28.0), down * between(random, 0.0, 1.5)), false),
        3 if down > 0.0 => (flight(0.0, between(random, 5.0, 35.0)), false),
        3 | 4 => (steady([0.0, down * speed / 2.0], between(random, 0.5, 3.0)), false),
        5 => (steady([across * 45.0, 0.0], 0.2), random.bool()),
        6 => (steady([across * 5.0, down * 5.0], between(random, 1.0, 3.0)), true),
        _ => (steady([0.0; 2], between(random, 0.1, 1.5)), true),
    }
}
