//! Putting the player somewhere: at the start, after a death, after a reload.

use glam::DVec2;

use super::Game;
use super::attempt::Attempt;
use super::story::Story;
use crate::EventKind;
use crate::physics::{Body, Solids};
use crate::player::Player;
use crate::room::{is_free, nearest_free};
use crate::space::Area;
use crate::world::World;
use leadroom_camera::ViewKind;

const DEATH_SECONDS: f64 = 0.5;
/// A body this deep in something solid has been crushed.
const CRUSH_DEPTH: f64 = 0.15;

impl Game {
    pub(super) fn restart(&mut self) {
        self.world = World::new(self.def.clone(), self.setup().peaceful);
        self.objects.restart();
        (self.attempt, self.story) = (Attempt::default(), Story::Playing);
        self.director.cancel();
        // If the start's zone asks for another view than this zone does, the director follows it.
        let asked = self.director.camera().requested_view();
        self.director.set_view(asked.unwrap_or(ViewKind::Side));
        self.put_player(self.resolved.start, self.def.facing);
        self.emit(EventKind::Respawn, self.player.body.area().center);
    }

    pub(super) fn respawn_if_lost(&mut self) {
        let body = self.player.body.area();
        let depth = CRUSH_DEPTH.min(body.half.min_element() / 2.0);
        let moving = self
            .world
            .blocks
            .iter()
            .any(|b| b.velocity != DVec2::ZERO && b.area.overlaps(&body.grown(0.5)));
        if moving && !is_free(self.level(), &self.world.blocks, body.grown(-depth - 0.1)) {
            if self.locked() {
                self.keep_player();
            } else {
                self.player.die(&mut self.events);
            }
        }
        let fell_out = body.min().y > self.level().extent.max[1] + 1.0;
        if fell_out {
            self.player.die(&mut self.events);
        }
        if fell_out || self.player.dead.is_some_and(|seconds| seconds >= DEATH_SECONDS) {
            self.attempt.deaths += 1;
            self.finish_story();
            self.world.lose_fight();
            let checkpoint =
                self.attempt.checkpoint.map(|index| self.def.entities[index].home.feet());
            self.put_player(checkpoint.unwrap_or(self.resolved.start), self.def.facing);
            self.emit(EventKind::Respawn, self.player.body.area().center);
        }
    }

    /// Stands the player with their feet at a place, or in the nearest free one, and cuts there.
    pub fn place(&mut self, feet: [f64; 2]) {
        if DVec2::from(feet).is_finite() {
            self.finish_story();
            self.world.lose_fight();
            self.events.clear();
            self.feed.effects.clear();
            self.put_player(feet.into(), self.player.facing);
            self.gather_feed(0.0);
            self.update_camera(0.0);
        }
    }

    fn put_player(&mut self, feet: DVec2, facing: f64) {
        let def = &self.def;
        let body = Area::standing_at(feet, def.config.size());
        self.player = Player::new(&def.ground, body, facing, &def.config);
        self.world.bullets.clear();
        self.chase = None;
        self.feed.cut = true;
        self.feed.effects.clear();
        self.keep_player();
    }

    /// Keeps the player where they are in a world that has changed round them, if there is room.
    pub(super) fn keep_player(&mut self) {
        let def = self.def.clone();
        let old = self.player.body.area();
        self.world.wake_round(self.player.body.area().center);
        self.gather_blocks();
        let body = Area::standing_at(old.feet(), def.config.size());
        let at_start = || Area::standing_at(self.resolved.start, def.config.size());
        let free = nearest_free(&def.level, &self.world.blocks, body).unwrap_or_else(at_start);
        let velocity = if free == body { self.player.body.velocity() } else { DVec2::ZERO };
        self.player.body = Body::new(&def.ground, free, velocity);
        self.player.hearts = self.player.hearts.min(def.config.hearts);
        self.world.wake_round(self.player.body.area().center);
        self.gather_blocks();
        let patch = self.player.body.patch().clone();
        let around =
            Solids { ground: &def.ground, patch: &patch, blocks: &self.world.blocks, ledges: true };
        self.player.settle(&around, &def.config, free != body);
        if free != body || self.feed.cut {
            (self.before.player, self.before.clock) = (self.player.pose(), self.attempt.clock());
        }
    }
}
