//! A number that tells whether a recording was made on this level.

use crate::{Custom, Level};

/// Stored in recordings, so it is a CRC of plain bytes, which no platform or release changes.
pub fn of(level: &Level) -> u64 {
    let (mut ground, mut objects) = (flate2::Crc::new(), flate2::Crc::new());
    let add = |crc: &mut flate2::Crc, points: &[[f64; 2]]| {
        let rounded = points.as_flattened().iter().map(|n| (n * 1e4).round() as i64);
        rounded.for_each(|n| crc.update(&n.to_le_bytes()));
    };
    for (chunk, cells) in level.ground.cells.whole_chunks() {
        add(&mut ground, &[chunk.map(f64::from)]);
        ground.update(&cells.map(u8::from));
    }
    for solid in &level.ground.solids {
        add(&mut ground, &solid.points);
        ground.update(&[solid.closed.into(), solid.one_way.into()]);
    }
    add(&mut objects, &[level.spawn, level.extent.min, level.extent.max]);
    for object in &level.objects {
        add(&mut objects, &object.points);
        objects.update(object.class.as_bytes());
        for (name, value) in object.properties.iter() {
            objects.update(name.as_bytes());
            if let Custom::Text(text) = value {
                objects.update(text.as_bytes());
            }
            let number = value.number().or(value.flag().map(f64::from)).unwrap_or_default();
            add(&mut objects, &[[number, value.object().unwrap_or_default().into()]]);
        }
    }
    u64::from(ground.sum()) << 32 | u64::from(objects.sum())
}
