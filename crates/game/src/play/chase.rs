//! A view that scrolls by itself, whose trailing edge pushes or kills.

use glam::DVec2;

use crate::player::Player;
use crate::{Chase, Event};
use leadroom_camera::{Camera, STEP, Value, names};

/// The edge is this far inside the view, where it can be seen.
const INSET: f64 = 0.7;
/// The fastest that an edge pushes.
const FASTEST_PUSH: f64 = 24.0;
/// Seconds for which a new chase cannot kill.
const HEAD_START: f64 = 1.0;
/// A view that goes back this far has turned round.
const TURN: f64 = 3.0;

#[derive(Clone, Copy)]
pub(super) struct Scroll {
    axis: usize,
    /// 1 or −1.
    way: f64,
    deadly: bool,
    /// The view's centre along the axis, its farthest so far, and its speed along `way`.
    center: f64,
    farthest: f64,
    speed: f64,
    half_view: f64,
    age: f64,
    zone: Option<usize>,
}

impl Scroll {
    /// The scroll after one more step of the side camera, for as long as its tree raises `push` or
    /// `kill`.
    pub fn watch(last: Option<Self>, camera: &Camera) -> Option<Self> {
        let deadly = camera.signal("kill");
        if !(deadly || camera.signal("push")) {
            return None;
        }
        let zone = camera.zone().and_then(|zone| camera.zones().element_offset(zone));
        let axis = usize::from(camera.leaves_player() == [false, true]);
        let view = camera.steady_view();
        let (center, half_view) = (view.center[axis], view.size[axis] / 2.0);
        let mut scroll =
            last.filter(|old| (old.axis, old.zone) == (axis, zone)).unwrap_or_else(|| {
                let way = Self::stated_way(camera).unwrap_or([1.0, -1.0][axis]);
                Scroll {
                    axis,
                    way,
                    deadly,
                    center,
                    farthest: center,
                    speed: 0.0,
                    half_view,
                    age: 0.0,
                    zone,
                }
            });
        let gained = (center - scroll.farthest) * scroll.way;
        // A blend into the zone may go either way, so it does not count.
        if !(-TURN..=0.0).contains(&gained) || scroll.age < HEAD_START {
            scroll.way *= if gained < -TURN { -1.0 } else { 1.0 };
            scroll.farthest = center;
        }
        let speed = (center - scroll.center) * scroll.way / STEP;
        Some(Scroll { deadly, center, speed, half_view, age: scroll.age + STEP, ..scroll })
    }

    /// The way that the tree's `Way` or `Speed` says that it scrolls.
    fn stated_way(camera: &Camera) -> Option<f64> {
        camera.properties().iter().find_map(|given| match &given.value {
            Value::Number(speed) if given.property.name == "Speed" => Some(speed.signum()),
            Value::Text(way) if given.property.name == "Way" => {
                Some(if ["left", "up"].iter().any(|back| names::same(back, way)) {
                    -1.0
                } else {
                    1.0
                })
            }
            _ => None,
        })
    }

    /// Kills a player whom the edge has caught. Gives the speeds along x that keep them in view.
    pub fn press(&self, player: &mut Player, events: &mut Vec<Event>) -> Option<[f64; 2]> {
        let body = player.body.area();
        let half = body.half[self.axis];
        let along = (body.center[self.axis] - self.center) * self.way;
        let room = self.half_view - INSET - half;
        let (behind, ahead) = (room + along, room - along);
        let lethal = if self.deadly { half } else { 2.0 * half + INSET };
        if behind < -lethal && self.age > HEAD_START {
            player.die(events);
        }
        let least =
            if self.deadly { f64::MIN } else { (self.speed - behind / STEP).min(FASTEST_PUSH) };
        // Once the view has stopped, the way out at the far side is open.
        let most = if self.speed > 0.5 { self.speed + ahead.max(0.0) / STEP } else { f64::MAX };
        (self.axis == 0).then_some(if self.way > 0.0 { [least, most] } else { [-most, -least] })
    }

    pub fn edge(&self, share: f64) -> Chase {
        let back = self.half_view - INSET + self.speed * STEP * (1.0 - share);
        Chase {
            direction: (DVec2::AXES[self.axis] * self.way).into(),
            edge: self.center - self.way * back,
            deadly: self.deadly,
        }
    }
}
