//! Custom properties as Tiled shows them. A map leaves out every member that holds its class's
//! default, and may store a choice as a number, so the project's types are needed to read it.

use std::collections::HashMap;

use tiled::PropertyValue;

use crate::tiled::ldtk;
use crate::tiled::parse::{ENUM_MARK, Enum, Project};
use crate::{Color, Custom, EnumValue, Properties, limits};
use leadroom_camera::names;

/// The classes and enums of a project, by folded name.
#[derive(Default)]
pub struct CustomTypes {
    classes: HashMap<String, Class>,
    enums: HashMap<String, Enum>,
}

struct Class {
    members: Properties,
    /// False for the class of a tree or of the game, whose own defaults beat a stale project.
    gives_defaults: bool,
}

impl CustomTypes {
    /// `is_leadrooms` tells by its name and members whether a class only mirrors one of ours.
    pub fn new(project: Project, is_leadrooms: impl Fn(&str, &Properties) -> bool) -> Self {
        let mut types = Self { classes: HashMap::new(), enums: project.enums };
        let mut pending = HashMap::new();
        for (name, class) in &project.classes {
            if let PropertyValue::ClassValue { properties, .. } = class {
                pending.insert(name.as_str(), properties);
            }
        }
        let mut order: Vec<&str> = pending.keys().copied().collect();
        order.sort_unstable();
        order.into_iter().for_each(|name| types.add(name, &mut pending, &is_leadrooms, 0));
        types
    }

    /// Adds a class after those of its members.
    fn add(
        &mut self,
        name: &str,
        pending: &mut HashMap<&str, &tiled::Properties>,
        is_leadrooms: &impl Fn(&str, &Properties) -> bool,
        depth: usize,
    ) {
        let Some(read) = pending.remove(name) else { return };
        for member in read.values().filter(|_| depth < limits::NESTING) {
            if let PropertyValue::ClassValue { property_type, .. } = member {
                self.add(property_type, pending, is_leadrooms, depth + 1);
            }
        }
        let members = self.own(read, "", 0);
        let class = Class { gives_defaults: !is_leadrooms(name, &members), members };
        self.classes.insert(names::fold(name), class);
    }

    /// The folded names of the project's own classes.
    pub fn presets(&self) -> impl Iterator<Item = String> {
        self.classes.iter().filter(|(_, class)| class.gives_defaults).map(|(name, _)| name.clone())
    }

    /// What a thing of this class has unless it says otherwise.
    pub fn defaults(&self, class: &str) -> Properties {
        let class = self.classes.get(&names::fold(class)).filter(|class| class.gives_defaults);
        class.map(|class| class.members.clone()).unwrap_or_default()
    }

    /// A thing's own properties over the defaults of its class.
    pub fn with_defaults(&self, read: &tiled::Properties, class: &str, id_base: u32) -> Properties {
        self.own(read, class, id_base).over(&self.defaults(class))
    }

    /// The properties that a thing of this class sets. `id_base` is added to the ids in links.
    pub fn own(&self, read: &tiled::Properties, class: &str, id_base: u32) -> Properties {
        let class = self.classes.get(&names::fold(class));
        let convert = |(name, value): (&String, _)| {
            let declared = class.and_then(|class| class.members.get(name));
            Some((name.clone(), self.value(value, declared, id_base)?))
        };
        read.iter()
            .filter(|(name, _)| !ldtk::OWN_PROPERTIES.contains(&name.as_str()))
            .filter_map(convert)
            .collect()
    }

    /// `declared` is the member of the owner's class. In JSON only that tells a nested value's type.
    fn value(
        &self,
        read: &PropertyValue,
        declared: Option<&Custom>,
        id_base: u32,
    ) -> Option<Custom> {
        use PropertyValue as Read;
        Some(match read {
            Read::BoolValue(on) => Custom::Bool(*on),
            Read::FloatValue(number) => Custom::Number(as_typed(*number)),
            Read::IntValue(number) => match declared {
                Some(Custom::Enum(member)) => self.choice(&member.type_name, *number),
                _ => Custom::Number(f64::from(*number)),
            },
            Read::ColorValue(color) => Custom::Color(rgba(*color)),
            Read::StringValue(text) => Custom::Text(text.clone()),
            Read::ObjectValue(0) => return None,
            Read::ObjectValue(id) => Custom::Object(id.saturating_add(id_base)),
            Read::FileValue(path) => Custom::File(Some(path).filter(|p| !p.is_empty())?.into()),
            Read::ListValue(items) => {
                Custom::List(items.iter().filter_map(|i| self.value(i, None, id_base)).collect())
            }
            Read::ClassValue { property_type, properties } => {
                if let Some(Read::IntValue(number)) = properties.get(ENUM_MARK) {
                    return Some(self.choice(property_type, *number));
                }
                match declared {
                    Some(Custom::Class(class, members))
                        if property_type.is_empty() || property_type == class =>
                    {
                        Custom::Class(
                            class.clone(),
                            self.own(properties, class, id_base).over(members),
                        )
                    }
                    _ => Custom::Class(
                        property_type.clone(),
                        self.with_defaults(properties, property_type, id_base),
                    ),
                }
            }
        })
    }

    fn choice(&self, type_name: &str, number: i32) -> Custom {
        let label = self.enums.get(&names::fold(type_name)).and_then(|known| known.label(number));
        Custom::Enum(Box::new(EnumValue { type_name: type_name.to_owned(), number, label }))
    }
}

/// The number that was typed, which the `tiled` crate keeps as an `f32`: 0.1, not 0.10000000149.
pub fn as_typed(number: f32) -> f64 {
    if number.fract() == 0.0 {
        return number.into();
    }
    number.to_string().parse().unwrap_or(number.into())
}

pub fn rgba(color: tiled::Color) -> Color {
    [color.red, color.green, color.blue, color.alpha]
}
