use glam::DVec3;
use leadroom_camera::ViewKind::{First, Fly, Orbit, Rail, Side};
use leadroom_camera::*;

use crate::cutscenes::use_switch;
use crate::set::*;

const VIEWS: [ViewKind; 5] = [Side, Rail, Orbit, First, Fly];

fn meddle(set: &mut Set, random: &mut fastrand::Rng) {
    match random.u8(..12) {
        0..4 => set.director.set_view(VIEWS[random.usize(..5)]),
        4 => use_switch(set, 30.0, &[("Return", ["previous", "player"][random.usize(..2)].into())]),
        5 => set.director.skip(),
        6 => set.director.camera_mut().shake(Shake::new(0.4, 1.0)),
        7 => set.controls.look = [random.f64() * 20.0 - 10.0, random.f64() * 8.0 - 4.0],
        8 => set.controls.fly = [0; 3].map(|_| random.f64() - 0.5),
        _ => set.velocity = [0; 3].map(|_| random.f64() * 12.0 - 6.0).into(),
    }
}

#[test]
fn the_path_is_the_same_at_any_frame_rate() {
    let path = |fps: f64| {
        let mut set = Set::with(Side, |set| (set.velocity.x, set.dt) = (8.3, 1.0 / fps));
        set.controls.look_stick = [0.2, 0.1];
        let mut eyes = Vec::new();
        for sixth in 0..72 {
            match sixth {
                6 => set.director.set_view(First),
                24 => set.director.set_view(Rail),
                36 => use_switch(&mut set, 70.0, &[]),
                _ => {}
            }
            eyes.push(set.after(1.0 / 6.0).eye);
        }
        eyes
    };
    let reference = path(120.0);
    for fps in [30.0, 60.0, 144.0, 240.0] {
        let worst =
            path(fps).iter().zip(&reference).map(|(a, b)| a.distance(*b)).fold(0.0, f64::max);
        assert!(worst < 0.01, "{worst} tiles at {fps} fps");
    }
}

#[test]
fn a_runner_does_not_tremble_in_the_orbit_at_an_odd_frame_rate() {
    let mut set = Set::with(Orbit, |set| (set.velocity.x, set.dt) = (10.0, 1.0 / 75.0));
    let offset = set.after(3.0).eye - set.position;
    assert!(set.film(1.0).iter().all(|shot| (shot.eye - shot.subject).distance(offset) < 1e-6));
}

#[test]
fn no_time_freezes_a_transition_and_a_scene() {
    let mut set = Set::new(Side);
    set.director.set_view(First);
    use_switch(&mut set, 30.0, &[]);
    let frozen = set.after(0.3);
    set.controls.look = [50.0; 2];
    assert!([0.0, -1.0].iter().all(|&dt| set.frame(dt) == frozen));
    let later = set.frame(1e9);
    assert_eq!((later.name, later.locked), ("first", false));
}

#[test]
fn a_saved_state_goes_on_exactly() {
    for seed in 0..30 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut set = Set::with(Side, |set| set.dt = 1.0 / 75.0);
        set.boxes.push([[3.0, -9.0, -6.0], [5.0, 9.0, -3.0]]);
        for _ in 0..10 {
            meddle(&mut set, &mut random);
            set.film(random.f64() * 0.5);
        }
        let json = serde_json::to_string(&set.director.save()).unwrap();
        let mut twin = Set { director: Set::new(Orbit).director, ..set.clone() };
        twin.director.restore(&serde_json::from_str(&json).unwrap()).unwrap();
        assert_eq!(twin.film(2.0), set.film(2.0), "seed {seed}");
        assert_eq!(twin.events, set.events);
    }
}

