//! Opening, pasting and dropping. A bad input leaves the open search as it was.

use std::path::PathBuf;

use super::editing::Tool;
use super::{Dialog, Document, Origin, State};
use crate::app::command::{Purpose, Request, WhatIfCommand};
use crate::app::platform;
use crate::picture::Show;
use crate::puzzle::Kind;
use crate::scenario::{self, Cause, Format, ReadError};

pub(super) enum Pending {
    /// With what to tell the user once it is open.
    Open(Box<Document>, Vec<String>),
    Quit,
}

impl State {
    pub(super) fn open(&mut self, document: Document, notices: Vec<String>) {
        self.unless_unsaved(Pending::Open(Box::new(document), notices));
    }

    pub(super) fn unless_unsaved(&mut self, pending: Pending) {
        self.pending = Some(pending);
        if self.document.is_unsaved() { self.dialog = Some(Dialog::Unsaved) } else { self.go_on() }
    }

    /// Does what was waiting.
    pub(super) fn go_on(&mut self) {
        self.dialog = None;
        match self.pending.take() {
            Some(Pending::Quit) => self.requests.push(Request::Quit),
            Some(Pending::Open(document, notices)) => {
                self.document = *document;
                (self.show, self.editor.tool, self.toast) = (Show::of(self.scenario()), Tool::Hand, None);
                (self.playback.is_playing, self.predict.right, self.predict.answered) = (false, 0, 0);
                self.prefs.remember(&self.document.origin);
                self.search_again();
                if !notices.is_empty() {
                    self.tell(notices.join("\n"));
                }
            }
            None => {}
        }
    }

    pub(super) fn open_path(&mut self, path: PathBuf, purpose: Purpose) {
        let bytes = platform::read(&path);
        self.receive(Origin::BoardFile(path), bytes, purpose);
    }

    pub(super) fn receive(&mut self, origin: Origin, bytes: Result<Vec<u8>, ReadError>, purpose: Purpose) {
        let read = bytes.and_then(|bytes| {
            if purpose != Purpose::OpenTrace {
                return self.read(&origin, &bytes, None);
            }
            let text = scenario::decode(&bytes)?.into_owned();
            self.apply_what_if(WhatIfCommand::CheckTrace { text, columns: String::new() });
            Ok(())
        });
        read.unwrap_or_else(|error| self.fail_to_read(&origin, error));
    }

    pub(super) fn read_as(&mut self, kind: Kind) {
        if let Some(Dialog::WhichPuzzle { bytes, origin, .. }) = self.dialog.clone() {
            self.read(&origin, &bytes, Some(kind)).unwrap_or_else(|error| self.fail_to_read(&origin, error));
        }
    }

    fn read(&mut self, origin: &Origin, bytes: &[u8], kind: Option<Kind>) -> Result<(), ReadError> {
        match scenario::read(bytes, kind) {
            Ok(loaded) => {
                let notices = loaded.notices.iter().map(|notice| self.lang.notice(notice)).collect();
                self.open(Document::new(loaded.scenario, origin.clone().holding(loaded.format)), notices);
            }
            Err(ReadError { cause: Cause::Ambiguous(kinds), .. }) => {
                self.dialog = Some(Dialog::WhichPuzzle { kinds, bytes: bytes.into(), origin: origin.clone() });
            }
            // What is no board, yet starts as a search of the open one does, is a trace.
            Err(error) => {
                let checked = scenario::decode(bytes)
                    .ok()
                    .filter(|_| kind.is_none())
                    .and_then(|text| self.check(&text, None).ok());
                let starts_right = |(_, checked): &(_, crate::study::Checked)| {
                    checked.finding.as_ref().is_none_or(|finding| finding.pop > 1)
                };
                let (puzzle, checked) = checked.filter(starts_right).ok_or(error)?;
                self.show_trace(&puzzle, checked);
            }
        }
        Ok(())
    }

    fn fail_to_read(&mut self, origin: &Origin, error: ReadError) {
        let name = origin.file_name().map(|name| format!("{name}: ")).unwrap_or_default();
        self.fail(name + &self.lang.read_error(&error), error.place);
    }

    pub(super) fn recover(&mut self, is_wanted: bool) {
        if let Some(Dialog::Recover(scenario)) = self.dialog.take() {
            self.requests.push(Request::ForgetRecovered);
            if is_wanted {
                self.open(Document::recovered(*scenario), Vec::new());
            }
        }
    }
}

impl Origin {
    /// A file is taken for a plain board until it has been read.
    pub fn holding(self, format: Format) -> Self {
        match self {
            Self::BoardFile(path) if format == Format::Scenario => Self::ScenarioFile(path),
            other => other,
        }
    }

    pub(super) fn file_name(&self) -> Option<String> {
        match self {
            Self::Bundled(bundled) => Some(bundled.name.to_owned()),
            Self::ScenarioFile(path) | Self::BoardFile(path) => Some(path.file_name()?.to_string_lossy().into_owned()),
            Self::Unsaved(name) => name.clone(),
        }
    }
}
