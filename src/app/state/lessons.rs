//! Going from note to note, and from lesson to lesson.

use super::AppState;
use crate::app::parts::{Document, Predict};
use crate::scenario::{Bookmark, Bundled, Shelf, StepSize};
use crate::search::Cursor;
use crate::text::t;

impl AppState {
    pub(super) fn go_to_bookmark(&mut self, index: usize) {
        let Some(&Bookmark { cursor, view, question, .. }) = self.scenario().bookmarks.get(index) else { return };
        self.time.pause();
        self.predict.drop_question();
        self.move_cursor(cursor, true);
        self.set_view(view.unwrap_or(self.scenario().view));
        self.quiz(|predict, search| predict.ask(search, cursor.pop, question?, Some(cursor)));
    }

    /// One key takes a class through the whole course: a question, its answer, the next note, the next lesson.
    pub(super) fn next_note(&mut self) {
        match (self.session.upcoming_bookmark(), self.session.upcoming_lesson()) {
            _ if self.predict.is_on() && !self.session.is_at_end() => self.step_forward(self.scenario().step),
            _ if self.predict.is_asking() => _ = self.quiz(Predict::reveal),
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

    /// From anything that is not in the course, the first lesson.
    pub(super) fn next_lesson(&mut self) {
        match self.session.bundled().map_or_else(|| Bundled::on(Shelf::Course).next(), Bundled::next_lesson) {
            Some(lesson) => self.open(Document::bundled(lesson), Vec::new()),
            None => self.toast.show(t!(self.lang(), "no-more-lessons")),
        }
    }

    /// Opens the lesson before this one, at its end.
    fn previous_lesson(&mut self) {
        let Some(lesson) = self.session.bundled().and_then(Bundled::previous_lesson) else { return };
        let (document, scenario) = (Document::bundled(lesson), lesson.scenario());
        let view = scenario.bookmarks.iter().rev().find_map(|each| each.view).unwrap_or(scenario.view);
        self.open(document.at(u32::MAX.into(), view, scenario.step), Vec::new());
    }

    pub(super) fn next_slide(&mut self) {
        let size = self.scenario().step;
        if self.session.is_at_end() { self.on_trail(size, Self::next_note) } else { self.step_forward(size) }
    }

    pub(super) fn previous_slide(&mut self) {
        let (lesson, before) = (self.session.bundled(), (self.cursor(), self.predict.is_asking()));
        self.step_back(self.scenario().step);
        // Predict asks its first question again where there is nothing to go back to.
        let is_at_start = before == (self.cursor(), self.predict.is_asking()) || before == (Cursor::default(), false);
        if is_at_start && self.cursor().pop <= 1 && lesson == self.session.bundled() && self.dialogs.front().is_none() {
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
        let is_answered = |each: &Bookmark| each.question.is_some() && each.cursor == self.cursor();
        if let Some(index) =
            self.scenario().bookmarks.iter().position(is_answered).filter(|_| asking.is_none() && has_notes)
        {
            self.go_to_bookmark(index);
            if self.predict.is_asking() {
                return;
            }
        }
        let (Some(searches), bookmarks) = (self.session.searches(), &self.scenario().bookmarks) else { return };
        let from = asking.map_or(self.cursor(), |asked| Cursor { moves: Some(0), ..asked });
        let step = searches.step_back(from, size);
        let note = self.session.bookmark_before(asking.unwrap_or(from)).filter(|_| has_notes);
        self.go_back_to(note.map_or(step, |index| step.max(searches.settled(bookmarks[index].cursor))));
    }

    /// If the notes changed the view on the way from there, it changes back.
    fn go_back_to(&mut self, cursor: Cursor) {
        let views = [self.asking_bookmark().unwrap_or(self.cursor()), cursor].map(|at| self.session.view_at(at));
        self.seek(cursor);
        if views[0] != views[1] {
            self.set_view(views[1]);
        }
    }
}
