//! The keys that are the program's and not the game's.

use macroquad::input::KeyCode;

use super::App;
use crate::beaten_by_zone;
use crate::input::{Action, InputSample};
use leadroom_camera::{Trees, ViewKind};

impl App {
    pub(super) fn obey_keys(&mut self, sample: &InputSample) {
        self.mouse_freed &= self.is_flying();
        let escape = sample.pressed.contains(&KeyCode::Escape.into());
        if escape {
            self.escape();
        }
        for action in Action::ALL {
            if sample.presses(&self.settings, *action) && !(escape && *action == Action::Pause) {
                self.obey(*action);
            }
        }
    }

    /// Does the program's part of an action, if it has one.
    pub(super) fn obey(&mut self, action: Action) {
        match action {
            Action::Pause => self.pause(),
            Action::Help => self.screen.hud.shows_help ^= true,
            Action::Overlay => self.screen.hud.shows_overlay ^= true,
            Action::Fullscreen => self.settings.fullscreen ^= true,
            Action::Lab => self.session.lab.toggle(),
            Action::Restart => self.session.stop_script(),
            Action::Tree | Action::PreviousTree => self.cycle_tree(action == Action::PreviousTree),
            Action::Compare => self.toggle_side_by_side(),
            Action::Reset => {
                self.session.lab.reset_sliders(&mut self.session.game);
                self.screen.hud.notices.say("Every value is the zone's or the tree's own.");
            }
            _ => {}
        }
    }

    fn is_flying(&self) -> bool {
        self.session.game.director().view_kind() == ViewKind::Fly
    }

    /// Closes whatever is on top, or frees the mouse, or else pauses.
    fn escape(&mut self) {
        let holds_mouse = self.is_flying() && self.settings.fly_mouse_look;
        let hud = &mut self.screen.hud;
        if hud.notices.error.take().is_some() || std::mem::take(&mut hud.shows_help) {
            return;
        }
        if !holds_mouse {
            return self.pause();
        }
        self.mouse_freed ^= true;
        hud.notices.say(if self.mouse_freed {
            "The mouse is free. Esc takes it again."
        } else {
            "Esc frees the mouse."
        });
    }

    fn cycle_tree(&mut self, backward: bool) {
        let broken = self.session.cycle_tree(backward);
        let game = &self.session.game;
        self.screen.hud.notices.say(match game.forced_tree() {
            Some(tree) => {
                // Whoever wrote a tree expects to see its values.
                let is_own = !Trees::new().names().iter().any(|name| name == tree.name());
                let beaten = beaten_by_zone(game.director().camera()).filter(|_| is_own);
                format!("{}: {} {}", tree.name(), tree.description(), beaten.unwrap_or_default())
            }
            None => "Each zone runs its own tree.".to_owned(),
        });
        broken.into_iter().for_each(|error| self.complain(error));
    }

    fn toggle_side_by_side(&mut self) {
        let second = (!self.session.is_side_by_side()).then(|| self.session.usual_second_tree());
        self.session.show_beside(second).unwrap_or_else(|error| self.complain(error));
    }
}
