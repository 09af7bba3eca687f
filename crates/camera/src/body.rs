//! The camera's place and speed, and one step of moving it toward what the layers ask for.

use serde::{Deserialize, Serialize};

use super::DEFAULT_ZOOM;
use super::kind::ZOOMS;
use super::layer::{Layer, blended};
use super::motion::{Ease, Frame, Rates, Smoother};
use super::senses::Senses;

/// Tiles by which the subject is kept inside the view, and a hair so that rounding does no harm.
const MARGIN: f64 = 1.001;
/// Tiles/s², with which a subject that a tree had let go is brought back into view.
const RECOVERY: f64 = 40.0;
/// Tiles by which the goal may lie past a bound, so that the camera gets there and does not creep.
const OVERREACH: f64 = 0.6;
const LEAST_ZOOM: f64 = ZOOMS[0];
const PEEK_HALF_LIFE: f64 = 0.12;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Body {
    /// x, y and zoom.
    pub axes: [Smoother; 3],
    /// Tiles by which the subject is beyond the margin, with a tree's leave.
    strayed: [f64; 2],
    peek: [Smoother; 2],
    /// As much of the peek as the bounds allow.
    pub peeked: [f64; 2],
}

impl Default for Body {
    fn default() -> Self {
        let axes = [0.0, 0.0, DEFAULT_ZOOM].map(Smoother::at);
        Self { axes, strayed: [0.0; 2], peek: Default::default(), peeked: [0.0; 2] }
    }
}

impl Body {
    #[inline]
    pub fn center(&self) -> [f64; 2] {
        [self.axes[0].position, self.axes[1].position]
    }

    #[inline]
    pub fn frame(&self, aspect: f64) -> Frame {
        let halves = |zoom: f64| [zoom * aspect / 2.0, zoom / 2.0];
        Frame { half: halves(self.axes[2].position), growth: halves(self.axes[2].velocity) }
    }

    /// At rest where a lone layer wants it.
    pub fn settled(layer: &mut Layer, subject: &Senses, aspect: f64) -> Self {
        let [x, y] = layer.state.goal;
        let mut body =
            Self { axes: [x, y, layer.state.wish.zoom].map(Smoother::at), ..Self::default() };
        body.refit(std::slice::from_mut(layer), subject, aspect);
        body
    }

    /// Obeys the bounds and the margin at once, as it must when the screen changes shape.
    pub fn refit(&mut self, layers: &mut [Layer], subject: &Senses, aspect: f64) {
        let frame = self.frame(aspect);
        layers.iter_mut().for_each(|layer| layer.fit(&frame));
        let fenced = blended(layers, |layer| layer.clamp(self.center(), &frame));
        for (smoother, position) in self.axes.iter_mut().zip(fenced) {
            smoother.position = position;
        }
        self.keep_in_view(layers, subject, &frame, 0.0);
        self.peeked = self.allowed_peek(self.peeked, layers, subject, &frame);
    }

    #[inline]
    pub fn advance(
        &mut self,
        layers: &mut [Layer],
        subject: &Senses,
        aspect: f64,
        rates: &mut [Rates; 4],
        dt: f64,
    ) {
        match layers {
            // With one tree and no bounds there is nothing to mix or to brake for.
            [Layer { state, .. }] if state.fence.is_open() => {
                let goal = [state.goal[0], state.goal[1], state.wish.zoom];
                for (axis, smoother) in self.axes.iter_mut().enumerate() {
                    smoother.advance(goal[axis], &state.wish.ease[axis], &mut rates[axis], dt);
                }
                self.axes[2].position = self.axes[2].position.max(LEAST_ZOOM);
            }
            _ => self.advance_mixed(layers, aspect, rates, dt),
        }
        let frame = self.frame(aspect);
        self.keep_in_view(layers, subject, &frame, dt);
        if subject.peek != [0.0; 2] || self.peek != [Smoother::default(); 2] {
            self.advance_peek(layers, subject, &frame, &mut rates[3], dt);
        }
    }

