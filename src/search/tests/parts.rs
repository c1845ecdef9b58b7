//! Each part of the loop against the plainest thing that does its job.

use std::collections::VecDeque;

use fastrand::Rng;
use itertools::Itertools as _;

use super::marked_cells;
use crate::puzzle::{Axes, Field, Puzzle, Role};
use crate::search::engine::{Bits, CircleGuard, Entry, PopOutcome, Settings, Storage, Waiting};
use crate::search::recording::{Cursor, Fixed, History, Mark, Recording, RunningTotals};
use crate::testing::{FIRST_LOG, boards, kind_named, recorded, scenario, settings};

#[test]
fn bits_grow_to_hold_any_number() {
    let (mut bits, numbers) = (Bits::new(10), [3, 63, 64, 1000, 700, 4099]);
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
    let (mut rng, mut list, mut totals) = (Rng::with_seed(1), RunningTotals::default(), vec![0]);
    for index in 0..3000 {
        // It stands still for long stretches too.
        let step = if index / 700 % 2 == 1 { 0 } else { rng.choice([0, 0, 1, 2, 5, 254, 255, 256, 900]).unwrap() };
        totals.push(totals[totals.len() - 1] + step);
    }
    for &total in &totals {
        list.push(total);
    }
    assert!((0..list.len()).map(|index| list.get(index)).eq(totals.iter().copied()));
    for value in totals.iter().flat_map(|&total| [total.saturating_sub(1), total, total + 1]) {
        assert_eq!(list.first_above(value) as usize, totals.partition_point(|&total| total <= value));
    }
}

