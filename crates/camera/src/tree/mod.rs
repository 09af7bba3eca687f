//! Camera trees: read from JSON, checked, and made ready for bonsai-bt.

mod check;
mod defaults;
pub(crate) mod engine;
mod library;
pub(crate) mod node;
mod properties;
mod read;
mod reference;
pub(crate) mod settings;
mod version_1;

use std::fmt;
use std::sync::{Arc, LazyLock};

pub use library::Trees;
pub use reference::{leaf_reference, tree_schema};

use self::library::Entry;
use self::node::{Argument, Code, LeafUse, Node};
use self::read::{DIALECT, TreeReader};
use self::settings::SettingTable;
use crate::files::tree_file::TreeFile;
use crate::sense::facts::fingerprint;
use crate::values::property;
use crate::want::leaves::Need;
use crate::{Error, Problem};
use crate::{Property, Value};

/// A behavior tree that decides where the camera looks. It is checked, and cheap to clone.
///
/// The default is `window-focus`. For a new game, start with `foresight`.
#[derive(Clone)]
pub struct Tree(pub(crate) Arc<Compiled>);

pub(crate) struct Compiled {
    name: String,
    description: String,
    text: String,
    properties: Vec<Property>,
    warnings: Vec<Problem>,
    pub root: Node,
    pub leaves: Vec<LeafUse>,
    pub arguments: Vec<Argument>,
    pub table: SettingTable,
    /// Whether its file, or one that it includes, gives `Zoom` a default.
    pub declares_zoom: bool,
    /// Whether a leaf reads the foreseen path.
    pub reads_path: bool,
    pub numbers: Vec<crate::sense::facts::Name>,
    /// Where its includes and its leaves came from.
    pub library: Trees,
    /// The same for trees of one name read from the same files.
    pub fingerprint: u64,
    /// The tree that takes its place under reduced motion.
    pub gentler: Option<Tree>,
}

impl Tree {
    /// A built-in tree, such as `calm`, by its name in any letter case.
    pub fn builtin(name: &str) -> Result<Self, Error> {
        Trees::new().get(name)
    }

    /// Reads the text of a tree file, which may include built-in trees. For trees that include each
    /// other or use leaves of your own, see [`Trees`].
    pub fn parse(name: &str, json: &str) -> Result<Self, Error> {
        let mut trees = Trees::new();
        trees.add(name, json);
        trees.get(name)
    }

    /// Its name, as in `window-focus`.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// What it does, in one line.
    pub fn description(&self) -> &str {
        &self.0.description
    }

    /// Its properties, those that every tree has included.
    pub fn properties(&self) -> &[Property] {
        &self.0.properties
    }

    /// One property, by its name in any letter case.
    pub fn property(&self, name: &str) -> Option<&Property> {
        property::find(&self.0.properties, name)
    }

    /// Whether it reads a [game number](crate::Camera::set_number) of this name.
    pub fn has_number(&self, name: &str) -> bool {
        self.0.numbers.contains(&crate::sense::facts::Name::new(name))
    }

