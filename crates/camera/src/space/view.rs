//! What the camera gives back: where to stand and what is seen from there.

use glam::{DQuat, DVec2, DVec3};
use serde::{Deserialize, Serialize};

use crate::{DEFAULT_FOV, DEFAULT_ZOOM};

/// A perspective camera's pose for one frame, in world units and degrees.
///
/// A 2D game needs only [`center`](Self::center) and [`size`](Self::size).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct View {
    /// The middle of what is seen in the plane of play, z = 0.
    pub center: [f64; 2],
    /// The width and height of what is seen there.
    pub size: [f64; 2],
    /// Where the camera stands. z points into the screen, so a side view has z below 0.
    pub eye: [f64; 3],
    /// Degrees turned to the right. 0 looks along +z.
    pub yaw: f64,
    /// Degrees tilted up.
    pub pitch: f64,
    /// Degrees that the camera leans to its right, so that the picture turns anticlockwise.
    pub roll: f64,
    /// The vertical field of view in degrees. Wider feels faster and bends the edges.
    pub fov: f64,
    /// Width over height.
    pub aspect: f64,
    /// The nearest distance that is drawn.
    pub near: f64,
    /// The farthest distance that is drawn.
    pub far: f64,
    /// Whether y points up in the world that these figures describe.
    pub(crate) y_up: bool,
    #[serde(skip)]
    pub(crate) grid: PixelGrid,
}

/// Pixels to a world unit if the view is snapped to them, or else 0. It is a hint for
/// [`View::lerp`]: it is not stored, and does not make two views differ.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct PixelGrid(pub f64);

impl PartialEq for PixelGrid {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Default for View {
    fn default() -> Self {
        Self::side([0.0; 2], DEFAULT_ZOOM, DEFAULT_FOV, 16.0 / 9.0)
    }
}

impl View {
    /// The view straight at `center` from `zoom` units away, with y down. At [`DEFAULT_FOV`] it shows
    /// `zoom` units from top to bottom.
    pub fn side(center: [f64; 2], zoom: f64, fov: f64, aspect: f64) -> Self {
        let height = zoom * height_per_distance(fov);
        Self {
            center,
            size: [height * aspect, height],
            eye: [center[0], center[1], -zoom],
            yaw: 0.0,
            pitch: 0.0,
            roll: 0.0,
            fov,
            aspect,
            near: 0.1,
            far: 4000.0,
            y_up: false,
            grid: PixelGrid::default(),
        }
    }

    /// The turn from looking along +z to this view, as a quaternion `[x, y, z, w]`.
    pub fn orientation(&self) -> [f64; 4] {
        self.rotation().to_array()
    }

    pub(crate) fn rotation(&self) -> DQuat {
        let down = self.down();
        DQuat::from_rotation_y(self.yaw.to_radians())
            * DQuat::from_rotation_x(down * self.pitch.to_radians())
            * DQuat::from_rotation_z(down * self.roll.to_radians())
    }

    /// The direction of sight, 1 long.
    pub fn forward(&self) -> [f64; 3] {
        (self.rotation() * DVec3::Z).into()
    }

    /// The direction of the top of the screen, 1 long.
    pub fn up(&self) -> [f64; 3] {
        (self.rotation() * DVec3::new(0.0, -self.down(), 0.0)).into()
    }

    /// The pixel that shows `point` on a screen of the given width and height, counted from its top
    /// left. `None` for a point behind the camera.
    pub fn world_to_screen(&self, point: [f64; 3], screen: [f64; 2]) -> Option<[f64; 2]> {
        let seen = self.rotation().inverse() * (DVec3::from(point) - DVec3::from(self.eye));
        let share = seen.truncate() / (seen.z * self.span()) + 0.5;
        (seen.z > 0.0).then(|| (share * DVec2::from(screen)).into())
    }

    /// The point in the plane of play that `pixel` shows. `None` where it shows none.
    pub fn screen_to_world(&self, pixel: [f64; 2], screen: [f64; 2]) -> Option<[f64; 2]> {
        let share = DVec2::from(pixel) / DVec2::from(screen) - 0.5;
        let ray = self.rotation() * (share * self.span()).extend(1.0);
        let reach = -self.eye[2] / ray.z;
        let point = (DVec3::from(self.eye) + reach * ray).truncate();
        (reach >= 0.0 && point.is_finite()).then(|| point.into())
    }

    /// The view `share` of the way to `next`, for drawing between two steps of a game. Do not
    /// blend across a cut. Between views that are snapped to pixels, it is snapped too.
    #[must_use]
    pub fn lerp(&self, next: &Self, share: f64) -> Self {
        let mix = |a: f64, b: f64| a + (b - a) * share;
        let snapped = |a: f64, b: f64| match next.grid.0 {
            0.0 => mix(a, b),
            pixels => b + ((mix(a, b) - b) * pixels).round() / pixels,
        };
        let turn = crate::space::angle::wrapped(next.yaw - self.yaw);
        Self {
            center: [0, 1].map(|i| snapped(self.center[i], next.center[i])),
            size: [0, 1].map(|i| mix(self.size[i], next.size[i])),
            eye: [
                snapped(self.eye[0], next.eye[0]),
                snapped(self.eye[1], next.eye[1]),
                mix(self.eye[2], next.eye[2]),
            ],
            yaw: self.yaw + turn * share,
            pitch: mix(self.pitch, next.pitch),
            roll: mix(self.roll, next.roll - ((next.roll - self.roll) / 360.0).round() * 360.0),
            fov: mix(self.fov, next.fov),
            ..*next
        }
    }

    /// The sign of y toward the bottom of the screen.
    fn down(&self) -> f64 {
        if self.y_up { -1.0 } else { 1.0 }
    }

    /// From the screen's top left to its bottom right, one unit in front of the eye.
    fn span(&self) -> DVec2 {
        DVec2::new(self.aspect, self.down()) * height_per_distance(self.fov)
    }
}

/// The height that is seen one unit in front of the eye.
pub(crate) fn height_per_distance(fov: f64) -> f64 {
    // Exactly 1 by default, so that a zoom of 18 shows 18 tiles and not 17.999….
    if fov == DEFAULT_FOV { 1.0 } else { 2.0 * (fov.to_radians() / 2.0).tan() }
}
