use std::f64::consts::TAU;

use leadroom_measure::{CameraFrame, Fault, Figures, Requirement, worst_moments};

type Path<'a> = &'a dyn Fn(f64) -> [f64; 2];

fn frames(seconds: usize, camera: Path, target: Path) -> Vec<CameraFrame> {
    let frame = |t| CameraFrame::from_parts(t, camera(t), [32.0, 18.0], target(t));
    (0..=seconds * 60).map(|i| frame(i as f64 / 60.0)).collect()
}

fn figures(seconds: usize, camera: Path, target: Path) -> Figures {
    Figures::of(&frames(seconds, camera, target)).unwrap()
}

fn perfect() -> Figures {
    let mut figures = Figures::default();
    figures.room = 50.0;
    figures
}

#[track_caller]
fn near(value: f64, expected: f64, within: f64) {
    assert!((value - expected).abs() <= within, "{value} is not {expected}");
}

#[test]
fn a_still_camera_on_a_still_target_is_perfect() {
    let still = figures(5, &|_| [3.0, 4.0], &|_| [3.0, 4.0]);
    assert_eq!(still, perfect());
}

#[test]
fn a_target_that_runs_out_of_a_still_view_is_blind_before_it_is_lost() {
    // It is 1 tile from the edge after 3 s, and the camera is blind from 0.75 s before that.
    let left_behind = figures(10, &|_| [0.0; 2], &|t| [5.0 * t, 0.0]);
    near(left_behind.lost, 70.0, 0.2);
    near(left_behind.blind, 77.5, 0.2);
    assert_eq!(left_behind.travel, 0.0);
}

#[test]
fn room_is_the_view_ahead_whichever_way_the_target_runs() {
    for way in [1.0, -1.0] {
        let leading = figures(5, &|t| [way * (5.0 * t + 4.0), 0.0], &|t| [way * 5.0 * t, 0.0]);
        near(leading.room, 62.5, 1e-9);
        near(leading.travel, 1.0, 1e-9);
        near(leading.accel, 0.0, 1e-6);
    }
}

#[test]
fn a_swaying_camera_has_the_acceleration_and_reversals_of_its_sine() {
    let swaying = figures(60, &|t| [2.0 * (TAU * t / 2.0).sin(), 0.0], &|_| [0.0; 2]);
    near(swaying.accel, 2.0 * (TAU / 2.0).powi(2) / 2_f64.sqrt(), 0.02);
    near(swaying.reversals, 60.0, 1e-9);
    let trembling = figures(60, &|t| [0.1 * (TAU * t).sin(); 2], &|_| [0.0; 2]);
    assert_eq!(trembling.reversals, 0.0);
}

#[test]
fn blindness_is_what_looking_at_every_future_frame_finds() {
    let mut rng = fastrand::Rng::with_seed(7);
    for _ in 0..20 {
        let mut path = frames(4, &|_| [0.0; 2], &|_| [0.0; 2]);
        for frame in &mut path {
            frame.target = [15.1, 8.05].map(|reach| reach * (2.0 * rng.f64() - 1.0));
        }
        let unseen = |f: &CameraFrame| f.target[0].abs() > 15.0 || f.target[1].abs() > 8.0;
        let blind = (0..path.len()).filter(|&i| path[i..].iter().take(46).any(unseen)).count();
        near(Figures::of(&path).unwrap().blind, 100.0 * blind as f64 / path.len() as f64, 1e-9);
    }
}

#[test]
fn nothing_is_measured_across_a_cut() {
    let jump = |t: f64| [if t < 2.0 { 0.0 } else { 100.0 }, 0.0];
    let mut path = frames(4, &jump, &jump);
    assert!(Figures::of(&path).unwrap().accel > 1000.0);
    path[120].counts = false;
    assert_eq!(Figures::of(&path).unwrap(), perfect());
}

#[test]
fn a_path_too_short_for_an_acceleration_has_no_figures() {
    let path = frames(1, &|_| [0.0; 2], &|_| [0.0; 2]);
    assert!((0..=4).all(|length| Figures::of(&path[..length]).is_none()));
    assert!(Figures::of(&path[..5]).is_some());
}

#[test]
fn the_worst_moments_are_where_things_went_wrong() {
    let camera = |t: f64| [(t - 8.0).max(0.0), 0.0];
    let target = |t: f64| [0.0, if (3.0..4.0).contains(&t) { 20.0 } else { 0.0 }];
    let moments = worst_moments(&frames(10, &camera, &target));
    let [lost, blind, jolt] = moments[..] else { panic!("{moments:?}") };
    assert_eq!((lost.fault, lost.frame.t), (Fault::Lost(1.0), 3.0));
    assert_eq!((blind.fault, blind.frame.t), (Fault::Blind(1.75), 2.25));
    assert!(matches!(jolt.fault, Fault::Jolt(_)) && jolt.frame.t == 8.0);
}

#[test]
fn requirements_read_as_people_type_them() {
    let mut figures = Figures::default();
    (figures.blind, figures.room) = (6.0, 61.0);
    let met = |text: &str| text.parse::<Requirement>().unwrap().is_met(&figures);
    assert!(["blind<=6", " Blind ≤ 6 % ", "room>60", "lost=0", "lost==0"].into_iter().all(met));
    assert!(!["blind<6", "room>=61.5", "blind=5"].into_iter().any(met));
    assert!("blnd<=6".parse::<Requirement>().unwrap_err().contains("`blind`"));
    assert!(["blind", "blind<=", "blind<=nan"].iter().all(|t| t.parse::<Requirement>().is_err()));
}

#[test]
fn edge_is_the_time_outside_the_middle_of_the_view_on_either_axis() {
    // The middle 70 % reaches 11.2 tiles across and 6.3 down.
    near(figures(10, &|_| [0.0; 2], &|t| [-1.4 * t, 0.0]).edge, 20.0, 0.2);
    near(figures(10, &|_| [0.0; 2], &|t| [0.0, 0.7 * t]).edge, 10.0, 0.2);
}
