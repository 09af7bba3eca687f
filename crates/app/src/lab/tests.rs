//! The panels, driven by pointer and keys without a window.

use egui_macroquad::egui::{Context, Event, Key, PointerButton, Pos2, RawInput, Rect, pos2, vec2};

use super::{Lab, Taken, gui};
use leadroom_camera::{Tree, ViewKind};
use leadroom_game::{Game, Input, Setup};
use leadroom_level::Files;

struct Bench {
    folder: tempfile::TempDir,
    context: Context,
    lab: Lab,
    game: Game,
}

impl Bench {
    /// The lab open, after a run of 4 s.
    fn new() -> Self {
        Self::with_zones("")
    }

    fn with_zones(zones: &str) -> Self {
        let map = FLAT.replace(
            "</map>",
            &format!("<objectgroup name=\"Cameras\">\n{zones}\n</objectgroup></map>"),
        );
        let folder = tempfile::tempdir().unwrap();
        leadroom_level::replace_file(folder.path().join("flat.tmx"), map).unwrap();
        let setup = Setup { map: Some(folder.path().join("flat.tmx")), ..Setup::default() };
        let game = Game::load(&Files::disk(), &setup).unwrap();
        let mut bench = Self { folder, context: Context::default(), lab: Lab::new(), game };
        bench.lab.toggle();
        for _ in 0..480 {
            bench.lab.step(&mut bench.game, &Input { stick: [1.0, 0.0], ..Input::default() });
        }
        bench.frame([]);
        bench.frame([]);
        bench
    }

    fn frame<const N: usize>(&mut self, events: [Event; N]) -> Taken {
        let screen_rect = Some(Rect::from_min_size(Pos2::ZERO, vec2(1280.0, 720.0)));
        let input = RawInput { screen_rect, events: events.into(), ..RawInput::default() };
        let mut taken = Taken::default();
        _ = self.context.run(input, |context| {
            taken = gui::input_taken(context, |context| self.lab.panels(context, &mut self.game));
        });
        if self.lab.wants_single_step() {
            self.step();
        }
        taken
    }

    /// Lets the panels' animations end, and their figures come due.
    fn frames_until_still(&mut self) {
        (0..20).for_each(|_| _ = self.frame([]));
    }

    fn step(&mut self) {
        let input = self.lab.input(&self.game, Input::default());
        self.lab.step(&mut self.game, &input);
    }

    fn place(&self, words: &str) -> Pos2 {
        let found = self.lab.labels().iter().rfind(|label| label.text == words);
        found.unwrap_or_else(|| panic!("no `{words}` in {:?}", self.lab.labels())).center.into()
    }

    fn click_at(&mut self, pos: Pos2) {
        self.frame([Event::PointerMoved(pos)]);
        for pressed in [true, false] {
            let (button, modifiers) = (PointerButton::Primary, Default::default());
            self.frame([Event::PointerButton { pos, button, pressed, modifiers }]);
        }
        self.frame([]);
        self.frame([]);
    }

    fn click(&mut self, words: &str) {
        self.click_at(self.place(words));
    }

    fn press(&mut self, key: Key) -> Taken {
        let modifiers = Default::default();
        self.frame([Event::Key {
            key,
            physical_key: None,
            pressed: true,
            repeat: false,
            modifiers,
        }])
    }

    /// Types over the number that is shown as `old`.
    fn retype(&mut self, old: &str, new: &str) {
        self.click(old);
        self.frame([Event::Text(new.into())]);
        self.press(Key::Enter);
        self.frame([]);
    }
}

const FLAT: &str = r#"<map orientation="orthogonal" width="200" height="60" tilewidth="1" tileheight="1">
<objectgroup><object name="Spawn" x="50" y="30"/><object class="Solid" y="30" width="200" height="30"/>
</objectgroup></map>"#;

#[test]
fn looking_changes_nothing() {
    let bench = Bench::new();
    assert!(bench.game.director().camera().overrides().is_empty());
    assert_eq!((bench.game.steps(), bench.game.director().view_kind()), (480, ViewKind::Side));
}

#[test]
fn a_value_acts_at_once_even_while_held_and_can_be_undone() {
    let mut bench = Bench::new();
    bench.click("⏸");
    bench.retype("18.0 tiles", "10");
    assert!((bench.game.view(1.0).size[1] - 10.0).abs() < 0.5);
    assert_eq!((bench.lab.time_scale(), bench.game.steps()), (0.0, 480));
    bench.click("slider ⟲");
    assert_eq!(bench.game.view(1.0).size[1], 18.0);
}

