//! What changes about an entity as a level is played.

use glam::DVec2;

use crate::FoeAction;
use crate::level_def::{EntityDef, EntityKind};
use crate::physics::Hit;

/// The state of one entity. Each kind of entity uses the fields that it needs.
#[derive(Clone, Debug, Default)]
pub(crate) struct EntityState {
    /// A door is to be open, a switch is pressed, a checkpoint lit, a foe awake.
    pub on: bool,
    /// It is collected or defeated.
    pub gone: bool,
    /// The player was in it at the last step.
    pub entered: bool,
    /// From 0 to 1, following `on`.
    pub progress: f64,
    /// Seconds that a door has been open, or that a foe has been at its action.
    pub timer: f64,
    /// The opacity of its prompt or caption, or a foe's flash.
    pub glow: f64,

    /// A door stops the player.
    pub solid: bool,
    /// A door is held shut by a fight.
    pub barred: bool,
    /// The side of a door on which the player last was, per axis.
    pub side: DVec2,

    pub center: DVec2,
    pub before: DVec2,
    pub velocity: DVec2,
    pub floor: Option<Hit>,
    pub facing: f64,
    pub health: f64,
    pub action: FoeAction,
}

impl EntityState {
    pub fn new(entity: &EntityDef, peaceful: bool) -> Self {
        let center = entity.area_at(0.0).center;
        let state = Self { center, before: center, facing: entity.facing, ..Self::default() };
        match &entity.kind {
            EntityKind::Door(door) => {
                let on = door.starts_open || peaceful;
                Self { on, progress: on.into(), solid: !on, ..state }
            }
            EntityKind::Foe(foe) => Self { health: foe.health, gone: peaceful, ..state },
            EntityKind::Speech(_)
            | EntityKind::Arena(_)
            | EntityKind::Ending { .. }
            | EntityKind::Switch(_) => Self { gone: peaceful, ..state },
            _ => state,
        }
    }
}
