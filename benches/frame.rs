//! The cost of a frame: `xvfb-run cargo bench --bench frame`.
//!
//! "own" is two steps of the game and the building of the frame's quads. "drawn" adds the OpenGL
//! calls, with llvmpipe told not to rasterise. It still transforms and clips on this thread, which
//! a graphics card would do, so that figure is an upper bound. With no display there are no calls.

use std::process::Command;
use std::time::Instant;

use leadroom::ViewKind;
use leadroom_app::draw::Gpu;
use leadroom_app::settings::Settings;
use leadroom_app::{Screen, Session, Window};
use leadroom_game::{Input, Script, Setup};
use leadroom_level::Files;
use macroquad::math::Rect;

const SIZE: [u32; 2] = [1280, 720];
/// Read by llvmpipe. This program starts itself again with it set.
const NO_RASTER: &str = "LP_NO_RAST";

fn main() {
    if std::env::var_os(NO_RASTER).is_none() {
        first_frame();
        let again = Command::new(std::env::current_exe().unwrap()).env(NO_RASTER, "1").status();
        return assert!(again.unwrap().success());
    }
    let window = Window { size: SIZE, fullscreen: false, exact: true };
    if window.open(|gpu| frames(Some(gpu))).is_err() {
        println!("no display: the OpenGL calls are left out");
        let mut context = std::task::Context::from_waker(std::task::Waker::noop());
        assert!(std::pin::pin!(frames(None)).poll(&mut context).is_ready());
    }
}

/// From starting the program until it has drawn a frame, saved it and ended.
fn first_frame() {
    let folder = tempfile::tempdir().unwrap();
    let run = |_| {
        let mut play = Command::new(env!("CARGO_BIN_EXE_leadroom"));
        play.args(["play", "--screenshot", "first.png"]).current_dir(folder.path());
        let start = Instant::now();
        play.output().unwrap().status.success().then(|| start.elapsed())
    };
    if let Some(best) = (0..5).filter_map(run).min() {
        println!("first frame, drawn and saved: {} ms", best.as_millis());
    }
}

async fn frames(mut gpu: Option<Gpu>) {
    let [own, drawn, slow, calls, quads] =
        ["own ms", "drawn ms", "99% ms", "most calls", "most quads"];
    println!("{:<24} {own:>8} {drawn:>8} {slow:>8} {calls:>11} {quads:>11}", "");
    let demo = Script::read(&Files::disk(), "tests/levels/demo.txt").unwrap();
    let start = |files: &Files, setup: &Setup, script: &Script| {
        Session::start(files.clone(), setup, Some(script.clone())).unwrap()
    };
    let files = Files::memory();
    measure("demo, start to end", start(&files, &Setup::default(), &demo), None, &mut gpu).await;
    let run = Script::parse("run", &"0.4 right jump\n0.4 right fire\n".repeat(25)).unwrap();
    let peaceful = Setup { peaceful: true, ..Setup::default() };
    for view in [ViewKind::Orbit, ViewKind::First] {
        let title = format!("demo, {} view", view.name());
        measure(&title, start(&files, &peaceful, &run), Some(view), &mut gpu).await;
    }
    for (width, height) in [(400, 40), (4000, 400)] {
        files.insert("big.tmx", big_map(width, height));
        let setup = Setup { map: Some("big.tmx".into()), ..Setup::default() };
        measure(&format!("{width} × {height} tiles"), start(&files, &setup, &run), None, &mut gpu)
            .await;
    }
}

async fn measure(title: &str, mut session: Session, view: Option<ViewKind>, gpu: &mut Option<Gpu>) {
    let (mut screen, settings) = (Screen::new(&session).0, Settings::default());
    let viewport = Rect::new(0.0, 0.0, SIZE[0] as f32, SIZE[1] as f32);
    let (mut own, mut times, mut calls, mut quads) = (0.0, Vec::new(), 0, 0);
    while session.is_scripted() {
        let start = Instant::now();
        for _ in 0..2 {
            session.step(Input::default()).unwrap();
            screen.observe(&session.game);
        }
        let (canvas, atlas) = screen.compose_world(&session, 0.5, viewport, &settings);
        own += start.elapsed().as_secs_f64() * 1e3;
        gpu.iter_mut().for_each(|gpu| gpu.draw(canvas, atlas));
        times.push(start.elapsed().as_secs_f64() * 1e3);
        (calls, quads) = (calls.max(canvas.draw_calls()), quads.max(canvas.quads()));
        if let Some(view) = view.filter(|view| *view != session.game.director().view_kind()) {
            session.game.director_mut().set_view(view);
        }
        if gpu.is_some() {
            macroquad::window::next_frame().await;
        }
    }
    times.sort_by(f64::total_cmp);
    let (mean, slow) =
        (times.iter().sum::<f64>() / times.len() as f64, times[times.len() * 99 / 100]);
    let own = own / times.len() as f64;
    println!("{title:<24} {own:>8.3} {mean:>8.3} {slow:>8.3} {calls:>11} {quads:>11}");
}

/// Solid from row 20 down, with a zone for every 800 tiles.
fn big_map(width: usize, height: usize) -> String {
    let cells: Vec<&str> =
        (0..width * height).map(|i| if i / width < 20 { "0" } else { "1" }).collect();
    let zone = |n: usize| {
        let (x, y) = (n % (width / 20) * 320, n / (width / 20) * 640);
        format!(r#"<object id="{}" x="{x}" y="{y}" width="320" height="640"/>"#, n + 2)
    };
    format!(
        r#"<map orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">
        <tileset firstgid="1" tilewidth="16" tileheight="16"><image source="none.png" width="16" height="16"/></tileset>
        <layer name="Solid" width="{width}" height="{height}"><data encoding="csv">{}</data></layer>
        <objectgroup name="Things"><object id="1" type="Spawn" x="480" y="320"><point/></object></objectgroup>
        <objectgroup name="Cameras">{}</objectgroup></map>"#,
        cells.join(","),
        (0..width * height / 800).map(zone).collect::<String>()
    )
}
