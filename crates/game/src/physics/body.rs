//! The player's dynamic body, in a Rapier world of what is near it.

use std::sync::Arc;

use glam::DVec2;
use rapier2d::prelude::*;

use super::{Block, GroundShapes, Patch, SKIN, StepMotion, narrow, widen};
use crate::space::Area;
use leadroom_camera::STEP;

/// Blocks nearer than this are in the world, where the solver parts the body from them.
const WITHIN_TOUCH: f64 = 0.5;

pub(crate) struct Body {
    world: PhysicsWorld,
    handle: RigidBodyHandle,
    /// The kinematic bodies that stand for the blocks within touch.
    blocks: Vec<(RigidBodyHandle, DVec2)>,
    patch: Arc<Patch>,
    half: DVec2,
}

impl Body {
    pub fn new(ground: &GroundShapes, area: Area, velocity: DVec2) -> Self {
        let patch = ground.patch_at(area.center);
        // The player's own rules supply gravity, and casts ahead take the place of prediction.
        let mut world = PhysicsWorld { gravity: Vector::ZERO, ..PhysicsWorld::new() };
        world.integration_parameters = IntegrationParameters {
            dt: STEP as f32,
            num_solver_iterations: 1,
            max_ccd_substeps: 0,
            contact_recycling: false,
            normalized_prediction_distance: 0.0,
            normalized_allowed_linear_error: 0.0,
            ..IntegrationParameters::default()
        };
        if let Some(walls) = &patch.walls {
            world.insert_collider(ColliderBuilder::new(walls.clone()).friction(0.0), None);
        }
        let body = RigidBodyBuilder::dynamic()
            .translation(narrow(area.center - patch.origin))
            .linvel(narrow(velocity))
            .lock_rotations()
            .can_sleep(false);
        let (handle, _) = world.insert(body, cuboid(area.grown(-SKIN).half));
        Self { world, handle, blocks: Vec::new(), patch, half: area.half }
    }

    pub fn area(&self) -> Area {
        let center = self.patch.origin + widen(self.world.bodies[self.handle].translation());
        Area { center, half: self.half }
    }

    pub fn velocity(&self) -> DVec2 {
        widen(self.world.bodies[self.handle].linvel())
    }

    pub fn stop(&mut self) {
        self.world.bodies[self.handle].set_linvel(Vector::ZERO, true);
    }

    pub fn patch(&self) -> &Arc<Patch> {
        &self.patch
    }

    pub fn step(&mut self, ground: &GroundShapes, blocks: &[Block], motion: &StepMotion) {
        self.place_blocks(blocks);
        self.world.bodies[self.handle].set_linvel(narrow(motion.velocity), true);
        self.world.step();
        if motion.shift != DVec2::ZERO {
            let body = &mut self.world.bodies[self.handle];
            body.set_translation(body.translation() + narrow(motion.shift), true);
        }
        if !self.patch.holds(self.area().center) {
            *self = Self::new(ground, self.area(), self.velocity());
        }
    }

    fn place_blocks(&mut self, blocks: &[Block]) {
        let reach = self.area().grown(WITHIN_TOUCH);
        let touching = blocks.iter().filter(|b| !b.one_way && !b.unseen && b.area.overlaps(&reach));
        if !touching.clone().map(|block| block.area.half).eq(self.blocks.iter().map(|b| b.1)) {
            for (handle, _) in self.blocks.drain(..) {
                self.world.remove_body(handle);
            }
            for block in touching.clone() {
                let body = RigidBodyBuilder::kinematic_velocity_based();
                let (handle, _) = self.world.insert(body, cuboid(block.area.half));
                self.blocks.push((handle, block.area.half));
            }
        }
        for (block, (handle, _)) in touching.zip(&self.blocks) {
            let body = &mut self.world.bodies[*handle];
            body.set_translation(narrow(block.area.center - self.patch.origin), true);
            body.set_linvel(narrow(block.velocity), true);
        }
    }
}

fn cuboid(half: DVec2) -> ColliderBuilder {
    ColliderBuilder::cuboid(half.x as f32, half.y as f32).friction(0.0)
}

impl Clone for Body {
    fn clone(&self) -> Self {
        let from = &self.world;
        // The rest of a world is scratch space, or joints and soft bodies, of which there are none.
        let world = PhysicsWorld {
            gravity: from.gravity,
            integration_parameters: from.integration_parameters,
            islands: from.islands.clone(),
            broad_phase: from.broad_phase.clone(),
            narrow_phase: from.narrow_phase.clone(),
            bodies: from.bodies.clone(),
            colliders: from.colliders.clone(),
            ..PhysicsWorld::new()
        };
        Self { world, blocks: self.blocks.clone(), patch: self.patch.clone(), ..*self }
    }
}
