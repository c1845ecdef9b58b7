//! What the rest of the program asks of a text: its one board, or a list of its cases to pick from.

use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools as _;

use super::find::{Finder, Found};
use super::notices::notices;
use super::reading::{CountedCase, Mismatch};
use super::sheet::{NamedK, Part, Sheet};
use super::{ends, graph, recognise, stray_numbers};
use crate::input::{Form, Input, Passage, count_line_breaks};
use crate::puzzle::{Board, Fault, Kind};
use crate::scenario::error::{Cause, GraphError, Notice, ReadError, TextPosition};

/// A valid board, with what was skipped or assumed on the way.
type ReadResult = Result<(Board, Vec<Notice>), ReadError>;

/// What the user has said about an input.
#[derive(Clone, Copy)]
pub(in crate::scenario) struct Told {
    pub puzzle: Option<Kind>,
    /// The problem has no K, so a number that is not called K is none.
    pub lacks_k: bool,
}

/// The one board in `text`, or the first of the cases that the judge gives together.
pub(in crate::scenario) fn read(text: &str, told: Told) -> ReadResult {
    match told.puzzle {
        Some(Kind::GRAPH) => accept_graph(text, graph::read(text)),
        Some(_) => read_grid(text, told),
        None => {
            if let Some(large) = graph::recognise_large(text) {
                return accept_graph(text, Ok(large));
            }
            read_grid(text, told).or_else(|error| match graph::recognise(text) {
                Some(outcome) if is_likelier_graph(&outcome, &error.cause) => accept_graph(text, outcome),
                _ => Err(error),
            })
        }
    }
}

/// Whether to go by what the graph's reader has made of a text, when the other puzzles have refused it for `cause`.
fn is_likelier_graph(outcome: &graph::Outcome, cause: &Cause) -> bool {
    match cause {
        // The user would be asked which board they mean. Some lines of a graph may pass for tiny ones.
        Cause::Ambiguous(_) | Cause::SecondBoard => match outcome {
            Ok(_) => true,
            Err(Mismatch { cause: Cause::Graph(GraphError::Weights), .. }) => *cause == Cause::SecondBoard,
            Err(mismatch) => matches!(
                mismatch.cause,
                Cause::Graph(GraphError::Cases(_) | GraphError::Calls | GraphError::PathsOrLists)
            ),
        },
        // The cases of a knight are pairs of numbers too, below numbers that a graph has no use for.
        Cause::CaseCount { .. } | Cause::Fault(_, Fault::OffBoard { .. }) => {
            outcome.as_ref().is_ok_and(|found| found.skipped.is_empty())
        }
        _ => true,
    }
}

fn accept_graph(text: &str, outcome: graph::Outcome) -> ReadResult {
    let found = outcome.map_err(|mismatch| mismatch.into_error(text))?;
    let skipped = found.skipped.iter().map(|&place| Notice::Skipped(TextPosition::of(text, place)));
    let in_source = found.in_source.map(|place| Notice::FromSource { line: TextPosition::of(text, place).line });
    Ok((Board::of_graph(found.graph), skipped.chain(in_source).collect()))
}

/// The same, for any puzzle but the graph.
fn read_grid(text: &str, told: Told) -> ReadResult {
    let finder = Finder::new(text, told.puzzle)?;
    let mut boards = finder.boards()?;
    if let Some(second) = boards.get(1) {
        return Err(Cause::SecondBoard.at(text, second.part.start));
    }
    let only = boards.pop().ok_or(Cause::NoBoard)?;

    let has_walls_like_comment = finder.has_walls_like_comment(&only);
    let (board, mut notices) = accept(text, only, told)?;
    if has_walls_like_comment {
        notices.push(Notice::WallsLikeComment);
    }
    Ok((board, notices))
}

/// The board that was found, unless a number beside it leaves its K in doubt.
fn accept(text: &str, Found { part, outcome }: Found<'_>, told: Told) -> ReadResult {
    let located = |mismatch: Mismatch| mismatch.into_error(text);
    let reading = outcome.map_err(located)?;
    stray_numbers::check_named_ks(part, &reading).map_err(located)?;
    if !told.lacks_k {
        stray_numbers::check_unnamed_numbers(part, &reading).map_err(located)?;
    }
    let notices = notices(text, part, &reading);
    Ok((reading.board, notices))
}

