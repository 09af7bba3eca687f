//! Keeps a value from dipping where one modifier fades out as another that sets it fades in.
//!
//! Two weights of a half, one over the other, would let a quarter of the zone's own value through.
//! So the modifiers that are leaving lend their weight and value to those that are still fading in.

use super::modifiers::Layer;
use crate::want::blackboard::Length;

/// For one value.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Crossfade {
    /// The weight of the modifiers that are leaving, and their value times that.
    leaving: f64,
    value: Length,
    /// The weight that those which are fading in have yet to gain.
    missing: f64,
}

impl Crossfade {
    /// Notes a layer that sets the value. Call it for all, from the bottom, before `adjust`.
    pub fn add(&mut self, layer: &Layer, value: Length) {
        if layer.is_leaving {
            self.leaving += (1.0 - self.leaving) * layer.weight;
            self.value = self.value.mix(value, layer.weight);
        }
        self.missing += layer.missing;
    }

    /// The weight and the value to lay in the place of the layer's own.
    pub fn adjust(&self, layer: &Layer, value: Length) -> (f64, Length) {
        let lent = self.leaving.min(self.missing);
        if lent <= 0.0 {
            (layer.weight, value)
        } else if layer.is_leaving {
            // With what was lent, this covers as much of the zone's value as it did alone.
            let kept = (self.leaving - lent) / (1.0 - lent).max(1e-9);
            (layer.weight * kept / self.leaving, value)
        } else {
            let borrowed = lent * layer.missing / self.missing;
            let theirs = Length::default().mix(self.value, 1.0 / self.leaving);
            let weight = layer.weight + borrowed;
            (weight, value.mix(theirs, borrowed / weight.max(1e-12)))
        }
    }
}
