//! Recording play as a target file.

use leadroom_camera::{Subject, TraceRecorder, Units};

#[test]
fn a_recording_is_in_tiles_with_y_down_and_has_the_columns_given() {
    let mut recorder = TraceRecorder::new(Units::per_tile(16.0).y_up());
    let mut subject = Subject::at([16.0, 32.0]).moving([160.0, 8.0]).on_ground(false);
    subject.ground_y = Some(16.0);
    recorder.record(0.25, &subject);
    subject.ground_y = Some(f64::NEG_INFINITY);
    recorder.cut();
    recorder.record(0.25, &subject);
    assert_eq!(
        recorder.to_csv(),
        "t,x,y,vx,vy,grounded,ground_y,cut\n0,1,-2,10,-0.5,0,-1,\n0.25,1,-2,10,-0.5,0,,1\n"
    );
}

#[test]
fn pauses_and_broken_samples_leave_the_times_rising() {
    let mut recorder = TraceRecorder::default();
    for (dt, x) in
        [(1.0, 0.0), (0.0, 1.0), (f64::NAN, 2.0), (-1.0, 3.0), (1.0, f64::NAN), (1.0, 5.0)]
    {
        recorder.record(dt, &Subject::at([x, 0.0]));
    }
    assert_eq!(recorder.to_csv(), "t,x,y\n0,0,0\n2,5,0\n");
}

#[test]
fn a_recording_stops_at_the_length_that_can_be_read() {
    let mut recorder = TraceRecorder::default();
    (0..20).for_each(|_| recorder.record(3600.0, &Subject::at([0.0, 0.0])));
    assert!(recorder.is_full());
    assert_eq!(recorder.seconds(), 36_000.0);
    recorder.clear();
    assert!(!recorder.is_full() && recorder.samples().is_empty());
}
