//! The open document as it is being played: where the cursor is, what is asked, and what comes next in the course.
//!
//! It knows no window. What it cannot do itself, it leaves as a [`PlayerEvent`]. Its ways of moving are in
//! `stepping.rs`, `notes.rs`, `until.rs` and `resuming.rs`, and `motion.rs` plays them.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;

use super::animation::Animation;
use super::courses::Courses;
use super::predict::{Predict, Progress};
use super::remark::Remark;
use super::selection::Selection;
use super::time_control::TimeControl;
use super::trail::{Position, Trail};
use super::viewer::{ViewCommand, Viewer};
use crate::app::document::{Document, Session};
use crate::app::jobs::Jobs;
use crate::picture::{Camera, Pane, ViewState};
use crate::scenario::{Course, Lesson, Program, Scenario, StepSize, View};
use crate::search::Cursor;
use crate::study::{Searches, Until};

pub(crate) struct Player {
    pub(super) session: Session,
    pub(super) courses: Courses,
    pub(super) time: TimeControl,
    pub(super) predict: Predict,
    pub(super) viewer: Viewer,
    pub(super) animation: Animation,
    /// Whether steps are played at all.
    pub(super) has_motion: bool,
    pub(super) per_search: PerSearch,
    /// What the player has left to be done outside, oldest first.
    pub(super) events: VecDeque<PlayerEvent>,
}

/// The state that makes sense only for the searches on screen. It is replaced as a whole when they are.
#[derive(Default)]
pub(super) struct PerSearch {
    pub selection: Selection,
    pub trail: Trail,
    /// A "run until" that waits for more to be recorded: the side to run forwards on, and what to run to.
    pub awaited_until: Option<(usize, Until)>,
    /// What Predict is to take up once enough has been recorded.
    pub awaited_progress: Option<Progress>,
    pub jobs: Jobs,
}

pub(crate) enum PlayerEvent {
    Say(Remark),
    /// What was last said no longer holds.
    Dismiss,
    /// The player wants to go to another lesson. Once unsaved edits are dealt with, [`Player::show`] takes it there.
    Open(Box<Document>, Arrival),
}

/// How the user comes to a document.
pub(crate) enum Arrival {
    Afresh,
    /// By going back from the lesson after it.
    AtEnd,
    /// By a step from the lesson before, which a step back can undo.
    ByStep {
        from: Position,
        trail: Trail,
    },
    /// By undoing such a step.
    ByStepBack {
        to: Position,
        trail: Trail,
    },
}

impl Player {
    pub fn new(session: Session, courses: Courses) -> Self {
        let mut player = Self {
            session,
            courses,
            time: TimeControl::default(),
            predict: Predict::default(),
            viewer: Viewer::default(),
            animation: Animation::default(),
            has_motion: true,
            per_search: PerSearch::default(),
            events: VecDeque::new(),
        };
        player.find_standing();
        player.resume_linked_question();
        player
    }

    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn courses(&self) -> &Courses {
        &self.courses
    }

    pub fn time(&self) -> &TimeControl {
        &self.time
    }

    pub fn predict(&self) -> &Predict {
        &self.predict
    }

    pub fn viewer(&self) -> &Viewer {
        &self.viewer
    }

    pub fn selection(&self) -> &Selection {
        &self.per_search.selection
    }

    pub fn jobs(&self) -> &Jobs {
        &self.per_search.jobs
    }

    pub fn scenario(&self) -> &Scenario {
        self.session.scenario()
    }

    pub fn searches(&self) -> Option<&Searches> {
        self.session.searches()
    }

    pub fn cursor(&self) -> Cursor {
        self.session.cursor()
    }

    /// The lesson that is open, if the document is one.
    pub fn lesson(&self) -> Option<Arc<Lesson>> {
        self.courses.lesson_at(self.session.standing()).cloned()
    }

    /// What the panes need to know besides the search.
    pub fn view_state(&self) -> ViewState {
        ViewState {
            asked: self.predict.open_question().and_then(|asking| asking.quiz.step),
            hides_future: self.predict.hides_future(),
            motion: self.animation.motion(),
            ..self.selection().add_to(self.viewer.view_state(self.scenario()))
        }
    }

