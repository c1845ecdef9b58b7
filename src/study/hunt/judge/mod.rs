//! Tries a learner's program on many boards, as a judge would, and shrinks the first on which it fails.

mod built;
mod design;
mod edges;
mod features;
mod growth;
mod large;
mod mistakes;
mod program;
mod search_size;
mod small;
#[cfg(test)]
mod tests;

use std::mem::discriminant;
use std::sync::Mutex;

use itertools::Itertools as _;

use growth::Timing;
use large::{Series, large_boards};
#[cfg(test)]
pub(crate) use mistakes::known_mistakes;
use program::first_in_parallel;
pub(crate) use program::{Input, JudgedProgram, Ran, Reply};
use search_size::SearchSize;
use small::small_boards;

use super::scope::Scope;
use super::shrink::Shrinker;
use crate::puzzle::{Board, Kind, SizeLine};
use crate::search::Settings;
use crate::study::answer_of;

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

/// What the runs so far have shown.
#[derive(Default)]
struct Notes {
    report: Report,
    /// On the small boards.
    answers: Vec<(Board, i64)>,
    /// The shortest run, which is about what it takes to start the program.
    start_seconds: Option<f64>,
}

struct Trial<'a, P> {
    judge: &'a Judge,
    program: &'a P,
    notes: Mutex<Notes>,
}

type Found<P> = Result<Option<(Input, Defect)>, <P as JudgedProgram>::Stop>;

impl Judge {
    /// With fewer boards than this, the user wants a quick look.
    const LEAST_FOR_LARGE: usize = 20;
    const MOST_POPS_TO_WATCH: u32 = 2000;

    pub fn run<P: JudgedProgram>(&self, program: &P) -> Result<Report, P::Stop> {
        let trial = Trial { judge: self, program, notes: Mutex::default() };
        let (small, mut tried) = (small_boards(self.kind, self.scope, self.seed, self.boards), Vec::new());
        let small = small.update(|board| tried.push(board.clone()));
        let mut found = trial.first_defect(self.own.iter().cloned().chain(small).map(Input::from))?;
        if found.is_none() && self.kind.format().size_line == SizeLine::SquareEnds {
            // What one case leaves in the queue or in visited shows in the next.
            let pairs = tried.into_iter().rev().take(20).tuple_windows();
            found = trial.first_defect(pairs.map(|(earlier, board)| Input { earlier: Some(earlier), board }))?;
        }
        if found.is_none() && self.boards >= Self::LEAST_FOR_LARGE {
            let large = large_boards(self.kind, self.scope, self.seed).into_iter();
            found = first_in_parallel(large, self.jobs, |series| trial.fault_in(series))?;
        }
        let caught = found.map(|(input, defect)| trial.shrink(input, defect)).transpose()?;
        let Notes { report, answers, .. } = std::mem::take(&mut *trial.notes());
        let pops = |board: &Board| Some(SearchSize::of(board).pops).filter(|&pops| pops <= Self::MOST_POPS_TO_WATCH);
        Ok(Report { caught, busiest: answers.into_iter().map(|(board, _)| board).max_by_key(pops), ..report })
    }
}

