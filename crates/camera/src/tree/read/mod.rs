//! Reads a tree's behavior, through its includes, and reports every fault on the way.

mod leaf;
mod values;

use super::Trees;
use super::file::{Declared, TreeFile};
use super::node::{Argument, LeafUse, Node, Source};
use crate::facts::fingerprint;
use crate::json::{Json, MAX_REPORTED};
use crate::leaves::param;
use crate::{Problem, names};

const MAX_DEPTH: usize = 64;
const MAX_NODES: usize = 4096;
/// Bounds the work on files that include each other many times over.
const MAX_BYTES_READ: usize = 16 << 20;
const BRANCHES: [&str; 5] = ["each", "sequence", "select", "not", "include"];

/// One file's view of the properties.
struct Scope<'a> {
    /// The tree's name and its file's.
    name: &'a str,
    file: &'a str,
    declared: &'a [Declared],
    /// What the includer has put in the place of some of them.
    replaced: Vec<(String, Source)>,
    /// The one axis for which the file is included.
    axis: Option<usize>,
    outer: Option<&'a Scope<'a>>,
}

#[derive(Default)]
pub(super) struct Reading {
    pub leaves: Vec<LeafUse>,
    pub arguments: Vec<Argument>,
    /// The top file's properties, then those of included files that are in use, with their files.
    pub declared: Vec<(Declared, String)>,
    pub problems: Vec<Problem>,
    /// Differs between trees whose files differ.
    pub fingerprint: u64,
    nodes: usize,
    slots: usize,
    bytes: usize,
}

impl Reading {
    pub fn top(&mut self, trees: &Trees, name: &str, label: &str, file: &TreeFile) -> Option<Node> {
        self.declared = file.properties.iter().map(|p| (p.clone(), label.to_owned())).collect();
        let declared = &file.properties;
        let scope =
            Scope { name, file: label, declared, replaced: vec![], axis: None, outer: None };
        self.node(trees, file.behavior, &scope, 0)
    }

    fn fault<T>(&mut self, scope: &Scope, problem: Problem) -> Option<T> {
        self.problems.push(problem.in_file(scope.file));
        None
    }

    fn node(&mut self, trees: &Trees, json: Json, scope: &Scope, depth: usize) -> Option<Node> {
        if self.problems.len() >= MAX_REPORTED || self.nodes > MAX_NODES {
            return None;
        }
        self.nodes += 1;
        self.bytes += json.text().len();
        if depth > MAX_DEPTH || self.nodes > MAX_NODES || self.bytes > MAX_BYTES_READ {
            self.nodes = MAX_NODES + 1;
            let cause =
                format!("the tree is too large: over {MAX_DEPTH} deep or {MAX_NODES} nodes");
            return self.fault(scope, json.error(cause, "make it simpler"));
        }
        let Some((name, body)) = name_and_body(json) else {
            let remedy = r#"write one name and its settings, such as { "follow": { "axis": "x" } }; put several in a list under `each`"#;
            return self.fault(scope, json.error("this is not one node", remedy));
        };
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
                let Some(items) = body.items().filter(|items| !items.is_empty()) else {
                    let cause = format!("`{branch}` is empty or is not a list");
                    return self.fault(scope, body.error(cause, "give it a list of nodes: [ … ]"));
                };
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
        let mut settings = body.and_then(|b| b.fields(known, &mut problems)).unwrap_or(vec![body]);
        if let (Some(Some(bare)), []) = (settings.first(), known) {
            problems.push(bare.error("this leaf has no settings", "write its name alone"));
        }
        self.problems.extend(problems.into_iter().map(|problem| problem.in_file(scope.file)));
        settings.resize(known.len(), None);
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
        self.bytes += entry.text.len();
        self.fingerprint = self.fingerprint.rotate_left(7) ^ fingerprint(entry.text.chars());
        let mut problems = Vec::new();
        let file = TreeFile::read(&entry.text, &mut problems).map_err(|p| problems.push(p));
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
        let inner =
            Scope { name: &name, file: &entry.file, declared, replaced, axis, outer: Some(scope) };
        self.node(trees, file.behavior, &inner, depth + 1)
    }
}

/// `"grounded"` or `{ "follow": … }`, with a `note` allowed beside the name.
fn name_and_body(json: Json) -> Option<(String, Option<Json>)> {
    if let Some(name) = json.string() {
        return Some((name, None));
    }
    let mut members = json.members()?;
    members.retain(|(key, _)| key != "note");
    let [(name, body)] = <[_; 1]>::try_from(members).ok()?;
    Some((name, Some(body)))
}
