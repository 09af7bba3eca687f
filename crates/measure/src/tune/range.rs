//! A property that the search may change.

use leadroom_camera::{Tree, Value, names};

/// A property with a declared range.
#[derive(Clone, Debug)]
pub(super) struct SearchRange {
    pub name: String,
    /// Its value before the search.
    pub start: Value,
    pub unit: String,
    limits: [f64; 2],
    /// Whether the range is in shares of the view.
    in_shares: bool,
}

impl SearchRange {
    /// The tree's ranges, starting from `given` values and without those that are `fixed`.
    pub fn of(tree: &Tree, given: &[(String, Value)], fixed: &[(String, Value)]) -> Vec<Self> {
        (tree.properties().iter())
            .filter(|property| !fixed.iter().any(|(name, _)| names::same(name, &property.name)))
            .filter_map(|property| {
                Some(Self {
                    name: property.name.clone(),
                    start: tree.value(&property.name, given)?,
                    unit: property.unit.clone(),
                    limits: property.range?,
                    in_shares: matches!(property.default, Value::Share(_)),
                })
            })
            .collect()
    }

    /// How far along the range the start lies.
    pub fn start_share(&self) -> f64 {
        let [low, high] = self.limits;
        match (&self.start, self.in_shares) {
            (Value::Number(start), false) | (Value::Share(start), true) if high > low => {
                ((start - low) / (high - low)).clamp(0.0, 1.0)
            }
            _ => 0.5,
        }
    }

    /// The value that far along the range, short enough to type. The search tries these very
    /// values, so the figures reported are those of the values written.
    pub fn value(&self, share: f64) -> Value {
        let [low, high] = self.limits;
        let fineness = 10_f64.powi((2.0 - (high - low).log10().floor()).clamp(0.0, 9.0) as i32);
        let value = (((low + (high - low) * share) * fineness).round() / fineness).clamp(low, high);
        // Adding 0 turns −0 into 0.
        if self.in_shares { Value::Share(value + 0.0) } else { Value::Number(value + 0.0) }
    }
}

/// The named values at a point that has a share for each range.
pub(super) fn values_at(ranges: &[SearchRange], point: &[f64]) -> Vec<(String, Value)> {
    ranges
        .iter()
        .zip(point)
        .map(|(range, &share)| (range.name.clone(), range.value(share)))
        .collect()
}
