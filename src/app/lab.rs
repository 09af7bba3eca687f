use crate::View;
use crate::game::{Game, Input};
#[derive(Default)]
pub struct Taken {
    pub pointer: bool,
    pub keyboard: bool,
}
pub struct Pane {
    pub rect: [f32; 4],
    pub view: View,
}
pub struct Lab;
impl Lab {
    pub fn new() -> Self {
        Self
    }
    pub fn toggle(&mut self) {}
    pub fn is_open(&self) -> bool {
        false
    }
    pub fn interact(&mut self, _: &mut Game) -> Taken {
        Taken::default()
    }
    pub fn time_scale(&self) -> f64 {
        1.0
    }
    pub fn input(&self, _: &Game, live: Input) -> Input {
        live
    }
    pub fn wants_single_step(&mut self) -> bool {
        false
    }
    pub fn replays(&self, _: &Game, _: &Input) -> bool {
        false
    }
    pub fn step(&mut self, game: &mut Game, input: &Input) {
        game.step(input)
    }
    pub fn forget(&mut self, _: &Game) {}
    pub fn panes(&self, game: &Game, share: f64) -> Vec<Pane> {
        vec![Pane {
            rect: [0.0, 0.0, macroquad::window::screen_width(), macroquad::window::screen_height()],
            view: game.view(share),
        }]
    }
    pub fn draw(&mut self) {}
}
