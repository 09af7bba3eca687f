//! The custom types of a Tiled project.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::element::Element;
use super::json::{self, Json};
use super::{Reader, from_json, schema};
use crate::paths;
use leadroom_camera::{Problem, Severity, names};

/// How many folders above the map's own are searched.
const FOLDERS_UP: usize = 2;

#[derive(Default)]
pub struct Project {
    /// For each class, a class value that holds its defaults.
    pub classes: tiled::Properties,
    /// By folded name.
    pub enums: HashMap<String, Enum>,
}

pub struct Enum {
    values: Vec<String>,
    /// Whether several can be chosen, each a bit of the number.
    is_flags: bool,
}

impl Enum {
    /// What Tiled shows for a stored number.
    pub fn label(&self, number: i32) -> Option<String> {
        if !self.is_flags {
            return self.values.get(usize::try_from(number).ok()?).cloned();
        }
        let bits = (0..i32::BITS).zip(&self.values);
        let chosen = bits.filter(|(bit, _)| number >> bit & 1 == 1).map(|(_, value)| &**value);
        Some(chosen.collect::<Vec<_>>().join(","))
    }
}

impl Reader {
    /// The project that is nearest to a map.
    pub fn project(&mut self, map: &Path) -> Option<Project> {
        let up = |folder: &PathBuf| Some(paths::fold(&folder.join("..")));
        let folders = std::iter::successors(Some(paths::folder(map).to_owned()), up);
        let projects =
            folders.take(1 + FOLDERS_UP).flat_map(|f| self.files.list(f, "tiled-project"));
        let path = { projects }.find(|path| self.files.is_file(path))?;

        let reported = self.problems.len();
        self.chain.push(path.clone());
        let project = self.types(&path).map_err(|problem| self.report(problem)).ok();
        self.chain.pop();
        // The map plays without its project.
        self.problems[reported..].iter_mut().for_each(|p| p.severity = Severity::Warning);
        project
    }

    fn types(&mut self, path: &Path) -> Result<Project, Problem> {
        let text = self.files.read_text(path)?;
        let mut map = Element::new("map", 1);
        let mut enums = HashMap::new();
        for mut class in json::parse(&text, &mut 0)?.take("propertyTypes").into_items() {
            let name = class.take("name").into_text().unwrap_or_default();
            if class.has("values") {
                let values = class.take("values").into_items().into_iter();
                let values = values.map(|v| v.into_text().unwrap_or_default().into()).collect();
                let is_flags = matches!(class.take("valuesAsFlags"), Json::Bool(true));
                enums.insert(names::fold(&name), Enum { values, is_flags });
                continue;
            }
            let mut value = Element::new("property", class.line());
            value.set("name", name);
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
        Ok(Project { classes: self.load(number)?.properties, enums })
    }
}
