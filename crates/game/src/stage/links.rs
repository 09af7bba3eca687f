//! Ties things to each other and to the ground once all are read.

use glam::DVec2;
use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};

use super::{Order, Part, Stage, Thing};
use crate::Class;
use crate::room::is_free;
use leadroom_camera::{Problem, Rect, names};

/// The things, each by the box in which it can be or act.
pub(super) fn index(things: &[Thing]) -> RTree<GeomWithData<Rectangle<[f64; 2]>, usize>> {
    /// How far a fighter may be led from its place.
    const CHASE: f64 = 40.0;
    let entry = |(index, thing): (usize, &Thing)| {
        let reach = thing.home.grown(match &thing.part {
            Part::Foe(foe) => foe.patrol.max(CHASE),
            Part::Collectible(pull) | Part::Target(pull) => {
                pull.rings.map_or(0.0, |rings| rings[1])
            }
            Part::Switch(switch) => switch.range,
            Part::Speech(speech) => speech.range,
            Part::Effect(effect) => effect.radius,
            Part::Checkpoint { reach } => *reach,
            _ => 0.0,
        });
        let places = thing.route.iter().flat_map(|route| route.offsets());
        let all =
            places.map(|by| reach.at(reach.center + by).rect()).fold(reach.rect(), Rect::union);
        GeomWithData::new(Rectangle::from_corners(all.min, all.max), index)
    };
    RTree::bulk_load(things.iter().enumerate().map(entry).collect())
}

impl Stage {
    pub(super) fn link(&mut self) {
        let objects: Vec<usize> = self.things.iter().map(|thing| thing.object).collect();
        let thing_of = |object: usize| objects.binary_search(&object).ok();
        for index in 0..self.things.len() {
            match &mut self.things[index].part {
                Part::Trigger(trigger) => trigger.door = trigger.door.and_then(thing_of),
                Part::Switch(switch) => {
                    switch.door = switch.door.and_then(thing_of);
                    if let Some(Part::Door(door)) =
                        switch.door.map(|door| &mut self.things[door].part)
                    {
                        door.switches.push(index);
                    }
                }
                Part::Arena(_) => self.fill_arena(index),
                Part::Foe(_) => self.lift_out_of_ground(index),
                _ => {}
            }
        }
    }

    fn fill_arena(&mut self, index: usize) {
        let area = self.things[index].home;
        let near = self.things_near(area.grown(1.0));
        let of = |class: Class, margin: f64| -> Vec<usize> {
            let within =
                |thing: &Thing| thing.class == class && thing.home.overlaps(&area.grown(margin));
            near.iter().copied().filter(|&other| within(&self.things[other])).collect()
        };
        let foes = Some(of(Class::Boss, 0.0)).filter(|bosses| !bosses.is_empty());
        let (foes, doors) = (foes.unwrap_or_else(|| of(Class::Enemy, 0.0)), of(Class::Door, 0.25));
        if foes.is_empty() {
            self.warn(index, "this Arena has nothing to fight", "put a Boss or an Enemy in it");
        }
        for &foe in &foes {
            if let Part::Foe(foe) = &mut self.things[foe].part {
                foe.arena = Some(index);
            }
        }
        self.things[index].part = Part::Arena(super::thing::Arena { foes, doors });
    }

    /// A walker drawn a little into the floor is stood on it.
    fn lift_out_of_ground(&mut self, index: usize) {
        const LARGEST: f64 = 10.0;
        let thing = &mut self.things[index];
        let home = thing.home;
        if thing.route.is_some() {
            return;
        }
        if home.half.max_element() > LARGEST / 2.0 {
            thing.home = crate::space::Area::standing_at(
                home.feet(),
                (home.half * 2.0).min(DVec2::splat(LARGEST)),
            );
            self.warn(index, "this is too large to walk", "make it at most 10 tiles each way");
            return;
        }
        let mut lifted = (0..=16).map(|n| home.at(home.center - DVec2::Y * f64::from(n) / 16.0));
        match lifted.find(|place| is_free(&self.level, &[], *place)) {
            Some(place) => thing.home = place,
            None => self.warn(index, "this walker is in a wall", "stand it on the ground"),
        }
    }

    /// The door of this name.
    pub(crate) fn door_named(&self, name: &str) -> Option<usize> {
        let is_it = |thing: &Thing| {
            thing.class == Class::Door && names::same(&self.level.objects[thing.object].name, name)
        };
        self.things.iter().position(is_it)
    }

    /// A warning for each door that is shut and that nothing opens.
    pub(super) fn unopened_doors(&self) -> Vec<Problem> {
        let mut opened = vec![false; self.things.len()];
        for thing in &self.things {
            match &thing.part {
                Part::Arena(arena) => arena.doors.iter().for_each(|&door| opened[door] = true),
                Part::Trigger(trigger) => {
                    let sends = trigger.scene.iter().flat_map(|scene| scene.cutscene.sends());
                    let named = sends.filter_map(|event| match Order::of(event)? {
                        Order::Door { open: true, name } => self.door_named(name?),
                        _ => None,
                    });
                    named.chain(trigger.door).for_each(|door| opened[door] = true);
                }
                _ => {}
            }
        }
        let stays_shut = |(thing, opened): &(&Thing, bool)| matches!(&thing.part, Part::Door(door) if !opened && !door.starts_open && door.switches.is_empty());
        let warning = |(thing, _): (&Thing, bool)| {
            let problem = Problem::warning(
                "nothing opens this Door",
                "refer to it from a Switch's `Door` property",
            );
            self.level.objects[thing.object].locate(problem).in_file(self.level.path.display())
        };
        self.things.iter().zip(opened).filter(stays_shut).map(warning).collect()
    }
}
