//! The running game. It owns the player, the [`World`], the story and the cameras, and gives each its
//! turn in a step.

mod attempt;
mod camera_input;
mod chase;
mod load;
mod render_snapshot;
mod respawn;
mod story;
mod touch;

use std::sync::Arc;

use glam::DVec2;

use super::feed::CameraEffect;
use super::level_def::LevelDef;
use super::physics::Solids;
use super::player::{Player, PlayerIntent};
use super::{Event, EventKind, Feed, Input, PlayerConfig, PlayerPose, Setup};
use crate::world::{Turn, World};
use attempt::Attempt;
use leadroom_camera::{Director, Problem, STEP, Tree, View, ViewKind};
use leadroom_level::{Level, ObjectRunner};
use story::Story;

/// A level being played. A clone goes on exactly as the original would, and is cheap: the level
/// and its ground are shared.
#[derive(Clone)]
pub struct Game {
    def: Arc<LevelDef>,
    resolved: Arc<load::ResolvedSetup>,
    player: Player,
    world: World,
    objects: ObjectRunner,
    chase: Option<chase::Scroll>,
    story: Story,
    attempt: Attempt,
    director: Director,
    aspect: f64,
    pause_in_fly: bool,
    feed: Feed,
    events: Vec<Event>,
    steps: u64,
    held: Input,
    before: StepStart,
}

/// How things stood when the last step began, for drawing between steps.
#[derive(Clone)]
struct StepStart {
    player: PlayerPose,
    view: View,
    clock: f64,
}

impl Game {
    /// Advances by one step of 1/120 s.
    pub fn step(&mut self, input: &Input) {
        if self.steps == 0 {
            // Whatever was set since the game was made holds from the start, in play and in replay.
            self.look_again();
        }
        let held = input.sane();
        let pressed = held.pressed_since(&self.held);
        self.held = held;
        self.steps += 1;
        self.before = StepStart {
            player: self.player.pose(),
            view: self.director.view(),
            clock: self.attempt.clock(),
        };
        self.events.clear();
        self.feed.effects.clear();
        self.feed.cut = false;

        self.change_view(&pressed);
        let run = self.director.steer_x(held.stick);
        if pressed.restart || self.replay_asked(&pressed) {
            self.restart();
        } else if self.is_frozen() || (self.pause_in_fly && self.flying()) {
            self.world.hold_still();
            return self.update_camera(STEP);
        } else {
            self.play(run, &pressed);
        }
        self.gather_feed(run);
        self.update_camera(STEP);
    }

    fn play(&mut self, run: f64, pressed: &Input) {
        // The press that closes a conversation must not open it again.
        let in_control = self.in_control();
        let intent = self.intent(run, pressed);
        self.advance_story(pressed);
        self.world.keep_awake_round(self.player.body.area().center);
        self.in_world(World::step_doors);
        self.gather_blocks();
        self.move_player(intent);
        self.attempt.advance(!matches!(self.story, Story::Ended { .. }));
        self.in_world(World::step_foes);
        self.in_world(World::step_shots);
        self.world.step_fight(&self.player);
        self.touch_entities();
        let usable = self.world.offer_prompts(&self.player, self.locked(), self.in_control());
        if let Some(entity) = usable.filter(|_| pressed.interact && in_control) {
            self.use_entity(entity);
        }
        self.respawn_if_lost();
    }

    /// Gives the world a turn.
    fn in_world(&mut self, act: impl FnOnce(&mut World, &mut Turn)) {
        let mut turn = Turn {
            locked: self.locked(),
            player: &mut self.player,
            player_was_at: self.before.player.center,
            clock: self.attempt.clock(),
            events: &mut self.events,
            effects: &mut self.feed.effects,
            doors_opened: 0,
        };
        act(&mut self.world, &mut turn);
        for _ in 0..turn.doors_opened {
            self.door_opened();
        }
    }

    fn gather_blocks(&mut self) {
        self.world.gather_blocks(
            self.player.body.area(),
            self.resolved.start,
            self.attempt.clock(),
        );
    }

