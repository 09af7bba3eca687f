//! Ray casts in Godot's physics world.

use godot::classes::physics_server_2d::{BodyMode, BodyState};
use godot::classes::{
    CharacterBody2D, CollisionObject2D, PhysicsRayQueryParameters2D, PhysicsServer2D, TileMapLayer,
    World2D,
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
}

impl PhysicsTerrain {
    pub fn new(world: Gd<World2D>, mask: u32) -> Self {
        let mut query = PhysicsRayQueryParameters2D::new_gd();
        query.set_collision_mask(mask);
        Self { world, query }
    }
}

impl Terrain for PhysicsTerrain {
    fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        let (from, to) = (to_vector(from), to_vector(to));
        let direction = (to - from).try_normalized()?;
        let (mut space, mut query) = (self.world.get_direct_space_state()?, self.query.clone());
        let (server, mut start) = (PhysicsServer2D::singleton(), from);
        query.set_to(to);
        for _ in 0..MOST_PASSED {
            query.set_from(start);
            let hit = space.intersect_ray(&query);
            let position: Vector2 = hit.get("position")?.to();
            let (normal, body): (Vector2, Rid) = (hit.get("normal")?.to(), hit.get("rid")?.to());
            let collider = hit.get("collider")?.try_to::<Gd<Node>>().ok();
            let mode = server.body_get_mode(body);
            let is_creature = collider
                .as_ref()
                .is_some_and(|node| node.clone().try_cast::<CharacterBody2D>().is_ok());
            let is_ground = matches!(mode, BodyMode::STATIC | BodyMode::KINEMATIC) && !is_creature;
            let is_from_above = normal.y < -0.1 && direction.y > 0.0;
            start = position + direction * INSIDE;
            let shape = hit.get("shape")?.to();
            if is_ground
                && (is_from_above
                    || !collider
                        .is_some_and(|node| is_one_way(node, shape, position - normal * INSIDE)))
            {
                let fraction = from.distance_to(position) / from.distance_to(to);
                let velocity = server.body_get_state(body, BodyState::LINEAR_VELOCITY).to();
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

/// Godot's rays hit one-way shapes from every side, and do not say that they have.
fn is_one_way(collider: Gd<Node>, shape: i32, inside: Vector2) -> bool {
    match_class! { collider,
        body @ CollisionObject2D => body.is_shape_owner_one_way_collision_enabled(body.shape_find_owner(shape)),
        layer @ TileMapLayer => {
            let cell = layer.local_to_map(layer.to_local(inside));
            let mut polygons = super::tiles::polygons(&layer, cell).into_iter();
            polygons.any(|polygon| polygon.is_one_way)
        },
        _ => false,
    }
}
