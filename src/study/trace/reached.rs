//! What is known of each state that a trace has led to. There may be eleven million, so it is kept in pages.

use std::ops::Index;

use rustc_hash::FxHashMap;

use crate::puzzle::{Move, Schema, StateId};

/// States with neighbouring ids are often reached together, so this many share one entry of the map.
/// A larger page would waste room where few of them are reached.
const PAGE: u32 = 16;

#[derive(Clone, Copy)]
pub(super) struct Reached {
    pub depth: u32,
    /// The pop that leads to it. 0 for a start.
    pub pop: u32,
    /// The move that does, by its place in the schema.
    pub step: Option<u8>,
    pub is_popped: bool,
}

impl Reached {
    /// The pop and the move that lead to the state. A start has none.
    pub fn via(self, schema: &Schema) -> Option<(u32, Move)> {
        self.step.map(|step| (self.pop, schema.moves[usize::from(step)]))
    }
}

#[derive(Default)]
pub(super) struct ReachedStates(FxHashMap<u32, Box<[Option<Reached>; PAGE as usize]>>);

impl ReachedStates {
    pub fn get(&self, state: StateId) -> Option<&Reached> {
        self.0.get(&(state / PAGE))?[(state % PAGE) as usize].as_ref()
    }

    pub fn slot(&mut self, state: StateId) -> &mut Option<Reached> {
        &mut self.0.entry(state / PAGE).or_default()[(state % PAGE) as usize]
    }
}

impl Index<StateId> for ReachedStates {
    type Output = Reached;

    fn index(&self, state: StateId) -> &Reached {
        self.get(state).expect("only a state that was reached is looked up so")
    }
}
