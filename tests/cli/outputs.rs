//! An output never costs the user a file.

use crate::support::Desk;

const TREE: &str = r#"{"version": 1, "behavior": {"include": "calm"}}"#;

#[track_caller]
fn keeps(desk: &Desk, line: &str, file: &str, words: &str) {
    let before = std::fs::read(desk.path(file)).unwrap();
    desk.refuses(line, 1, &[words]);
    assert_eq!(std::fs::read(desk.path(file)).unwrap(), before, "{line}");
}

#[test]
fn a_file_of_another_kind_is_never_replaced() {
    let desk = Desk::new();
    desk.write("other.csv", &desk.read("run.csv"));
    desk.write("mine.json", TREE);
    desk.write("player.json", r#"{"run_speed": 10}"#);
    desk.write("notes.png", "not a picture");
    keeps(&desk, "compare --html other.csv run.csv", "other.csv", "other.csv: ");
    keeps(&desk, "compare run.csv --plot level.tmx", "level.tmx", "not an SVG picture");
    keeps(&desk, "compare run.csv --tree mine.json --html mine.json", "mine.json", "mine.json: ");
    keeps(&desk, "tune run.csv --out player.json", "player.json", "player.json: ");
    keeps(&desk, "tune run.csv --out play.txt", "play.txt", "not a camera tree");
    keeps(&desk, "play level.tmx --screenshot notes.png", "notes.png", "not a PNG");
    keeps(&desk, "play level.tmx --record play.txt", "play.txt", "not a recording");
}

#[test]
fn a_file_that_was_read_is_never_replaced() {
    let desk = Desk::new();
    desk.write("run.html", &desk.read("run.csv"));
    desk.write("run.rec", "leadroom recording 1\nsetup {}\n120 right\n");
    image::RgbaImage::new(16, 16).save(desk.path("sky.png")).unwrap();
    let sky = r#"<imagelayer name="Sky"><image source="sky.png"/></imagelayer></map>"#;
    desk.write("sky.tmx", &desk.read("level.tmx").replace("</map>", sky));
    std::fs::hard_link(desk.path("sky.png"), desk.path("link.png")).unwrap();
    keeps(&desk, "compare run.html --html ./run.html", "run.html", "one of the inputs");
    keeps(&desk, "play sky.tmx --screenshot link.png", "sky.png", "one of the inputs");
    keeps(&desk, "play level.tmx --input run.rec --record run.rec", "run.rec", "one of the inputs");
    let sky = std::fs::read(desk.path("sky.png")).unwrap();
    assert_eq!(desk.run("check --blind-jumps sky.tmx --picture sky.png").status, 1);
    assert_eq!(std::fs::read(desk.path("sky.png")).unwrap(), sky);
}

#[test]
fn an_older_output_is_replaced() {
    let desk = Desk::new();
    for tree in ["lerp", "calm"] {
        desk.out(&format!("compare run.csv --tree {tree} --html report --plot bars.svg"));
        assert!(desk.read("report").contains(tree) && desk.read("bars.svg").contains(tree));
    }
}

#[test]
fn tune_replaces_only_the_one_tree_that_it_tunes() {
    let desk = Desk::new();
    desk.write("base.json", TREE);
    desk.write("mine.json", &TREE.replace("calm", "base"));
    keeps(&desk, "tune run.csv --tree mine --out base.json", "base.json", "includes it");
    keeps(&desk, "tune run.csv --tree base,lerp --out base.json", "base.json", "one of the trees");
    desk.run("tune run.csv --tree base.json --out base.json --trials 16 --set Zoom=20");
    assert!(desk.read("base.json").contains("Zoom"));
}

#[test]
fn a_name_that_looks_like_a_formula_opens_as_text() {
    let desk = Desk::new();
    let map = desk.read("level.tmx");
    for (name, cell) in [("=1+1", ",'=1+1,"), ("-1 cellar", ",'-1 cellar,"), ("a-1", ",a-1,")] {
        desk.write("named.tmx", &map.replace(r#"name="yard""#, &format!(r#"name="{name}""#)));
        assert!(desk.out("simulate named.tmx --input play.txt").contains(cell), "{name}");
    }
}
