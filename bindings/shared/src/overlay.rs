//! The overlay as lines, which any engine can draw.

use leadroom::{Rect, Shape};

use crate::Follower;

/// Half the width of a cross, in tiles.
const CROSS: f64 = 0.4;

/// What a line is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Zone,
    ActiveZone,
    Modifier,
    Bounds,
    Window,
    Goal,
    Focus,
    Center,
    ForeseenPath,
}

impl Mark {
    /// As 0xRRGGBB.
    pub fn color(self) -> u32 {
        match self {
            Self::Zone => 0x7f8fa6,
            Self::ActiveZone => 0x4cd137,
            Self::Modifier => 0xc56cf0,
            Self::Bounds => 0xe84118,
            Self::Window => 0x00a8ff,
            Self::Goal => 0xfbc531,
            Self::Focus => 0xff7f50,
            Self::Center => 0xffffff,
            Self::ForeseenPath => 0x32e0c4,
        }
    }
}

/// In world units.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub from: [f64; 2],
    pub to: [f64; 2],
    pub mark: Mark,
}

impl Follower {
    /// The zones in view, the bounds, the windows, the foreseen path, and crosses at the goal, the
    /// focus and the view's centre.
    pub fn overlay(&self) -> Vec<Line> {
        let (camera, mut lines) = (&self.camera, Lines::default());
        let (view, overlay) = (camera.view(), camera.overlay());
        // Twice the view, so that a rolled one is covered too.
        let corner = |side: f64| [0, 1].map(|i| view.center[i] + side * view.size[i]);
        let near = Rect::new(corner(-1.0), corner(1.0));
        for zone in camera.zones() {
            let Rect { min, max } = zone.shape.bounds();
            if (0..2).all(|i| min[i] <= near.max[i] && max[i] >= near.min[i]) {
                let mark = match camera.zone() {
                    Some(active) if std::ptr::eq(active, zone) => Mark::ActiveZone,
                    _ if zone.is_modifier() => Mark::Modifier,
                    _ => Mark::Zone,
                };
                lines.outline(&zone.shape, mark);
            }
        }
        if let Some(bounds) = overlay.bounds {
            lines.outline(&bounds.into(), Mark::Bounds);
        }
        if overlay.window.iter().any(Option::is_some) {
            let [x, y] = [0, 1].map(|i| overlay.window[i].unwrap_or([near.min[i], near.max[i]]));
            lines.outline(&Rect::new([x[0], y[0]], [x[1], y[1]]).into(), Mark::Window);
        }
        lines.path(&camera.foreseen_path().collect::<Vec<_>>(), Mark::ForeseenPath);
        let reach = CROSS * self.axes().units_per_tile;
        lines.cross(overlay.goal, reach, Mark::Goal);
        lines.cross(overlay.focus, reach, Mark::Focus);
        lines.cross(view.center, reach, Mark::Center);
        lines.0
    }
}

#[derive(Default)]
struct Lines(Vec<Line>);

impl Lines {
    fn path(&mut self, points: &[[f64; 2]], mark: Mark) {
        self.0.extend(points.windows(2).map(|ends| Line { from: ends[0], to: ends[1], mark }));
    }

    fn outline(&mut self, shape: &Shape, mark: Mark) {
        let mut corners = shape.outline();
        corners.extend(corners.first().copied());
        self.path(&corners, mark);
    }

    fn cross(&mut self, [x, y]: [f64; 2], reach: f64, mark: Mark) {
        self.path(&[[x - reach, y], [x + reach, y]], mark);
        self.path(&[[x, y - reach], [x, y + reach]], mark);
    }
}
