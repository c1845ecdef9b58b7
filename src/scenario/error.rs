//! Why an input cannot be read, where in its text, and what was assumed in one that can.

use crate::input::{FileError, TextError, count_line_breaks, is_line_break};
use crate::puzzle::{Fault, Kind};
use crate::search::SettingsError;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ReadError {
    pub cause: Cause,
    pub position: Option<Box<TextPosition>>,
    pub hint: Option<Hint>,
}

/// What the user may want to know next, besides the cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Hint {
    /// No puzzle fits, so they are all listed.
    Puzzles,
    /// The board is valid as this puzzle, in which the floor and the wall have changed places, with a K of 0.
    WithoutK(Kind),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    File(FileError),
    /// Past what a browser can read between two frames.
    TooLargeForBrowser {
        limit: usize,
    },
    /// The text of a board is past a limit.
    Text(TextError),
    TooManyBoards,
    NoBoard,
    NoBoardInProgram,
    RowCount {
        said: u64,
        found: usize,
    },
    ColCount {
        said: u64,
        found: usize,
    },
    RowWidth {
        expected: usize,
        found: usize,
    },
    FloorHeight {
        expected: usize,
        found: usize,
    },
    UnknownCell {
        cell: char,
        kind: Kind,
    },
    EmptyCell,
    SecondBoard,
    NoSuchCase {
        given: usize,
        count: usize,
    },
    /// It lacks the numbers that this puzzle's input starts with, or consists of.
    NotTheInputOf(Kind),
    CaseCount {
        said: u64,
        found: usize,
    },
    /// This number beside a board may be its K, which would change its answer.
    UnclearK(u64),
    /// The board's K, and another that the text gives too.
    TwoKs(u32, u64),
    /// The board of a puzzle that always has a K of 1 has another.
    UnwantedK(Kind),
    /// K was given to a puzzle that has none.
    StrayK(Kind),
    Ambiguous(Vec<Kind>),
    Fault(Kind, Fault),
    Graph(GraphError),
    Settings(SettingsError),
    /// The parser's own words.
    Syntax(String),
    UnknownName {
        given: String,
        known: Vec<&'static str>,
    },
    MissingField(&'static str),
    /// This field says `None`, which its writer cannot have meant as the default.
    UnclearNone(&'static str),
    TooManyBookmarks,
    /// Two at this pop, of which one could never be seen.
    TwinBookmarks(u32),
    Version(u64),
    EventsDamaged,
    /// A watched run was given where a board is needed.
    RunHasNoBoard,
    /// A file of a course is a board or a link.
    NotAScenario,
    NoLessons,
    FolderTooLarge,
    /// A published folder lacks the list of its files.
    #[cfg_attr(not(target_arch = "wasm32"), expect(dead_code, reason = "only a browser fetches a course"))]
    NoIndex,
    /// The bookmark at this pop has both kinds of question.
    TwoQuestions(u32),
    /// The question at this pop has too many choices, or `right` is not one of them.
    BadChoices(u32),
    /// The pop of a bookmark whose ghost, path or arrow is not made of states.
    BadStaging(u32),
    /// These three are about a name in the order of a course.
    NoSuchLesson(String),
    SeveralLessons(String),
    ListedTwice(String),
    OrderInChapter,
    LinkDamaged,
    LinkTooLarge,
    LinkVersion(u64),
}

/// Why a text that is meant as a graph is none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum GraphError {
    /// The first line gives another number of edges than follow. With only two numbers, it may be an edge itself.
    EdgeCount {
        said: u32,
        found: usize,
        may_be_edge: bool,
    },
    /// There are none, or more than the limit.
    VertexCount,
    OutOfRange {
        number: u32,
        first: u32,
        last: u32,
        may_be_edge: bool,
    },
    /// The start or the goal has this name, which no vertex has.
    NoSuchVertex(String),
    NotAnEdge,
    /// The input has this many graphs.
    Cases(u32),
    /// Lines such as `0 -> 1 -> 2` may be paths, or adjacency lists as a book draws them.
    PathsOrLists,
    /// Calls such as `addEdge(0, 1)` may add an edge one way or both.
    Calls,
    Weights,
    /// A scenario has not one place for each vertex.
    Places {
        vertices: u32,
        found: usize,
    },
}

impl Cause {
    pub fn unknown_puzzle(given: &str) -> Self {
        Self::UnknownName { given: given.to_owned(), known: Kind::ALL.iter().map(|kind| kind.name()).collect() }
    }

    pub(super) fn at(self, text: &str, offset: usize) -> ReadError {
        ReadError { cause: self, position: Some(Box::new(TextPosition::of(text, offset))), hint: None }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { cause, position: None, hint: None }
    }
}

impl From<FileError> for ReadError {
    fn from(error: FileError) -> Self {
        Cause::File(error).into()
    }
}

impl From<TextError> for ReadError {
    fn from(error: TextError) -> Self {
        Cause::Text(error).into()
    }
}

/// A spot in a text, counted from 1 and in characters, with a little of its line on each side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct TextPosition {
    pub line: usize,
    pub column: usize,
    pub before: String,
    pub after: String,
}

impl TextPosition {
    /// With this many on each side, a snippet of ASCII fits a terminal of 80 columns.
    const CONTEXT_CHARS: usize = 36;

    pub fn of(text: &str, offset: usize) -> Self {
        let (head, tail) = text.split_at(text.floor_char_boundary(offset));
        let line = 1 + count_line_breaks(head);
        let before = head.rsplit(is_line_break).next().unwrap_or_default();
        let column = before.chars().count() + 1;
        let printable = |character: char| if character.is_control() { ' ' } else { character };
        let after = tail.chars().take_while(|&character| !is_line_break(character));
        Self {
            line,
            column,
            before: before.chars().skip((column - 1).saturating_sub(Self::CONTEXT_CHARS)).map(printable).collect(),
            after: after.take(Self::CONTEXT_CHARS).map(printable).collect(),
        }
    }
}

/// Something that the reader decided for the user, and so must tell.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    Skipped(TextPosition),
    SkippedMore(usize),
    /// The board is the one in the comment, the string or the array that starts on this line of a program.
    FromSource {
        line: usize,
    },
    /// The input has this many cases, and the first was read.
    FirstOfCases(usize),
    /// Every row starts with `# `. That was taken for a wall, though it could be a comment mark.
    WallsLikeComment,
    /// K was taken from words beside the board.
    KFromText {
        k: u64,
        line: usize,
    },
    /// With no size line to go by, the rows on both sides of a blank line were taken as one board.
    JoinedAcrossGap {
        line: usize,
    },
}
