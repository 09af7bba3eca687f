//! Long work: a line that shows how far it is, and stopping it without losing what it has found.

use std::fmt::Display;
use std::io::{IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::output;

/// Work that ends sooner than this needs no word on its progress.
const QUIET_START: Duration = Duration::from_secs(1);
/// A log gets a line at each tenth of the work, and at least this often.
const LOG_INTERVAL: Duration = Duration::from_secs(10);

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on, the first Ctrl-C only sets this flag. A second ends the program at once.
pub fn catch_interrupt() -> &'static AtomicBool {
    // Without the handler, the first Ctrl-C ends it.
    let _ = ctrlc::set_handler(|| {
        if INTERRUPTED.swap(true, Ordering::Relaxed) {
            std::process::exit(130);
        }
    });
    &INTERRUPTED
}

/// Whether Ctrl-C was pressed, or a time limit has run out.
pub struct StopSignal {
    interrupted: &'static AtomicBool,
    started: Instant,
    time_limit: Option<Duration>,
}

impl StopSignal {
    pub fn new(time_limit: Option<Duration>) -> Self {
        Self { interrupted: catch_interrupt(), started: Instant::now(), time_limit }
    }

    /// Why the work should stop, if it should.
    pub fn reason(&self) -> Option<&'static str> {
        if self.interrupted.load(Ordering::Relaxed) {
            return Some("interrupted");
        }
        self.time_limit.filter(|&limit| self.started.elapsed() >= limit).map(|_| "out of time")
    }
}

/// One line of a terminal, or a few lines of a log.
pub struct ProgressLine {
    is_terminal: bool,
    quiet_until: Instant,
    last_shown: Option<Shown>,
}

struct Shown {
    at: Instant,
    tenths: usize,
    width: usize,
}

impl ProgressLine {
    /// For work that is always long.
    pub fn at_once() -> Self {
        let is_terminal = std::io::stderr().is_terminal();
        Self { is_terminal, quiet_until: Instant::now(), last_shown: None }
    }

    /// For work that is often over before anyone wonders.
    pub fn when_slow() -> Self {
        let mut line = Self::at_once();
        line.quiet_until += QUIET_START;
        line
    }

    /// Shows `done/total`, then `words`.
    pub fn show(&mut self, done: usize, total: usize, words: impl Display) {
        let (now, tenths) = (Instant::now(), 10 * done / total.max(1));
        let is_news = |last: &Shown| last.tenths != tenths || now - last.at >= LOG_INTERVAL;
        if now < self.quiet_until
            || !(self.is_terminal || self.last_shown.as_ref().is_none_or(is_news))
        {
            return;
        }
        let line = format!("{done}/{total} {words}");
        let width = self.last_shown.as_ref().map_or(0, |last| last.width);
        if self.is_terminal {
            let _ = write!(std::io::stderr(), "\r{line:width$}");
        } else {
            output::message(&line);
        }
        self.last_shown = Some(Shown { at: now, tenths, width: line.chars().count() });
    }
}

impl Drop for ProgressLine {
    fn drop(&mut self) {
        if self.is_terminal && self.last_shown.is_some() {
            output::message("");
        }
    }
}
