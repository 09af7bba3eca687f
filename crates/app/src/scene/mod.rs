//! The world as a camera sees it: the level, the cast and the effects.

mod billboard;
mod blocks;
mod cast;
mod effects;
mod layers;
mod lens;
mod objects;
mod panorama;
mod pictures;
mod player;
mod scenery;
mod swatch;
mod tiles;
mod walls;

#[cfg(target_arch = "wasm32")]
pub(crate) use self::pictures::decode_image;

use std::sync::Arc;

use glam::DVec2;
use macroquad::math::Rect;

use self::billboard::Billboards;
use self::effects::Effects;
use self::lens::{Lens, smoothstep};
use self::panorama::Slip;
use self::scenery::Scenery;
use self::walls::Walls;
use super::draw::{Art, Canvas, DrawSpace, Patch};
use leadroom_camera::{DirectorEvent, Problem, STEP, View, ViewKind};
use leadroom_game::{DEPTH, Game, Picture};
use leadroom_level::Files;

/// Seconds in which the flat level swells into a diorama.
const SWELL: f64 = 0.4;

/// The opacity of the player behind something.
const SEEN_THROUGH: f64 = 0.5;

/// Draws a game's world.
pub struct Scene {
    scenery: Scenery,
    walls: Walls,
    effects: Effects,
    /// Rises to 1 while the game is in a 3D view.
    swell: f64,
    slip: Slip,
}

/// One camera's part of the window.
#[derive(Clone, Copy)]
pub struct Pane {
    /// The camera.
    pub view: View,
    /// In the window's real pixels.
    pub viewport: Rect,
    /// Whether the camera is the game's own, and not one that the lab runs beside it.
    pub is_own: bool,
}

fn half_thickness(lens: &Lens) -> f64 {
    DEPTH[1] * lens.relief
}

/// Degrees from looking straight at the plane of play.
fn turn(view: &View) -> f64 {
    view.forward()[2].clamp(-1.0, 1.0).acos().to_degrees()
}

impl Scene {
    /// Also gives warnings about the level's images.
    pub fn new(game: &Game, files: &Files) -> (Self, Vec<Problem>) {
        let scenery = Scenery::new(game.level().clone(), files);
        let warnings = scenery.warnings.clone();
        let swell = f64::from(game.director().view_kind() != ViewKind::Side);
        (
            Self {
                scenery,
                walls: Walls::default(),
                effects: Effects::default(),
                slip: Slip::default(),
                swell,
            },
            warnings,
        )
    }

    /// Takes up the game's level if it is a new one, and gives the warnings about its images.
    pub fn follow(&mut self, game: &Game, files: &Files) -> Vec<Problem> {
        if Arc::ptr_eq(&self.scenery.level, game.level()) {
            return Vec::new();
        }
        self.scenery.change_level(game.level().clone(), files);
        self.walls = Walls::default();
        self.scenery.warnings.clone()
    }

    /// The pictures that it draws from.
    pub fn art(&self) -> &Art {
        &self.scenery.art
    }

    /// Call after each step of the game.
    pub fn observe(&mut self, game: &Game) {
        let director = game.director();
        // A cutscene may turn the side view, and a journey back to it begins turned.
        let flat_within = if director.in_transition() { 10.0 } else { 40.0 };
        let goal = f64::from(
            director.view_kind() != ViewKind::Side || turn(&game.view(1.0)) > flat_within,
        );
        let most = if director.events().contains(&DirectorEvent::Cut) { 1.0 } else { STEP / SWELL };
        self.swell += (goal - self.swell).clamp(-most, most);
        if self.swell > 0.0 {
            self.slip.follow(&game.view(0.0), &game.view(1.0));
        } else {
            self.slip = Slip::default();
        }
        self.effects.observe(game);
    }

    /// Draws the game as it is `share` of the way through its last step.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        game: &Game,
        picture: &Picture,
        share: f64,
        pane: &Pane,
    ) {
        let swell = if pane.is_own { smoothstep(0.0, 1.0, self.swell) } else { 0.0 };
        let mut lens = Lens::new(&pane.view, swell.max(smoothstep(0.5, 12.0, turn(&pane.view))));
        (lens.bend, lens.slip) = (swell, self.slip.at(share));
        let chunks = self.walls.prepare(&mut self.scenery, &lens);
        let (scenery, sky) = (&self.scenery, self.scenery.sky());
        let seconds = (game.steps() as f64 - 1.0 + share).max(0.0) * STEP;

        canvas.begin(DrawSpace::flat(pane.viewport));
        let whole =
            leadroom_camera::Rect::new([0.0; 2], [pane.viewport.w.into(), pane.viewport.h.into()]);
        canvas.picture(
            lens::corners(whole).map(|at| DVec2::from(at).extend(0.0)),
            Patch::WHITE,
            sky,
        );

        canvas.begin(lens.space(pane.viewport, sky));
        let billboards = Billboards::new(&lens, scenery, seconds);
        let opacity = if pane.is_own { game.director().subject_opacity() } else { 1.0 };
        let squash = self.effects.squash(seconds);
        scenery.draw(canvas, &lens, seconds, |canvas| {
            self.walls.draw(canvas, &lens, &chunks);
            billboards.draw_cast(canvas, picture);
            billboards.draw_player_shadow(canvas, &picture.player, opacity);
            billboards.draw_player(canvas, &picture.player, squash, opacity);
            billboards.draw_shots(canvas, picture);
            self.effects.draw(canvas, &billboards);
        });
        // Cameras see through ledges, so the player shows through them too.
        billboards.draw_player(
            canvas,
            &picture.player,
            squash,
            opacity * lens.relief * SEEN_THROUGH,
        );
        if let Some(chase) = &picture.chase {
            billboards.draw_chase(canvas, chase, picture.view.center, picture.view.size);
        }
    }
}
