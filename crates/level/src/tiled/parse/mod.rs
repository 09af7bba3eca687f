//! The `tiled` crate's resource reader, which converts, repairs and bounds every file for it.
//!
//! The crate reads only XML, refuses some valid files and trusts every size. So each file is first
//! parsed here, and the crate gets a clean TMX document in its place. Those documents name files
//! and images by number. Tile data stays here, at a quarter of the memory that the crate needs.

mod cells;
mod element;
mod from_json;
mod images;
pub mod json;
mod project;
mod repair;
mod schema;
pub mod xml;

use std::collections::HashMap;
use std::io::{self, Cursor};
use std::path::{Path, PathBuf};

pub use element::Element;
pub use project::{Enum, Project};
pub use repair::ENUM_MARK;

use crate::{Cell, Files, Grid, Image, SourceFile, limits, other_formats, paths};
use leadroom_camera::Problem;

const RESAVE: &str = "save it again from Tiled, or go back to an earlier copy";

/// A map as the crate read it, with what the crate does not keep.
pub struct Parsed {
    pub map: tiled::Map,
    pub file: SourceFile,
    /// The first global id of each of the map's tilesets.
    pub first_gids: Vec<u32>,
    /// The tile layers, in the file's order.
    pub tile_layers: Vec<TileData>,
    /// The line of each of the map's objects, in the file's order.
    pub object_lines: Vec<usize>,
    /// Whether the Tiled that saved it adds the parallax origin to the view's centre. Versions
    /// before 1.11 subtract it.
    pub negates_parallax_origin: bool,
}

/// The cells of a tile layer, as global ids.
#[derive(Default)]
pub struct TileData {
    pub line: usize,
    pub cells: Grid<Cell>,
}

/// The number for which a path in a repaired document stands.
pub fn number(source: &Path) -> usize {
    source.file_name().and_then(|name| name.to_str()?.parse().ok()).unwrap_or_default()
}

/// All that is wrong with a `tileset` or a `template` on its own.
pub fn check_part(files: &Files, path: &Path, tag: &'static str) -> Vec<Problem> {
    let mut reader = Reader::new(files);
    let fatal = reader.document(path, tag).err();
    reader.problems.into_iter().chain(fatal).collect()
}

/// Reads the maps of one level. They share their tilesets, images and limits.
#[derive(Default)]
pub struct Reader {
    files: Files,
    /// All that is wrong, but does not stop the reading.
    pub problems: Vec<Problem>,
    /// The files being read, from the map inward.
    chain: Vec<PathBuf>,
    /// The file that is used for each one that was named.
    found: HashMap<PathBuf, PathBuf>,
    documents: Vec<String>,
    numbers: HashMap<(PathBuf, &'static str), Option<usize>>,
    /// The images, by the [`number`] in their `source`.
    pub images: Vec<Image>,
    image_numbers: HashMap<(PathBuf, Option<[u8; 3]>), usize>,
    first_gids: Vec<u32>,
    tile_layers: Vec<TileData>,
    negates_parallax_origin: bool,
    object_lines: Vec<usize>,
    used: Used,
}

/// How much of each limit has gone.
#[derive(Default)]
struct Used {
    items: usize,
    layers: usize,
    objects: usize,
    cells: u64,
    tiles: u64,
    pixels: u64,
    template_bytes: usize,
}

impl Reader {
    pub fn new(files: &Files) -> Self {
        Self { files: files.clone(), ..Self::default() }
    }

    /// A map that has errors is still given if it can be, so that more can be found.
    pub fn read_map(&mut self, path: &Path, bytes: &[u8]) -> Result<Parsed, Problem> {
        self.used.layers = 0;
        let number = self.document_from(path, bytes, "map");
        let first_gids = std::mem::take(&mut self.first_gids);
        let tile_layers = std::mem::take(&mut self.tile_layers);
        let object_lines = std::mem::take(&mut self.object_lines);
        Ok(Parsed {
            map: self.load(number?).map_err(|problem| problem.in_file(path.display()))?,
            file: SourceFile::new(path.to_owned(), bytes),
            first_gids,
            tile_layers,
            object_lines,
            negates_parallax_origin: self.negates_parallax_origin,
        })
    }

    fn load(&self, document: usize) -> Result<tiled::Map, Problem> {
        let documents = |path: &Path| {
            let xml = self.documents.get(number(path)).ok_or(io::ErrorKind::NotFound)?;
            io::Result::Ok(Cursor::new(xml.as_bytes()))
        };
        let map = tiled::Loader::with_reader(documents).load_tmx_map(format!("/{document}"));
        map.map_err(|error| Problem::error(format!("the map cannot be read: {error}"), RESAVE))
    }

    /// Reads a file whose root is `tag` into a repaired document, and gives its number.
    fn document(&mut self, path: &Path, tag: &'static str) -> Result<usize, Problem> {
        self.document_from(path, &self.files.read(path)?, tag)
    }

