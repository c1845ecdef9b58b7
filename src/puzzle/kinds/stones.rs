//! For the tests: a puzzle of one axis and twelve moves. A frog hops over stones, in reading order.

use crate::puzzle::format::{BoardFormat, Cell, Fault, Figure, Grid, Look, Paint, Size, Supply, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Field, Piece, Preview, Refusal, Role, Schema, Setup, Space, StateId, Transition,
};

const WATER: u8 = b'^';
const FROG: u8 = b'@';
const BANK: u8 = b'$';
const SPLASH: &Refusal = &Refusal::new("water", "water at {cell}", "{cell} 물에 빠짐");

macro_rules! hops {
    ($($letter:literal $by:literal),*) => {
        [$(Move::new($letter, &Phrase::new(concat!("Hop ", $by), concat!($by, "칸"))).by(0, $by)),*]
    };
}

const HOPS: [Move; 12] =
    hops!['A' 1, 'B' 2, 'C' 3, 'D' 4, 'E' 5, 'F' 6, 'G' -1, 'H' -2, 'I' -3, 'J' -4, 'K' -5, 'L' -6];

#[derive(Clone)]
pub(crate) struct Stones {
    grid: Grid,
}

impl Stones {
    fn landing(&self, x: i32, step: Move) -> Cell {
        self.cell(x + i32::from(step.cols))
    }

    /// The cell of stone `x`. A hop past either end lands beside the board.
    fn cell(&self, x: i32) -> Cell {
        match u32::try_from(x) {
            Ok(x) if x < self.grid.area() => self.grid.cell(x),
            Ok(_) => self.grid.bottom_right().offset(0, 1),
            Err(_) => Cell::new(0, -1),
        }
    }
}

impl Space for Stones {
    type State = i32;

    const MOVES: &[Move] = &HOPS;

    fn state(&self, id: StateId) -> i32 {
        id as i32
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        self.grid.find(FROG).map(|cell| self.grid.index(cell))
    }

    fn attempt(&self, x: i32, step: Move) -> Transition {
        Transition::onto(&self.grid, self.landing(x, step), WATER, SPLASH)
    }

    fn is_goal(&self, x: i32) -> bool {
        self.grid.get(self.cell(x)) == Some(BANK)
    }

    fn is_possible(&self, x: i32) -> bool {
        self.grid.get(self.cell(x)) != Some(WATER)
    }
}

impl Depict for Stones {
    fn pieces(&self, x: i32) -> Vec<Piece> {
        vec![Piece::new(Look::WALKER, self.cell(x))]
    }

    fn preview(&self, x: i32, step: Move) -> Preview {
        Preview::of_step(Piece::new(Look::WALKER, self.landing(x, step)), self.attempt(x, step))
    }
}

impl Definition for Stones {
    const ABOUT: About = About {
        name: "stones",
        problems: &[],
        title: Phrase::new("Stepping stones", "징검다리"),
        rules: Phrase::new("Hop up to six stones forward or back.", "앞뒤로 여섯 칸까지 뜁니다."),
        state: Phrase::new("A state is one number: visited[x].", "상태는 정수 하나입니다: visited[x]."),
    };

    const FORMAT: BoardFormat = BoardFormat::new(
        &[
            Symbol::any(b'*', Look::FLOOR),
            Symbol::any(WATER, &Look::cell(Figure::Block, Paint::Wall, Phrase::new("water", "물"))),
            Symbol::new(FROG, Look::WALKER, Supply::Exactly(1)),
            Symbol::new(BANK, Look::EXIT, Supply::Exactly(1)),
        ],
        1..=12,
        &["*^@*^^*^*^^^**^^^^^*$"],
    );

    fn schema(size: Size) -> Result<Schema, Fault> {
        let axes = Axes::array([Field::new("x", Role::Plain, size.rows.saturating_mul(size.cols))])?;
        Ok(Schema::usual::<Self>(axes))
    }

    fn new(Setup { grid, .. }: Setup<'_>) -> Self {
        Self { grid }
    }
}

#[test]
fn the_frog_hops_six_stones_at_most() {
    let answer = |board: &str| crate::Problem::parse(board, Some("stones")).unwrap().record().answer();
    assert_eq!(answer("@^^^^^$"), Some(1));
    assert_eq!(answer("@^^^^^^$"), Some(-1));
    assert_eq!(answer("$************@"), Some(3));
    assert_eq!(answer("*^@*^^*^*^^^**^^^^^*$"), Some(4));
}
