//! A visit to the page: the visitor's files, and what the page asks to be done with the game.

use std::path::Path;

use super::opening::WaitingMap;
use super::protocol::{Reply, Request, TreeFile};
use super::shelf::{Shelf, Upload};
use super::switching::SetAside;
use super::{comparing, wording};
use crate::{App, Session};
use leadroom_camera::{Error, Problem};
use leadroom_game::Setup;

#[derive(Default)]
pub struct Visit {
    /// The files that the game runs on.
    pub(super) shelf: Shelf,
    pub(super) waiting: Option<WaitingMap>,
    pub(super) trace: Option<Upload>,
    /// Why the last files were refused, until that is dismissed or others come.
    pub(super) last_error: Option<String>,
    /// The game that the tour has interrupted.
    pub(super) before_tour: Option<Session>,
    pub(super) set_aside: Option<SetAside>,
}

impl Visit {
    /// `read` gives the bytes of a file that the request names.
    pub fn answer(&mut self, request: Request, read: fn(&Path) -> Vec<u8>, app: &mut App) -> Reply {
        let mut reply = Reply::default();
        if let Err(error) = self.obey(request, read, app, &mut reply) {
            reply.problems.extend(error.into_problems());
        }
        reply.problems.iter_mut().for_each(wording::reword);
        reply
    }

    fn obey(
        &mut self,
        request: Request,
        read: fn(&Path) -> Vec<u8>,
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        match request {
            Request::Open { paths, keep_editor } => {
                let uploads = paths.into_iter().map(|path| Upload::new(path.clone(), &read(&path)));
                let opened = self.open(uploads.collect(), keep_editor, app, reply);
                self.last_error = opened.as_ref().err().map(Error::to_string);
                opened?;
            }
            Request::PlayMap { path } => self.play_map(&path, self.shelf.clone(), app, reply)?,
            Request::SetGround { layers } => {
                let setup = Setup { solid: layers, ..app.session.game.setup().clone() };
                let mut session = Session::start(self.shelf.files(), &setup, None)?;
                session.game.force_tree(app.session.game.forced_tree().cloned());
                self.switch_to(session, self.shelf.clone(), app);
                reply.problems.extend_from_slice(app.warnings());
            }
            Request::Demo => self.back_to_demo(app)?,
            Request::Resume => self.resume(app),
            Request::SideBySide { on: true } => self.start_pair(app)?,
            Request::SideBySide { on: false } => {
                self.end_tour(app);
                app.session.show_beside(None)?;
            }
            Request::Choose { pane: 0, tree } => {
                let tree = app.session.tree_or_zones(&tree)?;
                app.session.game.force_tree(tree);
            }
            Request::Choose { tree, .. } => app.session.show_beside(Some(&tree))?,
            Request::TakeOver => app.session.stop_script(),
            Request::ReadTree { name } => {
                let text = app.session.game.level().trees.get(&name)?.to_json_with(&[]);
                reply.tree = Some(TreeFile { name, text });
            }
            Request::Draft { tree, runs } => self.set_draft(tree, runs, app, reply)?,
            Request::Compare(options) => {
                let missing = || Problem::error("there is no trace", "drop a CSV file");
                let trace = self.trace.as_ref().ok_or_else(missing)?;
                comparing::compare(trace, options, &app.session, reply)?;
            }
            Request::Fullscreen { on } => app.settings.fullscreen = on,
            Request::Dismiss => (self.last_error, app.screen.hud.notices.error) = (None, None),
            Request::Labels => reply.labels = app.labels(),
        }
        Ok(())
    }

    /// Reads the game again from `shelf`, and keeps the player's place.
    pub(super) fn reload(&mut self, shelf: Shelf, app: &mut App) -> Result<(), Error> {
        self.end_tour(app);
        app.reload_from(shelf.files())?;
        // The page says what was reloaded.
        app.screen.hud.notices.say("");
        self.shelf = shelf;
        Ok(())
    }
}
