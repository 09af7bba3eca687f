//! How the player runs, jumps and takes a hit.

mod climb;
mod dash;
mod jump;
mod pose;

use glam::DVec2;

use super::physics::{Body, Footing, GroundShapes, Hit, SKIN, Solids};
use super::space::{Area, approach, sign};
use super::{Event, EventKind, PlayerConfig, PlayerMotion};
use leadroom_camera::STEP;

const DROP_SECONDS: f64 = 0.12;
const KNOCKBACK: DVec2 = DVec2::new(8.0, -11.0);
const STUN_SECONDS: f64 = 0.25;
const SHIELD_SECONDS: f64 = 1.3;
/// Stands for a time too long ago to matter.
const LONG_AGO: f64 = 1e6;

/// What the player's character is asked to do in a step, in the world's terms.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct PlayerIntent {
    pub run: f64,
    /// The stick's y: 1 is down and −1 up.
    pub lean: f64,
    pub jump: bool,
    pub jump_held: bool,
    pub dash: bool,
    pub fire: bool,
    /// The way to face, whatever the run.
    pub facing: Option<f64>,
    /// The least and greatest speed along x that the edges of a scrolling view allow.
    pub speed_limits: Option<[f64; 2]>,
}

#[derive(Clone)]
pub(super) struct Player {
    pub body: Body,
    pub floor: Option<Hit>,
    pub facing: f64,
    pub aim: DVec2,
    pub hearts: u32,
    /// Seconds since dying.
    pub dead: Option<f64>,
    pub since_shot: f64,
    /// The horizontal speed given by a moving platform. A jump from the platform keeps it.
    drift: f64,
    /// The side on which a wall was last slid down.
    wall: f64,
    since_wall: f64,
    since_floor: f64,
    since_jump_pressed: f64,
    since_fire_pressed: f64,
    since_wall_jump: f64,
    since_drop: f64,
    since_hurt: f64,
    since_dash_pressed: f64,
    since_dash: f64,
    /// Seconds since jumping off a ladder.
    since_ladder: f64,
    dash: Option<dash::Dash>,
    pub climbing: bool,
    /// Both count from the last floor or ladder.
    air_jumps_made: u32,
    air_dashes_made: u32,
    /// Whether letting go of `jump` would cut the rise short.
    jumping: bool,
    /// A velocity given from outside, for the next step.
    thrown: Option<DVec2>,
    /// The y from which the present fall began.
    peak: f64,
    /// How far below the box the feet are drawn.
    sink: f64,
    stride: f64,
    motion: PlayerMotion,
    motion_time: f64,
}

impl Player {
    pub fn new(ground: &GroundShapes, area: Area, facing: f64, config: &PlayerConfig) -> Self {
        Self {
            body: Body::new(ground, area, DVec2::ZERO),
            floor: None,
            facing,
            aim: DVec2::X * facing,
            hearts: config.hearts,
            dead: None,
            since_shot: LONG_AGO,
            drift: 0.0,
            wall: 0.0,
            since_wall: LONG_AGO,
            since_floor: LONG_AGO,
            since_jump_pressed: LONG_AGO,
            since_fire_pressed: LONG_AGO,
            since_wall_jump: LONG_AGO,
            since_drop: LONG_AGO,
            since_hurt: LONG_AGO,
            since_dash_pressed: LONG_AGO,
            since_dash: LONG_AGO,
            since_ladder: LONG_AGO,
            dash: None,
            climbing: false,
            air_jumps_made: 0,
            air_dashes_made: 0,
            jumping: false,
            thrown: None,
            peak: area.center.y,
            sink: 0.0,
            stride: 0.0,
            motion: PlayerMotion::Idle,
            motion_time: 0.0,
        }
    }

    /// Finds the floor after a teleport. A player who was `moved` out of the ground is set down
    /// on it.
    pub fn settle(&mut self, around: &Solids, config: &PlayerConfig, moved: bool) {
        let area = self.body.area();
        let floor = footing(config).floor(around, area, if moved { 0.5 } else { SKIN }, 0.0);
        self.floor = floor.filter(|_| moved || !self.jumping);
        if let Some(floor) = self.floor {
            let center = area.center + DVec2::Y * floor.gap / -floor.normal.y;
            self.body = Body::new(around.ground, area.at(center), self.body.velocity());
        }
        if moved {
            self.peak = self.body.area().center.y;
        }
    }

    pub fn step(
        &mut self,
        intent: PlayerIntent,
        around: Solids,
        ladder: Option<Area>,
        config: &PlayerConfig,
        events: &mut Vec<Event>,
    ) {
        self.pass_time(intent);
        if let Some(dead) = &mut self.dead {
            *dead += STEP;
            return;
        }
        let intent = if self.since_hurt < STUN_SECONDS {
            PlayerIntent { speed_limits: intent.speed_limits, ..PlayerIntent::default() }
        } else {
            intent
        };
        let mut velocity = self.body.velocity();
        velocity.x = self.run(velocity.x - self.drift, intent, config);
        self.drift = self.floor.map_or(self.drift, |floor| floor.velocity.x);
        velocity.x += self.drift;
        velocity.y =
            self.floor.map_or_else(|| self.fall(velocity.y, intent, config), |f| f.velocity.y);
        if let Some(thrown) = self.thrown.take() {
            (velocity, self.floor, self.drift, self.jumping) = (thrown, None, 0.0, false);
            (self.dash, self.climbing) = (None, false);
        } else {
            self.dash(&mut velocity, intent, config, events);
            self.climb(&mut velocity, intent, ladder, config);
            if self.since_jump_pressed <= config.jump_buffer {
                self.jump(&mut velocity, intent, &around, config, events);
            }
        }

        if let Some([least, most]) = intent.speed_limits {
            velocity.x = velocity.x.min(most).max(least);
        }

        let falls_through =
            self.since_drop <= DROP_SECONDS || self.climbs_through_ledges(ladder, velocity);
        let around = Solids { ledges: !falls_through, ..around };
        let motion = footing(config).plan(&around, self.body.area(), velocity, self.floor);
        self.body.step(around.ground, around.blocks, &motion);
        if let Some(wall) = motion.wall {
            self.drift = 0.0;
            let pushing = intent.run * wall.normal.x < 0.0;
            if motion.floor.is_none() && !self.climbing && pushing && grips(&wall) {
                (self.wall, self.since_wall) = (-sign(wall.normal.x), 0.0);
            }
        }
        self.touch_down(motion.floor, config, events);
        self.animate(intent, &around, events);
    }

