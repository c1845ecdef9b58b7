//! The 8-puzzle. A state is the whole board, so an array would need 9^9 cells, and visited is a set.

use crate::puzzle::format::{BoardFormat, Cell, Fault, Figure, Look, Paint, Size, SizeLine, Supply, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Effect, Field, JudgeProblem, OwnMistake, Piece, Preview, Refusal, Role, Schema,
    Setup, Space, StateId, Transition, Variation, permutation,
};

const BLANK: u8 = 0;
/// The packed form of `1 2 3`, `4 5 6`, `7 8 0`. Its hexadecimal digits read from the right.
const SOLVED: u64 = 0x0_8765_4321;

/// A state: which tile lies where.
#[derive(Clone, Copy)]
pub(crate) struct Arrangement {
    /// The tiles in reading order, four bits each, from the lowest bits.
    packed: u64,
    /// The place of the blank, in reading order.
    blank: usize,
}

fn cell_of(place: usize) -> Cell {
    Cell::new(place as i32 / 3, place as i32 % 3)
}

impl Arrangement {
    #[inline]
    fn tiles(self) -> impl ExactSizeIterator<Item = u8> {
        (0..9).map(move |place| (self.packed >> (4 * place) & 0xF) as u8)
    }

    /// The blank changes places with the tile that lies that way. `None` at the edge.
    #[inline]
    fn after(self, step: Move) -> Option<Self> {
        let Cell { row: row @ 0..3, col: col @ 0..3 } = cell_of(self.blank).step(step) else { return None };
        let blank = (row * 3 + col) as usize;
        let tile = self.packed >> (4 * blank) & 0xF;
        let packed = self.packed - (tile << (4 * blank)) + (tile << (4 * self.blank));
        Some(Self { packed, blank })
    }
}

#[derive(Clone)]
pub(crate) struct Tiles {
    start: StateId,
}

impl Space for Tiles {
    type State = Arrangement;

    #[inline]
    fn state(&self, id: StateId) -> Arrangement {
        let mut tiles = [0; 9];
        permutation::unrank(id, &mut tiles);
        let packed = (0..9).map(|place| u64::from(tiles[place]) << (4 * place)).sum();
        // Only the blank's term is not 0. A sum, unlike a search, has no branch to mispredict.
        let blank = (0..9).map(|place| place * usize::from(tiles[place] == BLANK)).sum();
        Arrangement { packed, blank }
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        std::iter::once(self.start)
    }

    #[inline]
    fn attempt(&self, from: Arrangement, step: Move) -> Transition {
        match from.after(step) {
            Some(to) => Transition::Leads(permutation::rank(to.tiles())),
            None => Transition::Refused(Refusal::OFF_BOARD),
        }
    }

    #[inline]
    fn is_goal(&self, arrangement: Arrangement) -> bool {
        arrangement.packed == SOLVED
    }

    fn is_possible(&self, _: Arrangement) -> bool {
        true
    }
}

const BLANK_ONLY: &OwnMistake = &OwnMistake {
    name: "blank-only",
    title: Phrase::new("Marking only the blank", "빈칸 위치만 방문 처리"),
    about: Phrase::new(
        "Visited records only the blank's position, not the whole board.",
        "보드 전체가 아니라 빈칸의 위치만 방문 처리합니다.",
    ),
    effect: Effect::KeepsPlaceOf(BLANK),
    function: "",
};

const HOLE: &Look = &Look::piece(Figure::Floor, Paint::Floor, Phrase::new("blank", "빈칸"));

const fn tile(label: &'static str) -> Look {
    Look::piece(Figure::Door, Paint::Blue, Phrase::new("tile {label}", "타일 {label}")).labelled(label)
}

/// The look of each tile, by its number.
const LOOKS: [&Look; 9] =
    [HOLE, &tile("1"), &tile("2"), &tile("3"), &tile("4"), &tile("5"), &tile("6"), &tile("7"), &tile("8")];

const SYMBOLS: [Symbol; 9] = {
    let mut symbols = [Symbol::any(b'0', HOLE); 9];
    let mut tile = 1;
    while tile < 9 {
        symbols[tile] = Symbol::new(b'0' + tile as u8, LOOKS[tile], Supply::Exactly(1));
        tile += 1;
    }
    symbols
};

impl Depict for Tiles {
    fn pieces(&self, arrangement: Arrangement) -> Vec<Piece> {
        let mut pieces = vec![Piece::new(HOLE, Cell::default()); 9];
        for (place, tile) in arrangement.tiles().map(usize::from).enumerate() {
            pieces[tile] = Piece::new(LOOKS[tile], cell_of(place));
        }
        pieces
    }

    fn preview(&self, from: Arrangement, step: Move) -> Preview {
        let blank = Piece::new(HOLE, cell_of(from.blank).step(step));
        let mut ghost = self.pieces(from.after(step).unwrap_or(from));
        ghost[usize::from(BLANK)] = blank;
        Preview { ghost, ..Preview::of_step(blank, self.attempt(from, step)) }
    }
}

impl Definition for Tiles {
    const ABOUT: About = About {
        name: "tiles",
        problems: &[JudgeProblem { number: "1525", seconds: 1, megabytes: 32 }],
        title: Phrase::new("The 8-puzzle", "퍼즐"),
        rules: Phrase::new(
            "A move slides a tile into the blank, and is named for the direction the blank moves. Put the tiles in \
             the order 123/456/780, where 0 is the blank. The answer is the minimum number of moves.",
            "한 번에 타일 하나를 빈칸으로 밉니다. 이동 방향은 빈칸을 기준으로 합니다. 빈칸을 0이라 할 때 123/456/780 \
             순서로 맞춥니다. 답은 최소 이동 횟수입니다.",
        ),
        state: Phrase::new(
            "A state is the whole board. An array would need 9^9 cells for the 181,440 boards that can be reached, \
             so visited is a set.",
            "상태는 보드 전체입니다. 도달할 수 있는 보드는 181,440개인데 배열은 9^9칸이 필요하므로 방문 집합을 씁니다.",
        ),
    };

    const FORMAT: BoardFormat =
        BoardFormat { size_line: SizeLine::Fixed(3), ..BoardFormat::new(&SYMBOLS, 3..=3, &["123", "056", "478"]) };

    fn schema(_: Size) -> Result<Schema, Fault> {
        let fields = (1..=9).map(|place| Field::new(&format!("t{place}"), Role::Tile, 9));
        let axes = Axes::set(fields)?;
        Ok(Schema { own_variations: vec![Variation::Own(BLANK_ONLY), Variation::Drain], ..Schema::usual::<Self>(axes) })
    }

    fn new(Setup { grid, .. }: Setup<'_>) -> Self {
        let tiles = grid.bytes().iter().map(|digit| digit - b'0');
        Self { start: permutation::rank(tiles) }
    }
}
