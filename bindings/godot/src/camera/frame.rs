//! One frame: from the scene to the camera, and back.

use godot::classes::camera_2d::Camera2DProcessCallback;
use godot::classes::node::PhysicsInterpolationMode;
use godot::classes::{AnimatableBody2D, PhysicsBody2D, RigidBody2D};
use godot::prelude::*;
use leadroom::{Comfort, RuntimeEvent, Subject, Target, Terrain};

use super::clock::Clock;
use super::motion::body_of;
use super::{LeadroomCamera2D, screen, zone_nodes};
use crate::{shapes, to_point};

/// Seconds in which the view glides to a target that the game has not handed over to.
const HAND_OVER: f64 = 0.5;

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

fn is_there(node: &Gd<Node2D>) -> bool {
    node.is_instance_valid() && node.is_inside_tree()
}

impl LeadroomCamera2D {
    /// The target, or once that is gone, a node that is left of the targets `group`.
    pub(super) fn followed(&self) -> Option<Gd<Node2D>> {
        let Some(target) = &self.target else { return self.base().get_parent()?.try_cast().ok() };
        let groups = self.target_groups.iter().filter(|g| g.name.eq_ignore_ascii_case("group"));
        let others = groups.flat_map(|group| &group.members).flat_map(|member| &member.node);
        std::iter::once(target).chain(others).find(|node| is_there(node)).cloned()
    }

    pub(super) fn begin_frame(&mut self) {
        if let Some(target) = self.followed() {
            self.clock.begin_frame(target.get_global_position());
        }
    }

    pub(super) fn end_frame(&mut self, now: Clock, delta: f64) {
        if now == Clock::Process {
            self.watch_files(delta);
        }
        if self.manual {
            return;
        }
        let target = self.followed();
        if let Some(target) = &target {
            self.clock.end_frame(now, target.get_global_position());
            self.interpolate_like(target);
        }
        if now == self.clock_for(target.as_ref().and_then(body_of)) {
            // The game may have placed its player since the start, and the level has its bodies now.
            if std::mem::take(&mut self.is_starting) && self.subject.is_some() {
                self.follower.camera_mut().rest();
            }
            self.play_frame(delta);
        }
    }

    /// Shows the resting view, since a scene can be drawn before it is first processed.
    pub(super) fn start(&mut self) {
        if !self.manual && self.base().is_inside_tree() && self.subject.is_none() {
            self.play_frame(0.0);
        }
    }

    fn interpolate_like(&mut self, target: &Gd<Node2D>) {
        let is_interpolated = target.is_physics_interpolated();
        if is_interpolated != self.base().is_physics_interpolated() {
            self.base_mut().set_physics_interpolation_mode(match is_interpolated {
                true => PhysicsInterpolationMode::ON,
                false => PhysicsInterpolationMode::OFF,
            });
            self.base_mut().reset_physics_interpolation();
        }
    }

    fn clock_for(&self, body: Option<Gd<PhysicsBody2D>>) -> Clock {
        let node = self.base();
        // Godot interpolates only between physics ticks, and moves these bodies just before one.
        let is_simulated = body.clone().is_some_and(|body| {
            match_class! { body, _ @ RigidBody2D => true, _ @ AnimatableBody2D => true, _ => false }
        });
        if is_simulated || node.is_physics_interpolated_and_enabled() {
            return Clock::Physics;
        }
        let is_physical =
            body.is_some() || node.get_process_callback() == Camera2DProcessCallback::PHYSICS;
        self.clock.clock().unwrap_or(if is_physical { Clock::Physics } else { Clock::Process })
    }

