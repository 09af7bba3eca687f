//! A map as the game uses it: plain data, measured in tiles, with y down.

use std::path::PathBuf;
use std::sync::Arc;

use super::{Cell, Color, Grid, Ground, Image, Object, Properties, Source, SourceFile, Tile};
use leadroom_camera::{Problem, Rect, Tree, Trees, Zone, names};

/// A loaded map. x is in tile widths and y in tile heights, so every cell is a unit square.
#[derive(Clone)]
pub struct Level {
    /// The map or world file, as the user named it.
    pub path: PathBuf,
    /// Pixels in a cell.
    pub tile_size: [u32; 2],
    /// The map's edges, to which the view keeps.
    pub extent: Rect,
    /// The colour behind all layers.
    pub background: Option<Color>,
    /// The centre of the view at which every layer, whatever its parallax, lies where it was drawn.
    pub parallax_origin: [f64; 2],
    /// The way in which x and y run, 1 or -1, while a tile layer is drawn: later tiles cover earlier.
    pub render_order: [i32; 2],
    /// Every picture that the map uses.
    pub images: Vec<Image>,
    /// The tiles of all tilesets.
    pub tiles: Vec<Tile>,
    /// The layers from back to front, with groups dissolved into them.
    pub layers: Vec<Layer>,
    /// The objects of all layers, in the file's order.
    pub objects: Vec<Object>,
    /// What never moves and can be stood on.
    pub ground: Ground,
    /// The camera zones and modifiers: one for each room, then the rest in the file's order.
    pub zones: Vec<Zone>,
    /// Where each of the zones was read from.
    pub zone_sources: Vec<Source>,
    /// What is wrong or doubtful in the zones and their trees.
    pub zone_problems: Vec<Problem>,
    /// The maps of a world. A single map has none.
    pub rooms: Vec<Room>,
    /// The file of the map, or of each of the rooms, with its origin in the world's pixels.
    pub map_files: Vec<(SourceFile, [f64; 2])>,
    /// The trees that this map can name: those beside it, then the usual ones.
    pub trees: Trees,
    /// Where the player's feet start.
    pub spawn: [f64; 2],
    /// The map's own custom properties.
    pub properties: Properties,
    /// What is doubtful but does not stop play.
    pub warnings: Vec<Problem>,
    /// What was guessed because the map does not say, a sentence each.
    pub guesses: Vec<String>,
    /// Changes when the ground, the spawn or an object does; the same for TMX and JSON.
    pub fingerprint: u64,
}

/// One map of a world.
#[derive(Clone, Debug)]
pub struct Room {
    /// Its file's name, without the ending.
    pub name: String,
    /// Its edges in the world.
    pub area: Rect,
    /// The map's class, or empty.
    pub class: String,
    /// The map's own custom properties.
    pub properties: Properties,
    /// Its file.
    pub source: Source,
}

impl Level {
    /// A level with nothing in it.
    pub fn empty(path: PathBuf, tile_size: [u32; 2], trees: Trees) -> Self {
        Self {
            path,
            tile_size,
            extent: Rect::new([0.0; 2], [0.0; 2]),
            background: None,
            parallax_origin: [0.0; 2],
            render_order: [1, 1],
            images: Vec::new(),
            tiles: Vec::new(),
            layers: Vec::new(),
            objects: Vec::new(),
            ground: Ground::default(),
            zones: Vec::new(),
            zone_sources: Vec::new(),
            zone_problems: Vec::new(),
            rooms: Vec::new(),
            map_files: Vec::new(),
            trees,
            spawn: [0.0; 2],
            properties: Properties::default(),
            warnings: Vec::new(),
            guesses: Vec::new(),
            fingerprint: 0,
        }
    }

    /// The object with this id.
    pub fn object(&self, id: u32) -> Option<&Object> {
        self.objects.iter().find(|object| object.id == id && id != 0)
    }

    /// The map's own `Zoom`: the height of the view wherever no zone or tree sets one. In a world,
    /// each map's is in its zones instead.
    pub fn zoom(&self) -> Option<f64> {
        let given = self.properties.number("Zoom").filter(|_| self.rooms.is_empty())?;
        Tree::default().setting("Zoom")?.accept(&given.into()).is_ok().then_some(given)
    }

    /// A cell's width over its height. Art keeps its shape when x is stretched by this.
    pub fn cell_aspect(&self) -> f64 {
        f64::from(self.tile_size[0]) / f64::from(self.tile_size[1])
    }
}

/// One layer. The offset, parallax, tint, visibility and properties of its groups are included.
#[derive(Clone, Debug, PartialEq)]
pub struct Layer {
    /// Its name.
    pub name: String,
    /// Its name and class, then those of its groups from the inside out, but for empty ones.
    pub labels: Vec<Arc<str>>,
    /// A hidden layer is not drawn, but still collides and holds zones.
    pub visible: bool,
    /// Red, green, blue and opacity from 0 to 1, by which to multiply what is drawn.
    pub tint: [f32; 4],
    /// How far its tiles or its image are moved. Objects have it in their positions already.
    pub offset: [f64; 2],
    /// How fast it scrolls; 1 is the plane of play.
    pub parallax: [f64; 2],
    /// Whether any of the ground comes from it.
    pub solid: bool,
    /// Its custom properties.
    pub properties: Properties,
    /// What is on it.
    pub content: Content,
}

impl Layer {
    /// Whether it, or a group that it is in, has this name or class, in any spelling.
    pub fn is(&self, name: &str) -> bool {
        self.labels.iter().any(|label| names::same(label, name))
    }
}

/// What a layer holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// Tiles on the grid.
    Tiles {
        /// The tiles; [`Tile::corners`] places each.
        cells: Grid<Cell>,
        /// How far any of them reaches out of its cell, for culling.
        overhang: f64,
    },
    /// Indices into [`Level::objects`], from back to front.
    Objects(Vec<usize>),
    /// One picture, with its top left corner at the layer's offset.
    Image {
        /// An index into [`Level::images`].
        image: usize,
        /// Its width and height.
        size: [f64; 2],
        /// Whether it repeats for ever along x and y.
        repeat: [bool; 2],
    },
}
