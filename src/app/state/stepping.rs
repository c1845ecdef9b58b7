//! Moving through the search: steps and questions.

use super::AppState;
use crate::app::command::StepCommand;
use crate::app::parts::{Dialog, Document, Position, Predict, Trail, ViewCommand, Viewer};
use crate::picture::{Pointed, Route};
use crate::scenario::{Scenario, StepSize};
use crate::search::{Cursor, Ending};
use crate::study::{Choice, Searches};
use crate::text::t;

impl AppState {
    pub(super) fn apply_step(&mut self, command: StepCommand) {
        match command {
            StepCommand::Seek(cursor) => self.seek_unless_hidden(cursor),
            StepCommand::NextSlide => self.next_slide(),
            StepCommand::PreviousSlide => self.previous_slide(),
            StepCommand::SetSize(size) => self.session.set_step(size),
            StepCommand::NextSpeed => self.time.next_speed(),
            StepCommand::GoToBookmark(index) => self.go_to_bookmark(index),
            StepCommand::RunUntil { side, until, way } => self.run_until(side, until, way),
            StepCommand::Click(Some(Pointed::Cost)) => self.dialogs.open(Dialog::Cost),
            StepCommand::Click(Some(Pointed::Page(page))) => self.viewer.turn_to(page),
            StepCommand::Click(Some(pointed)) if self.predict.is_asking() && self.session.has(pointed) => {
                self.answer(|predict, searches| predict.choice_at(searches, pointed));
            }
            StepCommand::Click(pointed) => {
                self.viewer.click(pointed, &self.session);
                if self.viewer.has_selection() {
                    self.time.pause();
                }
            }
            StepCommand::Answer(choice) => self.answer(|_, _| Some(choice)),
            StepCommand::AnswerNth(index) => {
                self.answer(|predict, _| predict.open_question()?.quiz.choices.get(index).copied());
            }
        }
    }

    fn answer(&mut self, choice: impl FnOnce(&Predict, &Searches) -> Option<Choice>) {
        self.undoably(self.scenario().step, |state| {
            state.with_predict(|predict, searches| predict.pick(searches, choice(predict, searches)?));
        });
    }

    pub(super) fn move_cursor(&mut self, cursor: Cursor, is_animated: bool) {
        self.viewer.follow_cursor(is_animated && cursor != self.cursor());
        self.session.set_cursor(cursor);
        self.predict.note_shown(self.session.cursor());
        self.time.take_awaited();
        self.awaited_progress = None;
    }

    /// Calls `act` on `Predict`, and moves to the cursor that it returns. Returns whether there was one.
    pub(super) fn with_predict(&mut self, act: impl FnOnce(&mut Predict, &Searches) -> Option<Cursor>) -> bool {
        let Some(searches) = self.session.searches() else {
            self.predict.drop_question();
            return false;
        };
        let Some(cursor) = act(&mut self.predict, searches) else { return false };
        self.move_cursor(cursor, true);
        true
    }

    pub(super) fn seek(&mut self, cursor: Cursor) {
        self.time.pause();
        self.move_cursor(cursor, false);
        self.ask_if_predicting();
    }

    /// Looking ahead would get round the question.
    pub(super) fn seek_unless_hidden(&mut self, cursor: Cursor) {
        if self.predict.hides_future() && cursor > self.cursor() {
            self.toast.show(t!(self.lang(), "hidden-while-predicting"));
        } else {
            self.seek(cursor);
        }
    }

    fn position(&self, step: StepSize) -> Position {
        let (lesson, asking) = (self.lesson(), self.predict.asking().cloned());
        Position { lesson, cursor: self.cursor(), view: self.scenario().view, step, asking }
    }

    /// Makes a step of `size` that [`Self::step_back`] can undo.
    pub(super) fn undoably(&mut self, size: StepSize, step: impl FnOnce(&mut Self)) {
        // Opening another lesson would clear the trail.
        let (from, mut trail) = (self.position(size), std::mem::take(&mut self.trail));
        let is_as_published =
            from.lesson.as_ref().is_some_and(|lesson| asks_the_same(&lesson.scenario, self.scenario()));
        step(self);
        let has_left = from.lesson != self.lesson();
        // A step back opens that lesson anew, and the trail's questions would be those of another search.
        if has_left && !is_as_published {
            return;
        }
        let size = if has_left { self.scenario().step } else { size };
        trail.add(from, self.position(size));
        self.trail = trail;
    }

    pub(super) fn step_forward(&mut self, size: StepSize) {
        self.time.pause();
        self.undoably(size, |state| {
            if let Some(index) = state.narration().unasked_question() {
                return state.go_to_bookmark(index);
            }
            let (here, size) = (state.cursor(), if state.predict.is_on() { StepSize::Pop } else { size });
            if state.with_predict(|predict, searches| predict.step_forward(searches, here)) {
                return;
            }
            let Some(next) = state.searches().map(|searches| searches.step_forward(here, size)) else { return };
            match state.session.bookmark_due(next, |_| true) {
                Some(index) => state.go_to_bookmark(index),
                None => state.move_cursor(next, true),
            }
        });
    }

