use glam::DVec3;
use leadroom_camera::ViewKind::{First, Fly, Orbit, Rail, Side};

use crate::set::*;

const RIGHT: [f64; 2] = [1.0, 0.0];
const UP: [f64; 2] = [0.0, -1.0];

fn hold(set: &mut Set, stick: [f64; 2], seconds: f64) -> Vec<f64> {
    let frame = |_| {
        let way = set.director.steer_x(stick);
        set.frame(FRAME);
        way
    };
    (0..(seconds / FRAME) as usize).map(frame).collect()
}

#[test]
fn the_subject_goes_the_way_that_the_stick_points_on_the_screen() {
    let mut set = Set::new(Orbit);
    for _ in 0..12 {
        let view = set.look([217.0, 0.0]).view;
        let mut on_screen = |stick| {
            let ahead = DVec3::from(set.director.steer(stick));
            assert_near(ahead.length(), 1.0, 1e-9);
            view.world_to_screen((EYES + ahead).into(), [2.0; 2]).unwrap().map(|n| n - 1.0)
        };
        let (right, up) = (on_screen(RIGHT), on_screen(UP));
        assert!(right[0] > 0.05 && right[1].abs() < 1e-9, "{right:?}");
        assert!(up[1] < -0.02 && up[0].abs() < 1e-9, "{up:?}");
    }
}

#[test]
fn on_a_line_the_stick_is_itself_in_the_side_view_and_relative_elsewhere() {
    assert_eq!(Set::new(Side).director.steer_x([0.3, -1.0]), 0.3);
    assert_eq!(Set::new(Fly).director.steer_x(RIGHT), 0.0);
    let mut set = Set::new(First);
    assert_eq!([UP, RIGHT, [0.0, 0.5]].map(|stick| set.director.steer_x(stick)), [1.0, 0.0, -0.5]);
    set.look([1400.0, 0.0]);
    assert_near(set.director.steer_x(UP), -1.0, 1e-9);
    set.look([-500.0, 0.0]);
    assert_eq!(set.director.steer_x(RIGHT), -1.0, "seen from the far side");
}

#[test]
fn a_held_direction_keeps_its_meaning_until_it_is_let_go() {
    let mut set = Set::new(Side);
    hold(&mut set, RIGHT, 0.2);
    set.director.set_view(First);
    assert!(hold(&mut set, RIGHT, 3.0).iter().all(|&way| way == 1.0));
    hold(&mut set, [0.0; 2], 0.05);
    assert_eq!(hold(&mut set, RIGHT, 0.05)[0], 0.0);

    hold(&mut set, UP, 0.2);
    set.director.set_view(Side);
    assert!(hold(&mut set, UP, 3.0).iter().all(|&way| way == 1.0));
    assert_eq!(hold(&mut set, [-1.0, 0.0], 0.05)[0], -1.0, "another direction is a release");
}

#[test]
fn a_rail_that_crosses_to_the_far_side_does_not_turn_a_runner_back() {
    let mut set = Set::with(Rail, |set| set.rail(&[[0.0, -6.0, -9.0], [30.0, -6.0, 9.0]]));
    set.velocity.x = 10.0;
    assert!(hold(&mut set, RIGHT, 3.0).iter().all(|&way| way > 0.999));
    hold(&mut set, [0.0; 2], 0.05);
    assert_near(hold(&mut set, RIGHT, 0.05)[0], -1.0, 1e-9);
}
