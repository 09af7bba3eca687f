//! Draws the zones over the edited scene, and the view that the game shows at rest: for the camera's
//! target, and for one who stands in each zone.

use godot::classes::Control;
use godot::prelude::*;
use leadroom::{Camera, OverlayMark, Rect, Shape, Subject, Zone};

use crate::camera::Staging;
use crate::{color, to_vector};

/// Places to try in a zone's box, as shares of each side. Another zone may have its middle.
const SPOTS: [f64; 5] = [0.5, 0.3, 0.7, 0.1, 0.9];

struct Figure {
    corners: Vec<Vector2>,
    label: String,
    mark: OverlayMark,
    /// For a view, where its target stands.
    target: Option<Vector2>,
}

#[derive(Default)]
pub struct Drawing(Vec<Figure>);

/// The camera at rest on a target who stands where the zone `index` counts.
fn resting_in(camera: &Camera, index: usize) -> Option<(Camera, Subject)> {
    let zone = &camera.zones()[index];
    let (min, size) = (zone.shape.bounds().min, zone.shape.bounds().size());
    let spots =
        SPOTS.iter().flat_map(|y| SPOTS.map(|x| [min[0] + x * size[0], min[1] + y * size[1]]));
    spots.filter(|&spot| zone.shape.contains(spot)).find_map(|spot| {
        let subject = Subject::at(spot).on_ground(true);
        let resting = camera.resting_at(&subject);
        let is_in_charge = resting.zone().is_some_and(|z| std::ptr::eq(z, &resting.zones()[index]));
        (zone.is_modifier || is_in_charge).then_some((resting, subject))
    })
}

impl Drawing {
    pub fn of(camera: &Camera, staging: &Staging) -> Self {
        let view = |name: &str, mark, resting: Camera, subject: Subject| {
            let view = resting.steady_view();
            let corner = |side: f64| [0, 1].map(|i| view.center[i] + side * view.size[i] / 2.0);
            let corners = Shape::Rect(Rect::new(corner(-1.0), corner(1.0))).outline();
            let tiles = resting.units().to_tiles(view.size)[1];
            Figure {
                corners: corners.into_iter().map(|at| to_vector(at) + staging.offset).collect(),
                label: format!("{name}: {}, {tiles:.1} tiles", resting.tree().name()),
                mark,
                target: Some(to_vector([subject.position[0], subject.position[1]])),
            }
        };
        let mut figures = Vec::new();
        for (index, zone @ Zone { name, .. }) in camera.zones().iter().enumerate() {
            let (label, mark) = match zone.is_modifier {
                true => (format!("{name} (modifier)"), OverlayMark::Modifier),
                false => (name.clone(), OverlayMark::ActiveZone),
            };
            let corners = zone.shape.outline().into_iter().map(to_vector).collect();
            figures.push(Figure { corners, label, mark, target: None });
            if let Some((resting, subject)) = resting_in(camera, index) {
                figures.push(view(&format!("View in {name}"), mark, resting, subject));
            }
        }
        if let Some(subject) = staging.subject {
            figures.push(view("View", OverlayMark::Goal, camera.resting_at(&subject), subject));
        }
        Self(figures)
    }

    pub fn draw(&self, canvas: &mut Control, to_screen: Transform2D) {
        let Some(font) = canvas.get_theme_default_font() else { return };
        let line = canvas.get_theme_default_font_size() as real;
        for Figure { corners, label, mark, target } in &self.0 {
            let corners: Vec<Vector2> = corners.iter().map(|&corner| to_screen * corner).collect();
            let (Some(&first), color) = (corners.first(), color(*mark)) else { continue };
            for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
                match target {
                    Some(_) => {
                        canvas.draw_dashed_line_ex(from, to, color).width(2.0).dash(8.0).done()
                    }
                    None => canvas.draw_line_ex(from, to, color).width(2.0).done(),
                }
            }
            if let Some(target) = *target {
                canvas.draw_circle(to_screen * target, 3.0, color);
            }
            // A zone is named at its top and a view at its bottom, since the two may coincide.
            let area = corners.iter().fold(Rect2::new(first, Vector2::ZERO), |r, &c| r.expand(c));
            let down = match (target, mark) {
                (Some(_), _) => area.size.y - 0.4 * line,
                (None, OverlayMark::Modifier) => 2.4 * line,
                (None, _) => 1.2 * line,
            };
            let place = area.position + Vector2::new(0.4 * line, down);
            if area.size.x > 4.0 * line {
                let size = line as i32;
                let outline = canvas.draw_string_outline_ex(&font, place, label).font_size(size);
                outline.size(4).modulate(Color::BLACK).done();
                canvas.draw_string_ex(&font, place, label).font_size(size).modulate(color).done();
            }
        }
    }
}
