//! The lists that a recording is made of. They only grow, so every earlier pop can still be read.

use super::tally::Tally;
use super::witness::{Marker, Witness};
use super::{Bits, Entry, EntryId, Fate};
use crate::puzzle::{Move, State};

/// Set in a stamp that points into `strays` and not at an entry.
pub(super) const STRAY: u32 = 1 << 31;

pub(super) struct Tape {
    /// Per entry.
    pub states: Vec<State>,
    /// Per pop, from pop 0: how many entries had been queued when it ended.
    pub queued_after: Tally,
    /// Per cell of visited: 0, or 1 + the entry that marked it, or [`STRAY`] + a place in `strays`.
    pub stamps: Vec<u32>,
    /// The first entry of each run of equal depth, and that depth.
    pub depth_runs: Vec<(EntryId, u32)>,
    /// The pop and the refused move that made each mark with no entry behind it.
    pub strays: Vec<(u32, Move)>,
    /// The few pops that tried no move.
    pub unexpanded: Vec<(u32, Fate)>,
    pub stack: Option<StackLinks>,
    /// `None` for a search that cannot queue a state twice.
    pub repeats: Option<Repeats>,
}

pub(super) struct Repeats {
    pub ever_queued: Bits,
    /// Per entry: whether an earlier one has the same state.
    pub is_repeat: Vec<bool>,
}

/// A queue pops its entries in order. A stack does not, so its order is written down.
#[derive(Default)]
pub(super) struct StackLinks {
    /// Per pop, from pop 1.
    pub popped: Vec<EntryId>,
    /// Per entry: the pop that took it, or `u32::MAX`.
    pub popped_at: Vec<u32>,
    /// Per entry: the one beneath it.
    pub below: Vec<Option<EntryId>>,
}

impl Tape {
    pub fn new(visited_cells: u32, is_stack: bool) -> Self {
        Self {
            states: Vec::new(),
            queued_after: Tally::default(),
            stamps: vec![0; visited_cells as usize],
            depth_runs: Vec::new(),
            strays: Vec::new(),
            unexpanded: Vec::new(),
            stack: is_stack.then(StackLinks::default),
            repeats: None,
        }
    }

    pub fn noting_repeats(self, states: u32) -> Self {
        Self { repeats: Some(Repeats { ever_queued: Bits::new(states), is_repeat: Vec::new() }), ..self }
    }

    /// Ends a pop, or the queueing of the starts.
    #[inline]
    pub fn close_pop(&mut self) {
        self.queued_after.push(self.states.len() as u32);
    }

    pub fn trim(&mut self) {
        self.states.shrink_to_fit();
    }

    fn pop_under_way(&self) -> u32 {
        self.queued_after.len()
    }
}

impl Witness for Tape {
    #[inline(always)]
    fn queued(&mut self, entry: Entry, below: Option<&Entry>) {
        self.states.push(entry.state);
        if self.depth_runs.last().is_none_or(|&(_, depth)| depth != entry.depth) {
            self.depth_runs.push((entry.id, entry.depth));
        }
        if let Some(repeats) = &mut self.repeats {
            repeats.is_repeat.push(!repeats.ever_queued.insert(entry.state));
        }
        if let Some(stack) = &mut self.stack {
            stack.popped_at.push(u32::MAX);
            stack.below.push(below.map(|below| below.id));
        }
    }

    #[inline(always)]
    fn marked(&mut self, cell: u32, marker: Marker) {
        self.stamps[cell as usize] = match marker {
            Marker::Entry(id) => id + 1,
            Marker::RefusedMove(step) => {
                self.strays.push((self.pop_under_way(), step));
                STRAY + self.strays.len() as u32 - 1
            }
        };
    }

    #[inline(always)]
    fn popped(&mut self, entry: Entry, fate: Fate) {
        let pop = self.pop_under_way();
        if fate != Fate::Expanded {
            self.unexpanded.push((pop, fate));
        }
        if let Some(stack) = &mut self.stack {
            stack.popped.push(entry.id);
            stack.popped_at[entry.id as usize] = pop;
        }
        self.close_pop();
    }
}
