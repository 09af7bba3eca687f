//! Trees that ask about input and the game's numbers, and do arithmetic.

use leadroom_camera::{Camera, Error, Tree, Trees, Units};

use crate::stage::{Stage, behaving, near, strip};

fn shifting(properties: &str, by: &str) -> Result<Tree, Error> {
    let file = format!(
        r#"{{ "version": 1, "properties": {{ "Smoothing": 0, {properties} }}, "numbers": {{ "danger": 1 }},
        "behavior": {{ "each": ["follow", {{ "shift": {{ "axis": "y", "by": "{by}" }} }}] }} }}"#
    );
    Tree::parse("sums", &file)
}

fn stage(properties: &str, by: &str) -> Stage {
    Stage::with(Camera::new(shifting(properties, by).unwrap()))
}

/// A stage whose view is 2 tiles below the player while `condition` holds.
fn when(condition: &str) -> Stage {
    let shift = r#"{ "shift": { "axis": "y", "by": 2 } }"#;
    let behavior = format!(r#"{{ "each": ["follow", {{ "sequence": [{condition}, {shift}] }}] }}"#);
    Stage::with(Camera::new(behaving(&behavior)))
}

#[test]
fn arithmetic_is_as_on_paper() {
    let cases = [
        ("-H", -3.0),
        ("H * 2", 6.0),
        ("1 + H * 2 - 4 / 2", 5.0),
        ("(1 + H) * -0.5", -2.0),
        ("8 - H - 1", 4.0),
        ("h-1", 2.0),
        ("min(H, 2) + max(H, 2) + abs(-1)", 6.0),
        ("clamp(H * 10, -1, 4)", 4.0),
        ("25% - H", 1.5),
        ("-Share", -1.8),
        ("max(Share * 2, H)", 3.6),
        ("Zoom / 6 * On", 3.0),
        ("1e-1 * 10", 1.0),
        ("H / speed", 0.0),
    ];
    for (by, wanted) in cases {
        let got = stage(r#""H": 3, "Share": "10%", "On": true"#, by).ahead(1);
        assert!((got - wanted).abs() < 1e-9, "{by} gave {got}");
    }
}

#[test]
fn a_declared_name_wins_over_arithmetic() {
    let properties = r#""Look": 5, "Ahead": 1, "Look-Ahead": 2, "-Odd": 3, "speed": 1.5"#;
    let cases = [
        ("Look-Ahead", 2.0),
        ("look ahead", 2.0),
        ("-Look-Ahead", -2.0),
        ("Look-Ahead * 2 - Ahead", 3.0),
        ("(Look - Ahead)", 4.0),
        ("Ahead-Look", -4.0),
        ("-Odd", 3.0),
        ("speed * 2", 3.0),
    ];
    for (by, wanted) in cases {
        assert_eq!(stage(properties, by).ahead(1), wanted, "{by}");
    }
}

#[test]
fn an_expression_follows_zones_the_game_and_the_player() {
    let tree = shifting(r#""H": 1"#, "-H * danger + 0.1 * speed").unwrap();
    let mut camera = Camera::new(tree.clone());
    camera.set_zones(vec![strip("cave", 10.0, 90.0).running(tree).with("H", 2)]).unwrap();
    let mut stage = Stage::with(camera);
    near(stage.ahead(1), -1.0, 1e-9);
    near(stage.run(10.0, 3.0).ahead(1), -1.0, 1e-9);
    stage.camera.set_number("Danger", 3.0);
    stage.camera.set_number("danger", f64::NAN);
    near(stage.wait(0.1).ahead(1), -6.0, 1e-9);
    stage.camera.set_property("H", -0.5).unwrap();
    near(stage.wait(2.0).ahead(1), 1.5, 1e-9);

    let mut twin = stage.clone();
    twin.camera.set_number("danger", 0.0);
    twin.camera.restore(&stage.camera.save()).unwrap();
    near(twin.wait(0.1).ahead(1), 1.5, 1e-9);
}

#[test]
fn the_zoom_can_grow_with_speed() {
    let tree = behaving(r#"{ "each": ["follow", { "zoom": "12 + 0.2 * speed" }] }"#);
    let mut stage = Stage::with(Camera::new(tree));
    near(stage.view().size[1], 12.0, 1e-9);
    near(stage.run(10.0, 3.0).view().size[1], 14.0, 1e-3);
}

#[test]
fn an_include_takes_expressions_for_its_properties() {
    let mut trees = Trees::new();
    trees.add("inner", r#"{ "version": 1, "properties": { "Up": 1 }, "behavior": { "shift": { "axis": "y", "by": "-Up" } } }"#);
    trees.add("outer", r#"{ "version": 1, "properties": { "H": 2 }, "behavior": { "include": { "tree": "inner", "with": { "Up": "H + 1" } } } }"#);
    let tree = trees.get("outer").unwrap();
    assert!(tree.warnings().is_empty() && tree.property("Up").is_none());
    near(Stage::with(Camera::new(tree)).set("H", 4).ahead(1), -5.0, 1e-9);
}

#[test]
fn a_bad_expression_is_refused_with_its_place() {
    let cases = [
        (
            "2 * Hieght",
            "character 5: there is no property or number `Hieght`; did you mean `Height`?",
        ),
        ("Height +", "character 9: a value is missing"),
        ("(Height + 1", "character 12: a bracket is not closed"),
        ("2 Height", "character 3: this does not continue"),
        ("Height ^ 2", "character 8: this does not continue"),
        ("1 + sqrt(2)", "character 5: there is no function `sqrt`"),
        ("min(1)", "`min` takes 2 values"),
        ("Height / (1 - 1)", "character 10: this divides by 0"),
        ("1e6 * 1e6", "is out of range"),
        (&"(".repeat(99), "nested over 32 deep"),
    ];
    for (by, wanted) in cases {
        let error = shifting(r#""Height": 3"#, by).unwrap_err().to_string();
        assert!(error.contains("line 2: ") && error.contains(wanted), "{error}");
    }
    assert!(shifting(r#""Height": "boss""#, "Height * 2").is_err());
}

#[test]
fn a_result_out_of_range_is_held_to_it_with_a_warning() {
    let file = r#"{ "version": 1, "properties": { "W": 5, "Smoothing": 0 }, "behavior": { "window": { "axis": "x", "range": "W - 2" } } }"#;
    let tree = Tree::parse("narrow", file).unwrap();
    let warnings = tree.check_properties(&[("W".into(), 1.into())]);
    assert!(warnings[0].cause.contains("`W - 2` comes to -1, so 0 is used"));
    near(Stage::with(Camera::new(tree)).set("W", 1).run(5.0, 1.0).ahead(0), 0.0, 1e-5);
}

#[test]
fn random_text_is_refused_or_gives_a_finite_view() {
    let parts =
        ["H", "speed", "-", "+", "*", "/", "(", ")", "min(", ",", "9e11", "0", "%", " ", "é", "."];
    let (mut random, mut accepted) = (fastrand::Rng::with_seed(5), 0);
    for _ in 0..4000 {
        let by: String =
            (0..random.usize(1..6)).map(|_| parts[random.usize(..parts.len())]).collect();
        let Ok(tree) = shifting(r#""H": 3"#, &by) else { continue };
        assert!(Stage::with(Camera::new(tree)).run(5.0, 0.05).kept_subject_in_view(), "{by}");
        accepted += 1;
    }
    assert!(accepted > 100);
}

#[test]
fn holding_a_direction_counts_after_its_time_and_starts_again_when_let_go() {
    let mut stage = when(r#"{ "holding": { "way": "down", "seconds": 0.5 } }"#);
    let mut hold = |y: f64, seconds: f64| {
        stage.subject.intent = Some([0.0, y]);
        stage.wait(seconds).ahead(1)
    };
    let seen = [hold(1.0, 0.4), hold(0.0, 0.1), hold(1.0, 0.4), hold(1.0, 0.2), hold(-1.0, 1.0)];
    assert_eq!(seen, [0.0, 0.0, 0.0, 2.0, 0.0]);
}

#[test]
fn up_is_up_in_a_world_with_y_up() {
    let mut stage = when(r#"{ "holding": "up" }"#);
    stage.camera.set_units(Units::TILES.y_up());
    stage.subject.intent = Some([0.0, 1.0]);
    near(stage.wait(0.1).ahead(1), -2.0, 1e-9);
}

#[test]
fn trees_ask_about_buttons_and_numbers() {
    let mut stage = when(r#"{ "button": { "name": "aim", "seconds": 0.3 } }"#);
    stage.camera.set_flag("aim", true);
    assert_eq!(stage.wait(0.5).ahead(1), 0.0);
    stage.camera.set_button("Aim", true);
    assert_eq!([stage.wait(0.2).ahead(1), stage.wait(0.2).ahead(1)], [0.0, 2.0]);

    for (leaf, wanted) in [("above", [0.0, 2.0]), ("below", [2.0, 0.0])] {
        let mut stage = when(&format!(r#"{{ "{leaf}": {{ "value": "speed_x", "than": 4 }} }}"#));
        assert_eq!([stage.run(3.0, 0.1).ahead(1), stage.run(-5.0, 0.1).ahead(1)], wanted);
    }
}
