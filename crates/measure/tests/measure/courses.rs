use leadroom_measure::course;

#[test]
fn a_seed_always_gives_the_same_course_and_another_seed_another() {
    assert_eq!(course::generate(1, 20.0), course::generate(1, 20.0));
    assert_ne!(course::generate(1, 20.0), course::generate(2, 20.0));
}

#[test]
fn the_runner_never_teleports_or_sinks_through_its_floor_and_ends_at_rest() {
    for seed in 0..10 {
        let course = course::generate(seed, 90.0);
        assert!(course.seconds() >= 90.0);
        for pair in course.samples().windows(2) {
            let [dx, dy] = [0, 1].map(|i| (pair[1].position[i] - pair[0].position[i]).abs());
            assert!(dx * 120.0 < 10.001 && dy * 120.0 < 24.001, "{pair:?}");
            assert!(pair[1].position[1] <= pair[1].ground_y.unwrap());
        }
        assert_eq!(course.samples().last().unwrap().velocity, [Some(0.0); 2]);
    }
}

#[test]
fn a_paced_course_is_run_that_much_faster() {
    let course = course::paced(3, 30.0, 2.0);
    let speeds = course
        .samples()
        .windows(2)
        .map(|pair| (pair[1].position[0] - pair[0].position[0]).abs() / (pair[1].t - pair[0].t));
    assert!((speeds.fold(0.0, f64::max) - 20.0).abs() < 1e-6);
    assert!(course.seconds() >= 30.0);
}
