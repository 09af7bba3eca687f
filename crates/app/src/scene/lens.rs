//! The camera as the renderer needs it, and the planes on which layers lie.
//!
//! Everything is sent to the graphics card relative to the eye, so that a place far from the
//! origin is drawn as steadily as one near it.

use glam::{DVec2, DVec3};
use macroquad::color::Color;
use macroquad::math::{Mat4, Vec4};

use crate::draw::{Canvas, DrawSpace, Patch, faded};
use leadroom_camera::{DEFAULT_ZOOM, Easing, Rect, View};

/// How far along the level a 3D view sees, in tiles, before haze hides it. As in `quad.frag`.
const REACH: f64 = 64.0;
/// A layer slower than this would lie beyond the far plane, so it is drawn on the screen.
pub const SLOWEST_PARALLAX: f64 = 0.01;

/// One view of the level.
pub struct Lens {
    pub eye: DVec3,
    pub right: DVec3,
    pub down: DVec3,
    pub forward: DVec3,
    /// How far the level has swollen from Tiled's flat picture, at 0, into a diorama, at 1.
    pub relief: f64,
    /// How far repeating backdrops have been bent into rings, from 0 to 1, and how far those slip.
    pub bend: f64,
    pub slip: f64,
    pub near: f64,
    /// Half the width and height that are seen one tile ahead.
    spread: DVec2,
    far: f64,
}

impl Lens {
    pub fn new(view: &View, relief: f64) -> Self {
        let (forward, down) = (DVec3::from(view.forward()), -DVec3::from(view.up()));
        let spread = DVec2::new(view.aspect, 1.0) * (view.fov.to_radians() / 2.0).tan();
        let (eye, right) = (view.eye.into(), down.cross(forward));
        Self {
            eye,
            right,
            down,
            forward,
            relief,
            bend: 0.0,
            slip: 0.0,
            spread,
            near: view.near,
            far: view.far,
        }
    }

    pub fn space(&self, viewport: macroquad::math::Rect, haze: Color) -> DrawSpace {
        let row = |axis: DVec3, w: f64| Vec4::from(axis.extend(w).as_vec4().to_array());
        let (near, far) = (self.near, self.far);
        let rows = Mat4::from_cols(
            row(self.right / self.spread.x, 0.0),
            row(-self.down / self.spread.y, 0.0),
            row(self.forward * (far + near) / (far - near), -2.0 * far * near / (far - near)),
            row(self.forward, 0.0),
        );
        DrawSpace { viewport, projection: rows.transpose(), haze: faded(haze, self.relief) }
    }

    /// Whether any of a ball, given relative to the eye, is in view.
    pub fn sees(&self, center: DVec3, radius: f64) -> bool {
        let ahead = center.dot(self.forward);
        let within = |axis: DVec3, spread: f64| {
            center.dot(axis).abs() - ahead * spread <= radius * (1.0 + spread * spread).sqrt()
        };
        within(self.right, self.spread.x) && within(self.down, self.spread.y)
    }

    /// The box round what is seen of the plane at depth `z`, relative to the eye.
    pub fn seen_at(&self, z: f64) -> Option<Rect> {
        let ahead = z - self.eye.z;
        let reach = if self.relief > 0.0 {
            REACH * (ahead.abs() / DEFAULT_ZOOM).max(1.0) / self.relief.max(0.25)
        } else {
            // Room for a rolled picture.
            ahead.abs() * self.spread.length() + 1.0
        };
        let depth = ahead.abs() + 2.0 * reach;
        let tips = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| {
            (self.forward + self.right * self.spread.x * x + self.down * self.spread.y * y) * depth
        });
        let edges = (0..4).flat_map(|i| [(DVec3::ZERO, tips[i]), (tips[i], tips[(i + 1) % 4])]);
        let crossing = edges.filter(|(a, b)| (a.z < ahead) != (b.z < ahead));
        let points = crossing.map(|(a, b)| a.lerp(b, (ahead - a.z) / (b.z - a.z)).truncate());
        Rect::around(
            points.map(|point| point.clamp(DVec2::splat(-reach), DVec2::splat(reach)).into()),
        )
    }

    /// The plane at depth `z` on which a layer scrolls as Tiled scrolls it at the default zoom.
    pub fn plane(&self, z: f64, parallax: DVec2, origin: DVec2) -> Option<Plane> {
        let (scale, middle) = (1.0 / parallax.x, self.middle(parallax, origin));
        let seen = self.seen_at(z)?;
        let on_layer = |corner: [f64; 2]| (middle + DVec2::from(corner) / scale).into();
        Some(Plane {
            seen: Rect::new(on_layer(seen.min), on_layer(seen.max)),
            middle,
            at_middle: DVec3::Z * (z - self.eye.z),
            axes: [DVec3::X * scale, DVec3::Y * scale],
        })
    }

    /// The plane of a layer that no zoom or turn of the camera changes.
    pub fn screen(&self, parallax: DVec2, origin: DVec2) -> Plane {
        let (distance, middle) = (self.near * 2.0, self.middle(parallax, origin));
        let scale = distance * 2.0 * self.spread.y / DEFAULT_ZOOM;
        let half = self.spread * distance / scale * 1.001;
        Plane {
            seen: Rect::new((middle - half).into(), (middle + half).into()),
            middle,
            at_middle: self.forward * distance,
            axes: [self.right * scale, self.down * scale],
        }
    }

    /// The point of a layer that Tiled shows in the middle of the view.
    pub fn middle(&self, parallax: DVec2, origin: DVec2) -> DVec2 {
        origin + (self.eye.truncate() - origin) * parallax
    }
}

