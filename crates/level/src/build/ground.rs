//! Which tiles and objects are ground, and the ground that they make.

use std::collections::HashMap;

use super::{Builder, geometry};
use crate::{Cell, Content, Form, Grid, Ground, Layer, Level, Object, Role, Solid, Tile};
use crate::{guess, limits};
use leadroom_camera::{Problem, Rect, Shape, names};

/// The parts of a map that are ground.
#[derive(Default)]
pub struct Choice {
    pub tile_layers: Vec<TileChoice>,
    /// Indices of objects, each with whether it is one-way if no property says.
    pub objects: Vec<(usize, bool)>,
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
    fn of(level: &Level, takes: impl Fn(&Layer) -> bool, also: impl Fn(&Object) -> bool) -> Self {
        let taken: Vec<bool> = level.layers.iter().map(takes).collect();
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
            objects: objects.map(|(index, _)| (index, false)).collect(),
        }
    }
}

fn is_solid(layer: &Layer) -> bool {
    let own_name = names::same(&layer.name, "Solid");
    own_name || layer.properties.flag("Solid").unwrap_or_else(|| layer.is("Solid"))
}

impl Builder<'_> {
    pub fn add_ground(&mut self) -> Result<(), Problem> {
        let choice = self.choose();
        let mut parts = Parts::default();
        for tiles in &choice.tile_layers {
            self.level.layers[tiles.layer].solid = true;
            parts.add_tiles(&self.level, tiles)?;
        }
        for &(index, one_way) in &choice.objects {
            let (object, before) = (&self.level.objects[index], parts.solids.len());
            let of_layer = self.level.layers[object.layer].properties.flag("OneWay");
            let one_way = object.properties.flag("OneWay").or(of_layer).unwrap_or(one_way);
            parts.add_object(&self.level, object, one_way)?;
            if parts.solids.len() > before {
                self.level.layers[object.layer].solid = true;
                self.level.objects[index].role = Role::Ground;
            }
        }
        if parts.cells.is_empty() && parts.solids.is_empty() {
            let remedy = "draw some on a layer named `Solid`";
            self.problems.push(Problem::warning("the map has no ground", remedy));
        }
        self.level.ground = Ground::new(parts.cells, parts.solids);
        Ok(())
    }

    fn choose(&mut self) -> Choice {
        let (level, named) = (&mut self.level, &self.options.solid);
        for name in named.iter().filter(|name| !level.layers.iter().any(|layer| layer.is(name))) {
            let remedy = names::suggest(name, level.layers.iter().map(|layer| layer.name.as_str()));
            let cause = format!("there is no layer `{name}` to make solid");
            self.problems.push(Problem::error(cause, remedy));
        }
        if !named.is_empty() {
            let is_named = |layer: &Layer| named.iter().any(|name| layer.is(name));
            return Choice::of(level, is_named, |object| object.is("Solid"));
        }
        if !level.layers.iter().any(is_solid) && !level.objects.iter().any(|o| o.is("Solid")) {
            let (choice, guessed) = guess::ground(level);
            level.guesses.extend(guessed);
            return choice;
        }
        // To be one-way is to be ground of a kind.
        let one_way = |properties: &crate::Properties| {
            properties.flag("OneWay") == Some(true) && properties.flag("Solid") != Some(false)
        };
        Choice::of(
            level,
            |layer| is_solid(layer) || one_way(&layer.properties),
            |object| object.is("Solid") || one_way(&object.properties),
        )
    }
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
    /// A rectangle as wide as the cell, which joins those beside it: top, bottom, one-way.
    strip: Option<(f64, f64, bool)>,
    others: Vec<Solid>,
}

const FULL: Option<(f64, f64, bool)> = Some((0.0, 1.0, false));

impl Parts {
    fn add(&mut self, solid: Option<Solid>) -> Result<(), Problem> {
        self.points += solid.as_ref().map_or(0, |solid| solid.points.len());
        if self.points > limits::POINTS {
            let what = "the number of corners in ground that is not full cells";
            return Err(limits::exceeded(what, limits::POINTS));
        }
        self.solids.extend(solid);
        Ok(())
    }

    fn add_object(&mut self, level: &Level, object: &Object, one_way: bool) -> Result<(), Problem> {
        match object.form {
            Form::Tile { tile, corners } if !level.tiles[tile].shapes.is_empty() => {
                let mut shapes = level.tiles[tile].shapes.iter();
                shapes.try_for_each(|shape| self.add(geometry::on_picture(shape, corners, one_way)))
            }
            _ => self.add(geometry::solid(object.points.clone(), object.is_area(), one_way)),
        }
    }

    fn add_tiles(&mut self, level: &Level, choice: &TileChoice) -> Result<(), Problem> {
        let layer = &level.layers[choice.layer];
        let Content::Tiles { cells, .. } = &layer.content else { return Ok(()) };
        let one_way = layer.properties.flag("OneWay").unwrap_or(choice.one_way);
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
                self.add(geometry::solid(points.collect(), shape.closed, shape.one_way))?;
            }
            let Some((top, bottom, one_way)) = stamp.strip else { continue };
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
    let one_way = tile.properties.flag("OneWay").unwrap_or(layer_one_way);
    if tile.shapes.is_empty() {
        return Stamp { strip: Some((0.0, 1.0, one_way)), others: Vec::new() };
    }
    let corners = tile.corners([0, 0], cell, level.cell_aspect());
    let shapes =
        tile.shapes.iter().filter_map(|shape| geometry::on_picture(shape, corners, one_way));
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
            geometry::solid(points.collect(), shape.closed, shape.one_way)
        })
        .collect();
    let strip = match &others[..] {
        [only] => geometry::as_rectangle(only)
            .filter(|area| [area.min[0], area.max[0]] == [0.0, 1.0])
            .map(|area| (area.min[1], area.max[1], only.one_way)),
        _ => None,
    };
    if strip.is_some() {
        others.clear();
    }
    Stamp { strip, others }
}
