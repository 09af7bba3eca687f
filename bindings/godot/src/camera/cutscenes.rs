//! What scripts call to play cutscenes.

use godot::classes::FileAccess;
use godot::global::Error as Status;
use godot::prelude::*;
use leadroom::{Error, Place, Problem};

use super::LeadroomCamera2D;
use crate::{files, inspector, to_point};

const FOLDER: &str = "res://cutscenes";

#[godot_api(secondary)]
impl LeadroomCamera2D {
    /// Plays a cutscene: a file's path, or the name of one in `res://cutscenes`, beside the map or
    /// built in. Its places are those of `set_place`, and the map's objects.
    #[func]
    fn play_cutscene(&mut self, cutscene: GString) -> Status {
        self.play_cutscene_with(cutscene, VarDictionary::new())
    }

    /// As `play_cutscene`, with other values for the cutscene's properties.
    #[func]
    fn play_cutscene_with(&mut self, cutscene: GString, properties: VarDictionary) -> Status {
        self.refresh();
        let name = Some(format!("{FOLDER}/{cutscene}.json"))
            .filter(|path| FileAccess::file_exists(path))
            .unwrap_or_else(|| files::resolve(&cutscene));
        let result = inspector::to_values(&properties, &self.to_gd().upcast()).and_then(|values| {
            self.files.lend(|files| self.follower.play_cutscene(&name, &values, Some(files)))
        });
        self.report(result)
    }

    /// Names a place for cutscenes: a `Vector2`, or where a `Node2D` is now. `zoom` is the tiles to
    /// see there from top to bottom, and 0 leaves that to the cutscene.
    #[func]
    fn set_place(
        &mut self,
        place_name: String,
        at: Variant,
        #[opt(default = 0.0)] zoom: f64,
    ) -> Status {
        self.refresh();
        let result =
            place(&at, zoom).and_then(|at| self.follower.runtime.set_place(&place_name, at));
        self.report(result)
    }

    /// Looks at a `Vector2` or a `Node2D` for `hold` seconds, and comes back. It is a cutscene.
    #[func]
    fn show_place(
        &mut self,
        at: Variant,
        #[opt(default = 1.0)] hold: f64,
        #[opt(default = 0.0)] zoom: f64,
    ) -> Status {
        self.refresh();
        let result = place(&at, zoom).and_then(|at| self.follower.runtime.look_at(at, hold));
        self.report(result)
    }

    /// Ends the cutscene as if it had played: every event that was still to come is sent.
    #[func]
    fn skip_cutscene(&mut self) {
        self.follower.runtime.director_mut().skip();
    }

    /// Ends the cutscene, and sends nothing more.
    #[func]
    fn cancel_cutscene(&mut self) {
        self.follower.runtime.director_mut().cancel();
    }

    /// Tells the cutscene of an event that its `wait_for` leaf waits for, such as `door-open`.
    #[func]
    fn notify_cutscene(&mut self, event: String) {
        self.follower.runtime.director_mut().notify(&event);
    }

    /// Whether a cutscene is playing.
    #[func]
    fn is_playing_cutscene(&self) -> bool {
        self.follower.runtime.director().playing()
    }

    /// Whether the game should ignore the player's controls, for a cutscene.
    #[func]
    fn is_locked(&self) -> bool {
        self.follower.runtime.director().locked()
    }

    /// How far in a cutscene's black bars are, from 0 to 1.
    #[func]
    fn get_letterbox(&self) -> f64 {
        self.follower.runtime.director().letterbox()
    }

    /// How far a cutscene has faded to black, from 0 to 1.
    #[func]
    fn get_fade(&self) -> f64 {
        self.follower.runtime.director().fade()
    }
}

fn place(given: &Variant, zoom: f64) -> Result<Place, Error> {
    let of_node = || given.try_to::<Gd<Node2D>>().map(|node| node.get_global_position());
    let position = given.try_to::<Vector2>().or_else(|_| of_node()).map_err(|_| {
        Problem::error(format!("`{given}` is no place"), "give a Vector2, or a Node2D that exists")
    })?;
    let place = Place::at(to_point(position));
    Ok(if zoom == 0.0 { place } else { place.zoomed(zoom) })
}
