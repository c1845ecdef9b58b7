use std::sync::Arc;

use super::program::Program;
use super::wording::Wording;
use crate::program::events::Run;
use crate::puzzle::{Board, Kind, Role, Schema};
use crate::search::{Cursor, Settings};

/// A board, a search of it, and how to show that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scenario {
    pub board: Board,
    /// A watched run. With one, `board` is only a stand-in.
    pub program: Option<Program>,
    pub title: Wording,
    pub notes: Wording,
    pub settings: Settings,
    /// Whether a changed search is shown beside the right one.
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
    /// The most bookmarks that can be added. A file may have far more.
    pub const MAX_BOOKMARKS: usize = 1000;

    pub fn new(board: Board) -> Self {
        Self {
            title: Wording::default(),
            notes: Wording::default(),
            settings: Settings::plain(board.kind.schema()),
            compare: true,
            view: View::default_for(&board),
            held: 0,
            cursor: Cursor::default(),
            step: StepSize::Pop,
            asking: None,
            bookmarks: Arc::default(),
            board,
            program: None,
        }
    }

    pub fn of_run(run: Arc<Run>) -> Self {
        Self { program: Some(Program::new(run)), ..Self::new(Board::example(Kind::PROGRAM)) }
    }

    pub fn kind(&self) -> Kind {
        self.board.kind
    }

    pub fn is_lesson(&self) -> bool {
        !self.bookmarks.is_empty()
    }

    pub fn bookmarks_mut(&mut self) -> &mut Vec<Bookmark> {
        Arc::make_mut(&mut self.bookmarks)
    }

    /// The bookmarks of one pop, each with its index.
    pub fn bookmarks_in_pop(&self, pop: u32) -> impl Iterator<Item = (usize, &Bookmark)> {
        let first = self.bookmarks.partition_point(|each| each.cursor.pop < pop);
        (first..).zip(&self.bookmarks[first..]).take_while(move |(_, each)| each.cursor.pop == pop)
    }

    /// The title, every note, and the texts of the teacher's questions.
    pub fn wordings(&self) -> impl Iterator<Item = &Wording> {
        let questions = self.bookmarks.iter().filter_map(Bookmark::own_question).flat_map(|own| own.wordings());
        [&self.title, &self.notes].into_iter().chain(self.bookmarks.iter().map(|each| &each.note)).chain(questions)
    }

    /// About how much memory it takes.
    pub fn bytes(&self) -> usize {
        let run = self.program.as_ref().map_or(0, |program| program.run.events.bytes() + program.run.input.len());
        run + self.board.grid.area() as usize + self.wordings().map(|each| 100 + each.least_file_bytes()).sum::<usize>()
    }

    /// What its rows and its texts are sure to take in a file. It is far quicker to work out than the file.
    pub fn least_file_bytes(&self) -> usize {
        // The indents, quotes and brackets around each.
        const ROW: usize = 12;
        const BOOKMARK: usize = 20;
        let rows = if self.board.format().has_ends() { 0 } else { self.board.grid.rows() as usize };
        let texts: usize = self.wordings().map(Wording::least_file_bytes).sum();
        rows * (ROW + self.board.grid.cols() as usize) + BOOKMARK * self.bookmarks.len() + texts
    }

    pub fn is_changed(&self) -> bool {
        self.settings != Settings::plain(self.kind().schema())
    }

    /// The search to run beside this one, if any.
    pub fn baseline(&self) -> Option<Settings> {
        (self.compare && self.is_changed()).then(|| self.settings.baseline(self.kind().schema()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Bookmark {
    pub cursor: Cursor,
    pub view: Option<View>,
    pub note: Wording,
    pub question: Option<Ask>,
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

/// What a bookmark can ask.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Ask {
    /// bfscope words it, and knows the answer from the search.
    Search(Question),
    Own(Arc<OwnQuestion>),
}

/// One that a teacher wrote. It is asked and answered at its bookmark.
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
    /// Each has a number key.
    pub const MAX_CHOICES: usize = 9;

    /// The answer that there was becomes the first of two choices.
    pub fn add_choice(&mut self) {
        if self.choices.is_empty() {
            self.choices.push(std::mem::take(&mut self.answer));
        }
        if self.choices.len() < Self::MAX_CHOICES {
            self.choices.push(Wording::default());
        }
    }

    /// If that leaves one choice, it becomes the plain answer.
    pub fn remove_choice(&mut self, index: usize) {
        if index < self.choices.len() {
            self.choices.remove(index);
            self.right = self.right.saturating_sub(usize::from(index <= self.right));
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
                let found = Self::ALL.iter().copied().find(|each| each.name() == given);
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
    }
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
    /// The views that suit a schema's axes.
    pub fn of(schema: &Schema) -> &'static [Self] {
        let axes = &schema.axes;
        if axes.is_pair() {
            &[Self::Slices, Self::Nested, Self::Matrix, Self::Slice, Self::PerCell, Self::Tree]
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

    pub fn default_for(board: &Board) -> Self {
        Self::best_for(board.schema().as_ref().unwrap_or(board.kind.schema()))
    }

    /// This view if it suits `schema`. A run's axes are known only once it has been looked into.
    pub fn or_best_for(self, schema: &Schema) -> Self {
        if Self::of(schema).contains(&self) { self } else { Self::best_for(schema) }
    }

    pub fn best_for(schema: &Schema) -> Self {
        /// More layers than this are too small when all are drawn.
        const FEW_LAYERS: u32 = 4;
        let views = Self::of(schema);
        if views.contains(&Self::Slices) && schema.axes.layers() > FEW_LAYERS { Self::Slices } else { views[0] }
    }
}
