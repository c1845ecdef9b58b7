//! Breadth-first search, one pop at a time. This is the only search in the program.
//!
//! ```text
//! mark and queue each start, at depth 0
//! while the queue is not empty:
//!     pop the front                          <- one call of `next`
//!     stop if it is the goal, or at the limit
//!     for each move:
//!         if it leads to an unmarked state: mark that, and queue it one deeper
//! ```
//!
//! To read the right search, skip whatever follows a `self.has(..)`: those are the mistakes.

use std::collections::VecDeque;
use std::sync::Arc;

use arrayvec::ArrayVec;

use super::visited::{Coverage, Projection};
use super::witness::{Marker, Witness};
use super::{Attempt, Bits, Ending, Entry, Fate, Pop, Settings, Verdict};
use crate::puzzle::{Axes, Move, Outcome, Rules, State, Variation};

/// `VARIED` is false for the usual search, which compiles every mistake away and its move order in.
pub(super) struct Bfs<R: Rules, W, const VARIED: bool> {
    rules: Arc<R>,
    settings: Settings,
    /// Each state waits with its place, so that a pop need not divide to take it apart.
    queue: VecDeque<(Entry, R::Place)>,
    visited: Bits,
    projection: Projection,
    /// How many entries have ever been queued, and how many may be.
    queued: u32,
    patience: u32,
    /// In a search that goes on after its answer: the nearest goal, or the deepest state of a flood.
    best: Option<Entry>,
    coverage: Option<Coverage>,
    met_limit: bool,
    pub ending: Option<Ending>,
    pub witness: W,
}

impl<R: Rules, W: Witness, const VARIED: bool> Iterator for Bfs<R, W, VARIED> {
    type Item = Pop;

    #[inline(always)]
    fn next(&mut self) -> Option<Pop> {
        if self.ending.is_some() {
            return None;
        }
        let (entry, place) = if self.has(Variation::Stack) { self.queue.pop_back() } else { self.queue.pop_front() }?;
        if self.has(Variation::MarkOnPop) {
            self.mark(entry.state, Marker::Entry(entry.id));
        }

        let fate = self.decide(entry, place);
        let mut attempts = ArrayVec::new();
        if fate == Fate::Expanded {
            // "For each move", written out so that each has code and a branch prediction of its own.
            self.try_nth(0, entry, place, &mut attempts);
            self.try_nth(1, entry, place, &mut attempts);
            self.try_nth(2, entry, place, &mut attempts);
            self.try_nth(3, entry, place, &mut attempts);
            self.try_nth(4, entry, place, &mut attempts);
        }

        self.witness.popped(entry, fate);
        self.end_if_spent();
        Some(Pop { entry, fate, attempts })
    }
}

impl<R: Rules, W: Witness, const VARIED: bool> Bfs<R, W, VARIED> {
    pub fn new(rules: Arc<R>, axes: &Axes, settings: &Settings, witness: W) -> Self {
        let projection = Projection::new(axes, settings.with);
        let mut bfs = Self {
            settings: settings.clone(),
            queue: VecDeque::new(),
            visited: Bits::new(projection.axes().volume()),
            projection,
            queued: 0,
            patience: patience(axes),
            best: None,
            coverage: rules.states_to_cover().map(|count| Coverage::new(axes, count)),
            met_limit: false,
            ending: None,
            witness,
            rules,
        };
        for start in bfs.rules.starts() {
            bfs.enqueue(start, bfs.rules.place(start), 0, !bfs.has(Variation::UnmarkedStart));
        }
        bfs.end_if_spent();
        bfs
    }

    /// Decides whether a popped entry is expanded, and ends the search if it should end here.
    #[inline(always)]
    fn decide(&mut self, entry: Entry, place: R::Place) -> Fate {
        if self.rules.states_to_cover().is_some()
            && let Some(coverage) = &mut self.coverage
        {
            coverage.add(entry.state);
            self.best = self.best.filter(|best| best.depth >= entry.depth).or(Some(entry));
        }
        let is_past_best = self.has(Variation::Drain) && self.best.is_some_and(|best| best.depth <= entry.depth);
        if self.rules.is_goal(place) {
            if !self.has(Variation::Drain) {
                self.ending = Some(Ending::at(entry));
            } else if !is_past_best {
                self.best = Some(entry);
            }
            Fate::Goal
        } else if is_past_best {
            Fate::PastBest
        } else if self.settings.limit.is_some_and(|limit| entry.depth >= limit) {
            if !self.met_limit && !self.has(Variation::Stack) && !self.answer_is_waiting() {
                self.ending = Some(Ending::LimitReached);
            }
            self.met_limit = true;
            Fate::AtLimit
        } else {
            Fate::Expanded
        }
    }

