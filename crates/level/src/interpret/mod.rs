//! What a level's layers and objects mean: its ground, its spawn and its camera zones.

mod fingerprint;
mod ground;
mod guess;
mod offset_doubts;
mod rescale;
mod roles;
mod rooms;
mod spawn;
mod value_grids;
mod zone_doubts;
mod zone_trees;
mod zone_values;
mod zones;

use std::collections::HashSet;
use std::path::Path;

pub use guess::says_one_way;
pub use offset_doubts::pinning_offsets;
pub use roles::{BOUNDS_CLASS, MODIFIER_CLASS, is_reserved_class};

use crate::{Content, Files, Image, Level, Role, Room, Source, Tile, paths};
use leadroom_camera::{Problem, Rect, Trees, names};

/// How to read a map.
#[derive(Clone, Default)]
pub struct Options {
    /// The layers to take as ground, whatever the map says.
    pub solid: Vec<String>,
    /// The game's own classes, whose objects get [`Role::Cast`].
    pub cast: Vec<String>,
    /// The trees that zones may name, in place of those that [`crate::load_trees`] finds.
    pub trees: Option<Trees>,
}

impl Options {
    pub(crate) fn is_cast(&self, class: &str) -> bool {
        !class.is_empty() && self.cast.iter().any(|known| names::same(known, class))
    }
}

/// One map as it was drawn: a level with only layers and objects.
pub struct Map {
    pub level: Level,
    pub class: String,
    pub source: Source,
    /// Where its origin is in the world, in tiles.
    pub position: [f64; 2],
    /// Whether it has no edges of its own.
    pub is_infinite: bool,
}

/// What the maps of a level share.
#[derive(Default)]
pub struct Art {
    pub tiles: Vec<Tile>,
    pub images: Vec<Image>,
}

pub struct Context<'a> {
    pub files: &'a Files,
    pub options: &'a Options,
    /// The folded names of the designer's own classes. On a zone such a class gives values.
    pub presets: HashSet<String>,
}

/// The level that one map makes, or the maps of the file `world`. An `Err` is a problem after
/// which none can be made; others go into `problems`.
pub fn level(
    mut maps: Vec<Map>,
    art: Art,
    world: Option<&Path>,
    context: &Context<'_>,
    problems: &mut Vec<Problem>,
) -> Result<Level, Problem> {
    let Art { mut tiles, mut images } = art;
    problems.extend(ground::unknown_layers(&maps, &context.options.solid));
    let made_for_leadroom = roles::made_for_leadroom(&maps);
    let Some(first) = maps.first() else {
        return Err(Problem::error("there is no map", "name one"));
    };
    let origin_pixels = [0, 1].map(|i| {
        (first.level.parallax_origin[i] + first.position[i]) * f64::from(first.level.tile_size[i])
    });
    // In the smallest tiles, the player fits wherever they do in each map alone.
    let sizes = || maps.iter().map(|map| map.level.tile_size);
    let tile_size = [0, 1].map(|i| sizes().map(|size| size[i]).min().unwrap_or(1));
    let mixed_sizes = sizes().any(|size| size != tile_size).then(|| {
        let [width, height] = tile_size;
        format!(
            "the maps' tiles differ in size, so lengths are in tiles of {width} × {height} pixels"
        )
    });
    let (mut rooms, mut zone_problems) = (Vec::new(), Vec::new());
    for Map { level, class, source, position, is_infinite } in &mut maps {
        (level.tiles, level.images) = (tiles, images);
        roles::assign(level, context, made_for_leadroom, &mut zone_problems);
        // Each map is judged alone and where it was drawn, as it would be outside its world.
        let choice = ground::choose(level, &context.options.solid);
        let parallax_origin = [0, 1].map(|i| origin_pixels[i] / f64::from(level.tile_size[i]));
        rooms::move_map(level, *position, parallax_origin);
        ground::build(level, &choice).map_err(|problem| problem.in_file(level.path.display()))?;
        if *is_infinite {
            level.extent = extent_of_content(level, *position);
        }
        rescale::to_tile_size(level, tile_size).map_err(|p| p.in_file(level.path.display()))?;
        (tiles, images) = (std::mem::take(&mut level.tiles), std::mem::take(&mut level.images));
        rooms.push(Room {
            name: paths::stem(&level.path),
            area: level.extent,
            class: class.clone(),
            properties: level.properties.clone(),
            source: source.clone(),
        });
    }
    let mut level = Level { tiles, images, ..rooms::join(maps.into_iter().map(|map| map.level)) };
    if let Some(path) = world {
        (level.path, level.rooms) = (path.to_owned(), rooms);
    }
    level.guesses.extend(mixed_sizes);
    if level.ground.cells.is_empty() && level.ground.solids.is_empty() {
        let remedy = "draw some on a layer named `Solid`";
        problems.push(Problem::warning("the map has no ground", remedy));
    }
    spawn::place(&mut level, problems);
    zones::add(&mut level, context, made_for_leadroom, &mut zone_problems);
    level.guesses.extend(zone_doubts::unused_camera_areas(&level));
    problems.extend(zone_problems.iter().cloned());
    level.zone_problems = zone_problems;
    level.fingerprint = fingerprint::of(&level);
    Ok(level)
}

/// An infinite map's edges: the box round its tiles and solid objects.
fn extent_of_content(level: &Level, origin: [f64; 2]) -> Rect {
    let of_layers = level.layers.iter().filter_map(|layer| {
        let Content::Tiles { cells, .. } = &layer.content else { return None };
        let [min, max] = cells.span()?.map(|at| [0, 1].map(|i| f64::from(at[i]) + layer.offset[i]));
        Some(Rect { min, max })
    });
    let of_objects = level.objects.iter().filter(|o| o.role == Role::Ground).map(|o| o.bounds);
    let of_anything = || level.objects.iter().map(|object| object.bounds).reduce(Rect::union);
    let extent = of_layers.chain(of_objects).reduce(Rect::union).or_else(of_anything);
    extent.unwrap_or(Rect::new(origin, origin.map(|n| n + 1.0)))
}
