use crate::support::{Desk, column};

#[test]
fn there_is_a_row_for_each_frame_from_0_to_the_end() {
    let desk = Desk::new();
    desk.write("still.csv", "t,x,y\n0,5,7\n2,5,7\n");
    let out = desk.out("follow still.csv --fps 1");
    let row = |t| format!("{t}.000000,5.000000,7.000000,32.000000,18.000000\n");
    assert_eq!(out, format!("t,x,y,view_w,view_h\n{}{}{}", row(0), row(1), row(2)));
    assert_eq!(column(&desk.out("follow still.csv"), "t").len(), 121);
    let portrait = desk.out("follow still.csv --aspect 1:2 --set zoom=10 --set offset_x=1");
    assert_eq!(["x", "view_w", "view_h"].map(|name| column(&portrait, name)[0]), [6.0, 5.0, 10.0]);
}

#[test]
fn the_path_is_the_same_at_every_frame_rate() {
    let desk = Desk::new();
    for tree in ["window-focus", "calm"] {
        let sixths = |fps: usize| {
            let out = desk.out(&format!("follow run.csv --tree {tree} --fps {fps}"));
            let axis = |name| column(&out, name).into_iter().step_by(fps / 6).collect::<Vec<_>>();
            [axis("x"), axis("y")].concat()
        };
        let usual = sixths(60);
        for fps in [30, 144, 240] {
            let apart =
                sixths(fps).iter().zip(&usual).map(|(a, b)| (a - b).abs()).fold(0.0, f64::max);
            assert!(apart < 1e-4, "{tree} at {fps} fps is {apart} tiles off");
        }
    }
}

#[test]
fn the_camera_does_not_know_the_future() {
    let desk = Desk::new();
    let whole = desk.read("run.csv");
    let bare: Vec<String> =
        whole.lines().map(|l| l.split(',').take(3).collect::<Vec<_>>().join(",")).collect();
    for text in [whole.clone(), bare.join("\n")] {
        desk.write("whole.csv", &text);
        let past: Vec<&str> = text.lines().take(2 + 5 * 120).collect();
        desk.write("past.csv", &past.join("\n"));
        let [whole, past] =
            ["whole", "past"].map(|name| desk.out(&format!("follow {name}.csv --tree calm")));
        assert!(past.lines().count() == 302 && whole.starts_with(&past));
    }
}

#[test]
fn a_missing_velocity_is_derived_whatever_the_spacing_of_the_rows() {
    let desk = Desk::new();
    desk.write("given.csv", "t,x,y,vx,vy\n0,0,0,4,0\n6,24,0,4,0\n");
    desk.write("derived.csv", "t,x,y\n0,0,0\n0.07,0.28,0\n2.5,10,0\n6,24,0\n");
    let end = |file| column(&desk.out(&format!("follow {file} --tree projected-focus")), "x")[360];
    assert!((end("given.csv") - end("derived.csv")).abs() < 1e-4);
    assert!(end("derived.csv") > 24.5);
}

#[test]
fn a_tree_is_found_by_any_spelling_as_a_file_or_beside_the_target() {
    let desk = Desk::new();
    desk.write("mine.json", r#"{ "version": 1, "behavior": { "include": "projected-focus" } }"#);
    let follow = |tree| desk.out(&format!("follow run.csv --tree {tree}"));
    assert_ne!(follow("projected-focus"), follow("window-focus"));
    for tree in ["ProjectedFocus", "projected_focus", "mine.json", "mine"] {
        assert!(follow(tree) == follow("projected-focus"), "{tree}");
    }
}

#[test]
fn a_target_can_be_piped_in() {
    let desk = Desk::new();
    let input = std::fs::File::open(desk.path("run.csv")).unwrap();
    let piped = desk.command("follow -").stdin(input).output().unwrap();
    assert!(piped.stdout == desk.out("follow run.csv").into_bytes());
}
