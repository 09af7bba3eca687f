//! Columns of numbers over time, from CSV as engines and spreadsheets write it.

mod header;
mod number;

use std::fs::File;
use std::io::Read;
use std::path::Path;

use csv::StringRecord;

use header::Header;

use leadroom_camera::Problem;

const MOST_BYTES: u64 = 128 << 20;
const MOST_SECONDS: f64 = 10.0 * 3600.0;

pub(super) const TIME_UNIT_ADVICE: &str =
    "head the column `t (ms)` for milliseconds, or `t (60 fps)` for frame numbers at that rate";

const TIME: Column =
    Column::required(&["t", "time", "seconds", "timestamp", "elapsed", "frame", "tick"]);

/// The one column of text: that of a recording, for the changes to its camera.
const SETUP: Column = Column::optional(&["leadroom_setup"]);

/// A column that a reader wants.
pub(super) struct Column {
    /// Its name, then what else engines call it.
    names: &'static [&'static str],
    required: bool,
    /// Whether, beside a `view_w`, its first name is a camera's, so that its others go first.
    shared_with_camera: bool,
}

impl Column {
    pub const fn required(names: &'static [&'static str]) -> Self {
        Self { names, required: true, shared_with_camera: false }
    }

    pub const fn optional(names: &'static [&'static str]) -> Self {
        Self { required: false, ..Self::required(names) }
    }

    pub const fn shared_with_camera(self) -> Self {
        Self { shared_with_camera: true, ..self }
    }
}

/// The rows of a file, in order of time.
pub(super) struct Table<const N: usize> {
    pub rows: Vec<Row<N>>,
    pub warnings: Vec<Problem>,
    /// Whether the header gives the unit of the times.
    pub has_time_unit: bool,
    /// The name under which each column was found.
    pub names: [Option<&'static str>; N],
    /// The cells of `leadroom_setup` that are not empty, each with its index in `rows`.
    pub setup: Vec<(usize, String)>,
}

pub(super) struct Row<const N: usize> {
    pub line: usize,
    /// In seconds.
    pub t: f64,
    /// One for each column asked for. NaN where an optional column is missing or its cell empty.
    pub cells: [f64; N],
}

impl<const N: usize> Table<N> {
    /// Problems do not yet name the file.
    pub fn decode(bytes: &[u8], columns: &[Column; N]) -> Result<Self, Problem> {
        if bytes.len() as u64 > MOST_BYTES {
            return Err(Problem::error("it is larger than 128 MB", "split it into shorter runs"));
        }
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        Self::parse(&text.replace("\r\n", "\n").replace('\r', "\n"), columns)
    }

