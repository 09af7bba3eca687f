//! What scripts call.

use godot::global::Error as Status;
use godot::prelude::*;
use leadroom::{Camera, Error, Problem, Shake, Target, Tree};

use super::LeadroomCamera2D;
use super::frame::{TargetGroup, TargetMember};
use super::motion::MotionWatch;
use super::setup::Stale;
use crate::{inspector, to_point};

#[godot_api(secondary)]
impl LeadroomCamera2D {
    /// Plays one frame. Call it yourself if `manual` is on.
    #[func]
    fn advance(&mut self, delta: f64) {
        self.play_frame(delta);
    }

    /// Reads the trees, the map, the zones and the terrain again, and blends to any change.
    #[func]
    fn reload(&mut self) -> Status {
        self.stale = Stale::default();
        self.refresh()
    }

    /// Jumps to the resting view on the next frame. Use it at a respawn.
    #[func]
    fn cut(&mut self) {
        self.follower.cut();
        self.motion.forget_place();
    }

    /// A cut after which the map's triggers and effects act as they first did.
    #[func]
    fn restart(&mut self) {
        self.follower.runtime.restart();
        self.motion.forget_place();
    }

    /// Makes another character the target, and glides to them in this many seconds. 0 cuts.
    #[func]
    fn hand_over(&mut self, to: Gd<Node2D>, #[opt(default = 1.0)] seconds: f64) {
        self.set_target(Some(to));
        self.follower.runtime.hand_over(seconds);
        self.motion = MotionWatch::default();
    }

    /// Says which way the target falls. The nearest of down, up, left and right counts. With
    /// `turn_view`, the picture turns until that is the bottom of the screen.
    #[func]
    fn set_gravity(&mut self, down: Vector2, #[opt(default = false)] turn_view: bool) -> Status {
        let result =
            leadroom_bindings::gravity(to_point(down), self.follower.axes()).map(|gravity| {
                self.camera().turn_with_gravity(turn_view);
                self.camera().set_gravity(gravity);
            });
        self.report(result)
    }

    /// Moves the camera with a target who goes through a portal: they keep their place on screen.
    #[func]
    fn warp(&mut self, by: Vector2) {
        self.follower.warp(to_point(by));
        self.motion.warp(by);
        if self.subject.is_some() && self.base().is_inside_tree() {
            self.show_view(true);
        }
    }

    /// Knocks the view this many pixels, and lets it back. A third of a tile suits a gun.
    #[func]
    fn kick(&mut self, by: Vector2) {
        self.camera().kick(to_point(by));
    }

    /// Knocks the view round, and lets it back. 2 degrees are felt; 10 are violent.
    #[func]
    fn kick_roll(&mut self, degrees: f64) {
        self.camera().kick_roll(degrees);
    }

    /// Knocks the camera closer by a share of its distance, and lets it back. 0.05 is a firm hit.
    #[func]
    fn punch(&mut self, share: f64) {
        self.camera().punch(share);
    }

    /// Starts a shake that moves the view by `pixels` at most. A zone can `Mute` its channel.
    #[func]
    fn shake(&mut self, pixels: f64, seconds: f64, #[opt(default = "shake")] channel: GString) {
        self.camera().shake(Shake::new(pixels, seconds).on_channel(&channel.to_string()));
    }

    /// Starts a shake at a place. It weakens with the target's distance, to nothing at `radius`.
    #[func]
    fn shake_at(
        &mut self,
        pixels: f64,
        seconds: f64,
        source: Vector2,
        radius: f64,
        #[opt(default = "shake")] channel: GString,
    ) {
        let shake = Shake::new(pixels, seconds).at(to_point(source), radius);
        self.camera().shake(shake.on_channel(&channel.to_string()));
    }

    /// Sets a number that a tree declares under `numbers`, such as the player's health.
    #[func]
    fn set_number(&mut self, number_name: String, number: f64) -> Status {
        self.refresh();
        let result = self.follower.set_number(&number_name, number);
        self.report(result)
    }

    /// Says whether the player holds a button, for the `button` leaf to read.
    #[func]
    fn set_button(&mut self, button: String, held: bool) {
        self.camera().set_button(&button, held);
    }

    /// Sets a flag, for the `flag` leaf and a modifier's `When` to read.
    #[func]
    fn set_flag(&mut self, flag: String, on: bool) {
        self.camera().set_flag(&flag, on);
    }

    /// Sets the targets of one name: `focus`, `enemy`, `cue`, `group` or your own. Each is a
    /// `Vector2`, or a `Node2D`, which is followed until it is freed. A node's metadata `weight` is
    /// how hard it pulls, where the camera's own target pulls with 1.
    #[func]
    fn set_targets(&mut self, group: String, targets: AnyArray) -> Status {
        let members: Result<Vec<_>, Error> =
            targets.iter_shared().map(|given| member(&given)).collect();
        let result = members.map(|members| {
            self.target_groups.retain(|known| known.name != group);
            self.target_groups.push(TargetGroup { name: group, members });
        });
        self.report(result)
    }