    #[inline(never)]
    fn advance_mixed(
        &mut self,
        layers: &mut [Layer],
        aspect: f64,
        rates: &mut [Rates; 4],
        dt: f64,
    ) {
        let ease = |layers: &[Layer], axis: usize| {
            let own = |layer: &Layer| layer.state.wish.ease[axis];
            let mix = |below: Ease, layer: &Layer| below.mix(own(layer), layer.state.weight);
            layers[1..].iter().fold(own(&layers[0]), mix)
        };
        let before = self.frame(aspect);
        let [zoom] = blended(layers, |layer| [layer.state.wish.zoom]);
        self.axes[2].advance(zoom, &ease(layers, 2), &mut rates[2], dt);
        self.axes[2].position = self.axes[2].position.max(LEAST_ZOOM);
        let frame = self.frame(aspect);
        layers.iter_mut().for_each(|layer| layer.fit(&frame));

        // The goal is fenced, and not only the camera, so that nothing winds up against a bound.
        let goal = blended(layers, |layer| {
            let (free, fenced) = (layer.state.goal, layer.clamp(layer.state.goal, &frame));
            [0, 1].map(|i| fenced[i] + (free[i] - fenced[i]).clamp(-OVERREACH, OVERREACH))
        });
        let from = self.center();
        for axis in 0..2 {
            self.axes[axis].advance(goal[axis], &ease(layers, axis), &mut rates[axis], dt);
        }
        let free = self.center();
        let braked = blended(layers, |layer| layer.brake(from, free, &[before, frame], dt));
        for axis in (0..2).filter(|&axis| braked[axis] != free[axis]) {
            let velocity = (braked[axis] - from[axis]) / dt;
            self.axes[axis] = Smoother { position: braked[axis], velocity };
        }
    }

    /// Keeps the subject a tile inside the view, as far as the map's edge allows.
    #[inline]
    fn keep_in_view(&mut self, layers: &[Layer], subject: &Senses, frame: &Frame, dt: f64) {
        let Some(newest) = layers.last() else { return };
        for axis in 0..2 {
            let smoother = &mut self.axes[axis];
            let away = subject.position[axis] - smoother.position;
            let beyond = away.abs() - reach(frame, axis);
            let strayed = &mut self.strayed[axis];
            if beyond <= 0.0 || newest.state.wish.leave[axis] {
                *strayed = beyond.max(0.0);
                continue;
            }
            *strayed = beyond.min((strayed.sqrt() - dt * (RECOVERY / 2.0).sqrt()).max(0.0).powi(2));
            let [low, high] = newest.state.fence.map_only().centers(frame, axis);
            let wanted = smoother.position + (beyond - *strayed).copysign(away);
            let allowed = wanted.max(low.min(smoother.position)).min(high.max(smoother.position));
            if allowed == wanted && (subject.velocity[axis] - smoother.velocity) * away > 0.0 {
                smoother.velocity = subject.velocity[axis];
            }
            smoother.position = allowed;
        }
    }

    #[inline(never)]
    fn advance_peek(
        &mut self,
        layers: &[Layer],
        subject: &Senses,
        frame: &Frame,
        rates: &mut Rates,
        dt: f64,
    ) {
        let [distance] = blended(layers, |layer| [layer.state.wish.peek]);
        let wanted =
            self.allowed_peek(subject.peek.map(|push| push * distance), layers, subject, frame);
        for (peek, wanted) in self.peek.iter_mut().zip(wanted) {
            peek.advance(wanted, &Ease::spring(PEEK_HALF_LIFE), rates, dt);
            if wanted == 0.0 && peek.position.abs() < 1e-4 && peek.velocity.abs() < 1e-2 {
                *peek = Smoother::default();
            }
        }
        self.peeked =
            self.allowed_peek(self.peek.map(|peek| peek.position), layers, subject, frame);
    }

    /// As much of `peek` as keeps the view in bounds and the subject in view.
    fn allowed_peek(
        &self,
        peek: [f64; 2],
        layers: &[Layer],
        subject: &Senses,
        frame: &Frame,
    ) -> [f64; 2] {
        let center = self.center();
        let seen = [0, 1].map(|axis| {
            let (place, reach) = (subject.position[axis], reach(frame, axis));
            (center[axis] + peek[axis]).clamp(place - reach, place + reach)
        });
        let fenced = blended(layers, |layer| layer.clamp(seen, frame));
        [0, 1].map(|axis| {
            (fenced[axis] - center[axis]).clamp(peek[axis].min(0.0), peek[axis].max(0.0))
        })
    }
}

/// How far from the view's centre the subject may be.
#[inline]
fn reach(frame: &Frame, axis: usize) -> f64 {
    (frame.half[axis] - MARGIN).max(0.0)
}
