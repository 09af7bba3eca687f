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
