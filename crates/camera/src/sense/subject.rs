//! What the game tells the camera about the things that it should show.

use serde::{Deserialize, Serialize};

fn in_space<const N: usize>(vector: [f64; N]) -> [f64; 3] {
    const { assert!(N == 2 || N == 3, "give [x, y] or [x, y, z]") };
    std::array::from_fn(|i| vector.get(i).copied().unwrap_or(0.0))
}

/// The character that the camera follows, at one moment.
///
/// Only the position is needed. The camera works out what is left as `None`, and does a little
/// better with each thing that it is told.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Subject {
    /// The centre of the body, in world units.
    pub position: [f64; 3],
    /// The body's real velocity, in world units per second: zero while it pushes against a wall.
    pub velocity: Option<[f64; 3]>,
    /// Whether it stands on something. It lets a tree ignore jumps.
    pub grounded: Option<bool>,
    /// The y that `position` would have on the floor below. Over a pit, give a y far below. It lets
    /// a tree show a landing early and stop there.
    pub ground_y: Option<f64>,
    /// The same, for the floor about two tiles ahead. It lets a tree look down from a ledge.
    pub ground_ahead_y: Option<f64>,
    /// Whether it clings to a wall.
    pub on_wall: bool,
    /// The way that it faces, as a yaw in degrees: 90 is toward +x, −90 toward −x, 0 toward +z.
    pub facing: Option<f64>,
    /// The movement stick along the world's x and y, each from −1 to 1.
    pub intent: Option<[f64; 2]>,
    /// The way that it aims along the world's x and y, at most 1 long. Zero is no aim.
    pub aim: [f64; 2],
    /// The peek stick along the world's x and y, each from −1 to 1.
    pub peek: [f64; 2],
}

impl Subject {
    /// A subject at `[x, y]` or `[x, y, z]`.
    pub fn at<const N: usize>(position: [f64; N]) -> Self {
        Self { position: in_space(position), ..Self::default() }
    }

    /// The same subject with a known velocity, `[x, y]` or `[x, y, z]`.
    #[must_use]
    pub fn moving<const N: usize>(self, velocity: [f64; N]) -> Self {
        Self { velocity: Some(in_space(velocity)), ..self }
    }

    /// The same subject, known to be on the ground or off it.
    #[must_use]
    pub fn on_ground(self, grounded: bool) -> Self {
        Self { grounded: Some(grounded), ..self }
    }
}

/// Something other than the subject that a tree may frame: an enemy, a speaker, a treasure.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Target {
    /// Its centre, in world units.
    pub position: [f64; 2],
    /// How hard it pulls the view. The subject pulls with 1.
    pub weight: f64,
    /// For an attractor, the distances from the subject, in world units, within which it pulls
    /// fully and beyond which it does not pull. `None` leaves them to the tree.
    pub rings: Option<[f64; 2]>,
    /// How near the subject it must come, in world units, to begin to count. It then counts until it
    /// is a fifth further off, and at least 3 tiles. `None` is any distance.
    #[serde(default)]
    pub range: Option<f64>,
    /// Whether it goes on counting beyond its range, for as long as the leaf `keep_targets_in_view`
    /// can zoom out to show it.
    #[serde(default)]
    pub is_partner: bool,
}

impl Target {
    /// A target of weight 1.
    pub fn at(position: [f64; 2]) -> Self {
        Self { position, weight: 1.0, rings: None, range: None, is_partner: false }
    }

    /// The same target with a [`range`](Self::range).
    #[must_use]
    pub fn within(self, range: f64) -> Self {
        Self { range: Some(range), ..self }
    }

    /// The same target with another weight.
    #[must_use]
    pub fn weighing(self, weight: f64) -> Self {
        Self { weight, ..self }
    }
}
