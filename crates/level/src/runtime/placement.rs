//! Where a map is in the game's world.

use glam::DVec2;

use leadroom_camera::{Cutscene, Place};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Placement {
    /// World units in a tile; negative on an axis that is flipped.
    pub scale: DVec2,
    /// Where Tiled's origin is.
    pub origin: DVec2,
}

impl Default for Placement {
    fn default() -> Self {
        Self { scale: DVec2::ONE, origin: DVec2::ZERO }
    }
}

impl Placement {
    /// World units in a length that the map gives in tiles.
    pub fn per_tile(self) -> f64 {
        self.scale.y.abs()
    }

    pub fn to_world(self, tiles: DVec2) -> DVec2 {
        tiles * self.scale + self.origin
    }

    pub fn to_tiles(self, world: DVec2) -> DVec2 {
        (world - self.origin) / self.scale
    }

    pub fn path(self, path: &[Place]) -> Vec<Place> {
        let mut placed = path.to_vec();
        placed.iter_mut().for_each(|place| place.position = self.point(place.position));
        placed
    }

    pub fn cutscene(self, cutscene: &Cutscene) -> Cutscene {
        cutscene.mapped(|point| self.point(point))
    }

    fn point(self, [x, y, z]: [f64; 3]) -> [f64; 3] {
        self.to_world(DVec2::new(x, y)).extend(z * self.per_tile()).into()
    }
}
