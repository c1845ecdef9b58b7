//! Errors and notices in words.

use std::io::ErrorKind;

use itertools::Itertools as _;
use unicode_width::UnicodeWidthStr as _;

use super::{Lang, t};
use crate::input::{FileError, MAX_FILE_BYTES, MAX_LINES, MAX_TEXT_BYTES, TextError};
use crate::puzzle::{Fault, GraphBoard, Kind, Schema, SizeLine, Supply};
use crate::scenario::GraphError;
use crate::scenario::{
    Cause, Course, Hint, MAX_BOARDS, Notice, OwnQuestion, ReadError, Scenario, TextPosition, VERSION, link,
};
use crate::search::{SettingsError, nearest};

/// A user's text, short enough for a message and harmless to a terminal.
fn excerpt(text: &str) -> String {
    const MAX_CHARS: usize = 80;
    let printable = |character: char| if character.is_control() { '?' } else { character };
    let mut excerpt: String = text.chars().take(MAX_CHARS).map(printable).collect();
    if text.chars().nth(MAX_CHARS).is_some() {
        excerpt.push('…');
    }
    excerpt
}

impl TextPosition {
    /// The line, with a caret under the spot.
    pub fn snippet(&self) -> String {
        format!("  {}{}\n  {}^", self.before, self.after, " ".repeat(self.before.width()))
    }
}

impl Lang {
    pub fn read_error(self, error: &ReadError) -> String {
        let cause = self.cause(&error.cause);
        match (&error.position, &error.cause) {
            (None, _) => cause,
            (
                Some(position),
                Cause::RowCount { .. } | Cause::ColCount { .. } | Cause::RowWidth { .. } | Cause::SecondBoard,
            ) => {
                t!(self, "error-at-line", line = position.line, cause)
            }
            (Some(position), _) => t!(self, "error-at", line = position.line, column = position.column, cause),
        }
    }

    /// A line for each file that has been left out of a course.
    pub fn damaged_files(self, course: &Course) -> impl Iterator<Item = String> {
        course.damaged().map(move |(path, error)| {
            // One bad name in an order costs only that name.
            let is_one_name =
                matches!(error.cause, Cause::NoSuchLesson(_) | Cause::SeveralLessons(_) | Cause::ListedTwice(_));
            let id = if is_one_name { "course-misordered" } else { "course-damaged" };
            t!(self, id, file = path.display(), cause = self.read_error(error))
        })
    }

    /// What may help with the error, to be shown below it.
    pub fn hint(self, error: &ReadError) -> Option<String> {
        Some(match error.hint? {
            Hint::WithoutK(kind) => {
                t!(self, "hint-without-k", floor = char::from(kind.format().floor()), puzzle = kind.name())
            }
            Hint::Puzzles => {
                let named = |kind: &Kind| match itertools::join(kind.problems(), ", ") {
                    none if none.is_empty() => kind.name().to_owned(),
                    problems => format!("{} ({problems})", kind.name()),
                };
                t!(self, "hint-puzzles", puzzles = Kind::ALL.iter().map(named).join(", "))
            }
        })
    }

    /// What the judge's input is made of.
    pub fn input_of(self, kind: Kind) -> String {
        match kind.format().size_line {
            SizeLine::Side => t!(self, "input-side"),
            SizeLine::RowsCols => t!(self, "input-sized", numbers = "rows cols"),
            SizeLine::RowsColsK => t!(self, "input-sized", numbers = "rows cols K"),
            SizeLine::ColsRows => t!(self, "input-sized", numbers = "cols rows"),
            SizeLine::KColsRows => t!(self, "input-k-first"),
            SizeLine::ColsRowsFloors => t!(self, "input-floors"),
            SizeLine::Fixed(side) => t!(self, "input-fixed", side),
            SizeLine::LineEnds => t!(self, "input-line"),
            SizeLine::SquareEnds => t!(self, "input-cases"),
            SizeLine::Graph => t!(self, "input-graph"),
        }
    }

