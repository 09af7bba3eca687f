//! The rules of feel that the figures of `calm` and `foresight` must not be bought with.

use leadroom_camera::Camera;

use crate::feel_rules::{COMMON, OF_FORESIGHT, Rule};
use crate::stage::{Stage, near, tree};

#[track_caller]
fn keeps(name: &str, rules: &[Rule]) {
    let camera = Camera::new(tree(name));
    let excesses = rules.iter().map(|(rule, excess)| (rule, excess(&camera)));
    assert_eq!(excesses.filter(|&(_, excess)| excess > 0.0).collect::<Vec<_>>(), []);
}

#[test]
fn calm_keeps_the_common_rules() {
    keeps("calm", &COMMON);
}

#[test]
fn foresight_keeps_the_common_rules() {
    keeps("foresight", &COMMON);
}

#[test]
fn foresight_keeps_its_own_rules() {
    keeps("foresight", &OF_FORESIGHT);
}

#[test]
fn calm_frames_the_player_on_a_long_slope_as_on_the_flat() {
    for rise in [2.0, 10.0, -5.0] {
        for mut stage in Stage::informed_and_not("calm") {
            let on_the_flat = stage.ahead(1);
            near(stage.travel([20.0, -rise], 6.0).ahead(1), on_the_flat, 0.2);
        }
    }
}
