//! A camera against its target through time.

use super::svg::{self, FAINT, RULE};
use crate::figures::{Acceleration, accelerations, frame_time, shots};
use crate::{BadMoment, CameraFrame};

const WIDTH: f64 = 1120.0;
const LEFT: f64 = 52.0;
const RIGHT: f64 = 14.0;
const TOP: f64 = 22.0;
const PANEL: f64 = 96.0;
const GAP: f64 = 30.0;
const MARKER: f64 = 17.0;

/// A value over time, in unbroken stretches.
type Series = Vec<Vec<[f64; 2]>>;

/// The speed on x, the height, the place on screen and the acceleration.
pub(super) fn plots(frames: &[CameraFrame], moments: &[BadMoment], colour: &str) -> String {
    let seconds = frames.last().map_or(0.0, |frame| frame.t).max(0.01);
    let of = |value: fn(&CameraFrame) -> f64| -> Series {
        shots(frames).map(|shot| shot.iter().map(|f| [f.t, value(f)]).collect()).collect()
    };
    let speed = |x: fn(&CameraFrame) -> f64| -> Series {
        let between = |pair: &[CameraFrame]| {
            [pair[1].t, (x(&pair[1]) - x(&pair[0])) / (pair[1].t - pair[0].t)]
        };
        shots(frames).map(|shot| shot.windows(2).map(between).collect()).collect()
    };
    let panels = [
        Panel::fitted("speed on x, tiles/s", speed(|f| f.center[0]), speed(|f| f.target[0])),
        Panel::fitted("y, tiles", of(|f| f.center[1]), of(|f| f.target[1])).downward(),
        Panel {
            title: "target across the screen, % from the left",
            camera: of(|f| 50.0 + 100.0 * (f.target[0] - f.center[0]) / f.size[0]),
            target: Vec::new(),
            bottom_and_top: [0.0, 100.0],
        },
        Panel::fitted("acceleration, tiles/s²", accel(frames), Vec::new()),
    ];
    let across = |t: f64| LEFT + (WIDTH - LEFT - RIGHT) * t / seconds;
    let bottom = TOP + (PANEL + GAP) * panels.len() as f64 - GAP;
    let mut content = String::new();
    for (t, label) in svg::ticks(0.0, seconds, 14.0) {
        let attributes = format!("text-anchor='middle' fill='{FAINT}'");
        content += &svg::text([across(t), bottom + 38.0], &attributes, &format!("{label} s"));
    }
    let mut in_time: Vec<(usize, &BadMoment)> = moments.iter().enumerate().collect();
    in_time.sort_by(|a, b| b.1.frame.t.total_cmp(&a.1.frame.t));
    let mut free_up_to = WIDTH;
    for (i, moment) in in_time {
        let x = across(moment.frame.t);
        content += &svg::line(&format!("M{x:.1},{TOP}V{}", bottom + 8.0), "#f3c4c4", 1.0);
        let aside = x.min(free_up_to);
        content += &svg::marker([aside, bottom + 14.0], i + 1, &moment.fault.to_string());
        free_up_to = aside - MARKER;
    }
    for (i, panel) in panels.iter().enumerate() {
        content += &panel.draw(TOP + (PANEL + GAP) * i as f64, colour, across);
    }
    svg::picture([WIDTH, bottom + 46.0], "The camera and its target through time", &content)
}

fn accel(frames: &[CameraFrame]) -> Series {
    let dt = frame_time(frames).unwrap_or(1.0);
    let point = |accel: Acceleration<'_>| [accel.frame.t, accel.size()];
    shots(frames).map(|shot| accelerations(shot, dt).map(point).collect()).collect()
}

struct Panel {
    title: &'static str,
    camera: Series,
    target: Series,
    bottom_and_top: [f64; 2],
}

impl Panel {
    fn fitted(title: &'static str, camera: Series, target: Series) -> Self {
        let values = || camera.iter().chain(&target).flatten().map(|[_, value]| *value);
        let low = values().reduce(f64::min).unwrap_or(0.0) - 1.0;
        let high = values().reduce(f64::max).unwrap_or(0.0) + 1.0;
        Self { title, camera, target, bottom_and_top: [low, high] }
    }

    fn downward(mut self) -> Self {
        self.bottom_and_top.reverse();
        self
    }

    fn draw(&self, top: f64, colour: &str, across: impl Fn(f64) -> f64) -> String {
        let [low, high] = self.bottom_and_top;
        let down = |value: f64| top + PANEL * ((high - value) / (high - low)).clamp(0.0, 1.0);
        let mut content = svg::text([LEFT, top - 7.0], "font-weight='600'", self.title);
        for (value, label) in svg::ticks(low.min(high), low.max(high), 4.0) {
            let y = down(value);
            content += &svg::line(&format!("M{LEFT},{y:.1}H{}", WIDTH - RIGHT), RULE, 1.0);
            let attributes = format!("text-anchor='end' fill='{FAINT}' font-size='11'");
            content += &svg::text([LEFT - 6.0, y + 4.0], &attributes, &label);
        }
        for (series, colour, width) in [(&self.target, "#9aa2b1", 1.0), (&self.camera, colour, 1.4)]
        {
            let stretch = |points: &Vec<[f64; 2]>| {
                let pixels: Vec<_> = points.iter().map(|&[t, v]| [across(t), down(v)]).collect();
                svg::through(extremes(&pixels))
            };
            content += &svg::line(&series.iter().map(stretch).collect::<String>(), colour, width);
        }
        content
    }
}

/// The highest and lowest point in each half pixel, so that an hour's plot is no larger than a
/// minute's and still shows every peak.
fn extremes(points: &[[f64; 2]]) -> impl Iterator<Item = [f64; 2]> {
    points.chunk_by(|a, b| (2.0 * a[0]).floor() == (2.0 * b[0]).floor()).flat_map(|column| {
        let (mut top, mut bottom) = (column[0], column[0]);
        for &point in column {
            top = if point[1] < top[1] { point } else { top };
            bottom = if point[1] > bottom[1] { point } else { bottom };
        }
        if top[0] < bottom[0] { [top, bottom] } else { [bottom, top] }
    })
}
