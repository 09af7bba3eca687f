//! How the camera moves: its one smoother, and the limits that hold it.

mod bounds;
mod outline;
mod smoother;

pub(crate) use bounds::{Fence, Frame, centers};
pub(crate) use outline::Corridor;
pub(crate) use smoother::{Ease, Rates, Smoother};
