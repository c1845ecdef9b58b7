//! The fields of a state, and the id that each state gets.

use std::ops::Range;
use std::sync::{Arc, RwLock};

use indexmap::IndexSet;
use itertools::Itertools as _;
use rustc_hash::FxBuildHasher;
use smallvec::SmallVec;

use super::coords::Coords;
use super::field::{Field, Role};
use super::notation::Notation;
use super::permutation;
use crate::puzzle::format::{Cell, Fault, Look};
use crate::puzzle::graph::{Graph, Names};

/// A state as one number. If visited is an array, this is the state's index in it, with the last axis changing fastest.
/// For a set, see [`Numbering`].
pub(crate) type StateId = u32;

/// The most cells that a visited array may have. A browser tab has far less memory to give.
const MAX_STATES: u32 = if cfg!(target_arch = "wasm32") { 1 << 24 } else { 1 << 26 };

/// About what a set takes for each state that it has met: the state's index, its hash, and its slot in the table.
const BYTES_PER_MET_STATE: usize = 28;

const UNPOISONED: &str = "nothing panics while it holds the lock";

/// The numbers of the two axes that say where a piece is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PieceAxes {
    pub row: usize,
    pub col: usize,
}

/// The shape of visited, as an array or a set. It converts between a state's `Coords` and its `StateId`.
#[derive(Clone, Debug)]
pub(crate) struct Axes {
    fields: Arc<[Field]>,
    /// The product of the fields' lengths.
    cells: u64,
    numbering: Numbering,
    /// `Some` for a watched program.
    notation: Option<Arc<Notation>>,
    /// The graph whose vertices the states are, for their names.
    graph: Option<Arc<Graph>>,
}

#[derive(Clone, Debug)]
enum Numbering {
    Array,
    /// A set of orders of tiles. An id is the place of its order among them all.
    Orders,
    /// Any other set. It holds the index that each state would have in an array, in the order in which they were first
    /// met. Clones share it, so that two searches of one board agree on the ids.
    AsMet(Arc<RwLock<IndexSet<u64, FxBuildHasher>>>),
    /// A watched program's set. Its [`Notation`] lists the states.
    Listed,
}

impl Axes {
    /// Fails, having allocated nothing, when the array would pass [`MAX_STATES`].
    pub fn array(fields: impl IntoIterator<Item = Field>) -> Result<Self, Fault> {
        Self::new(fields, MAX_STATES.into())
    }

    /// Visited as a set, for when an array would be too large and few of its cells are ever reached.
    pub fn set(fields: impl IntoIterator<Item = Field>) -> Result<Self, Fault> {
        let axes = Self::new(fields, i64::MAX.cast_unsigned())?;
        let is_order = axes.fields.iter().all(|field| field.role == Role::Tile);
        let numbering = if is_order { Numbering::Orders } else { Numbering::AsMet(Arc::default()) };
        Ok(Self { numbering, ..axes })
    }

    /// A watched program's array, which [`Self::array`] has made, with its own names and order.
    pub fn written_as(self, notation: Notation) -> Self {
        Self { notation: Some(Arc::new(notation)), ..self }
    }

    /// A watched program's set.
    pub fn listed(fields: Vec<Field>, notation: Notation) -> Self {
        Self {
            fields: fields.into(),
            cells: 0,
            numbering: Numbering::Listed,
            notation: Some(Arc::new(notation)),
            graph: None,
        }
    }

    /// The same array, whose cells are called as the vertices of `graph` are.
    pub fn named_after(self, graph: &Arc<Graph>) -> Self {
        Self { graph: Some(Arc::clone(graph)), ..self }
    }

    pub fn vertex_names(&self) -> Option<&Names> {
        self.graph.as_deref().map(Graph::names)
    }

    /// Whether the states stand on a graph, built in or a program's.
    pub fn is_on_graph(&self) -> bool {
        self.is_graph() || self.notation().is_some_and(|notation| notation.is_on_graph)
    }

