//! Puts a whole frame together. It needs no window: the result is a list of quads.

use macroquad::math::Rect;

use super::draw::{Atlas, Canvas};
use super::hud::{Hud, SideBySide};
use super::scene::{Pane, Scene};
use super::session::Session;
use super::settings::Settings;
use leadroom_camera::Problem;
use leadroom_game::Game;

/// The words on a control, and where to click it.
#[derive(Clone, Debug, serde::Serialize)]
pub struct Label {
    /// The words.
    pub text: String,
    /// Their middle, in the window's real pixels.
    pub center: [f32; 2],
}

/// All that is drawn of a game.
pub struct Screen {
    /// The world.
    pub scene: Scene,
    /// What is over it.
    pub hud: Hud,
    side_by_side: SideBySide,
    canvas: Canvas,
}

impl Screen {
    /// Also gives warnings about the level's images.
    pub fn new(session: &Session) -> (Self, Vec<Problem>) {
        let (scene, warnings) = Scene::new(&session.game, &session.files);
        let (hud, side_by_side, canvas) = Default::default();
        (Self { scene, hud, side_by_side, canvas }, warnings)
    }

    /// Call after each step of the game.
    pub fn observe(&mut self, game: &Game) {
        self.scene.observe(game);
        self.hud.observe(game);
    }

    /// What lies under the lab's panels: the game, `share` of the way through its last step.
    pub fn compose_world(
        &mut self,
        session: &Session,
        share: f64,
        window: Rect,
        settings: &Settings,
    ) -> (&Canvas, &Atlas) {
        let (game, history) = (&session.game, session.lab.history());
        let (canvas, picture) = (&mut self.canvas, game.picture(share));
        canvas.clear();
        self.hud.can_dash = game.config().dash_speed > 0.0;
        let viewports = match history.rival() {
            _ if session.lab.is_open() => session.lab.viewports().to_vec(),
            Some(_) if has_area(window) => {
                self.side_by_side.draw(canvas, self.scene.art(), window, game, history).to_vec()
            }
            _ => vec![window],
        };
        let own = (game.director().camera(), game.view(share), true);
        let second = history.rival().map(|rival| (rival.camera(), rival.view(share), false));
        let cameras = [own].into_iter().chain(second).zip(viewports);
        for ((camera, mut view, is_own), viewport) in cameras.filter(|pane| has_area(pane.1)) {
            // The window may have changed shape since the last step, or since a replay was made.
            view.aspect = f64::from(viewport.w / viewport.h) / game.level().cell_aspect();
            let pane = Pane { view, viewport, is_own };
            self.scene.draw(canvas, game, &picture, share, &pane);
            let shown = crate::hud::Shown { game, picture: &picture, camera, pane: &pane };
            self.hud.draw_on_pane(canvas, self.scene.art(), shown, settings);
        }
        (canvas, &self.scene.art().atlas)
    }

    /// What lies over the lab's panels: the menu, the help card and messages.
    pub fn compose_menus(&mut self, window: Rect, settings: &Settings) -> (&Canvas, &Atlas) {
        self.canvas.clear();
        if has_area(window) {
            self.hud.draw_on_window(&mut self.canvas, self.scene.art(), window, settings);
        }
        (&self.canvas, &self.scene.art().atlas)
    }
}

fn has_area(rect: Rect) -> bool {
    rect.w >= 1.0 && rect.h >= 1.0
}
