//! The judge catches each known mistake, and its boards put every rule to the test.

use std::sync::atomic::{AtomicU32, Ordering};

use itertools::Itertools as _;

use super::features::{BoardChange, Feature, features};
use super::search_size::SearchSize;
use super::*;
use crate::study::answer_of;
use crate::testing::kind_named;

/// A program that is one of our own searches, with a made-up clock. It checks that the judge could give each board.
struct Learner {
    settings: Settings,
    seconds: fn(SearchSize) -> f64,
    runs: AtomicU32,
}

impl Learner {
    fn new(settings: Settings, seconds: fn(SearchSize) -> f64) -> Self {
        Self { settings, seconds, runs: AtomicU32::new(0) }
    }
}

impl JudgedProgram for Learner {
    type Stop = ();

    fn run(&self, Input { board, .. }: &Input, _: bool) -> Result<Ran, ()> {
        assert_judge_could_give(board);
        self.runs.fetch_add(1, Ordering::Relaxed);
        let reply = answer_of(board, &self.settings).map_or(Reply::TimedOut, Reply::Answer);
        Ok(Ran { reply, seconds: (self.seconds)(SearchSize::of(board)) })
    }
}

fn assert_judge_could_give(board: &Board) {
    let format = board.format();
    let [first, second] = match board.ends() {
        Some(ends) if format.is_line() => ends.map(|end| end.col as u32),
        _ => [board.rows(), board.grid.cols()],
    };
    assert!(format.judge_sides.contains(&first));
    assert!(format.judge_sides.contains(&second));
    assert!(format.judge_ks.contains(&board.k));
    if board.kind == kind_named("log") {
        assert_eq!(first, second);
    }
    if board.kind == kind_named("maze") {
        assert!(SearchSize::of(board).depth.is_some());
    }
}

fn judge(kind: Kind, boards: usize) -> Judge {
    let scope = Scope::of(kind);
    let reference = Settings::plain(kind.schema());
    Judge { kind, scope, reference, seed: 1, boards, own: Vec::new(), jobs: 2, max_seconds: Some(10.0) }
}

fn small(name: &str, seed: u64) -> impl Iterator<Item = Board> {
    small_boards(kind_named(name), Scope::of(kind_named(name)), seed, 300)
}

#[test]
fn a_program_with_a_known_mistake_is_caught_shrunk_and_named_within_300_runs_in_any_move_order() {
    let mut rng = fastrand::Rng::with_seed(13);
    for (kind, mistake) in
        Kind::ALL.iter().flat_map(|&kind| known_mistakes(kind).into_iter().map(move |mistake| (kind, mistake)))
    {
        // With costs, the mistake is one only in some orders.
        let order = if kind.schema().has_costs() {
            mistake.order.clone()
        } else {
            rng.choice(mistake.order.alternatives()).unwrap()
        };
        let learner = Learner::new(Settings { order, ..mistake.clone() }, |_| 0.0);
        let name = format!("{} {}", kind.name(), learner.settings.flags(kind.schema()));
        let caught = judge(kind, 150).run(&learner).unwrap().caught.expect(&name);
        assert!(learner.runs.into_inner() <= 300, "{name}");
        assert!(caught.is_smallest, "{name}");
        let is_named = caught.lookalikes.iter().any(|other| other.with == mistake.with && other.limit == mistake.limit);
        assert!(is_named, "{name}");
    }
}

#[test]
fn time_that_grows_with_the_square_of_the_queue_is_a_fault_and_a_slow_machine_is_not() {
    let kind = kind_named("tomatoes");
    let judge = judge(kind, 20);
    let plain = Settings::plain(kind.schema());
    let moving_all = |size: SearchSize| f64::from(size.pops) * (1e-6 + 1e-10 * f64::from(size.width));
    let caught = judge.run(&Learner::new(plain.clone(), moving_all)).unwrap().caught.unwrap();
    assert!(matches!(caught.defect, Defect::Slow { .. }));
    assert!(caught.input.board.grid.count(b'1') > 100_000);

    let report = judge.run(&Learner::new(plain, |size| 2e-5 * f64::from(size.pops))).unwrap();
    assert!(report.caught.is_none());
    assert!(report.left_out.iter().any(|(board, seconds)| board.rows() == 1000 && *seconds > 10.0));
}

#[test]
fn the_first_boards_include_one_that_adding_a_key_twice_would_solve() {
    let has = |board: &Board, byte| board.grid.count(byte) > 0;
    let tempts = |board: Board| has(&board, b'a') && has(&board, b'B') && SearchSize::of(&board).depth.is_none();
    for seed in 1..4 {
        assert!(small("keys", seed).take(12).any(tempts), "{seed}");
    }
}

#[test]
fn the_small_boards_need_every_key_and_each_exit_and_have_every_answer() {
    let all = small("keys", 1).flat_map(|board| features(&board, |_| true)).collect_vec();
    let changes = (b'a'..=b'f').map(|key| BoardChange::Replaced(key, b'.'));
    for change in changes.chain([BoardChange::WithoutFirst(b'1'), BoardChange::WithoutLast(b'1')]) {
        assert!(all.contains(&Feature::AnswerDependsOn(change, true)), "{change:?}");
    }
    let depths = small("coins", 1).map(|board| SearchSize::of(&board).depth).counts();
    assert!((1..=10).all(|depth| depths.contains_key(&Some(depth))), "{depths:?}");
    assert!(depths[&Some(1)] < 100, "{depths:?}");
    assert!(small("log", 1).filter(|board| SearchSize::of(board).depth.is_none()).count() < 60);
}

#[test]
fn the_large_boards_come_near_the_longest_way_the_widest_queue_and_the_most_states() {
    for (name, [depth, width, pops]) in [
        ("maze", [4900, 50, 9000]),
        ("log", [1000, 50, 4000]),
        ("keys", [7000, 1000, 50_000]),
        ("coins", [10, 300, 1000]),
        ("tomatoes-3d", [200_000, 450_000, 1_000_000]),
        ("fire", [450_000, 450_000, 900_000]),
        ("monkey", [19_000, 3000, 1_000_000]),
        ("tiles", [31, 20_000, 181_440]),
        ("seek", [100_000, 5000, 90_000]),
    ] {
        let series = large_boards(kind_named(name), Scope::of(kind_named(name)), 1);
        let search_sizes = series.iter().map(|boards| SearchSize::of(boards.last().unwrap())).collect_vec();
        let most = |of: fn(&SearchSize) -> u32| search_sizes.iter().map(of).max().unwrap();
        assert!(most(|size| size.depth.unwrap_or(0)) >= depth, "{name}: {search_sizes:?}");
        assert!(most(|size| size.width) >= width, "{name}: {search_sizes:?}");
        assert!(most(|size| size.pops) >= pops, "{name}: {search_sizes:?}");
    }
}

#[test]
fn the_small_boards_need_each_of_twelve_moves_and_the_whole_budget() {
    for seed in 1..=3 {
        let all = small("monkey", seed).flat_map(|board| features(&board, |_| true)).collect_vec();
        let moves = kind_named("monkey").schema().moves.iter().map(|step| BoardChange::WithoutMove(step.letter));
        for change in moves.chain([BoardChange::Budget(30, 29)]) {
            assert!(all.contains(&Feature::AnswerDependsOn(change, true)), "{seed} {change:?}");
        }
    }
}