    /// The jobs, to start or to advance one, with the session that they are about.
    pub fn jobs_mut(&mut self) -> (&mut Jobs, &Session) {
        (&mut self.per_search.jobs, &self.session)
    }

    pub fn next_event(&mut self) -> Option<PlayerEvent> {
        self.events.pop_front()
    }

    /// Puts another document on screen. Returns the one that it replaces.
    pub fn show(&mut self, session: Session, arrival: Arrival) -> Session {
        let old = std::mem::replace(&mut self.session, session);
        self.find_standing();
        // To open any other lesson is to leave the class.
        let path = self.session.standing().lesson_path();
        self.courses.set_class(self.courses.class().filter(|class| path.is_none_or(|path| class.has(path))));
        self.viewer = Viewer::default();
        self.time.pause();

        let opens_on_note = self.cursor().pop == 0 && self.scenario().is_lesson();
        self.start_on_new_searches();
        if opens_on_note && self.predict.is_on() {
            // The opening note comes before the first question.
            self.predict.drop_question();
            self.move_cursor(0.into());
        }
        self.resume_linked_question();
        self.take_up_trail(arrival);
        old
    }

    /// Carries the trail over from the lesson that a step has just left.
    fn take_up_trail(&mut self, arrival: Arrival) {
        match arrival {
            Arrival::Afresh => {}
            Arrival::AtEnd => self.show_answer_here(),
            Arrival::ByStep { from, mut trail } => {
                trail.add(from, self.position(self.scenario().step));
                self.per_search.trail = trail;
            }
            Arrival::ByStepBack { to, trail } => {
                self.per_search.trail = trail;
                // If the lesson has been saved anew since it was left, the position's question is not one of its own.
                if to.lesson == self.lesson() {
                    self.restore(to);
                }
            }
        }
    }

