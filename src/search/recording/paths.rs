//! The way from a start to an entry of a recording, as entries and as moves.

use super::{Recording, Source};
use crate::puzzle::{Move, StateId, Transition};
use crate::search::engine::{Ending, Entry, EntryId};

impl Recording {
    /// The entry whose pop queued the entry `id`. `None` for a start, and for a trace's entry that no move explains.
    pub fn parent(&self, id: EntryId) -> Option<Entry> {
        let has_no_parent = match &self.source {
            Source::Search { .. } => false,
            Source::Trace { inferred, .. } => inferred.unexplained.contains(id),
            Source::Program { observed, .. } => observed.is_start(id),
        };
        let pop = self.pop_that_queued(id);
        if pop == 0 || has_no_parent { None } else { Some(self.popped(pop)) }
    }

    /// The entry `id`, its parent, and so on back to a start.
    pub fn ancestry(&self, id: EntryId) -> impl Iterator<Item = Entry> {
        std::iter::successors(Some(self.entry(id)), |entry| self.parent(entry.id))
    }

    /// The moves of the answer, if there is one.
    pub fn solution(&self) -> Option<Vec<Move>> {
        let Some(Ending::Solved { last, winning_move, .. }) = self.ending() else { return None };
        let mut path: Vec<StateId> = match last {
            Some(last) => self.ancestry(last).map(|entry| entry.state).collect(),
            None => Vec::new(),
        };
        path.reverse();

        let mut moves = self.moves_along(&path);
        moves.extend(winning_move);
        Some(moves)
    }

    /// The cheapest move that leads from each of `states` to the next.
    pub fn moves_along(&self, states: &[StateId]) -> Vec<Move> {
        states.array_windows().filter_map(|&[from, to]| self.cheapest_move(from, to)).collect()
    }

    fn cheapest_move(&self, from: StateId, to: StateId) -> Option<Move> {
        let rules = self.puzzle()?.rules();
        let moves = rules.moves(from, self.moves());
        let leading_there = moves.iter().filter(|&&step| rules.attempt(from, step) == Transition::Leads(to));
        leading_there.copied().min_by_key(|step| step.cost())
    }
}
