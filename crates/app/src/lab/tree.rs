//! The running tree, each node lit by its last result.

use egui_macroquad::egui::{Color32, Label, RichText, Sense, Stroke, Ui, vec2};

use super::gui::{BAD, DIM, GOOD};
use leadroom_camera::Camera;

const INDENT: f32 = 12.0;
const ROW: f32 = 15.0;

pub(super) fn show(ui: &mut Ui, camera: &Camera) {
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing = vec2(3.0, 0.0);
        ui.spacing_mut().interact_size.y = ROW;
        for node in camera.live_tree() {
            let result = node.result;
            ui.horizontal(|ui| {
                lamp(ui, node.depth, result);
                ui.add(Label::new(RichText::new(&node.label).color(colour(result))).truncate());
            });
        }
        ui.add_space(4.0);
        ui.horizontal(|ui| {
            for (result, word) in
                [(Some(true), "succeeded"), (Some(false), "failed"), (None, "not run")]
            {
                lamp(ui, 0, result);
                ui.label(RichText::new(word).small().color(DIM));
                ui.add_space(6.0);
            }
        });
    });
}

fn colour(result: Option<bool>) -> Color32 {
    result.map_or(DIM, |succeeded| if succeeded { GOOD } else { BAD })
}

/// A disc, a cross or a ring, so that the colour is not the only sign.
fn lamp(ui: &mut Ui, depth: usize, result: Option<bool>) {
    let (room, _) = ui.allocate_exact_size(vec2(INDENT * (depth + 1) as f32, ROW), Sense::hover());
    let column = |depth: usize| room.left() + INDENT * (depth as f32 + 0.5);
    let painter = ui.painter();
    for parent in 0..depth {
        painter.vline(column(parent), room.y_range(), Stroke::new(1.0, DIM.gamma_multiply(0.3)));
    }
    let middle = [column(depth), room.center().y].into();
    match result {
        Some(true) => _ = painter.circle_filled(middle, 4.0, GOOD),
        Some(false) => {
            for arm in [vec2(3.0, 3.0), vec2(3.0, -3.0)] {
                painter.line_segment([middle - arm, middle + arm], Stroke::new(1.6, BAD));
            }
        }
        None => _ = painter.circle_stroke(middle, 3.0, Stroke::new(1.0, DIM)),
    }
}
