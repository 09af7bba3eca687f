//! One row of the section Set: a box that is ticked if the node sets the property, and its value.
//!
//! Godot's own rows with a box can show no default, and take the zero of their type when ticked.

use godot::classes::control::SizeFlags;
use godot::classes::object::ConnectFlags;
use godot::classes::{
    CheckBox, Control, EditorProperty, EditorSpinSlider, HBoxContainer, HFlowContainer,
    IEditorProperty, LineEdit, OptionButton,
};
use godot::prelude::*;
use leadroom::{Property, Value, ValueKind};

use crate::inspector;

/// The opacity of a value that is not set.
const DIMMED: f32 = 0.5;

enum Field {
    Slider(Gd<EditorSpinSlider>),
    /// Names, and lengths, which may be a share such as `12.5%`.
    Text(Gd<LineEdit>),
    Switch(Gd<CheckBox>),
    Choice(Gd<OptionButton>),
    Words(Vec<Gd<CheckBox>>),
}

#[derive(GodotClass)]
#[class(tool, no_init, internal, base = EditorProperty)]
pub struct LeadroomRow {
    base: Base<EditorProperty>,
    property: Property,
    is_set: Gd<CheckBox>,
    field: Field,
    control: Gd<Control>,
}

fn check_box(text: &str) -> Gd<CheckBox> {
    let mut check_box = CheckBox::new_alloc();
    check_box.set_text(text);
    check_box
}

impl Field {
    /// The field for a property, its control, and the signals that say that it was edited.
    fn new(property: &Property) -> (Self, Gd<Control>, Vec<Signal>) {
        let signal = |control: &Gd<Control>, name: &str| Signal::from_object_signal(control, name);
        let (field, control, names): (_, Gd<Control>, &[&str]) = match property.kind {
            ValueKind::Words(words) => {
                let mut flow = HFlowContainer::new_alloc();
                let boxes: Vec<_> = words.iter().map(|word| check_box(word)).collect();
                boxes.iter().for_each(|word| flow.add_child(word));
                let signals = boxes.iter().map(|word| signal(&word.clone().upcast(), "toggled"));
                return (Self::Words(boxes.clone()), flow.upcast(), signals.collect());
            }
            ValueKind::Choice(choices) => {
                let mut list = OptionButton::new_alloc();
                choices
                    .iter()
                    .for_each(|&c| list.add_item(if c.is_empty() { "(none)" } else { c }));
                list.set_clip_text(true);
                list.set_fit_to_longest_item(false);
                (Self::Choice(list.clone()), list.upcast(), &["item_selected"])
            }
            ValueKind::Switch => {
                let switch = check_box("On");
                (Self::Switch(switch.clone()), switch.upcast(), &["toggled"])
            }
            ValueKind::Name | ValueKind::Names | ValueKind::Length | ValueKind::Offset => {
                let mut line = LineEdit::new_alloc();
                line.set_select_all_on_focus(true);
                (Self::Text(line.clone()), line.upcast(), &["text_submitted"])
            }
            _ => {
                let mut slider = EditorSpinSlider::new_alloc();
                slider.set_min(property.slider[0]);
                slider.set_max(property.slider[1]);
                slider.set_step(0.001);
                slider.set_allow_lesser(true);
                slider.set_allow_greater(true);
                slider.set_flat(true);
                slider.set_suffix(&property.unit);
                (Self::Slider(slider.clone()), slider.upcast(), &["value_changed"])
            }
        };
        let signals = names.iter().map(|name| signal(&control, name)).collect();
        (field, control, signals)
    }

    fn value(&self, property: &Property) -> Value {
        match self {
            Self::Slider(slider) => Value::Number((slider.get_value() * 1e6).round() / 1e6),
            Self::Text(line) => {
                let text = line.get_text().to_string();
                Value::Text(text.strip_suffix(&property.unit).unwrap_or(&text).trim().to_owned())
            }
            Self::Switch(switch) => Value::Bool(switch.is_pressed()),
            Self::Choice(list) => {
                let chosen = property.choices.get(list.get_selected() as usize);
                Value::Text(chosen.cloned().unwrap_or_default())
            }
            Self::Words(boxes) => {
                let ticked = boxes.iter().filter(|word| word.is_pressed());
                let words: Vec<_> = ticked.map(|word| word.get_text().to_string()).collect();
                Value::Text(if words.is_empty() { "none".into() } else { words.join(",") })
            }
        }
    }

