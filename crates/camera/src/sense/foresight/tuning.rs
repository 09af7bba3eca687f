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
    /// How many times as far as it has come a run is expected to go on.
    run_reach = 6.73 in 1.0..=30.0;
    /// The share of the way from its speed to the character's `run_speed` that a new run will go.
    usual_speed_share = 0.107 in 0.1..=0.8;
    /// Seconds for which the subject must defy a prediction, by not falling or not landing, before it
    /// counts for half.
    doubt_time = 0.124 in 0.05..=1.5;
    /// Views that a fall with no known floor is expected to go on, after one view. After half of
    /// one it is a quarter of this.
    unseen_fall = 2.11 in 1.0..=16.0;
    /// Views that the subject must fall into a bottomless pit for the fall to be certain.
    certain_pit = 0.723 in 0.1..=1.0;
    /// Seconds over which the pace of a climb is averaged.
    climb_memory = 1.17 in 0.2..=2.5;
    /// The share of that pace which is expected to go on in mid-air.
    climb_trust = 0.505 in 0.05..=1.0;
    /// Seconds of a climb by which the floor to frame is ahead.
    climb_lead = 0.22 in 0.03..=1.5;
    /// Seconds over which the way mostly gone is averaged. `Window` shrinks on that side.
    heading_memory = 1.5 in 0.5..=8.0;
    /// How many times as wide `Window` is for a run that is all in the air, as between two walls.
    air_window = 2.76 in 1.0..=4.0;
    /// Per second: how fast a wrong speed is made up in a run.
    response = 2.25 in 0.8..=6.0;
    /// Seconds after which a run is taken to be a long one.
    keen_time = 0.636 in 0.3..=2.5;
    /// Per second: the speed that is added in a long run for each tile of lead that is missing.
    lead_gain = 1.99 in 0.3..=5.0;
    /// Seconds in which the camera rolls to a stop, if there is room.
    stop_time = 0.759 in 0.3..=1.05;
    /// Views/s²: the least braking, which ends a roll in a real stop, and paces a move from rest.
    friction = 0.327 in 0.15..=1.5;
    /// The same, up and down.
    floor_friction = 0.449 in 0.1..=1.5;
    /// The share of its braking that the camera is spared in a climb by jumps.
    climb_roll = 0.225 in 0.1..=1.0;
    /// Views/s²: the most acceleration that is spent on showing a landing in time.
    landing_effort = 7.48 in 2.0..=9.0;
    /// Per second²: the acceleration toward the floor for each tile outside `Slack`.
    floor_pull = 20.3 in 1.0..=40.0;
    /// The share of `Slack` by which the view may be too high. It may be too low by all of it.
    high_slack = 0.939 in 0.1..=1.0;
    /// How many times the constant acceleration that would lose the path is still allowed.
    freedom = 1.8 in 1.0..=20.0;
    /// The same, up and down.
    floor_freedom = 2.16 in 1.0..=20.0;
    /// Seconds ahead over which the side of the view behind the subject is watched.
    trailing_time = 0.758 in 0.1..=1.5;
    /// The share of a leaf's `softening` for which the camera's speed counts toward an overdue place.
    damping = 0.13 in 0.05..=1.0;
}
