//! The camera lab: panels round the running game that show why the camera moves.

mod gui;
mod inspector;
mod modifiers;
mod panes;
mod plots;
mod pose;
mod properties;
mod readout;
mod save;
mod save_zone;
#[cfg(test)]
mod tests;
mod transport;
mod tree;

use egui_macroquad::egui::{self, CollapsingHeader, ScrollArea, SidePanel, TopBottomPanel, Ui};
use macroquad::math::Rect;

pub use self::save::beaten_by_zone;

use self::gui::Gui;
use self::inspector::Inspector;
use self::plots::Plots;
use self::pose::PosePanel;
use self::readout::Readout;
use self::transport::Transport;
use crate::Label;
use leadroom_camera::Tree;
use leadroom_game::History;
use leadroom_game::{Game, Input, set_zones};

/// In a window narrower than this, in pixels, the timeline needs the whole width.
const NARROW: f32 = 760.0;

/// The input that a panel has, and the game must not get.
#[derive(Clone, Copy, Debug, Default)]
pub struct Taken {
    pub pointer: bool,
    pub keyboard: bool,
}

#[derive(Default)]
pub struct Lab {
    open: bool,
    /// Made at the first opening, so that a player who never opens the lab does not pay for it.
    gui: Option<Gui>,
    history: History,
    transport: Transport,
    inspector: Inspector,
    plots: Plots,
    pose: PosePanel,
    readout: Readout,
    /// Where the game's camera and the second one are drawn, in the window's real pixels.
    viewports: Vec<Rect>,
    labels: Vec<Label>,
}

impl Lab {
    pub fn new() -> Self {
        Self::default()
    }

    pub fn toggle(&mut self) {
        self.open = !self.open;
        self.transport = Transport::default();
    }

    pub fn is_open(&self) -> bool {
        self.open
    }

    /// Runs the panels for this frame. They may change the camera, or put the game back in time.
    /// While they are `covered` by a menu they take no input.
    pub fn interact(&mut self, game: &mut Game, covered: bool) -> Taken {
        self.labels.clear();
        self.follow_forced_tree(game);
        if covered || !self.open {
            self.gui.iter().for_each(Gui::ignore_input);
        }
        if !self.open {
            self.history.forget_future(game);
            return Taken::default();
        }
        let mut gui = self.gui.take().unwrap_or_else(Gui::new);
        let taken = gui.run(|context| self.panels(context, game));
        self.gui = Some(gui);
        if covered { Taken::default() } else { taken }
    }

    /// How fast the game runs: 1 is real time, and 0 holds it.
    pub fn time_scale(&self) -> f64 {
        self.transport.time_scale()
    }

    /// The input for the next step: after a rewind the remembered one, until the player takes over.
    pub fn input(&self, game: &Game, live: Input) -> Input {
        let live = Input { fly: live.fly || self.pose.presses_fly(), ..live };
        self.history.input_at(game.steps()).filter(|_| live == Input::default()).unwrap_or(live)
    }

    /// Whether a single step has been asked for while the game is held. Asking takes the request.
    pub fn wants_single_step(&mut self) -> bool {
        self.transport.take_single_step() || (self.time_scale() == 0.0 && self.pose.presses_fly())
    }

    /// Whether the next step, with this input, has been played before, and so recorded.
    pub fn replays(&self, game: &Game, input: &Input) -> bool {
        self.history.input_at(game.steps()) == Some(*input)
    }

    /// Steps the game, and remembers it.
    pub fn step(&mut self, game: &mut Game, input: &Input) {
        let replaying = self.replays(game, input);
        self.history.step(game, input);
        self.pose.after_step(game);
        if replaying && game.steps() == self.history.span()[1] {
            self.transport.hold();
        }
    }

    /// Drops the past, which a reloaded level no longer fits.
    pub fn forget(&mut self, game: &Game) {
        self.history.restart(game);
    }

    /// The last minute of play, and the second camera.
    pub fn history(&self) -> &History {
        &self.history
    }

