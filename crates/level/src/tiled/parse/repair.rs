//! Fills in what the `tiled` crate insists on, follows references, and keeps to the limits.

use super::cells::Data;
use super::element::Element;
use super::{RESAVE, Reader, TileData, excerpt, schema};
use crate::limits::{self, within};
use crate::{Cell, paths};
use leadroom_camera::Problem;

/// The crate drops the type of an enum but keeps that of a class. So an enum that is stored as a
/// number is given to it as a class whose one member has this name.
pub const ENUM_MARK: &str = "(enum)";

/// The first release, a beta of 1.11, that adds the parallax origin to the view's centre.
const NEGATES_PARALLAX_ORIGIN: [u32; 3] = [1, 10, 90];

impl Reader {
    /// An `Err` is a problem after which the file cannot be read on.
    pub(super) fn repair_root(&mut self, root: &mut Element<'_>) -> Result<(), Problem> {
        match root.tag {
            "map" => self.map(root),
            "template" => self.template(root),
            _ => self.tileset(root),
        }
        .map_err(
            |problem| if problem.line.is_some() { problem } else { problem.at_line(root.line) },
        )
    }

    fn map(&mut self, map: &mut Element<'_>) -> Result<(), Problem> {
        if let Some(other) =
            map.get("orientation").filter(|o| !o.eq_ignore_ascii_case("orthogonal"))
        {
            let cause =
                format!("the map is {}, and only orthogonal maps can be played", excerpt(other));
            return Err(Problem::error(cause, "set Orientation to Orthogonal in Map Properties"));
        }
        map.set("orientation", "orthogonal");
        let saved_by = map.get("tiledversion").or(map.get("version")).unwrap_or_default();
        let saved_by = saved_by.split('.').map(|part| part.parse().unwrap_or(0));
        self.negates_parallax_origin = saved_by.ge(NEGATES_PARALLAX_ORIGIN);
        map.set("version", "1.10");
        let infinite = map.get("infinite") == Some("1");
        for name in ["tilewidth", "tileheight", "width", "height"] {
            if infinite && !name.starts_with("tile") {
                map.set(name, 0);
            } else if map.parsed(name).unwrap_or(0) == 0 {
                let cause = format!("the map has no usable `{name}`");
                return Err(Problem::error(cause, "give it one of at least 1"));
            }
        }
        let size = ["width", "height"].map(|name| map.parsed(name).unwrap_or(0));
        within(size[0] * size[1], limits::CELLS, "the map's number of cells")?;

        let mut tilesets = map.take_children("tileset");
        tilesets.sort_by_key(first_gid);
        self.first_gids = tilesets.iter().map(first_gid).collect();
        tilesets.iter_mut().try_for_each(|tileset| self.tileset_reference(tileset))?;
        let mut data = Vec::new();
        self.layers(map, size, &mut data)?;
        map.children.splice(..0, tilesets);

        self.used.cells =
            data.iter().map(Data::stored_cells).fold(self.used.cells, u64::saturating_add);
        within(self.used.cells, limits::CELLS, "the number of cells in all tile layers")?;
        for data in data {
            let cells = data.unpack().map_err(|problem| self.report(problem));
            self.tile_layers.push(TileData { line: data.0.line, cells: cells.unwrap_or_default() });
        }
        Ok(())
    }

