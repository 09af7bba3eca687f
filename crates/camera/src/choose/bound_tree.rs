//! A tree with all its values filled in, for one zone.

use std::sync::Arc;

use super::crossfade::Crossfade;
use crate::motion::{OPEN_SIDE, Smoothing};
use crate::sense::facts::Name;
use crate::time::fade::Blend;
use crate::tree::settings::{BuiltIn, Feed};
use crate::values::assignment::{Assignment, SharedPoints};
use crate::values::kind::Kind;
use crate::want::blackboard::{Length, TreeOutput};
use crate::want::leaves::{Need, Operand};
use crate::{Easing, Rect, Tree};

/// Seconds. The zoom follows a blend closely, and rounds off whatever else a tree does to it.
const ZOOM_HALF_LIFE: f64 = 0.1;
/// What an interrupting tree takes over from the zone's own tree.
const KEPT_IN_AN_INTERRUPT: [BuiltIn; 5] =
    [BuiltIn::Zoom, BuiltIn::Confine, BuiltIn::ConfineToShape, BuiltIn::Sides, BuiltIn::Mute];

/// What a zone gives the tree that runs in it, in tiles. It is cheap to clone.
#[derive(Clone, Debug, Default)]
pub(crate) struct ZoneParams {
    /// Later ones win. Those that the tree cannot use are ignored.
    pub values: Arc<[Assignment]>,
    /// Empty where there is no zone.
    pub outline: SharedPoints,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Confine {
    #[default]
    No,
    ToBox,
    ToShape,
}

/// Its lists are filled again and again, so that a change of zone does not allocate.
#[derive(Clone, Debug)]
pub(crate) struct BoundTree {
    pub tree: Tree,
    /// The index of the camera's runner for the tree.
    pub runner: usize,
    /// Defaults of the zone's own tree, when this one interrupts it.
    pub inherited: Vec<Assignment>,
    pub zone: ZoneParams,
    /// What modifiers had said about confinement when it was bound.
    pub switched: Vec<Assignment>,
    /// The game's values as they were when it was bound. They beat the zone's.
    pub overrides: Vec<Assignment>,
    /// One for each of the tree's settings.
    pub settings: Vec<Operand>,
    /// The same, before modifiers are laid over them.
    pub(super) unmodified: Vec<Operand>,
    pub(super) crossfades: Vec<Crossfade>,
    /// One for each of the leaves' arguments.
    pub operands: Vec<Operand>,
    /// The view's size for which the steady expressions among them have been worked out.
    pub worked_out_for: Option<[f64; 2]>,
    /// The output before any leaf has run.
    pub start: TreeOutput,
    pub offset: [Length; 2],
    pub peek: Length,
    /// The outline of the zone's `Bounds`, or else its own.
    pub outline: SharedPoints,
    /// The box round that.
    pub region: Option<Rect>,
    /// The box round that and the zone, in which bounds and a pinned view hold.
    pub lock: Option<Rect>,
    pub confine: Confine,
    /// Pixels to a tile.
    pub pixel_snap: Option<f64>,
}

/// The most that a bound tree's lists must hold.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Capacity {
    pub overrides: usize,
    pub switched: usize,
    /// Of an outline that confines.
    pub corners: usize,
    pub settings: usize,
    pub operands: usize,
    /// Of all trees together.
    pub leaves: usize,
}

impl BoundTree {
    /// One that is yet to be bound.
    pub fn blank(tree: Tree) -> Self {
        Self {
            tree,
            runner: 0,
            inherited: Vec::new(),
            zone: ZoneParams::default(),
            overrides: Vec::new(),
            switched: Vec::new(),
            settings: Vec::new(),
            unmodified: Vec::new(),
            outline: SharedPoints::default(),
            operands: Vec::new(),
            worked_out_for: None,
            start: TreeOutput::default(),
            offset: Default::default(),
            peek: Length::default(),
            region: None,
            lock: None,
            crossfades: Vec::new(),
            confine: Confine::No,
            pixel_snap: None,
        }
    }

    pub fn reserve(&mut self, capacity: Capacity) {
        fn to_hold<T>(list: &mut Vec<T>, length: usize) {
            list.reserve(length.saturating_sub(list.len()));
        }
        to_hold(&mut self.inherited, KEPT_IN_AN_INTERRUPT.len() + 1);
        to_hold(&mut self.overrides, capacity.overrides);
        to_hold(&mut self.switched, capacity.switched);
        to_hold(&mut self.settings, capacity.settings);
        to_hold(&mut self.unmodified, capacity.settings);
        to_hold(&mut self.crossfades, capacity.settings);
        to_hold(&mut self.operands, capacity.operands);
    }

    /// Keeps the zoom and the confinement that `host` has by default.
    pub fn inherit_from(&mut self, host: &Tree) {
        let table = &host.0.table;
        let kept = KEPT_IN_AN_INTERRUPT.into_iter().filter_map(|setting| table.index(setting));
        self.inherited.extend(kept.map(|index| table.settings[index].default.clone()));
    }

    /// Works everything out from the tree and the assignments.
    pub fn bind(&mut self) {
        self.resolve_settings();
        self.derive();
        self.outline = self.linked_bounds().unwrap_or(&self.zone.outline).clone();
        self.region = Rect::around(self.outline.iter().copied());
        self.lock = Rect::around(self.outline.iter().chain(self.zone.outline.iter()).copied());
        self.confine = match self.region {
            Some(_) if self.is_on(BuiltIn::ConfineToShape) => Confine::ToShape,
            Some(_) if self.is_on(BuiltIn::Confine) || self.is_linked() => Confine::ToBox,
            _ => Confine::No,
        };
    }

