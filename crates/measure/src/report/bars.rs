//! The figures of several cameras, as rows of bars.

use super::svg::{self, FAINT, RULE};
use crate::ComparisonRow;
use crate::{Figure, Requirement};

const COLUMN: f64 = 124.0;
const LONGEST_BAR: f64 = 72.0;
const ROW: f64 = 24.0;
const HEAD: f64 = 48.0;
const FOOT: f64 = 30.0;
const LETTER: f64 = 7.0;

/// A picture with a row for each camera and a column for each figure.
pub fn bars(entries: &[ComparisonRow]) -> String {
    let longest_name = entries.iter().map(|entry| entry.name.chars().count()).max().unwrap_or(0);
    let left = 28.0 + LETTER * longest_name as f64;
    let figures = Figure::common_to(entries.iter().map(|entry| entry.figures));
    let size = [left + COLUMN * figures.len() as f64, HEAD + ROW * entries.len() as f64 + FOOT];
    let top = |row: usize| HEAD + ROW * row as f64;
    let mut content = String::new();
    for (row, entry) in entries.iter().enumerate() {
        content += &svg::line(&format!("M8,{}H{}", top(row), size[0] - 8.0), RULE, 1.0);
        content += &svg::text([12.0, top(row) + 16.0], "font-weight='600'", &entry.name);
    }
    for (column, figure) in figures.into_iter().enumerate() {
        let x = left + COLUMN * column as f64;
        let better = if figure.higher_is_better() { "higher" } else { "lower" };
        content += &svg::text([x, 20.0], "font-weight='700' font-size='13'", figure.name());
        let note = format!("{}, {better} is better", figure.unit());
        content += &svg::text([x, 37.0], &format!("fill='{FAINT}' font-size='10'"), &note);
        let largest = entries.iter().map(|entry| entry.figures[figure]).fold(1.0, f64::max);
        let usual = Requirement::USUAL.into_iter().find(|usual| usual.figure == figure);
        for (row, entry) in entries.iter().enumerate() {
            let value = entry.figures[figure];
            let length = LONGEST_BAR * value.max(0.0) / largest;
            let opacity =
                if usual.is_none_or(|usual| usual.is_met(&entry.figures)) { 1.0 } else { 0.3 };
            content += &format!(
                "<rect x='{x}' y='{}' width='{length:.1}' height='14' rx='2' fill='{}' \
                 opacity='{opacity}'/>",
                top(row) + 5.0,
                svg::colour(row),
            );
            content += &svg::text([x + length + 5.0, top(row) + 16.0], "", &figure.show(value));
        }
    }
    let usual = Requirement::USUAL.map(|usual| usual.to_string()).join(", ");
    let note = format!("A pale bar misses a usual requirement: {usual}.");
    content += &svg::text([12.0, size[1] - 10.0], &format!("fill='{FAINT}' font-size='11'"), &note);
    svg::picture(size, "The motion figures of each camera", &content)
}
