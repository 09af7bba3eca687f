//! Which tiles and objects are ground, and the ground that they make.

use std::collections::{HashMap, HashSet};

use super::guess::{self, Words, says_one_way};
use super::{Map, value_grids};
use crate::limits;
use crate::{
    Cell, Content, Form, Grid, Ground, Layer, Level, Object, Properties, Role, Solid, Tile,
};
use leadroom_camera::{Problem, Rect, Shape, names};

pub const CORNERS: &str = "the number of corners in ground that is not full cells";

/// `one-way` is also a tree. An area of that class that is taller than this is meant as a zone.
const THICKEST_PLATFORM: f64 = 4.0;

/// The parts of a map that are ground.
#[derive(Default)]
pub struct Choice {
    pub tile_layers: Vec<TileChoice>,
    pub objects: Vec<ObjectChoice>,
}

pub struct ObjectChoice {
    pub index: usize,
    /// Whether it is one-way if no property says.
    pub one_way: bool,
}

pub struct TileChoice {
    pub layer: usize,
    /// For each of the level's tiles, whether it counts; `None` if all do.
    pub only: Option<Vec<bool>>,
    /// Whether it is one-way if no property says.
    pub one_way: bool,
}

impl Choice {
    /// Everything on the layers that `takes`, and the objects that `also`.
    fn of(
        level: &Level,
        takes: impl Fn(usize, &Layer) -> bool,
        also: impl Fn(&Object) -> bool,
    ) -> Self {
        let taken: Vec<bool> =
            level.layers.iter().enumerate().map(|(i, layer)| takes(i, layer)).collect();
        let has_tiles =
            |layer: &usize| matches!(level.layers[*layer].content, Content::Tiles { .. });
        let tile_layers = (0..taken.len()).filter(|layer| taken[*layer]).filter(has_tiles);
        let objects = level.objects.iter().enumerate();
        let objects =
            objects.filter(|(_, o)| o.role == Role::Scenery && (taken[o.layer] || also(o)));
        Self {
            tile_layers: tile_layers
                .map(|layer| TileChoice { layer, only: None, one_way: false })
                .collect(),
            objects: objects.map(|(index, _)| ObjectChoice { index, one_way: false }).collect(),
        }
    }
}

pub fn is_solid(layer: &Layer) -> bool {
    let own_name = ["Solid", "Solid_values"].iter().any(|name| names::same(&layer.name, name));
    own_name || layer.properties.flag("Solid").unwrap_or_else(|| layer.is("Solid"))
}

/// An error for each of the layers `named` as solid that no map has.
pub fn unknown_layers(maps: &[Map], named: &[String]) -> Vec<Problem> {
    let layers = || maps.iter().flat_map(|map| &map.level.layers);
    let error = |name: &String| {
        let remedy = names::suggest(name, layers().map(|layer| layer.name.as_str()));
        Problem::error(format!("there is no layer `{name}` to make solid"), remedy)
    };
    named.iter().filter(|name| !layers().any(|layer| layer.is(name))).map(error).collect()
}

/// The layers `named` if there are any, else what the map marks as solid, else a guess.
pub fn choose(level: &mut Level, named: &[String]) -> Choice {
    if !named.is_empty() {
        let is_named = |_, layer: &Layer| named.iter().any(|name| layer.is(name));
        return Choice::of(level, is_named, |object| object.is("Solid"));
    }
    let is_art = value_grids::art(level);
    let is_solid = |index: usize, layer: &Layer| is_solid(layer) && !is_art[index];
    let has_solid_layer = level.layers.iter().enumerate().any(|(i, layer)| is_solid(i, layer));
    let with_solid_objects: HashSet<usize> =
        level.objects.iter().filter(|o| o.is("Solid")).map(|object| object.layer).collect();
    if !has_solid_layer && with_solid_objects.is_empty() {
        let guess::GuessedGround { choice, explanations } = guess::ground(level);
        level.guesses.extend(explanations);
        return choice;
    }
    // A map whose classes happen to include `solid` has other classes of ground beside it.
    let is_beside_solids = |object: &Object| {
        !has_solid_layer
            && with_solid_objects.contains(&object.layer)
            && !matches!(object.form, Form::Tile { .. } | Form::Text(_))
            && Words::of(&object.class).is_only_ground()
    };
    // Whatever is marked one-way is ground, on any layer.
    let may_be_solid = |properties: &Properties| properties.flag("Solid") != Some(false);
    let is_one_way = |object: &Object| {
        let is_platform = object.bounds.size()[1] <= THICKEST_PLATFORM
            || !object.is_area()
            || !level.trees.contains(&object.class);
        let class = is_platform.then_some(&*object.class);
        says_one_way(&object.properties, class) == Some(true)
    };
    let mut choice = Choice::of(
        level,
        |index, layer| {
            let is_one_way = !is_art[index] && layer_says_one_way(layer) == Some(true);
            is_solid(index, layer) || (is_one_way && may_be_solid(&layer.properties))
        },
        |object| {
            object.is("Solid")
                || (may_be_solid(&object.properties)
                    && (is_one_way(object) || is_beside_solids(object)))
        },
    );
    for chosen in &mut choice.objects {
        let object = &level.objects[chosen.index];
        chosen.one_way = is_beside_solids(object) && object.is("Platform");
    }
    choice
}

