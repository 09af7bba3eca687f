use std::ops::Range;

use leadroom::{Problem, View};
use leadroom_game::{Event, EventKind, Game, PlayerPose, Script, Setup};
use leadroom_level::Files;

pub const PATH: &str = "level.tmx";
pub const HALF_WIDTH: f64 = 0.375;
pub const HALF_HEIGHT: f64 = 0.85;

pub const EMPTY: u32 = 0;
pub const FULL: u32 = 1;
pub const RISING: u32 = 2;
pub const FALLING: u32 = 3;
pub const LEDGE: u32 = 4;
pub const SPIKES: u32 = 5;
/// Its animation lasts 0.8 s.
pub const ANIMATED: u32 = 6;
pub const LADDER: u32 = 8;

const TILESET: &str = r#"<tileset firstgid="1" name="t" tilewidth="16" tileheight="16" tilecount="8" columns="8">
<image source="tiles.png" width="128" height="16"/>
<tile id="1"><objectgroup><object id="1" x="0" y="0"><polygon points="0,16 16,0 16,16"/></object></objectgroup></tile>
<tile id="2"><objectgroup><object id="1" x="0" y="0"><polygon points="0,0 16,16 0,16"/></object></objectgroup></tile>
<tile id="3"><properties><property name="OneWay" type="bool" value="true"/></properties></tile>
<tile id="4" type="Hazard"/>
<tile id="5"><animation><frame tileid="5" duration="400"/><frame tileid="6" duration="400"/></animation></tile>
<tile id="7" type="Ladder"/>
</tileset>"#;

