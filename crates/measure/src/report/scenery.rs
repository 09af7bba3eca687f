//! What a report draws behind the paths.

use leadroom_camera::{Rect, Zone};

use crate::Trace;

/// How far below a target's centre its floor is drawn, in tiles.
const FLOOR_DEPTH: f64 = 1.2;

/// Part of a level, in tiles.
#[derive(Clone, Debug, Default)]
pub struct Scenery {
    /// Solid boxes.
    pub blocks: Vec<Rect>,
    /// Solid polygons.
    pub polygons: Vec<Vec<[f64; 2]>>,
    /// Thin ground, such as one-way ledges.
    pub lines: Vec<Vec<[f64; 2]>>,
    /// Lines that are drawn one tile thick.
    pub floors: Vec<Vec<[f64; 2]>>,
    /// Camera zones.
    pub zones: Vec<Zone>,
}

impl Scenery {
    /// All that a trace tells of its level: the floors that were stood on.
    pub(crate) fn floors_of(trace: &Trace) -> Self {
        let stretches = trace.samples().split(|sample| sample.grounded != Some(true));
        let floors = (stretches.filter(|on| !on.is_empty()))
            .map(|on| on.iter().map(|s| [s.position[0], s.position[1] + FLOOR_DEPTH]).collect());
        Self { floors: floors.collect(), ..Self::default() }
    }
}
