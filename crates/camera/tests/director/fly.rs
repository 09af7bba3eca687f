use glam::{DQuat, DVec3};
use leadroom_camera::*;

use crate::set::*;

fn flown(set: &mut Set, push: [f64; 3]) -> DVec3 {
    let start = set.now().eye;
    set.controls.fly = push;
    set.after(1.0).eye - start
}

#[test]
fn it_takes_off_from_the_present_view_and_moves_5_tiles_a_second_on_diagonals_too() {
    let mut set = Set::new(ViewKind::Side);
    let side = set.now();
    set.director.toggle_fly();
    let shot = set.frame(FRAME);
    assert_eq!((shot.name, shot.eye, shot.view.fov), ("fly", side.eye, side.view.fov));

    assert!(flown(&mut set, [0.0, 0.0, 1.0]).distance(DVec3::Z * 5.0) < 1e-9);
    assert!(flown(&mut set, [0.0, 1.0, 0.0]).distance(DVec3::Y * -5.0) < 1e-9);
    assert!(flown(&mut set, [0.5, 0.0, 0.0]).distance(DVec3::X * 2.5) < 1e-9);
    set.look([300.0, -600.0]);
    assert_near(flown(&mut set, [1.0, 1.0, 1.0]).length(), 5.0, 1e-9);
    set.controls.boost = true;
    assert_near(flown(&mut set, [-1.0, 0.0, 1.0]).length(), 20.0, 1e-9);
}

#[test]
fn the_mouse_turns_it_a_tenth_of_a_degree_a_count_with_no_roll() {
    let mut set = Set::new(ViewKind::Fly);
    let view = set.look([1900.0, -250.0]).view;
    assert_near(view.yaw, -170.0, 1e-9);
    assert_near(view.pitch, 25.0, 1e-9);
    assert_near((DQuat::from_array(view.orientation()) * DVec3::X).y, 0.0, 1e-12);
    assert_eq!(set.look([0.0, -9000.0]).view.pitch, 89.0);
    assert_eq!(set.look([0.0, 9000.0]).view.pitch, -89.0);

    set.tune(|rigs| rigs.fly.mouse_look = false);
    assert_eq!(set.now(), set.look([500.0, -500.0]));
}

#[test]
fn smoothing_delays_a_move_or_a_turn_and_loses_none_of_it() {
    let mut set = Set::with(ViewKind::Fly, |set| set.tune(|rigs| rigs.fly.smoothing = 0.25));
    set.look([400.0, 0.0]);
    assert_near(set.after(0.25 - FRAME).view.yaw, 20.0, 0.5);
    assert_near(set.after(5.0).view.yaw, 40.0, 0.01);
    assert!((3.0..3.6).contains(&flown(&mut set, [0.0, 0.0, 1.0]).length()));
}

#[test]
fn with_collision_it_slides_along_a_wall() {
    for (collision, z) in [(false, -18.0 + 12.5f64.sqrt()), (true, -17.2)] {
        let mut set = Set::with(ViewKind::Fly, |set| {
            set.boxes.push([[-50.0, -50.0, -17.0], [50.0, 50.0, -16.0]]);
            set.tune(|rigs| rigs.fly.collision = collision);
        });
        assert_near(flown(&mut set, [1.0, 0.0, 1.0]).x, 12.5f64.sqrt(), 1e-9);
        assert_near(set.now().eye.z, z, 1e-9);
    }
}

#[test]
fn it_glides_to_its_start_and_returns_to_the_view_that_it_left() {
    let mut set = Set::new(ViewKind::Orbit);
    let orbit = set.look([200.0, 50.0]);
    set.tune(|rigs| {
        let start = &mut rigs.fly.start;
        (start.position, start.yaw) = (Some([9.0, -7.0, 6.0]), Some(100.0));
        (start.fov, start.near, start.far) = (Some(80.0), Some(0.5), Some(300.0));
    });
    set.director.toggle_fly();
    assert_smooth(&set.film(2.5), "out");
    let view = set.now().view;
    assert_eq!((view.eye, view.yaw, view.pitch), ([9.0, -7.0, 6.0], 100.0, orbit.view.pitch));
    assert_eq!((view.fov, view.near, view.far), (80.0, 0.5, 300.0));

    set.look([700.0, 100.0]);
    set.director.toggle_fly();
    assert_smooth(&set.film(2.5), "back");
    assert_eq!(set.now(), orbit);
}

#[test]
fn it_can_be_put_somewhere_while_time_stands_still() {
    let mut set = Set::new(ViewKind::Side);
    let mut start = FlyStart::default();
    start.pitch = Some(-30.0);
    set.director.fly_from(start).unwrap();
    assert_eq!(set.frame(0.0).view.pitch, -30.0);
    assert_eq!(set.director.events(), [DirectorEvent::Cut]);
    start.far = Some(0.0);
    assert!(set.director.fly_from(start).is_err());
}