    fn pass_time(&mut self, intent: PlayerIntent) {
        for clock in [
            &mut self.since_shot,
            &mut self.since_wall,
            &mut self.since_floor,
            &mut self.since_jump_pressed,
            &mut self.since_fire_pressed,
            &mut self.since_wall_jump,
            &mut self.since_drop,
            &mut self.since_hurt,
            &mut self.since_dash_pressed,
            &mut self.since_dash,
            &mut self.since_ladder,
            &mut self.motion_time,
        ] {
            *clock += STEP;
        }
        if intent.jump {
            self.since_jump_pressed = 0.0;
        }
        if intent.dash {
            self.since_dash_pressed = 0.0;
        }
        if intent.fire {
            self.since_fire_pressed = 0.0;
        }
    }

    fn run(&mut self, speed: f64, intent: PlayerIntent, config: &PlayerConfig) -> f64 {
        let pushed_off = self.since_wall_jump < config.wall_jump_lock && self.floor.is_none();
        if pushed_off || self.since_hurt < STUN_SECONDS {
            return speed;
        }
        if let Some(facing) = intent.facing.or((intent.run != 0.0).then(|| sign(intent.run))) {
            self.facing = facing;
        }
        let rate = if self.floor.is_some() { config.acceleration } else { config.air_acceleration };
        approach(speed, intent.run * config.run_speed, rate * STEP)
    }

    fn fall(&mut self, speed: f64, intent: PlayerIntent, config: &PlayerConfig) -> f64 {
        const WALL_GRIP: f64 = 160.0;
        self.jumping &= speed < 0.0;
        if self.on_wall() && speed >= config.wall_slide_speed {
            return approach(speed, config.wall_slide_speed, WALL_GRIP * STEP);
        }
        // More gravity rather than a cut in speed, which a leading camera would show as a jolt.
        let cut_short = self.jumping && !intent.jump_held;
        let gravity = if cut_short { config.released_jump_gravity } else { config.gravity };
        let fastest = if self.on_wall() { config.wall_slide_speed } else { config.fastest_fall };
        (speed + gravity * STEP).min(fastest)
    }

    fn touch_down(&mut self, floor: Option<Hit>, config: &PlayerConfig, events: &mut Vec<Event>) {
        let area = self.body.area();
        if let Some(floor) = floor {
            let fallen = area.center.y - self.peak;
            if self.floor.is_none() && fallen > config.step_height {
                let hard = fallen >= config.hard_landing_height;
                events.push(Event::new(EventKind::Land { fallen, hard }, area.feet()));
            }
            if self.floor.is_none() {
                self.drift = floor.velocity.x;
            }
            (self.since_floor, self.jumping) = (0.0, false);
        }
        let slowed = self.on_wall() && self.body.velocity().y <= config.wall_slide_speed + 0.01;
        let supported = floor.is_some() || self.climbing;
        if supported {
            (self.air_jumps_made, self.air_dashes_made) = (0, 0);
        }
        self.peak = if supported || slowed { area.center.y } else { self.peak.min(area.center.y) };
        self.floor = floor;
    }

    pub fn on_wall(&self) -> bool {
        self.since_wall < 1.5 * STEP
    }

    /// Whether a shot leaves in this step. A press made too soon waits its turn.
    pub fn shoots(&mut self, config: &PlayerConfig) -> bool {
        let ready = self.since_shot >= config.shot_interval && self.dead.is_none();
        let shoots = ready && self.since_fire_pressed <= config.shot_interval;
        if shoots {
            (self.since_shot, self.since_fire_pressed) = (0.0, LONG_AGO);
        }
        shoots
    }

    /// Takes a heart, unless one has only just been taken.
    pub fn hurt(&mut self, from: DVec2, events: &mut Vec<Event>) {
        if self.since_hurt < SHIELD_SECONDS || self.dead.is_some() {
            return;
        }
        let center = self.body.area().center;
        self.hearts = self.hearts.saturating_sub(1);
        if self.hearts == 0 {
            return self.die(events);
        }
        self.since_hurt = 0.0;
        self.throw(KNOCKBACK * DVec2::new((center.x - from.x).signum(), 1.0));
        events.push(Event::new(EventKind::Hurt, center));
    }

    pub fn die(&mut self, events: &mut Vec<Event>) {
        if self.dead.is_none() {
            (self.dead, self.hearts) = (Some(0.0), 0);
            self.body.stop();
            self.set_motion(PlayerMotion::Dead);
            events.push(Event::new(EventKind::Died, self.body.area().center));
        }
    }

    pub fn throw(&mut self, velocity: DVec2) {
        (self.thrown, self.since_floor) = (Some(velocity), LONG_AGO);
    }
}

fn footing(config: &PlayerConfig) -> Footing {
    Footing::new(config.steepest_slope, config.step_height)
}

fn grips(wall: &Hit) -> bool {
    wall.normal.x.abs() > 0.9 && !wall.unseen
}
