//! All that the game tells the side camera in one step, as a value that can be told again.

use std::sync::Arc;

use super::level_def::{Labels, LevelDef};
use super::physics::WorldTerrain;
use leadroom_camera::{Camera, Subject, Target, Tree, View};
pub(super) use leadroom_level::CameraEffect;

/// One step's news for the camera. With these, any camera can be run over a game already played.
#[derive(Clone)]
pub struct Feed {
    /// The player.
    pub subject: Subject,
    /// Whether the player was put somewhere else in this step.
    pub cut: bool,
    pub(super) labels: Arc<Labels>,
    /// The members of each group of targets that `labels` names.
    pub(super) targets: Vec<Vec<Target>>,
    /// The flags of `labels` that are on.
    pub(super) flags: Vec<usize>,
    /// The controls, as far as the player has them.
    pub(super) held: crate::Input,
    /// The share of their hearts that the player has.
    pub(super) health: f64,
    pub(super) terrain: WorldTerrain,
    pub(super) interrupt: Option<Tree>,
    pub(super) effects: Vec<CameraEffect>,
}

impl Feed {
    pub(super) fn new(def: &LevelDef) -> Self {
        Self {
            subject: Subject::default(),
            cut: false,
            targets: vec![Vec::new(); def.labels.groups.len()],
            labels: def.labels.clone(),
            flags: Vec::new(),
            held: Default::default(),
            health: 1.0,
            terrain: WorldTerrain { level: def.level.clone(), blocks: Vec::new() },
            interrupt: None,
            effects: Vec::new(),
        }
    }

    /// Tells `camera` all of it, and moves it on by `dt`.
    pub fn update(&self, camera: &mut Camera, dt: f64) -> View {
        self.apply_to(camera);
        camera.update_with_terrain(dt, &self.subject, &self.terrain)
    }

    /// Makes every call that comes before the camera's update.
    pub(super) fn apply_to(&self, camera: &mut Camera) {
        for (name, targets) in self.labels.groups.iter().zip(&self.targets) {
            camera.set_targets(name, targets);
        }
        for (flag, name) in self.labels.flags.iter().enumerate() {
            camera.set_flag(name, self.flags.contains(&flag));
        }
        camera.set_button("jump", self.held.jump);
        camera.set_button("dash", self.held.dash);
        camera.set_button("fire", self.held.fire);
        camera.set_button("use", self.held.interact);
        camera.set_number("health", self.health);
        camera.interrupt(self.interrupt.clone());
        if self.cut {
            camera.cut();
        }
        self.effects.iter().for_each(|effect| effect.apply_to(camera));
    }
}
