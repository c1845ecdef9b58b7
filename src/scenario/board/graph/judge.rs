//! A graph as a judge gives it: `N M [S [T]]`, and then a line of two numbers for each edge.

use arrayvec::ArrayVec;

use super::tokens::{Token, tokens};
use super::{Found, MAX_OTHER_LINES, Meant, Outcome, lines, mistake};
use crate::input::Word;
use crate::puzzle::{GraphBoard, Names, Vertex};
use crate::scenario::board::reading::Mismatch;
use crate::scenario::error::GraphError;

/// A line of up to four numbers.
type Numbers = ArrayVec<u32, 4>;

/// What the first line says, or the first two.
struct Sizes {
    place: usize,
    vertices: u32,
    edges: u32,
    /// The start and the goal, as far as they are given.
    ends: Vec<u32>,
    /// How many numbers stand on its first line.
    width: usize,
}

/// The lines of a text, sorted by what they look like.
struct Sheet {
    sizes: Sizes,
    edges: Vec<[u32; 2]>,
    /// Where each of `edges` stands.
    places: Vec<usize>,
    /// Where the first edge with a third number stands.
    first_weight: Option<usize>,
    /// The first line that is no edge and has edges below it.
    stray: Option<usize>,
    skipped: Vec<usize>,
}

/// `None` if the first line of numbers is no size line.
pub(super) fn read<'a>(lines: impl Iterator<Item = Word<'a>>, meant: Meant) -> Option<Outcome> {
    let sheet = Sheet::of(lines)?;
    sheet.starts_with_sizes(meant).then(|| sheet.graph())
}

/// The number of cases, and then as many graphs. One is read, and more are refused rather than merged.
pub(super) fn read_cases(text: &str) -> Option<Outcome> {
    let first = lines(text).next()?;
    let [count] = *numbers(first)? else { return None };
    let mut rest = lines(text).skip(1).map(numbers);
    let mut has_vertex_past_one = false;
    for _ in 0..count {
        let [vertices, edges, ..] = *rest.next()?? else { return None };
        for _ in 0..edges {
            let [a, b] = *rest.next()?? else { return None };
            has_vertex_past_one |= Some(a.max(b)).filter(|&end| end <= vertices)? > 1;
        }
    }
    if rest.next().is_some() || !has_vertex_past_one {
        return None;
    }
    if count > 1 {
        return Some(Err(mistake(first.place, GraphError::Cases(count))));
    }
    read(lines(text).skip(1), Meant::Surely)
}

fn numbers(line: Word<'_>) -> Option<Numbers> {
    let mut numbers = Numbers::new();
    // Nearly every line is plain digits, and there may be hundreds of thousands.
    if line.text.split(' ').all(|word| word.parse().is_ok_and(|number| numbers.try_push(number).is_ok())) {
        return Some(numbers);
    }
    numbers.clear();
    for token in tokens(line) {
        match token {
            Token::Name(name) => numbers.try_push(name.digits_value()?.try_into().unwrap_or(u32::MAX)).ok()?,
            Token::Sign(',') => {}
            _ => return None,
        }
    }
    Some(numbers).filter(|numbers| !numbers.is_empty())
}

