//! What the running tree has told the game.

use crate::sense::facts::Name;

#[derive(Clone, Debug, Default)]
pub(crate) struct Signals {
    /// Those of the last whole step.
    pub latest: Vec<Name>,
    /// Those of the last frame's earlier steps, which a slow game must not miss.
    pub earlier: Vec<Name>,
    /// Those of steps that do not count: a tree's that is fading out, or a trial step's.
    pub unheard: Vec<Name>,
    /// Whether `latest` is of the frame that is being played.
    stepped: bool,
}

impl Signals {
    /// Makes room for a tree that can raise this many.
    pub fn reserve(&mut self, count: usize) {
        for list in [&mut self.latest, &mut self.earlier, &mut self.unheard] {
            list.reserve(count);
        }
    }

    #[inline]
    pub fn begin_frame(&mut self) {
        self.earlier.clear();
        self.stepped = false;
    }

    #[inline]
    pub fn begin_step(&mut self) {
        if self.stepped {
            self.latest.iter().for_each(|&name| raise(&mut self.earlier, name));
        }
        self.latest.clear();
        self.stepped = true;
    }

    pub fn is_raised(&self, name: Name) -> bool {
        self.latest.contains(&name) || self.earlier.contains(&name)
    }
}

pub(crate) fn raise(signals: &mut Vec<Name>, name: Name) {
    if !signals.contains(&name) {
        signals.push(name);
    }
}
