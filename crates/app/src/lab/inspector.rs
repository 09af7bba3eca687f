//! The choice of trees, and the values of the camera that is inspected.

use egui_macroquad::egui::{CollapsingHeader, ComboBox, Grid, Label, RichText, Ui};

use super::gui::{BAD, CAMERAS, DIM, NAMES};
use super::save::Saver;
use super::save_zone::ZoneSaver;
use super::{modifiers, properties};
use leadroom_camera::{Camera, Error, Tree, ViewKind};
use leadroom_game::{Game, History, set_overrides, set_zones};

#[derive(Default)]
pub(super) struct Inspector {
    /// Whether the second camera is inspected, when there is one.
    on_rival: bool,
    saver: Saver,
    pub zone_saver: ZoneSaver,
    error: Option<Error>,
}

impl Inspector {
    /// The camera that is inspected.
    pub fn camera<'a>(&self, game: &'a Game, history: &'a History) -> &'a Camera {
        let rival = history.rival().filter(|_| self.on_rival);
        rival.map_or(game.director().camera(), |rival| rival.camera())
    }

    pub fn show(&mut self, ui: &mut Ui, game: &mut Game, history: &mut History, held: bool) {
        ui.add_space(6.0);
        self.on_rival &= history.rival().is_some();
        let mut game_changed = self.trees(ui, game, history);
        ui.separator();
        let camera = self.camera(game, history);
        let zone = camera.zone().map_or(String::new(), |zone| format!("in the zone {}", zone.name));
        ui.horizontal(|ui| {
            let colour = CAMERAS[usize::from(self.on_rival)];
            let name = RichText::new(camera.tree().name()).heading().color(colour);
            ui.add(Label::new(name).truncate()).on_hover_text(camera.tree().description());
            ui.add(Label::new(RichText::new(zone).color(DIM)).truncate());
        });
        let section = CollapsingHeader::new("Properties").default_open(true);
        let of_tree =
            section.show_unindented(ui, |ui| properties::show(ui, camera, camera.properties()));
        let of_zone = CollapsingHeader::new("Zone settings")
            .show_unindented(ui, |ui| properties::show(ui, camera, camera.zone_settings()));
        let mut edited = of_tree.body_returned.flatten().or(of_zone.body_returned.flatten());
        self.saver.show(ui, game.level(), camera);
        edited = self.zone_saver.show(ui, game.level(), camera).or(edited);
        if camera.zones().iter().any(|zone| zone.is_modifier) {
            let section = CollapsingHeader::new("Modifiers").default_open(true);
            let shown =
                section.show_unindented(ui, |ui| modifiers::show(ui, camera, &game.level().zones));
            if let Some(zones) = shown.body_returned.flatten() {
                set_zones(game.director_mut().camera_mut(), &zones);
                history.rerun_rival(game);
                game_changed = true;
            }
        }
        if let Some(values) = edited {
            match history.rival().filter(|_| self.on_rival) {
                Some(rival) => history.set_rival(game, Some((rival.tree().cloned(), &values))),
                None => {
                    set_overrides(game.director_mut().camera_mut(), &values);
                    game_changed = true;
                }
            }
        }
        if game_changed && held && game.director().view_kind() == ViewKind::Side {
            history.seek(game, game.steps());
        }
        if let Some(error) = &self.error {
            ui.colored_label(BAD, error.to_string());
        }
        ui.separator();
    }

    /// Whether the game's own tree was changed.
    fn trees(&mut self, ui: &mut Ui, game: &mut Game, history: &mut History) -> bool {
        let mut changed = false;
        Grid::new("trees").num_columns(2).min_col_width(NAMES).show(ui, |ui| {
            let forced = game.forced_tree().cloned();
            self.tab(ui, false, "Tree", history);
            if let Some(tree) = self.pick(ui, game, forced.as_ref(), "each zone's own") {
                game.force_tree(tree);
                (changed, self.on_rival) = (true, false);
            }
            ui.end_row();
            self.tab(ui, true, "Side by side", history);
            let second = history
                .rival()
                .map(|rival| rival.camera())
                .map(|camera| camera.forced_tree().unwrap_or(camera.tree()));
            if let Some(tree) = self.pick(ui, game, second, "off") {
                self.on_rival &= tree.is_some();
                history.set_rival(game, tree.map(|tree| (Some(tree), &[][..])));
            }
            ui.end_row();
        });
        changed
    }

    fn tab(&mut self, ui: &mut Ui, rival: bool, label: &str, history: &History) {
        if history.rival().is_some() {
            let label = RichText::new(label).color(CAMERAS[usize::from(rival)]);
            ui.radio_value(&mut self.on_rival, rival, label).on_hover_text("Inspect this camera");
        } else {
            ui.label(label);
        }
    }

    /// The tree, or the lack of one, that has just been chosen.
    fn pick(
        &mut self,
        ui: &mut Ui,
        game: &Game,
        now: Option<&Tree>,
        none: &str,
    ) -> Option<Option<Tree>> {
        let trees = &game.level().trees;
        let before = now.map(|tree| tree.name().to_owned());
        let mut chosen = before.clone();
        let list = ComboBox::from_id_salt(none).width(190.0).height(420.0).truncate();
        list.selected_text(before.as_deref().unwrap_or(none)).show_ui(ui, |ui| {
            ui.selectable_value(&mut chosen, None, none);
            for name in trees.names() {
                ui.selectable_value(&mut chosen, Some(name.clone()), name);
            }
        });
        let tree = (chosen != before).then(|| chosen.map(|name| trees.get(&name)).transpose())?;
        self.error = tree.clone().err();
        tree.ok()
    }
}
