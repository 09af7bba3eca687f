//! Numbers as they are written in different countries.

use super::excerpt;
use super::header::{Column, Header};
use leadroom_camera::Problem;

/// Above this a number is a mistake, and its square could overflow.
const LARGEST: f64 = 1e16;

/// Reads the numbers of one file, which all have the same decimal mark.
pub(super) struct Numbers {
    mark: char,
    /// The cell being read, in the form that Rust parses.
    plain: String,
}

impl Numbers {
    /// Takes the decimal mark from the first number that can be read in only one way.
    pub fn guess<const N: usize>(header: &Header<'_, N>) -> Self {
        let (mut proven, mut any_point) = (None, false);
        for (_, record) in header.records() {
            let places = header.places.into_iter().flatten().chain([header.time]);
            for cell in places.filter_map(|place| record.get(place)) {
                proven = proven.or_else(|| proven_mark(cell));
                any_point |= cell.contains('.');
            }
            if proven.is_some() {
                break;
            }
        }
        let usual = if any_point || header.separator == b',' { '.' } else { ',' };
        Self { mark: proven.unwrap_or(usual), plain: String::new() }
    }

    /// The cell's value: NaN for an optional column's "nothing", 1 or 0 for its true or false.
    pub fn cell(&mut self, cell: &str, column: &Column) -> Result<f64, Problem> {
        let name = column.names[0];
        let value = self.parse(cell);
        if let Some(value) = value.filter(|value| value.abs() <= LARGEST) {
            return Ok(value);
        }
        let is_flag = matches!(name, "grounded" | "cut");
        let may_be_endless = name == "ground_y";
        match cell.to_lowercase().as_str() {
            "" if column.required => {
                Err(Problem::error(format!("`{name}` is empty"), "fill it in, or remove the row"))
            }
            "" => Ok(f64::NAN),
            "true" | "yes" if is_flag => Ok(1.0),
            "false" | "no" if is_flag => Ok(0.0),
            "nan" | "na" | "n/a" | "#n/a" | "null" | "none" | "-" if may_be_endless => Ok(f64::NAN),
            _ if may_be_endless && value.is_some() => Ok(f64::NAN),
            _ => {
                let cause = format!("`{name}` is `{}`", excerpt(cell));
                let remedy = match (value, proven_mark(cell)) {
                    (Some(_), _) => "give a finite number of ordinary size".to_owned(),
                    (_, Some(mark)) if mark != self.mark => {
                        format!("write it with the decimal mark `{}`, as above", self.mark)
                    }
                    _ => format!("give a number, such as 12{}5", self.mark),
                };
                Err(Problem::error(cause, remedy))
            }
        }
    }

    fn parse(&mut self, cell: &str) -> Option<f64> {
        if self.mark == '.'
            && let Ok(value) = cell.parse()
        {
            return Some(value);
        }
        let (whole, fraction) = cell.split_once(self.mark).unwrap_or((cell, ""));
        if whole.contains(is_group_mark) && !is_grouped(whole) {
            return None;
        }
        self.plain.clear();
        self.plain.extend(whole.chars().filter(|&c| !is_group_mark(c)));
        if !fraction.is_empty() {
            self.plain.extend([".", fraction]);
        }
        self.plain.replace('−', "-").parse().ok()
    }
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
    let last = cell.chars().rfind(|c| matches!(c, '.' | ','))?;
    let numeric =
        cell.chars().all(|c| c.is_ascii_digit() || is_group_mark(c) || "+-−eE".contains(c));
    let has_both = cell.contains('.') && cell.contains(',');
    (numeric && (has_both || !is_grouped(cell))).then_some(last)
}