fn layer_says_one_way(layer: &Layer) -> Option<bool> {
    says_one_way(&layer.properties, layer.labels.iter().map(|label| &**label))
}

/// Gives the level its ground, and marks the layers and objects that it comes from.
pub fn build(level: &mut Level, choice: &Choice) -> Result<(), Problem> {
    let mut parts = Parts::default();
    for tiles in &choice.tile_layers {
        level.layers[tiles.layer].solid = true;
        parts.add_tiles(level, tiles)?;
    }
    let of_layers: Vec<_> = level.layers.iter().map(layer_says_one_way).collect();
    for &ObjectChoice { index, one_way } in &choice.objects {
        let (object, before) = (&level.objects[index], parts.solids.len());
        let own = says_one_way(&object.properties, [&*object.class, &object.name]);
        let one_way = own.or(of_layers[object.layer]).unwrap_or(one_way);
        parts.add_object(level, object, one_way)?;
        if parts.solids.len() > before {
            level.layers[object.layer].solid = true;
            level.objects[index].role = Role::Ground;
        }
    }
    level.ground = Ground::new(parts.cells, parts.solids);
    Ok(())
}

#[derive(Default)]
struct Parts {
    cells: Grid<bool>,
    solids: Vec<Solid>,
    points: usize,
}

/// What one kind of cell adds to the ground, from the cell's top left corner.
#[derive(Default)]
struct Stamp {
    strip: Option<Strip>,
    others: Vec<Solid>,
}

/// A rectangle as wide as its cell, which joins with those like it on either side.
#[derive(Clone, Copy, PartialEq)]
struct Strip {
    top: f64,
    bottom: f64,
    one_way: bool,
}

const FULL: Option<Strip> = Some(Strip { top: 0.0, bottom: 1.0, one_way: false });

impl Parts {
    fn add(&mut self, solid: Option<Solid>) -> Result<(), Problem> {
        self.points += solid.as_ref().map_or(0, |solid| solid.points.len());
        limits::within(self.points, limits::POINTS, CORNERS)?;
        self.solids.extend(solid);
        Ok(())
    }

    fn add_object(&mut self, level: &Level, object: &Object, one_way: bool) -> Result<(), Problem> {
        match object.form {
            Form::Tile { tile, corners } if !level.tiles[tile].shapes.is_empty() => {
                let mut shapes = level.tiles[tile].shapes.iter();
                shapes.try_for_each(|shape| self.add(shape.on_picture(corners, one_way)))
            }
            _ => self.add(Solid::along(object.points.clone(), object.is_area(), one_way)),
        }
    }

