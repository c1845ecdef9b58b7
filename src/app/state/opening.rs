//! Opening, pasting and dropping. A bad input leaves the open search as it was.

use std::path::PathBuf;

use super::AppState;
use super::content::{Content, board_content, read_anything, read_trace, what_failed};
use crate::app::command::{FileCommand, Request};
use crate::app::parts::{
    Dialog, Document, Draft, Failed, LongText, Next, Opened, Origin, Purpose, Session, TraceForm, Viewer, WatchForm,
};
use crate::app::platform;
use crate::program::source::Language;
use crate::puzzle::Kind;
use crate::scenario::ReadError;

impl AppState {
    /// Opens `document`, and then tells the `notices`.
    pub(super) fn open(&mut self, document: Document, notices: Vec<String>) {
        self.do_work(document.scenario().bytes(), move || {
            let session = Box::new(Session::new(document));
            move |state: &mut Self| state.after_saving(Next::Open(session, notices))
        });
    }

    /// Does `next` at once, or after asking about unsaved edits.
    pub(super) fn after_saving(&mut self, next: Next) {
        self.dialogs.set_next(next);
        if self.session.document().is_unsaved() { self.dialogs.open(Dialog::Unsaved) } else { self.do_next() }
    }

    pub(super) fn do_next(&mut self) {
        self.dialogs.close();
        match self.dialogs.take_next() {
            Some(Next::Quit) => self.requests.push(Request::Quit),
            Some(Next::Open(session, notices)) => drop(self.show_session(*session, notices)),
            Some(Next::OpenCourse(session, course)) => {
                let notices = self.set_course(course);
                self.requests.push(Request::KeepCourse);
                self.show_session(*session, notices);
            }
            Some(Next::ReturnToRun) => {
                if let Some((run, watching)) = self.set_aside.take() {
                    self.show_session(*run, Vec::new());
                    self.watching = watching;
                }
            }
            None => {}
        }
    }

    /// Returns the session that it replaces.
    pub(super) fn show_session(&mut self, session: Session, notices: Vec<String>) -> Session {
        let old = std::mem::replace(&mut self.session, session);
        self.place_document();
        self.viewer = Viewer::default();
        if self.lesson().is_none() {
            self.set_aside = None;
        }
        if old.is_run() != self.session.is_run() {
            self.reset_workspace();
        }
        self.editor.put_down_tool();
        self.time.pause();
        let notices: Vec<String> = self.close_score().into_iter().chain(notices).collect();
        let opens_on_note = self.cursor().pop == 0 && self.scenario().is_lesson();
        self.forget_old_searches();
        if opens_on_note && self.predict.is_on() {
            // The opening note comes before the first question.
            self.predict.drop_question();
            self.move_cursor(0.into(), false);
        }
        self.resume_linked_question();
        if notices.is_empty() {
            self.toast.dismiss();
        } else {
            self.toast.show(notices.join("\n"));
        }
        old
    }

    pub(super) fn paste(&mut self, text: String) {
        match self.dialogs.front() {
            Some(Dialog::Trace(form)) => self.dialogs.open(Dialog::Trace(form.with_text(&text))),
            Some(Dialog::Watch(form)) => self.dialogs.open(Dialog::Watch(form.with_typed(LongText::new(&text)))),
            _ => self.apply(FileCommand::paste(text.into_bytes())),
        }
    }

    /// A source file is asked about. While that question is open, any other file is its input.
    pub(super) fn open_path(&mut self, path: PathBuf, purpose: Purpose) {
        if purpose != Purpose::OpenTrace && path.is_dir() {
            self.open_folder(path);
        } else if purpose == Purpose::Open && Language::of_path(&path).is_some() {
            self.ask_to_run(path);
        } else if let Some(Dialog::Watch(form)) = self.dialogs.front() {
            let source = form.source.clone();
            self.do_work(platform::file_size(&path), move || {
                let text = platform::read(&path).and_then(|bytes| Ok(crate::input::decode(&bytes)?.into_owned()));
                move |state: &mut Self| match text {
                    Ok(text) => {
                        let form = WatchForm { source, input: LongText::new(&text), input_file: Some(path) };
                        state.dialogs.open(Dialog::Watch(form));
                    }
                    Err(error) => state.show_content(Err((Failed::File, error)), &Origin::BoardFile(path)),
                }
            });
        } else {
            self.read_path(path, purpose);
        }
    }

