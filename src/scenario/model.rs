use super::Wording;
use crate::puzzle::{Board, Kind, Role, Schema};
use crate::search::{Cursor, Settings};

/// A board, a search of it, and how to show that.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Scenario {
    pub board: Board,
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
    pub bookmarks: Vec<Bookmark>,
}

impl Scenario {
    /// The most bookmarks that can be added. A file with more still opens whole.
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
            bookmarks: Vec::new(),
            board,
        }
    }

    pub fn kind(&self) -> Kind {
        self.board.kind
    }

    pub fn is_lesson(&self) -> bool {
        !self.bookmarks.is_empty()
    }

    /// The title and every note.
    pub fn wordings(&self) -> impl Iterator<Item = &Wording> {
        [&self.title, &self.notes].into_iter().chain(self.bookmarks.iter().map(|each| &each.note))
    }

    /// About how much memory it takes, or how long its file is.
    pub fn bytes(&self) -> usize {
        self.board.grid.area() as usize + self.wordings().map(|each| 100 + each.bytes()).sum::<usize>()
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
    pub question: Option<Question>,
    /// What happens at this pop has changed since the note was written.
    pub stale: bool,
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
    /// A way to draw the visited array.
    View {
        Layers = "layers",
        Stacked = "stacked",
        Slices = "slices",
        Nested = "nested",
        Matrix = "matrix",
        Slice = "slice",
        PerCell = "per-cell",
    }
}

named! {
    Question { NextPop = "next-pop", Queued = "queued", Marked = "marked" }
}

named! {
    StepSize { Move = "move", Pop = "pop", Depth = "depth" }
}

impl View {
    /// The views that suit a schema's axes.
    pub fn of(schema: &Schema) -> &'static [Self] {
        let axes = &schema.axes;
        if axes.is_pair() {
            &[Self::Slices, Self::Nested, Self::Matrix, Self::Slice, Self::PerCell]
        } else if axes.layer_axes().is_none() {
            &[Self::Layers]
        } else if axes.has_floors() {
            &[Self::Stacked, Self::Layers, Self::Slices, Self::PerCell]
        } else if matches!(axes.fields()[2].role, Role::Choice(_)) {
            &[Self::Layers, Self::Stacked, Self::PerCell]
        } else {
            &[Self::Layers, Self::Slices, Self::Stacked, Self::PerCell]
        }
    }

    pub fn default_for(board: &Board) -> Self {
        /// More layers than this are too small when all are drawn.
        const FEW_LAYERS: u32 = 4;
        let views = Self::of(board.kind.schema());
        let has_many_layers = || board.schema().is_ok_and(|schema| schema.axes.layers() > FEW_LAYERS);
        if views.contains(&Self::Slices) && has_many_layers() { Self::Slices } else { views[0] }
    }
}
