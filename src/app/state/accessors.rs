//! The parts, for the window to read.

use super::AppState;
use crate::app::parts::{
    Courses, Dialogs, Editor, Exporter, Hunter, Predict, Prefs, Session, TimeControl, Toast, Viewer, Watching,
    Workspace,
};

impl AppState {
    pub fn session(&self) -> &Session {
        &self.session
    }

    pub fn courses(&self) -> &Courses {
        &self.courses
    }

    pub fn time(&self) -> &TimeControl {
        &self.time
    }

    pub fn predict(&self) -> &Predict {
        &self.predict
    }

    pub fn viewer(&self) -> &Viewer {
        &self.viewer
    }

    pub fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub fn editor(&self) -> &Editor {
        &self.editor
    }

    pub fn hunter(&self) -> &Hunter {
        &self.hunter
    }

    pub fn exporter(&self) -> &Exporter {
        &self.exporter
    }

    pub fn dialogs(&self) -> &Dialogs {
        &self.dialogs
    }

    pub fn toast(&self) -> &Toast {
        &self.toast
    }

    pub fn prefs(&self) -> &Prefs {
        &self.prefs
    }

    pub fn watching(&self) -> Option<&Watching> {
        self.watching.as_ref()
    }
}
