//! The loop that runs while someone plays.

mod reloading;
mod shortcuts;

use macroquad::window::next_frame;

use super::draw::Gpu;
use super::hud::{Command, Menu};
use super::input::{Controls, Devices, InputSample, Key};
use super::platform::Platform;
use super::screen::{Label, Screen};
use super::session::Session;
use super::settings::{Settings, Store};
use super::sound::{Sound, Speaker};
use super::{noises, window};
use crate::messages::message;
use leadroom_camera::{Problem, ViewKind};

/// Seconds. Where nothing waits for the screen, this keeps the loop from spinning.
const SHORTEST_FRAME: f64 = 1.0 / 500.0;
/// Seconds between looks at whether a minimised window is back.
const MINIMISED_FRAME: f64 = 0.2;

/// A session, with the person who plays it.
pub struct App {
    /// The game.
    pub session: Session,
    /// What is drawn of it.
    pub screen: Screen,
    /// What the player has chosen.
    pub settings: Settings,
    /// Whether something lies over the whole game, which waits meanwhile.
    pub is_covered: bool,
    store: Store,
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
        let controls = Controls::default();
        let (mouse_freed, handling_due, reported) = (false, true, Vec::new());
        let mut app = Self {
            session,
            screen,
            settings,
            is_covered: false,
            store,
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
        let mut platform = Platform::new();
        let mut is_fullscreen = self.settings.fullscreen;
        let mut then = macroquad::time::get_time();
        macroquad::input::prevent_quit();
        while !macroquad::input::is_quit_requested() {
            let now = macroquad::time::get_time();
            let seconds = now - std::mem::replace(&mut then, now);
            if platform.is_minimised() {
                self.session.save_recording().unwrap_or_else(|problem| self.complain(problem));
                rest_until(now + MINIMISED_FRAME);
                then = macroquad::time::get_time();
                next_frame().await;
                continue;
            }
            before_frame(&mut self);
            if let Some(layout) = platform.new_layout() {
                self.settings.move_keys_to_their_places(&layout);
                self.screen.hud.layout = layout;
            }
            if let Some(fullscreen) = platform.new_fullscreen() {
                (is_fullscreen, self.settings.fullscreen) = (fullscreen, fullscreen);
            }
            speaker.set_volume(self.settings.volume as f32);
            if self.frame(devices.sample(&mut platform), seconds, &speaker) == Some(Command::Quit) {
                break;
            }
            devices.capture_mouse(self.wants_mouse());
            if is_fullscreen != self.settings.fullscreen {
                is_fullscreen = self.settings.fullscreen;
                macroquad::window::set_fullscreen(is_fullscreen);
            }
            let share = self.session.share();
            window::draw(&mut gpu, &mut self.screen, &mut self.session, share, &self.settings);
            next_frame().await;
            rest_until(now + SHORTEST_FRAME);
        }
        self.save_settings();
        self.session.save_recording().unwrap_or_else(message);
    }

    /// Whether the pause menu is open.
    pub fn is_paused(&self) -> bool {
        self.screen.hud.menu.is_some()
    }

    /// Opens the pause menu.
    pub fn pause(&mut self) {
        self.screen.hud.menu.get_or_insert_with(Menu::default);
    }

    /// The words on the menu, or else on the lab's panels. The window must be open.
    pub fn labels(&self) -> Vec<Label> {
        match &self.screen.hud.menu {
            Some(menu) => {
                let center = window::area().center().into();
                let warning = menu.warning(&self.settings).map(|text| Label { text, center });
                menu.labels(window::area()).into_iter().chain(warning).collect()
            }
            None => self.session.lab.labels().to_vec(),
        }
    }

    fn frame(
        &mut self,
        mut sample: InputSample,
        seconds: f64,
        speaker: &Speaker,
    ) -> Option<Command> {
        let (area, mut command) = (window::area(), None);
        self.session.fit(f64::from(area.w) / f64::from(area.h));
        self.screen.hud.device = sample.device(self.screen.hud.device);
        let (paused, lab_was_open) = (self.is_paused(), self.session.lab.is_open());
        let taken = self.session.lab.interact(&mut self.session.game, paused);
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
            self.controls.listen(&sample, &self.settings);
        }
        if let Some(Command::Do(action)) = command {
            self.obey(action);
            self.controls.tap(action);
        }
        if self.session.lab.is_open() && !lab_was_open {
            // The panels must be laid out before this frame is drawn between them.
            self.session.lab.interact(&mut self.session.game, true);
        }
        self.screen.hud.menu.take_if(|_| command.is_some());
        // A slider that is being dragged is saved once, when it is let go.
        if sample.held.is_empty() && sample.pads.held.is_empty() {
            self.save_settings();
        }
        self.play(seconds, speaker);
        command
    }

    fn play(&mut self, seconds: f64, speaker: &Speaker) {
        self.settings.apply_comfort(&mut self.session.game);
        // A replay brings its own handling.
        if !self.session.is_scripted() && std::mem::take(&mut self.handling_due) {
            self.settings.apply_handling(&mut self.session.game);
        }
        let paused = self.is_paused();
        let held = |session: &Session| session.lab.time_scale() == 0.0;
        let due = if paused || self.is_covered { 0 } else { self.session.steps_due(seconds) };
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
        let is_needed_elsewhere = self.is_paused() || self.session.lab.is_open();
        let is_let_go = flying && (self.mouse_freed || !self.settings.fly_mouse_look);
        self.can_turn() && !is_needed_elsewhere && !is_let_go && !self.session.is_scripted()
    }

    fn save_settings(&mut self) {
        self.store.save(&self.settings).unwrap_or_else(|problem| self.complain(problem));
    }

    fn complain(&mut self, problem: impl std::fmt::Display) {
        message(&problem);
        self.screen.hud.notices.say(problem.to_string());
    }
}

/// Sleeps until this time on macroquad's clock. A browser paces the frames itself.
fn rest_until(time: f64) {
    // The system's clock may be set back meanwhile.
    let spare = (time - macroquad::time::get_time()).min(MINIMISED_FRAME);
    if cfg!(not(target_arch = "wasm32")) && spare > 0.0 {
        std::thread::sleep(std::time::Duration::from_secs_f64(spare));
    }
}