    /// What is solid round the player.
    fn around(&self) -> Solids<'_> {
        self.world.around(&self.player.body)
    }

    fn change_view(&mut self, pressed: &Input) {
        if pressed.view && !self.locked() {
            self.director.next_view();
        }
        if pressed.fly && (!self.locked() || self.flying()) {
            self.director.toggle_fly();
        }
    }

    fn intent(&self, run: f64, pressed: &Input) -> PlayerIntent {
        if !self.in_control() {
            return self.scripted_intent();
        }
        let side_on = self.director.view_kind() == ViewKind::Side;
        PlayerIntent {
            run,
            // In the other views the stick's y is for going forward and back.
            lean: if side_on { self.held.stick[1] } else { 0.0 },
            jump: pressed.jump,
            jump_held: self.held.jump,
            dash: pressed.dash,
            fire: pressed.fire,
            facing: self.director.facing().map(|yaw| yaw.to_radians().sin().signum()),
            speed_limits: None,
        }
    }

    fn move_player(&mut self, intent: PlayerIntent) {
        let chase = self.chase.filter(|_| !self.locked() && !self.flying());
        let speed_limits = chase.and_then(|chase| chase.press(&mut self.player, &mut self.events));
        let intent = PlayerIntent { speed_limits, ..intent };
        let patch = self.player.body.patch().clone();
        let (ground, config) = (&self.def.ground, &self.def.config);
        let around = Solids { ground, patch: &patch, blocks: &self.world.blocks, ledges: true };
        let ladder = self.def.ladders.at(self.player.body.area());
        self.player.step(intent, around, ladder, config, &mut self.events);
        for event in &self.events {
            if let EventKind::Land { fallen, hard: true } = event.kind {
                self.feed.effects.push(CameraEffect::Kick([0.0, landing_kick(fallen, config)]));
            }
        }
        if self.player.shoots(config) {
            self.in_world(World::shoot);
        }
    }

    fn emit(&mut self, kind: EventKind, at: DVec2) {
        self.events.push(Event::new(kind, at));
    }

    /// Whether the world waits for the camera to reach a zone that has `Freeze`.
    fn is_frozen(&self) -> bool {
        self.director.camera().freezes_game()
    }

    fn flying(&self) -> bool {
        self.director.view_kind() == ViewKind::Fly
    }

    fn in_control(&self) -> bool {
        !self.locked() && !self.flying() && self.player.dead.is_none()
    }

    /// Steps since the game was made. A restart does not reset it.
    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What happened in the last step.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// What the camera was told in the last step, or at the start.
    pub fn feed(&self) -> &Feed {
        &self.feed
    }

    /// The map.
    pub fn level(&self) -> &Arc<Level> {
        &self.def.level
    }

    /// The choices that it was made with.
    pub fn setup(&self) -> &Setup {
        &self.resolved.setup
    }

    /// The player's numbers.
    pub fn config(&self) -> &PlayerConfig {
        &self.def.config
    }

    /// What is doubtful in the map, the trees and the settings. The level's guesses are apart.
    pub fn warnings(&self) -> &[Problem] {
        &self.resolved.warnings
    }

    /// The cameras.
    pub fn director(&self) -> &Director {
        &self.director
    }

    /// The cameras, to change their settings.
    pub fn director_mut(&mut self) -> &mut Director {
        &mut self.director
    }

    /// Sets the screen's width over its height.
    pub fn set_aspect(&mut self, aspect: f64) {
        if aspect.is_finite() && aspect > 0.0 {
            self.aspect = aspect;
            self.director.camera_mut().set_aspect(aspect);
        }
    }

    /// The screen's width over its height.
    pub fn aspect(&self) -> f64 {
        self.aspect
    }

    /// Runs one tree everywhere, or with `None` each zone's own again.
    pub fn force_tree(&mut self, tree: Option<Tree>) {
        self.director.camera_mut().force_tree(tree);
    }

    /// The tree that runs everywhere.
    pub fn forced_tree(&self) -> Option<&Tree> {
        self.director.camera().forced_tree()
    }

    /// Sets whether the world stands still while the fly camera is on. At first it does not.
    pub fn set_pause_in_fly(&mut self, pause: bool) {
        self.pause_in_fly = pause;
    }

    /// Whether the world stands still while the fly camera is on.
    pub fn pauses_in_fly(&self) -> bool {
        self.pause_in_fly
    }
}

/// A fifth of the greatest kick at the least hard fall, and two thirds of it 15 tiles beyond.
fn landing_kick(fallen: f64, config: &PlayerConfig) -> f64 {
    config.hard_landing_kick * (1.0 - 0.8 * ((config.hard_landing_height - fallen) / 17.0).exp())
}
