//! A comparison of cameras as one HTML page that needs no other file and runs no script.

mod bars;
mod paths;
mod plots;
mod scenery;
mod svg;

pub(crate) use bars::bars;
use paths::Sheet;
pub use scenery::Scenery;
use svg::escape;
pub use svg::ticks;

use super::{BadMoment, ComparisonRow, Figure, Replay, worst_moments};

/// The page. `method` tells what was measured, and how.
pub(crate) fn html(
    title: &str,
    summary: &str,
    method: &str,
    entries: &[ComparisonRow],
    drawn: Option<&dyn Replay>,
) -> String {
    let sheet = Sheet::around(entries);
    let mut sections = String::new();
    for (index, entry) in entries.iter().enumerate() {
        let (colour, moments) = (svg::colour(index), worst_moments(&entry.frames));
        sections += &format!(
            "<section id='camera-{index}' style='--camera: {colour}'>\n<h2>{}</h2>\n<p>{}</p>\n\
             <p class='key'><i class='camera'></i>middle of the view <i></i>target \
             <i class='view'></i>the view at a worst moment</p>\n\
             <figure>{}</figure>\n{}<figure>{}</figure>\n</section>\n",
            escape(&entry.name),
            escape(&entry.description),
            sheet.paths(&entry.frames, &moments, colour),
            moment_list(&moments),
            plots::plots(&entry.frames, &moments, colour),
        );
    }
    let figures = Figure::common_to(entries.iter().map(|entry| entry.figures));
    let meaning = |figure: &Figure| format!("<dt>{figure}<dd>{}", escape(figure.meaning()));
    format!(
        "<!doctype html>\n<html lang='en'>\n<meta charset='utf-8'>\n\
         <meta name='viewport' content='width=device-width'>\n<title>{title}</title>\n\
         <style>\n{style}</style>\n<h1>{title}</h1>\n<p>{method}</p>\n{table}<p>{summary}</p>\n\
         <figure>{bars}</figure>\n<dl>{meanings}</dl>\n{scenery}{sections}</html>\n",
        title = escape(title),
        style = include_str!("style.css"),
        method = escape(method),
        summary = escape(summary),
        table = table(entries, &figures),
        bars = bars(entries),
        meanings = figures.iter().map(meaning).collect::<String>(),
        scenery = drawn.map_or(String::new(), |run| sheet.scenery(run)),
    )
}

fn table(entries: &[ComparisonRow], figures: &[Figure]) -> String {
    let heads =
        figures.iter().map(|figure| format!("<th>{figure} <small>{}</small>", figure.unit()));
    let mut table = format!("<table>\n<tr><th>camera{}\n", heads.collect::<String>());
    for (index, entry) in entries.iter().enumerate() {
        table += &format!("<tr><th><a href='#camera-{index}'>{}</a>", escape(&entry.name));
        for &figure in figures {
            let sign = if figure.higher_is_better() { -1.0 } else { 1.0 };
            let value = entry.figures[figure];
            let best = entries.iter().all(|other| sign * value <= sign * other.figures[figure]);
            table +=
                &format!("<td{}>{}", if best { " class='best'" } else { "" }, figure.show(value));
        }
        table.push('\n');
    }
    table + "</table>\n"
}

fn moment_list(moments: &[BadMoment]) -> String {
    if moments.is_empty() {
        return "<p>No bad moments.</p>\n".to_owned();
    }
    let item = |BadMoment { fault, frame }: &BadMoment| {
        let [x, y] = frame.target.map(|along| along.round() as i64);
        format!("<li>{fault} <small>at {:.1} s, ({x}, {y})</small>\n", frame.t)
    };
    format!("<ol>\n{}</ol>\n", moments.iter().map(item).collect::<String>())
}
