//! A tree's branches run as those of a plain bonsai tree do.

use std::sync::{Arc, Mutex};

use bonsai_bt::{BT, Behavior, Event, Status};
use leadroom_camera::{Camera, Property, Trees, ValueKind};
use serde_json::{Value as Json, json};

use crate::stage::Stage;

/// As many leaves of a game's own as one tree may have.
const MOST_LEAVES: usize = 16;

/// One tree in both forms. Its leaves are numbered from `leaves`.
fn random_tree(
    random: &mut fastrand::Rng,
    depth: u32,
    leaves: &mut usize,
) -> (Json, Behavior<usize>) {
    let kind = if depth == 0 { 0 } else { random.u8(0..5) };
    let count = if kind < 2 { usize::from(kind) } else { random.usize(1..4) };
    let (written, mut plain): (Vec<_>, Vec<_>) =
        (0..count).map(|_| random_tree(random, depth - 1, leaves)).unzip();
    match kind {
        0 => {
            *leaves += 1;
            (json!({ "probe": { "index": *leaves - 1 } }), Behavior::Action(*leaves - 1))
        }
        1 => (json!({ "not": written[0] }), Behavior::Invert(Box::new(plain.remove(0)))),
        2 => {
            let forgiven = plain.into_iter().map(|child| Behavior::AlwaysSucceed(Box::new(child)));
            (json!({ "each": written }), Behavior::Sequence(forgiven.collect()))
        }
        3 => (json!({ "sequence": written }), Behavior::Sequence(plain)),
        _ => (json!({ "select": written }), Behavior::Select(plain)),
    }
}

#[test]
fn the_same_leaves_run_in_the_same_order_as_in_plain_bonsai() {
    let probed = Arc::new(Mutex::new(([true; MOST_LEAVES], Vec::new())));
    let (mut trees, shared) = (Trees::new(), probed.clone());
    let index = Property::new("index", ValueKind::Number, 0, "Which leaf it is.");
    let defined = trees.define_leaf("probe", &[index], move |leaf| {
        let (index, mut probed) = (leaf.number("index") as usize, shared.lock().unwrap());
        probed.1.push(index);
        probed.0[index]
    });
    defined.unwrap();
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..1000 {
        let mut leaves = 0;
        let (written, plain) = random_tree(&mut random, 5, &mut leaves);
        if leaves > MOST_LEAVES {
            continue;
        }
        trees.add("random", &json!({ "version": 1, "behavior": written }).to_string());
        let mut stage = Stage::with(Camera::new(trees.get("random").unwrap()));
        let mut reference = BT::new(plain, ());
        for _ in 0..6 {
            let (succeeds, mut expected) = ([(); MOST_LEAVES].map(|()| random.bool()), Vec::new());
            *probed.lock().unwrap() = (succeeds, Vec::new());
            stage.step([0.0; 2]);
            reference.reset_bt();
            reference.tick(&Event::zero_dt_args(), &mut |args, ()| {
                expected.push(*args.action);
                (if succeeds[*args.action] { Status::Success } else { Status::Failure }, 0.0)
            });
            assert_eq!(probed.lock().unwrap().1, expected, "{written}");
        }
    }
}
