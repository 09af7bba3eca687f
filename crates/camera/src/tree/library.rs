//! Where trees, their includes and leaves are looked up by name.

use std::borrow::Cow;
use std::sync::Arc;

use super::Tree;
use super::node::Code;
use crate::sense::facts::Name;
use crate::values::kind::Kind;
use crate::want::leaves::{self, CustomLeaf};
use crate::{Error, Problem, names};
use crate::{Leaf, Property, Value};

#[derive(Clone)]
pub(super) struct Entry {
    pub name: String,
    /// What to call the file in messages.
    pub file: String,
    pub text: Cow<'static, str>,
    /// The name exactly as it was given.
    spelling: String,
}

impl Entry {
    fn is_named(&self, name: &str) -> bool {
        // `name` has lost any dots and brackets that the file's name has.
        names::same(&self.name, name) || names::same(&self.spelling, name)
    }
}

/// What is wrong with the file of a tree, apart from its text.
#[derive(Clone)]
struct FileProblem {
    name: String,
    problem: Problem,
}

/// A leaf's parameter: its name, kind and default.
type Signature = Vec<(String, Kind, Option<Value>)>;

/// A set of trees that may include each other and use leaves of your own.
///
/// ```
/// # use leadroom_camera as leadroom;
/// let mut trees = leadroom::Trees::new();
/// trees.define_leaf("look_up", &[], |leaf| {
///     leaf.shift([0.0, -2.0]);
///     true
/// })?;
/// trees.add("mine", r#"{ "version": 1, "behavior": { "each": [{ "include": "calm" }, "look_up"] } }"#);
/// let camera = leadroom::Camera::new(trees.get("mine")?);
/// # Ok::<(), leadroom::Error>(())
/// ```
#[derive(Clone)]
pub struct Trees {
    entries: Arc<Vec<Entry>>,
    file_problems: Arc<Vec<FileProblem>>,
    pub(super) custom: Arc<Vec<CustomLeaf>>,
}

impl Default for Trees {
    fn default() -> Self {
        Self::new()
    }
}

impl std::fmt::Debug for Trees {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_list().entries(self.names()).finish()
    }
}

impl Trees {
    /// The built-in trees.
    pub fn new() -> Self {
        let entry = |&(name, text): &(&str, &'static str)| Entry {
            name: name.to_owned(),
            file: format!("{name}.json"),
            text: text.into(),
            spelling: name.to_owned(),
        };
        let entries = Arc::new(leadroom_assets::TREES.iter().map(entry).collect());
        Self { entries, file_problems: Arc::default(), custom: Arc::default() }
    }

    /// Adds a tree file's text, in place of any tree of that name. [`get`](Self::get) checks it.
    pub fn add(&mut self, name: &str, json: &str) {
        self.add_file(name, &format!("{name}.json"), json);
    }

    /// As [`add`](Self::add), with the file's name as messages should show it.
    pub fn add_file(&mut self, name: &str, file: &str, json: &str) {
        Arc::make_mut(&mut self.file_problems).retain(|known| !names::same(&known.name, name));
        let entries = Arc::make_mut(&mut self.entries);
        let place = entries.iter().position(|entry| entry.is_named(name));
        let shown = place.map_or_else(|| names::kebab(name), |place| entries[place].name.clone());
        entries.retain(|entry| !entry.is_named(name));
        let (file, text, spelling) = (file.to_owned(), json.to_owned().into(), name.to_owned());
        entries.insert(place.unwrap_or(entries.len()), Entry { name: shown, file, text, spelling });
    }

    /// As [`add_file`](Self::add_file), but keeps a tree whose name differs only in its spelling, as
    /// `boss-room` does from `boss_room`. Each is then found by its exact name, and the last by any
    /// other spelling.
    pub fn add_file_alongside(&mut self, name: &str, file: &str, json: &str) {
        let (file, text, spelling) = (file.to_owned(), json.to_owned().into(), name.to_owned());
        let entry = Entry { name: names::kebab(name), file, text, spelling };
        Arc::make_mut(&mut self.entries).push(entry);
    }

    /// Records a problem with the file of the tree `name`, such as that it cannot be read, for
    /// [`get`](Self::get) to give to whoever asks for that tree. Adding the tree again clears it.
    pub fn add_problem(&mut self, name: &str, problem: Problem) {
        Arc::make_mut(&mut self.file_problems).push(FileProblem { name: name.to_owned(), problem });
    }

