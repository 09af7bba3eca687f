//! What the page asks, and what it is told. `web/types.d.ts` has the same types.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Label;
use leadroom_camera::Problem;

/// Something that the page wants done.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Request {
    /// Opens files that were dropped or picked together. With `keep_editor`, a tree for the editor
    /// is not opened, and the reply says so.
    Open { paths: Vec<PathBuf>, keep_editor: bool },
    /// Plays another of the visitor's maps.
    PlayMap { path: PathBuf },
    /// Starts the map again with these layers as its ground, or with none, as the map has it.
    SetGround { layers: Vec<String> },
    /// Goes back to the demo, without the visitor's files and trees.
    Demo,
    /// Goes back to the map that was left for the demo.
    Resume,
    /// Shows two cameras, or one again.
    SideBySide { on: bool },
    /// Chooses the tree of one of the two. An empty name is each zone's own.
    Choose { pane: usize, tree: String },
    /// Stops the script.
    TakeOver,
    /// Gives a tree's text.
    ReadTree { name: String },
    /// Checks the editor's tree, and perhaps runs it in every zone.
    Draft { tree: TreeFile, runs: bool },
    /// Compares cameras on the trace that was opened last.
    Compare(TraceOptions),
    /// Tells that the browser has entered or left full screen.
    Fullscreen { on: bool },
    /// Forgets the last error.
    Dismiss,
    /// Gives the places of the menu's rows and the lab's controls.
    Labels,
}

/// How to read a trace, and how much of its world to show.
#[derive(Clone, Copy, Debug, Deserialize)]
pub struct TraceOptions {
    pub scale: f64,
    pub y_up: bool,
    pub zoom: Option<f64>,
    /// Whether it was played in the map that is playing.
    pub in_map: bool,
}

/// What came of a request.
#[derive(Debug, Default, Serialize)]
pub struct Reply {
    pub messages: Vec<String>,
    #[serde(serialize_with = "with_their_text")]
    pub problems: Vec<Problem>,
    /// Whether a map of the visitor's was started or reloaded.
    pub opened_map: bool,
    /// Whether its ground had to be guessed.
    pub guessed_ground: bool,
    /// Whether nothing was opened, because it would replace the editor's text.
    pub needs_editor: bool,
    /// A tree for the editor.
    pub tree: Option<TreeFile>,
    /// The name of a trace that can now be compared on.
    pub trace: Option<PathBuf>,
    /// A page of HTML.
    pub report: Option<String>,
    pub labels: Vec<Label>,
}

#[derive(Debug, Deserialize, Serialize)]
pub struct TreeFile {
    pub name: String,
    pub text: String,
}

fn with_their_text<S: serde::Serializer>(problems: &[Problem], to: S) -> Result<S::Ok, S::Error> {
    #[derive(Serialize)]
    struct Worded<'a> {
        #[serde(flatten)]
        problem: &'a Problem,
        text: String,
    }
    to.collect_seq(problems.iter().map(|problem| Worded { problem, text: problem.to_string() }))
}
