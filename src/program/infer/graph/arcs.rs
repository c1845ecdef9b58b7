//! Reads the rows of a container as the arcs of a graph, in each way that they may be meant.

use itertools::Itertools as _;

use crate::program::events::{Events, Holder, Row, Rows, Value};

/// A graph with more arcs than this is not drawn. It is most likely a matrix whose sign for no edge is not known.
const MAX_ARCS: u64 = 1 << 23;
/// The same for the length of an array.
const MAX_LENGTH: u32 = 1 << 24;
/// A matrix has no edge where it has this much or more, or a 999 or a longer row of nines.
const LEAST_INFINITY: i64 = 10_000_000;
const LEAST_NINES: i64 = 999;

/// What the entries of a row mean.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// The entry at index `v` tells whether there is an edge to `v`, or its weight.
    Matrix,
    /// Each entry is an edge, and has the vertex that it leads to in this field.
    Lists { field: usize },
}

/// Row by row, in the program's own order.
#[derive(Default)]
pub(super) struct Arcs {
    pub ends: Vec<[Value; 2]>,
    /// One for each arc, or none at all.
    pub weights: Vec<Value>,
}

impl Arcs {
    /// `None` if the rows cannot be meant in this way.
    pub fn read(rows: &Rows, layout: Layout, events: &Events) -> Option<Self> {
        match (rows.holder, layout) {
            (Holder::Array(..=MAX_LENGTH), Layout::Matrix) if is_square(rows) => Self::of_matrix(rows, events),
            (Holder::Array(..=MAX_LENGTH) | Holder::Map, Layout::Lists { field }) if !is_table(rows) => {
                Self::of_lists(rows, field, events)
            }
            _ => None,
        }
    }

    fn of_matrix(rows: &Rows, events: &Events) -> Option<Self> {
        let mut arcs = Self::default();
        for row in rows.iter().filter(|row| !is_stub(row, rows)) {
            let mut column = 0;
            for (entry, count) in row.runs() {
                let columns = column..column + i64::from(count);
                column = columns.end;
                if is_edge(entry[0], events)? {
                    arcs.has_room_for(count.into()).then_some(())?;
                    arcs.ends.extend(columns.filter_map(Value::of).map(|to| [row.key, to]));
                    arcs.weights.resize(arcs.ends.len(), entry[0]);
                }
            }
        }
        if arcs.weights.iter().dedup().all(|&weight| matches!(events.spelled(weight).as_str(), "1" | "Y")) {
            arcs.weights.clear();
        }
        Some(arcs)
    }

    fn of_lists(rows: &Rows, field: usize, events: &Events) -> Option<Self> {
        let weight_field = weight_field(rows, field);
        let mut arcs = Self::default();
        for row in rows.iter() {
            arcs.has_room_for(row.len()).then_some(())?;
            for entry in row.runs().flat_map(|(entry, count)| std::iter::repeat_n(entry, count as usize)) {
                let to = *entry.get(field)?;
                // A tree has one of these for a child that is missing.
                if to.number() == Some(-1) || events.is_nothing(&[to]) {
                    continue;
                }
                can_be_key(to, rows).then_some(())?;
                arcs.ends.push([row.key, to]);
                arcs.weights.extend(weight_field.map(|field| entry[field]));
            }
        }
        Some(arcs)
    }

    fn has_room_for(&self, more: u64) -> bool {
        self.ends.len() as u64 + more <= MAX_ARCS
    }
}

/// Whether the container could have a row for `vertex`.
pub(super) fn can_be_key(vertex: Value, rows: &Rows) -> bool {
    match rows.holder {
        Holder::Array(length) => vertex.number().is_some_and(|index| (0..length.into()).contains(&index)),
        _ => rows.iter().next().is_none_or(|row| row.key.number().is_some() == vertex.number().is_some()),
    }
}

/// The first other field, but for one in which an edge repeats where it starts.
fn weight_field(rows: &Rows, vertex_field: usize) -> Option<usize> {
    let is_start = |field: usize| rows.iter().all(|row| row.runs().all(|(entry, _)| entry[field] == row.key));
    (0..rows.width).find(|&field| field != vertex_field && (rows.width == 2 || !is_start(field)))
}

/// A program that counts from 1 may have anything for row 0.
fn is_stub(row: &Row<'_>, rows: &Rows) -> bool {
    row.key.number() == Some(0) && !matches!(rows.holder, Holder::Array(length) if row.len() == u64::from(length))
}

fn is_square(rows: &Rows) -> bool {
    let Holder::Array(length) = rows.holder else { return false };
    let mut lengths = rows.iter().filter(|row| !is_stub(row, rows)).map(|row| row.len());
    rows.width == 1 && rows.iter().len() + 1 >= length as usize && lengths.all(|len| len == u64::from(length))
}

/// Whether it is a matrix, a board, or lists that are filled up to one length. Where those end is not known.
fn is_table(rows: &Rows) -> bool {
    let ends_in_repeat = |row: Row<'_>| {
        let mut last_runs = row.runs().rev();
        last_runs.next().is_some_and(|(last, count)| count > 1 || last_runs.next().is_some_and(|run| run.0 == last))
    };
    let is_full = rows.holder == Holder::Array(rows.iter().len() as u32);
    let is_rectangle = is_full && rows.iter().map(|row| row.len()).all_equal();
    (is_rectangle && rows.iter().any(ends_in_repeat)) || (is_square(rows) && rows.iter().len() > 1)
}

/// Whether a cell of a matrix stands for an edge. `None` for what no matrix has, such as a symbol of a board.
fn is_edge(cell: Value, events: &Events) -> Option<bool> {
    if let Some(number) = cell.number() {
        let is_nines = number >= LEAST_NINES && 10_i64.pow((number + 1).ilog10()) == number + 1;
        return Some((1..LEAST_INFINITY).contains(&number) && !is_nines);
    }
    match events.spelled(cell).as_str() {
        "Y" => Some(true),
        "N" | "None" | "null" => Some(false),
        text => text.parse().ok().map(|weight: f64| weight > 0.0 && weight < LEAST_INFINITY as f64),
    }
}
