//! Trees that ease keep the paths that the release gave them.
//!
//! `released-paths.csv` has a view every 5 s, on the first course and on the demo's script. It leaves
//! out `foresight` and `top-down`, which have changed, and the Vista, whose zoom used to dip.

use std::collections::HashMap;

use crate::support::Desk;

#[test]
fn every_tree_that_eases_keeps_its_path() {
    let desk = Desk::new();
    desk.write("course.csv", &desk.out("course --seed 1"));
    desk.write("demo.txt", include_str!("../levels/demo.txt"));
    let mut paths: HashMap<(&str, &str), Vec<String>> = HashMap::new();
    for row in include_str!("released-paths.csv").lines().skip(1) {
        let cells: Vec<&str> = row.split(',').collect();
        let (play, tree, frame) = (cells[0], cells[1], cells[2].parse::<usize>().unwrap());
        let lines = paths.entry((play, tree)).or_insert_with(|| {
            let command =
                if play == "demo" { "simulate --input demo.txt" } else { "follow course.csv" };
            desk.out(&format!("{command} --tree {tree}")).lines().map(str::to_owned).collect()
        });
        let now: HashMap<&str, &str> =
            lines[0].split(',').zip(lines[frame + 1].split(',')).collect();
        for (column, released) in ["x", "y", "view_h"].into_iter().zip(&cells[3..]) {
            let off = now[column].parse::<f64>().unwrap() - released.parse::<f64>().unwrap();
            assert!(off.abs() < 0.021, "{row}: {column} is off by {off}");
        }
    }
}
