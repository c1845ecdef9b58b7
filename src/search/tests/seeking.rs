//! A recording, read at any move, against a queue and a visited that have been kept up to that move.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use fastrand::Rng;

use super::marked_cells;
use crate::puzzle::{Effect, Puzzle, StateId, Variation};
use crate::scenario::bundled;
use crate::search::engine::{Attempt, Entry, MoveOutcome, Pop, PopOutcome, Walk};
use crate::search::recording::{Cursor, Mark, Recording};
use crate::testing::{boards, settings};

/// How many pops of each search are followed.
const POPS: u32 = 1200;

/// A queue and a visited set of the plainest kind, changed by the reports of a fresh search.
struct Model<'a> {
    recording: &'a Recording,
    /// The state and the depth of each waiting entry.
    queue: VecDeque<(StateId, u32)>,
    /// Each marked cell, and the depth that it was last marked with.
    visited: BTreeMap<u32, u32>,
}

impl<'a> Model<'a> {
    /// The search of `recording` before its first pop.
    fn new(recording: &'a Recording) -> Self {
        let mut model = Self { recording, queue: VecDeque::new(), visited: BTreeMap::new() };
        for start in recording.puzzle().unwrap().rules().starts() {
            model.queue.push_back((start, 0));
            if !model.has(Variation::UnmarkedStart) && !model.has(Variation::MarkOnPop) {
                model.mark(start, 0);
            }
        }
        model
    }

    fn has(&self, variation: Variation) -> bool {
        self.recording.variations().has(variation)
    }

    fn mark(&mut self, state: StateId, depth: u32) {
        if !self.has(Variation::NoVisited) {
            self.visited.insert(self.recording.projection().cell(state), depth);
        }
    }

    /// The depth that visited holds for `state`, in a search that keeps one.
    fn best_depth(&self, state: StateId) -> Option<u32> {
        if !self.recording.keeps_best_depth() {
            return None;
        }
        self.visited.get(&self.recording.projection().cell(state)).copied()
    }

    /// Pops an entry, which must be the one in `report`.
    fn follow_pop(&mut self, report: &Pop) {
        let Entry { state, depth, .. } = report.entry;
        let taken = if self.has(Variation::Stack) { self.queue.pop_back() } else { self.queue.pop_front() };
        assert_eq!(taken, Some((state, depth)));

        let is_outdated = self.best_depth(state).is_some_and(|best| best < depth);
        assert_eq!(report.outcome == PopOutcome::Outdated, is_outdated);
        if self.has(Variation::MarkOnPop) {
            self.mark(state, depth);
        }
    }

    /// Makes one move from the popped entry. It must be queued exactly if visited lets it in.
    fn follow_move(&mut self, from: Entry, attempt: Attempt) {
        let with = self.recording.variations();
        let depth = from.depth + attempt.step.cost();
        if let Some(state) = attempt.outcome.state() {
            let is_new = !self.visited.contains_key(&self.recording.projection().cell(state));
            let is_better = self.best_depth(state).is_some_and(|best| depth < best);
            assert_eq!(attempt.outcome.is_queued(), is_new || is_better);
        }

        match attempt.outcome {
            MoveOutcome::Queued(state) => {
                if attempt.step.is_free && !self.has(Variation::Stack) {
                    self.queue.push_front((state, depth));
                } else {
                    self.queue.push_back((state, depth));
                }
                if !self.has(Variation::MarkOnPop) && !with.has_effect(Effect::LeavesUnmarked(attempt.step)) {
                    self.mark(state, depth);
                }
            }
            // Only the log's turn marks when it is refused, and the lowest bit of the log's id is its direction.
            MoveOutcome::Refused(_) if attempt.step.letter == 'T' && with.marks_refused().is_some() => {
                self.mark(from.state ^ 1, 0);
            }
            _ => {}
        }
    }

    fn assert_matches(&self, cursor: Cursor) {
        let recording = self.recording;
        let moment = recording.at(cursor);

        let entries = moment.queue().map(|id| recording.entry(id));
        let mut queue: Vec<_> = entries.map(|entry| (entry.state, entry.depth)).collect();
        if self.has(Variation::Stack) {
            queue.reverse();
        }
        assert_eq!(self.queue, queue, "{}", self.describe(cursor));
        assert_eq!(moment.queue_len() as usize, queue.len(), "{}", self.describe(cursor));

        let marked: BTreeSet<u32> = self.visited.keys().copied().collect();
        assert_eq!(marked, marked_cells(&moment), "{}", self.describe(cursor));
        if recording.keeps_best_depth() {
            for (&cell, &depth) in &self.visited {
                assert_eq!(moment.mark(cell).and_then(Mark::entry).map(|id| recording.entry(id).depth), Some(depth));
            }
        }
    }

    /// What is needed to repeat a failure.
    fn describe(&self, cursor: Cursor) -> String {
        let (puzzle, settings) = self.recording.rules().unwrap();
        let board = puzzle.board();
        format!("{cursor:?} {:?}\n{}", settings.flags(board.kind.schema()), board.judge_text(true))
    }
}

#[test]
fn seeking_to_any_move_equals_a_fresh_search_run_that_far_under_any_variation() {
    let lessons = bundled::BOARDS.lessons();
    let full_size = lessons.iter().map(|lesson| (lesson.scenario.search().board.clone(), Rng::with_seed(5)));
    let mut longest = 0;
    for (board, mut rng) in boards(3, 50).chain(full_size) {
        let settings = settings(board.kind, &mut rng);
        let mut recording = Recording::new(&Puzzle::new(&board).unwrap(), &settings);
        // Well past the pops that are looked at, so that the future is there to leak.
        recording.advance(POPS * 2);
        let mut walk = Walk::new(recording.puzzle().unwrap(), &settings);
        let mut model = Model::new(&recording);
        model.assert_matches(0.into());

        for pop in 1..=POPS {
            let Some(report) = walk.next_pop() else { break };
            assert_eq!(recording.pop(pop), report);
            longest = longest.max(pop);

            // Every pop is followed, but comparing the whole queue and array is slow, so later ones are sampled.
            let is_compared = pop <= 25 || pop % 97 == 0 || pop == recording.pops();
            model.follow_pop(&report);
            for (tried, &attempt) in (0..).zip(&report.attempts) {
                if is_compared {
                    model.assert_matches(Cursor { pop, moves: Some(tried) });
                }
                model.follow_move(report.entry, attempt);
            }
            if is_compared {
                model.assert_matches(pop.into());
            }
        }
    }
    assert_eq!(longest, POPS);
}