/// One of the boards in a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Case {
    /// Its lines, to show in a list. It is not read from them.
    pub text: String,
    /// Where it starts in the whole text, from 1.
    pub line: usize,
    /// The puzzle, if the case is only a few of the numbers that identified it.
    pub kind: Option<Kind>,
    content: Content,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Content {
    Numbers { kind: Kind, numbers: Vec<u64>, form: Form },
    Part(Address),
}

/// Where a part is. A case outlives the [`Input`] that it was found in, so it keeps this and has its passage read again.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Address {
    whole_text: Arc<str>,
    passage: Arc<Passage>,
    places: Range<usize>,
    outer_ks: Vec<NamedK>,
}

impl Case {
    fn of_numbers(kind: Kind, case: CountedCase, form: Form, line: usize) -> Self {
        // As the judge writes it: the side, and then a line for each end.
        let text = case.numbers.rchunks(2).rev().map(|numbers| numbers.iter().join(" ")).join("\n");
        Self { text, line, kind: Some(kind), content: Content::Numbers { kind, numbers: case.numbers, form } }
    }

    fn of_part(part: Part<'_>, whole_text: &Arc<str>, line: usize) -> Self {
        let text = part.lines.iter().map(|line| line.source.words().map(|word| word.text).join(" ")).join("\n");
        let address = Address {
            whole_text: Arc::clone(whole_text),
            passage: Arc::clone(&part.sheet.passage),
            places: part.start..part.end,
            outer_ks: part.sheet.outer_ks.clone(),
        };
        Self { text, line, kind: None, content: Content::Part(address) }
    }

    /// Its errors and notices name the lines of the whole text.
    pub(in crate::scenario) fn read(&self, told: Told) -> ReadResult {
        match &self.content {
            Content::Numbers { kind, numbers, form } => {
                let notices =
                    if *form == Form::Whole { Vec::new() } else { vec![Notice::FromSource { line: self.line }] };
                Ok((ends::board_of(*kind, numbers)?, notices))
            }
            Content::Part(Address { whole_text, passage, places, outer_ks }) => {
                let sheet = Sheet::new(Arc::clone(passage), &Input::read(whole_text, passage)?, outer_ks.clone());
                let part = sheet.whole().between(places.clone());
                accept(whole_text, Found { part, outcome: recognise::read(part, told.puzzle) }, told)
            }
        }
    }
}

/// Every board in `text`, in order.
pub(in crate::scenario) fn cases(text: &str, puzzle: Option<Kind>) -> Result<Vec<Case>, ReadError> {
    let is_graph = |(board, _): (Board, _)| board.graph.is_some();
    if puzzle == Some(Kind::GRAPH)
        || (puzzle.is_none()
            && graph::recognise(text).is_some()
            && read(text, Told { puzzle, lacks_k: false }).is_ok_and(is_graph))
    {
        return Ok(Vec::new());
    }
    let finder = Finder::new(text, puzzle)?;
    let whole_text = Arc::from(text);
    let mut lines = LineCounter { text, place: 0, line: 1 };

    let mut cases = Vec::new();
    for Found { part, outcome } in finder.boards()? {
        match outcome {
            Ok(reading) if reading.counted_cases.len() > 1 => {
                for case in reading.counted_cases {
                    let line = lines.line_at(case.place);
                    cases.push(Case::of_numbers(reading.board.kind, case, part.form(), line));
                }
            }
            _ => cases.push(Case::of_part(part, &whole_text, lines.line_at(part.start))),
        }
    }
    Ok(cases)
}

/// Finds the lines of rising places, and goes through the text only once.
struct LineCounter<'a> {
    text: &'a str,
    place: usize,
    line: usize,
}

impl LineCounter<'_> {
    fn line_at(&mut self, place: usize) -> usize {
        self.line += count_line_breaks(&self.text[self.place..place]);
        self.place = place;
        self.line
    }
}
