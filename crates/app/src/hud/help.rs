//! The card that lists the keys.

use glam::{DVec2, dvec2};

use super::Legend;
use super::ui::{MARGIN, Ui};
use crate::draw::palette::{GOLD, MUTED, PAPER, TEAL};
use crate::input::Action::{self, *};
use crate::input::Device;

type Section = (&'static str, &'static [(&'static str, &'static [Action])]);

const SECTIONS: [Section; 2] = [
    (
        "Play",
        &[
            ("Run", &[Left, Right]),
            ("Jump, wall jump", &[Jump]),
            ("Fire", &[Fire]),
            ("Aim, climb", &[Up, Down]),
            ("Dash", &[Boost]),
            ("Use, talk", &[Use]),
            ("Skip a scene", &[Skip]),
            ("Pause, settings", &[Pause]),
            ("Restart", &[Restart]),
            ("Fullscreen", &[Fullscreen]),
        ],
    ),
    (
        "Camera",
        &[
            ("Next tree", &[Tree]),
            ("Previous tree", &[PreviousTree]),
            ("Side by side", &[Compare]),
            ("Overlay", &[Overlay]),
            ("Peek, look", &[PeekUp, PeekLeft, PeekDown, PeekRight]),
            ("Next view", &[View]),
            ("Fly camera", &[Fly]),
            ("Fly down, fast", &[Sink, Boost]),
            ("Camera lab", &[Lab]),
            ("This card", &[Help]),
        ],
    ),
];

/// Each section's rows, as a label and its keys.
fn rows(legend: Legend, can_dash: bool) -> [Vec<(&'static str, String)>; 2] {
    SECTIONS.map(|(_, rows)| {
        let possible = rows.iter().filter(|(_, actions)| can_dash || **actions != [Boost]);
        possible.map(|(label, actions)| (*label, keys(legend, actions))).collect()
    })
}

pub fn draw(ui: &mut Ui, legend: Legend, can_dash: bool) {
    let (row, rows) = (ui.line_height() + 1.0, rows(legend, can_dash));
    let widths = rows.iter().flatten().map(|(label, keys)| ui.width(label) + ui.width(keys));
    let (widest, most_rows) = (widths.fold(0.0, f64::max), rows[0].len().max(rows[1].len()));
    let section = dvec2(widest + 4.0 * MARGIN, (most_rows + 1) as f64 * row + MARGIN);
    let onward =
        if 2.0 * section.x > ui.size.x && ui.size.y > ui.size.x { DVec2::Y } else { DVec2::X };
    let size = section + section * onward + DVec2::Y * MARGIN;
    let mut corner = ((ui.size - size) / 2.0).round().max(DVec2::ZERO);
    ui.panel(corner, size, MUTED);
    for ((title, _), rows) in SECTIONS.iter().zip(&rows) {
        let mut at = corner + dvec2(1.5 * MARGIN, MARGIN - 2.0);
        ui.text(at, title, TEAL);
        for (label, keys) in rows {
            at.y += row;
            ui.text(at, label, PAPER);
            ui.aligned(at + DVec2::X * (section.x - 3.0 * MARGIN), 1.0, keys, GOLD);
        }
        corner += section * onward;
    }
}

/// The first keys of the actions, then their second keys: `← → / A D`.
fn keys(legend: Legend, actions: &[Action]) -> String {
    let on_keyboard = legend.device == Device::Keyboard;
    if !on_keyboard && actions.len() > 2 {
        return legend.fill("{peek}");
    }
    let firsts: Vec<String> = actions.iter().map(|action| legend.first(*action)).collect();
    let seconds = actions.iter().filter_map(|action| legend.key(*action, 1));
    let seconds: Vec<String> = seconds.filter(|_| on_keyboard).collect();
    let groups = [firsts, seconds].into_iter().filter(|group| !group.is_empty());
    groups.map(|group| group.join(" ")).collect::<Vec<_>>().join(" / ")
}

#[test]
fn the_card_lists_a_dash_only_for_a_character_who_has_one() {
    let (settings, layout) = (&Default::default(), &Default::default());
    let legend = Legend { settings, layout, device: Device::Keyboard };
    let lists_dash = |can_dash| rows(legend, can_dash)[0].iter().any(|row| row.0 == "Dash");
    assert_eq!([false, true].map(lists_dash), [false, true]);
}
