//! A control for each value of a camera, with where the value comes from.

use egui_macroquad::egui::{
    Button, Color32, ComboBox, Grid, Label, ProgressBar, RichText, Slider, SliderClamping,
    TextEdit, Ui,
};

use super::gui::{CAUTION, DIM, GOOD, MODIFIER, NAMES};
use leadroom_camera::{Camera, Property, PropertyValue, Value, ValueSource, names};

/// Shows `values`, and gives the camera's new overrides if a control was moved.
pub(super) fn show(
    ui: &mut Ui,
    camera: &Camera,
    values: Vec<PropertyValue>,
) -> Option<Vec<(String, Value)>> {
    let mut edited = None;
    Grid::new("properties").num_columns(3).min_col_width(0.0).spacing([6.0, 3.0]).show(ui, |ui| {
        for PropertyValue { property, mut value, source, .. } in values {
            let mut others = camera.overrides().to_vec();
            others.retain(|(name, _)| !names::same(name, &property.name));
            ui.scope(|ui| {
                ui.set_min_width(NAMES);
                let hint = format!("{}\nDefault: {}", property.description, property.default);
                let share = matches!(value, Value::Share(_));
                let hint = hint + if share { "\nIn percent of the view." } else { "" };
                ui.label(&property.name).on_hover_text(hint.trim());
            });
            if control(ui, &property, &mut value) && property.accept(&value).is_ok() {
                others.push((property.name.clone(), value));
                edited = Some(others.clone());
            }
            if show_source(ui, camera, source) {
                edited = Some(others);
            }
            ui.end_row();
        }
    });
    edited
}

/// Gives whether the user has asked for a slider's value to be dropped.
fn show_source(ui: &mut Ui, camera: &Camera, source: ValueSource) -> bool {
    let mut word = |word: &str, color: Color32, hint: String| {
        ui.label(RichText::new(word).small().color(color)).on_hover_text(hint);
    };
    match source {
        ValueSource::Game => {
            let undo = Button::new(RichText::new("slider ⟲").small().color(CAUTION)).small();
            return ui.add(undo).on_hover_text("Back to the zone's or the tree's value").clicked();
        }
        ValueSource::Modifier(index) => {
            word(
                "modifier",
                MODIFIER,
                format!("Mixed in by the modifier {}", camera.zones()[index].name),
            );
        }
        ValueSource::Zone => word("zone", GOOD, "Set by the zone in charge".to_owned()),
        _ => word("tree", DIM, "The tree's default".to_owned()),
    }
    false
}

/// The modifiers that count now, topmost first, each with its weight.
pub(super) fn show_modifiers(ui: &mut Ui, camera: &Camera) {
    let active: Vec<_> = camera.modifiers().collect();
    if active.is_empty() {
        ui.label(RichText::new("None counts here.").color(DIM));
    }
    for modifier in active.iter().rev() {
        let zone = &camera.zones()[modifier.zone];
        let values: Vec<String> =
            zone.properties.iter().map(|(name, value)| format!("{name} = {value}")).collect();
        ui.horizontal(|ui| {
            let weight = ProgressBar::new(modifier.weight as f32).desired_width(NAMES);
            ui.add(weight.fill(MODIFIER.gamma_multiply(0.6)).show_percentage());
            ui.label(RichText::new(&zone.name).color(MODIFIER));
            ui.add(Label::new(RichText::new(values.join(", ")).color(DIM)).truncate());
        });
    }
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
        Value::Text(text) if property.choices.is_empty() => {
            ui.add(TextEdit::singleline(text).desired_width(170.0)).changed()
        }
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
