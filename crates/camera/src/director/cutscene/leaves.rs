//! Reading a cutscene's leaves. Each has a row in `LEAVES`.

use super::Place;
use super::action::{Action, Goal, Move, Stop};
use super::read::SceneReader;
use crate::files::expression::{self, is_negation};
use crate::files::json::Json;
use crate::files::tree_file;
use crate::is_sane;
use crate::values::kind::Kind;
use crate::{DEFAULT_ZOOM, Easing, Value, ViewKind, names};

const MAX_STOPS: usize = 256;

struct Row {
    name: &'static str,
    /// The first may be given alone, with no name.
    arguments: &'static [&'static str],
    read: fn(&mut Arguments) -> Action,
}

static LEAVES: [Row; 11] = [
    Row {
        name: "move_to",
        arguments: &["place", "seconds", "easing", "cut", "zoom", "yaw", "pitch", "fov"],
        read: |given| given.route("place", Easing::Sigmoid),
    },
    Row {
        name: "follow_path",
        arguments: &["path", "seconds", "easing", "cut", "zoom", "yaw", "pitch", "fov"],
        read: |given| given.route("path", Easing::Smooth),
    },
    Row {
        name: "return",
        arguments: &["to", "seconds", "easing", "cut"],
        read: |given| {
            let to = given.word("to", Kind::Choice(&["previous", "player"]));
            let goal = if to.as_deref() == Some("player") { Goal::Player } else { Goal::Previous };
            given.moving(goal, Easing::Sigmoid)
        },
    },
    Row {
        name: "zoom",
        arguments: &["to", "seconds", "easing"],
        read: |given| Action::Zoom {
            to: given.need("to", Kind::Zoom).number("to", Kind::Zoom).unwrap_or(1.0),
            seconds: given.seconds(1.0),
            easing: given.easing(Easing::Sigmoid),
        },
    },
    Row {
        name: "wait",
        arguments: &["seconds"],
        read: |given| Action::Wait { seconds: given.need("seconds", Kind::Seconds).seconds(0.0) },
    },
    Row {
        name: "shake",
        arguments: &["strength", "seconds"],
        read: |given| Action::Shake {
            strength: given.number("strength", Kind::Factor).unwrap_or(0.3),
            seconds: given.seconds(0.5),
        },
    },
    Row {
        name: "letterbox",
        arguments: &["to", "seconds"],
        read: |given| Action::Letterbox { to: given.share("to"), seconds: given.seconds(0.4) },
    },
    Row {
        name: "fade",
        arguments: &["to", "seconds"],
        read: |given| Action::Fade { to: given.share("to"), seconds: given.seconds(0.5) },
    },
    Row {
        name: "send",
        arguments: &["event"],
        read: |given| Action::Send { event: given.event() },
    },
    Row {
        name: "wait_for",
        arguments: &["event", "timeout"],
        read: |given| Action::WaitFor {
            event: given.event(),
            timeout: given.number("timeout", Kind::Seconds),
        },
    },
    Row {
        name: "view",
        arguments: &["to"],
        read: |given| {
            let views = Kind::Choice(&["side", "rail", "orbit", "first", "first-person"]);
            let name = given.need("to", views).word("to", views).unwrap_or_default();
            Action::View { to: ViewKind::named(&name).unwrap_or_default() }
        },
    },
];

pub(super) fn names() -> impl Iterator<Item = &'static str> {
    LEAVES.iter().map(|row| row.name)
}

/// The leaf of that name, if there is one. Faults in its arguments are left with `reader`.
pub(super) fn read(
    name: &str,
    node: Json,
    body: Option<Json>,
    reader: &mut SceneReader,
) -> Option<Action> {
    let row = LEAVES.iter().find(|row| names::same(row.name, name))?;
    let settings = tree_file::settings(body, row.arguments, &mut reader.problems);
    Some((row.read)(&mut Arguments { row, node, settings, reader }))
}

struct Arguments<'a, 'r> {
    row: &'r Row,
    node: Json<'a>,
    settings: Vec<Option<Json<'a>>>,
    reader: &'r mut SceneReader,
}

