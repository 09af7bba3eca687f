//! A cutscene's camera, and the moves that it makes.

use glam::DVec3;

use super::Place;
use super::action::{Goal, LONGEST_MOVE, LONGEST_PATH, Move, Stop};
use super::scene::{SceneCommand, SceneContext, progress};
use crate::director::curve;
use crate::director::pose::Pose;
use crate::names;
use crate::space::angle::nearest_turn;

/// Seconds in which the picture goes dark, and as many to come back, round a cut that stands in
/// for a move.
const BLINK: f64 = 0.15;

#[derive(Clone, Debug, Default)]
pub(in crate::director) struct SceneCamera {
    /// `None` while it goes with the live view.
    pub held: Option<Pose>,
    /// A distance that a `zoom` leaf has imposed since the last move began.
    pub zoomed: Option<f64>,
    /// The last such distance, which later places keep unless they have their own.
    pub usual_zoom: Option<f64>,
    /// The pose from before the scene, unless the view has been changed since.
    pub previous: Option<Pose>,
    pub begun: bool,
    pub away: bool,
}

/// One move that is under way.
#[derive(Clone, Debug, Default)]
pub(in crate::director) struct MoveProgress {
    pub seconds: f64,
    /// Where it set off, or `None` for the live view, so that it leaves at that view's speed.
    pub from: Option<Pose>,
    /// Whether it ends on the live view.
    pub to_live: bool,
    /// For each pose on the way: the share of the way at which it lies, and its unwrapped yaw.
    pub knots: Vec<[f64; 2]>,
    /// With reduced motion, whether it has made its cut.
    pub jumped: bool,
}

impl SceneCamera {
    pub fn starting_at(picture: Option<Pose>) -> Self {
        Self { held: picture, away: picture.is_some(), ..Self::default() }
    }

    pub fn begin_step(&mut self, ctx: &SceneContext) {
        if !std::mem::replace(&mut self.begun, true) {
            self.previous = Some(ctx.live);
        }
    }

    pub fn forget_previous(&mut self) {
        self.previous = None;
    }

    pub fn warp(&mut self, by: DVec3) {
        self.previous.iter_mut().for_each(|pose| pose.eye += by);
    }

    pub fn zoom(&mut self, reach: f64) {
        (self.zoomed, self.usual_zoom, self.away) = (Some(reach), Some(reach), true);
    }

    pub fn pose(&self, ctx: &SceneContext) -> Option<Pose> {
        let zoomed =
            |reach| self.held.unwrap_or(ctx.live).dollied(reach).within(ctx.bounds, ctx.aspect);
        self.zoomed.map(zoomed).or(self.held)
    }

    pub fn start_move(
        &mut self,
        moving: &Move,
        ctx: &SceneContext,
        commands: &mut Vec<SceneCommand>,
    ) -> MoveProgress {
        let mut from = self.pose(ctx);
        let to_live = match moving.goal {
            Goal::Route { .. } => false,
            Goal::Previous if !self.away => return MoveProgress::default(),
            // The subject may have been carried out of the picture that the scene began with.
            Goal::Previous => !self
                .previous
                .is_some_and(|pose| pose.reach > 0.0 && pose.shows(ctx.subject, ctx.aspect)),
            Goal::Player => {
                commands.push(SceneCommand::Rest);
                from = from.or(Some(ctx.live));
                true
            }
        };
        (self.held, self.zoomed, self.away) = (from, None, true);

        let mut journey = MoveProgress { from, to_live, ..MoveProgress::default() };
        let poses = self.poses(&journey, moving, ctx);
        let (mut last, mut length) = (poses[0], 0.0);
        journey.knots.push([0.0, last.yaw]);
        for pose in &poses[1..] {
            let pose = Pose { yaw: nearest_turn(pose.yaw, last.yaw), ..*pose };
            length += perceived_distance(&last, &pose);
            journey.knots.push([length, pose.yaw]);
            last = pose;
        }
        journey.knots[1..].iter_mut().for_each(|knot| knot[0] /= length);
        journey.seconds = match poses.len() {
            1 => 0.0,
            2 => moving.seconds.unwrap_or((0.8 + length / 40.0).min(LONGEST_MOVE)),
            _ => moving.seconds.unwrap_or((1.0 + length / 16.0).min(LONGEST_PATH)),
        };
        if moving.cut || journey.seconds == 0.0 {
            commands.push(SceneCommand::Cut);
        }
        journey
    }

