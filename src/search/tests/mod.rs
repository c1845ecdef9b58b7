mod naive;
mod parts;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use fastrand::Rng;

use super::engine::{Ending, MoveOutcome, PopOutcome, Settings, Walk};
use super::recording::{Cursor, Mark, Moment, Recording};
use crate::puzzle::{Effect, StateId, Transition, Variation};
use crate::scenario::bundled;
use crate::study::answer_of;
use crate::testing::{FIRST_LOG, boards, recorded, released_puzzles, scenario, settings};

#[test]
fn answers_equal_a_naive_solvers_under_any_move_order() {
    let mut solved = 0;
    for (board, mut rng) in boards(1, 250).filter(|(board, _)| released_puzzles().any(|kind| kind == board.kind)) {
        let expected = naive::answer(board.kind.name(), &board.row_texts().collect::<Vec<_>>(), board.k, board.floors);
        let settings = Settings { order: settings(board.kind, &mut rng).order, ..Settings::plain(board.kind.schema()) };
        assert_eq!(answer_of(&board, &settings), Some(expected), "{}", board.judge_text(true));
        assert_eq!(recorded(&board, &settings).answer(), Some(expected), "{}", board.judge_text(true));
        solved += usize::from(expected > 0);
    }
    assert!((1200..3200).contains(&solved), "the boards should be a mix, but {solved} were solved");
}

#[test]
fn a_solution_is_legal_and_as_long_as_the_answer() {
    for (board, _) in boards(2, 80) {
        let recording = recorded(&board, &Settings::plain(board.kind.schema()));
        let Some(Ending::Solved { depth, last: Some(last), .. }) = recording.ending() else { continue };
        let (moves, rules) = (recording.solution().unwrap(), recording.puzzle().unwrap().rules());
        assert_eq!(moves.iter().map(|step| step.cost()).sum::<u32>(), depth);
        let start = Transition::Leads(recording.ancestry(last).last().unwrap().state);
        let end =
            moves.iter().fold(start, |at, &step| rules.attempt(at.state().expect("only the last move wins"), step));
        assert!(
            end == Transition::Wins
                || recording.puzzle().unwrap().schema().covers_every_state()
                || rules.is_goal(end.state().unwrap())
        );
    }
}

/// A queue and a visited set of the plainest kind, changed by the reports of a fresh search.
struct Live<'a> {
    recording: &'a Recording,
    queue: VecDeque<(StateId, u32)>,
    /// Each marked cell, and the depth that it was last marked with.
    visited: BTreeMap<u32, u32>,
}

/// Of a huge visited, only those cells are looked at that any entry of the whole recording uses.
fn marked_cells(moment: &Moment<'_>) -> BTreeSet<u32> {
    let (projection, end) = (moment.recording.projection(), moment.recording.at(u32::MAX));
    let (count, is_huge) =
        (projection.axes().id_count(), moment.recording.puzzle().unwrap().board().format().wall().is_none());
    let used = (0..end.queued()).map(|id| projection.cell(end.state_of(id)));
    (0..if is_huge { 0 } else { count }).chain(used).filter(|&cell| moment.mark(cell).is_some()).collect()
}

impl Live<'_> {
    fn has(&self, variation: Variation) -> bool {
        self.recording.variations().has(variation)
    }

    fn mark_if(&mut self, marks: bool, state: StateId, depth: u32) {
        if marks && !self.has(Variation::NoVisited) {
            self.visited.insert(self.recording.projection().cell(state), depth);
        }
    }

    /// The depth that visited holds for `state`, in a search that keeps one.
    fn best(&self, state: StateId) -> Option<u32> {
        self.visited
            .get(&self.recording.projection().cell(state))
            .copied()
            .filter(|_| self.recording.keeps_best_depth())
    }

    fn assert_matches(&self, cursor: Cursor) {
        let (recording, moment) = (self.recording, self.recording.at(cursor));
        let mut queue: Vec<_> =
            moment.queue().map(|id| recording.entry(id)).map(|entry| (entry.state, entry.depth)).collect();
        if self.has(Variation::Stack) {
            queue.reverse();
        }
        let context = || {
            format!(
                "{cursor:?} {:?}\n{}",
                recording.rules().unwrap().1.flags(recording.puzzle().unwrap().board().kind.schema()),
                recording.puzzle().unwrap().board().judge_text(true)
            )
        };
        assert_eq!(self.queue, queue, "{}", context());
        assert_eq!(moment.queue_len() as usize, queue.len(), "{}", context());
        assert!(self.visited.keys().eq(&marked_cells(&moment)), "{}", context());
        for (&cell, &depth) in self.visited.iter().filter(|_| recording.keeps_best_depth()) {
            assert_eq!(moment.mark(cell).and_then(Mark::entry).map(|id| recording.entry(id).depth), Some(depth));
        }
    }
}

