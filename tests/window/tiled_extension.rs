//! The extension that `leadroom new` writes, in the real Tiled.

use image::RgbImage;

use crate::desk::{Desk, Process};

/// Tiled's window needs 690 × 356. Forced into less, it may grow back at any time.
const SIZE: [u32; 2] = [800, 450];

/// Runs each script that the test leaves in `ask.js`, and leaves its result in `answer.txt`.
const PROBE: &str = r#"import { everyFewMilliseconds } from "./timer.mjs";
everyFewMilliseconds(50, () => {
  const map = tiled.activeAsset, folder = map && FileInfo.path(map.fileName);
  if (!map || !File.exists(`${folder}/ask.js`)) return;
  const question = new TextFile(`${folder}/ask.js`), script = question.readAll();
  question.close();
  File.remove(`${folder}/ask.js`);
  const zones = map.layerAt(map.layerCount - 1).objects, view = tiled.mapEditor.currentMapView;
  const answer = new TextFile(`${folder}/answer.txt`, TextFile.WriteOnly);
  answer.writeLine(String(new Function("map", "zones", "view", script)(map, zones, view)));
  answer.commit();
});"#;

fn ask(desk: &Desk, script: &str) -> String {
    desk.write("answer.txt", "");
    desk.write("draft.js", script);
    std::fs::rename(desk.path("draft.js"), desk.path("ask.js")).unwrap();
    desk.wait_for(script, || !desk.read("answer.txt").is_empty());
    desk.read("answer.txt").trim().to_owned()
}

fn open_in_tiled(desk: &Desk, map: &str) -> Process {
    assert!(desk.leadroom("new .").output().unwrap().status.success());
    desk.write("extensions/leadroom/probe.mjs", PROBE);
    desk.write("leadroom.tiled-session", r#"{"project": "leadroom.tiled-project"}"#);
    let project = desk.path("leadroom.tiled-project");
    let settings = format!(
        "[Scripting]\nEnabledProjects={}\n[Install]\nCheckForUpdates=false\nDisplayNews=false\n",
        project.display()
    );
    desk.write("config/mapeditor.org/tiled.conf", settings);
    desk.write("map.tmx", map);
    let mut tiled = desk.command("tiled", "--new-instance leadroom.tiled-project map.tmx");
    tiled.env("LEADROOM", env!("CARGO_BIN_EXE_leadroom")).env("XDG_DATA_HOME", desk.path("data"));
    tiled.stderr(std::fs::File::create(desk.path("stderr.txt")).unwrap());
    let tiled = Process(tiled.spawn().unwrap());
    ask(desk, r#"tiled.trigger("ClearView")"#);
    let [width, height] = SIZE;
    let fill = format!("windowmove 0 0 windowsize --sync {width} {height} windowfocus --sync");
    desk.xdotool(&format!("search --sync --onlyvisible --name map.tmx {fill}"));
    tiled
}

/// The pixels between the white sides of the viewfinder's frame, in the middle row of the screen.
fn frame_width(screen: &RgbImage) -> u32 {
    let is_white = |x: &u32| screen.get_pixel(*x, SIZE[1] / 2).0.iter().all(|&part| part > 180);
    let white: Vec<u32> = (20..SIZE[0] - 40).filter(is_white).collect();
    white.windows(2).map(|pair| pair[1] - pair[0] - 1).max().unwrap_or(0)
}

#[test]
#[ignore = "needs Xvfb and Tiled"]
fn a_designer_sees_unsaved_edits_is_told_of_mistakes_and_can_undo_suggestions() {
    let desk = Desk::of_size(SIZE);
    let map = include_str!("../maps/features/blind.tmx").replace("../../../assets/starter/", "");
    let _tiled =
        open_in_tiled(&desk, &map.replace("infinite=", r##"backgroundcolor="#202020" infinite="##));

    // A tile is 4 pixels on the screen, and the floor at the start is in its middle.
    ask(&desk, "view.scale = 0.25; view.centerOn(200, 150)");
    desk.xdotool("key shift+v");
    let sees_width = |tiles: u32| {
        let mut wiggle = [0, 2].into_iter().cycle();
        desk.wait_for(&format!("a view {tiles} tiles wide"), || {
            desk.xdotool(&format!(
                "mousemove {} {}",
                SIZE[0] / 2 + wiggle.next().unwrap(),
                SIZE[1] / 2 - 20
            ));
            frame_width(&desk.screen()).abs_diff(4 * tiles) <= 2
        });
    };
    sees_width(32);
    ask(&desk, r#"zones[0].setProperty("Zoom", 27)"#);
    sees_width(48);
    ask(&desk, "map.undo()");
    sees_width(32);

    desk.xdotool("key F8");
    desk.wait_for("the modifiers", || ask(&desk, "return zones.length") != "5");
    ask(&desk, r#"tiled.trigger("Save")"#);
    let check = desk.leadroom("check --blind-jumps map.tmx").output().unwrap().stdout;
    assert!(String::from_utf8_lossy(&check).contains("blind: none"), "{}", desk.read("map.tmx"));
    assert_eq!(ask(&desk, "map.undo(); return map.layerAt(2).objectCount"), "5");

    let shows_warning = |screen: &RgbImage| {
        let status_bar =
            screen.enumerate_pixels().filter(|(x, y, _)| *x < 120 && *y > SIZE[1] - 30);
        status_bar
            .map(|(.., pixel)| pixel.0)
            .any(|[red, green, blue]| red > 220 && green > 130 && blue < 100)
    };
    assert!(!shows_warning(&desk.screen()));
    ask(&desk, r#"zones[0].setProperty("Zom", 9); tiled.trigger("Save")"#);
    desk.wait_to_see("a warning in the status bar", shows_warning);
    let files = std::fs::read_dir(desk.path("")).unwrap().flatten();
    assert!(files.into_iter().all(|file| !file.file_name().to_string_lossy().contains("unsaved")));
}
