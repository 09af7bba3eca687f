//! What `tune` prints.

use std::path::Path;

use leadroom_measure::TunedTree;

use crate::cli::table;

/// The best tree's values and figures, then how the other trees did.
pub fn of(results: &[TunedTree]) -> String {
    let best = &results[0];
    let mut rows = vec![["property", "before", "tuned", "range", ""].map(String::from).to_vec()];
    rows.extend(best.properties.iter().map(|property| {
        let [low, high] = &property.range;
        vec![
            property.name.clone(),
            property.before.to_string(),
            property.value.to_string(),
            format!("{low} to {high}"),
            property.unit.clone(),
        ]
    }));
    let figures = [
        ("searched part, before", best.before.searched),
        ("searched part, tuned", best.validation.searched),
        ("held-out part, before", best.before.held_out),
        ("held-out part, tuned", best.validation.held_out),
        ("whole, before", best.before.whole),
        ("whole, result", best.figures),
    ];
    let conclusion = if best.is_changed() {
        "The values were tuned on the searched part, then refined on the whole. Only changes that \
         clearly pay were kept."
    } else {
        "No change clearly pays on this play, so every value stays as it was."
    };
    let mut text = format!(
        "{}\n\n{}\n\n{conclusion}",
        table::table(&rows, |column| (1..=3).contains(&column)),
        table::of_figures("", figures),
    );
    if results.len() > 1 {
        let label = |tuned: &TunedTree| {
            let verdict = if tuned.missed.is_empty() { "" } else { ", misses a requirement" };
            format!("{} (cost {:.1}{verdict})", tuned.tree.name(), tuned.figures.cost())
        };
        let labels: Vec<String> = results.iter().map(label).collect();
        let rows = labels.iter().zip(results).map(|(label, tuned)| (&**label, tuned.figures));
        text += &format!("\n\n{}", table::of_figures("tree", rows));
        text +=
            &format!("\n\nThe best tree is `{}`, and the values above are its.", best.tree.name());
    }
    text
}

/// The values to type into a zone.
pub fn for_tiled(zone: &str, best: &TunedTree) -> String {
    let tree = best.tree.name();
    format!("\n\nIn Tiled, give the zone `{zone}` the class {tree}{}", listed(best))
}

/// The values that were put into a zone.
pub fn written(zone: &str, map: &Path, best: &TunedTree) -> String {
    let (map, tree) = (map.display(), best.tree.name());
    format!("\n\nThe zone `{zone}` in {map} now runs {tree}{}", listed(best))
}

fn listed(best: &TunedTree) -> String {
    let lines: String = best.values().iter().map(|(name, v)| format!("\n  {name} = {v}")).collect();
    if lines.is_empty() { ".".to_owned() } else { format!(" with:{lines}") }
}
