//! `leadroom viewfinder`: the resting view at any place, for an editor to draw.

use std::io::BufRead;
use std::path::PathBuf;

use leadroom_camera::Rect;
use leadroom_game::{Game, Setup};
use leadroom_level::Files;
use serde_json::{Value as Json, json};

use super::flags::{self, TreeFlags};
use super::{Failure, output};

#[derive(clap::Args)]
pub struct Args {
    /// The map. Each line of standard input is a place in it, as X,Y in tiles
    map: PathBuf,
    #[command(flatten)]
    camera: TreeFlags,
    /// The shape of the screen
    #[arg(long, value_name = "W:H", default_value = "16:9", value_parser = flags::aspect)]
    aspect: f64,
}

pub fn run(Args { map, camera: TreeFlags { tree, set }, aspect }: Args) -> Result<(), Failure> {
    let setup = Setup { map: Some(map), tree, set, aspect, peaceful: true, ..Setup::default() };
    let mut game = Game::load(&Files::disk(), &setup)?;
    output::warn(game.warnings());
    for line in std::io::stdin().lock().lines() {
        output::print(match flags::place(&line?).filter(|[x, y]| (x + y).is_finite()) {
            Some(place) => sight(&mut game, place),
            None => json!({ "error": "give a place in tiles, as in 40,12" }),
        })?;
    }
    Ok(())
}

/// Stands the player on the floor below a place, and tells what the camera shows.
fn sight(game: &mut Game, place: [f64; 2]) -> Json {
    game.place(floor_for(game, place));
    let (player, camera) = (game.player(1.0), game.director().camera());
    let view = camera.steady_view();
    let around = |center: [f64; 2], size: [f64; 2]| {
        let [min, max] = [-0.5, 0.5].map(|half| [0, 1].map(|i| center[i] + half * size[i]));
        Rect { min, max }
    };
    let modifiers = camera.modifiers().filter(|modifier| modifier.weight > 0.0).map(
        |modifier| json!({ "name": camera.zones()[modifier.zone].name, "weight": modifier.weight }),
    );
    json!({
        "feet": player.feet,
        "player": around(player.center, player.size),
        "view": around(view.center, view.size),
        "bounds": camera.overlay().bounds,
        "zone": camera.zone().map(|zone| &zone.name),
        "tree": camera.tree().name(),
        "zoom": view.size[1],
        "modifiers": modifiers.collect::<Vec<_>>(),
    })
}

/// The floor below a place, or the top of the ground that it is in. Over a pit it is the place itself.
fn floor_for(game: &Game, place: [f64; 2]) -> [f64; 2] {
    const STEP_UP: f64 = 0.25;
    let (level, half_width) = (game.level(), game.config().width / 2.0);
    let Rect { min, max } = level.extent;
    let x = place[0].min(max[0] - half_width).max(min[0] + half_width);
    let y = place[1].min(max[1] - STEP_UP).max(min[1] + STEP_UP);
    let is_open =
        |y: &f64| !level.ground.blocks(Rect::new([x - 0.01, y - 0.01], [x + 0.01, y + 0.01]));
    let mut above =
        std::iter::successors(Some(y), |y| Some(y - STEP_UP)).take_while(|y| *y > min[1]);
    let open = above.find(is_open).unwrap_or(y);
    [x, level.ground.floor_below([x, open], max[1]).unwrap_or(open)]
}
