//! The visitor's trees: those that are dropped, and the draft in the page's editor.

use std::path::Path;

use super::Visit;
use super::file_kind::FileKind;
use super::protocol::{Reply, TreeFile};
use super::shelf::{Shelf, Upload};
use crate::App;
use leadroom_camera::{Error, Problem, Tree, names};

/// Where a tree is found by every map, and by the key that cycles through them.
const TREES: &str = "assets/cameras";

impl Visit {
    /// A map's own tree is reloaded where it is used. Any other runs in every zone.
    pub(super) fn open_trees(
        &mut self,
        trees: &[Upload],
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let Some(last) = trees.last() else { return Ok(()) };
        let shelf = self.shelf.with_draft(Vec::new());
        let files = shelf.with(trees).files();
        reply.tree = Some(TreeFile { name: last.stem(), text: files.read_text(&last.path)? });
        let is_the_maps = |tree: &Upload| !tree.path.starts_with(TREES) && shelf.has(&tree.path);
        if !trees.iter().all(is_the_maps) {
            let tree = read(&Shelf::default().with(trees), last, app, reply)?;
            let placed: Vec<Upload> =
                trees.iter().flat_map(|tree| self.placed(tree, app)).collect();
            self.run_everywhere(tree, shelf.with(&placed), app)?;
            reply.messages.push(format!("{} runs in every zone.", last.stem()));
            return Ok(());
        }
        for tree in trees {
            leadroom_level::read_tree(&files, &app.session.game.level().trees, &tree.path)?;
        }
        self.reload(shelf.with(trees), app)?;
        let news = trees.iter().map(|tree| format!("Reloaded {}.", tree.path.display()));
        reply.messages.extend(news);
        reply.problems.extend_from_slice(app.warnings());
        Ok(())
    }

    /// Makes this the one draft, in place of the last. If it `runs`, it does so in every zone.
    pub(super) fn set_draft(
        &mut self,
        TreeFile { name, text }: TreeFile,
        runs: bool,
        app: &mut App,
        reply: &mut Reply,
    ) -> Result<(), Error> {
        let is_own = self
            .shelf
            .uploads()
            .chain(self.shelf.draft())
            .any(|file| file.kind == FileKind::Tree && names::same(&file.stem(), &name));
        if !is_own && app.session.game.level().trees.contains(&name) {
            let remedy = format!("give yours another name, such as `my-{name}`");
            return Err(Problem::error(format!("`{name}` is a built-in tree"), remedy).into());
        }
        let path = format!("{name}.json").into();
        let draft = Upload { path, kind: FileKind::Tree, bytes: text.as_bytes().into() };
        let tree = read(&Shelf::default().with([&draft]), &draft, app, reply)?;
        if !runs {
            return Ok(());
        }
        let rival = app.session.lab.history().rival().and_then(|rival| rival.tree());
        let was_second =
            self.shelf.draft().any(|old| rival.is_some_and(|r| r.name() == old.stem()));
        self.run_everywhere(tree, self.shelf.with_draft(self.placed(&draft, app)), app)?;
        if was_second { app.session.show_beside(Some(&name)) } else { Ok(()) }
    }

    /// Copies of a tree where the game will find it.
    fn placed(&self, tree: &Upload, app: &App) -> Vec<Upload> {
        let name = Path::new(tree.path.file_name().unwrap_or_default());
        // A tree of this name beside the map would hide one that is put anywhere else.
        let map = app.session.game.setup().map.as_deref();
        let beside_map = map.and_then(|map| self.shelf.earlier_path(name, Some(map)));
        let paths = beside_map.map(Path::to_owned).into_iter().chain([Path::new(TREES).join(name)]);
        paths.map(|path| Upload { path, ..tree.clone() }).collect()
    }

    fn run_everywhere(&mut self, tree: Tree, shelf: Shelf, app: &mut App) -> Result<(), Error> {
        let was_touring = self.is_touring();
        self.reload(shelf, app)?;
        app.session.game.force_tree(Some(tree));
        if was_touring { self.start_pair(app) } else { Ok(()) }
    }
}

/// The tree may include the others that are `given`, and the level's.
fn read(given: &Shelf, tree: &Upload, app: &App, reply: &mut Reply) -> Result<Tree, Error> {
    let known = &app.session.game.level().trees;
    let tree = leadroom_level::read_tree(&given.files(), known, &tree.path)?;
    reply.problems.extend_from_slice(tree.warnings());
    Ok(tree)
}
