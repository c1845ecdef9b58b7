//! For the tests: a puzzle of six axes whose visited is a set. Walk to the exit, pushing two boxes aside.

use crate::puzzle::format::{BoardFormat, Cell, Fault, Figure, Grid, Look, Paint, Size, Supply, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Field, Piece, Preview, Refusal, Schema, Setup, Space, StateId, Transition,
};

const WALL: u8 = b'%';
const WALKER: u8 = b'&';
const BOX: u8 = b'?';
const EXIT: u8 = b'!';
const JAMMED: &Refusal = &Refusal::new("jammed", "the box at {cell} is stuck", "{cell} 상자를 밀 수 없음");

/// A state: the cell of the walker, and then those of the two boxes.
type Cells = [Cell; 3];

#[derive(Clone)]
pub(crate) struct Boxes {
    grid: Grid,
    axes: Axes,
}

impl Boxes {
    fn id(&self, cells: Cells) -> StateId {
        let values = cells.map(|cell| [cell.row.into(), cell.col.into()]);
        self.axes.id(values.as_flattened()).expect("the cells are on the board")
    }

    /// Where everything stands once the walker has stepped, and pushed any box in its way.
    fn after([walker, first, second]: Cells, step: Move) -> Cells {
        let walker = walker.step(step);
        let pushed = |cell: Cell| if cell == walker { cell.step(step) } else { cell };
        [walker, pushed(first), pushed(second)]
    }

    fn is_open(&self, cell: Cell) -> bool {
        self.grid.get(cell).is_some_and(|byte| byte != WALL)
    }
}

impl Space for Boxes {
    type State = Cells;

    fn state(&self, id: StateId) -> Cells {
        let values = self.axes.coords(id).0;
        [0, 2, 4].map(|row_axis| Cell::new(values[row_axis] as i32, values[row_axis + 1] as i32))
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        let cells: Vec<Cell> = self.grid.find(WALKER).chain(self.grid.find(BOX)).collect();
        cells.try_into().map(|cells| self.id(cells)).into_iter()
    }

    fn attempt(&self, from: Cells, step: Move) -> Transition {
        let to = Self::after(from, step);
        match Transition::onto(&self.grid, to[0], WALL, Refusal::WALL) {
            Transition::Leads(_) if self.is_possible(to) => Transition::Leads(self.id(to)),
            Transition::Leads(_) => Transition::Refused(JAMMED),
            refused => refused,
        }
    }

    fn is_goal(&self, [walker, ..]: Cells) -> bool {
        self.grid.get(walker) == Some(EXIT)
    }

    fn is_possible(&self, cells: Cells) -> bool {
        let [walker, first, second] = cells;
        let are_apart = walker != first && walker != second && first != second;
        are_apart && cells.iter().all(|&cell| self.is_open(cell))
    }
}

const CRATE: &Look = &Look::piece(Figure::Door, Paint::Brown, Phrase::new("box", "상자"));

impl Depict for Boxes {
    fn pieces(&self, [walker, first, second]: Cells) -> Vec<Piece> {
        vec![Piece::new(Look::WALKER, walker), Piece::new(CRATE, first), Piece::new(CRATE, second)]
    }

    fn preview(&self, from: Cells, step: Move) -> Preview {
        let ghost = self.pieces(Self::after(from, step));
        let blockers = Preview::of_step(ghost[0], self.attempt(from, step)).blockers;
        Preview { ghost, blockers }
    }
}

impl Definition for Boxes {
    const ABOUT: About = About {
        name: "boxes",
        problems: &[],
        title: Phrase::new("Two boxes", "두 상자"),
        rules: Phrase::new(
            "Walk to the exit. Walking into a box pushes it one cell.",
            "상자를 한 칸씩 밀면서 출구까지 갑니다.",
        ),
        state: Phrase::new("A state is three cells, kept in a set.", "상태는 세 칸의 위치이고, 집합에 저장합니다."),
    };

    const FORMAT: BoardFormat = BoardFormat::new(
        &[
            Symbol::any(b'_', Look::FLOOR),
            Symbol::any(WALL, Look::WALL),
            Symbol::new(WALKER, Look::WALKER, Supply::Exactly(1)),
            Symbol::new(BOX, CRATE, Supply::Exactly(2)),
            Symbol::new(EXIT, Look::EXIT, Supply::Exactly(1)),
        ],
        2..=6,
        &["&?_%_", "_%?__", "___%!"],
    );

    fn schema(size: Size) -> Result<Schema, Fault> {
        let walker = Field::cell(["row", "col"], 0, size);
        let first_box = Field::cell(["r1", "c1"], 1, size);
        let second_box = Field::cell(["r2", "c2"], 2, size);
        let axes = Axes::set([walker, first_box, second_box].concat())?;
        Ok(Schema::usual::<Self>(axes))
    }

    fn new(Setup { grid, axes, .. }: Setup<'_>) -> Self {
        Self { grid, axes: axes.clone() }
    }
}

#[test]
fn a_box_is_pushed_until_it_is_stuck_on_a_board_far_too_large_for_an_array() {
    let answer = |board: &str| crate::Problem::parse(board, Some("boxes")).unwrap().record().answer();
    assert_eq!(answer("&?!_?"), Some(2));
    assert_eq!(answer("&?!?"), Some(-1));
    assert_eq!(answer("&?_%_\n_%?__\n___%!"), Some(8));
    assert_eq!(answer(&format!("&?__!_?{}", "_".repeat(5000))), Some(4));
}
