//! How an object draws the camera toward it.

use glam::DVec2;

use super::Fields;
use leadroom_camera::{Problem, Target};

/// A cue is offered to the camera from at least this far, since a tree may have rings of its own.
const CUE_RANGE: f64 = 48.0;

/// Lengths are in tiles.
#[derive(Clone, Copy, Debug)]
pub struct Pull {
    pub weight: f64,
    pub rings: Option<[f64; 2]>,
    pub range: f64,
    /// With no `Range` of its own, a target is kept while a tree for several players can show it.
    pub is_partner: bool,
}

impl Pull {
    pub fn of_cue(fields: &mut Fields) -> Self {
        let (inner, outer) = (fields.number("Inner"), fields.number("Outer"));
        if inner > outer {
            let cause = format!("`Inner` ({inner}) is beyond `Outer` ({outer})");
            fields.note(Problem::warning(cause, "make `Outer` the greater"));
        }
        let rings = (outer > 0.0).then_some([inner.min(outer), outer]);
        Self {
            weight: fields.number("Weight"),
            rings,
            range: CUE_RANGE.max(outer + 1.0),
            is_partner: false,
        }
    }

    pub fn of_target(fields: &mut Fields) -> Self {
        let is_partner = fields.given("Range").is_none();
        Self {
            weight: fields.number("Weight"),
            rings: None,
            range: fields.number("Range"),
            is_partner,
        }
    }

    /// The target at `position`, in a world with `per_tile` units to a tile.
    pub fn target(&self, position: DVec2, per_tile: f64) -> Target {
        let mut target =
            Target::at(position.into()).weighing(self.weight).within(self.range * per_tile);
        target.rings = self.rings.map(|rings| rings.map(|radius| radius * per_tile));
        target.is_partner = self.is_partner;
        target
    }
}
