//! The score of Predict. An answer counts only if it was given before the right one had been on screen.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::search::Cursor;

/// What a question is about.
#[derive(Clone, Copy)]
pub(super) enum Topic {
    /// What a pop does after `asked_at`.
    Pop { pop: u32, asked_at: Cursor },
    /// Whatever the teacher asks at this bookmark.
    Own(Cursor),
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Score {
    right: u32,
    answered: u32,
    /// The furthest that the search has been shown.
    shown: Cursor,
    revealed_pops: BTreeSet<u32>,
    revealed_bookmarks: BTreeSet<Cursor>,
}

impl Score {
    /// How many answers were right, and how many there were.
    pub fn so_far(&self) -> Option<(u32, u32)> {
        (self.answered > 0).then_some((self.right, self.answered))
    }

    /// Forgets that anything after `cursor` was shown, since a class may see a whole search and then go back to predict
    /// it.
    pub fn start_at(&mut self, cursor: Cursor) {
        self.shown = cursor;
    }

    pub fn note_shown(&mut self, cursor: Cursor) {
        self.shown = self.shown.max(cursor);
    }

    /// Whether the answer has been on screen.
    pub fn has_shown(&self, topic: Topic) -> bool {
        match topic {
            Topic::Pop { pop, asked_at } => self.shown > asked_at || self.revealed_pops.contains(&pop),
            Topic::Own(bookmark) => self.revealed_bookmarks.contains(&bookmark),
        }
    }

    /// Notes that the answer is out, and scores the user's. `is_right` is `None` if they gave none.
    pub fn reveal(&mut self, topic: Topic, is_right: Option<bool>) {
        if let Some(is_right) = is_right
            && !self.has_shown(topic)
        {
            self.answered += 1;
            if is_right {
                self.right += 1;
            }
        }
        match topic {
            Topic::Pop { pop, .. } => self.revealed_pops.insert(pop),
            Topic::Own(bookmark) => self.revealed_bookmarks.insert(bookmark),
        };
    }
}
