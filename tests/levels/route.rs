//! The way through the demo. `demo.txt` is what the bot pressed along it. After a change to the
//! map or the physics, make it again with `LEADROOM_UPDATE=1 cargo test --test levels demo`.

use std::sync::LazyLock;

use leadroom_game::Script;

use crate::bot::Bot;
use crate::{in_repository, load, setup};

pub static SCRIPT: LazyLock<Script> = LazyLock::new(|| {
    let path = in_repository("tests/levels/demo.txt");
    if std::env::var_os("LEADROOM_UPDATE").is_some() {
        std::fs::write(&path, play().trim_start()).unwrap();
    }
    Script::parse("demo.txt", &std::fs::read_to_string(path).unwrap()).unwrap()
});

fn play() -> String {
    let mut bot = Bot::new(load(&setup("demo.tmx")));
    bot.note("Plays maps/demo.tmx to its ending, through every zone. Made by route.rs.");
    bot.watch();
    bot.hold(0.4, "");
    valley(&mut bot);
    mountain(&mut bot);
    keep(&mut bot);
    bot.hold(2.0, "");
    bot.script()
}

fn travel(bot: &mut Bot, name: &str, places: &[(i32, i32)]) {
    bot.note(name);
    for &(x, y) in places {
        bot.go(f64::from(x) + 0.5, f64::from(y));
    }
}

fn valley(bot: &mut Bot) {
    travel(bot, "Meadow run", &[(54, 45), (62, 41), (74, 46), (96, 42), (114, 46)]);
    bot.note("Pacing");
    bot.hold(1.2, "");
    for way in ["left", "right", "left", "right"] {
        bot.hold(0.25, way);
        bot.hold(0.15, "");
    }
    travel(bot, "Old Hazel", &[(119, 46)]);
    bot.press_use();
    travel(bot, "The tower's lever", &[(128, 43), (134, 40)]);
    bot.press_use();
    travel(bot, "Tower shaft", &[(142, 46), (152, 46)]);
    bot.hold(0.8, "");
    travel(bot, "Wall jumps", &[(157, 26), (147, 26)]);
    travel(bot, "Sky walk", &[(129, 25), (115, 24), (104, 26), (88, 24), (80, 26)]);
    bot.hold(1.0, "");
    travel(bot, "Back to the tower", &[(88, 24), (104, 26), (115, 24), (129, 25), (147, 26)]);
    travel(bot, "Vista", &[(160, 26), (182, 26), (193, 25), (207, 26), (222, 26), (235, 26)]);
}

fn mountain(bot: &mut Bot) {
    travel(bot, "Deep drop", &[(242, 86)]);
    bot.hold(0.6, "");
    travel(bot, "Tight cave", &[(252, 86), (259, 85), (267, 86), (274, 86), (286, 85)]);
    bot.press_use();
    travel(bot, "Timed gate", &[(291, 85), (298, 85), (306, 85)]);
    travel(
        bot,
        "Crystal hall",
        &[(318, 86), (324, 84), (331, 84), (343, 84), (358, 84), (367, 83), (375, 86), (382, 86)],
    );
    let planks: Vec<_> = (47..=83).rev().step_by(3).map(|y| (389, y)).collect();
    travel(bot, "Mine climb", &planks);
    travel(
        bot,
        "Calm woods",
        &[(402, 46), (415, 44), (426, 42), (435, 42), (452, 46), (461, 46), (473, 42), (488, 46)],
    );
}

fn keep(bot: &mut Bot) {
    bot.press_use();
    travel(bot, "Great hall", &[(501, 46), (513, 43), (521, 46)]);
    bot.press_use();
    travel(bot, "The Warden", &[(528, 46), (540, 46)]);
    bot.fight();
    bot.hold(1.2, "");
    travel(
        bot,
        "Storm chase",
        &[
            (572, 46),
            (591, 44),
            (601, 44),
            (610, 42),
            (620, 42),
            (627, 44),
            (644, 42),
            (653, 40),
            (662, 40),
        ],
    );
    travel(bot, "Beacon", &[(672, 38), (693, 38)]);
}
