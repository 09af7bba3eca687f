//! The room that an object takes up.

use glam::DVec2;

use super::Class;
use crate::{Form, Object, Solid};
use leadroom_camera::Rect;

/// An upright box, in tiles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Area {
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

/// An object's box. A point stands on its class's usual size.
pub fn home(object: &Object, class: Class) -> Area {
    const THINNEST: f64 = 0.05;
    if object.bounds.size() == [0.0; 2] {
        return Area::standing_at(object.feet().into(), class.info().size.into());
    }
    let area = Area::from(object.bounds);
    Area { half: area.half.max(DVec2::splat(THINNEST)), ..area }
}

/// An object's shape, where that is not its box.
pub fn outline(object: &Object) -> Option<Solid> {
    let boxy = matches!(object.form, Form::Rectangle | Form::Tile { .. }) && object.rotation == 0.0;
    (!boxy && object.points.len() > 1 && object.bounds.size() != [0.0; 2]).then(|| Solid {
        points: object.points.clone(),
        closed: object.is_area(),
        one_way: false,
    })
}
