//! `leadroom new`

use std::path::PathBuf;

use super::{Failure, output, tile_size, tiled_project};
use leadroom_camera::tree_schema;
use leadroom_camera::{Problem, Trees};
use leadroom_game::{PlayerConfig, Shipped};
use leadroom_level::Files;

const MAP: &str = "level.tmx";
const PROJECT: &str = "leadroom.tiled-project";
const EXTENSION: &str = "extensions/leadroom";
const TREE: &str = "my-camera";

#[derive(clap::Args)]
pub struct Args {
    /// The folder to write it in. Files that are there already are left as they are
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(Args { folder }: Args) -> Result<(), Failure> {
    let size = tile_size::of_maps_in(&folder).filter(|size| *size != [tile_size::STARTER; 2]);
    let mut written = 0;
    for (name, bytes) in starter(size)? {
        let path = folder.join(name);
        if leadroom_level::write_new(&path, bytes)? {
            written += 1;
        } else {
            output::message(format_args!("kept {}, which was there already", path.display()));
        }
    }
    if written == 0 {
        let problem = Problem::error("there is a project here already", "name another folder");
        return Err(problem.in_file(folder.display()).into());
    }
    if let Some([width, height]) = size {
        output::message(format_args!("tiles are {width} × {height} pixels, as in the maps here"));
    }
    let [project, map] = [PROJECT, MAP].map(|name| {
        let path = folder.join(name).display().to_string();
        if path.contains(' ') { format!("\"{path}\"") } else { path }
    });
    Ok(output::print(format_args!(
        "Wrote {written} files. Run these side by side, and each save shows at once:\n  \
         tiled {project}\n  leadroom play {map}"
    ))?)
}

/// The name and the content of each file of a new project, with tiles of another `size` if one is
/// given.
fn starter(size: Option<[u32; 2]>) -> Result<Vec<(String, Vec<u8>)>, Failure> {
    let built_in = Files::memory();
    let read = |name: &str| built_in.read(built_in.shipped(&format!("assets/starter/{name}")));
    let tree = format!("cameras/{TREE}.json");
    let mut files = Vec::new();
    for name in [MAP, "tiles.tsx", "tiles.png", &tree] {
        let bytes = read(name)?;
        let bytes = match (size, name) {
            (Some(size), "tiles.png") => {
                tile_size::scaled_png(&bytes, size).map_err(std::io::Error::other)?
            }
            (Some(size), MAP | "tiles.tsx") => {
                tile_size::scaled_xml(&leadroom_level::decode(&bytes), size).into_bytes()
            }
            _ => bytes.to_vec(),
        };
        files.push((name.to_owned(), bytes));
    }
    let extension = built_in.shipped(&format!("maps/{EXTENSION}"));
    for path in built_in.list(&extension, "mjs") {
        let name = path.file_name().unwrap_or_default().display();
        files.push((format!("{EXTENSION}/{name}"), built_in.read(&path)?.to_vec()));
    }
    let mut library = Trees::new();
    library.add(TREE, &leadroom_level::decode(&read(&tree)?));
    let trees: Result<Vec<_>, _> = library.names().iter().map(|name| library.get(name)).collect();
    let project = tiled_project::project(tiled_project::types(&trees?));
    let made = [
        (PROJECT.to_owned(), format!("{project:#}\n")),
        ("tree.schema.json".into(), tree_schema()),
        ("player.json".into(), PlayerConfig::template().into()),
    ];
    files.extend(made.map(|(name, text)| (name, text.into_bytes())));
    Ok(files)
}
