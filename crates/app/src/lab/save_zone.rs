//! "Save to map": each changed value, written into the zone or the modifier that it came from.

use std::collections::BTreeMap;

use egui_macroquad::egui::{Button, Ui};

use super::gui::{BAD, CAUTION, GOOD};
use leadroom_camera::{Camera, Problem, Value, ValueSource, names};
use leadroom_level::{Level, tree_property};

type Values = Vec<(String, Value)>;

#[derive(Default)]
pub(super) struct ZoneSaver {
    outcome: Option<Result<String, Problem>>,
    #[cfg(target_arch = "wasm32")]
    pub downloads: crate::web::MapDownloads,
}

/// What differs from the map's file.
struct Changes {
    /// By the index of the zone or modifier.
    of_zones: BTreeMap<usize, Values>,
    /// The sliders that nothing here can hold.
    homeless: Values,
}

impl ZoneSaver {
    /// Just after saving, gives the values that the sliders must still hold.
    pub fn show(&mut self, ui: &mut Ui, level: &Level, camera: &Camera) -> Option<Values> {
        if camera.zones().is_empty() {
            return None;
        }
        let Changes { of_zones, homeless } = Changes::of(level, camera);
        let describe = |(&zone, values): (&usize, &Values)| {
            let values: Vec<_> = values.iter().map(|(name, v)| format!("{name} = {v}")).collect();
            let zone = &camera.zones()[zone];
            let kind = if zone.is_modifier { "modifier" } else { "zone" };
            format!("{} to the {kind} {}", values.join(", "), zone.name).trim_end().to_owned()
        };
        let listed: Vec<String> = of_zones.iter().map(describe).collect();
        let button = ui.add_enabled(!listed.is_empty(), Button::new("Save to map"));
        let button =
            button.on_disabled_hover_text("In a zone, move a slider or choose a tree first");
        let is_clicked = button.on_hover_text(listed.join("\n")).clicked();
        if is_clicked {
            let changes = Vec::from_iter(of_zones);
            let saved = cfg_select! {
                target_arch = "wasm32" => {
                    self.downloads.save(level, &changes).map(|()| "Downloaded the map. Saved")
                }
                _ => { leadroom_level::save_zones(level, &changes).map(|()| "Saved") }
            };
            self.outcome = Some(saved.map(|done| format!("{done} {}", listed.join("; "))));
        }
        match &self.outcome {
            Some(Ok(words)) => _ = ui.colored_label(GOOD, words),
            Some(Err(problem)) => _ = ui.colored_label(BAD, problem.to_string()),
            None => {}
        }
        if !listed.is_empty() && !homeless.is_empty() {
            let names: Vec<&str> = homeless.iter().map(|(name, _)| name.as_str()).collect();
            ui.colored_label(CAUTION, format!("No zone here can hold {}.", names.join(", ")));
        }
        (is_clicked && self.outcome.as_ref().is_some_and(Result::is_ok)).then_some(homeless)
    }
}

impl Changes {
    fn of(level: &Level, camera: &Camera) -> Self {
        let mut changes = Self { of_zones: BTreeMap::new(), homeless: Vec::new() };
        for (index, (now, read)) in camera.zones().iter().zip(&level.zones).enumerate() {
            let edited = now.properties.iter().filter(|value| !read.properties.contains(value));
            edited.for_each(|value| changes.add(index, value.clone()));
        }
        let in_charge = camera.zone().and_then(|zone| camera.zones().element_offset(zone));
        // A tree that only interrupts, or stands in for comfort, is not the designer's choice.
        if let Some((zone, tree)) = in_charge.zip(camera.forced_tree())
            && tree == camera.tree()
            && let Some(value) = tree_property(level, zone, tree.name(), None)
        {
            changes.add(zone, value);
        }
        if camera.overrides().is_empty() {
            return changes;
        }
        let mut without_sliders = camera.clone();
        without_sliders.clear_properties();
        let in_force = [without_sliders.properties(), without_sliders.zone_settings()].concat();
        for value in camera.overrides() {
            let now = in_force.iter().find(|now| names::same(&now.property.name, &value.0));
            let home = now.and_then(|now| match now.source {
                ValueSource::Modifier(modifier) => Some(modifier),
                _ => in_charge,
            });
            match home {
                Some(zone) => changes.add(zone, value.clone()),
                None => changes.homeless.push(value.clone()),
            }
        }
        changes
    }

    fn add(&mut self, zone: usize, value: (String, Value)) {
        let values = self.of_zones.entry(zone).or_default();
        values.retain(|(name, _)| !names::same(name, &value.0));
        values.push(value);
    }
}
