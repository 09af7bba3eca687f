//! Whatever a designer draws and however the player runs, the player stays in view and the camera's
//! speed never jumps.
//!
//! The exceptions are those that the manual states: in a doorway and during a change between rooms
//! the player may be out of view, and the on-screen limit may change the speed at once.

use fastrand::Rng;
use leadroom_camera::{Camera, Event, Rect, STEP, Value, Zone};

use crate::stage::{Stage, tree};

/// Trees whose own smoothing never changes the speed at once.
const TREES: [&str; 3] = ["spring", "calm", "foresight"];
const MAP: ([f64; 2], [f64; 2]) = ([-60.0, -70.0], [260.0, 30.0]);
const LONGEST_BLEND: f64 = 1.5;

fn between(random: &mut Rng, low: f64, high: f64) -> f64 {
    low + (high - low) * random.f64()
}

fn dressed(random: &mut Rng, zone: Zone) -> Zone {
    let mut zone = zone.with("Blend", between(random, 0.6, LONGEST_BLEND));
    for (name, low, high) in [("Zoom", 12.0, 30.0), ("OffsetX", -4.0, 4.0), ("OffsetY", -3.0, 3.0)]
    {
        if random.bool() {
            zone = zone.with(name, between(random, low, high));
        }
    }
    zone
}

/// Zones side by side, and modifiers strewn over them. The second part is the zones' borders.
fn level(random: &mut Rng) -> (Vec<Zone>, Vec<f64>) {
    let (mut zones, mut borders) = (Vec::new(), vec![-40.0]);
    while let Some(&left) = borders.last().filter(|&&left| left < 200.0) {
        let right = left + between(random, 25.0, 70.0);
        let area =
            Rect::new([left, between(random, -50.0, -20.0)], [right, between(random, 3.0, 20.0)]);
        let zone = dressed(random, Zone::new("", area)).running(tree(TREES[random.usize(..3)]));
        let sides = ["all", "all", "left,right", "bottom", "left,top"][random.usize(..5)];
        zones.push(match random.u8(..4) {
            0 => zone,
            1 => {
                let corners = vec![[left - 9.0, area.min[1]], [right + 5.0, area.max[1]]];
                zone.with("Bounds", Value::Points(corners)).with("Sides", sides)
            }
            _ => zone.with("Confine", true).with("Sides", sides),
        });
        borders.push(right);
    }
    for _ in 0..8 {
        let left = between(random, -30.0, 190.0);
        let area = Rect::new([left, -30.0], [left + between(random, 15.0, 50.0), 30.0]);
        let modifier = dressed(random, Zone::modifier("", area)).with("Priority", random.i32(0..3));
        zones.push(match random.u8(..5) {
            0 => modifier.with("Ramp", ["left", "right", "up", "down"][random.usize(..4)]),
            1 => modifier.with("Feather", between(random, 5.0, 12.0)),
            2 => modifier.with("When", "flag"),
            3 => modifier.with("Toward", Value::Points(vec![area.center()])).with("PullX", 0.4),
            _ => modifier,
        });
    }
    (zones, borders)
}

#[test]
fn the_player_stays_in_view_and_the_speed_never_jumps() {
    let mut excused = [0, 0];
    for seed in 0..24 {
        let mut random = Rng::with_seed(seed);
        let (zones, borders) = level(&mut random);
        let mut camera = Camera::new(tree("spring"));
        camera.set_zones(zones).unwrap();
        let mut stage = Stage::with(camera).bounded(MAP.0, MAP.1);
        let (mut speed, mut changed_at) = (0.0, Vec::new());
        for _ in 0..14 {
            let x = stage.subject.position[0];
            let wanted = between(
                &mut random,
                if x < 10.0 { 0.0 } else { -10.0 },
                if x > 170.0 { 0.0 } else { 16.0 },
            );
            stage.camera.set_flag("flag", random.bool());
            for _ in 0..random.usize(30..220) {
                speed += (wanted - speed).clamp(-60.0 * STEP, 60.0 * STEP);
                stage.step([speed, 0.0]);
                if stage.camera.events().iter().any(|event| matches!(event, Event::ZoneEntered(_)))
                {
                    changed_at.push(stage.views.len() - 1);
                }
            }
        }
        let room_to_spare = |step: usize, axis: usize| {
            let (view, place) = (stage.views[step], stage.places[step]);
            view.size[axis] / 2.0 - (place[axis] - view.center[axis]).abs()
        };
        let speeds = [0, 1, 2].map(|axis| stage.speeds(axis));
        for step in 1..stage.views.len() - 1 {
            let is_changing = changed_at
                .iter()
                .any(|&at| step >= at && (step - at) as f64 * STEP <= LONGEST_BLEND);
            let in_doorway =
                borders.iter().any(|border| (stage.places[step][0] - border).abs() <= 1.01);
            let is_seen = room_to_spare(step, 0) > 0.0 && room_to_spare(step, 1) > 0.0;
            assert!(is_seen || is_changing || in_doorway, "seed {seed}, step {step}: out of view");
            excused[0] += usize::from(!is_seen);
            for (axis, speeds) in speeds.iter().enumerate() {
                // The quickest slide here, of 70 tiles in 0.6 s, changes speed by 10 tiles/s in a step.
                // A view that is squeezed by its room as it zooms out changes it by 4.5.
                let (jump, most) =
                    ((speeds[step] - speeds[step - 1]).abs(), if is_changing { 12.0 } else { 5.0 });
                let at_limit =
                    axis < 2 && (step - 1..=step + 1).any(|step| room_to_spare(step, axis) < 1.01);
                assert!(jump < most || at_limit, "seed {seed}, step {step}, axis {axis}: {jump}");
                excused[1] += usize::from(jump >= most);
            }
        }
    }
    assert!(
        excused[0] < 700 && excused[1] < 100,
        "the exceptions have become the rule: {excused:?}"
    );
}
