//! Which of its two searches a lesson shows, as its bookmarks pass.

use super::model::{Scenario, Shown};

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
