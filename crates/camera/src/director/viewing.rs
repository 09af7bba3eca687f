//! Choosing a view, and what the game needs to know about it.

use std::sync::Arc;

use glam::DVec3;

use super::flight::Flight;
use super::rigs::{Limits, RigBlend, SECONDS, Track};
use super::steering::Basis;
use super::{Director, DirectorEvent, FlyStart, Rail, Rigs, ViewKind};
use crate::{Easing, Error, is_sane};

impl Director {
    /// Goes to a view by way of its neighbours, also from the middle of another transition. Before
    /// the first update, or after a cut, it is there at once. Without rails, the side view stands
    /// in for the rail.
    pub fn set_view(&mut self, kind: ViewKind) {
        let kind = if self.flat { ViewKind::Side } else { kind };
        let state = &mut self.state;
        if kind != state.views.goal || state.flight.wanted {
            state.steering.keep();
        }
        state.flight.wanted = kind == ViewKind::Fly;
        if !state.flight.wanted {
            state.views.goal = kind;
        }
    }

    /// Says whether the game draws in 2D. A flat director stays in the side view, and shows a
    /// cutscene's turned shots straight on, at the same pace.
    pub fn set_flat(&mut self, flat: bool) {
        if !std::mem::replace(&mut self.flat, flat) && flat {
            self.set_view(ViewKind::Side);
        }
    }

    /// Goes to the next of side, rail, orbit and first person, and round again. It passes over the
    /// rail if none is in range. From the fly camera it goes back to the view that was left.
    pub fn next_view(&mut self) {
        let in_range = |track: &Track| {
            let frame = self.state.last;
            frame.is_none_or(|frame| track.comes_within(self.rigs.rail.range, frame.position))
        };
        self.set_view(match self.view_kind() {
            ViewKind::Side if self.tracks.0.iter().any(in_range) => ViewKind::Rail,
            ViewKind::Side | ViewKind::Rail => ViewKind::Orbit,
            ViewKind::Orbit => ViewKind::First,
            ViewKind::First => ViewKind::Side,
            ViewKind::Fly => self.state.views.goal,
        });
    }

    /// Takes off in the fly camera, or goes back to the view that it left.
    pub fn toggle_fly(&mut self) {
        self.set_view(if self.state.flight.wanted { self.state.views.goal } else { ViewKind::Fly });
    }

    /// Cuts to the fly camera at this pose. The next update reports [`DirectorEvent::Cut`].
    pub fn fly_from(&mut self, start: FlyStart) -> Result<(), Error> {
        start.check()?;
        let pose = self.in_tiles(start).over(self.state.poses[1]);
        self.state.flight = Flight::at(pose);
        (self.state.poses, self.state.shown) = ([pose; 2], Some(pose));
        if !self.state.pending.contains(&DirectorEvent::Cut) {
            self.state.pending.push(DirectorEvent::Cut);
        }
        Ok(())
    }

    pub(super) fn in_tiles(&self, start: FlyStart) -> FlyStart {
        FlyStart { position: start.position.map(|at| self.camera.units().point_in(at)), ..start }
    }

    /// The view that it is in, or on its way to.
    pub fn view_kind(&self) -> ViewKind {
        if self.state.flight.wanted { ViewKind::Fly } else { self.state.views.goal }
    }

    /// Whether it is between two views.
    pub fn in_transition(&self) -> bool {
        let (flight, views) = (&self.state.flight, &self.state.views);
        flight.in_transition() || (!flight.wanted && views.in_transition())
    }