    /// Changes the open document from outside, in such a way that a new search cannot go unnoticed.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Session) -> T) -> T {
        let before = self.session.search_id();
        let result = change(&mut self.session);
        if self.session.search_id() != before {
            self.start_on_new_searches();
        }
        result
    }

    /// Shows more of a running program. It is the same search to the user, unless its earlier events are now read
    /// another way.
    pub fn follow_run(&mut self, program: Program, searches: Searches) {
        let continued = self.session.searches().filter(|earlier| searches.continues(earlier));
        let has_only_grown = continued.is_some();
        let question_holds = self.predict.asking().is_some_and(|asking| asking.is_about(&searches));
        if let Some(earlier) = continued {
            self.per_search.selection.renumber(earlier, &searches);
        }
        // While a program runs, the window offers no way to turn the comparison off.
        self.session.set_run(program, true, searches);
        if !has_only_grown {
            self.start_on_new_searches();
        } else if !question_holds {
            self.ask_if_predicting();
        }
    }

    fn start_on_new_searches(&mut self) {
        self.per_search = PerSearch::default();
        self.animation.stop();
        self.close_score();
        self.ask_if_predicting();
    }

    pub fn open_course(&mut self, course: Course) {
        self.courses.open(course);
    }

    /// Opens the first lesson of `class`, and follows its order from there. `None` goes back to the course's order.
    pub fn give_class(&mut self, class: Option<&'static Course>) {
        self.courses.set_class(class);
        if let Some(first) = class.and_then(|class| class.lessons().first()) {
            self.open_lesson(first);
        }
    }

    pub fn take_up_class(&mut self, class: Option<&'static Course>) {
        self.courses.set_class(class);
    }

    /// The document has been written to `path` as `bytes`. If that is in the course's folder, it is a lesson of it.
    pub fn mark_saved(&mut self, path: PathBuf, bytes: &[u8], scenario: Scenario) {
        let in_course = self.courses.add_saved_lesson(&path, bytes, scenario);
        self.session.mark_saved(in_course.unwrap_or(path), bytes);
        self.find_standing();
    }

    fn find_standing(&mut self) {
        self.session.set_standing(self.courses.standing_of(self.session.document()));
    }

    pub fn look(&mut self, command: ViewCommand) {
        self.viewer.apply(command, &mut self.per_search.selection, &self.session);
    }

    pub fn set_view(&mut self, view: View) {
        if view != self.scenario().view && self.session.axes().is_some_and(|axes| View::of(axes).contains(&view)) {
            self.session.set_view(view);
            self.viewer.aim(Pane::Visited, Camera::default());
        }
    }

    /// Selects the current state, and then each waiting one in turn. While a question is open, that would answer it.
    pub fn select_next(&mut self) {
        if !self.predict.is_asking() {
            self.time.pause();
            self.animation.stop();
            self.per_search.selection.select_next(&self.session);
        }
    }

    pub fn clear_selection(&mut self) {
        self.per_search.selection.clear();
    }

    pub fn pause(&mut self) {
        self.time.pause();
    }

    pub fn change_speed(&mut self, by: isize) {
        self.time.change_speed(by);
    }

    /// Lets time pass. Returns whether anything still moves.
    pub fn tick(&mut self, seconds: f32) -> bool {
        self.follow_awaited();
        self.resume_if_recorded();
        self.play(seconds);
        let is_animating = self.animation.tick(seconds);
        let is_replaying = self.per_search.selection.tick(seconds);
        let is_by_depth = self.scenario().view == View::ByDepth;
        let is_rearranging =
            self.viewer.move_vertices(is_by_depth, if self.has_motion { seconds } else { f32::INFINITY });
        is_animating || is_replaying || is_rearranging || self.time.is_playing()
    }

    pub(super) fn say(&mut self, remark: Remark) {
        self.events.push_back(PlayerEvent::Say(remark));
    }

    pub(super) fn open(&mut self, document: Document, arrival: Arrival) {
        self.events.push_back(PlayerEvent::Open(document.into(), arrival));
    }

    /// Whether the command under way has asked for another lesson.
    pub(super) fn is_leaving(&self) -> bool {
        matches!(self.events.back(), Some(PlayerEvent::Open(..)))
    }

    pub(super) fn move_cursor(&mut self, cursor: Cursor) {
        self.animation.stop();
        self.viewer.follow_cursor();
        self.per_search.selection.follow_cursor();
        self.session.set_cursor(cursor);
        self.predict.note_shown(self.session.cursor());
        self.per_search.awaited_until = None;
        self.per_search.awaited_progress = None;
    }

    /// Calls `act` on `Predict`, and moves to the cursor that it returns. Returns whether there was one.
    pub(super) fn with_predict(&mut self, act: impl FnOnce(&mut Predict, &Searches) -> Option<Cursor>) -> bool {
        let Some(searches) = self.session.searches() else {
            self.predict.drop_question();
            return false;
        };
        let Some(cursor) = act(&mut self.predict, searches) else { return false };
        self.move_cursor(cursor);
        true
    }

    pub(super) fn ask_if_predicting(&mut self) {
        let here = self.cursor();
        self.with_predict(|predict, searches| predict.ask_after(searches, here));
    }

    /// Tells the score, if there is one, and starts a new one.
    pub(super) fn close_score(&mut self) {
        if let Some((right, asked)) = self.predict.take_score() {
            self.say(Remark::FinalScore { right, asked });
        }
    }

    pub(super) fn position(&self, step: StepSize) -> Position {
        Position {
            lesson: self.lesson(),
            cursor: self.cursor(),
            view: self.scenario().view,
            step,
            asking: self.predict.asking().cloned(),
        }
    }

    /// Goes back to a position in the open lesson.
    pub(super) fn restore(&mut self, position: Position) {
        self.move_cursor(position.cursor);
        self.set_view(position.view);
        // A lesson that has been opened anew may not have got as far yet.
        let searches = self.session.searches();
        let asking = position.asking.filter(|asking| searches.is_some_and(|searches| asking.is_about(searches)));
        self.predict.restore(asking);
    }
}
