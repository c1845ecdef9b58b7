//! Saving, and copying the board or a link.

use std::io;
use std::path::{Path, PathBuf};

use super::AppState;
use crate::app::command::Request;
use crate::app::parts::{Dialog, Failed, Origin, Purpose};
use crate::app::platform;
use crate::scenario::{self, Asking, Format, Scenario, link};
use crate::text::t;

enum CannotReplace {
    NotAScenario,
    ChangedByAnother,
}

impl AppState {
    /// Says why not, if the board is not one that could be opened again.
    pub(super) fn require_valid(&mut self, failed: Failed) -> bool {
        let Some(fault) = self.session.fault() else { return true };
        let fault = self.lang().fault(self.scenario().kind(), fault);
        self.dialogs.show_error(failed, t!(self.lang(), "not-valid-yet", fault), None);
        false
    }

    pub(super) fn ask_path(&mut self, purpose: Purpose) {
        if purpose == Purpose::Save && !self.require_valid(Failed::Saving) {
            return;
        }
        let name = self.file_name();
        let stem = name.as_ref().and_then(|name| Path::new(name).file_stem()?.to_str());
        let form = self.exporter.form().filter(|_| purpose == Purpose::Export);
        let key = if form.is_some_and(|form| form.is_worksheet && form.sheet.is_key) { "-key" } else { "" };
        let (stem, extension) =
            (stem.unwrap_or(self.scenario().kind().name()), form.map_or("ron", |form| form.extension()));
        let suggestion = format!("{stem}{key}.{extension}");
        // The form for a trace stays, with its columns.
        if purpose != Purpose::OpenTrace {
            self.dialogs.close();
        }
        self.requests.push(Request::AskPath(purpose, suggestion));
    }

    pub(super) fn save(&mut self) {
        match self.session.origin() {
            Origin::ScenarioFile(path) => self.save_to(path.clone(), false),
            _ => self.ask_path(Purpose::Save),
        }
    }

    /// Unless `overwrites`, it asks before it replaces what another program wrote to the open file.
    pub(super) fn save_to(&mut self, path: PathBuf, overwrites: bool) {
        let Some(path) = self.with_extension(path, "ron", Purpose::Save).filter(|_| self.require_valid(Failed::Saving))
        else {
            return;
        };
        let (scenario, document) = (self.session.to_save(), self.session.document());
        let is_open_file = matches!(document.origin(), Origin::ScenarioFile(open) if is_same_file(open, &path));
        let (comments, is_unchanged) = (document.comments().to_owned(), document.unchanged_test());
        self.do_work(scenario.bytes().max(if path.is_file() { platform::file_size(&path) } else { 0 }), move || {
            let text = scenario.to_file(&comments);
            let allowed = match path.is_file().then(|| platform::read(&path)) {
                // A file that cannot be read may be anything.
                Some(Err(_)) => Err(CannotReplace::NotAScenario),
                Some(Ok(old)) if overwrites || text.as_ref().is_ok_and(|text| old == text.as_bytes()) => Ok(()),
                Some(Ok(old)) if is_open_file && !is_unchanged(&old) => Err(CannotReplace::ChangedByAnother),
                Some(Ok(old)) if !old.is_empty() && scenario::format_of(&old) != Some(Format::Scenario) => {
                    Err(CannotReplace::NotAScenario)
                }
                _ => Ok(()),
            };
            // Writing is a task of its own, so that Cancel up to here leaves the file alone.
            move |state: &mut Self| match (text, allowed) {
                (Ok(text), Ok(())) => state.write_scenario(path, text, scenario),
                (Err(error), _) => state.show_write_error(Failed::Saving, &path, &error),
                (_, Err(CannotReplace::ChangedByAnother)) => state.dialogs.open(Dialog::FileChanged(path)),
                (_, Err(CannotReplace::NotAScenario)) => {
                    let message = t!(state.lang(), "save-over-board", file = path.display());
                    state.dialogs.show_error(Failed::Saving, message, None);
                }
            }
        });
    }

    fn write_scenario(&mut self, path: PathBuf, text: String, scenario: Scenario) {
        self.do_work(text.len(), move || {
            let written = platform::write(&path, text.as_bytes());
            move |state: &mut Self| {
                if let Err(error) = written {
                    return state.show_write_error(Failed::Saving, &path, &error);
                }
                state.toast.show(state.with_trace_warning(t!(state.lang(), "saved", file = path.display())));
                let in_course = state.courses.add_saved_lesson(&path, text.as_bytes(), scenario);
                state.session.mark_saved(in_course.unwrap_or(path), text.as_bytes());
                state.place_document();
                state.do_next();
            }
        });
        // A small file has been written by now, and leaves no task.
        if let Some(task) = &mut self.task {
            task.forbid_cancelling();
        }
    }

    pub(super) fn show_write_error(&mut self, failed: Failed, path: &Path, error: &io::Error) {
        let lang = self.lang();
        self.dialogs.show_error(
            failed,
            t!(lang, "save-failed", file = path.display(), cause = lang.io_error(error.kind())),
            None,
        );
    }

    /// Adds a missing extension. If that names a file that exists, nobody has agreed to replace it: asks.
    pub(super) fn with_extension(&mut self, path: PathBuf, extension: &str, purpose: Purpose) -> Option<PathBuf> {
        if path.extension().is_some() || path.exists() {
            return Some(path);
        }
        let path = path.with_extension(extension);
        if path.exists() {
            self.dialogs.open(Dialog::Path(purpose, path.display().to_string()));
            return None;
        }
        Some(path)
    }

    /// A scenario has no place for a trace.
    fn with_trace_warning(&self, done: String) -> String {
        if self.session.has_trace() { format!("{done}\n{}", t!(self.lang(), "trace-left-out")) } else { done }
    }

    pub(super) fn copy_board(&mut self) {
        let (board, done) = (self.scenario().board.clone(), t!(self.lang(), "copied-board"));
        let input = self.scenario().program.as_ref().map(|program| program.run.input.clone());
        self.do_work(board.grid.area() as usize, move || {
            let text = input.unwrap_or_else(|| board.judge_text(false));
            move |state: &mut Self| state.requests.push(Request::Copy { text, done })
        });
    }

    pub(super) fn copy_link(&mut self) {
        match platform::page_address().or_else(|| self.prefs.link_base().map(str::to_owned)) {
            Some(base) => self.copy_link_for(base),
            None => self.dialogs.open(Dialog::LinkBase(String::new())),
        }
    }

    pub(super) fn copy_link_for(&mut self, base: String) {
        self.dialogs.close();
        // A page's address holds the open link, which is no setting.
        if platform::page_address().is_none() {
            self.prefs.set_link_base(base.clone());
        }
        if !self.require_valid(Failed::Sharing) {
            return;
        }
        let lang = self.lang();
        let asking = self.predict.open_question().map(|asking| Asking::of(&asking.quiz.question));
        let scenario = Scenario { asking, ..self.session.snapshot() };
        let done = self.with_trace_warning(t!(lang, "copied-link"));
        self.do_work(scenario.bytes(), move || {
            let link = link::write(&base, &scenario);
            move |state: &mut Self| match link {
                Ok(text) => state.requests.push(Request::Copy { text, done }),
                Err(error) => state.dialogs.show_error(Failed::Sharing, lang.read_error(&error), None),
            }
        });
    }
}

fn is_same_file(a: &Path, b: &Path) -> bool {
    a.canonicalize().is_ok_and(|a| b.canonicalize().is_ok_and(|b| a == b))
}
