//! Reads a tree's behavior, through its includes, and reports every fault on the way.

use super::Trees;
use super::file::{Declared, TreeFile};
use super::node::{Argument, Code, LeafUse, Node, Source};
use crate::camera::board::SLOTS;
use crate::camera::facts::fingerprint;
use crate::camera::json::{Json, MAX_REPORTED};
use crate::camera::kind::Kind;
use crate::camera::leaves::{self, Need, param};
use crate::camera::{Value, property};
use crate::{Problem, names};

pub(crate) const MAX_DEPTH: usize = 64;
pub(crate) const MAX_NODES: usize = 4096;
/// Bounds the work on files that include each other many times over.
const MAX_BYTES_READ: usize = 16 << 20;
pub(super) const BRANCHES: [&str; 5] = ["each", "sequence", "select", "not", "include"];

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

    fn replacements(
        &mut self,
        with: Json,
        theirs: &[Declared],
        scope: &Scope,
    ) -> Option<Vec<(String, Source)>> {
        if with.members().is_none() {
            let remedy = r#"write it as { "Window": 2 }"#;
            return self.fault(scope, with.error("`with` is not an object", remedy));
        }
        let known: Vec<&str> = theirs.iter().map(|property| property.name.as_str()).collect();
        let given = known.iter().zip(self.settings(Some(with), &known, scope));
        let given = given.filter_map(|(&name, json)| Some((name.to_owned(), json?)));
        given.map(|(name, json)| Some((name, self.source(json, scope)?))).collect()
    }

    fn axis(&mut self, json: Json, choices: &'static [&str], scope: &Scope) -> Option<usize> {
        let typed = json.string().unwrap_or_default();
        choices.iter().position(|choice| names::same(choice, &typed)).or_else(|| {
            let remedy = format!("give {}", Kind::Choice(choices).wanted());
            self.fault(scope, json.error(format!("{} is not an axis here", json.text()), remedy))
        })
    }

    /// A literal, or the property that it names.
    fn source(&mut self, json: Json, scope: &Scope) -> Option<Source> {
        let Some(value) = json.value() else {
            let remedy = "give a finite number, true or false, text, or a property's name";
            return self.fault(scope, json.error("this is not a value", remedy));
        };
        let named = if let Value::Text(name) = &value { self.property(name, scope) } else { None };
        Some(named.unwrap_or(Source::Literal(value)))
    }

    /// What a property's name stands for. The outermost file that knows the name decides.
    fn property(&mut self, name: &str, scope: &Scope) -> Option<Source> {
        let scopes = || std::iter::successors(Some(scope), |scope| scope.outer);
        let is_it = |known: &str| names::same(known, name);
        let declares = |scope: &Scope| scope.declared.iter().any(|p| is_it(&p.name));
        if !declares(scope) && property::find(property::common(), name).is_none() {
            return None;
        }
        if let Some((_, source)) = scopes().flat_map(|s| &s.replaced).find(|(n, _)| is_it(n)) {
            return Some(source.clone());
        }
        let owner = scopes().filter_map(|s| Some((s.declared.iter().find(|p| is_it(&p.name))?, s)));
        if let Some((declared, owner)) = owner.last()
            && !self.declared.iter().any(|(known, _)| is_it(&known.name))
        {
            self.declared.push((declared.clone(), owner.file.to_owned()));
        }
        Some(Source::Property(name.to_owned()))
    }

    fn argument(&mut self, name: &str, kind: Kind, json: Json, scope: &Scope) -> Option<Source> {
        // A choice such as "down" keeps its meaning in a tree that has a property `Down`.
        if let (Kind::Choice(_), Some(Ok(choice))) = (kind, json.value().map(|v| kind.accept(&v))) {
            return Some(Source::Literal(choice));
        }
        let source = self.source(json, scope)?;
        let Source::Literal(value) = &source else { return Some(source) };
        property::accept(name, kind, value).map(Source::Literal).map_or_else(
            |mut problem| {
                if let (Value::Text(typed), Some(_)) = (value, kind.limits()) {
                    let declared = scope.declared.iter().map(|property| property.name.as_str());
                    problem.remedy += &match names::nearest(typed, declared) {
                        Some(near) => format!("; or did you mean the property `{near}`?"),
                        None => ", or a name declared under `properties`".to_owned(),
                    };
                }
                self.fault(scope, problem.at_line(json.line()))
            },
            Some,
        )
    }

    fn leaf(
        &mut self,
        trees: &Trees,
        name: &str,
        json: Json,
        body: Option<Json>,
        scope: &Scope,
    ) -> Option<Node> {
        let (code, params) = trees.leaf(name).or_else(|| {
            let custom = trees.custom.iter().map(|leaf| leaf.name.as_str());
            let known =
                custom.chain(leaves::all().map(|leaf| -> &str { leaf.name })).chain(BRANCHES);
            let cause = format!("there is no node or leaf `{name}`");
            self.fault(scope, json.error(cause, names::suggest(name, known)))
        })?;
        let known: Vec<&str> = params.iter().map(|(name, ..)| name.as_str()).collect();
        let given = self.settings(body, &known, scope);

        // The axes to make a leaf for. One that is not on the included axis uses no property.
        let mut axes = vec![None];
        if let (Some(i), Code::BuiltIn(kind)) = (known.iter().position(|&n| n == "axis"), &code)
            && let (Kind::Choice(choices), default) = (params[i].1, kind.params[i].default)
        {
            let chosen = match given[i] {
                Some(json) => Some(choices[self.axis(json, choices, scope)?]),
                None => default,
            };
            axes = match chosen {
                Some("both") => vec![Some(0), Some(1)],
                chosen => vec![choices.iter().position(|&choice| Some(choice) == chosen)],
            };
            // A leaf with only `x` or `y` to choose from reads that axis, and does not move it.
            if choices != param::AXIS {
                axes.retain(|&axis| scope.axis.is_none_or(|only| axis != Some(1 - only)));
            }
        } else if scope.axis == Some(0)
            && matches!(&code, Code::BuiltIn(k) if k.needs.contains(&Need::Height))
        {
            axes.clear();
        }
        if axes.is_empty() {
            return Some(self.skipped());
        }

        let mut arguments = Vec::new();
        let mut label = names::kebab(name).replace('-', "_");
        for ((param, kind, default), given) in params.iter().zip(given) {
            let source = match (given, default) {
                (Some(json), _) => self.argument(param, *kind, json, scope),
                (None, Some(default)) => kind.accept(default).ok().map(Source::Literal),
                (None, None) => {
                    let cause = format!("`{name}` needs `{param}`");
                    self.fault(scope, json.error(cause, format!("give {}", kind.wanted())))
                }
            };
            match (&source, given.filter(|_| param != "axis")) {
                (Some(Source::Property(name)), _) => label += &format!(" {name}"),
                (Some(Source::Literal(value)), Some(_)) => label += &format!(" {value}"),
                _ => {}
            }
            arguments.push(source.map(|source| Argument { kind: *kind, source }));
        }
        let arguments: Vec<Argument> = arguments.into_iter().collect::<Option<_>>()?;

        let mut nodes = Vec::new();
        for axis in axes {
            let first = self.arguments.len();
            self.arguments.extend(arguments.iter().cloned());
            let mut label = label.clone();
            if let (Some(axis), Some(i)) = (axis, known.iter().position(|&name| name == "axis")) {
                self.arguments[first + i].source = Source::Literal(param::EASED_AXES[axis].into());
                label = format!("{label} ({})", param::EASED_AXES[axis]);
            }
            let arguments = first..self.arguments.len();
            let leaf = LeafUse { code: code.clone(), arguments, axis, slot: self.slots, label };
            if leaf.needs(Need::Slot) || matches!(code, Code::Custom(_)) {
                self.slots += 1;
                if self.slots > SLOTS {
                    let cause = format!("over {SLOTS} leaves that keep a memory, such as `{name}`");
                    return self.fault(scope, json.error(cause, "use fewer"));
                }
            }
            nodes.push(self.add(leaf));
        }
        if nodes.len() == 1 { nodes.pop() } else { Some(Node::Sequence(nodes)) }
    }

    fn skipped(&mut self) -> Node {
        let label = "(other axis)".to_owned();
        self.add(LeafUse { code: Code::Skipped, arguments: 0..0, axis: None, slot: 0, label })
    }

    fn add(&mut self, leaf: LeafUse) -> Node {
        self.leaves.push(leaf);
        Node::Leaf((self.leaves.len() - 1) as u16)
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
