//! The platformer, without a window.
//!
//! This crate belongs to the leadroom program. It is no part of the library's API, and changes
//! without notice.

pub mod blind;
mod event;
mod feed;
mod history;
mod input;
mod level_def;
mod mapped;
mod physics;
mod picture;
mod play;
mod played;
mod player;
mod player_config;
mod room;
mod scenery;
mod script;
mod setup;
mod shipped;
mod space;
#[cfg(not(target_arch = "wasm32"))]
pub mod suggest;
mod world;

pub use event::{Event, EventKind};
pub use feed::Feed;
pub use history::{History, Rival, Tick, set_overrides, set_zones};
pub use input::Input;
pub use leadroom_level::cast::{CLASSES, Class, ClassInfo, Field, FieldKind, cast_names};
pub use level_def::{check, check_with_player};
pub use mapped::{LoadedMap, MappedRun, misplaced};
pub use picture::{
    Actor, BulletPose, Caption, Chase, Dialogue, FoeAction, Picture, PlayerMotion, PlayerPose,
    Prompt, Status,
};
pub use play::Game;
pub use played::Played;
pub use player_config::{LoadedPlayer, PlayerConfig};
pub use scenery::scenery;
#[cfg(not(target_arch = "wasm32"))]
pub use script::Recorder;
pub use script::Script;
pub use setup::{Setup, Start};
pub use shipped::{DEMO, Shipped};

/// The z of the front and the back of solid ground.
pub const DEPTH: [f64; 2] = [-1.5, 1.5];
