//! What a recording holds besides input: whatever else can change how a run goes.

use std::path::{Path, PathBuf};

use crate::{Game, Setup};
use leadroom_camera::{Comfort, Rigs, Value};
use leadroom_level::Files;

/// The settings that may change in the middle of a run.
#[derive(Clone, PartialEq)]
pub(super) struct Conditions {
    pub map_fingerprint: u64,
    pub player_fingerprint: u64,
    pub aspect: f64,
    pub tree: Option<String>,
    pub set: Vec<(String, Value)>,
    pub pause_in_fly: bool,
    pub rigs: Rigs,
    pub comfort: Comfort,
}

/// Which settings were given as flags for a replay, and so beat the recorded ones.
#[derive(Clone, Copy, Default)]
pub(crate) struct Overruled {
    aspect: bool,
    tree: bool,
    set: bool,
}

impl Overruled {
    pub(super) fn by(setup: &Setup) -> Self {
        let aspect = setup.aspect != Setup::default().aspect;
        Self { aspect, tree: setup.tree.is_some(), set: !setup.set.is_empty() }
    }
}

impl Conditions {
    #[cfg_attr(target_arch = "wasm32", expect(dead_code))]
    pub fn of(game: &Game) -> Self {
        Self {
            map_fingerprint: game.level().fingerprint,
            player_fingerprint: game.config().fingerprint,
            aspect: game.aspect(),
            tree: game.forced_tree().map(|tree| tree.name().to_owned()),
            set: game.director().camera().overrides().to_vec(),
            pause_in_fly: game.pauses_in_fly(),
            rigs: game.director().rigs().clone(),
            comfort: game.director().camera().comfort(),
        }
    }

    /// What has changed since the recording, as the start of a sentence.
    pub fn difference(&self, game: &Game) -> Option<String> {
        if self.map_fingerprint != game.level().fingerprint {
            return Some(format!("the map {} has", game.level().path.display()));
        }
        if self.player_fingerprint != game.config().fingerprint {
            return Some("the player's numbers have".to_owned());
        }
        let tree = self.tree.as_ref().filter(|_| !game.overruled().tree)?;
        game.tree_named(tree).is_none().then(|| format!("the tree `{tree}` has gone or"))
    }

    /// A setting that no longer fits the game is passed over: the replay has been warned of that.
    pub fn impose(&self, game: &mut Game, before: Option<&Self>) {
        let overruled = game.overruled();
        if !overruled.aspect {
            game.set_aspect(self.aspect);
        }
        if !overruled.tree && self.tree.as_deref() != game.forced_tree().map(|tree| tree.name()) {
            game.force_tree(self.tree.as_ref().and_then(|name| game.tree_named(name)));
        }
        game.set_pause_in_fly(self.pause_in_fly);
        let director = game.director_mut();
        if !overruled.set && director.camera().overrides() != self.set {
            director.camera_mut().clear_properties();
            for (name, value) in &self.set {
                _ = director.camera_mut().set_property(name, value.clone());
            }
        }
        // A run that never touched these leaves the viewer's own in force.
        if self.comfort != before.map_or_else(Comfort::default, |before| before.comfort) {
            director.camera_mut().set_comfort(self.comfort);
        }
        if *director.rigs() != self.rigs {
            _ = director.set_rigs(self.rigs.clone());
        }
    }
}

/// The recorded setup, under whatever was `given` for the replay.
pub(super) fn merge(files: &Files, recording: &str, recorded: &Setup, given: &Setup) -> Setup {
    let found = |written: &Path| find(files, recording.as_ref(), written);
    let solid = if given.solid.is_empty() { &recorded.solid } else { &given.solid };
    let recorded_tree = || Some(found(Path::new(recorded.tree.as_ref()?)).display().to_string());
    Setup {
        map: given.map.clone().or_else(|| recorded.map.as_deref().map(found)),
        player: given.player.clone().or_else(|| recorded.player.as_deref().map(found)),
        tree: given.tree.clone().or_else(recorded_tree),
        set: recorded.set.iter().chain(&given.set).cloned().collect(),
        start: given.start.clone().or_else(|| recorded.start.clone()),
        solid: solid.clone(),
        ..given.clone()
    }
}

/// The file that a recording names, by a path from its own folder or by a full one. Failing that, it
/// is a file of that name beside the recording, or else the path as it is written.
fn find(files: &Files, recording: &Path, written: &Path) -> PathBuf {
    // `..` must lead out of the recording's real folder, and not out of a link to it.
    let is_outside = written.starts_with("..") || recording.is_symlink();
    let real = recording.canonicalize().ok().filter(|_| is_outside);
    let recording = real.as_deref().unwrap_or(recording);
    let text = written.to_string_lossy();
    let name = text.rsplit(['/', '\\']).next().unwrap_or_default();
    let mut places = [&text, name].map(|path| recording.with_file_name(path)).into_iter();
    places
        .find(|place| files.exists(place) && !place.is_dir())
        .unwrap_or_else(|| written.to_owned())
}
