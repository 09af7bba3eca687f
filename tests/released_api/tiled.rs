use leadroom::{Error, Problem, Rect, TiledMap, Trees, Zone};

const MAP: &str = r#"<map orientation="orthogonal" width="40" height="20" tilewidth="16" tileheight="16">
<objectgroup name="Cameras"><object id="1" name="hall" type="lerp" x="0" y="0" width="320" height="320"/></objectgroup>
<objectgroup name="Things"><object id="2" type="Spawn" x="32" y="48"/></objectgroup></map>"#;

#[test]
fn maps() -> Result<(), Error> {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("level.tmx");
    std::fs::write(&path, MAP).unwrap();
    let in_memory =
        TiledMap::from_files("level.tmx", &[("level.tmx", MAP.as_bytes())], &Trees::new())?;
    for map in [TiledMap::load(&path)?, TiledMap::load_with(&path, &Trees::new())?, in_memory] {
        let (zones, warnings): (&[Zone], &[Problem]) = (map.zones(), map.warnings());
        assert!(zones[0].name == "hall" && !warnings.iter().any(Problem::is_error));
        assert_eq!((map.tile_size(), map.spawn()), ([16, 16], Some([2.0, 3.0])));
        assert_eq!(map.clone().in_pixels().bounds(), Rect::new([0.0, 0.0], [640.0, 320.0]));
    }
    Ok(())
}
