//! Everything in a level but the player: doors, switches, foes, shots and fights. It knows nothing
//! of cameras, cutscenes or input.

mod arena;
mod doors;
mod foes;
mod prompts;
mod shots;
mod state;

use std::sync::Arc;

use glam::DVec2;

use crate::feed::CameraEffect;
use crate::level_def::{EntityKind, LevelDef};
use crate::physics::{Block, Body, Solids};
use crate::player::Player;
use crate::space::Area;
use crate::{Event, EventKind};
use leadroom_camera::STEP;
use shots::Bullet;
pub(crate) use state::EntityState;

/// How far the player may be into something harmful and go free.
pub(crate) const GRACE: f64 = 0.1;
/// Entities within this many tiles of the player, at least, are awake.
const AWAKE: f64 = 50.0;
/// The list of them is drawn up again whenever the player has gone this far.
const ROAM: f64 = 8.0;

#[derive(Clone)]
pub(crate) struct World {
    def: Arc<LevelDef>,
    /// Doors stand open, and there are no foes.
    peaceful: bool,
    /// The state of each of the level's entities.
    pub states: Vec<EntityState>,
    /// The entities that are awake, and where the player was when they were listed.
    pub awake: Arc<[usize]>,
    awake_round: DVec2,
    /// The doors that are moving or waiting to, however far away.
    busy_doors: Vec<usize>,
    pub blocks: Vec<Block>,
    pub bullets: Vec<Bullet>,
    /// The arena in which a fight is on.
    fight: Option<usize>,
}

/// What the world may see and change of the rest of the game, while it takes its turn in a step.
pub(crate) struct Turn<'a> {
    pub player: &'a mut Player,
    /// The centre of their body at the step's start.
    pub player_was_at: [f64; 2],
    /// The player does not have the controls.
    pub locked: bool,
    /// The time by which entities follow their routes.
    pub clock: f64,
    pub events: &'a mut Vec<Event>,
    pub effects: &'a mut Vec<CameraEffect>,
    pub doors_opened: usize,
}

impl Turn<'_> {
    fn emit(&mut self, kind: EventKind, at: DVec2) {
        self.events.push(Event::new(kind, at));
    }
}

impl World {
    /// The level as it starts. Nothing is awake until [`wake_round`](Self::wake_round) is called.
    pub fn new(def: Arc<LevelDef>, peaceful: bool) -> Self {
        let mut world = Self {
            states: def.entities.iter().map(|entity| EntityState::new(entity, peaceful)).collect(),
            awake: Arc::default(),
            awake_round: DVec2::ZERO,
            busy_doors: Vec::new(),
            blocks: Vec::new(),
            bullets: Vec::new(),
            fight: None,
            def,
            peaceful,
        };
        world.wake_doors();
        world
    }

    /// Lists the entities that are awake again, if the player has roamed far enough to need it.
    pub fn keep_awake_round(&mut self, player: DVec2) {
        if player.distance(self.awake_round) > ROAM {
            self.wake_round(player);
        }
    }

    pub fn wake_round(&mut self, player: DVec2) {
        self.awake = self.def.entities_near(Area::square(player, AWAKE + ROAM)).into();
        self.awake_round = player;
    }

    /// Lists what is solid and is no part of the ground, at the time `now`. `start` is where the player
    /// began, which may be outside the map.
    pub fn gather_blocks(&mut self, body: Area, start: DVec2, now: f64) {
        self.blocks.clear();
        let still =
            |area: Area| Block { area, velocity: DVec2::ZERO, one_way: false, unseen: false };
        for &index in self.awake.iter() {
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
        for ladder in self.def.ladders.touching(Area::square(self.awake_round, AWAKE)) {
            self.blocks.push(Block { one_way: true, ..still(ladder) });
        }
        // The map's sides are walls. They move along with the player, and so have no top.
        let extent = self.def.level.extent;
        let left = extent.min[0].min(body.min().x.min(start.x) + 0.02);
        let right = extent.max[0].max(body.max().x.max(start.x) - 0.02);
        for x in [left - 1.0, right + 1.0].into_iter().filter(|x| (x - body.center.x).abs() < ROAM)
        {
            let area = Area { center: body.center.with_x(x), half: DVec2::new(1.0, ROAM) };
            self.blocks.push(Block { unseen: true, ..still(area) });
        }
    }

    /// What is solid round a body.
    pub fn around<'a>(&'a self, body: &'a Body) -> Solids<'a> {
        Solids { ground: &self.def.ground, patch: body.patch(), blocks: &self.blocks, ledges: true }
    }

    /// Makes the last step's start the same as its end.
    pub fn hold_still(&mut self) {
        for &index in self.awake.iter() {
            self.states[index].before = self.states[index].center;
        }
        self.bullets.iter_mut().for_each(|bullet| bullet.before = bullet.center);
    }
}
