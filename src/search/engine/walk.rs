//! A search that is only run, and not recorded.

use super::bits::Bits;
use super::projection::Projection;
use super::queue::Storage as _;
use super::report::{Ending, Entry, Pop};
use super::run::{self, AnySearch};
use super::settings::Settings;
use super::waiting::Waiting;
use crate::puzzle::{MoveOrder, Puzzle};

/// A search that keeps no history. As an iterator, it gives each entry that is popped.
pub(crate) struct Walk {
    run: Box<dyn AnySearch<Waiting, Bits>>,
    puzzle: Puzzle,
    order: MoveOrder,
}

impl Walk {
    pub fn new(puzzle: &Puzzle, settings: &Settings) -> Self {
        let projection = Projection::new(puzzle.schema(), &settings.with);
        let puzzle = puzzle.varied(&settings.with);
        let marks = Bits::new(projection.axes().id_count());
        let run = run::start(&puzzle, settings, projection, Waiting::default(), marks);
        Self { run, puzzle, order: settings.order.clone() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// `Some` as soon as the last pop has been made.
    pub fn ending(&self) -> Option<Ending> {
        self.run.ending()
    }

    /// Makes all the pops that are left.
    pub fn finish(&mut self) -> Ending {
        loop {
            if let Some(ending) = self.ending() {
                return ending;
            }
            self.run.advance(u32::MAX);
        }
    }

    /// The next pop, with what became of each of its moves.
    pub fn next_pop(&mut self) -> Option<Pop> {
        let before = self.run.storage().queued();
        let (entry, outcome) = self.run.advance(1)?;
        Some(Pop::explain(&self.puzzle, &self.order, entry, outcome, self.run.storage().newest(before)))
    }
}

impl Iterator for Walk {
    type Item = Entry;

    fn next(&mut self) -> Option<Entry> {
        self.run.advance(1).map(|(entry, _)| entry)
    }
}
