//! The sheet of the player, the cast and the effects.

use std::collections::HashMap;

use glam::DVec2;
use serde::Deserialize;

use super::{Atlas, Patch};
use leadroom_camera::Problem;
use leadroom_game::Shipped;
use leadroom_level::Files;

const LIST: &str = "assets/art/sprites.json";
const PICTURE: &str = "assets/art/sprites.png";

#[derive(Deserialize)]
struct Sheet {
    pixels_per_tile: f64,
    sprites: HashMap<String, Strip>,
}

/// The frames of one animation, side by side.
#[derive(Deserialize)]
struct Strip {
    x: u32,
    y: u32,
    w: u32,
    h: u32,
    frames: u32,
    fps: f64,
    looped: bool,
    pivot: [f64; 2],
}

/// One frame, ready to be placed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sprite {
    /// Its pixels.
    pub patch: Patch,
    /// From its pivot to its top left corner, in tiles.
    pub corner: DVec2,
    /// Its size in tiles.
    pub size: DVec2,
}

/// Animations by name.
pub struct Sprites {
    sheet: Sheet,
    patch: Patch,
}

impl Sprites {
    /// Reads the sheet. In a checkout it may have been edited: if it is broken, the built-in one
    /// serves and there is a warning.
    pub(super) fn load(files: &Files, atlas: &mut Atlas) -> (Self, Option<Problem>) {
        const SOUND: &str = "the built-in sprites are sound";
        let built_in = Sheet::read(&Files::memory()).expect(SOUND);
        let edited = Sheet::read(files).and_then(|sheet| {
            sheet
                .check(&built_in)
                .map_err(|problem| problem.in_file(files.shipped(LIST).display()))?;
            Ok((sheet, read_picture(files)?))
        });
        let warning = edited.as_ref().err().cloned().map(Problem::into_warning);
        let (sheet, picture) =
            edited.unwrap_or_else(|_| (built_in, read_picture(&Files::memory()).expect(SOUND)));
        (Self { sheet, patch: atlas.add(&picture) }, warning)
    }

    /// The content of the files that `load` reads.
    pub fn sources(files: &Files) -> [Option<Vec<u8>>; 2] {
        [LIST, PICTURE].map(|name| Some(files.read(files.shipped(name)).ok()?.to_vec()))
    }

    /// The frame that shows `seconds` into an animation, which must be on the sheet.
    pub fn get(&self, name: &str, seconds: f64) -> Sprite {
        let strip = &self.sheet.sprites[name];
        let frame = (seconds * strip.fps) as u32;
        let frame = if strip.looped { frame % strip.frames } else { frame.min(strip.frames - 1) };
        let patch = self.patch.part([
            strip.x.saturating_add(frame.saturating_mul(strip.w)),
            strip.y,
            strip.w,
            strip.h,
        ]);
        let scale = self.sheet.pixels_per_tile;
        Sprite { patch, corner: -DVec2::from(strip.pivot) / scale, size: patch.extent() / scale }
    }

    /// Seconds in one run of an animation.
    pub fn duration(&self, name: &str) -> f64 {
        let strip = &self.sheet.sprites[name];
        f64::from(strip.frames) / strip.fps.max(1.0)
    }
}

impl Sheet {
    fn read(files: &Files) -> Result<Self, Problem> {
        let path = files.shipped(LIST);
        serde_json::from_str(&files.read_text(&path)?)
            .map_err(|error| unusable(error).in_file(path.display()))
    }

    fn check(&self, built_in: &Self) -> Result<(), Problem> {
        let lacks = |name: &&String| self.sprites.get(*name).is_none_or(|strip| strip.frames == 0);
        match built_in.sprites.keys().filter(lacks).min() {
            Some(name) => Err(unusable(format!("there are no frames of `{name}`"))),
            None if self.pixels_per_tile <= 0.0 => {
                Err(unusable("`pixels_per_tile` is not above 0"))
            }
            None => Ok(()),
        }
    }
}

fn read_picture(files: &Files) -> Result<image::RgbaImage, Problem> {
    let path = files.shipped(PICTURE);
    let picture = image::load_from_memory_with_format(&files.read(&path)?, image::ImageFormat::Png);
    Ok(picture.map_err(|error| unusable(error).in_file(path.display()))?.into_rgba8())
}

fn unusable(cause: impl std::fmt::Display) -> Problem {
    Problem::warning(cause.to_string(), "mend it; until then the built-in sprites are drawn")
}
