//! What the camera tells the game.

use super::{Camera, Event};
use crate::dress::effects::Jolt;
use crate::sense::facts::Name;
use crate::values::property::VIEWS;
use crate::{Comfort, DEFAULT_FOV, Tree, Units, Value, View, ViewKind, Zone};

impl Camera {
    /// The view that the last [`update`](Self::update) returned.
    #[inline(always)]
    pub fn view(&self) -> View {
        let (dressing, jolt) = (&self.dressing, self.dressing.jolt(self.setup.comfort));
        let center = dressing.center(&jolt, self.setup.aspect);
        let mut view = self.view_at(center, dressing.shown.zoom * jolt.zoom);
        view.roll += jolt.roll;
        view.grid.0 = dressing.snaps.map_or(0.0, |(pixels, _)| pixels);
        if self.units() == Units::TILES { view } else { self.units().view_out(view) }
    }

    /// What happened during the last [`update`](Self::update), in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// The zone that is in charge.
    pub fn zone(&self) -> Option<&Zone> {
        self.chooser.picker.active.map(|zone| &self.setup.zones[zone])
    }

    /// The zones, as they were given.
    pub fn zones(&self) -> &[Zone] {
        &self.setup.zones
    }

    /// The tree that is running, or being blended to.
    pub fn tree(&self) -> &Tree {
        self.setup.tree_to_run(self.chooser.picker.active)
    }

    /// What [`force_tree`](Self::force_tree) has set.
    pub fn forced_tree(&self) -> Option<&Tree> {
        self.setup.forced.as_ref()
    }

    /// Whether the tree raised this signal, with its `signal` leaf, in any step of the last
    /// [`update`](Self::update). If that was too short for a step, it is of the step before.
    pub fn signal(&self, name: &str) -> bool {
        self.trees.signals.is_raised(Name::new(name))
    }

    /// Whether the game should stand still, because the camera is changing to a zone that has
    /// `Freeze`. Go on calling [`update`](Self::update) meanwhile, with the real time.
    pub fn freezes_game(&self) -> bool {
        self.chooser.frozen_for > 0.0
    }

    /// The comfort settings in force.
    pub fn comfort(&self) -> Comfort {
        self.setup.comfort
    }

    /// Whether the running tree lets the subject out of view, on x and on y.
    pub fn leaves_player(&self) -> [bool; 2] {
        self.trees.newest().state.output.leave
    }

    /// What [`set_property`](Self::set_property) has set, the latest last.
    pub fn overrides(&self) -> &[(String, Value)] {
        &self.setup.overrides.given
    }

    /// How the game measures its world.
    pub fn units(&self) -> Units {
        Units { axes: Default::default(), ..self.setup.units }
    }

    /// The view without kicks, shakes, sway or pixel snapping. Use it for rules of the game that
    /// depend on what is on screen, so that comfort settings do not change them.
    pub fn steady_view(&self) -> View {
        self.units().view_out(self.steady_view_in_tiles())
    }

    /// A copy of this camera as it would rest with the subject there, after a cut. Ask it for its view,
    /// zone and modifiers. This one is left as it is.
    pub fn resting_at(&self, subject: &crate::Subject) -> Self {
        let mut resting = self.clone();
        resting.cut();
        resting.update(0.0, subject);
        resting
    }

    /// The [3D view](crate::Director) that the zone or its tree asks for.
    pub fn requested_view(&self) -> Option<ViewKind> {
        match *VIEWS.get(usize::from(self.trees.newest().state.output.view))? {
            "first-person" => Some(ViewKind::First),
            name => ViewKind::named(name),
        }
    }

    pub(crate) fn steady_view_in_tiles(&self) -> View {
        self.view_at(self.dressing.shown.center, self.dressing.shown.zoom)
    }

    /// The view in tiles with y down, from a centre and a zoom in the axes of gravity.
    #[inline(always)]
    fn view_at(&self, center: [f64; 2], zoom: f64) -> View {
        let axes = self.setup.units.axes;
        let mut view = match axes.transposes_screen() {
            true => View::side(
                axes.point_out(center),
                zoom * self.setup.aspect,
                DEFAULT_FOV,
                1.0 / self.setup.aspect,
            ),
            false => View::side(axes.point_out(center), zoom, DEFAULT_FOV, self.setup.aspect),
        };
        view.roll = axes.roll() + self.dressing.roll.map_or(0.0, |roll| roll.left(0.0));
        view
    }

    /// The effects, for a view that is not in the axes of gravity.
    pub(crate) fn jolt_in_tiles(&self) -> Jolt {
        let jolt = self.dressing.jolt(self.setup.comfort);
        Jolt { offset: self.setup.units.axes.point_out(jolt.offset), ..jolt }
    }
}
