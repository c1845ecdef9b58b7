//! What a puzzle has to provide, and what the rest of the program knows of it.

mod axes;
mod coords;
mod definition;
mod depict;
mod field;
mod notation;
pub(crate) mod permutation;
mod rules;
mod space;
mod variation;

pub(crate) use axes::{Axes, PieceAxes, StateId};
pub(crate) use coords::Coords;
pub(crate) use definition::{About, Definition, JudgeProblem, Setup};
pub(crate) use depict::{Carried, Depict, Piece, Preview};
pub(crate) use field::{Field, MaskWords, Role};
pub(crate) use notation::Notation;
pub(crate) use rules::Rules;
pub(crate) use space::{Refusal, Space, Transition};
pub(crate) use variation::{Effect, OwnMistake, Variation, Variations};

use super::moves::Move;
use super::phrase::Phrase;

/// What ends a search with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Popping a certain state.
    State,
    /// A move that wins, with the words for that.
    Move(Phrase),
    /// Popping every possible state, with the words for when some are never reached.
    EveryState(Phrase),
    /// Emptying the queue. The answer is the number of pops.
    Count,
}

/// All that the views and the tools know of a puzzle on a board of one size.
#[derive(Clone, Debug)]
pub(crate) struct Schema {
    pub axes: Axes,
    /// The puzzle's moves, in their usual order.
    pub moves: Vec<Move>,
    pub goal: Goal,
    /// The most moves that a path may have.
    pub limit: Option<u32>,
    /// Added to the depth of the goal, to give the answer.
    pub answer_offset: i64,
    /// The answer when there is no solution.
    pub no_solution: i64,
    /// What the judge wants printed in place of that number.
    pub no_solution_word: Option<&'static str>,
    /// `{answer}` stands for the answer.
    pub solved: Phrase,
    /// The variations that this puzzle offers besides those that every puzzle has.
    pub own_variations: Vec<Variation>,
}

impl Schema {
    /// The commonest kind of puzzle: the answer is the least number of moves to a goal state.
    pub(super) fn usual<S: Space>(axes: Axes) -> Self {
        Self {
            axes,
            moves: S::MOVES.into(),
            goal: Goal::State,
            limit: None,
            answer_offset: 0,
            no_solution: -1,
            no_solution_word: None,
            solved: Phrase::counted("Solved in 1 move.", "Solved in {answer} moves.", "{answer}번 이동해 성공합니다."),
            own_variations: vec![Variation::Drain],
        }
    }

    /// As [`Self::usual`], for a judge that counts the cells of the way and not its moves.
    pub(super) fn counting_cells<S: Space>(axes: Axes) -> Self {
        let solved = Phrase::counted(
            "Solved: the path has 1 cell, including both ends.",
            "Solved: the path has {answer} cells, including both ends.",
            "성공: 경로는 시작점과 도착점을 포함해 {answer}칸입니다.",
        );
        Self { answer_offset: 1, solved, ..Self::usual::<S>(axes) }
    }

    pub fn covers_every_state(&self) -> bool {
        matches!(self.goal, Goal::EveryState(_))
    }

    /// Whether some move is free. The queue is then a deque, and a depth is a cost.
    pub fn has_costs(&self) -> bool {
        self.moves.iter().any(|step| step.is_free)
    }

    /// Whether visited holds the best depth so far, and lets a state in again if it improves on that.
    pub fn keeps_best_depth(&self, with: &Variations) -> bool {
        self.has_costs() && with.marks_on_queueing() && !with.has_effect(Effect::FirstMarkFinal)
    }

    /// An answer as the judge wants it printed.
    pub fn printed(&self, answer: i64) -> String {
        match self.no_solution_word {
            Some(word) if answer == self.no_solution => word.to_owned(),
            _ => answer.to_string(),
        }
    }

    /// The answer that the judge would take `printed` for.
    pub fn answer_in(&self, printed: &str) -> Option<i64> {
        let Some(word) = self.no_solution_word else { return printed.parse().ok() };
        if printed == word {
            return Some(self.no_solution);
        }
        let answer = printed.parse().ok()?;
        (self.printed(answer) == printed).then_some(answer)
    }

    /// The variations that only this puzzle has.
    pub fn mistakes(&self) -> impl Iterator<Item = &'static OwnMistake> {
        self.own_variations.iter().filter_map(|variation| variation.own())
    }

    /// Every variation that this puzzle offers, the most instructive first.
    pub fn variations(&self) -> Vec<Variation> {
        let fields = self.axes.visited_fields();
        let is_of_board = |&axis: &usize| {
            matches!(fields[axis].role, Role::Row(0) | Role::Col(0) | Role::Floor | Role::Tile | Role::Plain)
        };
        let (board_axes, other_axes): (Vec<_>, Vec<_>) =
            (0..fields.len()).filter(|&axis| fields[axis].role != Role::Vertex).partition(is_of_board);

        let mut variations: Vec<Variation> = other_axes.into_iter().map(Variation::Forget).collect();
        variations.extend(&self.own_variations);
        variations.extend([Variation::Stack, Variation::MarkOnPop, Variation::NoVisited, Variation::UnmarkedStart]);
        variations.extend(board_axes.into_iter().map(Variation::Forget));
        variations
    }

    /// A variation's name in scenario files and for `--with`.
    pub fn name_of(&self, variation: Variation) -> String {
        match variation {
            Variation::Stack => "stack".to_owned(),
            Variation::MarkOnPop => "mark-on-pop".to_owned(),
            Variation::NoVisited => "no-visited".to_owned(),
            Variation::UnmarkedStart => "unmarked-start".to_owned(),
            Variation::Drain => "drain".to_owned(),
            Variation::Forget(axis) => format!("forget-{}", self.axes.fields()[axis].name),
            Variation::Own(mistake) => mistake.name.to_owned(),
        }
    }
}
