//! From the `tiled` crate's map to a level.

mod geometry;
mod ground;
mod layers;
mod objects;
mod tiles;
mod zones;

use std::path::Path;

pub(super) use ground::{Choice, TileChoice};

use super::properties::{as_typed, rgba};
use super::reader::Parsed;
use super::{Content, Files, Ground, Level, Options, Properties, Role, guess};
use leadroom_camera::{Problem, Rect, Trees, names};

/// A level under construction.
struct Builder<'a> {
    level: Level,
    files: &'a Files,
    options: &'a Options,
    problems: &'a mut Vec<Problem>,
    tilesets: tiles::Tilesets,
    /// The default members of each class of the Tiled project, by folded name.
    classes: std::collections::HashMap<String, Properties>,
    /// Corners of objects so far, toward [`super::limits::POINTS`].
    points: usize,
}

/// An `Err` is a problem after which the level cannot be built on; others go into `problems`.
pub fn level(
    files: &Files,
    path: &Path,
    parsed: Parsed,
    trees: Trees,
    options: &Options,
    problems: &mut Vec<Problem>,
) -> Result<Level, Problem> {
    let Parsed { map, first_gids, tile_layers, object_lines, images, project } = parsed;
    let tile_size = [map.tile_width, map.tile_height];
    let origin = [map.parallax_origin_x, map.parallax_origin_y];
    let level = Level {
        path: path.to_owned(),
        tile_size,
        extent: Rect::new([0.0; 2], [map.width.into(), map.height.into()]),
        background: map.background_color.map(rgba),
        parallax_origin: [0, 1].map(|i| as_typed(origin[i]) / f64::from(tile_size[i])),
        render_order: match map.render_order {
            tiled::RenderOrder::RightDown => [1, 1],
            tiled::RenderOrder::RightUp => [1, -1],
            tiled::RenderOrder::LeftDown => [-1, 1],
            tiled::RenderOrder::LeftUp => [-1, -1],
        },
        images,
        tiles: Vec::new(),
        layers: Vec::new(),
        objects: Vec::new(),
        ground: Ground::default(),
        zones: Vec::new(),
        trees,
        spawn: [0.0; 2],
        properties: (&map.properties).into(),
        warnings: Vec::new(),
        guesses: Vec::new(),
        fingerprint: 0,
    };
    let (tilesets, classes) = Default::default();
    let mut builder = Builder { level, files, options, problems, tilesets, classes, points: 0 };
    if let Some(classes) = project {
        builder.add_classes(&(&classes).into());
    }
    builder.add_map_tilesets(&map, &first_gids)?;
    builder.add_layers(&map, tile_layers, object_lines)?;
    builder.assign_roles();
    builder.add_ground()?;
    if map.infinite() {
        builder.level.extent = extent_of_content(&builder.level);
    }
    builder.add_spawn();
    builder.add_zones();
    builder.level.fingerprint = fingerprint(&builder.level);
    Ok(builder.level)
}

impl Builder<'_> {
    /// A length or a position in pixels, in tiles.
    fn in_tiles(&self, pixels: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|i| pixels[i] / f64::from(self.level.tile_size[i]))
    }

    fn is_cast(&self, class: &str) -> bool {
        !class.is_empty() && self.options.cast.iter().any(|known| names::same(known, class))
    }

    fn assign_roles(&mut self) {
        for index in 0..self.level.objects.len() {
            let object = &self.level.objects[index];
            self.level.objects[index].role = if object.is("Spawn") {
                Role::Spawn
            } else if self.is_zone(object) {
                Role::Zone
            } else if self.is_cast(&object.class) {
                Role::Cast
            } else if names::same(&object.name, "Spawn") && !object.is("Solid") {
                Role::Spawn
            } else {
                Role::Scenery
            };
        }
    }

    fn add_spawn(&mut self) {
        let level = &mut self.level;
        let mut spawns: Vec<_> = level.objects.iter().filter(|o| o.role == Role::Spawn).collect();
        spawns.sort_by_key(|spawn| !spawn.is("Spawn"));
        let Some((spawn, others)) = spawns.split_first() else {
            return guess::spawn(level, self.problems);
        };
        let mut warn = |at: &super::Object, cause: &str, remedy: &str| {
            self.problems.push(at.locate(Problem::warning(cause, remedy)));
        };
        for other in others {
            warn(other, "there is more than one spawn, and this one is not used", "remove it");
        }
        if level.ground.blocks(guess::body(spawn.feet())) {
            let remedy = "move it to where the player fits, 1 tile wide and 2 high above it";
            warn(spawn, "the spawn is inside a wall", remedy);
        } else if spawn.feet()[1] > level.extent.max[1] + 1.0
            || !(level.extent.min[0]..=level.extent.max[0]).contains(&spawn.feet()[0])
        {
            warn(spawn, "the spawn is outside the map", "move it in");
        }
        level.spawn = spawn.feet();
    }
}

/// An infinite map's edges: the box round its tiles and solid objects.
fn extent_of_content(level: &Level) -> Rect {
    let of_layers = level.layers.iter().filter_map(|layer| {
        let Content::Tiles { cells, .. } = &layer.content else { return None };
        let [min, max] = cells.span()?.map(|at| [0, 1].map(|i| f64::from(at[i]) + layer.offset[i]));
        Some(Rect { min, max })
    });
    let of_objects = level.objects.iter().filter(|o| o.role == Role::Ground).map(|o| o.bounds);
    let of_anything = || level.objects.iter().map(|object| object.bounds).reduce(Rect::union);
    let extent = of_layers.chain(of_objects).reduce(Rect::union).or_else(of_anything);
    extent.unwrap_or(Rect::new([0.0; 2], [1.0; 2]))
}

/// Stored in recordings, so it is a CRC of plain bytes, which no platform or release changes.
fn fingerprint(level: &Level) -> u64 {
    let (mut ground, mut objects) = (flate2::Crc::new(), flate2::Crc::new());
    let add = |crc: &mut flate2::Crc, points: &[[f64; 2]]| {
        let rounded = points.as_flattened().iter().map(|n| (n * 1e4).round() as i64);
        rounded.for_each(|n| crc.update(&n.to_le_bytes()));
    };
    for (chunk, cells) in level.ground.cells.whole_chunks() {
        add(&mut ground, &[chunk.map(f64::from)]);
        ground.update(&cells.map(u8::from));
    }
    for solid in &level.ground.solids {
        add(&mut ground, &solid.points);
        ground.update(&[solid.closed.into(), solid.one_way.into()]);
    }
    add(&mut objects, &[level.spawn, level.extent.min, level.extent.max]);
    for object in &level.objects {
        add(&mut objects, &object.points);
        objects.update(object.class.as_bytes());
        for (name, value) in object.properties.iter() {
            objects.update(name.as_bytes());
            objects.update(value.text().unwrap_or_default().as_bytes());
            let number = value.number().or(value.flag().map(f64::from)).unwrap_or_default();
            add(&mut objects, &[[number, value.object().unwrap_or_default().into()]]);
        }
    }
    u64::from(ground.sum()) << 32 | u64::from(objects.sum())
}
