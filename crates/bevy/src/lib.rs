//! A plugin for Bevy 0.19, behind the `bevy` feature.
//!
//! Add [`LeadroomPlugin`], and put a [`Follow`] on a camera entity. y points up, and the plane of
//! play is z = 0, seen from +z as usual in Bevy.
//!
//! ```
//! # use {bevy_camera::Camera2d, bevy_ecs::prelude::*, bevy_transform::prelude::*};
//! # mod leadroom { pub use {leadroom_bevy as bevy, leadroom_camera::*}; }
//! use leadroom::{Tree, bevy::Follow};
//!
//! fn setup(mut commands: Commands) -> Result {
//!     let player = commands.spawn(Transform::default()).id();
//!     commands.spawn((Camera2d, Follow::new(player, Tree::builtin("calm")?).per_tile(16.0)));
//!     Ok(())
//! }
//! ```

mod effects;
mod follow;
mod zones;

use bevy_app::{App, Plugin, PostUpdate};
use bevy_camera::CameraUpdateSystems;
use bevy_ecs::prelude::*;
use bevy_transform::TransformSystems;

pub use effects::{Kick, Rumble};
pub use follow::{Directed, Follow, Hints};
pub use zones::{CameraZone, ZoneEntered};

/// Moves every camera that has a [`Follow`]. It needs Bevy's `TimePlugin`, and stands still while
/// virtual time is paused.
#[derive(Clone, Copy, Debug, Default)]
pub struct LeadroomPlugin;

/// The plugin's systems, in `PostUpdate` before transforms are propagated. Physics that writes its
/// transforms in `PostUpdate` should run before this set.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LeadroomSystems;

impl Plugin for LeadroomPlugin {
    fn build(&self, app: &mut App) {
        let set = LeadroomSystems.before(TransformSystems::Propagate).before(CameraUpdateSystems);
        let systems = (zones::gather, follow::advance, follow::place).chain();
        app.configure_sets(PostUpdate, set)
            .add_systems(PostUpdate, systems.in_set(LeadroomSystems))
            .add_observer(effects::kick)
            .add_observer(effects::rumble);
    }
}
