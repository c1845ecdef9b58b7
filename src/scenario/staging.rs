//! What a bookmark puts on screen to go with its note.

use super::model::{Enlarged, Scenario, Shown};
use crate::puzzle::Coords;

/// States are given by their values, which outlast an edit of the board as their ids do not.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Staging {
    /// A state whose pieces are drawn as a ghost.
    pub ghost: Option<Coords>,
    /// The state that a path from the start leads to.
    pub path: Option<Coords>,
    /// The states at the tail and at the head of an arrow.
    pub arrow: Option<[Coords; 2]>,
    pub enlarged: Option<Enlarged>,
    /// Which searches of a comparison are shown. Unlike the rest, this holds until a later bookmark changes it.
    pub search: Option<Shown>,
}

impl Staging {
    /// The side that is shown by itself, if one is.
    pub fn lone_side(&self) -> Option<usize> {
        match self.search? {
            Shown::Both => None,
            Shown::Correct => Some(0),
            Shown::Changed => Some(1),
        }
    }

    pub fn states(&self) -> impl Iterator<Item = &Coords> {
        self.ghost.iter().chain(&self.path).chain(self.arrow.iter().flatten())
    }
}

impl Scenario {
    /// A lesson that ends on the correct search alone is about that search. This is it without the mistake that it
    /// opens on, for what has only one search, such as a worksheet. Any other scenario stays as it is.
    pub fn without_opening_mistake(&self) -> Self {
        let mut taught = self.clone();
        if self.shown_after(self.bookmarks.len()) == Shown::Correct
            && let Some(search) = taught.board_search_mut()
        {
            search.settings = search.settings.baseline(search.board.kind.schema());
            let is_about_correct = |index: &usize| self.shown_after(*index) != Shown::Changed;
            let kept = (0..self.bookmarks.len()).filter(is_about_correct).map(|index| self.bookmarks[index].clone());
            *taught.bookmarks_mut() = kept.collect();
        }
        taught
    }

    /// The searches that are shown once the first `count` bookmarks have been passed.
    pub fn shown_after(&self, count: usize) -> Shown {
        // A stale note may be about quite another comparison, which must not lose a side for it.
        if self.bookmarks.iter().any(|bookmark| bookmark.stale) {
            return Shown::Both;
        }
        self.bookmarks[..count].iter().rev().find_map(|bookmark| bookmark.staging.search).unwrap_or(Shown::Both)
    }
}
