//! Finds a table's header, and with it the separator and the place of each column.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{TIME_UNIT_ADVICE, excerpt};
use leadroom_camera::{Problem, names};

const SEPARATORS: [u8; 5] = *b",;\t| ";
/// How far down the header is looked for, past titles and blank lines.
const MOST_TITLE_LINES: usize = 200;
const LONGEST_HEADER: usize = 1 << 16;

/// A column that a reader wants.
pub(crate) struct Column {
    /// Its name, then what else engines call it.
    pub names: &'static [&'static str],
    pub required: bool,
    /// Whether, beside a `view_w`, its first name is that of a camera's column, so that its other
    /// names go first.
    pub shared_with_camera: bool,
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

pub(super) const TIME: Column =
    Column::required(&["t", "time", "seconds", "timestamp", "elapsed", "frame", "tick"]);

pub(super) struct Header<'a, const N: usize> {
    pub line: usize,
    pub separator: u8,
    /// The number of cells.
    pub width: usize,
    pub time: usize,
    /// `None` if the header gives no unit.
    pub ticks_per_second: Option<f64>,
    pub names: [Option<&'static str>; N],
    pub places: [Option<usize>; N],
    pub warnings: Vec<Problem>,
    /// The text after the header's line.
    body: &'a str,
}

impl<'a, const N: usize> Header<'a, N> {
    /// The header is the first line that names every required column.
    pub fn find(text: &'a str, columns: &[Column; N]) -> Result<Self, Problem> {
        let required = || std::iter::once(&TIME).chain(columns).filter(|column| column.required);
        let mut nearest: Option<(usize, Vec<&str>)> = None;
        let mut body = text;
        for (line, content) in (1..).zip(text.split_inclusive('\n')).take(MOST_TITLE_LINES) {
            body = &body[content.len()..];
            for separator in SEPARATORS.into_iter().filter(|_| content.len() < LONGEST_HEADER) {
                let titles = titles(content, separator);
                let missing: Vec<&str> = required()
                    .filter(|column| places(&titles, column).is_empty())
                    .map(|column| column.names[0])
                    .collect();
                // A title in words may well mention t, x and y; only numbers below prove a header.
                if missing.is_empty() && (separator != b' ' || starts_with_numbers(body)) {
                    return Self::new(line, separator, &titles, columns, body)
                        .map_err(|problem| problem.at_line(line));
                }
                let fewest = nearest.as_ref().map_or(required().count(), |(_, names)| names.len());
                if separator != b' ' && missing.len() < fewest {
                    nearest = Some((line, missing));
                }
            }
        }
        let wanted: Vec<&str> = required().map(|column| column.names[0]).collect();
        let remedy =
            format!("give CSV text with a line that names the columns {}", wanted.join(","));
        Err(match nearest {
            Some((line, missing)) => {
                let cause = format!("the header has no column `{}`", missing.join("` or `"));
                Problem::error(cause, remedy).at_line(line)
            }
            None if text.trim().is_empty() => Problem::error("it is empty", remedy),
            None => Problem::error("it has no header", remedy).at_line(1),
        })
    }

    fn new(
        line: usize,
        separator: u8,
        titles: &[Title],
        columns: &[Column; N],
        body: &'a str,
    ) -> Result<Self, Problem> {
        let place = |column: &Column| match places(titles, column)[..] {
            [first, second, ..] => Err(Problem::error(
                format!("columns {} and {} are both `{}`", first + 1, second + 1, column.names[0]),
                "rename or remove one",
            )),
            ref one => Ok(one.first().copied()),
        };
        let time = place(&TIME)?.unwrap_or_default();
        let ticks_per_second = ticks_per_second(&titles[time])?;
        let names = columns.each_ref().map(|column| name_used(titles, column));
        let mut places = [None; N];
        for (slot, column) in places.iter_mut().zip(columns) {
            *slot = place(column)?;
        }
        let warnings = misspelt(titles, columns, &places).map(|p| p.at_line(line)).collect();
        let width = titles.len();
        Ok(Self { line, separator, width, time, ticks_per_second, names, places, warnings, body })
    }

    /// The records that are not blank or `#` comments, each with its line.
    pub fn records(&self) -> impl Iterator<Item = (usize, StringRecord)> {
        let mut reader = dialect(self.separator).from_reader(self.body.as_bytes());
        let next = move || {
            // Reading text from memory, with rows of any length, cannot fail.
            let mut record = reader.records().next()?.ok()?;
            if self.separator == b' ' {
                record = record.iter().filter(|cell| !cell.is_empty()).collect();
            }
            // A record's own position is that of the blank lines before it, so count from its end.
            let end = reader.position();
            let ended = self.body.as_bytes()[..end.byte() as usize].ends_with(b"\n");
            Some((self.line + end.line() as usize - usize::from(ended), record))
        };
        // A spreadsheet's `#REF!` is a damaged cell, not a comment.
        let is_comment = |cell: &str| {
            cell.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_uppercase))
        };
        std::iter::from_fn(next)
            .filter(move |(_, record)| !record.iter().all(str::is_empty) && !is_comment(&record[0]))
    }
}

