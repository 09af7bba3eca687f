//! The values that a modifier might be given, from the gentlest on.

use crate::Game;
use leadroom_camera::Value;

/// Each is a shift on x and on y toward what is unseen, in shares of the view, and a factor for the
/// zoom.
const LADDER: [[f64; 3]; 21] = [
    [0.0, 0.1, 1.0],
    [0.1, 0.0, 1.0],
    [0.0, 0.17, 1.0],
    [0.17, 0.0, 1.0],
    [0.0, 0.25, 1.0],
    [0.25, 0.0, 1.0],
    [0.15, 0.2, 1.0],
    [0.0, 0.33, 1.0],
    [0.33, 0.0, 1.0],
    [0.25, 0.33, 1.0],
    [0.0, 0.0, 1.2],
    [0.0, 0.25, 1.2],
    [0.25, 0.0, 1.2],
    [0.0, 0.0, 1.45],
    [0.0, 0.3, 1.45],
    [0.25, 0.0, 1.45],
    [0.2, 0.3, 1.45],
    [0.0, 0.3, 1.75],
    [0.2, 0.3, 1.75],
    [0.1, 0.33, 2.0],
    [0.3, 0.2, 2.0],
];
/// The largest offset, as a share of the view. Beyond it the player would rest at the edge.
const LARGEST_OFFSET: f64 = 0.34;

/// Values for a modifier.
#[derive(Clone, PartialEq)]
pub struct Treatment {
    pub values: Vec<(&'static str, f64)>,
    /// The signs of its shifts.
    shift: [f64; 2],
    pub zooms_out: bool,
}

impl Treatment {
    /// Those that might show more `toward` a side from a place, over the values that are in force
    /// there. `toward` is −1, 0 or 1 on each axis.
    pub fn ladder(game: &Game, feet: [f64; 2], toward: [f64; 2]) -> Vec<Self> {
        let mut game = game.clone();
        game.place(feet);
        let camera = game.director().camera();
        let size = camera.steady_view().size;
        // Zoomed out, the view would show what lies beyond a confining room.
        let room = camera.overlay().bounds.filter(|bounds| *bounds != game.level().extent);
        let fits = |zoom: f64| room.is_none_or(|r| (0..2).all(|i| zoom * size[i] <= r.size()[i]));
        let treatment = |&[x, y, zoom]: &[f64; 3]| {
            let mut treatment = Self { values: Vec::new(), shift: [0.0; 2], zooms_out: zoom > 1.0 };
            for (axis, name, share) in [(0, "OffsetX", x), (1, "OffsetY", y)] {
                let now = match camera.value(name)? {
                    Value::Share(share) => share * size[axis],
                    Value::Number(tiles) => tiles,
                    _ => return None,
                };
                let [step, most] = [share, LARGEST_OFFSET].map(|share| share * zoom * size[axis]);
                let offset = (2.0 * (now + toward[axis] * step).clamp(-most, most)).trunc() / 2.0;
                if share > 0.0 {
                    ((offset - now) * toward[axis] > 0.0).then_some(())?;
                    treatment.values.push((name, offset + 0.0));
                    treatment.shift[axis] = toward[axis];
                }
            }
            if treatment.zooms_out {
                fits(zoom).then_some(())?;
                treatment.values.push(("Zoom", (zoom * size[1]).floor()));
            }
            Some(treatment)
        };
        let mut ladder: Vec<Self> = Vec::new();
        for treatment in LADDER.iter().filter_map(treatment) {
            if !ladder.contains(&treatment) {
                ladder.push(treatment);
            }
        }
        ladder
    }

    /// What it does, as an order: `look down and right`.
    pub fn effect(&self) -> String {
        let way = |axis: usize, words: [&'static str; 2]| {
            (self.shift[axis] != 0.0).then(|| words[usize::from(self.shift[axis] > 0.0)])
        };
        let ways = [way(1, ["up", "down"]), way(0, ["left", "right"])];
        let ways = ways.into_iter().flatten().collect::<Vec<_>>().join(" and ");
        match (ways.is_empty(), self.zooms_out) {
            (true, _) => "zoom out".to_owned(),
            (false, true) => format!("zoom out and look {ways}"),
            (false, false) => format!("look {ways}"),
        }
    }
}
