//! The ways in which a command ends early, and the exit status of each.

use std::io;
use std::process::ExitCode;

use clap::error::ErrorKind;

use super::output::message;
use leadroom_camera::{Error, Problem};

/// Why a command stopped.
#[derive(Debug)]
pub enum Failure {
    /// Bad input: status 1.
    Input(Error),
    /// Bad input that the command has itself reported: status 1.
    Reported,
    /// Bad usage: status 2. Asking for help or the version also ends here, with status 0.
    Usage(clap::Error),
    /// Whoever read the output has had enough, as `head` does: status 0, and not a word.
    ClosedPipe,
}

impl Failure {
    /// Bad usage that the argument parser cannot see for itself.
    pub fn usage(text: impl std::fmt::Display) -> Self {
        let text = format!("{text}\n\nFor more information, try '--help'.\n");
        Self::Usage(clap::Error::raw(ErrorKind::ArgumentConflict, text))
    }

    pub(super) fn report(self) -> ExitCode {
        match self {
            Self::Input(error) => {
                message(error);
                ExitCode::FAILURE
            }
            Self::Reported => ExitCode::FAILURE,
            Self::Usage(error) => {
                // With nowhere left to write, the status alone has to tell.
                let _ = error.print();
                ExitCode::from(if error.use_stderr() { 2 } else { 0 })
            }
            Self::ClosedPipe => ExitCode::SUCCESS,
        }
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Input(error)
    }
}

impl From<Problem> for Failure {
    fn from(problem: Problem) -> Self {
        Self::Input(problem.into())
    }
}

/// For writes to standard output only. An error about a file must name it, as a [`Problem`].
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        if error.kind() == io::ErrorKind::BrokenPipe {
            return Self::ClosedPipe;
        }
        Problem::error(format!("cannot write the output: {error}"), "send it somewhere with room")
            .into()
    }
}
