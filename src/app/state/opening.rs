//! Opening, pasting and dropping. A bad input leaves the open search as it was.

use super::AppState;
use crate::app::command::{FileCommand, Request};
use crate::app::limits;
use crate::app::parts::{Dialog, Document, Failed, Next, Opened, Origin, Purpose, Session, TraceForm, Viewer};
use crate::puzzle::{Board, Kind};
use crate::scenario::{self, Case, Cause, Format, Loaded, ReadError};
use crate::study::Searches;
use crate::text::Lang;

/// What some bytes turn out to be.
enum Content {
    Document(Box<Session>, Vec<String>),
    Ambiguous(Vec<(Kind, Result<Opened, ReadError>)>),
    Cases(Vec<Case>),
    Trace(Searches),
    /// A trace that could not be read, with the error. The form lets the user name its columns.
    UnreadTrace(TraceForm, String),
}

impl AppState {
    /// Opens `document`, and then tells the `notices`.
    pub(super) fn open(&mut self, document: Document, notices: Vec<String>) {
        self.run(document.scenario().board.grid.area() as usize, move || {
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
            Some(Next::Open(session, notices)) => {
                self.session = *session;
                self.viewer = Viewer::default();
                self.editor.put_down_tool();
                self.time.pause();
                let notices: Vec<String> = self.close_score().into_iter().chain(notices).collect();
                self.prefs.remember(self.session.document().origin());
                let opens_on_note = self.cursor().pop == 0 && self.scenario().is_lesson();
                self.forget_old_searches();
                if opens_on_note && self.predict.is_on() {
                    // The opening note comes before the first question.
                    self.predict.drop_question();
                    self.move_cursor(0.into(), false);
                }
                if notices.is_empty() { self.toast.dismiss() } else { self.toast.show(notices.join("\n")) }
            }
            None => {}
        }
    }

    pub(super) fn paste(&mut self, text: String) {
        match self.dialogs.front() {
            Some(Dialog::Trace(form)) => self.dialogs.open(Dialog::Trace(form.with_text(&text))),
            _ => self.apply(FileCommand::paste(text.into_bytes())),
        }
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
        self.run(size, move || {
            let content = fetch().map_err(|error| (Failed::File, error)).and_then(|bytes| match purpose {
                Purpose::OpenTrace => read_trace(&bytes, &board, &form, lang).map_err(|error| (Failed::Trace, error)),
                _ => read_anything(&bytes, &origin, &board, lang).map_err(|error| (what_failed(&bytes), error)),
            });
            move |state: &mut Self| state.take_in(content, &origin)
        });
    }

    fn take_in(&mut self, content: Result<Content, (Failed, ReadError)>, origin: &Origin) {
        match content {
            Ok(Content::Document(session, notices)) => self.after_saving(Next::Open(session, notices)),
            Ok(Content::Ambiguous(readings)) => self.dialogs.open(Dialog::WhichPuzzle(readings)),
            Ok(Content::Cases(cases)) => self.dialogs.open(Dialog::WhichCase(cases)),
            Ok(Content::Trace(searches)) => self.show_trace(searches),
            Ok(Content::UnreadTrace(form, error)) => {
                self.dialogs.open(Dialog::Trace(form));
                self.dialogs.show_error(Failed::Trace, error, None);
            }
            Err((failed, error)) => {
                let name = origin.file_name().map(|name| format!("{name}: ")).unwrap_or_default();
                let hint = self.lang().hint(&error).map(|hint| format!("\n\n{hint}")).unwrap_or_default();
                self.dialogs.show_error(failed, name + &self.lang().read_error(&error) + &hint, error.place);
            }
        }
    }

    pub(super) fn read_case(&mut self, index: usize) {
        let Some(Dialog::WhichCase(cases)) = self.dialogs.front() else { return };
        let (Some(case), lang, origin) = (cases.get(index).cloned(), self.lang(), Origin::Unsaved(None)) else {
            return;
        };
        // A few numbers can stand for a huge board.
        self.run(if case.kind.is_some() { usize::MAX } else { case.text.len() }, move || {
            let content = board_content(case.load(None), |kind| case.load(Some(kind)), (&[], &origin), lang);
            move |state: &mut Self| state.take_in(content.map_err(|error| (Failed::Board, error)), &origin)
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
        let Some(draft) = self.dialogs.take_recovery() else { return };
        if is_wanted {
            // Not in the background: the old copy must not go before the work is on screen.
            self.after_saving(Next::Open(Box::new(Session::new(draft)), Vec::new()));
        }
        self.requests.push(Request::ForgetRecovered);
    }
}

fn what_failed(bytes: &[u8]) -> Failed {
    match scenario::format_of(bytes) {
        Some(Format::Board) => Failed::Board,
        Some(Format::Scenario) => Failed::Scenario,
        Some(Format::Link) => Failed::Link,
        None => Failed::File,
    }
}

fn read_anything(bytes: &[u8], origin: &Origin, board: &Board, lang: Lang) -> Result<Content, ReadError> {
    limits::check_bytes(bytes.len(), limits::BOARD_BYTES)
        .or_else(|error| scenario::is_scenario(bytes).then_some(()).ok_or(error))?;
    let read = scenario::read(bytes, None);
    // Text that is no one board is taken as a trace of the open board, if its first pop is right.
    let as_trace = || {
        let searches = AppState::check_trace(board, &scenario::decode(bytes).ok()?, "", lang).ok()?;
        let starts_right = searches.checked()?.finding.as_ref().is_none_or(|finding| finding.pop > 1);
        starts_right.then_some(Content::Trace(searches))
    };
    let is_no_board = read.as_ref().is_err_and(|error| !matches!(error.cause, Cause::Ambiguous(_)));
    if let Some(trace) = is_no_board.then(as_trace).flatten() {
        return Ok(trace);
    }
    match scenario::has_cases(&read).then(|| scenario::cases(bytes, None)).filter(|cases| cases.len() > 1) {
        Some(cases) => Ok(Content::Cases(cases)),
        None => board_content(read, |kind| scenario::read(bytes, Some(kind)), (bytes, origin), lang),
    }
}

/// If it was `read` as any of several puzzles, `read_as` reads it again as each.
fn board_content(
    read: Result<Loaded, ReadError>,
    read_as: impl Fn(Kind) -> Result<Loaded, ReadError>,
    (bytes, origin): (&[u8], &Origin),
    lang: Lang,
) -> Result<Content, ReadError> {
    let opened = |Loaded { scenario, format, notices }| Opened {
        document: Document::read_from(bytes, format, scenario, origin.clone()),
        notices,
    };
    match read.map(opened) {
        Ok(Opened { document, notices }) => {
            let notices = notices.iter().map(|notice| lang.notice(notice)).collect();
            Ok(Content::Document(Box::new(Session::new(document)), notices))
        }
        Err(ReadError { cause: Cause::Ambiguous(kinds), .. }) => {
            Ok(Content::Ambiguous(kinds.into_iter().map(|kind| (kind, read_as(kind).map(opened))).collect()))
        }
        Err(error) => Err(error),
    }
}

fn read_trace(bytes: &[u8], board: &Board, form: &TraceForm, lang: Lang) -> Result<Content, ReadError> {
    let text = scenario::decode(bytes)?;
    Ok(match AppState::check_trace(board, &text, &form.columns, lang) {
        Ok(searches) => Content::Trace(searches),
        Err(error) => Content::UnreadTrace(form.with_text(&text), error),
    })
}