    /// Tries the `turn`th move, if there is one and no earlier move has won.
    #[inline(always)]
    fn try_nth(&mut self, turn: usize, from: Entry, place: R::Place, attempts: &mut ArrayVec<Attempt, 5>) {
        let has_won = attempts.last().is_some_and(|last| last.verdict == Verdict::Wins);
        if let Some(&step) = self.order().get(turn).filter(|_| !has_won) {
            attempts.push(Attempt { step, verdict: self.try_move(from, place, step) });
        }
    }

    #[inline(always)]
    fn try_move(&mut self, from: Entry, place: R::Place, step: Move) -> Verdict {
        match self.rules.attempt(place, step) {
            Outcome::Leads(state) if self.visited.contains(self.cell(state)) => Verdict::Seen(state),
            Outcome::Leads(state) => {
                let forgets_to_mark = self.has(Variation::UnmarkedTurn) && step == Move::Turn;
                self.enqueue(state, self.rules.place_after(place, step, state), from.depth + 1, !forgets_to_mark);
                Verdict::Queued(state)
            }
            Outcome::Wins => {
                let depth = from.depth + 1;
                self.ending = Some(Ending::Solved { depth, last: Some(from.id), winning_move: Some(step) });
                Verdict::Wins
            }
            Outcome::Refused(refusal) => {
                if self.has(Variation::MarkRefusedTurn)
                    && let Some(state) = self.rules.stray_mark(place, step)
                {
                    self.mark(state, Marker::RefusedMove(step));
                }
                Verdict::Refused(refusal)
            }
        }
    }

    #[inline(always)]
    fn enqueue(&mut self, state: State, place: R::Place, depth: u32, marks: bool) {
        let entry = Entry { id: self.queued, state, depth };
        if marks && !self.has(Variation::MarkOnPop) {
            self.mark(state, Marker::Entry(entry.id));
        }
        self.witness.queued(entry, self.queue.back().map(|(below, _)| below).filter(|_| self.has(Variation::Stack)));
        self.queue.push_back((entry, place));
        self.queued += 1;
    }

    #[inline(always)]
    fn mark(&mut self, state: State, marker: Marker) {
        let cell = self.cell(state);
        if !self.has(Variation::NoVisited) && self.visited.insert(cell) {
            self.witness.marked(cell, marker);
        }
    }

    /// A goal at exactly the limit is within it, even when it is not first in the queue.
    #[cold]
    fn answer_is_waiting(&self) -> bool {
        let mut waiting = self.queue.iter();
        match self.coverage.clone() {
            None => waiting.any(|&(_, place)| self.rules.is_goal(place)),
            Some(mut coverage) => {
                waiting.for_each(|(entry, _)| coverage.add(entry.state));
                coverage.is_complete()
            }
        }
    }

    #[inline(always)]
    fn end_if_spent(&mut self) {
        if self.queue.is_empty() {
            self.ending = self.ending.or_else(|| Some(self.ending_on_empty_queue()));
        } else if VARIED && self.queued > self.patience {
            self.ending = self.ending.or(Some(Ending::GaveUp));
        }
    }

    #[cold]
    fn ending_on_empty_queue(&self) -> Ending {
        match (self.coverage.as_ref().map(Coverage::is_complete), self.best) {
            (None | Some(true), Some(best)) => Ending::at(best),
            (Some(true), None) => Ending::Solved { depth: 0, last: None, winning_move: None },
            _ if self.met_limit => Ending::LimitReached,
            _ => Ending::QueueEmpty,
        }
    }

    #[inline(always)]
    fn order(&self) -> &[Move] {
        if VARIED { self.settings.order.moves() } else { R::SPEC.moves }
    }

    #[inline(always)]
    fn cell(&self, state: State) -> u32 {
        if VARIED { self.projection.cell(state) } else { state }
    }

    #[inline(always)]
    fn has(&self, variation: Variation) -> bool {
        VARIED && self.settings.with.has(variation)
    }
}

/// A right search queues each state once, so one that queues more than this is going in circles.
pub(crate) fn patience(axes: &Axes) -> u32 {
    (2 * axes.volume()).max(1_000_000)
}
