//! Every fitted number of `foresight`.

use serde::{Deserialize, Serialize};

macro_rules! tuning {
    ($($(#[doc = $about:literal])+ $name:ident = $value:literal in $least:literal ..= $most:literal;)+) => {
        /// The numbers by which the steering leaves foresee and move. A view is the view's height.
        #[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
        pub struct Tuning { $($(#[doc = $about])+ pub $name: f64),+ }

        impl Tuning {
            /// What is shipped.
            pub const FITTED: Self = Self { $($name: $value),+ };

            /// Each number's name, the range in which it keeps its meaning, and the number.
            pub fn numbers(&mut self) -> Vec<(&'static str, [f64; 2], &mut f64)> {
                vec![$((stringify!($name), [$least, $most], &mut self.$name)),+]
            }
        }
    };
}

tuning! {
    /// Seconds for which a run that has just begun is expected to last.
    run_life = 0.119 in 0.05..=1.0;
    /// Seconds more for each second that it has lasted, at first. An older run gains faster.
    run_life_growth = 1.71 in 0.5..=20.0;
    /// How many times as far as it has come a run is expected to go, at most.
    run_reach = 4.13 in 1.0..=30.0;
    /// The share of the way from its speed to the character's `run_speed` that a new run will go.
    usual_speed_share = 0.103 in 0.1..=0.8;
    /// Seconds for which the subject must defy a prediction, by not falling or not landing, before it
    /// counts for half.
    doubt_time = 0.179 in 0.05..=1.5;
    /// How many times as far again a fall with no known floor is expected to go.
    unseen_fall = 1.94 in 0.3..=5.0;
    /// Views that the subject must fall into a bottomless pit for the fall to be certain.
    certain_pit = 0.966 in 0.1..=1.0;
    /// Seconds over which the pace of a climb is averaged.
    climb_memory = 1.03 in 0.2..=2.5;
    /// The share of that pace which is expected to go on in mid-air.
    climb_trust = 0.246 in 0.05..=1.0;
    /// Seconds of a climb by which the floor to frame is ahead.
    climb_lead = 0.42 in 0.03..=1.5;
    /// Seconds over which the way mostly gone is averaged. `Window` shrinks on that side.
    heading_memory = 1.68 in 0.5..=8.0;
    /// How many times as wide `Window` is for a run that is all in the air, as between two walls.
    air_window = 2.25 in 1.0..=4.0;
    /// Per second: how fast a wrong speed is made up at the start of a run.
    first_response = 1.19 in 0.1..=3.0;
    /// Per second: the same once the run has lasted `keen_time`.
    keen_response = 2.54 in 1.0..=8.0;
    /// Seconds after which a run is taken to be a long one.
    keen_time = 1.1 in 0.3..=2.5;
    /// Per second: the speed that is added in a long run for each tile of lead that is missing.
    lead_gain = 2.33 in 0.3..=5.0;
    /// Seconds in which the camera rolls to a stop, if there is room.
    stop_time = 0.818 in 0.3..=1.05;
    /// The least seconds in which it stops so as to rest inside `rest`.
    brake_time = 0.122 in 0.1..=0.7;
    /// The share of the view's width from its middle within which it tries to rest.
    rest = 0.22 in 0.1..=0.22;
    /// Views/s²: the least braking, which ends a roll in a real stop, and paces a move from rest.
    friction = 0.226 in 0.15..=1.5;
    /// The same, up and down.
    floor_friction = 0.754 in 0.1..=1.5;
    /// The share of its braking that the camera is spared in a climb by jumps.
    climb_roll = 0.695 in 0.1..=1.0;
    /// Views/s²: the most acceleration that is spent on showing a landing in time.
    landing_effort = 6.0 in 2.0..=9.0;
    /// Per second²: the acceleration toward the floor for each tile outside `Slack`.
    floor_pull = 11.3 in 1.0..=40.0;
    /// The share of `Slack` by which the view may be too high. It may be too low by all of it.
    high_slack = 0.717 in 0.1..=1.0;
    /// How many times the constant acceleration that would lose the path is still allowed.
    freedom = 3.47 in 1.0..=20.0;
    /// Seconds ahead over which the side of the view behind the subject is watched.
    trailing_time = 0.755 in 0.1..=1.5;
    /// The share of a leaf's `softening` for which the camera's speed counts toward an overdue place.
    damping = 0.211 in 0.05..=1.0;
}
