//! Ray casts in Godot's physics world.

use godot::classes::{
    AnimatableBody2D, CharacterBody2D, CollisionObject2D, Engine, PhysicsRayQueryParameters2D,
    PhysicsServer2D, ProjectSettings, RigidBody2D, StaticBody2D, TileMapLayer, World2D,
};
use godot::prelude::*;
use leadroom::{Terrain, TerrainHit};

use crate::{to_point, to_vector};

/// Bodies that one ray may pass through before it gives up.
const MOST_PASSED: usize = 8;
/// Pixels by which a ray goes on into a body that it passes. A ray ignores a shape that it starts in.
const INSIDE: real = 0.05;

/// The static and animatable bodies on some collision layers.
pub struct PhysicsTerrain {
    world: Gd<World2D>,
    query: Gd<PhysicsRayQueryParameters2D>,
    is_threaded: bool,
}

impl PhysicsTerrain {
    pub fn new(world: Gd<World2D>) -> Self {
        let threaded =
            ProjectSettings::singleton().get_setting("physics/2d/run_on_separate_thread");
        let query = PhysicsRayQueryParameters2D::new_gd();
        Self { world, query, is_threaded: threaded.booleanize() }
    }

    pub fn set_mask(&mut self, mask: u32) {
        self.query.set_collision_mask(mask);
    }

    /// Physics on a thread of its own answers rays only during a physics tick.
    pub fn is_open(&self) -> bool {
        !self.is_threaded || Engine::singleton().is_in_physics_frame()
    }
}

impl Terrain for PhysicsTerrain {
    fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        let (from, to) = (to_vector(from), to_vector(to));
        let direction = (to - from).try_normalized()?;
        let (mut space, mut query) = (self.world.get_direct_space_state()?, self.query.clone());
        let (mask, mut start) = (query.get_collision_mask(), from);
        query.set_to(to);
        for _ in 0..MOST_PASSED {
            query.set_from(start);
            let hit = space.intersect_ray(&query);
            let position: Vector2 = hit.get("position")?.to();
            let (normal, body): (Vector2, Rid) = (hit.get("normal")?.to(), hit.get("rid")?.to());
            let collider = hit.get("collider")?.try_to::<Gd<Node>>().ok();
            let velocity = ground_velocity(collider.clone(), body);
            let is_from_above = normal.y < -0.1 && direction.y > 0.0;
            start = position + direction * INSIDE;
            let shape = hit.get("shape")?.to();
            let inside = position - normal * INSIDE;
            if let Some(velocity) = velocity
                && (is_from_above
                    || !collider.is_some_and(|node| is_one_way(node, shape, inside, mask)))
            {
                let fraction = from.distance_to(position) / from.distance_to(to);
                return Some(
                    TerrainHit::new(fraction.into(), to_point(normal)).moving(to_point(velocity)),
                );
            }
            if (to - start).dot(direction) <= 0.0 {
                break;
            }
        }
        None
    }
}

/// The velocity of a body that is ground, or `None` for a creature or a loose body. Its node is asked,
/// since each question to the physics server would stall a physics thread.
fn ground_velocity(collider: Option<Gd<Node>>, body: Rid) -> Option<Vector2> {
    let Some(collider) = collider else { return Some(Vector2::ZERO) };
    match_class! { collider,
        _ @ CharacterBody2D => None,
        loose @ RigidBody2D => loose.is_freeze_enabled().then_some(Vector2::ZERO),
        _ @ AnimatableBody2D => {
            let state = PhysicsServer2D::singleton().body_get_direct_state(body);
            Some(state.map_or(Vector2::ZERO, |state| state.get_linear_velocity()))
        },
        fixed @ StaticBody2D => Some(fixed.get_constant_linear_velocity()),
        _ => Some(Vector2::ZERO),
    }
}

/// Godot's rays hit one-way shapes from every side, and do not say that they have.
fn is_one_way(collider: Gd<Node>, shape: i32, inside: Vector2, mask: u32) -> bool {
    match_class! { collider,
        body @ CollisionObject2D => body.is_shape_owner_one_way_collision_enabled(body.shape_find_owner(shape)),
        layer @ TileMapLayer => {
            let cell = layer.local_to_map(layer.to_local(inside));
            let mut polygons = super::tiles::polygons(&layer, cell, mask).into_iter();
            polygons.any(|polygon| polygon.is_one_way)
        },
        _ => false,
    }
}
