//! The library's advice is for the command line. This says how to do the same on the page.

use leadroom_camera::Problem;

/// A flag or a command, and what the page has in its place.
const ON_THE_PAGE: [(&str, &str); 8] = [
    ("--solid", "tick the right layers under Ground, in \"Try your own\""),
    ("leave out --scale", "set \"Units in a tile\" to 1, and untick \"y points up\""),
    (
        "--scale and --y-up",
        "check \"Units in a tile\" and \"y points up\", or untick \"Played in\"",
    ),
    ("--scale", "check the file, and if it is in pixels, fill in \"Units in a tile\""),
    ("--y-up", "tick \"y points up\" if, and only if, the file's y does"),
    ("--fps", "give a shorter trace"),
    ("--player", "to play your own character, give a player.json of leadroom's in its place"),
    ("`leadroom new`", "give a file like the player.json of the manual's \"Your character\""),
];

pub fn reword(problem: &mut Problem) {
    if let Some(advice) = advice_for(&problem.remedy) {
        problem.remedy = advice.to_owned();
    }
}

/// A guess about a map ends with the way to overrule it, in brackets.
pub fn reword_guess(guess: &str) -> String {
    match guess.rsplit_once(" (").and_then(|(guess, way)| Some((guess, advice_for(way)?))) {
        Some((guess, advice)) => format!("{guess} (if that is wrong, {advice})"),
        None => guess.to_owned(),
    }
}

fn advice_for(text: &str) -> Option<&'static str> {
    ON_THE_PAGE.iter().find(|(flag, _)| text.contains(flag)).map(|(_, advice)| *advice)
}
