//! The mistakes that a search can be told to make.

use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;

/// One change to the loop or the rules that learners really make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variation {
    Stack,
    MarkOnPop,
    NoVisited,
    UnmarkedStart,
    /// Notes a goal's depth and goes on popping until the queue is empty.
    Drain,
    /// Visited lacks the axis with this number.
    Forget(usize),
    Own(&'static OwnMistake),
}

impl Variation {
    pub fn own(self) -> Option<&'static OwnMistake> {
        if let Self::Own(mistake) = self { Some(mistake) } else { None }
    }
}

/// A variation that only one puzzle has.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct OwnMistake {
    pub name: &'static str,
    /// The mistake in a few words.
    pub title: Phrase,
    /// The mistake in a sentence.
    pub about: Phrase,
    pub effect: Effect,
    /// The function that the code on screen calls in place of the right one. Empty if the mistake is in visited.
    pub function: &'static str,
}

/// Which part of the search a puzzle's own mistake changes. The puzzle's `Space` carries out the first six, and
/// the search's visited the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Effect {
    Starts,
    Move,
    Legality,
    Goal,
    Win,
    /// An edge is stored at its first end only.
    OneWay,
    /// The state that this move leads to is queued without being marked.
    LeavesUnmarked(Move),
    /// When this move is refused, it marks the state that it would have led to.
    MarksRefused(Move),
    /// A marked state is never queued again, even at a smaller depth.
    FirstMarkFinal,
    /// Visited holds only the cell that this tile is on.
    KeepsPlaceOf(u8),
}

/// The variations that are switched on.
#[derive(Clone, Debug, Default, Eq)]
pub(crate) struct Variations(Vec<Variation>);

impl Variations {
    pub const NONE: Self = Self(Vec::new());

    /// Whether visited has this axis.
    pub fn keeps(&self, axis: usize) -> bool {
        !self.has(Variation::Forget(axis))
    }

    pub fn has(&self, variation: Variation) -> bool {
        self.0.contains(&variation)
    }

    pub fn has_own(&self, mistake: &'static OwnMistake) -> bool {
        self.has(Variation::Own(mistake))
    }

    pub fn has_effect(&self, effect: Effect) -> bool {
        self.own().any(|mistake| mistake.effect == effect)
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn own(&self) -> impl Iterator<Item = &'static OwnMistake> {
        self.0.iter().filter_map(|variation| variation.own())
    }

    /// The move that marks a state even when it is refused.
    pub fn marks_refused(&self) -> Option<Move> {
        self.own().find_map(|mistake| match mistake.effect {
            Effect::MarksRefused(step) => Some(step),
            _ => None,
        })
    }

    /// Whether any state is marked as it is queued.
    pub fn marks_on_queueing(&self) -> bool {
        !self.has(Variation::NoVisited) && !self.has(Variation::MarkOnPop)
    }

    /// Whether the state that `step` leads to is marked as it is queued.
    pub fn marks_after(&self, step: Move) -> bool {
        self.marks_on_queueing() && !self.has_effect(Effect::LeavesUnmarked(step))
    }

    /// The same variations, with this one switched on if it was off, and off if it was on.
    pub fn toggled(&self, variation: Variation) -> Self {
        let mut toggled = self.clone();
        if self.has(variation) {
            toggled.0.retain(|other| *other != variation);
        } else {
            toggled.0.push(variation);
        }
        toggled
    }
}

/// The order in which they were switched on does not count.
impl PartialEq for Variations {
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().all(|variation| other.has(*variation)) && other.0.iter().all(|variation| self.has(*variation))
    }
}

impl FromIterator<Variation> for Variations {
    fn from_iter<I: IntoIterator<Item = Variation>>(variations: I) -> Self {
        let mut all = Self::NONE;
        for variation in variations {
            if !all.has(variation) {
                all.0.push(variation);
            }
        }
        all
    }
}
