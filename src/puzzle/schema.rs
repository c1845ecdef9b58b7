use super::{Axes, Move, Phrase, Space, Variation, Variations};

/// What ends a search with an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    /// Popping a certain state.
    State,
    /// A move that wins, with the words for that.
    Move(Phrase),
    /// Popping every possible state, with the words for when some are never reached.
    EveryState(Phrase),
}

/// All that the views and the tools know of a puzzle on a board of one size.
#[derive(Clone, Debug)]
pub(crate) struct Schema {
    pub axes: Axes,
    /// In their usual order.
    pub moves: Vec<Move>,
    pub goal: Goal,
    /// The most moves that a path may have.
    pub limit: Option<u32>,
    /// Added to the depth of the goal, to give the answer.
    pub answer_offset: i64,
    pub no_solution: i64,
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
            solved: Phrase::counted("Solved in 1 move.", "Solved in {answer} moves.", "{answer}번 움직여 성공합니다."),
            own_variations: vec![Variation::Drain],
        }
    }

    /// The same, for a judge that counts the cells of the way and not its moves.
    pub(super) fn counting_cells<S: Space>(axes: Axes) -> Self {
        let solved = Phrase::counted(
            "Solved: the way has 1 cell, both ends counted.",
            "Solved: the way has {answer} cells, both ends counted.",
            "성공: 양 끝을 포함해 {answer}칸을 지납니다.",
        );
        Self { answer_offset: 1, solved, ..Self::usual::<S>(axes) }
    }

    pub fn covers_every_state(&self) -> bool {
        matches!(self.goal, Goal::EveryState(_))
    }

    /// Every variation that this puzzle offers, the most instructive first.
    pub fn variations(&self) -> Vec<Variation> {
        let fields = self.axes.fields();
        let (board_axes, other_axes): (Vec<_>, Vec<_>) =
            (0..fields.len()).partition(|&axis| fields[axis].piece() == Some(0));
        let forget = |axes: Vec<usize>| axes.into_iter().map(Variation::Forget);
        let of_the_loop = [Variation::Stack, Variation::MarkOnPop, Variation::NoVisited, Variation::UnmarkedStart];
        let own = self.own_variations.iter().copied();
        forget(other_axes).chain(own).chain(of_the_loop).chain(forget(board_axes)).collect()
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

    /// `visited[a][b]` for an array, or `visited{(a, b)}` for a set, from a value or a name for each field.
    pub fn subscript<T: std::fmt::Display>(&self, with: &Variations, values: impl IntoIterator<Item = T>) -> String {
        let kept = values.into_iter().enumerate().filter(|(axis, _)| with.keeps(*axis)).map(|(_, value)| value);
        if self.axes.is_set() {
            format!("visited{{({})}}", itertools::join(kept, ", "))
        } else {
            kept.fold("visited".to_owned(), |text, value| format!("{text}[{value}]"))
        }
    }

    /// Such as `visited[row][col]`.
    pub fn declaration(&self, with: &Variations) -> String {
        self.subscript(with, self.axes.names())
    }
}
