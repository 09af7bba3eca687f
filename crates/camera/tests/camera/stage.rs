//! A camera and a subject that walks, jumps and falls as it is told.

use leadroom_camera::{Camera, Event, Rect, STEP, Subject, Tree, Value, View, Zone};

pub fn tree(name: &str) -> Tree {
    Tree::builtin(name).unwrap()
}

/// A tree with this behavior, and no smoothing unless it asks for some.
pub fn behaving(behavior: &str) -> Tree {
    let file = format!(
        r#"{{ "version": 1, "properties": {{ "Smoothing": 0 }}, "behavior": {behavior} }}"#
    );
    Tree::parse("test", &file).unwrap()
}

/// A zone from one x to another, far taller than the view.
pub fn strip(name: &str, from: f64, to: f64) -> Zone {
    Zone::new(name, Rect::new([from, -100.0], [to, 100.0]))
}

#[track_caller]
pub fn near(actual: f64, expected: f64, tolerance: f64) {
    assert!(
        (actual - expected).abs() <= tolerance,
        "{actual} is not within {tolerance} of {expected}"
    );
}

#[derive(Clone)]
pub struct Stage {
    pub camera: Camera,
    pub subject: Subject,
    /// Whether the camera is told more than the subject's position.
    pub tells: bool,
    /// One for each step since the last `forget`, and the one before.
    pub views: Vec<View>,
    pub places: Vec<[f64; 2]>,
    pub events: Vec<Event>,
}

impl Stage {
    pub fn new(name: &str) -> Self {
        Self::with(Camera::new(tree(name)))
    }

    /// With all that a game can tell the camera, and with positions alone.
    pub fn informed_and_not(name: &str) -> [Self; 2] {
        [Self::new(name), Self { tells: false, ..Self::new(name) }]
    }

    pub fn with(camera: Camera) -> Self {
        let mut subject = Subject::at([0.0, 0.0]).moving([0.0, 0.0]).on_ground(true);
        subject.ground_y = Some(0.0);
        let mut stage =
            Self { camera, subject, tells: true, views: vec![], places: vec![], events: vec![] };
        stage.cut();
        stage
    }

    pub fn zoned(name: &str, zones: Vec<Zone>) -> Self {
        let mut camera = Camera::new(tree(name));
        camera.set_zones(zones).unwrap();
        Self::with(camera)
    }

    pub fn set(mut self, property: &str, value: impl Into<Value>) -> Self {
        self.camera.set_property(property, value).unwrap();
        self.cut();
        self
    }

    pub fn bounded(mut self, min: [f64; 2], max: [f64; 2]) -> Self {
        self.camera.set_bounds(Some(Rect::new(min, max)));
        self.cut();
        self
    }

    pub fn cut(&mut self) {
        self.camera.cut();
        self.update(0.0);
        self.forget();
    }

    pub fn forget(&mut self) {
        self.views.drain(..self.views.len() - 1);
        self.places.drain(..self.places.len() - 1);
        self.events.clear();
    }

    pub fn update(&mut self, dt: f64) {
        let told = if self.tells { self.subject } else { Subject::at(self.subject.position) };
        self.views.push(self.camera.update(dt, &told));
        self.places.push([self.subject.position[0], self.subject.position[1]]);
        self.events.extend(self.camera.events());
    }

    pub fn step(&mut self, velocity: [f64; 2]) {
        self.subject.position[0] += velocity[0] * STEP;
        self.subject.position[1] += velocity[1] * STEP;
        self.subject = self.subject.moving(velocity);
        if self.subject.grounded == Some(true) {
            self.subject.ground_y = Some(self.subject.position[1]);
        }
        self.update(STEP);
    }

    pub fn travel(&mut self, velocity: [f64; 2], seconds: f64) -> &mut Self {
        (0..(seconds / STEP).round() as usize).for_each(|_| self.step(velocity));
        self
    }

    pub fn run(&mut self, speed: f64, seconds: f64) -> &mut Self {
        self.travel([speed, 0.0], seconds)
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        self.run(0.0, seconds)
    }

    /// A jump 3.4 tiles high that lands `rise` tiles above where it began.
    pub fn jump(&mut self, rise: f64) -> &mut Self {
        self.fly(-20.5, -rise)
    }

    /// A jump on the spot, this high.
    pub fn hop(&mut self, height: f64) -> &mut Self {
        self.fly(-(120.0 * height).sqrt(), 0.0)
    }

    pub fn fall(&mut self, depth: f64) -> &mut Self {
        self.fly(0.0, depth)
    }

    fn fly(&mut self, mut speed: f64, depth: f64) -> &mut Self {
        let floor = self.subject.position[1] + depth;
        self.subject.grounded = Some(false);
        while speed < 0.0 || self.subject.position[1] + speed * STEP < floor {
            if floor >= self.subject.position[1] {
                self.subject.ground_y = Some(floor);
            }
            self.step([0.0, speed]);
            speed = (speed + 60.0 * STEP).min(24.0);
        }
        (self.subject.position[1], self.subject.grounded) = (floor, Some(true));
        self.wait(STEP)
    }

    pub fn view(&self) -> View {
        self.views[self.views.len() - 1]
    }

    /// How far the view's centre is right of, or below, the subject.
    pub fn ahead(&self, axis: usize) -> f64 {
        self.view().center[axis] - self.subject.position[axis]
    }

    pub fn zone(&self) -> &str {
        self.camera.zone().map_or("", |zone| &zone.name)
    }

    /// Along x, y or (2) the view's height.
    pub fn track(&self, axis: usize) -> Vec<f64> {
        self.views.iter().map(|view| [view.center[0], view.center[1], view.size[1]][axis]).collect()
    }

    pub fn speeds(&self, axis: usize) -> Vec<f64> {
        self.track(axis).windows(2).map(|pair| (pair[1] - pair[0]) / STEP).collect()
    }

    pub fn moved(&self, axis: usize) -> f64 {
        self.speeds(axis).iter().map(|speed| speed.abs() * STEP).sum()
    }

    pub fn top_speed(&self, axis: usize) -> f64 {
        self.speeds(axis).iter().fold(0.0, |top, speed| speed.abs().max(top))
    }

    /// The greatest change of speed in one step, in tiles/s.
    pub fn sharpest(&self, axis: usize) -> f64 {
        self.speeds(axis).windows(2).fold(0.0, |top, pair| (pair[1] - pair[0]).abs().max(top))
    }

    /// Whether the subject's centre was inside the view throughout.
    pub fn showed_subject(&self) -> bool {
        self.kept_subject_inside_by(-1e-9)
    }

    pub fn kept_subject_in_view(&self) -> bool {
        self.kept_subject_inside_by(1.0)
    }

    fn kept_subject_inside_by(&self, tiles: f64) -> bool {
        let seen = |(view, place): (&View, &[f64; 2])| {
            (0..2).all(|i| (place[i] - view.center[i]).abs() <= view.size[i] / 2.0 - tiles)
        };
        self.views.iter().zip(&self.places).all(seen)
    }

    pub fn stayed_inside(&self, min: [f64; 2], max: [f64; 2]) -> bool {
        let inside = |view: &View, i: usize| {
            let half = view.size[i] / 2.0 - 1e-9;
            view.center[i] - half >= min[i] && view.center[i] + half <= max[i]
        };
        self.views.iter().all(|view| inside(view, 0) && inside(view, 1))
    }
}
