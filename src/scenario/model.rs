//! A scenario: what is searched, how that is shown, and what a teacher has written about it.

use std::sync::Arc;

use super::program::Program;
use super::subject::{BoardSearch, Subject};
use super::wording::Wording;
use crate::puzzle::{Axes, Board, Kind, Role, StateId};
use crate::search::{Cursor, Settings};

/// A search, and how to show it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scenario {
    pub subject: Subject,
    pub title: Wording,
    pub notes: Wording,
    /// Whether a changed search or a judged run is shown beside the correct search.
    pub compare: bool,
    pub view: View,
    /// Which of two pieces, 0 or 1, the views of visited hold fixed while they show where the other has been.
    pub held: usize,
    pub cursor: Cursor,
    pub step: StepSize,
    /// The question that is open at the cursor. Copy link sets it, and Save does not.
    pub asking: Option<Asking>,
    /// In the order of their cursors, and shared until they are changed.
    pub bookmarks: Arc<Vec<Bookmark>>,
}

impl Scenario {
    /// A long lesson has twenty. The limit only keeps a damaged file from slowing the window down.
    pub const MAX_BOOKMARKS: usize = 10_000;

    /// The correct search of `board`.
    pub fn new(board: Board) -> Self {
        Self::about(Subject::Board(BoardSearch::plain(board)))
    }

    #[cfg(any(test, feature = "unstable"))]
    pub fn of_run(run: Arc<crate::program::events::Run>) -> Self {
        Self::about(Subject::Run(Program::new(run)))
    }

    /// A scenario with no notes, which stands at its start.
    pub fn about(subject: Subject) -> Self {
        Self {
            view: View::default_for(&subject),
            subject,
            title: Wording::default(),
            notes: Wording::default(),
            compare: true,
            held: 0,
            cursor: Cursor::default(),
            step: StepSize::Pop,
            asking: None,
            bookmarks: Arc::default(),
        }
    }

    pub fn board_search(&self) -> Option<&BoardSearch> {
        match &self.subject {
            Subject::Board(search) => Some(search),
            Subject::Run(_) => None,
        }
    }

    pub fn board_search_mut(&mut self) -> Option<&mut BoardSearch> {
        match &mut self.subject {
            Subject::Board(search) => Some(search),
            Subject::Run(_) => None,
        }
    }

    pub fn board(&self) -> Option<&Board> {
        self.board_search().map(|search| &search.board)
    }

    pub fn kind(&self) -> Option<Kind> {
        self.board().map(|board| board.kind)
    }

    pub fn program(&self) -> Option<&Program> {
        match &self.subject {
            Subject::Board(_) => None,
            Subject::Run(program) => Some(program),
        }
    }

    pub fn is_lesson(&self) -> bool {
        !self.bookmarks.is_empty()
    }

    pub fn bookmarks_mut(&mut self) -> &mut Vec<Bookmark> {
        Arc::make_mut(&mut self.bookmarks)
    }

    /// The bookmarks of one pop, each with its index.
    pub fn bookmarks_in_pop(&self, pop: u32) -> impl Iterator<Item = (usize, &Bookmark)> {
        let first = self.bookmarks.partition_point(|bookmark| bookmark.cursor.pop < pop);
        (first..).zip(&self.bookmarks[first..]).take_while(move |(_, bookmark)| bookmark.cursor.pop == pop)
    }

    /// The title, every note, and the texts of the teacher's questions.
    pub fn wordings(&self) -> impl Iterator<Item = &Wording> {
        let questions = self.bookmarks.iter().filter_map(Bookmark::own_question).flat_map(|own| own.wordings());
        [&self.title, &self.notes]
            .into_iter()
            .chain(self.bookmarks.iter().map(|bookmark| &bookmark.note))
            .chain(questions)
    }

    /// The size of its board or its run, which decides how long copying, searching and saving it take.
    pub fn bytes(&self) -> usize {
        match &self.subject {
            Subject::Board(search) => search.board.grid.area() as usize,
            Subject::Run(program) => program.run.events.bytes() + program.run.input.len(),
        }
    }

