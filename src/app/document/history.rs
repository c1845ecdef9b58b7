//! Undo and redo: the versions that a document has been through.

use std::sync::Arc;

use super::staleness::NoteBases;
use crate::puzzle::Board;
use crate::scenario::{Bookmark, OwnQuestion, Scenario, Wording};
use crate::search::Cursor;

/// How many edits can be undone. More steps cost more memory.
const MAX_UNDO_STEPS: usize = 500;
/// A step may hold a whole board, so a large scenario gets only as many steps as fit in this.
const MAX_UNDO_BYTES: usize = 200_000_000;
/// This many edits can be undone however large the scenario is.
const MIN_UNDO_STEPS: usize = 2;

/// The part of a document that edits change. The cursor, the view and the search's settings are only ways of looking
/// at it, and are not undone.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Version {
    /// A watched run has no board.
    pub board: Option<Board>,
    pub title: Wording,
    pub notes: Wording,
    pub bookmarks: Arc<Vec<Bookmark>>,
    pub bases: NoteBases,
    pub opening: Cursor,
}

impl Version {
    /// Whether `others` are this version's bookmarks. Staleness is left out, as it follows from the rest.
    pub fn has_bookmarks(&self, others: &Arc<Vec<Bookmark>>) -> bool {
        Arc::ptr_eq(others, &self.bookmarks) || others.iter().map(written).eq(self.bookmarks.iter().map(written))
    }
}

/// The part of a bookmark that its author wrote.
fn written(bookmark: &Bookmark) -> impl PartialEq {
    (bookmark.cursor, bookmark.view, &bookmark.question, &bookmark.note)
}

/// What the user is dragging or typing. Edits in a row with the same gesture undo as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Stroke,
    Resize,
    K,
    Ends,
    Title,
    Notes,
    /// Typing the note of the bookmark with this index.
    Note(usize),
    Question(usize, QuestionText),
}

/// One of the texts of a teacher's own question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum QuestionText {
    Question,
    Choice(usize),
    Answer,
    Reason,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub(super) struct History {
    undo: Vec<Version>,
    redo: Vec<Version>,
    /// The gesture of the last edit, while it can still go on.
    gesture: Option<Gesture>,
}

impl History {
    /// Notes an edit that has turned `before` into `edited`.
    pub fn record(&mut self, before: Version, gesture: Option<Gesture>, edited: &Scenario) {
        let continues_gesture = gesture.is_some() && gesture == self.gesture;
        if !continues_gesture {
            let max_steps = (MAX_UNDO_BYTES / edited.bytes().max(1)).clamp(MIN_UNDO_STEPS, MAX_UNDO_STEPS);
            self.undo.push(before);
            self.undo.drain(..self.undo.len().saturating_sub(max_steps));
        }
        self.redo.clear();
        self.gesture = gesture;
    }

    /// The version from before `gesture` began, if that gesture is under way.
    pub fn before(&self, gesture: Gesture) -> Option<&Version> {
        if self.gesture == Some(gesture) { self.undo.last() } else { None }
    }

    pub fn end_gesture(&mut self) {
        self.gesture = None;
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.redo.is_empty()
    }

    /// Returns the version before `current`, and keeps `current` for a redo.
    pub fn undo(&mut self, current: Version) -> Option<Version> {
        let earlier = self.undo.pop()?;
        self.redo.push(current);
        self.end_gesture();
        Some(earlier)
    }

    /// Returns the version that was last undone, and keeps `current` for an undo.
    pub fn redo(&mut self, current: Version) -> Option<Version> {
        let later = self.redo.pop()?;
        self.undo.push(current);
        self.end_gesture();
        Some(later)
    }

    /// Follows the bookmark of `current` that is at `cursor` back through the edits, to the last teacher's question
    /// that it had.
    pub fn earlier_question(&self, current: &[Bookmark], mut cursor: Cursor) -> Option<&Arc<OwnQuestion>> {
        let mut later = current;
        for version in self.undo.iter().rev() {
            let earlier = version.bookmarks.as_slice();
            let bookmark = match bookmark_at(earlier, cursor) {
                Some(bookmark) => bookmark,
                // This edit moved it to that cursor, or added it.
                None => earlier.iter().find(|bookmark| bookmark_at(later, bookmark.cursor).is_none())?,
            };
            if let Some(question) = bookmark.own_question() {
                return Some(question);
            }
            cursor = bookmark.cursor;
            later = earlier;
        }
        None
    }
}

fn bookmark_at(bookmarks: &[Bookmark], cursor: Cursor) -> Option<&Bookmark> {
    bookmarks.iter().find(|bookmark| bookmark.cursor == cursor)
}
