//! Each part of the loop against the plainest thing that does its job.

use std::collections::VecDeque;

use fastrand::Rng;
use itertools::Itertools as _;

use super::marked_cells;
use crate::puzzle::{Axes, Field, Puzzle, Role, StateId};
use crate::search::engine::{Bits, CircleGuard, Entry, EntryId, PopOutcome, Settings, Storage, Waiting};
use crate::search::recording::{Cursor, Fixed, History, Mark, Moment, Recording, RunningTotals};
use crate::testing::{FIRST_LOG, boards, kind_named, recorded, scenario, settings};

#[test]
fn bits_grow_to_hold_any_number() {
    let mut bits = Bits::new(10);
    let numbers = [3, 63, 64, 1000, 700, 4099];
    assert_eq!(numbers.map(|number| bits.insert(number)), [true; 6]);
    assert_eq!(numbers.map(|number| bits.insert(number)), [false; 6]);
    assert!((0..5000).filter(|&number| bits.contains(number)).eq(numbers.into_iter().sorted()));
}

#[test]
fn the_guard_allows_a_million_entries_in_a_small_array_and_three_million_repeats_in_a_large_one() {
    for (cells, different_states, limit) in [(10, 5, 1_000_000), (600_000, 5, 1_200_000), (1 << 26, 700, 3_000_700)] {
        let mut guard = CircleGuard::new(&Axes::array([Field::new("x", Role::Plain, cells)]).unwrap());
        for entry in 0..limit {
            guard.note(entry % different_states);
        }
        assert_eq!(guard.exceeded_limit(), None);
        guard.note(0);
        assert_eq!(guard.exceeded_limit(), Some(limit));
    }
}

#[test]
fn running_totals_are_a_sorted_list_however_fast_they_grow() {
    let mut rng = Rng::with_seed(1);
    let mut totals = vec![0];
    for index in 0..3000 {
        // It stands still for long stretches too.
        let step = if index / 700 % 2 == 1 { 0 } else { rng.choice([0, 0, 1, 2, 5, 254, 255, 256, 900]).unwrap() };
        totals.push(totals[totals.len() - 1] + step);
    }
    let mut list = RunningTotals::default();
    for &total in &totals {
        list.push(total);
    }
    assert!((0..list.len()).map(|index| list.get(index)).eq(totals.iter().copied()));
    for value in totals.iter().flat_map(|&total| [total.saturating_sub(1), total, total + 1]) {
        assert_eq!(list.first_above(value) as usize, totals.partition_point(|&total| total <= value));
    }
}

/// Pushes and pops at random, beside a `VecDeque`. `front_share` of the entries are pushed at the front.
fn assert_is_a_deque(mut storage: impl Storage, front_share: f32) {
    let mut rng = Rng::with_seed(2);
    let mut plain = VecDeque::new();
    let mut next_id = 0;
    let mut depth = 0;
    for _ in 0..3000 {
        if rng.bool() {
            if rng.u8(..3) == 0 {
                depth = rng.u32(..4);
            }
            let entry = Entry { id: next_id, state: rng.u32(..50), depth };
            if rng.f32() < front_share {
                storage.push_front(entry.state, depth);
                plain.push_front(entry);
            } else {
                storage.push_noting_repeats(entry.state, depth);
                plain.push_back(entry);
            }
            next_id += 1;
        } else {
            assert_eq!(storage.pop_deque(), plain.pop_front());
            if front_share == 0.0 {
                assert_eq!(plain, storage.waiting().collect_vec());
            }
        }
        assert_eq!(storage.is_empty(), plain.is_empty());
    }
}

#[test]
fn both_stores_of_entries_are_deques() {
    for front_share in [0.0, 0.4, 1.0] {
        assert_is_a_deque(Waiting::default(), front_share);
        assert_is_a_deque(History::new(0, front_share > 0.0), front_share);
    }
}

