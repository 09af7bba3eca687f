//! Adding modifiers to a map's layer `Cameras`.

use std::path::PathBuf;

use super::{BY_HAND, NewProperty, apply, edit_map, json, xml};
use crate::Level;
use leadroom_camera::{Problem, Rect, Zone};

/// The name of the layer that holds zones.
pub(super) const LAYER: &str = "Cameras";

/// A rectangle of the class `Modifier`, in the pixels of its map.
pub(super) struct NewModifier<'a> {
    pub name: &'a str,
    pub area: Rect,
    /// In order of name, as Tiled keeps them.
    pub properties: Vec<NewProperty<'a>>,
}

impl NewModifier<'_> {
    /// Its x, y, width and height on a layer that is moved by `offset`.
    pub fn place(&self, offset: [f64; 2]) -> [f64; 4] {
        let ([x, y], [width, height]) = (self.area.min, self.area.size());
        [x - offset[0], y - offset[1], width, height]
            .map(|pixels| (pixels * 1e4).round() / 1e4 + 0.0)
    }
}

/// Adds a rectangle for each of the modifiers, on top of the zones of the map's file, and gives the
/// files that changed. In a world, each goes into the map that is nearest to its centre. The layer
/// `Cameras` is made if there is none.
///
/// It refuses a file that has changed since the level was read.
pub fn add_modifiers(level: &Level, modifiers: &[Zone]) -> Result<Vec<PathBuf>, Problem> {
    let home = |zone: &Zone| {
        let center = zone.shape.bounds().center();
        let distance = |index: &usize| {
            let Rect { min, max } = level.rooms[*index].area;
            (0..2).map(|i| (center[i] - center[i].clamp(min[i], max[i])).abs()).sum::<f64>()
        };
        (0..level.rooms.len()).min_by(|a, b| distance(a).total_cmp(&distance(b))).unwrap_or(0)
    };
    let mut changed = Vec::new();
    for (index, (file, origin)) in level.map_files.iter().enumerate() {
        let in_pixels =
            |point: [f64; 2]| [0, 1].map(|i| point[i] * f64::from(level.tile_size[i]) - origin[i]);
        let mut new = Vec::new();
        for zone in modifiers.iter().filter(|zone| home(zone) == index) {
            let properties = zone.properties.iter().map(|(name, v)| NewProperty::new(name, v));
            let mut properties = properties.collect::<Result<Vec<_>, _>>()?;
            properties.sort_by_key(|property| property.name);
            let Rect { min, max } = zone.shape.bounds();
            let area = Rect::new(in_pixels(min), in_pixels(max));
            new.push(NewModifier { name: &zone.name, area, properties });
        }
        if new.is_empty() && !modifiers.is_empty() {
            continue;
        }
        edit_map(file, |text| {
            let is_json = text.trim_start().starts_with('{');
            let add = if is_json { json::add_modifiers } else { xml::add_modifiers };
            let edits = add(text, &new).ok_or_else(|| {
                Problem::error("the map's layers cannot be found in the file", BY_HAND)
            })?;
            if !new.is_empty() {
                apply(text, edits);
            }
            Ok(())
        })?;
        changed.extend((!new.is_empty()).then(|| file.path.clone()));
    }
    Ok(changed)
}
