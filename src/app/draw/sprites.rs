//! The sheet of the player, the cast and the effects.

use std::collections::HashMap;

use glam::DVec2;
use serde::Deserialize;

use super::{Atlas, Patch};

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
    pub(super) fn new(atlas: &mut Atlas) -> Self {
        let picture = image::load_from_memory(include_bytes!("../../../assets/art/sprites.png"));
        let sheet = serde_json::from_str(include_str!("../../../assets/art/sprites.json"));
        Self {
            sheet: sheet.expect("the built-in sprite list is sound"),
            patch: atlas.add(&picture.expect("the built-in sprites are sound").into_rgba8()),
        }
    }

    /// The frame that shows `seconds` into an animation, which must be on the sheet.
    pub fn get(&self, name: &str, seconds: f64) -> Sprite {
        let strip = &self.sheet.sprites[name];
        let frame = (seconds * strip.fps) as u32;
        let frame = if strip.looped { frame % strip.frames } else { frame.min(strip.frames - 1) };
        let patch = self.patch.part([strip.x + frame * strip.w, strip.y, strip.w, strip.h]);
        let scale = self.sheet.pixels_per_tile;
        Sprite { patch, corner: -DVec2::from(strip.pivot) / scale, size: patch.extent() / scale }
    }

    /// Seconds in one run of an animation.
    pub fn duration(&self, name: &str) -> f64 {
        let strip = &self.sheet.sprites[name];
        f64::from(strip.frames) / strip.fps.max(1.0)
    }
}
