//! The camera's and the target's paths, drawn over the level.

use super::svg::{self, FAINT};
use super::{Entry, Scenery};
use crate::figures::shots;
use crate::{Frame, Moment, Trace};
use leadroom_camera::Rect;
use leadroom_level::Level;

const PAGE_WIDTH: f64 = 1120.0;
const TALLEST: f64 = 520.0;
/// Pixels in a tile. A run that would need fewer to fit the page scrolls.
const LEAST_SCALE: f64 = 2.5;
const MOST_SCALE: f64 = 16.0;
const LARGEST: f64 = 16_000.0;
const GROUND: &str = "#d5dae3";

/// The part of the world that the pictures show, and its size on the page.
pub(super) struct Sheet {
    area: Rect,
    scale: f64,
}

impl Sheet {
    /// A sheet with room for all that any of the cameras saw.
    pub fn around(entries: &[Entry]) -> Self {
        let frames = entries.iter().flat_map(|entry| &entry.frames);
        let points =
            frames.flat_map(|frame| [corner(frame, -0.5), corner(frame, 0.5), frame.target]);
        let area = Rect::around(points).unwrap_or(Rect::new([0.0; 2], [1.0; 2]));
        let [width, height] = area.size();
        let scale = (PAGE_WIDTH / width).min(TALLEST / height).clamp(LEAST_SCALE, MOST_SCALE);
        Self { area, scale: scale.min(LARGEST / width.max(height)) }
    }

    fn pixel(&self, point: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| (point[axis] - self.area.min[axis]) * self.scale)
    }

    fn path(&self, points: impl IntoIterator<Item = [f64; 2]>) -> String {
        svg::through(points.into_iter().map(|point| self.pixel(point)))
    }

    fn rectangle(&self, min: [f64; 2], max: [f64; 2]) -> String {
        let ([left, top], [right, bottom]) = (self.pixel(min), self.pixel(max));
        format!("M{left:.1},{top:.1}H{right:.1}V{bottom:.1}H{left:.1}z")
    }

    /// The scenery, defined once for every picture to use.
    pub fn scenery(&self, scenery: Scenery<'_>) -> String {
        let content = match scenery {
            Scenery::Level(level) => self.ground(level) + &self.zones(level),
            Scenery::Floors(trace) => self.floors(trace),
        };
        format!("<svg class='shared' aria-hidden='true'><g id='scenery'>\n{content}</g></svg>\n")
    }

    fn ground(&self, level: &Level) -> String {
        let span = |axis: usize| {
            let low = self.area.min[axis].max(level.extent.min[axis]);
            low.floor() as i32..self.area.max[axis].min(level.extent.max[axis]).ceil() as i32
        };
        let mut cells = String::new();
        for y in span(1) {
            let row: Vec<i32> = span(0).filter(|&x| level.ground.cells.get([x, y])).collect();
            for run in row.chunk_by(|a, b| a + 1 == *b) {
                let [left, top] = [run[0], y].map(f64::from);
                cells += &self.rectangle([left, top], [left + run.len() as f64, top + 1.0]);
            }
        }
        let mut edges = String::new();
        for solid in level.ground.solids_near(self.area) {
            let data = self.path(solid.points.iter().copied());
            *(if solid.closed { &mut cells } else { &mut edges }) += &data;
        }
        format!("<path d='{cells}' fill='{GROUND}'/>\n{}", svg::line(&edges, GROUND, 2.0))
    }

    fn zones(&self, level: &Level) -> String {
        let mut content = String::new();
        for zone in &level.zones {
            let bounds = zone.shape.bounds();
            let apart =
                |i: usize| bounds.min[i] > self.area.max[i] || bounds.max[i] < self.area.min[i];
            if apart(0) || apart(1) {
                continue;
            }
            let outline = self.path(zone.shape.outline());
            content += &format!(
                "<path d='{outline}z' fill='none' stroke='#a9b1c0' stroke-dasharray='4 3'/>"
            );
            let [x, y] = self.pixel(bounds.min).map(|along| along.max(0.0));
            let attributes = format!("fill='{FAINT}' font-size='11'");
            content += &svg::text([x + 4.0, y + 13.0], &attributes, &zone.name);
        }
        content
    }

    /// All that a target file tells of its level: the floors that were stood on.
    fn floors(&self, trace: &Trace) -> String {
        let stretches = trace.samples().split(|sample| sample.grounded != Some(true));
        let floors =
            stretches.map(|on| self.path(on.iter().map(|s| [s.position[0], s.position[1] + 1.2])));
        let floors = svg::line(&floors.collect::<String>(), GROUND, self.scale);
        format!("<g stroke-linecap='square'>{floors}</g>")
    }

    /// One camera's picture.
    pub fn paths(&self, frames: &[Frame], moments: &[Moment], colour: &str) -> String {
        let path = |point: fn(&Frame) -> [f64; 2]| -> String {
            shots(frames).map(|shot| self.path(shot.iter().map(point))).collect()
        };
        let mut content = "<use href='#scenery'/>\n".to_owned();
        for Moment { frame, .. } in moments {
            let view = self.rectangle(corner(frame, -0.5), corner(frame, 0.5));
            content += &svg::line(&view, "#eab0b0", 1.0);
        }
        content += &svg::line(&path(|frame| frame.target), "#7d8697", 1.0);
        content += &svg::line(&path(|frame| frame.center), colour, 2.0);
        for (i, moment) in moments.iter().enumerate().rev() {
            let place = self.pixel(moment.frame.center);
            content += &svg::marker(place, i + 1, &moment.fault.to_string());
        }
        svg::picture(self.pixel(self.area.max), "The paths over the level", &content)
    }
}

fn corner(frame: &Frame, share: f64) -> [f64; 2] {
    [0, 1].map(|axis| frame.center[axis] + share * frame.size[axis])
}
