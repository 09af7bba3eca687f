//! What a frame costs, counted in quads and draw calls.

use leadroom::{Value, ViewKind};
use leadroom_app::settings::Settings;
use leadroom_app::{Screen, Session};
use leadroom_game::Shipped;
use leadroom_game::{Input, Setup, Start};
use leadroom_level::Files;
use macroquad::math::Rect;

use crate::yard;

/// Draw calls and quads.
fn cost(screen: &mut Screen, session: &Session, [width, height]: [f32; 2]) -> (usize, usize) {
    let (window, settings) = (Rect::new(0.0, 0.0, width, height), Settings::default());
    let (world, _) = screen.compose_world(session, 1.0, window, &settings);
    let (calls, quads) = (world.draw_calls(), world.quads());
    let (menus, _) = screen.compose_menus(window, &settings);
    (calls + menus.draw_calls(), quads + menus.quads())
}

fn settle(screen: &mut Screen, session: &mut Session, view: ViewKind) {
    session.game.director_mut().set_view(view);
    session.game.director_mut().cut();
    for _ in 0..6 {
        session.step(Input { fire: true, ..Input::default() }).unwrap();
        screen.observe(&session.game);
    }
}

#[test]
fn every_zone_of_the_demo_takes_at_most_fifty_draw_calls_in_every_view() {
    let mut session = Session::start(Files::memory(), &Setup::default(), None).unwrap();
    let (mut screen, warnings) = Screen::new(&session);
    assert_eq!(warnings, []);
    screen.hud.shows_overlay = true;
    let level = session.game.level().clone();
    for zone in &level.zones {
        let setup = Setup { start: Some(Start::Zone(zone.name.clone())), ..Setup::default() };
        session.game = leadroom_game::Game::new(level.clone(), &session.files, &setup).unwrap();
        for view in [ViewKind::Side, ViewKind::Orbit, ViewKind::First] {
            settle(&mut screen, &mut session, view);
            let (calls, quads) = cost(&mut screen, &session, [1920.0, 1080.0]);
            assert!(
                calls <= 50 && quads > 200,
                "{} {view:?}: {calls} calls, {quads} quads",
                zone.name
            );
        }
    }
}

#[test]
fn a_frame_does_not_grow_with_the_map() {
    for view in [ViewKind::Side, ViewKind::First] {
        let [small, large] = [200, 2000].map(|width| {
            let mut session = yard::session(&yard::map(width, ""), "");
            let mut screen = Screen::new(&session).0;
            settle(&mut screen, &mut session, view);
            cost(&mut screen, &session, [1280.0, 720.0])
        });
        assert_eq!(small, large, "{view:?}");
    }
}

#[test]
fn any_window_can_be_drawn_with_everything_shown() {
    let mut session = yard::session(&yard::map(60, ""), "");
    session.game.director_mut().camera_mut().set_property("Zoom", Value::from(300.0)).unwrap();
    let mut screen = Screen::new(&session).0;
    (screen.hud.shows_overlay, screen.hud.shows_help) = (true, true);
    screen.hud.notices.error = Some("wrong ".repeat(500));
    for (menu, second) in [(None, None), (Some(Default::default()), Some("lerp"))] {
        session.show_beside(second).unwrap();
        screen.hud.menu = menu;
        assert_eq!(cost(&mut screen, &session, [0.0, 0.0]), (0, 0));
        for size in [[1.0, 1.0], [30.0, 2000.0], [5120.0, 1440.0], [2000.0, 3.0]] {
            assert!(cost(&mut screen, &session, size).1 > 0);
        }
    }
}

#[test]
fn a_broken_sprite_sheet_is_a_warning() {
    let list = include_str!("../../assets/art/sprites.json").replace("player_idle", "idle");
    for (file, content, word) in [
        ("sprites.json", &*list, "player_idle"),
        ("sprites.json", "{", "line 1"),
        ("sprites.png", "", "built-in"),
    ] {
        let session = yard::session(&yard::map(60, ""), "");
        session.files.insert(session.files.shipped(&format!("assets/art/{file}")), content);
        let (mut screen, warnings) = Screen::new(&session);
        let said = warnings[0].to_string();
        assert!(
            said.starts_with("warning") && said.contains(file) && said.contains(word),
            "{said}"
        );
        assert!(cost(&mut screen, &session, [640.0, 360.0]).1 > 0);
    }
}
