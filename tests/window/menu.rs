//! The pause menu, worked by keys, the mouse and a gamepad.

use leadroom_app::hud::{Command, Menu};
use leadroom_app::input::{Action, Button, InputSample, Key};
use leadroom_app::settings::Settings;
use macroquad::input::KeyCode::{self, Down, Enter, Escape, Left, N, Right, Up};
use macroquad::input::MouseButton;
use macroquad::math::Rect;

use crate::yard;

#[derive(Default)]
struct Paused {
    menu: Menu,
    settings: Settings,
}

impl Paused {
    fn frame(&mut self, sample: &InputSample) -> Option<Command> {
        self.menu.update(sample, 1.0 / 60.0, Rect::new(0.0, 0.0, 1280.0, 720.0), &mut self.settings)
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
    assert_eq!(paused.settings.keys.keys(Action::Left), [Key::from(Left), N.into()]);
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
        pointer: [650.0, 270.0].into(),
        ..InputSample::default()
    };
    paused.frame(&InputSample { pressed: button, ..held.clone() });
    assert_eq!(paused.settings.volume, 0.1);
    paused.frame(&InputSample { pointer: [1200.0, 600.0].into(), ..held });
    assert_eq!(paused.settings.volume, 1.0);
}
