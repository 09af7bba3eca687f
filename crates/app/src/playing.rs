//! The loop that runs while someone plays.

use macroquad::input::KeyCode;
use macroquad::window::next_frame;

use super::draw::Gpu;
use super::hud::{Command, Menu};
use super::input::{Action, Controls, Devices, InputSample, Key};
use super::screen::Screen;
use super::session::Session;
use super::settings::{Settings, Store};
use super::sound::{Sound, Speaker};
use super::{noises, window};
use crate::messages::{message, warn};
use leadroom_camera::{Problem, ViewKind};

/// A session, with the person who plays it.
pub struct App {
    /// The game.
    pub session: Session,
    /// What is drawn of it.
    pub screen: Screen,
    /// What the player has chosen.
    pub settings: Settings,
    store: Store,
    /// What the store holds.
    saved: Settings,
    controls: Controls,
    /// Whether Esc has let the mouse go in the fly view.
    mouse_freed: bool,
    /// Whether the settings for the 3D views are yet to be given to the game.
    handling_due: bool,
    /// The warnings that the terminal has had about the files as they are.
    reported: Vec<Problem>,
}

impl App {
    /// Reads the settings, and writes any warnings to standard error.
    pub fn new(session: Session, mut store: Store) -> Self {
        let (screen, image_warnings) = Screen::new(&session);
        let (settings, trouble) = store.load();
        let (saved, controls) = (settings.clone(), Controls::default());
        let (mouse_freed, handling_due, reported) = (false, true, Vec::new());
        let mut app = Self {
            session,
            screen,
            settings,
            store,
            saved,
            controls,
            mouse_freed,
            handling_due,
            reported,
        };
        app.settings.apply_comfort(&mut app.session.game);
        if app.settings.reduced_motion {
            app.session.game.look_again();
        }
        app.report(image_warnings);
        app.session.game.level().guesses.iter().for_each(message);
        trouble.into_iter().for_each(|problem| app.complain(problem));
        app
    }

    /// Plays until the player quits. `before_frame` may change anything, as a file watcher does.
    pub async fn run(mut self, mut gpu: Gpu, mut before_frame: impl FnMut(&mut Self)) {
        let (mut devices, mut speaker) = (Devices::new(), Speaker::new());
        let mut fullscreen = self.settings.fullscreen;
        let mut then = macroquad::time::get_time();
        macroquad::input::prevent_quit();
        while !macroquad::input::is_quit_requested() {
            let now = macroquad::time::get_time();
            let seconds = now - std::mem::replace(&mut then, now);
            before_frame(&mut self);
            speaker.set_volume(self.settings.volume as f32);
            if self.frame(devices.sample(), seconds, &speaker) == Some(Command::Quit) {
                break;
            }
            devices.capture_mouse(self.wants_mouse());
            if std::mem::replace(&mut fullscreen, self.settings.fullscreen)
                != self.settings.fullscreen
            {
                macroquad::window::set_fullscreen(fullscreen);
            }
            self.screen.hud.on_gamepad = devices.on_gamepad;
            let share = self.session.share();
            window::draw(&mut gpu, &mut self.screen, &mut self.session, share, &self.settings);
            next_frame().await;
            rest(now);
        }
        self.save_settings();
        self.session.save_recording().unwrap_or_else(message);
    }