    fn show(&mut self, value: &Value, property: &Property) {
        let text = value.to_string();
        match self {
            Self::Slider(slider) => slider.set_value_no_signal(text.parse().unwrap_or_default()),
            Self::Text(line) if matches!(value, Value::Number(_)) => {
                line.set_text(&format!("{text} {}", property.unit));
            }
            Self::Text(line) => line.set_text(&text),
            Self::Switch(switch) => switch.set_pressed_no_signal(*value == Value::Bool(true)),
            Self::Choice(list) => {
                let index = property.choices.iter().position(|choice| *choice == text);
                list.select(index.map_or(-1, |index| index as i32));
            }
            Self::Words(boxes) => {
                let text = text.to_lowercase();
                let has =
                    |word: &str| text.split(|c: char| !c.is_alphanumeric()).any(|w| w == word);
                for word in boxes {
                    let is_ticked = has("all") || has(&word.get_text().to_string());
                    word.set_pressed_no_signal(is_ticked);
                }
            }
        }
    }
}

impl LeadroomRow {
    pub fn new(property: Property) -> Gd<Self> {
        let (field, mut control, edits) = Field::new(&property);
        let (mut line, mut is_set) = (HBoxContainer::new_alloc(), check_box(""));
        is_set.set_tooltip_text("Sets it here. Without the tick it has its default.");
        control.set_h_size_flags(SizeFlags::EXPAND_FILL);
        line.add_child(&is_set);
        line.add_child(&control);
        let leaves = matches!(field, Field::Text(_))
            .then(|| Signal::from_object_signal(&control, "focus_exited"));
        let ticks = Signal::from_object_signal(&is_set, "toggled");
        let mut row = Gd::from_init_fn(|base| Self { base, property, is_set, field, control });
        row.add_child(&line);
        // Deferred, since a control also signals while the row is showing a value in it.
        let connect = |signal: &Signal, method: &str| {
            signal.connect_flags(&row.callable(method), ConnectFlags::DEFERRED);
        };
        connect(&ticks, "ticked");
        leaves.iter().for_each(|signal| connect(signal, "left"));
        edits.iter().for_each(|signal| connect(signal, "edited"));
        row
    }

    /// The value that the node sets.
    fn stored(&self) -> Option<Value> {
        let node = self.base().get_edited_object()?.try_cast::<Node>().ok()?;
        let value = node.get(&self.base().get_edited_property());
        let value = inspector::to_value(&self.property.name, &value, &node).ok()?;
        Some(self.property.accept(&value).unwrap_or(value))
    }

    fn store(&mut self, value: &Variant) {
        let name = self.base().get_edited_property();
        self.base_mut().emit_changed(&name, value);
        self.update_property();
    }

    /// The value in the field. One that will not do is kept as typed, and the node's warning says why.
    fn entered(&self) -> Value {
        let typed = self.field.value(&self.property);
        self.property.accept(&typed).unwrap_or(typed)
    }
}

#[godot_api]
impl LeadroomRow {
    #[func]
    fn ticked(&mut self, is_set: bool) {
        let default = is_set.then(|| inspector::to_variant(&self.property.default));
        self.store(&default.unwrap_or_default());
    }

    #[func]
    fn edited(&mut self, _signalled: Variant) {
        if Some(self.entered()) != self.stored() {
            self.store(&inspector::to_variant(&self.entered()));
        }
    }

    /// Passing through a field sets nothing.
    #[func]
    fn left(&mut self) {
        if self.stored().is_some() || self.entered() != self.property.default {
            self.edited(Variant::nil());
        }
    }
}

#[godot_api]
impl IEditorProperty for LeadroomRow {
    fn update_property(&mut self) {
        let stored = self.stored();
        self.is_set.set_pressed_no_signal(stored.is_some());
        self.control.set_modulate(Color::WHITE.with_alpha(if stored.is_some() {
            1.0
        } else {
            DIMMED
        }));
        self.field.show(stored.as_ref().unwrap_or(&self.property.default), &self.property);
    }
}
