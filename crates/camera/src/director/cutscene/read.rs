//! Reads a cutscene's properties and branches. The syntax is that of `crate::files::tree_file`.

use super::action::{Action, Goal, Move};
use super::node::SceneNode;
use super::{Script, leaves};
use crate::files::expression::{Expression, Lookup};
use crate::files::json::{Json, MAX_REPORTED};
use crate::files::tree_file::{self, Declared, Dialect, NodeCounter, TreeFile, WrittenNode};
use crate::{Easing, Error, Problem, Value, names};

const DIALECT: Dialect = Dialect {
    noun: "cutscene",
    full_noun: "cutscene",
    example: r#"{ "move_to": "door" }"#,
    example_node: r#"{ "wait": 1 }"#,
    list_branch: "sequence",
    own_keys: &["lock", "kind"],
    property_keys: &["default", "description"],
    max_depth: 32,
};
const MAX_LEAVES: usize = 1000;
/// Of all its leaves together. Skipping plays them through unseen, and must be quick.
const MAX_SECONDS: f64 = 900.0;
const BRANCHES: [&str; 3] = ["sequence", "parallel", "race"];

#[derive(Default)]
pub(super) struct SceneReader {
    pub properties: Vec<Declared>,
    pub problems: Vec<Problem>,
    actions: Vec<Action>,
    counter: NodeCounter,
}

pub(super) fn script(
    name: &str,
    source: &str,
    overrides: Vec<(String, Value)>,
) -> Result<Script, Error> {
    let mut reader = SceneReader::default();
    let file = TreeFile::read(source, &DIALECT, &mut reader.problems)?;
    let (lock, kind) = (file.own[0], file.own[1]);
    if let Some(json) = lock.filter(|json| json.bool().is_none()) {
        reader.problems.push(json.error("`lock` is wrong", "give true or false"));
    }
    if let Some(json) = kind.filter(|j| !j.string().is_some_and(|k| names::same(&k, "cutscene"))) {
        reader.problems.push(json.error("`kind` is wrong", "give \"cutscene\""));
    }
    reader.properties = file.properties;
    overrides.iter().for_each(|(name, value)| reader.set_property(name, value));

    let authored = reader.node(file.behavior, 0, false);
    if reader.actions.iter().map(Action::longest).sum::<f64>() > MAX_SECONDS {
        let cause = format!("the leaves take more than {MAX_SECONDS} seconds in all");
        let remedy = "give times in seconds, or split the scene";
        reader.problems.push(file.behavior.error(cause, remedy));
    }
    // Every scene ends with a return, which takes no time if the camera is back already.
    let back = Move { goal: Goal::Previous, seconds: None, easing: Easing::Sigmoid, cut: false };
    let root = SceneNode::Sequence(vec![authored, reader.leaf(Action::Move(back))]);

    let warnings = Error::unless_warnings(reader.problems)?;
    Ok(Script {
        name: name.to_owned(),
        source: source.to_owned(),
        overrides,
        description: file.description,
        lock: lock.and_then(|json| json.bool()).unwrap_or(true),
        root,
        actions: reader.actions,
        warnings: warnings.into_iter().map(|warning| warning.in_file(name)).collect(),
    })
}

impl Lookup for SceneReader {
    fn find(&mut self, name: &str) -> Option<Expression> {
        Expression::constant(self.property(name)?)
    }

    fn remedy(&self, name: &str) -> String {
        match names::nearest(name, self.properties.iter().map(|p| p.name.as_str())) {
            Some(near) if !names::same(near, name) => format!("did you mean `{near}`?"),
            _ => "declare it as a number under `properties`".to_owned(),
        }
    }
}

impl SceneReader {
    fn set_property(&mut self, name: &str, value: &Value) {
        match self.properties.iter_mut().find(|known| names::same(&known.name, name)) {
            Some(property) => property.default.clone_from(value),
            None => {
                let remedy = names::suggest(name, self.properties.iter().map(|p| p.name.as_str()));
                self.problems.push(Problem::error(format!("it has no property `{name}`"), remedy));
            }
        }
    }

    pub fn property(&self, name: &str) -> Option<&Value> {
        self.properties.iter().find(|known| names::same(&known.name, name)).map(|p| &p.default)
    }

    fn leaf(&mut self, action: Action) -> SceneNode {
        self.actions.push(action);
        SceneNode::Leaf(self.actions.len() - 1)
    }

    /// `raced` says whether the node is inside a `race`, where another node can end it.
    fn node(&mut self, json: Json, depth: usize, raced: bool) -> SceneNode {
        let errors = self.problems.iter().filter(|problem| problem.is_error()).count();
        if errors >= MAX_REPORTED || self.counter.is_spent() {
            return SceneNode::EMPTY;
        }
        self.try_node(json, depth, raced).unwrap_or_else(|problem| {
            self.problems.push(problem);
            SceneNode::EMPTY
        })
    }

    fn try_node(&mut self, json: Json, depth: usize, raced: bool) -> Result<SceneNode, Problem> {
        let WrittenNode { name, body } = self.counter.read(json, depth, &DIALECT)?;
        if let Some(branch) = BRANCHES.into_iter().find(|known| names::same(known, &name)) {
            return self.branch(branch, body.unwrap_or(json), depth, raced || branch == "race");
        }
        let Some(action) = leaves::read(&name, json, body, self) else {
            let remedy = names::suggest(&name, BRANCHES.into_iter().chain(leaves::names()));
            return Err(json.error(format!("there is no node `{name}`"), remedy));
        };
        if let (Action::WaitFor { event, timeout: None }, false) = (&action, raced) {
            let cause = format!("the scene waits until it is skipped if `{event}` never comes");
            self.problems.push(Problem::warning(cause, "give a `timeout`").at_line(json.line()));
        }
        Ok(self.leaf(action))
    }

    fn branch(
        &mut self,
        name: &str,
        body: Json,
        depth: usize,
        raced: bool,
    ) -> Result<SceneNode, Problem> {
        let (mut children, mut movers) = (Vec::new(), 0);
        for item in tree_file::children(name, body)? {
            let first = self.actions.len();
            if first >= MAX_LEAVES {
                let cause = format!("the scene has more than {MAX_LEAVES} leaves");
                return Err(item.error(cause, "split it"));
            }
            children.push(self.node(item, depth + 1, raced));
            let is_move = |action: &Action| matches!(action, Action::Move(_));
            movers += usize::from(self.actions[first..].iter().any(is_move));
        }
        match name {
            "sequence" => Ok(SceneNode::Sequence(children)),
            _ if movers > 1 => {
                let cause = format!("two nodes of this `{name}` move the camera at once");
                Err(body.error(cause, "put the moves in a `sequence`"))
            }
            "parallel" => Ok(SceneNode::Parallel(children)),
            _ => Ok(SceneNode::Race(children)),
        }
    }
}
