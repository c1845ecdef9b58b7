//! Moving through the search: steps and questions.

use super::player::{Arrival, Player, PlayerEvent};
use super::predict::Predict;
use super::remark::Remark;
use super::trail::{Position, Trail};
use crate::app::document::Document;
use crate::picture::{Pointed, Route};
use crate::scenario::{Scenario, StepSize};
use crate::search::{Cursor, Ending};
use crate::study::{Choice, Searches, Until, Way};

#[derive(Clone, Debug)]
pub(crate) enum StepCommand {
    Seek(Cursor),
    /// A clicker's two buttons. They step, and at either end of a lesson go on into the one beside it.
    NextSlide,
    PreviousSlide,
    SetSize(StepSize),
    NextSpeed,
    GoToBookmark(usize),
    /// Runs to where `until` happens in the search of this `side`.
    RunUntil {
        side: usize,
        until: Until,
        way: Way,
    },
    /// A click in a pane: it answers the open question, or else selects.
    Click(Option<Pointed>),
    Answer(Choice),
    AnswerNth(usize),
}

impl Player {
    pub fn apply(&mut self, command: StepCommand) {
        match command {
            StepCommand::Seek(cursor) => self.seek_unless_hidden(cursor),
            StepCommand::NextSlide => self.in_motion(Self::next_slide),
            StepCommand::PreviousSlide => self.in_motion(Self::previous_slide),
            StepCommand::SetSize(size) => self.session.set_step(size),
            StepCommand::NextSpeed => self.time.next_speed(),
            StepCommand::GoToBookmark(index) => self.go_to_bookmark(index),
            StepCommand::RunUntil { side, until, way } => self.run_until(side, until, way),
            StepCommand::Click(Some(Pointed::Page(page))) => self.per_search.selection.turn_to(page),
            StepCommand::Click(Some(pointed)) if self.predict.is_asking() && self.session.has(pointed) => {
                self.answer(|predict, searches| predict.choice_at(searches, pointed));
            }
            StepCommand::Click(pointed) => {
                self.per_search.selection.click(pointed, &self.session);
                // A click also ends a motion, since it is about what the step has led to.
                self.animation.stop();
                if self.per_search.selection.is_any() {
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
        let pick = |player: &mut Self| {
            player.with_predict(|predict, searches| predict.pick(searches, choice(predict, searches)?));
        };
        self.in_motion(|player| player.undoably(player.scenario().step, pick));
    }

    pub fn seek(&mut self, cursor: Cursor) {
        self.time.pause();
        self.move_cursor(cursor);
        self.ask_if_predicting();
    }

    /// Seeks, unless that would look ahead and so get round a question.
    pub fn seek_unless_hidden(&mut self, cursor: Cursor) {
        if self.predict.hides_future() && cursor > self.cursor() {
            self.say(Remark::HiddenWhilePredicting);
        } else {
            self.seek(cursor);
        }
    }

    /// Makes a step of `size` that [`Self::step_back`] can undo, even if it leads into another lesson.
    pub(super) fn undoably(&mut self, size: StepSize, step: impl FnOnce(&mut Self)) {
        let from = self.position(size);
        step(self);
        if let Some(PlayerEvent::Open(_, arrival)) = self.events.back_mut() {
            // A step back opens this lesson anew. If it has been changed, the trail's questions are of another search.
            let scenario = self.session.scenario();
            if from.lesson.as_ref().is_some_and(|lesson| asks_the_same(&lesson.scenario, scenario)) {
                *arrival = Arrival::ByStep { from, trail: self.per_search.trail.clone() };
            }
        } else {
            let to = self.position(size);
            self.per_search.trail.add(from, to);
        }
    }

    pub fn step_forward(&mut self, size: StepSize) {
        self.time.pause();
        self.undoably(size, |player| player.advance(size));
    }

    /// Asks or reveals a question if one is due. Otherwise it makes one step, or stops short at a bookmark.
    fn advance(&mut self, size: StepSize) {
        if let Some(index) = self.unasked_question() {
            return self.go_to_bookmark(index);
        }
        let here = self.cursor();
        if self.with_predict(|predict, searches| predict.step_forward(searches, here)) {
            return;
        }

        let Some(searches) = self.searches() else { return };
        let size = if self.predict.is_on() { StepSize::Pop } else { size };
        let next = searches.step_forward(here, size);
        match self.session.bookmark_due(next, |_| true) {
            Some(index) => self.go_to_bookmark(index),
            None => self.move_cursor(next),
        }
    }

    /// Undoes the last step forward if it led here, and otherwise works out a step back.
    pub fn step_back(&mut self, size: StepSize) {
        self.time.pause();
        let here = self.position(size);
        if let Some(position) = self.per_search.trail.undo(&here) {
            self.return_to(position);
        } else if let Some(cursor) = self.predict.step_back() {
            self.seek(cursor);
        } else {
            self.step_back_through_notes(size);
        }
    }

    fn return_to(&mut self, position: Position) {
        if position.lesson == self.lesson() {
            return self.restore(position);
        }
        // The lesson may have been saved anew since it was left.
        if let Some(latest) = position.lesson.as_ref().and_then(|lesson| self.courses.lesson(&lesson.path)) {
            let document = Document::of_lesson(latest).at(position.cursor, position.view, position.step);
            self.open(document, Arrival::ByStepBack { to: position, trail: self.per_search.trail.clone() });
        }
    }

    /// Starts or stops playing. While the future is hidden, it makes one step instead.
    pub fn toggle_play(&mut self) {
        if self.predict.hides_future() {
            self.in_motion(|player| player.step_forward(player.scenario().step));
        } else if self.time.is_playing() {
            self.seek(self.cursor());
        } else {
            let start = if self.session.is_at_end() { 0.into() } else { self.cursor() };
            self.seek(start);
            self.time.play();
        }
    }

    /// Makes the steps that are due after `seconds` of playing.
    pub(super) fn play(&mut self, seconds: f32) {
        let Some(searches) = self.session.searches() else { return self.time.pause() };
        let size = self.session.scenario().step;
        let Some(cursor) = self.time.tick(seconds, searches, self.session.cursor(), size) else { return };

        if let Some(index) = self.session.bookmark_due(cursor, |bookmark| bookmark.question.is_some()) {
            // Playing on would give its answer away.
            self.go_to_bookmark(index);
        } else {
            self.in_motion_if_slow(|player| player.move_cursor(cursor));
        }
    }

    /// Replays the path to the selected state, or else goes to the end and replays the answer.
    pub fn replay_path(&mut self) {
        if self.per_search.selection.route().is_none() {
            if self.predict.hides_future() && !self.session.is_at_end() {
                return self.say(Remark::HiddenWhilePredicting);
            }
            let lone_side = self.staging(false).lone_side();
            let route = self.searches().and_then(|searches| route_to_goal(searches, lone_side));
            // A program's goal is not known, so its path is the one to what it has just popped, or else to its last pop.
            let is_run = self.session.is_run() && route.is_none();
            if route.is_some() || (is_run && self.cursor().pop == 0) {
                self.seek(u32::MAX.into());
            }
            let route = if is_run { self.route_to_popped() } else { route };
            let Some(route) = route else { return self.say(Remark::NoPath) };
            self.per_search.selection.show_route(route);
        }
        self.time.pause();
        self.per_search.selection.replay();
    }

    fn route_to_popped(&self) -> Option<Route> {
        let searches = self.searches()?;
        let popped = searches.own().at(self.cursor()).current()?;
        Some(Route::to(searches.own(), searches.own_side(), popped.id, None))
    }

    pub fn toggle_predict(&mut self) {
        if self.predict.is_on() {
            return self.stop_predicting();
        }
        let is_asking = self.predict.is_asking();
        let start = if self.session.is_at_end() && !is_asking { 0.into() } else { self.cursor() };
        self.predict.start(start);
        self.per_search.trail = Trail::default();
        if !is_asking {
            self.seek(start);
        }
    }

    pub fn ask_another(&mut self) {
        if !self.with_predict(Predict::ask_another) && self.predict.is_asking() {
            self.say(Remark::NoOtherQuestion);
        }
    }

    pub fn stop_predicting(&mut self) {
        if self.predict.is_on() {
            self.per_search.trail = Trail::default();
            self.close_score();
        }
        if let Some(cursor) = self.predict.stop() {
            self.move_cursor(cursor);
        }
    }

    /// Call this before the notes are edited. The open question, and those on the trail, are copies of what may change.
    pub fn forget_own_questions(&mut self) {
        self.predict.drop_own_question();
        self.per_search.trail = Trail::default();
    }
}

/// Whether two scenarios have the same search and the same bookmarks, and so the same questions.
fn asks_the_same(one: &Scenario, other: &Scenario) -> bool {
    one.subject == other.subject && one.compare == other.compare && one.bookmarks == other.bookmarks
}

/// The path that solves the puzzle, if the search on screen has found one.
fn route_to_goal(searches: &Searches, lone_side: Option<usize>) -> Option<Route> {
    let side = lone_side.unwrap_or(searches.own_side());
    let recording = &searches.recordings()[side];
    let Ending::Solved { last, winning_move, .. } = recording.ending()? else { return None };
    Some(Route::to(recording, side, last?, winning_move))
}
