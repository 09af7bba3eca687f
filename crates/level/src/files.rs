//! The one way in for files, whether they are on disk, built in or dropped on a web page.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::{decode, limits, paths};
use leadroom_camera::{Problem, names};

/// The folder under which the files given to [`Files::embed`] appear.
const EMBEDDED: &str = "(built in)";

/// A file by which a checkout of leadroom is known.
const CHECKOUT_MARK: &str = "maps/demo.tmx";

/// Reads files, and remembers which were asked for so that they can be watched.
/// Clones share that record and the files in memory.
#[derive(Clone, Debug, Default)]
pub struct Files {
    on_disk: bool,
    /// The folder that holds `assets/`: a checkout, or else the current one. `None` inside a game
    /// of someone else's, where the working directory means nothing.
    home: Option<PathBuf>,
    in_checkout: bool,
    shared: Arc<Mutex<Shared>>,
}

/// A file that is compiled into a program.
pub struct EmbeddedFile {
    /// Its path from the root of the checkout.
    pub path: PathBuf,
    /// Its content.
    pub bytes: &'static [u8],
}

#[derive(Debug, Default)]
struct Shared {
    memory: BTreeMap<PathBuf, Arc<[u8]>>,
    embedded: BTreeMap<PathBuf, &'static [u8]>,
    asked: BTreeSet<PathBuf>,
    /// What was looked for in memory and not found, but for images.
    missed: BTreeSet<PathBuf>,
}

impl Files {
    /// The disk, as the leadroom program sees it: `assets/cameras/` in the working directory holds
    /// trees, and a checkout's files stand in for the embedded ones.
    pub fn disk() -> Self {
        let is_checkout =
            |dir: &PathBuf| dir.join(CHECKOUT_MARK).is_file() && dir.join("assets").is_dir();
        let checkout = ["", "..", "../.."].into_iter().map(PathBuf::from).find(is_checkout);
        let in_checkout = checkout.is_some();
        Self { home: Some(checkout.unwrap_or_default()), in_checkout, ..Self::plain_disk() }
    }

    /// The disk, with no meaning given to the working directory.
    pub fn plain_disk() -> Self {
        Self { on_disk: cfg!(not(target_arch = "wasm32")), ..Self::default() }
    }

    /// No disk: only the files given to [`Self::insert`] and [`Self::embed`].
    pub fn memory() -> Self {
        Self { home: Some(PathBuf::new()), ..Self::default() }
    }

    /// Adds a file in memory, which hides any other of that path.
    pub fn insert(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        self.shared().memory.insert(paths::fold(path.as_ref()), bytes.as_ref().into());
    }

    /// Where to read the file or folder `path` of those that are compiled into a program. `all`
    /// lists them, and is read only once. A checkout's copy comes first, so that it can be edited.
    pub fn embed(&self, path: &str, all: impl FnOnce() -> Vec<EmbeddedFile>) -> PathBuf {
        let root = Path::new(EMBEDDED);
        if self.shared().embedded.is_empty() {
            let all = all().into_iter().map(|file| (root.join(file.path), file.bytes)).collect();
            self.shared().embedded = all;
        }
        let editable = self.home().filter(|_| self.in_checkout).map(|home| home.join(path));
        editable.filter(|path| self.exists(path)).unwrap_or_else(|| root.join(path))
    }

    pub(super) fn home(&self) -> Option<&Path> {
        self.home.as_deref()
    }

