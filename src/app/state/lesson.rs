//! Bookmarks: going through them, and writing them.

use super::document::Gesture;
use super::{Document, Origin, Panel, State};
use crate::app::command::LessonCommand;
use crate::scenario::{Bookmark, Bundled, View};
use crate::text::t;

impl State {
    pub(super) fn apply_lesson(&mut self, command: LessonCommand) {
        let language = self.lang.code();
        match command {
            LessonCommand::SetTitle(text) => {
                self.document.edit(Some(Gesture::Title), |scenario| scenario.title.set(language, text))
            }
            LessonCommand::SetNotes(text) => {
                self.document.edit(Some(Gesture::Notes), |scenario| scenario.notes.set(language, text))
            }
            LessonCommand::Go(index) => self.go_to_bookmark(index),
            LessonCommand::SetNote(index, text) => {
                self.edit_bookmark(index, Some(Gesture::Note(index)), |each| each.note.set(language, text))
            }
            LessonCommand::SetQuestion(index, question) => {
                self.edit_bookmark(index, None, |each| each.question = question)
            }
            LessonCommand::MoveHere(index) if self.is_taken_by_another(index) => {
                self.tell(t!(self.lang, "lesson-taken"))
            }
            LessonCommand::MoveHere(index) => {
                let here = self.bookmark_here();
                self.edit_bookmark(index, None, |each| (each.cursor, each.view) = (here.cursor, here.view));
                self.vouch_for(here.cursor);
            }
            LessonCommand::Confirm(index) => {
                if let Some(bookmark) = self.scenario().bookmarks.get(index) {
                    self.vouch_for(bookmark.cursor);
                }
            }
            LessonCommand::Delete(index) if index < self.scenario().bookmarks.len() => {
                self.document.edit(None, |scenario| drop(scenario.bookmarks.remove(index)));
            }
            LessonCommand::Delete(_) => {}
            LessonCommand::Pick(choice) => self.pick(choice),
            LessonCommand::PickNth(index) => {
                if let Some(&choice) = self.predict.asking.as_ref().and_then(|asking| asking.quiz.choices.get(index)) {
                    self.pick(choice);
                }
            }
        }
    }

    fn edit_bookmark(&mut self, index: usize, gesture: Option<Gesture>, change: impl FnOnce(&mut Bookmark)) {
        self.document.edit(gesture, |scenario| {
            scenario.bookmarks.get_mut(index).map(change);
            scenario.bookmarks.sort_by_key(|each| each.cursor.key());
        });
    }

    /// Of two bookmarks at one cursor, only the first could ever be seen.
    fn is_taken_by_another(&self, index: usize) -> bool {
        self.scenario().bookmarks.iter().position(|each| each.cursor == self.cursor()).is_some_and(|here| here != index)
    }

    fn bookmark_here(&self) -> Bookmark {
        let view = (View::of(self.scenario().kind()).len() > 1).then_some(self.scenario().view);
        Bookmark { cursor: self.cursor(), view, ..Bookmark::default() }
    }

    fn vouch_for(&mut self, cursor: crate::search::Cursor) {
        if let Ok(searches) = &self.searches {
            self.document.vouch_for(cursor, searches);
        }
    }

    pub(super) fn add_bookmark(&mut self) {
        self.stop_predicting();
        (self.panel, self.bookmarkings) = (Some(Panel::Lesson), self.bookmarkings + 1);
        let here = self.bookmark_here();
        let (cursor, bookmarks) = (here.cursor, &self.scenario().bookmarks);
        if bookmarks.iter().all(|each| each.cursor != cursor) {
            let index = bookmarks.partition_point(|each| each.cursor.key() < cursor.key());
            self.document.edit(None, |scenario| scenario.bookmarks.insert(index, here));
            self.vouch_for(cursor);
        }
    }

    pub(super) fn go_to_bookmark(&mut self, index: usize) {
        let Some(Bookmark { cursor, view, question, .. }) = self.scenario().bookmarks.get(index).cloned() else {
            return;
        };
        self.playback.is_playing = false;
        self.predict.drop_question();
        self.set_view(view.unwrap_or(self.scenario().view));
        self.move_cursor(cursor, true);
        if let Some(question) = question {
            self.ask(cursor.pop, question, Some(cursor));
        }
    }

    /// A note that is stepped onto may be about one view.
    pub(super) fn take_bookmarked_view(&mut self) {
        let here = self.scenario().bookmarks.iter().find(|each| each.cursor == self.cursor());
        self.set_view(here.and_then(|each| each.view).unwrap_or(self.scenario().view));
    }

    /// The first bookmark after the cursor that this search reaches.
    pub(super) fn upcoming_bookmark(&self) -> Option<usize> {
        let (searches, cursor) = (self.searches()?, self.cursor());
        self.scenario().bookmarks.iter().position(|each| searches.settled(each.cursor).key() > cursor.key())
    }

    pub(super) fn upcoming_lesson(&self) -> Option<&'static Bundled> {
        if let Origin::Bundled(bundled) = self.document.origin { bundled.next_lesson() } else { None }
    }

    /// One key takes a class through the whole course: a question, its answer, the next note, the next lesson.
    pub(super) fn next_note(&mut self) {
        match (self.upcoming_bookmark(), self.upcoming_lesson()) {
            _ if self.predict.is_asking() => self.reveal(),
            (Some(index), _) => self.go_to_bookmark(index),
            (None, Some(lesson)) => self.open(Document::bundled(lesson), Vec::new()),
            (None, None) => self.tell(t!(self.lang, "no-more-notes")),
        }
    }

    pub(super) fn previous_note(&mut self) {
        let cursor = self.cursor();
        match self.scenario().bookmarks.iter().rposition(|each| each.cursor.key() < cursor.key()) {
            Some(index) => self.go_to_bookmark(index),
            None => self.seek(0.into()),
        }
    }
}
