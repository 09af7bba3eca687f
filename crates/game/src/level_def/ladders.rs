//! Where the player can climb: `Ladder` objects and tiles.

use rstar::primitives::Rectangle;
use rstar::{AABB, RTree};

use crate::space::Area;
use leadroom_camera::Rect;

/// Pieces that are this near to lining up are one ladder.
const ALIGNED: f64 = 0.125;

/// Each ladder whole, from its top to its foot.
#[derive(Default)]
pub(crate) struct Ladders(RTree<Rectangle<[f64; 2]>>);

impl Ladders {
    /// Joins the pieces that stand on one another.
    pub(super) fn new(pieces: impl Iterator<Item = Area>) -> Self {
        let column = |piece: &Rect| (piece.center()[0] / ALIGNED).round() as i64;
        let mut pieces: Vec<Rect> = pieces.map(|piece| piece.rect()).collect();
        pieces.sort_by(|a, b| column(a).cmp(&column(b)).then(a.min[1].total_cmp(&b.min[1])));
        pieces.dedup_by(|lower, upper| {
            let joins = column(lower) == column(upper) && lower.min[1] <= upper.max[1] + ALIGNED;
            if joins {
                *upper = upper.union(*lower);
            }
            joins
        });
        let boxes = pieces.iter().map(|ladder| Rectangle::from_corners(ladder.min, ladder.max));
        Self(RTree::bulk_load(boxes.collect()))
    }

    /// The ladders that reach into `area`.
    pub fn touching(&self, area: Area) -> impl Iterator<Item = Area> + '_ {
        let envelope = AABB::from_corners(area.min().into(), area.max().into());
        let found = self.0.locate_in_envelope_intersecting(envelope);
        found.map(|ladder| Rect::new(ladder.lower(), ladder.upper()).into())
    }

    /// The ladder that `body` is in front of, or stands on.
    pub fn at(&self, body: Area) -> Option<Area> {
        const REACH: f64 = 0.1;
        let spine = Area { half: body.half.with_x(0.0), ..body }.grown(REACH);
        self.touching(spine).min_by(|a, b| a.min().y.total_cmp(&b.min().y))
    }
}
