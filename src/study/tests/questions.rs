//! Why a state is unmarked, where something next happens, and what a search costs.

use itertools::Itertools as _;

use super::random_search;
use crate::puzzle::{Puzzle, StateId};
use crate::search::{Moment, Recording, Settings};
use crate::study::teach::{Absence, Cost, Until, Way};
use crate::testing::{FIRST_LOG, boards, grid_boards, kind_named, recorded, recorded_run, scenario, searched};

fn absence(text: &str, puzzle: &str, with: &str, pop: u32, state: &[i64]) -> Option<Absence> {
    let scenario = scenario(text, puzzle, with);
    let recording = recorded(&scenario.search().board, &scenario.search().settings);
    Absence::of(&recording.at(pop), recording.axes().id(state).unwrap())
}

#[test]
fn an_unmarked_state_has_the_reason_that_holds_at_that_pop() {
    const MAZE: &str = "3 5\n11101\n10110\n11011";
    let maze = |pop, state: [i64; 2]| absence(MAZE, "maze", "", pop, &state);
    assert!(matches!(maze(0, [1, 1]), Some(Absence::Impossible(_))));
    assert_eq!(maze(0, [0, 1]), Some(Absence::Later(1)));
    assert_eq!(maze(1, [0, 1]), None);
    let Some(Absence::CutOff(refused)) = maze(0, [0, 4]) else { panic!("{:?}", maze(0, [0, 4])) };
    assert_eq!(refused.iter().map(|(_, attempt)| attempt.step.letter).join(""), "DL");
    let floors = absence("3 1 2\n1 -1 0\n0 -1 -1", "tomatoes-3d", "", 0, &[0, 0, 2]);
    assert!(matches!(&floors, Some(Absence::CutOff(refused)) if refused.len() == 2), "{floors:?}");
    let stopped = absence("2 2\n00\n00", "walls", "", 0, &[0, 0, 1]);
    assert!(matches!(stopped, Some(Absence::CutOff(_))), "{stopped:?}");
    let far = absence("1 100", "seek", "", 0, &[90_000]);
    assert!(matches!(far, Some(Absence::StoppedFirst { .. })), "{far:?}");

    // (1, 1) vertical is queued at pop 1, and its cell of visited then stands for both directions.
    let taken = absence(FIRST_LOG, "log", "forget-dir", 0, &[1, 1, 1]);
    assert_eq!(taken, Some(Absence::MarkTaken { by: Some(12), pop: 1 }));
    assert_eq!(absence(FIRST_LOG, "log", "forget-dir", 0, &[0, 1, 1]), Some(Absence::WaysTaken));
}

/// By plain closure, with no queue.
fn reachable(puzzle: &Puzzle) -> Vec<StateId> {
    let mut found = puzzle.rules().starts();
    for index in 0.. {
        let Some(&state) = found.get(index) else { break };
        let moves = puzzle.moves_from(state);
        let next = moves.iter().filter_map(|&step| puzzle.rules().attempt(state, step).state());
        found.extend(next.filter(|next| !found.contains(next)).unique().collect_vec());
    }
    found
}

fn first_entry_of(state: StateId, recording: &Recording) -> Option<u32> {
    recording.states().iter().position(|&other| other == state).map(|id| id as u32)
}

fn is_true(absence: &Absence, state: StateId, moment: &Moment<'_>, is_reachable: bool) -> bool {
    let recording = moment.recording;
    let first = first_entry_of(state, recording);
    match *absence {
        Absence::Later(pop) => recording.queued_by(pop).contains(&first.unwrap()) && first >= Some(moment.queued()),
        Absence::Impossible(named) => named == state && !is_reachable,
        Absence::CutOff(_) => !is_reachable,
        Absence::MarkTaken { by, .. } => first.is_none() && by != Some(state),
        Absence::WaysTaken => first.is_none() && is_reachable && !recording.loses_no_state(),
        Absence::StoppedFirst { .. } => first.is_none() && is_reachable,
        Absence::NeverQueued => false,
    }
}

#[test]
fn no_reason_is_ever_false() {
    let mut kinds = Vec::new();
    for (board, mut rng) in boards(5, 25).filter(|(board, _)| board.state_count() < 1500) {
        let recording = random_search(&board, 3000, &mut rng);
        let moment = recording.at(rng.u32(..6));
        let reachable = reachable(recording.puzzle().unwrap());
        let (_, settings) = recording.rules().unwrap();
        for state in 0..recording.axes().id_count() {
            let Some(absence) = Absence::of(&moment, state) else {
                let is_queued = first_entry_of(state, &recording).is_some_and(|id| id < moment.queued());
                assert!(is_queued || recording.ending().is_none());
                continue;
            };
            let is_reachable = reachable.contains(&state);
            assert!(is_true(&absence, state, &moment, is_reachable), "{board:?} {settings:?} {state} {absence:?}");
            kinds.push(std::mem::discriminant(&absence));
        }
    }
    assert_eq!(kinds.into_iter().unique().count(), 6);
}