#[test]
fn save_as_tree_keeps_the_values_and_asks_before_it_replaces() {
    let mut bench = Bench::new();
    let path = bench.folder.path().join("cameras/my-window-focus.json");
    let saved = || {
        let tree = Tree::parse("saved", &std::fs::read_to_string(&path).unwrap()).unwrap();
        tree.property("LeadX").unwrap().default.to_string()
    };
    bench.click("Save as tree");
    bench.retype("0.75 s", "0.4");
    bench.click("Save as tree");
    assert_eq!(saved(), "0.75");
    bench.click("Replace it");
    assert_eq!(saved(), "0.4");
}

#[test]
fn the_game_gets_no_input_that_is_meant_for_a_panel() {
    let mut bench = Bench::new();
    let on_game = Event::PointerMoved(pos2(400.0, 200.0));
    assert!(!bench.frame([on_game.clone()]).pointer);
    assert!(!bench.press(Key::Tab).keyboard && !bench.frame([]).keyboard);
    let on_panel = bench.frame([Event::PointerMoved(bench.place("Zoom"))]);
    assert!(on_panel.pointer && !on_panel.keyboard);
    bench.click("my-window-focus");
    assert!(bench.frame([on_game, Event::Text("wasd".into())]).keyboard);
    assert!(bench.press(Key::Escape).keyboard, "Escape ends the typing, and opens no menu");
    assert!(!bench.frame([]).keyboard);
}

#[test]
fn a_rewind_plays_again_slowly_and_holds_at_its_end() {
    let mut bench = Bench::new();
    let end = bench.game.player(1.0);
    for button in ["⏪", "0.25×", "▶"] {
        bench.click(button);
    }
    assert_eq!((bench.game.steps(), bench.lab.time_scale()), (240, 0.25));
    while bench.lab.time_scale() > 0.0 && bench.game.steps() < 600 {
        bench.step();
    }
    assert_eq!(bench.game.player(1.0), end);
    bench.click("+1");
    assert_eq!(bench.game.steps(), 481);
}

#[test]
fn a_split_screen_has_two_panes_of_the_windows_shape() {
    let mut bench = Bench::new();
    bench.click_at(bench.place("Side by side") + vec2(100.0, 0.0));
    bench.click("lerp");
    let [first, second] = *bench.lab.viewports() else { panic!("not two panes") };
    assert!(first.right() <= second.left() && (second.w / second.h - 16.0 / 9.0).abs() < 0.01);
    let (player, second) = (bench.game.player(1.0).center[0], bench.lab.history().rival().unwrap());
    assert!(second.view(1.0).center[0] < player && player < bench.game.view(1.0).center[0]);
}

#[test]
fn a_change_of_pose_hands_over_to_the_fly_camera_and_back() {
    let mut bench = Bench::new();
    bench.click("⏸");
    bench.retype("53.13°", "90");
    assert_eq!(bench.game.view(1.0).fov, 90.0);
    bench.retype("0.75 s", "0.4");
    assert_eq!(bench.game.view(1.0).fov, 90.0, "a property leaves the pose alone");
    assert!(bench.lab.history.input_at(480).unwrap().fly, "a replay flies too");
    bench.click("+1");
    bench.click("Leave the fly camera");
    assert_eq!(bench.game.director().view_kind(), ViewKind::Side);
}

const MEADOW: &str = r#"<object id="7" name="Meadow" x="0" y="0" width="200" height="60">
 <properties>
  <property name="LeadX" type="float" value="0.6"/>
 </properties>
</object>"#;

#[test]
fn saving_a_value_that_the_zone_would_beat_says_so() {
    let mut bench = Bench::with_zones(MEADOW);
    bench.retype("0.60 s", "0.4");
    bench.click("Save as tree");
    bench.place("The zone Meadow sets LeadX = 0.6, and a zone beats the tree.");
}

