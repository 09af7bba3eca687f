//! The overlay as lines, which any engine can draw.

use super::Camera;
use crate::{Rect, Shape};

/// Half the width of a cross, in tiles.
const CROSS: f64 = 0.4;

/// What an [`OverlayLine`] is part of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum OverlayMark {
    /// The outline of a zone that is not in charge.
    Zone,
    /// That of the zone in charge.
    ActiveZone,
    /// That of a modifier.
    Modifier,
    /// The box that the view keeps inside.
    Bounds,
    /// The box inside which the subject moves freely.
    Window,
    /// A cross where the camera is heading.
    Goal,
    /// A cross at the tree's focus.
    Focus,
    /// A cross at the view's centre.
    Center,
    /// Where the subject is expected to go.
    ForeseenPath,
}

impl OverlayMark {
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

/// One of [`Camera::overlay_lines`], in world units.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct OverlayLine {
    /// One end.
    pub from: [f64; 2],
    /// The other.
    pub to: [f64; 2],
    /// What it is part of.
    pub mark: OverlayMark,
}

impl Camera {
    /// The zones in view, the bounds, the windows, the foreseen path, and crosses at the goal, the
    /// focus and the view's centre.
    pub fn overlay_lines(&self) -> Vec<OverlayLine> {
        let mut lines = Lines::default();
        let (view, overlay) = (self.view(), self.overlay());
        // Twice the view, so that a rolled one is covered too.
        let corner = |side: f64| [0, 1].map(|i| view.center[i] + side * view.size[i]);
        let near = Rect::new(corner(-1.0), corner(1.0));
        for zone in self.zones() {
            let Rect { min, max } = zone.shape.bounds();
            if (0..2).all(|i| min[i] <= near.max[i] && max[i] >= near.min[i]) {
                let mark = match self.zone() {
                    Some(active) if std::ptr::eq(active, zone) => OverlayMark::ActiveZone,
                    _ if zone.is_modifier => OverlayMark::Modifier,
                    _ => OverlayMark::Zone,
                };
                lines.outline(&zone.shape, mark);
            }
        }
        if let Some(bounds) = overlay.bounds {
            lines.outline(&bounds.into(), OverlayMark::Bounds);
        }
        if overlay.window.iter().any(Option::is_some) {
            let [x, y] = [0, 1].map(|i| overlay.window[i].unwrap_or([near.min[i], near.max[i]]));
            lines.outline(&Rect::new([x[0], y[0]], [x[1], y[1]]).into(), OverlayMark::Window);
        }
        lines.path(&self.foreseen_path().collect::<Vec<_>>(), OverlayMark::ForeseenPath);
        let reach = CROSS / self.units().to_tiles([1.0; 2])[0];
        lines.cross(overlay.goal, reach, OverlayMark::Goal);
        lines.cross(overlay.focus, reach, OverlayMark::Focus);
        lines.cross(view.center, reach, OverlayMark::Center);
        lines.0
    }
}

#[derive(Default)]
struct Lines(Vec<OverlayLine>);

impl Lines {
    fn path(&mut self, points: &[[f64; 2]], mark: OverlayMark) {
        self.0.extend(points.windows(2).map(|ends| OverlayLine {
            from: ends[0],
            to: ends[1],
            mark,
        }));
    }

    fn outline(&mut self, shape: &Shape, mark: OverlayMark) {
        let mut corners = shape.outline();
        corners.extend(corners.first().copied());
        self.path(&corners, mark);
    }

    fn cross(&mut self, [x, y]: [f64; 2], reach: f64, mark: OverlayMark) {
        self.path(&[[x - reach, y], [x + reach, y]], mark);
        self.path(&[[x, y - reach], [x, y + reach]], mark);
    }
}