/// Whether what `until` asks for happens at `pop`, told by looking at that pop alone.
fn happens_at(until: &Until, recording: &Recording, pop: u32) -> bool {
    if let Until::Popped(wanted) = *until {
        return pop > 0 && recording.popped(pop).state == wanted;
    }
    let queued_before = if pop == 0 { 0 } else { recording.at(pop - 1).queued() };
    (queued_before..recording.at(pop).queued()).any(|id| {
        let state = recording.entry(id).state;
        match until {
            Until::Queued(wanted) | Until::Popped(wanted) => state == *wanted,
            Until::Has(values) => values.iter().all(|&(axis, value)| recording.coords(state).0[axis] == value),
            Until::NotZero(axis) => recording.coords(state).0[*axis] != 0,
            Until::Repeat => recording.is_repeat(id),
        }
    })
}

#[test]
fn running_until_finds_what_stepping_one_pop_at_a_time_finds() {
    let runs = ["python/walls.py", "python/islands.py", "python/jugs.py", "python/heap.py"]
        .map(|name| searched(&recorded_run(name)));
    let own = boards(9, 6).map(|(board, mut rng)| random_search(&board, 40, &mut rng)).collect_vec();
    let mut rng = fastrand::Rng::with_seed(3);
    let mut found = 0;
    for recording in own.iter().chain(runs.iter().map(|run| run.own())) {
        let chosen = rng.choice(recording.states()).copied();
        let here = rng.u32(..=recording.pops());
        for until in Until::choices(recording, chosen) {
            let happens = |&pop: &u32| happens_at(&until, recording, pop);
            let find = |way| until.find(recording, here.into(), way).map(|(pop, _)| pop);
            assert_eq!(find(Way::Forward), (here + 1..=recording.pops()).find(happens), "{until:?}");
            assert_eq!(find(Way::Back), (0..here).rfind(happens), "{until:?}");
            if find(Way::Forward).is_some() {
                found += 1;
            }
        }
    }
    assert!(found > 50, "{found}");
}

#[test]
fn the_cost_is_that_of_the_judges_largest_input_and_no_search_passes_it() {
    let largest = |name| Cost::of(&kind_named(name).schema_for(kind_named(name).format().largest()).unwrap());
    let walls = largest("walls");
    assert_eq!(walls.extents, [1000, 1000, 11]);
    assert_eq!(walls.most_moves(), 44e6);
    // A million inner arrays of 16 + 11 bytes, padded to 32; a thousand of 16 + 4,000; and one more of those.
    assert_eq!(walls.bytes()[..2], [11e6, 32e6 + 1001.0 * 4016.0]);

    let coins = largest("coins");
    assert_eq!(coins.cells(), 160_000.0);
    assert_eq!(coins.moves_without_visited(10), 1_398_100.0);

    let tiles = largest("tiles");
    assert_eq!(tiles.cells(), 387_420_489.0);
    assert_eq!(tiles.set_states, Some(362_880));
    assert_eq!(largest("seek").extents, [100_001]);
    for (board, _) in grid_boards(2, 4).filter(|(board, _)| board.state_count() < 5000) {
        let recording = recorded(&board, &Settings::plain(board.kind.schema()));
        let tried: usize = (1..=recording.pops()).map(|pop| recording.pop(pop).attempts.len()).sum();
        assert!(tried as f64 <= Cost::of(recording.puzzle().unwrap().schema()).most_moves());
    }
}

#[test]
fn a_cell_that_states_share_stands_for_the_goal_or_else_for_a_possible_state() {
    let lesson = &crate::scenario::bundled::named("log-forget-dir").unwrap().scenario;
    let recording = recorded(&lesson.search().board, &lesson.search().settings);
    let meant = |row: i64, col: i64| {
        let vertical = recording.axes().id(&[row, col, 0]).unwrap();
        recording.coords(recording.state_for(recording.projection().cell(vertical), 0)).to_string()
    };
    assert_eq!([meant(2, 2), meant(0, 1), meant(1, 1)], ["(2, 2, 1)", "(0, 1, 1)", "(1, 1, 0)"]);
}

#[test]
fn a_cell_is_not_offered_to_run_to_where_either_of_two_fronts_could_reach_it() {
    let scenario = scenario("1 4\nF.J.", "fire", "");
    let recording = recorded(&scenario.search().board, &scenario.search().settings);
    let choices = Until::choices(&recording, Some(recording.entry(1).state));
    assert!(!choices.iter().any(|until| matches!(until, Until::Has(values) if values.len() == 2)), "{choices:?}");
}
