//! The last minute of play, which can be gone back through and played again.

use std::collections::VecDeque;

use super::played::game_frame;
use crate::{Feed, Game, Input};
use leadroom_camera::{Camera, STEP, Tree, Value, View};
use leadroom_measure::{CameraFrame, Figures};

/// Steps between copies of the game. What lies between is played again from the inputs.
const SPACING: u64 = 120;
/// Copies kept, and so seconds.
const MOST_COPIES: usize = 61;
/// A path that differs by less than this many tiles is the same path.
const SAME_PLACE: f64 = 0.01;

/// One step that was played.
pub struct Tick {
    input: Input,
    feed: Feed,
    /// What the game's camera showed.
    pub frame: CameraFrame,
    /// The middle of its view on an earlier pass, if that differed.
    pub earlier: Option<[f64; 2]>,
    /// What the second camera shows.
    pub rival: Option<CameraFrame>,
}

/// A second camera on the same player.
pub struct Rival {
    tree: Tree,
    camera: Camera,
    view_before: View,
}

impl Rival {
    /// The tree that it runs in every zone.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The camera itself.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Its view, `share` of the way from the step before to the last.
    pub fn view(&self, share: f64) -> View {
        self.view_before.lerp(&self.camera.view(), share)
    }

    fn follow(&mut self, tick: &mut Tick) {
        let before = self.camera.view();
        let view = tick.feed.update(&mut self.camera, STEP);
        let cut = super::played::has_cut(&self.camera);
        self.view_before = if cut { view } else { before };
        tick.rival = Some(tick.frame.seen_through(&view).counted_if(!cut));
    }
}

/// Bounded memory of a game. Make every step of the game through [`step`](Self::step).
#[derive(Default)]
pub struct History {
    /// Oldest first. The first is the game before the first tick.
    copies: VecDeque<Game>,
    ticks: VecDeque<Tick>,
    rival: Option<Rival>,
    /// Whether the camera has come to the present by another way than the ticks show.
    jumped: bool,
}

impl History {
    /// The first and last step that can be gone to.
    pub fn span(&self) -> [u64; 2] {
        let first = self.copies.front().map_or(0, Game::steps);
        [first, first + self.ticks.len() as u64]
    }

    /// Every remembered step, oldest first.
    pub fn ticks(&self) -> &VecDeque<Tick> {
        &self.ticks
    }

    /// The input of this step, if it has been played already.
    pub fn input_at(&self, step: u64) -> Option<Input> {
        Some(self.ticks.get(step.checked_sub(self.span()[0])? as usize)?.input)
    }

    /// Steps the game. An input other than the remembered one starts a new future.
    pub fn step(&mut self, game: &mut Game, input: &Input) {
        let [first, last] = self.span();
        if self.copies.is_empty() || !(first..=last).contains(&game.steps()) {
            self.restart(game);
        }
        if self.input_at(game.steps()) != Some(*input) {
            self.forget_future(game);
        }
        let index = self.index(game);
        game.step(input);

        let mut frame = game_frame(game, &game.view(1.0), game.director().camera());
        frame.counts &= !std::mem::take(&mut self.jumped);
        let mut tick =
            Tick { input: *input, feed: game.feed().clone(), frame, earlier: None, rival: None };
        if let Some(rival) = &mut self.rival {
            rival.follow(&mut tick);
        }
        match self.ticks.get_mut(index) {
            Some(old) => {
                let apart = |i: usize| (old.frame.center[i] - frame.center[i]).abs() > SAME_PLACE;
                tick.earlier =
                    if apart(0) || apart(1) { Some(old.frame.center) } else { old.earlier };
                *old = tick;
            }
            None => self.ticks.push_back(tick),
        }
        self.keep_copy(game);
    }

    /// Takes the game to a remembered step. Its camera keeps its present settings, and runs up to
    /// that step with them, so that a change shows even while the game is held.
    pub fn seek(&mut self, game: &mut Game, step: u64) {
        let [first, last] = self.span();
        let step = step.clamp(first, last);
        let early_enough = |copy: &&Game| copy.steps() + SPACING <= step;
        let Some(copy) = self.copies.iter().rfind(early_enough).or(self.copies.front()) else {
            return;
        };
        let mut then = copy.clone();
        carry_settings(game, &mut then);
        while let Some(input) = self.input_at(then.steps()).filter(|_| then.steps() < step) {
            then.step(&input);
        }
        *game = then;
        self.jumped = true;
        self.rerun_rival(game);
    }

