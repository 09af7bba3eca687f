//! The shape of a cutscene's tree.

use bonsai_bt::Behavior;

#[derive(Clone, Debug)]
pub(in crate::director) enum SceneNode {
    /// An index into the scene's actions.
    Leaf(usize),
    /// Runs its children one after another.
    Sequence(Vec<SceneNode>),
    /// Runs its children together, until all have ended.
    Parallel(Vec<SceneNode>),
    /// Runs its children together, until one has ended.
    Race(Vec<SceneNode>),
}

impl SceneNode {
    /// A node that ends at once.
    pub const EMPTY: Self = Self::Sequence(Vec::new());

    /// What is left to run once these leaves have ended, or `None` if nothing is.
    pub fn without(&self, ended: &[usize]) -> Option<Self> {
        let left = |child: &Self| child.without(ended);
        let rest = match self {
            Self::Leaf(leaf) => return (!ended.contains(leaf)).then_some(Self::Leaf(*leaf)),
            Self::Sequence(all) => Self::Sequence(all.iter().filter_map(left).collect()),
            Self::Parallel(all) => Self::Parallel(all.iter().filter_map(left).collect()),
            Self::Race(all) => Self::Race(all.iter().map(left).collect::<Option<_>>()?),
        };
        (!rest.is_empty()).then_some(rest)
    }

    fn is_empty(&self) -> bool {
        matches!(self, Self::Sequence(all) | Self::Parallel(all) | Self::Race(all) if all.is_empty())
    }

    /// The same tree for bonsai-bt.
    pub fn behavior(&self) -> Behavior<usize> {
        let each = |children: &[Self]| children.iter().map(Self::behavior).collect();
        match self {
            // bonsai-bt panics on a branch with no children.
            _ if self.is_empty() => Behavior::Wait(0.0),
            Self::Leaf(leaf) => Behavior::Action(*leaf),
            Self::Sequence(children) => Behavior::Sequence(each(children)),
            Self::Parallel(children) => Behavior::WhenAll(each(children)),
            Self::Race(children) => Behavior::Race(each(children)),
        }
    }
}
