//! The overlay, as gizmos.

use bevy_color::Color;
use bevy_ecs::prelude::*;
use bevy_gizmos::prelude::*;
use bevy_math::DVec2;
use bevy_reflect::Reflect;

use super::Follow;

/// Beside a [`Follow`]: draws its zones, bounds, window, goal and foreseen path with gizmos.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component)]
pub struct ShowOverlay;

pub(super) fn draw(cameras: Query<&Follow, With<ShowOverlay>>, mut gizmos: Gizmos) {
    for line in cameras.iter().flat_map(|follow| follow.camera().overlay_lines()) {
        let [from, to] = [line.from, line.to].map(|point| DVec2::from(point).as_vec2());
        let [_, red, green, blue] = line.mark.color().to_be_bytes();
        gizmos.line_2d(from, to, Color::srgb_u8(red, green, blue));
    }
}