    /// Whether a state is a vertex of a built-in graph.
    pub fn is_graph(&self) -> bool {
        self.fields[0].role == Role::Vertex
    }

    pub fn notation(&self) -> Option<&Notation> {
        self.notation.as_deref()
    }

    /// Whether `id` is a state. A watched program may have states outside its array.
    pub fn has(&self, id: StateId) -> bool {
        id < self.id_count() || self.listed_coords(id).is_some()
    }

    /// The values of a state that only a watched program's list has. Such ids follow those of the array.
    fn listed_coords(&self, id: StateId) -> Option<&Coords> {
        let notation = self.notation()?;
        let index = u64::from(id).checked_sub(self.cells)?;
        notation.listed.get_index(index as usize)
    }

    fn new(fields: impl IntoIterator<Item = Field>, limit: u64) -> Result<Self, Fault> {
        let fields: Arc<[Field]> = fields.into_iter().collect();
        let cells = fields.iter().map(|field| field.len).fold(1, u64::saturating_mul);
        if cells > limit {
            return Err(Fault::TooManyStates { cells, limit });
        }
        Ok(Self { fields, cells, numbering: Numbering::Array, notation: None, graph: None })
    }

    pub fn fields(&self) -> &[Field] {
        &self.fields
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.fields.iter().map(|field| field.name.as_str())
    }

    pub fn is_set(&self) -> bool {
        !matches!(self.numbering, Numbering::Array)
    }

    /// How many cells an array of these axes has, or would have.
    pub fn cells(&self) -> u64 {
        self.cells
    }

    /// One more than the greatest id. For a set, that may grow.
    pub fn id_count(&self) -> u32 {
        match &self.numbering {
            Numbering::Array => self.cells as u32,
            Numbering::Orders => (1..=self.fields.len() as u32).product(),
            Numbering::AsMet(met) => met.read().expect(UNPOISONED).len() as u32,
            Numbering::Listed => self.notation().map_or(0, |notation| notation.listed.len() as u32),
        }
    }

    /// The most states that a search could meet, up to the limit.
    pub fn most_states(&self) -> u32 {
        if let Numbering::AsMet(_) = self.numbering {
            self.cells.min(MAX_STATES.into()) as u32
        } else {
            self.id_count()
        }
    }

    /// About how much memory the ids of a set take.
    pub fn bytes(&self) -> usize {
        if let Numbering::AsMet(_) = self.numbering { BYTES_PER_MET_STATE * self.id_count() as usize } else { 0 }
    }

    /// The pieces that have a row and a column among the axes.
    pub fn pieces(&self) -> Vec<PieceAxes> {
        let axis_of = |role| self.fields.iter().position(|field| field.role == role);
        (0..)
            .map_while(|piece| Some(PieceAxes { row: axis_of(Role::Row(piece))?, col: axis_of(Role::Col(piece))? }))
            .collect()
    }

    /// Whether a state is the cells of two pieces, and nothing else.
    pub fn is_pair(&self) -> bool {
        let in_order = [PieceAxes { row: 0, col: 1 }, PieceAxes { row: 2, col: 3 }];
        !self.is_set() && self.fields.len() == 4 && self.pieces() == in_order
    }

    /// Whether visited has the shape of the board: a row, a column and nothing else.
    pub fn is_one_grid(&self) -> bool {
        self.visited_fields().len() == 2 && matches!(self.first_piece_in_array(), Some(PieceAxes { row: 0, col: 1 }))
    }

    /// Whether a state is one number.
    pub fn is_line(&self) -> bool {
        !self.is_set() && self.fields.len() == 1 && !self.is_graph()
    }

    pub fn has_floors(&self) -> bool {
        self.fields[0].role == Role::Floor
    }

    /// The side of the board, if a state is the tiles on it.
    pub fn tiles_across(&self) -> Option<usize> {
        (self.fields[0].role == Role::Tile).then(|| self.fields.len().isqrt())
    }

