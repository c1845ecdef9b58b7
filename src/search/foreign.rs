//! A recording of somebody else's search, of which only the pops are known.

use super::recording::Source;
use super::tape::Tape;
use super::witness::{Marker, Witness};
use super::{Ending, Entry, Recording, Settings};
use crate::puzzle::{Outcome, Puzzle, State};

struct Replayed(Tape);

impl Source for Replayed {
    fn advance(&mut self, _pops: u32) {}

    fn tape(&self) -> &Tape {
        &self.0
    }

    fn ending(&self) -> Option<Ending> {
        Some(Ending::TraceEnds)
    }
}

impl Recording {
    /// Infers the queue: each state joins it at the first pop that leads to it, as far as first in,
    /// first out allows, and at the latest just before its own pop. A pop's own depth is kept if given.
    pub fn of_pops(puzzle: Puzzle, settings: Settings, pops: &[(State, Option<u32>)]) -> Self {
        let mut tape = Tape::new(puzzle.axes().volume(), false).noting_repeats(puzzle.axes().volume());
        let mut reachable = puzzle.rules().start_states();
        let mut depth = 0;
        for popped in 0..=pops.len() {
            if let Some(&(state, _)) = popped.checked_sub(1).map(|last| &pops[last]) {
                let outcomes = settings.order.moves().iter().map(|&step| puzzle.rules().outcome(state, step));
                reachable = outcomes.filter_map(Outcome::state).collect();
                let run = tape.depth_runs.partition_point(|&(first, _)| (first as usize) < popped) - 1;
                depth = tape.depth_runs[run].1.saturating_add(1);
            }
            reachable.sort_unstable();
            while let Some(&(state, own_depth)) = pops.get(tape.states.len()) {
                let is_new = tape.stamps[state as usize] == 0;
                let is_due = tape.states.len() == popped;
                if !(is_due || is_new && reachable.binary_search(&state).is_ok()) {
                    break;
                }
                let id = tape.states.len() as u32;
                if is_new {
                    tape.marked(state, Marker::Entry(id));
                }
                tape.queued(Entry { id, state, depth: own_depth.unwrap_or(depth) }, None);
            }
            tape.close_pop();
        }
        Self::from_source(puzzle, settings, Box::new(Replayed(tape)))
    }
}
