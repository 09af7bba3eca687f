//! The running motion figures.

use egui_macroquad::egui::{Grid, RichText, Ui};

use super::gui::{BAD, CAMERAS, DIM};
use leadroom_camera::STEP;
use leadroom_game::Game;
use leadroom_game::History;
use leadroom_measure::{Figure, Figures, Requirement};

/// Figures that changed on every frame could not be read.
const SECONDS_BETWEEN: f64 = 0.15;

#[derive(Default)]
pub(super) struct Readout {
    /// Of the game's camera, and the second one.
    figures: [Option<Figures>; 2],
    due: f64,
}

impl Readout {
    pub fn width(history: &History) -> f32 {
        if history.rival().is_some() { 230.0 } else { 180.0 }
    }

    pub fn show(&mut self, ui: &mut Ui, game: &Game, history: &History) {
        let now = ui.input(|input| input.time);
        if now >= self.due {
            self.figures = [
                history.figures(game, |tick| Some(tick.frame)),
                history.figures(game, |tick| tick.rival),
            ];
            self.due = now + SECONDS_BETWEEN;
        }
        let seconds = game.steps().saturating_sub(history.span()[0]) as f64 * STEP;
        ui.label(RichText::new(format!("Figures of the last {seconds:.0} s")).color(DIM));
        let cameras = 1 + usize::from(history.rival().is_some());
        Grid::new("figures").striped(true).min_col_width(44.0).spacing([6.0, 3.0]).show(ui, |ui| {
            for figure in Figure::ALL {
                let better = if figure.higher_is_better() { "Higher" } else { "Lower" };
                ui.label(figure.name())
                    .on_hover_text(format!("{}. {better} is better.", figure.meaning()));
                let usual = Requirement::USUAL.into_iter().find(|usual| usual.figure == figure);
                for (figures, colour) in self.figures.iter().zip(CAMERAS).take(cameras) {
                    let text =
                        figures.map_or("–".to_owned(), |figures| figure.show(figures[figure]));
                    let text = RichText::new(format!("{text:>6}")).monospace().color(colour);
                    match usual
                        .filter(|usual| figures.is_some_and(|figures| !usual.is_met(&figures)))
                    {
                        Some(usual) => {
                            ui.label(text.color(BAD)).on_hover_text(format!("misses {usual}"))
                        }
                        None => ui.label(text),
                    };
                }
                ui.label(RichText::new(figure.unit()).color(DIM));
                ui.end_row();
            }
        });
    }
}
