//! The state of the flow of files. Its steps are in `opening.rs` and `saving.rs`.
//!
//! It reads the open document and asks through dialogs, but changes nothing else: what should come of it is a
//! [`FileEvent`].

use std::collections::VecDeque;
use std::io;
use std::path::{Path, PathBuf};

use super::content::{Content, ReadFailure};
use crate::app::document::{Origin, SearchId, Session};
use crate::app::lesson::Arrival;
use crate::app::screen::{Dialog, Dialogs, Failed, Purpose};
use crate::app::work::Work;
use crate::scenario::{Course, Scenario};
use crate::study::Searches;
use crate::text::{Lang, t};

#[derive(Default)]
pub(crate) struct Files {
    /// What waits for an answer about unsaved edits, or for their file to be written.
    pub(super) next: Option<Next>,
    work: Work<Step>,
    /// The searches that were on screen when the work began. With others, its result may no longer fit.
    began_on: Option<SearchId>,
    /// Whether the work is the writing of a file. That goes on even if nobody waits for it, so it cannot be cancelled.
    pub(super) is_writing: bool,
    pub(super) events: VecDeque<FileEvent>,
}

/// What the flow may look at, and where it asks its questions.
pub(crate) struct FileContext<'a> {
    pub session: &'a Session,
    /// The name that the open document is known by.
    pub name: Option<String>,
    pub dialogs: &'a mut Dialogs,
    pub lang: Lang,
}

/// What the user has asked for, to be done once their edits are saved or discarded.
pub(crate) enum Next {
    Open {
        session: Box<Session>,
        /// What to tell the user once it is open.
        notices: Vec<String>,
        arrival: Arrival,
    },
    /// Opens a course, with the session of its first lesson.
    OpenCourse(Box<Session>, Course),
    /// Goes back to the watched run that was left for a lesson.
    ReturnToRun,
    Quit,
}

impl Next {
    pub fn open(session: Session, notices: Vec<String>) -> Self {
        Self::Open { session: session.into(), notices, arrival: Arrival::Afresh }
    }
}

pub(crate) enum FileEvent {
    /// No unsaved edits stand in the way of this.
    Proceed(Box<Next>),
    /// A trace of the open board has been read.
    ShowTrace(Box<Searches>),
    Saved(Box<SavedFile>),
    /// The user should choose a path. The text is a file name to suggest.
    AskPath(Purpose, String),
    /// `done` is what to tell the user once the clipboard has taken the text.
    Copy {
        text: String,
        done: String,
    },
}

/// A scenario as its file has it.
pub(crate) struct SavedFile {
    pub path: PathBuf,
    pub text: String,
    pub scenario: Scenario,
}

/// The result of a piece of work that may have run in the background.
pub(super) enum Step {
    /// This is ready to be done, once unsaved edits are dealt with.
    Prepared(Box<Next>),
    Read(Result<Content, ReadFailure>, Origin),
    /// The flow must ask something.
    Ask(Dialog),
    Failed(Failed, String),
    ReadyToWrite(Box<SavedFile>),
    Written(Box<SavedFile>),
    Copy {
        text: String,
        done: String,
    },
}

impl Files {
    pub fn is_busy(&self) -> bool {
        self.work.is_busy()
    }

    pub fn can_cancel(&self) -> bool {
        !(self.is_busy() && self.is_writing)
    }

    /// Whether something waits until unsaved edits are dealt with.
    pub fn has_next(&self) -> bool {
        self.next.is_some()
    }

    /// Backs out of the work under way, or else of the dialog in front. If no dialog is left, what was waiting is
    /// called off.
    pub fn cancel(&mut self, dialogs: &mut Dialogs) {
        if !self.work.cancel() {
            dialogs.cancel();
        }
        if !dialogs.has_open() {
            self.next = None;
        }
    }

    /// Looks whether background work has ended.
    pub fn poll(&mut self) {
        self.work.poll();
    }

    /// Goes on for as long as it can without waiting, and returns the next thing to be done outside.
    pub fn next_event(&mut self, cx: &mut FileContext<'_>) -> Option<FileEvent> {
        if self.began_on != Some(cx.session.search_id()) {
            self.work = Work::default();
        }
        while let Some(step) = self.work.take_result() {
            self.take_step(step, cx);
        }
        self.events.pop_front()
    }

    fn take_step(&mut self, step: Step, cx: &mut FileContext<'_>) {
        match step {
            Step::Prepared(next) => self.after_saving(*next, cx),
            Step::Read(content, origin) => self.show_content(content, &origin, cx),
            Step::Ask(dialog) => cx.dialogs.open(dialog),
            Step::Failed(failed, message) => cx.dialogs.show_error(failed, message, None),
            Step::ReadyToWrite(file) => self.write(file, cx),
            Step::Written(file) => {
                self.events.push_back(FileEvent::Saved(file));
                self.proceed(cx);
            }
            Step::Copy { text, done } => self.events.push_back(FileEvent::Copy { text, done }),
        }
    }

    /// Starts `work`, in the background if its `size` in bytes or cells is large.
    pub(super) fn start(&mut self, size: usize, cx: &FileContext<'_>, work: impl FnOnce() -> Step + Send + 'static) {
        self.began_on = Some(cx.session.search_id());
        self.is_writing = false;
        self.work.start(size, work);
    }

    /// Goes on to `next` at once, or after asking about unsaved edits.
    pub fn after_saving(&mut self, next: Next, cx: &mut FileContext<'_>) {
        self.next = Some(next);
        if cx.session.document().is_unsaved() { cx.dialogs.open(Dialog::Unsaved) } else { self.proceed(cx) }
    }

    /// Goes on to what was waiting, once the edits have been saved or the user has let them go.
    pub fn proceed(&mut self, cx: &mut FileContext<'_>) {
        cx.dialogs.close();
        if let Some(next) = self.next.take() {
            self.events.push_back(FileEvent::Proceed(next.into()));
        }
    }
}

pub(crate) fn write_error(path: &Path, error: &io::Error, lang: Lang) -> String {
    t!(lang, "save-failed", file = path.display(), cause = lang.io_error(error.kind()))
}