    /// Adds a leaf of your own. `run` is called when a tree reaches it, and says whether it
    /// succeeded. It comes before a built-in leaf of that name.
    ///
    /// Its settings are checked when a tree is read, as a built-in leaf's are, and a tree may give
    /// them its properties. It is an error if a setting's default does not suit its kind.
    ///
    /// ```
    /// # use leadroom_camera as leadroom;
    /// use leadroom::{Property, Trees, ValueKind};
    ///
    /// let mut trees = Trees::new();
    /// let height = Property::new("height", ValueKind::Length, 2, "How far to look up.");
    /// trees.define_leaf("look_up", &[height], |leaf| {
    ///     leaf.shift([0.0, -leaf.length("height")[1]]);
    ///     true
    /// })?;
    /// trees.add("low", r#"{ "version": 1, "behavior": { "look_up": { "height": -1 } } }"#);
    /// assert!(trees.get("low").is_err());
    /// # Ok::<(), leadroom::Error>(())
    /// ```
    pub fn define_leaf(
        &mut self,
        name: &str,
        settings: &[Property],
        run: impl Fn(&mut Leaf) -> bool + Send + Sync + 'static,
    ) -> Result<(), Error> {
        let faults = settings.iter().filter_map(|setting| setting.accept(&setting.default).err());
        let named = |p: Problem| Problem { cause: format!("leaf `{name}`: {}", p.cause), ..p };
        Error::unless_warnings(faults.map(named).collect())?;
        let keys = settings.iter().map(|setting| Name::new(&setting.name)).collect();
        let (name, settings) = (name.to_owned(), settings.into());
        let leaf = CustomLeaf { name, settings, keys, run: Arc::new(run) };
        Arc::make_mut(&mut self.custom).insert(0, leaf);
        Ok(())
    }

    /// The name and text of the tree `name` and of those that it may include, unless built in.
    pub(crate) fn own_files(&self, name: &str) -> Vec<(String, String)> {
        let mut wanted: Vec<&Entry> = self.entry(name).into_iter().collect();
        let mut next = 0;
        while let Some(text) = wanted.get(next).map(|entry| names::fold(&entry.text)) {
            for entry in self.entries.iter().filter(|e| {
                [&e.name, &e.spelling].iter().any(|name| text.contains(&names::fold(name)))
            }) {
                if wanted.iter().all(|known| known.name != entry.name) {
                    wanted.push(entry);
                }
            }
            next += 1;
        }
        let own = wanted.into_iter().filter(|entry| matches!(entry.text, Cow::Owned(_)));
        own.map(|entry| (entry.spelling.clone(), entry.text.to_string())).collect()
    }

    /// Reads and checks the tree of this name, in any letter case.
    pub fn get(&self, name: &str) -> Result<Tree, Error> {
        let problems = self.file_problems(name).cloned();
        let entry = self.entry(name).map_err(|missing| {
            let others = problems.clone().filter(|problem| *problem != missing);
            others.chain([missing.clone()]).collect::<Error>()
        })?;
        let mut tree = Tree::read(self, entry, true)?;
        if let Some(compiled) = Arc::get_mut(&mut tree.0) {
            compiled.warnings.extend(problems);
        }
        Ok(tree)
    }

    /// The names of all the trees, built-in ones first.
    pub fn names(&self) -> Vec<String> {
        let mut seen = std::collections::HashSet::new();
        let all = self.entries.iter().filter(|entry| seen.insert(names::fold(&entry.name)));
        all.map(|entry| entry.name.clone()).collect()
    }

    /// Whether there is a tree of this name, sound or not.
    pub fn contains(&self, name: &str) -> bool {
        self.find(name).is_some() || self.file_problems(name).any(Problem::is_error)
    }

    /// The file of a tree that was added, as messages show it; `None` for a built-in tree.
    pub fn file(&self, name: &str) -> Option<&str> {
        let entry = self.find(name).filter(|entry| matches!(entry.text, Cow::Owned(_)))?;
        Some(&entry.file)
    }

    fn find(&self, name: &str) -> Option<&Entry> {
        let exact = self.entries.iter().find(|entry| entry.spelling == name);
        exact.or_else(|| self.entries.iter().rfind(|entry| entry.is_named(name)))
    }

    fn file_problems(&self, name: &str) -> impl Iterator<Item = &Problem> + Clone {
        let of_name = self.file_problems.iter().filter(move |known| names::same(&known.name, name));
        of_name.map(|known| &known.problem)
    }

    pub(super) fn entry(&self, name: &str) -> Result<&Entry, Problem> {
        if let Some(error) = self.file_problems(name).find(|problem| problem.is_error()) {
            return Err(error.clone());
        }
        self.find(name).ok_or_else(|| {
            let known = self.entries.iter().map(|entry| entry.name.as_str());
            Problem::error(format!("there is no tree `{name}`"), names::suggest(name, known))
        })
    }

    pub(super) fn leaf(&self, name: &str) -> Option<(Code, Signature)> {
        if let Some(leaf) = self.custom.iter().find(|leaf| names::same(&leaf.name, name)) {
            let params = leaf.settings.iter().cloned().map(|s| (s.name, s.kind, Some(s.default)));
            return Some((Code::Custom(leaf.clone()), params.collect()));
        }
        let leaf = leaves::all().find(|leaf| names::same(leaf.name, name))?;
        let params = leaf.params.iter();
        let params = params.map(|p| (p.name.to_owned(), p.kind, p.default.map(Value::from)));
        Some((Code::BuiltIn(leaf), params.collect()))
    }
}
