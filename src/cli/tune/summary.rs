//! What `tune` prints.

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
        ("whole, refined", best.figures),
    ];
    let mut text = format!(
        "{}\n\n{}\n\nThe values were tuned on the searched part, then refined on the whole.",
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
    let mut text =
        format!("\n\nIn Tiled, give the zone `{zone}` the class {} and:", best.tree.name());
    for (name, value) in best.values() {
        text += &format!("\n  {name} = {value}");
    }
    text
}
