//! What every engine's binding needs beyond [`leadroom::Runtime`]: trees and cutscenes by name, a
//! map placed in the game's world, and states as text.

mod cutscenes;
mod files;
mod follower;

pub use files::GameFiles;
pub use follower::{Axes, Follower, TreeFile};
use leadroom::{Error, Gravity, Problem};
pub use leadroom_level::decode;

/// The way of falling that is nearest to a vector in the game's world.
pub fn gravity([x, y]: [f64; 2], axes: Axes) -> Result<Gravity, Error> {
    if !(x.is_finite() && y.is_finite()) || [x, y] == [0.0; 2] {
        let cause = format!("gravity of {x}, {y} points nowhere");
        return Err(Problem::error(cause, "give the way that the subject falls").into());
    }
    Ok(match (x.abs() > y.abs(), x > 0.0, (y > 0.0) != axes.y_up) {
        (true, true, _) => Gravity::Right,
        (true, false, _) => Gravity::Left,
        (false, _, true) => Gravity::Down,
        (false, _, false) => Gravity::Up,
    })
}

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
