//! Tree files, good and bad.

use leadroom_camera::{Camera, Subject, Tree, Trees};

fn refusal(text: &str) -> String {
    Tree::parse("mine", text).unwrap_err().to_string()
}

fn with_behavior(behavior: &str) -> String {
    format!("{{ \"version\": 1,\n\"properties\": {{ \"Window\": 4 }},\n\"behavior\": {behavior} }}")
}

fn shipped() -> Vec<(String, String)> {
    let files =
        std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/cameras")).unwrap();
    let names = Trees::new().names();
    let read = |path: std::path::PathBuf| {
        (
            path.file_stem().unwrap().to_str().unwrap().to_owned(),
            std::fs::read_to_string(path).unwrap(),
        )
    };
    // People drop trees of their own in the folder too.
    let mut trees: Vec<_> =
        files.map(|file| read(file.unwrap().path())).filter(|t| names.contains(&t.0)).collect();
    trees.sort();
    assert_eq!(trees.len(), names.len());
    trees
}

#[test]
fn built_in_trees_are_free_of_faults_and_explain_their_properties() {
    for (name, text) in shipped() {
        let tree = Tree::parse(&name, &text).unwrap();
        assert_eq!(tree.warnings(), [], "{name}");
        assert!(
            !tree.description().is_empty()
                && tree.properties().iter().all(|p| !p.description.is_empty())
        );
    }
}

#[test]
fn names_match_in_any_spelling_and_slips_get_the_nearest() {
    for spelling in ["WindowFocus", "Window Focus", "window_focus", "WINDOW-FOCUS"] {
        assert_eq!(Tree::builtin(spelling).unwrap().name(), "window-focus");
    }
    assert!(
        Tree::builtin("windw-focus")
            .unwrap_err()
            .to_string()
            .contains("did you mean `window-focus`?")
    );
}

