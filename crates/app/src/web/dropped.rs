//! Files that are dropped on the page.

use std::path::{Path, PathBuf};

use crate::{App, Session};
use leadroom_camera::Error;
use leadroom_game::Setup;
use leadroom_level::{Files, Kind};

/// Where a tree is found by every map, and by the key that cycles through them.
const TREES: &str = "assets/cameras";

/// Opens what is dropped.
#[derive(Default)]
pub struct Dropped {
    /// A map that would not load, to try again when its tileset or template may have come.
    waiting: Option<PathBuf>,
}

impl Dropped {
    /// Plays the map among `files`, or else runs the tree, or else reloads with them in place.
    pub fn open(&mut self, files: Vec<(PathBuf, Vec<u8>)>, app: &mut App) {
        let store = app.session.files.clone();
        let (mut maps, mut trees, count) = (Vec::new(), Vec::new(), files.len());
        for (path, bytes) in files {
            store.insert(&path, &bytes);
            match kind(&store, &path) {
                Some(Kind::Map) => maps.push(path),
                Some(Kind::Tree) => trees.push((path, bytes)),
                _ => {}
            }
        }
        let map = maps.into_iter().min_by_key(|path| (path.components().count(), path.clone()));
        // Trees alone are for a waiting map only if they are what it lacks.
        let setup = |map: &PathBuf| Setup { map: Some(map.clone()), ..Setup::default() };
        let wakes = |map: &mut PathBuf| count > trees.len() || setup(map).level(&store).is_ok();
        let map = map.or_else(|| self.waiting.take_if(wakes));
        let outcome = match (map, trees.pop()) {
            (Some(map), _) => self.play(map, app),
            (None, Some(tree)) => run_tree(tree, trees, app),
            (None, None) => match app.session.game.setup().map.clone() {
                Some(map) => self.play(map, app),
                None => Ok("Drop a tree, or a map with its tileset and images.".to_owned()),
            },
        };
        let notices = &mut app.screen.hud.notices;
        match outcome {
            Ok(message) => notices.say(message),
            Err(error) => notices.error = Some(error.to_string()),
        }
    }

    fn play(&mut self, map: PathBuf, app: &mut App) -> Result<String, Error> {
        let mut message = format!("Playing {}.", map.display());
        self.waiting = Some(map.clone());
        if app.session.game.setup().map == self.waiting {
            // The same map again is an edit, which keeps the player's place.
            app.session.game.setup().level(&app.session.files)?;
            app.reload();
        } else {
            let setup = Setup { map: Some(map), ..Setup::default() };
            app.replace(Session::start(app.session.files.clone(), &setup, None)?);
        }
        self.waiting = None;
        if let Some(warning) = app.session.game.warnings().first() {
            message += &format!(" {warning}");
        }
        Ok(message)
    }
}

/// What a file is, if it is one that can be played or run.
fn kind(files: &Files, path: &Path) -> Option<Kind> {
    let extension = path.extension()?.to_ascii_lowercase();
    matches!(extension.to_str()?, "tmx" | "tmj" | "json")
        .then(|| leadroom_level::kind_of(files, path).ok())?
}

/// Runs `tree` in every zone. It may include the `others` that came with it.
fn run_tree(
    tree: (PathBuf, Vec<u8>),
    others: Vec<(PathBuf, Vec<u8>)>,
    app: &mut App,
) -> Result<String, Error> {
    let files = app.session.files.clone();
    // Read first, so that a broken one does not hide a good tree of its name.
    let read = leadroom_level::read_tree(&files, &app.session.game.level().trees, &tree.0)?;
    for (path, bytes) in others.into_iter().chain([tree]) {
        files.insert(Path::new(TREES).join(path.file_name().unwrap_or_default()), bytes);
    }
    app.reload();
    let message = format!("{}: {}", read.name(), read.description());
    app.session.game.force_tree(Some(read));
    Ok(message)
}
