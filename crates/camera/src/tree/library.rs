//! Where trees, their includes and leaves are looked up by name.

use std::borrow::Cow;
use std::sync::Arc;

use super::Tree;
use super::node::Code;
use crate::kind::Kind;
use crate::leaves::{self, CustomLeaf};
use crate::{Error, Problem, names};
use crate::{Leaf, Value};

#[derive(Clone)]
pub(super) struct Entry {
    pub name: String,
    /// What to call the file in messages.
    pub file: String,
    pub text: Cow<'static, str>,
}

/// A leaf's parameter: its name, kind and default.
type Signature = Vec<(String, Kind, Option<Value>)>;

/// A set of trees that may include each other and use leaves of your own.
///
/// ```
/// # use leadroom_camera as leadroom;
/// let mut trees = leadroom::Trees::new();
/// trees.add_leaf("look_up", &[("tiles", 2.0)], |leaf| {
///     leaf.shift([0.0, -leaf.parameter(0)]);
///     true
/// });
/// trees.add("mine", r#"{ "version": 1, "behavior": { "each": [{ "include": "calm" }, "look_up"] } }"#);
/// let camera = leadroom::Camera::new(trees.get("mine")?);
/// # Ok::<(), leadroom::Error>(())
/// ```
#[derive(Clone)]
pub struct Trees {
    entries: Vec<Entry>,
    pub(super) custom: Vec<CustomLeaf>,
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
        };
        Self { entries: leadroom_assets::TREES.iter().map(entry).collect(), custom: Vec::new() }
    }

    /// Adds a tree file's text, in place of any tree of that name. [`get`](Self::get) checks it.
    pub fn add(&mut self, name: &str, json: &str) {
        self.add_file(name, &format!("{name}.json"), json);
    }

    /// As [`add`](Self::add), with the file's name as messages should show it.
    pub fn add_file(&mut self, name: &str, file: &str, json: &str) {
        let (file, text) = (file.to_owned(), json.to_owned().into());
        match self.entries.iter_mut().find(|entry| names::same(&entry.name, name)) {
            Some(known) => (known.file, known.text) = (file, text),
            None => self.entries.push(Entry { name: names::kebab(name), file, text }),
        }
    }

    /// Adds a leaf of your own, with the names and defaults of its parameters. `run` is called when
    /// a tree reaches it, and says whether it succeeded. It comes before a built-in leaf of that name.
    pub fn add_leaf(
        &mut self,
        name: &str,
        parameters: &[(&str, f64)],
        run: impl Fn(&mut Leaf) -> bool + Send + Sync + 'static,
    ) {
        let params = parameters.iter().map(|&(name, value)| (name.to_owned(), value)).collect();
        self.custom.insert(0, CustomLeaf { name: name.to_owned(), params, run: Arc::new(run) });
    }

    /// Reads and checks the tree of this name, in any letter case.
    pub fn get(&self, name: &str) -> Result<Tree, Error> {
        Tree::read(self, self.entry(name)?, true)
    }

    /// The names of all the trees, built-in ones first.
    pub fn names(&self) -> Vec<String> {
        self.entries.iter().map(|entry| entry.name.clone()).collect()
    }

    pub(super) fn entry(&self, name: &str) -> Result<&Entry, Problem> {
        self.entries.iter().find(|entry| names::same(&entry.name, name)).ok_or_else(|| {
            let known = self.entries.iter().map(|entry| entry.name.as_str());
            Problem::error(format!("there is no tree `{name}`"), names::suggest(name, known))
        })
    }

    pub(super) fn leaf(&self, name: &str) -> Option<(Code, Signature)> {
        if let Some(leaf) = self.custom.iter().find(|leaf| names::same(&leaf.name, name)) {
            let params = leaf.params.iter().cloned();
            let params = params.map(|(name, default)| (name, Kind::Number, Some(default.into())));
            return Some((Code::Custom(leaf.clone()), params.collect()));
        }
        let leaf = leaves::all().find(|leaf| names::same(leaf.name, name))?;
        let params = leaf.params.iter();
        let params = params.map(|p| (p.name.to_owned(), p.kind, p.default.map(Value::from)));
        Some((Code::BuiltIn(leaf), params.collect()))
    }
}
