use glam::DVec3;
use leadroom_camera::ViewKind::{First, Orbit, Rail, Side};
use leadroom_camera::*;

use crate::set::*;

pub fn scene(behavior: &str) -> Cutscene {
    Cutscene::parse("test", &format!(r#"{{"version": 1, "behavior": {behavior}}}"#)).unwrap()
}

fn play(set: &mut Set, behavior: &str) {
    set.director.play(&scene(behavior)).unwrap();
}

pub fn use_switch(set: &mut Set, door: f64, properties: &[(&str, Value)]) {
    let switch = Place::at([set.position.x + 2.0, -1.0]).zoomed(10.0);
    set.director.set_place("Switch", switch).unwrap();
    set.director.set_place("door", Place::at([door, -5.0])).unwrap();
    let mut scene = Cutscene::builtin("switch").unwrap();
    for (name, value) in properties {
        scene = scene.with_property(name, value.clone()).unwrap();
    }
    set.director.play(&scene).unwrap();
}

/// Three tiles from the middle of the window, so that the view is not the resting one.
fn off_centre(view: ViewKind) -> Set {
    let mut set = Set::new(view);
    set.velocity.x = 3.0;
    set.film(1.0);
    set.velocity.x = 0.0;
    set.film(4.0);
    set
}

#[test]
fn the_switch_scene_has_five_stages_and_takes_under_six_seconds_with_a_far_door() {
    let mut set = off_centre(Side);
    let before = set.now();
    use_switch(&mut set, 400.0, &[]);
    let (mut stops, mut seconds) = (Vec::new(), 0.0);
    while set.director.locked() {
        let view = set.frame(FRAME).view;
        seconds += FRAME;
        assert!(seconds < 6.0);
        if set.sent().len() > stops.len() {
            stops.push([view.center[0], view.center[1], view.size[1]].map(f64::round));
            assert_eq!(set.director.letterbox(), 1.0);
        }
    }
    assert_eq!(set.sent(), ["press-switch", "open-door"]);
    assert_eq!(stops, [[5.0, -1.0, 10.0], [400.0, -5.0, 18.0]]);
    assert_eq!(set.events.last(), Some(&DirectorEvent::SceneEnded));
    assert!(set.film(1.0).iter().all(|shot| shot.eye.distance(before.eye) < 1e-9));
    assert_eq!(set.director.letterbox(), 0.0);
}

#[test]
fn it_returns_to_the_previous_pose_or_the_player_with_no_jump_in_any_view() {
    for (view, to) in
        [Side, Rail, Orbit, First].into_iter().flat_map(|v| [(v, "previous"), (v, "player")])
    {
        let mut set = off_centre(view);
        let before = set.now();
        use_switch(&mut set, 9.0, &[("Return", to.into())]);
        let shots = set.film(7.0);
        let most = roughness(&shots);
        assert!(most.step < 1.3 && most.kink < 0.12 && most.turn < 4.5, "{view:?} {to}: {most:?}");
        let wanted = match (view, to) {
            (Side, "player") => DVec3::new(3.0, 0.0, -18.0),
            (Orbit, "player") => DVec3::new(3.0 - 7.5, -2.6, 0.0),
            _ => before.eye,
        };
        for shot in shots.iter().skip_while(|shot| shot.locked) {
            assert!(shot.eye.distance(wanted) < 1e-3, "{view:?} {to}: {shot:?}");
        }
        assert!(!set.now().locked && !set.events.contains(&DirectorEvent::Cut));
    }
}

#[test]
fn a_scene_that_begins_and_ends_in_a_run_joins_the_live_camera_smoothly() {
    let mut set = Set::with(Side, |set| set.velocity.x = 10.0);
    let mut shots = set.film(3.0).split_off(170);
    play(&mut set, r#"{"move_to": [50, -3]}"#);
    shots.extend(&set.film(5.0)[1..]);
    assert!(roughness(&shots).kink < 0.13, "{:?}", roughness(&shots));
    assert_eq!(set.now().view, set.director.camera().view());
}

#[test]
fn the_camera_keeps_up_with_a_player_who_bolts_as_soon_as_control_is_back() {
    for view in [Side, Orbit] {
        let mut set = Set::with(view, |set| set.velocity.x = 5.0);
        set.film(1.0);
        set.velocity.x = 0.0;
        use_switch(&mut set, 20.0, &[]);
        while set.frame(FRAME).locked {}
        set.velocity.y = 24.0;
        assert!(set.film(1.0).iter().all(Shot::shows_subject), "{view:?}");
    }
}

#[test]
fn moves_follow_the_sigmoid_or_the_easing_chosen() {
    let logistic = |x: f64| 1.0 / (1.0 + (-12.0 * (x - 0.5)).exp());
    let sigmoid = |x| (logistic(x) - logistic(0.0)) / (logistic(1.0) - logistic(0.0));
    for (easing, curve) in
        [("", &sigmoid as &dyn Fn(f64) -> f64), (r#", "easing": "linear""#, &|x| x)]
    {
        let mut set = Set::new(Side);
        play(&mut set, &format!(r#"{{"move_to": {{"place": [20, 0], "seconds": 1{easing}}}}}"#));
        for (frame, shot) in set.film(1.0).iter().enumerate() {
            assert_near(shot.eye.x, 20.0 * curve(frame as f64 / 60.0), 1e-6);
        }
    }
}

#[test]
fn the_first_move_may_be_a_cut() {
    let mut set = Set::new(Side);
    use_switch(&mut set, 30.0, &[("CutIn", true.into())]);
    assert_eq!(set.frame(0.004).view.eye, [2.0, -1.0, -10.0]);
    assert_eq!(set.events, [DirectorEvent::Cut]);
}

#[test]
fn a_place_has_its_own_zoom_and_angles_and_a_straight_shot_keeps_to_the_map() {
    let mut set = Set::new(Side);
    set.director.camera_mut().set_bounds(Some(Rect::new([-50.0; 2], [50.0; 2])));
    let mut place = Place::at([49.0, 0.0]).zoomed(9.0);
    set.director.set_place("edge", place).unwrap();
    play(
        &mut set,
        r#"{"sequence": [{"move_to": {"place": "edge", "zoom": 30}}, {"move_to": "edge"}, {"wait": 9}]}"#,
    );
    assert_eq!(set.after(1.5).view.center, [42.0, 0.0]);

    (place.yaw, place.pitch) = (Some(40.0), Some(-20.0));
    set.director.set_place("edge", place).unwrap();
    let shot = set.after(2.0);
    assert_eq!((shot.view.yaw, shot.view.pitch), (40.0, -20.0));
    let focus = shot.eye + DVec3::from(shot.view.forward()) * 9.0;
    assert!(focus.distance(DVec3::X * 49.0) < 1e-9);
}

#[test]
fn a_path_curves_through_its_points() {
    let points = [[10.0, 0.0], [30.0, -20.0], [35.0, 5.0], [0.0, 10.0]];
    let mut set = Set::new(Side);
    set.director.set_path("tour", &points.map(Place::at)).unwrap();
    play(&mut set, r#"{"follow_path": {"path": "tour", "seconds": 6}}"#);
    let shots = set.film(6.0);
    assert!(roughness(&shots).kink < 0.05, "{:?}", roughness(&shots));
    for [x, y] in points {
        assert!(shots.iter().any(|shot| (shot.eye.x - x).hypot(shot.eye.y - y) < 0.25));
    }
}

#[test]
fn zoom_shake_letterbox_and_fade_run_side_by_side_with_a_move() {
    let mut set = Set::new(Side);
    play(
        &mut set,
        r#"{"sequence": [
        {"parallel": [{"move_to": {"place": [8, 0], "seconds": 2}}, {"zoom": 9}, {"letterbox": 1}, {"fade": 0.5}]},
        {"shake": {"strength": 0.5, "seconds": 1}}]}"#,
    );
    assert_smooth(&set.film(2.0), "together");
    assert_eq!(set.now().view.eye, [8.0, 0.0, -9.0]);
    assert_eq!((set.director.letterbox(), set.director.fade()), (1.0, 0.5));
    assert!(set.film(0.9).iter().any(|shot| shot.eye.y.abs() > 0.1));
    assert_eq!(set.after(3.0).view, Set::new(Side).now().view);
    assert_eq!((set.director.letterbox(), set.director.fade()), (0.0, 0.0));
}

#[test]
fn it_waits_for_the_game_until_the_event_a_timeout_or_a_rival_comes() {
    let waiting = |node: &str| {
        let mut set = Set::new(Side);
        play(&mut set, &format!(r#"{{"sequence": [{{"wait": 0.5}}, {node}]}}"#));
        set
    };
    let mut set = waiting(r#"{"wait_for": "door-open"}"#);
    let mut early = set.clone();
    set.director.notify("other");
    assert!(set.after(5.0).locked);
    set.director.notify("DoorOpen");
    assert!(!set.frame(FRAME).locked);
    early.director.notify("door-open");
    assert!(!early.after(0.55).locked);

    for node in [
        r#"{"wait_for": {"event": "e", "timeout": 1}}"#,
        r#"{"race": [{"wait_for": "e"}, {"wait": 1}]}"#,
    ] {
        let mut set = waiting(node);
        assert!(set.after(1.45).locked && !set.after(0.1).locked);
    }
}

#[test]
fn a_scene_can_change_the_view_and_leave_the_controls_free() {
    let json = r#"{"version": 1, "lock": false, "behavior": {"sequence": [{"view": "orbit"}, {"send": "there"}]}}"#;
    let mut set = Set::new(Side);
    set.director.play(&Cutscene::parse("free", json).unwrap()).unwrap();
    let shots = set.film(2.0);
    assert_smooth(&shots, "to orbit");
    assert!(shots.iter().all(|shot| !shot.locked));
    assert_eq!(
        set.events[..2],
        [DirectorEvent::ViewReached(Orbit), DirectorEvent::Sent("there".into())]
    );
}

#[test]
fn skipping_at_any_moment_sends_every_event_once_and_shows_the_player() {
    for tenths in 0..45 {
        let mut set = Set::new(Side);
        use_switch(&mut set, 80.0, &[]);
        set.film(f64::from(tenths) / 10.0);
        set.director.skip();
        assert!(!set.director.locked());
        let shots = set.film(1.0);
        assert_eq!(set.sent(), ["press-switch", "open-door"]);
        assert!(shots[1..].iter().all(Shot::shows_subject), "at {tenths}");
        assert!(set.events.contains(&DirectorEvent::Cut) || roughness(&shots).kink < 0.05);
        assert_eq!(set.now().view, Set::new(Side).now().view);
    }
}

#[test]
fn skipping_takes_the_branch_and_the_view_that_playing_would() {
    let mut set = Set::new(Side);
    play(
        &mut set,
        r#"{"sequence": [{"race": [
        {"sequence": [{"wait": 3}, {"send": "slow"}]}, {"sequence": [{"wait": 1}, {"send": "quick"}]}]},
        {"wait_for": "never"}, {"view": "first"}]}"#,
    );
    set.director.skip();
    assert_eq!(set.after(2.5).name, "first");
    assert_eq!(set.sent(), ["quick"]);
}

#[test]
fn cancelling_or_a_respawn_unlocks_and_sends_nothing_more() {
    for end in [Director::cancel, Director::cut] {
        let mut set = Set::new(Side);
        use_switch(&mut set, 80.0, &[]);
        set.film(2.5);
        end(&mut set.director);
        assert!(!set.director.locked());
        assert_eq!(set.frame(FRAME).view, Set::new(Side).now().view);
        set.film(6.0);
        assert_eq!((set.sent(), set.director.letterbox()), (vec!["press-switch"], 0.0));
    }
}

#[test]
fn a_second_scene_takes_over_from_the_first_and_loses_none_of_its_events() {
    let mut set = Set::new(Side);
    use_switch(&mut set, 80.0, &[]);
    let mut shots = set.film(1.3);
    play(&mut set, r#"{"move_to": [-5, 0]}"#);
    shots.extend(&set.film(4.0)[1..]);
    assert_smooth(&shots, "two scenes");
    assert_eq!(set.sent(), ["press-switch", "open-door"]);
}

#[test]
fn with_reduced_motion_moves_become_cuts_in_the_dark() {
    let mut set = Set::with(Side, Set::reduce_motion);
    use_switch(&mut set, 80.0, &[]);
    let mut cuts = 0;
    while set.director.playing() {
        if set.now().eye.distance(set.frame(FRAME).eye) > 1e-6 {
            assert!(
                set.director.fade() > 0.85 && set.director.events().contains(&DirectorEvent::Cut)
            );
            cuts += 1;
        }
    }
    assert_eq!(cuts, 3);
}

#[test]
fn a_missing_place_is_an_error_and_locks_nothing() {
    let mut director = Director::default();
    let error = director.play(&scene(r#"{"follow_path": ["player", "tower"]}"#)).unwrap_err();
    assert_eq!(error.problems().len(), 1);
    assert!(error.to_string().contains("test: there is no place `tower`"));
    assert!(!director.locked());
    assert!(director.set_place("tower", Place::at([f64::NAN, 0.0])).is_err());
    assert!(director.set_path("tower", &[]).is_err());
}
