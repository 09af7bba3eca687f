//! Traces as real games log them: moved at a fixed rate or in whole pixels, and logged once a frame.

use leadroom_camera::{Camera, Tree};
use leadroom_measure::{Sample, Trace, follow};

#[test]
fn a_stepped_target_is_followed_as_a_smooth_one_at_any_frame_rate() {
    let run = |moves_a_second: f64, pixels: f64, rows_a_second: f64| {
        let sample = |row: u32| {
            let t = f64::from(row) / rows_a_second;
            let moved_at = (t * moves_a_second + 1e-6).floor() / moves_a_second;
            Sample::new(t, [(10.0 * moved_at * pixels).round() / pixels, 0.0])
        };
        Trace::new((0..=6 * rows_a_second as u32).map(sample).collect()).unwrap()
    };
    for name in ["window-focus", "projected-focus", "calm", "foresight"] {
        for fps in [60.0, 144.0] {
            let path =
                |trace: &Trace| follow(Camera::new(Tree::builtin(name).unwrap()), trace, fps);
            let smooth = path(&run(1e9, 1e9, 60.0));
            for trace in [run(60.0, 1e9, 144.0), run(30.0, 1e9, 60.0), run(60.0, 16.0, 60.0)] {
                let stepped = path(&trace);
                for frame in 5 * fps as usize..6 * fps as usize {
                    let x = stepped[frame].center[0];
                    let speed = (x - stepped[frame - 1].center[0]) * fps;
                    let gap = x - smooth[frame].center[0];
                    assert!(
                        (speed - 10.0).abs() < 1.0 && gap.abs() < 1.0,
                        "{name}: {speed}, {gap}"
                    );
                }
            }
        }
    }
}
