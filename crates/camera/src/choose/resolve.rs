//! The one place where a property gets its value: from the tree, the zone, the modifiers or the game.

use super::bound_tree::BoundTree;
use super::crossfade::Crossfade;
use super::modifiers::{Layer, SWITCH_AT};
use crate::tree::settings::{Mixing, Setting};
use crate::values::assignment::Assignment;
use crate::want::leaves::Operand;
use crate::{Value, ValueSource};

impl Setting {
    /// The last of `given` that this setting can take, or else its default.
    pub fn resolve<'a>(
        &'a self,
        given: impl DoubleEndedIterator<Item = &'a Assignment>,
    ) -> (&'a Assignment, Operand) {
        let named = given.rev().filter(|given| given.key == self.key).chain([&self.default]);
        let mut usable = named.filter_map(|given| Some((given, given.operand(self.kind)?)));
        usable.next().unwrap_or((&self.default, Operand::default()))
    }
}

impl BoundTree {
    /// Everything but the modifiers that sets a value, the strongest last.
    pub fn assignments(&self) -> impl DoubleEndedIterator<Item = &Assignment> {
        let of_the_zone = self.inherited.iter().chain(self.zone.values.iter());
        of_the_zone.chain(&self.switched).chain(&self.overrides)
    }

    pub(super) fn resolve_settings(&mut self) {
        let mut settings = std::mem::take(&mut self.unmodified);
        settings.clear();
        settings.extend(self.tree.0.table.settings.iter().map(|s| s.resolve(self.assignments()).1));
        self.settings.clone_from(&settings);
        self.unmodified = settings;
    }

    /// Each value that `layer` may lay over this tree's, with the index of its setting.
    fn laid_by<'a>(
        &'a self,
        layer: &Layer<'a>,
    ) -> impl Iterator<Item = (usize, &'a Assignment, Operand)> + use<'a> {
        let table = &self.tree.0.table;
        layer.def.values.iter().filter_map(move |value| {
            let index = table.find(value.key)?;
            let operand = value.operand(table.settings[index].kind)?;
            self.overrides.iter().all(|set| set.key != value.key).then_some((index, value, operand))
        })
    }

    /// Lays the modifiers' values over the zone's, from the bottom of the stack to its top.
    pub fn modify<'a>(&mut self, layers: impl Iterator<Item = Layer<'a>> + Clone) {
        let mut settings = std::mem::take(&mut self.settings);
        let mut crossfades = std::mem::take(&mut self.crossfades);
        settings.clone_from(&self.unmodified);
        crossfades.clear();
        if layers.clone().any(|layer| layer.is_leaving) {
            crossfades.resize(settings.len(), Crossfade::default());
            for layer in layers.clone() {
                self.laid_by(&layer)
                    .for_each(|(i, _, laid)| crossfades[i].add(&layer, laid.length));
            }
        }
        for layer in layers {
            for (index, _, laid) in self.laid_by(&layer) {
                let (below, crossfade) = (&mut settings[index], crossfades.get(index));
                match self.tree.0.table.settings[index].mixing {
                    Mixing::Weighted => {
                        let crossfade = crossfade.copied().unwrap_or_default();
                        let (weight, value) = crossfade.adjust(&layer, laid.length);
                        below.length = below.length.mix(value, weight);
                    }
                    Mixing::Switched if layer.weight >= SWITCH_AT => *below = laid,
                    Mixing::Switched | Mixing::Rebound => {}
                }
            }
        }
        (self.settings, self.crossfades) = (settings, crossfades);
        self.derive();
    }

    /// The value of the setting with this index, as a person would write it, and what had the last
    /// word on it. `view` is the size of which a length may be a share.
    pub fn explain<'a>(
        &'a self,
        index: usize,
        layers: impl Iterator<Item = Layer<'a>>,
        view: f64,
    ) -> (Value, ValueSource) {
        let setting = &self.tree.0.table.settings[index];
        let is_weighted = setting.mixing == Mixing::Weighted;
        let least = if is_weighted { f64::MIN_POSITIVE } else { SWITCH_AT };
        let laid = layers.filter(|layer| layer.weight >= least).filter_map(|layer| {
            Some((layer.zone, self.laid_by(&layer).filter(|laid| laid.0 == index).last()?.1))
        });
        let (given, source) = match (laid.last(), setting.resolve(self.assignments()).0) {
            (Some((zone, laid)), _) => (laid, ValueSource::Modifier(zone)),
            (None, given) => {
                let is_in = |all: &[Assignment]| all.as_ptr_range().contains(&(given as *const _));
                let sources =
                    [(&*self.overrides, ValueSource::Game), (&self.zone.values, ValueSource::Zone)];
                (
                    given,
                    sources.iter().find(|(all, _)| is_in(all)).map_or(ValueSource::Tree, |s| s.1),
                )
            }
        };
        let length = self.settings[index].length;
        let value = match source {
            ValueSource::Modifier(_)
                if is_weighted && length.tiles == 0.0 && length.share != 0.0 =>
            {
                Value::Share(length.share)
            }
            ValueSource::Modifier(_) if is_weighted => Value::Number(length.of(view)),
            _ => setting.kind.accept(given.value()).unwrap_or_else(|_| given.value().clone()),
        };
        (value, source)
    }
}
