//! Prompts, signs, conversations, the bars and fade of a cutscene, and the ending.

use glam::{DVec2, dvec2};
use macroquad::color::BLACK;

use super::Legend;
use super::ui::{MARGIN, Ui};
use crate::draw::faded;
use crate::draw::palette::{GOLD, INK, MUTED, PAPER, TEAL};
use leadroom_camera::{Director, View};
use leadroom_game::{Dialogue, Picture, Status};

/// The share of the screen's height that each bar of a full letterbox takes.
const BAR: f64 = 0.12;
const LETTERS_PER_SECOND: f64 = 90.0;
/// Captions are lifted by this many tiles, to clear the head of a player at the sign.
const HEADROOM: f64 = 1.3;

pub fn draw_curtains(ui: &mut Ui, director: &Director) {
    let bar = dvec2(ui.size.x, ui.size.y * BAR * director.letterbox());
    if bar.y > 0.0 {
        ui.fill(DVec2::ZERO, bar, BLACK);
        ui.fill(dvec2(0.0, ui.size.y - bar.y), bar, BLACK);
    }
    if director.fade() > 0.0 {
        ui.fill(DVec2::ZERO, ui.size, faded(BLACK, director.fade()));
    }
}

pub fn draw_in_world(ui: &mut Ui, picture: &Picture, view: &View, legend: Legend) {
    let screen = ui.size;
    // What is behind the camera, as it may be in first person, is shown low in the middle.
    let above = |[x, y]: [f64; 2], lift: f64| {
        let seen = view.world_to_screen([x, y - lift, 0.0], screen.into());
        seen.map_or(screen * dvec2(0.5, 0.8), DVec2::from)
    };
    let on_screen = |foot: DVec2, size: DVec2| {
        let corner = foot - size * dvec2(0.5, 1.0);
        corner.min(screen - size - MARGIN).max(dvec2(MARGIN, 5.5 * MARGIN))
    };

    for caption in &picture.captions {
        let text = legend.fill(&caption.text);
        let lines = ui.art.font.wrap_evenly(&text, (screen.x - 4.0 * MARGIN).min(230.0));
        let size = ui.measure(&lines) + dvec2(2.0 * MARGIN, MARGIN + 2.0);
        let foot = above(caption.above, HEADROOM) + DVec2::Y * (1.0 - caption.opacity) * 4.0;
        let at = on_screen(foot, size);
        // It thins as the player jumps up behind it.
        let (body, half_height) = (above(picture.player.center, 0.0), picture.player.size[1] / 2.0);
        let reach = body.distance(above(picture.player.center, half_height));
        let gap = body.distance(body.clamp(at, at + size)) / reach.max(1.0);
        ui.opacity = caption.opacity * gap.clamp(0.35, 1.0);
        ui.plate(at, size, faded(INK, 0.82));
        ui.lines(at + dvec2(size.x / 2.0, 3.0), 0.5, &lines, PAPER, usize::MAX);
    }
    for prompt in &picture.prompts {
        let text = format!("{}  {}", legend.fill("{use}"), prompt.verb);
        let size = ui.measure(&[&text]) + dvec2(9.0, 3.0);
        let head = picture.player.center[1] - picture.player.size[1] / 2.0;
        let foot =
            above([prompt.above[0], prompt.above[1].min(head.max(prompt.above[1] - 1.0))], 0.5);
        ui.opacity = prompt.opacity;
        ui.tag(on_screen(foot, size), DVec2::ZERO, &text, PAPER);
    }
    ui.opacity = 1.0;
}

pub fn draw_story(ui: &mut Ui, picture: &Picture, legend: Legend) {
    if let Some(dialogue) = &picture.dialogue {
        draw_dialogue(ui, dialogue, legend);
    } else if let Some(text) = &picture.status.ending {
        draw_ending(ui, text, &picture.status, legend);
    } else if picture.status.skippable {
        ui.tag(ui.size - MARGIN, DVec2::ONE, &legend.fill("{skip} skip"), MUTED);
    }
}

fn draw_dialogue(ui: &mut Ui, dialogue: &Dialogue, legend: Legend) {
    let width = (ui.size.x - 2.0 * MARGIN).min(380.0);
    let text = legend.fill(&dialogue.text);
    let lines = ui.art.font.wrap(&text, width - 3.0 * MARGIN);
    let size = dvec2(width, (lines.len().max(2) + 1) as f64 * ui.line_height() + 2.0 * MARGIN);
    let at = dvec2((ui.size.x - width) / 2.0, ui.size.y - size.y - 2.0 * MARGIN).round();
    ui.panel(at, size, MUTED);
    if !dialogue.speaker.is_empty() {
        let plate = ui.measure(&[&dialogue.speaker]) + dvec2(11.0, 4.0);
        ui.panel(at + dvec2(MARGIN, -10.0), plate, MUTED);
        ui.text(at + dvec2(MARGIN + 6.0, -9.0), &dialogue.speaker, TEAL);
    }
    let shown = (dialogue.age * LETTERS_PER_SECOND) as usize;
    ui.lines(at + dvec2(1.5 * MARGIN, MARGIN + 1.0), 0.0, &lines, PAPER, shown);
    let hint = legend.fill(if dialogue.more { "{skip} skip   {use} next" } else { "{use} close" });
    ui.aligned(at + size - dvec2(MARGIN, ui.line_height() + 5.0), 1.0, &hint, MUTED);
}

fn draw_ending(ui: &mut Ui, text: &str, status: &Status, legend: Legend) {
    let width = (ui.size.x - 2.0 * MARGIN).min(240.0);
    let text = legend.fill(text);
    let lines = ui.art.font.wrap_evenly(&text, width - 3.0 * MARGIN);
    let size = dvec2(width, ui.measure(&lines).y + 88.0);
    let corner = ((ui.size - size) * dvec2(0.5, 0.94)).round();
    ui.panel(corner, size, GOLD);
    let mut at = corner + dvec2((width / 2.0).round(), MARGIN);
    ui.lines(at, 0.5, &lines, PAPER, usize::MAX);
    at.y += ui.measure(&lines).y + 2.0;
    ui.title(at, &clock(status.time), GOLD);
    let [collected, all] = status.collected;
    let gems =
        if all > 0 { format!("Collected {collected} of {all}  •  ") } else { String::new() };
    ui.aligned(at + DVec2::Y * 32.0, 0.5, &format!("{gems}Respawns {}", status.deaths), MUTED);
    ui.aligned(at + DVec2::Y * 54.0, 0.5, &legend.fill("{use} play again"), PAPER);
}

fn clock(seconds: f64) -> String {
    let hundredths = (seconds * 100.0).round() as u64;
    format!("{}:{:02}.{:02}", hundredths / 6000, hundredths / 100 % 60, hundredths % 100)
}

#[test]
fn the_run_time_carries_into_minutes() {
    assert_eq!([5.0, 59.999, 312.34].map(clock), ["0:05.00", "1:00.00", "5:12.34"]);
}