    /// Plays, and reloads whenever one of the game's files is saved.
    pub async fn run_watching_files(self, gpu: Gpu) {
        cfg_select! {
            target_arch = "wasm32" => { self.run(gpu, |_| ()).await }
            _ => {
                let mut watcher = super::watch::Watcher::new(&self.session.files);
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
        let error = self.session.reload().err().map(|error| error.to_string());
        match &error {
            Some(error) if self.screen.hud.notices.error.as_ref() != Some(error) => message(error),
            Some(_) => {}
            None => {
                self.screen.hud.notices.say("Reloaded");
                let image_warnings =
                    self.screen.scene.follow(&self.session.game, &self.session.files);
                self.report(image_warnings);
            }
        }
        self.screen.hud.notices.error = error;
    }

    /// Plays another session in place of this one.
    pub fn replace(&mut self, session: Session) {
        (self.session, self.handling_due, self.screen.hud.notices.error) = (session, true, None);
        let image_warnings = self.screen.scene.follow(&self.session.game, &self.session.files);
        self.report(image_warnings);
    }

    fn frame(
        &mut self,
        mut sample: InputSample,
        seconds: f64,
        speaker: &Speaker,
    ) -> Option<Command> {
        let (area, mut command) = (window::area(), None);
        self.session.fit(f64::from(area.w) / f64::from(area.h));
        let taken = self.session.lab.interact(&mut self.session.game);
        sample.withhold(
            |key| if matches!(key, Key::Mouse(_)) { taken.pointer } else { taken.keyboard },
        );
        self.screen.hud.notices.age(seconds.min(0.1));
        if let Some(menu) = &mut self.screen.hud.menu {
            let before = self.settings.clone();
            command = menu.update(&sample, seconds, area, &mut self.settings);
            self.controls.ignore();
            if before != self.settings {
                self.handling_due = true;
                speaker.play(Sound::Menu);
            }
        } else {
            self.obey_keys(&sample);
            self.controls.listen(&sample, &self.settings.keys);
        }
        if command == Some(Command::Restart) {
            self.session.stop_script();
            self.controls.tap(Action::Restart);
        }
        self.screen.hud.menu.take_if(|_| command.is_some());
        // A slider that is being dragged is saved once, when it is let go.
        if sample.held.is_empty() && sample.pads.held.is_empty() {
            self.save_settings();
        }
        self.play(seconds, speaker);
        command
    }

    /// Acts on the keys that are the program's and not the game's.
    fn obey_keys(&mut self, sample: &InputSample) {
        let keys = self.settings.keys.clone();
        let pressed = |action: Action| sample.presses(&keys, action);
        let (hud, escape) =
            (&mut self.screen.hud, sample.pressed.contains(&KeyCode::Escape.into()));
        let flying = self.session.game.director().view_kind() == ViewKind::Fly;
        self.mouse_freed &= flying;
        if escape && hud.shows_help {
            hud.shows_help = false;
        } else if escape && flying && self.settings.fly_mouse_look {
            self.mouse_freed ^= true;
            let what = if self.mouse_freed {
                "The mouse is free. Esc takes it again."
            } else {
                "Esc frees the mouse."
            };
            hud.notices.say(what);
        } else if escape || pressed(Action::Pause) {
            hud.menu = Some(Menu::default());
        }
        hud.shows_help ^= pressed(Action::Help);
        hud.shows_overlay ^= pressed(Action::Overlay);
        self.settings.fullscreen ^= pressed(Action::Fullscreen);
        if pressed(Action::Lab) {
            self.session.lab.toggle();
        }
        if pressed(Action::Restart) {
            self.session.stop_script();
        }
        if pressed(Action::Tree) || pressed(Action::PreviousTree) {
            let broken = self.session.cycle_tree(pressed(Action::PreviousTree));
            self.screen.hud.notices.say(match self.session.game.forced_tree() {
                Some(tree) => format!("{}: {}", tree.name(), tree.description()),
                None => "Each zone runs its own tree.".to_owned(),
            });
            broken.into_iter().for_each(|error| self.complain(error));
        }
    }

    fn play(&mut self, seconds: f64, speaker: &Speaker) {
        self.settings.apply_comfort(&mut self.session.game);
        // A replay brings its own handling.
        if !self.session.is_scripted() && std::mem::take(&mut self.handling_due) {
            self.settings.apply_handling(&mut self.session.game);
        }
        let paused = self.screen.hud.menu.is_some();
        let held = |session: &Session| session.lab.time_scale() == 0.0;
        let due = if paused { 0 } else { self.session.steps_due(seconds) };
        for steps_left in (1..=due).rev() {
            let input = self.controls.next(steps_left, self.can_turn());
            self.session.step(input).unwrap_or_else(|problem| self.complain(problem));
            self.screen.observe(&self.session.game);
            noises::play(speaker, &self.session.game);
            if held(&self.session) {
                break;
            }
        }
        if paused || held(&self.session) {
            self.session.save_recording().unwrap_or_else(|problem| self.complain(problem));
        }
    }

    fn can_turn(&self) -> bool {
        let view = self.session.game.director().view_kind();
        matches!(view, ViewKind::Orbit | ViewKind::First | ViewKind::Fly)
    }

    fn wants_mouse(&self) -> bool {
        let flying = self.session.game.director().view_kind() == ViewKind::Fly;
        let is_needed_elsewhere = self.screen.hud.menu.is_some() || self.session.lab.is_open();
        let is_let_go = flying && (self.mouse_freed || !self.settings.fly_mouse_look);
        self.can_turn() && !is_needed_elsewhere && !is_let_go && !self.session.is_scripted()
    }

    fn save_settings(&mut self) {
        if self.saved != self.settings {
            self.saved = self.settings.clone();
            self.store.save(&self.settings).unwrap_or_else(|problem| self.complain(problem));
        }
    }

    /// Writes the warnings that are new since the files were last read.
    fn report(&mut self, image_warnings: Vec<Problem>) {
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

    fn complain(&mut self, problem: impl std::fmt::Display) {
        message(&problem);
        self.screen.hud.notices.say(problem.to_string());
    }
}

/// Where nothing waits for the screen, as in a minimised window, keeps the loop from spinning.
fn rest(frame_began: f64) {
    const SHORTEST_FRAME: f64 = 1.0 / 500.0;
    let spare = SHORTEST_FRAME - (macroquad::time::get_time() - frame_began).max(0.0);
    if cfg!(not(target_arch = "wasm32")) && spare > 0.0 {
        std::thread::sleep(std::time::Duration::from_secs_f64(spare));
    }
}
