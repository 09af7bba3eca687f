//! The platformer, without a window.

mod classes;
mod event;
mod input;
mod picture;

pub use classes::{CLASSES, Class, ClassInfo, Field, FieldKind};
pub use event::{Event, EventKind};
pub use input::Input;
pub use picture::{
    Action, Actor, Caption, Chase, Dialogue, Motion, Picture, Pose, Prompt, Shot, Status,
};
