//! Tells when a search has popped every state, as the tomatoes need.

use super::bits::Bits;
use super::report::{Ending, Entry};

/// Progress in a puzzle that is solved by popping every state.
#[derive(Clone)]
pub(super) struct Flood {
    popped: Bits,
    /// How many states have not been popped yet.
    missing: u32,
    deepest: Option<Entry>,
}

impl Flood {
    pub fn new(states_to_cover: u32) -> Self {
        Self { popped: Bits::new(states_to_cover), missing: states_to_cover, deepest: None }
    }

    #[inline]
    pub fn add(&mut self, entry: Entry) {
        self.missing -= u32::from(self.popped.insert(entry.state));
        if self.deepest.is_none_or(|deepest| deepest.depth < entry.depth) {
            self.deepest = Some(entry);
        }
    }

    /// The ending once every state has been popped, and `None` until then. The deepest entry gives the answer.
    pub fn solved(&self) -> Option<Ending> {
        if self.missing > 0 {
            return None;
        }
        Some(match self.deepest {
            Some(deepest) => Ending::at(deepest),
            // There was no state to cover.
            None => Ending::Solved { depth: 0, last: None, winning_move: None },
        })
    }
}
