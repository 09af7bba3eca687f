//! The classes of object that a map can hold, and the reading of their properties. The
//! [`Runtime`](crate::Runtime) runs those that speak to the camera, and the demo runs the rest.

mod area;
mod classes;
mod fields;
mod pull;
mod route;
mod scenes;

pub use area::{Area, home, outline};
pub use classes::{CLASSES, Class, ClassInfo, Field, FieldKind, cast_names};
pub use fields::{Directory, Fields, meant_class};
pub use pull::Pull;
pub use route::Route;
pub use scenes::{Scene, SceneCommand, Scenes, path_of, place};

use crate::{Level, Object, Role};
use leadroom_camera::names;

/// A map that has no `Spawn`, or that has classes of its own, was made for another game. That game
/// has its own meanings for `Enemy` or `Speed`.
pub fn is_made_for_the_demo(level: &Level) -> bool {
    let is_foreign = |object: &Object| {
        object.role == Role::Scenery
            && !object.class.is_empty()
            && meant_class(&object.class).is_none()
    };
    level.objects.iter().any(|object| object.is("Spawn") || names::same(&object.name, "Spawn"))
        && !level.objects.iter().any(is_foreign)
}
