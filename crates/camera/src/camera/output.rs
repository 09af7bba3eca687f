//! What the camera tells the game.

use super::{Camera, Event};
use crate::effects::Jolt;
use crate::facts::Name;
use crate::property::VIEWS;
use crate::{Comfort, DEFAULT_FOV, Property, Rect, Tree, Units, Value, View, ViewKind, Zone};

/// What the camera is thinking, in tiles, for the overlay and the lab.
#[derive(Clone, Debug)]
#[doc(hidden)]
pub struct Inspection {
    pub goal: [f64; 2],
    /// The least and greatest place on each axis at which the subject does not move the goal.
    pub window: [Option<[f64; 2]>; 2],
    pub focus: [f64; 2],
    pub bounds: Option<Rect>,
    pub values: Vec<(Property, Value)>,
    /// The last result of each of `Tree::nodes`, or `None` if it did not run.
    pub nodes: Vec<Option<bool>>,
}

impl Camera {
    /// The view that the last [`update`](Self::update) returned.
    #[inline(always)]
    pub fn view(&self) -> View {
        let (shown, jolt) = (&self.motion.shown, self.jolt());
        let center = match self.motion.snaps {
            Some((pixels, snaps)) => [0, 1].map(|axis| {
                let size = shown.zoom * [self.aspect, 1.0][axis] * pixels;
                (snaps[axis].pixel + crate::snap::center_offset(size)) / pixels
            }),
            None => [0, 1].map(|axis| shown.center[axis] + jolt.offset[axis]),
        };
        let mut view = View::side(center, shown.zoom * jolt.zoom, DEFAULT_FOV, self.aspect);
        view.roll = jolt.roll;
        view.grid.0 = self.motion.snaps.map_or(0.0, |(pixels, _)| pixels);
        if self.units() == Units::TILES { view } else { self.units().view_out(view) }
    }

    /// What happened during the last [`update`](Self::update), in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The zone that is in charge.
    pub fn zone(&self) -> Option<&Zone> {
        self.picker.active.map(|zone| &self.setup.zones[zone])
    }

    /// The zones, as they were given.
    pub fn zones(&self) -> &[Zone] {
        &self.setup.zones
    }

    /// The tree that is running, or being blended to.
    pub fn tree(&self) -> &Tree {
        self.setup.tree_to_run(self.picker.active)
    }

    /// Whether the tree raised this signal, with its `signal` leaf, in any step of the last
    /// [`update`](Self::update). If that was too short for a step, it is of the step before.
    pub fn signal(&self, name: &str) -> bool {
        self.signals.is_raised(Name::new(name))
    }

    /// Whether the game should stand still, because the camera is changing to a zone that has
    /// `Freeze`. Go on calling [`update`](Self::update) meanwhile, with the real time.
    pub fn freezes_game(&self) -> bool {
        self.motion.frozen_for > 0.0
    }

    /// The comfort settings in force.
    pub fn comfort(&self) -> Comfort {
        self.setup.comfort
    }

    /// Whether the running tree lets the subject out of view, on x and on y.
    pub fn leaves_player(&self) -> [bool; 2] {
        self.newest().state.output.leave
    }

    /// What [`set_property`](Self::set_property) has set, the latest last.
    pub fn overrides(&self) -> &[(String, Value)] {
        &self.setup.overrides.given
    }

    /// How the game measures its world.
    pub fn units(&self) -> Units {
        self.setup.units
    }

    /// The map's bounds in tiles.
    pub(crate) fn map_bounds(&self) -> Option<Rect> {
        self.motion.bounds.map(|bounds| self.units().rect_in(bounds))
    }

    /// The view without kicks, shakes, sway or pixel snapping. Use it for rules of the game that
    /// depend on what is on screen, so that comfort settings do not change them.
    pub fn steady_view(&self) -> View {
        self.units().view_out(self.steady_view_in_tiles())
    }

    /// The [3D view](crate::Director) that the zone or its tree asks for.
    pub fn requested_view(&self) -> Option<ViewKind> {
        self.wanted_view().and_then(ViewKind::named)
    }

    pub(crate) fn steady_view_in_tiles(&self) -> View {
        View::side(self.motion.shown.center, self.motion.shown.zoom, DEFAULT_FOV, self.aspect)
    }

    #[inline(always)]
    pub(crate) fn jolt(&self) -> Jolt {
        let ([x, y, roll, punch], sway) = (self.effects.total(), self.motion.shown.sway);
        let strength = self.setup.comfort.strength();
        Jolt {
            offset: [(x + sway[0]) * strength, (y + sway[1]) * strength],
            roll: (roll + sway[2]) * strength,
            zoom: (1.0 - punch * strength).clamp(0.2, 5.0),
        }
    }

    /// The view that the zone or its tree asks for: `side`, `rail`, `orbit`, `first` or `fly`.
    #[doc(hidden)]
    pub fn wanted_view(&self) -> Option<&'static str> {
        match VIEWS.get(usize::from(self.newest().state.output.view)) {
            None | Some(&"") => None,
            Some(&"first-person") => Some("first"),
            Some(name) => Some(name),
        }
    }

    #[doc(hidden)]
    pub fn inspect(&self) -> Inspection {
        let super::Overlay { goal, window, focus, bounds } = self.overlay();
        let values = self.properties().into_iter().map(|p| (p.property, p.value)).collect();
        let nodes = self.live_tree().into_iter().map(|node| node.result).collect();
        Inspection { goal, window, focus, bounds, values, nodes }
    }
}