impl<'a> Arguments<'a, '_> {
    fn json(&self, name: &str) -> Option<Json<'a>> {
        let index = self.row.arguments.iter().position(|known| *known == name)?;
        *self.settings.get(index)?
    }

    fn refuse(&mut self, name: &str, fault: &str, remedy: String) {
        let cause = format!("`{name}` of `{}` {fault}", self.row.name);
        let place = self.json(name).unwrap_or(self.node);
        self.reader.problems.push(place.error(cause, remedy));
    }

    fn need(&mut self, name: &str, kind: Kind) -> &mut Self {
        if self.json(name).is_none() {
            let problem = tree_file::missing_setting(self.node, self.row.name, name, kind);
            self.reader.problems.push(problem);
        }
        self
    }

    /// The argument, or the value of the property or expression that it spells.
    fn value(&mut self, name: &str, kind: Kind) -> Option<Value> {
        let mut value = self.json(name)?.value();
        let mut source = String::new();
        if let Some(Value::Text(text)) = &value {
            let is_number = kind.limits().is_some();
            let declared = self.reader.properties.iter().map(|property| property.name.as_str());
            let is_negated = is_number && is_negation(text, declared);
            if let Some(property) = self.reader.property(text).filter(|_| !is_negated) {
                source = format!(" (`{text}` is {property})");
                value = Some(property.clone());
            } else if is_number && kind.spelled(text).is_none() {
                let line = self.json(name)?.line();
                let parsed = expression::parse(text, self.reader);
                let parsed = parsed.map_err(|p| self.reader.problems.push(p.at_line(line))).ok()?;
                let length = parsed.value(DEFAULT_ZOOM, &|_| None)?;
                let is_share = length.share != 0.0;
                value =
                    Some(if is_share { Value::Share(length.share) } else { length.tiles.into() });
            }
        }
        let accepted = value.map_or(Err("is of the wrong type"), |value| kind.accept(&value));
        let remedy = format!("give {}", kind.wanted());
        accepted.map_err(|fault| self.refuse(name, &format!("{fault}{source}"), remedy)).ok()
    }

    fn number(&mut self, name: &str, kind: Kind) -> Option<f64> {
        if let Value::Number(number) = self.value(name, kind)? { Some(number) } else { None }
    }

    fn word(&mut self, name: &str, kind: Kind) -> Option<String> {
        if let Value::Text(word) = self.value(name, kind)? { Some(word) } else { None }
    }

    fn seconds(&mut self, default: f64) -> f64 {
        self.number("seconds", Kind::Seconds).unwrap_or(default)
    }

    fn share(&mut self, name: &str) -> f64 {
        let share = self.number(name, Kind::Number).unwrap_or(1.0);
        if !(0.0..=1.0).contains(&share) {
            self.refuse(name, "is out of range", "give a number from 0 to 1".into());
        }
        share
    }

    fn easing(&mut self, default: Easing) -> Easing {
        let name = self.word("easing", Kind::Choice(&Easing::NAMES));
        name.and_then(|name| Easing::named(&name)).unwrap_or(default)
    }

    fn event(&mut self) -> String {
        self.need("event", Kind::Name).word("event", Kind::Name).unwrap_or_default()
    }

    fn moving(&mut self, goal: Goal, easing: Easing) -> Action {
        Action::Move(Move {
            goal,
            seconds: self.number("seconds", Kind::Seconds),
            easing: self.easing(easing),
            cut: self.value("cut", Kind::Switch) == Some(Value::Bool(true)),
        })
    }

    fn route(&mut self, name: &str, easing: Easing) -> Action {
        let stops = self.need(name, Kind::Name).json(name).map_or(Some(Vec::new()), stops);
        let stops = stops.unwrap_or_else(|| {
            let remedy = format!("give a place's name, [x, y], or a list of 1 to {MAX_STOPS} such");
            self.refuse(name, "names no place", remedy);
            Vec::new()
        });
        let lens = Place {
            zoom: self.number("zoom", Kind::Zoom),
            yaw: self.number("yaw", Kind::Degrees),
            pitch: self.number("pitch", Kind::Degrees),
            fov: self.number("fov", Kind::Degrees),
            ..Place::default()
        };
        for fault in lens.check().err().into_iter().flat_map(|error| error.problems) {
            self.reader.problems.push(fault.at_line(self.node.line()));
        }
        self.moving(Goal::Route { stops, lens }, easing)
    }
}

fn stops(json: Json) -> Option<Vec<Stop>> {
    if let Some(only) = stop(json) {
        return Some(vec![only]);
    }
    let items = json.items().filter(|items| (1..=MAX_STOPS).contains(&items.len()))?;
    items.into_iter().map(stop).collect()
}

fn stop(json: Json) -> Option<Stop> {
    if let Some(name) = json.string() {
        return (!name.trim().is_empty()).then_some(Stop::Named(name));
    }
    let numbers = json.items()?.into_iter().map(|item| item.number().filter(|&n| is_sane(n)));
    match numbers.collect::<Option<Vec<f64>>>()?[..] {
        [x, y] => Some(Stop::At([x, y, 0.0])),
        [x, y, z] => Some(Stop::At([x, y, z])),
        _ => None,
    }
}
