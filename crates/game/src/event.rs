//! Entities that happen in a step, for sounds and particles.

/// Something that happened in the last step.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// What.
    pub kind: EventKind,
    /// Where, in tiles: the feet for steps, jumps, landings and stomps, else the entity's centre.
    pub at: [f64; 2],
}

impl Event {
    pub(super) fn new(kind: EventKind, at: glam::DVec2) -> Self {
        Self { kind, at: at.into() }
    }
}

/// What an [`Event`] is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum EventKind {
    Footstep,
    Jump,
    AirJump,
    /// `direction` is 1 long.
    Dash {
        direction: [f64; 2],
    },
    /// `away` is 1 or −1: the way that the player leaves the wall.
    WallJump {
        away: f64,
    },
    /// `fallen` is in tiles. A `hard` landing kicks the camera.
    Land {
        fallen: f64,
        hard: bool,
    },
    Fire {
        direction: [f64; 2],
    },
    ShotHitWall {
        normal: [f64; 2],
    },
    EnemyHit,
    EnemyDefeated,
    BossWoke,
    BossLeap,
    BossStomp,
    BossDefeated,
    Hurt,
    Died,
    /// The player is back at a checkpoint, or the level has started again. Drop old particles.
    Respawn,
    Collected,
    Checkpoint,
    SwitchPressed,
    SwitchReleased,
    DoorOpening,
    DoorClosing,
    /// A page of a conversation opened.
    Page,
    /// An `Effect` object went off.
    Effect,
    Ending,
}
