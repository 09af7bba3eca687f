//! The demo's maps and assets, which are compiled into the program.

use std::path::{Path, PathBuf};

use include_dir::Dir;
use leadroom_level::{EmbeddedFile, Files};

/// The demo level, as [`Shipped::shipped`] takes it.
pub const DEMO: &str = "maps/demo.tmx";

/// Gives [`Files`] the files that ship with the game.
pub trait Shipped {
    /// Where to read a file or folder such as `assets/player.json`.
    fn shipped(&self, path: &str) -> PathBuf;
}

impl Shipped for Files {
    fn shipped(&self, path: &str) -> PathBuf {
        self.embed(path, || {
            let mut all = Vec::new();
            gather(Path::new("assets"), &leadroom_assets::FOLDER, &mut all);
            gather(Path::new("maps"), &leadroom_maps::FOLDER, &mut all);
            all
        })
    }
}

fn gather(root: &Path, folder: &'static Dir<'static>, all: &mut Vec<EmbeddedFile>) {
    all.extend(
        folder
            .files()
            .map(|file| EmbeddedFile { path: root.join(file.path()), bytes: file.contents() }),
    );
    folder.dirs().for_each(|inner| gather(root, inner, all));
}