    fn document_from(
        &mut self,
        path: &Path,
        bytes: &[u8],
        tag: &'static str,
    ) -> Result<usize, Problem> {
        let (text, is_malformed) = crate::text::decode_as(bytes, || xml::declared_encoding(bytes));
        self.chain.push(path.to_owned());
        let number = parse(&text, tag, &mut self.used.items).and_then(|mut root| {
            if is_malformed {
                self.report(crate::text::malformed(&text).into_warning());
            }
            schema::normalize(&mut root, &mut |problem| self.report(problem));
            self.repair_root(&mut root)?;
            Ok(self.add(&root))
        });
        self.chain.pop();
        let explain = |problem| other_formats::recognise(path, &text).unwrap_or(problem);
        number.map_err(|problem| explain(problem).in_file(path.display()))
    }

    fn add(&mut self, root: &Element<'_>) -> usize {
        self.documents.push(root.to_xml());
        self.documents.len() - 1
    }

    /// The document for a file that the current one names; `None`, and a report, if it is unusable.
    fn follow(
        &mut self,
        written: &str,
        tag: &'static str,
        line: usize,
    ) -> Result<Option<usize>, Problem> {
        self.files.need(&paths::resolve(self.file(), written));
        let path = self.find(written, line)?;
        if self.chain.iter().any(|open| paths::fold(open) == path) {
            let circle = self.chain.iter().chain([&path]).map(|path| path.display().to_string());
            let cause = format!("files form a cycle: {}", circle.collect::<Vec<_>>().join(" → "));
            return Err(Problem::error(cause, "detach one of them from its template").at_line(line));
        }
        if self.chain.len() >= limits::FILE_CHAIN {
            return Err(limits::exceeded("the chain of files", limits::FILE_CHAIN).at_line(line));
        }
        if let Some(known) = self.numbers.get(&(path.clone(), tag)) {
            return Ok(*known);
        }
        let number = if self.files.is_file(&path) {
            self.document(&path, tag).map_err(|problem| self.report(problem)).ok()
        } else {
            let cause = format!("the {tag} `{}` is missing", path.display());
            self.report(Problem::error(cause, self.files.remedy_for_missing(&path)).at_line(line));
            None
        };
        self.numbers.insert((path, tag), number);
        Ok(number)
    }

    /// The file that the current one means by `written`.
    fn find(&mut self, written: &str, line: usize) -> Result<PathBuf, Problem> {
        let path = paths::resolve(self.file(), written);
        if let Some(found) = self.found.get(&path) {
            return Ok(found.clone());
        }
        if self.found.len() >= limits::FILES {
            return Err(limits::exceeded("the number of files", limits::FILES).at_line(line));
        }
        let is_missing = !self.files.is_file(&path);
        let stray =
            is_missing.then(|| self.files.stray(&path, paths::folder(self.file()))).flatten();
        if let Some(found) = &stray {
            let cause =
                format!("`{}` is missing, so `{}` is used", path.display(), found.display());
            self.report(Problem::warning(cause, "correct the path in Tiled").at_line(line));
        }
        Ok(self.found.entry(path.clone()).or_insert(stray.unwrap_or(path)).clone())
    }

    fn file(&self) -> &Path {
        self.chain.last().map_or(Path::new(""), PathBuf::as_path)
    }

    fn report(&mut self, problem: Problem) {
        const MOST: usize = 1000;
        let first_error = || problem.is_error() && !self.problems.iter().any(Problem::is_error);
        if self.problems.len() < MOST || first_error() {
            self.problems.push(problem.in_file(self.file().display()));
        }
    }
}

/// The root element of a file in either format, which must be a `tag`.
fn parse<'a>(text: &'a str, tag: &str, items: &mut usize) -> Result<Element<'a>, Problem> {
    let root = match text.trim_start().chars().next() {
        Some('<') => Some(xml::parse(text, items)?),
        Some('{') => from_json::root(json::parse(text, items)?),
        Some(_) => None,
        None => return Err(Problem::error("the file is empty", RESAVE)),
    };
    let remedy = format!("name a {tag} that Tiled saved as XML or JSON");
    match root {
        Some(root) if root.tag == tag => Ok(root),
        Some(root) if ["map", "tileset", "template"].contains(&root.tag) => {
            Err(Problem::error(format!("this is a {}, not a {tag}", root.tag), remedy))
        }
        _ => Err(Problem::error(format!("this is not a Tiled {tag}"), remedy)),
    }
}

fn count_items(items: &mut usize, more: usize) -> Result<(), Problem> {
    *items += more;
    if *items > limits::ITEMS {
        return Err(limits::exceeded("the number of elements and attributes", limits::ITEMS));
    }
    Ok(())
}

/// The start of a value, short enough for a message.
fn excerpt(value: &str) -> String {
    const LONGEST: usize = 40;
    let start: String = value.chars().take(LONGEST).flat_map(char::escape_debug).collect();
    if value.chars().nth(LONGEST).is_some() { start + "…" } else { start }
}