    /// Whether What if has changed its search.
    pub fn is_changed(&self) -> bool {
        self.board_search().is_some_and(BoardSearch::is_changed)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub cursor: Cursor,
    pub view: Option<View>,
    pub note: Wording,
    pub question: Option<Ask>,
    pub staging: Staging,
    /// What happens at this pop has changed since the note was written.
    pub stale: bool,
    /// The search that a stale note is true of, if that is one of this very board.
    pub written_for: Option<Settings>,
}

impl Bookmark {
    pub fn own_question(&self) -> Option<&Arc<OwnQuestion>> {
        self.question.as_ref()?.own()
    }
}

/// What a bookmark puts on screen to go with its note.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Staging {
    /// A state whose pieces are drawn as a ghost.
    pub ghost: Option<StagedState>,
    /// The state that a path from the start leads to.
    pub path: Option<StagedState>,
    /// The states at the tail and at the head of an arrow.
    pub arrow: Option<[StagedState; 2]>,
    pub enlarged: Option<Enlarged>,
    /// Which searches of a comparison are shown. Unlike the rest, this holds until a later bookmark changes it.
    pub search: Option<Shown>,
}

/// A state by its values, which outlast an edit of the board as its id does not. That of a vertex is its name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct StagedState(pub Vec<String>);

impl StagedState {
    pub fn id_in(&self, axes: &Axes) -> Option<StateId> {
        axes.id_of_values(&self.0)
    }
}

impl Staging {
    /// The side that is shown by itself, if one is.
    pub fn lone_side(&self) -> Option<usize> {
        match self.search? {
            Shown::Both => None,
            Shown::Correct => Some(0),
            Shown::Changed => Some(1),
        }
    }

    pub fn states(&self) -> impl Iterator<Item = &StagedState> {
        self.ghost.iter().chain(&self.path).chain(self.arrow.iter().flatten())
    }
}

/// What a bookmark can ask.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    /// bfscope words it, and knows the answer from the search.
    Search(Question),
    Own(Arc<OwnQuestion>),
}

/// A question that a teacher wrote. It is asked and answered at its bookmark.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct OwnQuestion {
    pub question: Wording,
    pub choices: Vec<Wording>,
    /// Which of the choices is right, if there are any.
    pub right: usize,
    /// Stands for the right choice where there are none.
    pub answer: Wording,
    pub reason: Wording,
}

impl OwnQuestion {
    /// Each choice is picked with one of the number keys.
    pub const MAX_CHOICES: usize = 9;

    /// Adds an empty choice. A plain answer becomes the first of two choices.
    pub fn add_choice(&mut self) {
        if self.choices.is_empty() {
            self.choices.push(std::mem::take(&mut self.answer));
        }
        if self.choices.len() < Self::MAX_CHOICES {
            self.choices.push(Wording::default());
        }
    }

    /// Removes a choice. If that leaves only one, it becomes the plain answer.
    pub fn remove_choice(&mut self, index: usize) {
        if index < self.choices.len() {
            self.choices.remove(index);
            if index <= self.right {
                self.right = self.right.saturating_sub(1);
            }
        }
        if self.choices.len() == 1 {
            self.answer = self.choices.remove(0);
        }
    }

    pub fn right_answer(&self) -> &Wording {
        self.choices.get(self.right).unwrap_or(&self.answer)
    }

    pub fn wordings(&self) -> impl Iterator<Item = &Wording> {
        [&self.question, &self.answer, &self.reason].into_iter().chain(&self.choices)
    }
}

impl Ask {
    pub fn kind(&self) -> Option<Question> {
        if let Self::Search(question) = self { Some(*question) } else { None }
    }

    pub fn own(&self) -> Option<&Arc<OwnQuestion>> {
        if let Self::Own(own) = self { Some(own) } else { None }
    }
}

/// An enum whose values have fixed names in files.
macro_rules! named {
    ($(#[$doc:meta])* $name:ident { $($value:ident = $text:literal),* $(,)? }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) enum $name { $($value),* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$value),*];
            pub const NAMES: &[&str] = &[$($text),*];

            pub fn name(self) -> &'static str {
                Self::NAMES[self as usize]
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let given = String::deserialize(from)?;
                let found = Self::ALL.iter().copied().find(|value| value.name() == given);
                found.ok_or_else(|| serde::de::Error::unknown_variant(&given, Self::NAMES))
            }
        }
    };
}