    pub(super) fn read_path(&mut self, path: PathBuf, purpose: Purpose) {
        self.receive(platform::file_size(&path), Origin::BoardFile(path.clone()), purpose, move || {
            platform::read(&path)
        });
    }

    /// `size` is how many bytes `fetch` is expected to give.
    pub(super) fn receive(
        &mut self,
        size: usize,
        origin: Origin,
        purpose: Purpose,
        fetch: impl FnOnce() -> Result<Vec<u8>, ReadError> + Send + 'static,
    ) {
        let (lang, board) = (self.lang(), self.scenario().board.clone());
        let form =
            if let Some(Dialog::Trace(form)) = self.dialogs.front() { form.clone() } else { TraceForm::default() };
        // Whatever comes may be a trace, and checking one searches the open board.
        let size = size.max(board.state_count());
        self.do_work(size, move || {
            let content = fetch().map_err(|error| (Failed::File, error)).and_then(|bytes| match purpose {
                Purpose::OpenTrace => read_trace(&bytes, &board, &form, lang).map_err(|error| (Failed::Trace, error)),
                _ => read_anything(&bytes, &origin, &board, lang).map_err(|error| (what_failed(&bytes), error)),
            });
            move |state: &mut Self| state.show_content(content, &origin)
        });
    }

    fn show_content(&mut self, content: Result<Content, (Failed, ReadError)>, origin: &Origin) {
        match content {
            Ok(Content::Document(session, notices)) => self.after_saving(Next::Open(session, notices)),
            Ok(Content::Ambiguous(readings)) => self.dialogs.open(Dialog::WhichPuzzle(readings)),
            Ok(Content::Cases(cases)) => self.dialogs.open(Dialog::WhichCase(cases)),
            Ok(Content::Trace(searches)) => self.show_trace(*searches),
            Ok(Content::UnreadTrace(form, error)) => {
                self.dialogs.open(Dialog::Trace(form));
                self.dialogs.show_error(Failed::Trace, error, None);
            }
            Ok(Content::MaybeTrace(as_board, form)) => {
                self.show_content(*as_board, origin);
                self.dialogs.offer_trace(Some(form));
            }
            Err((failed, error)) => {
                let name = origin.file_name().map(|name| format!("{name}: ")).unwrap_or_default();
                let hint = self.lang().hint(&error).map(|hint| format!("\n\n{hint}")).unwrap_or_default();
                self.dialogs.show_error(failed, name + &self.lang().read_error(&error) + &hint, error.position);
            }
        }
    }

    pub(super) fn read_case(&mut self, index: usize) {
        let Some(Dialog::WhichCase(cases)) = self.dialogs.front() else { return };
        let (Some(case), lang, origin) = (cases.get(index).cloned(), self.lang(), Origin::Unsaved(None)) else {
            return;
        };
        // A few numbers can stand for a huge board.
        self.do_work(if case.kind.is_some() { usize::MAX } else { case.text.len() }, move || {
            let content = board_content(case.load(None), |kind| case.load(Some(kind)), (&[], &origin), lang);
            move |state: &mut Self| state.show_content(content.map_err(|error| (Failed::Board, error)), &origin)
        });
    }

    pub(super) fn read_as(&mut self, wanted: Kind) {
        if let Some(Dialog::WhichPuzzle(readings)) = self.dialogs.front()
            && let Some((_, Ok(Opened { document, notices }))) = readings.iter().find(|(kind, _)| *kind == wanted)
        {
            self.open(document.clone(), notices.iter().map(|notice| self.lang().notice(notice)).collect());
        }
    }

    pub(super) fn recover(&mut self, is_wanted: bool) {
        let Some(Draft { document, course }) = self.dialogs.take_recovery() else { return };
        if is_wanted {
            // Its folder may be gone, and the edits are still worth having.
            if self.courses.own().is_none()
                && let Some(folder) = course
                && let Ok(course) = platform::read_course(&folder)
            {
                self.set_course(course);
            }
            // Not in the background: the old copy must not go before the work is on screen.
            self.after_saving(Next::Open(Box::new(Session::new(document)), Vec::new()));
        }
        self.requests.push(Request::ForgetRecovered);
    }
}
