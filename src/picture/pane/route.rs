//! A path through the states of a search.

use std::sync::Arc;

use crate::puzzle::{Move, StateId};
use crate::search::{EntryId, Recording};

/// A stack can wander for a million moves; only the end of such a path is drawn.
const MAX_DRAWN: usize = 4000;

/// The path that reached a state.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Route {
    pub side: usize,
    pub states: Arc<[StateId]>,
    pub winning_move: Option<Move>,
    /// How many moves into a replay the board is.
    pub replayed: Option<f32>,
}

impl Route {
    pub fn to(recording: &Recording, side: usize, id: EntryId, winning_move: Option<Move>) -> Self {
        /// Finding more of a path than this would hold up a frame.
        const MAX_STATES: usize = 100_000;
        Self { winning_move, ..Self::last_of(MAX_STATES, recording, side, id) }
    }

    /// As much of the path to `id` as is drawn.
    pub fn drawn_to(recording: &Recording, side: usize, id: EntryId) -> Self {
        Self::last_of(MAX_DRAWN, recording, side, id)
    }

    fn last_of(count: usize, recording: &Recording, side: usize, id: EntryId) -> Self {
        let mut states: Vec<StateId> = recording.ancestry(id).take(count).map(|entry| entry.state).collect();
        states.reverse();
        Self { side, states: states.into(), winning_move: None, replayed: None }
    }

    pub fn moves(&self) -> usize {
        self.states.len() - 1 + usize::from(self.winning_move.is_some())
    }

    pub fn drawn_states(&self) -> &[StateId] {
        &self.states[self.states.len().saturating_sub(MAX_DRAWN)..]
    }
}
