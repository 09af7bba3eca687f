//! The `compare` report on a visitor's trace.

use super::protocol::{Reply, TraceOptions};
use super::shelf::Upload;
use crate::Session;
use leadroom_camera::{Error, Problem, Tree, Value};
use leadroom_game::{LoadedMap, MappedRun, Setup, misplaced};
use leadroom_measure::{Candidate, Comparison, FileUnits, Replay, TargetFile, TraceReplay};

/// Every camera's frames are kept, and the page waits while they are made.
const LONGEST_SECONDS: f64 = 3600.0;

/// Compares the usual trees, the one that the visitor is running, and the map's or the recording's.
pub fn compare(
    file: &Upload,
    options: TraceOptions,
    session: &Session,
    reply: &mut Reply,
) -> Result<(), Error> {
    let name = file.path.display().to_string();
    let mut units = FileUnits::default();
    (units.scale, units.y_up) = (options.scale, options.y_up);
    let TargetFile { trace, warnings, recording, .. } =
        TargetFile::parse(&name, &file.bytes, units)?;
    reply.problems.extend(warnings);
    if trace.seconds() > LONGEST_SECONDS {
        let remedy = "give a shorter one";
        return Err(Problem::error("it lasts over an hour", remedy).in_file(name).into());
    }
    let (mut replay, level) = (TraceReplay::new(name, trace), session.game.level());
    let mut own_camera = (options.in_map && !level.zones.is_empty()).then(Candidate::zones);
    if let Some(recording) = recording {
        replay = replay.with_recording(recording);
        own_camera.get_or_insert_with(|| {
            let mut recorded = Candidate::zones();
            recorded.name = "(as recorded)".to_owned();
            recorded
        });
    }
    let run: Box<dyn Replay> = if options.in_map {
        reply.problems.extend(misplaced(&replay, level));
        let map = LoadedMap::new(level.clone(), &session.files, Setup::default().aspect)?;
        Box::new(MappedRun::new(replay, map))
    } else {
        Box::new(replay)
    };
    let own = session.game.forced_tree();
    let usual = Comparison::USUAL_TREES.iter().filter(|name| own.map(Tree::name) != Some(name));
    let trees = usual.map(|name| Tree::builtin(name)).chain(own.cloned().map(Ok));
    let mut comparison = Comparison::new(&[&*run]);
    for candidate in trees.map(|tree| tree.map(Candidate::new)).chain(own_camera.map(Ok)) {
        let mut candidate = candidate?;
        let zoom = options.zoom.map(|zoom| ("Zoom".to_owned(), Value::from(zoom)));
        candidate.properties.extend(zoom);
        comparison.add(&candidate)?;
    }
    reply.messages.extend(comparison.summary());
    reply.report = Some(comparison.to_html());
    Ok(())
}
