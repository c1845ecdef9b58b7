//! The stand-in for a puzzle whose rules only a watched program knows. It has no moves: it can only say where a
//! state's pieces are.

use std::panic::RefUnwindSafe;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::puzzle::board::Board;
use crate::puzzle::format::{BoardFormat, Cell, Fault, Figure, Grid, Look, Paint, Size, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Field, Piece, Preview, Refusal, Schema, Setup, Space, StateId, Transition,
};

const LOOKS: [&Look; 2] = [
    &Look::piece(Figure::Disc, Paint::Blue, Phrase::new("piece 1", "1번 말")),
    &Look::piece(Figure::Disc, Paint::Pink, Phrase::new("piece 2", "2번 말")),
];

/// A board from a program's input.
#[derive(Clone)]
pub(crate) struct InputBoard {
    pub board: Board,
    /// Per cell: what the input has there, as an index into `texts`. Empty for a puzzle that draws its own cells.
    pub cells: Vec<u32>,
    pub texts: Vec<String>,
    /// Those of them that are drawn as walls.
    pub dark_texts: Vec<String>,
    /// The commonest of the others.
    pub usual_text: String,
}

impl InputBoard {
    /// The two kinds of cell in a board of [`Kind::PROGRAM`](super::list::Kind::PROGRAM).
    pub const LIGHT: u8 = b'.';
    pub const DARK: u8 = b'#';

    pub fn unlabelled(board: Board) -> Self {
        Self { board, cells: Vec::new(), texts: Vec::new(), dark_texts: Vec::new(), usual_text: String::new() }
    }

    /// Its top left corner. It must have one floor.
    pub fn cropped(self, rows: u32, cols: u32) -> Self {
        let (grid, kept) = (&self.board.grid, itertools::iproduct!(0..rows as i32, 0..cols as i32));
        let kept = kept.map(|(row, col)| Cell::new(row, col));
        let bytes = kept.clone().filter_map(|cell| grid.get(cell)).collect();
        let cells = kept.map(|cell| self.cells[grid.index(cell) as usize]).collect();
        Self { board: Board::new(self.board.kind, Grid::new(rows, cols, bytes)), cells, ..self }
    }

    /// Of a cell to which the program has written `text`.
    pub fn look_of(&self, text: &str) -> &'static Look {
        if self.dark_texts.iter().any(|dark| dark == text) { Look::WALL } else { Look::FLOOR }
    }

    pub fn text_at(&self, cell: Cell) -> Option<&str> {
        Some(&self.texts[*self.cells.get(self.board.grid.index(cell) as usize)? as usize])
    }
}

/// What a program's states look like in a puzzle that bfscope knows.
pub(crate) struct Likeness {
    /// From the program's states to the puzzle's.
    pub states: FxHashMap<StateId, StateId>,
    pub pieces: Box<dyn Fn(StateId) -> Vec<Piece> + Send + Sync + RefUnwindSafe>,
    pub is_goal: Box<dyn Fn(StateId) -> bool + Send + Sync + RefUnwindSafe>,
    pub goals: Vec<Piece>,
    /// For a pair of pieces in a state that the program never queues.
    pub looks: Vec<&'static Look>,
}

#[derive(Clone)]
pub(crate) struct StandIn {
    pub axes: Axes,
    pub likeness: Option<Arc<Likeness>>,
}

impl Space for StandIn {
    type State = StateId;

    const MOVES: &[Move] = &[];

    fn state(&self, id: StateId) -> StateId {
        id
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        std::iter::empty()
    }

    fn attempt(&self, _: StateId, _: Move) -> Transition {
        Transition::Refused(Refusal::OFF_BOARD)
    }

    /// Always false, unless the program solves a puzzle that bfscope knows.
    fn is_goal(&self, state: StateId) -> bool {
        let stands_on = |goal: &Piece| self.pieces(state).first().is_some_and(|piece| piece.cell == goal.cell);
        self.likeness.as_ref().is_some_and(|like| match like.states.get(&state) {
            Some(&real) => (like.is_goal)(real),
            // With more axes, the cell alone does not tell.
            None => self.axes.fields().len() == 2 && like.goals.iter().any(stands_on),
        })
    }

    fn is_possible(&self, _: StateId) -> bool {
        true
    }
}

impl Depict for StandIn {
    fn pieces(&self, state: StateId) -> Vec<Piece> {
        let real = self.likeness.as_ref().and_then(|like| Some((like.pieces)(*like.states.get(&state)?)));
        real.unwrap_or_else(|| {
            let values = self.axes.coords(state).0;
            // A state may be far off the board, or no number at all.
            let at = |axis: usize| values[axis].clamp(-1, 1 << 24) as i32;
            let floor = if self.axes.has_floors() { at(0).max(0) as u32 } else { 0 };
            let cells = self.axes.pieces().into_iter().map(|piece| Cell::new(at(piece.row), at(piece.col)));
            let real = self.likeness.iter().filter(|_| self.axes.is_pair()).flat_map(|like| like.looks.iter().copied());
            cells.zip(real.chain(LOOKS)).map(|(cell, look)| Piece { floor, ..Piece::new(look, cell) }).collect()
        })
    }

    fn goals(&self) -> Vec<Piece> {
        self.likeness.as_ref().map_or_else(Vec::new, |like| like.goals.clone())
    }

    fn preview(&self, _: StateId, _: Move) -> Preview {
        Preview::default()
    }
}

impl Definition for StandIn {
    const ABOUT: About = About {
        name: "program",
        problems: &[],
        title: Phrase::new("Watched program", "관찰한 프로그램"),
        rules: Phrase::new(
            "This is a recording of a program, which alone knows the rules. The pictures show what it pushed, popped \
             and marked.",
            "프로그램의 실행 기록입니다. 규칙은 그 프로그램만 압니다. 그림은 프로그램이 넣고, 꺼내고, 표시한 것을 \
             보여 줍니다.",
        ),
        state: Phrase::new(
            "A state is a cell of the program's visited array, or an item of its queue. On the board, a symbol is \
             dark if no queued state was ever on it.",
            "상태는 프로그램의 방문 배열 한 칸이거나 큐의 원소입니다. 보드에서 어두운 기호는 큐에 들어간 상태가 한 \
             번도 놓이지 않은 기호입니다.",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat::new(
        &[Symbol::any(InputBoard::LIGHT, Look::FLOOR), Symbol::any(InputBoard::DARK, Look::WALL)],
        1..=1,
        &["."],
    );

    fn schema(size: Size) -> Result<Schema, Fault> {
        Ok(Schema::usual::<Self>(Axes::array(Field::cell(["row", "col"], 0, size))?))
    }

    fn new(Setup { axes, .. }: Setup<'_>) -> Self {
        Self { axes: axes.clone(), likeness: None }
    }
}