    fn cause(self, cause: &Cause) -> String {
        match cause {
            Cause::File(FileError::Io(kind)) => self.io_error(*kind),
            Cause::File(FileError::TooLarge) => t!(self, "error-file-too-large", mebibytes = MAX_FILE_BYTES >> 20),
            Cause::TooLargeForBrowser { limit } => {
                t!(self, "error-browser-bytes", kibibytes = self.count(*limit as u64 >> 10))
            }
            Cause::Text(TextError::TooLarge) => t!(self, "error-file-too-large", mebibytes = MAX_TEXT_BYTES >> 20),
            Cause::TooManyBoards => t!(self, "error-too-many-boards", limit = self.count(MAX_BOARDS as u64)),
            Cause::Text(TextError::TooManyLines) => {
                t!(self, "error-too-many-lines", limit = self.count(MAX_LINES as u64))
            }
            Cause::File(FileError::NotText) => t!(self, "error-not-text"),
            Cause::NoBoard => t!(self, "error-no-board"),
            Cause::NoBoardInProgram => t!(self, "error-no-board-in-program"),
            Cause::RowCount { said, found } => t!(self, "error-row-count", said, found),
            Cause::ColCount { said, found } => t!(self, "error-col-count", said, found),
            Cause::RowWidth { expected, found } => t!(self, "error-row-width", expected, found),
            Cause::UnknownCell { cell, kind } => {
                let known = kind.format().symbols.iter().map(|symbol| symbol.spelling()).join(" ");
                t!(self, "error-unknown-cell", cell = excerpt(&cell.to_string()), puzzle = kind.name(), known)
            }
            Cause::EmptyCell => t!(self, "error-empty-cell"),
            Cause::SecondBoard => t!(self, "error-second-board"),
            Cause::NoSuchCase { given, count } => t!(self, "error-no-such-case", given, count),
            Cause::NotTheInputOf(kind) => t!(self, "error-input", puzzle = kind.name(), input = self.input_of(*kind)),
            Cause::CaseCount { said, found } => t!(self, "error-case-count", said, found),
            Cause::FloorHeight { expected, found } => {
                t!(self, "error-floor-height", expected, found)
            }
            Cause::UnclearK(k) => t!(self, "error-unclear-k", k),
            Cause::TwoKs(first, second) => t!(self, "error-two-ks", first, second),
            Cause::UnwantedK(kind) => {
                t!(self, "error-unwanted-k", problem = kind.problems().next().unwrap_or_default(), puzzle = kind.name())
            }
            Cause::StrayK(kind) => self.has_no_k(*kind),
            Cause::Ambiguous(kinds) => {
                t!(self, "error-ambiguous", puzzles = kinds.iter().map(|kind| kind.name()).join(", "))
            }
            Cause::Fault(kind, fault) => self.fault(*kind, fault),
            Cause::Graph(error) => self.graph_error(error),
            Cause::Settings(error) => self.settings_error(error),
            Cause::Syntax(detail) => {
                t!(self, "error-syntax", detail = detail.split(char::is_control).map(excerpt).take(2).join(" "))
            }
            Cause::UnknownName { given, known } => self.unknown_name(given, nearest(given, known), &known.join(", ")),
            Cause::UnclearNone(field) => t!(self, "error-unclear-none", field),
            Cause::TooManyBookmarks => {
                t!(self, "error-too-many-bookmarks", limit = self.count(Scenario::MAX_BOOKMARKS as u64))
            }
            Cause::MissingField(field) => t!(self, "error-missing-field", field),
            Cause::Version(version) if *version > VERSION => {
                t!(self, "error-newer-version", version, known = VERSION)
            }
            Cause::Version(version) => t!(self, "error-wrong-version", version),
            Cause::TwinBookmarks(pop) => t!(self, "error-twin-bookmarks", pop),
            Cause::EventsDamaged => t!(self, "error-events-damaged"),
            Cause::RunHasNoBoard => t!(self, "error-run-has-no-board"),
            Cause::NotAScenario => t!(self, "error-not-a-scenario"),
            Cause::NoLessons => t!(self, "error-no-lessons"),
            Cause::FolderTooLarge => {
                let files = self.count(Course::MAX_FILES as u64);
                t!(self, "error-folder-too-large", files, mebibytes = MAX_FILE_BYTES >> 20)
            }
            Cause::NoIndex => t!(self, "error-no-index", file = Course::INDEX_FILE),
            Cause::TwoQuestions(pop) => t!(self, "error-two-questions", pop),
            Cause::BadStaging(pop) => t!(self, "error-bad-staging", pop),
            Cause::NoSuchLesson(name) => t!(self, "error-no-such-lesson", name),
            Cause::SeveralLessons(name) => t!(self, "error-several-lessons", name),
            Cause::ListedTwice(name) => t!(self, "error-listed-twice", name),
            Cause::OrderInChapter => t!(self, "error-order-in-chapter"),
            Cause::BadChoices(pop) => t!(self, "error-bad-choices", pop, most = OwnQuestion::MAX_CHOICES),
            Cause::LinkDamaged => t!(self, "error-link-damaged"),
            Cause::LinkTooLarge => {
                let chars = self.count(link::MAX_CHARS as u64);
                t!(self, "error-link-too-large", chars, mebibytes = link::MAX_UNPACKED_BYTES >> 20)
            }
            Cause::LinkVersion(version) => t!(self, "error-link-newer", version),
        }
    }

