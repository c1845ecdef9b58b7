//! What a worksheet is made from.

use std::ops::RangeInclusive;

use crate::program::infer::Watched;
use crate::scenario::Scenario;
use crate::search::{Moment, Recording};
use crate::text::{Lang, t};

/// One student's worksheet, or its key. The two have the same pages.
pub(crate) struct Handout<'a> {
    pub scenario: &'a Scenario,
    /// The search of the scenario's board, of a variant of that, or of its program. It is recorded as far as `pops`.
    pub recording: &'a Recording,
    pub watched: Option<&'a Watched>,
    /// The first is the example.
    pub pops: RangeInclusive<u32>,
    pub is_key: bool,
    /// Set if it is one of several variants.
    pub number: Option<usize>,
    pub lang: Lang,
}

/// What does not fit on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TooLarge {
    Board,
    Visited,
}

impl Handout<'_> {
    pub(super) fn end(&self) -> Moment<'_> {
        self.recording.at(*self.pops.end())
    }

    /// The last pop that is filled in.
    pub(super) fn filled(&self) -> Moment<'_> {
        if self.is_key { self.end() } else { self.recording.at(*self.pops.start()) }
    }

    /// The scenario's title, or else one made from this sheet's board.
    pub(super) fn title(&self) -> String {
        let Some(puzzle) = self.recording.puzzle() else { return self.lang.title(self.scenario) };
        let board = puzzle.board().clone();
        self.lang.title(&Scenario { title: self.scenario.title.clone(), ..Scenario::new(board) })
    }

    /// Such as "Sheet 3 · Answer key".
    pub(super) fn label(&self) -> String {
        let mut parts = Vec::new();
        if let Some(number) = self.number {
            parts.push(t!(self.lang, "sheet-number", number));
        }
        if self.is_key {
            parts.push(t!(self.lang, "sheet-key"));
        }
        parts.join(" · ")
    }
}
