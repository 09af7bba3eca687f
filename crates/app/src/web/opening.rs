//! Opens the files of one drop or pick. A broken file is never kept among those in play, so it
//! cannot spoil the next drop.

use std::path::{Path, PathBuf};

use super::Visit;
use super::file_kind::FileKind;
use super::protocol::{Reply, TreeFile};
use super::shelf::{Shelf, Upload};
use crate::{App, Session};
use leadroom_camera::{Error, Problem};
use leadroom_game::{Script, Setup};

/// Where a tree is found by every map, and by the key that cycles through them.
const TREES: &str = "assets/cameras";

/// A map that would not load, with the files that came for it. What it lacks may come next.
pub struct WaitingMap {
    path: PathBuf,
    uploads: Vec<Upload>,
}

impl Visit {
    pub(super) fn open(
        &mut self,
        uploads: Vec<Upload>,
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let (foreign, mut uploads): (Vec<_>, Vec<_>) =
            uploads.into_iter().partition(|upload| matches!(upload.kind, FileKind::Foreign(_)));
        if uploads.is_empty() {
            return Err(refusal(&foreign));
        }
        // A level's folder often holds other things too, such as its layers as CSV.
        let has_map = uploads.iter().any(|upload| upload.kind == FileKind::Map);
        let mut take = |kind: FileKind| -> Option<Upload> {
            let is_meant = |upload: &Upload| !has_map || upload.path.iter().count() == 1;
            let mut all = uploads.extract_if(.., |upload| upload.kind == kind).filter(is_meant);
            let first = all.next();
            let others = all.map(|other| format!("{} is left out.", other.path.display()));
            reply.messages.extend(others.map(|news| news + " Give one of its kind at a time."));
            first
        };
        let (trace, script) = (take(FileKind::Trace), take(FileKind::Script));
        if !uploads.is_empty() {
            self.open_level_files(uploads, app, reply)?;
        }
        if let Some(script) = script {
            self.play_script(&script, app, reply)?;
        }
        if let Some(trace) = trace {
            reply.trace = Some(trace.path.clone());
            self.trace = Some(trace);
        }
        Ok(())
    }

    fn open_level_files(
        &mut self,
        mut uploads: Vec<Upload>,
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let playing = app.session.game.setup().map.clone();
        let known = self.shelf.with(self.waiting.iter().flat_map(|map| &map.uploads));
        let map_in_mind = self.waiting.as_ref().map(|map| &*map.path).or(playing.as_deref());
        for upload in &mut uploads {
            if let Some(path) = known.earlier_path(&upload.path, map_in_mind) {
                upload.path = path.to_owned();
            }
        }
        let is_in_play = |upload: &Upload| self.shelf.uploads().any(|u| u.path == upload.path);
        let are_edits = uploads.iter().all(is_in_play);
        let are_trees = uploads.iter().all(|upload| upload.kind == FileKind::Tree);
        if let Some(map) = chosen_map(&uploads, playing.as_deref()) {
            // The tileset may have come first, for an earlier try at this map.
            let earlier = self.waiting.take().filter(|waiting| waiting.path == map);
            let uploads = earlier.into_iter().flat_map(|map| map.uploads).chain(uploads).collect();
            return self.try_map(WaitingMap { path: map, uploads }, app, reply);
        }
        if let Some(WaitingMap { path, uploads: earlier }) = &self.waiting {
            let map = WaitingMap { path: path.clone(), uploads: [&earlier[..], &uploads].concat() };
            let mends = || setup(&map.path).level(&self.shelf.with(&map.uploads).files()).is_ok();
            if !(are_edits || are_trees) || mends() {
                return self.try_map(map, app, reply);
            }
        }
        if are_trees {
            self.open_trees(&uploads, app, reply)
        } else {
            self.add_parts(&uploads, app, reply)
        }
    }

    fn try_map(&mut self, map: WaitingMap, app: &mut App, reply: &mut Reply) -> Result<(), Error> {
        let played = self.play_map(&map.path, self.shelf.with(&map.uploads), app, reply);
        self.waiting = played.is_err().then_some(map);
        played
    }

    /// The map that is playing already is reloaded, which keeps the player's place.
    pub(super) fn play_map(
        &mut self,
        map: &Path,
        shelf: Shelf,
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        if app.session.game.setup().map.as_deref() == Some(map) {
            self.reload(shelf, app)?;
            reply.messages.push(format!("Reloaded {}.", map.display()));
        } else {
            app.replace(Session::start(shelf.files(), &setup(map), None)?);
            self.shelf = shelf;
            reply.messages.push(format!("Playing {}.", map.display()));
            reply.messages.extend(app.session.game.level().guesses.iter().cloned());
        }
        reply.problems.extend_from_slice(app.session.game.warnings());
        Ok(())
    }

    fn reload(&mut self, shelf: Shelf, app: &mut App) -> Result<(), Error> {
        app.reload_from(shelf.files())?;
        // The page says what was reloaded.
        app.screen.hud.notices.say("");
        self.shelf = shelf;
        Ok(())
    }

