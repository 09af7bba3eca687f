//! The objects of a map, with their templates, tiles, rotation and layer offset applied.

use super::{Color, Corners, Properties, Source};
use leadroom_camera::{Problem, Rect, names};

/// One object.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// The number by which links name it, unique in the level; 0 if it has none.
    pub id: u32,
    /// Its name, or empty.
    pub name: String,
    /// Its class, or its tile's, or empty.
    pub class: String,
    /// Where it was read from.
    pub source: Source,
    /// An index into the level's layers.
    pub layer: usize,
    /// What the level made of it.
    pub role: Role,
    /// What it was drawn as.
    pub form: Form,
    /// One point, the points of a polyline, or the corners of an area. Curves are cut into sides.
    pub points: Vec<[f64; 2]>,
    /// The box round `points`.
    pub bounds: Rect,
    /// Degrees clockwise, which `points` includes.
    pub rotation: f64,
    /// Whether it is shown; its layer must be, too.
    pub visible: bool,
    /// From 0 to 1.
    pub opacity: f32,
    /// Its custom properties, over those of its template, tile and class.
    pub properties: Properties,
}

impl Object {
    /// Whether it is of this class, in any spelling.
    pub fn is(&self, class: &str) -> bool {
        names::same(&self.class, class)
    }

    /// The bottom centre of its box.
    pub fn feet(&self) -> [f64; 2] {
        [self.bounds.center()[0], self.bounds.max[1]]
    }

    /// Whether `points` go round an area.
    pub fn is_area(&self) -> bool {
        !matches!(self.form, Form::Point | Form::Polyline)
    }

    /// Whether it is as it was at an earlier reading of its map.
    pub fn is_unedited(&self, was: &Self) -> bool {
        (&self.class, &self.points, &self.properties) == (&was.class, &was.points, &was.properties)
    }

    /// Puts a problem at this object.
    pub fn locate(&self, problem: Problem) -> Problem {
        self.source.locate(problem)
    }
}

/// What a level made of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing: it is a picture, a marker or a path.
    Scenery,
    /// Part of the ground.
    Ground,
    /// A camera zone, or a modifier.
    Zone,
    /// An area that zones can confine the view to.
    Bounds,
    /// The player's start. A picture here is the editor's stand-in for the player.
    Spawn,
    /// Of one of the game's own classes. It is never part of the ground.
    Cast,
}

/// The tool with which an object was drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    /// A single place.
    Point,
    /// A box, upright or turned.
    Rectangle,
    /// An ellipse or a circle.
    Ellipse,
    /// A box with round ends.
    Capsule,
    /// A closed outline.
    Polygon,
    /// An open line.
    Polyline,
    /// A picture.
    Tile {
        /// An index into the level's tiles.
        tile: usize,
        /// Where to draw it, flips included.
        corners: Corners,
    },
    /// Words in the box whose top left, top right, bottom right and bottom left are `points`.
    Text(Box<Text>),
}

/// The words of a text object and their style.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    /// The words.
    pub text: String,
    /// The height of the font, in tiles.
    pub size: f64,
    /// Their colour.
    pub color: Color,
    /// Whether lines break at the side of the box.
    pub wrap: bool,
    /// Whether they are bold.
    pub bold: bool,
    /// Whether they are slanted.
    pub italic: bool,
    /// Whether a line runs under them.
    pub underline: bool,
    /// Whether a line runs through them.
    pub strikeout: bool,
    /// Where it sits in its box on x and y: 0 at the left or top, 0.5 centred, 1 at the far side.
    pub align: [f64; 2],
}
