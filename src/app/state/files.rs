//! Hands the commands about files to [`Files`], and carries out what comes of them.

use super::{AppState, SetAside};
use crate::app::command::{FileCommand, Request};
use crate::app::document::{Document, Draft, Origin, Session, Whereabouts};
use crate::app::files::{FileContext, FileEvent, Files, MAX_DAMAGED_TOLD, Next, disk};
use crate::app::lesson::Arrival;
#[cfg(any(test, target_arch = "wasm32"))]
use crate::app::lesson::Progress;
#[cfg(any(test, target_arch = "wasm32"))]
use crate::app::place::Place;
use crate::app::platform;
use crate::app::screen::{Dialog, Panel, Prefs, Purpose};
use crate::scenario::{Asking, Course, Scenario};
use crate::study::open_board;
use crate::text::t;

impl AppState {
    /// Calls `work` with the flow of files and what that may look at.
    pub(super) fn with_files<T>(&mut self, work: impl FnOnce(&mut Files, &mut FileContext<'_>) -> T) -> T {
        let name = self.file_name();
        let lang = self.lang();
        let mut cx = FileContext { session: self.player.session(), name, dialogs: &mut self.dialogs, lang };
        work(&mut self.files, &mut cx)
    }

    pub(super) fn apply_file(&mut self, command: FileCommand) {
        if command.brings_input() {
            // A file may be dropped while a job is waited for. The job's result must not land on top of it.
            self.jobs_mut().work.cancel();
        }
        match command {
            FileCommand::New(kind) => {
                self.workspace.set_panel(Some(Panel::Edit));
                let document = Document::new(Scenario::new(open_board(kind)), Origin::Unsaved(None));
                self.with_files(|files, cx| files.open(document, Vec::new(), Arrival::Afresh, cx));
            }
            FileCommand::OpenLesson(lesson) => self.player.open_lesson(&lesson),
            FileCommand::GiveClass(class) => self.player.give_class(class),
            FileCommand::ReceivedCourse(folder, read) => {
                self.with_files(|files, cx| files.receive_course(folder, read, cx));
            }
            FileCommand::Received { origin, bytes, purpose } => {
                let size = bytes.as_ref().map_or(0, Vec::len);
                self.with_files(|files, cx| files.receive(size, origin, purpose, cx, || bytes));
            }
            FileCommand::AskPath(purpose) => self.ask_path(purpose),
            FileCommand::Chosen(Purpose::Open | Purpose::OpenCourse | Purpose::OpenTrace, None) => {}
            FileCommand::Chosen(Purpose::Save, None) => self.files.cancel_saving(),
            FileCommand::Chosen(Purpose::Export, None) => self.back_to_export_form(),
            FileCommand::Chosen(Purpose::Save, Some(path)) => self.with_files(|files, cx| files.save_to(path, cx)),
            FileCommand::Chosen(Purpose::Export, Some(path)) => self.write_export(path),
            FileCommand::Chosen(purpose, Some(path)) => self.with_files(|files, cx| files.open_path(path, purpose, cx)),
            FileCommand::OpenAsBoard(path) => {
                self.dialogs.close();
                self.with_files(|files, cx| files.read_path(path, Purpose::Open, cx));
            }
            FileCommand::ReadAs(kind) => self.with_files(|files, cx| files.read_as(kind, cx)),
            FileCommand::ReadCase(index) => self.with_files(|files, cx| files.read_case(index, cx)),
            FileCommand::DiscardEdits => self.with_files(Files::proceed),
            FileCommand::Overwrite(path) => self.with_files(|files, cx| files.overwrite(path, cx)),
            FileCommand::Recover(is_wanted) => self.recover(is_wanted),
            FileCommand::StartExport(form) => self.start_export(form),
            FileCommand::CopyLinkFor(base) => self.copy_link_for(base),
        }
    }

    pub(super) fn take_file_event(&mut self, event: FileEvent) {
        match event {
            FileEvent::Proceed(next) => self.proceed(*next),
            FileEvent::ShowTrace(searches) => self.show_trace(*searches),
            FileEvent::Saved(file) => {
                let saved = t!(self.lang(), "saved", file = file.path.display());
                let message = self.with_files(|_, cx| cx.with_trace_warning(saved));
                self.toast.show(message);
                self.player.mark_saved(file.path, file.text.as_bytes(), file.scenario);
                self.remember_file();
            }
            FileEvent::AskPath(purpose, name) => self.requests.push(Request::AskPath(purpose, name)),
            FileEvent::Copy { text, done } => self.requests.push(Request::Copy { text, done }),
        }
    }

    /// Does `next` at once, or after asking about unsaved edits.
    pub(super) fn after_saving(&mut self, next: Next) {
        self.with_files(|files, cx| files.after_saving(next, cx));
        self.settle();
    }

    fn proceed(&mut self, next: Next) {
        match next {
            Next::Quit => self.requests.push(Request::Quit),
            Next::Open { session, notices, arrival } => {
                self.show_session(*session, notices, arrival);
            }
            Next::OpenCourse(session, course) => {
                let notices = remember_course(&course, &mut self.prefs);
                self.player.open_course(course);
                self.requests.push(Request::KeepCourse);
                self.show_session(*session, notices, Arrival::Afresh);
            }
            Next::ReturnToRun => {
                if let Some(SetAside { session, watching }) = self.set_aside.take() {
                    self.show_session(*session, Vec::new(), Arrival::Afresh);
                    self.watching = watching;
                }
            }
        }
    }

    /// Puts `session` on screen, and tells the `notices`. Returns the session that it replaces.
    pub(super) fn show_session(&mut self, session: Session, mut notices: Vec<String>, arrival: Arrival) -> Session {
        let old = self.player.show(session, arrival);
        self.remember_file();
        if self.player.lesson().is_none() {
            self.set_aside = None;
        }
        if old.is_run() != self.session().is_run() {
            self.reset_workspace();
        }
        self.editor.put_down_tool();

        // The last document's score is told together with the notices.
        self.toast.dismiss();
        while let Some(event) = self.player.next_event() {
            self.take_player_event(event);
        }
        if let Some(score) = self.toast.text() {
            notices.insert(0, score.to_owned());
        }
        self.toast.show_all(notices);
        old
    }

    /// Adds the open file to the recent ones. A course is remembered as its folder, and not lesson by lesson.
    pub(super) fn remember_file(&mut self) {
        let origin = self.player.session().origin();
        let is_lessons_file = self.player.lesson().is_some_and(|lesson| origin.is_of(&lesson));
        if let Origin::ScenarioFile(path) | Origin::BoardFile(path) = origin
            && !is_lessons_file
        {
            self.prefs.remember(path);
        }
    }

    /// The name that the document is known by, if it has one.
    fn file_name(&self) -> Option<String> {
        self.session().origin().file_name().or_else(|| Origin::of(&self.player.lesson()?).file_name())
    }

    pub fn whereabouts(&self) -> Whereabouts {
        let standing = self.session().standing().clone();
        let has_it = |course: &&Course| standing.lesson_path().is_some_and(|path| course.has(path));
        let course = self.player.courses().own().filter(has_it).and_then(Course::folder_on_disk).map(Into::into);
        Whereabouts { name: self.file_name(), file: self.session().document().file(), standing, course }
    }

    /// What a browser's tab keeps for a reload.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn place(&self) -> Option<Place> {
        let lesson = self.player.lesson();
        Place::new(
            self.session().document(),
            self.whereabouts(),
            lesson.as_deref(),
            self.player.progress(),
            self.player.courses().class(),
        )
    }

