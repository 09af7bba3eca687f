//! A visit to the page: the visitor's files, and what the page asks to be done with the game.

use std::path::Path;

use super::comparing;
use super::file_kind::FileKind;
use super::opening::WaitingMap;
use super::protocol::{Reply, Request, TreeFile};
use super::shelf::{Shelf, Upload};
use crate::{App, Session};
use leadroom_camera::{Error, Problem};
use leadroom_game::{Script, Setup, Start};
use leadroom_level::Files;

#[derive(Default)]
pub struct Visit {
    /// The files that the game runs on.
    pub(super) shelf: Shelf,
    pub(super) waiting: Option<WaitingMap>,
    pub(super) trace: Option<Upload>,
    /// Why the last files were refused, until that is dismissed or others come.
    pub(super) last_error: Option<String>,
}

/// Starts the demo as the page's address asks. What cannot be had is left out, and explained.
pub fn first_session(
    tree: Option<String>,
    start: Option<String>,
) -> Result<(Session, Vec<Error>), Error> {
    let start = start.map(Start::Zone);
    let session = |tree: &Option<String>, start: &Option<Start>| {
        let setup = Setup { tree: tree.clone(), start: start.clone(), ..Setup::default() };
        Session::start(Files::memory(), &setup, None)
    };
    if let Ok(session) = session(&tree, &start) {
        return Ok((session, Vec::new()));
    }
    let (bad_tree, bad_start) = (session(&tree, &None).err(), session(&None, &start).err());
    let (tree, start) =
        (tree.filter(|_| bad_tree.is_none()), start.filter(|_| bad_start.is_none()));
    Ok((session(&tree, &start)?, bad_tree.into_iter().chain(bad_start).collect()))
}

impl Visit {
    /// `read` gives the bytes of a file that the request names.
    pub fn answer(&mut self, request: Request, read: fn(&Path) -> Vec<u8>, app: &mut App) -> Reply {
        let mut reply = Reply::default();
        if let Err(error) = self.obey(request, read, app, &mut reply) {
            reply.problems.extend(error.into_problems());
        }
        reply.trees = app.session.game.level().trees.names();
        reply.trees.sort();
        let maps = self.shelf.uploads().filter(|upload| upload.kind == FileKind::Map);
        reply.maps = maps.map(|map| map.path.clone()).collect();
        reply
    }

    /// Whether anything is other than in the demo as it first opens.
    pub fn has_changed(&self, app: &App) -> bool {
        let game = &app.session.game;
        let is_forced = game.forced_tree().is_some() && !app.session.is_side_by_side();
        is_forced || !self.shelf.is_empty()
    }

    fn obey(
        &mut self,
        request: Request,
        read: fn(&Path) -> Vec<u8>,
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        match request {
            Request::Open { paths } => {
                let uploads = paths.into_iter().map(|path| Upload::new(path.clone(), &read(&path)));
                let opened = self.open(uploads.collect(), app, reply);
                self.last_error = opened.as_ref().err().map(Error::to_string);
                opened?;
            }
            Request::PlayMap { path } => self.play_map(&path, self.shelf.clone(), app, reply)?,
            Request::Demo => {
                *self = Self::default();
                self.start_demo(false, None, app)?;
            }
            Request::SideBySide { trees: Some([first, second]) } => {
                app.side_by_side(Some([&first, &second]))?;
            }
            Request::SideBySide { trees: None } => {
                app.side_by_side(None)?;
                if app.session.game.setup().peaceful {
                    self.start_demo(false, None, app)?;
                }
            }
            Request::Tour { script } => {
                self.start_demo(true, Some(Script::parse("tour.txt", &script)?), app)?;
            }
            Request::TakeOver => app.session.stop_script(),
            Request::List => {}
            Request::ReadTree { name } => {
                let text = app.session.game.level().trees.get(&name)?.to_json_with(&[]);
                reply.tree = Some(TreeFile { name, text });
            }
            Request::RunTree { name, text } => {
                let path = format!("{name}.json").into();
                let tree = Upload { path, kind: FileKind::Tree, bytes: text.as_bytes().into() };
                self.run_tree(&tree, &[], app, reply)?;
            }
            Request::Compare(options) => {
                let missing = || Problem::error("there is no trace", "drop a CSV file");
                let trace = self.trace.as_ref().ok_or_else(missing)?;
                comparing::compare(trace, options, app.session.game.forced_tree(), reply)?;
            }
            Request::Fullscreen { on } => app.settings.fullscreen = on,
            Request::Dismiss => (self.last_error, app.screen.hud.notices.error) = (None, None),
            Request::Labels => reply.labels = app.labels(),
        }
        Ok(())
    }

    fn start_demo(
        &self,
        peaceful: bool,
        script: Option<Script>,
        app: &mut App,
    ) -> Result<(), Error> {
        let setup = Setup { peaceful, ..Setup::default() };
        app.replace(Session::start(self.shelf.files(), &setup, script)?);
        Ok(())
    }
}
