//! Tables of text for the terminal.

use leadroom_measure::{Figure, Figures};

/// The rows in columns. Those that `numeric` picks are aligned right.
pub fn table(rows: &[Vec<String>], numeric: impl Fn(usize) -> bool) -> String {
    let width = |column: usize| {
        rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.chars().count()).max()
    };
    let cell = |(column, text): (usize, &String)| {
        let width = width(column).unwrap_or(0);
        if numeric(column) { format!("{text:>width$}") } else { format!("{text:width$}") }
    };
    let line = |row: &Vec<String>| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ");
    rows.iter().map(|row| line(row).trim_end().to_owned()).collect::<Vec<_>>().join("\n")
}

/// A column for each figure, and a row for each name.
pub fn of_figures<'a>(corner: &str, rows: impl IntoIterator<Item = (&'a str, Figures)>) -> String {
    let rows: Vec<(&str, Figures)> = rows.into_iter().collect();
    let is_measured = |figure: &Figure| rows.iter().any(|(_, all)| all.get(*figure).is_some());
    let shown: Vec<Figure> = Figure::every().filter(is_measured).collect();
    let row = |name: &str, cell: &dyn Fn(&Figure) -> String| {
        [name.to_owned()].into_iter().chain(shown.iter().map(cell)).collect()
    };
    let mut lines = vec![row(corner, &Figure::to_string)];
    for (name, figures) in rows {
        lines.push(row(name, &|&figure| {
            figures.get(figure).map_or("–".into(), |v| figure.show(v))
        }));
    }
    table(&lines, |column| column > 0)
}