    /// Goes to where the move is after `elapsed` seconds, and says how dark the picture is there.
    pub fn travel(
        &mut self,
        journey: &mut MoveProgress,
        moving: &Move,
        elapsed: f64,
        ctx: &SceneContext,
        commands: &mut Vec<SceneCommand>,
    ) -> f64 {
        if journey.knots.is_empty() {
            return 0.0;
        }
        let mut poses = self.poses(journey, moving, ctx);
        // A path that the game changes under the move keeps its number of stops.
        poses.resize(journey.knots.len(), poses[poses.len() - 1]);
        for (pose, [_, yaw]) in poses.iter_mut().zip(&mut journey.knots) {
            *yaw = nearest_turn(pose.yaw, *yaw);
            pose.yaw = *yaw;
        }
        let time = progress(elapsed, journey.seconds);
        let (mut share, mut dip) = (moving.easing.at(time), 0.0);
        if ctx.reduced_motion && journey.seconds > 0.0 {
            let blink = BLINK.min(journey.seconds / 2.0);
            share = time.round();
            dip = (1.0 - (elapsed - journey.seconds / 2.0).abs() / blink).max(0.0);
            if share == 1.0 && !std::mem::replace(&mut journey.jumped, true) {
                commands.push(SceneCommand::Cut);
            }
        }
        self.held = Some(along(&poses, &journey.knots, share));
        if time == 1.0 && !matches!(moving.goal, Goal::Route { .. }) {
            let held = self.held.filter(|_| !journey.to_live);
            *self = Self { held, previous: self.previous, begun: true, ..Self::default() };
        }
        dip
    }

    /// The poses that a move passes through, as they are now. There is at least one.
    fn poses(&self, journey: &MoveProgress, moving: &Move, ctx: &SceneContext) -> Vec<Pose> {
        let mut poses = Vec::from_iter((!moving.cut).then(|| journey.from.unwrap_or(ctx.live)));
        match &moving.goal {
            Goal::Route { stops, lens } => {
                let lens = Place { zoom: lens.zoom.or(self.usual_zoom), ..*lens };
                for stop in stops {
                    poses.extend(places(stop, ctx).map(|place| framing(&place.or(&lens), ctx)));
                }
            }
            _ => poses.push(self.previous.filter(|_| !journey.to_live).unwrap_or(ctx.live)),
        }
        if poses.is_empty() { vec![ctx.live] } else { poses }
    }
}

/// The places that a stop stands for, in tiles. The only name that the game has not given is the
/// subject's.
fn places<'a>(stop: &Stop, ctx: &SceneContext<'a>) -> impl Iterator<Item = Place> + use<'a> {
    let units = ctx.units;
    let (one, many) = match stop {
        Stop::At(point) => (Some(Place::at(units.point_in(*point))), None),
        Stop::Named(name) => match ctx.places.get(&names::fold(name)) {
            None => (Some(Place::at(ctx.subject.to_array())), None),
            named => (None, named),
        },
    };
    let in_tiles =
        move |place: &Place| Place { position: units.point_in(place.position), ..*place };
    one.into_iter().chain(many.into_iter().flatten().map(in_tiles))
}

fn framing(place: &Place, ctx: &SceneContext) -> Pose {
    let (yaw, pitch) = (place.yaw.unwrap_or(0.0), place.pitch.unwrap_or(0.0));
    let flat = if yaw == 0.0 && pitch == 0.0 { 1.0 } else { 0.0 };
    let (reach, fov) = (place.zoom.unwrap_or(ctx.side.reach), place.fov.unwrap_or(ctx.side.fov));
    let pose = Pose { yaw, pitch, flat, reach, fov, ..ctx.side };
    pose.focused_on(place.position.into()).within(ctx.bounds, ctx.aspect)
}

/// How far apart two poses feel, in tiles. Never 0, so that every stop has a time of its own.
fn perceived_distance(a: &Pose, b: &Pose) -> f64 {
    const TILES_PER_DEGREE: f64 = 0.3;
    let turn = (b.yaw - a.yaw).hypot(b.pitch - a.pitch) * TILES_PER_DEGREE;
    a.focus().distance(b.focus()).hypot(b.reach - a.reach).hypot(turn).max(0.01)
}

/// The pose `share` of the way along a curve through `poses`, keeping its eye on what lies between
/// the things that they look at.
fn along(poses: &[Pose], knots: &[[f64; 2]], share: f64) -> Pose {
    if share >= 1.0 {
        return poses[poses.len() - 1];
    }
    let figure = |of: &dyn Fn(&Pose) -> f64| {
        curve::through(poses.len(), |i| [knots[i][0], of(&poses[i])], share)
    };
    let pose = Pose {
        yaw: figure(&|pose| pose.yaw),
        pitch: figure(&|pose| pose.pitch),
        fov: figure(&|pose| pose.fov),
        reach: figure(&|pose| pose.reach),
        flat: figure(&|pose| pose.flat),
        ..poses[0].lerp(&poses[poses.len() - 1], share)
    };
    pose.focused_on([0, 1, 2].map(|axis| figure(&|pose| pose.focus()[axis])).into())
}
