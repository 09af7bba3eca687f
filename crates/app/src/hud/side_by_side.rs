//! Two cameras on the same run: where their panes go, and the figures and plots round them.

use glam::{DVec2, dvec2};
use macroquad::color::Color;
use macroquad::math::Rect;

use super::ui::{Ui, scale_for};
use crate::draw::palette::{GOLD, INK, MUTED, PANEL, PAPER, TEAL};
use crate::draw::{Art, Canvas, faded};
use leadroom_camera::{STEP, Tree};
use leadroom_game::{Game, History, Tick};
use leadroom_measure::{CameraFrame, Figure, Figures};

/// The width over the height of each pane, whatever the window's shape.
pub const PANE_ASPECT: f64 = 16.0 / 9.0;

const COLORS: [Color; 2] = [GOLD, TEAL];
const FRAMES: [fn(&Tick) -> Option<CameraFrame>; 2] = [|tick| Some(tick.frame), |tick| tick.rival];
const FIGURES: [Figure; 3] = [Figure::Accel, Figure::Reversals, Figure::Blind];

/// Lengths in pixels of the font.
const GAP: f64 = 2.0;
const CAPTION: f64 = 18.0;
const PLOT_HEIGHTS: [f64; 2] = [28.0, 60.0];

/// Figures that changed on every frame could not be read.
const STEPS_BETWEEN_FIGURES: u64 = 30;
const STEPS_PLOTTED: usize = 720;
const STEPS_PER_POINT: usize = 4;

/// The figures as they were last worked out.
#[derive(Default)]
pub struct SideBySide {
    figures: [Option<Figures>; 2],
    /// The period and the trees that they are of.
    basis: Option<(u64, [Option<Tree>; 2])>,
}

/// One camera's share of the window, in pixels of the font: a caption, the pane, then the plots.
struct Cell {
    corner: DVec2,
    pane: DVec2,
    /// The height of all plots together.
    plots: f64,
}

/// The cells beside or above each other, whichever gives the larger panes.
fn cells(window: DVec2) -> [Cell; 2] {
    let split = |onward: DVec2| {
        let room = window / (DVec2::ONE + onward);
        let width = (room.x - GAP).min((room.y - CAPTION - GAP) * PANE_ASPECT).max(0.0);
        let pane = dvec2(width, width / PANE_ASPECT);
        let spare = (room.y - CAPTION - GAP - pane.y).min(2.0 * PLOT_HEIGHTS[1]);
        let plots = if spare < PLOT_HEIGHTS[0] { 0.0 } else { spare };
        let size = pane + dvec2(GAP, CAPTION + plots + GAP);
        let first = (window - size * (DVec2::ONE + onward) + GAP) / 2.0;
        [first, first + size * onward].map(|corner| Cell { corner, pane, plots })
    };
    let [beside, stacked] = [DVec2::X, DVec2::Y].map(split);
    if beside[0].pane.x >= 0.9 * stacked[0].pane.x { beside } else { stacked }
}

impl SideBySide {
    /// Draws all but the two panes, and gives their viewports.
    pub fn draw(
        &mut self,
        canvas: &mut Canvas,
        art: &Art,
        window: Rect,
        game: &Game,
        history: &History,
    ) -> [Rect; 2] {
        let trees = [game.forced_tree(), history.rival().and_then(|rival| rival.tree())];
        let basis = (game.steps() / STEPS_BETWEEN_FIGURES, trees.map(Option::<&Tree>::cloned));
        // A page gives the figures itself, in plain words.
        if self.basis.as_ref() != Some(&basis) && cfg!(not(target_arch = "wasm32")) {
            self.figures = FRAMES.map(|frames| history.figures(game, frames));
            self.basis = Some(basis);
        }
        let ui = &mut Ui::new(canvas, art, window);
        ui.fill(DVec2::ZERO, ui.size, INK);
        let cells = cells(ui.size);
        let default = Tree::default();
        let names = trees.map(|tree| match tree {
            Some(tree) => tree.name(),
            None if game.level().zones.is_empty() => default.name(),
            None => "each zone's own",
        });
        let ticks = history.ticks();
        let ticks: Vec<&Tick> = ticks.range(ticks.len().saturating_sub(STEPS_PLOTTED)..).collect();
        let speeds = FRAMES.map(|frames| Speeds::of(&ticks, frames));
        for (index, cell) in cells.iter().enumerate() {
            draw_caption(ui, cell, names[index], self.figures[index], COLORS[index]);
            let axes = ((cell.plots / PLOT_HEIGHTS[0]) as usize).min(2);
            for axis in 0..axes {
                // Both cameras are plotted on one scale, which moves in steps so as to hold still.
                let fastest = speeds[0].fastest(axis).max(speeds[1].fastest(axis));
                let limit = (fastest / 10.0).ceil().max(2.0) * 10.0;
                let height = cell.plots / axes as f64;
                let at =
                    cell.corner + DVec2::Y * (CAPTION + cell.pane.y + GAP + axis as f64 * height);
                speeds[index].plot(
                    ui,
                    at,
                    dvec2(cell.pane.x, height - GAP),
                    axis,
                    limit,
                    COLORS[index],
                );
            }
        }
        cells.map(|cell| {
            let [at, size] = [cell.corner + DVec2::Y * CAPTION, cell.pane]
                .map(|length| (length * scale_for(window)).round().as_vec2());
            Rect::new(at.x, at.y, size.x, size.y)
        })
    }
}