    /// Drops the steps after the game's present one.
    pub fn forget_future(&mut self, game: &Game) {
        self.ticks.truncate(self.index(game));
        while self.copies.len() > 1 && self.copies.back().is_some_and(|c| c.steps() > game.steps())
        {
            self.copies.pop_back();
        }
    }

    /// Drops everything: for when the level has changed under the game.
    pub fn restart(&mut self, game: &Game) {
        self.ticks.clear();
        self.copies = VecDeque::from([game.clone()]);
        if let Some(Rival { tree, .. }) = &mut self.rival
            && let Ok(reread) = game.level().trees.get(tree.name())
        {
            *tree = reread;
        }
        self.rerun_rival(game);
    }

    /// The second camera.
    pub fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref()
    }

    /// Starts, changes or ends the second camera. It has always been there: its past is made up
    /// from the player's, so that both cameras' figures cover the same play.
    pub fn set_rival(&mut self, game: &Game, choice: Option<(Tree, &[(String, Value)])>) {
        self.ticks.iter_mut().for_each(|tick| tick.rival = None);
        self.rival = choice.map(|(tree, set)| {
            let present = game.director().camera();
            let mut camera = self.copies.front().unwrap_or(game).director().camera().clone();
            camera.set_aspect(present.view().aspect);
            camera.set_comfort(present.comfort());
            camera.force_tree(Some(tree.clone()));
            set_overrides(&mut camera, set);
            camera.rest();
            Rival { tree, view_before: camera.view(), camera }
        });
        let present = self.index(game);
        if let Some(rival) = &mut self.rival {
            self.ticks.iter_mut().take(present).for_each(|tick| rival.follow(tick));
        }
    }

    /// The figures of one of the cameras up to the game's present, at 60 frames a second.
    pub fn figures(&self, game: &Game, of: fn(&Tick) -> Option<CameraFrame>) -> Option<Figures> {
        let steps: Vec<CameraFrame> =
            self.ticks.iter().take(self.index(game)).filter_map(of).collect();
        let frame = |pair: &[CameraFrame]| pair[1].counted_if(pair[0].counts);
        Figures::of(&steps.chunks_exact(2).map(frame).collect::<Vec<_>>())
    }

    /// Brings the second camera to the game's present, screen and comfort settings.
    fn rerun_rival(&mut self, game: &Game) {
        if let Some(Rival { tree, camera, .. }) = self.rival.take() {
            self.set_rival(game, Some((tree, camera.overrides())));
        }
    }

    /// How many of the ticks lie before the game's present.
    fn index(&self, game: &Game) -> usize {
        game.steps().saturating_sub(self.span()[0]) as usize
    }

    fn keep_copy(&mut self, game: &Game) {
        if !game.steps().is_multiple_of(SPACING) {
            return;
        }
        match self.copies.iter_mut().find(|copy| copy.steps() == game.steps()) {
            Some(copy) => *copy = game.clone(),
            None => self.copies.push_back(game.clone()),
        }
        if self.copies.len() > MOST_COPIES {
            let oldest = self.span()[0];
            self.copies.pop_front();
            self.ticks.drain(..(self.span()[0] - oldest) as usize);
        }
    }
}

/// Makes these the values that beat every zone's. One that a tree cannot take is left out.
pub fn set_overrides(camera: &mut Camera, values: &[(String, Value)]) {
    if camera.overrides() != values {
        camera.clear_properties();
        for (name, value) in values {
            let _ = camera.set_property(name, value.clone());
        }
    }
}

/// Settings are the user's, not the run's, so going back in time does not undo them.
fn carry_settings(from: &Game, to: &mut Game) {
    to.set_aspect(from.aspect());
    to.set_pause_in_fly(from.pauses_in_fly());
    if to.forced_tree() != from.forced_tree() {
        to.force_tree(from.forced_tree().cloned());
    }
    let (from, to) = (from.director(), to.director_mut());
    if to.rigs() != from.rigs() {
        // They were checked when they were first set.
        let _ = to.set_rigs(from.rigs().clone());
    }
    to.camera_mut().set_comfort(from.camera().comfort());
    set_overrides(to.camera_mut(), from.camera().overrides());
}
