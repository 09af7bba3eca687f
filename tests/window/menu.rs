//! The pause menu, worked by keys, the mouse and a gamepad.

use leadroom_app::hud::{Command, Menu};
use leadroom_app::input::{Action, Button, InputSample, Key};
use leadroom_app::settings::Settings;
use macroquad::input::KeyCode::{self, Down, Enter, Escape, Left, N, Right, Up};
use macroquad::input::MouseButton;
use macroquad::math::Rect;

use crate::yard;

const WINDOW: Rect = Rect { x: 0.0, y: 0.0, w: 1280.0, h: 720.0 };

#[derive(Default)]
struct Paused {
    menu: Menu,
    settings: Settings,
}

impl Paused {
    fn frame(&mut self, sample: &InputSample) -> Option<Command> {
        self.menu.update(sample, 1.0 / 60.0, WINDOW, &mut self.settings)
    }

    /// Drags a finger from one row to another.
    fn touch(&mut self, from: &str, to: &str) -> Option<Command> {
        let mut sample = InputSample::default();
        sample.touch.shown = true;
        self.frame(&sample);
        let labels = self.menu.labels(WINDOW);
        let place =
            |text| labels.iter().find(|l| l.text == text).unwrap().center.map(f64::from).into();
        let finger = vec![Key::from(MouseButton::Left)];
        sample.pointer = place(from);
        self.frame(&InputSample { pressed: finger.clone(), held: finger, ..sample.clone() });
        self.frame(&InputSample { pointer: place(to), ..sample })
    }

    fn press(&mut self, button: Button) {
        let mut sample = InputSample::default();
        sample.pads.pressed.push(button);
        self.frame(&sample);
    }

    fn tap(&mut self, codes: &[KeyCode]) -> Option<Command> {
        codes.iter().fold(None, |_, code| {
            self.frame(&InputSample { pressed: vec![(*code).into()], ..InputSample::default() })
        })
    }
}

#[test]
fn comfort_set_in_the_menu_reaches_the_camera() {
    let mut paused = Paused::default();
    assert_eq!(
        paused.tap(&[Down, Right, Down, Enter, Down, Left, Left, Left, Escape]),
        Some(Command::Resume)
    );
    assert_eq!(paused.settings.volume, 0.8);
    let mut game = yard::session(&yard::map(60, ""), "").game;
    paused.settings.apply_comfort(&mut game);
    assert_eq!(game.director().camera().comfort(), leadroom::Comfort::new(true, 0.7));
}

#[test]
fn the_rigs_take_both_ends_of_every_look_and_fly_setting() {
    let mut game = yard::session(&yard::map(60, ""), "").game;
    for (way, speed) in [(Left, 1.0), (Right, 40.0)] {
        let mut paused = Paused::default();
        paused.tap(&[Up, Up, Up, Enter]);
        for _ in 0..9 {
            paused.tap(&[way; 51]);
            paused.tap(&[Down]);
        }
        paused.settings.apply_handling(&mut game);
        let rigs = game.director().rigs();
        assert_eq!((rigs.fly.speed, rigs.fly.collision, rigs.fly.mouse_look), (speed, true, false));
        assert!(rigs.invert_look && game.pauses_in_fly());
    }
}

#[test]
fn a_key_is_rebound_or_left_by_esc_and_all_can_be_reset() {
    let mut paused = Paused::default();
    paused.tap(&[Up, Up, Up, Up, Enter, Enter, Escape]);
    assert_eq!(paused.settings, Settings::default());
    paused.tap(&[Right, Enter, N]);
    assert_eq!(paused.settings.keys.of(Action::Left), [Key::from(Left), N.into()]);
    paused.tap(&[Up, Up, Enter]);
    assert_eq!(paused.settings, Settings::default());
}

#[test]
fn a_held_stick_repeats_and_a_button_chooses() {
    let (mut paused, mut sample) = (Paused::default(), InputSample::default());
    paused.tap(&[Down]);
    sample.pads.sticks[0] = [-1.0, 0.0];
    (0..10).for_each(|_| _ = paused.frame(&sample));
    assert_eq!(paused.settings.volume, 0.6);
    (0..60).for_each(|_| _ = paused.frame(&sample));
    assert_eq!(paused.settings.volume, 0.0);
    sample.pads.sticks[0] = [0.0, -1.0];
    sample.pads.pressed.push(Button::South);
    assert_eq!(paused.frame(&sample), Some(Command::Resume));
}

#[test]
fn a_slider_follows_the_mouse_while_it_is_held() {
    let (mut paused, button) = (Paused::default(), vec![Key::from(MouseButton::Left)]);
    let held = InputSample {
        held: button.clone(),
        pointer: [650.0, 253.0].into(),
        ..InputSample::default()
    };
    paused.frame(&InputSample { pressed: button, ..held.clone() });
    assert_eq!(paused.settings.volume, 0.1);
    paused.frame(&InputSample { pointer: [1200.0, 600.0].into(), ..held });
    assert_eq!(paused.settings.volume, 1.0);
}

#[test]
fn a_finger_taps_rows_and_drags_the_list_without_choosing() {
    let mut paused = Paused::default();
    paused.touch("Reduced motion", "Reduced motion");
    assert!(paused.settings.reduced_motion);
    assert_eq!(paused.touch("Fullscreen", "Resume"), None);
    assert!(!paused.settings.fullscreen);
    assert_eq!(paused.touch("Quit", "Quit"), Some(Command::Quit));
    paused.touch("Camera…", "Camera…");
    assert_eq!(paused.touch("Reset sliders", "Reset sliders"), Some(Command::Do(Action::Reset)));
}

#[test]
fn a_click_beside_the_menu_goes_back() {
    let mut paused = Paused::default();
    let click = InputSample { pressed: vec![MouseButton::Left.into()], ..InputSample::default() };
    paused.tap(&[Up, Up, Up, Enter]);
    assert_eq!([paused.frame(&click), paused.frame(&click)], [None, Some(Command::Resume)]);
}

#[test]
fn a_gamepad_alone_rebinds_its_buttons_or_waits_to_keep_them() {
    use Button::{East, PadDown, PadLeft, PadUp, South};
    let mut paused = Paused::default();
    let to_jump = [PadUp, PadUp, PadUp, PadUp, South, PadDown, PadDown, PadDown, PadDown, PadLeft];
    to_jump.into_iter().chain([South]).for_each(|button| paused.press(button));
    (0..400).for_each(|_| _ = paused.frame(&InputSample::default()));
    assert_eq!(paused.settings, Settings::default());
    [South, East].into_iter().for_each(|button| paused.press(button));
    let buttons = &paused.settings.buttons;
    assert_eq!([buttons.of(Action::Jump), buttons.of(Action::Skip)], [[East], [South]]);
}
