//! The numbers that say how a character moves.

use crate::{DEFAULT_ZOOM, is_sane};

/// How the subject moves, in world units and seconds. Every number is positive.
///
/// The camera learns each from play. A game that knows some can give them with
/// [`Camera::set_character`](crate::Camera::set_character), and the first jump is foreseen as well
/// as the hundredth.
///
/// ```
/// use leadroom_camera::{Camera, Character};
///
/// let mut character = Character::default();
/// character.jump_height = Some(4.5);
/// let mut camera = Camera::default();
/// camera.set_character(character).unwrap();
/// assert_eq!(camera.character().jump_height, Some(4.5));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Character {
    /// Its usual speed in a run.
    pub run_speed: Option<f64>,
    /// How high a full jump takes it.
    pub jump_height: Option<f64>,
    /// Its acceleration in free fall.
    pub gravity: Option<f64>,
    /// Its top speed in a long fall.
    pub fall_speed: Option<f64>,
    /// How far its position is above the ground when it stands.
    pub foot_height: Option<f64>,
}

impl Character {
    const NAMES: [&str; 5] = ["run_speed", "jump_height", "gravity", "fall_speed", "foot_height"];

    fn numbers(self) -> [Option<f64>; 5] {
        [self.run_speed, self.jump_height, self.gravity, self.fall_speed, self.foot_height]
    }

    fn from_numbers(numbers: [Option<f64>; 5]) -> Self {
        let [run_speed, jump_height, gravity, fall_speed, foot_height] = numbers;
        Self { run_speed, jump_height, gravity, fall_speed, foot_height }
    }

    /// The same in a unit of length that is `factor` times shorter.
    pub(crate) fn scaled(self, factor: f64) -> Self {
        Self::from_numbers(self.numbers().map(|number| number.map(|n| n * factor)))
    }

    /// Its own numbers, and those of `other` where it has none.
    #[inline]
    pub(crate) fn or(self, other: Self) -> Self {
        let (own, other) = (self.numbers(), other.numbers());
        Self::from_numbers(std::array::from_fn(|i| own[i].or(other[i])))
    }

    /// The name of a number that is negative or not finite.
    pub(crate) fn unusable_field(self) -> Option<&'static str> {
        let is_unusable = |number: &Option<f64>| number.is_some_and(|n| n < 0.0 || !is_sane(n));
        self.numbers().iter().position(is_unusable).map(|index| Self::NAMES[index])
    }
}

/// A [`Character`] in tiles, with a guess for each number that is not known yet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Abilities {
    /// The view's height.
    pub view: f64,
    pub run_speed: Option<f64>,
    pub jump_height: f64,
    pub gravity: f64,
    pub fall_speed: f64,
    pub foot_height: f64,
}

impl Abilities {
    /// The guesses are those of a usual character in a view of this height.
    #[inline]
    pub fn new(known: Character, view: f64) -> Self {
        let scale = view / DEFAULT_ZOOM;
        Self {
            view,
            run_speed: known.run_speed,
            jump_height: known.jump_height.unwrap_or(4.0 * scale),
            gravity: known.gravity.unwrap_or(60.0 * scale),
            fall_speed: known.fall_speed.unwrap_or(24.0 * scale),
            foot_height: known.foot_height.unwrap_or(0.7 * scale),
        }
    }

    /// The tiles that stand for one in a view of the usual height.
    #[inline]
    pub fn scale(&self) -> f64 {
        self.view / DEFAULT_ZOOM
    }

    /// Seconds that a full jump takes on level ground.
    pub fn flight_time(&self) -> f64 {
        2.0 * (2.0 * self.jump_height / self.gravity.max(1e-9)).sqrt()
    }
}