#[test]
fn a_file_saved_on_windows_reads_the_same() {
    let text = with_behavior(r#"{ "Window": { "Axis": "X", "range": "window" } }"#);
    let tree = Tree::parse("mine", &format!("\u{feff}{}\r\n", text.replace('\n', "\r\n"))).unwrap();
    assert_eq!(tree.warnings(), []);
}

#[test]
fn each_fault_has_its_file_line_cause_and_remedy() {
    let cases = [
        (r#"{ "folow": "x" }"#, "there is no node or leaf `folow`; did you mean `follow`?"),
        (r#"{ "follow": { "led": 1 } }"#, "`led` means nothing here; did you mean `lead`?"),
        (
            r#"{ "follow": { "lead": -1 } }"#,
            "`lead` = `-1` is out of range; give 0 or more seconds",
        ),
        (r#"{ "follow": { "lead": "5%" } }"#, "cannot be a share of the view"),
        (r#"{ "follow": { "lead": "NaN" } }"#, "is out of range"),
        (r#"{ "follow": { "lead": 1e999 } }"#, "give a finite number"),
        (r#"{ "follow": { "lead": 1, "lead": 2 } }"#, "`lead` is given twice"),
        (r#"{ "follow": "z" }"#, "\"z\" is not an axis here; give one of x, y, both"),
        (
            r#"{ "window": { "axis": "x", "range": "Widow" } }"#,
            "did you mean the property `Window`?",
        ),
        (r#"{ "window": "x" }"#, "`window` needs `range`"),
        (r#"{ "grounded": true }"#, "this leaf has no settings"),
        (r#"{ "sequence": [] }"#, "`sequence` is empty"),
        (r#"{ "follow": "x", "hold": "y" }"#, "this is not one node"),
        (r#"{ "include": "clam" }"#, "did you mean `calm`?"),
        (r#"{ "include": "mine" }"#, "`mine` includes itself"),
        (
            r#"{ "include": { "tree": "calm", "with": { "Window": true } } }"#,
            "is of the wrong type",
        ),
        (r#"{ "while": ["grounded"] }"#, "there is no node or leaf `while`"),
        (r#"{ "follow": "x", }"#, "not valid JSON"),
    ];
    for (behavior, expected) in cases {
        let refusal = refusal(&with_behavior(behavior));
        assert!(
            refusal.contains(expected) && refusal.contains(".json, line "),
            "{behavior}: {refusal}"
        );
        assert!(behavior.contains("with") || refusal.contains("mine.json, line 3"), "{refusal}");
    }
}

#[test]
fn every_fault_is_reported_in_one_go() {
    let text = "{ \"version\": 1,\n\"properties\": { \"Zoom\": 0 },\n\"behavior\": { \"each\": [\n\"nope\",\n{ \"follow\": 3 }] } }";
    let error = Tree::parse("mine", text).unwrap_err();
    let mut lines: Vec<_> = error.problems().iter().map(|problem| problem.line.unwrap()).collect();
    lines.sort_unstable();
    assert_eq!(lines, [2, 4, 5]);
}

#[test]
fn doubtful_trees_run_with_a_warning() {
    let cases = [
        (r#""grounded""#, "never moves the camera"),
        (r#""follow", "author": "me""#, "`author` means nothing here"),
        (r#""follow""#, "no leaf uses the property `Window`"),
        (r#"{ "window": { "axis": "x", "range": 17 } }"#, "wider than the view"),
    ];
    for (behavior, expected) in cases {
        let tree = Tree::parse("mine", &with_behavior(behavior)).unwrap();
        assert!(
            tree.warnings().iter().any(|warning| warning.cause.contains(expected)),
            "{behavior}"
        );
    }
}

#[test]
fn a_newer_version_is_refused_by_name() {
    let refusal = refusal(r#"{ "version": 2, "brain": [] }"#);
    assert_eq!(
        refusal,
        "error: mine.json, line 1: this tree has version 2, and this leadroom reads up to 1; update leadroom"
    );
}

#[test]
fn cycles_and_trees_beyond_the_limits_are_refused() {
    let deep = format!("{}\"follow\"{}", "{\"not\":".repeat(100_000), "}".repeat(100_000));
    assert!(refusal(&with_behavior(&deep)).contains("too large"));
    let wide = format!("{{\"each\":[{}\"follow\"]}}", "\"follow\",".repeat(5000));
    assert!(refusal(&with_behavior(&wide)).contains("too large"));

    let mut trees = Trees::new();
    for level in 0..40 {
        let next = format!(r#"{{ "include": "t{}" }}"#, level + 1);
        trees.add(
            &format!("t{level}"),
            &with_behavior(&format!(r#"{{ "each": [{next}, {next}] }}"#)),
        );
    }
    trees.add("t40", &with_behavior(r#""follow""#));
    assert!(trees.get("t20").unwrap_err().to_string().contains("too large"));
    trees.add("t40", &with_behavior(r#"{ "include": "t39" }"#));
    assert!(trees.get("t39").unwrap_err().to_string().contains("cycle"));
}

#[test]
fn a_damaged_tree_is_refused_or_runs_to_a_finite_view() {
    let scraps = [
        "0",
        "-1",
        "1e6",
        "1e-300",
        "\"x\"",
        "\"both\"",
        "\"99999%\"",
        "[]",
        "{}",
        "null",
        "true",
        "\"Zoom\"",
    ];
    let rounds = std::env::var("LEADROOM_FUZZ_ROUNDS").map_or(40, |rounds| rounds.parse().unwrap());
    let (mut random, mut ran) = (fastrand::Rng::with_seed(7), 0);
    for (name, text) in shipped() {
        for _ in 0..rounds {
            let mut words: Vec<String> =
                text.split_inclusive([' ', ',']).map(str::to_owned).collect();
            let values: Vec<usize> =
                (1..words.len()).filter(|&i| words[i - 1].ends_with(": ")).collect();
            let value = values[random.usize(..values.len())];
            let end = if words[value].ends_with(',') { "," } else { " " };
            words[value] = format!("{}{end}", scraps[random.usize(..scraps.len())]);
            if random.u8(..5) == 0 {
                words.remove(random.usize(..words.len()));
            }
            let Ok(tree) = Tree::parse(&name, &words.concat()) else { continue };
            let mut camera = Camera::new(tree);
            for frame in 0..20 {
                let view =
                    camera.update(0.03, &Subject::at([f64::from(frame), f64::from(frame % 7)]));
                assert!(view.eye.iter().all(|n| n.is_finite()), "{}", words.concat());
            }
            ran += 1;
        }
    }
    assert!(ran > rounds, "hardly any damaged tree ran");
}
