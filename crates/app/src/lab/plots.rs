//! The cameras against the player through time, one plot for each axis.

use egui_macroquad::egui::{Color32, RichText, Ui};
use egui_plot::{AxisHints, GridInput, GridMark, Line, LineStyle, Plot, PlotBounds, VLine};

use super::gui::{CAMERAS, DIM, PLAYER};
use leadroom_camera::STEP;
use leadroom_game::Game;
use leadroom_game::{History, Tick};
use leadroom_measure::report::ticks;

const SECONDS_SHOWN: f64 = 8.0;
/// The least that a plot shows from top to bottom, so that a tremble does not look like a leap.
const LEAST_SPAN: f64 = 6.0;

type Place = fn(&Tick) -> Option<[f64; 2]>;

const CURVES: [(&str, Color32, Place); 4] = [
    ("player", PLAYER, |tick| Some(tick.frame.target)),
    ("earlier\u{a0}pass", Color32::from_rgb(165, 130, 230), |tick| tick.earlier),
    ("second", CAMERAS[1], |tick| tick.rival.map(|frame| frame.center)),
    ("camera", CAMERAS[0], |tick| Some(tick.frame.center)),
];

#[derive(Default)]
pub(super) struct Plots {
    speeds: bool,
}

impl Plots {
    pub fn show(&mut self, ui: &mut Ui, game: &Game, history: &History) {
        let now = game.steps() as f64 * STEP;
        // In a replay, some of what is to come shows too.
        let end =
            (history.span()[1] as f64 * STEP).min(now + SECONDS_SHOWN / 3.0).max(SECONDS_SHOWN);
        let times = [end - SECONDS_SHOWN, end];
        let shown = |tick: &&Tick| (times[0]..=times[1]).contains(&tick.frame.t);
        let ticks: Vec<&Tick> = history.ticks().iter().filter(shown).collect();
        ui.horizontal_wrapped(|ui| {
            ui.selectable_value(&mut self.speeds, false, "Position");
            ui.selectable_value(&mut self.speeds, true, "Speed");
            for (name, colour, place) in CURVES {
                if ticks.iter().any(|tick| place(tick).is_some()) {
                    ui.label(RichText::new(format!("—\u{a0}{name}")).color(colour));
                }
            }
        });
        ui.columns(2, |columns| {
            for (axis, ui) in columns.iter_mut().enumerate() {
                self.plot(ui, axis, &ticks, times, now);
            }
        });
    }

    fn plot(&self, ui: &mut Ui, axis: usize, ticks: &[&Tick], times: [f64; 2], now: f64) {
        // y points down in the world, and so it does here.
        let sign = [1.0, -1.0][axis];
        let curves = CURVES.map(|(_, colour, place)| {
            let point = |pair: &[&Tick]| {
                let (before, after) = (place(pair[0])?[axis], place(pair[1])?[axis]);
                let value = if self.speeds { (after - before) / STEP } else { after };
                let leaps = !(pair[0].frame.counts && pair[1].frame.counts) && self.speeds;
                (!leaps).then_some([pair[1].frame.t, sign * value])
            };
            (colour, ticks.windows(2).map(point).collect::<Vec<_>>())
        });
        let values =
            || curves.iter().flat_map(|(_, points)| points).flatten().map(|point| point[1]);
        let [low, high] = [f64::min, f64::max].map(|pick| values().reduce(pick).unwrap_or(0.0));
        let (middle, half) = ((low + high) / 2.0, (high - low).max(LEAST_SPAN) * 0.55);
        let unit = if self.speeds { "tiles/s" } else { "tiles" };
        let always = 1.0..=2.0;
        let across = AxisHints::new_x().label_spacing(always.clone());
        let upward = AxisHints::new_y().label_spacing(always).min_thickness(28.0);
        let upward = upward.label(format!("{}, {unit}", ["x", "y"][axis]));
        let plot = Plot::new(("axis", axis))
            .custom_x_axes(vec![across.formatter(|mark, _| format!("{} s", mark.value))])
            .custom_y_axes(vec![
                upward.formatter(move |at, _| format!("{}", sign * at.value + 0.0)),
            ])
            .x_grid_spacer(round_marks)
            .y_grid_spacer(round_marks)
            .label_formatter(move |_, at| format!("{:.2} s\n{:.2} {unit}", at.x, sign * at.y))
            .allow_drag(false)
            .allow_zoom(false)
            .allow_scroll(false)
            .allow_boxed_zoom(false);
        plot.show(ui, |plot| {
            plot.set_plot_bounds(PlotBounds::from_min_max(
                [times[0], middle - half],
                [times[1], middle + half],
            ));
            for (colour, points) in &curves {
                for stretch in points.split(Option::is_none).filter(|stretch| stretch.len() > 1) {
                    let points: Vec<[f64; 2]> = stretch.iter().flatten().copied().collect();
                    plot.line(Line::new("", points).color(*colour).width(1.5));
                }
            }
            plot.vline(VLine::new("", now).color(DIM).style(LineStyle::dashed_dense()));
        });
    }
}

/// A few evenly lit lines. The library's own come in three weights, and few of them are labelled.
fn round_marks(GridInput { bounds: (low, high), .. }: GridInput) -> Vec<GridMark> {
    let mark = |(value, _)| GridMark { value, step_size: (high - low) / 8.0 };
    ticks(low, high, 6.0).into_iter().map(mark).collect()
}
