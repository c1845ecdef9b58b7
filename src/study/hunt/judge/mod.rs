//! Tries a learner's program on many boards, as a judge would, and shrinks the first on which it fails.

mod built;
mod design;
mod edges;
mod features;
mod graphs;
mod growth;
mod large;
mod mistakes;
mod program;
mod search_size;
mod small;
#[cfg(test)]
mod tests;
mod trial;

use itertools::Itertools as _;

use growth::Timing;
use large::large_boards;
#[cfg(test)]
pub(crate) use mistakes::known_mistakes;
use program::first_in_parallel;
pub(crate) use program::{Input, JudgedProgram, Ran, Reply};
use small::small_boards;
use trial::Trial;

use super::scope::Scope;
use crate::puzzle::{Board, Header, Kind, SizeLine};
use crate::search::Settings;
use crate::study::answer_of;

/// Which boards a program is given, and what counts as right.
#[derive(Clone)]
pub(crate) struct Judge {
    pub kind: Kind,
    pub scope: Scope,
    /// The search whose answers count as right.
    pub reference: Settings,
    pub seed: u64,
    /// How many small boards to try. The large ones come on top, unless this is only a few.
    pub boards: usize,
    /// The user's own, which are tried first.
    pub own: Vec<Board>,
    /// How many runs may go on at once.
    pub jobs: usize,
    /// A large board that would take more than these seconds is left out, and is no fault. `None` leaves none out.
    pub max_seconds: Option<f64>,
}

/// How a program fails on a board.
#[derive(Debug)]
pub(crate) enum Defect {
    Reply(Reply),
    /// Its time grows faster than the work, from the first of these runs to the second.
    Slow {
        runs: [Timing; 2],
        smaller: Board,
        has_timed_out: bool,
    },
}

/// An input on which the program fails.
#[derive(Debug)]
pub(crate) struct Caught {
    pub input: Input,
    pub right: Option<i64>,
    pub defect: Defect,
    /// Which of the user's own boards it came from.
    pub own: Option<usize>,
    /// False if the shrinking ran out of runs.
    pub is_smallest: bool,
    /// The known mistakes that give the program's answer on every small board it was run on.
    pub lookalikes: Vec<Settings>,
}

#[derive(Debug, Default)]
pub(crate) struct Report {
    pub caught: Option<Caught>,
    /// On how many inputs it was right.
    pub passed: u32,
    /// The large boards that were left out, each with the seconds that it would take.
    pub left_out: Vec<(Board, f64)>,
    /// Of the small boards that it answered, one with many pops, on which to watch it.
    pub busiest: Option<Board>,
}

impl Judge {
    /// With fewer boards than this, the user wants a quick look.
    const LEAST_FOR_LARGE: usize = 20;
    /// How many of the last small boards are given again, two to an input, where an input has several cases.
    const BOARDS_TO_PAIR: usize = 20;

    pub fn run<P: JudgedProgram>(&self, program: &P) -> Result<Report, P::Stop> {
        if self.kind != Kind::GRAPH {
            return self.run_in_scope(program);
        }
        // A program is held only to the first lines that it understands. If it is wrong with each, they are those with
        // which it comes to an answer at all.
        let mut understood = [false; 3];
        let mut answered = [false; 3];
        for (index, header) in Header::ALL.into_iter().enumerate() {
            let board = graphs::simplest(header);
            let right = answer_of(&board, &self.reference).unwrap_or_default();
            if let Reply::Answer(answer) = program.run(&board.into(), false)?.reply {
                answered[index] = true;
                understood[index] = answer.abs_diff(right) <= 1;
            }
        }
        let headers = [understood, answered].into_iter().find(|headers| headers.contains(&true));
        let scope = Scope { headers: headers.unwrap_or(self.scope.headers), ..self.scope };
        Self { scope, ..self.clone() }.run_in_scope(program)
    }

    fn run_in_scope<P: JudgedProgram>(&self, program: &P) -> Result<Report, P::Stop> {
        let trial = Trial::new(self, program);
        let mut tried = Vec::new();
        let small =
            small_boards(self.kind, self.scope, self.seed, self.boards).update(|board| tried.push(board.clone()));
        let mut found = trial.first_defect(self.own.iter().cloned().chain(small).map(Input::from))?;
        if found.is_none() && self.kind.format().size_line == SizeLine::SquareEnds {
            // What one case leaves in the queue or in visited shows in the next.
            let pairs = tried.into_iter().rev().take(Self::BOARDS_TO_PAIR).tuple_windows();
            found = trial.first_defect(pairs.map(|(earlier, board)| Input { earlier: Some(earlier), board }))?;
        }
        if found.is_none() && self.boards >= Self::LEAST_FOR_LARGE {
            let large = large_boards(self.kind, self.scope, self.seed).into_iter();
            found = first_in_parallel(large, self.jobs, |series| trial.fault_in(series))?;
        }

        trial.report(found)
    }
}
