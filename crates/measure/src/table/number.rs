//! Numbers as they are written in different countries.

use super::header::Header;
use super::{Column, excerpt};
use leadroom_camera::Problem;

/// Above this a number is a mistake, and its square could overflow.
const LARGEST: f64 = 1e16;

/// The decimal mark of a file: that of the first number which can be read in only one way.
pub(super) fn decimal_mark(header: &Header<'_>, places: &[Option<usize>]) -> char {
    let mut usual = if header.separator == b',' { '.' } else { ',' };
    for (_, cells) in header.rows() {
        for cell in places.iter().filter_map(|place| cells.get((*place)?)) {
            match proven_mark(cell) {
                Some(mark) => return mark,
                None if cell.contains('.') => usual = '.',
                None => {}
            }
        }
    }
    usual
}

/// The cell's value: NaN for an optional column's "nothing", 1 or 0 for its true or false.
pub(super) fn read(cell: &str, column: &Column, mark: char) -> Result<f64, Problem> {
    let (name, value) = (column.names[0], parse(cell, mark));
    if let Some(value) = value.filter(|value| value.abs() <= LARGEST) {
        return Ok(value);
    }
    let remedy = match (name, cell.to_lowercase().as_str()) {
        (_, "") if column.required => {
            return Err(Problem::error(
                format!("`{name}` is empty"),
                "fill it in, or remove the row",
            ));
        }
        ("grounded" | "cut", "true" | "yes") => return Ok(1.0),
        ("grounded" | "cut", "false" | "no") => return Ok(0.0),
        (_, "") | ("ground_y", "na" | "n/a" | "#n/a" | "null" | "none" | "-") => {
            return Ok(f64::NAN);
        }
        ("ground_y", _) if value.is_some() => return Ok(f64::NAN),
        _ if value.is_some() => "give a finite number of ordinary size".to_owned(),
        _ => format!("give a number with the file's decimal mark, such as 12{mark}5"),
    };
    Err(Problem::error(format!("`{name}` is `{}`", excerpt(cell)), remedy))
}

fn parse(cell: &str, mark: char) -> Option<f64> {
    cell.parse().ok().filter(|_| mark == '.' || !cell.contains('.')).or_else(|| {
        let (whole, fraction) = cell.split_at(cell.find(mark).unwrap_or(cell.len()));
        let plain = whole.replace(is_group_mark, "") + &fraction.replacen(mark, ".", 1);
        plain
            .replace('−', "-")
            .parse()
            .ok()
            .filter(|_| !whole.contains(is_group_mark) || is_grouped(whole))
    })
}

fn is_group_mark(c: char) -> bool {
    matches!(c, '.' | ',' | '\'' | '’') || c.is_whitespace()
}

/// Whether these are digits in threes, as in `1,234` and `12 345 678`.
fn is_grouped(whole: &str) -> bool {
    let mut groups = whole.trim_start_matches(['-', '−', '+']).split(is_group_mark);
    let digits = |group: &str| group.bytes().all(|byte| byte.is_ascii_digit());
    groups.next().is_some_and(|g| (1..=3).contains(&g.len()) && digits(g) && !g.starts_with('0'))
        && groups.all(|group| group.len() == 3 && digits(group))
}

/// The decimal mark of a number in which it cannot be anything else.
fn proven_mark(cell: &str) -> Option<char> {
    let mut readings = ['.', ','].into_iter().filter(|mark| parse(cell, *mark).is_some());
    readings.next().filter(|_| readings.next().is_none())
}
