//! The camera as a Godot 4 extension. Doc comments on classes and their members are the editor's help.

mod camera;
mod files;
mod inspector;
mod shapes;
mod terrain;
mod zone;

use godot::prelude::*;

struct Leadroom;

#[gdextension(entry_symbol = leadroom_init)]
unsafe impl ExtensionLibrary for Leadroom {}

fn to_point(vector: Vector2) -> [f64; 2] {
    [vector.x.into(), vector.y.into()]
}

fn to_vector([x, y]: [f64; 2]) -> Vector2 {
    Vector2::new(x as real, y as real)
}

fn is_editor() -> bool {
    godot::classes::Engine::singleton().is_editor_hint()
}
