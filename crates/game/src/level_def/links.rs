//! Ties entities to each other and to the ground once all are read.

use glam::DVec2;
use rstar::RTree;
use rstar::primitives::{GeomWithData, Rectangle};

use super::{EntityDef, EntityKind, LevelDef, SceneCommand};
use crate::Class;
use crate::room::is_free;
use leadroom_camera::{Problem, Rect, names};

/// The entities, each by the box in which it can be or act.
pub(super) fn index(entities: &[EntityDef]) -> RTree<GeomWithData<Rectangle<[f64; 2]>, usize>> {
    /// How far a fighter may be led from its place.
    const CHASE: f64 = 40.0;
    let entry = |(index, entity): (usize, &EntityDef)| {
        let reach = entity.home.grown(match &entity.kind {
            EntityKind::Foe(foe) => foe.patrol.max(CHASE),
            EntityKind::Collectible(pull) => pull.rings.map_or(0.0, |rings| rings[1]),
            EntityKind::Switch(switch) => switch.range,
            EntityKind::Speech(speech) => speech.range,
            EntityKind::Checkpoint { reach } => *reach,
            _ => 0.0,
        });
        let places = entity.route.iter().flat_map(|route| route.offsets());
        let all =
            places.map(|by| reach.at(reach.center + by).rect()).fold(reach.rect(), Rect::union);
        GeomWithData::new(Rectangle::from_corners(all.min, all.max), index)
    };
    RTree::bulk_load(entities.iter().enumerate().map(entry).collect())
}

impl LevelDef {
    pub(super) fn link(&mut self) {
        let objects: Vec<usize> = self.entities.iter().map(|entity| entity.object).collect();
        let entity_of = |object: usize| objects.binary_search(&object).ok();
        for index in 0..self.entities.len() {
            match &mut self.entities[index].kind {
                EntityKind::Switch(switch) => {
                    switch.door = switch.door.and_then(entity_of);
                    if let Some(EntityKind::Door(door)) =
                        switch.door.map(|door| &mut self.entities[door].kind)
                    {
                        door.switches.push(index);
                    }
                }
                EntityKind::Arena(_) => self.fill_arena(index),
                EntityKind::Foe(_) => self.lift_out_of_ground(index),
                _ => {}
            }
        }
    }

    fn fill_arena(&mut self, index: usize) {
        let area = self.entities[index].home;
        let near = self.entities_near(area.grown(1.0));
        let of = |class: Class, margin: f64| -> Vec<usize> {
            let within = |entity: &EntityDef| {
                entity.class == class && entity.home.overlaps(&area.grown(margin))
            };
            near.iter().copied().filter(|&other| within(&self.entities[other])).collect()
        };
        let foes = Some(of(Class::Boss, 0.0)).filter(|bosses| !bosses.is_empty());
        let (foes, doors) = (foes.unwrap_or_else(|| of(Class::Enemy, 0.0)), of(Class::Door, 0.25));
        if foes.is_empty() {
            self.warn(index, "this Arena has nothing to fight", "put a Boss or an Enemy in it");
        }
        for &foe in &foes {
            if let EntityKind::Foe(foe) = &mut self.entities[foe].kind {
                foe.arena = Some(index);
            }
        }
        self.entities[index].kind = EntityKind::Arena(super::entity_def::Arena { foes, doors });
    }

    /// A walker drawn a little into the floor is stood on it.
    fn lift_out_of_ground(&mut self, index: usize) {
        const LARGEST: f64 = 10.0;
        let entity = &mut self.entities[index];
        let home = entity.home;
        if entity.route.is_some() {
            return;
        }
        if home.half.max_element() > LARGEST / 2.0 {
            entity.home = crate::space::Area::standing_at(
                home.feet(),
                (home.half * 2.0).min(DVec2::splat(LARGEST)),
            );
            self.warn(index, "this is too large to walk", "make it at most 10 tiles each way");
            return;
        }
        let mut lifted = (0..=16).map(|n| home.at(home.center - DVec2::Y * f64::from(n) / 16.0));
        match lifted.find(|place| is_free(&self.level, &[], *place)) {
            Some(place) => entity.home = place,
            None => self.warn(index, "this walker is in a wall", "stand it on the ground"),
        }
    }

    /// The door of this name.
    pub(crate) fn door_named(&self, name: &str) -> Option<usize> {
        let is_it = |entity: &EntityDef| {
            entity.class == Class::Door
                && names::same(&self.level.objects[entity.object].name, name)
        };
        self.entities.iter().position(is_it)
    }

    /// A warning for each door that is shut and that nothing opens.
    pub(super) fn unopened_doors(&self) -> Vec<Problem> {
        let mut opened = vec![false; self.entities.len()];
        for entity in &self.entities {
            if let EntityKind::Arena(arena) = &entity.kind {
                arena.doors.iter().for_each(|&door| opened[door] = true);
            }
        }
        for trigger in self.camera_objects.triggers() {
            let sends = trigger.scene.iter().flat_map(|scene| scene.cutscene.sends());
            let named = sends.filter_map(|event| match SceneCommand::of(event)? {
                SceneCommand::Door { open: true, name } => self.door_named(name?),
                _ => None,
            });
            let own = trigger.door.as_ref().and_then(|door| self.entity_of(door.object));
            named.chain(own).for_each(|door| opened[door] = true);
        }
        let stays_shut = |(entity, opened): &(&EntityDef, bool)| matches!(&entity.kind, EntityKind::Door(door) if !opened && !door.starts_open && door.switches.is_empty());
        let warning = |(entity, _): (&EntityDef, bool)| {
            let problem = Problem::warning(
                "nothing opens this Door",
                "refer to it from a Switch's `Door` property",
            );
            self.level.objects[entity.object].locate(problem).in_file(self.level.path.display())
        };
        self.entities.iter().zip(opened).filter(stays_shut).map(warning).collect()
    }
}
