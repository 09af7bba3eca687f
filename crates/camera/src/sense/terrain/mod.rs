//! The level's ground, as much of it as the camera needs to foresee a path.

mod grid;
mod probe;
mod tile;

pub use grid::TileGrid;
pub(crate) use probe::TerrainProbe;
pub use tile::Tile;

/// The ground of a level. Given one, the camera foresees ledges, landings, walls and slopes.
///
/// It is one ray cast, which every physics engine has. A closure will do:
///
/// ```
/// use leadroom_camera::{Terrain, TerrainHit};
///
/// // A floor at y = 10, in a world whose y points down.
/// let floor = |from: [f64; 2], to: [f64; 2]| {
///     let crosses = from[1] <= 10.0 && to[1] > 10.0;
///     crosses.then(|| TerrainHit::new((10.0 - from[1]) / (to[1] - from[1]), [0.0, -1.0]))
/// };
/// assert_eq!(floor.cast_ray([0.0, 8.0], [0.0, 12.0]).unwrap().fraction, 0.5);
/// ```
pub trait Terrain {
    /// The first surface that the segment from `from` to `to` enters, in the game's own units and
    /// axes.
    ///
    /// One-way ground stops only a ray that comes from its blocking side. Leave out the subject's
    /// own body, enemies and sensors. A ray that starts inside solid ground may hit it at once or
    /// ignore it.
    fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit>;
}

impl<F: Fn([f64; 2], [f64; 2]) -> Option<TerrainHit>> Terrain for F {
    fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        self(from, to)
    }
}

/// Where a ray met the ground.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct TerrainHit {
    /// How far along the ray, from 0 at its start to 1 at its end.
    pub fraction: f64,
    /// The direction out of the surface, of any length.
    pub normal: [f64; 2],
    /// The surface's own velocity, in world units per second, if it is a moving platform.
    pub velocity: [f64; 2],
}

impl TerrainHit {
    /// A hit on ground that stands still.
    pub fn new(fraction: f64, normal: [f64; 2]) -> Self {
        Self { fraction, normal, velocity: [0.0; 2] }
    }

    /// The same hit, on a platform with this velocity.
    #[must_use]
    pub fn moving(self, velocity: [f64; 2]) -> Self {
        Self { velocity, ..self }
    }
}