    fn read_subject(&mut self, delta: f64) -> Option<Subject> {
        let Some(target) = self.followed().filter(is_there) else {
            // The view comes to rest, and effects and cutscenes play on.
            return self.subject.map(|last| Subject::at(last.position).moving([0.0; 2]));
        };
        if self.motion.is_new(&target) {
            self.follower.runtime.hand_over(HAND_OVER);
        }
        if !self.motion.has_seen(&target) {
            self.follower.runtime.set_body_size(body_of(&target).and_then(shapes::size_of));
        }
        if let Some(physics) = &mut self.physics {
            physics.set_mask(Self::ground_mask(self.terrain_mask, Some(&target)));
        }
        let mut subject = self.motion.read(&target, self.target_offset, delta);
        subject.intent = self.intent.is_finite().then(|| to_point(self.intent));
        subject.facing = (self.facing != 0.0).then(|| 90.0 * self.facing.signum());
        (subject.aim, subject.peek) = (to_point(self.aim), to_point(self.peek));
        Some(subject)
    }

    pub(super) fn play_frame(&mut self, delta: f64) {
        if !self.base().is_inside_tree() {
            return;
        }
        self.refresh();
        let Some(subject) = self.read_subject(delta) else { return };
        self.subject = Some(subject);
        self.poll_zones([subject.position[0], subject.position[1]], zone_nodes::TURNS);
        self.read_screen();
        self.follow_targets();
        let physics = self.physics.as_ref().filter(|physics| physics.is_open());
        self.follower.update(delta, &subject, physics.map(|physics| physics as &dyn Terrain));

        let is_cut = self.follower.runtime.events().contains(&RuntimeEvent::Cut);
        self.game_zoom.advance(delta, self.follower.camera().steady_view().size[1], is_cut);
        self.show_view(is_cut);
        self.draw_overlay();
        self.draw_bars();
        self.emit_events();
    }

    /// Tells the camera of the node's screen, zoom, limits and comfort settings.
    pub(super) fn read_screen(&mut self) {
        let (zoom, size) = (self.base().get_zoom(), screen::size(&self.base()));
        self.game_zoom.read(zoom, size, &mut self.follower);
        let map = self.follower.map().map(|map| map.bounds());
        let bounds = screen::limited(&mut self.base_mut(), map);
        let camera = self.follower.camera_mut();
        camera.set_bounds(bounds);
        camera.set_comfort(Comfort::new(self.reduced_motion, self.effect_scale));
        camera.set_pixel_snap(self.pixel_snap.then_some(1.0));
    }

    pub(super) fn show_view(&mut self, is_cut: bool) {
        let view = self.follower.runtime.director().view();
        let zoom = self.game_zoom.for_height(view.size[1] / self.follower.axes().units_per_tile);
        screen::show(&mut self.base_mut(), &view, zoom, is_cut);
    }

    fn follow_targets(&mut self) {
        for group in &self.target_groups {
            let place = |member: &TargetMember| {
                let mut target = member.target;
                if let Some(node) = &member.node {
                    target.position =
                        is_there(node).then(|| to_point(node.get_global_position()))?;
                }
                Some(target)
            };
            let targets: Vec<Target> = group.members.iter().filter_map(place).collect();
            self.follower.runtime.set_targets(&group.name, &targets);
        }
    }

    fn emit_events(&mut self) {
        // A handler may change the camera, so the names are taken first.
        let zones = self.follower.camera().zones();
        let signals = self.follower.runtime.events().iter().filter_map(|event| {
            let (signal, name) = match event {
                RuntimeEvent::Cut => ("view_cut", None),
                RuntimeEvent::ZoneEntered(zone) => ("zone_entered", Some(&zones[*zone].name)),
                RuntimeEvent::BlendFinished => ("blend_finished", None),
                RuntimeEvent::Triggered(name) => ("triggered", Some(name)),
                RuntimeEvent::CutsceneStarted(name) => ("cutscene_started", Some(name)),
                RuntimeEvent::Sent(event) => ("cutscene_event", Some(event)),
                RuntimeEvent::CutsceneEnded => ("cutscene_ended", None),
                RuntimeEvent::OpenDoor(name) => ("open_door", Some(name)),
                RuntimeEvent::CloseDoor(name) => ("close_door", Some(name)),
                _ => return None,
            };
            Some((signal, name.map(String::to_variant)))
        });
        for (signal, argument) in signals.collect::<Vec<_>>() {
            self.base_mut().emit_signal(signal, argument.as_slice());
        }
    }
}