fn ticks_per_second(title: &Title) -> Result<Option<f64>, Problem> {
    let rate = || {
        let number = title.unit.strip_suffix("fps").or(title.unit.strip_suffix("hz"))?;
        number.parse::<f64>().ok().filter(|rate| rate.is_finite() && *rate > 0.0)
    };
    match title.unit.as_str() {
        "" if matches!(&*title.name, "frame" | "tick") => Err(Problem::error(
            format!("the time is a `{}` number, at an unknown rate", title.name),
            format!("head the column `{} (60 fps)`, with the game's rate", title.name),
        )),
        "" => Ok((title.name == "seconds").then_some(1.0)),
        "s" | "sec" | "secs" | "seconds" => Ok(Some(1.0)),
        "ms" | "msec" | "milliseconds" => Ok(Some(1e3)),
        "us" | "usec" | "µs" | "microseconds" => Ok(Some(1e6)),
        unit => rate().map(Some).ok_or_else(|| {
            let cause = format!("the time is in `{}`", excerpt(unit));
            Problem::error(cause, format!("give seconds; or {TIME_UNIT_ADVICE}"))
        }),
    }
}

fn dialect(separator: u8) -> ReaderBuilder {
    let mut builder = ReaderBuilder::new();
    builder.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    builder
}

fn starts_with_numbers(text: &str) -> bool {
    let mut cells = text.trim_start().lines().next().unwrap_or_default().split_whitespace();
    cells.next().is_some_and(|first| first.replace(',', ".").parse::<f64>().is_ok())
}

/// A cell of the header: `Position.X (px)` has the name `positionx` and the unit `px`.
struct Title {
    name: String,
    unit: String,
}

fn titles(line: &str, separator: u8) -> Vec<Title> {
    let line = line.trim_start_matches('#');
    let record = dialect(separator).from_reader(line.as_bytes()).into_records().next();
    let plain = |text: &str, kept: &[char]| -> String {
        let letters = text.chars().filter(|c| c.is_alphanumeric() || kept.contains(c));
        letters.flat_map(char::to_lowercase).collect()
    };
    (record.iter().flatten().flatten())
        .filter(|cell| separator != b' ' || !cell.is_empty())
        .map(|cell| {
            let suffix =
                cell.rsplit_once('_').filter(|(_, unit)| matches!(*unit, "s" | "ms" | "us"));
            let (name, unit) = cell.split_once(['(', '[']).or(suffix).unwrap_or((cell, ""));
            let unit = plain(&unit.replace(',', "."), &['.']).trim_end_matches('.').to_owned();
            Title { name: plain(name, &[]), unit }
        })
        .collect()
}

/// The first of the column's names that the header uses.
fn name_used(titles: &[Title], column: &Column) -> Option<&'static str> {
    let is_used = |name: &&str| titles.iter().any(|title| names::same(&title.name, name));
    let passed_over = usize::from(column.shared_with_camera && is_used(&"view_w"));
    let (last, first) = column.names.split_at(passed_over);
    first.iter().chain(last).copied().find(is_used)
}

/// Where the column is, under that name.
fn places(titles: &[Title], column: &Column) -> Vec<usize> {
    let Some(name) = name_used(titles, column) else { return Vec::new() };
    (0..titles.len()).filter(|&i| names::same(&titles[i].name, name)).collect()
}

/// Warnings for unused columns that are one slip from a missing one.
fn misspelt(
    titles: &[Title],
    columns: &[Column],
    places: &[Option<usize>],
) -> impl Iterator<Item = Problem> {
    let missing = columns.iter().zip(places).filter(|(_, place)| place.is_none());
    missing.map(|(column, _)| column.names[0]).filter(|name| name.len() > 3).filter_map(|name| {
        let unused = titles.iter().enumerate().filter(|(i, _)| !places.contains(&Some(*i)));
        let slip = (unused.map(|(_, title)| &title.name))
            .find(|title| strsim::osa_distance(title, &names::fold(name)) == 1)?;
        let cause = format!("the column `{slip}` is not used");
        Some(Problem::warning(cause, format!("did you mean `{name}`?")))
    })
}
