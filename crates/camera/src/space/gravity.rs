//! Which way is down, and the axes that the camera works in because of that.
//!
//! Trees take y to be the way that things fall. So under any other gravity the world is turned or
//! mirrored at the camera's edge, where its units are converted too.

use serde::{Deserialize, Serialize};

use crate::names;

/// The way that the subject falls, as seen on a screen that has not turned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Gravity {
    /// Toward the bottom of the screen.
    #[default]
    Down,
    /// Toward its top.
    Up,
    /// Toward its left.
    Left,
    /// Toward its right.
    Right,
}

/// The words for the ends of each axis: the lesser, then the greater.
const SIDE_WORDS: [[&str; 2]; 2] = [["left", "right"], ["top", "bottom"]];
const WAY_WORDS: [[&str; 2]; 2] = [["left", "right"], ["up", "down"]];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct GravityAxes {
    pub gravity: Gravity,
    /// The view turns, so that gravity points to the bottom of the screen.
    pub turns_view: bool,
}

impl GravityAxes {
    /// A point or a vector in tiles with y down, in these axes.
    #[inline]
    pub fn point_in(self, [x, y]: [f64; 2]) -> [f64; 2] {
        // A view that does not turn keeps its left and right through a flip.
        let turned = |n: f64| if self.turns_view { -n } else { n };
        match self.gravity {
            Gravity::Down => [x, y],
            Gravity::Up => [turned(x), -y],
            Gravity::Left => [y, -x],
            Gravity::Right => [turned(y), x],
        }
    }

    #[inline]
    pub fn point_out(self, [x, y]: [f64; 2]) -> [f64; 2] {
        match self.gravity {
            Gravity::Down | Gravity::Up => self.point_in([x, y]),
            Gravity::Left => [-y, x],
            Gravity::Right => [y, if self.turns_view { -x } else { x }],
        }
    }

    pub fn is_sideways(self) -> bool {
        matches!(self.gravity, Gravity::Left | Gravity::Right)
    }

    /// Whether the screen's height lies along these axes' x.
    #[inline]
    pub fn transposes_screen(self) -> bool {
        self.is_sideways() && !self.turns_view
    }

    /// The view's roll at rest, in degrees.
    pub fn roll(self) -> f64 {
        match self.gravity {
            _ if !self.turns_view => 0.0,
            Gravity::Down => 0.0,
            Gravity::Up => 180.0,
            Gravity::Left => 90.0,
            Gravity::Right => -90.0,
        }
    }

    /// The text of a `Sides` or a `Ramp`, which speaks of the map, in these axes.
    pub fn translate(self, setting: &str, text: &str) -> Option<String> {
        let words = match self.gravity {
            Gravity::Down => return None,
            _ if names::same(setting, "Sides") => SIDE_WORDS,
            _ if names::same(setting, "Ramp") => WAY_WORDS,
            _ => return None,
        };
        let translated = text.split([',', ';', '|']).map(|word| {
            let ends = [(0, 0), (0, 1), (1, 0), (1, 1)].into_iter();
            let found = ends.clone().find(|&(axis, end)| names::same(words[axis][end], word));
            found.map_or(word, |(axis, end)| {
                let mut way = [0.0; 2];
                way[axis] = [-1.0, 1.0][end];
                let way = self.point_in(way);
                let axis = usize::from(way[0] == 0.0);
                words[axis][usize::from(way[axis] > 0.0)]
            })
        });
        Some(translated.collect::<Vec<_>>().join(","))
    }
}
