//! The last minute of play, which can be gone back through and played again.

use std::collections::VecDeque;
use std::sync::Arc;

use super::played::{game_frame, trace_of};
use crate::{Feed, Game, Input};
use leadroom_camera::{Camera, STEP, Tree, Value, View, Zone};
use leadroom_measure::{CameraFrame, Figures, Rest};

/// Steps between copies of the game. What lies between is played again from the inputs.
const SPACING: u64 = 120;
/// Copies kept, and so seconds.
const MOST_COPIES: usize = 61;
/// Steps in which a camera has blended from one tree to another.
const BLEND_STEPS: u32 = 240;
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
    camera: Camera,
    view_before: View,
}

impl Rival {
    /// The tree that it runs in every zone, or `None` for each zone's own.
    pub fn tree(&self) -> Option<&Tree> {
        self.camera.forced_tree()
    }

    /// The camera itself.
    pub fn camera(&self) -> &Camera {
        &self.camera
    }

    /// Its view, `share` of the way from the step before to the last.
    pub fn view(&self, share: f64) -> View {
        self.view_before.lerp(&self.camera.view(), share)
    }

    /// Takes the tick's step, and gives what it shows then.
    fn follow(&mut self, tick: &Tick) -> CameraFrame {
        let before = self.camera.view();
        let view = tick.feed.update(&mut self.camera, STEP);
        let cut = super::played::has_cut(&self.camera);
        self.view_before = if cut { view } else { before };
        tick.frame.seen_through(&view).counted_if(!cut)
    }
}

/// A tree to run in every zone or `None` for each zone's own, and values that beat every zone's.
pub type CameraChoice<'a> = (Option<Tree>, &'a [(String, Value)]);

/// Bounded memory of a game. Make every step of the game through [`step`](Self::step).
#[derive(Default)]
pub struct History {
    /// Oldest first. The first is the game before the first tick.
    copies: VecDeque<Game>,
    ticks: VecDeque<Tick>,
    rival: Option<Rival>,
    /// Whether the camera has come to the present by another way than the ticks show.
    jumped: bool,
    /// The tree that the game was made to run in the last tick.
    forced: Option<Tree>,
    /// Whether earlier ticks show another.
    is_mixed: bool,
    /// The camera that made up the first one's past, and for how many more steps it is measured in
    /// that one's place. The blend from the old tree is no fault of the new one.
    stand_in: Option<(Rival, u32)>,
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
        self.follow_forced_tree(game);
        let index = self.index(game);
        game.step(input);

        let mut frame = game_frame(game, &game.view(1.0), game.director().camera());
        frame.counts &= !std::mem::take(&mut self.jumped);
        let mut tick =
            Tick { input: *input, feed: game.feed().clone(), frame, earlier: None, rival: None };
        if let Some((stand_in, steps_left)) = &mut self.stand_in {
            tick.frame = stand_in.follow(&tick);
            *steps_left -= 1;
        }
        self.jumped |= self.stand_in.take_if(|(_, steps_left)| *steps_left == 0).is_some();
        if let Some(rival) = &mut self.rival {
            tick.rival = Some(rival.follow(&tick));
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
        (self.jumped, self.stand_in) = (true, None);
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
        self.stand_in = None;
        self.copies = VecDeque::from([game.clone()]);
        if let Some(Rival { camera, .. }) = &mut self.rival
            && let Some(Ok(reread)) = camera.forced_tree().map(|t| game.level().trees.get(t.name()))
        {
            camera.force_tree(Some(reread));
        }
        self.rerun_rival(game);
    }

    /// The second camera.
    pub fn rival(&self) -> Option<&Rival> {
        self.rival.as_ref()
    }

    /// Starts, changes or ends the second camera. It has always been there: its past is made up
    /// from the player's, so that both cameras' figures cover the same play.
    pub fn set_rival(&mut self, game: &Game, choice: Option<CameraChoice>) {
        self.ticks.iter_mut().for_each(|tick| tick.rival = None);
        self.rival = choice.map(|choice| self.camera_at_start(game, choice));
        let present = self.index(game);
        if let Some(rival) = &mut self.rival {
            let past = self.ticks.iter_mut().take(present);
            past.for_each(|tick| tick.rival = Some(rival.follow(tick)));
        }
        self.follow_forced_tree(game);
    }

