//! What the page asks, and what it is told. `web/types.d.ts` has the same types.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::Label;
use leadroom_camera::Problem;

/// Something that the page wants done.
#[derive(Debug, Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub enum Request {
    /// Opens files that were dropped or picked together.
    Open { paths: Vec<PathBuf> },
    /// Plays another of the visitor's maps.
    PlayMap { path: PathBuf },
    /// Forgets the visitor's files, and starts the demo.
    Demo,
    /// Shows two trees, or one camera again. An empty name is each zone's own tree.
    SideBySide { trees: Option<[String; 2]> },
    /// Plays a script on the demo's ground, with nothing in the way.
    Tour { script: String },
    /// Stops the script.
    TakeOver,
    /// Changes nothing. Every reply lists the trees and the maps.
    List,
    /// Gives a tree's text.
    ReadTree { name: String },
    /// Runs a tree in every zone.
    RunTree { name: String, text: String },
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
}

/// What came of a request.
#[derive(Debug, Default, Serialize)]
pub struct Reply {
    pub messages: Vec<String>,
    #[serde(serialize_with = "with_their_text")]
    pub problems: Vec<Problem>,
    pub trees: Vec<String>,
    pub maps: Vec<PathBuf>,
    /// A tree for the editor.
    pub tree: Option<TreeFile>,
    /// The name of a trace that can now be compared on.
    pub trace: Option<PathBuf>,
    /// A page of HTML.
    pub report: Option<String>,
    pub labels: Vec<Label>,
}

#[derive(Debug, Serialize)]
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
