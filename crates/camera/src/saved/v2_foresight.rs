//! The part of version 2 that holds what the camera has learnt and foreseen.

use super::stored::stored;
use crate::sense::foresight::{self, HISTORY, PLACES};

stored! { both:
    struct Foresight for foresight::Foresight {
        given: Character,
        learner: Learner,
        trend: Trend,
        path: Option<Path>,
        foreseen_at: f64,
        steps: u8,
    }
    struct Character for foresight::Character {
        run_speed: Option<f64>,
        jump_height: Option<f64>,
        gravity: Option<f64>,
        fall_speed: Option<f64>,
        foot_height: Option<f64>,
    }
    struct Learner for foresight::Learner {
        run_speed: Estimate,
        jump_height: Estimate,
        flight_height: Estimate,
        gravity: Estimate,
        fall_speed: Estimate,
        foot_height: Estimate,
        takeoff: Option<f64>,
        risen: f64,
        lowest: f64,
        fastest_fall: f64,
    }
    struct Estimate for foresight::Estimate { value: Option<f64>, samples: f64 }
    struct Trend for foresight::Trend {
        pace: [f64; 2],
        heading: [f64; 2],
        runs: [Run; 2],
        vertical_speeds: [f64; HISTORY],
        steady_for: f64,
        still_for: f64,
        supported: bool,
        base: f64,
        floor_pace: f64,
        dropped: f64,
        airborne_for: f64,
        supported_for: f64,
    }
    struct VelocityEstimator for crate::sense::velocity::VelocityEstimator {
        quotient: f64,
        change: f64,
        change_age: f64,
        last_change: f64,
        grain: f64,
        filtering_for: f64,
        velocity: f64,
        residual: f64,
        next_move_due: f64,
    }
    struct Run for foresight::Run { way: f64, seconds: f64, tiles: f64 }
    struct Path for foresight::Path { places: [[f64; PLACES]; 2], floor: f64 }
}
