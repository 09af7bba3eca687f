//! The addon's part in the editor. Godot turns it on by itself.

mod drawing;
mod export;
mod row;
mod rows;
mod stand_in;

use godot::classes::{Control, EditorInterface, EditorPlugin, IEditorPlugin};
use godot::prelude::*;

use crate::camera::{self, LeadroomCamera2D, Staging};
use crate::zone::{self, LeadroomZone2D};
use crate::{is_editor, nodes_in};
use drawing::Drawing;
use export::LeadroomExport;
use rows::LeadroomRows;

/// Seconds between two looks at the edited scene.
const INTERVAL: f64 = 0.1;

/// The camera that knows the trees for a node: the scene's, or in the editor a stand-in for it.
pub fn camera_for(node: &Node) -> Option<Gd<LeadroomCamera2D>> {
    if !node.is_inside_tree() {
        return None;
    }
    nodes_in(camera::GROUP).next().or_else(|| is_editor().then(stand_in::get)?)
}

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorPlugin)]
struct LeadroomEditor {
    base: Base<EditorPlugin>,
    plugins: Option<(Gd<LeadroomRows>, Gd<LeadroomExport>)>,
    scene: Option<InstanceId>,
    staging: Option<Staging>,
    drawing: Drawing,
    seconds_waited: f64,
}

impl LeadroomEditor {
    fn look_at_scene(&mut self, seconds: f64) {
        let mut camera = nodes_in::<LeadroomCamera2D>(camera::GROUP).next();
        let zones: Vec<Gd<LeadroomZone2D>> = nodes_in(zone::GROUP).collect();
        let scene = EditorInterface::singleton().get_edited_scene_root().map(|r| r.instance_id());
        if camera.is_none() && !zones.is_empty() && (self.scene != scene || !stand_in::exists()) {
            stand_in::make();
            zones.iter().for_each(|zone| zone.clone().notify_property_list_changed());
        }
        self.scene = scene;
        camera = camera.or_else(|| stand_in::get().filter(|_| !zones.is_empty()));

        let mut camera = camera.as_mut().map(Gd::bind_mut);
        let staged = camera.as_mut().map(|camera| camera.stage(seconds));
        if staged.as_ref().map(|(staging, _)| staging) == self.staging.as_ref() {
            return;
        }
        self.drawing =
            staged.as_ref().map(|(s, camera)| Drawing::of(camera, s)).unwrap_or_default();
        self.staging = staged.map(|(staging, _)| staging);
        drop(camera);
        self.base().update_overlays();
        zones.into_iter().for_each(|mut zone| zone.update_configuration_warnings());
    }
}

#[godot_api]
impl IEditorPlugin for LeadroomEditor {
    fn enter_tree(&mut self) {
        let (rows, export) = (LeadroomRows::new_gd(), LeadroomExport::new_gd());
        let mut plugin = self.base_mut();
        plugin.add_inspector_plugin(&rows);
        plugin.add_export_plugin(&export);
        plugin.set_force_draw_over_forwarding_enabled();
        drop(plugin);
        self.plugins = Some((rows, export));
    }

    fn exit_tree(&mut self) {
        if let Some((rows, export)) = self.plugins.take() {
            self.base_mut().remove_inspector_plugin(&rows);
            self.base_mut().remove_export_plugin(&export);
        }
        stand_in::free();
    }

    fn process(&mut self, delta: f64) {
        self.seconds_waited += delta;
        if self.seconds_waited >= INTERVAL {
            let seconds = std::mem::take(&mut self.seconds_waited);
            self.look_at_scene(seconds);
        }
    }

    fn forward_canvas_force_draw_over_viewport(&mut self, canvas: Option<Gd<Control>>) {
        let viewport = EditorInterface::singleton().get_editor_viewport_2d();
        if let Some((mut canvas, viewport)) = canvas.zip(viewport) {
            self.drawing.draw(&mut canvas, viewport.get_global_canvas_transform());
        }
    }
}
