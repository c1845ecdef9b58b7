//! The right visited set, and the one with a learner's mistakes.

use super::marks::{Marker, Marks};
use super::projection::Projection;
use super::report::{Entry, EntryId};
use crate::puzzle::{Move, Schema, Space, StateId, Variation, Variations};

/// When a state is marked, and on which cell. The marks themselves are in a `Marks`.
pub(super) trait Visited: Send + Sync + 'static {
    type Marks: Marks;

    fn mark_start(&mut self, state: StateId);

    /// Marks the state that `step` has led to. Returns whether it is to be queued: if it was unmarked or, where moves
    /// differ in cost, marked with a greater depth.
    fn mark(&mut self, state: StateId, depth: u32, step: Move) -> bool;

    /// Whether the entry's state has been reached at a smaller depth since it was queued.
    fn is_outdated(&self, _entry: Entry) -> bool {
        false
    }

    fn marks(&self) -> &Self::Marks;

    /// Called after each batch of pops, with the state of every entry so far. `ExactVisited` notes here which entry
    /// made each mark, which is quicker than doing so inside the loop.
    fn note_markers(&mut self, _states: &[StateId]) {}

    /// Called for each popped entry. Only the `mark-on-pop` variation marks here.
    fn on_pop(&mut self, _entry: Entry) {}

    /// Called for each refused move. Only a mistake with `Effect::MarksRefused` marks here.
    fn on_refusal<S: Space>(&mut self, _space: &S, _from: S::State, _step: Move) {}
}

/// Each state has a cell of its own, which is marked when the state is queued.
pub(super) struct ExactVisited<M>(pub M);

impl<M: Marks> Visited for ExactVisited<M> {
    type Marks = M;

    fn mark_start(&mut self, state: StateId) {
        self.0.insert_without_marker(state);
    }

    #[inline(always)]
    fn mark(&mut self, state: StateId, _depth: u32, _step: Move) -> bool {
        self.0.insert_without_marker(state)
    }

    fn note_markers(&mut self, states: &[StateId]) {
        self.0.add_markers(states);
    }

    fn marks(&self) -> &M {
        &self.0
    }
}

/// The visited of any other search. It may keep the best depths, lack an axis, mark when it pops, leave some states
/// unmarked, or mark the target of a refused move.
pub(super) struct VariedVisited<M> {
    marks: M,
    projection: Projection,
    /// Per marked cell, the best depth so far. `None` if a mark is final.
    best: Option<Vec<u32>>,
    marks_starts: bool,
    /// The letters of the moves that mark the state they lead to.
    marking_moves: Vec<char>,
    marks_popped: bool,
    marks_refused: bool,
    next_entry: EntryId,
    pops: u32,
}

impl<M: Marks> VariedVisited<M> {
    pub fn new(marks: M, projection: Projection, schema: &Schema, with: &Variations) -> Self {
        let marks_at_all = !with.has(Variation::NoVisited);
        Self {
            marks,
            projection,
            best: schema.keeps_best_depth(with).then(Vec::new),
            marks_starts: with.marks_on_queueing() && !with.has(Variation::UnmarkedStart),
            marking_moves: schema
                .moves
                .iter()
                .filter(|&&step| with.marks_after(step))
                .map(|step| step.letter)
                .collect(),
            marks_popped: marks_at_all && with.has(Variation::MarkOnPop),
            marks_refused: marks_at_all && with.marks_refused().is_some(),
            next_entry: 0,
            pops: 0,
        }
    }

    /// Counts an entry that is being queued, and marks its cell if `marks`.
    #[inline(always)]
    fn admit(&mut self, cell: u32, depth: u32, marks: bool) {
        if marks {
            let is_first = self.marks.insert(cell, Marker::Entry(self.next_entry));
            if let Some(best) = &mut self.best {
                best.resize(best.len().max(cell as usize + 1), 0);
                best[cell as usize] = depth;
                if !is_first {
                    self.marks.improve(cell, self.next_entry);
                }
            }
        }
        self.next_entry += 1;
    }

    #[inline(always)]
    fn best_depth(&self, cell: u32) -> Option<u32> {
        let best = self.best.as_ref()?;
        self.marks.contains(cell).then(|| best[cell as usize])
    }
}

impl<M: Marks> Visited for VariedVisited<M> {
    type Marks = M;

    fn mark_start(&mut self, state: StateId) {
        self.admit(self.projection.cell(state), 0, self.marks_starts);
    }

    #[inline(always)]
    fn mark(&mut self, state: StateId, depth: u32, step: Move) -> bool {
        let cell = self.projection.cell(state);
        let is_admitted = !self.marks.contains(cell) || self.best_depth(cell).is_some_and(|best| depth < best);
        if is_admitted {
            self.admit(cell, depth, self.marking_moves.contains(&step.letter));
        }
        is_admitted
    }

    #[inline(always)]
    fn is_outdated(&self, entry: Entry) -> bool {
        self.best.is_some() && self.best_depth(self.projection.cell(entry.state)).is_some_and(|best| best < entry.depth)
    }

    fn marks(&self) -> &M {
        &self.marks
    }

    #[inline(always)]
    fn on_pop(&mut self, entry: Entry) {
        self.pops += 1;
        if self.marks_popped {
            self.marks.insert(self.projection.cell(entry.state), Marker::Entry(entry.id));
        }
    }

    #[inline(always)]
    fn on_refusal<S: Space>(&mut self, space: &S, from: S::State, step: Move) {
        if self.marks_refused
            && let Some(state) = space.refused_target(from, step)
        {
            self.marks.insert(self.projection.cell(state), Marker::RefusedMove { pop: self.pops, step });
        }
    }
}