    /// Starts, changes or ends the second camera. `Some(None)` runs each zone's own tree.
    pub fn set_second_camera(&mut self, game: &Game, tree: Option<Option<Tree>>) {
        self.history.set_rival(game, tree.map(|tree| (tree, &[][..])));
    }

    /// Brings the first camera's figures up to date, if its tree has changed beside a second.
    pub fn follow_forced_tree(&mut self, game: &Game) {
        self.history.follow_forced_tree(game);
    }

    /// Gives the second camera the first one's new shape.
    pub fn refresh_second_camera(&mut self, game: &Game) {
        if let Some(rival) = self.history.rival() {
            let (tree, overrides) = (rival.tree().cloned(), rival.camera().overrides().to_vec());
            self.history.set_rival(game, Some((tree, &overrides)));
        }
    }

    /// Puts every slider back, for both cameras.
    pub fn reset_sliders(&mut self, game: &mut Game) {
        let zones = game.level().zones.clone();
        game.director_mut().camera_mut().clear_properties();
        set_zones(game.director_mut().camera_mut(), &zones);
        self.set_second_camera(game, self.history.rival().map(|rival| rival.tree().cloned()));
    }

    /// What "Save to map" does on a page.
    #[cfg(target_arch = "wasm32")]
    pub fn map_downloads(&mut self) -> &mut crate::web::MapDownloads {
        &mut self.inspector.zone_saver.downloads
    }

    /// Where the open lab leaves room for each camera.
    pub fn viewports(&self) -> &[Rect] {
        &self.viewports
    }

    /// The words on the panels.
    pub fn labels(&self) -> &[Label] {
        &self.labels
    }

    /// Draws the panels.
    pub fn draw(&mut self) {
        self.gui.iter_mut().for_each(Gui::draw);
    }

    fn panels(&mut self, context: &egui::Context, game: &mut Game) {
        // The panel that comes first gets the corner.
        let narrow = context.screen_rect().width() < NARROW;
        if narrow {
            self.time_panel(context, game);
        }
        let widest = (context.screen_rect().width() * 0.45).max(100.0);
        let side = SidePanel::right("camera").default_width(360.0).width_range(100.0..=widest);
        side.show(context, |ui| {
            // A finger lands far from where the last one left, and that leap is no drag.
            let has_landed = ui.input(|input| input.pointer.any_pressed());
            let area = ScrollArea::new([narrow, true]).drag_to_scroll(!has_landed);
            area.show(ui, |ui| self.side_panel(ui, game))
        });
        if !narrow {
            self.time_panel(context, game);
        }
        let in_pixels = |place: egui::Rect| {
            let place = place * context.pixels_per_point();
            let (min, max) = (place.min.floor(), place.max.ceil());
            Rect::new(min.x, min.y, max.x - min.x, max.y - min.y)
        };
        let places = panes::lay_out(context, game, self.history.rival());
        self.viewports = places.into_iter().map(in_pixels).collect();
        self.labels = gui::labels(context);
    }

    fn time_panel(&mut self, context: &egui::Context, game: &mut Game) {
        let tallest = (context.screen_rect().height() * 0.5).max(60.0);
        let bottom = TopBottomPanel::bottom("time").resizable(true).default_height(220.0);
        bottom.height_range(60.0..=tallest).show(context, |ui| {
            ui.add_space(4.0);
            self.transport.show(ui, game, &mut self.history);
            ui.separator();
            let width = Readout::width(&self.history);
            let figures = SidePanel::right("figures").resizable(false).exact_width(width);
            figures.show_inside(ui, |ui| self.readout.show(ui, game, &self.history));
            self.plots.show(ui, game, &self.history);
        });
    }

    fn side_panel(&mut self, ui: &mut Ui, game: &mut Game) {
        let held = self.time_scale() == 0.0;
        self.inspector.show(ui, game, &mut self.history, held);
        let camera = self.inspector.camera(game, &self.history);
        CollapsingHeader::new("Live tree")
            .default_open(true)
            .show_unindented(ui, |ui| tree::show(ui, camera));
        CollapsingHeader::new("Pose and lens")
            .default_open(true)
            .show_unindented(ui, |ui| self.pose.show(ui, game));
    }
}
