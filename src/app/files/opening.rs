//! Opening, pasting and dropping. A bad input leaves the open search as it was.

use std::path::{Path, PathBuf};

use itertools::Itertools as _;

use super::content::{Content, ReadFailure, Source, board_content, read_anything, read_trace, what_failed};
use super::disk;
use super::flow::{FileContext, FileEvent, Files, Next, Step};
use crate::app::document::{Document, Origin, Session};
use crate::app::lesson::Arrival;
use crate::app::screen::{Dialog, Failed, LongText, Opened, Purpose, TraceForm, WatchForm};
use crate::app::work::limits;
use crate::input::decode;
use crate::program::run::Job;
use crate::program::source::Language;
use crate::puzzle::{Board, Kind};
use crate::scenario::{Course, CourseFile, ReadError};
use crate::text::t;

/// More damaged files of a course than this would not fit in one message.
pub(crate) const MAX_DAMAGED_TOLD: usize = 3;

impl Files {
    /// Opens `document`, and then tells the `notices`.
    pub fn open(&mut self, document: Document, notices: Vec<String>, arrival: Arrival, cx: &FileContext<'_>) {
        self.start(document.scenario().bytes(), cx, move || {
            Step::Prepared(Next::Open { session: Session::new(document).into(), notices, arrival }.into())
        });
    }

    /// A pasted text goes into the open form, if that has a place for it.
    pub fn paste(&mut self, text: String, cx: &mut FileContext<'_>) {
        match cx.dialogs.front() {
            Some(Dialog::Trace(form)) => cx.dialogs.open(Dialog::Trace(form.with_text(&text))),
            Some(Dialog::Watch(form)) => cx.dialogs.open(Dialog::Watch(form.with_typed(LongText::new(&text)))),
            _ => self.receive(text.len(), Origin::Unsaved(None), Purpose::Open, cx, || Ok(text.into_bytes())),
        }
    }

    /// Opens a folder as a course, and asks whether to run a source file. While that question is open, any other file
    /// is taken as the program's input.
    pub fn open_path(&mut self, path: PathBuf, purpose: Purpose, cx: &mut FileContext<'_>) {
        if purpose != Purpose::OpenTrace && path.is_dir() {
            // Its size is not known until it has been read.
            self.open_course(usize::MAX, path.clone(), cx, move || disk::read_course(&path));
        } else if purpose == Purpose::Open && Language::of_path(&path).is_some() {
            cx.dialogs.open(Dialog::Watch(form_for(path)));
        } else if let Some(Dialog::Watch(form)) = cx.dialogs.front() {
            let source = form.source.clone();
            self.start(disk::size(&path), cx, move || match read_text(&path) {
                Ok(text) => {
                    Step::Ask(Dialog::Watch(WatchForm { source, input: LongText::new(&text), input_file: Some(path) }))
                }
                Err(error) => Step::Read(Err(ReadFailure { failed: Failed::File, error }), Origin::BoardFile(path)),
            });
        } else {
            self.read_path(path, purpose, cx);
        }
    }

    pub fn read_path(&mut self, path: PathBuf, purpose: Purpose, cx: &FileContext<'_>) {
        self.receive(disk::size(&path), Origin::BoardFile(path.clone()), purpose, cx, move || disk::read(&path));
    }

    /// Reads and opens the bytes that `fetch` gives. `size` is how many are expected.
    pub fn receive(
        &mut self,
        size: usize,
        origin: Origin,
        purpose: Purpose,
        cx: &FileContext<'_>,
        fetch: impl FnOnce() -> Result<Vec<u8>, ReadError> + Send + 'static,
    ) {
        let lang = cx.lang;
        let board = cx.session.scenario().board().cloned();
        let form = if let Some(Dialog::Trace(form)) = cx.dialogs.front() { form.clone() } else { TraceForm::default() };
        // Whatever comes may be a trace, and checking one searches the open board.
        let size = size.max(board.as_ref().map_or(0, Board::state_count));
        self.start(size, cx, move || {
            let bytes = match fetch() {
                Ok(bytes) => bytes,
                Err(error) => return Step::Read(Err(ReadFailure { failed: Failed::File, error }), origin),
            };
            let content = if purpose == Purpose::OpenTrace {
                let Some(board) = &board else { return Step::Failed(Failed::Trace, t!(lang, "watch-no-settings")) };
                read_trace(&bytes, board, &form, lang).map_err(|error| ReadFailure { failed: Failed::Trace, error })
            } else {
                let source = Source { bytes: &bytes, origin: &origin };
                read_anything(source, board.as_ref(), lang)
                    .map_err(|error| ReadFailure { failed: what_failed(&bytes), error })
            };
            Step::Read(content, origin)
        });
    }