    /// Tilesets, images and the like: new versions, ones that were missing, or ones with no map yet.
    fn add_parts(
        &mut self,
        parts: &[Upload],
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let earlier = self.shelf.clone();
        self.reload(earlier.with(parts), app)?;
        let game = &app.session.game;
        let is_drawn = |part: &Upload| game.level().images.iter().any(|i| i.path == part.path);
        for part in parts {
            let is_edit = earlier.uploads().any(|upload| upload.path == part.path);
            let (name, map) = (part.path.display(), game.setup().map.as_deref().map(Path::display));
            reply.messages.push(match (part.kind, map) {
                (FileKind::Image, None) => format!(
                    "{name} is an image. To see it, also give a map and the tileset that uses it."
                ),
                (FileKind::Image, Some(map)) if !is_drawn(part) => format!(
                    "{name} is an image that {map} does not use. Also give the map or the tileset \
                     that does."
                ),
                (FileKind::MapPart(what), None) => {
                    format!("{name} is {what}. Also give the map that it is for.")
                }
                (FileKind::MapPart(what), Some(map)) if !is_edit => {
                    format!("{name} is {what}. Reloaded {map} with it at hand.")
                }
                _ => format!("Reloaded {name}."),
            });
        }
        reply.problems.extend_from_slice(game.warnings());
        Ok(())
    }

    /// A map's own tree is reloaded where it is used. Any other runs in every zone.
    fn open_trees(
        &mut self,
        trees: &[Upload],
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let Some((last, others)) = trees.split_last() else { return Ok(()) };
        let shelf = self.shelf.with(trees);
        let files = shelf.files();
        reply.tree = Some(TreeFile { name: last.stem(), text: files.read_text(&last.path)? });
        let is_the_maps = |tree: &Upload| {
            !tree.path.starts_with(TREES) && self.shelf.uploads().any(|u| u.path == tree.path)
        };
        if !trees.iter().all(is_the_maps) {
            self.run_tree(last, others, app, reply)?;
            reply.messages.push(format!("{} runs in every zone.", last.stem()));
            return Ok(());
        }
        for tree in trees {
            leadroom_level::read_tree(&files, &app.session.game.level().trees, &tree.path)?;
        }
        self.reload(shelf, app)?;
        reply
            .messages
            .extend(trees.iter().map(|tree| format!("Reloaded {}.", tree.path.display())));
        reply.problems.extend_from_slice(app.session.game.warnings());
        Ok(())
    }

    /// Runs `tree` in every zone. It may include the `others` that came with it.
    pub(super) fn run_tree(
        &mut self,
        tree: &Upload,
        others: &[Upload],
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let given = Shelf::default().with(others).with([tree]);
        let read =
            leadroom_level::read_tree(&given.files(), &app.session.game.level().trees, &tree.path)?;
        let map = app.session.game.setup().map.clone();
        let shelved = |upload: &Upload| {
            let name = Path::new(upload.path.file_name().unwrap_or_default());
            // A tree of this name beside the map would hide one that is put anywhere else.
            let earlier = self.shelf.earlier_path(name, map.as_deref()).filter(|_| map.is_some());
            let paths =
                earlier.map(Path::to_owned).into_iter().chain([Path::new(TREES).join(name)]);
            paths.map(|path| Upload { path, ..upload.clone() }).collect::<Vec<_>>()
        };
        let shelved: Vec<Upload> = given.uploads().flat_map(shelved).collect();
        self.reload(self.shelf.with(&shelved), app)?;
        reply.problems.extend_from_slice(read.warnings());
        app.session.game.force_tree(Some(read));
        Ok(())
    }

    fn play_script(&self, script: &Upload, app: &mut App, reply: &mut Reply) -> Result<(), Error> {
        let files = self.shelf.with([script]).files();
        let read = Script::read(&files, &script.path)?;
        let setup = Setup { map: app.session.game.setup().map.clone(), ..Setup::default() };
        app.replace(Session::start(files, &setup, Some(read))?);
        reply.messages.push(format!("Playing {}.", script.path.display()));
        reply.problems.extend_from_slice(app.session.game.warnings());
        Ok(())
    }
}

fn setup(map: &Path) -> Setup {
    Setup { map: Some(map.to_owned()), ..Setup::default() }
}

/// The one that is playing, else a world, else the first of those nearest the top.
fn chosen_map(uploads: &[Upload], playing: Option<&Path>) -> Option<PathBuf> {
    let maps = uploads.iter().filter(|upload| upload.kind == FileKind::Map).map(|map| &map.path);
    let is_world = |path: &Path| path.extension().is_some_and(|e| e.eq_ignore_ascii_case("world"));
    let is_room = |path: &Path| !is_world(path) && playing.is_some_and(is_world);
    let map = maps.min_by_key(|path| {
        (Some(path.as_path()) != playing, !is_world(path), path.iter().count(), *path)
    })?;
    // A new version of one room reloads its world.
    let world = playing.filter(|world| is_room(map) && world.parent() == map.parent());
    Some(world.unwrap_or(map).to_owned())
}

/// Says what the files are, none of which is of any use.
fn refusal(foreign: &[Upload]) -> Error {
    const MOST_NAMED: usize = 3;
    const REMEDY: &str =
        "give a Tiled map with its tilesets and images, a tree (.json) or a trace (.csv)";
    let mut problems = Vec::new();
    for upload in foreign.iter().take(MOST_NAMED) {
        if let FileKind::Foreign(what) = upload.kind {
            let cause = format!("this file is {what}, and leadroom has no use for it");
            problems.push(Problem::error(cause, REMEDY).in_file(upload.path.display()));
        }
    }
    if problems.is_empty() {
        problems.push(Problem::error("that folder is empty", REMEDY));
    }
    problems.into_iter().collect()
}
