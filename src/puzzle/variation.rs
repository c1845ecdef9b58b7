use std::fmt;

use super::{AxisName, Move};

/// One change to the loop or the rules that learners really make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Variation {
    Stack,
    MarkOnPop,
    NoVisited,
    UnmarkedStart,
    Forget(AxisName),
    Drain,
    UnmarkedTurn,
    TurnIgnoresCorners,
    GoalIgnoresDir,
    MarkRefusedTurn,
    WallStopsBoth,
    BothFallWins,
}

impl Variation {
    /// Its bit in [`Variations`], and its name.
    #[inline]
    const fn identity(self) -> (u32, &'static str) {
        match self {
            Self::Stack => (0, "stack"),
            Self::MarkOnPop => (1, "mark-on-pop"),
            Self::NoVisited => (2, "no-visited"),
            Self::UnmarkedStart => (3, "unmarked-start"),
            Self::Drain => (4, "drain"),
            Self::UnmarkedTurn => (5, "unmarked-turn"),
            Self::TurnIgnoresCorners => (6, "turn-ignores-corners"),
            Self::GoalIgnoresDir => (7, "goal-ignores-dir"),
            Self::MarkRefusedTurn => (8, "mark-refused-turn"),
            Self::WallStopsBoth => (9, "wall-stops-both"),
            Self::BothFallWins => (10, "both-fall-wins"),
            Self::Forget(axis) => (16 + axis as u32, "forget"),
        }
    }

    /// The name without its axis.
    pub fn family(self) -> &'static str {
        self.identity().1
    }
}

impl fmt::Display for Variation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Forget(axis) => write!(f, "forget-{}", axis.as_str()),
            _ => f.write_str(self.family()),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Variations(u32);

impl Variations {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn has(self, variation: Variation) -> bool {
        self.0 & (1 << variation.identity().0) != 0
    }

    /// Whether the state that `step` leads to is marked as it is queued.
    pub fn marks_on_queueing(self, step: Move) -> bool {
        let is_unmarked_turn = step == Move::Turn && self.has(Variation::UnmarkedTurn);
        !(self.has(Variation::NoVisited) || self.has(Variation::MarkOnPop) || is_unmarked_turn)
    }

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn toggled(self, variation: Variation) -> Self {
        Self(self.0 ^ (1 << variation.identity().0))
    }
}

impl FromIterator<Variation> for Variations {
    fn from_iter<I: IntoIterator<Item = Variation>>(variations: I) -> Self {
        Self(variations.into_iter().fold(0, |bits, each| bits | (1 << each.identity().0)))
    }
}