    pub(super) fn show_content(
        &mut self,
        content: Result<Content, ReadFailure>,
        origin: &Origin,
        cx: &mut FileContext<'_>,
    ) {
        match content {
            Ok(Content::Document(session, notices)) => self.after_saving(Next::open(*session, notices), cx),
            Ok(Content::Ambiguous(readings)) => cx.dialogs.open(Dialog::WhichPuzzle(readings)),
            Ok(Content::Cases(cases)) => cx.dialogs.open(Dialog::WhichCase(cases)),
            Ok(Content::Trace(searches)) => self.events.push_back(FileEvent::ShowTrace(searches)),
            Ok(Content::UnreadTrace(form, error)) => {
                cx.dialogs.open(Dialog::Trace(form));
                cx.dialogs.show_error(Failed::Trace, error, None);
            }
            Ok(Content::MaybeTrace(as_board, form)) => {
                self.show_content(*as_board, origin, cx);
                cx.dialogs.offer_trace(form);
            }
            Err(ReadFailure { failed, error }) => {
                let name = origin.file_name().map(|name| format!("{name}: ")).unwrap_or_default();
                let hint = cx.lang.hint(&error).map(|hint| format!("\n\n{hint}")).unwrap_or_default();
                cx.dialogs.show_error(failed, name + &cx.lang.read_error(&error) + &hint, error.position);
            }
        }
    }

    /// Opens the case that the user has chosen, counted from 0.
    pub fn read_case(&mut self, index: usize, cx: &FileContext<'_>) {
        let Some(Dialog::WhichCase(cases)) = cx.dialogs.front() else { return };
        let Some(case) = cases.get(index).cloned() else { return };
        let lang = cx.lang;
        // A few numbers can stand for a huge board.
        let size = if case.kind.is_some() { usize::MAX } else { case.text.len() };
        self.start(size, cx, move || {
            let origin = Origin::Unsaved(None);
            let source = Source { bytes: &[], origin: &origin };
            let content = board_content(case.load(None), |kind| case.load(Some(kind)), source, lang);
            Step::Read(content.map_err(|error| ReadFailure { failed: Failed::Board, error }), origin)
        });
    }

    /// Opens the board as the puzzle that the user has chosen.
    pub fn read_as(&mut self, wanted: Kind, cx: &FileContext<'_>) {
        if let Some(Dialog::WhichPuzzle(readings)) = cx.dialogs.front()
            && let Some((_, Ok(Opened { document, notices }))) = readings.iter().find(|(kind, _)| *kind == wanted)
        {
            let notices = notices.iter().map(|notice| cx.lang.notice(notice)).collect();
            self.open(document.clone(), notices, Arrival::Afresh, cx);
        }
    }

    /// Opens the files of a folder that was handed to a browser.
    pub fn receive_course(&mut self, folder: PathBuf, files: Result<Vec<CourseFile>, ReadError>, cx: &FileContext<'_>) {
        let size = files.iter().flatten().filter_map(|(_, bytes)| Some(bytes.as_ref().ok()?.len())).sum();
        let files = limits::check_bytes(size, limits::TEXT_BYTES, cx.lang).and(files);
        self.open_course(size, folder.clone(), cx, move || Course::read(folder, false, files?));
    }

    fn open_course(
        &mut self,
        size: usize,
        folder: PathBuf,
        cx: &FileContext<'_>,
        read: impl FnOnce() -> Result<Course, ReadError> + Send + 'static,
    ) {
        let lang = cx.lang;
        self.start(size, cx, move || {
            let cause = match read() {
                Ok(course) if !course.lessons().is_empty() => {
                    let session = Session::new(Document::of_lesson(&course.lessons()[0]));
                    return Step::Prepared(Next::OpenCourse(session.into(), course).into());
                }
                Ok(course) => lang.damaged_files(&course).take(MAX_DAMAGED_TOLD).join("\n"),
                Err(error) => lang.read_error(&error),
            };
            Step::Failed(Failed::Course, format!("{}: {cause}", folder.display()))
        });
    }
}

/// The question before a program is run. It offers the input that lies beside the source, if there is one.
fn form_for(source: PathBuf) -> WatchForm {
    let beside = [source.with_extension("in"), source.with_extension("txt"), source.with_file_name("input.txt")];
    for path in beside {
        if (1..=Job::MAX_INPUT_BYTES).contains(&disk::size(&path))
            && let Ok(text) = read_text(&path)
        {
            return WatchForm { source, input: LongText::new(&text), input_file: Some(path) };
        }
    }
    WatchForm { source, input: LongText::default(), input_file: None }
}

fn read_text(path: &Path) -> Result<String, ReadError> {
    Ok(decode(&disk::read(path)?)?.into_owned())
}
