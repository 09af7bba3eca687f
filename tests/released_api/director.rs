use leadroom::{
    Camera, Controls, Cutscene, Director, DirectorEvent, DirectorState, Error, FirstPerson, Fly,
    FlyStart, Obstacles, OpenSpace, Orbit, Place, Rail, RailRide, Rigs, Ring, Subject, View,
    ViewKind,
};

struct Nothing;

impl Obstacles for Nothing {
    fn first_hit(&self, from: [f64; 3], to: [f64; 3]) -> Option<f64> {
        OpenSpace.first_hit(from, to)
    }
}

fn wait(director: &mut Director, seconds: u32) -> Vec<DirectorEvent> {
    let mut events = Vec::new();
    for _ in 0..10 * seconds {
        director.update(0.1, &Subject::at([0.0, 0.0]), &Controls::default(), &Nothing);
        events.extend_from_slice(director.events());
    }
    events
}

#[test]
fn rigs() -> Result<(), Error> {
    let mut rigs = Rigs::default();
    let Rigs { first, orbit, rail, fly, invert_look, transition, speed_fov, full_speed, .. } =
        rigs.clone();
    assert_eq!((&first, &orbit), (&FirstPerson::default(), &Orbit::default()));
    assert_eq!((&rail, &fly), (&RailRide::default(), &Fly::default()));
    let FirstPerson { eye_height, mouse_sensitivity, stick_sensitivity, pitch_limit, fov, .. } =
        first;
    let mut numbers: Vec<f64> =
        vec![eye_height, mouse_sensitivity, stick_sensitivity, pitch_limit, fov];
    let Orbit { mouse_sensitivity, stick_sensitivity, smoothing, recovery, fov, .. } = orbit;
    numbers.extend([mouse_sensitivity, stick_sensitivity].concat());
    numbers.extend([smoothing, recovery, fov, rail.smoothing, rail.range, rail.fov]);
    numbers.extend([
        fly.speed,
        fly.boost,
        fly.mouse_sensitivity,
        fly.stick_sensitivity,
        fly.smoothing,
    ]);
    numbers.extend([transition, speed_fov, full_speed]);
    assert!(numbers.iter().all(|number| number.is_finite()) && !invert_look);
    rigs.orbit.rings = vec![Ring { height: 1.0, radius: 5.0 }, Ring { height: 4.0, radius: 3.0 }];
    (rigs.orbit.starts_behind, rigs.fly.mouse_look, rigs.fly.collision) = (true, true, false);
    rigs.fly.start = FlyStart::default();
    let mut director = Director::default();
    director.set_rigs(rigs.clone())?;
    assert_eq!(director.rigs(), &rigs);
    Ok(())
}

#[test]
fn views() -> Result<(), Error> {
    let mut director = Director::new(Camera::default());
    director.camera_mut().set_aspect(2.0);
    let mut rail = Rail::new(vec![[-9.0, -3.0, -9.0]]);
    rail.nodes.push([9.0, -3.0, -9.0]);
    director.set_rails(vec![rail])?;
    wait(&mut director, 1);
    assert_eq!((director.view(), director.facing()), (director.camera().view(), None));
    assert_eq!((director.steer_x([1.0, 0.0]), director.steer([1.0, 0.0])[0]), (1.0, 1.0));
    for kind in [ViewKind::Rail, ViewKind::Orbit, ViewKind::First, ViewKind::Fly, ViewKind::Side] {
        director.set_view(kind);
        assert!(wait(&mut director, 3).contains(&DirectorEvent::ViewReached(kind)));
        assert_eq!((director.view_kind(), ViewKind::named(kind.name())), (kind, Some(kind)));
        assert!(!director.in_transition() && director.view_name() == kind.name());
    }
    assert_eq!(director.subject_opacity(), 1.0);

    let mut start = FlyStart::default();
    (start.position, start.yaw, start.pitch) = (Some([1.0, 2.0, -9.0]), Some(0.0), Some(0.0));
    (start.fov, start.near, start.far) = (Some(60.0), Some(0.1), Some(99.0));
    director.fly_from(start)?;
    let mut controls = Controls::looking([0.0, 0.0]);
    (controls.look_stick, controls.fly, controls.boost) = (controls.look, [0.0; 3], false);
    let nothing = |_: [f64; 3], _: [f64; 3]| None;
    let view: View = director.update(0.1, &Subject::at([0.0, 0.0]), &controls, &nothing);
    assert_eq!(view.eye, [1.0, 2.0, -9.0]);
    director.toggle_fly();
    director.next_view();
    director.warp([0.0, 0.0, 0.0]);
    director.cut();
    assert!(wait(&mut director, 1).contains(&DirectorEvent::Cut));
    Ok(())
}

#[test]
fn cutscenes() -> Result<(), Error> {
    let json = r#"{ "version": 1, "description": "Looks away.", "properties": { "Stay": 1 },
        "behavior": { "sequence": [{ "move_to": "tower" }, { "send": "ring" }, { "wait": "Stay" }] } }"#;
    let scene: Cutscene = Cutscene::parse("reveal", json)?.with_property("Stay", 30)?;
    assert_eq!((scene.name(), scene.description()), ("reveal", "Looks away."));
    assert_eq!((scene.places(), scene.sends()), (vec!["tower"], vec!["ring"]));
    assert!(Cutscene::builtin("switch")?.warnings().is_empty());
    let mut place = Place::at([20.0, 0.0]).zoomed(12.0);
    (place.yaw, place.pitch, place.fov) = (None, None, Place::default().fov);
    assert_eq!((place.position, place.zoom), ([20.0, 0.0, 0.0], Some(12.0)));

    let mut director = Director::default();
    director.set_place("tower", place)?;
    director.set_path("road", &[place, Place::at([30.0, 0.0, 0.0])])?;
    director.play(&scene)?;
    assert!(wait(&mut director, 9).contains(&DirectorEvent::Sent("ring".to_owned())));
    director.notify("rung");
    let (locked, shares): (bool, [f64; 2]) =
        (director.locked(), [director.letterbox(), director.fade()]);
    assert!(director.playing() && shares.iter().all(|share| (0.0..=1.0).contains(share)));
    let state: DirectorState = director.save();
    director.skip();
    assert!(wait(&mut director, 2).contains(&DirectorEvent::SceneEnded));
    director.restore(&state)?;
    assert!(director.playing() && director.locked() == locked);
    director.cancel();
    assert!(!director.playing());
    Ok(())
}