    fn parse(text: &str, columns: &[Column; N]) -> Result<Self, Problem> {
        let header = Header::find(text, columns)?;
        let places = std::iter::once(&TIME).chain(columns).map(|column| header.place(column));
        let places: Vec<Option<usize>> = places.collect::<Result<_, _>>()?;
        let time = places[0].unwrap_or_default();
        let ticks_per_second = header.ticks_per_second(time)?;
        let mark = number::decimal_mark(&header, &places);
        let read_row = |line, record: &StringRecord| {
            let width = header.titles.len();
            if record.iter().skip(width).any(|cell| !cell.is_empty()) {
                return Err(Problem::error(
                    format!("the row has {} cells but the header has {width}", record.len()),
                    "if numbers have decimal commas, put semicolons or tabs between them",
                ));
            }
            let cell = |i: usize| places[i].and_then(|at| record.get(at)).unwrap_or_default();
            let t = number::read(cell(0), &TIME, mark)? / ticks_per_second.unwrap_or(1.0);
            let mut cells = [f64::NAN; N];
            for (i, column) in columns.iter().enumerate() {
                cells[i] = number::read(cell(i + 1), column, mark)?;
            }
            Ok(Row { line, t, cells })
        };
        let mut table = Self {
            rows: Vec::new(),
            warnings: columns
                .iter()
                .filter_map(|column| header.misspelt(column, &places))
                .collect(),
            has_time_unit: ticks_per_second.is_some(),
            names: columns.each_ref().map(|column| header.name_of(column)),
            setup: Vec::new(),
        };
        let setup_place = header.place(&SETUP)?;
        let mut note: Option<Problem> = None;
        for (line, record) in header.rows() {
            if is_note(&record, time) {
                let cause = format!("`{}` is not a row of numbers", excerpt(&record[0]));
                note.get_or_insert(Problem::error(cause, "remove the line").at_line(line));
                continue;
            }
            // Notes may stand above and below the rows. Among them, one is a damaged row.
            if let Some(problem) = note.take().filter(|_| !table.rows.is_empty()) {
                return Err(problem);
            }
            read_row(line, &record).and_then(|row| table.push(row)).map_err(|p| p.at_line(line))?;
            let cell = setup_place.and_then(|at| record.get(at)).filter(|cell| !cell.is_empty());
            table.setup.extend(cell.map(|cell| (table.rows.len() - 1, cell.to_owned())));
        }
        if table.rows.is_empty() {
            let problem = Problem::error("no rows follow the header", "add a row for each moment");
            return Err(note.unwrap_or(problem.at_line(header.line)));
        }
        if let Some(Problem { cause, line: Some(line), .. }) = note {
            table.warnings.push(Problem::warning(cause, "it is left out").at_line(line));
        }
        Ok(table)
    }

    fn push(&mut self, row: Row<N>) -> Result<(), Problem> {
        if let Some(last) = self.rows.last() {
            if row.t == last.t && row.cells.map(f64::to_bits) == last.cells.map(f64::to_bits) {
                return Ok(());
            }
            if row.t <= last.t {
                return Err(Problem::error(
                    format!("the time {} is not after {}, on line {}", row.t, last.t, last.line),
                    "keep one run in a file, in order, with enough decimals to tell times apart",
                ));
            }
            if row.t - self.rows[0].t > MOST_SECONDS {
                return Err(Problem::error(
                    format!("the time {} is over 10 hours after the start", row.t),
                    format!("split the run; or {TIME_UNIT_ADVICE}"),
                ));
            }
        }
        self.rows.push(row);
        Ok(())
    }

    /// Whether any row has a value in the column.
    pub fn has(&self, column: usize) -> bool {
        self.rows.iter().any(|row| !row.cells[column].is_nan())
    }
}

/// Reads the file, or standard input for `-`, to just past the largest size that is allowed.
pub(super) fn read_bytes(path: &Path) -> Result<Vec<u8>, Problem> {
    let mut bytes = Vec::new();
    let read = if path == Path::new("-") {
        std::io::stdin().take(MOST_BYTES + 1).read_to_end(&mut bytes)
    } else {
        File::open(path).and_then(|file| file.take(MOST_BYTES + 1).read_to_end(&mut bytes))
    };
    read.map(|_| bytes).map_err(|error| {
        Problem::error(format!("cannot read it: {error}"), "check the path").in_file(path.display())
    })
}

/// A line of words alone, or of the columns' units.
fn is_note(record: &StringRecord, time_column: usize) -> bool {
    let lone_words = record.iter().skip(1).all(str::is_empty)
        && !record[0].starts_with(|c: char| c.is_ascii_digit());
    let time = record.get(time_column).unwrap_or_default().trim_matches(['(', ')', '[', ']']);
    let has_digits = record.as_slice().contains(|c: char| c.is_ascii_digit());
    lone_words || matches!(time, "s" | "sec" | "seconds") || (time == "-" && !has_digits)
}

/// Enough of a cell to know it by, and nothing that a terminal would act on.
fn excerpt(text: &str) -> String {
    text.chars().take(40).map(|c| if c.is_control() { '?' } else { c }).collect()
}
