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
fn a_file_of_the_same_kind_that_leadroom_did_not_write_is_never_replaced() {
    let desk = Desk::new();
    desk.write("index.html", "<!doctype html><html><p>My game</html>");
    desk.write("logo.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>");
    desk.write("mine.json", TREE);
    image::RgbaImage::new(16, 16).save(desk.path("hero.png")).unwrap();
    for (line, file) in [
        ("compare run.csv --tree lerp --html", "index.html"),
        ("compare run.csv --tree lerp --plot", "logo.svg"),
        ("tune run.csv --tree lerp --out", "mine.json"),
        ("play level.tmx --screenshot", "hero.png"),
    ] {
        keeps(&desk, &format!("{line} {file}"), file, "that leadroom wrote");
    }
}

#[test]
fn an_output_is_the_users_once_they_have_edited_it() {
    let desk = Desk::new();
    let tune = "tune run.csv --tree lerp --trials 8 --require blind<=100,room>=0 --out out.json";
    for (line, file, word) in [
        ("compare run.csv --tree lerp --html out.html", "out.html", "Cameras compared"),
        ("compare run.csv --tree lerp --plot out.svg", "out.svg", "lower is better"),
        (tune, "out.json", "Smoothing"),
    ] {
        desk.out(line);
        desk.write(file, &desk.read(file).replace('\n', "\r\n"));
        desk.out(line);
        let own = desk.read(file);
        for edited in [own.replace(word, "Mine"), own + "mine"] {
            desk.write(file, &edited);
            keeps(&desk, line, file, "edited since");
        }
    }
}

#[test]
fn a_marked_picture_opens_and_is_replaced() {
    let desk = Desk::new();
    for _ in 0..2 {
        let drawn = desk.run("check --blind-jumps level.tmx --time-limit 0.1 --picture map.png");
        assert_eq!(drawn.status, 0);
        assert!(image::open(desk.path("map.png")).unwrap().width() > 100);
    }
}

#[test]
fn a_tuned_tree_never_includes_itself() {
    let desk = Desk::new();
    desk.write("base.json", TREE);
    desk.write("mine.json", &TREE.replace("calm", "base"));
    for out in ["calm.json", "Calm.json", "elsewhere/base.json"] {
        desk.refuses(&format!("tune run.csv --tree mine --out {out}"), 1, &["include itself"]);
        assert!(!desk.path(out).exists());
    }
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
    keeps(&desk, "tune run.csv --tree lerp --out base.json", "base.json", "that leadroom wrote");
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
