//! `leadroom play`

use std::path::PathBuf;

use super::Failure;
use super::flags::{MapFlags, TreeFlags};
use super::output::message;
use leadroom_app::hud::PANE_ASPECT;
use leadroom_app::settings::Store;
use leadroom_app::{App, Session, Window, capture};
use leadroom_game::{Script, Setup};
use leadroom_level::{Files, OutputKind, check_output};

const LARGEST_SIDE: u32 = 8192;

#[derive(clap::Args)]
#[command(group(clap::ArgGroup::new("pictures").args(["screenshot", "frames"])))]
pub struct Args {
    /// A Tiled map, in place of the demo
    map: Option<PathBuf>,
    #[command(flatten)]
    trees: TreeFlags,
    #[command(flatten)]
    place: MapFlags,
    /// Show a second camera on the same run, with this tree: a name or a file
    #[arg(long, value_name = "TREE")]
    beside: Option<String>,
    /// Play this script or recording, then hand over the controls
    #[arg(long, value_name = "SCRIPT")]
    input: Option<PathBuf>,
    /// Save the run, to replay with --input
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", default_value = "1280x720", value_parser = size)]
    size: [u32; 2],
    /// Start with these shown
    #[arg(long, value_name = "PART,...", value_delimiter = ',')]
    show: Vec<Part>,
    /// Leave out hearts, the tree's name, prompts and captions
    #[arg(long)]
    no_hud: bool,
    /// Save one picture and quit
    #[arg(long, value_name = "FILE.png")]
    screenshot: Option<PathBuf>,
    /// Save a picture of every frame, as DIR/00000.png and so on, and quit
    #[arg(long, value_name = "DIR")]
    frames: Option<PathBuf>,
    /// The moment of the picture, or of the first frame [default: 0]
    #[arg(long, value_name = "SECONDS", requires = "pictures", value_parser = moment)]
    #[arg(allow_negative_numbers = true)]
    at: Option<f64>,
    /// The moment at which the frames end [default: the end of --input]
    #[arg(long, value_name = "SECONDS", requires = "frames", value_parser = moment)]
    #[arg(allow_negative_numbers = true)]
    until: Option<f64>,
    /// Frames to save for each second [default: 30]
    #[arg(long, value_name = "N", requires = "frames", value_parser = super::flags::frame_rate)]
    fps: Option<f64>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Part {
    Overlay,
    Help,
    Menu,
    Lab,
}

type Shots = Box<dyn Iterator<Item = (f64, PathBuf)>>;

pub fn run(args: Args) -> Result<(), Failure> {
    let files = Files::disk();
    // The script has a `Files` of its own, so that saving it does not reload the level.
    let script = args.input.as_ref().map(|path| Script::read(&Files::disk(), path)).transpose()?;
    let shots = args.shots(script.as_ref())?;
    let mut session = Session::start(files, &args.setup(), script)?;
    session.show_beside(args.beside.as_deref())?;
    args.record.iter().try_for_each(|path| check_output(path, OutputKind::Recording))?;
    args.screenshot.iter().try_for_each(|path| check_output(path, OutputKind::Png))?;
    // Pictures come out the same whatever the player's settings.
    let mut app =
        App::new(session, if shots.is_some() { Store::default() } else { Store::usual() });
    args.show_parts(&mut app);
    let window =
        Window { size: args.size, fullscreen: app.settings.fullscreen, exact: shots.is_some() };
    // Some systems end the process along with the window, so a failure in it cannot be returned.
    let fail = |problem| {
        message(problem);
        std::process::exit(1)
    };
    Ok(window.open(async move |gpu| {
        // Only now, so that a run that cannot start does not replace an older recording.
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(path) = &args.record {
            app.session.record(path).unwrap_or_else(fail);
        }
        match shots {
            Some(shots) => capture(app, gpu, shots).await.unwrap_or_else(fail),
            None => app.run_watching_files(gpu).await,
        }
    })?)
}

impl Args {
    fn setup(&self) -> Setup {
        let window = f64::from(self.size[0]) / f64::from(self.size[1]);
        let aspect = if self.beside.is_some() { PANE_ASPECT } else { window };
        self.place.setup(self.map.clone(), &self.trees, aspect)
    }

    /// The moment and the file of each picture, if any are asked for.
    fn shots(&self, script: Option<&Script>) -> Result<Option<Shots>, Failure> {
        let at = self.at.unwrap_or(0.0);
        if let Some(path) = &self.screenshot {
            if !path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("png")) {
                return Err(Failure::usage(
                    "--screenshot writes a PNG: end the file's name in .png",
                ));
            }
            return Ok(Some(Box::new([(at, path.clone())].into_iter())));
        }
        let Some(folder) = self.frames.clone() else { return Ok(None) };
        let until = self.until.or(script.map(Script::seconds)).filter(|until| *until > at);
        let until = until.ok_or(Failure::usage(
            "--frames needs an --until, or an --input that ends, after --at",
        ))?;
        let fps = self.fps.unwrap_or(30.0);
        let frames = 0..((until - at) * fps - 1e-6).ceil() as u32;
        Ok(Some(Box::new(
            frames.map(move |n| (at + f64::from(n) / fps, folder.join(format!("{n:05}.png")))),
        )))
    }

    fn show_parts(&self, app: &mut App) {
        let hud = &mut app.screen.hud;
        hud.bare = self.no_hud;
        hud.shows_overlay = self.show.contains(&Part::Overlay);
        hud.shows_help = self.show.contains(&Part::Help);
        if self.show.contains(&Part::Menu) {
            app.pause();
        }
        if self.show.contains(&Part::Lab) {
            app.session.lab.toggle();
        }
    }
}

fn size(text: &str) -> Result<[u32; 2], String> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
    (text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?])))
    .ok_or(format!("give a width and a height of at most {LARGEST_SIDE}, as in 1280x720"))
}

fn moment(text: &str) -> Result<f64, String> {
    (text.trim().parse().ok().filter(|seconds| (0.0..=Script::LONGEST).contains(seconds)))
        .ok_or(format!("give a number of seconds from 0 to {}", Script::LONGEST))
}
