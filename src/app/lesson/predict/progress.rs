//! How far the user has got with the questions, in the form that a link or a browser's tab keeps.

use serde::{Deserialize, Serialize};

use super::question::{QuestionInProgress, quiz_about};
use super::score::Score;
use crate::scenario::{Ask, Asking, Bookmark, Question};
use crate::search::Cursor;
use crate::study::Searches;

/// The state of Predict in a form that holds nothing of a search, and so can wait for one or outlast a reload.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Progress {
    pub(super) is_on: bool,
    pub(super) question: Option<KeptQuestion>,
    pub(super) score: Score,
    pub(super) first_kind: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct KeptQuestion {
    kind: Asking,
    asked_at: Cursor,
    /// The index of each pick among the choices.
    picks: Vec<usize>,
    is_revealed: bool,
    is_answered: bool,
}

impl Progress {
    /// The progress of a link that was copied at an open question.
    pub fn of_question(kind: Asking, asked_at: Cursor) -> Self {
        let question = KeptQuestion { kind, asked_at, picks: Vec::new(), is_revealed: false, is_answered: false };
        Self { question: Some(question), ..Self::default() }
    }

    /// How far the searches must have been recorded before it can be taken up.
    pub fn pops_needed(&self) -> u32 {
        self.question.as_ref().map_or(0, |question| question.asked_at.pop.saturating_add(1))
    }
}

impl KeptQuestion {
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn of(asking: &QuestionInProgress) -> Self {
        let choices = &asking.quiz.choices;
        // A state that was clicked in a pane is not among the choices. It is in the score, and only its verdict is
        // lost.
        let picks: Option<Vec<usize>> =
            asking.picks.iter().map(|pick| choices.iter().position(|choice| choice == pick)).collect();
        Self {
            kind: Asking::of(&asking.quiz.question),
            asked_at: asking.quiz.asked_at,
            is_revealed: asking.is_revealed,
            is_answered: asking.is_answered && picks.is_some(),
            picks: picks.unwrap_or_default(),
        }
    }

    /// Whether a teacher wrote it.
    pub fn is_own(&self) -> bool {
        self.kind.question().is_none()
    }

    /// Makes the question anew, with its picks. Returns `None` if these searches and `bookmarks` do not have it.
    pub fn asked_again(self, searches: &Searches, bookmarks: &[Bookmark]) -> Option<QuestionInProgress> {
        let fresh = match self.kind.question() {
            Some(kind) => self.about_search(kind, searches, bookmarks)?,
            None => self.own(searches, bookmarks)?,
        };
        let picks = self.picks.iter().map(|&index| fresh.quiz.choices.get(index).copied()).collect::<Option<_>>()?;
        Some(QuestionInProgress { picks, is_revealed: self.is_revealed, is_answered: self.is_answered, ..fresh })
    }

    fn own(&self, searches: &Searches, bookmarks: &[Bookmark]) -> Option<QuestionInProgress> {
        let asked_at = searches.settled(self.asked_at);
        let bookmark = bookmarks.iter().find(|bookmark| searches.settled(bookmark.cursor) == asked_at)?;
        QuestionInProgress::own(bookmark)
    }

    fn about_search(&self, kind: Question, searches: &Searches, bookmarks: &[Bookmark]) -> Option<QuestionInProgress> {
        // Only the question of which state comes next is asked before its pop has begun.
        let pop = if kind == Question::NextPop { self.asked_at.pop.saturating_add(1) } else { self.asked_at.pop };
        let quiz = quiz_about(searches, pop, kind).filter(|quiz| quiz.asked_at == self.asked_at)?;
        let bookmark = bookmarks
            .iter()
            .find(|bookmark| bookmark.cursor.pop == pop && matches!(bookmark.question, Some(Ask::Search(_))));
        Some(QuestionInProgress::new(quiz, bookmark.map(|bookmark| bookmark.cursor)))
    }
}
