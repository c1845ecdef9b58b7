//! The parts of the app together. A command goes to the part that it is about, and the files of this
//! folder hold the commands that take several. Nothing here draws.

mod accessors;
mod actions;
mod content;
mod courses;
mod exporting;
mod lessons;
mod opening;
mod resuming;
mod saving;
mod stepping;
mod until;
mod watch;
mod what_if;

use std::task::Poll;
use std::time::Duration;

use super::action::Action;
use super::command::{Command, Request};
use super::narration::Narration;
use super::parts::{
    Courses, Dialogs, Document, Draft, EditCommand, EditError, Editor, Exporter, Hunter, Predict, Prefs, Progress,
    Session, Task, TimeControl, Toast, Trail, Viewer, Watching, Workspace,
};
use super::{clock, limits};
use crate::picture::{Form, Style, Theme, TypeScale, ViewState};
use crate::scenario::{Course, Scenario};
use crate::search::Cursor;
use crate::study::{MAX_RANDOM_TRIES, Searches, solvable_board};
use crate::text::{Lang, t};

/// How long a frame spends on searching and hunting while there is some to do. A slow frame spends more.
const WORK_PER_FRAME: Duration = Duration::from_millis(7);

/// What background work does to the state once it is done.
type Finish = Box<dyn FnOnce(&mut AppState) + Send>;

/// The window can read the parts, and change them only through [`AppState::apply`] and [`AppState::tick`].
pub(super) struct AppState {
    session: Session,
    courses: Courses,
    time: TimeControl,
    predict: Predict,
    /// What Predict is to take up once enough of the search has been recorded.
    awaited_progress: Option<Progress>,
    viewer: Viewer,
    workspace: Workspace,
    editor: Editor,
    hunter: Hunter,
    exporter: Exporter,
    dialogs: Dialogs,
    toast: Toast,
    prefs: Prefs,
    watching: Option<Watching>,
    /// The watched run that the user has left to read a lesson, kept for "Back to my program".
    set_aside: Option<(Box<Session>, Option<Watching>)>,
    trail: Trail,
    is_system_dark: bool,
    task: Option<Task<Finish>>,
    requests: Vec<Request>,
}

impl AppState {
    pub fn new(
        document: Document,
        course: Option<Course>,
        watching: Option<Watching>,
        prefs: Prefs,
        draft: Option<Draft>,
    ) -> Self {
        let mut dialogs = Dialogs::default();
        if let Some(draft) = draft {
            dialogs.offer_recovery(draft);
        }
        let mut state = Self {
            session: Session::new(document),
            courses: Courses::default(),
            time: TimeControl::default(),
            predict: Predict::default(),
            awaited_progress: None,
            viewer: Viewer::default(),
            workspace: Workspace::default(),
            editor: Editor::default(),
            hunter: Hunter::default(),
            exporter: Exporter::default(),
            dialogs,
            toast: Toast::default(),
            prefs,
            watching,
            set_aside: None,
            trail: Trail::default(),
            is_system_dark: false,
            task: None,
            requests: Vec::new(),
        };
        state.reset_workspace();
        let notices = course.map(|course| state.set_course(course)).unwrap_or_default();
        if !notices.is_empty() {
            state.toast.show(notices.join("\n"));
        }
        state.place_document();
        state.resume_linked_question();
        state
    }

    fn reset_workspace(&mut self) {
        self.workspace.reset_for(self.session.is_run(), !Form::of(self.prefs.window_size().into()).is_small());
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

    pub fn lang(&self) -> Lang {
        self.prefs.lang()
    }

    pub fn style(&self) -> Style {
        let size = if self.workspace.is_presenting() { TypeScale::ROOM } else { TypeScale::DESK };
        Style { theme: Theme::of(self.prefs.is_dark().unwrap_or(self.is_system_dark)), lang: self.lang(), size }
    }

    /// What the panes need to know besides the search.
    pub fn view_state(&self) -> ViewState {
        ViewState {
            asked: self.predict.open_question().and_then(|asking| asking.quiz.step),
            hides_future: self.predict.hides_future(),
            is_editing: self.workspace.is_editing(),
            language: self.prefs.code_language(),
            ..self.viewer.view_state(self.scenario())
        }
    }

    pub fn narration(&self) -> Narration<'_> {
        let Self { session, courses, predict, viewer, workspace, .. } = self;
        let (watching, can_return) = (self.watching.as_ref(), self.set_aside.is_some());
        Narration { session, courses, predict, viewer, workspace, watching, can_return, lang: self.lang() }
    }

    /// Whether the window is waiting for background work.
    pub fn is_busy(&self) -> bool {
        self.task.is_some()
    }

