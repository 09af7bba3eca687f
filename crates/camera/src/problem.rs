//! What is wrong with an input, where, and what to do about it.

use std::fmt;

use serde::Serialize;

/// Whether a [`Problem`] stops the input from being used.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Severity {
    /// The input cannot be used.
    Error,
    /// The input works, but probably not as its author meant.
    Warning,
}

/// One thing that is wrong with a tree, a zone, a map or another input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Problem {
    /// Whether the input can still be used.
    pub severity: Severity,
    /// The file, as the user named it.
    pub file: Option<String>,
    /// The line in that file, from 1.
    pub line: Option<usize>,
    /// The id of the Tiled object.
    pub object: Option<u32>,
    /// What is wrong.
    pub cause: String,
    /// What to do about it.
    pub remedy: String,
}

impl Problem {
    /// A fault that stops an input from being used.
    pub fn error(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            file: None,
            line: None,
            object: None,
            cause: cause.into(),
            remedy: remedy.into(),
        }
    }

    /// A doubt about an input that works all the same.
    pub fn warning(cause: impl Into<String>, remedy: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(cause, remedy) }
    }

    /// Names the file, unless a file nearer to the cause is named already.
    #[must_use]
    pub fn in_file(mut self, file: impl fmt::Display) -> Self {
        self.file.get_or_insert_with(|| file.to_string());
        self
    }

    /// Names the line, from 1.
    #[must_use]
    pub fn at_line(mut self, line: usize) -> Self {
        self.line = Some(line);
        self
    }

    /// Names the Tiled object, by its id.
    #[must_use]
    pub fn on_object(mut self, id: u32) -> Self {
        self.object = Some(id);
        self
    }

    /// The same problem as a warning, for an input that can be done without.
    #[must_use]
    pub fn into_warning(self) -> Self {
        Self { severity: Severity::Warning, ..self }
    }

    /// Whether this stops the input from being used.
    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }
}

impl fmt::Display for Problem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(if self.is_error() { "error: " } else { "warning: " })?;
        match (&self.file, self.line) {
            (Some(file), Some(line)) => write!(f, "{file}, line {line}: ")?,
            (Some(file), None) => write!(f, "{file}: ")?,
            (None, Some(line)) => write!(f, "line {line}: ")?,
            (None, None) => {}
        }
        if let Some(id) = self.object {
            write!(f, "object {id}: ")?;
        }
        write!(f, "{}; {}", self.cause, self.remedy)
    }
}

/// Why an input was refused: every [`Problem`] found in it, of which at least one is an error.
#[derive(Clone, PartialEq, Eq)]
pub struct Error {
    pub(crate) problems: Vec<Problem>,
}

impl Error {
    /// The problems, in the order in which they were found.
    pub fn problems(&self) -> &[Problem] {
        &self.problems
    }

    /// The problems, to keep or to add to others.
    pub fn into_problems(self) -> Vec<Problem> {
        self.problems
    }

    /// Gives the warnings back if there is no error among `problems`.
    pub fn unless_warnings(problems: Vec<Problem>) -> Result<Vec<Problem>, Self> {
        if problems.iter().any(Problem::is_error) { Err(Self { problems }) } else { Ok(problems) }
    }

    /// Names the file in each problem that names none.
    #[must_use]
    pub fn in_file(self, file: impl fmt::Display) -> Self {
        Self { problems: self.problems.into_iter().map(|p| p.in_file(&file)).collect() }
    }
}

impl From<Problem> for Error {
    fn from(problem: Problem) -> Self {
        Self { problems: vec![problem] }
    }
}

impl FromIterator<Problem> for Error {
    fn from_iter<I: IntoIterator<Item = Problem>>(problems: I) -> Self {
        Self { problems: problems.into_iter().collect() }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let lines: Vec<String> = self.problems.iter().map(Problem::to_string).collect();
        f.write_str(&lines.join("\n"))
    }
}

// `main` and `unwrap` print the debug form, and people read that too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl std::error::Error for Error {}
