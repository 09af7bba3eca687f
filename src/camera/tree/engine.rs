//! Runs a tree on bonsai-bt without allocating.
//!
//! bonsai's `Sequence` and `Select` clone each child as they enter it, and a finished tree must be
//! rebuilt, so the plain way costs some thirty allocations a step. Two of its nodes keep their
//! children as they are:
//!
//! - `Race` ticks its children in order on every tick, and stops at the first that is not running.
//! - `While(WaitForever, [x])` turns the success of `x` into running and passes its failure on,
//!   as long as the event carries no time.
//!
//! So a tree is rewritten once into those two, and never finishes. Running means "go on to the next
//! leaf", and success and failure break out of a `Race`. This leans on how bonsai-bt 0.14 is
//! written, so the test below compares it with the plain way on random trees.

use bonsai_bt::{BT, Behavior, Status, UpdateArgs, UpdateEvent};

use super::node::Node;

/// A leaf, with the status to give bonsai when it succeeds and when it fails.
#[derive(Clone, Copy)]
struct Routed {
    leaf: u16,
    routes: Routes,
}

#[derive(Clone, Copy)]
struct Routes {
    success: Status,
    failure: Status,
}

const GO_ON: Status = Status::Running;

struct Timeless;

impl UpdateEvent for Timeless {
    fn from_update_args(_: &UpdateArgs, _: &Self) -> Option<Self> {
        Some(Self)
    }

    fn update<U, F: FnMut(&UpdateArgs) -> U>(&self, _: F) -> Option<U> {
        None
    }
}

#[derive(Clone)]
pub(crate) struct Engine(BT<Routed, ()>);

impl Engine {
    pub fn new(root: &Node) -> Self {
        let mut runners = Vec::new();
        rewrite(root, Routes { success: GO_ON, failure: GO_ON }, &mut runners);
        Self(BT::new(Behavior::Race(runners), ()))
    }

    /// Runs the tree once. `run` gets a leaf's index and says whether it succeeded.
    #[inline]
    pub fn tick(&mut self, mut run: impl FnMut(usize) -> bool) {
        self.0.tick(&Timeless, &mut |args, ()| {
            let Routed { leaf, routes } = *args.action;
            (if run(leaf.into()) { routes.success } else { routes.failure }, 0.0)
        });
    }
}

/// Adds the runners that stand for `node` to a race.
fn rewrite(node: &Node, routes: Routes, race: &mut Vec<Behavior<Routed>>) {
    let swapped = |routes: Routes| Routes { success: routes.failure, failure: routes.success };
    match node {
        &Node::Leaf(leaf) => race.push(Behavior::Action(Routed { leaf, routes })),
        Node::Not(child) => rewrite(child, swapped(routes), race),
        Node::Each(children) => {
            for (i, child) in children.iter().enumerate() {
                let after = if i + 1 == children.len() { routes.success } else { GO_ON };
                rewrite(child, Routes { success: after, failure: after }, race);
            }
        }
        Node::Sequence(children) => chain(children, routes, |routes| routes, race),
        // A select is a sequence with success and failure exchanged, inside and out.
        Node::Select(children) => chain(children, swapped(routes), swapped, race),
    }
}

/// Adds `children` so that each runs only if the one before succeeded, as seen through `lens`.
fn chain(
    children: &[Node],
    routes: Routes,
    lens: impl Fn(Routes) -> Routes,
    race: &mut Vec<Behavior<Routed>>,
) {
    let add_all = |routes: Routes, race: &mut Vec<Behavior<Routed>>| {
        for (i, child) in children.iter().enumerate() {
            let success = if i + 1 == children.len() { routes.success } else { GO_ON };
            rewrite(child, lens(Routes { success, ..routes }), race);
        }
    };
    if routes.failure != GO_ON {
        return add_all(routes, race);
    }
    // Skipping the other children and then going on takes a race of its own to break out of. Only
    // failure gets out of the loop round it, so a success that must get out is inverted twice.
    let success = if routes.success == GO_ON { GO_ON } else { Status::Failure };
    let mut own = Vec::new();
    add_all(Routes { success, failure: Status::Success }, &mut own);
    let fenced = Behavior::While(Box::new(Behavior::WaitForever), vec![Behavior::Race(own)]);
    race.push(match routes.success {
        Status::Success => Behavior::Invert(Box::new(fenced)),
        _ => fenced,
    });
}

#[cfg(test)]
mod tests {
    use super::*;

    fn random_tree(random: &mut fastrand::Rng, depth: u32, leaves: &mut u16) -> Node {
        let kind = if depth == 0 { 0 } else { random.u8(0..5) };
        let count = if kind < 2 { usize::from(kind) } else { random.usize(1..4) };
        let mut children: Vec<Node> =
            (0..count).map(|_| random_tree(random, depth - 1, leaves)).collect();
        match kind {
            0 => {
                *leaves += 1;
                Node::Leaf(*leaves - 1)
            }
            1 => Node::Not(Box::new(children.remove(0))),
            2 => Node::Each(children),
            3 => Node::Sequence(children),
            _ => Node::Select(children),
        }
    }

    fn plain(node: &Node) -> Behavior<u16> {
        let forgiven = |child| Behavior::AlwaysSucceed(Box::new(plain(child)));
        match node {
            &Node::Leaf(leaf) => Behavior::Action(leaf),
            Node::Not(child) => Behavior::Invert(Box::new(plain(child))),
            Node::Each(children) => Behavior::Sequence(children.iter().map(forgiven).collect()),
            Node::Sequence(children) => Behavior::Sequence(children.iter().map(plain).collect()),
            Node::Select(children) => Behavior::Select(children.iter().map(plain).collect()),
        }
    }

    #[test]
    fn runs_the_same_leaves_in_the_same_order_as_plain_bonsai() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..2000 {
            let mut leaves = 0;
            let tree = random_tree(&mut random, 5, &mut leaves);
            let (mut engine, mut reference) = (Engine::new(&tree), BT::new(plain(&tree), ()));
            for _ in 0..6 {
                let succeeds: Vec<bool> = (0..leaves).map(|_| random.bool()).collect();
                let (mut ran, mut expected) = (Vec::new(), Vec::new());
                engine.tick(|leaf| {
                    ran.push(leaf);
                    succeeds[leaf]
                });
                reference.reset_bt();
                reference.tick(&bonsai_bt::Event::zero_dt_args(), &mut |args, ()| {
                    let leaf = usize::from(*args.action);
                    expected.push(leaf);
                    (if succeeds[leaf] { Status::Success } else { Status::Failure }, 0.0)
                });
                assert_eq!(ran, expected, "{tree:?}");
            }
        }
    }
}
