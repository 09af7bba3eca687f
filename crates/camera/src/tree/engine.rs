//! Runs a tree on bonsai-bt without allocating.
//!
//! bonsai's `Sequence` and `Select` clone each child as they enter it, and a finished tree must be
//! rebuilt, so the plain way costs some thirty allocations a step. Two of its nodes keep their
//! children as they are:
//!
//! - `Race` ticks its children in order on every tick, and stops at the first that is not running.
//! - `While(condition, [body])` ticks both unless the condition stops it, passes the body's failure
//!   on and turns its success into running, as long as the event carries no time.
//!
//! So a tree is rewritten once into those two, and never finishes. Running means "go on to the next
//! leaf", and success and failure break out of a `Race`. Leaves with no decision between them share
//! one action, since a visit to a node costs more than most leaves do. This leans on how bonsai-bt
//! 0.14 is written, so the test below compares it with the plain way on random trees.

use bonsai_bt::{BT, Behavior, Status, UpdateArgs, UpdateEvent};

use super::node::Node;

/// Leaves that run one after another, and what to tell bonsai of the last one's result.
#[derive(Clone, Copy)]
struct LeafBatch {
    first: u16,
    last: u16,
    routes: Routes,
}

#[derive(Clone, Copy, PartialEq)]
struct Routes {
    success: Status,
    failure: Status,
}

const GO_ON: Status = Status::Running;

impl Routes {
    fn always(status: Status) -> Self {
        Self { success: status, failure: status }
    }

    fn swapped(self) -> Self {
        Self { success: self.failure, failure: self.success }
    }
}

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
pub(crate) struct Engine(BT<LeafBatch, ()>);

impl Engine {
    /// `can_fail` says which leaves ever do.
    pub fn new(root: &Node, can_fail: &dyn Fn(usize) -> bool) -> Self {
        let mut race = Race { runners: Vec::new(), can_fail };
        race.add(root, Routes::always(GO_ON));
        Self(BT::new(race.finish(), ()))
    }

    /// Runs the tree once. `run` gets a leaf's index and says whether it succeeded.
    #[inline]
    pub fn tick(&mut self, mut run: impl FnMut(usize) -> bool) {
        self.0.tick(&Timeless, &mut |args, ()| {
            let LeafBatch { first, last, routes } = *args.action;
            let mut leaf = usize::from(first);
            loop {
                let succeeded = run(leaf);
                if leaf == usize::from(last) {
                    return (if succeeded { routes.success } else { routes.failure }, 0.0);
                }
                leaf += 1;
            }
        });
    }
}

struct Race<'a> {
    runners: Vec<Behavior<LeafBatch>>,
    can_fail: &'a dyn Fn(usize) -> bool,
}

impl Race<'_> {
    fn finish(self) -> Behavior<LeafBatch> {
        <[_; 1]>::try_from(self.runners).map_or_else(Behavior::Race, |[only]| only)
    }

    /// Adds the runners that stand for `node`.
    fn add(&mut self, node: &Node, routes: Routes) {
        match node {
            &Node::Leaf(leaf) => self.add_leaf(leaf, routes),
            Node::Not(child) => self.add(child, routes.swapped()),
            Node::Each(children) => {
                for (i, child) in children.iter().enumerate() {
                    let after = if i + 1 == children.len() { routes.success } else { GO_ON };
                    self.add(child, Routes::always(after));
                }
            }
            Node::Sequence(children) => self.add_chain(children, routes, |routes| routes),
            // A select is a sequence with success and failure exchanged, inside and out.
            Node::Select(children) => self.add_chain(children, routes.swapped(), Routes::swapped),
        }
    }

    fn add_leaf(&mut self, leaf: u16, routes: Routes) {
        let can_fail = (self.can_fail)(leaf.into());
        let routes = if can_fail { routes } else { Routes::always(routes.success) };
        match self.runners.last_mut() {
            Some(Behavior::Action(run))
                if run.routes == Routes::always(GO_ON) && run.last + 1 == leaf =>
            {
                (run.last, run.routes) = (leaf, routes);
            }
            _ => self.runners.push(Behavior::Action(LeafBatch { first: leaf, last: leaf, routes })),
        }
    }

    /// Adds `children` so that each runs only if the one before succeeded, with its routes mapped.
    fn add_chain(&mut self, children: &[Node], routes: Routes, map_routes: fn(Routes) -> Routes) {
        let add_all = |race: &mut Race, routes: Routes| {
            for (i, child) in children.iter().enumerate() {
                let success = if i + 1 == children.len() { routes.success } else { GO_ON };
                race.add(child, map_routes(Routes { success, ..routes }));
            }
        };
        if routes.failure != GO_ON {
            return add_all(self, routes);
        }
        // Skipping the other children and then going on takes a race of its own to break out of.
        let success = if routes.success == GO_ON { GO_ON } else { Status::Failure };
        let mut own = Race { runners: Vec::new(), can_fail: self.can_fail };
        add_all(&mut own, Routes { success, failure: Status::Success });
        let body = vec![own.finish()];
        // Only failure gets out of the loop round it, so a success that must is inverted twice.
        let wrapped = if routes.success == Status::Success {
            Behavior::Invert(Box::new(Behavior::While(Box::new(Behavior::WaitForever), body)))
        } else {
            // The condition is ticked anyway, so the runner before may as well be it.
            Behavior::While(Box::new(self.runners.pop().unwrap_or(Behavior::WaitForever)), body)
        };
        self.runners.push(wrapped);
    }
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
            let can_fail: Vec<bool> = (0..leaves).map(|_| random.u8(..3) > 0).collect();
            let mut engine = Engine::new(&tree, &|leaf| can_fail[leaf]);
            let mut reference = BT::new(plain(&tree), ());
            for _ in 0..6 {
                let succeeds: Vec<bool> =
                    can_fail.iter().map(|can| !can || random.bool()).collect();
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