    /// Beside a second camera, the first one's past is made up too when its tree has changed, so
    /// that its figures are those of the tree that it is labelled with.
    pub fn follow_forced_tree(&mut self, game: &Game) {
        if self.forced.as_ref() != game.forced_tree() {
            self.forced = game.forced_tree().cloned();
            self.is_mixed = !self.ticks.is_empty();
        }
        if self.rival.is_some() && std::mem::take(&mut self.is_mixed) {
            let choice = (self.forced.clone(), game.director().camera().overrides());
            let (mut first, present) = (self.camera_at_start(game, choice), self.index(game));
            self.ticks.iter_mut().take(present).for_each(|tick| tick.frame = first.follow(tick));
            self.stand_in = Some((first, BLEND_STEPS));
        }
    }

    /// A camera at rest before the first tick, on the game's present screen.
    fn camera_at_start(&self, game: &Game, (tree, set): CameraChoice) -> Rival {
        let present = game.director().camera();
        let mut camera = self.copies.front().unwrap_or(game).director().camera().clone();
        camera.set_aspect(present.view().aspect);
        camera.set_comfort(present.comfort());
        set_zones(&mut camera, present.zones());
        camera.force_tree(tree);
        set_overrides(&mut camera, set);
        camera.rest();
        Rival { view_before: camera.view(), camera }
    }

    /// The figures of one of the cameras up to the game's present, at 60 frames a second.
    pub fn figures(&self, game: &Game, of: fn(&Tick) -> Option<CameraFrame>) -> Option<Figures> {
        let steps: Vec<CameraFrame> =
            self.ticks.iter().take(self.index(game)).filter_map(of).collect();
        let frame = |pair: &[CameraFrame]| pair[1].counted_if(pair[0].counts);
        Figures::of(&steps.chunks_exact(2).map(frame).collect::<Vec<_>>())
    }

    /// The first stop well after the step `after`, and how a copy of `camera` would rest there.
    pub fn rest_after(&self, game: &Game, camera: &Camera, after: u64) -> Option<(u64, Rest)> {
        // Stops come 4 s apart, counted from where the trace starts, and a trial plays 12 s before one.
        let (first, second) = (self.span()[0], (1.0 / STEP).round() as u64);
        let skipped = after.saturating_sub(first + 8 * second);
        let ticks = self.ticks.iter().take(self.index(game)).skip(skipped as usize);
        let trace = trace_of(ticks.map(|tick| &tick.feed))?;
        let index_at = |t: f64| skipped + (t / STEP).round() as u64;
        let stop = trace.stops().into_iter().find(|stop| {
            let index = index_at(stop.t());
            first + index >= after + 2 * second && self.ticks[index as usize].frame.counts
        })?;
        let mut camera = camera.clone();
        camera.interrupt(None);
        camera.set_terrain(Some(Arc::new(
            self.ticks[index_at(stop.t()) as usize].feed.terrain.clone(),
        )));
        Some((first + index_at(stop.t()), Rest::after(&[stop], &camera).pop()?))
    }

    /// Brings the second camera to the game's present, zones, screen and comfort settings.
    pub fn rerun_rival(&mut self, game: &Game) {
        if let Some(Rival { camera, .. }) = self.rival.take() {
            self.set_rival(game, Some((camera.forced_tree().cloned(), camera.overrides())));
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

/// Gives the camera these zones, unless it has them already or cannot take them.
pub fn set_zones(camera: &mut Camera, zones: &[Zone]) {
    if camera.zones() != zones {
        let _ = camera.set_zones(zones.to_vec());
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
    set_zones(to.camera_mut(), from.camera().zones());
    set_overrides(to.camera_mut(), from.camera().overrides());
}
