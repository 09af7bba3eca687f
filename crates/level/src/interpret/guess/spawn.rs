//! Guessing where the player starts: from the words of names and classes, else a safe place.

use std::collections::{HashSet, VecDeque};

use super::words::Words;
use crate::{Content, Custom, Form, Level, Object, Role};
use leadroom_camera::{Problem, Rect, names};

const PLAYER: &[&str] =
    &["player", "hero", "protagonist", "avatar", "spieler", "joueur", "jugador"];
const START: &[&str] = &["spawn", "spawner", "start", "starting", "entry", "entrance", "begin"];
const SOMETHING_ELSE: &[&str] = &[
    "enemy",
    "enemie",
    "monster",
    "mob",
    "boss",
    "npc",
    "death",
    "dead",
    "kill",
    "damage",
    "end",
    "exit",
    "goal",
    "finish",
    "coin",
    "item",
    "bullet",
    "camera",
    "trigger",
    "wall",
    "collision",
    "platform",
    "path",
    "music",
    "above",
    "below",
];

/// Tiles above a floor in which a jump stays in view.
const HEADROOM: f64 = 7.0;

/// The room that the player needs, standing at `feet`.
pub fn body(feet: [f64; 2]) -> Rect {
    // Clear of the feet, since on a slope the ground rises beside them.
    Rect::new([feet[0] - 0.35, feet[1] - 1.7], [feet[0] + 0.35, feet[1] - 0.45])
}

/// Sets the level's spawn, and says how it was found.
pub fn spawn(level: &mut Level, problems: &mut Vec<Problem>) {
    let scores = level.objects.iter().enumerate().rev().map(|(i, o)| (score(level, o), i));
    let named = scores.filter(|(score, _)| *score > 0).max_by_key(|(score, _)| *score);
    let how = if let Some((_, index)) = named {
        level.objects[index].role = Role::Spawn;
        let object = &level.objects[index];
        let (feet, layer) = (object.feet(), &level.layers[object.layer].name);
        let label = [&object.name, &object.class].into_iter().find(|label| !label.is_empty());
        let what =
            label.map_or(format!("the object on `{layer}`"), |l| format!("the object `{l}`"));
        // A player of another size may have fitted, or the ground may have been guessed wrong.
        let under = |dx: f64| {
            level.ground.floor_below([feet[0] + dx, feet[1] - 1.0], level.extent.max[1] + 1.0)
        };
        let falls = [-0.3, 0.0, 0.3].into_iter().all(|dx| under(dx).is_none());
        let moved = (falls || level.ground.blocks(body(feet)))
            .then(|| nearest_place(level, feet))
            .flatten();
        level.spawn = moved.unwrap_or(feet);
        if moved.is_some() {
            format!("on the ground nearest to {what}")
        } else {
            format!("at {what}")
        }
    } else if let Some(place) = safe_place(level) {
        level.spawn = place;
        // With nowhere to stand but on top of the map, the view must go up there too.
        if body(place).min[1] < level.extent.min[1] {
            level.extent.min[1] = place[1] - HEADROOM;
        }
        "at a safe place".to_owned()
    } else {
        level.spawn = [level.extent.center()[0], level.extent.min[1]];
        let remedy = "put a point named `Spawn` above some ground";
        problems.push(Problem::warning("there is no place to stand", remedy));
        "at the top of the map".to_owned()
    };
    let [x, y] = level.spawn.map(|n| (n * 100.0).round() / 100.0);
    level.guesses.push(format!("no object is named `Spawn`, so the player starts {how} ({x},{y})"));
}

/// How surely an object is the player's start; 0 for not at all.
fn score(level: &Level, object: &Object) -> u32 {
    let is_body_sized = object.bounds.size().iter().all(|side| *side <= 16.0);
    if object.role != Role::Scenery
        || !is_body_sized
        || matches!(object.form, Form::Text(_) | Form::Polyline)
    {
        return 0;
    }
    let layer = &level.layers[object.layer];
    let own = Words::of(&format!("{} {}", object.name, object.class));
    let of_layer = Words::of(&layer.name);
    let flags = object
        .properties
        .iter()
        .filter(|(_, v)| matches!(v, Custom::Class(..) | Custom::Bool(true)));
    let of_flags = flags.map(|(name, _)| rank(&Words::of(name), name)).max().unwrap_or(0);
    let of_own = rank(&own, &format!("{}{}", object.name, object.class));
    let is_alone = matches!(&layer.content, Content::Objects(members) if members.len() == 1);
    let by_layer = match rank(&of_layer, &layer.name) {
        0 => u32::from(is_alone && of_layer.any(&["character", "actor"])),
        _ if is_alone => 3,
        _ => 2,
    };
    if own.any(SOMETHING_ELSE) || (of_layer.any(SOMETHING_ELSE) && !own.any(PLAYER)) {
        return 0;
    }
    8 * of_own + 4 * of_flags + by_layer
}

fn rank(words: &Words, name: &str) -> u32 {
    let folded = names::fold(name);
    let player = words.any(PLAYER) || folded.contains("player");
    let start = words.any(START) || folded.contains("spawnpoint") || folded.contains("playerstart");
    if words.any(SOMETHING_ELSE) { 0 } else { 2 * u32::from(player) + u32::from(start) }
}

