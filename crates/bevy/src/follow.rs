//! The component that follows an entity, and the systems that run it.

use std::sync::Arc;

use bevy_camera::{Camera2d, Projection};
use bevy_ecs::prelude::*;
use bevy_math::{DVec3, Vec3};
use bevy_reflect::Reflect;
use bevy_time::Time;
use bevy_transform::prelude::*;

use super::own_zoom::OwnZoom;
use super::{MapZoneEntered, ZoneEntered};
use leadroom_camera::{Camera, Controls, Director, DirectorEvent, Obstacles, Subject, Tree, Units};
use leadroom_camera::{TraceRecorder, Zone};
use leadroom_level::{Runtime, RuntimeEvent};

/// Makes a camera follow an entity. The plugin writes the camera's `Transform`, so give the camera
/// no parent, and its `Projection`, whether orthographic or perspective. The view keeps the height that
/// you gave the camera, wherever no zone, tree or map sets `Zoom`.
///
/// What is passed to its [`Director`] in three dimensions (rails, places, obstacles) has leadroom's
/// z, which points into the screen: the negative of Bevy's.
#[derive(Component, Reflect, Clone)]
#[reflect(Component, from_reflect = false)]
#[require(Transform)]
pub struct Follow {
    /// The entity at the centre of the subject's body. While it is gone, the camera comes to rest.
    pub target: Entity,
    /// The player's hold on the 3D views. Its mouse counts are used up on each frame.
    #[reflect(ignore)]
    pub controls: Controls,
    #[reflect(ignore)]
    runtime: Runtime,
    #[reflect(ignore)]
    obstacles: Option<Arc<dyn Obstacles + Send + Sync>>,
    #[reflect(ignore)]
    own_zoom: OwnZoom,
    /// The zones of its map, which come first among the camera's.
    #[reflect(ignore)]
    pub(super) map_zones: Option<Vec<Zone>>,
    #[reflect(ignore)]
    pub(super) map_changed: bool,
    /// The entity of each of the others, once it has been given any.
    #[reflect(ignore)]
    pub(super) zones: Option<Vec<Entity>>,
    /// What was last said to be wrong with them.
    pub(super) complaint: String,
}

/// On the followed entity: what the game knows of it, such as its velocity and whether it is on
/// the ground, in Bevy's axes. Its position is ignored. Without this the camera works out what it can.
#[derive(Component, Reflect, Clone, Copy, Debug, Default)]
#[reflect(opaque, Component, Debug)]
pub struct Hints(pub Subject);

/// Triggered on a camera for each of its director's events, such as a cut or a cutscene's `send`.
#[derive(EntityEvent, Clone, Debug)]
#[non_exhaustive]
pub struct Directed {
    /// The camera.
    pub entity: Entity,
    /// What happened.
    pub event: DirectorEvent,
}

/// Triggered on a camera for each of its runtime's events: those of a map's triggers and doors too.
#[derive(EntityEvent, Clone, Debug)]
#[non_exhaustive]
pub struct CameraEvent {
    /// The camera.
    pub entity: Entity,
    /// What happened.
    pub event: RuntimeEvent,
}

impl Follow {
    /// Follows `target` with `tree`, in a world of one unit to a tile.
    pub fn new(target: Entity, tree: Tree) -> Self {
        let mut runtime = Runtime::new(Camera::new(tree));
        runtime.director_mut().set_flat(false);
        Self {
            target,
            controls: Controls::default(),
            runtime,
            obstacles: None,
            own_zoom: OwnZoom::default(),
            map_zones: None,
            map_changed: false,
            zones: None,
            complaint: String::new(),
        }
        .per_tile(1.0)
    }

    /// The same in a world with so many units, such as pixels, to a tile.
    #[must_use]
    pub fn per_tile(mut self, units: f64) -> Self {
        self.camera_mut().set_units(Units::per_tile(units).y_up());
        self
    }

    /// The same with walls that the orbit pulls in from, and that can stop the fly camera.
    #[must_use]
    pub fn among(self, obstacles: impl Obstacles + Send + Sync + 'static) -> Self {
        Self { obstacles: Some(Arc::new(obstacles)), ..self }
    }

    /// Starts a new recording, of the subject and of the camera.
    pub fn start_recording(&mut self) {
        self.runtime.start_recording();
    }

    /// Ends the recording. Its [CSV](TraceRecorder::to_csv) is what `leadroom score` and `tune` read.
    pub fn stop_recording(&mut self) -> Option<TraceRecorder> {
        self.runtime.stop_recording()
    }

    /// The side camera.
    pub fn camera(&self) -> &Camera {
        self.runtime.camera()
    }

    /// The side camera, for its bounds, properties, flags, targets and comfort.
    pub fn camera_mut(&mut self) -> &mut Camera {
        self.runtime.camera_mut()
    }

    /// The director.
    pub fn director(&self) -> &Director {
        self.runtime.director()
    }

