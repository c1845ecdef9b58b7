//! The pops of a trace as states, under one reading of its columns.

use super::check::Printed;
use super::columns::{Reading, Unnamed};
use super::frontier::{Arrivals, Frontier};
use super::lines::Printout;
use crate::puzzle::Puzzle;

pub(super) struct Reader<'a> {
    puzzle: &'a Puzzle,
    arrivals: &'a Arrivals,
    printout: &'a Printout,
    reading: &'a Reading,
    count: usize,
    /// Where the last front has a search of its own: the index of its first pop.
    last_search: Option<usize>,
    /// For each pop, the value of the axis that is not printed.
    hidden_values: Vec<u32>,
}

impl<'a> Reader<'a> {
    /// It reads at most the first `count` pops.
    pub fn new(
        puzzle: &'a Puzzle,
        arrivals: &'a Arrivals,
        printout: &'a Printout,
        reading: &'a Reading,
        count: usize,
    ) -> Self {
        let axes = puzzle.axes();
        let last_search =
            puzzle.rules().starts().pop().filter(|_| reading.unnamed == Some(Unnamed::InTurn)).and_then(|start| {
                let cell = start - axes.front_of(start) as u32;
                printout.pops().rposition(|numbers| axes.id(&reading.read(numbers, axes).0.0) == Some(cell))
            });
        let mut reader = Self { puzzle, arrivals, printout, reading, count, last_search, hidden_values: Vec::new() };
        reader.hidden_values = reading.hidden.map(|axis| reader.values_of(axis)).unwrap_or_default();
        reader
    }

    /// A pop is taken for the state that has waited the longest, of those that agree with its line.
    fn values_of(&self, axis: usize) -> Vec<u32> {
        let (axes, mut frontier) = (self.puzzle.axes(), Frontier::new(self.puzzle, self.arrivals));
        let value_of = |(pop, numbers): (u32, &[i32])| {
            let (mut coords, depth) = self.reading.read(numbers, axes);
            let fitting = (0..axes.fields()[axis].len as u32).filter_map(|value| {
                coords.0[axis] = value.into();
                let state = axes.id(&coords.0)?;
                Some((value, state, *frontier.reached.get(state)?))
            });
            let is_as_deep = |its_depth: u32| depth.is_none_or(|depth| depth == i64::from(its_depth));
            let oldest = fitting.min_by_key(|(.., each)| (!is_as_deep(each.depth), each.is_popped, each.pop));
            let Some((value, state, reached)) = oldest else { return 0 };
            frontier.expand(state, reached.depth, pop);
            value
        };
        (1..).zip(self.printout.pops().take(self.count)).map(value_of).collect()
    }

    pub fn pops(&self) -> impl ExactSizeIterator<Item = Printed> + Clone {
        let (axes, last_front) = (self.puzzle.axes(), self.puzzle.axes().fronts().len().saturating_sub(1));
        self.printout.pops().take(self.count).enumerate().map(move |(index, numbers)| {
            let (mut coords, depth) = self.reading.read(numbers, axes);
            if let Some(axis) = self.reading.hidden {
                coords.0[axis] = self.hidden_values[index].into();
            }
            if let Some(unnamed) = self.reading.unnamed {
                let front = match unnamed {
                    Unnamed::InTurn => usize::from(self.last_search.is_some_and(|first| index >= first)) * last_front,
                    Unnamed::ByCell => axes.id(&coords.0).map_or(last_front, |state| self.arrivals.owner(axes, state)),
                };
                coords.0[axes.fields().len() - 1] = front as i64;
            }
            let meant = axes.id(&coords.0).map(|state| axes.coords(self.puzzle.rules().state_meant_by(state)));
            Printed { coords: meant.unwrap_or(coords), depth }
        })
    }
}
