//! All the cells of an array, as runs of equal values. An array made for a judge's largest input is mostly one run.

use std::ops::Range;

use super::value::Value;

/// The contents of an array. Its cells are numbered in the order of their subscripts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cells {
    pub extents: Vec<u32>,
    runs: Vec<EqualCells>,
}

/// A run of cells with one value. It starts where the one before it ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct EqualCells {
    end: u32,
    value: Value,
}

impl Cells {
    /// An array of these extents, with no cells yet.
    pub fn new(extents: Vec<u32>) -> Self {
        Self { extents, runs: Vec::new() }
    }

    fn len(&self) -> u32 {
        self.runs.last().map_or(0, |run| run.end)
    }

    /// Adds `count` cells. `None` if there are then too many to number.
    pub fn push(&mut self, value: Value, count: u32) -> Option<()> {
        let end = self.len().checked_add(count)?;
        match self.runs.last_mut() {
            Some(last) if last.value == value => last.end = end,
            _ if count == 0 => {}
            _ => self.runs.push(EqualCells { end, value }),
        }
        Some(())
    }

    /// Whether it has as many cells as its extents say.
    pub fn is_whole(&self) -> bool {
        self.extents.iter().try_fold(1_u32, |cells, &extent| cells.checked_mul(extent)) == Some(self.len())
    }

    /// The cells of each run, and their value.
    pub fn runs(&self) -> impl Iterator<Item = (Range<u32>, Value)> {
        let mut start = 0;
        self.runs.iter().map(move |run| {
            let cells = start..run.end;
            start = run.end;
            (cells, run.value)
        })
    }

    /// The number of the cell with these subscripts, if there is one.
    pub fn index(&self, subscripts: &[Value]) -> Option<u32> {
        if subscripts.len() != self.extents.len() || self.runs.is_empty() {
            return None;
        }
        let mut index = 0;
        for (subscript, &extent) in subscripts.iter().zip(&self.extents) {
            let subscript = u32::try_from(subscript.number()?).ok().filter(|&subscript| subscript < extent)?;
            index = index * extent + subscript;
        }
        Some(index)
    }

    /// The value of the cell with these subscripts, if there is one.
    pub fn at(&self, subscripts: &[Value]) -> Option<Value> {
        Some(self.get(self.index(subscripts)?))
    }

    /// The value of the cell with this number, which must exist.
    pub fn get(&self, index: u32) -> Value {
        self.runs[self.runs.partition_point(|run| run.end <= index)].value
    }
}

impl Cells {
    /// Whether all cells have one value.
    pub fn is_uniform(&self) -> bool {
        self.runs.len() <= 1
    }

    /// The inverse of [`Self::index`].
    pub fn subscripts(&self, mut index: u32) -> Vec<Value> {
        let mut subscripts = Vec::new();
        for &extent in self.extents.iter().rev() {
            subscripts.extend(Value::of((index % extent).into()));
            index /= extent;
        }
        subscripts.reverse();
        subscripts
    }

    /// A copy with new values in some cells. `writes` has each such cell once, in ascending order.
    pub fn overwritten(&self, writes: impl Iterator<Item = (u32, Value)>) -> Self {
        let mut copy = Self::new(self.extents.clone());
        let mut writes = writes.peekable();
        for (run, old) in self.runs() {
            while let Some((cell, new)) = writes.next_if(|(cell, _)| run.contains(cell)) {
                copy.push(old, cell - copy.len());
                copy.push(new, 1);
            }
            copy.push(old, run.end - copy.len());
        }
        copy
    }

    /// The cells in which `other` differs, each with the value that it has there. Both have the same extents.
    pub fn changes_to<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = (u32, Value)> + 'a {
        let mut own = self.runs.as_slice();
        let mut theirs = other.runs.as_slice();
        let mut start = 0;
        // Within a stretch, neither array changes its value.
        let stretches = std::iter::from_fn(move || {
            let old = *own.first()?;
            let new = *theirs.first()?;
            let cells = start..old.end.min(new.end);
            if old.end == cells.end {
                own = &own[1..];
            }
            if new.end == cells.end {
                theirs = &theirs[1..];
            }
            start = cells.end;
            Some((cells, old.value, new.value))
        });
        stretches.filter(|(_, old, new)| old != new).flat_map(|(cells, _, new)| cells.map(move |cell| (cell, new)))
    }
}
