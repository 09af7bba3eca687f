use glam::DVec3;
use leadroom_camera::ViewKind::{First, Fly, Orbit, Rail, Side};
use leadroom_camera::*;

use crate::set::*;

#[test]
fn the_side_view_is_exactly_the_cameras() {
    let (mut camera, mut director) = (Camera::default(), Director::default());
    let mut random = fastrand::Rng::with_seed(1);
    for frame in 0..300 {
        if frame % 40 == 0 {
            camera.kick([0.3, 0.1]);
            director.camera_mut().kick([0.3, 0.1]);
        }
        let (dt, subject) = (random.f64() * 0.03, Subject::at([f64::from(frame) * 0.1, 2.0]));
        let no_tracing = |_, _| -> Option<f64> { panic!("the side view traced a line") };
        let view = director.update(dt, &subject, &Controls::looking([9.0, 9.0]), &no_tracing);
        assert_eq!(view, camera.update(dt, &subject));
    }
}

#[test]
fn first_person_is_at_the_eyes_and_turns_the_subject() {
    let mut set = Set::new(First);
    set.velocity = DVec3::new(10.0, -3.0, 2.0);
    set.dt = 1.0 / 144.0;
    assert!(set.film(1.0).iter().all(|shot| shot.distance() < 1e-9 && shot.opacity == 0.0));
    set.dt = FRAME;
    set.look([300.0, -100.0]);
    let view = set.after(0.1).view;
    assert_near(view.yaw, 120.0, 1e-9);
    assert_near(view.pitch, 10.0, 1e-9);
    assert_near(set.director.facing().unwrap(), 120.0, 1e-9);
    assert_eq!(Set::new(Orbit).director.facing(), None);
}

#[test]
fn first_person_has_a_sensitivity_a_pitch_limit_and_an_inverted_look() {
    let mut set = Set::new(First);
    set.tune(|rigs| {
        (rigs.first.mouse_sensitivity, rigs.first.pitch_limit, rigs.invert_look) = (0.5, 45.0, true)
    });
    let view = set.look([-20.0, 5000.0]).view;
    assert_eq!((view.yaw, view.pitch), (80.0, 45.0));
    assert_near(set.look([0.0, -10.0]).view.pitch, 40.0, 1e-9);
    set.controls.look_stick = [-0.5, 0.0];
    assert_near(set.after(0.5).view.yaw, 40.0, 1e-9);
}

#[test]
fn the_orbit_passes_smoothly_through_any_number_of_rings() {
    let all = [(-1.0, 3.0), (0.5, 8.0), (3.0, 6.0), (5.0, 9.0), (12.0, 2.0)];
    for count in 1..=all.len() {
        let rings: Vec<Ring> =
            all[..count].iter().map(|&(height, radius)| Ring { height, radius }).collect();
        let mut set = Set::with(Orbit, |set| set.tune(|rigs| rigs.orbit.rings = rings.clone()));
        set.look([0.0, -5000.0]);
        set.controls.look_stick = [0.3, 0.25];
        let shots = set.film(5.0);
        for ring in rings {
            let miss = |shot: &Shot| {
                (shot.eye.x.hypot(shot.eye.z) - ring.radius)
                    .hypot(EYES.y - shot.eye.y - ring.height)
            };
            assert!(shots.iter().any(|shot| miss(shot) < 0.08), "{ring:?} of {count}");
        }
        assert!(roughness(&shots[..260]).kink < 0.01, "{count} rings");
        assert!(shots.iter().all(Shot::shows_subject));
    }
}

#[test]
fn the_orbit_has_a_sensitivity_for_each_axis() {
    let mut set = Set::new(Orbit);
    set.tune(|rigs| rigs.orbit.mouse_sensitivity = [0.3, 0.0]);
    let (before, after) = (set.now(), set.look([100.0, 100.0]));
    assert_near(after.view.yaw, 30.0, 1e-9);
    assert_near(after.eye.y, before.eye.y, 1e-9);
}