#[test]
fn depth_runs_repeats_and_first_entries_follow_from_the_list_of_pops() {
    for (board, mut rng) in boards(18, 12) {
        let mut recording = Recording::new(&Puzzle::new(&board).unwrap(), &settings(board.kind, &mut rng));
        recording.advance(60);
        assert!(recording.pops() <= 60);
        if recording.pops() < 60 {
            assert!(recording.ending().is_some());
        }
        for (_, run) in &(1..=recording.pops()).chunk_by(|&pop| recording.popped(pop).depth) {
            let run = run.collect_vec();
            for &pop in &run {
                assert_eq!(recording.depth_run(pop), (run[0], run[run.len() - 1]));
            }
        }
        let end = recording.at(u32::MAX);
        for id in 0..end.queued() {
            let first = (0..=id).find(|&other| end.state_of(other) == end.state_of(id));
            assert_eq!(end.first_entry_of(end.state_of(id)), first);
            assert_eq!(recording.is_repeat(id), first != Some(id));
            assert!(recording.queued_by(recording.pop_that_queued(id)).contains(&id));
        }
    }
}

#[test]
fn a_recording_knows_about_how_much_memory_it_takes() {
    // Four bytes for each cell of `visited[5][5][2]`.
    let of_visited = 4 * 5 * 5 * 2;
    for (with, per_entry) in [("", 5..12), ("stack", 21..40)] {
        let scenario = scenario(FIRST_LOG, "log", with);
        let recording = recorded(&scenario.search().board, &scenario.search().settings);
        let bytes = recording.bytes();
        let entries = recording.at(u32::MAX).queued() as usize;
        assert!(per_entry.contains(&((bytes - of_visited) / entries)), "{with}: {bytes} for {entries}");
    }
}

/// A history of five entries, of which these four have been taken.
fn history_after_taking(order: [u32; 4]) -> History {
    let mut history = History::new(0, false);
    for state in 10..15 {
        history.push_noting_repeats(state, 0);
    }
    for id in order {
        history.take(id);
    }
    history
}

#[test]
fn a_history_can_take_any_waiting_entry_and_needs_no_list_while_that_is_the_oldest() {
    let oldest_first = [0, 1, 2, 3];
    let out_of_order = [0, 1, 4, 3];
    for order in [oldest_first, out_of_order] {
        let history = history_after_taking(order);
        assert_eq!([1, 2, 3, 4].map(|pop| history.popped(pop).id), order);
        assert_eq!(order.map(|id| history.popped_at(id)), [1, 2, 3, 4]);
        let still_waiting = (0..5).find(|id| !order.contains(id)).unwrap();
        assert!(history.popped_at(still_waiting) > 4);
        assert_eq!(history.waiting_after(2, 5..5).take(2).collect_vec(), order[2..]);
    }
    assert!(history_after_taking(oldest_first).bytes() < history_after_taking(out_of_order).bytes());
}

#[test]
fn runs_of_depth_are_kept_when_a_pop_first_skips_the_oldest_entry() {
    let mut history = History::new(0, false);
    for (state, depth) in (10..).zip([0, 1, 1, 2, 3, 2]) {
        history.push_noting_repeats(state, depth);
    }
    for id in [0, 1, 2, 4, 3, 5] {
        history.take(id);
    }
    assert_eq!([1, 2, 3, 4, 5, 6].map(|pop| history.depth_run(pop)), [(1, 1), (2, 3), (2, 3), (4, 4), (5, 6), (5, 6)]);
}

#[test]
fn the_path_of_a_flood_leads_to_the_first_of_its_deepest_states() {
    let scenario = scenario("3 1\n0 1 0", "tomatoes", "");
    let moves = recorded(&scenario.search().board, &scenario.search().settings).solution().unwrap();
    assert_eq!(moves.iter().map(|step| step.letter).collect::<String>(), "L");
}

/// Of the entries that hold `state` by `moment`, the first with the least depth.
fn shallowest_entry(moment: &Moment<'_>, state: StateId) -> Option<EntryId> {
    let holders = moment.entries().map(|id| moment.recording.entry(id)).filter(|entry| entry.state == state);
    holders.min_by_key(|entry| entry.depth).map(|entry| entry.id)
}

