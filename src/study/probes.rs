//! The boards that a learner's program is given, the most telling first.

use fastrand::Rng;
use itertools::Itertools as _;

use super::{Hunt, Progress, Scope, ending_of};
use crate::puzzle::{Board, Effect, Kind, Puzzle, Role, Variation, Variations};
use crate::search::{Ending, Entry, Settings, Walk};

const BOARDS_PER_MISTAKE: u64 = 4;
const TRIES_PER_HUNT: u32 = 20_000;
const FULL_SIZE_WALL_SHARES: [f32; 3] = [0.0, 0.1, 0.25];

/// The changes to the plain search that can change an answer, and that learners make.
pub(super) fn known_mistakes(kind: Kind) -> Vec<Settings> {
    let (schema, plain) = (kind.schema(), Settings::plain(kind.schema()));
    let can_change_answer = |each: &Variation| match *each {
        Variation::Forget(axis) => {
            matches!(schema.axes.fields()[axis].role, Role::Choice(_) | Role::Counter(_) | Role::Mask(_))
        }
        Variation::Own(mistake) => !matches!(mistake.effect, Effect::LeavesUnmarked(_)),
        Variation::Stack => true,
        Variation::Drain | Variation::MarkOnPop | Variation::NoVisited | Variation::UnmarkedStart => false,
    };
    let singles = schema.variations().into_iter().filter(can_change_answer).map(|each| Variations::from_iter([each]));
    let pieces = schema.axes.pieces().into_iter().rev().filter(|_| schema.axes.is_pair());
    let one_piece_only = pieces.map(|piece| [piece.row, piece.col].into_iter().map(Variation::Forget).collect());
    let varied = one_piece_only.chain(singles).map(|with| {
        // A final first mark does harm only in some orders, which the usual one is not among.
        let orders = plain.order.alternatives();
        let order = &orders[if with.has_effect(Effect::FirstMarkFinal) { orders.len() - 1 } else { 0 }];
        Settings { with, order: order.clone(), ..plain.clone() }
    });
    let limits = schema.limit.into_iter().flat_map(|limit| [Some(limit - 1), Some(limit + 1), None]);
    varied.chain(limits.map(|limit| Settings { limit, ..plain.clone() })).collect()
}

/// At most `count` boards. Each is made only when it is asked for.
pub(super) fn probes(kind: Kind, scope: Scope, seed: u64, count: usize) -> impl Iterator<Item = Board> {
    let mut rng = Rng::with_seed(seed);
    let (mut edge_rng, mut full_rng) = (rng.fork(), rng.fork());
    let edges = EDGES.iter().filter_map(move |&edge| edge_case(kind, scope, edge, &mut edge_rng));

    // A program has its own move order, and some mistakes bite under one order only.
    let exposing = (0..BOARDS_PER_MISTAKE).flat_map(move |round| {
        known_mistakes(kind).into_iter().filter_map(move |mut mistake| {
            let orders = mistake.order.alternatives();
            mistake.order = orders[round as usize * (orders.len() - 1) / (BOARDS_PER_MISTAKE as usize - 1)].clone();
            exposing_board(Hunt::new(kind, &mistake, scope, seed.wrapping_add(round), TRIES_PER_HUNT))
        })
    });

    // A puzzle may have fewer small boards than are asked for.
    let random = (0..20 * count as u32 + 1000).filter_map(move |drawn: u32| {
        let most = (5 + drawn / 20).min(14);
        let (size, wall_share) = ((rng.u32(2..=most), rng.u32(2..=most)), 0.45 * rng.f32());
        scope.draw(kind, size, wall_share, &mut rng)
    });

    // The ends of a number line, and a start that overshoots it by doubling.
    let last = u64::from(*kind.format().judge_sides.end());
    let far_ends = [[0, last], [last, 0], [last / 2 + 1, last]];
    let full_size = FULL_SIZE_WALL_SHARES.into_iter().zip(far_ends).filter_map(move |(wall_share, ends)| {
        if kind.format().is_line() {
            return Board::of_ends(kind, 1, ends.map(|x| [0, x])).ok();
        }
        let wall_share = if kind.format().wall().is_some() { wall_share } else { 1.0 };
        let mut board = (0..20).find_map(|_| scope.draw(kind, (u32::MAX, u32::MAX), wall_share, &mut full_rng))?;
        if let (Scope::Judge { max_k }, true) = (scope, kind.format().has_k()) {
            board.k = max_k;
        }
        Some(board)
    });

    let small = edges.chain(exposing).chain(random).unique();
    small.take(count.saturating_sub(FULL_SIZE_WALL_SHARES.len()).max(1)).chain(full_size).take(count)
}