    /// Tells a tree that foresees how the target moves, in pixels and seconds. It learns, in play,
    /// each that is `NAN`.
    #[func]
    fn set_character(
        &mut self,
        run_speed: f64,
        jump_height: f64,
        gravity: f64,
        fall_speed: f64,
        foot_height: f64,
    ) -> Status {
        let character = leadroom_bindings::character([
            run_speed,
            jump_height,
            gravity,
            fall_speed,
            foot_height,
        ]);
        let result = self.camera().set_character(character);
        self.report(result)
    }

    /// Sets a property over any zone's value. `null` undoes that.
    #[func]
    fn override_property(&mut self, property: String, value: Variant) -> Status {
        if value.is_nil() {
            self.camera().clear_property(&property);
            return Status::OK;
        }
        self.refresh();
        let value = inspector::to_value(&property, &value, &self.to_gd().upcast());
        let result = value.and_then(|value| self.follower.set_property(&property, value));
        self.report(result)
    }

    /// The value in force for a property, or `null` if the running tree has no such property.
    #[func]
    fn get_property_value(&mut self, property: String) -> Variant {
        self.camera().value(&property).as_ref().map(inspector::to_variant).unwrap_or_default()
    }

    /// Blends to a tree for a while, such as `conversation` or `combat`. An empty name blends back.
    #[func]
    fn interrupt(&mut self, tree_name: String) -> Status {
        let result = self.named(&tree_name).map(|tree| self.follower.camera_mut().interrupt(tree));
        self.report(result)
    }

    /// Runs one tree in every zone, with each zone's properties. An empty name undoes that.
    #[func]
    fn force_tree(&mut self, tree_name: String) -> Status {
        let result = self.named(&tree_name).map(|tree| self.follower.camera_mut().force_tree(tree));
        self.report(result)
    }

    /// The name of the zone in charge, or an empty string.
    #[func]
    fn get_zone_name(&self) -> String {
        self.follower.camera().zone().map(|zone| zone.name.clone()).unwrap_or_default()
    }

    /// The name of the tree that is running, or being blended to.
    #[func]
    fn get_running_tree(&mut self) -> String {
        self.camera().tree().name().to_owned()
    }

    /// Whether the tree's `signal` leaf raised this signal in the last frame.
    #[func]
    fn is_raised(&self, tree_signal: String) -> bool {
        self.follower.camera().signal(&tree_signal)
    }

    /// Whether the game should wait, because a zone with `Freeze` is being blended to.
    #[func]
    fn freezes_game(&self) -> bool {
        self.follower.camera().freezes_game()
    }

    /// All that changes in play, as JSON, for a save game or a rollback.
    #[func]
    fn save_state(&self) -> String {
        self.follower.save()
    }

    /// Goes back to a saved state, in a scene with the same trees and zones.
    #[func]
    fn restore_state(&mut self, state: String) -> Status {
        self.refresh();
        let result = self.follower.restore(&state).map(|()| {
            self.is_starting = false;
            self.motion.forget_place();
        });
        self.report(result)
    }

    /// Starts a new recording of the target's path.
    #[func]
    fn start_recording(&mut self) {
        self.follower.start_recording();
    }

    /// Ends the recording, and gives it as CSV that `leadroom score` and `tune` read with no flags.
    #[func]
    fn stop_recording(&mut self) -> String {
        self.follower.stop_recording().unwrap_or_else(|error| {
            self.report(Err(error));
            String::new()
        })
    }

    /// The message of the last error, which the debugger has shown too.
    #[func]
    fn get_last_error(&self) -> GString {
        self.last_error.clone()
    }
}

impl LeadroomCamera2D {
    fn camera(&mut self) -> &mut Camera {
        self.refresh();
        self.follower.camera_mut()
    }

    fn named(&mut self, name: &str) -> Result<Option<Tree>, Error> {
        self.refresh();
        (!name.is_empty()).then(|| self.follower.tree(name)).transpose()
    }
}

fn member(given: &Variant) -> Result<TargetMember, Error> {
    if let Ok(place) = given.try_to::<Vector2>() {
        return Ok(TargetMember { target: Target::at(to_point(place)), node: None });
    }
    let refused = || {
        Problem::error(
            format!("`{given}` cannot be a target"),
            "give a Vector2, or a Node2D whose `weight`, if any, is a number",
        )
    };
    let node = given.try_to::<Gd<Node2D>>().map_err(|_| refused())?;
    let weight = node.get_meta_ex("weight").default(&1.0.to_variant()).done();
    let weight = weight.try_to_relaxed::<f64>().map_err(|_| refused())?;
    Ok(TargetMember { target: Target::at([0.0; 2]).weighing(weight), node: Some(node) })
}