#[test]
fn where_a_move_is_free_a_mark_belongs_to_the_shallowest_entry_queued_by_then() {
    let orders = Settings::plain(kind_named("teleport").schema()).order.alternatives();
    let mut outdated = 0;
    for (text, order) in itertools::iproduct!(["1 9", "3 11", "5 17"], orders) {
        let scenario = scenario(text, "teleport", "");
        let recording = recorded(&scenario.search().board, &Settings { order, ..scenario.search().settings.clone() });
        for (pop, moves) in itertools::iproduct!(1..=recording.pops().min(40), [Some(0), Some(1), None]) {
            let moment = recording.at(Cursor { pop, moves });
            for state in moment.entries().map(|id| moment.state_of(id)) {
                assert_eq!(moment.mark_for(state).and_then(Mark::entry), shallowest_entry(&moment, state), "{text}");
            }
            let pop = recording.pop(pop);
            let is_outdated = pop.outcome == PopOutcome::Outdated;
            assert_eq!(is_outdated, shallowest_entry(&moment, pop.entry.state) != Some(pop.entry.id), "{text}");
            if is_outdated {
                outdated += 1;
            }
        }
    }
    assert!(outdated > 0);
}

/// The outcome of each pop, and the answer, of a search of a board of keys and doors.
fn outcomes_and_answer(board: &str, with: &str, limit: Option<u32>) -> (Vec<PopOutcome>, i64) {
    let scenario = scenario(board, "keys", with);
    let recording = recorded(&scenario.search().board, &Settings { limit, ..scenario.search().settings.clone() });
    let outcomes = (1..=recording.pops()).map(|pop| recording.pop(pop).outcome).collect();
    (outcomes, recording.answer().unwrap())
}

#[test]
fn the_stop_rule_gives_each_pop_its_outcome() {
    use PopOutcome::{AtLimit, Expanded, Goal, PastBest};
    assert_eq!(outcomes_and_answer("1.0...", "", None), (vec![Expanded, Expanded, Expanded, Goal], 2));
    assert_eq!(outcomes_and_answer("1.0...", "drain", None), (vec![Expanded, Expanded, Expanded, Goal, PastBest], 2));
    // A stack finds the far exit first.
    assert_eq!(outcomes_and_answer("10.1", "stack,drain", None), (vec![Expanded, Expanded, Goal, Goal], 1));
    assert_eq!(outcomes_and_answer("1.0...", "", Some(1)), (vec![Expanded, AtLimit], -1));
    assert_eq!(outcomes_and_answer("1.0...", "stack", Some(1)), (vec![Expanded, AtLimit, AtLimit], -1));
    assert_eq!(outcomes_and_answer(".01", "", Some(1)), (vec![Expanded, AtLimit, Goal], 1));
}

#[test]
fn the_slices_that_are_called_marked_are_those_with_a_marked_cell() {
    let mut checked = 0;
    for (board, mut rng) in boards(14, 30) {
        let mut recording = Recording::new(&Puzzle::new(&board).unwrap(), &settings(board.kind, &mut rng));
        for _ in 0..6 {
            recording.advance(rng.u32(1..9));
            recording.index_slices();
        }
        let marked_at_end = marked_cells(&recording.at(u32::MAX));
        for (pop, moves) in itertools::iproduct!(0..=recording.pops(), [Some(1), None]) {
            let moment = recording.at(Cursor { pop, moves });
            let marked = marked_cells(&moment);
            if let Some(count) = moment.marked_count() {
                assert_eq!(count as usize, marked.len());
            }
            if !recording.axes().is_set() {
                assert_eq!(moment.count_marked(marked_at_end.iter().copied()), marked.len());
            }
            // The puzzles that have a view of slices make no mark without an entry.
            if marked.iter().any(|&cell| matches!(moment.mark(cell), Some(Mark::Stray(_)))) {
                continue;
            }
            for slices in [Fixed::Leading, Fixed::Trailing].into_iter().filter_map(|fixed| recording.slices(fixed)) {
                let with_a_mark = marked.iter().map(|&cell| slices.base_of(cell)).sorted().dedup().collect_vec();
                let count = slices.marked(|cell| moment.mark(cell).is_some());
                assert_eq!(slices.bases(0..count).sorted().collect_vec(), with_a_mark);
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}
