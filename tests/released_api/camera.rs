use leadroom::{
    Camera, CameraState, Comfort, Easing, Error, Event, Leaf, Problem, Property, Rect, STEP,
    Severity, Shake, Shape, Subject, Target, Tree, Trees, Units, Value, View, Zone,
};

#[test]
fn trees_and_their_properties() -> Result<(), Error> {
    let tree: Tree = Tree::builtin("lerp")?;
    assert_eq!((tree.name(), Tree::default().name()), ("lerp", "window-focus"));
    assert!(!tree.description().is_empty() && tree.warnings().is_empty());
    let zoom: &Property = tree.property("zoom").unwrap();
    let Property { name, default, unit, description, range, .. } = zoom.clone();
    let (name, unit, description, range): (String, String, String, Option<[f64; 2]>) =
        (name, unit, description, range);
    assert_eq!((&*name, default, &*unit, range), ("Zoom", Value::Number(18.0), "tiles", None));
    assert!(!description.is_empty() && tree.properties().contains(zoom));
    Ok(())
}

#[test]
fn errors_and_problems() {
    let error: Error =
        Tree::parse("broken", r#"{ "version": 1, "behavior": "folow" }"#).unwrap_err();
    let problem: Problem = error.problems()[0].clone();
    let Problem { severity, file, line, object, cause, remedy, .. } = problem.clone();
    let place: (Option<String>, Option<usize>, Option<u32>) = (file, line, object);
    assert_eq!(place, (Some("broken.json".to_owned()), Some(1), None));
    assert!(severity == Severity::Error && severity != Severity::Warning && problem.is_error());
    assert!(problem.to_string().contains(&cause) && error.to_string().contains(&remedy));
    let boxed: Box<dyn std::error::Error + Send + Sync> = Error::from(problem).into();
    assert!(boxed.to_string().contains("follow"));
}

fn lean(leaf: &mut Leaf) -> bool {
    let ([x, y], [speed, _]): ([f64; 2], [f64; 2]) = (leaf.position(), leaf.velocity());
    leaf.memory()[0] += leaf.dt();
    leaf.set_goal([x + speed, y]);
    leaf.shift([leaf.number("by"), leaf.goal()[1] - y]);
    leaf.zoom_by(9.0 / leaf.view_size()[1]);
    leaf.grounded() || leaf.flag("flying")
}

#[test]
fn leaves_of_ones_own() -> Result<(), Error> {
    let mut trees: Trees = Trees::new();
    trees.define_leaf(
        "lean",
        &[leadroom::Property::new("by", leadroom::ValueKind::Number, 2.0, "")],
        lean,
    )?;
    trees.add(
        "mine",
        r#"{ "version": 1, "behavior": { "sequence": ["lean", { "signal": "ok" }] } }"#,
    );
    let names: Vec<String> = trees.names();
    assert_eq!(names.len(), Trees::default().names().len() + 1);
    let mut camera = Camera::new(trees.get("mine")?);
    camera.set_flag("flying", true);
    let view = camera.update(STEP, &Subject::at([1.0, 5.0]).on_ground(false));
    assert_eq!((view.center, view.size[1], camera.signal("ok")), ([3.0, 5.0], 9.0, true));
    Ok(())
}

#[test]
fn zones_shapes_and_values() -> Result<(), Error> {
    let rect = Rect::new([40.0, 30.0], [-40.0, -30.0]);
    assert_eq!(rect, Rect { min: [-40.0, -30.0], max: [40.0, 30.0] });
    assert!(rect.center() == [0.0; 2] && rect.size() == [80.0, 60.0] && rect.contains([1.0, 1.0]));
    let triangle = Shape::Polygon(vec![[-40.0, -30.0], [40.0, -30.0], [0.0, 30.0]]);
    for shape in [Shape::from(rect), Shape::Rect(rect), Shape::Ellipse(rect), triangle] {
        assert!(shape.bounds() == rect && shape.contains([0.0, 0.0]));
    }
    let zone = Zone::new("cave", rect).running(Tree::builtin("fixed-room")?);
    let zone = zone.with("Zoom", 10).with("Blend", 0.5).with("Fit", false).with("Easing", "in");
    let mut zone =
        zone.with("OffsetX", Value::Share(0.0)).with("Anchor", Value::Points(vec![[2.0, 3.0]]));
    zone.properties.push(("Confine".to_owned(), Value::Bool(true)));
    let Zone { name, shape, tree, .. } = zone.clone();
    assert!(name == "cave" && shape.bounds() == rect && tree.is_some());
    assert_eq!(Value::Text("in".to_owned()).to_string(), "in");

    let mut camera = Camera::default();
    camera.set_zones(vec![zone.clone()])?;
    assert_eq!(camera.update(0.0, &Subject::at([0.0, 0.0])).center, [2.0, 3.0]);
    assert_eq!(camera.events(), [Event::Cut, Event::ZoneEntered(0)]);
    assert!(!camera.events().contains(&Event::BlendFinished));
    assert_eq!((camera.zone(), camera.zones()), (Some(&zone), &[zone.clone()][..]));
    Ok(())
}

#[test]
fn everything_that_a_game_tells_the_camera() -> Result<(), Error> {
    let mut subject: Subject = Subject::at([0.0, 0.0, 0.0]).moving([0.0, 0.0]).on_ground(true);
    (subject.position, subject.velocity, subject.grounded) = ([32.0, 16.0, 0.0], None, None);
    (subject.ground_y, subject.ground_ahead_y, subject.on_wall) = (Some(16.0), None, false);
    (subject.facing, subject.intent) = (Some(90.0), Some([0.0, 0.0]));
    (subject.aim, subject.peek) = ([0.0, 0.0], Subject::default().peek);
    let mut target = Target::at([1.0, 2.0]);
    (target.position, target.weight, target.rings) = ([9.0, 9.0], 2.0, Some([1.0, 5.0]));

    let mut camera = Camera::new(Tree::default());
    assert_eq!(Units::default(), Units::TILES);
    camera.set_units(Units::per_tile(16.0).y_up());
    camera.set_default_tree(Tree::builtin("spring")?);
    camera.force_tree(Some(Tree::builtin("lerp")?));
    camera.interrupt(None);
    camera.set_property("Zoom", 30)?;
    camera.clear_properties();
    camera.set_property("No such property", "is still not an error")?;
    camera.set_bounds(Some(Rect::new([-900.0, -900.0], [900.0, 900.0])));
    camera.set_aspect(2.0);
    camera.set_pixel_snap(Some(1.0));
    camera.set_targets("cue", &[target]);
    camera.set_comfort(Comfort::new(false, 0.0));
    camera.cut();
    camera.kick([1.0, 0.0]);
    camera.kick_roll(2.0);
    camera.punch(0.1);
    camera.shake(Shake::new(1.0, 1.0).at([0.0, 0.0], 99.0));
    let view: View = camera.update(STEP, &subject);
    assert_eq!(
        (view.center, view.size, camera.tree().name()),
        ([32.0, 16.0], [576.0, 288.0], "lerp")
    );
    let Comfort { reduced_motion, effect_scale, .. } = camera.comfort();
    assert_eq!((reduced_motion, effect_scale + 1.0), (false, Comfort::default().effect_scale));

    let state: CameraState = camera.save();
    camera.warp([16.0, 0.0]);
    assert_eq!(camera.view().center, [48.0, 16.0]);
    camera.restore(&state)?;
    assert_eq!(camera.view(), view);
    Ok(())
}

#[test]
fn views_and_easings() {
    let view = View::default();
    let View { center, size, eye, yaw, pitch, roll, fov, aspect, near, far, .. } = view;
    assert_eq!((center, size, eye), ([0.0; 2], [18.0 * aspect, 18.0], [0.0, 0.0, -18.0]));
    assert!(yaw + pitch + roll == 0.0 && fov > 50.0 && near < far);
    assert_eq!(view.orientation(), [0.0, 0.0, 0.0, 1.0]);
    assert_eq!((view.forward(), view.up()), ([0.0, 0.0, 1.0], [0.0, -1.0, 0.0]));
    assert_eq!(view.world_to_screen([0.0, 0.0, 0.0], [16.0, 9.0]), Some([8.0, 4.5]));
    assert_eq!(view.screen_to_world([8.0, 4.5], [16.0, 9.0]), Some([0.0, 0.0]));
    assert_eq!(view.lerp(&view, 0.5), view);
    for easing in [Easing::Smooth, Easing::Sigmoid, Easing::Linear, Easing::In, Easing::Out] {
        assert_eq!((easing.at(0.0), easing.at(1.0)), (0.0, 1.0));
    }
}
