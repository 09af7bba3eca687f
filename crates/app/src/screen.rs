//! Puts a whole frame together. It needs no window: the result is a list of quads.

use macroquad::math::Rect;

use super::draw::{Atlas, Canvas};
use super::hud::Hud;
use super::scene::{Pane, Scene};
use super::session::Session;
use super::settings::Settings;
use leadroom_camera::Problem;
use leadroom_game::Game;

/// All that is drawn of a game.
pub struct Screen {
    /// The world.
    pub scene: Scene,
    /// What is over it.
    pub hud: Hud,
    canvas: Canvas,
}

impl Screen {
    /// Also gives warnings about the level's images.
    pub fn new(session: &Session) -> (Self, Vec<Problem>) {
        let (scene, warnings) = Scene::new(&session.game, &session.files);
        (Self { scene, hud: Hud::default(), canvas: Canvas::default() }, warnings)
    }

    /// Call after each step of the game.
    pub fn observe(&mut self, game: &Game) {
        self.scene.observe(game);
        self.hud.observe(game);
    }

    /// The frame that shows the game `share` of the way through its last step.
    pub fn compose(
        &mut self,
        game: &Game,
        share: f64,
        panes: &[Pane],
        window: Rect,
        settings: &Settings,
    ) -> (&Canvas, &Atlas) {
        let (canvas, picture) = (&mut self.canvas, game.picture(share));
        let has_area = |area: Rect| area.w >= 1.0 && area.h >= 1.0;
        canvas.clear();
        for mut pane in panes.iter().copied().filter(|pane| has_area(pane.viewport)) {
            // The window may have changed shape since the last step, or since a replay was made.
            pane.view.aspect =
                f64::from(pane.viewport.w / pane.viewport.h) / game.level().cell_aspect();
            self.scene.draw(canvas, game, &picture, share, &pane);
            if pane.is_own {
                self.hud.draw_on_pane(canvas, self.scene.art(), (game, &picture), &pane, settings);
            }
        }
        if has_area(window) {
            self.hud.draw_on_window(canvas, self.scene.art(), window, settings);
        }
        (canvas, &self.scene.art().atlas)
    }
}
