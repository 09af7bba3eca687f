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
//!     commands.spawn((Camera2d, Follow::new(player, Tree::builtin("foresight")?).per_tile(16.0)));
//!     Ok(())
//! }
//! ```

mod assets;
mod effects;
mod follow;
mod interpolated;
mod level;
mod overlay;
mod own_zoom;
mod zones;

use bevy_app::prelude::*;
use bevy_asset::{AssetApp, AssetServer, Assets};
use bevy_camera::CameraUpdateSystems;
use bevy_ecs::prelude::*;
use bevy_gizmos::config::GizmoConfigStore;
use bevy_transform::TransformSystems;

pub use assets::{MapAsset, TreeAsset, TreeLibrary};
pub use effects::{Kick, Rumble};
pub use follow::{CameraEvent, Directed, Follow, Hints};
pub use interpolated::Interpolated;
pub use level::{CameraMap, CameraTree};
pub use overlay::ShowOverlay;
pub use zones::{CameraZone, MapZoneEntered, ZoneEntered};

/// Moves every camera that has a [`Follow`]. It needs Bevy's `TimePlugin`, and stands still while
/// virtual time is paused. Assets need `AssetPlugin`, and the overlay `GizmoPlugin`.
#[derive(Clone, Copy, Debug, Default)]
pub struct LeadroomPlugin;

/// The plugin's systems, in `PostUpdate` before transforms are propagated. Physics that writes its
/// transforms in `PostUpdate` should run before this set.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct LeadroomSystems;

impl Plugin for LeadroomPlugin {
    fn build(&self, app: &mut App) {
        let set = LeadroomSystems.before(TransformSystems::Propagate).before(CameraUpdateSystems);
        let draw = overlay::draw.run_if(resource_exists::<GizmoConfigStore>);
        let systems =
            (zones::gather, follow::read_lenses, follow::advance, follow::place, draw).chain();
        let round_fixed_steps = (
            interpolated::restore.in_set(RunFixedMainLoopSystems::BeforeFixedMainLoop),
            interpolated::show.in_set(RunFixedMainLoopSystems::AfterFixedMainLoop),
        );
        app.configure_sets(PostUpdate, set)
            .add_systems(PostUpdate, systems.in_set(LeadroomSystems))
            .add_systems(RunFixedMainLoop, round_fixed_steps)
            .add_systems(FixedFirst, interpolated::note_start)
            .add_observer(effects::kick)
            .add_observer(effects::rumble)
            .init_resource::<TreeLibrary>()
            .register_type::<Follow>()
            .register_type::<Hints>()
            .register_type::<CameraZone>()
            .register_type::<CameraTree>()
            .register_type::<CameraMap>()
            .register_type::<Interpolated>()
            .register_type::<ShowOverlay>();
        add_assets(app);
    }

    // Again here, so that it does not matter whether `AssetPlugin` was added first.
    fn finish(&self, app: &mut App) {
        add_assets(app);
    }
}

fn add_assets(app: &mut App) {
    let server = app.world().get_resource::<AssetServer>().cloned();
    let Some(server) = server.filter(|_| !app.world().contains_resource::<Assets<MapAsset>>())
    else {
        return;
    };
    let library = app.world().resource::<TreeLibrary>().clone();
    let give = (level::give_trees, level::give_maps).chain();
    let give = give.before(zones::gather).in_set(LeadroomSystems);
    app.init_asset::<TreeAsset>()
        .init_asset::<MapAsset>()
        .register_asset_loader(assets::TreeLoader(library.clone()))
        .register_asset_loader(assets::MapLoader(library, server))
        .add_systems(PostUpdate, give);
}
