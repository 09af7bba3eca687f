//! What the game tells the camera between frames.

use super::{Camera, scene};
use crate::choose::overrides::{Outcome, Overrides};
use crate::sense::facts::Name;
use crate::values::assignment::Assignment;
use crate::values::kind::ZOOMS;
use crate::{Comfort, Rect, Shake, Target, Tree, Units, Value, Zone, is_sane};
use crate::{Error, Problem, names};

/// Shapes of screen beyond these are a window that is being dragged shut.
const ASPECTS: [f64; 2] = [0.01, 100.0];

impl Camera {
    /// Replaces the zones. The camera keeps its place and blends to any change, so this serves for
    /// live editing too. On an error nothing changes; properties that no tree knows are ignored.
    pub fn set_zones(&mut self, zones: Vec<Zone>) -> Result<(), Error> {
        let (own, given) = (Zone::one_for_each_tree(self.zones()), Zone::one_for_each_tree(&zones));
        let has_same_trees =
            own.iter().map(|zone| &zone.tree).eq(given.iter().map(|zone| &zone.tree));
        let is_checked =
            |index: usize| has_same_trees && self.zones().get(index) == zones.get(index);
        let unchecked = (0..zones.len()).filter(|&index| !is_checked(index));
        let problems = unchecked.flat_map(|index| self.problems_of(&zones[index], &given));
        Error::unless_warnings(problems.filter(Problem::is_error).collect())?;

        let old = std::mem::replace(&mut self.setup.zones, zones.into());
        self.setup.refresh_zones(&old);
        self.refresh_trees();
        self.chooser.renumber(&old, scene!(self), &mut self.trees);
        Ok(())
    }

    /// Sets the tree that runs outside all zones, and in zones that name none.
    pub fn set_default_tree(&mut self, tree: Tree) {
        self.setup.default_tree = tree;
        self.refresh_trees();
    }

    /// Sets the view's height in tiles where neither a zone nor the tree's file sets `Zoom`. `None`, or
    /// a number that no `Zoom` may be, gives [`DEFAULT_ZOOM`](crate::DEFAULT_ZOOM).
    pub fn set_default_zoom(&mut self, zoom: Option<f64>) {
        let zoom = zoom.filter(|zoom| (ZOOMS[0]..=ZOOMS[1]).contains(zoom));
        if self.default_zoom() != zoom {
            let assignment = |zoom: f64| Assignment::new("Zoom", &zoom.into(), Units::TILES);
            self.setup.default_zoom = zoom.map(assignment);
            self.chooser.is_stale = true;
        }
    }

    /// Puts `tree` in the place of every tree of its name, wherever that runs, and blends to it.
    /// Call it when a tree's file has changed.
    pub fn reload_tree(&mut self, tree: &Tree) {
        let setup = &mut self.setup;
        let mut zones = setup.zones.to_vec();
        let in_zones = zones.iter_mut().flat_map(|zone| &mut zone.tree);
        let others = setup.forced.iter_mut().chain(&mut setup.interrupting);
        for known in in_zones.chain(others).chain([&mut setup.default_tree]) {
            if names::same(known.name(), tree.name()) {
                *known = tree.clone();
            }
        }
        setup.zones = zones.into();
        self.refresh_trees();
    }

    /// Runs one tree in every zone, with each zone's properties. `None` gives the zones theirs back.
    pub fn force_tree(&mut self, tree: Option<Tree>) {
        self.setup.forced = tree;
        self.refresh_trees();
    }

    /// Blends to a tree for a while, such as the built-in `conversation` or `combat`, keeping the
    /// zone's zoom and bounds. `None` blends back.
    pub fn interrupt(&mut self, tree: Option<Tree>) {
        if self.setup.interrupting != tree {
            if let Some(tree) = &tree {
                self.add_tree(tree);
            }
            self.setup.interrupting = tree;
            self.chooser.is_stale = true;
        }
    }

    /// Gets the camera ready for a tree that it may be given later. The first
    /// [`interrupt`](Self::interrupt) with it then does not allocate, and a state that was saved while
    /// it ran can be [restored](Self::restore) even if it uses leaves of your own.
    pub fn add_tree(&mut self, tree: &Tree) {
        if self.setup.learn(tree) {
            self.reserve();
        }
    }

    /// Sets a property in every tree that has it, over any zone's value. It is an error if one of
    /// the trees in use has the property and cannot take the value.
    ///
    /// A name that no tree has is kept for trees that come later. To catch a misspelt one, call
    /// [`check_property`](Self::check_property) first, or read [`warnings`](Self::warnings).
    pub fn set_property(&mut self, name: &str, value: impl Into<Value>) -> Result<(), Error> {
        let value = value.into();
        for setting in self.setup.trees().filter_map(|tree| tree.setting(name)) {
            setting.accept(&value)?;
        }
        match self.setup.overrides.set(name, value, self.setup.units) {
            Outcome::Unchanged => return Ok(()),
            Outcome::Changed => {}
            Outcome::Added => self.reserve(),
        }
        self.property_changed(Some(name));
        Ok(())
    }

