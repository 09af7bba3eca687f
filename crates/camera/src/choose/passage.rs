//! Parts of a confining outline that are too narrow for the view.

use super::bound_tree::Confine;
use super::{Chooser, Scene};
use crate::motion::{center, extent};
use crate::want::RunningTree;

/// Seconds ahead of the subject at which a narrow passage is noticed, and the most tiles.
const NOTICE: (f64, f64) = (1.0, 16.0);

impl Chooser {
    /// Whether the subject is in a passage of the outline of `newest`, or is heading into one.
    #[inline]
    pub fn is_near_passage(&self, scene: Scene, newest: &mut RunningTree) -> bool {
        if newest.bound.confine != Confine::ToShape {
            return false;
        }
        let (subject, pose) = (&scene.senses.subject, scene.motion.followed());
        let extent = extent(&pose, scene.setup.aspect);
        newest.fit(&extent);
        let (seconds, most) = NOTICE;
        let mut ahead = subject.velocity.map(|speed| (speed * seconds).clamp(-most, most));
        if subject.footing.jumping {
            // A jump comes down again, and a fall ends on the floor.
            let drop = subject.ground.map_or(most, |floor| floor - subject.position[1]);
            ahead[1] = ahead[1].min(drop).max(0.0);
        }
        let (way, camera) = ([subject.position, ahead], self.in_passage.then(|| center(&pose)));
        newest.confiner.is_blocked(&newest.bound.outline, way, camera, extent.half)
    }
}