#[test]
fn the_orbit_never_lets_a_pillar_hide_the_subject_and_eases_back_out() {
    let mut set = Set::with(Orbit, |set| set.boxes.push([[8.0, -20.0, -4.0], [11.0, 1.0, -3.0]]));
    let rest = set.now().distance();
    set.velocity.x = 6.0;
    let shots = set.film(7.0);
    for shot in &shots {
        assert_eq!(first_hit(&set.boxes, (shot.subject + EYES).into(), shot.eye.into()), None);
        assert!(shot.shows_subject());
    }
    assert!(shots.iter().any(|shot| shot.distance() < 3.1));
    for [a, b] in shots.array_windows() {
        assert!((-0.7..0.15).contains(&(b.distance() - a.distance())), "{a:?} {b:?}");
    }
    assert_near(set.now().distance(), rest, 0.05);
}

#[test]
fn the_orbit_stays_out_of_the_floor_and_walls_however_it_is_turned() {
    let mut random = fastrand::Rng::with_seed(2);
    let mut set = Set::with(Orbit, |set| {
        set.boxes =
            vec![[[-50.0, 0.9, -50.0], [50.0, 9.0, 50.0]], [[0.4, -9.0, -50.0], [9.0, 9.0, 50.0]]];
    });
    for _ in 0..600 {
        let shot = set.look([random.f64() * 200.0 - 80.0, random.f64() * 200.0 - 100.0]);
        assert!(shot.eye.y < 0.9 - 0.1 && shot.eye.x < 0.4 - 0.1, "{shot:?}");
    }
}

#[test]
fn the_rail_camera_stands_at_the_nearest_point_and_looks_at_the_subject() {
    let mut set = Set::with(Rail, |set| set.rail(&[[0.0, -2.0, -8.0], [40.0, -2.0, -8.0]]));
    for (x, stop) in [(17.0, 17.0), (55.0, 40.0), (-5.0, 0.0)] {
        set.position.x = x;
        let shot = set.after(5.0);
        assert!(shot.eye.distance(DVec3::new(stop, -2.0, -8.0)) < 1e-3, "{shot:?}");
        let sight = (shot.subject + EYES - shot.eye).normalize();
        assert!(sight.distance(shot.view.forward().into()) < 1e-6);
    }
}

#[test]
fn the_rail_camera_never_jumps_at_corners_hairpins_or_between_rails() {
    let rail = |nodes: &[[f64; 2]]| {
        leadroom_camera::Rail::new(nodes.iter().map(|&[x, y]| [x, y, -9.0]).collect())
    };
    let layouts = [
        vec![rail(&[[0.0, 4.0], [20.0, 4.0], [20.0, 4.0], [20.0, -30.0]])],
        vec![rail(&[[0.0, 0.0], [25.0, 0.0], [0.0, -8.0]])],
        vec![rail(&[[0.0, 0.0], [200.0, 0.0], [200.0, -8.0], [0.0, -8.0]])],
        vec![rail(&[[0.0, 0.0], [12.0, 0.0]]), rail(&[[16.0, -9.0], [40.0, -9.0]])],
    ];
    for (index, rails) in layouts.into_iter().enumerate() {
        let mut set = Set::with(Rail, |set| set.director.set_rails(rails).unwrap());
        set.velocity = DVec3::new(5.0, -2.5, 0.0);
        let mut shots = set.film(4.0);
        set.velocity = DVec3::ZERO;
        shots.extend(&set.film(4.0)[1..]);
        let most = roughness(&shots);
        assert!(
            most.step < 0.45 && most.kink < 0.13 && most.turn < 3.5,
            "layout {index}: {most:?}"
        );
        assert!(shots.iter().all(Shot::shows_subject));
        assert!(set.now().distance() < 13.0, "layout {index}");
    }
}

