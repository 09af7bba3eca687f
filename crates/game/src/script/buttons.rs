//! The words for what is held, in scripts and recordings.

use std::fmt::Write;

use crate::Input;
use leadroom_camera::{Problem, names};

type Pair = fn(&mut Input) -> &mut [f64; 2];
type Button = fn(&mut Input) -> &mut bool;

/// Each stick's name, and what comes before `left`, `right`, `up` and `down` to push it all the way.
const STICKS: [(&str, Option<&str>, Pair); 4] = [
    ("stick", Some(""), |input| &mut input.stick),
    ("peek", Some("peek-"), |input| &mut input.peek),
    ("look", Some("look-"), |input| &mut input.look),
    ("mouse", None, |input| &mut input.mouse),
];
const SEPARATORS: [char; 3] = [',', '+', ';'];
const WAYS: [(&str, usize, f64); 4] =
    [("left", 0, -1.0), ("right", 0, 1.0), ("up", 1, -1.0), ("down", 1, 1.0)];
const BUTTONS: [(&str, Button); 10] = [
    ("jump", |input| &mut input.jump),
    ("dash", |input| &mut input.dash),
    ("fire", |input| &mut input.fire),
    ("use", |input| &mut input.interact),
    ("view", |input| &mut input.view),
    ("fly", |input| &mut input.fly),
    ("sink", |input| &mut input.sink),
    ("boost", |input| &mut input.boost),
    ("skip", |input| &mut input.skip),
    ("restart", |input| &mut input.restart),
];

/// The input that holds all of `words`. Opposite ways cancel.
pub(super) fn read<'a>(words: impl Iterator<Item = &'a str>) -> Result<Input, Problem> {
    let mut input = Input::default();
    let mut pushed = [[false; 4]; STICKS.len()];
    for word in words {
        if let Some((name, values)) = word.split_once('=') {
            read_stick(&mut input, name, values)?;
            continue;
        }
        for name in word.split(SEPARATORS).filter(|name| !name.is_empty()) {
            if let Some((_, button)) =
                BUTTONS.iter().find(|(known, _)| known.eq_ignore_ascii_case(name))
            {
                *button(&mut input) = true;
                continue;
            }
            let (stick, way) = find_way(name).ok_or_else(|| unknown(name))?;
            if !std::mem::replace(&mut pushed[stick][way], true) {
                STICKS[stick].2(&mut input)[WAYS[way].1] += WAYS[way].2;
            }
        }
    }
    Ok(input)
}

/// A warning if `words` set a stick with `=` and also in another way, since one of them is lost.
pub(super) fn stick_given_twice<'a>(
    words: impl Iterator<Item = &'a str> + Clone,
) -> Option<Problem> {
    let mut exact = words.clone().filter_map(|word| Some(word.split_once('=')?.0));
    let twice = exact.find(|name| {
        let is_it = |stick: usize| names::same(STICKS[stick].0, name);
        let sets_it = |word: &&str| match word.split_once('=') {
            Some((other, _)) => names::same(other, name),
            None => word.split(SEPARATORS).filter_map(find_way).any(|(stick, _)| is_it(stick)),
        };
        words.clone().filter(sets_it).count() > 1
    })?;
    Some(Problem::warning(format!("this line sets `{twice}` twice"), "give it once, as x,y"))
}

fn find_way(name: &str) -> Option<(usize, usize)> {
    WAYS.iter().enumerate().find_map(|(index, (way, ..))| {
        let (prefix, end) = name.split_at_checked(name.len().checked_sub(way.len())?)?;
        let is_it =
            |stick: &(_, Option<&str>, _)| stick.1.is_some_and(|known| names::same(known, prefix));
        Some((STICKS.iter().position(is_it).filter(|_| end.eq_ignore_ascii_case(way))?, index))
    })
}

fn read_stick(input: &mut Input, name: &str, values: &str) -> Result<(), Problem> {
    let Some((name, prefix, pair)) = STICKS.iter().find(|stick| names::same(stick.0, name)) else {
        let remedy = names::suggest(name, STICKS.map(|stick| stick.0));
        return Err(Problem::error(format!("there is no stick `{}`", brief(name)), remedy));
    };
    let most = if prefix.is_some() { 1.0 } else { 1e6 };
    let number = |text: &str| text.parse().ok().filter(|n: &f64| n.abs() <= most);
    let (x, y) =
        values.split_once(',').and_then(|(x, y)| number(x).zip(number(y))).ok_or_else(|| {
            let remedy = format!("write x and y, each from -{most} to {most}, as in {name}=0.5,0");
            Problem::error(format!("`{name}` is `{}`", brief(values)), remedy)
        })?;
    *pair(input) = [x, y];
    Ok(())
}

fn unknown(name: &str) -> Problem {
    let prefixes = STICKS.iter().filter_map(|stick| stick.1);
    let ways = prefixes.flat_map(|prefix| WAYS.map(|way| format!("{prefix}{}", way.0)));
    let known: Vec<String> = ways.chain(BUTTONS.map(|button| button.0.to_owned())).collect();
    let remedy = names::suggest(name, known.iter().map(String::as_str));
    Problem::error(format!("there is no button `{}`", brief(name)), remedy)
}

/// As much of a text as a message should quote.
pub(super) fn brief(text: &str) -> String {
    text.chars().take(40).flat_map(char::escape_debug).collect()
}

/// The words that [`read`] turns into exactly this input, each after a space.
#[cfg_attr(target_arch = "wasm32", expect(dead_code))]
pub(super) fn write(mut input: Input) -> String {
    let mut words = String::new();
    for (name, prefix, pair) in STICKS {
        let axes = *pair(&mut input);
        match prefix.filter(|_| axes.iter().all(|axis| axis.fract() == 0.0)) {
            Some(prefix) => {
                let pushed = WAYS.iter().filter(|(_, axis, way)| axes[*axis] == *way);
                words.extend(pushed.flat_map(|(way, ..)| [" ", prefix, way]));
            }
            None if axes == [0.0; 2] => {}
            None => _ = write!(words, " {name}={},{}", axes[0], axes[1]),
        }
    }
    let held = BUTTONS.iter().filter(|(_, button)| *button(&mut input));
    words.extend(held.flat_map(|(name, _)| [" ", name]));
    words
}
