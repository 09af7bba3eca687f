//! Enemies, talkers, switches, shots and the rest of what the game runs.

use glam::DVec2;
use macroquad::color::Color;

use super::billboard::{Billboards, Placing};
use super::lens::{PlacedImage, corners, smoothstep};
use crate::draw::{Canvas, Patch, Sprite, faded, palette};
use leadroom_camera::Rect;
use leadroom_game::{Actor, Chase, Class, FoeAction};
use leadroom_level::Form;

impl Billboards<'_> {
    pub fn draw_cast(&self, canvas: &mut Canvas, picture: &leadroom_game::Picture) {
        let level = &self.scenery.level;
        let shown = || {
            picture.actors.iter().filter(|actor| {
                let from_eye = DVec2::from(actor.center).extend(0.0) - self.lens.eye;
                level.objects[actor.object].visible
                    && self.lens.sees(from_eye, DVec2::from(actor.size).length() + 2.0)
            })
        };
        let is_block = |actor: &&Actor| {
            matches!(actor.class, Class::Door | Class::MovingPlatform | Class::Hazard)
        };
        shown().filter(is_block).for_each(|actor| self.draw_block(canvas, actor));
        for in_lane in [false, true] {
            for actor in
                shown().filter(|actor| !is_block(actor) && stands_in_lane(actor) == in_lane)
            {
                self.draw_actor(canvas, actor, picture);
            }
        }
    }

    fn draw_actor(&self, canvas: &mut Canvas, actor: &Actor, picture: &leadroom_game::Picture) {
        let feet = DVec2::from(actor.center) + DVec2::Y * actor.size[1] / 2.0;
        let flushed = 1.0 - 0.6 * actor.flash as f32;
        let mut placing =
            Placing { color: Color::new(1.0, flushed, flushed, 1.0), ..Placing::at(feet) };
        if !stands_in_lane(actor) {
            placing.at.z = super::half_thickness(self.lens) * 0.6;
            // Brushing past one in first person would fill half the screen with it.
            let gap = (placing.at - self.lens.eye).with_y(0.0).length();
            placing.color =
                faded(placing.color, smoothstep(1.5, 2.2, gap).max(1.0 - self.lens.relief));
        }
        self.draw_shadow(canvas, placing.at, actor.size[0].min(3.0) * 0.5, 0.8);
        if matches!(actor.class, Class::Enemy | Class::Boss | Class::Talker) {
            let crouch = if actor.action == FoeAction::Crouch { 0.12 } else { 0.1 * actor.flash };
            placing = placing
                .scaled(DVec2::new(self.mirror(actor.facing) * (1.0 + crouch), 1.0 - crouch));
        }
        if let Some(tile) = self.tile_of(actor) {
            let corners = tile.corners.map(|corner| (DVec2::from(corner) - feet).into());
            return self.draw_patch(canvas, tile.patch, corners, placing);
        }
        if matches!(actor.class, Class::Enemy | Class::Boss) {
            placing = placing.scaled(DVec2::splat(actor.size[1] / actor.class.info().size[1]));
        }
        if actor.class == Class::Collectible {
            placing.at.y = actor.center[1] + 0.1 * (self.seconds * 3.0 + actor.center[0]).sin();
        }
        self.draw(canvas, self.sprite_of(actor, picture), placing);
    }

    /// The tile that a designer gave it, where it is now.
    pub(super) fn tile_of(&self, actor: &Actor) -> Option<PlacedImage> {
        let level = &self.scenery.level;
        let Form::Tile { tile, corners } = level.objects[actor.object].form else { return None };
        let seconds = match actor.class {
            Class::Door | Class::Switch | Class::Checkpoint => {
                actor.progress.min(0.999) * level.tiles[tile].duration()
            }
            _ => self.seconds,
        };
        let corners =
            corners.map(|corner| (DVec2::from(corner) + DVec2::from(actor.offset)).into());
        Some(PlacedImage { patch: self.scenery.pictures.tile(level, tile, seconds), corners })
    }

    fn sprite_of(&self, actor: &Actor, picture: &leadroom_game::Picture) -> Sprite {
        let on = actor.progress > 0.5;
        let is_near = DVec2::from(actor.center).distance(picture.player.center.into()) < 5.0;
        let name = match (actor.class, actor.action) {
            (Class::Boss, _) if actor.flash > 0.6 => "boss_hurt",
            (Class::Boss, FoeAction::Idle | FoeAction::Crouch) => "boss_idle",
            (Class::Boss, FoeAction::Walk) => "boss_walk",
            (Class::Boss, FoeAction::Leap) => "boss_jump",
            (Class::Boss, FoeAction::Stomp) => return self.sprite("boss_stomp", 0.0),
            (Class::Enemy, _) if actor.flying => "flyer",
            (Class::Enemy, _) => "enemy_walk",
            (Class::Talker, _) if is_near && picture.dialogue.is_some() => "npc_talk",
            (Class::Talker, _) => "npc_idle",
            (Class::Switch, _) if on => "switch_on",
            (Class::Switch, _) => "switch_off",
            (Class::Checkpoint, _) if on => "checkpoint_on",
            (Class::Checkpoint, _) => "checkpoint_off",
            (Class::Ending, _) => "goal",
            (Class::Collectible, _) => "gem",
            _ => "sign",
        };
        // Each keeps its own time, so that a row of them does not move as one.
        self.sprite(name, self.seconds + actor.object as f64 * 0.37)
    }

    pub fn draw_shots(&self, canvas: &mut Canvas, picture: &leadroom_game::Picture) {
        for shot in &picture.shots {
            let mut placing = Placing { lift: 0.1, ..Placing::at(shot.center) };
            if shot.hostile {
                placing.at.y += 0.4;
                placing.right.x = self.mirror(shot.velocity[0]);
            } else {
                placing = self.pointing(placing, shot.velocity.into());
            }
            let name = if shot.hostile { "shockwave" } else { "shot" };
            self.draw(canvas, self.sprite(name, self.seconds), placing);
        }
    }

    /// Turns what was drawn pointing right so that it points along `way`.
    pub(super) fn pointing(&self, placing: Placing, way: DVec2) -> Placing {
        let right = (way * DVec2::new(self.mirror(1.0), 1.0)).normalize_or(DVec2::X);
        Placing { right, down: right.perp(), ..placing }
    }

    /// A bank of dark cloud along the edge that chases the player, with a glowing rim if it kills.
    pub fn draw_chase(&self, canvas: &mut Canvas, chase: &Chase, center: [f64; 2], size: [f64; 2]) {
        const BAND: f64 = 0.125;
        if !chase.deadly {
            return;
        }
        let axis = usize::from(chase.direction[0] == 0.0);
        let (onward, other) = (chase.direction[axis], 1 - axis);
        let first = ((center[other] - size[other]) / BAND).floor();
        let bands = (2.0 * size[other] / BAND).min(1000.0) as u32;
        let banks = [
            (1.5, faded(palette::CORAL, 0.3)),
            (1.05, palette::CORAL),
            (0.9, palette::PANEL),
            (0.4, palette::INK),
        ];
        for (layer, (reach, color)) in [0.0, 1.0, 1.0, 2.0].into_iter().zip(banks) {
            for at in (0..bands).map(|band| (first + f64::from(band)) * BAND) {
                let billow = (at * 0.9 + self.seconds * (1.5 + layer)).sin().abs() * 0.55
                    + (at * 2.3 - self.seconds * 3.0 + layer).sin().abs() * 0.25;
                let (mut from, mut to) = ([at; 2], [at + BAND; 2]);
                from[axis] = chase.edge - onward * size[axis];
                to[axis] = chase.edge + onward * (reach + billow - 0.4);
                let place = |corner| DVec2::from(corner).extend(0.0) - self.lens.eye;
                canvas.picture(corners(Rect::new(from, to)).map(place), Patch::WHITE, color);
            }
        }
    }
}

/// Whether the player can run into it. The rest stand back from the path.
fn stands_in_lane(actor: &Actor) -> bool {
    matches!(actor.class, Class::Enemy | Class::Boss | Class::Collectible | Class::Ending)
}
