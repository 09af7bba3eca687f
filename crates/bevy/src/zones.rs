//! Camera zones, as components.

use bevy_ecs::prelude::*;
use bevy_reflect::Reflect;
use bevy_transform::prelude::*;

use super::Follow;
use leadroom_camera::Zone;

/// A zone for every following camera. Its shape is measured from the entity's position, and is not
/// turned or scaled with it. It can be added, changed, moved and removed in play.
///
/// One that has an error is left out, with the reason on standard error.
#[derive(Component, Reflect, Clone, Debug)]
#[reflect(opaque, Component, Debug)]
#[require(Transform)]
pub struct CameraZone(pub Zone);

/// Triggered on a camera when a zone takes charge of it.
#[derive(EntityEvent, Clone, Copy, Debug)]
#[non_exhaustive]
pub struct ZoneEntered {
    /// The camera.
    pub entity: Entity,
    /// The entity that has the [`CameraZone`].
    pub zone: Entity,
}

/// Triggered on a camera when a zone of its [`CameraMap`](super::CameraMap) takes charge of it.
#[derive(EntityEvent, Clone, Debug)]
#[non_exhaustive]
pub struct MapZoneEntered {
    /// The camera.
    pub entity: Entity,
    /// The zone's name in Tiled.
    pub name: String,
}

type Altered = Or<(Changed<CameraZone>, Changed<Transform>, Changed<GlobalTransform>)>;

pub(super) fn gather(
    zones: Query<(Entity, &CameraZone)>,
    altered: Query<(), (With<CameraZone>, Altered)>,
    mut removed: RemovedComponents<CameraZone>,
    transforms: TransformHelper,
    mut cameras: Query<&mut Follow>,
) {
    let changed = removed.read().count() > 0 || !altered.is_empty();
    for mut follow in &mut cameras {
        // Zones that the game gave the camera itself stay, unless there are components too.
        let has_none = zones.is_empty() && follow.zones.as_ref().is_none_or(Vec::is_empty);
        let is_current = has_none || (!changed && follow.zones.is_some());
        if !std::mem::take(&mut follow.map_changed) && is_current {
            continue;
        }
        let mut placed = Vec::new();
        for (entity, CameraZone(zone)) in &zones {
            let transform = transforms.compute_global_transform(entity).unwrap_or_default();
            let [right, up] = transform.translation().truncate().as_dvec2().to_array();
            let mut zone = zone.clone();
            zone.shape = zone.shape.mapped(|[x, y]| [x + right, y + up]);
            placed.push((entity, zone));
        }
        placed.sort_by_key(|(entity, _)| entity.index());
        give(&mut follow, placed);
    }
}

fn give(follow: &mut Follow, mut zones: Vec<(Entity, Zone)>) {
    let set = |follow: &mut Follow, zones: &[(Entity, Zone)]| {
        follow.zones = Some(zones.iter().map(|(entity, _)| *entity).collect());
        let all = follow.map_zones.iter().flatten().chain(zones.iter().map(|(_, zone)| zone));
        let all = all.cloned().collect();
        follow.camera_mut().set_zones(all)
    };
    let Err(error) = set(follow, &zones) else { return };
    let complaint = error.to_string();
    if follow.complaint != complaint {
        eprintln!("leadroom: {complaint}");
        follow.complaint = complaint;
    }
    let mut trial = follow.camera().clone();
    zones.retain(|(_, zone)| trial.set_zones(vec![zone.clone()]).is_ok());
    if set(follow, &zones).is_err() {
        follow.zones = Some(Vec::new());
    }
}
