//! Going from note to note.

use super::AppState;
use crate::app::parts::Predict;
use crate::scenario::StepSize;
use crate::search::Cursor;
use crate::text::t;

impl AppState {
    pub(super) fn go_to_bookmark(&mut self, index: usize) {
        let Some(bookmark) = self.scenario().bookmarks.get(index).cloned() else { return };
        self.time.pause();
        self.predict.drop_question();
        self.move_cursor(bookmark.cursor, true);
        self.set_view(bookmark.view.unwrap_or(self.scenario().view));
        self.with_predict(|predict, searches| predict.ask_for(searches, &bookmark));
    }

    /// One key takes a class through the whole course: a question, its answer, the next note, the next lesson.
    pub(super) fn next_note(&mut self) {
        let unasked = self.narration().unasked_question();
        match (unasked.or(self.session.upcoming_bookmark()), self.courses.next(self.session.standing())) {
            _ if self.predict.is_on() && !self.session.is_at_end() => self.step_forward(self.scenario().step),
            _ if self.predict.is_asking() => _ = self.with_predict(Predict::reveal),
            (Some(index), _) => self.go_to_bookmark(index),
            (None, Some(_)) => self.next_lesson(),
            (None, None) => self.toast.show(t!(self.lang(), "no-more-notes")),
        }
    }

    pub(super) fn previous_note(&mut self) {
        let here = self.asking_bookmark().unwrap_or(self.cursor());
        match self.session.bookmark_before(here) {
            Some(index) => self.go_to_bookmark(index),
            None if here == Cursor::default() => self.previous_lesson(),
            None => self.go_back_to(Cursor::default()),
        }
    }

    pub(super) fn next_slide(&mut self) {
        let size = self.scenario().step;
        if self.session.is_at_end() { self.undoably(size, Self::next_note) } else { self.step_forward(size) }
    }

    pub(super) fn previous_slide(&mut self) {
        let (lesson, before) = (self.lesson(), (self.cursor(), self.predict.is_asking()));
        let was_at_rest = self.cursor() == Cursor::default() && self.predict.asking().is_none();
        self.step_back(self.scenario().step);
        // Predict asks its first question again where there is nothing to go back to.
        let is_at_start = before == (self.cursor(), self.predict.is_asking()) || was_at_rest;
        if is_at_start && self.cursor().pop <= 1 && lesson == self.lesson() && self.dialogs.front().is_none() {
            self.previous_lesson();
        }
    }

    /// The cursor of the bookmark whose question is open.
    fn asking_bookmark(&self) -> Option<Cursor> {
        self.predict.open_question()?.bookmark
    }

    /// A step back that stops wherever a step forward would: at each note, and at the question before its answer.
    pub(super) fn step_back_through_notes(&mut self, size: StepSize) {
        let (asking, has_notes) = (self.asking_bookmark(), !self.session.has_trace());
        // A teacher's own question may not have been asked, though the search stands at its bookmark.
        let is_unasked = self.narration().unasked_question().is_some();
        let question = self.session.bookmarks_here().find(|(_, each)| each.question.is_some()).map(|(index, _)| index);
        if let Some(index) = question.filter(|_| !is_unasked && asking.is_none() && has_notes) {
            self.predict.note_answer_shown(self.cursor());
            self.go_to_bookmark(index);
            if self.predict.is_asking() {
                return;
            }
        }
        let (Some(searches), bookmarks) = (self.session.searches(), &self.scenario().bookmarks) else { return };
        let is_own = self.predict.asking().is_some_and(|asking| asking.is_own());
        let from = asking.filter(|_| !is_own).map_or(self.cursor(), |asked| Cursor { moves: Some(0), ..asked });
        let step = searches.step_back(from, size);
        let note = self.session.bookmark_before(asking.unwrap_or(from)).filter(|_| has_notes);
        self.go_back_to(note.map_or(step, |index| step.max(searches.settled(bookmarks[index].cursor))));
    }

    /// If the notes changed the view on the way from there, it changes back.
    fn go_back_to(&mut self, cursor: Cursor) {
        let views = [self.asking_bookmark().unwrap_or(self.cursor()), cursor].map(|at| self.session.view_at(at));
        let has_moved = cursor != self.cursor();
        self.seek(cursor);
        if views[0] != views[1] {
            self.set_view(views[1]);
        }
        // Going forwards, a teacher's question was left with its answer showing.
        if let Some(index) = self.narration().unasked_question().filter(|_| has_moved) {
            self.go_to_bookmark(index);
            self.with_predict(Predict::reveal);
        }
    }
}
