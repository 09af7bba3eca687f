//! Reading a cutscene's file: its outer parts and its branches.

use bonsai_bt::Behavior;

use super::step::{Goal, Move, Step};
use super::{Script, leaves};
use crate::json::{Json, MAX_REPORTED};
use crate::{Easing, Error, Problem, Value, names};

/// The newest format that this release reads.
const VERSION: f64 = 1.0;
const MAX_DEPTH: usize = 32;
const MAX_LEAVES: usize = 1000;
const MAX_PROPERTIES: usize = 256;
/// Of all its leaves together. Skipping plays them through unseen, and must be quick.
const MAX_SECONDS: f64 = 900.0;
const EXAMPLE: &str = r#"start from { "version": 1, "behavior": { "move_to": "door" } }"#;

type Branch = fn(Vec<Behavior<usize>>) -> Behavior<usize>;
const BRANCHES: [(&str, Branch); 3] =
    [("sequence", Behavior::Sequence), ("parallel", Behavior::WhenAll), ("race", Behavior::Race)];

#[derive(Default)]
pub(super) struct Reader {
    properties: Vec<(String, Value)>,
    pub problems: Vec<Problem>,
    steps: Vec<Step>,
}

pub(super) fn script(
    name: &str,
    source: &str,
    overrides: Vec<(String, Value)>,
) -> Result<Script, Error> {
    let top = Json::parse(source)?;
    let not_a_cutscene = || top.error("this is not a cutscene: it has no `behavior`", EXAMPLE);
    check_version(top, &top.members().ok_or_else(not_a_cutscene)?)?;

    let mut reader = Reader::default();
    let keys = ["behavior", "description", "properties", "lock", "kind", "version", "$schema"];
    let fields = top.fields(&keys, &mut reader.problems).ok_or_else(not_a_cutscene)?;
    let description = reader.plain(fields[1], Json::string, "`description`", "text");
    let lock = reader.plain(fields[3], Json::bool, "`lock`", "true or false");
    let is_cutscene = |json: &Json| json.string().filter(|kind| names::same(kind, "cutscene"));
    reader.plain(fields[4], is_cutscene, "`kind`", "\"cutscene\"");
    reader.declare(fields[2], &overrides);

    let Some(root) = fields[0] else {
        reader.problems.push(not_a_cutscene());
        return Err(Error { problems: reader.problems });
    };
    let authored = reader.node(root, 0, false);
    if reader.steps.iter().map(Step::longest).sum::<f64>() > MAX_SECONDS {
        let cause = format!("the leaves take more than {MAX_SECONDS} seconds in all");
        reader.problems.push(root.error(cause, "give times in seconds, or split the scene"));
    }
    // It takes no time in a scene that has come back by itself.
    let back = Move { goal: Goal::Previous, seconds: None, easing: Easing::Sigmoid, cut: false };
    let behavior = Behavior::Sequence(vec![authored, reader.leaf(Step::Move(back))]);

    let warnings = Error::unless_warnings(reader.problems)?;
    Ok(Script {
        name: name.to_owned(),
        source: source.to_owned(),
        overrides,
        description: description.unwrap_or_default(),
        lock: lock.unwrap_or(true),
        behavior,
        steps: reader.steps,
        warnings: warnings.into_iter().map(|warning| warning.in_file(name)).collect(),
    })
}

fn check_version(top: Json, members: &[(String, Json)]) -> Result<(), Problem> {
    let json = members.iter().find(|(key, _)| names::same(key, "version")).map(|(_, json)| *json);
    let version = json.and_then(|json| json.number().or_else(|| json.string()?.parse().ok()));
    let (cause, remedy) = match version {
        Some(VERSION) => return Ok(()),
        Some(newer) if newer > VERSION => (
            format!("this cutscene has version {newer}, and this leadroom reads up to {VERSION}"),
            "update leadroom".to_owned(),
        ),
        _ => {
            ("the cutscene has no known `version`".into(), format!("write \"version\": {VERSION}"))
        }
    };
    Err(json.unwrap_or(top).error(cause, remedy))
}

impl Reader {
    fn plain<'a, T>(
        &mut self,
        json: Option<Json<'a>>,
        read: impl Fn(&Json<'a>) -> Option<T>,
        what: &str,
        wanted: &str,
    ) -> Option<T> {
        let value = read(&json?);
        if value.is_none() {
            self.problems.push(json?.error(format!("{what} is wrong"), format!("give {wanted}")));
        }
        value
    }

