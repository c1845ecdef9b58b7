//! The bounds that a judge sets on a board, and random boards within them.

use fastrand::Rng;

use super::random::random_board;
use super::random_graphs::{random_graph, vertices_for};
use crate::puzzle::{Board, Header, Kind};
use crate::study::right_depth;

/// Which boards a hunt may try: only those that the judge could give a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Scope {
    pub max_k: u32,
    /// For graphs: whether the first line may be each of [`Header::ALL`].
    pub headers: [bool; 3],
}

impl Scope {
    pub fn of(kind: Kind) -> Self {
        Self { max_k: *kind.format().judge_ks.end(), headers: [true; 3] }
    }

    pub(super) fn random_header(self, rng: &mut Rng) -> Header {
        let allowed: Vec<Header> =
            Header::ALL.into_iter().zip(self.headers).filter_map(|(header, is)| is.then_some(header)).collect();
        allowed[rng.u32(..allowed.len() as u32) as usize]
    }

    pub fn allows(self, board: &Board) -> bool {
        let format = board.format();
        let [rows, cols] = match board.ends() {
            Some(ends) if format.is_line() => ends.map(|end| end.col as u32),
            _ => [board.rows(), board.grid.cols()],
        };
        let is_solved = || right_depth(board).is_some();
        let has_occupant = format.things().is_empty()
            || format.things().iter().any(|thing| board.grid.find(thing.byte).next().is_some());
        board.validate().is_ok()
            && [rows, cols].iter().all(|side| format.judge_sides.contains(side))
            && (rows == cols || !format.is_square())
            && board.floors <= format.judge_max_floors
            && (*format.judge_ks.start()..=self.max_k).contains(&board.k)
            && has_occupant
            && (!format.judge_promises_solution || is_solved())
    }

    /// An allowed board with sides as near to these as the scope lets them be.
    pub(super) fn draw(self, kind: Kind, (rows, cols): (u32, u32), wall_share: f32, rng: &mut Rng) -> Option<Board> {
        let format = kind.format();
        if format.is_graph() {
            let header = self.random_header(rng);
            return Some(Board::of_graph(random_graph(vertices_for(rows, cols), wall_share, header, rng)));
        }
        let fit = |side: u32| side.clamp(*format.judge_sides.start(), *format.judge_sides.end());
        let floors = if format.has_floors() { rng.u32(1..=3) } else { 1 };
        let rows = fit(rows);
        let cols = if format.is_square() { rows } else { fit(cols) };
        let mut board = random_board(kind, (floors, rows, cols), wall_share, rng)?;
        if format.has_k() {
            // On a small board, a large budget is as good as no limit.
            let most_k = self.max_k.min(1 + (rows + cols) / 5);
            board.k = rng.u32(*format.judge_ks.start()..=most_k);
        }
        self.allows(&board).then_some(board)
    }
}
