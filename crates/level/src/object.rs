//! The objects of a map, with their templates, tiles, rotation and layer offset applied.

use super::{Color, Corners, Properties};
use leadroom_camera::{Rect, names};

/// One object.
#[derive(Clone, Debug, PartialEq)]
pub struct Object {
    /// Its id in Tiled; 0 in maps too old to have ids.
    pub id: u32,
    /// Its name, or empty.
    pub name: String,
    /// Its class, or its tile's, or empty.
    pub class: String,
    /// The line of the map file on which it starts.
    pub line: usize,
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

    /// Puts a problem at this object.
    pub fn locate(&self, mut problem: leadroom_camera::Problem) -> leadroom_camera::Problem {
        problem.object = (self.id != 0).then_some(self.id);
        problem.at_line(self.line)
    }
}

/// What a level made of an object.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// Nothing: it is a picture, a marker or a path.
    Scenery,
    /// Part of the ground.
    Ground,
    /// A camera zone.
    Zone,
    /// The player's start. A picture here is the editor's stand-in for the player.
    Spawn,
    /// Of one of the game's own classes. It is never part of the ground.
    Cast,
}

/// The tool with which an object was drawn.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Form {
    Point,
    Rectangle,
    Ellipse,
    Capsule,
    Polygon,
    Polyline,
    /// A tile, as an index into the level's tiles, and where to draw it, flips included.
    Tile {
        tile: usize,
        corners: Corners,
    },
    /// Words in the box whose top left, top right, bottom right and bottom left are `points`.
    Text(Box<Text>),
}

/// The words of a text object and their style.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub struct Text {
    pub text: String,
    /// The height of the font, in tiles.
    pub size: f64,
    pub color: Color,
    pub wrap: bool,
    pub bold: bool,
    pub italic: bool,
    pub underline: bool,
    pub strikeout: bool,
    /// Where it sits in its box on x and y: 0 at the left or top, 0.5 centred, 1 at the far side.
    pub align: [f64; 2],
}
