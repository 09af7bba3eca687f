//! Cutscenes: behavior trees that run over time and take the camera away from the subject.

mod leaves;
pub(super) mod moves;
mod place;
mod read;
pub(super) mod scene;

pub(super) mod action;
pub(super) mod node;

use std::sync::Arc;

use leadroom_assets::CUTSCENES;

use action::Action;
pub use place::Place;
pub(super) use scene::{Places, Scene, SceneCommand, SceneContext, Screen};

use crate::{Error, Problem, Value, names};

/// A cutscene, read and checked, for [`Director::play`](crate::Director::play). It is cheap to clone.
///
/// ```
/// # use leadroom_camera as leadroom;
/// let scene = leadroom::Cutscene::parse("reveal", r#"{
///     "version": 1,
///     "behavior": { "sequence": [
///         { "move_to": { "place": "tower", "zoom": 24 } },
///         { "send": "ring-bell" },
///         { "wait": 1 }
///     ] }
/// }"#)?;
/// assert_eq!(scene.places(), ["tower"]);
/// # Ok::<(), leadroom::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Cutscene(Arc<Script>);

#[derive(Clone, Debug)]
struct Script {
    name: String,
    source: String,
    overrides: Vec<(String, Value)>,
    description: String,
    lock: bool,
    root: node::SceneNode,
    actions: Vec<Action>,
    warnings: Vec<Problem>,
}

impl Cutscene {
    /// Reads a cutscene from JSON. `name` stands for the file in any error, which lists every fault
    /// with its line.
    pub fn parse(name: &str, json: &str) -> Result<Self, Error> {
        Self::read(name, json, Vec::new())
    }

    /// A cutscene that comes with the library.
    ///
    /// `switch` visits the places `switch` and `door`. It sends `press-switch` at the one and
    /// `open-door` at the other, waits briefly for `door-open`, and returns within 6 seconds. Its
    /// properties are `Return` (`previous` or `player`), `Easing` and `CutIn`.
    pub fn builtin(name: &str) -> Result<Self, Error> {
        let Some((name, json)) = CUTSCENES.iter().find(|(known, _)| names::same(known, name))
        else {
            let remedy = names::suggest(name, CUTSCENES.iter().map(|(known, _)| *known));
            return Err(Problem::error(format!("there is no cutscene `{name}`"), remedy).into());
        };
        Self::parse(name, json)
    }

    /// The same cutscene with another value for one of the properties that it declares.
    pub fn with_property(&self, name: &str, value: impl Into<Value>) -> Result<Self, Error> {
        let mut overrides = self.0.overrides.clone();
        overrides.push((name.to_owned(), value.into()));
        Self::read(&self.0.name, &self.0.source, overrides)
    }

    /// The same cutscene with each place that it gives as numbers moved, as from a map's tiles to
    /// the game's world. Set its properties first.
    #[must_use]
    pub fn mapped(&self, point: impl Fn([f64; 3]) -> [f64; 3]) -> Self {
        let mut script = Script::clone(&self.0);
        script.actions.iter_mut().flat_map(Action::points_mut).for_each(|at| *at = point(*at));
        Self(Arc::new(script))
    }

    fn read(name: &str, json: &str, overrides: Vec<(String, Value)>) -> Result<Self, Error> {
        let script = read::script(name, json, overrides).map_err(|error| error.in_file(name))?;
        Ok(Self(Arc::new(script)))
    }

    /// The name that it was read under.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// What its file says that it shows.
    pub fn description(&self) -> &str {
        &self.0.description
    }

    /// The places and paths that the game must name before it plays.
    pub fn places(&self) -> Vec<&str> {
        distinct(self.0.actions.iter().flat_map(Action::places))
    }

    /// The events that it sends to the game.
    pub fn sends(&self) -> Vec<&str> {
        distinct(self.0.actions.iter().filter_map(|action| match action {
            Action::Send { event } => Some(event.as_str()),
            _ => None,
        }))
    }

    /// What is doubtful in its file.
    pub fn warnings(&self) -> &[Problem] {
        &self.0.warnings
    }
}

fn distinct<'a>(all: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    all.filter(|name| seen.insert(names::fold(name))).collect()
}
