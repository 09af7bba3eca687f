//! What every engine's binding needs beyond [`leadroom::Camera`]: trees by name, a map placed in the
//! game's world, and a recording.

mod follower;

pub use follower::{Axes, Follower, ReadFile, TreeFile};

/// A character from its fields in their order, with NaN for each that the camera should learn.
pub fn character(numbers: [f64; 5]) -> leadroom::Character {
    let [run_speed, jump_height, gravity, fall_speed, foot_height] =
        numbers.map(|number| (!number.is_nan()).then_some(number));
    let mut character = leadroom::Character::default();
    character.run_speed = run_speed;
    character.jump_height = jump_height;
    character.gravity = gravity;
    character.fall_speed = fall_speed;
    character.foot_height = foot_height;
    character
}
