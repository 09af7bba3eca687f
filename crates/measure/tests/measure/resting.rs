use leadroom_camera::{Camera, Rect, Tree};
use leadroom_measure::{Figures, Rest, Sample, Trace, best_camera_sentence};

/// 10 tiles/s to the right for 21 s, in the air from 7.5 to 9 s.
fn run() -> Trace {
    let sample = |frame: u32| {
        let t = f64::from(frame) / 60.0;
        let is_flying = (7.5..9.0).contains(&t);
        let mut sample =
            Sample::new(t, [10.0 * t, if is_flying { 2.0 * (t - 7.5) * (t - 9.0) } else { 0.0 }]);
        sample.grounded = Some(!is_flying);
        sample
    };
    Trace::new((0..=21 * 60).map(sample).collect()).unwrap()
}

fn rest(prepare: impl FnOnce(&mut Camera)) -> Rest {
    let mut camera = Camera::new(Tree::builtin("lerp").unwrap());
    prepare(&mut camera);
    Rest::usual(&Rest::after(&run().stops(), &camera)).unwrap()
}

#[test]
fn stops_are_on_level_ground_whether_or_not_the_trace_says_where_that_is() {
    for trace in [run(), run().positions_only()] {
        let seconds: Vec<f64> = trace.stops().iter().map(|stop| stop.t().floor()).collect();
        assert_eq!(seconds, [4.0, 9.0, 13.0, 17.0]);
    }
}

#[test]
fn a_lerp_slides_until_its_speed_has_halved_to_a_hundredth_of_the_view() {
    let plain = rest(|_| {});
    assert!((plain.slide - 0.25 * (10.0_f64 / 0.18).log2()).abs() < 0.03, "{plain:?}");
    assert!(plain.rest_x < 0.01 && plain.rest_y < 0.01);
    assert!((rest(|camera| camera.set_property("OffsetX", 8).unwrap()).rest_x - 25.0).abs() < 0.01);
}

#[test]
fn a_height_that_a_zone_asks_for_is_no_fault() {
    let high = leadroom_camera::Zone::new("high", Rect::new([20.0, -50.0], [500.0, 50.0]));
    assert!(rest(|camera| camera.set_zones(vec![high.with("OffsetY", -4)]).unwrap()).rest_y < 0.01);
}

fn figures(accel: f64, blind: f64, room: f64) -> Figures {
    let mut figures = Figures::default();
    (figures.accel, figures.blind, figures.room) = (accel, blind, room);
    figures
}

#[test]
fn the_best_camera_is_the_calmest_that_shows_enough() {
    let cameras = [
        ("eager", figures(40.0, 1.0, 0.0)),
        ("fair", figures(20.0, 5.0, 0.0)),
        ("frozen", figures(2.0, 50.0, 0.0)),
    ];
    let text = best_camera_sentence(&cameras).unwrap();
    assert!(text.starts_with("fair did best") && text.contains("eager hides least"), "{text}");
    assert!(text.contains("frozen moves most smoothly (accel 2.0 against 20.0)"), "{text}");
    assert_eq!(best_camera_sentence(&cameras[..1]), None);
}

#[test]
fn a_camera_that_is_calm_by_trailing_the_player_is_not_the_best() {
    let cameras = [("trailing", figures(15.0, 0.0, 33.0)), ("leading", figures(16.0, 0.0, 60.0))];
    assert!(best_camera_sentence(&cameras).unwrap().starts_with("leading did best"));
}
