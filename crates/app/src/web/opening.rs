//! Opens the files of one drop or pick. A broken file is never kept among those in play, so it
//! cannot spoil the next drop.

use std::path::{Path, PathBuf};

use super::file_kind::FileKind;
use super::protocol::Reply;
use super::shelf::{Shelf, Upload};
use super::{Visit, wording};
use crate::{App, Session};
use leadroom_camera::{Error, Problem};
use leadroom_game::{Script, Setup};
use leadroom_measure::TargetFile;

/// A map that would not load, with the files that came for it. What it lacks may come next.
#[derive(Clone)]
pub struct WaitingMap {
    path: PathBuf,
    uploads: Vec<Upload>,
    /// Whether it is another project's, for which the files in play are of no use.
    is_apart: bool,
}

impl Visit {
    pub(super) fn open(
        &mut self,
        uploads: Vec<Upload>,
        keep_editor: bool,
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let (foreign, mut uploads): (Vec<_>, Vec<_>) =
            uploads.into_iter().partition(|upload| matches!(upload.kind, FileKind::Foreign(_)));
        if uploads.is_empty() {
            return Err(refusal(&foreign));
        }
        let (trace, script) = take_runs(&mut uploads, &mut reply.messages);
        if let Some(trace) = trace {
            reply.trace = Some(trace.path.clone());
            self.trace = Some(trace);
        }
        if !uploads.is_empty() {
            self.open_level_files(uploads, keep_editor, app, reply)?;
        }
        script.filter(|_| !reply.needs_editor).map_or(Ok(()), |s| self.play_script(&s, app, reply))
    }

    fn open_level_files(
        &mut self,
        mut uploads: Vec<Upload>,
        keep_editor: bool,
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let playing = app.session.game.setup().map.clone();
        if uploads.iter().any(|upload| upload.kind == FileKind::Map) {
            let map = self.map_among(uploads, playing.as_deref());
            return self.try_map(map, app, reply);
        }
        if let Some(map) = self.waiting_map_for(&uploads) {
            return self.try_map(map, app, reply);
        }
        self.put_in_place(&mut uploads, playing.as_deref());
        if !uploads.iter().all(|upload| upload.kind == FileKind::Tree) {
            return self.add_parts(&uploads, app, reply);
        }
        reply.needs_editor = keep_editor;
        if keep_editor { Ok(()) } else { self.open_trees(&uploads, app, reply) }
    }

    /// Gives each new version of a file in play that file's path.
    fn put_in_place(&self, uploads: &mut [Upload], map: Option<&Path>) {
        for upload in uploads {
            if let Some(path) = self.shelf.earlier_path(&upload.path, map) {
                upload.path = path.to_owned();
            }
        }
    }

    /// The map to play of a drop that has at least one.
    fn map_among(&mut self, mut uploads: Vec<Upload>, playing: Option<&Path>) -> WaitingMap {
        let maps = uploads.iter().filter(|upload| upload.kind == FileKind::Map);
        let namesakes: Vec<bool> = maps
            .filter_map(|map| {
                let earlier = self.shelf.get(self.shelf.earlier_path(&map.path, playing)?)?;
                Some(map.resembles(earlier))
            })
            .collect();
        let are_edits = namesakes.contains(&true);
        let is_apart = !are_edits && !namesakes.is_empty();
        if are_edits {
            self.put_in_place(&mut uploads, playing);
        }
        let path = chosen_map(&uploads, playing.filter(|_| !is_apart)).unwrap_or_default();
        // The tileset may have come first, for an earlier try at this map.
        let earlier = self.waiting.take().filter(|map| map.path.ends_with(&path));
        let Some(mut map) = earlier.filter(|map| map.is_apart == is_apart) else {
            return WaitingMap { path, uploads, is_apart };
        };
        map.add(&uploads);
        map
    }

    /// The waiting map with these files, if they are meant for it.
    fn waiting_map_for(&self, uploads: &[Upload]) -> Option<WaitingMap> {
        let before = self.waiting.as_ref()?;
        let mut after = before.clone();
        after.add(uploads);
        let faults = |map: &WaitingMap| {
            let error = setup(&map.path).level(&self.shelf_for(map).files()).err()?;
            Some(error.into_problems().into_iter().map(|p| (p.file, p.cause)).collect::<Vec<_>>())
        };
        // An image mends nothing by itself, so it goes with the map only while the error shows.
        let is_its_image = |upload: &Upload| {
            let is_edit = self.shelf.earlier_path(&upload.path, None).is_some() && !before.is_apart;
            upload.kind == FileKind::Image && !is_edit && self.last_error.is_some()
        };
        (uploads.iter().all(is_its_image) || faults(&after) != faults(before)).then_some(after)
    }

    fn shelf_for(&self, map: &WaitingMap) -> Shelf {
        let at_hand = if map.is_apart { Shelf::default() } else { self.shelf.clone() };
        at_hand.with(&map.uploads)
    }

