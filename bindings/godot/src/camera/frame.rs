//! One frame: from the scene to the camera, and back.

use godot::builtin::Side;
use godot::classes::camera_2d::Camera2DProcessCallback;
use godot::classes::node::{InternalMode, PhysicsInterpolationMode};
use godot::classes::{CharacterBody2D, PhysicsBody2D, RenderingServer, RigidBody2D};
use godot::prelude::*;
use leadroom::{Comfort, Event, Rect, Subject, Target, Terrain};

use super::{LeadroomCamera2D, color};
use crate::{to_point, to_vector};

/// What a `Camera2D` has for a limit that is not set.
const NO_LIMIT: f64 = 10_000_000.0;

/// The targets of one name.
pub struct TargetGroup {
    pub name: String,
    pub members: Vec<TargetMember>,
}

pub struct TargetMember {
    pub target: Target,
    /// A node that it moves with, and is gone with.
    pub node: Option<Gd<Node2D>>,
}

impl LeadroomCamera2D {
    pub(super) fn followed(&self) -> Option<Gd<Node2D>> {
        match &self.target {
            Some(target) => target.is_instance_valid().then(|| target.clone()),
            None => self.base().get_parent()?.try_cast().ok(),
        }
    }

    /// The camera steps on the clock that moves its target, or the target would tremble on screen.
    /// Where Godot interpolates between physics ticks, it then interpolates both alike.
    pub(super) fn moves_with_physics(&self) -> bool {
        let node = self.base();
        self.followed().is_some_and(|target| target.try_cast::<PhysicsBody2D>().is_ok())
            || node.is_physics_interpolated_and_enabled()
            || node.get_process_callback() == Camera2DProcessCallback::PHYSICS
    }

    fn subject(&self) -> Option<Subject> {
        let target = self.followed().filter(|target| target.is_inside_tree())?;
        let subject = Subject::at(to_point(target.get_global_position() + self.target_offset));
        let mut subject = match_class! { target,
            body @ CharacterBody2D => {
                let mut subject = subject.moving(to_point(body.get_real_velocity())).on_ground(body.is_on_floor());
                subject.on_wall = body.is_on_wall_only();
                subject
            },
            body @ RigidBody2D => subject.moving(to_point(body.get_linear_velocity())),
            _ => subject,
        };
        subject.intent = self.intent.is_finite().then(|| to_point(self.intent));
        subject.facing = (self.facing != 0.0).then(|| 90.0 * self.facing.signum());
        (subject.aim, subject.peek) = (to_point(self.aim), to_point(self.peek));
        Some(subject)
    }

    pub(super) fn play_frame(&mut self, delta: f64) {
        self.refresh();
        // Without a target the view holds still.
        let Some(subject) = self.subject() else { return };
        self.stale.is_before_first_frame = false;
        self.follow_limits();
        self.follow_targets();
        let [width, height] = to_point(self.base().get_viewport_rect().size);
        let camera = &mut self.follower.camera;
        camera.set_aspect(width / height);
        camera.set_comfort(Comfort::new(self.reduced_motion, self.effect_scale));
        camera.set_pixel_snap(self.pixel_snap.then_some(1.0));
        let terrain = self.physics.as_ref().map(|physics| physics as &dyn Terrain);
        let view = self.follower.update(delta, &subject, terrain);

        let (zoom, roll) =
            (Vector2::splat((height / view.size[1]) as real), view.roll.to_radians() as real);
        let mut node = self.base_mut();
        if zoom.y > 0.0 && zoom != node.get_zoom() {
            node.set_zoom(zoom);
        }
        node.set_global_transform(Transform2D::from_angle_origin(roll, to_vector(view.center)));
        drop(node);
        self.draw_overlay();
        self.emit_events();
    }

    /// Makes the `Camera2D` limits the bounds, so that the view brakes before it meets them.
    fn follow_limits(&mut self) {
        let limit = |side| f64::from(self.base().get_limit(side));
        let limits = Rect::new(
            [limit(Side::LEFT), limit(Side::TOP)],
            [limit(Side::RIGHT), limit(Side::BOTTOM)],
        );
        let limits =
            Some(limits).filter(|&limits| limits != Rect::new([-NO_LIMIT; 2], [NO_LIMIT; 2]));
        if std::mem::replace(&mut self.limits, limits) != limits {
            let bounds = limits.or(self.follower.map().map(|map| map.bounds()));
            self.follower.camera.set_bounds(bounds);
        }
    }

    fn follow_targets(&mut self) {
        for group in &self.target_groups {
            let place = |member: &TargetMember| {
                let mut target = member.target;
                if let Some(node) = &member.node {
                    let is_there = node.is_instance_valid() && node.is_inside_tree();
                    target.position = is_there.then(|| to_point(node.get_global_position()))?;
                }
                Some(target)
            };
            let targets: Vec<Target> = group.members.iter().filter_map(place).collect();
            self.follower.camera.set_targets(&group.name, &targets);
        }
    }

    fn emit_events(&mut self) {
        // A handler may change the camera, so the names are taken first.
        let camera = &self.follower.camera;
        let signals = camera.events().iter().filter_map(|&event| match event {
            Event::Cut => Some(("view_cut", None)),
            Event::ZoneEntered(zone) => {
                Some(("zone_entered", Some(camera.zones()[zone].name.to_variant())))
            }
            Event::BlendFinished => Some(("blend_finished", None)),
            _ => None,
        });
        let signals: Vec<_> = signals.collect();
        if camera.events().contains(&Event::Cut) {
            self.base_mut().force_update_scroll();
            self.base_mut().reset_physics_interpolation();
        }
        for (signal, argument) in signals {
            self.base_mut().emit_signal(signal, argument.as_slice());
        }
    }

    fn draw_overlay(&mut self) {
        if !self.show_overlay {
            return self.overlay.take().into_iter().for_each(|mut canvas| canvas.queue_free());
        }
        let canvas = self.overlay.clone().unwrap_or_else(|| {
            let mut canvas = Node2D::new_alloc();
            canvas.set_as_top_level(true);
            canvas.set_z_index(RenderingServer::CANVAS_ITEM_Z_MAX);
            canvas.set_physics_interpolation_mode(PhysicsInterpolationMode::OFF);
            self.base_mut().add_child_ex(&canvas).internal(InternalMode::BACK).done();
            canvas
        });
        let (mut server, item) = (RenderingServer::singleton(), canvas.get_canvas_item());
        server.canvas_item_clear(item);
        for line in self.follower.camera.overlay_lines() {
            server.canvas_item_add_line(
                item,
                to_vector(line.from),
                to_vector(line.to),
                color(line.mark),
            );
        }
        self.overlay = Some(canvas);
    }
}
