//! The modifiers that count now, each with its weight and a control for each of its values.

use egui_macroquad::egui::{Button, Grid, ProgressBar, RichText, Ui};

use super::gui::{CAUTION, DIM, MODIFIER, NAMES};
use super::properties::{control, name_label};
use leadroom_camera::{Camera, Zone, names};

/// The settings of a modifier that are offered even where it does not set them.
const ALWAYS_OFFERED: [&str; 2] = ["Feather", "Blend"];

/// Shows them topmost first, and gives the camera's new zones if a control was moved. `read` are the
/// zones as the map's file has them.
pub(super) fn show(ui: &mut Ui, camera: &Camera, read: &[Zone]) -> Option<Vec<Zone>> {
    let active: Vec<_> = camera.modifiers().collect();
    if active.is_empty() {
        ui.label(RichText::new("None counts here.").color(DIM));
    }
    let mut zones = None;
    for modifier in active.iter().rev() {
        let zone = &camera.zones()[modifier.zone];
        let mut edited = None;
        ui.horizontal(|ui| {
            let weight = ProgressBar::new(modifier.weight as f32).desired_width(NAMES);
            ui.add(weight.fill(MODIFIER.gamma_multiply(0.6)).show_percentage());
            ui.label(RichText::new(&zone.name).color(MODIFIER));
            if let Some(read) =
                read.get(modifier.zone).filter(|read| read.properties != zone.properties)
            {
                let undo = Button::new(RichText::new("edited ⟲").small().color(CAUTION)).small();
                edited = ui
                    .add(undo)
                    .on_hover_text("Back to the map's values")
                    .clicked()
                    .then(|| read.clone());
            }
        });
        let grid = Grid::new(("modifier", modifier.zone)).num_columns(2).spacing([6.0, 3.0]);
        if let Some(edited) = grid.show(ui, |ui| controls(ui, camera, zone)).inner.or(edited) {
            zones.get_or_insert_with(|| camera.zones().to_vec())[modifier.zone] = edited;
        }
    }
    zones
}

/// The modifier with a new value, if a control was moved.
fn controls(ui: &mut Ui, camera: &Camera, modifier: &Zone) -> Option<Zone> {
    let given =
        |name: &str| modifier.properties.iter().rposition(|(own, _)| names::same(own, name));
    let unset = ALWAYS_OFFERED.into_iter().filter(|name| given(name).is_none());
    let mut names: Vec<&str> =
        modifier.properties.iter().map(|(name, _)| &**name).chain(unset).collect();
    // A setting keeps its row when it is first given a value.
    names.sort_by_key(|name| ALWAYS_OFFERED.iter().position(|offered| names::same(offered, name)));
    let mut edited = None;
    for name in names {
        let own = Zone::modifier_settings().iter().find(|own| names::same(&own.name, name));
        let Some(property) = own.or(camera.tree().setting(name)) else { continue };
        let now = given(name).map(|index| property.accept(&modifier.properties[index].1));
        let Ok(mut value) = now.unwrap_or(Ok(property.default.clone())) else { continue };
        name_label(ui, property, &value);
        if control(ui, property, &mut value) && property.accept(&value).is_ok() {
            let zone = edited.insert(modifier.clone());
            match given(name) {
                Some(index) => zone.properties[index].1 = value,
                None => zone.properties.push((name.to_owned(), value)),
            }
        }
        ui.end_row();
    }
    edited
}