fn draw_caption(ui: &mut Ui, cell: &Cell, name: &str, figures: Option<Figures>, color: Color) {
    let at = cell.corner + dvec2(3.0, 1.0);
    let room = cell.pane.x - ui.text(at, name, color) - 12.0;
    let Some(figures) = figures else { return };
    let parts = FIGURES.map(|figure| format!("{} {}", figure.name(), figure.show(figures[figure])));
    let mut lines = (1..=parts.len()).rev().map(|count| parts[..count].join("   "));
    if let Some(line) = lines.find(|line| ui.width(line) <= room) {
        ui.aligned(at + DVec2::X * (cell.pane.x - 6.0), 1.0, &line, PAPER);
    }
}

/// Velocities in tiles/s, oldest first. There are none across a cut.
struct Speeds {
    player: Vec<Option<DVec2>>,
    camera: Vec<Option<DVec2>>,
}

impl Speeds {
    fn of(ticks: &[&Tick], frames: fn(&Tick) -> Option<CameraFrame>) -> Self {
        let curve = |place: fn(CameraFrame) -> [f64; 2]| {
            let velocity = |span: &[&Tick]| {
                let counted = |tick: &Tick| frames(tick).filter(|frame| frame.counts).map(place);
                let moved =
                    DVec2::from(counted(span[span.len() - 1])?) - DVec2::from(counted(span[0])?);
                let unbroken = span.iter().all(|tick| counted(tick).is_some());
                unbroken.then(|| moved / ((span.len() - 1) as f64 * STEP))
            };
            ticks.rchunks_exact(STEPS_PER_POINT).rev().map(velocity).collect()
        };
        Self { player: curve(|frame| frame.target), camera: curve(|frame| frame.center) }
    }

    fn fastest(&self, axis: usize) -> f64 {
        self.camera.iter().flatten().fold(0.0, |most, velocity| velocity[axis].abs().max(most))
    }

    fn plot(&self, ui: &mut Ui, at: DVec2, size: DVec2, axis: usize, limit: f64, color: Color) {
        ui.fill(at, size, PANEL);
        let per_point = size.x / (STEPS_PLOTTED / STEPS_PER_POINT) as f64;
        // Rightward and upward speeds are drawn above the middle.
        let sign = [-1.0, 1.0][axis];
        for (curve, color) in [(&self.player, faded(MUTED, 0.4)), (&self.camera, color)] {
            let point = |index: usize| {
                let share = (sign * curve[index]?[axis] / limit).clamp(-1.0, 1.0);
                let x = size.x - (curve.len() - index) as f64 * per_point;
                Some(at + dvec2(x, size.y / 2.0 + share * (size.y / 2.0 - 1.0)))
            };
            for (from, to) in
                (1..curve.len()).filter_map(|index| point(index - 1).zip(point(index)))
            {
                ui.stroke(from, to, color);
            }
        }
        ui.text(at + dvec2(3.0, -1.0), ["speed across", "speed up and down"][axis], MUTED);
    }
}

#[test]
fn the_panes_fit_any_window_and_do_not_overlap() {
    for window in [[640.0, 360.0], [390.0, 844.0], [960.0, 290.0], [2560.0, 720.0]].map(DVec2::from)
    {
        let [first, second] = cells(window);
        let end = |cell: &Cell| cell.corner + cell.pane + DVec2::Y * (CAPTION + cell.plots);
        assert!(first.corner.min_element() >= 0.0 && end(&second).cmple(window).all(), "{window}");
        assert!(end(&first).cmple(second.corner).any(), "{window}");
        assert!(first.pane.x > 0.45 * window.x, "{window}");
    }
}