    fn try_map(&mut self, map: WaitingMap, app: &mut App, reply: &mut Reply) -> Result<(), Error> {
        let shelf = self.shelf_for(&map);
        let played = if map.is_apart {
            self.start_map(&map.path, shelf, app, reply)
        } else {
            self.play_map(&map.path, shelf, app, reply)
        };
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
        if app.session.game.setup().map.as_deref() != Some(map) {
            return self.start_map(map, shelf, app, reply);
        }
        self.reload(shelf, app)?;
        reply.opened_map = true;
        reply.messages.push(format!("Reloaded {}.", map.display()));
        reply.problems.extend_from_slice(app.warnings());
        Ok(())
    }

    fn start_map(
        &mut self,
        map: &Path,
        shelf: Shelf,
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        self.switch_to(Session::start(shelf.files(), &setup(map), None)?, shelf, app);
        let guesses = &app.session.game.level().guesses;
        reply.opened_map = true;
        reply.guessed_ground = guesses.iter().any(|guess| guess.contains("--solid"));
        reply.messages.push(format!("Playing {}.", map.display()));
        reply.messages.extend(guesses.iter().map(|guess| wording::reword_guess(guess)));
        reply.problems.extend_from_slice(app.warnings());
        Ok(())
    }

    /// Tilesets, images and the like: new versions, ones that were missing, or ones with no map yet.
    fn add_parts(
        &mut self,
        parts: &[Upload],
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        parts.iter().filter(|part| part.kind == FileKind::Image).try_for_each(check_image)?;
        let earlier = self.shelf.clone();
        self.reload(earlier.with(parts), app)?;
        let game = &app.session.game;
        let is_drawn = |part: &Upload| game.level().images.iter().any(|i| i.path == part.path);
        for part in parts {
            let is_edit = earlier.has(&part.path);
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
        reply.problems.extend_from_slice(app.warnings());
        Ok(())
    }

    fn play_script(
        &mut self,
        script: &Upload,
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let files = self.shelf.with([script]).files();
        let read = Script::read(&files, &script.path)?;
        let Setup { map, solid, .. } = app.session.game.setup().clone();
        let session = Session::start(files, &Setup { map, solid, ..Setup::default() }, Some(read))?;
        self.switch_to(session, self.shelf.clone(), app);
        reply.messages.push(format!("Playing {}.", script.path.display()));
        reply.problems = app.warnings().to_vec();
        Ok(())
    }
}

impl WaitingMap {
    /// A file of a name that it has already replaces that one.
    fn add(&mut self, uploads: &[Upload]) {
        let known = Shelf::default().with(&self.uploads);
        self.uploads.extend(uploads.iter().map(|upload| {
            let path = known.earlier_path(&upload.path, Some(&self.path)).unwrap_or(&upload.path);
            Upload { path: path.to_owned(), ..upload.clone() }
        }));
    }
}

/// Takes the traces and scripts out of a drop, and gives the one of each to use.
fn take_runs(
    uploads: &mut Vec<Upload>,
    messages: &mut Vec<String>,
) -> (Option<Upload>, Option<Upload>) {
    const MOST_NAMED: usize = 3;
    let has_map = uploads.iter().any(|upload| upload.kind == FileKind::Map);
    let is_meant = |run: &Upload| match run.kind {
        _ if !has_map || run.path.iter().count() == 1 => true,
        // A level's folder often holds its layers as CSV too.
        FileKind::Trace => TargetFile::parse("", &run.bytes, Default::default()).is_ok(),
        _ => false,
    };
    let (mut trace, mut script, mut left_out) = (None, None, Vec::new());
    for run in
        uploads.extract_if(.., |file| matches!(file.kind, FileKind::Trace | FileKind::Script))
    {
        let slot = if run.kind == FileKind::Trace { &mut trace } else { &mut script };
        if slot.is_none() && is_meant(&run) {
            *slot = Some(run);
        } else {
            left_out.push(run.path.display().to_string());
        }
    }
    if !left_out.is_empty() {
        let more = if left_out.len() > MOST_NAMED { ", …" } else { "" };
        left_out.truncate(MOST_NAMED);
        let names = left_out.join(", ");
        messages.push(format!(
            "Left out: {names}{more}. To use a trace or a recording, drop it alone."
        ));
    }
    (trace, script)
}

/// A level would draw such an image as a magenta check.
fn check_image(upload: &Upload) -> Result<(), Problem> {
    let decoded = crate::scene::decode_image(&upload.path, &upload.bytes);
    decoded.map(drop).map_err(|cause| {
        let problem =
            Problem::error(format!("the image cannot be read: {cause}"), "save it again as a PNG");
        problem.in_file(upload.path.display())
    })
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
    const REMEDY: &str = "give a Tiled map with its tilesets and images, a tree (.json), a trace (.csv) or a recording (.rec)";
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