named! {
    /// A way to draw what has been visited.
    View {
        Layers = "layers",
        Stacked = "stacked",
        Slices = "slices",
        Nested = "nested",
        Matrix = "matrix",
        Slice = "slice",
        PerCell = "per-cell",
        Tree = "tree",
        Wave = "wave",
        ByDepth = "by-depth",
    }
}

named! {
    /// The pane that a bookmark gives the whole screen.
    Enlarged { Board = "board", Visited = "visited", Queue = "queue", Code = "code" }
}

named! {
    /// Which searches of a comparison are on screen.
    Shown { Both = "both", Correct = "correct", Changed = "changed" }
}

named! {
    Question { NextPop = "next-pop", Queued = "queued", Marked = "marked" }
}

named! {
    /// A kind of [`Question`], or the teacher's own at the cursor.
    Asking { NextPop = "next-pop", Queued = "queued", Marked = "marked", Own = "own" }
}

impl Asking {
    pub fn of(ask: &Ask) -> Self {
        match ask {
            Ask::Search(Question::NextPop) => Self::NextPop,
            Ask::Search(Question::Queued) => Self::Queued,
            Ask::Search(Question::Marked) => Self::Marked,
            Ask::Own(_) => Self::Own,
        }
    }

    pub fn question(self) -> Option<Question> {
        match self {
            Self::NextPop => Some(Question::NextPop),
            Self::Queued => Some(Question::Queued),
            Self::Marked => Some(Question::Marked),
            Self::Own => None,
        }
    }
}

named! {
    StepSize { Move = "move", Pop = "pop", Depth = "depth" }
}

impl View {
    /// The views that suit these axes.
    pub fn of(axes: &Axes) -> &'static [Self] {
        if axes.is_on_graph() {
            &[Self::Layers, Self::ByDepth, Self::Tree]
        } else if axes.is_pair() {
            &[Self::Slices, Self::Nested, Self::Matrix, Self::Slice, Self::PerCell, Self::Tree]
        } else if axes.is_one_grid() {
            &[Self::Wave, Self::Layers, Self::Tree]
        } else if axes.layer_axes().is_none() {
            &[Self::Layers, Self::Tree]
        } else if axes.has_floors() {
            &[Self::Stacked, Self::Layers, Self::Slices, Self::PerCell, Self::Tree]
        } else if matches!(axes.fields()[2].role, Role::Choice(_)) {
            &[Self::Layers, Self::Stacked, Self::PerCell, Self::Tree]
        } else {
            &[Self::Layers, Self::Slices, Self::Stacked, Self::PerCell, Self::Tree]
        }
    }

    /// The view of a file that names none. A run's axes are not known until it has been looked into.
    pub fn default_for(subject: &Subject) -> Self {
        let Subject::Board(BoardSearch { board, .. }) = subject else { return Self::Layers };
        let sized = board.schema();
        let axes = &sized.as_ref().unwrap_or(board.kind.schema()).axes;
        if Self::Wave.can_be_read(axes) && Self::of(axes).contains(&Self::Wave) {
            Self::Wave
        } else {
            Self::best_for(axes)
        }
    }

    /// Whether it is of use for an array of this size. One that is not is drawn as [`Self::Layers`].
    pub fn can_be_read(self, axes: &Axes) -> bool {
        /// A higher stack has its layers seen edge on.
        const MAX_STACKED: u32 = 8;
        /// On a larger board, a ring of the wave is thinner than a line.
        const MAX_WAVE_SIDE: u64 = 128;
        match self {
            Self::Stacked => axes.layers() <= MAX_STACKED,
            Self::Wave => axes.fields().iter().all(|field| field.len <= MAX_WAVE_SIDE),
            _ => true,
        }
    }

    /// This view if it suits `axes`, and else the best that does.
    pub fn or_best_for(self, axes: &Axes) -> Self {
        if Self::of(axes).contains(&self) { self } else { Self::best_for(axes) }
    }

    /// The best view of the array by itself.
    pub fn best_for(axes: &Axes) -> Self {
        /// More layers than this are too small when all are drawn.
        const FEW_LAYERS: u32 = 4;
        let views = Self::of(axes);
        if axes.notation().is_some_and(|notation| notation.needs_tree) {
            return Self::Tree;
        }
        if views.contains(&Self::Slices) && axes.layers() > FEW_LAYERS {
            return Self::Slices;
        }
        if views[0] == Self::Wave { Self::Layers } else { views[0] }
    }
}
