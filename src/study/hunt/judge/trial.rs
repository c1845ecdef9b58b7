//! Runs a program on the boards that it is given, times it, and shrinks a board on which it fails.

use std::mem::discriminant;
use std::sync::Mutex;

use super::growth::Timing;
use super::large::Series;
use super::program::{Input, JudgedProgram, Ran, Reply, first_in_parallel};
use super::search_size::SearchSize;
use super::{Caught, Defect, Judge, Report, mistakes};
use crate::puzzle::Board;
use crate::study::answer_of;
use crate::study::hunt::shrink::Shrinker;

/// What the runs so far have shown.
#[derive(Default)]
struct Notes {
    report: Report,
    /// What the program answered on the small boards.
    answers: Vec<(Board, i64)>,
    /// The shortest run, which is about what it takes to start the program.
    start_seconds: Option<f64>,
}

/// One program before one judge.
pub(super) struct Trial<'a, P> {
    judge: &'a Judge,
    program: &'a P,
    notes: Mutex<Notes>,
}

/// Why a program is run.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    Seeking,
    Shrinking,
}

/// One run, held against the right answer.
struct Outcome {
    /// `None` if the reply was right.
    wrong_reply: Option<Reply>,
    /// Without the time that the program takes to start.
    seconds: f64,
}

type Found<P> = Result<Option<(Input, Defect)>, <P as JudgedProgram>::Stop>;

impl<'a, P: JudgedProgram> Trial<'a, P> {
    /// The budget for shrinking, in runs on small boards. More would give smaller boards, and take longer.
    const SHRINK_RUNS: u32 = 150;
    /// A run on a large board costs one more for each so many cells.
    const CELLS_PER_COST: u32 = 10_000;
    /// A run that is stopped at a limit takes long to get there, so it costs this many others.
    const TIME_OUT_COST: u32 = 25;
    /// Every known mistake is tried in many move orders on each board of up to this many cells, so they must be small.
    const LOOKALIKE_AREA: u32 = 200;
    /// A run is left out if it is expected to take more than this share of the limit, since the estimate is rough.
    const SAFE_SHARE_OF_LIMIT: f64 = 0.7;
    /// A longer search is slow to run again under a probe.
    const MOST_POPS_TO_WATCH: u32 = 2000;

    pub fn new(judge: &'a Judge, program: &'a P) -> Self {
        Self { judge, program, notes: Mutex::default() }
    }

    /// Ends the trial. `found` is the input on which the program has failed, if there is one.
    pub fn report(self, found: Option<(Input, Defect)>) -> Result<Report, P::Stop> {
        let caught = found.map(|(input, defect)| self.examine(input, defect)).transpose()?;
        let Notes { report, answers, .. } = std::mem::take(&mut *self.notes());
        let busiest = answers.into_iter().map(|(board, _)| board).max_by_key(|board| {
            let pops = SearchSize::of(board).pops;
            (pops <= Self::MOST_POPS_TO_WATCH).then_some(pops)
        });
        Ok(Report { caught, busiest, ..report })
    }