    /// The director, for cuts, cutscenes and the 3D views.
    pub fn director_mut(&mut self) -> &mut Director {
        self.runtime.director_mut()
    }

    /// The runtime, to save it.
    pub fn runtime(&self) -> &Runtime {
        &self.runtime
    }

    /// The runtime, for respawns, a look at a place, and cutscenes and targets that join the map's.
    pub fn runtime_mut(&mut self) -> &mut Runtime {
        &mut self.runtime
    }
}

/// From Bevy's axes to leadroom's, and back.
fn mirrored([x, y, z]: [f64; 3]) -> [f64; 3] {
    [x, y, -z]
}

/// What a camera entity says of its picture.
type Lens<'a> = (Option<&'a bevy_camera::Camera>, Option<&'a Projection>, &'a Transform);

pub(super) fn read_lenses(mut cameras: Query<(&mut Follow, Lens, Has<Camera2d>)>) {
    for (mut follow, (output, projection, transform), is_2d) in &mut cameras {
        let Follow { runtime, own_zoom, .. } = &mut *follow;
        runtime.director_mut().set_flat(is_2d);
        if let Some(size) = output.and_then(bevy_camera::Camera::physical_viewport_size) {
            runtime.camera_mut().set_aspect(f64::from(size.x) / f64::from(size.y));
        }
        if let Some(projection) = projection {
            let viewport = output.and_then(bevy_camera::Camera::logical_viewport_size);
            own_zoom.read(projection, transform, viewport, runtime);
        }
    }
}

pub(super) fn advance(
    time: Res<Time>,
    mut cameras: Query<(Entity, &mut Follow)>,
    hints: Query<&Hints>,
    transforms: TransformHelper,
    mut commands: Commands,
) {
    for (entity, mut follow) in &mut cameras {
        let follow = &mut *follow;
        let mut subject = hints.get(follow.target).map_or(Subject::default(), |hints| hints.0);
        // To the camera, a subject that is nowhere stands still.
        let transform = transforms.compute_global_transform(follow.target);
        let position = transform.map_or(DVec3::NAN, |found| found.translation().as_dvec3());
        subject.position = mirrored(position.into());
        subject.velocity = subject.velocity.map(mirrored);

        let obstacles = |from, to| follow.obstacles.as_ref()?.first_hit(from, to);
        let dt = time.delta_secs_f64();
        follow.runtime.update_with(dt, &subject, &follow.controls, &obstacles, None);
        follow.controls.look = [0.0; 2];
        follow
            .runtime
            .events()
            .iter()
            .for_each(|event| report(event, entity, follow, &mut commands));
    }
}

fn report(event: &RuntimeEvent, entity: Entity, follow: &Follow, commands: &mut Commands) {
    let mut directed = |event| commands.trigger(Directed { entity, event });
    match event {
        RuntimeEvent::Cut => directed(DirectorEvent::Cut),
        RuntimeEvent::ViewReached(kind) => directed(DirectorEvent::ViewReached(*kind)),
        RuntimeEvent::Sent(name) => directed(DirectorEvent::Sent(name.clone())),
        RuntimeEvent::CutsceneEnded => directed(DirectorEvent::SceneEnded),
        &RuntimeEvent::ZoneEntered(index) => {
            let map_zones = follow.map_zones.as_deref().unwrap_or_default();
            if let Some(zone) = map_zones.get(index) {
                commands.trigger(MapZoneEntered { entity, name: zone.name.clone() });
            } else if let Some(&zone) = follow.zones.iter().flatten().nth(index - map_zones.len()) {
                commands.trigger(ZoneEntered { entity, zone });
            }
        }
        _ => {}
    }
    commands.trigger(CameraEvent { entity, event: event.clone() });
}

pub(super) fn place(mut cameras: Query<(&mut Follow, &mut Transform, Option<&mut Projection>)>) {
    let vector = |vector: [f64; 3]| -> Vec3 { DVec3::from(mirrored(vector)).as_vec3() };
    for (mut follow, mut transform, projection) in &mut cameras {
        let view = follow.director().view();
        let mut eye = vector(view.eye);
        match projection.map(Mut::into_inner) {
            Some(Projection::Orthographic(projection)) => {
                follow.own_zoom.write(projection, view.size[1] as f32);
                // In a 2D game z is the order of drawing, which a zoom must not cut into.
                if (view.yaw, view.pitch) == (0.0, 0.0) && projection.near < 0.0 {
                    eye.z = transform.translation.z;
                }
            }
            Some(Projection::Perspective(projection)) => {
                projection.fov = view.fov.to_radians() as f32;
                (projection.near, projection.far) = (view.near as f32, view.far as f32);
                projection.near_clip_plane = Vec3::NEG_Z.extend(-projection.near);
            }
            _ => {}
        }
        transform.translation = eye;
        transform.look_to(vector(view.forward()), vector(view.up()));
    }
}
