//! The whole state of the app. A command goes to the feature that it is about, and what one feature leaves to be
//! done is passed on to another. Nothing here draws.

mod actions;
mod editing;
mod exporting;
mod files;
mod pointing;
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
use super::screen::{Dialog, Dialogs, Failed, LeftOff, Panel, Prefs, Toast, Workspace};
use super::story::Narration;
use super::work::clock;
use crate::picture::{Form, Pane, Pointed, Style, Theme, TypeScale, ViewState};
use crate::scenario::{Course, Scenario, Staging};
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
    is_system_motion_reduced: bool,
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
            is_system_motion_reduced: false,
            requests: Vec::new(),
        };
        state.reset_workspace();
        state.remember_file();
        state.player.set_has_motion(state.has_motion());
        state
    }

    /// Makes this the first screen, which plays its search until the user sets about something.
    pub fn welcome(&mut self) {
        self.workspace.set_welcome(Some(0));
    }

    pub fn take_up_class(&mut self, class: Option<&'static Course>) {
        self.player.take_up_class(class);
    }

    pub fn has_motion(&self) -> bool {
        self.prefs.has_motion().unwrap_or(!self.is_system_motion_reduced)
    }

    /// The pane that has the screen to itself, by the user's wish or the bookmark's.
    pub fn enlarged(&self) -> Option<Pane> {
        self.workspace.enlarged().or_else(|| self.staging().enlarged.map(Pane::from))
    }

    fn staging(&self) -> Staging {
        let mut staging = self.player.staging(self.workspace.panel() == Some(Panel::Lesson));
        // What if is about both searches, and the editor about neither.
        if matches!(self.workspace.panel(), Some(Panel::WhatIf | Panel::Edit)) {
            return Staging::default();
        }
        if let Some(pointing) = self.workspace.pointing() {
            staging.ghost = pointing.tail.clone().or(staging.ghost);
        }
        staging
    }

    /// Notes where the user is, for the next start.
    pub fn note_left_off(&mut self) {
        let courses = self.player.courses();
        let course = courses.own().and_then(Course::folder_on_disk);
        if self.workspace.welcome().is_none()
            && !self.player.time().is_playing()
            && let Some(left_off) = LeftOff::of(self.session(), course, courses.class())
        {
            self.prefs.set_left_off(left_off);
        }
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
        let graph =
            self.scenario().board().and_then(|board| board.graph.as_ref()).filter(|_| self.workspace.is_editing());
        ViewState {
            is_editing: self.workspace.is_editing(),
            chosen_vertex: graph.and_then(|graph| self.editor.graph().chosen(graph)),
            dragged_vertex: graph.and(self.editor.graph().dragged()),
            is_presenting: self.workspace.is_presenting(),
            language: self.prefs.code_language(),
            staging: self.staging(),
            ..self.player.view_state()
        }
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
        let command = command.into();
        if command.is_deliberate() && self.workspace.welcome().is_some() {
            self.workspace.set_welcome(None);
            self.player.stop_motion();
        }
        match command {
            Command::Do(action) => self.act(action),
            Command::Step(StepCommand::Click(pointed)) if let Some(pointing) = self.workspace.pointing().cloned() => {
                self.point_at(pointing, pointed);
            }
            Command::PointFor(index, sign) => self.start_pointing(index, sign),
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
            Command::SystemMotion { is_reduced } => {
                self.is_system_motion_reduced = is_reduced;
                self.player.set_has_motion(self.has_motion());
            }
            Command::WindowResized(size) => self.prefs.set_window_size(size),
            Command::LeftFullScreen if self.workspace.is_presenting() => self.act(Action::Present),
            Command::LeftFullScreen => {}
        }
        self.settle();
        self.end_stray_pointing();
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

        let mut is_moving = self.player.tick(seconds);
        if let Some(shown) = self.workspace.welcome() {
            let next = self.player.demonstrate_after(shown);
            self.workspace.set_welcome(Some(next));
            is_moving |= next != shown;
        }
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
