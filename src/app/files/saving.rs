//! Saving, and copying the board or a link.

use std::path::{Path, PathBuf};

use super::disk;
use super::flow::{FileContext, FileEvent, Files, SavedFile, Step, write_error};
use crate::app::document::Origin;
use crate::app::screen::{Dialog, Failed, Purpose};
use crate::puzzle::Kind;
use crate::scenario::{self, Asking, Format, Scenario, Subject, link};
use crate::text::t;

impl Files {
    /// Writes back to the open file if that is a scenario, and else asks where to.
    pub fn save(&mut self, cx: &mut FileContext<'_>) {
        match cx.session.origin() {
            Origin::ScenarioFile(path) => self.save_to(path.clone(), cx),
            _ => self.ask_path(Purpose::Save, ".ron", cx),
        }
    }

    /// Asks for a path. The suggested name is the document's, followed by `ending`.
    pub fn ask_path(&mut self, purpose: Purpose, ending: &str, cx: &mut FileContext<'_>) {
        if purpose == Purpose::Save && !cx.require_valid(Failed::Saving) {
            return;
        }
        let own = cx.name.as_ref().and_then(|name| Path::new(name).file_stem()?.to_str());
        let stem = own.or(cx.session.scenario().kind().map(Kind::name)).unwrap_or("program");
        self.events.push_back(FileEvent::AskPath(purpose, format!("{stem}{ending}")));
        // The form for a trace stays, with its columns.
        if purpose != Purpose::OpenTrace {
            cx.dialogs.close();
        }
    }

    /// The user has chosen no file to save to, so whatever waited for that is called off.
    pub fn cancel_saving(&mut self) {
        self.next = None;
    }

    /// Saves to `path`. It asks before it replaces what another program wrote to the open file, and it never replaces a
    /// file that is not a scenario.
    pub fn save_to(&mut self, path: PathBuf, cx: &mut FileContext<'_>) {
        let is_open_file = matches!(cx.session.origin(), Origin::ScenarioFile(open) if is_same_file(open, &path));
        let is_unchanged = cx.session.document().unchanged_test();
        self.save_unless(path, cx, move |old| {
            if is_open_file && !is_unchanged(old) {
                return Some(Obstacle::ChangedByAnother);
            }
            let is_scenario = old.is_empty() || scenario::format_of(old) == Some(Format::Scenario);
            (!is_scenario).then_some(Obstacle::NotAScenario)
        });
    }

    /// Saves although another program has changed the file.
    pub fn overwrite(&mut self, path: PathBuf, cx: &mut FileContext<'_>) {
        self.save_unless(path, cx, |_| None);
    }

    /// Saves, unless `obstacle` finds one in the bytes of the file that would be replaced.
    fn save_unless(
        &mut self,
        path: PathBuf,
        cx: &mut FileContext<'_>,
        obstacle: impl FnOnce(&[u8]) -> Option<Obstacle> + Send + 'static,
    ) {
        let Some(path) = cx.with_extension(path, "ron", Purpose::Save) else { return };
        if !cx.require_valid(Failed::Saving) {
            return;
        }
        let lang = cx.lang;
        let scenario = cx.session.to_save();
        let comments = cx.session.document().comments().to_owned();
        let old_size = if path.is_file() { disk::size(&path) } else { 0 };
        self.start(scenario.bytes().max(old_size), cx, move || {
            let text = match scenario.to_file(&comments) {
                Ok(text) => text,
                Err(error) => return Step::Failed(Failed::Saving, write_error(&path, &error, lang)),
            };
            match obstacle_at(&path, &text, obstacle) {
                // Writing is a step of its own, so that Cancel up to here leaves the file alone.
                None => Step::ReadyToWrite(SavedFile { path, text, scenario }.into()),
                Some(Obstacle::ChangedByAnother) => Step::Ask(Dialog::FileChanged(path)),
                Some(Obstacle::NotAScenario) => {
                    Step::Failed(Failed::Saving, t!(lang, "save-over-board", file = path.display()))
                }
            }
        });
    }

    pub(super) fn write(&mut self, file: Box<SavedFile>, cx: &FileContext<'_>) {
        let lang = cx.lang;
        self.start(file.text.len(), cx, move || match disk::write(&file.path, file.text.as_bytes()) {
            Ok(()) => Step::Written(file),
            Err(error) => Step::Failed(Failed::Saving, write_error(&file.path, &error, lang)),
        });
        self.is_writing = true;
    }

    /// Copies the board as the judge writes it, or the input of a watched run.
    pub fn copy_board(&mut self, cx: &FileContext<'_>) {
        let subject = cx.session.scenario().subject.clone();
        let done = t!(cx.lang, "copied-board");
        self.start(cx.session.scenario().bytes(), cx, move || match subject {
            Subject::Board(search) => Step::Copy { text: search.board.judge_text(false), done },
            Subject::Run(program) => Step::Copy { text: program.run.input.clone(), done },
        });
    }

    /// Copies a link to `base` that opens what is on screen, and the question that is `asking`.
    pub fn copy_link(&mut self, base: String, asking: Option<Asking>, cx: &mut FileContext<'_>) {
        cx.dialogs.close();
        if !cx.require_valid(Failed::Sharing) {
            return;
        }
        let lang = cx.lang;
        let scenario = Scenario { asking, ..cx.session.snapshot() };
        let done = cx.with_trace_warning(t!(lang, "copied-link"));
        self.start(scenario.bytes(), cx, move || match link::write(&base, &scenario) {
            Ok(text) => Step::Copy { text, done },
            Err(error) => Step::Failed(Failed::Sharing, lang.read_error(&error)),
        });
    }
}

/// Why a file is not simply replaced.
enum Obstacle {
    NotAScenario,
    ChangedByAnother,
}

/// What stands in the way of writing `text` to `path`. `judge` is asked only if that would change a file.
fn obstacle_at(path: &Path, text: &str, judge: impl FnOnce(&[u8]) -> Option<Obstacle>) -> Option<Obstacle> {
    if !path.is_file() {
        return None;
    }
    match disk::read(path) {
        Ok(old) if old == text.as_bytes() => None,
        Ok(old) => judge(&old),
        // A file that cannot be read may be anything.
        Err(_) => Some(Obstacle::NotAScenario),
    }
}

impl FileContext<'_> {
    /// Whether the board is one that could be opened again. If not, this tells the user why.
    pub fn require_valid(&mut self, failed: Failed) -> bool {
        let Some(fault) = self.session.fault() else { return true };
        let fault = self.lang.fault_in(self.session.scenario(), fault);
        self.dialogs.show_error(failed, t!(self.lang, "not-valid-yet", fault), None);
        false
    }

    /// Adds a missing extension. If that names a file that exists, nobody has agreed to replace it, so this asks.
    pub fn with_extension(&mut self, path: PathBuf, extension: &str, purpose: Purpose) -> Option<PathBuf> {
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

    /// Adds to `done` that a trace on screen was left out, since a scenario has no place for one.
    pub fn with_trace_warning(&self, done: String) -> String {
        if self.session.has_trace() { format!("{done}\n{}", t!(self.lang, "trace-left-out")) } else { done }
    }
}

fn is_same_file(one: &Path, other: &Path) -> bool {
    one.canonicalize().is_ok_and(|one| other.canonicalize().is_ok_and(|other| one == other))
}
