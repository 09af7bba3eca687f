//! The game's own zoom, which holds wherever no zone or tree sets `Zoom`.

use godot::prelude::*;
use leadroom::Value;
use leadroom_bindings::Follower;

/// Seconds that the camera is given to catch up with a new zoom, after which `lead` fades.
const CATCH_UP: f64 = 2.0;
const FADE_HALF_LIFE: f64 = 0.25;

pub struct GameZoom {
    /// The node's `zoom` as the game last set it.
    pub own: Vector2,
    /// The node's `zoom` as it was last shown. Any other value is the game's doing.
    shown: Option<Vector2>,
    /// The view's height at the game's zoom, in tiles.
    height: Option<f64>,
    /// The height that is shown over the camera's. The camera eases to a new zoom, but the game's
    /// own tweens and a resized window act at once, as they do on a `Camera2D`.
    lead: f64,
    seconds_leading: f64,
    steady_height: f64,
}

impl Default for GameZoom {
    fn default() -> Self {
        let own = Vector2::ONE;
        Self { own, shown: None, height: None, lead: 1.0, seconds_leading: 0.0, steady_height: 1.0 }
    }
}

impl GameZoom {
    /// Tells the camera the shape and the default zoom of a node with this `zoom` on this screen.
    pub fn read(&mut self, zoom: Vector2, screen: Vector2, follower: &mut Follower) {
        if self.shown.replace(zoom) != Some(zoom) {
            self.own = zoom;
        }
        let [width, height] = [screen.x, screen.y].map(f64::from);
        let [width, height] = [width / f64::from(self.own.x), height / f64::from(self.own.y)];
        follower.camera_mut().set_aspect((width / height).abs());
        let height = height.abs() / follower.axes().units_per_tile;
        if height > 0.0 && self.height != Some(height) {
            follower.runtime.set_default_zoom(Some(height));
            if let Some(before) = self.height.replace(height).filter(|_| self.holds(follower)) {
                (self.lead, self.seconds_leading) = (self.lead * height / before, 0.0);
            }
        }
    }

    /// Whether nothing overrides the game's zoom now.
    pub fn holds(&self, follower: &Follower) -> bool {
        self.height
            .is_none_or(|height| follower.camera().value("Zoom") == Some(Value::Number(height)))
    }

    /// Takes in a frame that the camera has played.
    pub fn advance(&mut self, delta: f64, steady_height: f64, is_cut: bool) {
        let caught_up = steady_height / std::mem::replace(&mut self.steady_height, steady_height);
        self.seconds_leading += delta;
        self.lead = match self.lead {
            _ if is_cut => 1.0,
            lead if self.seconds_leading > CATCH_UP => lead.powf((-delta / FADE_HALF_LIFE).exp2()),
            lead => (lead / caught_up).clamp(lead.min(1.0), lead.max(1.0)),
        };
    }

    /// The node's `zoom` for a view that is this many tiles high.
    pub fn for_height(&mut self, tiles: f64) -> Vector2 {
        let scale = self.height.map_or(1.0, |height| height / (tiles * self.lead));
        *self.shown.insert(self.own * scale as real)
    }
}