#[test]
fn bad_numbers_never_poison_the_view() {
    let bad = [f64::NAN, f64::INFINITY, -1e300, 1e11, 1e-300, 0.0, -3.0];
    for seed in 0..30 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut set = Set::new(VIEWS[seed as usize % 5]);
        for _ in 0..25 {
            meddle(&mut set, &mut random);
            let mut number =
                || if random.bool() { bad[random.usize(..bad.len())] } else { random.f64() / 9.0 };
            let mut subject =
                Subject::at([number(), number(), number()]).moving([number(), number(), number()]);
            subject.facing = Some(number());
            let mut controls = Controls::looking([number(), number()]);
            (controls.look_stick, controls.fly) = ([number(); 2], [number(); 3]);
            let (dt, hit) = (number().min(0.3), number());
            set.director.steer([number(), number()]).iter().for_each(|n| assert!(n.is_finite()));
            let view = set.director.update(dt, &subject, &controls, &|_, _| Some(hit));
            let figures =
                [view.yaw, view.pitch, view.fov, view.size[0], set.director.subject_opacity()];
            assert!(
                view.eye.iter().chain(&figures).all(|n| n.is_finite()),
                "seed {seed}: {view:?}"
            );
        }
        (set.velocity, set.controls) = Default::default();
        set.director.set_view(Orbit);
        let shot = set.after(14.0);
        assert!(
            shot.name == "orbit" && shot.shows_subject() && shot.distance() < 10.0,
            "seed {seed}: {shot:?}"
        );
    }
}

#[test]
fn a_world_in_pixels_with_y_up_and_far_from_the_origin_gives_the_same_pictures() {
    const FAR: DVec3 = DVec3::new(1e6, 1e6, 0.0);
    let out = |point: DVec3| ((point + FAR) * DVec3::new(16.0, -16.0, 16.0)).to_array();
    let back = |point: [f64; 3]| DVec3::from(point) / DVec3::new(16.0, -16.0, 16.0) - FAR;
    let wall = [[[6.0, -9.0, -6.0], [9.0, 9.0, -3.0]]];
    let rail = [DVec3::new(-50.0, -4.0, -10.0), DVec3::new(90.0, -7.0, -10.0)];

    let (mut tiles, mut pixels) = (Director::default(), Director::default());
    tiles.set_rails(vec![leadroom_camera::Rail::new(rail.map(Into::into).to_vec())]).unwrap();
    pixels.set_rails(vec![leadroom_camera::Rail::new(rail.map(out).to_vec())]).unwrap();
    pixels.camera_mut().set_units(Units::per_tile(16.0).y_up());
    tiles.set_place("a", Place::at([9.0, -4.0])).unwrap();
    pixels.set_place("a", Place::at(out(DVec3::new(9.0, -4.0, 0.0)))).unwrap();
    let scene = crate::cutscenes::scene(
        r#"{"sequence": [{"move_to": {"place": "a", "pitch": -20}}, {"shake": 0.5}]}"#,
    );
    let mut controls = Controls::looking([0.3, 0.2]);
    controls.fly = [0.2, 1.0, 0.3];

    for frame in 0..900 {
        for director in [&mut tiles, &mut pixels] {
            match frame {
                30 | 100 | 300 => director.next_view(),
                400 | 480 => director.toggle_fly(),
                600 => director.play(&scene).unwrap(),
                _ => {}
            }
        }
        let at = DVec3::new(0.03, -0.004, 0.001) * f64::from(frame);
        let plain = tiles
            .update(FRAME, &Subject::at(at.to_array()), &controls, &|a, b| first_hit(&wall, a, b));
        let converted = |a, b| first_hit(&wall, back(a).into(), back(b).into());
        let scaled = pixels.update(FRAME, &Subject::at(out(at)), &controls, &converted);
        assert!(back(scaled.eye).distance(plain.eye.into()) < 1e-4, "frame {frame}");
        let mark = DVec3::from(plain.eye) + DVec3::from(plain.forward()) * 9.0 + DVec3::ONE;
        let [a, b] = [
            plain.world_to_screen(mark.into(), [1.0; 2]),
            scaled.world_to_screen(out(mark), [1.0; 2]),
        ];
        assert_near(a.unwrap()[1], b.unwrap()[1], 1e-4);
    }
}

#[test]
fn a_director_can_be_sent_to_another_thread() {
    let mut director = Director::default();
    let subject = Subject::at([1.0, 2.0]);
    let view = std::thread::spawn(move || {
        director.update(0.0, &subject, &Controls::default(), &OpenSpace)
    });
    assert_eq!(view.join().unwrap().center, [1.0, 2.0]);
}
