//! Opens the window, and draws a session in it.

use std::future::Future;

use macroquad::math::Rect;
use macroquad::miniquad::{self, conf};

use super::draw::Gpu;
use super::screen::Screen;
use super::session::Session;
use super::settings::Settings;
use leadroom_camera::Problem;

/// How a window opens.
pub struct Window {
    /// Its width and height.
    pub size: [u32; 2],
    /// Whether it fills the screen.
    pub fullscreen: bool,
    /// Whether it is for saving pictures: exactly `size` pixels, drawn as fast as can be.
    pub exact: bool,
}

impl Window {
    /// Runs `frames` in the window, until it ends. On the web this returns at once.
    pub fn open<F>(self, frames: impl FnOnce(Gpu) -> F + 'static) -> Result<(), Problem>
    where
        F: Future<Output = ()>,
    {
        let conf = self.conf();
        when_there_is_a_display(move |opened| {
            macroquad::Window::from_config(conf, async move {
                match Gpu::new() {
                    Ok(gpu) => {
                        opened();
                        frames(gpu).await;
                    }
                    Err(error) => crate::messages::message(error),
                }
            });
        })
    }

    fn conf(&self) -> macroquad::conf::Conf {
        let platform = conf::Platform {
            linux_backend: if is_x11() {
                conf::LinuxBackend::X11Only
            } else {
                conf::LinuxBackend::WaylandOnly
            },
            linux_wm_class: "leadroom",
            swap_interval: self.exact.then_some(0),
            ..conf::Platform::default()
        };
        let miniquad_conf = conf::Conf {
            window_title: crate::platform::first_title(),
            window_width: self.size[0] as i32,
            window_height: self.size[1] as i32,
            high_dpi: !self.exact,
            fullscreen: self.fullscreen,
            platform,
            ..conf::Conf::default()
        };
        let [draw_call_vertex_capacity, draw_call_index_capacity] = Gpu::CALL_CAPACITY;
        macroquad::conf::Conf {
            draw_call_vertex_capacity,
            draw_call_index_capacity,
            ..miniquad_conf.into()
        }
    }
}

/// miniquad tells of a missing display only by a panic. This turns any panic into a problem until
/// `run` calls its argument to say that the window is open.
#[cfg(not(target_arch = "wasm32"))]
fn when_there_is_a_display(run: impl FnOnce(fn())) -> Result<(), Problem> {
    use std::panic;
    use std::sync::atomic::{AtomicBool, Ordering};

    static OPENED: AtomicBool = AtomicBool::new(false);
    let is_open = || OPENED.load(Ordering::Relaxed);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if is_open() {
            usual_hook(info);
        }
    }));
    match panic::catch_unwind(panic::AssertUnwindSafe(|| {
        run(|| OPENED.store(true, Ordering::Relaxed))
    })) {
        Ok(()) if is_open() => Ok(()),
        Err(panic) if is_open() => panic::resume_unwind(panic),
        _ => Err(Problem::error(
            "`play` needs a display with OpenGL, and no display could be opened",
            "run it on a desktop or under `xvfb-run`, or use `leadroom simulate`, which needs none",
        )),
    }
}

#[cfg(target_arch = "wasm32")]
fn when_there_is_a_display(run: impl FnOnce(fn())) -> Result<(), Problem> {
    run(|| ());
    Ok(())
}

/// Whether the window is X11's. On Linux it is, unless there is only Wayland.
pub fn is_x11() -> bool {
    let is_set = |name: &str| std::env::var_os(name).is_some();
    cfg!(target_os = "linux") && (is_set("DISPLAY") || !is_set("WAYLAND_DISPLAY"))
}

/// The whole window, in its real pixels.
pub fn area() -> Rect {
    let (width, height) = miniquad::window::screen_size();
    Rect::new(0.0, 0.0, width, height)
}

/// Draws the session `share` of the way through its last step, with the lab's panels if it is open.
pub fn draw(
    gpu: &mut Gpu,
    screen: &mut Screen,
    session: &mut Session,
    share: f64,
    settings: &Settings,
) {
    macroquad::window::clear_background(macroquad::color::BLACK);
    let (canvas, atlas) = screen.compose_world(session, share, area(), settings);
    gpu.draw(canvas, atlas);
    session.lab.draw();
    let (canvas, atlas) = screen.compose_menus(area(), settings);
    gpu.draw(canvas, atlas);
}
