//! All that is drawn over the world: figures, speech, the overlay, help and the menu.

mod help;
mod legend;
mod menu;
mod menu_items;
mod menu_view;
mod notices;
mod overlay;
mod side_by_side;
mod speech;
mod status;
mod ui;

pub use legend::Legend;
use macroquad::math::Rect;
pub use menu::Menu;
pub use menu_items::Command;
pub use notices::Notices;
pub use side_by_side::PANE_ASPECT;
pub(crate) use side_by_side::SideBySide;

use self::overlay::Overlay;
use self::ui::Ui;
use super::draw::{Art, Canvas};
use super::input::{Device, KeyboardLayout};
use super::scene::Pane;
use super::settings::Settings;
use leadroom_camera::{Camera, ViewKind};
use leadroom_game::{Game, Picture};

/// What one pane shows.
#[derive(Clone, Copy)]
pub(crate) struct Shown<'a> {
    pub game: &'a Game,
    pub picture: &'a Picture,
    pub camera: &'a Camera,
    pub pane: &'a Pane,
}

/// What is shown over the world, and what it remembers.
#[derive(Default)]
pub struct Hud {
    /// Leaves out the figures, the tree's name, prompts and signs, for clean pictures.
    pub bare: bool,
    /// Whether the camera's workings are drawn.
    pub shows_overlay: bool,
    /// Whether the card of keys is up.
    pub shows_help: bool,
    /// Whose controls the prompts name.
    pub device: Device,
    /// What the keys are called.
    pub layout: KeyboardLayout,
    /// The pause menu, while it is open.
    pub menu: Option<Menu>,
    /// Errors and passing messages.
    pub notices: Notices,
    /// Whether the character has a dash for the help card to list.
    pub(crate) can_dash: bool,
    overlay: Overlay,
}

impl Hud {
    /// Call after each step of the game.
    pub fn observe(&mut self, game: &Game) {
        self.overlay.observe(game);
    }

    /// Draws what belongs to one pane. A second camera's has only the overlay.
    pub(super) fn draw_on_pane(
        &self,
        canvas: &mut Canvas,
        art: &Art,
        shown: Shown,
        settings: &Settings,
    ) {
        let Shown { game, picture, pane, .. } = shown;
        let (ui, legend) = (&mut Ui::new(canvas, art, pane.viewport), self.legend(settings));
        if pane.is_own {
            speech::draw_curtains(ui, game.director());
        }
        if self.shows_overlay {
            self.overlay.draw(ui, shown, !self.bare);
        }
        if !pane.is_own {
            return;
        }
        if !self.bare {
            status::draw(ui, game, &picture.status, legend);
        }
        if self.device == Device::Touch {
            ui.enlarge_for_phone();
        }
        if !self.bare && game.director().view_kind() != ViewKind::Fly {
            speech::draw_in_world(ui, picture, &pane.view, legend);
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
            Some(menu) => menu.draw(ui, self.legend(settings)),
            None if self.shows_help => help::draw(ui, self.legend(settings), self.can_dash),
            None => {}
        }
        self.notices.draw(ui, self.legend(settings));
    }

    fn legend<'a>(&'a self, settings: &'a Settings) -> Legend<'a> {
        Legend { settings, layout: &self.layout, device: self.device }
    }
}
