//! Reads an object's properties by the table of classes, noting what is wrong with them.

use std::collections::HashMap;

use super::{CLASSES, Class, FieldKind};
use crate::{Custom, Form, Level, Object};
use leadroom_camera::{Error, Problem, names};

/// The level's objects by id and by name.
pub struct Directory<'a> {
    pub level: &'a Level,
    by_id: HashMap<u32, usize>,
    by_name: HashMap<String, usize>,
}

impl<'a> Directory<'a> {
    pub fn new(level: &'a Level) -> Self {
        let objects = || level.objects.iter().enumerate().rev();
        let named = objects().filter(|(_, object)| !object.name.is_empty());
        Self {
            level,
            by_id: objects().map(|(index, object)| (object.id, index)).collect(),
            by_name: named.map(|(index, object)| (names::fold(&object.name), index)).collect(),
        }
    }

    pub fn named(&self, name: &str) -> Option<usize> {
        self.by_name.get(&names::fold(name)).copied()
    }

    pub fn suggest(&self, name: &str) -> String {
        let known = self.level.objects.iter().map(|object| object.name.as_str());
        names::nearest(name, known).map_or_else(
            || format!("name an object `{name}`"),
            |near| format!("did you mean `{near}`?"),
        )
    }
}

/// The properties of one object. A wrong value is noted, and the default given in its place.
pub struct Fields<'a> {
    pub directory: &'a Directory<'a>,
    pub object: &'a Object,
    pub class: Class,
    pub problems: &'a mut Vec<Problem>,
}

impl<'a> Fields<'a> {
    pub fn note(&mut self, problem: Problem) {
        self.problems
            .push(self.object.locate(problem).in_file(self.directory.level.path.display()));
    }

    /// Notes an error's problems as this object's.
    pub fn note_here(&mut self, error: Error) {
        for mut problem in error.into_problems() {
            problem.file = None;
            self.note(problem);
        }
    }

    /// The same reader, for the properties of another object.
    pub fn of(&mut self, index: usize, class: Class) -> Fields<'_> {
        let object = &self.directory.level.objects[index];
        Fields { directory: self.directory, object, class, problems: self.problems }
    }

    fn kind(&self, name: &str) -> Option<FieldKind> {
        let field = self.class.info().fields.iter().find(|field| field.name == name);
        debug_assert!(field.is_some(), "{name} is not in the table of classes");
        field.map(|field| field.kind)
    }

    /// The value, unless it is absent or left empty.
    pub fn given(&self, name: &str) -> Option<&'a Custom> {
        self.object
            .properties
            .get(name)
            .filter(|value| value.text().is_none_or(|t| !t.trim().is_empty()))
    }

    fn read<T>(
        &mut self,
        name: &str,
        remedy: &str,
        read: impl Fn(&Custom) -> Option<T>,
    ) -> Option<T> {
        let value = self.given(name)?;
        let read = read(value);
        if read.is_none() {
            let class = self.class.info().name;
            self.note(Problem::error(
                format!("the {class}'s `{name}` is {}", shown(value)),
                remedy,
            ));
        }
        read
    }

    pub fn number(&mut self, name: &str) -> f64 {
        let Some(FieldKind::Number(default, [least, most])) = self.kind(name) else { return 0.0 };
        let remedy = format!("give a number from {least} to {most}");
        let read = |value: &Custom| value.number().filter(|n| (least..=most).contains(n));
        self.read(name, &remedy, read).unwrap_or(default)
    }

    /// A number whose default stands for "as it is".
    pub fn optional(&mut self, name: &str) -> Option<f64> {
        self.given(name).map(|_| self.number(name))
    }

    pub fn flag(&mut self, name: &str) -> bool {
        let default = self.kind(name) == Some(FieldKind::Bool(true));
        self.read(name, "make it a bool, true or false", Custom::flag).unwrap_or(default)
    }

    pub fn text(&mut self, name: &str) -> String {
        let Some(FieldKind::Text(default)) = self.kind(name) else { return String::new() };
        let read = |value: &Custom| match value {
            Custom::Number(number) => Some(number.to_string()),
            _ => value.text().map(|text| text.trim().replace("\r\n", "\n")),
        };
        self.read(name, "make it a string", read).unwrap_or_else(|| default.to_owned())
    }

    pub fn choice(&mut self, name: &str) -> &'static str {
        let Some(FieldKind::Choice(words)) = self.kind(name) else { return "" };
        let read = |value: &Custom| {
            words.iter().copied().find(|word| value.text().is_some_and(|t| names::same(t, word)))
        };
        self.read(name, &format!("use one of: {}", words.join(", ")), read).unwrap_or(words[0])
    }

    /// The index of the object that a property refers to, by id or by name.
    pub fn link(&mut self, name: &str) -> Option<usize> {
        let Some(FieldKind::Object(wanted)) = self.kind(name) else { return None };
        self.given(name).filter(|value| value.number() != Some(0.0))?;
        let directory = self.directory;
        let find = |value: &Custom| {
            let by_id = value.object().and_then(|id| directory.by_id.get(&id).copied());
            by_id.or_else(|| directory.named(value.text()?))
        };
        let index = self.read(name, "that is no object of this map: pick one in Tiled", find)?;
        let other = &directory.level.objects[index];
        match wanted.map(|class| class.info().name) {
            Some(class) if !other.is(class) => {
                let cause =
                    format!("`{name}` refers to object {}, which is not a {class}", other.id);
                self.note(Problem::error(cause, format!("give that object the class `{class}`")));
                None
            }
            _ => Some(index),
        }
    }

    /// Notes the properties that the class does not have.
    pub fn note_unknown(&mut self) {
        let info = self.class.info();
        let known = || info.fields.iter().map(|field| field.name);
        let level = self.directory.level;
        let tile = match self.object.form {
            Form::Tile { tile, .. } => Some(&level.tiles[tile].properties),
            _ => None,
        };
        for (name, _) in self.object.properties.iter() {
            let inherited = tile.is_some_and(|properties| properties.get(name).is_some());
            if !inherited && !known().any(|field| names::same(field, name)) {
                let cause = format!("a {} has no property `{name}`", info.name);
                self.note(Problem::warning(cause, names::suggest(name, known())));
            }
        }
    }
}

/// The class that an object's unknown class is probably a slip for.
pub fn meant_class(class: &str) -> Option<&'static str> {
    let typed = names::fold(class);
    let close = |name: &&str| strsim::damerau_levenshtein(&typed, &names::fold(name)) == 1;
    CLASSES.iter().map(|info| info.name).find(close).filter(|_| (4..32).contains(&typed.len()))
}

fn shown(value: &Custom) -> String {
    match value {
        Custom::Bool(on) => on.to_string(),
        Custom::Number(number) => number.to_string(),
        Custom::Text(text) => format!("`{}`", text.chars().take(60).collect::<String>()),
        Custom::Enum(choice) => {
            choice.label.as_ref().map_or(choice.number.to_string(), |label| format!("`{label}`"))
        }
        Custom::Object(id) => format!("object {id}"),
        Custom::Color(_) => "a colour".to_owned(),
        Custom::File(_) => "a file".to_owned(),
        Custom::Class(..) => "a class".to_owned(),
        Custom::List(_) => "a list".to_owned(),
    }
}
