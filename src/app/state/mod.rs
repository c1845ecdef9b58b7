//! The whole state of the app. A command goes to the feature that it is about, and what one feature leaves to be
//! done is passed on to another. Nothing here draws.

mod actions;
mod editing;
mod exporting;
mod files;
mod program;
mod what_if;

use std::time::Duration;

use super::action::Action;
use super::command::{Command, Request};
use super::document::{Document, Draft, EditCommand, Editor, Session};
use super::files::Files;
use super::jobs::{Computed, Jobs};
use super::lesson::{Courses, Player, PlayerEvent, StepCommand};
use super::program::Watching;
use super::screen::{Dialog, Dialogs, Failed, Prefs, Toast, Workspace};
use super::story::Narration;
use super::work::clock;
use crate::picture::{Form, Pointed, Style, Theme, TypeScale, ViewState};
use crate::scenario::{Course, Scenario};
use crate::search::Cursor;
use crate::study::Searches;
use crate::text::{Lang, t};

/// How long a frame spends on searching and hunting while there is some to do. It leaves over half of a frame at 60 Hz
/// for drawing.
const WORK_PER_FRAME: Duration = Duration::from_millis(7);
/// Where drawing is slow, a fixed time would leave a long search crawling, so work may take this share of a frame.
/// More would finish a search sooner, and make the window slower to answer.
const WORK_SHARE: f32 = 0.4;

/// The window can read the parts, and change them only through [`AppState::apply`] and [`AppState::tick`].
pub(crate) struct AppState {
    player: Player,
    files: Files,
    dialogs: Dialogs,
    editor: Editor,
    watching: Option<Watching>,
    set_aside: Option<SetAside>,
    workspace: Workspace,
    toast: Toast,
    prefs: Prefs,
    is_system_dark: bool,
    requests: Vec<Request>,
}

/// The watched run that the user has left to read a lesson, kept for "Back to my program".
struct SetAside {
    session: Box<Session>,
    watching: Option<Watching>,
}

impl AppState {
    pub fn new(
        document: Document,
        course: Option<Course>,
        watching: Option<Watching>,
        mut prefs: Prefs,
        draft: Option<Draft>,
    ) -> Self {
        let mut courses = Courses::default();
        let mut toast = Toast::default();
        if let Some(course) = course {
            toast.show_all(files::remember_course(&course, &mut prefs));
            courses.open(course);
        }
        let mut dialogs = Dialogs::default();
        if let Some(draft) = draft {
            dialogs.offer_recovery(draft);
        }
        let mut state = Self {
            player: Player::new(Session::new(document), courses),
            files: Files::default(),
            dialogs,
            editor: Editor::default(),
            watching,
            set_aside: None,
            workspace: Workspace::default(),
            toast,
            prefs,
            is_system_dark: false,
            requests: Vec::new(),
        };
        state.reset_workspace();
        state.remember_file();
        state
    }

    fn reset_workspace(&mut self) {
        let has_room = !Form::of(self.prefs.window_size().into()).is_small();
        self.workspace.reset_for(self.session().is_run(), has_room);
    }

    pub fn player(&self) -> &Player {
        &self.player
    }

    pub fn session(&self) -> &Session {
        self.player.session()
    }

    pub fn scenario(&self) -> &Scenario {
        self.player.scenario()
    }

    pub fn searches(&self) -> Option<&Searches> {
        self.player.searches()
    }

    pub fn cursor(&self) -> Cursor {
        self.player.cursor()
    }

