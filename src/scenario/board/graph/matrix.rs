//! A graph as an adjacency matrix. Such a text is a board too, so it is read only if the user says that it is a graph.

use itertools::Itertools as _;

use super::statement::{Spaces, Statement, statement};
use super::tokens::{Token, tokens};
use super::{Outcome, lines, mistake};
use crate::input::Word;
use crate::puzzle::{Graph, GraphBoard, Names};
use crate::scenario::error::GraphError;

/// Rows of 0 and 1, in brackets or not. Below a line with their number the vertices count from 1, as on a judge, and
/// otherwise from 0, as in a program.
pub(super) fn read(text: &str) -> Option<Outcome> {
    /// Fewer numbers may be a judge's sizes and an edge.
    const MIN_SIDE: usize = 3;

    let mut ends = [None; 2];
    let mut numbers = Vec::new();
    for line in lines(text) {
        match statement(text, line, Spaces::Separate) {
            Some(Statement::Start(name)) => ends[0] = Some(name),
            Some(Statement::Goal(name)) => ends[1] = Some(name),
            _ => add_numbers(line, &mut numbers)?,
        }
    }
    let side = numbers.len().isqrt();
    let (size, cells) = numbers.split_at(numbers.len() - side * side);
    let first = match *size {
        [] => 0,
        [said] if said as usize == side => 1,
        _ => return None,
    };
    if side < MIN_SIDE || cells[0] > 1 {
        return None;
    }

    let arcs = cells.iter().positions(|&cell| cell == 1).map(|place| [(place / side) as u32, (place % side) as u32]);
    let graph = Graph::new(Names::Numbers { first, count: side as u32 }, arcs);
    let vertex = |name: Word<'_>| {
        graph.names().find(name.text).ok_or_else(|| mistake(name.place, GraphError::NoSuchVertex(name.text.to_owned())))
    };
    let [start, goal] = ends.map(|name| name.map(vertex).transpose());
    Some(start.and_then(|start| Ok(GraphBoard { start, goal: goal?, ..GraphBoard::of_lists(graph) }.into())))
}

/// `None` if the line has more than the name of a variable, signs and bits. The first number of all may be N.
fn add_numbers(line: Word<'_>, numbers: &mut Vec<u64>) -> Option<()> {
    let after_name = line.text.split_once('=').map_or(line.text, |(_, value)| value);
    for token in tokens(Word { text: after_name, place: 0 }) {
        match token {
            Token::Name(name) => numbers.push(name.digits_value().filter(|&number| number <= 1 || numbers.is_empty())?),
            Token::Sign(_) => {}
            Token::Dash | Token::Arrow => return None,
        }
    }
    Some(())
}
