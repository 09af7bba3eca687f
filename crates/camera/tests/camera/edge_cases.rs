//! Things that have been bugs in other cameras.

use leadroom_camera::{Camera, Event, Shake, Subject, Target, Trees};

use crate::stage::{Stage, near, strip, tree};

#[test]
fn a_cut_leaves_nothing_from_before() {
    for name in Trees::new().names() {
        let zones = vec![strip("far", 100.0, 200.0).with("Zoom", 24).with("OffsetX", 2)];
        let mut fresh = Stage::zoned(&name, zones).bounded([-50.0, -50.0], [300.0, 5.0]);
        let mut used = fresh.clone();
        used.subject.peek = [1.0, 0.0];
        used.run(10.0, 10.2).jump(2.0).camera.shake(Shake::new(1.0, 9.0));
        for stage in [&mut fresh, &mut used] {
            stage.subject = Subject::at([150.0, 0.0]).on_ground(true);
            stage.cut();
            assert_eq!((stage.zone(), stage.view().size[1]), ("far", 24.0));
            stage.wait(1.0);
        }
        assert_eq!(used.views, fresh.views, "{name}");
        if !["auto-scroll", "sway"].contains(&name.as_str()) {
            assert!(used.moved(0) + used.moved(1) + used.moved(2) < 1e-9, "{name} was not at rest");
        }
    }
}

#[test]
fn a_cut_outside_all_zones_runs_the_default_tree() {
    let mut stage =
        Stage::zoned("window-focus", vec![strip("cave", -5.0, 5.0).running(tree("lerp"))]);
    stage.run(10.0, 2.0);
    assert_eq!(stage.camera.tree().name(), "lerp");
    stage.cut();
    assert_eq!((stage.zone(), stage.camera.tree().name()), ("", "window-focus"));
    assert_eq!(stage.camera.events(), [Event::Cut]);
}

#[test]
fn the_window_can_change_shape_and_be_minimised() {
    let (min, max) = ([-20.0, -30.0], [200.0, 10.0]);
    let mut stage = Stage::new("projected-focus").bounded(min, max);
    for aspect in [32.0 / 9.0, 9.0 / 16.0, 16.0 / 9.0] {
        stage.run(10.0, 0.3).camera.set_aspect(aspect);
        for minimised in [f64::NAN, 0.0, f64::INFINITY] {
            stage.camera.set_aspect(minimised);
        }
        stage.update(0.0);
        near(stage.view().size[0], 18.0 * aspect, 1e-9);
        stage.run(10.0, 0.3);
    }
    assert!(stage.stayed_inside(min, max) && stage.kept_subject_in_view());
}

#[test]
fn no_time_freezes_blends_and_shake() {
    let mut stage = Stage::zoned("lerp", vec![strip("wide", 1.0, 99.0).with("Zoom", 30)]);
    stage.camera.shake(Shake::new(1.0, 2.0));
    stage.run(10.0, 0.3).forget();
    let mut undisturbed = stage.clone();
    for dt in [0.0, -1.0, f64::NAN, f64::NEG_INFINITY] {
        stage.update(dt);
        assert_eq!(stage.view(), undisturbed.view());
    }
    assert_eq!(stage.run(10.0, 1.0).view(), undisturbed.run(10.0, 1.0).view());
}

#[test]
fn after_a_huge_time_step_it_has_caught_up() {
    for dt in [60.0, 1e300, f64::INFINITY] {
        let mut stage = Stage::new("lerp");
        stage.subject.position[0] = 100.0;
        stage.update(dt);
        assert!(stage.kept_subject_in_view());
        near(stage.wait(3.0).ahead(0), 0.0, 0.01);
    }
}

#[test]
fn a_target_that_vanishes_never_sends_it_to_the_origin() {
    for (name, targets) in
        [("group", "group"), ("combat", "enemy"), ("conversation", "focus"), ("adventure", "enemy")]
    {
        for gone in [vec![], vec![Target::at([f64::NAN, 0.0])]] {
            let mut stage = Stage::new(name);
            stage.subject.position[0] = 300.0;
            stage.camera.set_targets(targets, &[Target::at([310.0, 0.0])]);
            stage.cut();
            stage.camera.set_targets(targets, &gone);
            stage.wait(3.0);
            assert!(stage.track(0).iter().all(|x| (299.9..=310.0).contains(x)), "{name}");
            assert!(stage.top_speed(0) < 15.0, "{name}");
        }
    }
}

#[test]
fn every_following_tree_keeps_a_wild_subject_in_view() {
    let mut random = fastrand::Rng::with_seed(4);
    let leaves = ["auto-scroll", "one-way", "room-by-room"];
    for name in Trees::new().names().iter().filter(|name| !leaves.contains(&name.as_str())) {
        let mut stage = Stage::new(name).set("Zoom", 8).set("Sway", 0);
        for _ in 0..20 {
            stage.subject.peek = [random.f64() - 0.5, random.f64() - 0.5];
            stage.travel([random.i8(-40..40).into(), random.i8(-40..40).into()], 0.4);
        }
        assert!(stage.kept_subject_in_view(), "{name}");
    }
}

#[test]
fn bad_numbers_do_not_poison_later_frames() {
    let bad = [f64::NAN, f64::INFINITY, f64::NEG_INFINITY, 1e300, -1e11, 0.0, -3.0];
    let mut random = fastrand::Rng::with_seed(5);
    for name in Trees::new().names() {
        let mut camera = Camera::new(tree(&name));
        camera.set_zones(vec![strip("zone", -50.0, 50.0)]).unwrap();
        for _ in 0..60 {
            let mut any = || bad[random.usize(..bad.len())];
            let mut subject = Subject::at([any(), any(), any()]).moving([any(), any()]);
            (subject.ground_y, subject.facing) = (Some(any()), Some(any()));
            (subject.peek, subject.aim, subject.intent) =
                ([any(); 2], [any(); 2], Some([any(); 2]));
            camera.kick([any().min(1.0), f64::NAN]);
            camera.shake(Shake::new(any(), any().min(0.5)).at([any(), any()], any()));
            camera.set_targets("cue", &[Target::at([any(), any()])]);
            camera.set_aspect(any());
            camera.warp([any(), any()]);
            let view = camera.update(any().min(0.1), &subject);
            assert!(view.eye.iter().chain(&view.size).all(|n| n.is_finite()), "{name}: {view:?}");
        }
        camera.set_aspect(16.0 / 9.0);
        camera.set_targets("cue", &[]);
        camera.set_property("Speed", 0).unwrap();
        let views = (0..100).map(|_| camera.update(0.2, &Subject::at([7.0, 3.0])));
        let view = views.last().unwrap();
        assert!(
            (view.center[0] - 7.0).abs() < 32.0 && (view.center[1] - 3.0).abs() < 18.0,
            "{name}: {view:?}"
        );
    }
}

#[test]
fn it_is_as_steady_a_million_tiles_out() {
    for name in ["window-focus", "calm", "adventure"] {
        let [home, away] = [0.0, 1e6].map(|start| {
            let mut stage = Stage::new(name);
            stage.subject = Subject::at([start, start]).on_ground(true);
            stage.cut();
            stage.run(9.7, 3.0).jump(2.0).run(-9.7, 2.0).fall(20.0).wait(2.0);
            stage
        });
        for (home, away) in home.views.iter().zip(&away.views) {
            (0..2).for_each(|axis| near(away.center[axis] - 1e6, home.center[axis], 1e-5));
        }
    }
}
