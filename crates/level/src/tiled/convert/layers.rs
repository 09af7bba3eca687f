//! Layers, with their groups dissolved into them.

use std::collections::BTreeSet;
use std::vec::IntoIter;

use tiled::LayerType;

use super::properties::rgba;
use super::{Converter, geometry};
use crate::tiled::parse::{TileData, number};
use crate::{Cell, Content, Grid, Layer, Properties, Tile, limits};
use leadroom_camera::Problem;

/// What the `tiled` crate does not keep, in the order in which the layers need it.
struct Aside {
    tile_layers: IntoIter<TileData>,
    object_lines: IntoIter<usize>,
}

impl Converter {
    pub fn add_layers(
        &mut self,
        map: &tiled::Map,
        tile_layers: Vec<TileData>,
        object_lines: Vec<usize>,
    ) -> Result<(), Problem> {
        let top = Layer {
            name: String::new(),
            labels: Vec::new(),
            visible: true,
            tint: [1.0; 4],
            offset: [0.0; 2],
            parallax: [1.0; 2],
            solid: false,
            properties: Properties::default(),
            content: Content::Objects(Vec::new()),
        };
        let mut aside =
            Aside { tile_layers: tile_layers.into_iter(), object_lines: object_lines.into_iter() };
        map.layers().try_for_each(|layer| self.add_layer(layer, &top, &mut aside))
    }

    fn add_layer(
        &mut self,
        read: tiled::Layer<'_>,
        group: &Layer,
        aside: &mut Aside,
    ) -> Result<(), Problem> {
        let mut layer = self.within_group(&read, group);
        let reach =
            layer.offset.into_iter().chain(layer.parallax).map(f64::abs).fold(0.0, f64::max);
        if reach > limits::SIDE.into() {
            let what = format!("the offset or parallax of the layer `{}`", layer.name);
            return Err(limits::exceeded(&what, limits::SIDE));
        }
        layer.content = match read.layer_type() {
            LayerType::Group(members) => {
                return members.layers().try_for_each(|m| self.add_layer(m, &layer, aside));
            }
            LayerType::Tiles(_) => {
                let TileData { line, cells } = aside.tile_layers.next().unwrap_or_default();
                self.tile_content(&layer.name, line, cells)
            }
            LayerType::Objects(objects) => {
                let first = self.level.objects.len();
                for object in objects.objects() {
                    self.add_object(&object, aside.object_lines.next().unwrap_or(1), layer.offset)?;
                }
                let mut order: Vec<_> = objects.objects().map(|o| o.y).zip(first..).collect();
                if objects.draw_order == tiled::DrawOrder::TopDown {
                    order.sort_by(|a, b| a.0.total_cmp(&b.0));
                }
                Content::Objects(order.into_iter().map(|(_, index)| index).collect())
            }
            LayerType::Image(picture) => {
                let Some(image) = &picture.image else { return Ok(()) };
                Content::Image {
                    image: number(&image.source),
                    size: self.in_tiles([image.width.into(), image.height.into()]),
                    repeat: [picture.repeat_x, picture.repeat_y],
                }
            }
        };
        self.level.layers.push(layer);
        Ok(())
    }

    fn within_group(&self, read: &tiled::Layer<'_>, group: &Layer) -> Layer {
        let mut tint = read.tint_color.map_or([255; 4], rgba).map(|c| f32::from(c) / 255.0);
        tint[3] *= read.opacity.clamp(0.0, 1.0);
        let offset = self.in_tiles(geometry::pair(read.offset_x, read.offset_y).into());
        let parallax = geometry::pair(read.parallax_x, read.parallax_y);
        let own = [&read.name, &read.user_type].into_iter().filter(|label| !label.is_empty());
        Layer {
            name: read.name.clone(),
            labels: own.map(|label| label.as_str().into()).chain(group.labels.clone()).collect(),
            visible: group.visible && read.visible,
            tint: [0, 1, 2, 3].map(|i| group.tint[i] * tint[i]),
            offset: [0, 1].map(|i| group.offset[i] + offset[i]),
            parallax: [0, 1].map(|i| group.parallax[i] * parallax[i]),
            solid: false,
            properties: self
                .types
                .with_defaults(&read.properties, &read.user_type, self.id_base)
                .over(&group.properties),
            content: Content::Objects(Vec::new()),
        }
    }

    /// Turns global ids into the level's tiles.
    fn tile_content(&mut self, name: &str, line: usize, mut cells: Grid<Cell>) -> Content {
        const REMEMBERED: usize = 1024;
        let mut recent = vec![(Cell::default(), Cell::default()); REMEMBERED];
        let (mut overhang, mut unknown) = (0.0_f64, BTreeSet::new());
        cells.replace_all(|cell| {
            let gid = cell.0 & !Cell::FLAGS;
            let (from, to) = &mut recent[(gid + (cell.0 >> 29) * 127) as usize % REMEMBERED];
            if *from != cell {
                let tile = self.tilesets.by_gid(gid).unwrap_or_else(|| {
                    unknown.extend((unknown.len() < 5).then_some(gid));
                    self.placeholder()
                });
                (*from, *to) = (cell, cell.with_tile(tile));
                overhang = overhang.max(self.overhang(&self.level.tiles[tile], cell));
            }
            *to
        });
        if !unknown.is_empty() {
            let ids: Vec<String> = unknown.iter().map(u32::to_string).collect();
            let cause = format!(
                "the layer `{name}` uses tiles that no tileset has ({}), so placeholders are drawn",
                ids.join(", ")
            );
            let remedy = "paint over them, or restore their tileset";
            self.problems.push(Problem::warning(cause, remedy).at_line(line));
        }
        Content::Tiles { cells, overhang }
    }

    fn overhang(&self, tile: &Tile, cell: Cell) -> f64 {
        let pictures = tile.frames.iter().map(|frame| &self.level.tiles[frame.tile]).chain([tile]);
        let corners =
            pictures.flat_map(|tile| tile.corners([0, 0], cell, self.level.cell_aspect()));
        corners.flatten().map(|n| (n - 0.5).abs() - 0.5).fold(0.0, f64::max)
    }
}
