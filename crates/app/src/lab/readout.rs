//! The running motion figures.

use egui_macroquad::egui::{Grid, RichText, Ui};

use super::gui::{BAD, CAMERAS, DIM};
use leadroom_camera::{Camera, STEP};
use leadroom_game::Game;
use leadroom_game::History;
use leadroom_measure::{Figure, Figures, Requirement, Rest};

/// Figures that changed on every frame could not be read.
const SECONDS_BETWEEN: f64 = 0.15;

#[derive(Default)]
pub(super) struct Readout {
    /// Of the game's camera, and the second one.
    figures: [Option<Figures>; 2],
    rests: [RestMeter; 2],
    due: f64,
}

/// How one camera rests at the stops of the last minute. It tries one stop at a time, so that no frame
/// is late.
#[derive(Default)]
struct RestMeter {
    /// The camera whose settings they were tried with.
    tried_with: Option<Camera>,
    /// Each with the step of its stop.
    rests: Vec<(u64, Rest)>,
}

impl RestMeter {
    fn update(&mut self, camera: &Camera, game: &Game, history: &History) -> Option<Rest> {
        let is_same = |old: &Camera| {
            (old.forced_tree(), old.overrides(), old.zones(), old.comfort())
                == (camera.forced_tree(), camera.overrides(), camera.zones(), camera.comfort())
        };
        if !self.tried_with.as_ref().is_some_and(is_same) {
            *self = Self { tried_with: Some(camera.clone()), rests: Vec::new() };
        }
        let first = history.span()[0];
        self.rests.retain(|(step, _)| (first..=game.steps()).contains(step));
        let last = self.rests.last().map_or(first, |(step, _)| *step);
        self.rests.extend(history.rest_after(game, camera, last));
        Rest::usual(&self.rests.iter().map(|(_, rest)| *rest).collect::<Vec<_>>())
    }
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
            let cameras = [Some(game.director().camera()), history.rival().map(|r| r.camera())];
            for ((figures, meter), camera) in
                self.figures.iter_mut().zip(&mut self.rests).zip(cameras)
            {
                let rest = camera.and_then(|camera| meter.update(camera, game, history));
                *figures = figures.map(|figures| figures.with_rest(rest));
            }
            self.due = now + SECONDS_BETWEEN;
        }
        let seconds = game.steps().saturating_sub(history.span()[0]) as f64 * STEP;
        ui.label(RichText::new(format!("Figures of the last {seconds:.0} s")).color(DIM));
        let cameras = 1 + usize::from(history.rival().is_some());
        Grid::new("figures")
            .striped(true)
            .min_col_width(44.0)
            .min_row_height(0.0)
            .spacing([6.0, 0.0])
            .show(ui, |ui| {
                for figure in Figure::every() {
                    let better = if figure.higher_is_better() { "Higher" } else { "Lower" };
                    ui.label(figure.name())
                        .on_hover_text(format!("{}. {better} is better.", figure.meaning()));
                    let usual = Requirement::USUAL.into_iter().find(|usual| usual.figure == figure);
                    for (figures, colour) in self.figures.iter().zip(CAMERAS).take(cameras) {
                        let value = figures.and_then(|figures| figures.get(figure));
                        let text = value.map_or("–".to_owned(), |value| figure.show(value));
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
