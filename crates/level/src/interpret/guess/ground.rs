//! Guessing the ground: from the names of layers, from properties and classes, else the main layer.

use super::covers::{Floor, Floors};
use super::floor::floor_tiles;
use super::marks::{collides, marks_a_platform};
use super::survey::{Colliders, Survey, is_traced};
use super::words::{BEFORE, BEHIND, COLLISION, EDGES, NOT_GROUND, ONE_WAY, Words};
use crate::interpret::ground::{Choice, ObjectChoice, TileChoice};
use crate::interpret::value_grids;
use crate::{Content, Form, Grid, Ground, Layer, Level, Object, Role, Solid};

/// Marks pick among a ground layer's tiles or objects only if they are on this share of them.
/// Fewer are special cases, such as crates, in a layer that is all ground.
const MARKED_SHARE: f64 = 0.25;

/// Where this share of a layer's cells have collision shapes, the rest are signs and doors.
const SHAPED_SHARE: f64 = 0.9;

/// What a layer says of itself.
#[derive(Clone, Copy, PartialEq)]
enum Claim {
    /// It is there to be collided with.
    Collision,
    /// It shows ground.
    Ground,
    Nothing,
    /// It does not collide.
    Denial,
}

pub struct GuessedGround {
    pub choice: Choice,
    /// Sentences that say what was taken, and what was left though it is marked.
    pub explanations: Vec<String>,
}

pub fn ground(level: &Level) -> GuessedGround {
    let layers = level.layers.iter().zip(value_grids::art(level));
    let mut claims: Vec<Claim> =
        layers.map(|(layer, is_art)| if is_art { Claim::Denial } else { claim(layer) }).collect();
    let marked: Vec<Option<bool>> = (level.tiles.iter())
        .map(|tile| {
            collides(&tile.properties).or(Words::of(&tile.class).is_ground().then_some(true))
        })
        .collect();
    let tile_layers = (0..claims.len()).filter(|layer| claims[*layer] != Claim::Denial);
    let tile_layers: Vec<_> = tile_layers.filter_map(|i| Survey::of(level, i, &marked)).collect();
    prefer_value_grids(level, &tile_layers, &mut claims);
    let mut objects_say: Vec<_> = level.objects.iter().map(|o| object_says(level, o)).collect();
    let covers = covers(level, &tile_layers, &claims, &objects_say);
    covers.iter().for_each(|&index| objects_say[index] = Some(false));
    let (choice, said) = Default::default();
    let mut guess = Guess { level, claims, marked, objects_say, choice, said };

    let strays = guess.object_layers();
    let by_shapes = !guess.choice.objects.is_empty();
    guess.tile_layers(&tile_layers, by_shapes);
    guess.stray_objects(strays);
    let explanation = (!guess.said.is_empty()).then(|| {
        let what = guess.said.join(", and ");
        format!(
            "no layer is named `Solid`, so the ground is {what} (`--solid LAYER` overrides this)"
        )
    });
    let left_out = covers.first().map(|&index| {
        let object = &level.objects[index];
        let name =
            if object.name.is_empty() { String::new() } else { format!(" `{}`", object.name) };
        let layer = &level.layers[object.layer].name;
        format!("the shape{name} on `{layer}` covers the level's floors, so it is not ground")
    });
    GuessedGround {
        choice: guess.choice,
        explanations: explanation.into_iter().chain(left_out).collect(),
    }
}

