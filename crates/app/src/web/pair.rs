//! Two cameras side by side, in plain words: `Pair` in `web/types.d.ts`.

use serde_json::{Value, json};

use crate::Session;
use leadroom_camera::{STEP, Tree};
use leadroom_measure::{Figure, Figures, best_camera};

/// Words that changed more often could not be read.
const STEPS_BETWEEN: u64 = 120;
/// Less play than this says little.
const LEAST_SECONDS: f64 = 3.0;

/// A figure that the page shows.
struct Merit {
    figure: Figure,
    label: &'static str,
    /// The least difference that is worth a mention.
    notable: f64,
    /// What a camera does that has less of it.
    praise: &'static str,
}

#[rustfmt::skip]
const MERITS: [Merit; 4] = [
    Merit { figure: Figure::Accel, label: "Speeding up and braking, tiles/s²", notable: 0.5, praise: "moves more smoothly" },
    Merit { figure: Figure::Reversals, label: "Changes of direction a minute", notable: 1.5, praise: "turns back less" },
    Merit { figure: Figure::Blind, label: "Way ahead hidden, % of the time", notable: 1.0, praise: "shows more of what is coming" },
    Merit { figure: Figure::Lost, label: "Player lost, % of the time", notable: 0.1, praise: "keeps the player in view" },
];

/// The words as they were last worked out.
#[derive(Default)]
pub struct Scoreboard {
    /// The period and the trees that they are of.
    basis: Option<(u64, [Option<Tree>; 2])>,
    words: Value,
}

impl Scoreboard {
    pub fn of(&mut self, session: &Session) -> &Value {
        let (game, rival) = (&session.game, session.lab.history().rival());
        let basis = rival.map(|rival| {
            (game.steps() / STEPS_BETWEEN, [game.forced_tree().cloned(), rival.tree().cloned()])
        });
        if self.basis != basis {
            self.words = basis.as_ref().map_or(Value::Null, |(_, trees)| words(session, trees));
            self.basis = basis;
        }
        &self.words
    }
}

fn words(session: &Session, trees: &[Option<Tree>; 2]) -> Value {
    let (game, history) = (&session.game, session.lab.history());
    let seconds = game.steps().saturating_sub(history.span()[0]) as f64 * STEP;
    let figures = (history.figures(game, |tick| Some(tick.frame)))
        .zip(history.figures(game, |tick| tick.rival))
        .filter(|_| seconds >= LEAST_SECONDS)
        .map(<[Figures; 2]>::from);
    let trees = trees.each_ref().map(Option::as_ref);
    let names = trees.map(|tree| tree.map_or("each zone's own", Tree::name));
    let row = |merit: &Merit| {
        let value = |of: Figures| merit.figure.show(of[merit.figure]);
        let values = figures.map_or_else(|| ["–", "–"].map(String::from), |both| both.map(value));
        json!({ "label": merit.label, "values": values, "better": figures.and_then(|both| merit.leader(both)) })
    };
    // Few cameras ever lose the player, and a phone has no room for a row of zeros.
    let is_shown = |merit: &&Merit| {
        merit.figure != Figure::Lost || figures.is_some_and(|both| merit.leader(both).is_some())
    };
    json!({
        "trees": trees.map(|tree| tree.map_or("", Tree::name)),
        "descriptions": trees.map(what_it_does),
        "verdict": figures.map_or("Measuring both cameras on the same run…".to_owned(), |both| verdict(names, both)),
        "figures": MERITS.iter().filter(is_shown).map(row).collect::<Vec<_>>(),
    })
}

/// The first sentence of its description.
fn what_it_does(tree: Option<&Tree>) -> &str {
    let zones = "Runs the tree that the level's designer chose for each zone.";
    let sentence = tree.map_or(zones, Tree::description).split_inclusive(". ").next();
    sentence.map_or("This tree has no description.", str::trim_end)
}

impl Merit {
    /// Which camera is notably better at it.
    fn leader(&self, figures: [Figures; 2]) -> Option<usize> {
        let [first, second] = figures.map(|figures| figures[self.figure]);
        let notable = self.notable.max(0.1 * first.max(second));
        ((first - second).abs() >= notable).then_some(usize::from(second < first))
    }
}

/// The better camera is chosen as `leadroom compare` chooses it.
fn verdict(names: [&str; 2], figures: [Figures; 2]) -> String {
    let best = best_camera(&[(names[0], figures[0]), (names[1], figures[1])]);
    let better = usize::from(best.is_some_and(|(_, best)| best != figures[0]));
    let [merits, faults] = [better, 1 - better].map(|camera| {
        let led = MERITS.iter().filter(|merit| merit.leader(figures) == Some(camera));
        let praise: Vec<&str> = led.map(|merit| merit.praise).collect();
        match &praise[..] {
            [most @ .., last] if !most.is_empty() => format!("{} and {last}", most.join(", ")),
            _ => praise.concat(),
        }
    });
    let (name, other) = (names[better], names[1 - better]);
    match (&*merits, &*faults) {
        ("", "") => "So far there is little to choose between them.".to_owned(),
        ("", _) => format!("It is close so far, though {other} {faults}."),
        (_, "") => format!("{name} is doing better: it {merits}."),
        _ => format!("{name} is doing better: it {merits}, though {other} {faults}."),
    }
}
