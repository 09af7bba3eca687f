use crate::support::{Desk, assert_same_figures};

#[test]
fn each_row_is_what_score_gives_for_that_tree() {
    let desk = Desk::new();
    for run in ["run.csv", "level.tmx --input play.txt"] {
        let rows = desk
            .json(&format!("compare {run} --tree lerp,calm --tree window-focus --vary Window=2,5"));
        assert_same_figures(&rows["lerp"], &desk.json(&format!("score {run} --tree lerp")));
        let wide = desk.json(&format!("score {run} --tree window-focus --set Window=5"));
        assert_same_figures(&rows["window-focus Window=5"], &wide);
        assert_ne!(rows["window-focus Window=2"], rows["window-focus Window=5"]);
    }
}

#[test]
fn on_a_map_the_zones_own_trees_are_compared_too() {
    let desk = Desk::new();
    let rows = desk.json("compare level.tmx --input play.txt");
    assert_same_figures(&rows["(the map's zones)"], &desk.json("score level.tmx --input play.txt"));
    assert_eq!(rows.as_object().unwrap().len(), 6);
}

#[test]
fn the_report_stands_alone_and_keeps_names_as_text() {
    let desk = Desk::new();
    let description = "</p><script>alert('x')</script>";
    desk.write("odd.json", &format!(r#"{{ "version": 1, "description": "{description}", "behavior": {{ "include": "lerp" }} }}"#));
    desk.out(
        "compare level.tmx --input play.txt --tree odd,calm --html report.html --plot bars.svg",
    );
    let html = desk.read("report.html");
    assert!(
        html.contains("&lt;script&gt;")
            && html.contains("&lt;b&gt;gate")
            && html.contains("jolts at")
    );
    for outside in ["<script", "<b>", "src=", "<link", "url(", "@import", "NaN"] {
        assert!(!html.contains(outside), "{outside}");
    }
    assert_eq!(html.matches("href=").count(), html.matches("href='#").count());
    assert!(roxmltree::Document::parse(&desk.read("bars.svg")).is_ok());
}

#[test]
fn a_result_is_never_written_over_an_input() {
    let desk = Desk::new();
    let before = desk.read("run.csv");
    desk.refuses("compare run.csv --html ./run.csv", 1, &["one of the inputs"]);
    desk.refuses("tune run.csv --out run.csv", 1, &["one of the inputs"]);
    assert!(desk.read("run.csv") == before);
}

#[test]
fn a_mistyped_property_gets_one_suggestion_from_whichever_tree_has_it() {
    let warnings = Desk::new().run("compare run.csv --tree lerp,calm --vary Windw=1,2").err;
    assert!(warnings.lines().count() == 1 && warnings.contains("`Window`?"), "{warnings}");
}
