//! Guessing the ground: from the names of layers, from properties and classes, else the main layer.

use super::claims::{Claim, claim, object_says, prefer_value_grids};
use super::covers::covers;
use super::floor::floor_tiles;
use super::marks::{collides, marks_a_platform};
use super::survey::{Colliders, Survey, is_traced};
use super::words::{BEFORE, BEHIND, EDGES, ONE_WAY, Words};
use crate::interpret::ground::{Choice, ObjectChoice, TileChoice};
use crate::interpret::value_grids;
use crate::{Content, Form, Grid, Ground, Layer, Level, Object, Solid};

/// Marks pick among a ground layer's tiles or objects only if they are on this share of them.
/// Fewer are special cases, such as crates, in a layer that is all ground.
const MARKED_SHARE: f64 = 0.25;

/// Where this share of a layer's cells have collision shapes, the rest are signs and doors.
const SHAPED_SHARE: f64 = 0.9;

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
