//! Hands a canvas to macroquad, and reads the screen back.

use image::RgbImage;
use macroquad::miniquad::{
    BlendFactor, BlendState, BlendValue, Comparison, Equation, PipelineParams, UniformDesc,
    UniformType, window,
};
use macroquad::prelude::*;

use super::canvas::QUADS_PER_CALL;
use super::{Atlas, Canvas, DrawSpace};

/// The textures and shaders on the graphics card.
pub struct Gpu {
    /// For quads that cover each other in order, and for those that do so by depth.
    materials: [Material; 2],
    /// A texture for each page of the atlas, with the stamp of what it holds.
    textures: Vec<(u64, Texture2D)>,
    indices: Vec<u16>,
}

impl Gpu {
    /// The vertices and indices that macroquad must allow in a draw call.
    pub const CALL_CAPACITY: [usize; 2] = [QUADS_PER_CALL * 4 + 1, QUADS_PER_CALL * 6 + 1];

    /// Compiles the shaders. The window must be open.
    pub fn new() -> Result<Self, macroquad::Error> {
        let firsts = (0..QUADS_PER_CALL as u16).map(|quad| quad * 4);
        let indices = firsts.flat_map(|first| [0, 1, 2, 0, 2, 3].map(|i| first + i)).collect();
        Ok(Self { materials: [material(false)?, material(true)?], textures: Vec::new(), indices })
    }

    /// Draws the canvas, and leaves macroquad's own camera and material in place.
    pub fn draw(&mut self, canvas: &Canvas, atlas: &Atlas) {
        self.upload(atlas);
        let mut current_space = None;
        for call in &canvas.calls {
            let space = &canvas.spaces[call.space];
            if current_space.replace(call.space) != Some(call.space) {
                set_camera(space);
            }
            let (material, texture) =
                (&self.materials[usize::from(call.solid)], &self.textures[call.page].1);
            material.set_uniform("Page", texture.size());
            material.set_uniform("Haze", space.haze.to_vec());
            gl_use_material(material);
            // SAFETY: nothing else uses macroquad while this borrow lasts.
            let gl = unsafe { get_internal_gl() }.quad_gl;
            gl.texture(Some(texture));
            gl.draw_mode(DrawMode::Triangles);
            let vertices = &canvas.vertices[call.first_vertex..][..call.quads * 4];
            gl.geometry(vertices, &self.indices[..call.quads * 6]);
        }
        gl_use_default_material();
        set_default_camera();
    }

    fn upload(&mut self, atlas: &Atlas) {
        self.textures.truncate(atlas.pages.len());
        for (index, page) in atlas.pages.iter().enumerate() {
            if self.textures.get(index).is_some_and(|(stamp, _)| *stamp == page.stamp) {
                continue;
            }
            let [width, height] = page.size.map(|side| side as u16);
            let entry = (page.stamp, Texture2D::from_rgba8(width, height, &page.pixels));
            match self.textures.get_mut(index) {
                Some(old) => *old = entry,
                None => self.textures.push(entry),
            }
        }
    }
}

fn material(solid: bool) -> Result<Material, macroquad::Error> {
    let header = if solid { "#version 100\n#define SOLID\n" } else { "#version 100\n" };
    let fragment = header.to_owned() + include_str!("quad.frag");
    let behind = BlendFactor::OneMinusValue(BlendValue::SourceAlpha);
    let params = MaterialParams {
        pipeline_params: PipelineParams {
            depth_write: solid,
            depth_test: if solid { Comparison::LessOrEqual } else { Comparison::Always },
            color_blend: Some(BlendState::new(Equation::Add, BlendFactor::One, behind)),
            ..PipelineParams::default()
        },
        uniforms: vec![
            UniformDesc::new("Page", UniformType::Float2),
            UniformDesc::new("Haze", UniformType::Float4),
        ],
        textures: Vec::new(),
    };
    load_material(
        ShaderSource::Glsl { vertex: include_str!("quad.vert"), fragment: &fragment },
        params,
    )
}

impl Camera for DrawSpace {
    fn matrix(&self) -> Mat4 {
        self.projection
    }

    fn depth_enabled(&self) -> bool {
        false
    }

    fn render_pass(&self) -> Option<RenderPass> {
        None
    }

    fn viewport(&self) -> Option<(i32, i32, i32, i32)> {
        let Rect { x, y, w, h } = self.viewport;
        Some((x as i32, (window::screen_size().1 - y - h) as i32, w as i32, h as i32))
    }
}

/// What has been drawn this frame.
pub fn read_screen() -> RgbImage {
    let Image { bytes, width, height } = get_screen_data();
    let mut rgb = Vec::with_capacity(bytes.len());
    for row in bytes.chunks_exact(usize::from(width.max(1)) * 4).rev() {
        row.chunks_exact(4).for_each(|pixel| rgb.extend_from_slice(&pixel[..3]));
    }
    RgbImage::from_raw(width.into(), height.into(), rgb).unwrap_or_default()
}