/// A Tiled map, described in tiles. Objects are numbered from 1 in the order given.
#[derive(Clone)]
pub struct Map {
    width: usize,
    cells: Vec<u32>,
    spawn: [f64; 2],
    objects: Vec<(&'static str, String)>,
}

#[derive(Clone, Copy)]
pub enum Form<'a> {
    Point(f64, f64),
    Rect(f64, f64, f64, f64),
    /// A tile, then its box as for a rectangle.
    Tile(u32, f64, f64, f64, f64),
    Polygon(&'a [[f64; 2]]),
    Polyline(&'a [[f64; 2]]),
}

impl Map {
    /// Empty air, with the player's feet at `spawn`.
    pub fn new(width: usize, height: usize, spawn: [f64; 2]) -> Self {
        Self { width, cells: vec![EMPTY; width * height], spawn, objects: Vec::new() }
    }

    /// 200 × 60, with a floor at y = 40 and the player on it at x = 50.
    pub fn flat() -> Self {
        Self::new(200, 60, [50.0, 40.0]).fill(0..200, 40..42, FULL)
    }

    pub fn spawn(self, x: f64, y: f64) -> Self {
        Self { spawn: [x, y], ..self }
    }

    pub fn fill(mut self, columns: Range<usize>, rows: Range<usize>, tile: u32) -> Self {
        for row in rows {
            self.cells[row * self.width..][columns.clone()].fill(tile);
        }
        self
    }

    /// `class` may be `Class:name`. `properties` is `Name=value;...`, where `#3` is object 3.
    pub fn with(self, class: &str, form: Form, properties: &str) -> Self {
        self.add("Things", class, form, properties)
    }

    pub fn zone(self, class: &str, form: Form, properties: &str) -> Self {
        self.add("Cameras", class, form, properties)
    }

    fn add(mut self, layer: &'static str, class: &str, form: Form, properties: &str) -> Self {
        let (class, name) = class.split_once(':').unwrap_or((class, ""));
        let line = |tag: &str, points: &[[f64; 2]]| {
            let points: Vec<_> =
                points.iter().map(|[x, y]| format!("{},{}", x * 16.0, y * 16.0)).collect();
            format!(r#"<{tag} points="{}"/>"#, points.join(" "))
        };
        let (area, tile, inner) = match form {
            Form::Point(x, y) => ([x, y, 0.0, 0.0], None, "<point/>".to_owned()),
            Form::Rect(x, y, w, h) => ([x, y, w, h], None, String::new()),
            Form::Tile(tile, x, y, w, h) => ([x, y + h, w, h], Some(tile), String::new()),
            Form::Polygon(points) => ([0.0; 4], None, line("polygon", points)),
            Form::Polyline(points) => ([0.0; 4], None, line("polyline", points)),
        };
        let [x, y, w, h] = area.map(|n| n * 16.0);
        let gid = tile.map_or(String::new(), |tile| format!(r#" gid="{tile}""#));
        let property = |(name, value): (&str, &str)| {
            let (kind, value) = match value.strip_prefix('#') {
                Some(id) => ("object", id),
                None if value.parse::<bool>().is_ok() => ("bool", value),
                None if value.parse::<f64>().is_ok() => ("float", value),
                None => ("string", value),
            };
            format!(
                r#"<property name="{name}" type="{kind}" value="{}"/>"#,
                value.replace('\n', "&#10;")
            )
        };
        let properties: String =
            properties.split(';').filter_map(|p| p.split_once('=')).map(property).collect();
        let id = self.objects.len() + 1;
        self.objects.push((layer, format!(
            r#"<object id="{id}" name="{name}" type="{class}"{gid} x="{x}" y="{y}" width="{w}" height="{h}"><properties>{properties}</properties>{inner}</object>"#
        )));
        self
    }

    pub fn tmx(&self) -> String {
        let (width, height) = (self.width, self.cells.len() / self.width);
        let layer = |name: &str, keep: &dyn Fn(u32) -> bool| {
            let cells: Vec<_> =
                self.cells.iter().map(|&c| if keep(c) { c } else { EMPTY }.to_string()).collect();
            format!(
                r#"<layer name="{name}" width="{width}" height="{height}"><data encoding="csv">{}</data></layer>"#,
                cells.join(",")
            )
        };
        let group = |name: &str| {
            let objects = self.objects.iter().filter(|object| object.0 == name);
            let objects: Vec<&str> = objects.map(|object| object.1.as_str()).collect();
            format!("<objectgroup name=\"{name}\">\n{}\n</objectgroup>", objects.join("\n"))
        };
        let [x, y] = self.spawn.map(|n| n * 16.0);
        let spikes = if self.cells.iter().any(|c| [SPIKES, LADDER].contains(c)) {
            layer("Spikes", &|c| c == SPIKES || c == LADDER)
        } else {
            String::new()
        };
        format!(
            r#"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="{width}" height="{height}" tilewidth="16" tileheight="16">
{TILESET}
{}{spikes}
{}
{}
<objectgroup name="Start"><object id="9999" type="Spawn" x="{x}" y="{y}"><point/></object></objectgroup>
</map>"#,
            layer("Solid", &|c| c != SPIKES && c != LADDER),
            group("Things"),
            group("Cameras"),
        )
    }

    pub fn files(&self) -> Files {
        let files = Files::memory();
        files.insert(PATH, self.tmx());
        files.insert("tiles.png", tiles_png());
        files
    }

    pub fn game(&self) -> Game {
        self.game_with(Setup::default())
    }

    pub fn under(&self, tree: &str) -> Game {
        self.game_with(Setup { tree: Some(tree.into()), ..Setup::default() })
    }

    pub fn game_with(&self, setup: Setup) -> Game {
        Game::load(&self.files(), &Setup { map: Some(PATH.into()), ..setup }).unwrap()
    }

    pub fn problems(&self) -> Vec<Problem> {
        let files = self.files();
        leadroom_game::check(&setup().level(&files).unwrap(), &files)
    }
}

pub fn tiles_png() -> Vec<u8> {
    let mut png = std::io::Cursor::new(Vec::new());
    image::GrayImage::new(128, 16).write_to(&mut png, image::ImageOutputFormat::Png).unwrap();
    png.into_inner()
}

pub fn setup() -> Setup {
    Setup { map: Some(PATH.into()), ..Setup::default() }
}

/// The game after one step.
#[derive(Clone, Debug, PartialEq)]
pub struct Moment {
    pub player: PlayerPose,
    pub view: View,
    pub locked: bool,
    pub events: Vec<Event>,
}

impl Moment {
    pub fn of(game: &Game) -> Self {
        let events = game.events().to_vec();
        Self { player: game.player(1.0), view: game.view(1.0), locked: game.locked(), events }
    }

    pub fn has(&self, kind: EventKind) -> bool {
        self.events.iter().any(|event| event.kind == kind)
    }
}

pub trait Play {
    /// Plays a script whose lines may be parted by `/`.
    fn play(&mut self, script: &str) -> Vec<Moment>;
    fn x(&self) -> f64;
    fn feet(&self) -> f64;
}

impl Play for Game {
    fn play(&mut self, script: &str) -> Vec<Moment> {
        let script = Script::parse("script", &script.replace('/', "\n")).unwrap();
        let step = |input| {
            self.step(&input);
            Moment::of(self)
        };
        script.inputs().map(step).collect()
    }

    fn x(&self) -> f64 {
        self.player(1.0).center[0]
    }

    fn feet(&self) -> f64 {
        self.player(1.0).center[1] + HALF_HEIGHT
    }
}

pub fn count(moments: &[Moment], kind: EventKind) -> usize {
    moments.iter().filter(|moment| moment.has(kind)).count()
}

/// The least and the greatest.
pub fn range(moments: &[Moment], of: impl Fn(&Moment) -> f64) -> [f64; 2] {
    moments.iter().map(of).fold([f64::MAX, f64::MIN], |[low, high], n| [low.min(n), high.max(n)])
}

pub fn spread(moments: &[Moment], of: impl Fn(&Moment) -> f64) -> f64 {
    let [low, high] = range(moments, of);
    high - low
}

pub fn largest_step(moments: &[Moment], of: impl Fn(&Moment) -> f64) -> f64 {
    moments.windows(2).map(|pair| (of(&pair[1]) - of(&pair[0])).abs()).fold(0.0, f64::max)
}

#[track_caller]
pub fn near(value: f64, expected: f64, within: f64) {
    assert!((value - expected).abs() <= within, "{value} is not within {within} of {expected}");
}

/// A shaft 4 wide and 28 high round x = 50, and a script that climbs it.
pub fn shaft() -> (Map, String) {
    let map = Map::flat().fill(47..48, 8..40, FULL).fill(52..53, 8..40, FULL);
    let jumps = "0.34 left jump / 0.02 left / 0.34 right jump / 0.02 right / ";
    (map, format!("0.3 right jump / 0.02 right / {}", jumps.repeat(3)))
}