    fn add_tiles(&mut self, level: &Level, choice: &TileChoice) -> Result<(), Problem> {
        let layer = &level.layers[choice.layer];
        let Content::Tiles { cells, .. } = &layer.content else { return Ok(()) };
        let one_way = layer_says_one_way(layer).unwrap_or(choice.one_way);
        let mut stamps = HashMap::new();
        // Whether each tile, by its index and flips, is plain: 0 not known yet, 1 yes, 2 no.
        let mut plain = vec![0_u8; 8 * level.tiles.len()];
        let slot = |cell: Cell| Some(8 * cell.tile()? + (cell.0 >> 29) as usize);
        let on_grid = layer.offset == [0.0; 2];
        let mut is_plain = |cell: Cell| {
            let (Some(slot), Some(tile)) = (slot(cell), cell.tile()) else { return false };
            if plain[slot] == 0 {
                let counts = choice.only.as_ref().is_none_or(|only| only[tile]);
                let stamp = counts.then(|| stamp(level, &level.tiles[tile], cell, one_way));
                let is_plain = on_grid && stamp.as_ref().is_some_and(|stamp| stamp.strip == FULL);
                stamps.extend(stamp.filter(|_| !is_plain).map(|stamp| (cell, stamp)));
                plain[slot] = if is_plain { 1 } else { 2 };
            }
            plain[slot] == 1
        };
        // `fill_from` skips cells that another layer has filled, so look at every kind first.
        cells.whole_chunks().flat_map(|(_, cells)| cells).for_each(|cell| _ = is_plain(*cell));
        self.cells.fill_from(cells, is_plain);
        if stamps.is_empty() {
            return Ok(());
        }
        let stamped = cells.cells().filter(|(_, cell)| slot(*cell).is_some_and(|s| plain[s] == 2));
        self.add_stamps(
            stamped.filter_map(|(at, cell)| Some((at, stamps.get(&cell)?))),
            layer.offset,
        )
    }

    /// Adds stamps that come from left to right within each row.
    fn add_stamps<'s>(
        &mut self,
        stamps: impl Iterator<Item = ([i32; 2], &'s Stamp)>,
        offset: [f64; 2],
    ) -> Result<(), Problem> {
        // For each row, the strip that ends furthest right: that end, its kind, and its solid.
        let mut open = HashMap::new();
        for (at, stamp) in stamps {
            let [x, y] = [0, 1].map(|i| f64::from(at[i]) + offset[i]);
            for shape in &stamp.others {
                let points = shape.points.iter().map(|point| [point[0] + x, point[1] + y]);
                self.add(Solid::along(points.collect(), shape.closed, shape.one_way))?;
            }
            let Some(Strip { top, bottom, one_way }) = stamp.strip else { continue };
            let right = f64::from(at[0] + 1) + offset[0];
            match open.get_mut(&at[1]) {
                Some((end, kind, index)) if (*end, *kind) == (at[0], stamp.strip) => {
                    *end += 1;
                    let solid: &mut Solid = &mut self.solids[*index];
                    (solid.points[1][0], solid.points[2][0]) = (right, right);
                }
                _ => {
                    open.insert(at[1], (at[0] + 1, stamp.strip, self.solids.len()));
                    let points =
                        Shape::Rect(Rect::new([x, y + top], [right, y + bottom])).outline();
                    self.add(Some(Solid { points, closed: true, one_way }))?;
                }
            }
        }
        Ok(())
    }
}

fn stamp(level: &Level, tile: &Tile, cell: Cell, layer_one_way: bool) -> Stamp {
    let one_way = says_one_way(&tile.properties, [&*tile.class]).unwrap_or(layer_one_way);
    if tile.shapes.is_empty() {
        return Stamp { strip: Some(Strip { top: 0.0, bottom: 1.0, one_way }), others: Vec::new() };
    }
    let corners = tile.corners([0, 0], cell, level.cell_aspect());
    let shapes = tile.shapes.iter().filter_map(|shape| shape.on_picture(corners, one_way));
    // Shapes drawn without snapping miss the cell's edge by a part of a pixel, and would snag.
    let snap = |n: f64, pixels: u32| {
        if (n - n.round()).abs() < (0.5 / f64::from(pixels)).min(0.02) {
            n.round() + 0.0
        } else {
            n
        }
    };
    let mut others: Vec<Solid> = shapes
        .filter_map(|shape| {
            let points =
                shape.points.iter().map(|p| [0, 1].map(|i| snap(p[i], level.tile_size[i])));
            Solid::along(points.collect(), shape.closed, shape.one_way)
        })
        .collect();
    let strip = match &others[..] {
        [only] => only
            .as_rectangle()
            .filter(|area| [area.min[0], area.max[0]] == [0.0, 1.0])
            .map(|area| Strip { top: area.min[1], bottom: area.max[1], one_way: only.one_way }),
        _ => None,
    };
    if strip.is_some() {
        others.clear();
    }
    Stamp { strip, others }
}
