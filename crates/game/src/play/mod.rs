//! The running game: its state, and the order of a step.

mod arena;
mod camera_input;
mod chase;
mod doors;
mod foes;
mod load;
mod render_snapshot;
mod respawn;
mod shots;
mod state;
mod story;
mod talk;
mod touch;

use std::sync::Arc;

use glam::DVec2;

use super::feed::CameraEffect;
use super::level_def::{EntityKind, LevelDef};
use super::physics::{Block, Solids};
use super::player::{Player, PlayerIntent};
use super::space::Area;
use super::{Event, EventKind, Feed, Input, PlayerConfig, PlayerPose, Setup};
use leadroom_camera::{Director, Problem, STEP, Tree, View, ViewKind};
use leadroom_level::Level;
use shots::Bullet;
use state::{Attempt, EntityState};
use story::Story;

/// Entities within this many tiles of the player, at least, are awake.
const AWAKE: f64 = 50.0;
/// The list of them is drawn up again whenever the player has gone this far.
const ROAM: f64 = 8.0;

/// A level being played. A clone goes on exactly as the original would, and is cheap: the level
/// and its ground are shared.
#[derive(Clone)]
pub struct Game {
    def: Arc<LevelDef>,
    resolved: Arc<load::ResolvedSetup>,
    player: Player,
    /// The state of each of the level's entities.
    states: Vec<EntityState>,
    /// The entities that are awake, and where the player was when they were listed.
    near: (Arc<[usize]>, DVec2),
    /// The doors that are moving or waiting to, however far away.
    busy_doors: Vec<usize>,
    blocks: Vec<Block>,
    bullets: Vec<Bullet>,
    /// The arena in which a fight is on.
    fight: Option<usize>,
    chase: Option<chase::Scroll>,
    story: Story,
    attempt: Attempt,
    director: Director,
    forced_tree: Option<Tree>,
    aspect: f64,
    pause_in_fly: bool,
    feed: Feed,
    events: Vec<Event>,
    steps: u64,
    held: Input,
    /// The last step's start, for drawing between steps.
    before: (PlayerPose, View, f64),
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
        self.before = (self.player.pose(), self.director.view(), self.attempt.clock());
        self.events.clear();
        self.feed.effects.clear();
        self.feed.cut = false;

        self.change_view(&pressed);
        let run = self.director.steer_x(held.stick);
        if pressed.restart || self.replay_asked(&pressed) {
            self.restart();
        } else if self.is_frozen() || (self.pause_in_fly && self.flying()) {
            self.hold_still();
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
        self.wake_entities();
        self.step_doors();
        self.gather_blocks();
        self.move_player(intent);
        self.attempt.advance(!matches!(self.story, Story::Ended { .. }));
        self.step_foes();
        self.step_shots();
        self.step_fight();
        self.touch_entities();
        self.offer_interactions(pressed.interact && in_control);
        self.respawn_if_lost();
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
        let intent = PlayerIntent { speed_limits: self.chase_player(), ..intent };
        let patch = self.player.body.patch().clone();
        let (ground, config) = (&self.def.ground, &self.def.config);
        let around = Solids { ground, patch: &patch, blocks: &self.blocks, ledges: true };
        let ladder = self.def.ladders.at(self.player.body.area());
        self.player.step(intent, around, ladder, config, &mut self.events);
        for event in &self.events {
            if let EventKind::Land { fallen, hard: true } = event.kind {
                self.feed.effects.push(CameraEffect::Kick([0.0, landing_kick(fallen, config)]));
            }
        }
        if self.player.shoots(config) {
            self.shoot();
        }
    }

    fn wake_entities(&mut self) {
        if self.player.body.area().center.distance(self.near.1) > ROAM {
            self.list_near_entities();
        }
    }

    fn list_near_entities(&mut self) {
        let center = self.player.body.area().center;
        self.near = (self.def.entities_near(Area::square(center, AWAKE + ROAM)).into(), center);
    }

    fn gather_blocks(&mut self) {
        self.blocks.clear();
        let now = self.attempt.clock();
        let still =
            |area: Area| Block { area, velocity: DVec2::ZERO, one_way: false, unseen: false };
        for &index in self.near.0.iter() {
            let entity = &self.def.entities[index];
            match entity.kind {
                EntityKind::Door(_) if self.states[index].solid => {
                    self.blocks.push(still(entity.home))
                }
                EntityKind::Platform { one_way } => {
                    let area = entity.area_at(now);
                    let velocity = (entity.area_at(now + STEP).center - area.center) / STEP;
                    self.blocks.push(Block { velocity, one_way, ..still(area) });
                }
                _ => {}
            }
        }
        for ladder in self.def.ladders.touching(Area::square(self.near.1, AWAKE)) {
            self.blocks.push(Block { one_way: true, ..still(ladder) });
        }
        // The map's sides are walls. They move along with the player, and so have no top.
        let (body, extent) = (self.player.body.area(), self.def.level.extent);
        let left = extent.min[0].min(body.min().x.min(self.resolved.start.x) + 0.02);
        let right = extent.max[0].max(body.max().x.max(self.resolved.start.x) - 0.02);
        for x in [left - 1.0, right + 1.0].into_iter().filter(|x| (x - body.center.x).abs() < ROAM)
        {
            let area = Area { center: body.center.with_x(x), half: DVec2::new(1.0, ROAM) };
            self.blocks.push(Block { unseen: true, ..still(area) });
        }
    }

    /// What is solid round the player.
    fn around(&self) -> Solids<'_> {
        let (ground, patch) = (&self.def.ground, self.player.body.patch());
        Solids { ground, patch, blocks: &self.blocks, ledges: true }
    }

    /// Makes the last step's start the same as its end, for all but the camera.
    fn hold_still(&mut self) {
        for &index in self.near.0.iter() {
            self.states[index].before = self.states[index].center;
        }
        self.bullets.iter_mut().for_each(|bullet| bullet.before = bullet.center);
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
        self.director.camera_mut().force_tree(tree.clone());
        self.forced_tree = tree;
    }

    /// The tree that runs everywhere.
    pub fn forced_tree(&self) -> Option<&Tree> {
        self.forced_tree.as_ref()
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
