//! Going between the demo, the visitor's map and the tour. A game that is left is set aside, and
//! goes on from the same place when the visitor comes back.

use std::path::Path;

use super::Visit;
use super::shelf::Shelf;
use crate::{App, Session};
use leadroom_camera::{Error, Tree};
use leadroom_game::{Script, Setup, Start};
use leadroom_level::Files;

/// The run that the fox makes by itself under two cameras, and where its feet start.
const TOUR: &str = include_str!("tour.txt");
const TOUR_START: [f64; 2] = [402.5, 46.0];

/// The demo while the visitor's map plays, or the other way round.
pub struct SetAside {
    session: Session,
    shelf: Shelf,
}

impl Visit {
    pub(super) fn is_touring(&self) -> bool {
        self.before_tour.is_some()
    }

    /// The visitor's map, if they have left it for the demo.
    pub(super) fn left_map(&self) -> Option<&Path> {
        self.set_aside.as_ref()?.session.game.setup().map.as_deref()
    }

    /// Whether anything is other than in the demo as it first opens.
    pub(super) fn has_changed(&self, app: &App) -> bool {
        let session = self.before_tour.as_ref().unwrap_or(&app.session);
        let is_forced = session.game.forced_tree().is_some() && !session.is_side_by_side();
        is_forced || self.shelf.uploads().next().is_some()
    }

    /// Call on every frame: the game's own keys may have turned the second camera off.
    pub(super) fn follow(&mut self, app: &mut App) {
        if !app.session.is_side_by_side() {
            self.end_tour(app);
        }
        app.session.lab.follow_forced_tree(&app.session.game);
        // Signs would hide the first camera's picture, and not the second's.
        app.screen.hud.bare = self.is_touring();
    }

    /// Shows two cameras: on the tour if the demo is playing, or else on the game as it is.
    pub(super) fn start_pair(&mut self, app: &mut App) -> Result<(), Error> {
        if app.session.is_side_by_side() {
            return Ok(());
        }
        if app.session.game.setup().map.is_none() && !app.session.is_scripted() {
            let start = Some(Start::At(TOUR_START));
            let setup = Setup { peaceful: true, start, ..Setup::default() };
            let script = Script::parse("tour.txt", TOUR)?;
            let mut tour = Session::start(self.shelf.files(), &setup, Some(script))?;
            tour.repeat_script();
            // The visitor's own tree is what they came to compare.
            let first = app.session.game.forced_tree().cloned();
            tour.game.force_tree(first.or_else(|| Some(Tree::default())));
            tour.game.look_again();
            self.before_tour = Some(app.replace(tour));
        }
        app.session.show_beside(Some(app.session.usual_second_tree()))
    }

    pub(super) fn end_tour(&mut self, app: &mut App) {
        if let Some(session) = self.before_tour.take() {
            app.replace(session);
        }
    }

    /// Plays `session`, which runs on the files of `shelf`.
    pub(super) fn switch_to(&mut self, session: Session, shelf: Shelf, app: &mut App) {
        self.end_tour(app);
        let is_demo = |session: &Session| session.game.setup().map.is_none();
        let (session, shelf) = (app.replace(session), std::mem::replace(&mut self.shelf, shelf));
        if is_demo(&session) != is_demo(&app.session) {
            self.set_aside = Some(SetAside { session, shelf });
        }
    }

    /// From the demo to the visitor's map, or back.
    pub(super) fn resume(&mut self, app: &mut App) {
        if let Some(SetAside { session, shelf }) = self.set_aside.take() {
            self.switch_to(session, shelf, app);
        }
    }

    /// Goes on with the demo, with none of the visitor's files or trees.
    pub(super) fn back_to_demo(&mut self, app: &mut App) -> Result<(), Error> {
        self.end_tour(app);
        if app.session.game.setup().map.is_some() {
            self.resume(app);
        }
        (self.waiting, self.last_error) = (None, None);
        app.session.show_beside(None)?;
        app.session.game.force_tree(None);
        if !self.shelf.is_empty() {
            self.shelf = Shelf::default();
            app.reload_from(Files::memory())?;
            app.screen.hud.notices.say("");
        }
        Ok(())
    }
}
