//! The game's units, converted at the camera's edge. Inside, lengths are tiles and y points down.

use serde::{Deserialize, Serialize};

use crate::space::gravity::{Gravity, GravityAxes};
use crate::{Rect, Shape, Subject, Target, View};

/// How the game measures its world. A tree's properties stay in tiles, so that trees can be shared.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Units {
    pub(crate) per_tile: f64,
    pub(crate) y_up: bool,
    /// Only a camera's own copy has any but the default.
    #[serde(skip)]
    pub(crate) axes: GravityAxes,
}

impl Default for Units {
    fn default() -> Self {
        Self::TILES
    }
}

impl Units {
    /// One unit is one tile, and y points down, as in Tiled. The trees suit a character about two
    /// tiles tall, so metres will do as well.
    pub const TILES: Self = Self {
        per_tile: 1.0,
        y_up: false,
        axes: GravityAxes { gravity: Gravity::Down, turns_view: false },
    };

    /// A world with this many units, such as pixels, to a tile. Anything but a positive number
    /// counts as 1.
    pub fn per_tile(units: f64) -> Self {
        let usable = units > 1e-9 && crate::is_sane(units);
        Self { per_tile: if usable { units } else { 1.0 }, ..Self::TILES }
    }

    /// The same units in a world whose y points up. x still points right, and z into the screen.
    #[must_use]
    pub fn y_up(self) -> Self {
        Self { y_up: true, ..self }
    }

    /// A point or a vector of the game's world, in tiles with y down.
    pub fn to_tiles(self, point: [f64; 2]) -> [f64; 2] {
        self.point_in(point)
    }

    /// The sign that turns the game's y into ours and back.
    fn flip(self) -> f64 {
        if self.y_up { -1.0 } else { 1.0 }
    }

    #[inline]
    fn direction_in(self, [x, y]: [f64; 2]) -> [f64; 2] {
        self.axes.point_in([x, y * self.flip()])
    }

    /// A point or a vector, of two or three numbers, in tiles.
    pub(crate) fn point_in<const N: usize>(self, mut point: [f64; N]) -> [f64; N] {
        [point[0], point[1]] = self.direction_in([point[0], point[1]]);
        point.map(|n| n / self.per_tile)
    }

    pub(crate) fn point_out<const N: usize>(self, mut point: [f64; N]) -> [f64; N] {
        [point[0], point[1]] = self.axes.point_out([point[0], point[1]]);
        point[1] *= self.flip();
        point.map(|n| n * self.per_tile)
    }

    pub(crate) fn rect_in(self, rect: Rect) -> Rect {
        Rect::new(self.point_in(rect.min), self.point_in(rect.max))
    }

    pub(crate) fn rect_out(self, rect: Rect) -> Rect {
        Rect::new(self.point_out(rect.min), self.point_out(rect.max))
    }

    pub(crate) fn shape_in(self, shape: &Shape) -> Shape {
        shape.mapped(|point| self.point_in(point))
    }

    pub(crate) fn target_in(self, target: &Target) -> Target {
        Target {
            is_partner: target.is_partner,
            position: self.point_in(target.position),
            weight: target.weight,
            range: target.range.map(|range| range / self.per_tile),
            rings: target.rings.map(|rings| rings.map(|radius| radius / self.per_tile)),
        }
    }

    #[inline]
    pub(crate) fn subject_in(self, subject: &Subject) -> Subject {
        if self == Self::TILES {
            return *subject;
        }
        // It is a y or an x, whichever gravity is along.
        let height = |place: f64| self.point_in([place; 2])[1];
        let stick = |push: [f64; 2]| self.direction_in(push);
        let x_sign = stick([1.0, 0.0])[0];
        Subject {
            position: self.point_in(subject.position),
            velocity: subject.velocity.map(|velocity| self.point_in(velocity)),
            ground_y: subject.ground_y.map(height),
            ground_ahead_y: subject.ground_ahead_y.map(height),
            facing: subject.facing.filter(|_| x_sign != 0.0).map(|yaw| yaw * x_sign),
            intent: subject.intent.map(stick),
            aim: stick(subject.aim),
            peek: stick(subject.peek),
            ..*subject
        }
    }

    #[inline]
    pub(crate) fn view_out(self, view: View) -> View {
        View {
            center: self.point_out(view.center),
            size: view.size.map(|n| n * self.per_tile),
            eye: self.point_out(view.eye),
            near: view.near * self.per_tile,
            far: view.far * self.per_tile,
            y_up: self.y_up,
            grid: crate::space::view::PixelGrid(view.grid.0 / self.per_tile),
            ..view
        }
    }
}

/// A point or a vector of `f32`s as the camera takes it. It accepts arrays, and the types of mint,
/// glam and nalgebra.
///
/// ```
/// # use leadroom_camera as leadroom;
/// use leadroom::{Camera, Subject, from_f32, to_f32};
///
/// let player = mint::Point2 { x: 12.0_f32, y: 7.5 };
/// let view = Camera::default().update(0.0, &Subject::at(from_f32(player)));
/// let center: mint::Point2<f32> = to_f32(view.center);
/// assert_eq!(center, player);
/// ```
pub fn from_f32<const N: usize>(vector: impl Into<[f32; N]>) -> [f64; N] {
    vector.into().map(f64::from)
}

/// The way back from [`from_f32`].
pub fn to_f32<T: From<[f32; N]>, const N: usize>(vector: [f64; N]) -> T {
    vector.map(|number| number as f32).into()
}
