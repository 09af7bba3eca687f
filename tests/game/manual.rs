use leadroom_game::{CLASSES, FieldKind, PlayerConfig};

const START: &str = "## Classes\n";

fn reference() -> String {
    let mut text = START.to_owned();
    for class in CLASSES {
        text += &format!("\n### {}\n\n{}", class.name, class.description);
        if class.size != [0.0; 2] {
            text += &format!(" As a point it is {} × {}.", class.size[0], class.size[1]);
        }
        text += "\n";
        if !class.fields.is_empty() {
            text += "\n| property | default | meaning |\n|---|---|---|\n";
        }
        for field in class.fields {
            let default = match field.kind {
                FieldKind::Number(number, _) => number.to_string(),
                FieldKind::Bool(on) => on.to_string(),
                FieldKind::Text("") => "none".to_owned(),
                FieldKind::Text(text) => format!("`{text}`"),
                FieldKind::Choice(words) => {
                    format!("`{}` (or `{}`)", words[0], words[1..].join("`, `"))
                }
                FieldKind::Object(_) => "no object".to_owned(),
            };
            text += &format!("| `{}` | {default} | {} |\n", field.name, field.description);
        }
    }
    text
}

#[test]
fn the_manual_lists_every_class_and_property() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/objects.md");
    let page = std::fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let current = page.split(START).next().unwrap().to_owned() + &reference();
    if std::env::var_os("LEADROOM_UPDATE").is_some() {
        std::fs::write(path, &current).unwrap();
    } else {
        assert!(
            page == current,
            "docs/objects.md is out of date: run `LEADROOM_UPDATE=1 cargo test`"
        );
    }
}

#[test]
fn each_class_finds_its_own_row() {
    for row in CLASSES {
        assert_eq!(row.class.info().name, row.name);
    }
}

#[test]
fn the_manual_gives_the_range_that_each_of_the_players_numbers_is_held_to() {
    let manual = include_str!("../../docs/character.md");
    let names: serde_json::Map<_, _> = serde_json::from_str(PlayerConfig::template()).unwrap();
    for name in names.keys().filter(|name| *name != "version") {
        let mut rows = manual.lines().map(|line| line.split(" | ").collect::<Vec<_>>());
        let row =
            rows.find(|row| row.len() > 2 && row[0].contains(&format!("`{name}`"))).expect(name);
        let place = row[0].split(',').position(|cell| cell.contains(&format!("`{name}`"))).unwrap();
        let range = row[row.len() - 2].split("; ").nth(place).unwrap();
        let refusal = PlayerConfig::parse(&format!(r#"{{"{name}": -1}}"#)).unwrap_err().to_string();
        assert!(refusal.ends_with(&format!(" {}", range.replace(",0", "0"))), "{range}: {refusal}");
    }
}