    /// Takes up the questions where they were before a reload.
    #[cfg(any(test, target_arch = "wasm32"))]
    pub fn resume(&mut self, progress: Progress) {
        self.player.resume(progress);
    }

    pub(super) fn ask_path(&mut self, purpose: Purpose) {
        let ending = match self.player.jobs().exporter.form() {
            Some(form) if purpose == Purpose::Export => form.file_ending(),
            _ => ".ron".to_owned(),
        };
        self.with_files(|files, cx| files.ask_path(purpose, &ending, cx));
    }

    fn recover(&mut self, is_wanted: bool) {
        let Some(Draft { document, course }) = self.dialogs.take_recovery() else { return };
        if is_wanted {
            // The course's folder may be gone, and the edits are still worth having.
            if self.player.courses().own().is_none()
                && let Some(folder) = course
                && let Ok(course) = disk::read_course(&folder)
            {
                self.prefs.remember(&folder);
                self.player.open_course(course);
            }
            // Not in the background: the old copy must not go before the work is on screen.
            self.after_saving(Next::open(Session::new(document), Vec::new()));
        }
        self.requests.push(Request::ForgetRecovered);
    }

    pub(super) fn copy_link(&mut self) {
        match platform::page_address().or_else(|| self.prefs.link_base().map(str::to_owned)) {
            Some(base) => self.copy_link_for(base),
            None => self.dialogs.open(Dialog::LinkBase(String::new())),
        }
    }

    fn copy_link_for(&mut self, base: String) {
        // A page's address holds the open link, which is no setting.
        if platform::page_address().is_none() {
            self.prefs.set_link_base(base.clone());
        }
        let asking = self.player.predict().open_question().map(|asking| Asking::of(&asking.quiz.question));
        self.with_files(|files, cx| files.copy_link(base, asking, cx));
    }
}

/// Adds a course that is being opened to the recent ones. Returns what to tell of its damaged files.
pub(super) fn remember_course(course: &Course, prefs: &mut Prefs) -> Vec<String> {
    if let Some(folder) = course.folder_on_disk() {
        prefs.remember(folder);
    }
    let lang = prefs.lang();
    let mut notices: Vec<String> = lang.damaged_files(course).take(MAX_DAMAGED_TOLD).collect();
    if course.damaged().count() > MAX_DAMAGED_TOLD {
        notices.push(t!(lang, "course-more-damaged"));
    }
    notices
}
