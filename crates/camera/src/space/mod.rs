//! Places and directions: shapes, the view, and the game's units and axes.

pub(crate) mod angle;
pub(crate) mod gravity;
pub(crate) mod shape;
pub(crate) mod units;
pub(crate) mod view;
