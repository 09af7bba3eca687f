//! The `compare` report on a visitor's trace.

use super::protocol::{Reply, TraceOptions};
use super::shelf::Upload;
use crate::Session;
use leadroom_camera::{Error, Problem, Tree, Value};
use leadroom_game::{LoadedMap, MappedRun, Setup, misplaced};
use leadroom_measure::{Candidate, Comparison, FileUnits, Replay, TargetFile, TraceReplay};

/// Every camera's frames are kept, and the page waits while they are made.
const LONGEST_SECONDS: f64 = 3600.0;

/// Compares the usual trees, and the one that the visitor is running if it is another.
pub fn compare(
    file: &Upload,
    options: TraceOptions,
    session: &Session,
    reply: &mut Reply,
) -> Result<(), Error> {
    let name = file.path.display().to_string();
    let mut units = FileUnits::default();
    (units.scale, units.y_up) = (options.scale, options.y_up);
    let TargetFile { trace, warnings, .. } = TargetFile::parse(&name, &file.bytes, units)?;
    reply.problems.extend(warnings);
    if trace.seconds() > LONGEST_SECONDS {
        let remedy = "give a shorter one";
        return Err(Problem::error("it lasts over an hour", remedy).in_file(name).into());
    }
    let (replay, level) = (TraceReplay::new(name, trace), session.game.level());
    let run: Box<dyn Replay> = if options.in_map {
        reply.problems.extend(misplaced(&replay, level));
        Box::new(MappedRun::new(
            replay,
            LoadedMap::new(level.clone(), &session.files, Setup::default().aspect)?,
        ))
    } else {
        Box::new(replay)
    };
    let own = session.game.forced_tree();
    let usual = Comparison::USUAL_TREES.iter().filter(|name| own.map(Tree::name) != Some(name));
    let trees = usual.map(|name| Tree::builtin(name)).chain(own.cloned().map(Ok));
    let zones = (options.in_map && !level.zones.is_empty()).then(|| Ok(Candidate::zones()));
    let mut comparison = Comparison::new(&[&*run]);
    for candidate in trees.map(|tree| tree.map(Candidate::new)).chain(zones) {
        let mut candidate = candidate?;
        let zoom = options.zoom.map(|zoom| ("Zoom".to_owned(), Value::from(zoom)));
        candidate.properties.extend(zoom);
        comparison.add(&candidate)?;
    }
    reply.messages.extend(comparison.summary());
    reply.report = Some(comparison.to_html());
    Ok(())
}
