//! What a 3D game does to the orbit from its own code.

use glam::DVec3;
use leadroom_camera::{Controls, Ring, ViewKind};

use crate::set::{Set, Shot};

/// The greatest change of the eye's speed between two frames, in tiles a frame.
fn sharpest(shots: &[Shot]) -> f64 {
    let change = |three: &[Shot]| (three[0].eye + three[2].eye - 2.0 * three[1].eye).length();
    shots.windows(3).map(change).fold(0.0, f64::max)
}

fn recentering() -> Set {
    Set::with(ViewKind::Orbit, |set| set.tune(|rigs| rigs.orbit.recenter = 0.4))
}

#[test]
fn the_orbit_swings_behind_a_moving_subject_once_the_player_has_let_go() {
    let mut set = recentering();
    assert_eq!(set.after(3.0).view.yaw, 0.0, "they stand still");
    (set.velocity, set.controls) = (DVec3::X * 5.0, Controls::looking([-1.0, 0.0]));
    let turned_to = set.after(1.0).view.yaw;
    set.controls = Controls::default();
    assert!(turned_to < -5.0 && (set.after(0.9).view.yaw - turned_to).abs() < 0.2);
    let shots = set.film(4.0);
    assert!((set.now().view.yaw - 90.0).abs() < 0.5 && sharpest(&shots) < 0.08);
}

#[test]
fn it_does_not_swing_by_default_under_reduced_motion_or_round_an_oncoming_subject() {
    let mut gentle = recentering();
    gentle.reduce_motion();
    let cases =
        [(Set::new(ViewKind::Orbit), DVec3::X), (gentle, DVec3::X), (recentering(), -DVec3::Z)];
    for (mut set, way) in cases {
        set.velocity = way * 5.0;
        assert!(set.after(4.0).view.yaw.abs() < 1e-9);
    }
}

#[test]
fn a_shoulder_offset_moves_the_eye_without_turning_it_and_keeps_out_of_walls() {
    let plain = Set::new(ViewKind::Orbit).now();
    let mut set =
        Set::with(ViewKind::Orbit, |set| set.tune(|rigs| rigs.orbit.shoulder = [1.5, 0.5]));
    assert!((set.now().eye - plain.eye).abs_diff_eq(DVec3::new(1.5, -0.5, 0.0), 1e-9));
    assert!((set.now().view.pitch - plain.view.pitch).abs() < 1e-9);
    set.boxes.push([[1.0, -50.0, -50.0], [9.0, 50.0, 50.0]]);
    let shot = set.after(1.0);
    assert!(shot.eye.x < 1.0 && shot.shows_subject());
}

#[test]
fn a_lock_on_keeps_the_target_and_the_subject_in_view_as_they_circle() {
    let (mut set, target) = (Set::new(ViewKind::Orbit), DVec3::new(6.0, -4.0, 0.0));
    set.director.lock_on(Some(target.into()));
    let mut shots = set.film(1.5);
    assert!((set.now().view.yaw - 90.0).abs() < 1.0);
    for _ in 0..400 {
        set.velocity = (target - set.position).cross(DVec3::Y).normalize() * 5.0;
        let shot = set.frame(set.dt);
        let pixel = shot.view.world_to_screen(target.into(), [2.0; 2]).unwrap();
        assert!(shot.shows_subject() && pixel.iter().all(|n| (n - 1.0).abs() < 0.8));
        shots.push(shot);
    }
    set.director.lock_on(None);
    shots.extend(&set.film(3.0)[1..]);
    assert!(sharpest(&shots) < 0.4, "{}", sharpest(&shots));
    assert!((set.now().view.pitch - Set::new(ViewKind::Orbit).now().view.pitch).abs() < 0.01);
}

#[test]
fn a_blend_of_rigs_takes_its_time_can_be_interrupted_and_is_saved() {
    let mut set = Set::new(ViewKind::Orbit);
    let (usual, start) = (set.director.rigs().clone(), set.now());
    let mut aiming = usual.clone();
    aiming.orbit.rings = vec![Ring { height: 0.0, radius: 2.0 }];
    (aiming.orbit.shoulder, aiming.orbit.fov) = ([0.8, 0.0], 40.0);
    assert!(set.director.blend_rigs(aiming.clone(), f64::NAN).is_err());
    set.director.blend_rigs(aiming, 1.0).unwrap();
    let mut shots = set.film(0.5);
    assert!((set.now().view.fov - 49.0).abs() < 0.3);

    let (mut restored, saved) = (set.clone(), set.director.save());
    assert_eq!(restored.after(0.6).view.fov, 40.0);
    restored.director.restore(&saved).unwrap();
    assert_eq!(restored.film(0.2), set.clone().film(0.2));

    set.director.blend_rigs(usual, 1.0).unwrap();
    shots.extend(&set.film(1.1)[1..]);
    assert!(sharpest(&shots) < 0.03 && set.now().eye.abs_diff_eq(start.eye, 1e-9));
}
