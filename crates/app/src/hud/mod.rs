//! All that is drawn over the world: figures, speech, the overlay, help and the menu.

mod help;
mod legend;
mod menu;
mod menu_view;
mod notices;
mod overlay;
mod speech;
mod status;
mod ui;

pub use legend::Legend;
use macroquad::math::Rect;
pub use menu::{Command, Menu};
pub use notices::Notices;

use self::overlay::Overlay;
use self::ui::Ui;
use super::draw::{Art, Canvas};
use super::scene::Pane;
use super::settings::Settings;
use leadroom_camera::ViewKind;
use leadroom_game::{Game, Picture};

/// What is shown over the world, and what it remembers.
#[derive(Default)]
pub struct Hud {
    /// Leaves out the figures, the tree's name, prompts and signs, for clean pictures.
    pub bare: bool,
    /// Whether the camera's workings are drawn.
    pub shows_overlay: bool,
    /// Whether the card of keys is up.
    pub shows_help: bool,
    /// Whether a gamepad's buttons are named in place of keys.
    pub on_gamepad: bool,
    /// The pause menu, while it is open.
    pub menu: Option<Menu>,
    /// Errors and passing messages.
    pub notices: Notices,
    overlay: Overlay,
}

impl Hud {
    /// Call after each step of the game.
    pub fn observe(&mut self, game: &Game) {
        self.overlay.observe(game);
    }

    /// Draws what belongs to the game's own pane.
    pub(super) fn draw_on_pane(
        &self,
        canvas: &mut Canvas,
        art: &Art,
        (game, picture): (&Game, &Picture),
        pane: &Pane,
        settings: &Settings,
    ) {
        let (ui, legend) = (&mut Ui::new(canvas, art, pane.viewport), self.legend(settings));
        speech::draw_curtains(ui, game.director());
        if self.shows_overlay {
            self.overlay.draw(ui, game, picture, &pane.view);
        }
        if self.shows_overlay && !self.bare {
            overlay::draw_key(ui, game.director().camera().tree().name());
        }
        if !self.bare {
            status::draw(ui, game, &picture.status, legend);
            if game.director().view_kind() != ViewKind::Fly {
                speech::draw_in_world(ui, picture, &pane.view, legend);
            }
        }
        speech::draw_story(ui, picture, legend);
    }

    /// Draws what covers the whole window.
    pub(super) fn draw_on_window(
        &self,
        canvas: &mut Canvas,
        art: &Art,
        window: Rect,
        settings: &Settings,
    ) {
        let ui = &mut Ui::new(canvas, art, window);
        match &self.menu {
            Some(menu) => menu.draw(ui, settings),
            None if self.shows_help => help::draw(ui, self.legend(settings)),
            None => {}
        }
        self.notices.draw(ui, self.legend(settings));
    }

    fn legend<'a>(&self, settings: &'a Settings) -> Legend<'a> {
        Legend { bindings: &settings.keys, on_gamepad: self.on_gamepad }
    }
}
