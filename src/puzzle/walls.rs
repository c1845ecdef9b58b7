//! A maze in which up to K walls may be broken. The count so far is the third axis.

use super::{
    AxisName, Board, Carried, Cell, Frame, Grid, Look, Move, Outcome, Piece, Preview, Refusal, Rules, SizeLine, Spec,
    State, Symbol, Variation, Variations,
};

const WALL: u8 = b'1';

#[derive(Clone, Copy)]
pub(crate) struct Breaker {
    cell: Cell,
    broken: u32,
}

impl Breaker {
    fn piece(self) -> Piece {
        Piece { carried: Carried::Broken(self.broken), ..Piece::new(Look::Walker, self.cell) }
    }
}

pub(crate) struct Walls {
    grid: Grid,
    exit: Cell,
    /// K + 1: from none broken to K.
    layers: u32,
}

impl Walls {
    #[inline]
    fn state(&self, breaker: Breaker) -> State {
        self.grid.index(breaker.cell) * self.layers + breaker.broken
    }

    #[inline]
    fn after(&self, from: Breaker, step: Move) -> Breaker {
        let cell = from.cell.step(step);
        Breaker { cell, broken: from.broken + u32::from(self.grid.get(cell) == Some(WALL)) }
    }
}

impl Rules for Walls {
    type Place = Breaker;

    const SPEC: Spec = Spec {
        name: "walls",
        problem: "2206, 14442",
        size_line: SizeLine::RowsColsBreaks,
        symbols: &[Symbol::any(b'0', Look::Floor), Symbol::any(WALL, Look::Wall)],
        frame: Frame::OpenCorners,
        axes: &[AxisName::Row, AxisName::Col, AxisName::Broken],
        moves: Move::SLIDES,
        limit: None,
        answer_offset: 1,
        no_solution: -1,
        own_variations: &[Variation::Drain],
        judge_sides: 1..=1000,
        judge_promises_solution: false,
        example: &["01100", "00010", "11110", "00010"],
    };

    fn new(board: &Board, _: Variations) -> Self {
        Self { grid: board.grid.clone(), exit: board.grid.bottom_right(), layers: board.breaks + 1 }
    }

    #[inline]
    fn place(&self, state: State) -> Breaker {
        Breaker { cell: self.grid.cell(state / self.layers), broken: state % self.layers }
    }

    #[inline]
    fn place_after(&self, from: Breaker, step: Move, _: State) -> Breaker {
        self.after(from, step)
    }

    fn starts(&self) -> Vec<State> {
        vec![0]
    }

    #[inline]
    fn is_goal(&self, breaker: Breaker) -> bool {
        breaker.cell == self.exit
    }

    #[inline]
    fn attempt(&self, from: Breaker, step: Move) -> Outcome {
        let to = self.after(from, step);
        if !self.grid.contains(to.cell) {
            Outcome::Refused(Refusal::OffBoard)
        } else if to.broken == self.layers {
            Outcome::Refused(Refusal::NoBreaksLeft)
        } else {
            Outcome::Leads(self.state(to))
        }
    }

    fn is_possible(&self, breaker: Breaker) -> bool {
        breaker.broken > 0 || self.grid.get(breaker.cell) != Some(WALL)
    }

    /// Being on the same cell with fewer walls broken is at least as good.
    fn is_needless(&self, breaker: Breaker, is_reached: &dyn Fn(State) -> bool) -> bool {
        (0..breaker.broken).any(|broken| is_reached(self.state(Breaker { broken, ..breaker })))
    }

    fn pieces(&self, breaker: Breaker) -> Vec<Piece> {
        vec![breaker.piece()]
    }

    fn goals(&self) -> Vec<Piece> {
        vec![Piece::new(Look::Exit, self.exit)]
    }

    fn preview(&self, from: Breaker, step: Move) -> Preview {
        Preview::of_step(self.after(from, step).piece(), self.attempt(from, step))
    }
}