    pub fn dialogs(&self) -> &Dialogs {
        &self.dialogs
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn watching(&self) -> Option<&Watching> {
        self.watching.as_ref()
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn toast(&self) -> &Toast {
        &self.toast
    }

    pub fn prefs(&self) -> &Prefs {
        &self.prefs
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
        let is_editing = self.workspace.is_editing();
        ViewState { is_editing, language: self.prefs.code_language(), ..self.player.view_state() }
    }

    pub fn narration(&self) -> Narration<'_> {
        Narration {
            player: &self.player,
            workspace: &self.workspace,
            watching: self.watching.as_ref(),
            can_return: self.set_aside.is_some(),
            lang: self.lang(),
        }
    }

    /// Whether the window is waiting for background work.
    pub fn is_busy(&self) -> bool {
        self.files.is_busy() || self.player.jobs().work.is_busy()
    }

    /// Whether the window is waiting for background work, or for an answer from the user.
    pub fn is_waiting(&self) -> bool {
        self.is_busy() || self.dialogs.front().is_some() || self.files.has_next()
    }

    pub fn can_cancel(&self) -> bool {
        self.files.can_cancel()
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn apply(&mut self, command: impl Into<Command>) {
        match command.into() {
            Command::Do(action) => self.act(action),
            Command::Step(StepCommand::Click(Some(Pointed::Cost))) => self.dialogs.open(Dialog::Cost),
            Command::Step(command) => self.player.apply(command),
            Command::View(command) => self.player.look(command),
            Command::Edit(command) => self.edit_board(command),
            Command::Note(command) => self.edit_notes(command),
            Command::Translate(is_on) => self.workspace.set_translating(is_on),
            Command::WhatIf(command) => self.apply_what_if(command),
            Command::Watch(command) => self.apply_watch(command),
            Command::File(command) => self.apply_file(command),
            Command::Dialog(dialog) => self.dialogs.open(dialog),
            Command::Cancel if self.can_cancel() => self.cancel(),
            Command::Cancel => {}
            Command::Paste(text) => self.with_files(|files, cx| files.paste(text, cx)),
            Command::Tell(text) => self.toast.show(text),
            Command::DismissToast => self.toast.dismiss(),
            Command::SetView(view) => self.player.set_view(view),
            Command::SetLanguage(language) => self.prefs.set_code_language(language),
            Command::RandomBoard => self.make_random_board(),
            Command::SystemTheme { is_dark } => self.is_system_dark = is_dark,
            Command::WindowResized(size) => self.prefs.set_window_size(size),
            Command::LeftFullScreen if self.workspace.is_presenting() => self.act(Action::Present),
            Command::LeftFullScreen => {}
        }
        self.settle();
    }

    /// Lets time pass. Returns whether anything still moves or works, and so needs another frame.
    pub fn tick(&mut self, seconds: f32) -> bool {
        self.files.poll();
        self.jobs_mut().work.poll();
        self.settle();
        self.follow_program();

        let deadline = clock::now() + WORK_PER_FRAME.max(Duration::from_secs_f32(seconds * WORK_SHARE));
        while self.work_a_slice() && clock::now() < deadline {}
        self.advance_export();

        let is_moving = self.player.tick(seconds);
        self.settle();
        is_moving || self.has_work() || self.is_busy() || self.player.jobs().exporter.progress().is_some()
    }

    /// Passes on what the features have left to be done, until nothing is left.
    fn settle(&mut self) {
        loop {
            if let Some(event) = self.player.next_event() {
                self.take_player_event(event);
            } else if let Some(computed) = self.jobs_mut().work.take_result() {
                self.take_computed(computed);
            } else if let Some(event) = self.with_files(Files::next_event) {
                self.take_file_event(event);
            } else {
                return;
            }
        }
    }

    fn take_player_event(&mut self, event: PlayerEvent) {
        match event {
            PlayerEvent::Say(remark) => self.toast.show(remark.worded(self.lang(), self.searches())),
            PlayerEvent::Dismiss => self.toast.dismiss(),
            PlayerEvent::Open(document, arrival) => {
                self.with_files(|files, cx| files.open(*document, Vec::new(), arrival, cx));
            }
        }
    }

    fn take_computed(&mut self, computed: Computed) {
        match computed {
            Computed::RandomBoard { board: Some(board), seed } => {
                self.apply(EditCommand::Replace(board));
                self.toast.show(t!(self.lang(), "edit-random-made", seed));
            }
            Computed::RandomBoard { board: None, .. } => self.toast.show(t!(self.lang(), "edit-random-none")),
            Computed::Trace(Ok(searches)) => self.show_trace(*searches),
            Computed::Trace(Err(error)) => self.dialogs.show_error(Failed::Trace, error, None),
            Computed::Run { program, compare, searches } => {
                self.player.change(|session| session.set_run(program, compare, *searches));
            }
        }
    }

    fn jobs_mut(&mut self) -> &mut Jobs {
        let (jobs, _) = self.player.jobs_mut();
        jobs
    }

    fn has_work(&self) -> bool {
        self.session().is_recording() || self.is_hunting()
    }

    /// Does one small slice of whatever is unfinished. Returns whether any is left.
    fn work_a_slice(&mut self) -> bool {
        if self.session().is_recording() {
            self.player.change(Session::record);
        }
        if self.is_hunting() {
            self.hunt();
        }
        self.has_work()
    }

    /// Backs out of the work under way, or else of the dialog in front.
    fn cancel(&mut self) {
        if !self.jobs_mut().work.cancel() {
            self.files.cancel(&mut self.dialogs);
        }
        if self.dialogs.front().is_none() {
            self.jobs_mut().exporter.cancel();
        }
    }
}
