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
        self.move_cursor(bookmark.cursor);
        self.set_view(bookmark.view.unwrap_or(self.scenario().view));
        self.with_predict(|predict, searches| predict.ask_for(searches, &bookmark));
    }

    /// One key takes a class through the whole course: a question, its answer, the next note, the next lesson.
    pub fn next_note(&mut self) {
        if self.predict.is_on() && !self.session.is_at_end() {
            self.step_forward(self.scenario().step);
        } else if self.predict.is_asking() {
            self.with_predict(Predict::reveal);
        } else if let Some(index) = self.unasked_question().or(self.session.upcoming_bookmark()) {
            self.go_to_bookmark(index);
        } else if self.courses.next(self.session.standing()).is_some() {
            self.next_lesson();
        } else {
            self.say(Remark::NoMoreNotes);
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
        let from = self.cursor();
        let was_asking = self.predict.is_asking();
        let was_at_start = from == Cursor::default() && self.predict.asking().is_none();
        self.step_back(self.scenario().step);

        // Predict asks its first question again where there is nothing to go back to. That may be within pop 1.
        let has_stayed = self.cursor() == from && self.predict.is_asking() == was_asking;
        if (has_stayed || was_at_start) && self.cursor().pop <= 1 && !self.is_leaving() {
            self.previous_lesson();
        }
    }

    pub fn open_lesson(&mut self, lesson: &Arc<Lesson>) {
        self.open(Document::of_lesson(lesson), Arrival::Afresh);
    }

    /// Opens the next lesson. From anything that is not in a course, that is the first one.
    pub fn next_lesson(&mut self) {
        let standing = self.session.standing();
        let next = if self.courses.is_in_a_course(standing) {
            self.courses.next(standing)
        } else {
            self.courses.current().lessons().first()
        };
        match next.cloned() {
            Some(lesson) => self.open_lesson(&lesson),
            None => self.say(Remark::NoMoreLessons),
        }
    }

    /// Opens the lesson before this one, at its end.
    pub fn previous_lesson(&mut self) {
        let Some(lesson) = self.courses.previous(self.session.standing()) else { return };
        let scenario = &lesson.scenario;
        let last_view = scenario.bookmarks.iter().rev().find_map(|bookmark| bookmark.view).unwrap_or(scenario.view);
        let document = Document::of_lesson(lesson).at(u32::MAX.into(), last_view, scenario.step);
        self.open(document, Arrival::AtEnd);
    }

    /// The bookmark at the cursor, if its own question has yet to be asked. A lesson may open on one.
    pub fn unasked_question(&self) -> Option<usize> {
        if self.predict.is_on() || self.predict.asking().is_some() {
            return None;
        }
        self.session.own_question_here()
    }

    /// The cursor of the bookmark whose question is open.
    fn asking_bookmark(&self) -> Option<Cursor> {
        self.predict.open_question()?.bookmark
    }

    /// A step back that stops wherever a step forward would: at each note, and at the question before its answer.
    pub(super) fn step_back_through_notes(&mut self, size: StepSize) {
        let asking_bookmark = self.asking_bookmark();
        if let Some(index) = self.answered_question() {
            self.predict.note_answer_shown(self.cursor());
            self.go_to_bookmark(index);
            if self.predict.is_asking() {
                return;
            }
        }
        if let Some(cursor) = self.previous_stop(asking_bookmark, size) {
            self.go_back_to(cursor);
        }
    }

    /// The bookmark at the cursor, if it has a question whose answer is on screen.
    fn answered_question(&self) -> Option<usize> {
        // A teacher's own question may not have been asked, though the search stands at its bookmark.
        if self.session.has_trace() || self.asking_bookmark().is_some() || self.unasked_question().is_some() {
            return None;
        }
        let (index, _) = self.session.bookmarks_here().find(|(_, bookmark)| bookmark.question.is_some())?;
        Some(index)
    }

    /// Where a step of `size` back ends: one step earlier, or at a note on the way there.
    fn previous_stop(&self, asking_bookmark: Option<Cursor>, size: StepSize) -> Option<Cursor> {
        let searches = self.session.searches()?;
        let is_own_question = self.predict.asking().is_some_and(|asking| asking.is_own());
        let from = match asking_bookmark {
            Some(bookmark) if !is_own_question => Cursor { moves: Some(0), ..bookmark },
            _ => self.cursor(),
        };

        let step = searches.step_back(from, size);
        if !searches.has_trace()
            && let Some(index) = self.session.bookmark_before(asking_bookmark.unwrap_or(from))
        {
            let note = searches.settled(self.scenario().bookmarks[index].cursor);
            return Some(step.max(note));
        }
        Some(step)
    }

    /// Goes back to `cursor`. If the notes changed the view on the way from there, it changes back.
    fn go_back_to(&mut self, cursor: Cursor) {
        let view_here = self.session.view_at(self.asking_bookmark().unwrap_or(self.cursor()));
        let view_there = self.session.view_at(cursor);
        let has_moved = cursor != self.cursor();
        self.seek(cursor);
        if view_there != view_here {
            self.set_view(view_there);
        }

        if has_moved {
            self.show_answer_here();
        }
    }

    /// Going forwards, a teacher's question was left with its answer showing, so going back it is found that way.
    pub(super) fn show_answer_here(&mut self) {
        if let Some(index) = self.unasked_question() {
            self.go_to_bookmark(index);
            self.with_predict(Predict::reveal);
        }
    }
}
