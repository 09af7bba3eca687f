//! Gives the inspector's section Set its controls.

use godot::classes::{
    EditorInspector, EditorInspectorPlugin, EditorProperty, IEditorInspectorPlugin,
};
use godot::prelude::*;
use godot::register::info::{PropertyHint, PropertyUsageFlags};
use leadroom::{Property, ValueKind};

use super::row::LeadroomRow;
use crate::camera::LeadroomCamera2D;
use crate::inspector;
use crate::zone::LeadroomZone2D;

#[derive(GodotClass)]
#[class(tool, init, internal, base = EditorInspectorPlugin)]
pub struct LeadroomRows {
    base: Base<EditorInspectorPlugin>,
}

/// Godot's own picker of nodes.
fn link_row() -> Option<Gd<EditorProperty>> {
    let (kind, hint) = (VariantType::NODE_PATH, PropertyHint::NODE_PATH_VALID_TYPES);
    EditorInspector::instantiate_property_editor(Gd::null_arg(), kind, "", hint, "Node2D", 0)
}

#[godot_api]
impl IEditorInspectorPlugin for LeadroomRows {
    fn can_handle(&self, object: Option<Gd<Object>>) -> bool {
        object.is_some_and(|node| {
            node.is_class("LeadroomCamera2D") || node.is_class("LeadroomZone2D")
        })
    }

    /// Rows that are added here keep their tooltips. Godot would look the others up in its manual.
    fn parse_group(&mut self, object: Option<Gd<Object>>, group: GString) {
        let Some(object) = object.filter(|_| group == inspector::SECTION) else { return };
        let offered: Vec<Property> = match_class! { object,
            camera @ LeadroomCamera2D => camera.bind().properties_of(&GString::new()),
            zone @ LeadroomZone2D => zone.bind().offered(),
            _ => return,
        };
        // The guard lets Godot ask this plugin about the picker.
        let mut plugin = self.base_mut();
        for property in offered {
            let row = match property.kind {
                ValueKind::Points => link_row(),
                _ => Some(LeadroomRow::new(property.clone()).upcast()),
            };
            let Some(mut row) = row else { continue };
            row.set_tooltip_text(&format!("{}\n{}", property.name, property.description));
            let name = inspector::row_of(&property);
            plugin.add_property_editor_ex(&name, &row).label(&property.name).done();
        }
    }

    fn parse_property(
        &mut self,
        _: Option<Gd<Object>>,
        _: VariantType,
        name: GString,
        _: PropertyHint,
        _: GString,
        _: PropertyUsageFlags,
        _: bool,
    ) -> bool {
        inspector::property_of(&StringName::from(&name)).is_some()
    }
}