#[test]
fn seeking_to_any_move_equals_a_fresh_search_run_that_far_under_any_variation() {
    use Variation as V;
    const POPS: u32 = 1200;
    let (mut longest, full_size) =
        (0, bundled::BOARDS.lessons().iter().map(|each| (each.scenario.search().board.clone(), Rng::with_seed(5))));
    for (board, mut rng) in boards(3, 50).chain(full_size) {
        let settings = settings(board.kind, &mut rng);
        let mut recording = Recording::new(&crate::puzzle::Puzzle::new(&board).unwrap(), &settings);
        // Well past the pops that are looked at, so that the future is there to leak.
        recording.advance(POPS * 2);
        let (puzzle, mut walk) = (recording.puzzle().unwrap(), Walk::new(recording.puzzle().unwrap(), &settings));
        let mut live = Live { recording: &recording, queue: VecDeque::new(), visited: BTreeMap::new() };
        for start in puzzle.rules().starts() {
            live.queue.push_back((start, 0));
            live.mark_if(!live.has(V::UnmarkedStart) && !live.has(V::MarkOnPop), start, 0);
        }
        live.assert_matches(0.into());

        for (pop, report) in (1..=POPS).zip(std::iter::from_fn(|| walk.next_pop())) {
            assert_eq!(recording.pop(pop), report);
            // Every pop is followed, but comparing the whole queue and array is slow, so later ones are sampled.
            let is_compared = pop <= 25 || pop % 97 == 0 || pop == recording.pops();
            longest = longest.max(pop);
            let taken = if live.has(V::Stack) { live.queue.pop_back() } else { live.queue.pop_front() };
            assert_eq!(taken, Some((report.entry.state, report.entry.depth)));
            assert_eq!(
                report.outcome == PopOutcome::Outdated,
                live.best(report.entry.state).is_some_and(|best| best < report.entry.depth)
            );
            live.mark_if(live.has(V::MarkOnPop), report.entry.state, report.entry.depth);
            for (tried, attempt) in (0..).zip(&report.attempts) {
                if is_compared {
                    live.assert_matches(Cursor { pop, moves: Some(tried) });
                }
                let (is_turn, depth) = (attempt.step.letter == 'T', report.entry.depth + attempt.step.cost());
                if let Some(state) = attempt.outcome.state() {
                    let is_new = !live.visited.contains_key(&recording.projection().cell(state));
                    assert_eq!(
                        attempt.outcome.is_queued(),
                        is_new || live.best(state).is_some_and(|best| depth < best)
                    );
                }
                match attempt.outcome {
                    MoveOutcome::Queued(state) => {
                        if attempt.step.is_free && !live.has(V::Stack) {
                            live.queue.push_front((state, depth));
                        } else {
                            live.queue.push_back((state, depth));
                        }
                        let is_left_unmarked = settings.with.has_effect(Effect::LeavesUnmarked(attempt.step));
                        live.mark_if(!(live.has(V::MarkOnPop) || is_left_unmarked), state, depth);
                    }
                    MoveOutcome::Refused(_) => {
                        live.mark_if(is_turn && settings.with.marks_refused().is_some(), report.entry.state ^ 1, 0);
                    }
                    _ => {}
                }
            }
            if is_compared {
                live.assert_matches(pop.into());
            }
        }
    }
    assert_eq!(longest, POPS);
}

