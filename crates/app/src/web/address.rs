//! What the page's address asks for.

use glam::DVec2;

use crate::Session;
use leadroom_camera::{Error, names};
use leadroom_game::{Game, Setup, Start};
use leadroom_level::Files;

/// Starts the demo with this tree, in this zone. What cannot be had is left out, and explained.
pub fn first_session(
    tree: Option<String>,
    zone: Option<String>,
) -> Result<(Session, Vec<Error>), Error> {
    let start = zone.map(Start::Zone);
    let session = |tree: &Option<String>, start: &Option<Start>| {
        let setup = Setup { tree: tree.clone(), start: start.clone(), ..Setup::default() };
        let session = Session::start(Files::memory(), &setup, None)?;
        match earlier_checkpoint(&session.game) {
            None => Ok(session),
            feet => {
                Session::start(session.files, &Setup { start: feet.map(Start::At), ..setup }, None)
            }
        }
    };
    if let Ok(session) = session(&tree, &start) {
        return Ok((session, Vec::new()));
    }
    let (bad_tree, bad_start) = (session(&tree, &None).err(), session(&None, &start).err());
    let (tree, start) =
        (tree.filter(|_| bad_tree.is_none()), start.filter(|_| bad_start.is_none()));
    Ok((session(&tree, &start)?, bad_tree.into_iter().chain(bad_start).collect()))
}

/// A checkpoint of the starting zone that is nearer the spawn than the player is. That is where the
/// zone was meant to be entered, whereas the floor at its middle may be the bed of a pond.
fn earlier_checkpoint(game: &Game) -> Option<[f64; 2]> {
    let (level, Some(Start::Zone(name))) = (game.level(), &game.setup().start) else { return None };
    let zone = level.zones.iter().find(|zone| names::same(&zone.name, name))?;
    let from_spawn = |place: [f64; 2]| DVec2::from(place).distance(level.spawn.into());
    let checkpoints = level.objects.iter().filter(|object| object.is("Checkpoint"));
    (checkpoints.map(|checkpoint| checkpoint.feet()))
        .filter(|[x, y]| zone.shape.contains([*x, y - 0.5]))
        .filter(|feet| from_spawn(*feet) < from_spawn(game.player(1.0).center))
        .min_by(|a, b| from_spawn(*a).total_cmp(&from_spawn(*b)))
}