#[test]
fn hopping_between_the_legs_of_a_hairpin_does_not_send_the_camera_round() {
    let legs = [[0.0, 3.0, -9.0], [20.0, 3.0, -9.0], [20.0, -3.0, -9.0], [0.0, -3.0, -9.0]];
    let mut set = Set::with(Rail, |set| {
        set.rail(&legs);
        set.position = DVec3::new(5.0, 0.3, 0.0);
    });
    let rest = set.now().eye;
    for y in [-0.3, 0.3, -0.3] {
        set.position.y = y;
        assert!(set.after(0.5).eye.distance(rest) < 1e-6);
    }
}

#[test]
fn the_field_of_view_widens_with_speed_unless_motion_is_reduced() {
    for view in [Rail, Orbit, First] {
        let mut set = Set::new(view);
        let rest = set.now().view.fov;
        set.velocity.z = 12.0;
        assert_near(set.after(3.0).view.fov, rest + 6.0, 0.01);
        set.reduce_motion();
        assert_near(set.after(3.0).view.fov, rest, 0.01);
    }
}

#[test]
fn kicks_and_shakes_are_felt_in_every_view_as_comfort_allows_and_leave_nothing() {
    let effects: [fn(&mut Camera); 3] = [
        |camera| camera.kick([-0.4, 0.0]),
        |camera| camera.kick([0.0, 0.4]),
        |camera| camera.shake(Shake::new(0.5, 0.4)),
    ];
    for (view, effect) in
        [Side, Rail, Orbit, First, Fly].into_iter().flat_map(|v| effects.map(|e| (v, e)))
    {
        let felt = |comfort| {
            let mut set = Set::with(view, |set| set.director.camera_mut().set_comfort(comfort));
            let rest = set.now();
            let mark = rest.eye + DVec3::from(rest.view.forward()) * 18.0;
            effect(set.director.camera_mut());
            let shots = set.film(0.6);
            assert_eq!(set.now(), rest, "{view:?}");
            let shift = |shot: &Shot| {
                let [x, y] = shot.view.world_to_screen(mark.into(), [1280.0, 720.0]).unwrap();
                (x - 640.0).hypot(y - 360.0)
            };
            shots.iter().map(shift).fold(0.0, f64::max)
        };
        let full = felt(Comfort::default());
        assert!((5.0..40.0).contains(&full), "{view:?} moved {full} pixels");
        assert_near(felt(Comfort::new(false, 0.5)), full / 2.0, 0.2);
        assert_near(felt(Comfort::new(true, 1.0)), 0.0, 1e-6);
    }
}

#[test]
fn a_warp_keeps_the_framing() {
    for view in [Side, Orbit, First] {
        let mut set = Set::new(view);
        set.velocity.x = 10.0;
        set.film(1.0);
        let (mut twin, by) = (set.clone(), DVec3::new(900.0, -40.0, 0.0));
        set.position += by;
        set.director.warp(by.into());
        assert!((set.after(0.1).eye - by).distance(twin.after(0.1).eye) < 1e-6, "{view:?}");
    }
}

#[test]
fn impossible_settings_are_refused_by_name() {
    let mut rigs = Rigs::default();
    rigs.orbit.rings.clear();
    rigs.fly.speed = f64::NAN;
    rigs.first.pitch_limit = 120.0;
    let mut director = Director::default();
    let error = director.set_rigs(rigs).unwrap_err().to_string();
    for name in
        ["orbit.rings", "fly.speed", "`first.pitch_limit` is 120; give a number from 0 to 89"]
    {
        assert!(error.contains(name), "{error}");
    }
    assert_eq!(*director.rigs(), Rigs::default());
    assert!(director.set_rails(vec![leadroom_camera::Rail::new(vec![])]).is_err());
    assert!(
        director.set_rails(vec![leadroom_camera::Rail::new(vec![[f64::INFINITY; 3]])]).is_err()
    );
}