#[test]
fn a_limit_allows_exactly_the_paths_that_are_no_longer_than_it() {
    for (board, _) in boards(4, 60) {
        let limited =
            |limit| recorded(&board, &Settings { limit, ..Settings::plain(board.kind.schema()) }).ending().unwrap();
        let Some(depth) = limited(None).depth() else { continue };
        assert_eq!(limited(Some(depth)).depth(), Some(depth), "{}", board.judge_text(true));
        if depth > 0 {
            assert_eq!(limited(Some(depth - 1)), Ending::LimitReached, "{}", board.judge_text(true));
        }
    }
}

#[test]
fn a_search_that_goes_in_circles_gives_up_and_does_not_say_no_solution() {
    let circling = scenario("B001E\nB001E\nB001E", "log", "no-visited");
    let recording = recorded(&circling.search().board, &circling.search().settings);
    assert_eq!((recording.ending(), recording.answer()), (Some(Ending::GaveUp { entries: 1_000_000 }), None));
    assert!((1_000_001..=1_000_005).contains(&recording.at(u32::MAX).queued()));
}

#[test]
fn going_in_circles_is_noticed_by_its_repeats_however_large_the_array_is() {
    let open = format!("20 20 160000\n{}", format!("{}\n", "0".repeat(20)).repeat(20));
    let circling = scenario(&open, "walls", "no-visited");
    let ending = crate::study::ending_of(&circling.search().board, &circling.search().settings);
    assert!(matches!(ending, Some(Ending::GaveUp { entries: 3_000_000..3_000_400 })), "{ending:?}");
}

#[test]
fn the_queue_inferred_from_pops_is_the_real_one_less_what_was_never_popped() {
    for (board, mut rng) in boards(17, 60) {
        let settings = settings(board.kind, &mut rng);
        let mut real = Recording::new(&crate::puzzle::Puzzle::new(&board).unwrap(), &settings);
        real.advance(150);
        // Other mistakes change the rules, or skip a state for a while and queue it later.
        let plain_rules = ["mark-on-pop", "no-visited", "unmarked-start", "unmarked-turn"];
        let is_comparable = settings
            .variation_names(real.puzzle().unwrap().schema())
            .iter()
            .all(|each| plain_rules.contains(&each.as_str()))
            || settings.with == [Variation::Stack].into_iter().collect() && settings.limit.is_none();
        if !is_comparable {
            continue;
        }
        let (states, depths): (Vec<_>, Vec<_>) =
            (1..=real.pops()).map(|pop| real.popped(pop)).map(|entry| (entry.state, entry.depth)).unzip();
        let inferred = Recording::of_trace(real.puzzle().unwrap(), &states, &depths);
        let waiting = |recording: &Recording, pop: u32| -> Vec<StateId> {
            let popped_later = recording.at(pop).queue().filter(|&id| recording.pop_that_took(id).is_some());
            popped_later.map(|id| recording.entry(id).state).collect()
        };
        for pop in 0..=real.pops() {
            let flags = settings.flags(board.kind.schema());
            assert_eq!(waiting(&inferred, pop), waiting(&real, pop), "{pop} {flags}\n{}", board.judge_text(true));
        }
    }
}

#[test]
fn drain_goes_on_after_the_goal_and_an_unmarked_turn_queues_a_state_twice() {
    let varied = scenario(FIRST_LOG, "log", "unmarked-turn,drain");
    let recording = recorded(&varied.search().board, &varied.search().settings);
    assert_eq!((recording.answer(), recording.pops()), (Some(9), 21));
    assert_eq!((0..21).filter(|&id| recording.is_repeat(id)).count(), 1);
    assert_eq!((1..=21).filter(|&pop| recording.pop(pop).outcome == PopOutcome::Goal).count(), 1);
}

#[test]
fn tomatoes_with_nothing_to_ripen_take_no_days_and_with_no_start_never_ripen() {
    for (text, days) in [("2 1\n1 1", 0), ("2 1\n-1 -1", 0), ("2 1\n0 0", -1), ("3 1\n1 -1 0", -1), ("3 1\n1 0 0", 2)] {
        let scenario = scenario(text, "tomatoes", "");
        assert_eq!(answer_of(&scenario.search().board, &scenario.search().settings), Some(days), "{text}");
    }
}
