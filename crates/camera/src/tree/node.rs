//! A tree after reading: includes are spliced in, and every leaf works on one axis.

use crate::files::expression::{Expression, Formula};
use crate::sense::terrain::TerrainProbe;
use crate::values::kind::Kind;
use crate::want::blackboard::LeafContext;
use crate::want::leaves::{CustomLeaf, LeafKind, Need, Operand, Role};
use crate::{Leaf, Value};

/// No list of children is empty.
#[derive(Clone, Debug)]
pub(crate) enum Node {
    /// An index into the tree's leaves.
    Leaf(u16),
    Not(Box<Node>),
    /// Runs every child, and succeeds.
    Each(Vec<Node>),
    /// Runs children until one fails.
    Sequence(Vec<Node>),
    /// Runs children until one succeeds.
    Select(Vec<Node>),
}

impl Node {
    pub fn children(&self) -> &[Node] {
        match self {
            Self::Leaf(_) => &[],
            Self::Not(child) => std::slice::from_ref(child),
            Self::Each(children) | Self::Sequence(children) | Self::Select(children) => children,
        }
    }

    /// Calls `visit` on this node and then on all below it, with their depths.
    pub fn walk(&self, depth: usize, visit: &mut impl FnMut(&Node, usize)) {
        visit(self, depth);
        self.children().iter().for_each(|child| child.walk(depth + 1, visit));
    }

    /// This node's result, given its leaves'. `None` if it did not run.
    pub fn result(&self, of_leaf: &impl Fn(u16) -> Option<bool>) -> Option<bool> {
        let last = || self.children().iter().rev().find_map(|child| child.result(of_leaf));
        match self {
            &Self::Leaf(leaf) => of_leaf(leaf),
            Self::Not(_) => last().map(|succeeded| !succeeded),
            Self::Each(_) => last().map(|_| true),
            Self::Sequence(_) | Self::Select(_) => last(),
        }
    }
}

#[derive(Clone)]
pub(crate) enum Code {
    BuiltIn(&'static LeafKind),
    Custom(CustomLeaf),
    /// Stands for a leaf on the other axis, in a tree that is included for one axis.
    Skipped,
}

#[derive(Clone)]
pub(crate) struct LeafUse {
    pub code: Code,
    /// Its part of the tree's arguments.
    pub arguments: std::ops::Range<usize>,
    /// Its settings that are expressions.
    pub formulas: Vec<Formula>,
    pub axis: Option<usize>,
    pub slot: usize,
    pub label: String,
}

impl LeafUse {
    /// Says whether it succeeded. `operands` are those of the whole tree.
    #[inline(always)]
    pub fn run(
        &self,
        ctx: &mut LeafContext,
        operands: &mut [Operand],
        terrain: &Option<TerrainProbe>,
    ) -> bool {
        if !self.formulas.is_empty() {
            self.work_out(operands, ctx, false);
        }
        let operands = &operands[self.arguments.clone()];
        ctx.slot = self.slot;
        match &self.code {
            Code::BuiltIn(kind) => (kind.run)(ctx, operands),
            Code::Custom(custom) => (custom.run)(&mut Leaf::new(ctx, custom, operands, *terrain)),
            Code::Skipped => true,
        }
    }

    /// Puts the values of its `steady` expressions, or else of its others, among the tree's `operands`.
    #[inline(never)]
    pub fn work_out(&self, operands: &mut [Operand], ctx: &LeafContext, steady: bool) {
        for formula in self.formulas.iter().filter(|formula| formula.is_steady == steady) {
            operands[self.arguments.start + formula.setting].length =
                formula.evaluate(ctx, operands, self.axis);
        }
    }

    pub fn needs(&self, need: Need) -> bool {
        match self.code {
            Code::BuiltIn(kind) => kind.needs.contains(&need),
            Code::Custom(_) => need == Need::Path,
            Code::Skipped => false,
        }
    }

    pub fn only_asks(&self) -> bool {
        matches!(self.code, Code::BuiltIn(kind) if kind.role == Role::Condition)
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    Literal(Value),
    /// The name of a property.
    Property(String),
    /// An expression, and its text.
    Expression(Expression, String),
    /// The name of a property that an expression reads. It is no leaf's own argument, but it gets
    /// its value in the same way, so expressions follow zones and modifiers.
    Term(String),
}

#[derive(Clone, Debug)]
pub(crate) struct Argument {
    pub kind: Kind,
    pub source: Source,
}
