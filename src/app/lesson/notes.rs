//! Going from note to note, and from lesson to lesson.

use std::sync::Arc;

use super::player::{Arrival, Player};
use super::predict::Predict;
use super::remark::Remark;
use crate::app::document::Document;
use crate::scenario::{Lesson, StepSize};
use crate::search::Cursor;

impl Player {
    pub fn go_to_bookmark(&mut self, index: usize) {
        let Some(bookmark) = self.scenario().bookmarks.get(index).cloned() else { return };
        self.time.pause();
        self.predict.drop_question();
        self.move_cursor(bookmark.cursor, true);
        self.set_view(bookmark.view.unwrap_or(self.scenario().view));
        self.with_predict(|predict, searches| predict.ask_for(searches, &bookmark));
    }

    /// One key takes a class through the whole course: a question, its answer, the next note, the next lesson.
    pub fn next_note(&mut self) {
        let unasked = self.unasked_question();
        match (unasked.or(self.session.upcoming_bookmark()), self.courses.next(self.session.standing())) {
            _ if self.predict.is_on() && !self.session.is_at_end() => self.step_forward(self.scenario().step),
            _ if self.predict.is_asking() => _ = self.with_predict(Predict::reveal),
            (Some(index), _) => self.go_to_bookmark(index),
            (None, Some(_)) => self.next_lesson(),
            (None, None) => self.say(Remark::NoMoreNotes),
        }
    }

    pub fn previous_note(&mut self) {
        let here = self.asking_bookmark().unwrap_or(self.cursor());
        match self.session.bookmark_before(here) {
            Some(index) => self.go_to_bookmark(index),
            None if here == Cursor::default() => self.previous_lesson(),
            None => self.go_back_to(Cursor::default()),
        }
    }

    pub fn next_slide(&mut self) {
        let size = self.scenario().step;
        if self.session.is_at_end() { self.undoably(size, Self::next_note) } else { self.step_forward(size) }
    }

    pub fn previous_slide(&mut self) {
        let before = (self.cursor(), self.predict.is_asking());
        let was_at_rest = self.cursor() == Cursor::default() && self.predict.asking().is_none();
        self.step_back(self.scenario().step);
        // Predict asks its first question again where there is nothing to go back to.
        let is_at_start = before == (self.cursor(), self.predict.is_asking()) || was_at_rest;
        if is_at_start && self.cursor().pop <= 1 && !self.is_leaving() {
            self.previous_lesson();
        }
    }

    pub fn open_lesson(&mut self, lesson: &Arc<Lesson>) {
        self.open(Document::of_lesson(lesson), Arrival::Afresh);
    }

    /// From anything that is not in a course, the first lesson.
    pub fn next_lesson(&mut self) {
        let standing = self.session.standing();
        let first = self.courses.current().lessons().first().filter(|_| !self.courses.is_in_a_course(standing));
        match self.courses.next(standing).or(first).cloned() {
            Some(lesson) => self.open_lesson(&lesson),
            None => self.say(Remark::NoMoreLessons),
        }
    }

    /// Opens the lesson before this one, at its end.
    pub fn previous_lesson(&mut self) {
        let Some(lesson) = self.courses.previous(self.session.standing()) else { return };
        let (document, scenario) = (Document::of_lesson(lesson), &lesson.scenario);
        let view = scenario.bookmarks.iter().rev().find_map(|each| each.view).unwrap_or(scenario.view);
        self.open(document.at(u32::MAX.into(), view, scenario.step), Arrival::Afresh);
    }

    /// The bookmark at the cursor, if its own question has yet to be asked. A lesson may open on one.
    pub fn unasked_question(&self) -> Option<usize> {
        self.session.own_question_here().filter(|_| !self.predict.is_on() && self.predict.asking().is_none())
    }

    /// The cursor of the bookmark whose question is open.
    fn asking_bookmark(&self) -> Option<Cursor> {
        self.predict.open_question()?.bookmark
    }

    /// A step back that stops wherever a step forward would: at each note, and at the question before its answer.
    pub fn step_back_through_notes(&mut self, size: StepSize) {
        let (asking, has_notes) = (self.asking_bookmark(), !self.session.has_trace());
        // A teacher's own question may not have been asked, though the search stands at its bookmark.
        let is_unasked = self.unasked_question().is_some();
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
        if let Some(index) = self.unasked_question().filter(|_| has_moved) {
            self.go_to_bookmark(index);
            self.with_predict(Predict::reveal);
        }
    }
}
