//! Subjects that move in `FixedUpdate`.

use bevy_ecs::prelude::*;
use bevy_math::Vec3;
use bevy_reflect::Reflect;
use bevy_time::{Fixed, Time};
use bevy_transform::prelude::*;

/// On an entity that moves in `FixedUpdate`: shows it between its last two places on every frame.
///
/// The camera is smooth without this, but the subject trembles against it. Leave it out if your
/// physics interpolates already. `FixedUpdate` sees the true place, and a place that is set outside
/// it is a teleport.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(Component)]
#[require(Transform)]
pub struct Interpolated {
    before: Vec3,
    after: Vec3,
    shown: Option<Vec3>,
}

pub(super) fn restore(mut subjects: Query<(&mut Transform, &mut Interpolated)>) {
    for (mut transform, mut places) in &mut subjects {
        if places.shown == Some(transform.translation) {
            transform.translation = places.after;
        } else {
            places.before = transform.translation;
        }
    }
}

pub(super) fn note_start(mut subjects: Query<(&Transform, &mut Interpolated)>) {
    for (transform, mut places) in &mut subjects {
        places.before = transform.translation;
    }
}

pub(super) fn show(
    time: Res<Time<Fixed>>,
    mut subjects: Query<(&mut Transform, &mut Interpolated)>,
) {
    for (mut transform, mut places) in &mut subjects {
        places.after = transform.translation;
        if places.shown.is_some() {
            let moved = places.after - places.before;
            transform.translation = places.before + moved * time.overstep_fraction();
        } else {
            places.before = places.after;
        }
        places.shown = Some(transform.translation);
    }
}
