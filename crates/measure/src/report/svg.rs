//! The few pieces of SVG that the report's pictures are made of.

use std::borrow::Cow;

/// Told apart with any colour vision, and readable on white.
const COLOURS: [&str; 7] =
    ["#0072b2", "#d55e00", "#009e73", "#b0479b", "#b8860b", "#3a9fd6", "#6b4c9a"];

pub(super) const INK: &str = "#1d2330";
pub(super) const FAINT: &str = "#6a7385";
pub(super) const RULE: &str = "#dde1e8";

pub(super) fn colour(index: usize) -> &'static str {
    COLOURS[index % COLOURS.len()]
}

/// Every name from a map, a tree or a file passes through this on its way into the report.
pub(super) fn escape(text: &str) -> Cow<'_, str> {
    quick_xml::escape::escape(text)
}

/// A whole picture, which can also stand as a file of its own.
pub(super) fn picture([width, height]: [f64; 2], label: &str, content: &str) -> String {
    format!(
        "<svg xmlns='http://www.w3.org/2000/svg' width='{width:.0}' height='{height:.0}' \
         viewBox='0 0 {width:.0} {height:.0}' role='img' aria-label='{}' font-size='12' \
         font-family='system-ui, sans-serif' fill='{INK}'>\n\
         <rect width='100%' height='100%' fill='#fff'/>\n{content}</svg>\n",
        escape(label)
    )
}

pub(super) fn text([x, y]: [f64; 2], attributes: &str, words: &str) -> String {
    format!("<text x='{x:.1}' y='{y:.1}' {attributes}>{}</text>\n", escape(words))
}

pub(super) fn line(data: &str, colour: &str, width: f64) -> String {
    format!(
        "<path d='{data}' fill='none' stroke='{colour}' stroke-width='{width}' \
         stroke-linejoin='round'/>\n"
    )
}

/// Path data through `points`, in pixels, without the points that would not show.
pub(super) fn through(points: impl IntoIterator<Item = [f64; 2]>) -> String {
    const LEAST_STEP: f64 = 1.5;
    let mut data = String::new();
    let mut last: Option<[f64; 2]> = None;
    let mut points = points.into_iter().peekable();
    while let Some([x, y]) = points.next() {
        let near = last.is_some_and(|[a, b]| (x - a).hypot(y - b) < LEAST_STEP);
        if !near || points.peek().is_none() {
            data += &format!("{}{x:.1},{y:.1}", if last.is_none() { 'M' } else { ' ' });
            last = Some([x, y]);
        }
    }
    data
}

/// A numbered disc, with words for whoever points at it.
pub(super) fn marker([x, y]: [f64; 2], number: usize, hint: &str) -> String {
    format!(
        "<g transform='translate({x:.1} {y:.1})'><title>{}</title>\
         <circle r='8' fill='#c62828' stroke='#fff' stroke-width='1.5'/>\
         <text y='4' text-anchor='middle' font-size='11' font-weight='700' fill='#fff'>{number}\
         </text></g>\n",
        escape(hint)
    )
}

/// About `count` round numbers from `low` to `high`, each with its label.
pub fn ticks(low: f64, high: f64, count: f64) -> Vec<(f64, String)> {
    let rough = (high - low) / count;
    let power = 10_f64.powf(rough.log10().floor());
    let step = [1.0, 2.0, 5.0].into_iter().find(|m| m * power >= rough).unwrap_or(10.0) * power;
    let decimals = (-step.log10().floor()).max(0.0) as usize;
    let multiples = (low / step).ceil() as i64..=(high / step).floor() as i64;
    multiples.map(|n| n as f64 * step).map(|at| (at, format!("{at:.decimals$}"))).collect()
}
