//! All the cells of an array, as runs of equal values. An array made for a judge's largest input is mostly one run.

use std::ops::Range;

use super::value::Value;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Cells {
    pub extents: Vec<u32>,
    /// Where each run ends, and its value. Cells are numbered in the order of their subscripts.
    runs: Vec<(u32, Value)>,
}

impl Cells {
    /// With no cells yet.
    pub fn new(extents: Vec<u32>) -> Self {
        Self { extents, runs: Vec::new() }
    }

    fn len(&self) -> u32 {
        self.runs.last().map_or(0, |&(end, _)| end)
    }

    /// Adds `count` cells. `None` if there are then too many to number.
    pub fn push(&mut self, value: Value, count: u32) -> Option<()> {
        let end = self.len().checked_add(count)?;
        match self.runs.last_mut() {
            Some(last) if last.1 == value => last.0 = end,
            _ if count == 0 => {}
            _ => self.runs.push((end, value)),
        }
        Some(())
    }

    /// Whether it has as many cells as its extents say.
    pub fn is_whole(&self) -> bool {
        self.extents.iter().try_fold(1_u32, |cells, &extent| cells.checked_mul(extent)) == Some(self.len())
    }

    pub fn runs(&self) -> impl Iterator<Item = (Range<u32>, Value)> {
        self.runs.iter().scan(0, |start, &(end, value)| Some((std::mem::replace(start, end)..end, value)))
    }

    /// The number of the cell with these subscripts, if there is one.
    pub fn index(&self, subscripts: &[Value]) -> Option<u32> {
        if subscripts.len() != self.extents.len() || self.runs.is_empty() {
            return None;
        }
        subscripts.iter().zip(&self.extents).try_fold(0, |index, (subscript, &extent)| {
            let subscript = u32::try_from(subscript.number()?).ok().filter(|&subscript| subscript < extent)?;
            Some(index * extent + subscript)
        })
    }

    pub fn at(&self, subscripts: &[Value]) -> Option<Value> {
        Some(self.get(self.index(subscripts)?))
    }

    pub fn get(&self, index: u32) -> Value {
        self.runs[self.runs.partition_point(|&(end, _)| end <= index)].1
    }
}

#[cfg(not(target_arch = "wasm32"))]
impl Cells {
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
        let mut own = self.runs.iter().peekable();
        let mut theirs = other.runs.iter().peekable();
        let mut start = 0;
        let stretches = std::iter::from_fn(move || {
            let &&(own_end, old) = own.peek()?;
            let &&(their_end, new) = theirs.peek()?;
            let end = own_end.min(their_end);
            own.next_if(|_| own_end == end);
            theirs.next_if(|_| their_end == end);
            Some((std::mem::replace(&mut start, end)..end, old, new))
        });
        stretches.filter(|(_, old, new)| old != new).flat_map(|(cells, _, new)| cells.map(move |cell| (cell, new)))
    }
}
