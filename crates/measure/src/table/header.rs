//! Finds a table's header, and with it the separator and the place of each column.

use csv::{ReaderBuilder, StringRecord, Trim};

use super::{Column, TIME, TIME_UNIT_ADVICE, excerpt};
use leadroom_camera::{Problem, names};

const SEPARATORS: [u8; 5] = *b",;\t| ";
/// How far down the header is looked for, past titles and blank lines.
const MOST_TITLE_LINES: usize = 200;
const LONGEST_HEADER: usize = 1 << 16;

pub(super) struct Header<'a> {
    pub line: usize,
    pub separator: u8,
    /// The name and the unit in each cell: `positionx` and `px` for `Position.X (px)`.
    pub titles: Vec<(String, String)>,
    /// The text after the header's line.
    body: &'a str,
}

impl<'a> Header<'a> {
    /// The header is the first line that names every required column.
    pub fn find(text: &'a str, columns: &[Column]) -> Result<Self, Problem> {
        let required = || std::iter::once(&TIME).chain(columns).filter(|column| column.required);
        let wanted: Vec<&str> = required().map(|column| column.names[0]).collect();
        let remedy =
            format!("give CSV text with a line that names the columns {}", wanted.join(","));
        let (mut body, mut fewest) = (text, wanted.len());
        let mut fault = (!text.trim().is_empty()).then(|| ("it has no header".to_owned(), 1));
        for (line, content) in (1..).zip(text.split_inclusive('\n')).take(MOST_TITLE_LINES) {
            body = &body[content.len()..];
            for separator in SEPARATORS.into_iter().filter(|_| content.len() < LONGEST_HEADER) {
                let cells = records(content.trim_start_matches('#'), separator).next();
                let titles = cells.iter().flat_map(|(_, cells)| cells).map(title).collect();
                let header = Self { line, separator, titles, body };
                let missing = required().filter(|column| header.name_of(column).is_none());
                let missing: Vec<&str> = missing.map(|column| column.names[0]).collect();
                // A title in words may well mention t, x and y; only numbers below prove a header.
                if missing.is_empty() && (separator != b' ' || starts_with_a_number(body)) {
                    return Ok(header);
                } else if separator != b' ' && missing.len() < fewest {
                    fewest = missing.len();
                    fault = Some((
                        format!("the header has no column `{}`", missing.join("` or `")),
                        line,
                    ));
                }
            }
        }
        Err(match fault {
            Some((cause, line)) => Problem::error(cause, remedy).at_line(line),
            None => Problem::error("it is empty", remedy),
        })
    }

    /// The first of the column's names that the header uses.
    pub fn name_of(&self, column: &Column) -> Option<&'static str> {
        let is_used = |name: &&str| self.titles.iter().any(|(title, _)| names::same(title, name));
        let passed_over = usize::from(column.shared_with_camera && is_used(&"view_w"));
        let (last, first) = column.names.split_at(passed_over);
        first.iter().chain(last).copied().find(is_used)
    }

    /// Where the column is, under that name.
    pub fn place(&self, column: &Column) -> Result<Option<usize>, Problem> {
        let Some(name) = self.name_of(column) else { return Ok(None) };
        let mut places = (0..self.titles.len()).filter(|&i| names::same(&self.titles[i].0, name));
        let [first, second] = [places.next(), places.next()];
        let Some((first, second)) = first.zip(second) else { return Ok(first) };
        let cause =
            format!("columns {} and {} are both `{}`", first + 1, second + 1, column.names[0]);
        Err(Problem::error(cause, "rename or remove one").at_line(self.line))
    }

    /// A warning if the column is missing, and an unused one is a slip away from it.
    pub fn misspelt(&self, column: &Column, used: &[Option<usize>]) -> Option<Problem> {
        let name = Some(column.names[0])
            .filter(|name| name.len() > 3 && self.name_of(column).is_none())?;
        let (_, (slip, _)) = self.titles.iter().enumerate().find(|(place, (title, _))| {
            !used.contains(&Some(*place)) && strsim::osa_distance(title, &names::fold(name)) == 1
        })?;
        let cause = format!("the column `{slip}` is not used");
        Some(Problem::warning(cause, format!("did you mean `{name}`?")).at_line(self.line))
    }

    /// How many of the time column's units make a second; `None` if it gives no unit.
    pub fn ticks_per_second(&self, time: usize) -> Result<Option<f64>, Problem> {
        let (name, unit) = &self.titles[time];
        let rate =
            unit.strip_suffix("fps").or(unit.strip_suffix("hz")).and_then(|n| n.parse().ok());
        let (cause, remedy) = match (unit.as_str(), rate) {
            ("", _) if matches!(&**name, "frame" | "tick") => (
                format!("the time is a `{name}` number, at an unknown rate"),
                format!("head the column `{name} (60 fps)`, with the game's rate"),
            ),
            ("", _) => return Ok((name == "seconds").then_some(1.0)),
            ("s" | "sec" | "secs" | "seconds", _) => return Ok(Some(1.0)),
            ("ms" | "msec" | "milliseconds", _) => return Ok(Some(1e3)),
            ("us" | "usec" | "µs" | "microseconds", _) => return Ok(Some(1e6)),
            (_, Some(rate)) if f64::is_normal(rate) => return Ok(Some(rate)),
            _ => (
                format!("the time is in `{}`", excerpt(unit)),
                format!("give seconds; or {TIME_UNIT_ADVICE}"),
            ),
        };
        Err(Problem::error(cause, remedy).at_line(self.line))
    }

    /// The records that are not blank or `#` comments, each with its line.
    pub fn rows(&self) -> impl Iterator<Item = (usize, StringRecord)> {
        // A spreadsheet's `#REF!` is a damaged cell, not a comment.
        let is_comment = |cell: &str| {
            cell.strip_prefix('#').is_some_and(|rest| !rest.starts_with(char::is_uppercase))
        };
        let rows =
            records(self.body, self.separator).map(|(line, cells)| (self.line + line, cells));
        rows.filter(move |(_, cells)| !cells.as_slice().is_empty() && !is_comment(&cells[0]))
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = (usize, StringRecord)> {
    let mut dialect = ReaderBuilder::new();
    dialect.delimiter(separator).has_headers(false).flexible(true).trim(Trim::All);
    let mut reader = dialect.from_reader(text.as_bytes());
    std::iter::from_fn(move || {
        // Reading text from memory, with rows of any length, cannot fail.
        let mut cells = reader.records().next()?.ok()?;
        if separator == b' ' {
            cells = cells.iter().filter(|cell| !cell.is_empty()).collect();
        }
        // A record's own position is that of the blank lines before it, so count from its end.
        let end = reader.position();
        let ended = text.as_bytes()[..end.byte() as usize].ends_with(b"\n");
        Some((end.line() as usize - usize::from(ended), cells))
    })
}

fn starts_with_a_number(text: &str) -> bool {
    text.split_whitespace()
        .next()
        .is_some_and(|first| first.replace(',', ".").parse::<f64>().is_ok())
}

fn title(cell: &str) -> (String, String) {
    let suffix = cell.rsplit_once('_').filter(|(_, unit)| matches!(*unit, "s" | "ms" | "us"));
    let (name, unit) = cell.split_once(['(', '[']).or(suffix).unwrap_or((cell, ""));
    let name = name.replace(|c: char| !c.is_alphanumeric(), "");
    let unit = unit.replace(',', ".").replace(|c: char| !c.is_alphanumeric() && c != '.', "");
    (name.to_lowercase(), unit.trim_end_matches('.').to_lowercase())
}
