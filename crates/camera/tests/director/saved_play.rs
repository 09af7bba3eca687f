//! The play in which the release saved `version-1/`. Changing it voids those files.

use leadroom_camera::*;

use crate::set::Set;

const SCENE: &str = r#"{ "version": 1, "behavior": { "sequence": [
    { "parallel": [{ "letterbox": 1 }, { "sequence": [
        { "race": [{ "wait_for": "never" }, { "follow_path": { "path": [[9, 0], "door"], "seconds": 1 } }] },
        { "send": "arrived" },
        { "zoom": { "to": 9, "seconds": 0.5 } }
    ] }, { "fade": { "to": 0.5, "seconds": 0.1 } }] },
    { "shake": 0.2 },
    { "view": "rail" },
    { "return": "player" }
] } }"#;

/// Each state's name, and the seconds into the play at which it was saved.
pub const STATES: [(&str, f64); 4] =
    [("transition", 0.3), ("race", 0.9), ("zoom", 1.7), ("flight", 7.2)];

pub fn stage() -> Set {
    Set::with(ViewKind::Side, |set| (set.velocity.x, set.dt) = (3.0, 1.0 / 50.0))
}

pub fn play_until(seconds: f64) -> Set {
    let mut set = stage();
    set.director.set_place("door", Place::at([20.0, -4.0]).zoomed(12.0)).unwrap();
    set.director.set_view(ViewKind::Orbit);
    for frame in 0..(seconds / set.dt).round() as usize {
        match frame {
            20 => set.director.play(&Cutscene::parse("scene", SCENE).unwrap()).unwrap(),
            350 => set.director.toggle_fly(),
            _ => {}
        }
        set.director.steer([1.0, 0.0]);
        set.frame(set.dt);
    }
    set
}

/// Where the eye is, five times a second, for the next four seconds.
pub fn eyes(set: &mut Set) -> Vec<[f64; 3]> {
    (0..20).map(|_| set.after(0.2).view.eye).collect()
}
