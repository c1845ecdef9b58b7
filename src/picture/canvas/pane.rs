//! The panes of the screen.

use crate::scenario::Enlarged;
use crate::text::{Lang, t};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Pane {
    Board,
    Visited,
    Queue,
    Code,
}

impl From<Enlarged> for Pane {
    fn from(enlarged: Enlarged) -> Self {
        match enlarged {
            Enlarged::Board => Self::Board,
            Enlarged::Visited => Self::Visited,
            Enlarged::Queue => Self::Queue,
            Enlarged::Code => Self::Code,
        }
    }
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
