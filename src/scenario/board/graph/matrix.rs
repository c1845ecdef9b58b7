//! A graph as an adjacency matrix. Such a text is a board too, so it is read only if the user says that it is a graph.

use itertools::Itertools as _;

use super::tokens::{Token, tokens};
use crate::input::Word;
use crate::puzzle::{Graph, GraphBoard, Names};

/// Rows of 0 and 1, in brackets or not. Below a line with their number the vertices count from 1, as on a judge, and
/// otherwise from 0, as in a program.
pub(super) fn read(text: &str) -> Option<GraphBoard> {
    /// Fewer numbers may be a judge's sizes and an edge.
    const MIN_SIDE: usize = 3;

    let after_name = text.split_once('=').map_or(text, |(_, value)| value);
    let mut numbers = Vec::new();
    for token in tokens(Word { text: after_name, place: 0 }) {
        match token {
            Token::Name(name) => numbers.push(name.digits_value().filter(|&number| number <= 1 || numbers.is_empty())?),
            Token::Sign(_) => {}
            Token::Dash | Token::Arrow => return None,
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
    Some(GraphBoard::of_lists(Graph::new(Names::Numbers { first, count: side as u32 }, arcs)))
}