    pub fn can_cancel(&self) -> bool {
        self.task.as_ref().is_none_or(Task::can_be_cancelled)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn apply(&mut self, command: impl Into<Command>) {
        let lang = self.lang();
        match command.into() {
            Command::Do(action) => self.act(action),
            Command::Step(command) => self.apply_step(command),
            Command::View(command) => self.viewer.apply(command, &self.session),
            Command::Edit(command) => self.edit(|state| state.editor.apply(command, &mut state.session)),
            Command::Note(command) => {
                self.forget_own_questions();
                self.edit(|state| command.apply(&mut state.session, lang, state.workspace.is_translating()));
            }
            Command::Translate(is_on) => self.workspace.set_translating(is_on),
            Command::WhatIf(_) | Command::RandomBoard if self.session.is_run() => {
                self.toast.show(t!(lang, "watch-no-settings"));
            }
            Command::WhatIf(command) => self.apply_what_if(command),
            Command::Watch(command) => self.apply_watch(command),
            Command::File(command) => self.apply_file(command),
            Command::Dialog(dialog) => self.dialogs.open(dialog),
            Command::Cancel if self.can_cancel() => self.cancel(),
            Command::Cancel => {}
            Command::Paste(text) => self.paste(text),
            Command::Tell(text) => self.toast.show(text),
            Command::DismissToast => self.toast.dismiss(),
            Command::SetView(view) => self.set_view(view),
            Command::SetLanguage(language) => self.prefs.set_code_language(language),
            Command::RandomBoard => self.make_random_board(),
            Command::SystemTheme { is_dark } => self.is_system_dark = is_dark,
            Command::WindowResized(size) => self.prefs.set_window_size(size),
            Command::LeftFullScreen if self.workspace.is_presenting() => self.act(Action::Present),
            Command::LeftFullScreen => {}
        }
    }

    /// Lets time pass. Returns whether anything still moves or works, and so needs another frame.
    pub fn tick(&mut self, seconds: f32) -> bool {
        if let Some(Poll::Ready(finish)) = self.task.as_ref().map(Task::poll) {
            self.task = None;
            if let Some(finish) = finish {
                finish(self);
            }
        }
        self.follow_program();
        // Where drawing is slow, a fixed share would leave a long search crawling.
        let deadline = clock::now() + WORK_PER_FRAME.max(Duration::from_secs_f32(seconds * 0.4));
        while self.work() && clock::now() < deadline {}
        self.follow_awaited();
        self.resume_if_recorded();
        self.export();
        self.play(seconds);
        let is_moving = self.viewer.tick(seconds) || self.time.is_playing();
        is_moving || self.has_work() || self.is_busy() || self.exporter.progress().is_some()
    }

    fn has_work(&self) -> bool {
        self.session.is_recording() || self.is_hunting()
    }

    /// One small slice of whatever is unfinished. False once nothing is.
    fn work(&mut self) -> bool {
        if self.session.is_recording() {
            self.session.record();
        }
        if self.is_hunting() {
            self.hunt();
        }
        self.has_work()
    }

    /// Does `work` at once if its `size`, in bytes or cells, is small, and else in the background.
    /// What it returns is then done to the state.
    fn do_work<F>(&mut self, size: usize, work: impl FnOnce() -> F + Send + 'static)
    where
        F: FnOnce(&mut Self) + Send + 'static,
    {
        self.task = None;
        if size <= limits::MAX_WORK_IN_A_FRAME {
            work()(self);
        } else {
            self.task = Some(Task::start(|| Box::new(work()) as Finish));
        }
    }

    fn cancel(&mut self) {
        if self.task.take().is_none() {
            self.dialogs.cancel();
        }
        if self.dialogs.front().is_none() {
            self.dialogs.take_next();
            self.exporter.cancel();
        }
    }

    /// Makes an edit, or says why it cannot be made.
    fn edit(&mut self, edit: impl FnOnce(&mut Self) -> Result<(), EditError>) {
        let before = self.scenario().board.clone();
        if let Err(refusal) = edit(self) {
            self.toast.show(refusal.worded(self.lang(), before.kind));
        }
        if before != self.scenario().board {
            self.forget_old_searches();
        }
    }

    fn make_random_board(&mut self) {
        let (lang, like) = (self.lang(), self.scenario().board.clone());
        let editable = self.session.check_editable().map_err(|refusal| refusal.worded(lang, like.kind));
        if let Err(refusal) = editable.and(limits::check_states(&like, lang)) {
            return self.toast.show(refusal);
        }
        let seed = self.editor.take_seed();
        self.do_work(like.state_count().saturating_mul(MAX_RANDOM_TRIES as usize), move || {
            let board = solvable_board(&like, seed.into());
            move |state: &mut Self| match board {
                Some(board) => {
                    state.apply(EditCommand::Replace(board));
                    state.toast.show(t!(state.lang(), "edit-random-made", seed));
                }
                None => state.toast.show(t!(state.lang(), "edit-random-none")),
            }
        });
    }

    /// Lets go of all that was about the searches that have just been replaced.
    fn forget_old_searches(&mut self) {
        self.task = None;
        self.time.take_awaited();
        self.awaited_progress = None;
        self.exporter.forget_last_sheet();
        self.hunter.stop();
        self.exporter.cancel();
        self.viewer.forget_search();
        self.trail = Trail::default();
        if let Some(summary) = self.close_score() {
            self.toast.show(summary);
        }
        self.ask_if_predicting();
    }
}
