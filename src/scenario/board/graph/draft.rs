//! A graph whose vertices are known only by their names, as they are met in a text.

use std::borrow::Cow;

use indexmap::IndexSet;
use itertools::Itertools as _;
use rustc_hash::FxBuildHasher;
use unicode_normalization::UnicodeNormalization as _;

use super::mistake;
use crate::input::Word;
use crate::puzzle::{Graph, GraphBoard, Names, Vertex};
use crate::scenario::board::reading::Mismatch;
use crate::scenario::error::GraphError;

/// How one vertex is said to lead to another.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Link {
    /// Two names side by side, which may be any two words.
    Pair,
    Dash,
    Arrow,
    /// The second stands in the adjacency list of the first.
    Listed,
}

#[derive(Default)]
pub(super) struct Draft<'a> {
    /// In the order in which they are first named. Here a vertex is its index among these.
    names: IndexSet<Cow<'a, str>, FxBuildHasher>,
    links: Vec<(Link, [usize; 2])>,
    /// The vertices that have a list, in the order of those.
    heads: IndexSet<usize, FxBuildHasher>,
    pub start: Option<Word<'a>>,
    pub goal: Option<Word<'a>>,
}

impl<'a> Draft<'a> {
    pub fn link(&mut self, link: Link, from: &'a str, to: &'a str) {
        let ends = [from, to].map(|name| self.names.insert_full(spelling(name)).0);
        self.links.push((link, ends));
    }

    pub fn list(&mut self, head: &'a str, neighbours: impl IntoIterator<Item = &'a str>) {
        self.heads.insert(self.names.insert_full(spelling(head)).0);
        for neighbour in neighbours {
            self.link(Link::Listed, head, neighbour);
        }
    }

    pub fn has_vertex(&self, name: &str) -> bool {
        self.names.contains(&spelling(name))
    }

    pub fn is_empty(&self) -> bool {
        self.names.is_empty()
    }

    pub fn has_only_numbers(&self) -> bool {
        self.names.iter().all(|name| name.parse::<u64>().is_ok())
    }

    /// Whether it is more than the cells of a narrow board, or a few words that happen to come in pairs.
    pub fn looks_like_graph(&self) -> bool {
        let is_joined_up = |link| match link {
            Link::Dash | Link::Arrow => true,
            Link::Pair => !self.links.iter().flat_map(|(_, ends)| ends.iter().dedup()).all_unique(),
            Link::Listed => {
                self.links.iter().any(|(_, [_, to])| self.heads.contains(to))
                    || self.names.iter().all(|name| name.chars().count() <= 2)
            }
        };
        // The first line of a board has its size, and the others have only 0 and 1.
        let rows = self.links.get(1..).filter(|rows| !rows.is_empty()).unwrap_or(&self.links);
        let of_bits = rows.iter().filter(|(_, ends)| ends.iter().all(|&end| matches!(&*self.names[end], "0" | "1")));
        let is_like_board = self.links.iter().all(|&(link, _)| link == Link::Pair) && 2 * of_bits.count() > rows.len();
        !is_like_board && self.links.first().is_some_and(|&(link, _)| is_joined_up(link))
    }

    fn has(&self, wanted: Link) -> bool {
        self.links.iter().any(|&(link, _)| link == wanted)
    }

    /// Whether it has edges, and all are undirected.
    fn is_of_edges(&self) -> bool {
        !self.links.is_empty() && !self.has(Link::Arrow) && !self.has(Link::Listed)
    }

    /// The vertices in the order of their lists. Where edges name them, or some numbers have no list, it is ascending order.
    fn order(&self) -> Vec<usize> {
        let all = 0..self.names.len();
        let has_all_lists = self.heads.len() == self.names.len() && !self.is_of_edges();
        if has_all_lists || (self.has(Link::Listed) && !self.has_only_numbers()) {
            self.heads.iter().copied().chain(all.filter(|index| !self.heads.contains(index))).collect()
        } else {
            all.sorted_by(|&a, &b| Names::compare(&self.names[a], &self.names[b])).collect()
        }
    }

    /// The graph. Unless another is given, the first vertex that was named is its start.
    pub fn finish(self) -> Result<GraphBoard, Mismatch> {
        let order = self.order();
        let mut vertex_of = vec![0; order.len()];
        for (vertex, &index) in (0..).zip(&order) {
            vertex_of[index] = vertex;
        }
        let end = |name: Word<'_>| match self.names.get_index_of(&spelling(name.text)) {
            Some(index) => Ok(vertex_of[index]),
            None => Err(mistake(name.place, GraphError::NoSuchVertex(name.text.to_owned()))),
        };
        let start = Some(self.start.map_or(Ok(vertex_of[0]), end)?);
        let goal = self.goal.map(end).transpose()?;

        let names = Names::new(order.iter().map(|&index| self.names[index].as_ref().into()).collect());
        let links = self.links.iter().map(|&(link, ends)| (link, ends.map(|index| vertex_of[index])));
        if self.is_of_edges() {
            return Ok(GraphBoard {
                start,
                goal,
                ..GraphBoard::of_edges(names, links.map(|(_, ends)| ends).collect())
            });
        }
        let arcs = |(link, [from, to]): (Link, [Vertex; 2])| {
            std::iter::once([from, to]).chain(matches!(link, Link::Pair | Link::Dash).then_some([to, from]))
        };
        let graph = Graph::new(names, links.flat_map(arcs));
        let graph = if self.has(Link::Listed) { graph } else { graph.sorted() };
        Ok(GraphBoard { start, goal, ..GraphBoard::of_lists(graph) })
    }
}

/// Names that look the same are one vertex, though macOS may store Hangul letter by letter, and a page may have
/// no-break spaces.
fn spelling(name: &str) -> Cow<'_, str> {
    if name.is_ascii() {
        return name.into();
    }
    name.nfc().map(|letter| if letter.is_whitespace() { ' ' } else { letter }).collect()
}
