//! One press moves two coins. Make exactly one of them fall off the board.

use crate::puzzle::format::{BoardFormat, Cell, Fault, Figure, Grid, Look, Paint, Size, Supply, Symbol};
use crate::puzzle::moves::Move;
use crate::puzzle::phrase::Phrase;
use crate::puzzle::schema::{
    About, Axes, Definition, Depict, Effect, Field, Goal, JudgeProblem, OwnMistake, Piece, Preview, Refusal, Schema,
    Setup, Space, StateId, Transition, Variation,
};

const WALL: u8 = b'#';
const COIN: u8 = b'o';
/// The problem allows no more presses than this.
const MAX_PRESSES: u32 = 10;
const BOTH_FALL: &Refusal = &Refusal::new("both-fall", "both coins would fall", "두 동전이 모두 떨어짐");

#[derive(Clone)]
pub(crate) struct Coins {
    grid: Grid,
    /// These two are a learner's mistakes. By the right rules both are false.
    wall_stops_both: bool,
    both_fall_wins: bool,
}

impl Coins {
    fn is_wall(&self, cell: Cell) -> bool {
        self.grid.get(cell) == Some(WALL)
    }

    /// Where the coins end up, on the board or off it.
    #[inline]
    fn pressed(&self, coins: [Cell; 2], step: Move) -> [Cell; 2] {
        let is_held = |coin: Cell| self.is_wall(coin.step(step));
        if self.wall_stops_both && coins.into_iter().any(is_held) {
            return coins;
        }
        coins.map(|coin| if is_held(coin) { coin } else { coin.step(step) })
    }
}

impl Space for Coins {
    type State = [Cell; 2];

    fn state(&self, id: StateId) -> [Cell; 2] {
        self.grid.pair(id)
    }

    fn starts(&self) -> impl Iterator<Item = StateId> {
        let first = self.grid.find(COIN);
        let second = self.grid.find(COIN).skip(1);
        first.zip(second).map(|(first, second)| self.grid.pair_index([first, second]))
    }

    #[inline]
    fn attempt(&self, from: [Cell; 2], step: Move) -> Transition {
        let to = self.pressed(from, step);
        let are_on_board = to.map(|coin| self.grid.contains(coin));
        match are_on_board {
            [true, true] => Transition::Leads(self.grid.pair_index(to)),
            [false, false] if !self.both_fall_wins => Transition::Refused(BOTH_FALL),
            _ => Transition::Wins,
        }
    }

    fn is_possible(&self, coins: [Cell; 2]) -> bool {
        !coins.into_iter().any(|coin| self.is_wall(coin))
    }

    /// Merged coins can only fall together, and swapped coins have the same future.
    fn may_prune(&self, [first, second]: [Cell; 2], is_reached: &dyn Fn(StateId) -> bool) -> bool {
        first == second || is_reached(self.grid.pair_index([second, first]))
    }
}

const WALL_STOPS_BOTH: &OwnMistake = &OwnMistake {
    name: "wall-stops-both",
    title: Phrase::new("A wall stops both coins", "벽이 두 동전을 모두 막음"),
    about: Phrase::new("If either coin hits a wall, neither moves.", "한 동전이라도 벽을 만나면 둘 다 멈춥니다."),
    effect: Effect::Move,
    function: "both_or_neither",
};

const BOTH_FALL_WINS: &OwnMistake = &OwnMistake {
    name: "both-fall-wins",
    title: Phrase::new("Winning if both fall", "둘 다 떨어져도 성공"),
    about: Phrase::new("Both coins falling counts as a win.", "두 동전이 모두 떨어져도 성공으로 칩니다."),
    effect: Effect::Win,
    function: "any_falls",
};

const NUMBERED_COIN: Phrase = Phrase::new("coin {label}", "동전 {label}");
const FIRST_COIN: &Look = &Look::piece(Figure::Disc, Paint::Blue, NUMBERED_COIN).labelled("1");
const SECOND_COIN: &Look = &Look::piece(Figure::Disc, Paint::Pink, NUMBERED_COIN).labelled("2");
/// The board's text does not tell the two coins apart.
const EITHER_COIN: &Look = &Look { name: Phrase::new("coin", "동전"), ..*FIRST_COIN };

impl Depict for Coins {
    fn pieces(&self, [first, second]: [Cell; 2]) -> Vec<Piece> {
        vec![Piece::new(FIRST_COIN, first), Piece::new(SECOND_COIN, second)]
    }

    fn preview(&self, from: [Cell; 2], step: Move) -> Preview {
        let ahead = from.into_iter().map(|coin| coin.step(step));
        Preview {
            ghost: self.pieces(self.pressed(from, step)),
            blockers: ahead.filter(|&cell| self.is_wall(cell)).collect(),
        }
    }
}

impl Definition for Coins {
    const ABOUT: About = About {
        name: "coins",
        problems: &[JudgeProblem { number: "16197", seconds: 2, megabytes: 512 }],
        title: Phrase::new("Two coins", "두 동전"),
        rules: Phrase::new(
            "A press moves both coins one cell in the same direction. A wall stops only the coin that hits it. Make \
             exactly one coin fall off the board, within 10 presses; a press that would drop both is illegal. Coins \
             that land on one cell stay together.",
            "버튼을 누르면 두 동전이 같은 방향으로 한 칸씩 움직입니다. 벽을 만난 동전만 제자리에 남습니다. 10번 \
             안에 동전을 하나만 떨어뜨려야 하고, 둘 다 떨어지는 이동은 하지 않습니다. 같은 칸에 겹친 동전은 계속 \
             함께 움직입니다.",
        ),
        state: Phrase::new(
            "A state is the positions of both coins: visited[r1][c1][r2][c2].",
            "상태는 두 동전의 위치입니다: visited[r1][c1][r2][c2].",
        ),
    };

    const FORMAT: BoardFormat = BoardFormat::new(
        &[
            Symbol::any(b'.', Look::FLOOR),
            Symbol::any(WALL, Look::WALL),
            Symbol::new(COIN, EITHER_COIN, Supply::Exactly(2)),
        ],
        1..=20,
        &["#o.o.", "#.#.#", "#...#", "#####"],
    );

    const SOURCES: Option<[&str; 3]> =
        Some([include_str!("code/coins.py"), include_str!("code/coins.java"), include_str!("code/coins.cpp")]);

    fn schema(size: Size) -> Result<Schema, Fault> {
        let first = Field::cell(["r1", "c1"], 0, size).map(|field| field.meaning(Phrase::new("coin 1", "동전 1")));
        let second = Field::cell(["r2", "c2"], 1, size).map(|field| field.meaning(Phrase::new("coin 2", "동전 2")));
        let axes = Axes::array([first, second].concat())?;
        Ok(Schema {
            goal: Goal::Move(Phrase::new("one coin falls: solved", "동전이 떨어져 성공")),
            limit: Some(MAX_PRESSES),
            solved: Phrase::counted(
                "Solved in 1 press.",
                "Solved in {answer} presses.",
                "버튼을 {answer}번 눌러 성공합니다.",
            ),
            own_variations: vec![Variation::Own(WALL_STOPS_BOTH), Variation::Own(BOTH_FALL_WINS)],
            ..Schema::usual::<Self>(axes)
        })
    }

    fn new(Setup { grid, with, .. }: Setup<'_>) -> Self {
        Self { grid, wall_stops_both: with.has_own(WALL_STOPS_BOTH), both_fall_wins: with.has_own(BOTH_FALL_WINS) }
    }
}
