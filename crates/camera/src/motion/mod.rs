//! How the camera moves: its one smoother, and the limits that hold it.

mod bounds;
mod glide;
mod outline;
mod smoother;

pub(crate) use bounds::{Bounds, ViewExtent, centers};
pub(crate) use glide::Glide;
pub(crate) use outline::ShapeConfiner;
pub(crate) use smoother::{Rates, Smoother, Smoothing};
