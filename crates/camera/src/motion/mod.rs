//! How the camera moves: its one smoother, and the limits that hold it.

mod bounds;
mod fade;
mod glide;
mod outline;
pub(crate) mod pose;
mod rounding;
mod smoother;

pub(crate) use bounds::{Bounds, MARGIN, ViewExtent, centers};
pub(crate) use fade::Fade;
pub(crate) use glide::Glide;
pub(crate) use outline::ShapeConfiner;
pub(crate) use rounding::Rounding;
pub(crate) use smoother::{Rates, Smoother, Smoothing};
