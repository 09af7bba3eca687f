//! The name, unit and meaning of each motion figure.

use std::fmt;

use crate::Figures;
#[cfg(doc)]
use crate::Rest;

/// One of the motion figures.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Figure {
    /// [`Figures::lost`]
    Lost,
    /// [`Figures::blind`]
    Blind,
    /// [`Figures::room`]
    Room,
    /// [`Figures::accel`]
    Accel,
    /// [`Figures::reversals`]
    Reversals,
    /// [`Figures::travel`]
    Travel,
    /// [`Figures::edge`]
    Edge,
    /// [`Figures::off`]
    Off,
    /// [`Rest::slide`]
    Slide,
    /// [`Rest::rest_x`]
    RestX,
    /// [`Rest::rest_y`]
    RestY,
}

impl Figure {
    /// Every figure of a camera's frames, in the order of tables. New ones are added at the end.
    pub const ALL: [Self; 8] = [
        Self::Lost,
        Self::Blind,
        Self::Room,
        Self::Accel,
        Self::Reversals,
        Self::Travel,
        Self::Edge,
        Self::Off,
    ];

    /// The figures of [`Rest`], which only a camera that can be run again has.
    pub const RESTING: [Self; 3] = [Self::Slide, Self::RestX, Self::RestY];

    /// [`ALL`](Self::ALL), and then [`RESTING`](Self::RESTING).
    pub fn every() -> impl Iterator<Item = Self> + Clone {
        Self::ALL.into_iter().chain(Self::RESTING)
    }

    /// Those that all of these cameras were measured on.
    pub fn common_to(cameras: impl IntoIterator<Item = Figures>) -> Vec<Self> {
        let all_rest = cameras.into_iter().all(|figures| figures.rest.is_some());
        Self::every().filter(|figure| all_rest || Self::ALL.contains(figure)).collect()
    }

    /// Its name in output and in requirements.
    pub fn name(self) -> &'static str {
        [
            "lost",
            "blind",
            "room",
            "accel",
            "reversals",
            "travel",
            "edge",
            "off",
            "slide",
            "rest_x",
            "rest_y",
        ][self as usize]
    }

    /// Its unit.
    pub fn unit(self) -> &'static str {
        ["%", "%", "%", "tiles/s²", "/min", "×", "%", "%", "s", "%", "%"][self as usize]
    }

    /// What it measures.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Lost => "time with the target under 1 tile inside the view",
            Self::Blind => "time with some of the target's next 0.75 s out of sight",
            Self::Room => "share of the view's width ahead of a running target",
            Self::Accel => "the camera's RMS acceleration",
            Self::Reversals => "changes of the camera's direction, both axes",
            Self::Travel => "the camera's path over the target's",
            Self::Edge => "time with the target outside the middle 70 % of the view",
            Self::Off => "time with the target's centre outside the view",
            Self::Slide => "time from a stop until the camera is still on x",
            Self::RestX => "how far from the middle the target rests, of the view's width",
            Self::RestY => "how far from its height after a cut it rests, of the view's height",
        }
    }

    /// A value of it, to the precision that is worth reading.
    pub fn show(self, value: f64) -> String {
        let fine = matches!(self, Self::Travel | Self::Slide)
            || (matches!(self, Self::Lost | Self::Off) && value > 0.0 && value < 0.1);
        format!("{value:.*}", if fine { 2 } else { 1 })
    }

    /// Whether more of it is better.
    pub fn higher_is_better(self) -> bool {
        self == Self::Room
    }
}

impl fmt::Display for Figure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
