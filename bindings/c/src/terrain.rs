//! The ground, from the game's own tiles or physics, and how the subject moves over it.

use std::ffi::c_void;
use std::sync::Arc;

use leadroom::{Problem, Terrain, TerrainHit, Tile, TileGrid};

use crate::boundary::{Failure, LeadroomStatus, array, with_camera};
use crate::camera::LeadroomCamera;

/// Where a ray met the ground. The library makes it, all zero, and may add fields at its end.
#[repr(C)]
#[derive(Default)]
pub struct LeadroomHit {
    /// How far along the ray, from 0 at its start to 1 at its end.
    pub fraction: f64,
    /// The direction out of the surface, of any length.
    pub normal_x: f64,
    pub normal_y: f64,
    /// The velocity of a moving platform.
    pub velocity_x: f64,
    pub velocity_y: f64,
}

/// Returns whether a segment enters the ground, and if so fills `hit` for the first surface. Leave
/// out the subject's own body, enemies and sensors.
pub type LeadroomCastRay = Option<
    unsafe extern "C" fn(
        user: *mut c_void,
        from_x: f64,
        from_y: f64,
        to_x: f64,
        to_y: f64,
        hit: *mut LeadroomHit,
    ) -> bool,
>;

pub struct RayCaster {
    cast: unsafe extern "C" fn(*mut c_void, f64, f64, f64, f64, *mut LeadroomHit) -> bool,
    user: *mut c_void,
}

impl Terrain for RayCaster {
    fn cast_ray(&self, from: [f64; 2], to: [f64; 2]) -> Option<TerrainHit> {
        let mut hit = LeadroomHit::default();
        // SAFETY: the caller of `leadroom_set_ray_caster` vouched for the function.
        let is_hit =
            unsafe { (self.cast)(self.user, from[0], from[1], to[0], to[1], &raw mut hit) };
        is_hit.then(|| {
            TerrainHit::new(hit.fraction, [hit.normal_x, hit.normal_y])
                .moving([hit.velocity_x, hit.velocity_y])
        })
    }
}

fn tile(symbol: u8) -> Option<Tile> {
    match symbol {
        b' ' | b'.' | 0 => Some(Tile::EMPTY),
        b'#' | 1 => Some(Tile::SOLID),
        b'=' => Some(Tile::ONE_WAY),
        b'/' => Some(Tile::slope(0.0, 1.0)),
        b'\\' => Some(Tile::slope(1.0, 0.0)),
        _ => None,
    }
}

/// Has each update find the ground with `cast`, in place of a map's or a grid's. Null stops that.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_ray_caster(
    camera: *mut LeadroomCamera,
    cast: LeadroomCastRay,
    user: *mut c_void,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            it.ray_caster = cast.map(|cast| RayCaster { cast, user });
            Ok(())
        })
    }
}

/// Sets the ground from a grid of tiles, in place of a map's. `cells` has a byte for each, top
/// row first: ' ', '.' or 0 is empty, '#' or 1 is solid, '=' is a one-way ledge, and '/' and '\\' are
/// slopes. The grid's top left corner is at `left` and `top` in the world.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_tiles(
    camera: *mut LeadroomCamera,
    cells: *const u8,
    columns: usize,
    rows: usize,
    left: f64,
    top: f64,
    tile_width: f64,
    tile_height: f64,
) -> LeadroomStatus {
    unsafe {
        with_camera(camera, |it| {
            let count = columns.checked_mul(rows).ok_or_else(|| {
                Failure::bad_call(format!("no grid has {columns} × {rows} cells"), "check both")
            })?;
            let cells = array(cells, count, "cells")?;
            if !([left, top, tile_width, tile_height].into_iter().all(f64::is_finite)
                && tile_width > 0.0
                && tile_height > 0.0)
            {
                let cause = format!(
                    "a grid cannot have tiles of {tile_width} × {tile_height} from {left}, {top}"
                );
                return Err(
                    Problem::error(cause, "give a finite corner and a positive size").into()
                );
            }
            let mut grid = TileGrid::new(columns, rows);
            for (index, &symbol) in cells.iter().enumerate() {
                let (column, row) = (index % columns, index / columns);
                let tile = tile(symbol).ok_or_else(|| {
                    let cause =
                        format!("column {column} of row {row} is `{}`", symbol.escape_ascii());
                    Problem::error(cause, r"use a space, `.`, `#`, `=`, `/` or `\`")
                })?;
                grid.set(column, row, tile);
            }
            let down = if it.follower.axes().y_up { -tile_height } else { tile_height };
            it.follower
                .camera_mut()
                .set_terrain(Some(Arc::new(grid.placed([left, top], [tile_width, down]))));
            Ok(())
        })
    }
}

/// Tells a camera that foresees how the subject moves, in the game's units: its usual speed in a run,
/// the height of a full jump, its acceleration and its top speed in a fall, and how far its position
/// is above the ground when it stands. The camera learns, in play, each that is NaN.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn leadroom_set_character(
    camera: *mut LeadroomCamera,
    run_speed: f64,
    jump_height: f64,
    gravity: f64,
    fall_speed: f64,
    foot_height: f64,
) -> LeadroomStatus {
    let character =
        leadroom_bindings::character([run_speed, jump_height, gravity, fall_speed, foot_height]);
    unsafe { with_camera(camera, |it| Ok(it.follower.camera_mut().set_character(character)?)) }
}
