//! Gravity that points another way, and a subject that is another character.

use leadroom_camera::{Camera, Event, Gravity, Rect, STEP, Subject, Units, View, Zone};

use crate::stage::{Stage, near, strip, tree};

const OTHER_WAYS: [(Gravity, [f64; 2]); 3] =
    [(Gravity::Up, [0.0, -1.0]), (Gravity::Left, [-1.0, 0.0]), (Gravity::Right, [1.0, 0.0])];

/// A run with jumps and a drop, as `[along the floor, down]` for each step.
fn run() -> Vec<[f64; 2]> {
    let mut stage = Stage::new("lerp");
    stage.run(10.0, 2.0).jump(2.0).run(10.0, 1.0).fall(12.0).run(-10.0, 1.5).wait(1.0);
    stage.places
}

#[test]
fn a_view_that_turns_with_gravity_shows_what_it_would_the_right_way_up() {
    for name in ["foresight", "calm", "window-focus"] {
        for (gravity, [down_x, down_y]) in OTHER_WAYS {
            let (mut upright, mut turned) = (Camera::new(tree(name)), Camera::new(tree(name)));
            turned.turn_with_gravity(true);
            turned.set_gravity(gravity);
            for [x, y] in run() {
                let place = [x * down_y + y * down_x, y * down_y - x * down_x];
                let on_screen = |camera: &mut Camera, [x, y]: [f64; 2]| {
                    let view = camera.update(STEP, &Subject::at([x, y]));
                    view.world_to_screen([x, y, 0.0], [1280.0, 720.0]).unwrap()
                };
                let (wanted, got) =
                    (on_screen(&mut upright, [x, y]), on_screen(&mut turned, place));
                (0..2).for_each(|axis| near(got[axis], wanted[axis], 1e-3));
            }
        }
    }
}

#[test]
fn jumps_off_a_ceiling_or_a_wall_do_not_move_a_view_that_stays_upright() {
    for units in [Units::TILES, Units::per_tile(16.0).y_up()] {
        for (gravity, down) in OTHER_WAYS {
            let mut camera = Camera::new(tree("foresight"));
            camera.set_units(units);
            camera.set_gravity(gravity);
            let scale = units.to_tiles([1.0, 1.0]);
            let mut stage = Stage::new("lerp");
            stage.wait(0.5).jump(0.0).jump(0.0);
            let mut views = stage.places.iter().map(|[_, y]| {
                camera.update(STEP, &Subject::at([0, 1].map(|i| y * down[i] / scale[i])))
            });
            let first = views.next().unwrap();
            assert!(views.all(|view| view == first), "{gravity:?}");
            let (center, size) = (units.to_tiles(first.center), units.to_tiles(first.size));
            assert!(
                center[0] * down[0] + center[1] * down[1] < -0.5,
                "it looks away from the floor"
            );
            near(size[0], 32.0, 1e-9);
            near(size[1].abs(), 18.0, 1e-9);
            assert_eq!(first.roll, 0.0);
        }
    }
}

#[test]
fn a_flip_in_mid_run_jumps_neither_in_place_nor_in_speed_and_keeps_the_lead() {
    for name in ["foresight", "calm", "spring"] {
        let mut stage = Stage::new(name);
        stage.tells = false;
        let lead = stage.run(10.0, 4.0).ahead(0);
        stage.forget();
        for gravity in [Gravity::Up, Gravity::Down, Gravity::Up] {
            stage.camera.set_gravity(gravity);
            stage.run(10.0, 0.6);
            near(stage.ahead(0), lead, 1.0);
        }
        for gravity in [Gravity::Left, Gravity::Right, Gravity::Down] {
            stage.camera.set_gravity(gravity);
            stage.run(10.0, 1.0);
        }
        let sharpest = [0, 1, 2].map(|axis| stage.sharpest(axis));
        assert!(sharpest.iter().all(|&change| change < 1.5), "{name}: {sharpest:?}");
        assert!(stage.kept_subject_in_view() && !stage.events.contains(&Event::Cut), "{name}");
    }
}

#[test]
fn the_view_turns_smoothly_the_short_way_and_restores_in_mid_turn() {
    let mut stage = Stage::new("foresight");
    stage.camera.turn_with_gravity(true);
    for gravity in [Gravity::Left, Gravity::Up, Gravity::Right] {
        stage.camera.set_gravity(gravity);
        stage.wait(1.0);
    }
    let turns = stage.views.windows(2).map(|pair| {
        let [a, b] = [pair[0], pair[1]].map(|view: View| view.up());
        (a[0] * b[1] - a[1] * b[0]).asin().to_degrees()
    });
    assert!(turns.clone().all(|turn| (-1e-9..1.6).contains(&turn)));
    near(turns.sum(), 270.0, 1e-6);

    stage.camera.set_gravity(Gravity::Up);
    stage.run(5.0, 0.3);
    let mut copy = Stage { camera: Camera::new(tree("foresight")), ..stage.clone() };
    copy.camera.restore(&stage.camera.save()).unwrap();
    assert_eq!(copy.run(5.0, 1.0).views, stage.run(5.0, 1.0).views);
}

#[test]
fn bounds_and_their_sides_stay_where_the_map_has_them() {
    for (gravity, _) in OTHER_WAYS {
        let room = Zone::new("", Rect::new([-3.0, -2.0], [3.0, 2.0])).with("Confine", true);
        let mut stage = Stage::zoned("lerp", vec![room.with("Sides", "left,bottom")]);
        stage.tells = false;
        stage.camera.set_gravity(gravity);
        let center = stage.wait(3.0).view().center;
        near(center[0], 13.0, 1e-6);
        near(center[1], -7.0, 1e-6);
    }
}

#[test]
fn a_hand_over_glides_to_the_other_character_and_their_zone_in_its_time() {
    let zones = vec![strip("here", -50.0, 50.0), strip("there", 550.0, 650.0).with("Zoom", 12)];
    let mut stage = Stage::zoned("foresight", zones);
    stage.hop(6.0).run(10.0, 2.0).forget();
    assert!(stage.camera.character().jump_height.is_some());
    stage.run(10.0, 0.1).camera.hand_over(4.0);
    stage.subject.position[0] = 600.0;
    stage.wait(4.0);
    assert!(
        stage.sharpest(0) < 2.5 && !stage.events.contains(&Event::Cut),
        "{}",
        stage.sharpest(0)
    );
    assert_eq!(stage.zone(), "there");
    near(stage.view().size[1], 12.0, 1e-9);
    near(stage.ahead(0), 0.0, 1e-9);
    assert_eq!(stage.camera.character().jump_height, None);
}