fn exposing_board(mut hunt: Hunt) -> Option<Board> {
    loop {
        match hunt.step() {
            Progress::Found(board) => return Some(board),
            Progress::NothingFound => return None,
            Progress::Seeking | Progress::Shrinking => {}
        }
    }
}

#[derive(Clone, Copy)]
enum Edge {
    Smallest,
    OneRow,
    OneColumn,
    NoSolution,
    /// With room to go in circles, for a program that forgets to mark.
    NoSolutionWithRoom,
    NoLegalMove,
    PiecesOnRim,
    SolvedAtOnce,
    /// The puzzle's own `Trap`.
    Trap,
}

const EDGES: &[Edge] = &[
    Edge::Smallest,
    Edge::NoSolution,
    Edge::NoLegalMove,
    Edge::OneRow,
    Edge::OneColumn,
    Edge::PiecesOnRim,
    Edge::SolvedAtOnce,
    Edge::NoSolutionWithRoom,
    Edge::Trap,
];

/// The smallest board of that sort among some random ones.
fn edge_case(kind: Kind, scope: Scope, edge: Edge, rng: &mut Rng) -> Option<Board> {
    // Boards of one size have no smallest, and each may be a long search.
    let draws = if kind.format().fixed_side().is_some() { 120 } else { 1500 };
    let boards = (0..draws).filter_map(|_| {
        let size = match edge {
            Edge::OneRow => (1, 5),
            Edge::OneColumn => (5, 1),
            _ => (rng.u32(1..=6), rng.u32(1..=6)),
        };
        let wall_share = rng.f32();
        scope.draw(kind, size, wall_share, rng)
    });
    boards.sorted_by_key(|board| board.grid.area()).find(|board| is_edge(board, edge))
}

fn is_edge(board: &Board, edge: Edge) -> bool {
    let Ok(puzzle) = Puzzle::new(board) else { return false };
    let mut search = Walk::new(&puzzle, &Settings::plain(board.kind.schema()));
    let pops = search.by_ref().count();
    let is_stuck = search.ending() == Some(Ending::QueueEmpty);
    let depth = search.ending().and_then(Ending::depth);
    match edge {
        Edge::Smallest | Edge::OneRow | Edge::OneColumn => true,
        Edge::NoSolution => is_stuck && pops > 1,
        Edge::NoSolutionWithRoom => is_stuck && pops >= 8,
        Edge::NoLegalMove => is_stuck && pops == 1,
        Edge::SolvedAtOnce => depth.is_some_and(|depth| depth <= 1),
        Edge::Trap => board.format().trap.is_some_and(|trap| {
            let mut opened = board.clone();
            for cell in board.grid.find(trap.barrier) {
                opened.erase(cell);
            }
            let plain = Settings::plain(board.kind.schema());
            let is_on_bait =
                |entry: Entry| board.grid.get(puzzle.rules().pieces(entry.state)[0].cell) == Some(trap.bait);
            is_stuck
                && Walk::new(&puzzle, &plain).any(is_on_bait)
                && ending_of(&opened, &plain).and_then(Ending::depth).is_some()
        }),
        Edge::PiecesOnRim => {
            let mut things = board.grid.cells().filter(|&cell| board.thing_at(cell).is_some());
            depth.is_some() && board.grid.area() >= 12 && things.all(|cell| board.grid.is_on_rim(cell))
        }
    }
}
