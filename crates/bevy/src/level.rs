//! Giving cameras their tree and their map, when those load and whenever they change.

use std::sync::Arc;

use bevy_asset::prelude::*;
use bevy_ecs::prelude::*;
use bevy_math::Vec2;
use bevy_reflect::Reflect;

use super::{Follow, MapAsset, TreeAsset};

/// Beside a [`Follow`]: the tree that runs outside all zones, and in zones that name none. The
/// `Follow`'s own tree runs until this has loaded.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component)]
pub struct CameraTree(pub Handle<TreeAsset>);

/// Beside a [`Follow`]: a map to take zones, bounds, terrain, triggers, cues and effects from. A tile is as high as
/// [`Follow::per_tile`] says.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(Component)]
#[non_exhaustive]
pub struct CameraMap {
    /// The map.
    pub handle: Handle<MapAsset>,
    /// Where its top left corner is in the world.
    pub top_left: Vec2,
}

impl CameraMap {
    /// The map, with its top left corner at the origin.
    pub fn new(handle: Handle<MapAsset>) -> Self {
        Self { handle, top_left: Vec2::ZERO }
    }

    /// The same, with that corner elsewhere.
    #[must_use]
    pub fn at(self, top_left: Vec2) -> Self {
        Self { top_left, ..self }
    }
}

fn arrivals<A: Asset>(events: &mut MessageReader<AssetEvent<A>>) -> Vec<AssetId<A>> {
    let arrived = |event: &AssetEvent<A>| match *event {
        AssetEvent::Added { id } | AssetEvent::Modified { id } => Some(id),
        _ => None,
    };
    events.read().filter_map(arrived).collect()
}

pub(super) fn give_trees(
    mut events: MessageReader<AssetEvent<TreeAsset>>,
    trees: Res<Assets<TreeAsset>>,
    mut cameras: Query<(&mut Follow, Ref<CameraTree>)>,
) {
    let arrived = arrivals(&mut events);
    for (mut follow, wanted) in &mut cameras {
        let is_new = wanted.is_changed() || follow.is_added() || arrived.contains(&wanted.0.id());
        if let Some(TreeAsset(tree)) = trees.get(&wanted.0).filter(|_| is_new) {
            follow.camera_mut().set_default_tree(tree.clone());
        }
    }
}

pub(super) fn give_maps(
    mut events: MessageReader<AssetEvent<MapAsset>>,
    maps: Res<Assets<MapAsset>>,
    mut cameras: Query<(&mut Follow, Option<Ref<CameraMap>>)>,
) {
    let arrived = arrivals(&mut events);
    for (mut follow, wanted) in &mut cameras {
        let map = match wanted {
            None if follow.map_zones.is_some() => None,
            None => continue,
            Some(wanted) => {
                let is_new = wanted.is_changed()
                    || follow.is_added()
                    || arrived.contains(&wanted.handle.id());
                let Some(MapAsset(map)) = maps.get(&wanted.handle).filter(|_| is_new) else {
                    continue;
                };
                Some(map.clone().placed(follow.camera().units(), wanted.top_left.as_dvec2().into()))
            }
        };
        // A level's first view is a cut, however late its map arrives.
        if follow.map_zones.is_none() {
            follow.runtime_mut().cut();
        }
        follow.runtime_mut().set_objects(map.as_ref());
        follow.camera_mut().set_bounds(map.as_ref().map(|map| map.bounds()));
        follow.camera_mut().set_terrain(map.as_ref().map(|map| Arc::new(map.terrain()) as _));
        (follow.map_zones, follow.map_changed) = (map.map(|map| map.zones().to_vec()), true);
    }
}
