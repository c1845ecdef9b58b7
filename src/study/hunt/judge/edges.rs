//! The edge cases: the smallest board, no solution, no legal move and the like.

use fastrand::Rng;
use itertools::Itertools as _;

use crate::puzzle::{Board, Kind, Puzzle};
use crate::search::{Ending, Entry, Settings, Walk};
use crate::study::ending_of;
use crate::study::hunt::scope::Scope;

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
    SolvedAlready,
    SolvedInOneMove,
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
    Edge::SolvedAlready,
    Edge::SolvedInOneMove,
    Edge::NoSolutionWithRoom,
    Edge::Trap,
];

pub(super) fn edge_cases(kind: Kind, scope: Scope, mut rng: Rng) -> impl Iterator<Item = Board> {
    EDGES.iter().filter_map(move |&edge| edge_case(kind, scope, edge, &mut rng))
}

/// The smallest board of that sort among some random ones.
fn edge_case(kind: Kind, scope: Scope, edge: Edge, rng: &mut Rng) -> Option<Board> {
    /// Some edge cases are rare among random boards.
    const DRAWS: u32 = 1500;
    /// Boards of one size have no smallest, and each may be a long search.
    const DRAWS_OF_FIXED_SIZE: u32 = 120;

    let draws = if kind.format().fixed_side().is_some() { DRAWS_OF_FIXED_SIZE } else { DRAWS };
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
    /// A search with this many pops is likely to have a circle in it.
    const POPS_WITH_ROOM: usize = 8;
    /// On a smaller board nearly every cell is on the rim.
    const AREA_WITH_INSIDE: u32 = 12;
    let Ok(puzzle) = Puzzle::new(board) else { return false };
    let mut search = Walk::new(&puzzle, &Settings::plain(board.kind.schema()));
    let pops = search.by_ref().count();
    let is_stuck = search.ending().is_some_and(Ending::has_emptied_queue);
    let depth = search.ending().and_then(Ending::depth);
    match edge {
        Edge::Smallest | Edge::OneRow | Edge::OneColumn => true,
        Edge::NoSolution => is_stuck && pops > 1,
        Edge::NoSolutionWithRoom => is_stuck && pops >= POPS_WITH_ROOM,
        Edge::NoLegalMove => is_stuck && pops == 1,
        Edge::SolvedAlready => depth == Some(0),
        Edge::SolvedInOneMove => depth == Some(1),
        Edge::Trap => is_stuck && has_trap(board, &puzzle),
        Edge::PiecesOnRim => {
            let mut things = board.grid.cells().filter(|&cell| board.thing_at(cell).is_some());
            depth.is_some() && board.grid.area() >= AREA_WITH_INSIDE && things.all(|cell| board.grid.is_on_rim(cell))
        }
    }
}

/// Whether the search of an unsolvable board comes to the trap's bait, and only the barrier keeps it from the goal.
fn has_trap(board: &Board, puzzle: &Puzzle) -> bool {
    let Some(trap) = board.format().trap else { return false };
    let plain = Settings::plain(board.kind.schema());
    let is_on_bait = |entry: Entry| board.grid.get(puzzle.rules().pieces(entry.state)[0].cell) == Some(trap.bait);
    if !Walk::new(puzzle, &plain).any(is_on_bait) {
        return false;
    }

    let mut opened = board.clone();
    for cell in board.grid.find(trap.barrier) {
        opened.erase(cell);
    }
    ending_of(&opened, &plain).and_then(Ending::depth).is_some()
}
