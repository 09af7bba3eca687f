//! Where a camera stands and how it is turned, in tiles and degrees with y down.

use glam::{DVec2, DVec3};

use crate::space::angle::{nearest_turn, wrapped};
use crate::space::view::height_per_distance;
use crate::{Rect, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Pose {
    pub eye: DVec3,
    pub yaw: f64,
    pub pitch: f64,
    pub roll: f64,
    pub fov: f64,
    /// The distance to what it looks at.
    pub reach: f64,
    /// 1 when straight on to the plane of play, and 0 in a 3D view. A kick shifts the one and
    /// mostly turns the other.
    pub flat: f64,
    pub near: f64,
    pub far: f64,
}

impl Default for Pose {
    fn default() -> Self {
        Self::of_side(&View::default())
    }
}

impl Pose {
    pub fn of_side(view: &View) -> Self {
        let View { eye, yaw, pitch, roll, fov, near, far, .. } = *view;
        Self { eye: eye.into(), yaw, pitch, roll, fov, reach: -eye[2], flat: 1.0, near, far }
    }

    /// A 3D view from `eye` of whatever lies `sight` away.
    pub fn looking(eye: DVec3, sight: DVec3, fov: f64) -> Self {
        let (yaw, pitch) = (yaw_of(sight), pitch_of(sight));
        Self { eye, yaw, pitch, fov, reach: sight.length(), flat: 0.0, ..Self::default() }
    }

    pub fn forward(&self) -> DVec3 {
        direction(self.yaw, self.pitch)
    }

    /// The directions of the screen's right and top, leaving roll aside.
    pub fn across(&self) -> [DVec3; 2] {
        [direction(self.yaw + 90.0, 0.0), direction(self.yaw, self.pitch + 90.0)]
    }

    pub fn focus(&self) -> DVec3 {
        self.eye + self.forward() * self.reach
    }

    /// The same pose, moved so that it looks at `focus`.
    pub fn focused_on(self, focus: DVec3) -> Self {
        Self { eye: focus - self.forward() * self.reach, ..self }
    }

    /// The same picture from `reach` tiles away.
    pub fn dollied(self, reach: f64) -> Self {
        Self { reach, ..self }.focused_on(self.focus())
    }

    /// The same shot, straight on to the plane of play.
    pub fn straightened(self) -> Self {
        Self { yaw: 0.0, pitch: 0.0, flat: 1.0, ..self }.focused_on(self.focus().with_z(0.0))
    }

    /// A straight-on pose moved so that it shows nothing beyond `bounds`.
    pub fn within(mut self, bounds: Option<Rect>, aspect: f64) -> Self {
        let Some(bounds) = bounds.filter(|_| self.flat == 1.0) else { return self };
        let half_height = self.reach * height_per_distance(self.fov) / 2.0;
        for (axis, half) in [half_height * aspect, half_height].into_iter().enumerate() {
            let slack = (bounds.size()[axis] / 2.0 - half).max(0.0);
            let center = bounds.center()[axis];
            self.eye[axis] = self.eye[axis].max(center - slack).min(center + slack);
        }
        self
    }

    /// Each figure `share` of the way to `other`'s, turning the short way.
    pub fn lerp(&self, other: &Self, share: f64) -> Self {
        Self {
            eye: self.eye.lerp(other.eye, share),
            yaw: mix(self.yaw, nearest_turn(other.yaw, self.yaw), share),
            pitch: mix(self.pitch, other.pitch, share),
            roll: mix(self.roll, other.roll, share),
            fov: mix(self.fov, other.fov, share),
            reach: mix(self.reach, other.reach, share),
            flat: mix(self.flat, other.flat, share),
            near: mix(self.near, other.near, share),
            far: mix(self.far, other.far, share),
        }
    }

    pub fn view(&self, aspect: f64) -> View {
        let shown = self.dollied(self.reach.max(1.0));
        let side = View::side(self.focus().truncate().into(), shown.reach, self.fov, aspect);
        let Self { eye, yaw, pitch, roll, near, far, .. } = *self;
        View { eye: eye.into(), yaw: wrapped(yaw), pitch, roll, near, far, ..side }
    }

    /// Whether `point` is on the screen.
    pub fn shows(&self, point: DVec3, aspect: f64) -> bool {
        let seen = self.view(aspect).world_to_screen(point.into(), [1.0; 2]);
        seen.is_some_and(|share| (DVec2::from(share) - 0.5).abs().max_element() <= 0.5)
    }
}

pub(super) fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

pub(super) fn direction(yaw: f64, pitch: f64) -> DVec3 {
    let ((east, north), (rise, level)) = (yaw.to_radians().sin_cos(), pitch.to_radians().sin_cos());
    DVec3::new(east * level, -rise, north * level)
}

pub(super) fn yaw_of(sight: DVec3) -> f64 {
    sight.x.atan2(sight.z).to_degrees()
}

pub(super) fn pitch_of(sight: DVec3) -> f64 {
    (-sight.y).atan2(sight.x.hypot(sight.z)).to_degrees()
}
