//! A subject among boxes, filmed by a director.

use glam::DVec3;
use leadroom_camera::*;

pub const FRAME: f64 = 1.0 / 60.0;
pub const EYES: DVec3 = DVec3::new(0.0, -0.6, 0.0);

#[derive(Clone)]
pub struct Set {
    pub director: Director,
    pub position: DVec3,
    pub velocity: DVec3,
    pub facing: f64,
    pub controls: Controls,
    pub boxes: Vec<[[f64; 3]; 2]>,
    pub dt: f64,
    pub events: Vec<DirectorEvent>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    pub view: View,
    pub eye: DVec3,
    pub subject: DVec3,
    pub name: &'static str,
    pub opacity: f64,
    pub locked: bool,
}

impl Shot {
    pub fn distance(&self) -> f64 {
        self.eye.distance(self.subject + EYES)
    }

    pub fn shows_subject(&self) -> bool {
        let pixel = self.view.world_to_screen((self.subject + EYES).into(), [2.0; 2]);
        pixel.is_some_and(|pixel| pixel.iter().all(|n| (n - 1.0).abs() < 1.0))
    }
}

impl Set {
    /// In `view` from the first frame, with a straight rail 10 tiles in front.
    pub fn new(view: ViewKind) -> Self {
        Self::with(view, |_| {})
    }

    pub fn with(view: ViewKind, change: impl FnOnce(&mut Set)) -> Self {
        let mut set = Self {
            director: Director::default(),
            position: DVec3::ZERO,
            velocity: DVec3::ZERO,
            facing: 90.0,
            controls: Controls::default(),
            boxes: Vec::new(),
            dt: FRAME,
            events: Vec::new(),
        };
        set.rail(&[[-500.0, -4.0, -10.0], [500.0, -4.0, -10.0]]);
        set.director.set_view(view);
        change(&mut set);
        set.frame(0.0);
        set.events.clear();
        set
    }

    pub fn rail(&mut self, nodes: &[[f64; 3]]) {
        self.director.set_rails(vec![Rail::new(nodes.to_vec())]).unwrap();
    }

    pub fn tune(&mut self, change: impl FnOnce(&mut Rigs)) {
        let mut rigs = self.director.rigs().clone();
        change(&mut rigs);
        self.director.set_rigs(rigs).unwrap();
    }

    pub fn reduce_motion(&mut self) {
        self.director.camera_mut().set_comfort(Comfort::new(true, 1.0));
    }

    pub fn frame(&mut self, dt: f64) -> Shot {
        self.position += self.velocity * dt;
        let mut subject = Subject::at(self.position.to_array()).moving(self.velocity.to_array());
        subject.facing = Some(self.facing);
        let obstacles = |from, to| first_hit(&self.boxes, from, to);
        self.director.update(dt, &subject, &self.controls, &obstacles);
        self.events.extend_from_slice(self.director.events());
        self.now()
    }

    pub fn now(&self) -> Shot {
        let (director, view) = (&self.director, self.director.view());
        Shot {
            view,
            eye: view.eye.into(),
            subject: self.position,
            name: director.view_name(),
            opacity: director.subject_opacity(),
            locked: director.locked(),
        }
    }

    /// The present shot and those of the next so many seconds.
    pub fn film(&mut self, seconds: f64) -> Vec<Shot> {
        let mut shots = vec![self.now()];
        shots.extend((0..(seconds / self.dt).round() as usize).map(|_| self.frame(self.dt)));
        shots
    }

    pub fn after(&mut self, seconds: f64) -> Shot {
        self.film(seconds);
        self.now()
    }

    pub fn look(&mut self, counts: [f64; 2]) -> Shot {
        self.controls.look = counts;
        let shot = self.frame(self.dt);
        self.controls.look = [0.0; 2];
        shot
    }

    pub fn sent(&self) -> Vec<&str> {
        let sent = self.events.iter().filter_map(|event| match event {
            DirectorEvent::Sent(name) => Some(name.as_str()),
            _ => None,
        });
        sent.collect()
    }
}

pub fn first_hit(boxes: &[[[f64; 3]; 2]], from: [f64; 3], to: [f64; 3]) -> Option<f64> {
    let (from, path) = (DVec3::from(from), DVec3::from(to) - DVec3::from(from));
    let hit = |corners: &[[f64; 3]; 2]| {
        let [a, b] = corners.map(|corner| (DVec3::from(corner) - from) / path);
        let enters = a.min(b).max_element().max(0.0);
        (enters <= a.max(b).min_element().min(1.0)).then_some(enters)
    };
    boxes.iter().filter_map(hit).reduce(f64::min)
}

/// The most that anything changes from one frame to the next, and the most that that changes.
#[derive(Debug, Default)]
pub struct Roughness {
    pub step: f64,
    pub kink: f64,
    pub turn: f64,
    pub turn_kink: f64,
    pub fov: f64,
}

pub fn roughness(shots: &[Shot]) -> Roughness {
    let mut most = Roughness::default();
    for [a, b, c] in shots.array_windows() {
        let [f, g, h] = [a, b, c].map(|shot| DVec3::from(shot.view.forward()));
        most.step = most.step.max(b.eye.distance(c.eye)).max(a.eye.distance(b.eye));
        most.kink = most.kink.max((a.eye + c.eye - 2.0 * b.eye).length());
        most.turn = most.turn.max(g.distance(h).max(f.distance(g)).to_degrees());
        most.turn_kink = most.turn_kink.max((f + h - 2.0 * g).length().to_degrees());
        most.fov = most.fov.max((b.view.fov - a.view.fov).abs());
    }
    most
}

/// No jump in position, speed, direction or field of view, at 60 frames a second.
#[track_caller]
pub fn assert_smooth(shots: &[Shot], what: &str) {
    let most = roughness(shots);
    let smooth = most.step < 0.9 && most.kink < 0.13 && most.turn < 6.0 && most.turn_kink < 1.1;
    assert!(smooth && most.fov < 0.8, "{what}: {most:?}");
}

#[track_caller]
pub fn assert_near(value: f64, wanted: f64, within: f64) {
    assert!((value - wanted).abs() <= within, "{value} is not within {within} of {wanted}");
}