    /// The [name](ViewKind::name) of the view, or `transition`.
    pub fn view_name(&self) -> &'static str {
        if self.in_transition() { "transition" } else { self.view_kind().name() }
    }

    /// The settings of the 3D views.
    pub fn rigs(&self) -> &Rigs {
        &self.rigs
    }

    /// Changes the settings of the 3D views. On an error nothing changes.
    pub fn set_rigs(&mut self, rigs: Rigs) -> Result<(), Error> {
        rigs.check()?;
        (self.shape, self.rigs) = (Arc::new((&rigs).into()), Arc::new(rigs));
        Ok(())
    }

    /// As [`set_rigs`](Self::set_rigs), but the rings, the shoulder, the eyes' height and the fields
    /// of view glide to their new values in this many seconds, also from the middle of another blend.
    pub fn blend_rigs(&mut self, rigs: Rigs, seconds: f64) -> Result<(), Error> {
        let mut limits = Limits::default();
        limits.hold("seconds", seconds, SECONDS);
        limits.verdict()?;
        let from = self.shape.clone();
        self.set_rigs(rigs)?;
        if from != self.shape {
            let from = Arc::unwrap_or_clone(from);
            self.state.rig_blends.push(RigBlend { from, age: 0.0, seconds });
        }
        Ok(())
    }

    /// Keeps the orbit on the far side of the subject from a place, in world units, with both in
    /// view. Call it again whenever the target moves. `None` gives the orbit back to the player.
    pub fn lock_on(&mut self, target: Option<[f64; 3]>) {
        let target = target.filter(|target| target.iter().copied().all(is_sane));
        self.state.lock_on = target.map(|target| self.camera.units().point_in(target).into());
    }

    /// Replaces the rails. The rail view rides whichever is nearest, and glides from one to
    /// another. On an error nothing changes.
    pub fn set_rails(&mut self, rails: Vec<Rail>) -> Result<(), Error> {
        rails.iter().try_for_each(Rail::check)?;
        if *self.rails != rails {
            self.rails = rails.into();
            self.lay_tracks();
        }
        Ok(())
    }

    pub(super) fn lay_tracks(&mut self) {
        let units = self.camera.units();
        let track = |rail: &Rail| Track::new(rail.nodes.iter().map(|&n| units.point_in(n).into()));
        self.tracks = (self.rails.iter().map(track).collect(), units);
        self.state.views.rail.derail();
    }

    /// The direction over the floor, `[x, 0, z]` and at most 1 long, in which the subject goes when
    /// the movement stick is at `[right, down]`: the way that it points on the screen.
    ///
    /// Call it on every frame, with the stick at rest too. A direction that is held through a
    /// change of view keeps its meaning in the world until it is let go. It is zero while the fly
    /// camera or a cutscene has the controls.
    pub fn steer(&mut self, stick: [f64; 2]) -> [f64; 3] {
        let basis = self.basis();
        let way = self.state.steering.on_floor(stick, basis);
        if self.has_controls() { DVec3::ZERO } else { way }.into()
    }

    /// The same for a subject that can only go along x: from −1 to 1. It runs at full speed
    /// whenever the stick points roughly along its path.
    pub fn steer_x(&mut self, stick: [f64; 2]) -> f64 {
        // A rail may pass round to the far side, which must not turn the subject back.
        if self.view_kind() == ViewKind::Rail {
            self.state.steering.keep();
        }
        let basis = self.basis();
        let way = self.state.steering.along_x(stick, basis);
        if self.has_controls() { 0.0 } else { way }
    }

    fn basis(&mut self) -> Basis {
        if self.in_transition() {
            self.state.steering.keep();
        }
        let live = &self.state.live;
        Basis { yaw: live.yaw, side: live.flat == 1.0 }
    }

    fn has_controls(&self) -> bool {
        self.state.flight.wanted || self.locked()
    }

    /// In first person, the yaw in degrees that the subject should be turned to.
    pub fn facing(&self) -> Option<f64> {
        self.state.views.facing()
    }

    /// How solid to draw the subject: 1 as a rule, fading to 0 as the camera comes too close to see
    /// anything but its insides.
    pub fn subject_opacity(&self) -> f64 {
        /// Tiles from the body's axis at which it is gone, and wholly there.
        const FADE: [f64; 2] = [0.7, 1.4];
        let (Some(pose), Some(frame)) = (self.state.shown, self.state.last) else { return 1.0 };
        let half_height = self.rigs.first.eye_height.abs();
        let mut gap = pose.eye - frame.position;
        gap.y -= gap.y.clamp(-half_height, half_height);
        Easing::Smooth.at((gap.length() - FADE[0]) / (FADE[1] - FADE[0]))
    }
}
