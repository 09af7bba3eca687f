//! What the game shows, as plain data for whoever draws it. Lengths are in tiles, with y down.

use super::Class;
use leadroom_camera::View;

/// Everything that moves, at one moment between two steps.
#[derive(Clone, Debug)]
pub struct Picture {
    /// The camera.
    pub view: View,
    /// The player.
    pub player: PlayerPose,
    /// The objects that the game runs, where they are near enough to be seen. The map's own drawing
    /// should leave out every object that has a [`Class`].
    pub actors: Vec<Actor>,
    /// The shots in flight.
    pub shots: Vec<BulletPose>,
    /// The offers to press `use` that are fading in, shown or fading out.
    pub prompts: Vec<Prompt>,
    /// The texts of nearby signs that need no reading.
    pub captions: Vec<Caption>,
    /// The open conversation.
    pub dialogue: Option<Dialogue>,
    /// The trailing edge of an auto-scrolling view.
    pub chase: Option<Chase>,
    /// The figures for the HUD.
    pub status: Status,
}

/// The player's body.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlayerPose {
    /// The centre of the body.
    pub center: [f64; 2],
    /// Where to draw the feet. On a slope this is below the body's box, so that they touch it.
    pub feet: [f64; 2],
    /// The width and height of the body's box.
    pub size: [f64; 2],
    /// Tiles per second.
    pub velocity: [f64; 2],
    /// Whether it stands on something.
    pub grounded: bool,
    /// 1 toward +x, −1 toward −x. In a wall slide it is toward the wall.
    pub facing: f64,
    /// The way that a shot would go, 1 long.
    pub aim: [f64; 2],
    /// What it is doing.
    pub motion: PlayerMotion,
    /// Seconds since `motion` began.
    pub motion_time: f64,
    /// Tiles run so far, to keep a run cycle in step with the ground.
    pub stride: f64,
    /// Seconds since the last shot.
    pub since_shot: f64,
    /// Whether it was hurt a moment ago and cannot be hurt again yet: blink.
    pub shielded: bool,
}

/// What the player is doing, for choosing an animation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum PlayerMotion {
    Idle,
    Run,
    Jump,
    Fall,
    WallSlide,
    Dash,
    /// On a ladder. `stride` grows with the climb.
    Climb,
    Hurt,
    /// The half second between a death and the respawn.
    Dead,
}

/// An object of the map, as it is now. Collected and defeated ones are left out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Actor {
    /// What it is.
    pub class: Class,
    /// Its index among the level's objects, for its tile, shape and properties.
    pub object: usize,
    /// The centre of its box now.
    pub center: [f64; 2],
    /// The size of its box. A point in Tiled gets its class's usual size, and stands on the point.
    pub size: [f64; 2],
    /// How far it is from where Tiled has it. A sliding door should be clipped to its doorway.
    pub offset: [f64; 2],
    /// 1 toward +x, −1 toward −x.
    pub facing: f64,
    /// From 0 to 1: how far a door is open, a switch pressed, a checkpoint lit. A tile's animation
    /// should show this share of its length.
    pub progress: f64,
    /// What an enemy or a boss is doing.
    pub action: FoeAction,
    /// Whether it is an enemy that flies.
    pub flying: bool,
    /// From 1 when it is hit down to 0: draw it brighter.
    pub flash: f64,
}

/// What an enemy or a boss is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum FoeAction {
    #[default]
    Idle,
    Walk,
    /// The warning before a boss's leap.
    Crouch,
    Leap,
    /// The pause after a boss has landed.
    Stomp,
}

/// A shot in flight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BulletPose {
    /// Its centre.
    pub center: [f64; 2],
    /// Tiles per second.
    pub velocity: [f64; 2],
    /// Whether it is the wave that a boss's stomp sends along the floor, about 0.8 tiles across.
    pub hostile: bool,
}

/// An offer to press `use`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Prompt {
    /// The middle of the top of the entity.
    pub above: [f64; 2],
    /// `Press`, `Read` or `Talk`.
    pub verb: &'static str,
    /// From 0 to 1.
    pub opacity: f64,
}

/// A sign's text, shown in the world while the player is near.
#[derive(Clone, Debug, PartialEq)]
pub struct Caption {
    /// The middle of the top of the sign.
    pub above: [f64; 2],
    /// `{jump}` and the like stand for the key that is bound.
    pub text: String,
    /// From 0 to 1.
    pub opacity: f64,
}

/// One page of a conversation or a sign.
#[derive(Clone, Debug, PartialEq)]
pub struct Dialogue {
    /// Who speaks. Empty for a sign.
    pub speaker: String,
    /// `{jump}` and the like stand for the key that is bound.
    pub text: String,
    /// Seconds since this page opened.
    pub age: f64,
    /// Whether another page follows.
    pub more: bool,
}

/// The edge that chases the player in an auto-scrolling zone.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Chase {
    /// The way that it moves: one of the four axis directions.
    pub direction: [f64; 2],
    /// Its x, or its y if it moves up or down.
    pub edge: f64,
    /// Whether it kills rather than pushes.
    pub deadly: bool,
}

/// How the run is going.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Status {
    /// Seconds since the start or the last restart. It stops at the ending.
    pub time: f64,
    /// Hearts left, and at most.
    pub health: [u32; 2],
    /// Collectibles taken, and in the map.
    pub collected: [u32; 2],
    /// Respawns so far.
    pub deaths: u32,
    /// The name of the boss being fought, and the share of its health that is left.
    pub boss: Option<(String, f64)>,
    /// The ending's text, once it is reached. `use` then plays again.
    pub ending: Option<String>,
    /// Whether `skip` would do something.
    pub skippable: bool,
}
