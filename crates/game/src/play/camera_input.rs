//! What the cameras are told.

use glam::{DVec2, DVec3};

use super::Game;
use super::chase::Scroll;
use super::story::Story;
use crate::level_def::{CUE, ENEMY, EntityKind, FOCUS, GESTURE};
use crate::physics::Solids;
use crate::{DEPTH, Feed};
use leadroom_camera::{Controls, DirectorEvent, Subject, Target};

/// A floor deeper than this is as good as a pit.
const DEEPEST_FLOOR: f64 = 96.0;
const AHEAD: f64 = 2.0;
/// Seconds after a shot for which the flag `gesture` stays on.
const GESTURE_SECONDS: f64 = 0.8;
/// The weight of a speaker who is to have the view to themselves.
const ALL_THE_WEIGHT: f64 = 1000.0;

impl Game {
    pub(super) fn gather_feed(&mut self, run: f64) {
        self.feed.subject = self.subject(run);
        self.feed.held = if self.in_control() { self.held } else { Default::default() };
        let body = self.player.body.area();
        self.objects.locate(body);
        self.feed.flags.clear();
        if self.player.dead.is_none() && !self.setup().peaceful {
            let raised = self.objects.flags_at(body);
            self.feed.flags.extend(raised.map(|flag| self.def.labels.map_flags[flag]));
        }
        if self.player.since_shot < GESTURE_SECONDS {
            self.feed.flags.push(GESTURE);
        }
        self.feed.health = f64::from(self.player.hearts) / f64::from(self.config().hearts);
        self.feed.terrain.blocks.clear();
        self.feed.terrain.blocks.extend(self.world.blocks.iter().filter(|block| !block.unseen));
        self.gather_targets();
        self.feed.interrupt = match self.story {
            Story::Talk { .. } => Some(self.resolved.conversation.clone()),
            _ if self.feed.targets[ENEMY].is_empty()
                || self.world.is_arenas_own(self.director.camera().zone()) =>
            {
                None
            }
            _ => Some(self.resolved.combat.clone()),
        };
    }

    fn subject(&self, run: f64) -> Subject {
        let (player, body) = (&self.player, self.player.body.area());
        let mut subject = Subject::at(body.center.to_array())
            .moving(player.body.velocity().to_array())
            .on_ground(player.floor.is_some() || player.climbing);
        let ground_y = match player.floor {
            Some(_) => body.center.y,
            None if player.climbing => body.center.y,
            None => [-0.9, 0.9]
                .map(|side| self.ground_y(side * body.half.x))
                .into_iter()
                .fold(f64::MAX, f64::min),
        };
        let nose = body.center.x + player.facing * AHEAD;
        let open = (self.level().extent.min[0]..self.level().extent.max[0]).contains(&nose)
            && Solids { ledges: false, ..self.around() }
                .ray(body.center, DVec2::X * player.facing, AHEAD + 0.01)
                .is_none();
        subject.ground_y = Some(ground_y);
        subject.ground_ahead_y =
            Some(if open { self.ground_y(player.facing * AHEAD) } else { ground_y });
        subject.on_wall = player.on_wall();
        subject.facing = Some(90.0 * player.facing);
        subject.aim = player.aim.into();
        subject.intent = Some([0.0; 2]);
        if self.in_control() && !self.feed.cut {
            let side_on = self.director.view_kind() == leadroom_camera::ViewKind::Side;
            subject.intent = Some([run, if side_on { self.held.stick[1] } else { 0.0 }]);
            subject.peek = self.held.peek;
        }
        subject
    }

    /// The y that the body's centre would have on the floor `aside` from it.
    fn ground_y(&self, aside: f64) -> f64 {
        let body = self.player.body.area();
        let reach = DEEPEST_FLOOR.min(self.level().extent.max[1] - body.center.y + 1.0);
        let floor = self.around().ray(body.center + DVec2::X * aside, DVec2::Y, reach);
        body.center.y + floor.map_or(DEEPEST_FLOOR, |hit| hit.distance - body.half.y)
    }

    fn gather_targets(&mut self) {
        let mut groups = std::mem::take(&mut self.feed.targets);
        groups.iter_mut().for_each(Vec::clear);
        for &index in self.world.awake.iter().filter(|&&index| !self.world.states[index].gone) {
            let entity = &self.def.entities[index];
            if let EntityKind::Collectible(pull) = &entity.kind {
                groups[CUE]
                    .extend((pull.weight > 0.0).then(|| pull.target(entity.home.center, 1.0)));
            }
        }
        for (group, target) in self.objects.targets(self.attempt.clock()) {
            groups[self.def.labels.map_groups[group]].push(target);
        }
        groups[ENEMY].extend(
            self.world.opponents().map(|index| Target::at(self.world.states[index].center.into())),
        );
        if let Story::Talk { entity, .. } = self.story {
            let entity = &self.def.entities[entity];
            let alone =
                matches!(&entity.kind, EntityKind::Speech(speech) if speech.focus_on_object);
            let weight = if alone { ALL_THE_WEIGHT } else { 1.0 };
            groups[FOCUS].push(Target::at(entity.home.center.into()).weighing(weight));
        }
        self.feed.targets = groups;
    }

    pub(super) fn update_camera(&mut self, dt: f64) {
        self.feed.apply_to(self.director.camera_mut());
        if self.feed.cut {
            self.director.cut();
        }
        let held = &self.held;
        let mut controls = Controls::default();
        if !self.locked() && dt > 0.0 {
            (controls.look, controls.look_stick, controls.boost) =
                (held.mouse, held.look, held.boost);
            controls.fly =
                [held.stick[0], f64::from(held.jump) - f64::from(held.sink), -held.stick[1]];
        }
        let (ground, patch) = (&self.def.ground, self.player.body.patch());
        let around = Solids { ground, patch, blocks: &self.world.blocks, ledges: false };
        let level = &self.def.level;
        let sight =
            |from: [f64; 3], to: [f64; 3]| first_hit(&around, level, from.into(), to.into());
        let Feed { subject, terrain, .. } = &self.feed;
        let view = self.director.update_with_terrain(dt, subject, &controls, &sight, terrain);
        if self.feed.cut || self.director.events().contains(&DirectorEvent::Cut) {
            self.before.view = view;
        }
        self.follow_scene();
        self.chase =
            Scroll::watch(self.chase, self.director.camera()).filter(|_| !self.setup().peaceful);
    }
}

/// The share of a line at which it first meets solid ground, which is the 2D ground made deep.
fn first_hit(
    around: &Solids,
    level: &leadroom_level::Level,
    from: DVec3,
    to: DVec3,
) -> Option<f64> {
    const LONGEST_SIGHT: f64 = 1000.0;
    let line = to - from;
    let [a, b] = DEPTH.map(|z| (z - from.z) / line.z);
    let (enters, leaves) = (a.min(b).max(0.0), a.max(b).min(1.0));
    if enters > leaves || !line.is_finite() || !from.is_finite() {
        return None;
    }
    let (start, length) = ((from + line * enters).truncate(), line.truncate().length());
    if enters > 0.0
        && !crate::room::is_free(level, around.blocks, crate::space::Area::square(start, 0.002))
    {
        return Some(enters);
    }
    let reach = (length * (leaves - enters)).min(LONGEST_SIGHT);
    Some(enters + around.ray(start, line.truncate().try_normalize()?, reach)?.distance / length)
}
