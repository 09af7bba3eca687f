//! Tiled's maps and worlds: reading them into a level, and writing a zone's values back.

mod convert;
mod edit;
mod ldtk;
mod parse;
mod world;

use std::collections::HashSet;
use std::path::Path;

use convert::{Converter, CustomTypes};
pub use edit::{add_modifiers, maps_with_zones, save_zone, save_zones, tree_property};
pub use parse::check_part;
use parse::{Parsed, Reader};

use crate::interpret::{self, Context};
use crate::{Files, Level, Options, Properties, decode, load_trees};
use leadroom_camera::{Error, Problem};

/// Reads a TMX or JSON map, or a world of them, with its tilesets, templates, images and trees.
pub fn load(files: &Files, path: impl AsRef<Path>, options: &Options) -> Result<Level, Error> {
    let Examined { level, problems } = examine(files, path.as_ref(), options);
    match level {
        Some(level) => Ok(Level { warnings: Error::unless_warnings(problems)?, ..level }),
        None => Err(Error::from_iter(problems)),
    }
}

/// What [`examine`] found.
pub struct Examined {
    /// As much of the level as could be made in spite of the problems.
    pub level: Option<Level>,
    /// All that is wrong or doubtful.
    pub problems: Vec<Problem>,
}

/// Reads a map or a world on past its errors, to find them all.
pub fn examine(files: &Files, path: &Path, options: &Options) -> Examined {
    let mut problems = Vec::new();
    let level =
        read(files, path, options, &mut problems).map_err(|fatal| problems.push(fatal)).ok();
    // A fault in a tree comes up again in each tree that includes it.
    let mut seen = HashSet::new();
    let problems = problems.into_iter().map(|problem| problem.in_file(path.display()));
    Examined { level, problems: problems.filter(|p| seen.insert(p.to_string())).collect() }
}

/// A map with its position in the world, in pixels.
struct Placed {
    parsed: Parsed,
    position: [f64; 2],
}

/// An `Err` is a problem after which no level can be made; others go into `problems`.
fn read(
    files: &Files,
    path: &Path,
    options: &Options,
    problems: &mut Vec<Problem>,
) -> Result<Level, Problem> {
    let (bytes, mut reader) = (files.read(path)?, Reader::new(files));
    let is_world = world::is_world(path, &bytes);
    let placed = if is_world {
        world::read(files, path, &decode(&bytes), &mut reader)
    } else {
        reader.read_map(path, &bytes).map(|parsed| vec![Placed { parsed, position: [0.0; 2] }])
    };
    let project = placed.is_ok().then(|| reader.project(path)).flatten();
    problems.append(&mut reader.problems);
    let mut placed = placed?;
    let is_lined_up = ldtk::line_up(&mut placed);

    let map_files = placed.iter().map(|map| (map.parsed.file.clone(), map.position)).collect();

    let trees = options.trees.clone().unwrap_or_else(|| load_trees(files, Some(path)));
    let is_leadrooms = |class: &str, members: &Properties| {
        trees.contains(class)
            || options.is_cast(class)
            || interpret::is_reserved_class(class, members.iter().map(|(name, _)| name))
    };
    let types = CustomTypes::new(project.unwrap_or_default(), is_leadrooms);
    let context = Context { files, options, presets: types.presets().collect() };
    let mut converter = Converter::new(path, trees, reader.images, types);
    let convert = |Placed { parsed, position }| {
        let file = parsed.file.path.clone();
        converter.convert(parsed, position).map_err(|problem| problem.in_file(file.display()))
    };
    let maps: Result<Vec<_>, _> = placed.into_iter().map(convert).collect();
    problems.append(&mut converter.problems);
    let mut art = converter.finish();
    ldtk::name_grid_values(files, &mut art);
    let mut level = interpret::level(maps?, art, is_world.then_some(path), &context, problems)?;
    level.map_files = map_files;
    let in_a_row =
        "the world gives its maps no places, so they are put in a row from left to right";
    level.guesses.extend(is_lined_up.then(|| in_a_row.to_owned()));
    Ok(level)
}
