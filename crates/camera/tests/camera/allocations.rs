//! A running camera does not allocate.

use std::sync::Arc;

use leadroom_camera::{Camera, Rect, Shake, Shape, Subject, Target, TileGrid, Trees, Zone};

use crate::stage::{strip, tree};

fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

#[test]
fn no_tree_allocates_through_zones_blends_and_effects() {
    for name in Trees::new().names() {
        let mut camera = Camera::new(tree(&name));
        let cave =
            strip("cave", 10.0, 50.0).running(tree("calm")).with("Zoom", 12).with("Confine", true);
        camera.set_zones(vec![strip("left", -50.0, 10.0), cave]).unwrap();
        camera.set_bounds(Some(Rect::new([-45.0, -30.0], [60.0, 10.0])));
        camera.set_targets("enemy", &[Target::at([0.0, 0.0])]);
        camera.update(0.0, &Subject::at([0.0, 0.0]));
        assert!(allocations(|| drop(camera.clone())) > 0, "the counter does not count");

        let play = |frame: u32| {
            let t = f64::from(frame) / 50.0;
            if frame.is_multiple_of(40) {
                camera.kick([0.3, 0.0]);
                camera.shake(Shake::new(0.3, 1.0));
            }
            camera.set_targets("enemy", &[Target::at([t, 0.0])]);
            camera.update(1.0 / 50.0, &Subject::at([30.0 * (t / 2.0).sin(), 4.0 * t.sin()]));
        };
        assert_eq!(allocations(|| (0..700).for_each(play)), 0, "{name}");
    }
}

#[test]
fn expressions_buttons_and_targets_that_come_and_go_do_not_allocate() {
    let file = r#"{ "version": 1, "properties": { "H": 2 }, "numbers": { "danger": 0 }, "behavior": { "each": [
        { "include": "group" },
        { "sequence": [{ "button": "aim" }, { "shift": { "axis": "y", "by": "-H * min(danger, speed)" } }] }
    ] } }"#;
    let mut camera = Camera::new(leadroom_camera::Tree::parse("busy", file).unwrap());
    let mut play = |frame: u32| {
        let t = f64::from(frame) / 50.0;
        camera.set_number("danger", t);
        camera.set_button("aim", frame % 50 < 25);
        camera.set_property("H", t).unwrap();
        let targets = [Target::at([t, 0.0]), Target::at([20.0, 3.0]).within(15.0)];
        camera.set_targets("group", &targets[frame as usize / 100 % 3..]);
        camera.update(1.0 / 50.0, &Subject::at([t, 0.0]));
    };
    (0..6).for_each(&mut play);
    assert_eq!(allocations(|| (6..600).for_each(play)), 0);
}

#[test]
fn modifiers_slides_outlines_and_terrain_do_not_allocate() {
    let outline = Shape::Polygon(vec![
        [40.0, -30.0],
        [70.0, -20.0],
        [110.0, -30.0],
        [110.0, 9.0],
        [40.0, 9.0],
    ]);
    let zones = vec![
        strip("west", -50.0, 0.0).with("Confine", true).with("Freeze", true),
        strip("east", 0.0, 40.0).with("Confine", true).with("Sides", "left,right"),
        Zone::new("cave", outline).running(tree("zoom-by-speed")).with("ConfineToShape", true),
        Zone::modifier("ramp", Rect::new([-20.0, -50.0], [60.0, 50.0]))
            .with("Zoom", 24)
            .with("Ramp", "right"),
        Zone::modifier("loose", Rect::new([10.0, -50.0], [20.0, 50.0])).with("Confine", false),
    ];
    let mut camera = Camera::new(tree("foresight"));
    camera.set_zones(zones).unwrap();
    camera.set_terrain(Some(Arc::new(TileGrid::from_rows(&["", "", &"#".repeat(90)]))));
    camera.update(0.0, &Subject::at([30.0, 0.0]));
    let mut entered = 0;
    let play = |frame: u32| {
        let t = f64::from(frame) / 50.0;
        if frame == 1200 {
            camera.hand_over(1.0);
        }
        camera.update(1.0 / 50.0, &Subject::at([30.0 + 65.0 * (t / 4.0).sin(), t.sin()]));
        entered += camera.events().len();
    };
    assert_eq!(allocations(|| (0..1500).for_each(play)), 0);
    assert!(entered > 8);
}

#[test]
fn setting_a_property_on_every_frame_and_interrupting_do_not_allocate() {
    let mut camera = Camera::new(tree("calm"));
    camera
        .set_zones((0..300).map(f64::from).map(|x| strip("", 5.0 * x, 5.0 * x + 5.0)).collect())
        .unwrap();
    let combat = tree("combat");
    camera.add_tree(&combat);
    camera.set_property("Zoom", 18).unwrap();
    camera.update(0.0, &Subject::at([0.0, 0.0]));
    let play = |frame: u32| {
        let t = f64::from(frame) / 60.0;
        camera.set_property("Zoom", 18.0 + t).unwrap();
        camera.interrupt((frame % 100 > 50).then(|| combat.clone()));
        camera.update(1.0 / 60.0, &Subject::at([10.0 * t, 0.0]));
    };
    assert_eq!(allocations(|| (0..300).for_each(play)), 0);
    assert!(camera.view().size[1] > 21.0);
}

#[test]
fn a_leaf_of_your_own_that_reads_the_terrain_does_not_allocate() {
    let mut trees = Trees::new();
    trees
        .define_leaf("aim_at_floor", &[], |leaf: &mut leadroom_camera::Leaf| {
            let [x, y] = leaf.position();
            let hit = leaf.cast_ray([x, y], [x, y + 10.0]).unwrap();
            leaf.set_goal([x, y + 10.0 * hit.fraction]);
            true
        })
        .unwrap();
    trees.add("mine", r#"{ "version": 1, "behavior": "aim_at_floor" }"#);
    let mut camera = Camera::new(trees.get("mine").unwrap());
    camera.set_terrain(Some(Arc::new(TileGrid::from_rows(&["", "", &"#".repeat(90)]))));
    camera.update(0.0, &Subject::at([5.0, 0.0]));
    let play = |frame: u32| {
        camera.update(1.0 / 50.0, &Subject::at([5.0 + f64::from(frame) / 10.0, 0.0]));
    };
    assert_eq!(allocations(|| (0..200).for_each(play)), 0);
}
