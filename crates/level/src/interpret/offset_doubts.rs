//! Warnings about offsets that hold the player at the edge of the screen.

use crate::Source;
use leadroom_camera::{DEFAULT_ZOOM, Problem, Tree, Value, Zone, names};

/// The share of the view, from its centre, at which an offset is taken to pin the player.
const PINNING: f64 = 0.4;
/// The camera keeps the player this many tiles inside the view.
const ON_SCREEN_LIMIT: f64 = 1.0;
const OFFSETS: [&str; 2] = ["OffsetX", "OffsetY"];

/// A warning for each offset that puts the player at the edge of the view, when `tree` runs with the
/// `given` values on a screen of this width over height.
pub fn pinning_offsets(tree: &Tree, given: &[(String, Value)], aspect: f64) -> Vec<Problem> {
    let Some(Value::Number(zoom)) = tree.value("Zoom", given).filter(|_| tree.follows()) else {
        return Vec::new();
    };
    let doubt = |(name, (size, extent)): (&str, (f64, &str))| {
        let value = tree.value(name, given)?;
        let tiles = match value {
            Value::Number(tiles) => tiles,
            Value::Share(share) => share * size,
            _ => return None,
        };
        let most = (PINNING * size).min(size / 2.0 - ON_SCREEN_LIMIT);
        (most > 0.0 && tiles.abs() > most).then(|| {
            Problem::warning(
                format!(
                    "`{name}` = {value} pins the player to the edge of a view {size:.1} tiles {extent}"
                ),
                format!("keep it within ±{:.1} tiles, or raise `Zoom`", 0.75 * most),
            )
        })
    };
    OFFSETS.into_iter().zip([(zoom * aspect, "wide"), (zoom, "high")]).filter_map(doubt).collect()
}

/// The same for each of a map's zones. A modifier is judged over the zone that its centre is in.
pub fn of_zones(
    zones: &[Zone],
    sources: &[Source],
    map_zoom: Option<f64>,
    aspect: f64,
) -> Vec<Problem> {
    let of = |zone: Option<&Zone>, laid_over: &[(String, Value)]| {
        let tree = zone.and_then(|zone| zone.tree.clone()).unwrap_or_default();
        let own = zone.map_or(&[][..], |zone| &zone.properties);
        let is_default = tree.value("Zoom", &[]) == Some(DEFAULT_ZOOM.into());
        let zoom =
            Vec::from_iter(map_zoom.filter(|_| is_default).map(|z| ("Zoom".into(), z.into())));
        pinning_offsets(&tree, &[&zoom, own, laid_over].concat(), aspect)
    };
    let matters = |(name, _): &(String, Value)| {
        OFFSETS.iter().chain(&["Zoom"]).any(|known| names::same(known, name))
    };
    let mut problems = Vec::new();
    for (zone, source) in zones.iter().zip(sources) {
        let found = if !zone.is_modifier {
            of(Some(zone), &[])
        } else if zone.properties.iter().any(matters) {
            let center = zone.shape.bounds().center();
            let below = zones.iter().rfind(|z| !z.is_modifier && z.shape.contains(center));
            let known = of(below, &[]);
            of(below, &zone.properties).into_iter().filter(|p| !known.contains(p)).collect()
        } else {
            continue;
        };
        problems.extend(found.into_iter().map(|problem| source.locate(problem)));
    }
    problems
}
