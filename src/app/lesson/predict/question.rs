//! One question on screen.

use super::score::Topic;
use crate::scenario::{Bookmark, Question};
use crate::search::{Cursor, Recording};
use crate::study::{Choice, Quiz, Searches};

/// A question, and how far the user has got with it.
#[derive(Clone)]
pub(crate) struct QuestionInProgress {
    pub quiz: Quiz,
    pub picks: Vec<Choice>,
    pub is_revealed: bool,
    /// Whether the picks count towards the score. A teacher who only reveals has not answered.
    pub is_answered: bool,
    /// The cursor of the bookmark that asks it.
    pub bookmark: Option<Cursor>,
    /// A teacher wrote its answer for another search, so nobody knows which choice is right in this one.
    pub(super) has_stale_key: bool,
}

impl QuestionInProgress {
    pub(super) fn new(quiz: Quiz, bookmark: Option<Cursor>) -> Self {
        Self { quiz, picks: Vec::new(), is_revealed: false, is_answered: false, bookmark, has_stale_key: false }
    }

    /// The teacher's own question at `bookmark`, if it has one.
    pub(super) fn own(bookmark: &Bookmark) -> Option<Self> {
        let quiz = Quiz::own(bookmark.own_question()?, bookmark.cursor);
        Some(Self { has_stale_key: bookmark.stale, ..Self::new(quiz, Some(bookmark.cursor)) })
    }

    /// Whether a teacher wrote it, as against its being made from the search.
    pub fn is_own(&self) -> bool {
        self.quiz.kind().is_none()
    }

    /// The search that it is about.
    pub fn recording<'a>(&self, searches: &'a Searches) -> &'a Recording {
        searches.still_running_at(self.quiz.revealed_at.pop)
    }

    /// Whether `searches` would give this very question.
    pub fn is_about(&self, searches: &Searches) -> bool {
        let pop = self.quiz.revealed_at.pop;
        self.quiz.kind().is_none_or(|kind| quiz_about(searches, pop, kind).as_ref() == Some(&self.quiz))
    }

    /// Ticks `choice`, or takes its tick away.
    pub(super) fn toggle(&mut self, choice: Choice) {
        if let Some(index) = self.picks.iter().position(|pick| *pick == choice) {
            self.picks.remove(index);
        } else {
            self.picks.push(choice);
        }
        self.is_answered = !self.picks.is_empty();
    }

    /// Whether the picks are right, or `None` if they do not count as an answer.
    pub fn verdict(&self, recording: &Recording) -> Option<bool> {
        self.is_answered.then(|| self.quiz.is_right(&self.picks, recording))
    }

    pub(super) fn topic(&self) -> Topic {
        if self.is_own() {
            Topic::Own(self.quiz.asked_at)
        } else {
            Topic::Pop { pop: self.quiz.revealed_at.pop, asked_at: self.quiz.asked_at }
        }
    }
}

/// A question about `pop`, in whichever search gets that far.
pub(super) fn quiz_about(searches: &Searches, pop: u32, kind: Question) -> Option<Quiz> {
    Quiz::about(searches.still_running_at(pop), pop, kind)
}
