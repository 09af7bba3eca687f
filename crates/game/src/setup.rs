//! What to play, and how.

use std::path::PathBuf;

use glam::DVec2;

use super::cast_names;
use super::room::{is_free, nearest_free};
use super::space::{Area, cell_of};
use crate::Shipped;
use leadroom_camera::{Error, Problem, Shape, Value, names};
use leadroom_level::{Files, Level};

/// The choices that the command line offers.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// The map, or `None` for the demo.
    pub map: Option<PathBuf>,
    /// The player's numbers, or `None` for the `player.json` beside the map, or else the fox's.
    pub player: Option<PathBuf>,
    /// The name or file of a tree to run in place of every zone's own.
    pub tree: Option<String>,
    /// Properties that beat every zone's.
    pub set: Vec<(String, Value)>,
    /// Where to start, in place of the map's spawn.
    pub start: Option<Start>,
    /// The layers to take as ground.
    pub solid: Vec<String>,
    /// The screen's width over its height.
    pub aspect: f64,
    /// Leaves out enemies, triggers, talk, the chase and the ending, and opens every door.
    pub peaceful: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self {
            map: None,
            player: None,
            tree: None,
            set: Vec::new(),
            start: None,
            solid: Vec::new(),
            aspect: 16.0 / 9.0,
            peaceful: false,
        }
    }
}

/// Where the player starts, in place of the map's spawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// In the zone of this name.
    Zone(String),
    /// With the feet at this place, in tiles.
    At([f64; 2]),
}

impl Setup {
    /// Reads the map.
    pub fn level(&self, files: &Files) -> Result<Level, Error> {
        let path = self.map.clone().unwrap_or_else(|| files.shipped(crate::DEMO));
        let mut options = leadroom_level::Options::default();
        (options.solid, options.cast) = (self.solid.clone(), cast_names());
        leadroom_level::load(files, path, &options)
    }

    /// Where the feet of a body of `size` start. `harms` tells of places to keep out of.
    pub(super) fn feet(
        &self,
        level: &Level,
        size: DVec2,
        harms: impl Fn(Area) -> bool,
    ) -> Result<DVec2, Problem> {
        let found = match &self.start {
            None => Ok(level.spawn.into()),
            Some(Start::At(feet)) if level.extent.contains(*feet) => Ok((*feet).into()),
            Some(Start::At([x, y])) => {
                let ([left, top], [right, bottom]) = (level.extent.min, level.extent.max);
                let remedy = format!("give tiles from {left},{top} to {right},{bottom}");
                Err(Problem::error(format!("the start {x},{y} is outside the map"), remedy))
            }
            Some(Start::Zone(name)) => {
                match level.zones.iter().find(|z| names::same(&z.name, name)) {
                    Some(zone) => Ok(standing_place(level, &zone.shape, size, harms)),
                    None => {
                        let known = level.zones.iter().map(|zone| zone.name.as_str());
                        let known: Vec<&str> = known.filter(|name| !name.is_empty()).collect();
                        let remedy = match names::nearest(name, known.iter().copied()) {
                            None if known.is_empty() || known.len() > 40 => {
                                "give a zone's name or X,Y".to_owned()
                            }
                            _ => names::suggest(name, known),
                        };
                        Err(Problem::error(
                            format!("there is no zone `{name}` to start in"),
                            remedy,
                        ))
                    }
                }
            }
        };
        found.map_err(|problem| problem.in_file(level.path.display()))
    }
}

/// A safe floor in a zone, near its middle, and if it can be where no other zone would take over.
fn standing_place(level: &Level, zone: &Shape, size: DVec2, harms: impl Fn(Area) -> bool) -> DVec2 {
    const MOST_SAMPLES: f64 = 200.0;
    let area = Area::from(zone.bounds());
    let spacing = (area.half * 2.0 / MOST_SAMPLES).ceil().max(DVec2::ONE);
    let [columns, rows] = cell_of(area.half * 2.0 / spacing);
    let later = level.zones.iter().skip_while(|other| other.shape != *zone).skip(1);
    let rivals: Vec<&Shape> =
        later.map(|z| &z.shape).filter(|s| area.overlaps(&s.bounds().into())).collect();
    let samples = (0..=columns).flat_map(|x| (0..=rows + 2).map(move |y| [x, y].map(f64::from)));
    let places = samples.filter_map(|sample| {
        let from = area.min().floor() + DVec2::from(sample) * spacing + DVec2::new(0.5, -0.5);
        let floor = level.ground.floor_below(from.into(), from.y + spacing.y)?;
        // On a slope the body's box stands higher than the ground under its middle.
        let lifted =
            [0.0, size.x / 2.0].map(|lift| Area::standing_at(from.with_y(floor - lift), size));
        let body = lifted.into_iter().find(|body| is_free(level, &[], *body))?;
        (zone.contains(body.center.into()) && !harms(body.grown(0.3))).then_some(body)
    });
    let cost = |body: &Area| {
        let taken = rivals.iter().any(|rival| rival.contains(body.center.into()));
        let from_floor = area.max().y - body.center.y;
        f64::from(taken) * 1e9 + (body.center.x - area.center.x).abs() + from_floor / 2.0
    };
    let best = places.min_by(|a, b| cost(a).total_cmp(&cost(b)));
    let middle = Area { center: area.center, half: size / 2.0 };
    best.or_else(|| nearest_free(level, &[], middle)).unwrap_or(middle).feet()
}
