//! Tile data in all of its encodings, unpacked no further than the layer's size.

use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};

use super::element::Element;
use super::{RESAVE, schema};
use crate::{CHUNK, Cell, Grid};
use leadroom_camera::Problem;

/// A layer's `<data>`, with the layer's size on it.
pub struct Data<'a>(pub Element<'a>);

impl Data<'_> {
    /// The cells that it will take up once stored in whole chunks.
    pub fn stored_cells(&self) -> u64 {
        let stored = |start: i32, length: usize| {
            let end = i64::from(start.rem_euclid(CHUNK)) as u64 + length as u64;
            end.next_multiple_of(CHUNK as u64)
        };
        let areas = self.blocks().map(place).map(|([x, y], [w, h])| stored(x, w) * stored(y, h));
        areas.fold(0, u64::saturating_add)
    }

    /// The cells, holding global tile ids.
    pub fn unpack(&self) -> Result<Grid<Cell>, Problem> {
        let mut grid = Grid::default();
        for block in self.blocks().filter(|block| !block.text.trim().is_empty()) {
            let ([x, y], [width, height]) = place(block);
            let mut rows =
                Rows { grid: &mut grid, at: [x, y], width, left: width * height, row: Vec::new() };
            let read = match block.get("encoding").or(self.0.get("encoding")).unwrap_or("") {
                "" | "csv" | "xml" => read_csv(&block.text, &mut rows),
                "base64" => read_base64(&block.text, self.0.get("compression"), &mut rows),
                other => Err(format!("has the unknown encoding `{}`", super::excerpt(other))),
            };
            let whole = read.and_then(|()| match rows.left {
                0 => Ok(()),
                left => Err(format!("is {left} short of its {width} × {height} cells")),
            });
            whole.map_err(|cause| {
                Problem::error(format!("the tile data {cause}"), RESAVE).at_line(block.line)
            })?;
        }
        Ok(grid)
    }

    /// Its chunks, or else itself. What the map says of being infinite is not always true.
    fn blocks(&self) -> impl Iterator<Item = &Element<'_>> {
        let whole = self.0.children.is_empty().then_some(&self.0);
        whole.into_iter().chain(&self.0.children)
    }
}

fn place(block: &Element<'_>) -> ([i32; 2], [usize; 2]) {
    (
        ["x", "y"].map(|name| block.parsed(name).unwrap_or(0)),
        ["width", "height"].map(|name| block.parsed(name).unwrap_or(0)),
    )
}

/// Takes cells one by one and lays them on the grid in rows.
struct Rows<'g> {
    grid: &'g mut Grid<Cell>,
    at: [i32; 2],
    width: usize,
    left: usize,
    row: Vec<Cell>,
}

impl Rows<'_> {
    fn push(&mut self, gid: u32) -> Result<(), String> {
        if self.left == 0 {
            return Err("holds more cells than its width and height allow".to_owned());
        }
        self.left -= 1;
        self.row.push(if gid & !Cell::FLAGS == 0 { Cell::default() } else { Cell(gid) });
        if self.row.len() == self.width {
            self.grid.set_row(self.at, &self.row);
            self.row.clear();
            self.at[1] += 1;
        }
        Ok(())
    }
}

fn read_csv(text: &str, rows: &mut Rows<'_>) -> Result<(), String> {
    let is_gap = |c: char| matches!(c, ',' | '"') || c.is_ascii_whitespace();
    text.split(is_gap).filter(|number| !number.is_empty()).try_for_each(|number| {
        let not_an_id = || format!("holds `{}`, which is not a tile's id", super::excerpt(number));
        rows.push(schema::gid(number).ok_or_else(not_an_id)?)
    })
}

/// Base64 with or without line breaks and padding.
pub fn base64(text: &str) -> Result<Vec<u8>, String> {
    const LENIENT: GeneralPurpose = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent),
    );
    let bytes = LENIENT.decode(text.trim());
    let bytes =
        bytes.or_else(|_| LENIENT.decode(text.split_ascii_whitespace().collect::<String>()));
    bytes.map_err(|error| format!("is not base64 ({error})"))
}

fn read_base64(text: &str, compression: Option<&str>, rows: &mut Rows<'_>) -> Result<(), String> {
    let packed = base64(text)?;
    let damaged = |error: &dyn std::fmt::Display| format!("cannot be unpacked ({error})");
    let mut stream: Box<dyn Read> = match compression.unwrap_or("") {
        "" | "none" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::bufread::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::bufread::GzDecoder::new(&packed[..])),
        "zstd" => {
            // The decoder fills its whole window before it yields a byte.
            let window = (4 * rows.left as u64).next_power_of_two().max(8 << 20);
            let decoder =
                ruzstd::decoding::StreamingDecoder::new_with_max_window_size(&packed[..], window);
            Box::new(decoder.map_err(|error| damaged(&error))?)
        }
        other => return Err(format!("has the unknown compression `{}`", super::excerpt(other))),
    };
    let mut bytes = Vec::new();
    loop {
        bytes.clear();
        (&mut stream).take(1 << 16).read_to_end(&mut bytes).map_err(|error| damaged(&error))?;
        match bytes.as_chunks() {
            ([], []) => return Ok(()),
            (gids, []) => gids.iter().try_for_each(|gid| rows.push(u32::from_le_bytes(*gid)))?,
            _ => return Err("ends in the middle of a cell".to_owned()),
        }
    }
}
