//! Giving the camera the level and the character, and reading what it foresees.

use std::sync::Arc;

use super::Camera;
use crate::{Character, Error, Problem, Terrain, Tuning};

impl Camera {
    /// Gives the camera the level's ground, in world units, so that it can foresee ledges, landings
    /// and slopes. `None` takes it away. It is no part of a saved state.
    pub fn set_terrain(&mut self, terrain: Option<Arc<dyn Terrain + Send + Sync>>) {
        self.setup.terrain = terrain;
    }

    /// Says how the subject moves, in the units last set. The camera goes on learning the numbers
    /// that are `None`. It is an error if one is negative or not finite.
    pub fn set_character(&mut self, character: Character) -> Result<(), Error> {
        if let Some(field) = character.unusable_field() {
            let cause = format!("the character's `{field}` is negative or not finite");
            let remedy = "give its size, whichever way the axes point, or leave it out";
            return Err(Problem::error(cause, remedy).into());
        }
        self.senses.foresight.given = character.scaled(1.0 / self.setup.units.per_tile);
        Ok(())
    }

    /// What the camera has been told or has learnt of how the subject moves, in world units.
    pub fn character(&self) -> Character {
        self.senses.foresight.character().scaled(self.setup.units.per_tile)
    }

    /// Where the subject is expected to be, in world units: now, and then every eighth of a second
    /// for 1.5 s. It is empty unless a running tree steers by it, or has a leaf of your own.
    pub fn foreseen_path(&self) -> impl Iterator<Item = [f64; 2]> + '_ {
        let points = self.senses.foresight.path.iter().flat_map(|path| path.points());
        points.map(|point| self.setup.units.point_out(point))
    }

    /// For the tool that fits `foresight`'s numbers. It is no part of the API.
    #[doc(hidden)]
    pub fn set_tuning(&mut self, tuning: Tuning) {
        self.setup.tuning = tuning;
    }
}
