//! What a correct search costs at most, in memory and in moves.

use crate::puzzle::{Axes, Schema};

/// Each figure is an `f64`, since some are far beyond any integer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cost {
    /// The length of each subscript of the array. For a set, of the array that it stands in for.
    pub extents: Vec<u64>,
    /// For a set: the most states that it can hold.
    pub set_states: Option<u32>,
    /// 0 for a watched program, whose moves are not known.
    pub moves: usize,
    /// Where moves have costs, a cell holds a depth and not a flag.
    pub holds_depths: bool,
}

impl Cost {
    /// How deep a search with no visited is taken to go, where the judge sets no limit.
    pub const EXAMPLE_DEPTH: u32 = 30;

    pub fn of(schema: &Schema) -> Self {
        Self { moves: schema.moves.len(), holds_depths: schema.has_costs(), ..Self::of_axes(&schema.axes) }
    }

    /// What can be said without the rules.
    pub fn of_axes(axes: &Axes) -> Self {
        let lens = axes.visited_fields().iter().map(|field| field.len);
        let extents = match axes.notation() {
            Some(notation) => {
                let len = |&axis: &usize| notation.declared.get(axis).copied().max(lens.clone().nth(axis));
                notation.order.iter().filter(|_| !axes.is_set()).filter_map(len).collect()
            }
            None => lens.collect(),
        };
        Self { extents, set_states: axes.is_set().then(|| axes.most_states()), moves: 0, holds_depths: false }
    }

    pub fn cells(&self) -> f64 {
        self.extents.iter().map(|&len| len as f64).product()
    }

    /// Each state is expanded at most once, and then tries every move.
    pub fn most_moves(&self) -> f64 {
        self.set_states.map_or(self.cells(), f64::from) * self.moves as f64
    }

    /// The most moves tried from one start with no visited, up to `depth`: each entry may have a child for each move.
    pub fn moves_without_visited(&self, depth: u32) -> f64 {
        (0..depth).fold(0.0, |below, _| (1.0 + below) * self.moves as f64)
    }

    /// As an array in C++ and in Java, and as nested lists in Python, all on a 64-bit machine.
    pub fn bytes(&self) -> [f64; 3] {
        // Java and Python keep each row as an object of its own, with a header and a reference to it.
        let nested = |header: f64, reference: f64, cell: f64| {
            let object = |len: u64, item: f64| ((header + len as f64 * item) / 8.0).ceil() * 8.0;
            let Some((&last, outer)) = self.extents.split_last() else { return 0.0 };
            outer.iter().rfold(object(last, cell), |inner, &len| object(len, reference) + len as f64 * inner)
        };
        let cell = if self.holds_depths { 4.0 } else { 1.0 };
        [self.cells() * cell, nested(16.0, 4.0, cell), nested(56.0, 8.0, 8.0)]
    }
}
