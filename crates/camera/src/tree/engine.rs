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
//! leaf", and success and failure break out of a `Race`. Neighbouring leaves of a race share one
//! action, since a visit to a node costs more than most leaves do. This leans on how bonsai-bt 0.14
//! is written, so the test `branches` compares it with the plain way on random trees.

use bonsai_bt::{BT, Behavior, Status, UpdateArgs, UpdateEvent};

use super::node::Node;

/// Leaves that run one after another, until one has something to tell bonsai.
#[derive(Clone, Copy)]
struct LeafBatch {
    first: u16,
    last: u16,
}

/// What to tell bonsai of a result.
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
pub(crate) struct Engine {
    tree: BT<LeafBatch, ()>,
    /// One for each leaf.
    routes: Vec<Routes>,
    /// Whether each leaf succeeded in the last tick. `None` if it did not run.
    pub results: Vec<Option<bool>>,
}

impl Engine {
    pub fn new(root: &Node) -> Self {
        let mut routes = Vec::new();
        let mut race = Race { runners: Vec::new(), routes: &mut routes };
        race.add(root, Routes::always(GO_ON));
        Self { tree: BT::new(race.finish(), ()), results: vec![None; routes.len()], routes }
    }

    /// Runs the tree once. `run` gets one of `leaves`, and says whether it succeeded.
    #[inline]
    pub fn tick<L>(&mut self, leaves: &[L], mut run: impl FnMut(&L) -> bool) {
        let (routes, results) = (self.routes.as_slice(), self.results.as_mut_slice());
        results.fill(None);
        self.tree.tick(&Timeless, &mut move |args, ()| {
            let batch = || usize::from(args.action.first)..usize::from(args.action.last) + 1;
            let batch = leaves[batch()].iter().zip(&routes[batch()]).zip(&mut results[batch()]);
            for ((leaf, routes), result) in batch {
                let status =
                    if *result.insert(run(leaf)) { routes.success } else { routes.failure };
                if status != GO_ON {
                    return (status, 0.0);
                }
            }
            (GO_ON, 0.0)
        });
    }
}

struct Race<'a> {
    runners: Vec<Behavior<LeafBatch>>,
    routes: &'a mut Vec<Routes>,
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
        let index = usize::from(leaf);
        self.routes.resize(self.routes.len().max(index + 1), routes);
        self.routes[index] = routes;
        match self.runners.last_mut() {
            Some(Behavior::Action(batch)) if batch.last + 1 == leaf => batch.last = leaf,
            _ => self.runners.push(Behavior::Action(LeafBatch { first: leaf, last: leaf })),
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
        let mut own = Race { runners: Vec::new(), routes: self.routes };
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