    /// The files that were needed and not found in memory since this was last called. A listing
    /// appears as `folder/*.json`.
    pub(super) fn take_missed(&self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut self.shared().missed)
    }

    /// Records that a file is needed, for [`Self::take_missed`].
    pub(super) fn need(&self, path: &Path) {
        if !self.on_disk && self.in_memory(path).is_none() {
            self.shared().missed.insert(paths::fold(path));
        }
    }

    /// Whether there is such a file, or such a folder on disk.
    pub fn exists(&self, path: impl AsRef<Path>) -> bool {
        let path = path.as_ref();
        self.in_memory(path).is_some() || (self.note_disk(path) && path.exists())
    }

    /// The bytes of a file.
    pub fn read(&self, path: impl AsRef<Path>) -> Result<Arc<[u8]>, Problem> {
        let path = path.as_ref();
        let bytes = match self.in_memory(path) {
            Some(bytes) => Ok(bytes),
            None if self.note_disk(path) => read_disk(path),
            None => Err(io::ErrorKind::NotFound.into()),
        };
        bytes.map_err(|error| self.explain(path, &error).in_file(path.display()))
    }

    /// The text of a file: UTF-8, or UTF-16 with a byte order mark.
    pub fn read_text(&self, path: impl AsRef<Path>) -> Result<String, Problem> {
        Ok(decode(&self.read(path)?).into_owned())
    }

    /// The files in a folder whose names end in `.extension`, in order.
    pub fn list(&self, folder: impl AsRef<Path>, extension: &str) -> Vec<PathBuf> {
        let folder = folder.as_ref();
        let pattern = folder.join(format!("*.{extension}"));
        self.note_disk(&pattern);
        self.need(&pattern);
        let mut found = self.entries(folder);
        found.retain(|path| paths::has_extension(path, extension));
        found
    }

    /// Every path on disk that was asked for, found or not. A listing appears as `folder/*.json`.
    pub fn asked(&self) -> Vec<PathBuf> {
        self.shared().asked.iter().cloned().collect()
    }

    /// The length of [`Self::asked`], which only grows.
    pub fn asked_count(&self) -> usize {
        self.shared().asked.len()
    }

    /// Whether this is an ordinary file. A map may not name a pipe or a device, which could block.
    pub(super) fn is_file(&self, path: &Path) -> bool {
        self.in_memory(path).is_some() || (self.note_disk(path) && path.is_file())
    }

    /// The file that was probably meant by a missing `path`: one of that name in other letter case
    /// or in `folder`, or one dropped on a web page, which is not told its folder.
    pub(super) fn stray(&self, path: &Path, folder: &Path) -> Option<PathBuf> {
        let name = path.file_name()?;
        let dropped: Vec<PathBuf> = self.shared().memory.keys().cloned().collect();
        let near = [paths::folder(path), folder].into_iter().flat_map(|f| self.entries(f));
        near.chain(dropped.into_iter().filter(|_| !self.on_disk))
            .filter(|other| other.file_name().is_some_and(|n| n.eq_ignore_ascii_case(name)))
            .find(|other| self.is_file(other))
    }

    /// A file of this name that was dropped on a web page, which is not told its folder.
    pub(super) fn dropped(&self, path: &Path) -> Option<PathBuf> {
        (!self.on_disk).then(|| self.stray(path, paths::folder(path)))?
    }

    /// What to do about a file that is not there.
    pub(super) fn remedy_for_missing(&self, path: &Path) -> String {
        let name = |path: &Path| path.file_stem().unwrap_or_default().display().to_string();
        let mut beside = self.entries(paths::folder(path));
        beside.retain(|other| other.extension() == path.extension() && other != path);
        let stems: Vec<String> = beside.iter().map(|other| name(other)).collect();
        let near = names::nearest(&name(path), stems.iter().map(String::as_str));
        let near = near.and_then(|near| beside.iter().find(|other| name(other) == near));
        near.map_or("check the path".to_owned(), |near| {
            format!("did you mean `{}`?", near.display())
        })
    }

    /// All that is in a folder. Unlike [`Self::list`], this does not have it watched.
    pub(super) fn entries(&self, folder: &Path) -> Vec<PathBuf> {
        let folded = paths::fold(folder);
        let mut found: BTreeSet<PathBuf> = {
            let shared = self.shared();
            let known = shared.memory.keys().chain(shared.embedded.keys());
            known.filter(|path| path.parent() == Some(&folded)).cloned().collect()
        };
        if self.on_disk {
            let entries = std::fs::read_dir(paths::or_here(folder)).into_iter().flatten();
            found.extend(entries.flatten().map(|entry| folder.join(entry.file_name())));
        }
        found.into_iter().collect()
    }

    fn in_memory(&self, path: &Path) -> Option<Arc<[u8]>> {
        let path = paths::fold(path);
        let shared = self.shared();
        shared.memory.get(&path).cloned().or_else(|| Some(Arc::from(*shared.embedded.get(&path)?)))
    }

    /// Whether `path` is to be looked for on disk; if so it is recorded.
    fn note_disk(&self, path: &Path) -> bool {
        let on_disk = self.on_disk && !path.starts_with(EMBEDDED);
        if on_disk {
            self.shared().asked.insert(path.to_owned());
        }
        on_disk
    }

    fn shared(&self) -> MutexGuard<'_, Shared> {
        self.shared.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn explain(&self, path: &Path, error: &io::Error) -> Problem {
        match error.kind() {
            io::ErrorKind::NotFound => {
                Problem::error("there is no such file", self.remedy_for_missing(path))
            }
            io::ErrorKind::IsADirectory => Problem::error("this is a folder", "name a file in it"),
            io::ErrorKind::FileTooLarge => Problem::error(
                format!("the file is over the limit of {} MB", limits::FILE_BYTES >> 20),
                "make it smaller; a map shrinks with a compressed tile layer format",
            ),
            _ => Problem::error(format!("cannot read it: {error}"), "check that you may read it"),
        }
    }
}

fn read_disk(path: &Path) -> io::Result<Arc<[u8]>> {
    let metadata = std::fs::metadata(path)?;
    if metadata.is_dir() {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    super::note_input(path);
    let mut bytes = Vec::new();
    if metadata.len() <= limits::FILE_BYTES {
        // A pipe or a device has no length to go by.
        std::fs::File::open(path)?.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes)?;
    }
    if metadata.len().max(bytes.len() as u64) > limits::FILE_BYTES {
        return Err(io::ErrorKind::FileTooLarge.into());
    }
    Ok(bytes.into())
}