    /// Undoes [`set_property`](Self::set_property) for one name.
    pub fn clear_property(&mut self, name: &str) {
        if self.setup.overrides.remove(name) {
            self.property_changed(Some(name));
        }
    }

    /// Undoes every [`set_property`](Self::set_property).
    pub fn clear_properties(&mut self) {
        self.setup.overrides = Overrides::default();
        self.property_changed(None);
    }

    fn property_changed(&mut self, name: Option<&str>) {
        self.setup.refresh_values(name);
        self.chooser.is_stale = true;
    }

    /// Sets the map's edges, in world units, which the view keeps inside. New bounds ease in.
    /// Give `None` for an endless world; an infinite side is as good as none.
    pub fn set_bounds(&mut self, bounds: Option<Rect>) {
        let finite = |corner: [f64; 2]| corner.map(|n| n.clamp(-1e12, 1e12));
        let usable = |rect: &Rect| !rect.min.into_iter().chain(rect.max).any(f64::is_nan);
        let bounds =
            bounds.filter(usable).map(|rect| Rect::new(finite(rect.min), finite(rect.max)));
        if self.setup.bounds != bounds {
            self.setup.bounds = bounds;
            self.chooser.is_stale = true;
        }
    }

    /// Sets the screen's width over its height; the default is 16:9. What a minimised window gives
    /// (0, infinity or NaN) is ignored.
    pub fn set_aspect(&mut self, aspect: f64) {
        let aspect = if self.setup.units.axes.transposes_screen() { 1.0 / aspect } else { aspect };
        let held = aspect.clamp(ASPECTS[0], ASPECTS[1]);
        if aspect.is_finite() && aspect > 0.0 && held != self.setup.aspect {
            self.setup.aspect = held;
            self.refit();
        }
    }

    /// Says how the game measures its world. A change is a cut.
    pub fn set_units(&mut self, units: Units) {
        if self.units() != units {
            let axes = self.setup.units.axes;
            self.setup.units = Units { axes, ..units };
            self.setup.set_axes(axes);
            self.refresh_trees();
            self.cut();
        }
    }

    /// Keeps the view's centre on whole pixels, given the pixels in one world unit. Round the
    /// subject to the same pixels when you draw it, and it will not tremble. `None` leaves it to
    /// the zones' `PixelSnap`.
    pub fn set_pixel_snap(&mut self, pixels_per_unit: Option<f64>) {
        self.setup.pixel_snap = pixels_per_unit.filter(|&pixels| pixels > 1e-9 && is_sane(pixels));
    }

    /// Applies the player's comfort settings.
    pub fn set_comfort(&mut self, comfort: Comfort) {
        let comfort = Comfort::new(comfort.reduced_motion, comfort.effect_scale);
        let before = std::mem::replace(&mut self.setup.comfort, comfort);
        if before.reduced_motion != comfort.reduced_motion {
            self.refresh_trees();
        }
    }

    /// Sets a flag for the `flag` leaf to read.
    pub fn set_flag(&mut self, name: &str, on: bool) {
        self.senses.facts.set_flag(Name::new(name), on);
    }

    /// Says whether the player holds a button, for the `button` leaf to read.
    pub fn set_button(&mut self, name: &str, held: bool) {
        self.senses.facts.set_button(Name::new(name), held);
    }

    /// Sets a number that trees declare under `numbers` and use in expressions, such as the player's
    /// health. [`Units`] do not apply to it. One that is not finite leaves it as it was.
    pub fn set_number(&mut self, name: &str, number: f64) {
        self.senses.facts.set_number(Name::new(name), number);
    }

    /// Says where the targets of this name are now; none means that they are gone. Each one's pull
    /// fades in when it comes and out when it goes, except at a cut. The built-in trees read
    /// `focus`, `enemy`, `cue` and `group`.
    pub fn set_targets(&mut self, name: &str, targets: &[Target]) {
        let in_tiles = targets.iter().map(|target| self.setup.units.target_in(target));
        self.senses.facts.set_targets(Name::new(name), in_tiles);
    }

    /// Knocks the view this far, in world units, and lets it back within half a second. A third of
    /// a tile suits a gun, and a whole one a heavy fall.
    pub fn kick(&mut self, by: [f64; 2]) {
        let [x, y] = self.setup.units.point_in(by);
        self.dressing.effects.kick([x, y, 0.0, 0.0]);
    }

    /// Knocks the view round by some degrees, and lets it back. 2 is felt; 10 is violent.
    pub fn kick_roll(&mut self, degrees: f64) {
        self.dressing.effects.kick([0.0, 0.0, degrees, 0.0]);
    }

    /// Knocks the camera closer by a share of its distance, and lets it back. 0.05 is a firm hit.
    pub fn punch(&mut self, share: f64) {
        self.dressing.effects.kick([0.0, 0.0, 0.0, share]);
    }

    /// Starts a shake.
    pub fn shake(&mut self, shake: Shake) {
        let units = self.setup.units;
        let felt = shake.felt_at(units.point_out(self.senses.last.0));
        self.dressing.effects.shake(felt / units.per_tile, &shake);
    }

    pub(super) fn refresh_trees(&mut self) {
        self.setup.refresh_trees();
        self.reserve();
        self.chooser.is_stale = true;
    }
}
