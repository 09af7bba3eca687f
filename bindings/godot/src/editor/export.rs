//! Puts the camera's files into an exported game.
//!
//! Godot leaves out a file that is no resource, and packs only the import of one that an importer
//! has taken. A script may load any map, so all of the project's are packed.

use godot::classes::{EditorExportPlugin, FileAccess, IEditorExportPlugin};
use godot::prelude::*;
use leadroom_bindings::decode;

use crate::files;

const TILED: [&str; 8] = ["tmx", "tmj", "tsx", "tsj", "tx", "tj", "world", "tiled-project"];
/// A JSON file with one of these keys is a tree or a cutscene, or a map, tileset or template.
const KEYS: [&str; 4] = ["\"behavior\"", "\"tilewidth\"", "\"tiledversion\"", "\"template\""];

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorExportPlugin)]
pub struct LeadroomExport {
    base: Base<EditorExportPlugin>,
    packed: Vec<GString>,
}

fn is_for_camera(path: &GString) -> bool {
    match path.get_extension().to_lower().to_string().as_str() {
        "json" => {
            let bytes = FileAccess::get_file_as_bytes(path);
            let text = decode(bytes.as_slice());
            KEYS.iter().any(|key| text.contains(key))
        }
        extension => TILED.contains(&extension),
    }
}

#[godot_api]
impl IEditorExportPlugin for LeadroomExport {
    fn get_name(&self) -> GString {
        "leadroom".into()
    }

    fn export_begin(&mut self, _: PackedStringArray, _: bool, _: GString, _: u32) {
        let filter = self.base().get_export_preset().map(|preset| preset.get_exclude_filter());
        let filter = filter.unwrap_or_default().to_string();
        let is_excluded = |path: &GString| {
            let mut patterns = filter.split(',').map(str::trim).filter(|glob| !glob.is_empty());
            patterns
                .any(|glob| path.matchn_glob(glob) || path.trim_prefix("res://").matchn_glob(glob))
        };
        let paths = files::all_under(&"res://".into()).into_iter();
        self.packed = paths.filter(|path| is_for_camera(path) && !is_excluded(path)).collect();
        for path in self.packed.clone() {
            self.base_mut().add_file(&path, &FileAccess::get_file_as_bytes(&path), false);
        }
    }

    /// Keeps Godot from packing a file a second time. It still packs the import of one.
    fn export_file(&mut self, path: GString, _: GString, _: PackedStringArray) {
        if self.packed.contains(&path) && !FileAccess::file_exists(&format!("{path}.import")) {
            self.base_mut().skip();
        }
    }

    // Godot calls these three only for a plugin that asks to customize.
    fn customize_resource(&mut self, _: Gd<Resource>, _: GString) -> Option<Gd<Resource>> {
        None
    }

    fn customize_scene(&mut self, _: Gd<Node>, _: GString) -> Option<Gd<Node>> {
        None
    }

    fn get_customization_configuration_hash(&self) -> u64 {
        0
    }
}
