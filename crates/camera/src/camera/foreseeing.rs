//! Giving the camera the level and the character, and reading what it foresees.

use std::sync::Arc;

use super::Camera;
use super::stepping::StepKind;
use crate::sense::terrain::TerrainProbe;
use crate::want::leaves::Need;
use crate::{Character, Error, Problem, Subject, Terrain, Units, View};

/// Terrain that the game lends for one frame.
pub(super) type LentTerrain<'a> = Option<&'a dyn Terrain>;

/// Terrain that the camera keeps.
pub(super) type KeptTerrain = Option<Arc<dyn Terrain + Send + Sync>>;

/// The terrain that counts in this frame.
#[inline]
pub(super) fn probe<'a>(
    lent: LentTerrain<'a>,
    kept: &'a KeptTerrain,
    units: Units,
) -> Option<TerrainProbe<'a>> {
    let kept = kept.as_deref().map(|terrain| terrain as &dyn Terrain);
    lent.or(kept).map(|terrain| TerrainProbe { terrain, units })
}

impl Camera {
    /// Gives the camera the level's ground, in world units, so that it can foresee ledges, landings
    /// and slopes. `None` takes it away. It is no part of a saved state.
    pub fn set_terrain(&mut self, terrain: Option<Arc<dyn Terrain + Send + Sync>>) {
        self.terrain = terrain;
    }

    /// As [`update`](Self::update), with terrain that the camera cannot keep, such as a physics
    /// world. For this frame it takes the place of any from [`set_terrain`](Self::set_terrain).
    pub fn update_with_terrain(
        &mut self,
        dt: f64,
        subject: &Subject,
        terrain: &dyn Terrain,
    ) -> View {
        self.update_on(dt, subject, Some(terrain))
    }

    /// Says how the subject moves, in the units last set. The camera goes on learning the numbers
    /// that are `None`. It is an error if one is negative or not finite.
    pub fn set_character(&mut self, character: Character) -> Result<(), Error> {
        if let Some(field) = character.unusable_field() {
            let cause = format!("the character's `{field}` is negative or not finite");
            let remedy = "give its size, whichever way the axes point, or leave it out";
            return Err(Problem::error(cause, remedy).into());
        }
        self.foresight.given = character.scaled(1.0 / self.setup.units.per_tile);
        Ok(())
    }

    /// What the camera has been told or has learnt of how the subject moves, in world units.
    pub fn character(&self) -> Character {
        self.foresight.character().scaled(self.setup.units.per_tile)
    }

    /// Where the subject is expected to be, in world units: now, and then every eighth of a second
    /// for 1.5 s. It is empty unless a running tree steers by it, or has a leaf of your own.
    pub fn foreseen_path(&self) -> impl Iterator<Item = [f64; 2]> + '_ {
        let points = self.foresight.path.iter().flat_map(|path| path.points());
        points.map(|point| self.setup.units.point_out(point))
    }

    /// Brings what is learnt and foreseen up to date, before the trees run.
    #[inline(always)]
    pub(super) fn foresee(&mut self, kind: StepKind, lent: LentTerrain) {
        let terrain = probe(lent, &self.terrain, self.setup.units);
        let (foresight, subject) = (&mut self.foresight, &self.motion.subject);
        match kind {
            StepKind::Whole if foresight.step(subject, terrain) => {}
            StepKind::Settling => foresight.restart(subject),
            _ => return,
        }
        if self.running.iter().any(|running| running.bound.tree.has_leaf(Need::Path, None)) {
            foresight.foresee(subject, terrain, self.motion.time);
        } else {
            foresight.path = None;
        }
    }
}
