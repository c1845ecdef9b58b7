//! A maze with doors. The keys held, as a bit mask, are the third axis.

use crate::puzzle::format::{BoardFormat, Cell, Fault, Figure, Grid, Look, Paint, Size, Supply, Symbol, Trap};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Carried, Definition, Depict, Field, JudgeProblem, MaskWords, Piece, Preview, Refusal, Role, Schema,
    Setup, Space, StateId, Transition,
};

const WALL: u8 = b'#';
const START: u8 = b'0';
const EXIT: u8 = b'1';
/// How many sets of the six keys, `a` to `f`, there are.
const MASKS: u32 = 1 << 6;
/// The axis of `keys` in `visited[row][col][keys]`.
const KEYS_AXIS: usize = 2;
const LOCKED: &Refusal = &Refusal::new("locked", "no key for {cell}", "{cell} 문의 열쇠 없음");

/// A state: where the walker is, and a bit for each key that it holds.
#[derive(Clone, Copy)]
pub(crate) struct Walker {
    cell: Cell,
    keys: u32,
}

#[derive(Clone)]
pub(crate) struct Keys {
    grid: Grid,
    /// The mask of every key that the board has.
    keys_on_board: u32,
}

/// The bit of a key, or of the key that opens a door.
fn bit(letter: u8) -> u32 {
    1 << (letter.to_ascii_lowercase() - b'a')
}

impl Keys {
    /// The index of `visited[row][col][keys]`.
    #[inline]
    fn id(&self, walker: Walker) -> StateId {
        self.grid.index(walker.cell) * MASKS + walker.keys
    }

    /// The bit of the key on `cell`, or 0 if there is none.
    fn key_at(&self, cell: Cell) -> u32 {
        self.grid.get(cell).filter(u8::is_ascii_lowercase).map_or(0, bit)
    }

    fn board_has_all(&self, keys: u32) -> bool {
        keys & !self.keys_on_board == 0
    }

    fn after(&self, from: Walker, step: Move) -> Walker {
        let cell = from.cell.step(step);
        Walker { cell, keys: from.keys | self.key_at(cell) }
    }
}

impl Space for Keys {
    type State = Walker;

    fn state(&self, id: StateId) -> Walker {
        Walker { cell: self.grid.cell(id / MASKS), keys: id % MASKS }
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        self.grid.find(START).map(|cell| self.id(Walker { cell, keys: 0 }))
    }

    #[inline]
    fn attempt(&self, from: Walker, step: Move) -> Transition {
        let to = self.after(from, step);
        match self.grid.get(to.cell) {
            None => Transition::Refused(Refusal::OFF_BOARD),
            Some(WALL) => Transition::Refused(Refusal::WALL),
            Some(door @ b'A'..=b'F') if to.keys & bit(door) == 0 => Transition::Refused(LOCKED),
            Some(_) => Transition::Leads(self.id(to)),
        }
    }

    fn is_goal(&self, walker: Walker) -> bool {
        self.grid.get(walker.cell) == Some(EXIT)
    }

    /// Whoever stands on a key or in a door holds that key.
    fn is_possible(&self, walker: Walker) -> bool {
        if !self.board_has_all(walker.keys) {
            return false;
        }
        match self.grid.get(walker.cell) {
            Some(letter) if letter.is_ascii_alphabetic() => walker.keys & bit(letter) != 0,
            other => other != Some(WALL),
        }
    }

    fn uses_value(&self, axis: usize, value: u32) -> bool {
        axis != KEYS_AXIS || self.board_has_all(value)
    }

    /// Some programs pick a key up only after the pop, so this adds the key of the state's own cell.
    fn state_meant_by(&self, id: StateId) -> StateId {
        id | self.key_at(self.state(id).cell)
    }
}

const fn key(label: &'static str) -> Look {
    let paint = Paint::Bit(label.as_bytes()[0] - b'a');
    Look::cell(Figure::Key, paint, Phrase::new("key {label}", "열쇠 {label}")).labelled(label)
}

