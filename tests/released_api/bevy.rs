use leadroom::bevy::{
    CameraZone, Directed, Follow, Hints, Kick, LeadroomPlugin, LeadroomSystems, Rumble, ZoneEntered,
};
use leadroom::{Controls, DirectorEvent, OpenSpace, Rect, Shake, Subject, Tree, Zone};

// Bevy's own types are only inferred, since this package does not depend on Bevy itself.

#[test]
fn components_and_events() {
    let build = |target| Follow::new(target, Tree::default()).per_tile(16.0).among(OpenSpace);
    let steer = |entered: ZoneEntered, directed: Directed| {
        let mut follow: Follow = build(entered.zone);
        (follow.target, follow.controls) = (directed.entity, Controls::default());
        follow.camera_mut().cut();
        follow.director_mut().cut();
        let is_cut = directed.event == DirectorEvent::Cut && entered.entity == follow.target;
        is_cut && follow.camera().view() == follow.director().view()
    };
    let _ = (steer, LeadroomPlugin, LeadroomSystems);

    let Kick(by) = Kick([1.0, 2.0].into());
    let Rumble(shake) = Rumble(Shake::new(1.0, 2.0));
    let Hints(subject) = Hints::default();
    let CameraZone(zone) = CameraZone(Zone::new("cave", Rect::new([0.0, 0.0], [9.0, 9.0])));
    assert_eq!((by.y, shake), (2.0, Shake::new(1.0, 2.0)));
    assert_eq!((subject, zone.name.as_str()), (Subject::default(), "cave"));
}
