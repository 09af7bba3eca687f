use glam::DVec3;
use leadroom_camera::ViewKind::{First, Fly, Orbit, Rail, Side};
use leadroom_camera::*;

use crate::set::*;

const VIEWS: [ViewKind; 5] = [Side, Rail, Orbit, First, Fly];

/// Settled in `view`, at `speed`, with the fly camera's start up and off to one side.
fn settled(view: ViewKind, speed: f64) -> Set {
    let mut set = Set::with(view, |set| {
        set.tune(|rigs| rigs.fly.start.position = Some([speed * 3.0 + 4.0, -6.0, -12.0]));
        set.velocity.x = speed;
        set.facing = 90f64.copysign(speed);
    });
    set.film(2.0);
    set
}

fn every_pair(check: impl Fn(&[Shot], [ViewKind; 2], &str)) {
    for speed in [0.0, 10.0, -10.0] {
        for (from, to) in VIEWS.into_iter().flat_map(|from| VIEWS.map(|to| (from, to))) {
            if from != to {
                let mut set = settled(from, speed);
                let mut shots = set.film(0.1);
                set.director.set_view(to);
                shots.extend(&set.film(2.5)[1..]);
                check(&shots, [from, to], &format!("{from:?} to {to:?} at {speed}"));
            }
        }
    }
}

#[test]
fn every_pair_of_views_arrives() {
    every_pair(|shots, [from, to], what| {
        let mut names: Vec<&str> = shots.iter().map(|shot| shot.name).collect();
        names.dedup();
        assert_eq!(names, [from.name(), "transition", to.name()], "{what}");
    });
}

#[test]
fn every_pair_of_views_is_continuous() {
    every_pair(|shots, _, what| assert_smooth(shots, what));
}

#[test]
fn a_transition_keeps_its_distance_and_its_eye_on_the_subject() {
    every_pair(|shots, ends, what| {
        for shot in shots.iter().filter(|shot| shot.name == "transition") {
            if !ends.contains(&First) {
                assert!(shot.distance() > 5.0 && shot.opacity == 1.0, "{what}: {shot:?}");
            }
            assert!(shot.distance() > 0.7 || shot.opacity == 0.0, "{what}: {shot:?}");
            assert!(shot.distance() < 2.5 || shot.opacity == 1.0, "{what}: {shot:?}");
            let free = ends.contains(&Fly) || shot.opacity == 0.0;
            assert!(free || shot.shows_subject(), "{what}: {shot:?}");
        }
    });
}

#[test]
fn from_in_front_it_goes_round_the_subject_and_in_from_behind() {
    let mut set = Set::new(Orbit);
    assert!(set.look([-600.0, 0.0]).eye.x > 7.0);
    set.director.set_view(First);
    let shots = set.film(2.0);
    assert_smooth(&shots, "round");
    for shot in shots.iter().filter(|shot| shot.distance() < 2.0) {
        assert!(shot.eye.x <= 1e-9, "{shot:?}");
    }
    assert!(shots.iter().all(|shot| shot.opacity == 0.0 || shot.shows_subject()));
}

#[test]
fn a_wall_at_the_subjects_back_is_ducked() {
    let mut set = Set::with(Orbit, |set| set.boxes.push([[-30.0, -30.0, -1.5], [-1.0, 30.0, 1.5]]));
    set.director.set_view(First);
    let shots = set.film(2.0);
    assert!(roughness(&shots).step < 0.9, "{:?}", roughness(&shots));
    assert!(shots.iter().all(|shot| shot.eye.x > -1.0 || shot.eye.z < -1.5));
}

#[test]
fn a_door_that_shuts_across_a_transition_does_not_snap_it() {
    let mut set = Set::new(First);
    set.director.set_view(Orbit);
    let mut shots = set.film(0.4);
    set.boxes.push([[-3.0, -30.0, -1.5], [-2.0, 30.0, 1.5]]);
    shots.extend(&set.film(2.0)[1..]);
    assert!(roughness(&shots).kink < 0.3, "{:?}", roughness(&shots));
    assert!(set.now().eye.x > -2.0);
}

#[test]
fn a_journey_passes_through_the_views_between() {
    let stand = |view| Set::new(view).now().eye;
    let mut set = Set::new(Side);
    set.director.set_view(First);
    let shots = set.film(2.5);
    let nearest = |distance: &dyn Fn(&Shot) -> f64| shots.iter().map(distance).fold(9.0, f64::min);
    assert!(nearest(&|shot| shot.eye.distance(stand(Rail))) < 0.05);
    assert_eq!(set.events, [DirectorEvent::ViewReached(First)]);
}

