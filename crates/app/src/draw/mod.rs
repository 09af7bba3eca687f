//! Textured quads, from pictures in an atlas to the graphics card. Only [`Gpu`] needs a window.

mod atlas;
mod canvas;
mod font;
mod gpu;
mod sprites;

pub use atlas::{Atlas, Patch};
pub use canvas::{Canvas, DrawSpace};
pub use font::Font;
pub use gpu::{Gpu, read_screen};
use macroquad::color::Color;
pub use sprites::{Sprite, Sprites};

use leadroom_camera::Problem;
use leadroom_level::Files;

/// The colours of the interface.
#[allow(missing_docs)]
pub mod palette {
    use macroquad::color::Color;

    pub const INK: Color = Color::from_hex(0x1a1428);
    pub const PANEL: Color = Color::from_hex(0x2b2342);
    pub const MUTED: Color = Color::from_hex(0xa79fc4);
    pub const PAPER: Color = Color::from_hex(0xfff4dc);
    pub const GOLD: Color = Color::from_hex(0xffc857);
    pub const CORAL: Color = Color::from_hex(0xf2604f);
    pub const TEAL: Color = Color::from_hex(0x4fd6c0);
}

/// `color` with its opacity multiplied.
pub fn faded(color: Color, opacity: f64) -> Color {
    Color { a: color.a * opacity as f32, ..color }
}

/// `color` under less light.
pub fn shaded(color: Color, light: f64) -> Color {
    let light = light as f32;
    Color::new(color.r * light, color.g * light, color.b * light, color.a)
}

/// The game's own pictures, in an atlas to which a level adds its own.
pub struct Art {
    /// Where all pictures are.
    pub atlas: Atlas,
    /// The player, the cast and the effects.
    pub sprites: Sprites,
    /// The one typeface.
    pub font: Font,
}

impl Art {
    /// Unpacks the art, with a warning if a checkout's own is broken.
    pub fn load(files: &Files) -> (Self, Option<Problem>) {
        let mut atlas = Atlas::new();
        let (sprites, warning) = Sprites::load(files, &mut atlas);
        let font = Font::new(&mut atlas);
        (Self { atlas, sprites, font }, warning)
    }
}
