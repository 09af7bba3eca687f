//! A control for each value of a camera, with where the value comes from.

use egui_macroquad::egui::{
    Button, Color32, ComboBox, DragValue, Grid, RichText, Slider, SliderClamping, TextEdit, Ui,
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
            name_label(ui, &property, &value);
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

/// The property's name, with its description as a hint.
pub(super) fn name_label(ui: &mut Ui, property: &Property, value: &Value) {
    ui.scope(|ui| {
        ui.set_min_width(NAMES);
        let hint = format!("{}\nDefault: {}", property.description, property.default);
        let share = matches!(value, Value::Share(_));
        let hint = hint + if share { "\nIn percent of the view." } else { "" };
        ui.label(&property.name).on_hover_text(hint.trim());
    });
}

/// A number to drag or type beside a slider. What is typed counts once it is entered.
pub(super) fn number_box<'a>(number: &'a mut f64, unit: &str) -> DragValue<'a> {
    DragValue::new(number).update_while_editing(false).suffix(unit)
}

/// Whether it changed the value.
pub(super) fn control(ui: &mut Ui, property: &Property, value: &mut Value) -> bool {
    let mut slider = |number: &mut f64, [low, high]: [f64; 2], unit: &str| {
        let before = *number;
        ui.horizontal(|ui| {
            ui.add(
                Slider::new(number, low..=high).clamping(SliderClamping::Never).show_value(false),
            );
            let per_point = (high - low) / f64::from(ui.spacing().slider_width);
            ui.add(number_box(number, &format!(" {unit}")).speed(per_point));
        });
        *number != before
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