impl Sheet {
    fn of<'a>(lines: impl Iterator<Item = Word<'a>>) -> Option<Self> {
        let mut lines = lines.map(|line| (line.place, numbers(line))).peekable();
        let titles = std::iter::from_fn(|| lines.next_if(|(_, numbers)| numbers.is_none()));
        let skipped = titles.take(MAX_OTHER_LINES).map(|(place, _)| place).collect();

        let (place, first) = lines.next()?;
        let first = first?;
        let edges = match *first {
            [_, edges, ..] => edges,
            // Some judges give M a line of its own, and a tree needs none.
            _ => match lines.next_if(|(_, numbers)| numbers.as_ref().is_some_and(|numbers| numbers.len() == 1)) {
                Some((_, second)) => second?[0],
                None => first[0].checked_sub(1)?,
            },
        };
        let ends = first.iter().skip(2).copied().collect();
        let sizes = Sizes { place, vertices: first[0], edges, ends, width: first.len() };

        let mut sheet = Self { sizes, edges: Vec::new(), places: Vec::new(), first_weight: None, stray: None, skipped };
        let mut others = Vec::new();
        for (place, numbers) in lines {
            let is_wanted = sheet.edges.len() < edges as usize;
            match numbers.as_deref() {
                Some(&[a, b]) if is_wanted || others.is_empty() => sheet.add([a, b], place, &mut others),
                Some(&[a, b, _]) if is_wanted => {
                    sheet.first_weight.get_or_insert(place);
                    sheet.add([a, b], place, &mut others);
                }
                _ if others.len() == MAX_OTHER_LINES => return None,
                _ => others.push(place),
            }
        }
        sheet.skipped.append(&mut others);
        Some(sheet)
    }

    fn add(&mut self, edge: [u32; 2], place: usize, lines_above: &mut Vec<usize>) {
        if let Some(&first) = lines_above.first() {
            self.stray.get_or_insert(first);
            lines_above.clear();
        }
        self.edges.push(edge);
        self.places.push(place);
    }

    /// Two numbers may as well be the first edge, and other puzzles start with numbers too.
    fn starts_with_sizes(&self, meant: Meant) -> bool {
        let Sizes { vertices, edges, width, .. } = self.sizes;
        let fitting = self.edges.iter().filter(|edge| edge.iter().all(|&end| end <= vertices)).count();
        let do_all_fit = fitting == self.edges.len();
        let is_count_right = edges as usize == self.edges.len();
        // Below a number by itself, which may be a K, the first pair may be the size of a board.
        let rows = self.edges.iter().skip(usize::from(width == 1 && self.edges.len() > 1));
        let has_only_bits = rows.flatten().all(|&end| end <= 1);
        // A board that is two cells wide has a 2 in its size line, and two numbers alone are the ends of a number line.
        let is_surely_graph = is_count_right && width > 1 && vertices > 2 && edges != 2 && (edges > 0 || width > 2);
        if meant == Meant::Perhaps && has_only_bits && !is_surely_graph {
            return false;
        }
        match width {
            1 => is_count_right && do_all_fit && self.stray.is_none(),
            2 => do_all_fit || (is_count_right && 2 * fitting >= self.edges.len()),
            _ => self.first_weight.is_none() || (is_count_right && do_all_fit) || meant == Meant::Surely,
        }
    }

    fn graph(self) -> Outcome {
        let Sizes { place, vertices: count, edges: said, width, .. } = self.sizes;
        if let Some(weight) = self.first_weight {
            return Err(mistake(weight, GraphError::Weights));
        }
        if let Some(stray) = self.stray {
            return Err(mistake(stray, GraphError::NotAnEdge));
        }
        if said as usize != self.edges.len() {
            let error = GraphError::EdgeCount { said, found: self.edges.len(), may_be_edge: width == 2 };
            return Err(mistake(place, error));
        }
        if !(1..=GraphBoard::MAX_VERTICES).contains(&count) {
            return Err(mistake(place, GraphError::VertexCount));
        }

        let mut mentioned = self.edges.iter().flatten().chain(&self.sizes.ends);
        let counts_from_zero = mentioned.clone().any(|&end| end == 0) && mentioned.all(|&end| end != count);
        let first = u32::from(!counts_from_zero);
        let vertex = |number: u32, place: usize| -> Result<Vertex, Mismatch> {
            let missing = || {
                mistake(
                    place,
                    GraphError::OutOfRange { number, first, last: first + count - 1, may_be_edge: width == 2 },
                )
            };
            number.checked_sub(first).filter(|&vertex| vertex < count).ok_or_else(missing)
        };

        let ends = self.sizes.ends.iter().map(|&end| vertex(end, place)).collect::<Result<Vec<_>, _>>()?;
        let mut edges = self.edges;
        for ([a, b], &place) in edges.iter_mut().zip(&self.places) {
            [*a, *b] = [vertex(*a, place)?, vertex(*b, place)?];
        }
        let graph = GraphBoard {
            start: ends.first().copied().or(counts_from_zero.then_some(0)),
            goal: ends.get(1).copied(),
            ..GraphBoard::of_edges(Names::Numbers { first, count }, edges)
        };
        Ok(Found { skipped: self.skipped, ..graph.into() })
    }
}
