//! Where the game shows between the panels.

use egui_macroquad::egui::{Align2, Context, FontId, LayerId, Rect, Vec2, pos2, vec2};

use super::gui::{BACKDROP, CAMERAS};
use leadroom_game::Game;
use leadroom_game::Rival;

const CAPTION: f32 = 22.0;
const GAP: f32 = 6.0;

/// Fits a pane for each camera into the free space, and covers the rest of it. Panes keep the
/// window's shape, so that the camera behaves as it does with the lab closed.
pub(super) fn lay_out(context: &Context, game: &Game, rival: Option<&Rival>) -> Vec<Rect> {
    let free = context.available_rect();
    let camera = game.director().camera();
    let aspect = camera.view().aspect as f32;
    let places = match rival {
        None => vec![fit(free, aspect)],
        Some(_) => {
            let halves = |(a, b): (Rect, Rect)| {
                [a, b].map(|half| {
                    fit(half.shrink(GAP / 2.0).with_min_y(half.top() + CAPTION), aspect)
                })
            };
            let beside = halves(free.split_left_right_at_fraction(0.5));
            let stacked = halves(free.split_top_bottom_at_fraction(0.5));
            Vec::from(if beside[0].width() >= stacked[0].width() { beside } else { stacked })
        }
    };
    let painter = context.layer_painter(LayerId::background());
    for cover in places.iter().fold(vec![free], |covers, &place| without(covers, place)) {
        painter.rect_filled(cover, 0.0, BACKDROP);
    }
    if let Some(rival) = rival {
        for ((place, camera), colour) in places.iter().zip([camera, rival.camera()]).zip(CAMERAS) {
            let font = FontId::proportional(15.0);
            painter.text(
                place.center_top() - vec2(0.0, 3.0),
                Align2::CENTER_BOTTOM,
                camera.tree().name(),
                font,
                colour,
            );
        }
    }
    places
}

/// The largest box of this shape in the middle of `room`, on whole pixels.
fn fit(room: Rect, aspect: f32) -> Rect {
    let height = room.height().min(room.width() / aspect);
    let size = vec2(height * aspect, height).floor().max(Vec2::splat(1.0));
    Rect::from_min_size((room.center() - size / 2.0).floor(), size)
}

fn without(covers: Vec<Rect>, hole: Rect) -> Vec<Rect> {
    let (far, band) = (Rect::EVERYTHING, hole.y_range());
    let around = [
        far.with_max_y(hole.top()),
        far.with_min_y(hole.bottom()),
        Rect::from_min_max(pos2(far.left(), band.min), hole.left_bottom()),
        Rect::from_min_max(hole.right_top(), pos2(far.right(), band.max)),
    ];
    let pieces = covers.into_iter().flat_map(|cover| around.map(|side| cover.intersect(side)));
    pieces.filter(Rect::is_positive).collect()
}
