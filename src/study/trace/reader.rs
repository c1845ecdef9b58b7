//! The pops of a trace as states, under one reading of its columns.

use super::check::Printed;
use super::columns::{Reading, Unnamed};
use super::frontier::{Arrivals, Frontier};
use super::lines::Printout;
use super::reached::Reached;
use crate::puzzle::{Coords, Puzzle, StateId};

/// Turns the lines of a printout into states, and fills in the axes that are not printed.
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
        let last_search = start_of_last_search(puzzle, printout, reading);
        let mut reader = Self { puzzle, arrivals, printout, reading, count, last_search, hidden_values: Vec::new() };
        if let Some(axis) = reading.hidden {
            reader.hidden_values = reader.values_of(axis);
        }
        reader
    }

    /// The value that each pop has on `axis`, which no column gives.
    fn values_of(&self, axis: usize) -> Vec<u32> {
        let mut frontier = Frontier::new(self.puzzle, self.arrivals);
        let pops = (1..).zip(self.printout.pops().take(self.count));
        pops.map(|(pop, numbers)| {
            let Some(guess) = self.likeliest_state(numbers, axis, &frontier) else { return 0 };
            frontier.expand(guess.state, guess.reached.depth, pop);
            guess.value
        })
        .collect()
    }

    /// A pop is taken for the state that has waited the longest, of those that agree with its line.
    fn likeliest_state(&self, numbers: &[i32], hidden_axis: usize, frontier: &Frontier<'_>) -> Option<Guess> {
        let axes = self.puzzle.axes();
        let (mut coords, depth) = self.reading.read(numbers, axes);
        let guesses = (0..axes.fields()[hidden_axis].len as u32).filter_map(|value| {
            coords.0[hidden_axis] = value.into();
            let state = axes.id(&coords.0)?;
            Some(Guess { value, state, reached: *frontier.reached.get(state)? })
        });
        guesses.min_by_key(|Guess { reached, .. }| {
            let has_other_depth = depth.is_some_and(|depth| depth != i64::from(reached.depth));
            (has_other_depth, reached.is_popped, reached.pop)
        })
    }

    pub fn pops(&self) -> impl ExactSizeIterator<Item = Printed> + Clone {
        self.printout.pops().take(self.count).enumerate().map(move |(index, numbers)| self.pop(index, numbers))
    }

    fn pop(&self, index: usize, numbers: &[i32]) -> Printed {
        let axes = self.puzzle.axes();
        let (mut coords, depth) = self.reading.read(numbers, axes);
        if let Some(axis) = self.reading.hidden {
            coords.0[axis] = self.hidden_values[index].into();
        }
        if let Some(unnamed) = self.reading.unnamed {
            let front = self.front_of(index, &coords, unnamed);
            coords.0[axes.fields().len() - 1] = front as i64;
        }
        if let Some(state) = axes.id(&coords.0) {
            coords = axes.coords(self.puzzle.rules().state_meant_by(state));
        }
        Printed { coords, depth }
    }

    /// The front that a pop belongs to, in a trace that has no column for it.
    fn front_of(&self, index: usize, coords: &Coords, unnamed: Unnamed) -> usize {
        let axes = self.puzzle.axes();
        let last_front = axes.fronts().len().saturating_sub(1);
        match unnamed {
            Unnamed::InTurn if self.last_search.is_some_and(|first| index >= first) => last_front,
            Unnamed::InTurn => 0,
            Unnamed::ByCell => axes.id(&coords.0).map_or(last_front, |state| self.arrivals.owner(axes, state)),
        }
    }
}

/// A state that a line may mean, with its value on the axis that is not printed.
struct Guess {
    value: u32,
    state: StateId,
    reached: Reached,
}

/// Where the fronts are searched in turn: the index of the last pop on the cell where the last front starts.
fn start_of_last_search(puzzle: &Puzzle, printout: &Printout, reading: &Reading) -> Option<usize> {
    if reading.unnamed != Some(Unnamed::InTurn) {
        return None;
    }
    let axes = puzzle.axes();
    let start = puzzle.rules().starts().pop()?;
    let cell = start - axes.front_of(start) as u32;
    printout.pops().rposition(|numbers| {
        let (coords, _) = reading.read(numbers, axes);
        axes.id(&coords.0) == Some(cell)
    })
}