impl<P: JudgedProgram> Trial<'_, P> {
    const SHRINK_RUNS: u32 = 150;
    /// A run that is stopped at a limit takes long to get there, so it costs this many others.
    const TIME_OUT_COST: u32 = 25;
    const LOOKALIKE_AREA: u32 = 200;

    fn notes(&self) -> std::sync::MutexGuard<'_, Notes> {
        self.notes.lock().expect("nothing panics while it holds the lock")
    }

    /// The reply unless it is right, and the seconds that the run took beyond starting.
    fn run(&self, input: &Input, is_shrinking: bool) -> Result<(Option<Reply>, f64), P::Stop> {
        let Ran { reply, seconds } = self.program.run(input, is_shrinking)?;
        let is_right = answer_of(&input.board, &self.judge.reference).map(Reply::Answer).as_ref() == Some(&reply);
        let mut notes = self.notes();
        if let (&Reply::Answer(answer), true) = (&reply, input.board.grid.area() <= Self::LOOKALIKE_AREA) {
            notes.answers.push((input.board.clone(), answer));
        }
        let start = notes.start_seconds.map_or(seconds, |start| start.min(seconds));
        (notes.start_seconds, notes.report.passed) = (Some(start), notes.report.passed + u32::from(is_right));
        Ok(((!is_right).then_some(reply), seconds - start))
    }

    fn first_defect(&self, inputs: impl Iterator<Item = Input> + Send) -> Found<P> {
        first_in_parallel(inputs, self.judge.jobs, |input| {
            Ok(self.run(&input, false)?.0.map(|reply| (input, Defect::Reply(reply))))
        })
    }

    fn fault_in(&self, series: Series) -> Found<P> {
        let (max_seconds, mut before) = (self.judge.max_seconds, Vec::<(Board, Timing)>::new());
        for board in series {
            let (mut timing, input) = (Timing::new(&board, 0.0), Input::from(board.clone()));
            let expected = before.last().map(|(_, last)| last.seconds * timing.times_the_work_of(last));
            if let Some(expected) = expected.filter(|&expected| max_seconds.is_some_and(|most| expected > 0.7 * most)) {
                self.notes().report.left_out.push((board, expected));
                continue;
            }
            let reply;
            (reply, timing.seconds) = self.run(&input, false)?;
            let has_timed_out = reply == Some(Reply::TimedOut);
            if (reply.is_none() || has_timed_out)
                && let Some(slow) = self.slowness(&before, (&input, timing), has_timed_out)?
            {
                return Ok(Some((input, slow)));
            }
            match (reply, max_seconds) {
                (None, _) => before.push((board, timing)),
                (Some(Reply::TimedOut), Some(most)) if !before.is_empty() => {
                    self.notes().report.left_out.push((board, most));
                    break;
                }
                (Some(reply), _) => return Ok(Some((input, Defect::Reply(reply)))),
            }
        }
        Ok(None)
    }

    /// Other work on the machine can slow one run down, so both are made again before the program is blamed.
    fn slowness(
        &self,
        before: &[(Board, Timing)],
        (input, mut large): (&Input, Timing),
        has_timed_out: bool,
    ) -> Result<Option<Defect>, P::Stop> {
        let Some((smaller, mut small)) = before.iter().rfind(|(_, small)| large.outgrows(small)).cloned() else {
            return Ok(None);
        };
        let again = |input: &Input| -> Result<f64, P::Stop> {
            Ok(self.program.run(input, false)?.seconds - self.notes().start_seconds.unwrap_or(0.0))
        };
        small.seconds = small.seconds.max(again(&smaller.clone().into())?);
        if !has_timed_out {
            large.seconds = large.seconds.min(again(input)?);
        }
        Ok(large.outgrows(&small).then_some(Defect::Slow { runs: [small, large], smaller, has_timed_out }))
    }

    fn shrink(&self, mut input: Input, mut defect: Defect) -> Result<Caught, P::Stop> {
        let own = self.judge.own.iter().position(|board| *board == input.board);
        let (mut is_smallest, mut spent, mut stop) = (false, 0, None);
        if let Defect::Reply(reply) = &mut defect {
            let mut shrinker = Shrinker::new(input.board.clone(), self.judge.scope);
            while !is_smallest && spent < Self::SHRINK_RUNS {
                is_smallest = !shrinker.try_next(|board| {
                    let ran = self.run(&Input { board: board.clone(), ..input.clone() }, true);
                    let other = ran.map_err(|why| stop = Some(why)).ok().and_then(|(reply, _)| reply);
                    let is_stopped = matches!(other, Some(Reply::TimedOut | Reply::TooMuchMemory));
                    let cost = if is_stopped { u32::MAX } else { 1 + board.grid.area() / 10_000 };
                    spent += cost.min(Self::TIME_OUT_COST);
                    let same_sort = other.filter(|other| discriminant(other) == discriminant(reply));
                    same_sort.map(|other| *reply = other).is_some()
                });
                stop.take().map_or(Ok(()), Err)?;
            }
            input.board = shrinker.best().clone();
        }
        let is_explicable = matches!(defect, Defect::Reply(Reply::Answer(_)))
            && input.board.grid.area() <= Self::LOOKALIKE_AREA
            && input.earlier.is_none();
        let lookalikes =
            if is_explicable { mistakes::lookalikes(self.judge.kind, &self.notes().answers) } else { Vec::new() };
        Ok(Caught {
            right: answer_of(&input.board, &self.judge.reference),
            input,
            defect,
            own,
            is_smallest,
            lookalikes,
        })
    }
}
