//! Saving, and copying the board or a link.

use std::path::{Path, PathBuf};

use super::{Dialog, Origin, State};
use crate::app::command::{Purpose, Request};
use crate::app::platform;
use crate::scenario::{self, Scenario, link};
use crate::text::t;

impl State {
    /// The scenario as it is on screen.
    pub(in crate::app) fn snapshot(&self) -> Scenario {
        Scenario { cursor: self.cursor(), ..self.scenario().clone() }
    }

    /// Says why not, if the board is not one that could be opened again.
    pub(super) fn require_valid(&mut self) -> bool {
        let fault = self.searches.as_ref().err().map(|fault| self.lang.fault(self.scenario().kind(), fault));
        fault.map(|fault| self.fail(t!(self.lang, "not-valid-yet", fault = fault), None)).is_none()
    }

    pub(super) fn ask_path(&mut self, purpose: Purpose) {
        if purpose == Purpose::Save && !self.require_valid() {
            return;
        }
        let stem = self
            .document
            .origin
            .file_name()
            .and_then(|name| Some(Path::new(&name).file_stem()?.to_string_lossy().into_owned()));
        let extension = self.exporting.extension().filter(|_| purpose == Purpose::Export).unwrap_or("ron");
        self.dialog = None;
        self.requests.push(Request::AskPath(
            purpose,
            format!("{}.{extension}", stem.as_deref().unwrap_or(self.scenario().kind().name())),
        ));
    }

    pub(super) fn save(&mut self) {
        match self.document.origin.clone() {
            Origin::ScenarioFile(path) => self.save_to(path),
            _ => self.ask_path(Purpose::Save),
        }
    }

    pub(super) fn save_to(&mut self, path: PathBuf) {
        let Some(path) = self.completed(path, "ron", Purpose::Save).filter(|_| self.require_valid()) else { return };
        let old = platform::read(&path);
        // A file that cannot be read may be anything.
        let is_other_file = old.as_ref().map_or(path.is_file(), |old| !old.is_empty() && !scenario::is_scenario(old));
        if is_other_file {
            return self.fail(t!(self.lang, "save-over-board", file = path.display()), None);
        }
        let text = scenario::comments_of(&old.unwrap_or_default()) + &self.snapshot().to_ron();
        if self.write(&path, text.as_bytes()) {
            self.document.mark_saved(Origin::ScenarioFile(path));
            self.prefs.remember(&self.document.origin);
            self.go_on();
        }
    }

    /// Adds a missing extension. If that names a file that exists, nobody has agreed to replace it: asks.
    pub(super) fn completed(&mut self, path: PathBuf, extension: &str, purpose: Purpose) -> Option<PathBuf> {
        if path.extension().is_some() || path.exists() {
            return Some(path);
        }
        let path = path.with_extension(extension);
        if path.exists() {
            self.dialog = Some(Dialog::Path(purpose, path.display().to_string()));
            return None;
        }
        Some(path)
    }

    /// Tells the user how it went.
    pub(super) fn write(&mut self, path: &Path, bytes: &[u8]) -> bool {
        let written = platform::write(path, bytes);
        match &written {
            Ok(()) => self.tell(t!(self.lang, "saved", file = path.display())),
            Err(error) => self.fail(
                t!(self.lang, "save-failed", file = path.display(), cause = self.lang.io_error(error.kind())),
                None,
            ),
        }
        written.is_ok()
    }

    pub(super) fn copy_board(&mut self) {
        self.requests.push(Request::Copy(self.scenario().board.judge_text(false)));
        self.tell(t!(self.lang, "copied-board"));
    }

    pub(super) fn copy_link(&mut self) {
        match platform::page_address().or_else(|| self.prefs.link_base.clone()) {
            Some(base) => self.copy_link_for(base),
            None => self.dialog = Some(Dialog::LinkBase(String::new())),
        }
    }

    pub(super) fn copy_link_for(&mut self, base: String) {
        self.dialog = None;
        self.prefs.link_base = Some(base.clone());
        if !self.require_valid() {
            return;
        }
        match link::write(&base, &self.snapshot()) {
            Ok(link) => {
                self.requests.push(Request::Copy(link));
                self.tell(t!(self.lang, "copied-link"));
            }
            Err(error) => self.fail(self.lang.read_error(&error), None),
        }
    }
}
