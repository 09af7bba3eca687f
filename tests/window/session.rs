//! The clock, scripts and the cycle of trees.

use leadroom_app::Session;
use leadroom_game::{Input, Script};

use crate::yard;

fn forced(session: &Session) -> Option<String> {
    session.game.forced_tree().map(|tree| tree.name().to_owned())
}

fn lap(session: &mut Session, backward: bool) -> (Vec<String>, usize) {
    let mut errors = 0;
    let names = std::iter::from_fn(|| {
        errors += session.cycle_tree(backward).len();
        forced(session)
    });
    (names.take(500).collect(), errors)
}

#[test]
fn the_key_goes_through_every_tree_and_back_to_the_zones_own() {
    let mut session = yard::session(&yard::map(60, ""), "");
    let (mut names, _) = lap(&mut session, false);
    assert_eq!(names[..4], ["lerp", "projected-focus", "window-focus", "calm"]);
    assert_eq!(names.len(), leadroom::Trees::new().names().len());
    names.reverse();
    assert_eq!(lap(&mut session, true).0, names);
}

#[test]
fn a_new_tree_file_joins_the_cycle_and_a_broken_one_is_passed_over() {
    let mut session = yard::session(&yard::map(60, ""), "");
    session
        .files
        .insert("assets/cameras/mine.json", include_str!("../../assets/cameras/lerp.json"));
    session.files.insert("assets/cameras/broken.json", "{");
    session.reload().unwrap();
    let (names, errors) = lap(&mut session, false);
    let mine = names.iter().position(|name| name == "mine").unwrap();
    assert!(mine <= 5 && errors == 1, "it comes before the lesser built-in trees: {names:?}");
}

#[test]
fn the_game_keeps_real_time_at_any_frame_rate() {
    for fps in [30, 60, 75, 144, 240] {
        let mut session = yard::session(&yard::map(60, ""), "");
        let steps: u32 = (0..fps * 2).map(|_| session.steps_due(1.0 / f64::from(fps))).sum();
        assert!((f64::from(steps) + session.share() - 240.0).abs() < 1e-6, "{fps}");
        assert!(session.steps_due(3600.0) <= 31);
    }
}

#[test]
fn the_player_takes_over_when_the_script_ends() {
    let mut session = yard::session(&yard::map(60, ""), "0.5 right");
    let speeds = [(); 2].map(|()| {
        (0..60)
            .for_each(|_| session.step(Input { stick: [-1.0, 0.0], ..Input::default() }).unwrap());
        session.game.player(1.0).velocity[0].round()
    });
    assert_eq!(speeds, [10.0, -10.0]);
}

#[test]
fn cells_that_are_not_square_keep_their_shape() {
    let wide = yard::map(60, "").replacen(r#"tilewidth="16""#, r#"tilewidth="32""#, 1);
    assert_eq!(yard::session(&wide, "").game.view(1.0).size, [16.0, 18.0]);
}

#[test]
fn a_script_plays_in_the_window_as_it_does_in_simulate() {
    let text = "0.7 right jump\n0.3 fire\n0.1 view\n1 left look-right";
    let mut session = yard::session(&yard::map(60, ""), text);
    let (mut simulated, script) = (session.game.clone(), Script::parse("script", text).unwrap());
    while script.drive(&mut simulated) {
        session.fit(0.5);
        session.step(Input { jump: true, ..Input::default() }).unwrap();
        assert_eq!(session.game.view(1.0), simulated.view(1.0));
    }
    assert!(!session.is_scripted() && simulated.steps() > 200);
}

#[test]
fn a_second_camera_shows_what_its_tree_would_have_shown_alone() {
    let script = "1 right\n0.5 right jump\n1 left";
    let [mut both, mut alone] = [(); 2].map(|()| yard::session(&yard::map(60, ""), script));
    alone.game.force_tree(Some(alone.tree("calm").unwrap()));
    alone.game.look_again();
    for step in 0..290 {
        if step == 100 {
            both.show_beside(Some("calm")).unwrap();
        }
        both.step(Input::default()).unwrap();
        alone.step(Input::default()).unwrap();
    }
    let second = both.lab.history().rival().unwrap().view(1.0).center;
    assert!((0..2).all(|i| (second[i] - alone.game.view(1.0).center[i]).abs() < 0.01));
    assert!(both.show_beside(Some("clam")).unwrap_err().to_string().contains("calm"));
}
