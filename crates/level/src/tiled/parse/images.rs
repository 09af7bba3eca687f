//! Images: found, measured and bounded, but not decoded.

use std::sync::Arc;

use super::element::Element;
use super::{Reader, cells};
use crate::Image;
use crate::limits::{self, within};
use leadroom_camera::Problem;

impl Reader {
    /// Gives an `<image>` its number and its true size; false if it names no picture at all.
    pub(super) fn image(&mut self, element: &mut Element<'_>) -> Result<bool, Problem> {
        const STAND_IN_SIDE: u32 = 64;
        let line = element.line;
        let transparent = element.parsed::<tiled::Color>("trans").map(|c| [c.red, c.green, c.blue]);
        let embedded = element.take_children("data").pop();
        let path = match (element.get("source").filter(|source| !source.is_empty()), &embedded) {
            (Some(written), _) => self.find(written, line)?,
            (None, Some(_)) => {
                format!("{} (image {})", self.file().display(), self.images.len()).into()
            }
            (None, None) => return Ok(false),
        };
        let key = (path.clone(), transparent);
        if !self.image_numbers.contains_key(&key) {
            let bytes = match embedded {
                Some(data) => Some(cells::base64(&data.text).unwrap_or_default().into()),
                None if self.files.is_file(&path) => Some(self.files.read(&path)?),
                None => None,
            };
            let size = self.measure(&path, bytes.as_ref(), line)?;
            let said =
                ["width", "height"].map(|name| element.parsed(name).filter(|side| *side > 0));
            self.image_numbers.insert(key.clone(), self.images.len());
            self.images.push(Image {
                path,
                bytes: bytes.filter(|_| size.is_some()),
                size: size.unwrap_or(said.map(|side| side.unwrap_or(STAND_IN_SIDE))),
                transparent,
            });
        }
        let number = self.image_numbers[&key];
        element.set("source", format!("/{number}"));
        element.set("width", self.images[number].size[0]);
        element.set("height", self.images[number].size[1]);
        Ok(true)
    }

    /// The size in the picture's header; `None`, and a warning, if there is none.
    fn measure(
        &mut self,
        path: &std::path::Path,
        bytes: Option<&Arc<[u8]>>,
        line: usize,
    ) -> Result<Option<[u32; 2]>, Problem> {
        let size = bytes.and_then(|bytes| imagesize::blob_size(bytes).ok());
        let Some(size) = size.filter(|size| size.width > 0 && size.height > 0) else {
            let (fault, remedy) = match bytes {
                Some(_) => ("cannot be read", "save it as PNG".to_owned()),
                None => ("is missing", self.files.remedy_for_missing(path)),
            };
            let cause =
                format!("the image `{}` {fault}, so a placeholder is drawn", path.display());
            self.report(Problem::warning(cause, remedy).at_line(line));
            return Ok(None);
        };
        let [width, height] = [size.width, size.height].map(|side| side as u64);
        if width.max(height) > limits::IMAGE_SIDE.into() {
            let cause = format!(
                "the image `{}` is {width} × {height} pixels, over the limit of {} a side",
                path.display(),
                limits::IMAGE_SIDE
            );
            return Err(Problem::error(cause, "scale it down or cut it up").at_line(line));
        }
        self.used.pixels += width * height;
        within(self.used.pixels, limits::IMAGE_PIXELS, "the number of pixels in all images")
            .map_err(|problem| problem.at_line(line))?;
        Ok(Some([width as u32, height as u32]))
    }
}

fn number(element: &Element<'_>, name: &str) -> u64 {
    element.parsed(name).unwrap_or(0)
}

/// Gives a tileset's image the size that its tiles imply, in case that the file is missing.
pub fn fill_in_sheet_size(tileset: &mut Element<'_>) {
    const STAND_IN_COLUMNS: u64 = 16;
    let columns = tileset.parsed("columns").filter(|n| *n > 0).unwrap_or(STAND_IN_COLUMNS);
    let rows = tileset.parsed("tilecount").map_or(STAND_IN_COLUMNS, |n: u64| n.div_ceil(columns));
    let [width, height] = [(columns, "tilewidth"), (rows, "tileheight")].map(|(count, side)| {
        let pitch = number(tileset, side) + number(tileset, "spacing");
        (number(tileset, "margin") + count * pitch).min(limits::IMAGE_SIDE.into())
    });
    for image in tileset.children.iter_mut().filter(|child| child.tag == "image") {
        image.set_if_absent("width", width);
        image.set_if_absent("height", height);
    }
}

/// The columns and rows of tiles in a tileset's image, by its true size, as Tiled cuts it.
pub fn sheet_grid(tileset: &Element<'_>) -> Result<[u64; 2], Problem> {
    let Some(image) = tileset.children.iter().find(|child| child.tag == "image") else {
        return Ok([0, 0]);
    };
    let count = |side: &str, tile_side: &str| {
        let (tile, spacing) = (number(tileset, tile_side), number(tileset, "spacing"));
        if tile == 0 {
            let cause = format!("the tileset has no usable `{tile_side}`");
            return Err(Problem::error(cause, "give it one of at least 1"));
        }
        let room = (number(image, side) + spacing).saturating_sub(number(tileset, "margin"));
        Ok(room / (tile + spacing))
    };
    Ok([count("width", "tilewidth")?, count("height", "tileheight")?])
}