    fn declare(&mut self, json: Option<Json>, overrides: &[(String, Value)]) {
        let few = |json: &_| Json::members(json).filter(|all| all.len() <= MAX_PROPERTIES);
        let wanted = format!(r#"up to {MAX_PROPERTIES} of them, as in {{ "Pause": 0.5 }}"#);
        for (name, json) in self.plain(json, few, "`properties`", &wanted).unwrap_or_default() {
            if self.problems.len() >= MAX_REPORTED {
                break;
            } else if self.property(&name).is_some() {
                self.problems.push(json.error(format!("`{name}` is declared twice"), "keep one"));
            }
            let fields = json.fields(&["default", "description"], &mut self.problems);
            let default = fields.and_then(|fields| fields[0]).or(Some(json));
            let what = format!("the default of `{name}`");
            let value = self.plain(default, Json::value, &what, "a number, a word, true or false");
            self.properties.extend(value.map(|value| (name, value)));
        }
        for (name, value) in overrides {
            if let Some(property) = self.property(name) {
                property.clone_from(value);
            } else {
                let remedy = names::suggest(name, self.properties.iter().map(|(n, _)| n.as_str()));
                self.problems.push(Problem::error(format!("it has no property `{name}`"), remedy));
            }
        }
    }

    pub fn property(&mut self, name: &str) -> Option<&mut Value> {
        self.properties.iter_mut().find(|(known, _)| names::same(known, name)).map(|(_, v)| v)
    }

    fn leaf(&mut self, step: Step) -> Behavior<usize> {
        self.steps.push(step);
        Behavior::Action(self.steps.len() - 1)
    }

    /// `raced` says whether something else can end it.
    fn node(&mut self, json: Json, depth: usize, raced: bool) -> Behavior<usize> {
        self.try_node(json, depth, raced).unwrap_or_else(|problem| {
            self.problems.push(problem);
            Behavior::WaitForever
        })
    }

    fn try_node(
        &mut self,
        json: Json,
        depth: usize,
        raced: bool,
    ) -> Result<Behavior<usize>, Problem> {
        if depth > MAX_DEPTH {
            let cause = format!("branches are nested more than {MAX_DEPTH} deep");
            return Err(json.error(cause, "flatten them"));
        }
        let mut members = json.members().unwrap_or_default();
        members.retain(|(key, _)| key != "note");
        let [(name, body)] = &members[..] else {
            let remedy = r#"write each as { "wait": 1 }, and put several in a `sequence`"#;
            return Err(json.error("a node must be an object with exactly one name", remedy));
        };
        if let Some((name, branch)) = BRANCHES.iter().find(|(known, _)| names::same(known, name)) {
            return self.children(name, *body, depth, raced || *name == "race").map(branch);
        }
        let Some(step) = leaves::read(name, *body, self) else {
            let known = BRANCHES.iter().map(|(name, _)| *name).chain(leaves::names());
            return Err(
                json.error(format!("there is no node `{name}`"), names::suggest(name, known))
            );
        };
        if let (Step::WaitFor { event, timeout: None }, false) = (&step, raced) {
            let cause = format!("the scene waits until it is skipped if `{event}` never comes");
            self.problems.push(Problem::warning(cause, "give a `timeout`").at_line(json.line()));
        }
        Ok(self.leaf(step))
    }

    fn children(
        &mut self,
        name: &str,
        json: Json,
        depth: usize,
        raced: bool,
    ) -> Result<Vec<Behavior<usize>>, Problem> {
        let Some(items) = json.items().filter(|items| !items.is_empty()) else {
            return Err(json.error(format!("`{name}` has no nodes"), "list one or more in [ ]"));
        };
        let (mut children, mut movers) = (Vec::new(), 0);
        for item in items {
            let first = self.steps.len();
            if self.problems.len() >= MAX_REPORTED {
                return Err(json.error("there are too many problems to list", "fix those above"));
            } else if first >= MAX_LEAVES {
                let cause = format!("the scene has more than {MAX_LEAVES} leaves");
                return Err(item.error(cause, "split it"));
            }
            children.push(self.node(item, depth + 1, raced));
            movers += usize::from(self.steps[first..].iter().any(|s| matches!(s, Step::Move(_))));
        }
        if name != "sequence" && movers > 1 {
            let cause = format!("two nodes of this `{name}` move the camera at once");
            return Err(json.error(cause, "put the moves in a `sequence`"));
        }
        Ok(children)
    }
}
