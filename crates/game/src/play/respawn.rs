//! Putting the player somewhere: at the start, after a death, after a reload.

use glam::DVec2;

use super::Game;
use super::state::{Run, State};
use super::story::Story;
use crate::EventKind;
use crate::physics::{Body, Obstacles};
use crate::player::Player;
use crate::room::{is_free, nearest_free};
use crate::space::Area;
use leadroom_camera::ViewKind;

const DEATH_SECONDS: f64 = 0.5;
/// A body this deep in something solid has been crushed.
const CRUSH_DEPTH: f64 = 0.15;

impl Game {
    pub(super) fn restart(&mut self) {
        let peaceful = self.setup().peaceful;
        self.states = self.stage.things.iter().map(|thing| State::new(thing, peaceful)).collect();
        (self.run, self.fight, self.story) = (Run::default(), None, Story::Playing);
        self.wake_doors();
        self.director.cancel();
        // If the start's zone asks for another view than this zone does, the director follows it.
        let asked = self.director.camera().wanted_view().and_then(ViewKind::named);
        self.director.set_view(asked.unwrap_or(ViewKind::Side));
        self.put_player(self.choices.start, self.stage.facing);
        self.emit(EventKind::Respawn, self.player.body.area().center);
    }

    pub(super) fn respawn_if_lost(&mut self) {
        let body = self.player.body.area();
        let depth = CRUSH_DEPTH.min(body.half.min_element() / 2.0);
        let moving = self
            .blocks
            .iter()
            .any(|b| b.velocity != DVec2::ZERO && b.area.overlaps(&body.grown(0.5)));
        if moving && !is_free(self.level(), &self.blocks, body.grown(-depth - 0.1)) {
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
            self.run.deaths += 1;
            self.finish_story();
            self.lose_fight();
            let checkpoint = self.run.checkpoint.map(|index| self.stage.things[index].home.feet());
            self.put_player(checkpoint.unwrap_or(self.choices.start), self.stage.facing);
            self.emit(EventKind::Respawn, self.player.body.area().center);
        }
    }

    /// Stands the player with their feet at a place, or in the nearest free one, and cuts there.
    pub fn place(&mut self, feet: [f64; 2]) {
        if DVec2::from(feet).is_finite() {
            self.finish_story();
            self.lose_fight();
            self.events.clear();
            self.feed.jolts.clear();
            self.put_player(feet.into(), self.player.facing);
            self.gather_feed(0.0);
            self.update_camera(0.0);
        }
    }

    fn put_player(&mut self, feet: DVec2, facing: f64) {
        let stage = &self.stage;
        let body = Area::standing_at(feet, stage.tuning.size());
        self.player = Player::new(&stage.terrain, body, facing, &stage.tuning);
        self.bullets.clear();
        self.chase = None;
        self.feed.cut = true;
        self.feed.jolts.clear();
        self.keep_player();
    }

    /// Keeps the player where they are in a world that has changed round them, if there is room.
    pub(super) fn keep_player(&mut self) {
        let stage = self.stage.clone();
        let old = self.player.body.area();
        self.list_near_things();
        self.gather_blocks();
        let body = Area::standing_at(old.feet(), stage.tuning.size());
        let at_start = || Area::standing_at(self.choices.start, stage.tuning.size());
        let free = nearest_free(&stage.level, &self.blocks, body).unwrap_or_else(at_start);
        let velocity = if free == body { self.player.body.velocity() } else { DVec2::ZERO };
        self.player.body = Body::new(&stage.terrain, free, velocity);
        self.player.hearts = self.player.hearts.min(stage.tuning.hearts as u32);
        self.list_near_things();
        self.gather_blocks();
        let patch = self.player.body.patch().clone();
        let around = Obstacles {
            terrain: &stage.terrain,
            patch: &patch,
            blocks: &self.blocks,
            ledges: true,
        };
        self.player.settle(&around, &stage.tuning, free != body);
        if free != body || self.feed.cut {
            (self.before.0, self.before.2) = (self.player.pose(), self.run.clock());
        }
    }
}