    /// Takes the place of `other`, whose zone is this one's after a move.
    pub fn move_to(&mut self, other: &Self) {
        (self.zone.outline, self.outline) = (other.zone.outline.clone(), other.outline.clone());
        (self.region, self.lock) = (other.region, other.lock);
    }

    /// Works the rest out from `settings`.
    pub(super) fn derive(&mut self) {
        let table = &self.tree.0.table;
        self.worked_out_for = None;
        self.operands.clear();
        self.operands.extend(table.feeds.iter().map(|feed| match *feed {
            Feed::Fixed(ref operand) => operand.clone(),
            Feed::Setting(index, kind) => {
                let operand = &self.settings[index];
                let suits = kind == table.settings[index].kind || kind.admits(operand.length);
                if suits { operand.clone() } else { Operand::default() }
            }
        }));
        let base = Smoothing::lerp(self.number(BuiltIn::Smoothing));
        self.start = TreeOutput {
            zoom: self.number(BuiltIn::Zoom),
            smoothing: [base, base, Smoothing::spring(ZOOM_HALF_LIFE)],
            view: self.setting(BuiltIn::View).map_or(0, |view| view.choice as u8),
            ..TreeOutput::default()
        };
        self.offset = [BuiltIn::OffsetX, BuiltIn::OffsetY].map(|axis| self.length(axis));
        self.peek = self.length(BuiltIn::Peek);
        self.pixel_snap = Some(self.number(BuiltIn::PixelSnap)).filter(|&pixels| pixels > 1e-9);
    }

    fn setting(&self, setting: BuiltIn) -> Option<&Operand> {
        self.settings.get(self.tree.0.table.index(setting)?)
    }

    fn length(&self, setting: BuiltIn) -> Length {
        self.setting(setting).map(|operand| operand.length).unwrap_or_default()
    }

    pub fn number(&self, setting: BuiltIn) -> f64 {
        self.length(setting).tiles
    }

    pub fn is_on(&self, setting: BuiltIn) -> bool {
        self.number(setting) != 0.0
    }

    fn linked_bounds(&self) -> Option<&SharedPoints> {
        self.setting(BuiltIn::Bounds)?.points.as_ref().filter(|points| !points.is_empty())
    }

    /// Whether it confines the view to an object of its own.
    pub fn is_linked(&self) -> bool {
        self.linked_bounds().is_some()
    }

    /// The box that it confines the view to, with its open sides far away.
    pub fn confining_box(&self) -> Option<Rect> {
        let sides = self.setting(BuiltIn::Sides).filter(|_| self.confine == Confine::ToBox);
        let confines = |side: usize| sides.is_none_or(|sides| sides.choice & 1 << side != 0);
        self.region.map(|region| Rect {
            min: [0, 1].map(|i| if confines(2 * i) { region.min[i] } else { -OPEN_SIDE }),
            max: [0, 1].map(|i| if confines(2 * i + 1) { region.max[i] } else { OPEN_SIDE }),
        })
    }

    /// The zone's `Zoom`, whatever modifiers and leaves do to it.
    pub fn plain_zoom(&self) -> f64 {
        let index = self.tree.0.table.index(BuiltIn::Zoom);
        index.map_or(self.start.zoom, |index| self.unmodified[index].length.tiles)
    }

    /// Whether its `Mute` names this channel.
    pub fn mutes(&self, channel: Name) -> bool {
        self.setting(BuiltIn::Mute).is_some_and(|muted| muted.names().contains(&channel))
    }

    /// Whether a zone or the game has said how long the change from the zone of that name takes.
    pub fn is_blend_given(&self, zone: Option<&str>) -> bool {
        let keys = [Some(Name::new("Blend")), zone.map(|zone| Name::joined("Blend from", zone))];
        self.assignments().any(|given| keys.contains(&Some(given.key)))
    }

    /// Whether what it does depends on where its zone is.
    pub fn is_tied_to_its_zone(&self) -> bool {
        self.confine != Confine::No || self.tree.has_leaf(Need::Region, None)
    }

    /// Whether the camera would do just the same under `other`.
    pub fn acts_like(&self, other: &Self) -> bool {
        // A fixed operand may hold the last value of an expression.
        let feeds = self.tree.0.table.feeds.iter().zip(self.operands.iter().zip(&other.operands));
        let mut set = feeds.filter(|(feed, _)| matches!(feed, Feed::Setting(..)));
        (&self.tree, &self.start) == (&other.tree, &other.start)
            && set.all(|(_, (own, theirs))| own == theirs)
            && (self.offset, self.peek, self.confine) == (other.offset, other.peek, other.confine)
            && (!self.is_tied_to_its_zone() || self.outline == other.outline)
    }

    /// Whether it is the same tree as `other`, with other values from the game.
    pub fn differs_by_game_values(&self, other: &Self) -> bool {
        let [own, theirs] = [&self.overrides, &other.overrides];
        let is_same = own.len() == theirs.len() && own.iter().all(|set| theirs.contains(set));
        self.tree == other.tree && !is_same
    }

    /// How to change to this from the zone of that name.
    pub fn blend_from(&self, zone: Option<&str>) -> Blend {
        let for_the_pair = |prefix: &str, kind: Kind| {
            let key = Name::joined(prefix, zone?);
            self.assignments().rev().filter(|a| a.key == key).find_map(|a| a.operand(kind))
        };
        let seconds = for_the_pair("Blend from", Kind::Seconds);
        let easing = for_the_pair("Easing from", Kind::Choice(&Easing::NAMES));
        let easing = easing.as_ref().or(self.setting(BuiltIn::Easing));
        Blend {
            seconds: seconds.map_or(self.number(BuiltIn::Blend), |given| given.length.tiles),
            easing: easing.map(|easing| Easing::ALL[easing.choice]).unwrap_or_default(),
        }
    }
}
