//! Zones and modifiers in the overlay, with their labels and what they link to.

use glam::{DVec2, dvec2};
use macroquad::color::Color;

use super::chalk::Chalk;
use super::{BOUNDS, MODIFIER};
use crate::draw::faded;
use crate::draw::palette::{MUTED, TEAL};
use crate::hud::ui::MARGIN;
use leadroom_camera::{Camera, Rect, Value, Zone, names};

/// The height of a label, in pixels of the font.
const LABEL: f64 = 17.0;

pub fn draw(chalk: &mut Chalk, camera: &Camera, seen: Rect) {
    let mut labels = Labels::default();
    for (index, zone) in camera.zones().iter().enumerate() {
        let bounds = zone.shape.bounds();
        let (min, max) = (
            DVec2::from(bounds.min).max(seen.min.into()),
            DVec2::from(bounds.max).min(seen.max.into()),
        );
        let in_charge = camera.zone().is_some_and(|current| std::ptr::eq(current, zone));
        let weight =
            camera.modifiers().find(|active| active.zone == index).map(|active| active.weight);
        if in_charge || weight.is_some() {
            draw_links(chalk, zone);
        }
        if min.cmpgt(max).any() {
            continue;
        }
        let (text, color) = if zone.is_modifier {
            let color = faded(MODIFIER, if weight.is_some() { 1.0 } else { 0.65 });
            chalk.dashed(&zone.shape, seen, color);
            let name = if zone.name.is_empty() { "modifier" } else { &zone.name };
            (format!("{name}: {:.0}%", weight.unwrap_or(0.0) * 100.0), color)
        } else {
            let color = if in_charge { TEAL } else { MUTED };
            chalk.outline(&zone.shape, color);
            let tree = zone.tree.as_ref().map_or("default tree", |tree| tree.name());
            (
                if zone.name.is_empty() {
                    tree.to_owned()
                } else {
                    format!("{}: {tree}", zone.name)
                },
                color,
            )
        };
        // Whichever corner is at the top left of a view that may be turned.
        let corners =
            [min, max, min.with_x(max.x), min.with_y(max.y)].map(|at| chalk.on_screen(at));
        if let Some(corner) =
            corners.into_iter().flatten().min_by(|a, b| (a.x + a.y).total_cmp(&(b.x + b.y)))
        {
            labels.draw(chalk, corner, &text, color);
        }
    }
}

/// Draws the objects that a zone's properties link to: its bounds, a rail, a point to pull toward.
fn draw_links(chalk: &mut Chalk, zone: &Zone) {
    let color = if zone.is_modifier { MODIFIER } else { TEAL };
    for (name, value) in &zone.properties {
        let Value::Points(points) = value else { continue };
        let is_bounds = names::same(name, "Bounds");
        let closing = points.first().filter(|_| is_bounds);
        let color = if is_bounds { faded(BOUNDS, 0.6) } else { color };
        for (from, to) in points.iter().zip(points.iter().skip(1).chain(closing)) {
            chalk.line((*from).into(), (*to).into(), color);
        }
        if let [point] = points[..] {
            let sight =
                [[-7., 0., -2., 0.], [2., 0., 7., 0.], [0., -7., 0., -2.], [0., 2., 0., 7.]];
            chalk.mark(point, &sight, color);
        }
    }
}

/// Where the labels so far lie on the screen.
#[derive(Default)]
struct Labels(Vec<Rect>);

impl Labels {
    /// Draws a label at a corner, or as far below it as clears the others.
    fn draw(&mut self, chalk: &mut Chalk, corner: DVec2, text: &str, color: Color) {
        let width = chalk.ui.width(text) + 9.0;
        let mut at = (corner + 3.0).max(dvec2(MARGIN, 5.5 * MARGIN));
        let covers = |at: DVec2, other: &Rect| {
            (other.min[1] - at.y).abs() < LABEL
                && at.x < other.max[0]
                && other.min[0] < at.x + width
        };
        while self.0.iter().any(|other| covers(at, other)) {
            at.y += LABEL;
        }
        self.0.push(Rect::new(at.into(), (at + dvec2(width, LABEL)).into()));
        chalk.ui.tag(at, DVec2::ZERO, text, color);
    }
}
