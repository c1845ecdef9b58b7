//! What a correct search costs at most, in memory and in moves.

use crate::puzzle::{Axes, Schema};

/// The size of a search's visited and the most work that the search can do.
///
/// Each derived figure is an `f64`, since some are far beyond any integer.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Cost {
    /// The length of each subscript of the array. For a set, of the array that it stands in for.
    pub extents: Vec<u64>,
    /// For a set: the most states that it can hold.
    pub set_states: Option<u32>,
    /// 0 for a watched program, whose moves are not known, and for a graph, where each vertex has its own.
    pub moves: usize,
    /// Where moves have costs, a cell holds a depth and not a flag.
    pub holds_depths: bool,
}

impl Cost {
    /// How deep a search with no visited is taken to go, where the judge sets no limit.
    pub const EXAMPLE_DEPTH: u32 = 30;

    pub fn of(schema: &Schema) -> Self {
        let moves = if schema.axes.is_graph() { 0 } else { schema.moves.len() };
        Self { moves, holds_depths: schema.has_costs(), ..Self::of_axes(&schema.axes) }
    }

    /// What can be said without the rules.
    pub fn of_axes(axes: &Axes) -> Self {
        let lens = axes.visited_fields().iter().map(|field| field.len);
        let extents = match axes.notation() {
            Some(_) if axes.is_set() => Vec::new(),
            Some(notation) => {
                let len = |&axis: &usize| notation.declared.get(axis).copied().max(lens.clone().nth(axis));
                notation.order.iter().filter_map(len).collect()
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

    /// The bytes of visited as an array in C++ and in Java, and as nested lists in Python, on a 64-bit machine.
    pub fn bytes(&self) -> [f64; 3] {
        let cell = if self.holds_depths { 4.0 } else { 1.0 };
        let cpp = self.cells() * cell;
        let java = self.nested_bytes(RowLayout { header: 16.0, reference: 4.0, cell });
        let python = self.nested_bytes(RowLayout { header: 56.0, reference: 8.0, cell: 8.0 });
        [cpp, java, python]
    }

    fn nested_bytes(&self, layout: RowLayout) -> f64 {
        let Some((&last, outer)) = self.extents.split_last() else { return 0.0 };
        let mut bytes = layout.row_bytes(last, layout.cell);
        for &len in outer.iter().rev() {
            bytes = layout.row_bytes(len, layout.reference) + len as f64 * bytes;
        }
        bytes
    }
}

/// Java and Python keep each row of an array as an object of its own, with a header and a reference to it.
/// These are the sizes in bytes.
#[derive(Clone, Copy)]
struct RowLayout {
    header: f64,
    reference: f64,
    cell: f64,
}

impl RowLayout {
    /// An object is padded to a multiple of this many bytes.
    const ALIGNMENT: f64 = 8.0;

    fn row_bytes(self, len: u64, item_bytes: f64) -> f64 {
        ((self.header + len as f64 * item_bytes) / Self::ALIGNMENT).ceil() * Self::ALIGNMENT
    }
}
