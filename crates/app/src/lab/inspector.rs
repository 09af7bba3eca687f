//! The choice of trees, and a control for each property of the one that is inspected.

use egui_macroquad::egui::{
    Button, CollapsingHeader, ComboBox, Grid, Label, RichText, Slider, SliderClamping, Ui,
};

use super::gui::{BAD, CAMERAS, DIM};
use super::save::Saver;
use leadroom_camera::{Camera, Error, Property, PropertyValue, Tree, Value, ViewKind, names};
use leadroom_game::Game;
use leadroom_game::{History, set_overrides};

/// The width of the column of names.
pub(super) const NAMES: f32 = 84.0;

type Values = Vec<(String, Value)>;

#[derive(Default)]
pub(super) struct Inspector {
    /// Whether the second camera is inspected, when there is one.
    on_rival: bool,
    saver: Saver,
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
        let edited =
            section.show_unindented(ui, |ui| properties(ui, camera)).body_returned.flatten();
        self.saver.show(ui, game.level(), camera);
        if let Some(values) = edited {
            match history.rival().filter(|_| self.on_rival) {
                Some(rival) => history.set_rival(game, Some((rival.tree().clone(), &values))),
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
            if let Some(tree) = self.pick(ui, game, history.rival().map(|r| r.tree()), "off") {
                self.on_rival &= tree.is_some();
                history.set_rival(game, tree.map(|tree| (tree, &[][..])));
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

/// The camera's new overrides, if a control was moved.
fn properties(ui: &mut Ui, camera: &Camera) -> Option<Values> {
    let mut edited = None;
    Grid::new("properties").num_columns(3).min_col_width(0.0).spacing([6.0, 3.0]).show(ui, |ui| {
        for PropertyValue { property, mut value, .. } in camera.properties() {
            let mut others = camera.overrides().to_vec();
            others.retain(|(name, _)| !names::same(name, &property.name));
            let overridden = others.len() < camera.overrides().len();
            ui.scope(|ui| {
                ui.set_min_width(NAMES);
                let name = RichText::new(&property.name);
                let hint = format!("{}\nDefault: {}", property.description, property.default);
                let share = matches!(value, Value::Share(_));
                let hint = hint + if share { "\nIn percent of the view." } else { "" };
                ui.label(if overridden { name.strong() } else { name }).on_hover_text(hint.trim());
            });
            if control(ui, &property, &mut value) && property.accept(&value).is_ok() {
                others.push((property.name.clone(), value));
                edited = Some(others.clone());
            }
            let undo = ui.add_visible(overridden, Button::new("⟲").small());
            if undo.on_hover_text("Back to the zone's or the tree's value").clicked() {
                edited = Some(others);
            }
            ui.end_row();
        }
    });
    edited
}

/// Whether it changed the value.
fn control(ui: &mut Ui, property: &Property, value: &mut Value) -> bool {
    let mut slider = |number: &mut f64, [low, high]: [f64; 2], unit: &str| {
        let slider = Slider::new(number, low..=high).clamping(SliderClamping::Never);
        ui.add(slider.suffix(format!(" {unit}"))).changed()
    };
    match value {
        Value::Number(number) => slider(number, property.slider, &property.unit),
        Value::Share(share) => {
            let mut percent = *share * 100.0;
            let least = if property.slider[0] < 0.0 { -50.0 } else { 0.0 };
            let changed = slider(&mut percent, [least, 50.0], "%");
            *share = percent / 100.0;
            changed
        }
        Value::Bool(on) => ui.checkbox(on, "").changed(),
        Value::Text(text) if property.choices.is_empty() => ui.text_edit_singleline(text).changed(),
        Value::Text(text) => {
            let before = text.clone();
            ComboBox::from_id_salt(&property.name).selected_text(&before).show_ui(ui, |ui| {
                for choice in &property.choices {
                    ui.selectable_value(text, choice.clone(), choice);
                }
            });
            *text != before
        }
        Value::Points(points) => {
            ui.label(RichText::new(format!("{} points, set in Tiled", points.len())).color(DIM));
            false
        }
        _ => false,
    }
}
