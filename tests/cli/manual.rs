use crate::support::Desk;

const MANUAL: &str = include_str!("../../docs/commands.md");

#[test]
fn the_manual_has_every_command_and_flag() {
    let desk = Desk::new();
    let help = desk.out("--help");
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<&str> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(commands.len() > 8);
    for command in commands.into_iter().filter(|&command| command != "help") {
        assert!(MANUAL.contains(&format!("## {command}")), "{command}");
        let help = desk.out(&format!("{command} --help"));
        for flag in help.lines().filter_map(|line| line.split_whitespace().next()) {
            assert!(
                !flag.starts_with("--") || MANUAL.contains(&format!("`{flag}")),
                "{command} {flag}"
            );
        }
    }
}

#[test]
fn the_manual_has_every_column() {
    let out = Desk::new().out("simulate level.tmx --input play.txt");
    for name in out.lines().next().unwrap().split(',') {
        assert!(MANUAL.contains(&format!("`{name}`")), "{name}");
    }
}

#[test]
fn each_engines_page_shows_its_tested_example() {
    let read = |path: &str| {
        let path = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
        std::fs::read_to_string(path).unwrap()
    };
    for (page, example) in [
        ("c", "c/example/follow.c"),
        ("c", "c/example/recipes.c"),
        ("c", "love/example/main.lua"),
        ("c", "love/example/recipes.lua"),
        ("bevy", "../crates/bevy/tests/bevy/recipes.rs"),
        ("javascript", "js/example/recipes.ts"),
        ("javascript", "js/example/main.ts"),
    ] {
        let (page, code) = (read(&format!("docs/{page}.md")), read(&format!("bindings/{example}")));
        assert!(page.contains(&code), "{example}");
    }
}