/// The depth of a layer with this horizontal parallax factor.
pub fn depth_of(parallax: f64) -> f64 {
    DEFAULT_ZOOM * (1.0 / parallax - 1.0)
}

/// Where a layer is drawn.
#[derive(Clone, Copy)]
pub struct Plane {
    /// The part of the layer that may be in view.
    pub seen: Rect,
    middle: DVec2,
    at_middle: DVec3,
    axes: [DVec3; 2],
}

impl Plane {
    /// A point of the layer, relative to the eye.
    pub fn place(&self, [x, y]: [f64; 2]) -> DVec3 {
        self.at_middle + self.axes[0] * (x - self.middle.x) + self.axes[1] * (y - self.middle.y)
    }

    /// The same plane, for a layer that is moved by `offset`.
    pub fn moved(self, offset: [f64; 2]) -> Self {
        let back = |point: [f64; 2]| [point[0] - offset[0], point[1] - offset[1]];
        let seen = Rect::new(back(self.seen.min), back(self.seen.max));
        Self { seen, middle: back(self.middle.into()).into(), ..self }
    }

    /// Tiles in the world for each tile of the layer.
    pub fn scale(&self) -> f64 {
        self.axes[0].length()
    }

    /// Draws a picture where it lies.
    pub fn draw(&self, canvas: &mut Canvas, picture: &PlacedImage, color: Color) {
        canvas.picture(picture.corners.map(|corner| self.place(corner)), picture.patch, color);
    }

    /// Covers `area` with a picture that repeats, or whose edges are drawn on.
    pub fn fill(
        &self,
        canvas: &mut Canvas,
        area: [[f64; 2]; 4],
        picture: &PlacedImage,
        repeat: [bool; 2],
        color: Color,
    ) {
        let shares = area.map(|corner| picture.share_at(corner.into()));
        // Whole repeats are dropped, to keep the figures small enough for the shader.
        let laps = shares[0].floor() * DVec2::from(repeat.map(f64::from));
        let corners = area.map(|corner| self.place(corner));
        canvas.quad(corners, picture.patch, shares.map(|share| share - laps), repeat, [color; 4]);
    }
}

/// A picture laid on a layer.
#[derive(Clone, Copy)]
pub struct PlacedImage {
    pub patch: Patch,
    /// Where its top left, top right, bottom right and bottom left lie.
    pub corners: [[f64; 2]; 4],
}

impl PlacedImage {
    /// How far across and down the picture a point of the layer is.
    pub fn share_at(&self, point: DVec2) -> DVec2 {
        let [start, right, _, low] = self.corners.map(DVec2::from);
        let (across, down, point) = (right - start, low - start, point - start);
        DVec2::new(point.perp_dot(down), across.perp_dot(point)) / across.perp_dot(down)
    }
}

/// The corners of a rectangle, clockwise from the top left.
pub fn corners(Rect { min, max }: Rect) -> [[f64; 2]; 4] {
    [min, [max[0], min[1]], max, [min[0], max[1]]]
}

/// 0 up to `from`, 1 from `to` on, and smooth between.
pub fn smoothstep(from: f64, to: f64, value: f64) -> f64 {
    Easing::Smooth.at((value - from) / (to - from))
}

#[cfg(test)]
mod tests {
    use super::*;
    use leadroom_camera::DEFAULT_FOV;

    /// Tiles from the middle of the screen, as if it were 18 high.
    fn on_screen(view: &View, from_eye: DVec3) -> DVec2 {
        let space = Lens::new(view, 0.0).space(macroquad::math::Rect::default(), Color::default());
        let seen = space.projection.project_point3(from_eye.as_vec3().to_array().into());
        DVec2::new(f64::from(seen.x) * 16.0, f64::from(seen.y) * -9.0)
    }

    #[test]
    fn at_the_default_zoom_every_layer_lies_where_tiled_shows_it() {
        let (center, origin, point) =
            (DVec2::new(70., 9.), DVec2::new(5., -3.), DVec2::new(31., 4.));
        let view = View::side(center.into(), 18.0, DEFAULT_FOV, 16.0 / 9.0);
        let lens = Lens::new(&view, 0.0);
        for parallax in [[1.0, 1.0], [0.25, 0.25], [0.5, 1.0], [1.5, 0.0], [0.0, 0.3], [-0.5, 0.0]]
        {
            let parallax = DVec2::from(parallax);
            let plane = if parallax.x > 0.0 {
                lens.plane(depth_of(parallax.x), parallax, origin).unwrap()
            } else {
                lens.screen(parallax, origin)
            };
            let in_tiled = point + (center - origin) * (1.0 - parallax) - center;
            assert!(on_screen(&view, plane.place(point.into())).distance(in_tiled) < 1e-3);
            assert!(DVec2::from(plane.seen.size()).distance(DVec2::new(32.0, 18.0)) < 0.1);
        }
    }

    #[test]
    fn the_picture_agrees_with_world_to_screen_from_any_angle() {
        let mut view = View::default();
        (view.yaw, view.pitch, view.roll, view.fov) = (40.0, -25.0, 8.0, 70.0);
        let point = DVec3::new(9.0, 5.0, -2.0);
        let pixel = DVec2::from(view.world_to_screen(point.into(), [32.0, 18.0]).unwrap());
        let drawn = on_screen(&view, point - DVec3::from(view.eye)) + DVec2::new(16.0, 9.0);
        assert!(drawn.distance(pixel) < 1e-3, "{drawn} {pixel}");
    }
}
