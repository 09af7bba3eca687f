//! Messages on standard error, or in a browser's console. `eprintln!` panics on a closed pipe.

use std::fmt::Display;
use std::io::{self, Write};

use leadroom_camera::Problem;

/// Writes a line to standard error.
pub fn message(text: impl Display) {
    #[cfg(target_arch = "wasm32")]
    crate::web::page::log(&text.to_string());
    // A message that cannot be shown is no reason to stop the work.
    let _ = writeln!(io::stderr(), "{text}");
}

/// Writes each warning to standard error.
pub fn warn<'a>(problems: impl IntoIterator<Item = &'a Problem>) {
    problems.into_iter().for_each(message);
}
