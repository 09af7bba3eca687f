//! The height of view that the game gave its camera, which is the default for `Zoom`.

use bevy_camera::{CameraProjection, OrthographicProjection, Projection, ScalingMode};
use bevy_math::Vec2;
use bevy_transform::prelude::*;

use leadroom_level::Runtime;

#[derive(Clone, Default)]
pub(super) struct OwnZoom {
    /// The game's own, which the plugin writes over.
    scaling_mode: ScalingMode,
    /// The height that it last wrote there.
    written: Option<f32>,
    /// In world units.
    height: Option<f32>,
    has_read: bool,
}

impl OwnZoom {
    /// Gives the runtime the height that the camera would show without the plugin.
    pub fn read(
        &mut self,
        projection: &Projection,
        transform: &Transform,
        viewport: Option<Vec2>,
        runtime: &mut Runtime,
    ) {
        let is_first = !std::mem::replace(&mut self.has_read, true);
        let height = match projection {
            Projection::Orthographic(projection) => self.orthographic_height(projection, viewport),
            // From then on, the distance and the field of view are the plugin's.
            Projection::Perspective(projection) if is_first => {
                Some(2.0 * transform.translation.z * (projection.fov / 2.0).tan())
            }
            _ => None,
        };
        let Some(height) = height.filter(|&height| height > 0.0 && self.height != Some(height))
        else {
            return;
        };
        let tiles = runtime.camera().units().to_tiles([height.into(), 0.0])[0];
        runtime.set_default_zoom(Some(tiles));
        // Bevy learns the size of a new camera's viewport a frame late.
        if self.height.replace(height).is_none() {
            runtime.camera_mut().rest();
        }
    }

    fn orthographic_height(
        &mut self,
        projection: &OrthographicProjection,
        viewport: Option<Vec2>,
    ) -> Option<f32> {
        match projection.scaling_mode {
            ScalingMode::FixedVertical { viewport_height }
                if Some(viewport_height) == self.written => {}
            own => self.scaling_mode = own,
        }
        let needs_viewport = matches!(self.scaling_mode, ScalingMode::WindowSize);
        let size = viewport.or((!needs_viewport).then_some(Vec2::new(16.0, 9.0)))?;
        let mut own = OrthographicProjection { scaling_mode: self.scaling_mode, ..*projection };
        own.update(size.x, size.y);
        Some(own.area.height())
    }

    /// Makes a projection show `height` world units. Its `scale` stays the game's.
    pub fn write(&mut self, projection: &mut OrthographicProjection, height: f32) {
        let viewport_height = height / projection.scale;
        projection.scaling_mode = ScalingMode::FixedVertical { viewport_height };
        self.written = Some(viewport_height);
    }
}
