//! Whole searches: their answers, their endings, and what is inferred from their pops.

mod naive;
mod parts;
mod seeking;

use std::collections::BTreeSet;

use super::engine::{Ending, PopOutcome, Settings};
use super::recording::{Moment, Recording};
use crate::puzzle::{Puzzle, Schema, StateId, Transition, Variation};
use crate::study::answer_of;
use crate::testing::{FIRST_LOG, boards, recorded, released_puzzles, scenario, settings};

/// The cells that are marked at `moment`. Of a huge visited, it looks only at those that some entry of the whole
/// recording uses.
fn marked_cells(moment: &Moment<'_>) -> BTreeSet<u32> {
    let recording = moment.recording;
    let projection = recording.projection();
    let end = recording.at(u32::MAX);
    let is_huge = recording.puzzle().unwrap().board().format().wall().is_none();
    let cell_count = if is_huge { 0 } else { projection.axes().id_count() };
    let used = (0..end.queued()).map(|id| projection.cell(end.state_of(id)));
    (0..cell_count).chain(used).filter(|&cell| moment.mark(cell).is_some()).collect()
}

#[test]
fn answers_equal_a_naive_solvers_under_any_move_order() {
    let mut solved = 0;
    for (board, mut rng) in boards(1, 250).filter(|(board, _)| released_puzzles().any(|kind| kind == board.kind)) {
        let expected = naive::answer(board.kind.name(), &board.row_texts().collect::<Vec<_>>(), board.k, board.floors);
        let settings = Settings { order: settings(board.kind, &mut rng).order, ..Settings::plain(board.kind.schema()) };
        assert_eq!(answer_of(&board, &settings), Some(expected), "{}", board.judge_text(true));
        assert_eq!(recorded(&board, &settings).answer(), Some(expected), "{}", board.judge_text(true));
        if expected > 0 {
            solved += 1;
        }
    }
    assert!((1200..3200).contains(&solved), "the boards should be a mix, but {solved} were solved");
}

#[test]
fn a_solution_is_legal_and_as_long_as_the_answer() {
    for (board, _) in boards(2, 80) {
        let recording = recorded(&board, &Settings::plain(board.kind.schema()));
        let Some(Ending::Solved { depth, last: Some(last), .. }) = recording.ending() else { continue };
        let moves = recording.solution().unwrap();
        let puzzle = recording.puzzle().unwrap();
        assert_eq!(moves.iter().map(|step| step.cost()).sum::<u32>(), depth);

        let mut end = Transition::Leads(recording.ancestry(last).last().unwrap().state);
        for step in moves {
            end = puzzle.rules().attempt(end.state().expect("only the last move wins"), step);
        }
        if end != Transition::Wins && !puzzle.schema().covers_every_state() {
            assert!(puzzle.rules().is_goal(end.state().unwrap()));
        }
    }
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
    assert_eq!(recording.ending(), Some(Ending::GaveUp { entries: 1_000_000 }));
    assert_eq!(recording.answer(), None);
    assert!((1_000_001..=1_000_005).contains(&recording.at(u32::MAX).queued()));
}

#[test]
fn going_in_circles_is_noticed_by_its_repeats_however_large_the_array_is() {
    let open = format!("20 20 160000\n{}", format!("{}\n", "0".repeat(20)).repeat(20));
    let circling = scenario(&open, "walls", "no-visited");
    let ending = crate::study::ending_of(&circling.search().board, &circling.search().settings);
    assert!(matches!(ending, Some(Ending::GaveUp { entries: 3_000_000..3_000_400 })), "{ending:?}");
}

/// Whether the pops of this search tell its queue. Other mistakes change the rules, or skip a state for a while and
/// queue it later.
fn is_inferable(settings: &Settings, schema: &Schema) -> bool {
    let harmless = ["mark-on-pop", "no-visited", "unmarked-start", "unmarked-turn"];
    let is_plain_stack = settings.with == [Variation::Stack].into_iter().collect() && settings.limit.is_none();
    is_plain_stack || settings.variation_names(schema).iter().all(|name| harmless.contains(&name.as_str()))
}

/// The states that wait after `pop`, without those that no later pop takes.
fn popped_later(recording: &Recording, pop: u32) -> Vec<StateId> {
    let entries = recording.at(pop).queue().filter(|&id| recording.pop_that_took(id).is_some());
    entries.map(|id| recording.entry(id).state).collect()
}

#[test]
fn the_queue_inferred_from_pops_is_the_real_one_less_what_was_never_popped() {
    for (board, mut rng) in boards(17, 60) {
        let settings = settings(board.kind, &mut rng);
        let mut real = Recording::new(&Puzzle::new(&board).unwrap(), &settings);
        real.advance(150);
        if !is_inferable(&settings, real.puzzle().unwrap().schema()) {
            continue;
        }
        let (states, depths): (Vec<_>, Vec<_>) =
            (1..=real.pops()).map(|pop| real.popped(pop)).map(|entry| (entry.state, entry.depth)).unzip();
        let inferred = Recording::of_trace(real.puzzle().unwrap(), &states, &depths);
        for pop in 0..=real.pops() {
            let flags = settings.flags(board.kind.schema());
            assert_eq!(
                popped_later(&inferred, pop),
                popped_later(&real, pop),
                "{pop} {flags}\n{}",
                board.judge_text(true)
            );
        }
    }
}

#[test]
fn drain_goes_on_after_the_goal_and_an_unmarked_turn_queues_a_state_twice() {
    let varied = scenario(FIRST_LOG, "log", "unmarked-turn,drain");
    let recording = recorded(&varied.search().board, &varied.search().settings);
    assert_eq!(recording.answer(), Some(9));
    assert_eq!(recording.pops(), 21);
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