#[test]
fn leaving_first_person_puts_the_orbit_behind_the_subject() {
    let mut set = Set::new(First);
    set.look([500.0, -200.0]);
    let yaw = set.director.facing().unwrap();
    set.director.set_view(Orbit);
    let shot = set.after(2.0);
    assert_near(shot.view.yaw, yaw, 1e-9);
    let facing = DVec3::new(yaw.to_radians().sin(), 0.0, yaw.to_radians().cos());
    assert_near((shot.eye - shot.subject).dot(facing), -7.5, 1e-6);
}

#[test]
fn leaving_the_rail_puts_the_orbit_on_the_line_to_the_rail_camera() {
    for node in [[9.0, -8.0, -9.0], [-3.0, 0.0, 14.0], [0.0, -12.0, -6.0]] {
        let mut set = Set::with(Rail, |set| set.rail(&[node]));
        set.director.set_view(Orbit);
        let eye = set.after(2.0).eye;
        assert!(eye.angle_between(node.into()).to_degrees() < 0.5, "{eye} for {node:?}");
    }
}

#[test]
fn requests_in_mid_transition_are_honoured_smoothly() {
    for seed in 0..40 {
        let mut random = fastrand::Rng::with_seed(seed);
        let mut set = Set::with(Side, |set| set.velocity.x = [0.0, 10.0][seed as usize % 2]);
        set.film(2.0);
        let (mut shots, mut last) = (vec![set.now()], Side);
        for _ in 0..8 {
            last = VIEWS[random.usize(..4)];
            set.director.set_view(last);
            shots.extend(&set.film(random.f64() * 0.7)[1..]);
        }
        shots.extend(&set.film(2.5)[1..]);
        assert_smooth(&shots, &format!("seed {seed}"));
        assert_eq!(set.now().name, last.name());
    }
}

#[test]
fn the_view_button_wraps_round_and_skips_a_rail_that_is_missing_or_far_away() {
    let cycle = |rails: Vec<leadroom_camera::Rail>| {
        let mut set = Set::new(Side);
        set.director.set_rails(rails).unwrap();
        [0; 4].map(|_| {
            set.director.next_view();
            set.after(2.5).name
        })
    };
    let rail = |x| vec![leadroom_camera::Rail::new(vec![[x, -3.0, -9.0]])];
    assert_eq!(cycle(rail(0.0)), ["rail", "orbit", "first", "side"]);
    assert_eq!(cycle(rail(300.0)), ["orbit", "first", "side", "orbit"]);
    let upstairs = vec![leadroom_camera::Rail::new(vec![[0.0, -28.0, -9.0]])];
    assert_eq!(cycle(upstairs)[0], "orbit");
    assert_eq!(cycle(vec![]), ["orbit", "first", "side", "orbit"]);
}

#[test]
fn a_zone_picks_a_view_and_the_next_gives_the_old_one_back() {
    let zone = |name, x: f64| Zone::new(name, Rect::new([x, -9.0], [x + 20.0, 9.0]));
    let zones = vec![zone("hall", 5.0).with("View", "orbit"), zone("yard", 25.0)];
    let mut set = Set::with(Side, |set| set.director.camera_mut().set_zones(zones).unwrap());
    set.velocity.x = 10.0;
    assert_eq!(set.after(2.3).name, "orbit");
    assert_eq!(set.after(2.0).name, "side");

    set.position.x = 10.0;
    set.director.cut();
    assert_eq!(set.frame(0.0).name, "orbit", "a respawn is in its zone's view at once");
    set.director.set_view(First);
    set.director.cut();
    assert_eq!(set.frame(0.0).name, "orbit", "whatever the player had chosen there");
    set.position.x = -30.0;
    set.director.cut();
    assert_eq!(set.frame(0.0).name, "first");
}

#[test]
fn reduced_motion_cuts_between_views() {
    let mut set = Set::with(Side, Set::reduce_motion);
    set.director.set_view(First);
    assert_eq!(set.frame(0.011).eye, EYES);
    assert!(set.events.contains(&DirectorEvent::Cut));
}

#[test]
fn a_rail_right_overhead_flips_nothing() {
    let mut set = Set::with(Side, |set| set.rail(&[[4.0, -9.0, 0.0]]));
    set.velocity.x = 10.0;
    set.director.set_view(Rail);
    let most = roughness(&set.film(3.0));
    assert!(most.step < 1.2 && most.turn < 8.0, "{most:?}");
}
