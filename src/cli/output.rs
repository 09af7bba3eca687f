//! Results on standard output and messages on standard error. `println!` panics on a closed pipe,
//! so commands write through these.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};

pub use leadroom_app::messages::{message, warn};

/// Writes a result and a line end to standard output.
pub fn print(text: impl Display) -> io::Result<()> {
    let mut out = io::stdout().lock();
    writeln!(out, "{text}")?;
    out.flush()
}

/// CSV, written a cell at a time.
pub struct Csv<W: Write> {
    writer: csv::Writer<W>,
    cell: String,
}

impl Csv<io::StdoutLock<'static>> {
    /// A table with these columns on standard output.
    pub fn stdout(columns: &[&str]) -> io::Result<Self> {
        Self::new(io::stdout().lock(), columns)
    }
}

impl<W: Write> Csv<W> {
    /// A table with these columns.
    pub fn new(out: W, columns: &[&str]) -> io::Result<Self> {
        let mut writer = csv::WriterBuilder::new().buffer_capacity(1 << 16).from_writer(out);
        writer.write_record(columns).map_err(io_error)?;
        Ok(Self { writer, cell: String::new() })
    }

    /// Adds a cell for each number, with six decimals.
    pub fn numbers(&mut self, numbers: &[f64]) -> io::Result<()> {
        for number in numbers {
            self.cell.clear();
            write!(self.cell, "{number:.6}").map_err(io::Error::other)?;
            let cell = if self.cell == "-0.000000" { &self.cell[1..] } else { &self.cell };
            self.writer.write_field(cell).map_err(io_error)?;
        }
        Ok(())
    }

    /// Adds a cell of 0 or 1.
    pub fn flag(&mut self, on: bool) -> io::Result<()> {
        self.text(if on { "1" } else { "0" })
    }

    /// Adds a cell of text, quoted where it needs to be. Text that a spreadsheet would run as a
    /// formula gets an apostrophe before it.
    pub fn text(&mut self, text: &str) -> io::Result<()> {
        const FORMULA_STARTS: [char; 8] = ['=', '+', '-', '@', '＝', '＋', '－', '＠'];
        self.cell.clear();
        if text.starts_with(['\t', '\r']) || text.trim_start().starts_with(FORMULA_STARTS) {
            self.cell.push('\'');
        }
        self.cell.push_str(text);
        self.writer.write_field(&self.cell).map_err(io_error)
    }

    /// Ends the row.
    pub fn end_row(&mut self) -> io::Result<()> {
        self.writer.write_record(None::<&[u8]>).map_err(io_error)
    }

    /// Writes what is still buffered.
    pub fn finish(mut self) -> io::Result<()> {
        self.writer.flush()
    }
}

/// The library's own conversion hides the kind, and with it a closed pipe.
fn io_error(error: csv::Error) -> io::Error {
    match error.kind() {
        csv::ErrorKind::Io(cause) => io::Error::new(cause.kind(), error),
        _ => io::Error::other(error),
    }
}
