//! Taking up changed files while the game runs.

use super::App;
use crate::Session;
use crate::draw::Gpu;
use crate::messages::{message, warn};
use leadroom_camera::{Error, Problem};
use leadroom_level::Files;

impl App {
    /// Plays, and reloads whenever one of the game's files is saved.
    pub async fn run_watching_files(self, gpu: Gpu) {
        cfg_select! {
            target_arch = "wasm32" => { self.run(gpu, |_| ()).await }
            _ => {
                let mut watcher = crate::watch::Watcher::new(&self.session.files);
                self.run(gpu, |app| {
                    if watcher.changed() {
                        app.reload();
                    }
                })
                .await
            }
        }
    }

    /// Reads the files again. If they are broken, the error shows until they are mended.
    pub fn reload(&mut self) {
        let error = self.reload_from(self.session.files.clone()).err().map(|e| e.to_string());
        if let Some(error) = error.as_ref().filter(|_| self.screen.hud.notices.error != error) {
            message(error);
        }
        self.screen.hud.notices.error = error;
    }

    /// Reads the game again from these files, and keeps to them. After an error, nothing has changed.
    pub fn reload_from(&mut self, files: Files) -> Result<(), Error> {
        let before = std::mem::replace(&mut self.session.files, files);
        self.session.reload().inspect_err(|_| self.session.files = before)?;
        self.screen.hud.notices.say("Reloaded");
        let image_warnings = self.screen.scene.follow(&self.session.game, &self.session.files);
        self.report(image_warnings);
        Ok(())
    }

    /// Plays another session in place of this one, which is given back.
    pub fn replace(&mut self, session: Session) -> Session {
        let before = std::mem::replace(&mut self.session, session);
        let hud = &mut self.screen.hud;
        (self.handling_due, hud.notices.error, hud.menu) = (true, None, None);
        let image_warnings = self.screen.scene.follow(&self.session.game, &self.session.files);
        self.reported = self.session.game.warnings().to_vec();
        self.reported.extend(image_warnings);
        before
    }

    /// The warnings about the files as they were last read, images included.
    pub fn warnings(&self) -> &[Problem] {
        &self.reported
    }

    /// Writes the warnings that are new since the files were last read.
    pub(super) fn report(&mut self, image_warnings: Vec<Problem>) {
        let all: Vec<Problem> =
            self.session.game.warnings().iter().cloned().chain(image_warnings).collect();
        let new: Vec<&Problem> =
            all.iter().filter(|problem| !self.reported.contains(problem)).collect();
        warn(new.iter().copied());
        // After a save, the designer is looking at the game and not at the terminal.
        if let Some(first) = new.first().filter(|_| self.session.game.steps() > 0) {
            self.screen.hud.notices.say(format!("Reloaded, with a {first}"));
        }
        self.reported = all;
    }
}
