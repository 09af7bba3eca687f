//! From frames, in which the player acts, to steps, in which the game listens. A frame may hold
//! no step or many; no tap is lost either way.

use std::collections::BTreeSet;

use glam::DVec2;

use super::{Action, InputSample};
use crate::settings::Settings;
use leadroom_game::Input;

/// A stick nearer its middle than this is at rest. It is the only dead zone: gilrs's is turned off.
const DEAD_ZONE: f64 = 0.2;
/// A stick pushed this far is pushed fully, as few reach 1 along an axis.
const FULL_TILT: f64 = 0.9;

/// What the player has asked for that the game has not yet been given.
#[derive(Default)]
pub struct Controls {
    held: BTreeSet<Action>,
    tapped: BTreeSet<Action>,
    /// The actions that were on in the last step.
    last_step: BTreeSet<Action>,
    /// Pressed while a menu was open and not yet released, and so not meant for the game.
    stale: BTreeSet<Action>,
    sticks: [DVec2; 2],
    mouse: DVec2,
}

impl Controls {
    /// Takes in a frame.
    pub fn listen(&mut self, sample: &InputSample, settings: &Settings) {
        let all = || Action::ALL.iter().copied();
        self.stale.retain(|a| sample.holds(settings, *a) && !sample.presses(settings, *a));
        self.held =
            all().filter(|a| sample.holds(settings, *a) && !self.stale.contains(a)).collect();
        self.tapped.extend(all().filter(|action| sample.presses(settings, *action)));
        self.sticks = sample.pads.sticks.map(|stick| {
            let stick = DVec2::from(stick);
            let tilt = (stick.length() - DEAD_ZONE) / (FULL_TILT - DEAD_ZONE);
            // Finer than this is noise, which would only lengthen a recording.
            (stick.normalize_or_zero() * tilt.clamp(0.0, 1.0) * 100.0).round() / 100.0
        });
        self.mouse += sample.mouse;
    }

    /// Takes in a frame that was not meant for the game.
    pub fn ignore(&mut self) {
        let stale = [Action::Jump, Action::Fire, Action::Use, Action::Skip].into();
        *self = Self { stale, ..Self::default() };
    }

    /// Asks for an action as if its key were tapped.
    pub fn tap(&mut self, action: Action) {
        self.tapped.insert(action);
    }

    /// The input for the next step, of `steps_left` in this frame. The peek keys and the right
    /// stick turn the camera instead while it is `turnable`.
    pub fn next(&mut self, steps_left: u32, turnable: bool) -> Input {
        // A button that was let go and pressed again must be seen up for a step first.
        let again: BTreeSet<Action> = &self.tapped & &self.last_step;
        self.last_step = &(&self.held | &self.tapped) - &again;
        self.tapped = again;
        let on = |action: Action| self.last_step.contains(&action);
        let stick = |[left, right, up, down]: [Action; 4], pad: DVec2| -> [f64; 2] {
            let axis = |less, more| f64::from(on(more)) - f64::from(on(less));
            (DVec2::new(axis(left, right), axis(up, down)) + pad)
                .clamp(-DVec2::ONE, DVec2::ONE)
                .into()
        };
        let peeks = [Action::PeekLeft, Action::PeekRight, Action::PeekUp, Action::PeekDown];
        let second = stick(peeks, self.sticks[1]);
        let mouse = self.mouse / f64::from(steps_left.max(1));
        self.mouse -= mouse;
        Input {
            stick: stick([Action::Left, Action::Right, Action::Up, Action::Down], self.sticks[0]),
            peek: if turnable { [0.0; 2] } else { second },
            look: if turnable { second } else { [0.0; 2] },
            mouse: mouse.into(),
            jump: on(Action::Jump),
            dash: on(Action::Boost),
            fire: on(Action::Fire),
            interact: on(Action::Use),
            view: on(Action::View),
            fly: on(Action::Fly),
            sink: on(Action::Sink),
            boost: on(Action::Boost),
            skip: on(Action::Skip),
            restart: on(Action::Restart),
        }
    }
}

#[cfg(test)]
mod tests {
    use macroquad::input::KeyCode::{self, Space};

    use super::*;
    use crate::input::Button;

    fn frame(controls: &mut Controls, held: &[KeyCode], pressed: &[KeyCode]) {
        let keys = |codes: &[KeyCode]| codes.iter().map(|code| (*code).into()).collect();
        let sample =
            InputSample { held: keys(held), pressed: keys(pressed), ..InputSample::default() };
        controls.listen(&sample, &Settings::default());
    }

    fn jumps<const N: usize>(controls: &mut Controls) -> [bool; N] {
        [(); N].map(|()| controls.next(1, false).jump)
    }

    #[test]
    fn a_tap_between_two_steps_still_jumps() {
        let mut controls = Controls::default();
        frame(&mut controls, &[], &[Space]);
        frame(&mut controls, &[], &[]);
        assert_eq!(jumps(&mut controls), [true, false]);
    }

    #[test]
    fn letting_go_and_pressing_within_a_frame_is_a_second_press() {
        let mut controls = Controls::default();
        frame(&mut controls, &[Space], &[Space]);
        assert_eq!(jumps(&mut controls), [true, true]);
        frame(&mut controls, &[Space], &[Space]);
        assert_eq!(jumps(&mut controls), [false, true, true]);
    }

    #[test]
    fn the_key_that_closed_the_menu_does_not_jump() {
        let mut controls = Controls::default();
        controls.ignore();
        frame(&mut controls, &[Space], &[]);
        assert_eq!(jumps(&mut controls), [false]);
        frame(&mut controls, &[Space], &[Space]);
        assert_eq!(jumps(&mut controls), [true]);
    }

    #[test]
    fn a_gamepad_runs_jumps_and_rests_and_the_mouse_is_shared_among_steps() {
        let mut sample = InputSample { mouse: DVec2::new(30.0, 0.0), ..InputSample::default() };
        sample.pads.sticks = [[-0.95, 0.0], [0.1, -0.1]];
        sample.pads.held.push(Button::South);
        let mut controls = Controls::default();
        controls.listen(&sample, &Settings::default());
        let expected =
            Input { stick: [-1.0, 0.0], mouse: [10.0, 0.0], jump: true, ..Input::default() };
        assert_eq!([3, 2, 1].map(|left| controls.next(left, true)), [expected; 3]);
    }
}
