//! The `compare` report on a visitor's trace.

use super::protocol::{Reply, TraceOptions};
use super::shelf::Upload;
use leadroom_camera::{Error, Problem, Tree, Value};
use leadroom_measure::{Candidate, Comparison, FileUnits, Replay, TargetFile, TraceReplay};

/// Every camera's frames are kept, and the page waits while they are made.
const LONGEST_SECONDS: f64 = 3600.0;

/// Compares the usual trees, and the visitor's `own` if it is another.
pub fn compare(
    file: &Upload,
    options: TraceOptions,
    own: Option<&Tree>,
    reply: &mut Reply,
) -> Result<(), Error> {
    let name = file.path.display().to_string();
    let mut units = FileUnits::default();
    (units.scale, units.y_up) = (options.scale, options.y_up);
    let TargetFile { trace, warnings, .. } = TargetFile::parse(&name, &file.bytes, units)?;
    reply.problems.extend(warnings);
    if trace.seconds() > LONGEST_SECONDS {
        let remedy = "give a shorter one, or use `leadroom compare`";
        return Err(Problem::error("it lasts over an hour", remedy).in_file(name).into());
    }
    let replay = TraceReplay::new(name, trace);
    let replays: [&dyn Replay; 1] = [&replay];
    let mut comparison = Comparison::new(&replays);
    let usual = Comparison::USUAL_TREES.iter().filter(|name| own.map(Tree::name) != Some(name));
    for tree in usual.map(|name| Tree::builtin(name)).chain(own.cloned().map(Ok)) {
        let mut candidate = Candidate::new(tree?);
        candidate
            .properties
            .extend(options.zoom.map(|zoom| ("Zoom".to_owned(), Value::from(zoom))));
        comparison.add(&candidate)?;
    }
    reply.report = Some(comparison.to_html());
    Ok(())
}
