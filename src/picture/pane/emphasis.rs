//! What the panes pick out because the story is about it.

use super::route::Route;
use crate::puzzle::{Cell, StateId};

#[derive(Clone, Debug, Default)]
pub(crate) struct Emphasis {
    /// The states that the note names or its bookmark shows. Each is lit wherever it is drawn.
    pub states: Vec<StateId>,
    /// The cells of the board that the note names.
    pub cells: Vec<Cell>,
    pub ghost: Option<StateId>,
    pub arrow: Option<[StateId; 2]>,
    /// The path that the bookmark shows.
    pub path: Option<Route>,
    /// The paths that compared searches have found by now, the correct one first.
    pub answers: Vec<Route>,
}

impl Emphasis {
    /// Every state that must be in sight.
    pub fn all_states(&self) -> impl Iterator<Item = StateId> {
        let path = self.path.iter().flat_map(Route::drawn_states);
        self.states.iter().chain(self.arrow.iter().flatten()).chain(path).copied()
    }
}
