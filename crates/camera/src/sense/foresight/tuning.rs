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
    /// x
    run_life = 0.12 in 0.05..=1.0;
    /// x
    run_life_growth = 5.0 in 0.5..=20.0;
    /// x
    run_reach = 10.0 in 1.0..=30.0;
    /// x
    air_reach = 1.76 in 0.5..=10.0;
    /// x
    usual_speed_share = 0.2 in 0.1..=0.8;
    /// x
    rising_gravity = 1.4 in 1.0..=2.5;
    /// x
    aloft_doubt = 0.5 in 0.1..=3.0;
    /// x
    unseen_floor = 0.12 in 0.01..=0.4;
    /// x
    unseen_floor_growth = 1.3 in 0.3..=4.0;
    /// x
    climb_memory = 0.55 in 0.2..=2.0;
    /// x
    climb_trust = 0.55 in 0.05..=1.0;
    /// x
    climb_lead = 0.5 in 0.05..=1.5;
    /// x
    heading_memory = 3.0 in 0.5..=8.0;
    /// x
    air_window = 2.5 in 1.0..=4.0;
    /// x
    first_response = 0.4 in 0.1..=3.0;
    /// x
    keen_response = 3.5 in 1.0..=8.0;
    /// x
    keen_time = 1.0 in 0.3..=2.0;
    /// x
    lead_gain = 2.5 in 0.3..=5.0;
    /// x
    stop_time = 0.95 in 0.4..=1.05;
    /// x
    brake_time = 0.2 in 0.1..=0.5;
    /// x
    rest = 0.22 in 0.1..=0.235;
    /// x
    friction = 0.3 in 0.05..=1.5;
    /// x
    floor_stop_time = 0.6 in 0.2..=1.5;
    /// x
    floor_pull = 6.0 in 0.5..=30.0;
    /// x
    high_slack = 0.57 in 0.2..=1.0;
    /// x
    settle_delay = 0.45 in 0.35..=1.0;
    /// x
    settling = 0.5 in 0.2..=1.5;
    /// x
    freedom = 6.0 in 1.0..=20.0;
    /// x
    slowing = 0.14 in 0.01..=0.6;
    /// x
    ledge_look = 0.5 in 0.01..=1.0;
    /// x
    weightless_time = 0.1 in 0.03..=0.5;
    /// x
    certain_drop = 0.045 in 0.01..=0.3;
    /// x
    certain_pit = 0.5 in 0.1..=1.0;
    /// x
    wall_height = 0.32 in 0.3..=1.0;
    /// x
    gap_time = 0.11 in 0.05..=0.6;
    /// x
    heading_lead = 0.03 in 0.002..=0.1;
    /// x
    ledge_trust = 0.02 in 0.02..=1.0;
}
