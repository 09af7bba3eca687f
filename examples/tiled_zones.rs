//! Zones read from a Tiled map, with no physics and no window:
//! `cargo run --example tiled_zones --no-default-features --features tiled -- maps/demo.tmx`.

use leadroom::{Camera, Error, Event, Subject, TiledMap, Tree};

fn main() -> Result<(), Error> {
    let path = std::env::args().nth(1).unwrap_or_else(|| "maps/demo.tmx".to_owned());
    let map = TiledMap::load(path)?;
    map.warnings().iter().for_each(|warning| eprintln!("{warning}"));
    let mut camera = Camera::new(Tree::builtin("foresight")?);
    camera.set_zones(map.zones().to_vec())?;
    camera.set_bounds(Some(map.bounds()));

    // Glide from the spawn to the map's right edge.
    let [mut x, y] = map.spawn().unwrap_or(map.bounds().center());
    while x < map.bounds().max[0] {
        camera.update(1.0 / 60.0, &Subject::at([x, y - 1.0]));
        for event in camera.events() {
            if let &Event::ZoneEntered(index) = event {
                let zone = &camera.zones()[index].name;
                println!("at x = {x:.0}, `{zone}` takes over with {}", camera.tree().name());
            }
        }
        x += 10.0 / 60.0;
    }
    Ok(())
}
