//! The ground, from the physics world or from a tile map.

mod physics;
mod tiles;

use godot::prelude::*;

pub use physics::PhysicsTerrain;
pub use tiles::grid_of;

/// Where a camera that foresees finds the ground.
#[derive(GodotConvert, Var, Export, Clone, Copy, Debug, Default, PartialEq, Eq)]
#[godot(via = i64)]
pub enum TerrainSource {
    #[default]
    Physics,
    TileMapLayer,
    TiledMap,
    Nothing,
}