#[test]
fn each_value_says_where_it_comes_from() {
    let modifier = r#"<object id="8" name="Vista" class="Modifier" x="0" y="0" width="200" height="60">
        <properties><property name="Zoom" type="float" value="24"/></properties></object>"#;
    let mut bench = Bench::with_zones(&format!("{MEADOW}{modifier}"));
    bench.click("Modifiers");
    bench.frames_until_still();
    bench.retype("0.50 s", "0.3");
    for (name, source) in
        [("Window", "tree"), ("LeadX", "zone"), ("LeadY", "slider ⟲"), ("Zoom", "modifier")]
    {
        let in_row = |label: &&crate::Label| (label.center[1] - bench.place(name).y).abs() < 6.0;
        assert!(
            bench.lab.labels().iter().filter(in_row).any(|label| label.text == source),
            "{name}"
        );
    }
    bench.click("Modifiers");
    bench.frames_until_still();
    assert!((bench.place("Vista").y - bench.place("100%").y).abs() < 6.0);
}

#[test]
fn save_to_map_writes_the_sliders_into_the_map_unless_it_has_changed() {
    let mut bench = Bench::with_zones(r#"<object id="9" name="all" width="200" height="60"/>"#);
    let path = bench.folder.path().join("flat.tmx");
    bench.retype("18.0 tiles", "12");
    bench.click("Save to map");
    bench.game.reload(&Files::disk()).unwrap();
    let camera = bench.game.director().camera();
    assert_eq!(camera.zones()[0].properties, [("Zoom".to_owned(), 12.into())]);
    assert!(camera.overrides().is_empty());

    let edited = std::fs::read_to_string(&path).unwrap() + "\n";
    leadroom_level::replace_file(&path, &edited).unwrap();
    bench.frame([]);
    bench.retype("12.0 tiles", "30");
    bench.click("Save to map");
    assert_eq!(std::fs::read_to_string(&path).unwrap(), edited);
    assert_eq!(bench.game.director().camera().overrides().len(), 1);
}

const VISTA: &str = r#"<object id="8" name="Vista" class="Modifier" x="0" y="0" width="200" height="60">
    <properties><property name="Zoom" type="float" value="24"/></properties></object>"#;

#[test]
fn each_value_is_saved_to_the_zone_or_the_modifier_that_it_came_from() {
    let mut bench = Bench::with_zones(&format!("{MEADOW}{VISTA}"));
    bench.click("Modifiers");
    bench.frames_until_still();
    bench.retype("24.0 tiles", "14");
    bench.retype("0.60 s", "0.4");
    bench.click("Save to map");
    let game = Game::load(&Files::disk(), bench.game.setup()).unwrap();
    let saved = game.level().zones.iter().map(|zone| zone.properties.clone()).collect::<Vec<_>>();
    assert_eq!(saved, [[("LeadX".to_owned(), 0.4.into())], [("Zoom".to_owned(), 14.into())]]);
    assert_eq!(game.view(1.0).size[1], 14.0);
}

#[test]
fn a_modifier_has_sliders_of_its_own_that_act_at_once_and_are_saved() {
    let mut bench = Bench::with_zones(VISTA);
    bench.click("⏸");
    bench.retype("24.0 tiles", "20");
    assert!(bench.game.director().camera().overrides().is_empty());
    assert!((bench.game.view(1.0).size[1] - 20.0).abs() < 0.5);
    bench.click("Save to map");
    assert_eq!(Game::load(&Files::disk(), bench.game.setup()).unwrap().view(1.0).size[1], 20.0);
}

#[test]
fn a_number_counts_only_once_it_is_entered() {
    let mut bench = Bench::new();
    bench.click("18.0 tiles");
    for digit in ["1", "4"] {
        bench.frame([Event::Text(digit.into())]);
        assert!(bench.game.director().camera().overrides().is_empty());
    }
    bench.press(Key::Enter);
    bench.frame([]);
    assert_eq!(bench.game.director().camera().overrides(), [("Zoom".to_owned(), 14.into())]);
}

#[test]
fn the_figures_tell_how_long_the_camera_slides() {
    let mut bench = Bench::new();
    (0..60).for_each(|_| {
        bench.lab.step(&mut bench.game, &Input { stick: [1.0, 0.0], ..Input::default() })
    });
    bench.frames_until_still();
    let in_row = |label: &&crate::Label| (label.center[1] - bench.place("slide").y).abs() < 4.0;
    let mut row = bench.lab.labels().iter().filter(in_row);
    let slide: f64 = row.find_map(|label| label.text.trim().parse().ok()).unwrap();
    assert!((1.3..1.6).contains(&slide), "{slide}");
}
