//! What the camera knows before a step: the subject, the level, and what the game has told it.

pub(crate) mod facts;
pub(crate) mod foresight;
pub(crate) mod subject;
pub(crate) mod subject_state;
pub(crate) mod targets;
pub(crate) mod terrain;
pub(crate) mod velocity;
