//! The camera as a Godot 4 extension. Doc comments on classes and their members are the editor's help.

mod camera;
mod editor;
mod files;
mod inspector;
mod shapes;
mod terrain;
mod zone;

use godot::builtin::ColorChannelOrder;
use godot::classes::Engine;
use godot::prelude::*;
use leadroom::OverlayMark;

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
    Engine::singleton().is_editor_hint()
}

fn color(mark: OverlayMark) -> Color {
    Color::from_u32_rgba(mark.color() << 8 | 0xff, ColorChannelOrder::RGBA)
}

/// The nodes of a class in one of the scene tree's groups, in tree order.
fn nodes_in<T: Inherits<Node>>(group: &str) -> impl Iterator<Item = Gd<T>> + use<T> {
    let tree =
        Engine::singleton().get_main_loop().and_then(|main| main.try_cast::<SceneTree>().ok());
    let nodes = tree.map(|tree| tree.get_nodes_in_group(group)).unwrap_or_default();
    let nodes: Vec<_> = nodes.iter_shared().filter_map(|node| node.try_cast().ok()).collect();
    nodes.into_iter()
}

/// A node's place, for a message. In the editor its path would run through the editor's own nodes.
fn path_of(node: &Node) -> String {
    match node.is_inside_tree() && !is_editor() {
        true => node.get_path().to_string(),
        false => node.get_name().to_string(),
    }
}