    /// What each front leaves behind it. Empty if there is only one.
    pub fn fronts(&self) -> &'static [&'static Look] {
        if let Role::Front(looks) = self.fields[self.fields.len() - 1].role { looks } else { &[] }
    }

    /// Which of [`Self::fronts`] a state belongs to; 0 if there are none.
    #[inline]
    pub fn front_of(&self, id: StateId) -> usize {
        id as usize % self.fronts().len().max(1)
    }

    /// For an array that is several copies of the board: the axes that tell the copies apart.
    pub fn layer_axes(&self) -> Option<Range<usize>> {
        match self.first_piece_in_array()? {
            PieceAxes { row: 0, col: 1 } => Some(2..self.visited_fields().len()).filter(|axes| !axes.is_empty()),
            PieceAxes { row: 1, col: 2 } if self.has_floors() => Some(0..1),
            _ => None,
        }
    }

    /// The axes of the first piece. `None` if there is none, or visited is a set.
    fn first_piece_in_array(&self) -> Option<PieceAxes> {
        if self.is_set() { None } else { self.pieces().first().copied() }
    }

    /// How many copies of the board the array is.
    pub fn layers(&self) -> u32 {
        self.fields[self.layer_axes().unwrap_or_default()].iter().map(|field| field.len as u32).product()
    }

    /// The fields that a right visited has.
    pub fn visited_fields(&self) -> &[Field] {
        if self.fronts().is_empty() { &self.fields } else { &self.fields[..self.fields.len() - 1] }
    }

    /// How far apart in an array two states are that differ by one along `axis`.
    pub fn stride(&self, axis: usize) -> u32 {
        self.fields[axis + 1..].iter().map(|field| field.len as u32).product()
    }

    /// The values of the state `id`, one for each field.
    pub fn coords(&self, id: StateId) -> Coords {
        if let Some(listed) = self.listed_coords(id) {
            return listed.clone();
        }
        let mut index = match &self.numbering {
            Numbering::Array | Numbering::Listed => id.into(),
            Numbering::AsMet(met) => met.read().expect(UNPOISONED)[id as usize],
            Numbering::Orders => {
                let mut tiles = SmallVec::<[u8; 12]>::from_elem(0, self.fields.len());
                permutation::unrank(id, &mut tiles);
                return Coords(tiles.into_iter().map(i64::from).collect());
            }
        };
        let mut values = SmallVec::from_elem(0, self.fields.len());
        for (value, field) in values.iter_mut().zip(self.fields.iter()).rev() {
            *value = (index % field.len) as i64;
            index /= field.len;
        }
        Coords(values)
    }

    /// The values of a state as texts, in the order of the axes. They mean the same in any search, unlike its id.
    pub fn values(&self, id: StateId) -> Vec<String> {
        let Coords(values) = self.coords(id);
        match self.notation() {
            Some(notation) => values.iter().map(|&value| notation.value(value)).collect(),
            None => values.iter().map(|&value| self.value_text(value)).collect(),
        }
    }

    /// The state that has these [`Self::values`].
    pub fn id_of_values(&self, texts: &[String]) -> Option<StateId> {
        let value = |text: &String| match (self.vertex_names(), self.notation()) {
            (Some(names), _) => names.find(text).map(i64::from),
            (None, Some(notation)) => notation.known_value_of(text).or_else(|| text.parse().ok()),
            (None, None) => text.parse().ok(),
        };
        self.id(&texts.iter().map(value).collect::<Option<Vec<_>>>()?)
    }

    /// A value of a built-in state: its digits, or the name of a vertex.
    pub fn value_text(&self, value: i64) -> String {
        self.vertex_names().map_or_else(|| value.to_string(), |names| names.of_value(value))
    }

    /// `(2, 3)`; one number alone; or the rows of a board of tiles, as in `123/456/780`.
    pub fn spelled(&self, coords: &Coords) -> String {
        if let Some(notation) = self.notation() {
            return notation.spelled(coords);
        }
        match self.tiles_across() {
            Some(side) if coords.0.iter().all(|tile| (0..10).contains(tile)) => {
                coords.0.chunks(side).map(|row| row.iter().join("")).join("/")
            }
            _ if self.fields.len() == 1 && !self.is_set() => {
                coords.0.iter().map(|&value| self.value_text(value)).join("")
            }
            _ => coords.to_string(),
        }
    }

    /// The id of the state with these values. `None` unless there is one for each field, within its range. A set may
    /// give the next id to a state that it has not met, so even a look-up can make it grow.
    pub fn id(&self, values: &[i64]) -> Option<StateId> {
        if let (Numbering::Listed, Some(notation)) = (&self.numbering, self.notation()) {
            return notation.listed.get_index_of(&Coords(values.into())).map(|index| index as StateId);
        }
        let index = self.array_index(values)?;
        match &self.numbering {
            Numbering::Array | Numbering::Listed => Some(index as StateId),
            Numbering::AsMet(met) => Some(met.write().expect(UNPOISONED).insert_full(index).0 as StateId),
            Numbering::Orders => {
                let tiles: SmallVec<[u8; 12]> = values.iter().map(|&tile| tile as u8).collect();
                let are_different = tiles.iter().array_combinations().all(|[a, b]| a != b);
                are_different.then(|| permutation::rank(tiles.into_iter()))
            }
        }
    }

    /// The index that these values have, or would have, in an array. `None` unless each field has one within its range.
    #[inline]
    fn array_index(&self, values: &[i64]) -> Option<u64> {
        if values.len() != self.fields.len() {
            return None;
        }
        let mut index = 0;
        for (&value, field) in values.iter().zip(self.fields.iter()) {
            let value = u64::try_from(value).ok().filter(|value| *value < field.len)?;
            index = index * field.len + value;
        }
        Some(index)
    }

    /// The state `id` of an array, with its first piece moved to `cell`.
    pub fn with_piece_on(&self, id: StateId, cell: Cell) -> Option<StateId> {
        let piece = self.first_piece_in_array()?;
        let Coords(mut values) = self.coords(id);
        values[piece.row] = cell.row.into();
        values[piece.col] = cell.col.into();
        self.id(&values)
    }

    /// The axes of visited, in which each forgotten one has length 1.
    pub fn forgetting(&self, is_forgotten: impl Fn(usize) -> bool) -> Self {
        if let Numbering::Listed = self.numbering {
            return self.clone();
        }
        let mut fields = self.visited_fields().to_vec();
        for (axis, field) in fields.iter_mut().enumerate() {
            if is_forgotten(axis) {
                field.len = 1;
            }
        }
        let cells = fields.iter().map(|field| field.len).product();
        if cells == self.cells {
            return self.clone();
        }
        let numbering = if self.is_set() { Numbering::AsMet(Arc::default()) } else { Numbering::Array };
        Self { fields: fields.into(), cells, numbering, notation: None, graph: None }
    }

    /// The id of the same state in `squeezed`, which [`Self::forgetting`] made from these axes.
    pub fn project(&self, id: StateId, squeezed: &Self) -> StateId {
        if self.is_set() {
            let values = self.coords(id).0.into_iter().zip(squeezed.fields.iter());
            let values: SmallVec<[i64; 12]> = values.map(|(value, kept)| value % kept.len as i64).collect();
            return squeezed.id(&values).expect("each value is within its range");
        }

        let mut index = id / self.fronts().len().max(1) as u32;
        let mut projected = 0;
        let mut stride = 1;
        for (field, kept) in self.fields.iter().zip(squeezed.fields.iter()).rev() {
            if kept.len > 1 {
                projected += index % field.len as u32 * stride;
                stride *= kept.len as u32;
            }
            index /= field.len as u32;
        }
        projected
    }
}
