//! The camera as a game sees it. `step` has a frame and its steps; the other files have what the game
//! sets and reads between frames.

mod foreseeing;
mod given;
mod inspection;
mod output;
mod overlay_lines;
mod reorienting;
mod restart;
mod saved;
mod settings;
mod step;

use serde::{Deserialize, Serialize};

pub use inspection::{LiveNode, ModifierWeight, Overlay, PropertyValue, ValueSource};
pub use overlay_lines::{OverlayLine, OverlayMark};
pub(crate) use saved::Snapshot;

use self::restart::Restart;
use crate::Tree;
use crate::choose::Chooser;
use crate::choose::setup::Setup;
use crate::dress::Dressing;
use crate::motion::Motion;
use crate::sense::Senses;
use crate::want::RunningTrees;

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
    clock: Clock,
    senses: Senses,
    chooser: Chooser,
    trees: RunningTrees,
    motion: Motion,
    dressing: Dressing,
    events: Vec<Event>,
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

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
struct Clock {
    /// Seconds from the last cut to the last whole step.
    time: f64,
    /// Seconds from that step to the last frame.
    carry: f64,
    /// What the next frame does in the place of stepping.
    restart: Option<Restart>,
}

/// The camera's parts that a choice depends on. It is a macro so that the others can be borrowed too.
macro_rules! scene {
    ($camera:ident) => {
        $crate::choose::Scene {
            setup: &$camera.setup,
            senses: &$camera.senses,
            motion: &$camera.motion,
            frame_end: $camera.clock.time + $camera.clock.carry,
        }
    };
}

use scene;

impl Camera {
    /// A camera that runs `tree` wherever no zone says otherwise. Its first view is a cut.
    pub fn new(tree: Tree) -> Self {
        let mut camera = Self {
            setup: Setup::new(tree),
            clock: Clock { restart: Some(Restart::Cut), ..Clock::default() },
            senses: Senses::default(),
            chooser: Chooser::default(),
            trees: RunningTrees::default(),
            motion: Motion::default(),
            dressing: Dressing::default(),
            events: Vec::with_capacity(8),
        };
        camera.reserve();
        camera.chooser.start_afresh(scene!(camera), &mut camera.trees);
        camera
    }

    /// Makes room for whatever the trees and values in use may need, so that play does not allocate.
    fn reserve(&mut self) {
        self.trees.reserve(self.setup.capacity(), &self.setup.default_tree);
        self.chooser.reserve(&self.setup);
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