    /// Repairs the layers of a map or a group, and takes out their tile data.
    fn layers<'a>(
        &mut self,
        parent: &mut Element<'a>,
        map_size: [u64; 2],
        data: &mut Vec<Data<'a>>,
    ) -> Result<(), Problem> {
        for layer in &mut parent.children {
            self.used.layers += usize::from(layer.tag != "properties");
            within(self.used.layers, limits::LAYERS, "the number of layers")?;
            match layer.tag {
                "group" => {
                    self.layers(layer, map_size, data)?;
                    continue;
                }
                "layer" => {
                    let own = layer.take_children("data").pop();
                    let mut own = own.unwrap_or_else(|| Element::new("data", layer.line));
                    own.children.retain(|child| child.tag == "chunk");
                    for (name, of_map) in ["width", "height"].into_iter().zip(map_size) {
                        own.set(name, layer.parsed(name).unwrap_or(of_map));
                        layer.set(name, 0);
                    }
                    data.push(Data(own));
                }
                // Before Tiled 0.15 an image layer had a position instead of an offset.
                "imagelayer" if layer.get("offsetx").is_none() => {
                    for (old, new) in [("x", "offsetx"), ("y", "offsety")] {
                        layer.take(old).into_iter().for_each(|at| layer.set_if_absent(new, at));
                    }
                }
                "objectgroup" => {
                    let objects = layer.children.iter().filter(|child| child.tag == "object");
                    self.object_lines.extend(objects.map(|object| object.line));
                }
                _ => {}
            }
            self.parts(layer)?;
        }
        Ok(())
    }

    /// Repairs the images, objects and properties in and under an element.
    pub(super) fn parts(&mut self, element: &mut Element<'_>) -> Result<(), Problem> {
        let (line, reported) = (element.line, self.problems.len());
        match element.tag {
            "object" => self.object(element)?,
            "property" | "item" => self.property(element),
            "properties" => {
                let count = element.children.len();
                within(count, limits::PROPERTIES, "the number of properties on one thing")
                    .map_err(|problem| problem.at_line(line))?;
            }
            "polygon" | "polyline" => element.set_if_absent("points", "0,0"),
            "tileoffset" => ["x", "y"].into_iter().for_each(|name| element.set_if_absent(name, 0)),
            "frame" => ["tileid", "duration"].into_iter().for_each(|n| element.set_if_absent(n, 0)),
            "tile" if element.get("id").is_none() => {
                return Err(Problem::error("a tile has no usable `id`", RESAVE).at_line(line));
            }
            _ => {}
        }
        if let Some(mut image) = element.take_children("image").pop()
            && self.image(&mut image)?
        {
            element.children.push(image);
        }
        let mut others = element.children.iter_mut().filter(|child| child.tag != "image");
        others.try_for_each(|child| self.parts(child))?;
        if element.tag == "object" && self.chain.len() == 1 {
            let own = Some(self.file().display().to_string());
            let found = self.problems[reported..].iter_mut().filter(|problem| problem.file == own);
            found.for_each(|problem| problem.object = element.parsed("id"));
        }
        Ok(())
    }

    fn object(&mut self, object: &mut Element<'_>) -> Result<(), Problem> {
        self.used.objects += 1;
        within(self.used.objects, limits::OBJECTS, "the number of objects")?;
        // To Tiled these mean "as in the template".
        object.attributes.retain(|(name, value)| match &**name {
            "name" | "type" | "template" => !value.is_empty(),
            "width" | "height" | "gid" => value.parse() != Ok(0.0),
            _ => true,
        });
        if let Some(written) = object.take("template")
            && let Some(number) = self.follow(&written, "template", object.line)?
        {
            object.set("template", format!("/{number}"));
            self.used.template_bytes += self.documents[number].len();
            let what = "the size in bytes of all uses of templates";
            within(self.used.template_bytes, limits::TEMPLATE_BYTES, what)?;
        }
        Ok(())
    }

    /// A value that is not of its type is kept as text, for whatever reads it to judge.
    fn property(&mut self, property: &mut Element<'_>) {
        property.set_if_absent("name", "");
        let text = std::mem::take(&mut property.text);
        let value = property.take("value").unwrap_or(text).replace("\r\n", "\n");
        let number = value.trim().parse::<f64>().ok();
        let kind = property.get("type").unwrap_or("string").to_lowercase();
        let typed = match kind.as_str() {
            "class" | "list" => return property.set("type", kind),
            "int" | "float" if number.is_some_and(|n| !(n as f32).is_finite()) => {
                let name = excerpt(property.get("name").unwrap_or_default());
                let cause = format!("the property `{name}` is `{}`", excerpt(&value));
                self.report(
                    Problem::error(cause, "it must be a finite number").at_line(property.line),
                );
                Some(("object", "0".to_owned()))
            }
            // The crate's floats would round a large int.
            "int" | "float" => number.map(|n| {
                (if f64::from(n as i32) == n { "int" } else { "float" }, (n + 0.0).to_string())
            }),
            "bool" => schema::flag(&value).map(|on| ("bool", on.to_string())),
            "color" => schema::color(value.trim()).map(|color| ("color", color)),
            "object" => value.trim().parse::<u32>().ok().map(|id| ("object", id.to_string())),
            "file" if !value.is_empty() => {
                Some(("file", paths::resolve(self.file(), &value).display().to_string()))
            }
            _ => None,
        };
        // An object reference of 0 is how the crate spells "not set".
        let unset = value.trim().is_empty() && kind != "string";
        // Tiled itself leaves only a colour or a file empty.
        if unset && matches!(kind.as_str(), "null" | "int" | "float" | "bool") {
            let name = excerpt(property.get("name").unwrap_or_default());
            let what = if kind == "null" { "`null`" } else { "empty" };
            let cause = format!("the property `{name}` is {what}, so it is passed over");
            self.report(
                Problem::warning(cause, "give it a value, or remove it").at_line(property.line),
            );
        }
        let untyped = if unset { ("object", "0".to_owned()) } else { ("string", value) };
        let (kind, value) = typed.unwrap_or(untyped);
        if kind == "int" && property.get("propertytype").is_some_and(|name| !name.is_empty()) {
            let mut member = Element::new("property", property.line);
            member.set("name", ENUM_MARK);
            member.set("type", kind);
            member.set("value", value);
            let members = Element::new("properties", property.line);
            property.children = vec![Element { children: vec![member], ..members }];
            return property.set("type", "class");
        }
        property.set("type", kind);
        property.set("value", value);
    }

    fn template(&mut self, template: &mut Element<'_>) -> Result<(), Problem> {
        let no_object = || Problem::error("the template holds no object", RESAVE);
        let mut object = template.take_children("object").pop().ok_or_else(no_object)?;
        let mut tileset = template.take_children("tileset").pop();
        let used_before = self.used.template_bytes;
        self.parts(&mut object)?;
        if let Some(tileset) = &mut tileset {
            // The crate takes a template's tileset to start at 1.
            if let Some(gid) = object.parsed::<u32>("gid") {
                let id = (gid & !Cell::FLAGS).saturating_sub(first_gid(tileset));
                object.set("gid", (gid & Cell::FLAGS) | (id + 1));
            }
            self.tileset_reference(tileset)?;
        }
        // A template made from another weighs as much as both.
        if object.get("template").is_some() {
            template.text = " ".repeat(self.used.template_bytes - used_before).into();
        }
        template.children = tileset.into_iter().chain([object]).collect();
        Ok(())
    }

    /// Makes a `<tileset>`, embedded or not, a reference to a document of its own.
    fn tileset_reference(&mut self, tileset: &mut Element<'_>) -> Result<(), Problem> {
        let mut reference = Element::new("tileset", tileset.line);
        reference.set("firstgid", first_gid(tileset));
        let followed = match tileset.take("source").filter(|source| !source.is_empty()) {
            Some(written) => self.follow(&written, "tileset", tileset.line)?,
            None => None,
        };
        let number = match followed {
            Some(number) => number,
            None => self.tileset(tileset).map(|()| self.add(tileset))?,
        };
        reference.set("source", format!("/{number}"));
        *tileset = reference;
        Ok(())
    }

    fn tileset(&mut self, tileset: &mut Element<'_>) -> Result<(), Problem> {
        let line = tileset.line;
        super::images::fill_in_sheet_size(tileset);
        self.parts(tileset)?;
        let listed = tileset.children.iter().filter(|child| child.tag == "tile").count();
        let [columns, rows] = super::images::sheet_grid(tileset).map_err(|p| p.at_line(line))?;
        self.used.tiles += (columns * rows).max(listed as u64);
        within(self.used.tiles, limits::TILES, "the number of tiles in all tilesets")
            .map_err(|problem| problem.at_line(line))?;
        tileset.set("columns", columns);
        tileset.set("tilecount", columns * rows);
        ["tilewidth", "tileheight"].into_iter().for_each(|name| tileset.set_if_absent(name, 0));
        Ok(())
    }
}

fn first_gid(tileset: &Element<'_>) -> u32 {
    tileset.parsed("firstgid").unwrap_or(1)
}
