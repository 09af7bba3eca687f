//! Camera zones, as components.

use bevy_ecs::prelude::*;
use bevy_math::DVec2;
use bevy_transform::prelude::*;

use super::Follow;
use crate::{Rect, Shape, Zone};

/// A zone for every following camera. Its shape is measured from the entity's position, and is not
/// turned or scaled with it. It can be added, changed, moved and removed in play.
///
/// One that has an error is left out, with the reason on standard error.
#[derive(Component, Clone, Debug)]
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
        if has_none || (!changed && follow.zones.is_some()) {
            continue;
        }
        let mut placed = Vec::new();
        for (entity, CameraZone(zone)) in &zones {
            let transform = transforms.compute_global_transform(entity).unwrap_or_default();
            let shape = shifted(&zone.shape, transform.translation().truncate().as_dvec2());
            placed.push((entity, Zone { shape, ..zone.clone() }));
        }
        placed.sort_by_key(|(entity, _)| entity.index());
        give(&mut follow, placed);
    }
}

fn give(follow: &mut Follow, mut zones: Vec<(Entity, Zone)>) {
    let set = |follow: &mut Follow, zones: &[(Entity, Zone)]| {
        follow.zones = Some(zones.iter().map(|(entity, _)| *entity).collect());
        follow.camera_mut().set_zones(zones.iter().map(|(_, zone)| zone.clone()).collect())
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

fn shifted(shape: &Shape, by: DVec2) -> Shape {
    let point = |point: &[f64; 2]| (DVec2::from(*point) + by).to_array();
    match shape {
        Shape::Rect(rect) => Shape::Rect(Rect::new(point(&rect.min), point(&rect.max))),
        Shape::Ellipse(rect) => Shape::Ellipse(Rect::new(point(&rect.min), point(&rect.max))),
        Shape::Polygon(corners) => Shape::Polygon(corners.iter().map(point).collect()),
    }
}
