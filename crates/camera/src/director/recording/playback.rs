//! Setting a camera up as a recording says, from its start to its end.

use std::sync::Arc;

use super::change::{Change, StoredZone, VERSION};
use super::ground::{RecordedGround, Surveys};
use crate::{Camera, Problem, Tree, Trees, Value, Zone, names};

const DAMAGED: &str = "record it again, or remove the column `leadroom_setup`";

/// The camera's setup through a recording. It serves the measuring commands, and may change.
#[doc(hidden)]
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RecordedSetup {
    /// Each holds after its time. Those of the start have a time below 0.
    changes: Vec<(f64, Change)>,
    trees: Vec<Tree>,
    surveys: Arc<Surveys>,
    zone_count: usize,
    pub warnings: Vec<Problem>,
}

/// A camera's way through a [`RecordedSetup`].
#[doc(hidden)]
pub struct Playback<'a> {
    setup: &'a RecordedSetup,
    to_come: &'a [(f64, Change)],
    /// What was set on the camera on purpose, and so stays.
    keeps_tree: bool,
    keeps_aspect: bool,
    kept_values: Vec<String>,
}

impl RecordedSetup {
    /// Reads the next cell of the column `leadroom_setup`, whose changes hold after `time`.
    pub fn read(&mut self, cell: &str, time: f64) -> Result<(), Problem> {
        let damaged = |why: String| Problem::error(format!("the camera's setup {why}"), DAMAGED);
        let is_first = self.changes.is_empty();
        // A later version may have changes that this one cannot read.
        let version = cell.strip_prefix(r#"[{"recording":"#).and_then(|rest| rest.split_once('}'));
        match version.map(|(version, _)| version.parse()) {
            Some(Ok(VERSION)) => {}
            Some(Ok(version)) => {
                let cause = format!("it is a recording of version {version}");
                return Err(Problem::error(cause, "update leadroom"));
            }
            _ if is_first => return Err(damaged("lacks its start".to_owned())),
            _ => {}
        }
        let changes: Vec<Change> =
            serde_json::from_str(cell).map_err(|error| damaged(format!("is damaged: {error}")))?;
        for change in changes {
            if !self.take_in(&change, time) {
                return Err(damaged("names a tree or a zone that it lacks".to_owned()));
            }
            self.changes.push((if is_first { -1.0 } else { time }, change));
        }
        Ok(())
    }

    /// Keeps what later changes refer to. Says whether all that this one refers to is there.
    fn take_in(&mut self, change: &Change, time: f64) -> bool {
        let has_tree = |index: &Option<usize>| index.is_none_or(|index| index < self.trees.len());
        match change {
            Change::Tree(name, files) => self.add_tree(name, files),
            Change::Ground(chunk, surfaces) => {
                let surveys = Arc::make_mut(&mut self.surveys).entry(*chunk).or_default();
                surveys.push((time, surfaces.clone()));
            }
            Change::DefaultTree(index) => return has_tree(&Some(*index)),
            Change::ForcedTree(index) | Change::InterruptingTree(index) => return has_tree(index),
            Change::Zones(count, changed) => {
                let known = std::mem::replace(&mut self.zone_count, *count);
                let new = changed.iter().map(|(index, _)| *index).filter(|&index| index >= known);
                return new.eq(known..*count) && changed.iter().all(|(_, z)| has_tree(&z.tree));
            }
            _ => {}
        }
        true
    }

    fn add_tree(&mut self, name: &str, files: &[(String, String)]) {
        let mut library = Trees::new();
        files.iter().for_each(|(name, text)| library.add(name, text));
        self.trees.push(library.get(name).unwrap_or_else(|error| {
            let why = error.problems().first().map_or("", |problem| &problem.cause);
            let cause = format!("the recorded tree `{name}` cannot run here, since {why}");
            self.warnings.push(Problem::warning(cause, "the default tree stands in for it"));
            Tree::default()
        }));
    }

    /// Every tree that the game gave the camera.
    pub fn trees(&self) -> &[Tree] {
        &self.trees
    }

    /// The names and texts of those trees' files, but for built-in ones.
    pub fn files(&self) -> impl Iterator<Item = &(String, String)> {
        self.changes.iter().flat_map(|(_, change)| match change {
            Change::Tree(_, files) => &files[..],
            _ => &[],
        })
    }

    /// The tree that ran outside all zones at the start, or that was forced on them.
    pub fn first_tree(&self) -> Tree {
        let camera = self.camera();
        camera.forced_tree().unwrap_or(camera.default_tree()).clone()
    }

    /// Forgets that the game set the properties whose names pass a test.
    pub fn forget_values(&mut self, is_forgotten: impl Fn(&str) -> bool) {
        for (_, change) in &mut self.changes {
            if let Change::Values(values) = change {
                values.retain(|(name, _)| !is_forgotten(name));
            }
        }
    }

    /// The same without what a map gives: zones, bounds and ground, and the zoom if `has_zoom`.
    #[must_use]
    pub fn without_map(mut self, has_zoom: bool) -> Self {
        self.changes.retain(|(_, change)| match change {
            Change::Zones(..) | Change::Bounds(_) | Change::Ground(..) => false,
            Change::Zoom(_) => !has_zoom,
            _ => true,
        });
        Self { surveys: Arc::default(), ..self }
    }

    /// The camera as it was set up at the start.
    pub fn camera(&self) -> Camera {
        let mut camera = Camera::default();
        self.playback(&self.changes).advance(&mut camera, -0.5);
        self.lay_ground(&mut camera, 0.0);
        camera
    }

    /// The later changes, for a copy of [`camera`](Self::camera) that is `first`. A tree, a screen
    /// or a value that `camera` has been given since stays.
    pub fn play_on(&self, camera: &Camera, first: &Camera) -> Playback<'_> {
        let own = camera.overrides().iter().filter(|value| !first.overrides().contains(value));
        Playback {
            keeps_tree: camera.forced_tree() != first.forced_tree(),
            keeps_aspect: camera.steady_view().aspect != first.steady_view().aspect,
            kept_values: own.map(|(name, _)| name.clone()).collect(),
            ..self.playback(&self.changes[self.changes.partition_point(|(time, _)| *time < 0.0)..])
        }
    }