/// `front_share` of the entries are pushed at the front.
fn assert_is_a_deque(mut storage: impl Storage, front_share: f32) {
    let (mut rng, mut plain, mut next_id, mut depth) = (Rng::with_seed(2), VecDeque::new(), 0, 0);
    for _ in 0..3000 {
        if rng.bool() {
            depth = if rng.u8(..3) == 0 { rng.u32(..4) } else { depth };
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
            assert!(front_share > 0.0 || storage.waiting().eq(plain.iter().copied()));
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
        assert!(recording.pops() == 60 || recording.pops() < 60 && recording.ending().is_some());
        for (_, run) in &(1..=recording.pops()).chunk_by(|&pop| recording.popped(pop).depth) {
            let run = run.collect_vec();
            assert!(run.iter().all(|&pop| recording.depth_run(pop) == (run[0], run[run.len() - 1])));
        }
        let end = recording.at(u32::MAX);
        for id in 0..end.queued() {
            let first = (0..=id).find(|&other| end.state_of(other) == end.state_of(id));
            assert_eq!((end.first_entry_of(end.state_of(id)), recording.is_repeat(id)), (first, first != Some(id)));
            assert!(recording.queued_by(recording.pop_that_queued(id)).contains(&id));
        }
    }
}

#[test]
fn a_recording_knows_about_how_much_memory_it_takes() {
    let bytes = |with| {
        let scenario = scenario(FIRST_LOG, "log", with);
        let recording = recorded(&scenario.search().board, &scenario.search().settings);
        (recording.bytes(), recording.at(u32::MAX).queued() as usize)
    };
    let of_visited = 4 * 5 * 5 * 2;
    for (with, per_entry) in [("", 5..12), ("stack", 21..40)] {
        let (bytes, entries) = bytes(with);
        assert!(per_entry.contains(&((bytes - of_visited) / entries)), "{with}: {bytes} for {entries}");
    }
}

#[test]
fn a_history_can_take_any_waiting_entry_and_needs_no_list_while_that_is_the_oldest() {
    let taking = |order: [u32; 4]| {
        let mut history = History::new(0, false);
        for state in 10..15 {
            history.push_noting_repeats(state, 0);
        }
        for id in order {
            history.take(id);
        }
        assert_eq!([1, 2, 3, 4].map(|pop| history.popped(pop).id), order);
        assert_eq!(order.map(|id| history.popped_at(id)), [1, 2, 3, 4]);
        assert!((0..5).all(|id| order.contains(&id) || history.popped_at(id) > 4));
        assert!(history.waiting_after(2, 5..5).take(2).eq(order[2..].iter().copied()));
        history.bytes()
    };
    assert!(taking([0, 1, 2, 3]) < taking([0, 1, 4, 3]));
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

#[test]
fn where_a_move_is_free_a_mark_belongs_to_the_shallowest_entry_queued_by_then() {
    let (mut outdated, orders) = (0, Settings::plain(kind_named("teleport").schema()).order.alternatives());
    for (text, order) in itertools::iproduct!(["1 9", "3 11", "5 17"], orders) {
        let scenario = scenario(text, "teleport", "");
        let recording = recorded(&scenario.search().board, &Settings { order, ..scenario.search().settings.clone() });
        for (pop, moves) in itertools::iproduct!(1..=recording.pops().min(40), [Some(0), Some(1), None]) {
            let moment = recording.at(Cursor { pop, moves });
            let best_for = |state| {
                let holders = moment.entries().map(|id| recording.entry(id)).filter(|entry| entry.state == state);
                holders.min_by_key(|entry| entry.depth).map(|entry| entry.id)
            };
            for state in moment.entries().map(|id| moment.state_of(id)) {
                assert_eq!(moment.mark_for(state).and_then(Mark::entry), best_for(state), "{text}");
            }
            let pop = recording.pop(pop);
            assert_eq!(pop.outcome == PopOutcome::Outdated, best_for(pop.entry.state) != Some(pop.entry.id), "{text}");
            outdated += usize::from(pop.outcome == PopOutcome::Outdated);
        }
    }
    assert!(outdated > 0);
}

#[test]
fn the_stop_rule_gives_each_pop_its_outcome() {
    use PopOutcome::{AtLimit, Expanded, Goal, PastBest};
    let search = |board, with, limit| {
        let scenario = scenario(board, "keys", with);
        let recording = recorded(&scenario.search().board, &Settings { limit, ..scenario.search().settings.clone() });
        ((1..=recording.pops()).map(|pop| recording.pop(pop).outcome).collect_vec(), recording.answer().unwrap())
    };
    assert_eq!(search("1.0...", "", None), (vec![Expanded, Expanded, Expanded, Goal], 2));
    assert_eq!(search("1.0...", "drain", None), (vec![Expanded, Expanded, Expanded, Goal, PastBest], 2));
    // A stack finds the far exit first.
    assert_eq!(search("10.1", "stack,drain", None), (vec![Expanded, Expanded, Goal, Goal], 1));
    assert_eq!(search("1.0...", "", Some(1)), (vec![Expanded, AtLimit], -1));
    assert_eq!(search("1.0...", "stack", Some(1)), (vec![Expanded, AtLimit, AtLimit], -1));
    assert_eq!(search(".01", "", Some(1)), (vec![Expanded, AtLimit, Goal], 1));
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
            let cells = marked.iter().filter_map(|&cell| Some((cell, moment.mark(cell)?)));
            assert!(moment.marked_count().is_none_or(|count| count as usize == cells.clone().count()));
            if !recording.axes().is_set() {
                assert_eq!(moment.count_marked(marked_at_end.iter().copied()), cells.clone().count());
            }
            // The puzzles that have a view of slices make no mark without an entry.
            if cells.clone().any(|(_, mark)| mark.entry().is_none()) {
                continue;
            }
            for slices in [Fixed::Leading, Fixed::Trailing].into_iter().filter_map(|fixed| recording.slices(fixed)) {
                let marked = cells.clone().map(|(cell, _)| slices.base_of(cell)).sorted().dedup();
                assert!(slices.bases(0..slices.marked(|cell| moment.mark(cell).is_some())).sorted().eq(marked));
                checked += 1;
            }
        }
    }
    assert!(checked > 1000, "{checked}");
}
