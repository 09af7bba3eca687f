//! Which of several cameras did best, in words.

use crate::{Figure, Figures};

/// The figures on which cameras are told apart, each with the least difference worth a mention and
/// the words for doing better.
const MERITS: [(Figure, f64, &str); 7] = [
    (Figure::Accel, 0.5, "moves most smoothly"),
    (Figure::Reversals, 0.5, "turns back least"),
    (Figure::Lost, 0.1, "loses the player least"),
    (Figure::Blind, 0.5, "hides least of what is coming"),
    (Figure::Room, 1.0, "leaves the most room ahead"),
    (Figure::Edge, 0.5, "keeps the player clearest of the edge"),
    (Figure::Slide, 0.1, "settles soonest after a stop"),
];
/// A camera shows enough if it is blind at most this percentage of the time, or about as little as
/// any other.
const BLIND_ENOUGH: f64 = 6.0;
/// With less room ahead than this percentage, a camera trails the player.
const ROOM_ENOUGH: f64 = 40.0;

/// Says which of these named cameras did best and at what, and where another did better. `None` for
/// fewer than two.
///
/// The best is the one with the lowest [cost](Figures::cost) among those that show enough: that
/// lose the player about as little as any, and are blind at most 6 % of the time or within a
/// quarter of the least. One with room under 40 counts only if all of those have so little.
pub fn best_camera_sentence(cameras: &[(&str, Figures)]) -> Option<String> {
    let [(_, first), _, ..] = cameras else { return None };
    if cameras.iter().all(|(_, figures)| figures.rounded() == first.rounded()) {
        return Some("The cameras did equally well.".to_owned());
    }
    let (best, best_figures) = best_camera(cameras)?;
    let (mut merits, mut others) = (Vec::new(), Vec::<(&str, Vec<String>)>::new());
    for (figure, notable, words) in MERITS {
        let Some([(leader, value), (_, next)]) = leading_two(cameras, figure) else { continue };
        let rival = if leader == best { next } else { best_figures[figure] };
        if (value - rival).abs() < notable {
            continue;
        }
        let [value, rival] = [value, rival].map(|value| figure.show(value));
        let merit = format!("{words} ({figure} {value} against {rival})");
        match others.iter_mut().find(|(name, _)| *name == leader) {
            _ if leader == best => merits.push(merit),
            Some((_, merits)) => merits.push(merit),
            None => others.push((leader, vec![merit])),
        }
    }
    let mut text = format!("{best} did best, as the calmest of those that show enough");
    if !merits.is_empty() {
        text += &format!(": it {}", listed(&merits));
    }
    for (name, merits) in others {
        text += &format!(". {name} {}", listed(&merits));
    }
    Some(text + ".")
}

/// The best of these named cameras, by the rule of [`best_camera_sentence`].
pub fn best_camera<'a>(cameras: &[(&'a str, Figures)]) -> Option<(&'a str, Figures)> {
    let mut kept = cameras.to_vec();
    for (figure, enough) in [(Figure::Lost, 0.1), (Figure::Blind, BLIND_ENOUGH)] {
        let least = kept.iter().map(|(_, figures)| figures[figure]).fold(f64::INFINITY, f64::min);
        kept.retain(|(_, figures)| figures[figure] <= enough.max(1.25 * least));
    }
    let has_room = |(_, figures): &(&str, Figures)| figures.room >= ROOM_ENOUGH;
    if kept.iter().any(has_room) {
        kept.retain(has_room);
    }
    kept.into_iter().min_by(|a, b| a.1.cost().total_cmp(&b.1.cost()))
}

/// The best and the second best at one figure, if all were measured on it.
fn leading_two<'a>(cameras: &[(&'a str, Figures)], figure: Figure) -> Option<[(&'a str, f64); 2]> {
    let values = cameras.iter().map(|(name, figures)| Some((*name, figures.get(figure)?)));
    let mut values: Vec<(&str, f64)> = values.collect::<Option<_>>()?;
    let sign = if figure.higher_is_better() { -1.0 } else { 1.0 };
    values.sort_by(|a, b| (sign * a.1).total_cmp(&(sign * b.1)));
    values.first_chunk().copied()
}

fn listed(items: &[String]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
        _ => items.concat(),
    }
}
