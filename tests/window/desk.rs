//! A display of the test's own, with the real program on it.

use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use image::{Rgb, RgbImage};
use tempfile::TempDir;

pub const SIZE: [u32; 2] = [512, 288];
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        // Asked to end, Xvfb removes its socket and frees its display number.
        _ = Command::new("kill").arg(self.0.id().to_string()).stderr(Stdio::null()).status();
        _ = self.0.wait();
    }
}

pub struct Desk {
    display: String,
    size: [u32; 2],
    _server: Process,
    folder: TempDir,
}

impl Desk {
    pub fn new() -> Self {
        Self::of_size(SIZE)
    }

    pub fn of_size(size: [u32; 2]) -> Self {
        let folder = TempDir::new().unwrap();
        let mut server = Command::new("Xvfb")
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0"])
            .arg(format!("{}x{}x24", size[0], size[1]))
            .arg("-fbdir")
            .arg(folder.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .map(Process)
            .expect("Xvfb is installed");
        let mut number = String::new();
        BufReader::new(server.0.stdout.as_mut().unwrap()).read_line(&mut number).unwrap();
        Self { display: format!(":{}", number.trim()), size, _server: server, folder }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), content).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap_or_default()
    }

    pub fn leadroom(&self, args: &str) -> Command {
        self.command(env!("CARGO_BIN_EXE_leadroom"), args)
    }

    /// A program on this display, in this folder, with settings of its own.
    pub fn command(&self, program: &str, args: &str) -> Command {
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).current_dir(self.folder.path());
        command.env("DISPLAY", &self.display).env("XDG_CONFIG_HOME", self.path("config"));
        command
    }

    pub fn screenshot(&self, args: &str) -> RgbImage {
        let output = self.leadroom(&format!("play --screenshot shot.png {args}")).output().unwrap();
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        image::open(self.path("shot.png")).unwrap().into_rgb8()
    }

    /// Starts the game, with its messages going to `stderr.txt`, and gives it the keyboard.
    pub fn play(&self, args: &str) -> Process {
        let [width, height] = self.size;
        let mut command = self.leadroom(&format!("play --size {width}x{height} {args}"));
        command.stderr(std::fs::File::create(self.path("stderr.txt")).unwrap());
        let game = Process(command.spawn().unwrap());
        self.wait_to_see("the first frame", |screen| screen.get_pixel(200, 100).0 != [0; 3]);
        self.xdotool("search --name leadroom windowfocus --sync");
        game
    }

    pub fn xdotool(&self, args: &str) {
        self.run("xdotool", args);
    }

    /// Gives what the program wrote.
    pub fn run(&self, program: &str, args: &str) -> String {
        let mut command = Command::new(program);
        command.args(args.split_whitespace()).env("DISPLAY", &self.display);
        let output = command.current_dir(self.folder.path()).output().expect(program);
        let complaint = String::from_utf8_lossy(&output.stderr);
        assert!(output.status.success(), "{program} {args}: {complaint}");
        String::from_utf8_lossy(&output.stdout).into_owned()
    }

    /// Presses a key, and waits until the screen has been drawn anew since.
    pub fn press_until(&self, key: &str, what: &str, seen: impl Fn(&RgbImage) -> bool) {
        self.xdotool(&format!("key {key}"));
        self.wait_to_see(what, seen);
    }

    /// The display's memory, which Xvfb keeps as an XWD file.
    pub fn screen(&self) -> RgbImage {
        let file = std::fs::read(self.path("Xvfb_screen0")).unwrap();
        let [width, height] = self.size;
        let pixels = &file[file.len() - (width * height * 4) as usize..];
        let rgb = pixels.chunks_exact(4).flat_map(|bgr| [bgr[2], bgr[1], bgr[0]]);
        RgbImage::from_raw(width, height, rgb.collect()).unwrap()
    }

    pub fn wait_to_see(&self, what: &str, seen: impl Fn(&RgbImage) -> bool) {
        self.wait_for(what, || seen(&self.screen()));
    }

    pub fn wait_for(&self, what: &str, mut done: impl FnMut() -> bool) {
        let start = Instant::now();
        while !done() {
            assert!(start.elapsed() < PATIENCE, "never came: {what}\n{}", self.read("stderr.txt"));
            std::thread::sleep(Duration::from_millis(50));
        }
    }
}

pub fn count(picture: &RgbImage, color: [u8; 3]) -> usize {
    picture.pixels().filter(|pixel| pixel.0 == color).count()
}

/// The first column that has this colour in it.
pub fn column_of(picture: &RgbImage, color: [u8; 3]) -> Option<u32> {
    picture.enumerate_pixels().filter(|(.., pixel)| **pixel == Rgb(color)).map(|(x, ..)| x).min()
}