    pub(super) fn step_back(&mut self, size: StepSize) {
        self.time.pause();
        match self.trail.undo(&self.position(size)) {
            Some(position) => self.return_to(position),
            None => match self.predict.step_back() {
                Some(cursor) => self.seek(cursor),
                None => self.step_back_through_notes(size),
            },
        }
    }

    fn return_to(&mut self, Position { lesson, cursor, view, step, asking }: Position) {
        // It may have been saved anew since it was left.
        let latest = lesson.as_ref().and_then(|lesson| self.courses.lesson(&lesson.path));
        if let Some(document) = latest.filter(|_| lesson != self.lesson()).map(Document::of_lesson) {
            let trail = std::mem::take(&mut self.trail);
            self.open(document.at(cursor, view, step), Vec::new());
            self.trail = trail;
        }
        // Opening may have had to ask about unsaved edits first.
        if lesson == self.lesson() {
            self.move_cursor(cursor, false);
            self.set_view(view);
            let searches = self.session.searches();
            // A lesson that has been opened anew may not have got as far yet.
            self.predict.restore(asking.filter(|asking| searches.is_some_and(|searches| asking.is_about(searches))));
        }
    }

    pub(super) fn toggle_play(&mut self) {
        if self.predict.hides_future() {
            return self.step_forward(self.scenario().step);
        }
        let starts = !self.time.is_playing();
        self.seek(if starts && self.session.is_at_end() { 0.into() } else { self.cursor() });
        if starts {
            self.time.play();
        }
    }

    pub(super) fn play(&mut self, seconds: f32) {
        let Some(searches) = self.session.searches() else { return self.time.pause() };
        if let Some(cursor) = self.time.tick(seconds, searches, self.session.cursor(), self.session.scenario().step) {
            match self.session.bookmark_due(cursor, |each| each.question.is_some()) {
                // Playing on would give its answer away.
                Some(index) => self.go_to_bookmark(index),
                None => self.move_cursor(cursor, Viewer::can_animate(self.time.steps_per_second())),
            }
        }
    }

    /// Replays the path to the selected state, or else goes to the end and replays the answer.
    pub(super) fn replay_path(&mut self) {
        if self.viewer.route().is_none() {
            if self.predict.hides_future() && !self.session.is_at_end() {
                return self.toast.show(t!(self.lang(), "hidden-while-predicting"));
            }
            let route = self.searches().and_then(|searches| match searches.own().ending()? {
                Ending::Solved { last, winning_move, .. } => {
                    Some(Route::to(searches.own(), searches.own_side(), last?, winning_move))
                }
                _ => None,
            });
            let Some(route) = route else { return self.toast.show(t!(self.lang(), "no-path")) };
            self.seek(u32::MAX.into());
            self.viewer.show_route(route);
        }
        self.time.pause();
        self.apply(ViewCommand::Replay);
    }

    pub(super) fn toggle_predict(&mut self) {
        if self.predict.is_on() {
            return self.stop_predicting();
        }
        let is_asking = self.predict.is_asking();
        let start = if self.session.is_at_end() && !is_asking { 0.into() } else { self.cursor() };
        self.predict.start(start);
        self.trail = Trail::default();
        if self.workspace.is_editing() {
            self.workspace.set_panel(None);
        }
        if !is_asking {
            self.seek(start);
        }
    }

    pub(super) fn ask_another(&mut self) {
        if !self.with_predict(Predict::ask_another) && self.predict.is_asking() {
            self.toast.show(t!(self.lang(), "quiz-no-other"));
        }
    }

    /// Starts a new score. Returns what to tell of the old one.
    pub(super) fn close_score(&mut self) -> Option<String> {
        let (right, asked) = self.predict.take_score()?;
        Some(t!(self.lang(), "quiz-final-score", right, asked))
    }

    pub(super) fn stop_predicting(&mut self) {
        if self.predict.is_on() {
            self.trail = Trail::default();
            if let Some(summary) = self.close_score() {
                self.toast.show(summary);
            }
        }
        if let Some(cursor) = self.predict.stop() {
            self.move_cursor(cursor, false);
        }
    }

    pub(super) fn ask_if_predicting(&mut self) {
        let here = self.cursor();
        self.with_predict(|predict, searches| predict.ask_after(searches, here));
    }

    /// Before the notes are edited: the open question, and those on the trail, are copies of what may change.
    pub(super) fn forget_own_questions(&mut self) {
        self.predict.drop_own_question();
        self.trail = Trail::default();
    }
}

/// Whether two scenarios have the same search and the same bookmarks, and so the same questions.
fn asks_the_same(one: &Scenario, other: &Scenario) -> bool {
    (&one.board, &one.settings, one.compare) == (&other.board, &other.settings, other.compare)
        && (&one.program, &one.bookmarks) == (&other.program, &other.bookmarks)
}
