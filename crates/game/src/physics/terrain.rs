//! The game's world as the camera's terrain.

use std::sync::Arc;

use glam::DVec2;

use super::Block;
use leadroom_camera::{Terrain, TerrainHit};
use leadroom_level::Level;

/// The level's ground, with the shut doors and the moving platforms of one step.
#[derive(Clone)]
pub(crate) struct WorldTerrain {
    pub level: Arc<Level>,
    pub blocks: Vec<Block>,
}

impl Terrain for WorldTerrain {
    fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        let (start, line) = (DVec2::from(from), DVec2::from(to) - DVec2::from(from));
        let (direction, length) = (line.try_normalize()?, line.length());
        let on_blocks = self.blocks.iter().filter_map(|block| {
            let hit = block.ray(start, direction, length)?;
            let stops = hit.distance > 0.0 && (!block.one_way || hit.normal.y < 0.0);
            let met = TerrainHit::new(hit.distance / length, hit.normal.into());
            stops.then(|| met.moving(block.velocity.into()))
        });
        let on_ground = self.level.ground.cast_ray(from, to);
        on_blocks.chain(on_ground).min_by(|a, b| a.fraction.total_cmp(&b.fraction))
    }
}
