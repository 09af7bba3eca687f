//! `leadroom suggest`

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use leadroom_camera::{Problem, Zone};
use leadroom_game::suggest::{PlayFigures, Progress, Suggester, Suggestion};
use leadroom_game::{Game, Setup};
use leadroom_level::{Files, add_modifiers};
use leadroom_measure::Replay;
use serde_json::json;

use super::flags::{self, MapFlags, TargetFlags, TreeFlags};
use super::progress::{ProgressLine, StopSignal};
use super::runs::{self, LoadedRun, Runs};
use super::{Failure, output, table};

#[derive(clap::Args)]
pub struct Args {
    /// The map, or a world
    map: PathBuf,
    /// Target files that were played on it, to cure the places where those players were blind too
    #[arg(value_name = "TARGET.csv")]
    targets: Vec<PathBuf>,
    /// The same for a script or a recording (repeatable)
    #[arg(long, value_name = "FILE")]
    input: Vec<PathBuf>,
    /// Add the modifiers to the map's file
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    camera: TreeFlags,
    /// The shape of the screen
    #[arg(long, value_name = "W:H", default_value = "16:9", value_parser = flags::aspect)]
    aspect: f64,
    /// The player's numbers [default: the player.json beside the map, or else the fox's]
    #[arg(long, value_name = "FILE")]
    player: Option<PathBuf>,
    /// Take this layer as the ground (repeatable)
    #[arg(long, value_name = "LAYER")]
    solid: Vec<String>,
    /// Multiply a target file's lengths by this to get tiles: 1/16 for 16-pixel tiles
    #[arg(long, value_name = "FACTOR", value_parser = flags::scale, requires = "targets")]
    scale: Option<f64>,
    /// A target file's y points up
    #[arg(long, requires = "targets")]
    y_up: bool,
    /// Stop after this many seconds of work, and keep what was proved by then
    #[arg(long, value_name = "SECONDS", value_parser = flags::time_limit)]
    time_limit: Option<Duration>,
    /// Write the result as one JSON object
    #[arg(long)]
    json: bool,
}

pub fn run(args: Args) -> Result<(), Failure> {
    let place = MapFlags { start: None, solid: args.solid.clone(), player: args.player.clone() };
    let setup = place.setup(Some(args.map.clone()), &args.camera, args.aspect);
    let game = Game::load(&Files::disk(), &Setup { peaceful: true, ..setup.clone() })?;
    let level = game.level().clone();
    if args.targets.is_empty() && args.input.is_empty() {
        output::warn(game.warnings());
        level.guesses.iter().for_each(output::message);
    }
    if args.write {
        // Adding none changes nothing, and finds now what would refuse the result.
        add_modifiers(&level, &[])?;
    }
    let runs = read_play(&args, &setup)?;
    let (tree, set) = (game.forced_tree(), game.director().camera().overrides());
    let with_camera = |run| Ok((run as &dyn Replay, LoadedRun::camera_with(run, tree, set)?));
    let runs: Vec<_> = runs.iter().map(with_camera).collect::<Result<_, Failure>>()?;

    let stop = StopSignal::new(args.time_limit);
    let (mut line, mut stopped) = (ProgressLine::when_slow(), None);
    let watch = &mut |Progress { done, total, words }: Progress<'_>| {
        line.show(done, total, words);
        stopped = stop.reason();
        stopped.map_or(ControlFlow::Continue(()), |_| ControlFlow::Break(()))
    };
    let mut suggester = Suggester::new(game.clone(), watch);
    let before = suggester.blind_jumps().len();
    suggester.cure_jumps(watch);
    let play = (!runs.is_empty()).then(|| suggester.cure_play(&runs, watch));
    drop(line);
    if let Some(why) = stopped {
        output::message(format!("{why}: keeping the modifiers that were proved by then"));
    }
    if !suggester.is_complete() {
        let cause = "not every ledge was tried, so no modifier could be proved";
        return Err(Problem::error(cause, "let the search finish").into());
    }

    let zones: Vec<Zone> = suggester.suggestions().iter().map(Suggestion::zone).collect();
    let written = args.write.then(|| add_modifiers(&level, &zones)).transpose();
    // The modifiers are shown even if the map could not be written, so that the work is not lost.
    let printed = output::print(if args.json {
        as_json(&suggester, before, play)
    } else {
        in_words(&suggester, before, play, matches!(written, Ok(Some(_))))
    });
    written?.iter().flatten().for_each(|path| output::message(format!("wrote {}", path.display())));
    Ok(printed?)
}