    fn notes(&self) -> std::sync::MutexGuard<'_, Notes> {
        self.notes.lock().expect("nothing panics while it holds the lock")
    }

    /// Runs the program once, and takes note of what it did.
    fn run(&self, input: &Input, purpose: Purpose) -> Result<Outcome, P::Stop> {
        let Ran { reply, seconds } = self.program.run(input, purpose == Purpose::Shrinking)?;
        let is_right =
            answer_of(&input.board, &self.judge.reference).is_some_and(|right| reply == Reply::Answer(right));

        let mut notes = self.notes();
        if let Reply::Answer(answer) = reply
            && input.board.grid.area() <= Self::LOOKALIKE_AREA
        {
            notes.answers.push((input.board.clone(), answer));
        }
        if is_right {
            notes.report.passed += 1;
        }
        let start = notes.start_seconds.map_or(seconds, |start| start.min(seconds));
        notes.start_seconds = Some(start);
        Ok(Outcome { wrong_reply: if is_right { None } else { Some(reply) }, seconds: seconds - start })
    }

    /// The first of `inputs` on which the program is wrong.
    pub fn first_defect(&self, inputs: impl Iterator<Item = Input> + Send) -> Found<P> {
        first_in_parallel(inputs, self.judge.jobs, |input| {
            let Outcome { wrong_reply, .. } = self.run(&input, Purpose::Seeking)?;
            Ok(wrong_reply.map(|reply| (input, Defect::Reply(reply))))
        })
    }

    /// Runs the program on ever larger boards, until it is wrong or its time grows too fast.
    pub fn fault_in(&self, series: Series) -> Found<P> {
        let max_seconds = self.judge.max_seconds;
        let mut before = Vec::<(Board, Timing)>::new();
        for board in series {
            let mut timing = Timing::new(&board, 0.0);
            if let Some((_, last)) = before.last() {
                let expected = last.seconds * timing.times_the_work_of(last);
                if max_seconds.is_some_and(|most| expected > Self::SAFE_SHARE_OF_LIMIT * most) {
                    self.notes().report.left_out.push((board, expected));
                    continue;
                }
            }

            let input = Input::from(board.clone());
            let Outcome { wrong_reply: reply, seconds } = self.run(&input, Purpose::Seeking)?;
            timing.seconds = seconds;
            let has_timed_out = reply == Some(Reply::TimedOut);
            if (reply.is_none() || has_timed_out)
                && let Some(slow) = self.slowness(&before, &input, timing, has_timed_out)?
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
        input: &Input,
        mut large: Timing,
        has_timed_out: bool,
    ) -> Result<Option<Defect>, P::Stop> {
        let Some((smaller, mut small)) = before.iter().rfind(|(_, small)| large.outgrows(small)).cloned() else {
            return Ok(None);
        };
        small.seconds = small.seconds.max(self.seconds_of(&smaller.clone().into())?);
        if !has_timed_out {
            large.seconds = large.seconds.min(self.seconds_of(input)?);
        }
        Ok(large.outgrows(&small).then_some(Defect::Slow { runs: [small, large], smaller, has_timed_out }))
    }

    /// How long a run takes beyond starting. Its reply is not looked at.
    fn seconds_of(&self, input: &Input) -> Result<f64, P::Stop> {
        let Ran { seconds, .. } = self.program.run(input, false)?;
        Ok(seconds - self.notes().start_seconds.unwrap_or(0.0))
    }

    /// Makes the input of a wrong reply as small as it can, and looks for a known mistake behind it.
    fn examine(&self, mut input: Input, mut defect: Defect) -> Result<Caught, P::Stop> {
        let own = self.judge.own.iter().position(|board| *board == input.board);
        let is_smallest = match &mut defect {
            Defect::Reply(reply) => self.shrink(&mut input, reply)?,
            Defect::Slow { .. } => false,
        };

        let is_explicable = matches!(defect, Defect::Reply(Reply::Answer(_)))
            && input.board.grid.area() <= Self::LOOKALIKE_AREA
            && input.earlier.is_none();
        let lookalikes =
            if is_explicable { mistakes::lookalikes(self.judge.kind, &self.notes().answers) } else { Vec::new() };
        let right = answer_of(&input.board, &self.judge.reference);
        Ok(Caught { right, input, defect, own, is_smallest, lookalikes })
    }

    /// Shrinks `input` while the program goes on failing in the same way, and keeps `reply` up to date.
    /// Returns false if the budget of runs ends first.
    fn shrink(&self, input: &mut Input, reply: &mut Reply) -> Result<bool, P::Stop> {
        let mut shrinker = Shrinker::new(input.board.clone(), self.judge.scope);
        let mut is_smallest = false;
        let mut spent = 0;
        while spent < Self::SHRINK_RUNS {
            let Some(board) = shrinker.next_untested() else {
                is_smallest = true;
                break;
            };
            let smaller = Input { earlier: input.earlier.clone(), board };
            let Outcome { wrong_reply, .. } = self.run(&smaller, Purpose::Shrinking)?;
            spent += Self::cost_of_run(&smaller.board, wrong_reply.as_ref());
            if let Some(other) = wrong_reply
                && discriminant(&other) == discriminant(reply)
            {
                *reply = other;
                shrinker.accept(smaller.board);
            }
        }
        input.board = shrinker.best().clone();
        Ok(is_smallest)
    }

    fn cost_of_run(board: &Board, wrong_reply: Option<&Reply>) -> u32 {
        match wrong_reply {
            Some(Reply::TimedOut | Reply::TooMuchMemory) => Self::TIME_OUT_COST,
            _ => (1 + board.grid.area() / Self::CELLS_PER_COST).min(Self::TIME_OUT_COST),
        }
    }
}