    fn playback<'a>(&'a self, to_come: &'a [(f64, Change)]) -> Playback<'a> {
        let kept_values = Vec::new();
        Playback { setup: self, to_come, keeps_tree: false, keeps_aspect: false, kept_values }
    }

    fn lay_ground(&self, camera: &mut Camera, time: f64) {
        if !self.surveys.is_empty() {
            let ground = RecordedGround { surveys: self.surveys.clone(), time };
            camera.set_terrain(Some(Arc::new(ground)));
        }
    }
}

impl Playback<'_> {
    /// Makes the changes that hold in an update that ends at `time`.
    pub fn advance(&mut self, camera: &mut Camera, time: f64) {
        while let [(after, change), later @ ..] = self.to_come
            && *after < time
        {
            self.to_come = later;
            self.apply(change, camera, *after);
        }
    }

    // What the camera refuses is a value that suits the recorded tree, and not one tried in its place.
    fn apply(&self, change: &Change, camera: &mut Camera, time: f64) {
        let tree = |index: &Option<usize>| index.map(|index| self.setup.trees[index].clone());
        match change {
            Change::Recording(_) | Change::Tree(..) => {}
            Change::DefaultTree(index) => camera.set_default_tree(self.setup.trees[*index].clone()),
            Change::ForcedTree(_) if self.keeps_tree => {}
            Change::ForcedTree(index) => camera.force_tree(tree(index)),
            Change::InterruptingTree(index) => camera.interrupt(tree(index)),
            Change::Zones(count, changed) => {
                drop(camera.set_zones(self.zones(camera, *count, changed)))
            }
            Change::Values(values) => self.set_values(camera, values),
            Change::Aspect(_) if self.keeps_aspect => {}
            Change::Aspect(aspect) => camera.set_aspect(*aspect),
            Change::Zoom(zoom) => camera.set_default_zoom(*zoom),
            Change::Bounds(bounds) => camera.set_bounds(*bounds),
            Change::Comfort(comfort) => camera.set_comfort(*comfort),
            Change::Gravity(gravity, turns_view) => {
                camera.turn_with_gravity(*turns_view);
                camera.set_gravity(*gravity);
            }
            Change::Character(character) => drop(camera.set_character(*character)),
            &Change::Flag(name, on) => camera.facts_mut().set_flag(name.into(), on),
            &Change::Button(name, held) => camera.facts_mut().set_button(name.into(), held),
            &Change::Number(name, number) => camera.facts_mut().set_number(name.into(), number),
            Change::Targets(name, targets) => {
                camera.facts_mut().set_targets((*name).into(), targets.iter().copied());
            }
            Change::Ground(..) => self.setup.lay_ground(camera, time),
        }
    }

    fn zones(&self, camera: &Camera, count: usize, changed: &[(usize, StoredZone)]) -> Vec<Zone> {
        let mut zones: Vec<Zone> = camera.zones().iter().take(count).cloned().collect();
        for (index, stored) in changed.iter().cloned() {
            let zone = Zone {
                name: stored.name,
                shape: stored.shape.into(),
                tree: stored.tree.map(|index| self.setup.trees[index].clone()),
                properties: stored.values,
                is_modifier: stored.modifier,
            };
            match zones.get_mut(index) {
                Some(old) => *old = zone,
                None => zones.push(zone),
            }
        }
        zones
    }

    fn set_values(&self, camera: &mut Camera, values: &[(String, Value)]) {
        let is_kept = |name: &str| self.kept_values.iter().any(|kept| names::same(kept, name));
        for (name, _) in camera.overrides().to_vec() {
            if !is_kept(&name) && !values.iter().any(|(set, _)| names::same(set, &name)) {
                camera.clear_property(&name);
            }
        }
        for (name, value) in values.iter().filter(|(name, _)| !is_kept(name)) {
            drop(camera.set_property(name, value.clone()));
        }
    }
}
