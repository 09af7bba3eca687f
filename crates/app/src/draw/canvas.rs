//! A frame as a list of quads, gathered into as few draw calls as their order allows.

use glam::{DVec2, DVec3};
use macroquad::color::Color;
use macroquad::math::{Mat4, Rect, Vec2, Vec3, Vec4};
use macroquad::models::Vertex;

use super::Patch;

pub(super) const QUADS_PER_CALL: usize = 4096;

/// How quads get to the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DrawSpace {
    /// The part of the window, in its real pixels from the top left.
    pub viewport: Rect,
    /// From the quads' coordinates to the viewport's.
    pub projection: Mat4,
    /// The colour of distance. Its alpha is how much distance dims and hides things.
    pub haze: Color,
}

impl DrawSpace {
    /// For quads given in pixels from the top left of `viewport`.
    pub fn flat(viewport: Rect) -> Self {
        let projection = Mat4::orthographic_rh_gl(0.0, viewport.w, viewport.h, 0.0, -1.0, 1.0);
        Self { viewport, projection, haze: Color::default() }
    }
}

pub(super) struct Call {
    pub space: usize,
    pub page: usize,
    pub solid: bool,
    pub first_vertex: usize,
    pub quads: usize,
}

/// What one frame draws, from back to front.
#[derive(Default)]
pub struct Canvas {
    pub(super) spaces: Vec<DrawSpace>,
    pub(super) calls: Vec<Call>,
    pub(super) vertices: Vec<Vertex>,
    solid: bool,
}

impl Canvas {
    /// Empties it for the next frame.
    pub fn clear(&mut self) {
        self.spaces.clear();
        self.calls.clear();
        self.vertices.clear();
    }

    /// Sets how the quads from here on are seen.
    pub fn begin(&mut self, space: DrawSpace) {
        self.spaces.push(space);
        self.solid = false;
    }

    /// Solid quads hide each other by depth. All others cover what came before them.
    pub fn set_solid(&mut self, solid: bool) {
        self.solid = solid;
    }

    /// How many draw calls it takes.
    pub fn draw_calls(&self) -> usize {
        self.calls.len()
    }

    /// How many quads it holds.
    pub fn quads(&self) -> usize {
        self.vertices.len() / 4
    }

    /// A picture between its top left, top right, bottom right and bottom left corners.
    pub fn picture(&mut self, corners: [DVec3; 4], patch: Patch, color: Color) {
        const WHOLE: [DVec2; 4] = [DVec2::ZERO, DVec2::X, DVec2::ONE, DVec2::Y];
        self.quad(corners, patch, WHOLE, [false; 2], [color; 4]);
    }

    /// A quad whose corners show the given shares of a picture. Beyond 0 and 1 the picture repeats,
    /// or else its edge is drawn on. A triangle is a quad with its last corner twice.
    pub fn quad(
        &mut self,
        corners: [DVec3; 4],
        patch: Patch,
        shares: [DVec2; 4],
        repeat: [bool; 2],
        colors: [Color; 4],
    ) {
        let (space, solid, page) = (self.spaces.len() - 1, self.solid, patch.page);
        match self.calls.last_mut() {
            Some(call)
                if (call.space, call.solid, call.page) == (space, solid, page)
                    && call.quads < QUADS_PER_CALL =>
            {
                call.quads += 1;
            }
            _ => {
                let first_vertex = self.vertices.len();
                self.calls.push(Call { space, page, solid, first_vertex, quads: 1 });
            }
        }
        let (width, height) = (patch.size[0] as f32, patch.size[1] as f32);
        let signed = |side: f32, repeat: bool| if repeat { -side } else { side };
        // The shader takes the patch in place of a normal; a negative side means that it repeats.
        let normal = Vec4::new(
            patch.at[0] as f32,
            patch.at[1] as f32,
            signed(width, repeat[0]),
            signed(height, repeat[1]),
        );
        let vertex = |i: usize| Vertex {
            position: Vec3::new(corners[i].x as f32, corners[i].y as f32, corners[i].z as f32),
            uv: Vec2::new(shares[i].x as f32 * width, shares[i].y as f32 * height),
            color: colors[i].into(),
            normal,
        };
        self.vertices.extend_from_slice(&[vertex(0), vertex(1), vertex(2), vertex(3)]);
    }
}
