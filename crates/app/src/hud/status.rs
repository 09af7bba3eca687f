//! Hearts, gems, the boss's health, and which camera is in charge.

use glam::{DVec2, dvec2};

use super::Legend;
use super::ui::{MARGIN, Ui};
use crate::draw::faded;
use crate::draw::palette::{CORAL, GOLD, INK, MUTED, PAPER, TEAL};
use crate::input::Device;
use leadroom_camera::ViewKind;
use leadroom_game::{Game, Status};

const MOST_HEARTS: u32 = 12;

pub fn draw(ui: &mut Ui, game: &Game, status: &Status, legend: Legend) {
    ui.opacity = 1.0 - game.director().letterbox().max(game.director().fade());
    draw_health(ui, status);
    draw_camera(ui, game, legend);
    if !game.locked() && legend.device != Device::Touch {
        let hint = match game.director().view_kind() {
            ViewKind::Fly => "{move} move   {jump} up   {sink} down   {boost} fast   {fly} back",
            _ => "{help} help",
        };
        ui.tag(dvec2(MARGIN, ui.size.y - MARGIN), DVec2::Y, &legend.fill(hint), PAPER);
    }
    if let Some((name, health)) = &status.boss {
        let size = dvec2((ui.size.x * 0.4).round(), 5.0);
        let middle = dvec2(ui.size.x / 2.0, ui.size.y - MARGIN - 10.0).round();
        ui.aligned(middle - DVec2::Y * 16.0, 0.5, name, PAPER);
        ui.bar(middle - DVec2::X * size.x / 2.0, size, *health, CORAL);
    }
    ui.opacity = 1.0;
}

fn draw_health(ui: &mut Ui, status: &Status) {
    let [health, most] = status.health;
    let [collected, all] = status.collected;
    let gems = format!("{collected}/{all}");
    let width = f64::from(most.min(MOST_HEARTS)) * 13.0
        + if all > 0 { ui.width(&gems) + 27.0 } else { 6.0 };
    ui.plate(DVec2::splat(MARGIN), dvec2(width, 18.0), faded(INK, 0.72));
    let mut at = DVec2::splat(MARGIN + 9.0);
    for heart in 0..most.min(MOST_HEARTS) {
        ui.icon(if heart < health { "heart" } else { "heart_empty" }, at);
        at.x += 13.0;
    }
    if all > 0 {
        ui.icon("gem", at + DVec2::X * 6.0);
        ui.text(at + dvec2(15.0, -8.0), &gems, PAPER);
    }
}

fn draw_camera(ui: &mut Ui, game: &Game, legend: Legend) {
    let (director, camera) = (game.director(), game.director().camera());
    let chosen_by = match (director.view_kind(), game.forced_tree(), camera.zone()) {
        (ViewKind::Side, Some(_), _) => "in every zone".to_owned(),
        (ViewKind::Side, None, Some(zone)) => zone.name.clone(),
        (ViewKind::Side, None, None) => String::new(),
        (ViewKind::First, ..) => "first person".to_owned(),
        (kind, ..) => format!("{} view", kind.name()),
    };
    let mut corner = dvec2(ui.size.x - MARGIN, MARGIN);
    let key = if legend.device == Device::Touch { "" } else { "{tree}  " };
    let line = legend.fill(key) + camera.tree().name();
    let row = DVec2::Y * (ui.tag(corner, DVec2::X, &line, TEAL).y + 1.0);
    if !chosen_by.is_empty() {
        corner += row;
        ui.tag(corner, DVec2::X, &chosen_by, MUTED);
    }
    let overridden = match camera.overrides() {
        [] => return,
        [(name, _)] => format!("{name} overridden"),
        several => format!("{} values overridden", several.len()),
    };
    let way_back =
        if legend.device == Device::Keyboard { "{reset} resets" } else { "reset in the menu" };
    ui.tag(corner + row, DVec2::X, &format!("{overridden}: {}", legend.fill(way_back)), GOLD);
}
