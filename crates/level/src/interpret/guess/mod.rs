//! The ground and the start of a map that was not made for leadroom, by what real maps do.

mod claims;
mod covers;
mod floor;
mod ground;
mod marks;
mod spawn;
mod survey;
mod words;

pub use ground::{GuessedGround, ground};
pub use marks::says_one_way;
pub use spawn::{body, spawn};
pub use words::Words;
