//! The numbers that are fitted, as a point for the search.

use std::error::Error;
use std::fmt;

use leadroom_camera::{Camera, Tree, Tuning};
use serde_json::Value as Json;

/// The numbers of the tree's file that are fitted, by the end of their JSON pointer, with their ranges.
/// In an expression, it is the number at the end, if there is one.
const IN_THE_TREE: [(&str, [f64; 2]); 9] = [
    ("/Lookahead/default", [0.5, 1.1]),
    ("/Ahead/default", [4.0, 16.0]),
    ("/Window/default", [4.0, 16.0]),
    ("/Slack/default", [10.0, 30.0]),
    ("/keep_path_in_view/softening", [0.03, 2.0]),
    ("/keep_path_in_view/firmness", [0.3, 24.0]),
    ("/keep_path_in_view/margin", [0.2, 1.2]),
    ("/keep_path_in_view/lead", [15.0, 50.0]),
    ("/keep_path_in_view/limit", [1.0, 20.0]),
];

#[derive(Clone)]
struct Number {
    name: String,
    range: [f64; 2],
    value: f64,
}

#[derive(Clone)]
pub struct Numbers {
    tree: Json,
    all: Vec<Number>,
}

/// The text before the number that ends `text`, the number, and any % after it.
fn split(text: &str) -> Option<(&str, f64, &str)> {
    let end = text.trim_end_matches('%').len();
    let start = text.rfind(' ').map_or(0, |space| space + 1);
    Some((&text[..start], text[start..end].parse().ok()?, &text[end..]))
}

fn find(json: &Json, pointer: &str, found: &mut Vec<Number>) {
    match json {
        Json::Object(fields) => {
            fields.iter().for_each(|(k, v)| find(v, &format!("{pointer}/{k}"), found))
        }
        Json::Array(items) => {
            items.iter().enumerate().for_each(|(i, v)| find(v, &format!("{pointer}/{i}"), found));
        }
        _ => {
            let value = json.as_f64().or_else(|| Some(split(json.as_str()?)?.1));
            let range = IN_THE_TREE.iter().find(|(end, _)| pointer.ends_with(end));
            found.extend(value.zip(range).map(|(value, &(_, range))| Number {
                name: pointer.to_owned(),
                range,
                value,
            }));
        }
    }
}

impl Numbers {
    pub fn shipped(tree: &str) -> Result<Self, serde_json::Error> {
        let (tree, mut tuning) = (serde_json::from_str(tree)?, Tuning::FITTED);
        let number = |(name, range, value): (&str, _, &mut f64)| Number {
            name: name.to_owned(),
            range,
            value: *value,
        };
        let mut all: Vec<Number> = tuning.numbers().into_iter().map(number).collect();
        find(&tree, "", &mut all);
        Ok(Self { tree, all })
    }

    /// Each number's place in its range, on a log scale from 0 to 1.
    pub fn point(&self) -> Vec<f64> {
        self.all
            .iter()
            .map(|Number { range: [a, b], value, .. }| (value / a).ln() / (b / a).ln())
            .collect()
    }

    /// The numbers at `point`, to three figures. A place outside a range is mirrored back into it.
    pub fn at(&self, point: &[f64]) -> Self {
        let mut numbers = self.clone();
        for (Number { range: [a, b], value, .. }, place) in numbers.all.iter_mut().zip(point) {
            let exact = *a * (*b / *a).powf(1.0 - (place.rem_euclid(2.0) - 1.0).abs());
            *value = format!("{exact:.2e}").parse().unwrap_or(exact);
        }
        numbers
    }

    pub fn camera(&self) -> Result<Camera, Box<dyn Error>> {
        let (mut tree, mut tuning) = (self.tree.clone(), Tuning::FITTED);
        let mut all = self.all.iter();
        tuning
            .numbers()
            .into_iter()
            .zip(&mut all)
            .for_each(|((.., slot), number)| *slot = number.value);
        for Number { name, value, .. } in all {
            let slot = tree.pointer_mut(name).ok_or("the tree has changed")?;
            *slot = match slot.as_str().and_then(split) {
                Some((before, _, after)) => format!("{before}{value}{after}").into(),
                None => (*value).into(),
            };
        }
        let mut camera = Camera::new(Tree::parse("foresight", &tree.to_string())?);
        camera.set_tuning(tuning);
        Ok(camera)
    }
}

impl fmt::Display for Numbers {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.all.iter().try_for_each(|number| writeln!(f, "{} = {}", number.name, number.value))
    }
}
