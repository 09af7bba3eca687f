//! Trees and Tiled maps as assets.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, RwLock};

use bevy_asset::io::Reader;
use bevy_asset::{Asset, AssetLoader, AssetPath, LoadContext};
use bevy_ecs::prelude::*;
use bevy_reflect::TypePath;
use leadroom_camera::{Error, Tree, Trees};
use leadroom_level::{TiledMap, fetch_tree};

/// A tree file. It may include built-in trees and those beside it.
#[derive(Asset, TypePath, Clone, Debug)]
pub struct TreeAsset(pub Tree);

/// What a camera needs of a Tiled map or world, in tiles with y down. It is loaded again when one
/// of its tilesets, templates or trees changes.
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
pub(super) struct MapLoader(pub TreeLibrary);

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
        let tree =
            parse(reader, context, |path, read| fetch_tree(path, &self.0.get(), read)).await?;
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
        let from_source =
            |path: &Path, read: ReadFile| TiledMap::from_source(path, &self.0.get(), read);
        let map = parse(reader, context, from_source).await?;
        map.warnings().iter().for_each(|warning| log::warn!("{warning}"));
        Ok(MapAsset(map))
    }
}

type ReadFile<'a> = &'a mut dyn FnMut(&str) -> Option<Vec<u8>>;

/// The library cannot wait for a file, so `attempt` runs until it asks for nothing new.
async fn parse<T>(
    reader: &mut dyn Reader,
    context: &mut LoadContext<'_>,
    attempt: impl Fn(&Path, ReadFile) -> Result<T, Error>,
) -> Result<T> {
    let (own, mut bytes) = (context.path().clone(), Vec::new());
    reader.read_to_end(&mut bytes).await?;
    let mut files = BTreeMap::from([(own.path().to_owned(), Some(bytes))]);
    loop {
        let mut wanted = Vec::new();
        let result = attempt(own.path(), &mut |path| {
            let known = files.get(Path::new(path)).cloned();
            wanted.extend(known.is_none().then(|| PathBuf::from(path)));
            known.flatten()
        });
        if wanted.is_empty() {
            return Ok(result?);
        }
        for path in wanted {
            let asset = AssetPath::from(path.clone()).with_source(own.source().clone_owned());
            files.insert(path, context.read_asset_bytes(asset).await.ok());
        }
    }
}
