//! Measuring as a game does it in its own tests.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use leadroom_camera::{Camera, Subject, TraceRecorder, Tree, Trees, Units};
use leadroom_measure::*;

fn play(seconds: f64) -> TraceReplay {
    TraceReplay::new("play", course::generate(1, seconds))
}

/// Runs right in a y-up world of pixels, and is put back at the start after 3 s.
fn recording_with_a_respawn() -> TraceRecorder {
    let mut recorder = TraceRecorder::new(Units::per_tile(16.0).y_up());
    for frame in 0..360 {
        if frame == 180 {
            recorder.cut();
        }
        let x = 160.0 * f64::from(frame % 180) / 60.0;
        recorder.record(1.0 / 60.0, &Subject::at([x, 32.0]).on_ground(true));
    }
    recorder
}

#[test]
fn a_recording_reads_back_with_no_flags_and_no_warnings() {
    let recorder = recording_with_a_respawn();
    let file = TargetFile::parse("r", recorder.to_csv().as_bytes(), FileUnits::default()).unwrap();
    assert_eq!(file.warnings, []);
    assert_eq!(file.trace.to_csv(), Trace::recorded(&recorder).unwrap().to_csv());
    assert_eq!(file.trace.samples()[60].position, [10.0, -2.0]);
}

#[test]
fn a_respawn_is_a_cut_and_is_not_held_against_the_camera() {
    let trace = Trace::recorded(&recording_with_a_respawn()).unwrap();
    for fps in [30.0, 60.0, 144.0] {
        let frames = follow(Camera::new(Tree::builtin("lerp").unwrap()), &trace, fps);
        let cut = frames.iter().find(|frame| !frame.counts).unwrap();
        assert!((cut.t - 3.0).abs() < 0.04 && cut.center[0].abs() < 0.1, "{cut:?}");
        let figures = Figures::of(&frames).unwrap();
        assert!(
            figures.blind == 0.0 && figures.accel < 10.0 && figures.reversals == 0.0,
            "{figures:?}"
        );
    }
}

#[test]
fn a_games_uneven_frames_measure_as_even_ones_do() {
    let frame = |t: f64| CameraFrame::from_parts(t, [2.0 * t.sin(), 0.0], [32.0, 18.0], [0.0; 2]);
    let mut rng = fastrand::Rng::with_seed(3);
    let even: Vec<_> = (0..1200).map(|i| frame(f64::from(i) / 60.0)).collect();
    let uneven: Vec<_> = even.iter().map(|f| frame(f.t + rng.f64() / 100.0)).collect();
    let [even, uneven] = [even, uneven].map(|frames| Figures::of(&frames).unwrap().accel);
    assert!((uneven / even - 1.0).abs() < 0.02, "{even} and {uneven}");
}

#[test]
fn a_fall_out_of_the_level_is_left_out_from_where_it_starts() {
    let y = |t: f64| if t < 2.0 { 5.0 } else { 5.0 + 20.0 * (t - 2.0) };
    let frame = |t| CameraFrame::from_parts(t, [0.0, 1.0], [32.0, 18.0], [0.0, y(t)]);
    let mut frames: Vec<_> = (0..140).map(|i| frame(f64::from(i) / 60.0)).collect();
    assert!(Figures::of(&frames).unwrap().lost > 5.0);
    leave_out_falls(frames.iter_mut(), 30.0);
    assert!(frames.iter().all(|frame| frame.counts));
    leave_out_falls(frames.iter_mut(), 10.0);
    assert_eq!(frames.iter().filter(|frame| frame.counts).count(), 120);
    assert_eq!(Figures::of(&frames).unwrap().blind, 0.0);
}

#[test]
fn bad_input_is_an_error_and_no_panic() {
    let samples = |times: &[f64]| times.iter().map(|&t| Sample::new(t, [0.0; 2])).collect();
    for times in [&[][..], &[0.0, 0.0], &[1.0, 0.5], &[0.0, f64::NAN], &[-1.0]] {
        assert!(Trace::new(samples(times)).is_err(), "{times:?}");
    }
    let (run, candidate) = (play(3.0), Candidate::new(Tree::default()));
    assert!(Comparison::new(&[]).add(&candidate).is_err());
    assert!(Tuner::new(&[]).tune(&Tree::default()).is_err());
    let slip = Comparison::new(&[&run]).add(&candidate.clone().with("Windw", 2)).unwrap_err();
    assert!(slip.to_string().contains("`Window`"), "{slip}");
    for fps in [0.0, f64::NAN, 1e12] {
        let mut comparison = Comparison::new(&[&run]);
        comparison.fps = fps;
        assert!(comparison.add(&candidate).is_err());
    }
    let mut tuner = Tuner::new(&[&run]);
    tuner.zone = Some(3);
    assert!(tuner.tune(&Tree::default()).is_err());
}

#[test]
fn a_tuned_tree_has_the_figures_reported_and_keeps_the_games_own_leaves() {
    let ran = Arc::new(AtomicBool::new(false));
    let mut trees = Trees::new();
    let flag = ran.clone();
    trees
        .define_leaf("note", &[], move |_| {
            flag.store(true, Ordering::Relaxed);
            true
        })
        .unwrap();
    trees.add(
        "mine",
        r#"{"version": 1, "behavior": {"each": ["note", {"include": "window-focus"}]}}"#,
    );
    let run = play(10.0);
    let mut tuner = Tuner::new(&[&run]);
    tuner.requirements = vec!["blind<=20".parse().unwrap()];
    tuner.trials = Some(32);
    let tuned = tuner.tune(&trees.get("mine").unwrap()).unwrap();
    ran.store(false, Ordering::Relaxed);
    let figures = Comparison::new(&[&run]).add(&Candidate::new(tuned.tree)).unwrap();
    assert!(figures == tuned.figures && figures.cost() < tuned.before.whole.cost());
    assert!(ran.load(Ordering::Relaxed));
}

#[test]
fn a_stopped_search_gives_every_tree_no_worse_than_it_was() {
    let (run, stop) = (play(10.0), AtomicBool::new(false));
    let trees = ["lerp", "window-focus"].map(|name| Tree::builtin(name).unwrap());
    let stop_at_once = |_: TuneProgress<'_>| stop.store(true, Ordering::Relaxed);
    let results = Tuner::new(&[&run]).tune_each(&trees, &stop, stop_at_once).unwrap();
    assert!(results.len() == 2 && results.iter().all(|tuned| tuned.stopped));
    let unsearched = results.iter().find(|tuned| tuned.tree.name() == "window-focus").unwrap();
    assert_eq!(unsearched.figures, unsearched.before.whole);
}