    fn graph_error(self, error: &GraphError) -> String {
        let or_edge = |cause, may_be_edge| {
            if may_be_edge { format!("{cause}. {}", t!(self, "error-size-or-edge")) } else { cause }
        };
        match *error {
            GraphError::EdgeCount { said, found, may_be_edge } => {
                or_edge(t!(self, "error-edge-count", said, found), may_be_edge)
            }
            GraphError::VertexCount => t!(self, "error-vertex-count", limit = self.count(GraphBoard::MAX_VERTICES)),
            GraphError::OutOfRange { number, first, last, may_be_edge } => {
                or_edge(t!(self, "error-vertex-range", number, first, last), may_be_edge)
            }
            GraphError::NoSuchVertex(ref name) => t!(self, "error-no-such-vertex", name = excerpt(name)),
            GraphError::NotAnEdge => t!(self, "error-not-an-edge"),
            GraphError::Cases(count) => t!(self, "error-graph-cases", count),
            GraphError::PathsOrLists => t!(self, "error-paths-or-lists"),
            GraphError::Calls => t!(self, "error-edge-calls"),
            GraphError::Weights => t!(self, "error-weights"),
            GraphError::Places { vertices, found } => t!(self, "error-places", vertices, found),
        }
    }

    pub fn has_no_k(self, kind: Kind) -> String {
        let others = Kind::ALL.iter().filter(|other| other.format().has_k()).map(|other| other.name()).join(", ");
        t!(self, "error-no-k", puzzle = kind.name(), others)
    }

    pub fn unknown_name(self, given: &str, nearest: Option<String>, known: &str) -> String {
        match nearest {
            Some(nearest) => t!(self, "error-did-you-mean", given = excerpt(given), nearest),
            None => t!(self, "error-unknown-name", given = excerpt(given), known),
        }
    }

    pub fn io_error(self, kind: ErrorKind) -> String {
        match kind {
            ErrorKind::NotFound | ErrorKind::NotADirectory => t!(self, "io-not-found"),
            ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => t!(self, "io-not-allowed"),
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => t!(self, "io-full"),
            ErrorKind::FileTooLarge => t!(self, "io-too-large", mebibytes = MAX_FILE_BYTES >> 20),
            ErrorKind::IsADirectory => t!(self, "io-folder"),
            other => t!(self, "io-other", detail = other),
        }
    }

    pub fn fault(self, kind: Kind, fault: &Fault) -> String {
        match *fault {
            Fault::Count { symbol, found, .. } => {
                let thing = self.look(symbol.look);
                let cell = symbol.spelling();
                let wanted = match symbol.supply {
                    Supply::Exactly(count) => count,
                    Supply::Bar => 3,
                    Supply::Any | Supply::AtLeastOne | Supply::AtMostOne => 1,
                };
                let puzzle = kind.name();
                t!(self, "fault-count", puzzle, thing, cell, wanted, found)
            }
            Fault::NotStraight { symbol, .. } => {
                t!(self, "fault-not-straight", cell = symbol.spelling(), thing = self.look(symbol.look))
            }
            Fault::BlockedCorner { at } => {
                let floor = char::from(kind.format().floor());
                t!(self, "fault-blocked-corner", cell = at, puzzle = kind.name(), floor)
            }
            Fault::OpenRim { at } => t!(self, "fault-open-rim", cell = at),
            Fault::WrongSize { side } => t!(self, "fault-wrong-size", puzzle = kind.name(), side),
            Fault::OffBoard { row, col, side } => t!(self, "fault-off-board", row, col, side),
            Fault::TooManyStates { cells, limit } => {
                let cells = self.count(cells);
                t!(self, "fault-too-many-states", cells, limit = self.count(limit), power = limit.ilog2())
            }
        }
    }

    pub fn settings_error(self, error: &SettingsError) -> String {
        match error {
            SettingsError::Order { given, usual } => t!(self, "error-order", given = excerpt(given), letters = usual),
            SettingsError::OrderOfGraph => t!(self, "error-order-of-graph"),
            SettingsError::Limit { given } => t!(self, "error-limit", given = excerpt(given)),
            SettingsError::Variation { given, known } => {
                let has_it =
                    |schema: &Schema| schema.variations().into_iter().any(|each| schema.name_of(each) == *given);
                if Kind::ALL.iter().any(|other| has_it(other.schema())) {
                    t!(self, "error-other-variation", given, known = known.join(", "))
                } else {
                    self.unknown_name(given, nearest(given, known), &known.join(", "))
                }
            }
        }
    }

    pub fn notice(self, notice: &Notice) -> String {
        match notice {
            Notice::Skipped(position) => t!(self, "notice-skipped", line = position.line, text = position.after.trim()),
            Notice::SkippedMore(count) => t!(self, "notice-skipped-more", count),
            Notice::FromSource { line } => t!(self, "notice-from-source", line),
            Notice::FirstOfCases(count) => t!(self, "notice-first-case", count),
            Notice::WallsLikeComment => t!(self, "notice-walls-like-comment"),
            Notice::KFromText { k, line } => t!(self, "notice-k", k, line),
            Notice::JoinedAcrossGap { line } => t!(self, "notice-joined", line),
        }
    }
}
