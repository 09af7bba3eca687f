//! Small sums on boxes and numbers.

use glam::DVec2;

use leadroom_camera::Rect;

/// An upright box, in tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Area {
    pub center: DVec2,
    pub half: DVec2,
}

impl Area {
    pub fn standing_at(feet: DVec2, size: DVec2) -> Self {
        Self { center: feet - DVec2::Y * size.y / 2.0, half: size / 2.0 }
    }

    pub fn square(center: DVec2, half: f64) -> Self {
        Self { center, half: DVec2::splat(half) }
    }

    pub fn at(self, center: DVec2) -> Self {
        Self { center, ..self }
    }

    pub fn grown(self, by: f64) -> Self {
        Self { half: (self.half + by).max(DVec2::ZERO), ..self }
    }

    /// The box that it passes through in moving `by`.
    pub fn swept(self, by: DVec2) -> Self {
        Self { center: self.center + by / 2.0, half: self.half + by.abs() / 2.0 }
    }

    pub fn min(&self) -> DVec2 {
        self.center - self.half
    }

    pub fn max(&self) -> DVec2 {
        self.center + self.half
    }

    pub fn feet(&self) -> DVec2 {
        self.center + DVec2::Y * self.half.y
    }

    pub fn top(&self) -> DVec2 {
        self.center - DVec2::Y * self.half.y
    }

    /// The space between two boxes along each axis; negative where they overlap.
    pub fn gap(&self, other: &Self) -> DVec2 {
        (self.center - other.center).abs() - self.half - other.half
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.gap(other).max_element() < 0.0
    }

    pub fn rect(&self) -> Rect {
        Rect { min: self.min().into(), max: self.max().into() }
    }
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        Self { center: rect.center().into(), half: DVec2::from(rect.size()) / 2.0 }
    }
}

/// `value`, moved at most `by` toward `goal`.
pub(super) fn approach(value: f64, goal: f64, by: f64) -> f64 {
    goal.clamp(value - by, value + by)
}

/// The column and row that hold a point.
pub(super) fn cell_of(point: DVec2) -> [i32; 2] {
    point.floor().to_array().map(|n| n as i32)
}

/// −1, 0 or 1.
pub(super) fn sign(number: f64) -> f64 {
    if number == 0.0 { 0.0 } else { number.signum() }
}
