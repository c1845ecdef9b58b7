use super::{ExportForm, Origin, State};
use crate::app::command::Purpose;
use crate::puzzle::Kind;
use crate::scenario::{Place, Scenario};

/// What stands in front of the panes, with what has been typed into it.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Dialog {
    Picker,
    Keys,
    Rules,
    GoTo(String),
    Error {
        message: String,
        place: Option<Box<Place>>,
    },
    WhichPuzzle {
        kinds: Vec<Kind>,
        bytes: std::sync::Arc<[u8]>,
        origin: Origin,
    },
    Unsaved,
    Recover(Box<Scenario>),
    /// For a system that has no file dialog, and to confirm a name that was not the one chosen.
    Path(Purpose, String),
    Export(ExportForm),
    LinkBase(String),
    Trace {
        text: String,
        columns: String,
        error: Option<String>,
    },
}

impl Dialog {
    /// Whether a paste may replace it. One that waits for an answer, or for typing, stays.
    pub fn yields_to_paste(&self) -> bool {
        matches!(self, Self::Picker | Self::Keys | Self::Rules | Self::Error { .. } | Self::WhichPuzzle { .. })
    }
}

impl State {
    /// Whatever was waiting for the dialog is called off too.
    pub(super) fn close_dialog(&mut self) {
        (self.dialog, self.pending) = (None, None);
        self.exporting.cancel();
    }

    pub(super) fn fail(&mut self, message: String, place: Option<Box<Place>>) {
        self.close_dialog();
        self.dialog = Some(Dialog::Error { message, place });
    }
}
