//! Reads a tree's behavior, through its includes, and reports every fault on the way.

mod expressions;
mod leaf;
mod values;

use self::expressions::GameNumber;
use super::Trees;
use super::node::{Argument, LeafUse, Node, Source};
use crate::files::json::{Json, MAX_REPORTED};
use crate::files::tree_file::{self, Declared, Dialect, NodeCounter, TreeFile, WrittenNode};
use crate::sense::facts::fingerprint;
use crate::want::leaves::param;
use crate::{Problem, names};

pub(super) const DIALECT: Dialect = Dialect {
    noun: "tree",
    full_noun: "camera tree",
    example: r#"{ "follow": "both" }"#,
    example_node: r#"{ "follow": { "axis": "x" } }"#,
    list_branch: "each",
    own_keys: &["reduced_motion", "numbers"],
    property_keys: &["default", "description", "range"],
    max_depth: 64,
};
const BRANCHES: [&str; 5] = ["each", "sequence", "select", "not", "include"];

/// One file's view of the properties.
struct Scope<'a> {
    /// The tree's name and its file's.
    name: &'a str,
    file: &'a str,
    declared: &'a [Declared],
    numbers: &'a [GameNumber],
    /// What the includer has put in the place of some of them.
    replaced: Vec<(String, Source)>,
    /// The one axis for which the file is included.
    axis: Option<usize>,
    outer: Option<&'a Scope<'a>>,
}

#[derive(Default)]
pub(super) struct TreeReader {
    pub leaves: Vec<LeafUse>,
    pub arguments: Vec<Argument>,
    /// The top file's properties, then those of included files that are in use, with their files.
    pub declared: Vec<(Declared, String)>,
    /// The game numbers that the files declare.
    pub numbers: Vec<crate::sense::facts::Name>,
    pub problems: Vec<Problem>,
    /// Differs between trees whose files differ.
    pub fingerprint: u64,
    counter: NodeCounter,
    slots: usize,
}

impl TreeReader {
    pub fn top(&mut self, trees: &Trees, name: &str, label: &str, file: &TreeFile) -> Option<Node> {
        self.declared = file.properties.iter().map(|p| (p.clone(), label.to_owned())).collect();
        let declared = &file.properties;
        let numbers = &self.game_numbers(file, label);
        let scope = Scope {
            name,
            file: label,
            declared,
            numbers,
            replaced: vec![],
            axis: None,
            outer: None,
        };
        self.node(trees, file.behavior, &scope, 0)
    }

    fn fault<T>(&mut self, scope: &Scope, problem: Problem) -> Option<T> {
        self.problems.push(problem.in_file(scope.file));
        None
    }

    fn node(&mut self, trees: &Trees, json: Json, scope: &Scope, depth: usize) -> Option<Node> {
        if self.problems.len() >= MAX_REPORTED || self.counter.is_spent() {
            return None;
        }
        let written = self.counter.read(json, depth, &DIALECT);
        let WrittenNode { name, body } = written.map_or_else(|p| self.fault(scope, p), Some)?;
        match (BRANCHES.into_iter().find(|branch| names::same(branch, &name)), body) {
            (None, _) => self.leaf(trees, &name, json, body, scope),
            (Some(branch), None) => {
                self.fault(scope, json.error(format!("`{branch}` is empty"), "give it a child"))
            }
            (Some("include"), Some(body)) => self.include(trees, body, scope, depth),
            (Some("not"), Some(body)) => {
                Some(Node::Not(Box::new(self.node(trees, body, scope, depth + 1)?)))
            }
            (Some(branch), Some(body)) => {
                let items = tree_file::children(branch, body)
                    .map_or_else(|p| self.fault(scope, p), Some)?;
                let read = |item| self.node(trees, item, scope, depth + 1);
                let children: Vec<Option<Node>> = items.into_iter().map(read).collect();
                children.into_iter().collect::<Option<_>>().map(match branch {
                    "each" => Node::Each,
                    "sequence" => Node::Sequence,
                    _ => Node::Select,
                })
            }
        }
    }

    /// The settings of a leaf or include, in the order of `known`. A bare value is the first.
    fn settings<'a>(
        &mut self,
        body: Option<Json<'a>>,
        known: &[&str],
        scope: &Scope,
    ) -> Vec<Option<Json<'a>>> {
        let mut problems = Vec::new();
        let settings = tree_file::settings(body, known, &mut problems);
        self.problems.extend(problems.into_iter().map(|problem| problem.in_file(scope.file)));
        settings
    }

    fn include(&mut self, trees: &Trees, body: Json, scope: &Scope, depth: usize) -> Option<Node> {
        let settings = self.settings(Some(body), &["tree", "axis", "with"], scope);
        let Some(name) = settings[0].and_then(|json| json.string()) else {
            let remedy = r#"write { "include": "calm" }"#;
            return self.fault(scope, body.error("`include` names no tree", remedy));
        };
        if std::iter::successors(Some(scope), |s| s.outer).any(|s| names::same(s.name, &name)) {
            let cause = format!("`{name}` includes itself, in a cycle through `{}`", scope.name);
            return self.fault(scope, body.error(cause, "remove this include, or rename the file"));
        }
        let entry =
            trees.entry(&name).map_or_else(|p| self.fault(scope, p.at_line(body.line())), Some)?;
        self.counter.count_file(&entry.text);
        self.fingerprint = self.fingerprint.rotate_left(7) ^ fingerprint(entry.text.chars());
        let mut problems = Vec::new();
        let file =
            TreeFile::read(&entry.text, &DIALECT, &mut problems).map_err(|p| problems.push(p));
        self.problems.extend(problems.into_iter().map(|problem| problem.in_file(&entry.file)));
        let file = file.ok()?;

        let axis = match settings[1] {
            Some(json) => Some(self.axis(json, param::AXIS, scope)?),
            None => scope.axis,
        };
        if scope.axis.is_some_and(|outer| Some(outer) != axis) {
            return Some(self.skipped());
        }
        let replaced = match settings[2] {
            Some(with) => self.replacements(with, &file.properties, scope)?,
            None => Vec::new(),
        };
        let declared = &file.properties;
        let numbers = &self.game_numbers(&file, &entry.file);
        let inner = Scope {
            name: &name,
            file: &entry.file,
            declared,
            numbers,
            replaced,
            axis,
            outer: Some(scope),
        };
        self.node(trees, file.behavior, &inner, depth + 1)
    }
}
