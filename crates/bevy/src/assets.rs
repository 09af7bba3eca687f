//! Trees and Tiled maps as assets.

use std::collections::BTreeMap;
use std::future::poll_fn;
use std::path::{Path, PathBuf};
use std::pin::Pin;
use std::sync::{Arc, RwLock};

use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetLoader, AssetPath, AssetServer, LoadContext};
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use leadroom_camera::{Error, Tree, Trees};
use leadroom_level::{TiledMap, fetch_tree};

/// A tree file. It may include built-in trees and those beside it.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct TreeAsset(pub Tree);

/// What a camera needs of a Tiled map or world, in tiles with y down. It is loaded again when one
/// of its tilesets, templates, trees or cutscenes changes.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct MapAsset(pub TiledMap);

/// The trees and leaves that assets may use. At first they are the built-in ones.
#[derive(Resource, Clone, Default)]
pub struct TreeLibrary(Arc<RwLock<Trees>>);

impl TreeLibrary {
    /// Replaces them for assets that load from now on, as when the game has leaves of its own.
    pub fn set(&self, trees: Trees) {
        *self.0.write().unwrap_or_else(|poisoned| poisoned.into_inner()) = trees;
    }

    fn get(&self) -> Trees {
        self.0.read().unwrap_or_else(|poisoned| poisoned.into_inner()).clone()
    }
}

// Neither loader claims an extension, since other plugins load JSON and Tiled files too. Bevy finds
// them by the type of the handle.
#[derive(TypePath)]
pub(super) struct TreeLoader(pub TreeLibrary);

#[derive(TypePath)]
pub(super) struct MapLoader(pub TreeLibrary, pub AssetServer);

impl AssetLoader for TreeLoader {
    type Asset = TreeAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<TreeAsset> {
        let fetch =
            |path: &Path, read: ReadFile, _: ListFolder| fetch_tree(path, &self.0.get(), read);
        let tree = parse(reader, context, None, fetch).await?;
        tree.warnings().iter().for_each(|warning| log::warn!("{warning}"));
        Ok(TreeAsset(tree))
    }
}

impl AssetLoader for MapLoader {
    type Asset = MapAsset;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<MapAsset> {
        let fetch = |path: &Path, read: ReadFile, list: ListFolder| {
            TiledMap::from_folders(path, &self.0.get(), read, list)
        };
        let map = parse(reader, context, Some(&self.1), fetch).await?;
        map.warnings().iter().for_each(|warning| log::warn!("{warning}"));
        Ok(MapAsset(map))
    }
}

type ReadFile<'a> = &'a mut dyn FnMut(&str) -> Option<Vec<u8>>;
type ListFolder<'a> = &'a mut dyn FnMut(&str) -> Vec<String>;

/// The library cannot wait for a file, so `attempt` runs until it asks for nothing new.
async fn parse<T>(
    reader: &mut dyn Reader,
    context: &mut LoadContext<'_>,
    server: Option<&AssetServer>,
    attempt: impl Fn(&Path, ReadFile, ListFolder) -> Result<T, Error>,
) -> Result<T> {
    let (own, mut bytes) = (context.path().clone(), Vec::new());
    reader.read_to_end(&mut bytes).await?;
    let mut files = BTreeMap::from([(own.path().to_owned(), Some(bytes))]);
    let mut folders: BTreeMap<PathBuf, Vec<String>> = BTreeMap::new();
    loop {
        let (mut unread, mut unlisted) = (Vec::new(), Vec::new());
        let result =
            attempt(own.path(), &mut |path| known(&files, path, &mut unread), &mut |path| {
                known(&folders, path, &mut unlisted)
            });
        if unread.is_empty() && unlisted.is_empty() {
            return Ok(result?);
        }
        for path in unread {
            let asset = AssetPath::from(path.clone()).with_source(own.source().clone_owned());
            files.insert(path, context.read_asset_bytes(asset).await.ok());
        }
        for path in unlisted {
            let names = names_in(server, &own, &path).await;
            folders.insert(path, names.unwrap_or_default());
        }
    }
}

/// What has been fetched for `path`. If nothing has, it is added to `wanted`.
fn known<T: Clone + Default>(
    all: &BTreeMap<PathBuf, T>,
    path: &str,
    wanted: &mut Vec<PathBuf>,
) -> T {
    all.get(Path::new(path)).cloned().unwrap_or_else(|| {
        wanted.push(path.into());
        T::default()
    })
}

/// The names of the files in a folder of the source that `asset` comes from.
async fn names_in(
    server: Option<&AssetServer>,
    asset: &AssetPath<'_>,
    folder: &Path,
) -> Option<Vec<String>> {
    // Bevy reads nothing above the assets' own folder.
    let server = server.filter(|_| !folder.starts_with(".."))?;
    let reader = server.get_source(asset.source()).ok()?.reader();
    let mut entries = reader.read_directory(folder).await.ok()?;
    let mut names = Vec::new();
    while let Some(path) = poll_fn(|task| Pin::new(&mut *entries).poll_next(task)).await {
        names.extend(path.file_name().map(|name| name.to_string_lossy().into_owned()));
    }
    Some(names)
}
