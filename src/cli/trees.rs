//! `leadroom trees`

use std::fmt::Write;
use std::path::{Path, PathBuf};

use serde_json::Value as Json;

use super::{Failure, output, project_update, tiled_project};
use leadroom_camera::{Problem, Property, Tree, Zone, tree_schema};
use leadroom_level::Files;

#[derive(clap::Args)]
pub struct Args {
    /// Include the trees in this folder, or beside this map or tree
    #[arg(value_name = "PATH")]
    beside: Option<PathBuf>,
    /// Write the custom types for Tiled: a class for each tree and each kind of object
    #[arg(long)]
    tiled_types: bool,
    /// Put those types into this Tiled project, with those of the trees beside it
    #[arg(long, value_name = "FILE", conflicts_with = "beside")]
    project: Option<PathBuf>,
    /// Write the JSON Schema of tree files
    #[arg(long, conflicts_with_all = ["beside", "tiled_types", "project"])]
    schema: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    if args.schema {
        return Ok(output::print(tree_schema().trim_end())?);
    }
    let files = Files::disk();
    let beside = match args.beside.as_ref().or(args.project.as_ref()) {
        Some(folder) if folder.is_dir() => Some(folder.join("map")),
        Some(file) => files.read(file).map(|_| Some(file.clone()))?,
        // The trees beside a map count wherever there is one.
        None => ["tmx", "tmj", "world", "tiled-project"]
            .iter()
            .find_map(|kind| files.list("", kind).pop()),
    };
    let library = leadroom_level::load_trees(&files, beside.as_deref());
    // One broken file must not hide the others.
    let trees = library.names().into_iter().map(|name| library.get(&name));
    let trees: Vec<Tree> = trees.filter_map(|tree| tree.map_err(output::message).ok()).collect();
    match args.project {
        Some(path) => update(&path, &trees),
        None if args.tiled_types => {
            Ok(output::print(format_args!("{:#}", Json::from(tiled_project::types(&trees))))?)
        }
        None => Ok(output::print(listing(&trees))?),
    }
}

fn update(path: &Path, trees: &[Tree]) -> Result<(), Failure> {
    let not_a_project = |cause: &str| {
        let remedy = "name a `.tiled-project` file; `leadroom new` writes one";
        Problem::error(format!("this is not a Tiled project{cause}"), remedy)
            .in_file(path.display())
    };
    let mut warnings = Vec::new();
    leadroom_level::edit_file(path, |old| {
        let mut project: Json = serde_json::from_str(&leadroom_level::decode_whole(old)?)
            .map_err(|error| not_a_project(&format!(": {error}")))?;
        warnings = project_update::update(&mut project, tiled_project::types(trees))
            .ok_or_else(|| not_a_project(""))?;
        Ok(format!("{project:#}\n").into_bytes())
    })?;
    warnings.into_iter().for_each(|warning| output::message(warning.in_file(path.display())));
    output::message(format_args!("updated {}; open it again in Tiled", path.display()));
    Ok(())
}

fn listing(trees: &[Tree]) -> String {
    let mut text = String::new();
    let mut section = |title: String, properties: &[Property]| {
        text += &title;
        for Property { name, default, unit, description, .. } in properties {
            let value = match default.to_string() {
                value if value.is_empty() => "-".to_owned(),
                value if value.ends_with('%') => value,
                value => format!("{value} {unit}"),
            };
            _ = write!(text, "\n  {}", format!("{name:<16} {value:<14} {description}").trim_end());
        }
        text += "\n\n";
    };
    for tree in trees {
        let mark = if tree.name() == Tree::default().name() { " (the default)" } else { "" };
        section(format!("{}{mark}: {}", tree.name(), tree.description()), tree.properties());
    }
    section("Every zone also takes:".to_owned(), Zone::settings());
    section(
        "A modifier takes these, and any property of a tree:".to_owned(),
        Zone::modifier_settings(),
    );
    text.trim_end().to_owned()
}
