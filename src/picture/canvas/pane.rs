//! The panes of the screen.

use crate::text::{Lang, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pane {
    Board,
    Visited,
    Queue,
    Code,
}

impl Pane {
    pub fn title(self, lang: Lang) -> String {
        let id = match self {
            Self::Board => "pane-board",
            Self::Visited => "pane-visited",
            Self::Queue => "pane-queue",
            Self::Code => "pane-code",
        };
        t!(lang, id)
    }
}
