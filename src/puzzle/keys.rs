//! A maze with doors. The keys held, as a bit mask, are the third axis.

use super::{
    AxisName, Board, Carried, Cell, Frame, Grid, Look, Move, Outcome, Piece, Preview, Refusal, Rules, SizeLine, Spec,
    State, Supply, Symbol, Variation, Variations,
};

const WALL: u8 = b'#';
const START: u8 = b'0';
const EXIT: u8 = b'1';
const MASKS: u32 = 64;

#[derive(Clone, Copy)]
pub(crate) struct Holder {
    cell: Cell,
    keys: u32,
}

impl Holder {
    fn piece(self) -> Piece {
        Piece { carried: Carried::Keys(self.keys), ..Piece::new(Look::Walker, self.cell) }
    }
}

pub(crate) struct Keys {
    grid: Grid,
    on_board: u32,
}

/// The bit of a key, or of the key that opens a door.
fn bit(letter: u8) -> u32 {
    1 << (letter.to_ascii_lowercase() - b'a')
}

impl Keys {
    fn key_at(&self, cell: Cell) -> u32 {
        self.grid.get(cell).filter(u8::is_ascii_lowercase).map_or(0, bit)
    }

    fn after(&self, from: Holder, step: Move) -> Holder {
        let cell = from.cell.step(step);
        Holder { cell, keys: from.keys | self.key_at(cell) }
    }
}

impl Rules for Keys {
    type Place = Holder;

    const SPEC: Spec = Spec {
        name: "keys",
        problem: "1194",
        size_line: SizeLine::RowsCols,
        symbols: &[
            Symbol::any(b'.', Look::Floor),
            Symbol::any(WALL, Look::Wall),
            Symbol::new(START, Look::Walker, Supply::Exactly(1)),
            Symbol::new(EXIT, Look::Exit, Supply::AtLeastOne),
            Symbol::any(b'a', Look::Key(0)),
            Symbol::any(b'A', Look::Door(0)),
            Symbol::any(b'b', Look::Key(1)),
            Symbol::any(b'B', Look::Door(1)),
            Symbol::any(b'c', Look::Key(2)),
            Symbol::any(b'C', Look::Door(2)),
            Symbol::any(b'd', Look::Key(3)),
            Symbol::any(b'D', Look::Door(3)),
            Symbol::any(b'e', Look::Key(4)),
            Symbol::any(b'E', Look::Door(4)),
            Symbol::any(b'f', Look::Key(5)),
            Symbol::any(b'F', Look::Door(5)),
        ],
        frame: Frame::Anything,
        axes: &[AxisName::Row, AxisName::Col, AxisName::Keys],
        moves: Move::SLIDES,
        limit: None,
        answer_offset: 0,
        no_solution: -1,
        own_variations: &[Variation::Drain],
        judge_sides: 1..=50,
        judge_promises_solution: false,
        example: &["..#..", ".0A.1", "..#..", "a.#.."],
    };

    fn new(board: &Board, _: Variations) -> Self {
        let present = (b'a'..=b'f').filter(|&key| board.grid.find(key).next().is_some());
        Self { grid: board.grid.clone(), on_board: present.map(bit).sum() }
    }

    fn place(&self, state: State) -> Holder {
        Holder { cell: self.grid.cell(state / MASKS), keys: state % MASKS }
    }

    fn starts(&self) -> Vec<State> {
        self.grid.find(START).map(|cell| self.grid.index(cell) * MASKS).collect()
    }

    fn is_goal(&self, holder: Holder) -> bool {
        self.grid.get(holder.cell) == Some(EXIT)
    }

    fn attempt(&self, from: Holder, step: Move) -> Outcome {
        let to = self.after(from, step);
        match self.grid.get(to.cell) {
            None => Outcome::Refused(Refusal::OffBoard),
            Some(WALL) => Outcome::Refused(Refusal::Wall),
            Some(door @ b'A'..=b'F') if to.keys & bit(door) == 0 => Outcome::Refused(Refusal::Locked),
            Some(_) => Outcome::Leads(self.grid.index(to.cell) * MASKS + to.keys),
        }
    }

    fn is_possible(&self, holder: Holder) -> bool {
        self.uses_layer(holder.keys)
            && match self.grid.get(holder.cell) {
                Some(letter) if letter.is_ascii_alphabetic() => holder.keys & bit(letter) != 0,
                other => other != Some(WALL),
            }
    }

    fn uses_layer(&self, keys: u32) -> bool {
        keys & !self.on_board == 0
    }

    /// With the key of its own cell picked up.
    fn completed(&self, state: State) -> State {
        state | self.key_at(self.place(state).cell)
    }

    fn pieces(&self, holder: Holder) -> Vec<Piece> {
        vec![holder.piece()]
    }

    fn preview(&self, from: Holder, step: Move) -> Preview {
        Preview::of_step(self.after(from, step).piece(), self.attempt(from, step))
    }
}
