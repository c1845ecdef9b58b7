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
        t!(lang, ["pane-board", "pane-visited", "pane-queue", "pane-code"][self as usize])
    }
}
