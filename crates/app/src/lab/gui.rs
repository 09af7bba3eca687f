//! egui inside the game's window: its look, and which input it takes.

use egui_macroquad::egui::{self, Color32, Context, Id, LayerId, Memory, Order, Shape};
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::miniquad::EventHandler;

use super::Taken;
use crate::Label;

pub(super) const BACKDROP: Color32 = Color32::from_rgb(14, 16, 22);
pub(super) const PANEL: Color32 = Color32::from_rgb(25, 28, 37);
pub(super) const DIM: Color32 = Color32::from_rgb(135, 143, 160);
pub(super) const PLAYER: Color32 = Color32::from_rgb(190, 196, 208);
/// The game's camera, and the second one.
pub(super) const CAMERAS: [Color32; 2] =
    [Color32::from_rgb(86, 180, 233), Color32::from_rgb(240, 160, 50)];
pub(super) const GOOD: Color32 = Color32::from_rgb(110, 220, 150);
pub(super) const CAUTION: Color32 = Color32::from_rgb(255, 200, 87);
pub(super) const MODIFIER: Color32 = Color32::from_rgb(255, 157, 77);
pub(super) const BAD: Color32 = Color32::from_rgb(245, 120, 110);

/// The width of a column of names.
pub(super) const NAMES: f32 = 84.0;

pub(super) struct Gui {
    /// macroquad's queues of input events: one of ours, and egui's.
    queues: [usize; 2],
    undrawn: bool,
}

impl Gui {
    pub fn new() -> Self {
        // egui does not tell the number of its queue, but queues are numbered in order.
        let ours = register_input_subscriber();
        egui_macroquad::cfg(|context| {
            context.set_theme(egui::Theme::Dark);
            // The zoom carries the screen's pixel ratio: see `run`.
            context.options_mut(|options| options.zoom_with_keyboard = false);
            context.style_mut(|style| {
                style.visuals.panel_fill = PANEL;
                style.visuals.extreme_bg_color = BACKDROP;
                style.visuals.slider_trailing_fill = true;
                style.visuals.widgets.noninteractive.fg_stroke.color = Color32::from_gray(205);
                style.visuals.widgets.inactive.fg_stroke.color = Color32::from_gray(220);
                style.spacing.slider_width = 116.0;
                style.interaction.selectable_labels = false;
            });
        });
        Self { queues: [ours, ours + 1], undrawn: false }
    }

    pub fn run(&mut self, mut panels: impl FnMut(&Context)) -> Taken {
        if self.undrawn {
            self.draw();
        }
        discard(self.queues[0]);
        // egui-miniquad does not tell egui the pixel ratio that the window opens with.
        let ratio = macroquad::window::screen_dpi_scale();
        egui_macroquad::cfg(|context| context.set_pixels_per_point(ratio));
        let mut taken = Taken::default();
        egui_macroquad::ui(|context| taken = input_taken(context, &mut panels));
        self.undrawn = true;
        taken
    }

    pub fn draw(&mut self) {
        if std::mem::take(&mut self.undrawn) {
            egui_macroquad::draw();
        }
    }

    /// Events would otherwise pile up while the lab is closed, and all act when it opens. Running
    /// egui with no panels would take them too, but would bring the mouse pointer back.
    pub fn ignore_input(&self) {
        self.queues.into_iter().for_each(discard);
    }
}

/// Runs the panels, and tells which input they have.
pub(super) fn input_taken(context: &Context, panels: impl FnOnce(&Context)) -> Taken {
    // The Enter or Escape that ends the typing is the panel's too.
    let was_typing = context.data(|data| data.get_temp(Id::new("typing"))).unwrap_or(false);
    panels(context);
    let on_panel = context.pointer_hover_pos().is_some_and(|place| {
        let on_popup = context.layer_id_at(place).is_some_and(|on| on.order != Order::Background);
        on_popup || !context.available_rect().contains(place)
    });
    // A stray Tab, as of Alt-Tab, must not take the keys from someone who is playing.
    if let Some(focused) = context.memory(Memory::focused).filter(|_| !was_typing && !on_panel) {
        context.memory_mut(|memory| memory.surrender_focus(focused));
    }
    let typing = context.wants_keyboard_input();
    context.data_mut(|data| data.insert_temp(Id::new("typing"), typing));
    Taken { pointer: on_panel || context.is_using_pointer(), keyboard: was_typing || typing }
}

/// The words that have been painted in this pass and are in sight.
pub(super) fn labels(context: &Context) -> Vec<Label> {
    let mut layers = vec![LayerId::background()];
    context.memory(|memory| {
        layers.extend(memory.layer_ids().filter(|id| id.order != Order::Background))
    });
    let ratio = context.pixels_per_point();
    context.graphics(|graphics| {
        let lists = layers.iter().filter_map(|layer| graphics.get(*layer));
        let label = |painted: &egui::epaint::ClippedShape| {
            let Shape::Text(text) = &painted.shape else { return None };
            let center = text.visual_bounding_rect().center();
            let label =
                Label { text: text.galley.text().to_owned(), center: (center * ratio).into() };
            painted.clip_rect.contains(center).then_some(label)
        };
        lists.flat_map(|list| list.all_entries()).filter_map(label).collect()
    })
}

fn discard(queue: usize) {
    struct Nobody;
    impl EventHandler for Nobody {
        fn update(&mut self) {}
        fn draw(&mut self) {}
    }
    repeat_all_miniquad_input(&mut Nobody, queue);
}
