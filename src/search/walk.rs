use std::sync::Arc;

use super::bfs::Bfs;
use super::{Ending, Pop, Settings};
use crate::puzzle::{Axes, Puzzle, Rules, WithRules};

/// A search of any puzzle that keeps no history.
pub(crate) trait Walk: Iterator<Item = Pop> + Send {
    /// `Some` as soon as the last pop has been made.
    fn ending(&self) -> Option<Ending>;

    fn finish(&mut self) -> Ending;
}

impl<R: Rules> Walk for Bfs<R, (), true> {
    fn ending(&self) -> Option<Ending> {
        self.ending
    }

    fn finish(&mut self) -> Ending {
        loop {
            match self.ending {
                Some(ending) => return ending,
                None => drop(self.next()),
            }
        }
    }
}

pub(crate) fn walk(puzzle: &Puzzle, settings: &Settings) -> Box<dyn Walk> {
    struct Start<'a>(&'a Axes, &'a Settings);
    impl WithRules for Start<'_> {
        type Output = Box<dyn Walk>;
        fn run<R: Rules>(self, rules: Arc<R>) -> Box<dyn Walk> {
            Box::new(Bfs::<R, (), true>::new(rules, self.0, self.1, ()))
        }
    }
    puzzle.with_rules(Start(puzzle.axes(), settings))
}
