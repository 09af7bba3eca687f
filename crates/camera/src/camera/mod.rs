//! The camera itself. Its methods are spread by job: `settings` before and between frames,
//! `stepping` for a frame, `zoning` for where the subject is, `changes` and `slide` for going from
//! one tree or zone to another, `reorienting` for a new gravity or subject, `output` and
//! `inspection` for what comes out, and `saved` for saving and restoring.

mod changes;
mod foreseeing;
mod given;
mod inspection;
mod output;
mod overlay_lines;
mod reorienting;
mod saved;
mod settings;
mod slide;
mod stepping;
mod zoning;

use changes::{MOST_RUNNING, Spares};
pub use inspection::{LiveNode, ModifierWeight, Overlay, PropertyValue, ValueSource};
pub use overlay_lines::{OverlayLine, OverlayMark};
pub(crate) use saved::{SavedTree, Snapshot, TreeId};
pub(crate) use slide::Slide;

use crate::choose::setup::Setup;
use crate::choose::{JumpWatch, Modifiers, Picker, Pull};
use crate::dress::effects::Effects;
use crate::dress::snap::Snap;
use crate::motion::pose::SmoothedPose;
use crate::motion::{Fade, Rates};
use crate::sense::facts::Facts;
use crate::sense::foresight::Foresight;
use crate::sense::subject_state::SubjectState;
use crate::sense::velocity::VelocityEstimator;
use crate::want::running_tree::{RunningState, RunningTree};
use crate::want::signals::Signals;
use crate::{DEFAULT_ZOOM, Rect, Tree};

/// A side-view camera: give it the time and the subject on each frame, and it gives a view.
///
/// ```
/// # use leadroom_camera as leadroom;
/// use leadroom::{Camera, Subject, Tree};
///
/// let mut camera = Camera::new(Tree::builtin("calm")?);
/// let view = camera.update(1.0 / 60.0, &Subject::at([3.0, 4.0]));
/// assert_eq!(view.size, [32.0, 18.0]);
/// # Ok::<(), leadroom::Error>(())
/// ```
///
/// It shares nothing with other cameras and reads no clock.
#[derive(Clone)]
pub struct Camera {
    setup: Setup,
    /// The view's size on x over that on y.
    aspect: f64,
    /// Pixels per world unit.
    pixel_snap: Option<f64>,
    /// The running trees, oldest first. Never empty.
    running: Vec<RunningTree>,
    motion: Motion,
    picker: Picker,
    modifiers: Modifiers,
    /// What they do to the goal in this step.
    pull: Pull,
    facts: Facts,
    foresight: Foresight,
    estimators: [VelocityEstimator; 2],
    terrain: foreseeing::KeptTerrain,
    effects: Effects,
    events: Vec<Event>,
    signals: Signals,
    // Kept only to spare allocations and exponentials.
    found: Vec<usize>,
    spares: Spares,
    /// The running trees' states before a trial step.
    before_trial: Vec<RunningState>,
    rates: [Rates; 4],
}

/// Something that happened during the last [`Camera::update`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The view jumped. Do not blend or blur this frame with the one before.
    Cut,
    /// The zone with this index in [`Camera::zones`] took over.
    ZoneEntered(usize),
    /// A blend to another zone, tree or bounds came to its end.
    BlendFinished,
}

/// The state that is plain numbers.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Motion {
    pub pose: SmoothedPose,
    pub subject: SubjectState,
    /// Seconds from the last cut to the last whole step.
    pub time: f64,
    /// Seconds from that step to the last frame.
    pub carry: f64,
    /// The subject's position and velocity on the last frame.
    pub last: ([f64; 2], Option<[f64; 3]>),
    pub shown: Shown,
    /// Pixels to a tile, and the view on that grid.
    pub snaps: Option<(f64, [Snap; 2])>,
    /// The map's bounds, in world units.
    pub bounds: Option<Rect>,
    pub restart: Option<Restart>,
    /// A change that the running trees have yet to follow.
    pub change: Option<Change>,
    pub slide: Option<Slide>,
    /// Seconds for which the game is still asked to wait.
    pub frozen_for: f64,
    pub jump: JumpWatch,
    /// Whether the subject is in or near a part of a confining outline that is too narrow for the view.
    pub in_passage: bool,
    /// The seconds of a hand-over that begins with the next frame.
    pub hand_over: Option<f64>,
    /// Degrees that the view has yet to turn with gravity.
    pub roll: Option<Fade<1>>,
}

/// The steady pose on the last frame, in tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Shown {
    pub center: [f64; 2],
    pub zoom: f64,
    /// What the trees add on x, y and roll.
    pub sway: [f64; 3],
}

impl Shown {
    fn channels(self) -> slide::Channels {
        let Self { center: [x, y], zoom, sway } = self;
        [x, y, zoom, sway[0], sway[1], sway[2]]
    }
}

impl Default for Shown {
    fn default() -> Self {
        Self { center: [0.0; 2], zoom: DEFAULT_ZOOM, sway: [0.0; 3] }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Restart {
    /// Forget the zone too, and tell the game.
    Cut,
    /// Take the resting view in the same zone, quietly.
    Rest,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Change {
    /// Another zone took over from this one.
    Zone(Option<usize>),
    /// A value was set, and someone is waiting to feel it.
    Property,
    Other,
}

impl Camera {
    /// A camera that runs `tree` wherever no zone says otherwise. Its first view is a cut.
    pub fn new(tree: Tree) -> Self {
        let mut camera = Self {
            setup: Setup::new(tree),
            aspect: 16.0 / 9.0,
            pixel_snap: None,
            running: Vec::with_capacity(MOST_RUNNING),
            motion: Motion { restart: Some(Restart::Cut), ..Motion::default() },
            picker: Picker::default(),
            modifiers: Modifiers::default(),
            pull: Pull::NONE,
            facts: Facts::default(),
            foresight: Foresight::default(),
            estimators: Default::default(),
            terrain: None,
            effects: Effects::default(),
            events: Vec::with_capacity(8),
            signals: Signals::default(),
            found: Vec::with_capacity(16),
            spares: Spares::default(),
            before_trial: Vec::with_capacity(MOST_RUNNING),
            rates: Default::default(),
        };
        camera.reserve();
        camera.start_afresh();
        camera
    }

    /// The tree that is in charge, or soon will be.
    fn newest(&self) -> &RunningTree {
        &self.running[self.running.len() - 1]
    }
}

impl Default for Camera {
    fn default() -> Self {
        Self::new(Tree::default())
    }
}

impl std::fmt::Debug for Camera {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let mut camera = f.debug_struct("Camera");
        camera.field("tree", self.tree()).field("view", &self.view()).finish_non_exhaustive()
    }
}
