//! The classes of a Tiled project. A map leaves out every member that holds its class's default.

use std::path::{Path, PathBuf};

use super::element::Element;
use super::json::{self, Json};
use super::{Reader, from_json, schema};
use crate::paths;
use leadroom_camera::{Problem, Severity};

/// How many folders above the map's own are searched.
const FOLDERS_UP: usize = 2;

impl Reader {
    /// The nearest project, with its classes as class values that hold the defaults.
    pub(super) fn project(&mut self, map: &Path) -> Option<tiled::Properties> {
        let up = |folder: &PathBuf| Some(paths::fold(&folder.join("..")));
        let folders = std::iter::successors(Some(paths::folder(map).to_owned()), up);
        let projects =
            folders.take(1 + FOLDERS_UP).flat_map(|f| self.files.list(f, "tiled-project"));
        let path = { projects }.find(|path| self.files.is_file(path))?;

        let reported = self.problems.len();
        self.chain.push(path.clone());
        let classes = self.classes(&path).map_err(|problem| self.report(problem)).ok();
        self.chain.pop();
        // The map plays without its project.
        self.problems[reported..].iter_mut().for_each(|p| p.severity = Severity::Warning);
        classes
    }

    fn classes(&mut self, path: &Path) -> Result<tiled::Properties, Problem> {
        let text = self.files.read_text(path)?;
        let mut map = Element::new("map", 1);
        for mut class in json::parse(&text, &mut 0)?.take("propertyTypes").into_items() {
            let mut value = Element::new("property", class.line());
            value.set("name", class.take("name").into_text().unwrap_or_default());
            value.set("type", "class");
            value.children.extend(from_json::properties(class.take("members"), Json::Null));
            schema::normalize(&mut value, &mut |problem| self.report(problem));
            self.parts(&mut value)?;
            map.children.push(value);
        }
        // The crate reads properties only as part of a map.
        map.children = vec![Element { children: map.children, ..Element::new("properties", 1) }];
        map.set("orientation", "orthogonal");
        for name in ["version", "width", "height", "tilewidth", "tileheight"] {
            map.set(name, 1);
        }
        let number = self.add(&map);
        Ok(self.load(number)?.properties)
    }
}