const fn door(label: &'static str) -> Look {
    let paint = Paint::Bit(label.as_bytes()[0] - b'A');
    Look::cell(Figure::Door, paint, Phrase::new("door {label}", "문 {label}")).labelled(label)
}

fn piece(walker: Walker) -> Piece {
    Piece { carried: Carried::Mask(walker.keys), ..Piece::new(Look::WALKER, walker.cell) }
}

impl Depict for Keys {
    fn pieces(&self, walker: Walker) -> Vec<Piece> {
        vec![piece(walker)]
    }

    fn preview(&self, from: Walker, step: Move) -> Preview {
        Preview::of_step(piece(self.after(from, step)), self.attempt(from, step))
    }
}

impl Definition for Keys {
    const ABOUT: About = About {
        name: "keys",
        problems: &[JudgeProblem { number: "1194", seconds: 2, megabytes: 128 }],
        title: Phrase::new("Keys and doors", "열쇠와 문"),
        rules: Phrase::new(
            "Walk from the start to any exit. Stepping onto a key picks it up, and it is never used up. A door opens \
             only with the key of the same letter. The answer is the minimum number of moves.",
            "시작점에서 출구 중 한 곳까지 이동합니다. 열쇠가 있는 칸에 들어가면 열쇠를 얻고 계속 쓸 수 있습니다. 문은 \
             같은 글자의 열쇠가 있어야 지나갈 수 있습니다. 답은 최소 이동 횟수입니다.",
        ),
        state: Phrase::new(
            "A state is the cell and the keys held, as a bitmask with a as the lowest bit: visited[row][col][keys].",
            "상태는 위치와 가진 열쇠입니다. 열쇠는 a가 최하위 비트인 비트마스크로 나타냅니다: visited[row][col][keys].",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat {
        // A program that uses + in place of | turns key a, picked up twice, into key b.
        trap: Some(Trap { bait: b'a', barrier: b'B' }),
        ..BoardFormat::new(
            &[
                Symbol::any(b'.', Look::FLOOR),
                Symbol::any(WALL, Look::WALL),
                Symbol::new(START, Look::WALKER, Supply::Exactly(1)),
                Symbol::new(EXIT, Look::EXIT, Supply::AtLeastOne),
                Symbol::any(b'a', &key("a")),
                Symbol::any(b'A', &door("A")),
                Symbol::any(b'b', &key("b")),
                Symbol::any(b'B', &door("B")),
                Symbol::any(b'c', &key("c")),
                Symbol::any(b'C', &door("C")),
                Symbol::any(b'd', &key("d")),
                Symbol::any(b'D', &door("D")),
                Symbol::any(b'e', &key("e")),
                Symbol::any(b'E', &door("E")),
                Symbol::any(b'f', &key("f")),
                Symbol::any(b'F', &door("F")),
            ],
            1..=50,
            &["..#..", ".0A.1", "..#..", "a.#.."],
        )
    };

    fn schema(size: Size) -> Result<Schema, Fault> {
        const WORDS: &MaskWords = &MaskWords {
            after_cell: [
                Phrase::new("with no keys", "[열쇠 없음]"),
                Phrase::new("holding {letters}", "[열쇠 {letters}]"),
            ],
            over_layer: [Phrase::new("no keys", "열쇠 없음"), Phrase::new("keys {letters}", "열쇠 {letters}")],
        };
        let [row, col] = Field::cell(["row", "col"], 0, size);
        let keys =
            Field::new("keys", Role::Mask(WORDS), MASKS.into()).meaning(Phrase::new("the keys held", "가진 열쇠"));
        let axes = Axes::array([row, col, keys])?;
        Ok(Schema::usual::<Self>(axes))
    }

    fn new(Setup { grid, .. }: Setup<'_>) -> Self {
        let keys_on_board = (b'a'..=b'f').filter(|&key| grid.count(key) > 0).map(bit).sum();
        Self { grid, keys_on_board }
    }
}
