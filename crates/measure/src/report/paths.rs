//! The camera's and the target's paths, drawn over the level.

use super::Scenery;
use super::svg::{self, FAINT};
use crate::ComparisonRow;
use crate::figures::shots;
use crate::{BadMoment, CameraFrame, Replay};
use leadroom_camera::{Rect, Zone};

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
    pub fn around(entries: &[ComparisonRow]) -> Self {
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
    pub fn scenery(&self, replay: &dyn Replay) -> String {
        let scenery = replay.scenery(self.area);
        let content = self.ground(&scenery) + &self.zones(&scenery.zones) + &self.floors(&scenery);
        format!("<svg class='shared' aria-hidden='true'><g id='scenery'>\n{content}</g></svg>\n")
    }

    fn lines(&self, lines: &[Vec<[f64; 2]>]) -> String {
        lines.iter().map(|points| self.path(points.iter().copied())).collect()
    }

    fn ground(&self, scenery: &Scenery) -> String {
        let blocks = scenery.blocks.iter().map(|block| self.rectangle(block.min, block.max));
        let solid = blocks.collect::<String>() + &self.lines(&scenery.polygons);
        let thin = self.lines(&scenery.lines);
        if solid.is_empty() && thin.is_empty() {
            return String::new();
        }
        format!("<path d='{solid}' fill='{GROUND}'/>\n{}", svg::line(&thin, GROUND, 2.0))
    }

    fn zones(&self, zones: &[Zone]) -> String {
        let mut content = String::new();
        for zone in zones {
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

    fn floors(&self, scenery: &Scenery) -> String {
        if scenery.floors.is_empty() {
            return String::new();
        }
        let floors = svg::line(&self.lines(&scenery.floors), GROUND, self.scale);
        format!("<g stroke-linecap='square'>{floors}</g>")
    }

    /// One camera's picture.
    pub fn paths(&self, frames: &[CameraFrame], moments: &[BadMoment], colour: &str) -> String {
        let path = |point: fn(&CameraFrame) -> [f64; 2]| -> String {
            shots(frames).map(|shot| self.path(shot.iter().map(point))).collect()
        };
        let mut content = "<use href='#scenery'/>\n".to_owned();
        for BadMoment { frame, .. } in moments {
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

fn corner(frame: &CameraFrame, share: f64) -> [f64; 2] {
    [0, 1].map(|axis| frame.center[axis] + share * frame.size[axis])
}
