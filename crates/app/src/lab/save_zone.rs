//! "Save to zone": the sliders' values, written into the zone in charge in the map's file.

use egui_macroquad::egui::{Button, Ui};

use super::gui::{BAD, GOOD};
use leadroom_camera::{Camera, Problem};
use leadroom_level::{Level, save_zone, tree_property};

#[derive(Default)]
pub(super) struct ZoneSaver {
    outcome: Option<Result<String, Problem>>,
}

impl ZoneSaver {
    /// Whether the values have just been saved, so that the sliders need no longer hold them.
    pub fn show(&mut self, ui: &mut Ui, level: &Level, camera: &Camera) -> bool {
        let Some(zone) = camera.zone().and_then(|zone| camera.zones().element_offset(zone)) else {
            return false;
        };
        let tree = camera.tree();
        let mut values = camera.overrides().to_vec();
        values.retain(|(name, _)| camera.value(name).is_some());
        // A tree that only interrupts, or stands in for comfort, is not the designer's choice.
        let chosen = camera.forced_tree().filter(|forced| *forced == tree);
        values.extend(chosen.and_then(|tree| tree_property(level, zone, tree.name(), None)));
        let listed: Vec<String> =
            values.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        let button = ui.add_enabled(!values.is_empty(), Button::new("Save to zone"));
        let button = button.on_disabled_hover_text("Move a slider or choose a tree first");
        let is_clicked = button.on_hover_text(listed.join("\n")).clicked();
        if is_clicked {
            let saved = save_zone(level, zone, &values);
            self.outcome =
                Some(saved.map(|map| format!("Saved {} in {}", listed.join(", "), map.display())));
        }
        match &self.outcome {
            Some(Ok(words)) => _ = ui.colored_label(GOOD, words),
            Some(Err(problem)) => _ = ui.colored_label(BAD, problem.to_string()),
            None => {}
        }
        is_clicked && self.outcome.as_ref().is_some_and(Result::is_ok)
    }
}