/// Places where the player fits on a floor that is not steep, in or close to `near`.
fn places(level: &Level, near: Rect, most: usize) -> Vec<[f64; 2]> {
    let ground = &level.ground;
    let in_reach = |chunk: &[i32; 2]| {
        let [low, high] = [0, 1].map(|end| chunk.map(|n| f64::from((n + end) * crate::CHUNK)));
        (0..2).all(|i| low[i] <= near.max[i] && near.min[i] <= high[i])
    };
    let cells =
        ground.cells.chunks().filter(in_reach).flat_map(|chunk| ground.cells.cells_in(chunk));
    let tops = cells.filter(|([x, y], _)| !ground.cells.get([*x, y - 1]));
    let on_cells = tops.map(|([x, y], _)| [f64::from(x) + 0.5, f64::from(y)]);

    let mut edges: Vec<_> = ground.solids_near(near).flat_map(|solid| solid.edges()).collect();
    edges.retain(|[a, b]| (b[1] - a[1]).abs() < 0.6 * (b[0] - a[0]).abs());
    edges.sort_by(|a, b| a[0][0].min(a[1][0]).total_cmp(&b[0][0].min(b[1][0])));
    let on_edges = edges.into_iter().flat_map(|[a, b]| {
        let count = (b[0] - a[0]).abs().round().clamp(1.0, 200.0);
        (0..count as u32)
            .map(move |i| [0, 1].map(|n| a[n] + (b[n] - a[n]) * (f64::from(i) + 0.5) / count))
    });
    let fits = |feet: &[f64; 2]| {
        let under_feet =
            Rect::new([feet[0] - 0.01, feet[1] - 0.5], [feet[0] + 0.01, feet[1] - 0.02]);
        level.extent.contains(*feet) && !ground.blocks(body(*feet)) && !ground.blocks(under_feet)
    };
    let on_cells = on_cells.take(10 * most).filter(fits).take(most);
    on_cells.chain(on_edges.take(10 * most).filter(fits).take(most)).collect()
}

fn nearest_place(level: &Level, to: [f64; 2]) -> Option<[f64; 2]> {
    const REACH: f64 = 16.0;
    let near = Rect::new(to.map(|n| n - REACH), to.map(|n| n + REACH));
    let distance = |place: &[f64; 2]| (place[0] - to[0]).hypot(place[1] - to[1]);
    let nearest =
        places(level, near, 5000).into_iter().min_by(|a, b| distance(a).total_cmp(&distance(b)));
    nearest.or_else(|| safe_place(level))
}

/// A place near the left and the bottom, on a floor of some width, and not in a sealed pocket.
fn safe_place(level: &Level) -> Option<[f64; 2]> {
    const TRIED: usize = 40;
    let has_floor = |[x, y]: [f64; 2]| {
        !level.ground.blocks(body([x, y]))
            && level.ground.floor_below([x, y - 0.7], y + 0.7).is_some()
    };
    let cost = |&[x, y]: &[f64; 2]| {
        let faults = [
            y - 2.0 < level.extent.min[1],
            y >= level.extent.max[1],
            is_harmful(level, [x, y]),
            !(has_floor([x - 1.0, y]) && has_floor([x + 1.0, y])),
        ];
        faults.into_iter().fold(0.0, |sum, fault| 2.0 * sum + f64::from(fault)) * 1e7 + x - y / 4.0
    };
    let mut places: Vec<_> =
        places(level, level.extent, 2000).into_iter().map(|p| (cost(&p), p)).collect();
    places.sort_by(|a, b| a.0.total_cmp(&b.0));
    let mut seen = HashSet::new();
    let rooms = places.iter().map(|(_, place)| (room(level, *place, &mut seen), *place));
    let mut rooms: Vec<_> = rooms.filter(|(size, _)| *size > 0).take(TRIED).collect();
    let largest = rooms.iter().map(|(size, _)| *size).max();
    rooms.retain(|(size, _)| Some(2 * size) >= largest);
    rooms.first().map(|(_, place)| *place).or(places.first().map(|(_, place)| *place))
}

/// How many open cells, not `seen` before, can be reached from a place; counted only so far.
fn room(level: &Level, feet: [f64; 2], seen: &mut HashSet<[i32; 2]>) -> usize {
    const ENOUGH: usize = 600;
    let mut queue = VecDeque::from([[feet[0].floor() as i32, (feet[1] - 1.0).floor() as i32]]);
    let mut size = 0;
    while let Some([x, y]) = queue.pop_front().filter(|_| size < ENOUGH) {
        let center = [f64::from(x) + 0.5, f64::from(y) + 0.5];
        let is_open = |to: [f64; 2]| !level.ground.blocks(Rect::new(center, to));
        if level.extent.contains(center) && seen.insert([x, y]) {
            size += 1;
            let ways = [[1, 0], [-1, 0], [0, 1], [0, -1]].into_iter();
            let ways = ways.filter(|[dx, dy]| {
                is_open([center[0] + f64::from(*dx), center[1] + f64::from(*dy)])
            });
            queue.extend(ways.map(|[dx, dy]| [x + dx, y + dy]));
        }
    }
    size
}

/// Whether the names of the tiles at a place, or of their layers, speak of harm.
fn is_harmful(level: &Level, feet: [f64; 2]) -> bool {
    const HARM: &[&str] = &["lava", "spike", "hazard", "death", "deadly", "lethal", "kill", "bomb"];
    level.layers.iter().any(|layer| {
        let Content::Tiles { cells, .. } = &layer.content else { return false };
        let at = |dy: f64| {
            [feet[0] - layer.offset[0], feet[1] + dy - layer.offset[1]].map(|n| n.floor() as i32)
        };
        [-0.5, 0.5].into_iter().filter_map(|dy| cells.get(at(dy)).tile()).any(|tile| {
            let tile = &level.tiles[tile];
            let flags = tile.properties.iter().filter(|(_, value)| value.flag() == Some(true));
            let mut labels = flags.map(|(name, _)| name).chain([&*tile.class, &*layer.name]);
            labels.any(|label| Words::of(label).any(HARM))
        })
    })
}
