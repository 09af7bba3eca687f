//! Notices when a file that the game has read is saved again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use notify::event::{AccessKind, AccessMode, ModifyKind, RenameMode};
use notify::{Event, EventKind, RecursiveMode};

use leadroom_level::Files;

/// Where the system does not tell that a save is over, it is once the files are left alone this long.
const QUIET: Duration = Duration::from_millis(40);

type Report = (Instant, notify::Result<Event>);

/// Watches every file and listing that was asked of a [`Files`], now or later, found or not.
///
/// It watches their folders, because many editors save by putting a new file in the old one's place.
pub struct Watcher {
    files: Files,
    system: Option<Box<dyn notify::Watcher + Send>>,
    reports: Receiver<Report>,
    /// How many of the paths asked for are in `wanted`.
    known: usize,
    wanted: BTreeSet<PathBuf>,
    folders: BTreeSet<PathBuf>,
    /// When the save that is under way will count as over.
    due: Option<Instant>,
}

impl Watcher {
    /// Starts watching. Where the system cannot report changes, it looks for them ten times a second.
    pub fn new(files: &Files) -> Self {
        let (sender, reports) = mpsc::channel();
        let send = move |event| _ = sender.send((Instant::now(), event));
        let system = match notify::recommended_watcher(send.clone()) {
            Ok(native) => Some(Box::new(native) as _),
            Err(_) => {
                let often =
                    notify::Config::default().with_poll_interval(Duration::from_millis(100));
                notify::PollWatcher::new(send, often).ok().map(|polling| Box::new(polling) as _)
            }
        };
        let (files, wanted, folders) = (files.clone(), BTreeSet::new(), BTreeSet::new());
        let mut watcher = Self { files, system, reports, known: 0, wanted, folders, due: None };
        watcher.catch_up();
        watcher
    }

    /// True once after each save. It never waits, so call it every frame.
    pub fn changed(&mut self) -> bool {
        let mut stale = self.files.asked_count() != self.known;
        while let Ok((when, report)) = self.reports.try_recv() {
            let Ok(event) = report else { continue };
            if event.need_rescan()
                || (is_change(event.kind) && event.paths.iter().any(|p| self.wants(p)))
            {
                self.due = Some(if self.ends_a_save(&event) { when } else { when + QUIET });
                // A folder that is replaced takes its watch with it.
                self.folders
                    .retain(|folder| !event.paths.iter().any(|path| folder.starts_with(path)));
                stale = true;
            }
        }
        if stale {
            self.catch_up();
        }
        self.due.take_if(|due| *due <= Instant::now()).is_some()
    }

    /// Whether a file was closed after writing, or a finished one was moved into place, as by Tiled.
    fn ends_a_save(&self, event: &Event) -> bool {
        let is_last_act = matches!(
            event.kind,
            EventKind::Access(AccessKind::Close(AccessMode::Write))
                | EventKind::Modify(ModifyKind::Name(RenameMode::To | RenameMode::Both))
        );
        // Some editors begin by moving the old file away.
        is_last_act && event.paths.last().is_some_and(|path| self.wants(path))
    }

    /// Whether `path` is a file that was asked for, one in a listing, or a folder on the way to one.
    fn wants(&self, path: &Path) -> bool {
        let listing = path.extension().map(|e| path.with_file_name("*").with_extension(e));
        listing.is_some_and(|listing| self.wanted.contains(&listing))
            || self
                .wanted
                .range(path.to_owned()..)
                .next()
                .is_some_and(|next| next.starts_with(path))
    }

    fn catch_up(&mut self) {
        let asked = self.files.asked();
        self.known = asked.len();
        // A link is changed by a save to its target, or by being replaced itself.
        let places = asked.iter().flat_map(|path| [place(path), path.canonicalize().ok()]);
        self.wanted.extend(places.flatten());
        let folders = self.wanted.iter().filter_map(|p| p.ancestors().skip(1).find(|f| f.is_dir()));
        for folder in folders {
            if !self.folders.contains(folder)
                && let Some(system) = &mut self.system
                && system.watch(folder, RecursiveMode::NonRecursive).is_ok()
            {
                self.folders.insert(folder.to_owned());
            }
        }
    }
}

/// Reading a file, as a reload does, must not call for another.
fn is_change(kind: EventKind) -> bool {
    !kind.is_access() || kind == EventKind::Access(AccessKind::Close(AccessMode::Write))
}

/// A path as the system will report it, whether or not it exists yet.
fn place(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    let mut folders = path.ancestors().skip(1);
    folders
        .find_map(|folder| Some(folder.canonicalize().ok()?.join(path.strip_prefix(folder).ok()?)))
}