    /// What is doubtful in its file.
    pub fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }

    pub(crate) fn label(&self, node: &Node) -> &str {
        match node {
            &Node::Leaf(leaf) => &self.0.leaves[usize::from(leaf)].label,
            Node::Not(_) => "not",
            Node::Each(_) => "each",
            Node::Sequence(_) => "sequence",
            Node::Select(_) => "select",
        }
    }

    /// Whether it keeps the subject in view, whatever the game does: it has no `leave_player`.
    pub fn follows(&self) -> bool {
        !self.has_leaf(Need::Leave, None)
    }

    /// Whether a leaf has this need: on `axis`, if one is given.
    pub(crate) fn has_leaf(&self, need: Need, axis: Option<usize>) -> bool {
        self.0.leaves.iter().any(|leaf| leaf.needs(need) && (axis.is_none() || leaf.axis == axis))
    }

    /// The text of its file, with these values as the defaults of its properties. Values that it
    /// has no property for, or cannot take, are left out.
    pub fn to_json_with(&self, values: &[(String, Value)]) -> String {
        let changed = |property: &Property| {
            let value = self.value(&property.name, values)?;
            (value != property.default).then(|| (property.name.clone(), value))
        };
        let defaults: Vec<_> = self.properties().iter().filter_map(changed).collect();
        crate::files::tree_file::with_defaults(&self.0.text, &defaults)
            .unwrap_or_else(|| self.0.text.clone())
    }

    fn read(trees: &Trees, entry: &Entry, with_gentler: bool) -> Result<Self, Error> {
        let mut reader = TreeReader::default();
        let file = TreeFile::read(&entry.text, &DIALECT, &mut reader.problems)
            .map_err(|problem| problem.in_file(&entry.file))?;
        let root = reader.top(trees, &entry.name, &entry.file, &file);
        let declares_zoom =
            reader.declared.iter().any(|(p, _)| crate::names::same(&p.name, "Zoom"));
        let properties = properties::resolve(&mut reader, root.is_some());
        let mut problems = reader.problems;
        if root.is_some() && reader.leaves.iter().all(LeafUse::only_asks) {
            let cause = "the tree only asks questions, and never moves the camera";
            let problem = Problem::warning(cause, "add a leaf such as `follow` or `hold`");
            problems.push(problem.at_line(file.behavior.line()));
        }
        let reduced_motion = file.own[0];
        let gentler = reduced_motion.filter(|_| with_gentler).and_then(|json| {
            let entry = trees.entry(&json.string().unwrap_or_default());
            let entry =
                entry.map_err(|problem| problems.push(problem.at_line(json.line()))).ok()?;
            // Its faults are reported under its own name, and must not stop this tree from running.
            Self::read(trees, entry, false).ok()
        });
        let problems = problems.into_iter().map(|problem| problem.in_file(&entry.file)).collect();
        let warnings = Error::unless_warnings(problems)?;
        let mut tree = Self(Arc::new(Compiled {
            name: entry.name.clone(),
            description: file.description,
            text: entry.text.to_string(),
            table: SettingTable::new(&properties, &reader.arguments),
            declares_zoom,
            reads_path: reader.leaves.iter().any(|leaf| leaf.needs(Need::Path)),
            numbers: reader.numbers,
            library: trees.clone(),
            properties,
            warnings,
            root: root.ok_or_else(|| Problem::error("the tree is empty", "give it a leaf"))?,
            leaves: reader.leaves,
            arguments: reader.arguments,
            fingerprint: reader.fingerprint
                ^ fingerprint(entry.name.chars().chain(entry.text.chars())),
            gentler,
        }));
        let defaults = tree.properties().iter().map(|p| (p.name.clone(), p.default.clone()));
        let doubts = tree.check_properties(&defaults.collect::<Vec<_>>());
        if let Some(compiled) = Arc::get_mut(&mut tree.0) {
            compiled.warnings.extend(doubts.into_iter().map(|doubt| doubt.in_file(&entry.file)));
        }
        Ok(tree)
    }
}

impl Default for Tree {
    fn default() -> Self {
        static DEFAULT: LazyLock<Tree> = LazyLock::new(|| {
            Tree::builtin("window-focus").expect("tests read every built-in tree")
        });
        DEFAULT.clone()
    }
}

/// Trees are equal when they have one name, were read from the same text, and use the very same
/// leaves of your own.
impl PartialEq for Tree {
    fn eq(&self, other: &Self) -> bool {
        let same_code = |(a, b): (&LeafUse, &LeafUse)| match (&a.code, &b.code) {
            (Code::Custom(a), Code::Custom(b)) => Arc::ptr_eq(&a.run, &b.run),
            (a, b) => std::mem::discriminant(a) == std::mem::discriminant(b),
        };
        let (mine, theirs) = (&self.0, &other.0);
        Arc::ptr_eq(mine, theirs)
            || (mine.fingerprint == theirs.fingerprint
                && mine.leaves.len() == theirs.leaves.len()
                && mine.leaves.iter().zip(&theirs.leaves).all(same_code))
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Tree").field(&self.name()).finish()
    }
}
