//! Several cameras measured on the same play.

use leadroom_camera::{Error, Problem, Tree, Value};

use crate::replay::check_runs;
use crate::{CameraFrame, Figures, Replay, Rest, USUAL_FPS, best_camera_sentence, report};

/// A camera to put in a [`Comparison`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Candidate {
    /// The name of its row.
    pub name: String,
    /// The tree that runs everywhere. `None` leaves each zone its own.
    pub tree: Option<Tree>,
    /// Values that beat the tree's defaults and the zones' own.
    pub properties: Vec<(String, Value)>,
}

impl Candidate {
    /// A tree at its defaults, under its own name.
    pub fn new(tree: Tree) -> Self {
        Self { name: tree.name().to_owned(), tree: Some(tree), properties: Vec::new() }
    }

    /// The trees that the level's zones name.
    pub fn zones() -> Self {
        Self { name: "(the map's zones)".to_owned(), tree: None, properties: Vec::new() }
    }

    /// The same camera with a property set.
    #[must_use]
    pub fn with(mut self, name: &str, value: impl Into<Value>) -> Self {
        self.properties.push((name.to_owned(), value.into()));
        self
    }
}

/// How one camera did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct ComparisonRow {
    /// The candidate's name, numbered if an earlier row has it too.
    pub name: String,
    /// What its tree is meant to do.
    pub description: String,
    /// Its mean figures over the runs.
    pub figures: Figures,
    /// Its path on the first run.
    pub frames: Vec<CameraFrame>,
}

/// The figures of several cameras on the same runs.
///
/// ```
/// use leadroom_camera::Tree;
/// use leadroom_measure::{Candidate, Comparison, TraceReplay, course};
///
/// let run = TraceReplay::new("course 1", course::generate(1, 10.0));
/// let mut comparison = Comparison::new(&[&run]);
/// let calm = comparison.add(&Candidate::new(Tree::builtin("calm")?))?;
/// let eager = comparison.add(&Candidate::new(Tree::builtin("projected-focus")?))?;
/// assert!(calm.accel < eager.accel);
/// assert!(comparison.to_html().contains("course 1"));
/// # Ok::<(), leadroom_camera::Error>(())
/// ```
pub struct Comparison<'a> {
    /// The frame rate at which cameras are measured: 60 at first.
    pub fps: f64,
    /// The report's heading.
    pub title: String,
    /// Sentences that the report adds to its account of the method.
    pub notes: Vec<String>,
    runs: Vec<&'a dyn Replay>,
    rows: Vec<ComparisonRow>,
}

impl<'a> Comparison<'a> {
    /// The built-in trees that are compared when none are named.
    pub const USUAL_TREES: &'static [&'static str] =
        &["lerp", "projected-focus", "window-focus", "calm", "foresight"];

    /// A comparison on these runs, with no camera in it yet.
    pub fn new(runs: &[&'a dyn Replay]) -> Self {
        let names: Vec<&str> = runs.iter().map(|run| run.name()).map(file_name).collect();
        Self {
            fps: USUAL_FPS,
            title: format!("Cameras compared on {}", names.join(", ")),
            notes: Vec::new(),
            runs: runs.to_vec(),
            rows: Vec::new(),
        }
    }

    /// Measures a camera on every run, adds its row, and gives its mean figures.
    pub fn add(&mut self, candidate: &Candidate) -> Result<Figures, Error> {
        check_runs(&self.runs, self.fps)?;
        let tree = candidate.tree.as_ref();
        if let Some(tree) = tree {
            let is_unknown = |(name, _): &&(String, Value)| tree.setting(name).is_none();
            let unknown: Vec<_> = candidate.properties.iter().filter(is_unknown).cloned().collect();
            if let Some(slip) = tree.check_properties(&unknown).into_iter().next() {
                return Err(Problem::error(slip.cause, slip.remedy).into());
            }
        }
        let (mut each, mut rests, mut first_path) = (Vec::new(), Vec::new(), None);
        for run in &self.runs {
            let camera = run.camera_with(tree, &candidate.properties)?;
            rests.extend(Rest::after(&run.stops(), &camera));
            let frames: Vec<CameraFrame> = run.frames(camera, self.fps).collect();
            each.push(Figures::try_of(&frames).map_err(|problem| problem.in_file(run.name()))?);
            first_path.get_or_insert(frames);
        }
        let figures = Figures::mean(&each).with_rest(Rest::usual(&rests));
        self.rows.push(ComparisonRow {
            name: self.unused_name(&candidate.name),
            description: tree.map_or("Each zone runs its own tree.", Tree::description).to_owned(),
            figures,
            frames: first_path.unwrap_or_default(),
        });
        Ok(figures)
    }

    /// A row for each camera, in the order added.
    pub fn rows(&self) -> &[ComparisonRow] {
        &self.rows
    }

    /// Which camera did best and at what, by [`best_camera_sentence`].
    pub fn summary(&self) -> Option<String> {
        let cameras: Vec<_> = self.rows.iter().map(|row| (&*row.name, row.figures)).collect();
        best_camera_sentence(&cameras)
    }

    /// A page that needs no other file and runs no script: the table, plots through time, and each
    /// camera's path with its worst moments.
    pub fn to_html(&self) -> String {
        let seconds: f64 = self.runs.iter().map(|run| run.seconds()).sum();
        let mut method = vec![format!("{seconds:.0} s of play at {} frames a second.", self.fps)];
        if self.runs.len() > 1 {
            let mean = "The figures are the mean of the runs, and the pictures show the first.";
            method.push(mean.to_owned());
        }
        method.extend_from_slice(&self.notes);
        let summary = self.summary().unwrap_or_default();
        report::html(
            &self.title,
            &summary,
            &method.join(" "),
            &self.rows,
            self.runs.first().copied(),
        )
    }

    /// The table as bars, in an SVG picture.
    pub fn to_svg(&self) -> String {
        report::bars(&self.rows)
    }

    fn unused_name(&self, wanted: &str) -> String {
        let mut name = wanted.to_owned();
        let mut number = 1;
        while self.rows.iter().any(|row| row.name == name) {
            number += 1;
            name = format!("{wanted} #{number}");
        }
        name
    }
}

fn file_name(path: &str) -> &str {
    std::path::Path::new(path).file_name().and_then(|name| name.to_str()).unwrap_or(path)
}