/// In LDtk a game collides with a grid of values. Other layers are art, unless they add platforms.
fn prefer_value_grids(level: &Level, surveys: &[Survey<'_>], claims: &mut [Claim]) {
    let (mut grids, others): (Vec<_>, Vec<_>) = surveys.iter().partition(|s| s.is_value_grid);
    if grids.iter().any(|grid| claims[grid.layer] != Claim::Nothing) {
        grids.retain(|grid| claims[grid.layer] != Claim::Nothing);
    } else {
        // A grid that fills the map picks a biome or a backdrop.
        grids.retain(|grid| !grid.words.is_not_ground() && !grid.tops.is_empty());
        let likeliest =
            grids.iter().max_by(|a, b| a.likelihood(level).total_cmp(&b.likelihood(level)));
        grids = Vec::from_iter(likeliest.copied());
    }
    grids.iter().for_each(|grid| claims[grid.layer] = Claim::Collision);
    for other in others.into_iter().filter(|_| !grids.is_empty()) {
        let may_add = claims[other.layer] != Claim::Nothing
            && other.words.is_only_ground()
            && !other.tops.is_empty();
        claims[other.layer] = if may_add { Claim::Ground } else { Claim::Denial };
    }
}

/// The objects that would be taken for ground, but lie over the level's floors.
fn covers(
    level: &Level,
    surveys: &[Survey<'_>],
    claims: &[Claim],
    objects_say: &[Option<bool>],
) -> Vec<usize> {
    let is_named = |layer: usize| matches!(claims[layer], Claim::Collision | Claim::Ground);
    let mut candidates: Vec<usize> = (0..objects_say.len()).collect();
    candidates.retain(|&index| {
        let layer = level.objects[index].layer;
        claims[layer] != Claim::Denial && objects_say[index].unwrap_or(is_named(layer))
    });
    let mut layers: Vec<_> = surveys.iter().filter(|survey| is_named(survey.layer)).collect();
    if layers.is_empty() {
        layers.extend(
            surveys.iter().max_by(|a, b| a.likelihood(level).total_cmp(&b.likelihood(level))),
        );
    }
    let of_tiles = layers.into_iter().flat_map(|survey| {
        let [left, top] = level.layers[survey.layer].offset;
        let middle = move |[x, y]: [i32; 2]| [left + f64::from(x) + 0.5, top + f64::from(y)];
        survey.tops.iter().map(move |at| Floor {
            middle: middle(*at),
            length: survey.scale,
            object: None,
        })
    });
    let floors = Floors::new(level, of_tiles.collect(), &candidates);
    candidates.retain(|&index| {
        let object = &level.objects[index];
        let is_called_ground = is_named(object.layer) || labels_say(object) == Some(true);
        floors.are_covered_by(level, index, is_called_ground)
    });
    candidates
}

fn claim(layer: &Layer) -> Claim {
    if layer.parallax != [1.0; 2] {
        return Claim::Denial;
    }
    match collides(&layer.properties) {
        Some(true) => return Claim::Ground,
        Some(false) => return Claim::Denial,
        None => {}
    }
    // The layer's own name counts before that of its group.
    let mut labels = layer.labels.iter().map(|label| Words::of(label));
    match labels.find(|words| words.is_ground() || words.is_not_ground()) {
        Some(words) if words.any(COLLISION) && !words.any(NOT_GROUND) => Claim::Collision,
        Some(words) if words.is_ground() => Claim::Ground,
        _ => Claim::Nothing,
    }
}

fn is_one_way(layer: &Layer) -> bool {
    layer.labels.iter().any(|label| Words::of(label).any(ONE_WAY))
}

struct Guess<'a> {
    level: &'a Level,
    claims: Vec<Claim>,
    /// What each tile's properties or class say.
    marked: Vec<Option<bool>>,
    /// Whether each object says that it is ground.
    objects_say: Vec<Option<bool>>,
    choice: Choice,
    said: Vec<String>,
}

impl Guess<'_> {
    /// Takes the object layers that are ground as a whole, and gives back the other marked objects.
    fn object_layers(&mut self) -> Vec<usize> {
        let (level, mut strays) = (self.level, Vec::new());
        for (index, layer) in level.layers.iter().enumerate() {
            let Content::Objects(members) = &layer.content else { continue };
            if self.claims[index] == Claim::Denial {
                continue;
            }
            let has_size = |i: &&usize| level.objects[**i].bounds.size() != [0.0; 2];
            let mut members: Vec<usize> = members.iter().filter(has_size).copied().collect();
            members.sort_unstable();
            let said: Vec<_> = members.iter().map(|i| self.objects_say[*i]).collect();
            let those = |keep: fn(Option<bool>) -> bool| -> Vec<usize> {
                members
                    .iter()
                    .zip(&said)
                    .filter(|(_, said)| keep(**said))
                    .map(|(i, _)| *i)
                    .collect()
            };
            let (marked, allowed) = (those(|said| said == Some(true)), those(|s| s != Some(false)));
            let is_picture = |i: &usize| matches!(level.objects[*i].form, Form::Tile { .. });
            // Shapes of which all that have a class are ground: the author did not label the rest.
            let unlabelled = |i: &usize| level.objects[*i].class.is_empty() && !is_picture(i);
            let by_company = marked.len() > 1
                && allowed.len() == members.len()
                && members.iter().all(|i| marked.binary_search(i).is_ok() || unlabelled(i))
                && !marked.iter().any(is_picture);
            let words = Words::of(&layer.name);
            let by_name = self.claims[index] != Claim::Nothing;
            let by_company = by_company && !words.is_not_ground() && !words.any(EDGES);
            if !by_name && !by_company {
                strays.extend(marked.into_iter().filter(|_| !words.is_not_ground()));
                continue;
            }
            // Among pictures, those that are not marked are decoration.
            let picks = marked.iter().filter(|i| is_picture(i)).count() as f64
                >= MARKED_SHARE * allowed.len() as f64;
            // A plain shape on a layer named for ground is no decoration, though.
            let is_kept =
                |i: &usize| !picks || marked.binary_search(i).is_ok() || (by_name && unlabelled(i));
            let taken: Vec<usize> = allowed.into_iter().filter(is_kept).collect();
            let picks = picks && taken.len() == marked.len();
            if !taken.is_empty() {
                let which = if picks { "the marked objects" } else { "the objects" };
                self.said.push(format!("{which} on `{}`", layer.name));
                taken.into_iter().for_each(|object| self.take_object(object));
            }
        }
        strays
    }

    fn take_object(&mut self, index: usize) {
        let object = &self.level.objects[index];
        let words = Words::of(&format!("{} {}", object.class, object.name));
        // Beside plain collision shapes, or as a mere line, a "platform" is one to jump through.
        let is_special =
            object.form == Form::Polyline || self.claims[object.layer] == Claim::Collision;
        let one_way = words.any(ONE_WAY)
            || (is_special && words.any(&["platform"]))
            || is_one_way(&self.level.layers[object.layer]);
        self.choice.objects.push(ObjectChoice { index, one_way });
    }

    fn stray_objects(&mut self, mut strays: Vec<usize>) {
        // Where the ground is made of tiles, a tile set loose as an object is a crate to push, and
        // a "floor" along the map's bottom catches those who fall.
        let (level, by_tiles) = (self.level, !self.choice.tile_layers.is_empty());
        let is_special = |object: &Object| match object.form {
            Form::Tile { tile, .. } => object.properties == level.tiles[tile].properties,
            _ => level.extent.max[1] > 0.0 && object.bounds.min[1] >= level.extent.max[1] - 1.0,
        };
        strays.retain(|index| !(by_tiles && is_special(&level.objects[*index])));
        if !strays.is_empty() {
            self.said.push(format!("objects marked as solid ({})", strays.len()));
        }
        strays.into_iter().for_each(|object| self.take_object(object));
    }

    fn tile_layers(&mut self, surveys: &[Survey<'_>], by_shapes: bool) {
        let claims = self.claims.clone();
        let claiming = |claim| {
            surveys.iter().filter({
                let claims = &claims;
                move |s| claims[s.layer] == claim
            })
        };
        claiming(Claim::Collision).for_each(|survey| self.take_named(survey));
        let colliders = self.colliders(surveys);
        let most_marked = surveys.iter().map(|s| s.marked * s.scale).fold(0.0, f64::max);
        let is_scenery = |survey: &Survey<'_>| survey.words.any(BEHIND) || survey.words.any(BEFORE);
        let in_play = surveys.iter().filter(|survey| !is_scenery(survey));
        let most_marked_in_play = in_play.map(|s| s.marked * s.scale).fold(0.0, f64::max);
        let mut found = by_shapes || !self.choice.tile_layers.is_empty();
        // Where a layer has been traced with colliders, they are the more exact.
        for survey in claiming(Claim::Ground).filter(|survey| !is_traced(survey, &colliders)) {
            self.take_named(survey);
            found = true;
        }
        let main = claiming(Claim::Nothing)
            .max_by(|a, b| a.likelihood(self.level).total_cmp(&b.likelihood(self.level)));
        let likeliest = main.map(|survey| survey.layer);
        // A few marked tiles are special cases, unless the rest is a backdrop with no surface.
        let few_marks = |main: &Survey<'_>| {
            most_marked / main.scale <= (0.1 * main.count).min(main.tops.len() as f64)
        };
        let main = main.filter(|main| !found && few_marks(main));
        // A map that says which tile layers do not collide means that the others do.
        let denies = |layer: &Layer| collides(&layer.properties) == Some(false);
        let by_elimination = main.is_some() && self.level.layers.iter().any(denies);
        for survey in claiming(Claim::Nothing) {
            let name = &self.level.layers[survey.layer].name;
            if main.is_some_and(|main| main.layer == survey.layer) {
                self.take_layer(survey, format!("the main tile layer, `{name}`"));
            } else if by_elimination && !survey.words.is_not_ground() {
                self.take_layer(survey, format!("the layer `{name}`"));
            } else if survey.marked > 0.0
                && (!is_scenery(survey)
                    || (!found && survey.marked * survey.scale > most_marked_in_play))
                && !is_traced(survey, &colliders)
            {
                let may_be_floor = !found && likeliest == Some(survey.layer);
                self.take_marked(survey, may_be_floor);
            }
        }
    }

    fn take_named(&mut self, survey: &Survey<'_>) {
        if survey.is_value_grid {
            return self.take_values(survey);
        }
        let is_full = survey.tops.is_empty() && survey.marked > 0.0;
        let has_many_marks = survey.marked >= MARKED_SHARE * survey.count;
        if survey.marked < survey.count
            && (is_full || (has_many_marks && !self.marks_only_platforms(survey)))
        {
            self.take_marked(survey, true);
        } else {
            self.take_layer(
                survey,
                format!("the layer `{}`", self.level.layers[survey.layer].name),
            );
        }
    }

    /// Takes a grid's values but for those that are named as something else, such as `water`.
    fn take_values(&mut self, survey: &Survey<'_>) {
        let tiles = &self.level.tiles;
        let counts: Vec<bool> =
            tiles.iter().map(|tile| !Words::of(&tile.class).is_not_ground()).collect();
        let mut said = format!("the layer `{}`", self.level.layers[survey.layer].name);
        let used = || survey.used_tiles.iter().copied();
        let others: Vec<&str> = used().filter(|t| !counts[*t]).map(|t| &*tiles[t].class).collect();
        if !others.is_empty() {
            said += &format!(" but for `{}`", others.join("` and `"));
        } else if used().count() > 1 && used().all(|tile| tiles[tile].class.is_empty()) {
            said += " with all its values, since no LDtk project names them";
        }
        self.take_tiles(survey, counts, said);
    }

    /// Marks that say "platform" tell one sort of ground from the rest, and not ground from air.
    fn marks_only_platforms(&self, survey: &Survey<'_>) -> bool {
        let mut marked = survey.used_tiles.iter().filter(|tile| self.marked[**tile] == Some(true));
        marked.all(|tile| marks_a_platform(&self.level.tiles[*tile]))
    }

    fn take_layer(&mut self, survey: &Survey<'_>, said: String) {
        let by_shape = survey.shaped >= SHAPED_SHARE * survey.count;
        // A bool that is false on every tile is a default that nobody set.
        let is_heeded = survey.marked > 0.0;
        let counts = self.marked.iter().zip(&self.level.tiles).map(|(mark, tile)| {
            mark.filter(|_| is_heeded).unwrap_or(!by_shape || !tile.shapes.is_empty())
        });
        let mut counts: Vec<bool> = counts.collect();
        if by_shape {
            self.add_floor(survey, &mut counts);
        }
        self.take_tiles(survey, counts, said);
    }

    fn take_marked(&mut self, survey: &Survey<'_>, may_be_floor: bool) {
        let mut counts: Vec<bool> = self.marked.iter().map(|mark| *mark == Some(true)).collect();
        let with_floor = may_be_floor && self.add_floor(survey, &mut counts);
        let which = if with_floor { "the floor and the marked tiles" } else { "the marked tiles" };
        let said = format!("{which} on `{}`", self.level.layers[survey.layer].name);
        self.take_tiles(survey, counts, said);
    }

    /// Counts the tiles of a floor that would be left out, and says whether there is one.
    fn add_floor(&self, survey: &Survey<'_>, counts: &mut [bool]) -> bool {
        let mut floor = floor_tiles(survey.cells, counts);
        floor.retain(|&tile| {
            self.marked[tile].is_none() && !Words::of(&self.level.tiles[tile].class).is_not_ground()
        });
        floor.iter().for_each(|&tile| counts[tile] = true);
        !floor.is_empty()
    }

    fn take_tiles(&mut self, survey: &Survey<'_>, counts: Vec<bool>, said: String) {
        let one_way = is_one_way(&self.level.layers[survey.layer]);
        self.choice.tile_layers.push(TileChoice {
            layer: survey.layer,
            only: Some(counts),
            one_way,
        });
        self.said.push(said);
    }

    /// The shapes and tiles taken so far that are there only to be collided with, roughly.
    fn colliders<'s>(&self, surveys: &'s [Survey<'s>]) -> Colliders<'s> {
        let objects = self.choice.objects.iter().map(|chosen| &self.level.objects[chosen.index]);
        let shapes = objects.filter(|object| !matches!(object.form, Form::Tile { .. }));
        let shapes =
            shapes.map(|o| Solid { points: o.points.clone(), closed: o.is_area(), one_way: false });
        let tiles = surveys.iter().filter(|survey| self.claims[survey.layer] == Claim::Collision);
        Colliders {
            shapes: Ground::new(Grid::default(), shapes.collect()),
            tiles: tiles.map(|survey| survey.cells).collect(),
        }
    }
}

/// Whether an object's properties, class or name say that it is ground, or that it is not.
fn object_says(level: &Level, object: &Object) -> Option<bool> {
    let by_labels = labels_say(object);
    let is_stray_zone =
        by_labels.is_none() && !object.class.is_empty() && level.trees.contains(&object.class);
    if object.role != Role::Scenery || matches!(object.form, Form::Text(_)) || is_stray_zone {
        return Some(false);
    }
    collides(&object.properties).or(by_labels)
}

fn labels_say(object: &Object) -> Option<bool> {
    let mut labels = [&object.class, &object.name].into_iter().map(|label| Words::of(label));
    labels.find(|words| words.is_ground() || words.is_not_ground()).map(|words| words.is_ground())
}
