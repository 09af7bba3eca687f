//! What layers and objects say of themselves: that they are ground, that they are not, or nothing.

use super::marks::collides;
use super::survey::Survey;
use super::words::{COLLISION, NOT_GROUND, Words};
use crate::{Form, Layer, Level, Object, Role};

/// What a layer says of itself.
#[derive(Clone, Copy, PartialEq)]
pub enum Claim {
    /// It is there to be collided with.
    Collision,
    /// It shows ground.
    Ground,
    Nothing,
    /// It does not collide.
    Denial,
}

pub fn claim(layer: &Layer) -> Claim {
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

/// In LDtk a game collides with a grid of values. Other layers are art, unless they add platforms.
pub fn prefer_value_grids(level: &Level, surveys: &[Survey<'_>], claims: &mut [Claim]) {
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

/// Whether an object's properties, class or name say that it is ground, or that it is not.
pub fn object_says(level: &Level, object: &Object) -> Option<bool> {
    let by_labels = labels_say(object);
    let is_stray_zone =
        by_labels.is_none() && !object.class.is_empty() && level.trees.contains(&object.class);
    if object.role != Role::Scenery || matches!(object.form, Form::Text(_)) || is_stray_zone {
        return Some(false);
    }
    collides(&object.properties).or(by_labels)
}

pub fn labels_say(object: &Object) -> Option<bool> {
    let mut labels = [&object.class, &object.name].into_iter().map(|label| Words::of(label));
    labels.find(|words| words.is_ground() || words.is_not_ground()).map(|words| words.is_ground())
}
