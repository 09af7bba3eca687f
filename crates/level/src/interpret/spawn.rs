//! Where the player starts.

use super::guess;
use crate::{Level, Object, Role};
use leadroom_camera::Problem;

pub fn place(level: &mut Level, problems: &mut Vec<Problem>) {
    let mut spawns: Vec<_> = level.objects.iter().filter(|o| o.role == Role::Spawn).collect();
    spawns.sort_by_key(|spawn| !spawn.is("Spawn"));
    let Some((spawn, others)) = spawns.split_first() else {
        return guess::spawn(level, problems);
    };
    let mut warn = |at: &Object, cause: &str, remedy: &str| {
        problems.push(at.locate(Problem::warning(cause, remedy)));
    };
    // Each map of a world may have a spawn, for when it is played alone.
    for other in others.iter().filter(|other| other.source.file == spawn.source.file) {
        if other.source != spawn.source {
            warn(other, "there is more than one spawn, and this one is not used", "remove it");
        }
    }
    if level.ground.blocks(guess::body(spawn.feet())) {
        let remedy = "move it to where the player fits, 1 tile wide and 2 high above it";
        warn(spawn, "the spawn is inside a wall", remedy);
    } else if spawn.feet()[1] > level.extent.max[1] + 1.0
        || !(level.extent.min[0]..=level.extent.max[0]).contains(&spawn.feet()[0])
    {
        warn(spawn, "the spawn is outside the map", "move it in");
    }
    level.spawn = spawn.feet();
}