fn read_play(args: &Args, setup: &Setup) -> Result<Vec<LoadedRun>, Failure> {
    let (mut inputs, targets): (Vec<_>, Vec<_>) =
        args.targets.iter().cloned().partition(|path| runs::is_demo_recording(path));
    inputs.extend_from_slice(&args.input);
    let mut all = Vec::new();
    if !targets.is_empty() {
        let (scale, y_up, map) = (args.scale, args.y_up, vec![args.map.clone()]);
        let flags = TargetFlags { scale, y_up, level: Vec::new(), map };
        all.extend(Runs::of_targets(&targets, &flags, &args.solid, args.aspect)?.all);
    }
    all.extend(runs::play_all(&inputs, setup, false)?.all);
    Ok(all)
}

fn in_words(
    suggester: &Suggester,
    before: usize,
    play: Option<PlayFigures>,
    is_written: bool,
) -> String {
    let (suggestions, left) = (suggester.suggestions(), suggester.blind_jumps());
    let mut lines = Vec::new();
    for suggestion in suggestions {
        let Suggestion { name, reason, .. } = suggestion;
        lines.push(format!("{name}\n  a Modifier {}\n  {reason}\n", suggestion.recipe()));
    }
    for jump in &left {
        let [x, y] = jump.from;
        lines.push(format!("still blind: {} from {x:.1},{y:.1}", jump.direction));
    }
    if !left.is_empty() {
        lines.push(
            "No gentle modifier cures those. Move the landing, or draw a `LeapOfFaith`.\n".into(),
        );
    }
    if let Some(PlayFigures { held_out, whole }) = play {
        let parts = [
            (["held-out play, before", "held-out play, after"], held_out),
            (["all play, before", "all play, after"], whole),
        ];
        let rows = parts
            .into_iter()
            .flat_map(|(names, pair)| names.into_iter().zip(pair.into_iter().flatten()));
        lines.push(table::of_figures("", rows));
        lines.push(
            "The held-out play was measured before its own blind places were cured.\n".into(),
        );
    }
    let count = suggestions.len();
    let modifiers = format!("{count} modifier{}", if count == 1 { "" } else { "s" });
    lines.push(format!("blind jumps: {before} before, {} after", left.len()));
    lines.push(match (count, is_written) {
        (0, _) => "Nothing to add.".to_owned(),
        (_, true) => format!("Added {modifiers}."),
        (_, false) => format!("{modifiers} suggested. Add --write to put them into the map."),
    });
    lines.join("\n")
}

fn as_json(suggester: &Suggester, before: usize, play: Option<PlayFigures>) -> String {
    let modifier = |Suggestion { name, area, values, reason, .. }: &Suggestion| {
        let ([x, y], [width, height]) = (area.min, area.size());
        let properties = serde_json::Value::from_iter(values.iter().copied());
        json!({ "name": name, "x": x, "y": y, "width": width, "height": height,
                "properties": properties, "reason": reason })
    };
    let modifiers: Vec<_> = suggester.suggestions().iter().map(modifier).collect();
    let blind_jumps = json!({ "before": before, "after": suggester.blind_jumps().len() });
    let result = json!({ "modifiers": modifiers,
                         "blind_jumps": blind_jumps, "play": play });
    format!("{result:#}")
}
