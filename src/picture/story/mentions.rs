//! The states, cells and pieces that a text names. A text is never marked up: they are known by their spelling.

use std::ops::Range;

use crate::picture::graph::is_drawn_whole;
use crate::puzzle::{Cell, Coords, Paint, StateId};
use crate::search::Recording;
use crate::text::Lang;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Named {
    State(StateId),
    /// A row and a column, where a state has more than those.
    Cell(Cell),
    /// One of two pieces, by its colour.
    Piece(Paint),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mention {
    /// In bytes of the text.
    pub range: Range<usize>,
    pub named: Named,
}

/// Finds what texts name in one search.
pub(crate) struct Namer<'a> {
    pub recording: &'a Recording,
    pub pop: u32,
    pub lang: Lang,
    /// The states that the bookmark shows. A bare number may be anything, so it names a state only if it is one of these.
    pub staged: Vec<StateId>,
}

impl Namer<'_> {
    /// In the order of the text. No two overlap.
    pub fn mentions(&self, text: &str) -> Vec<Mention> {
        let words = self.words();
        let vertices = self.vertices(text);
        let mut mentions: Vec<Mention> = Vec::new();
        for (start, _) in text.char_indices() {
            if mentions.last().is_some_and(|last| start < last.range.end) {
                continue;
            }
            let word = || words.iter().find(|(word, _)| is_word_at(text, start, word));
            let vertex = || vertices.iter().find(|(name, _)| is_vertex_at(text, start, name));
            let found = self
                .tuple(&text[start..])
                .or_else(|| vertex().map(|(name, state)| (name.len(), Named::State(*state))))
                .or_else(|| word().map(|(word, named)| (word.len(), *named)));
            mentions.extend(found.map(|(len, named)| Mention { range: start..start + len, named }));
        }
        mentions
    }

    /// What is named by a word and not by numbers in brackets.
    fn words(&self) -> Vec<(String, Named)> {
        let axes = self.recording.axes();
        let mut words: Vec<_> =
            self.staged.iter().map(|&state| (self.lang.state(axes, state), Named::State(state))).collect();
        // A vertex with a name is found by that, in its own case.
        words.retain(|(word, _)| !axes.is_on_graph() || !word.starts_with(char::is_alphabetic));
        if axes.is_pair() {
            let pieces = self.recording.world().pieces(0);
            words.extend(pieces.iter().map(|piece| (self.lang.look(piece.look), Named::Piece(piece.look.paint))));
        }
        words
    }

    /// The vertices whose names are in `text` and are no numbers, which might mean anything.
    fn vertices(&self, text: &str) -> Vec<(String, StateId)> {
        let Some(map) = self.recording.graph_at(self.pop).filter(|map| is_drawn_whole(&map.graph) && !map.is_tree)
        else {
            return Vec::new();
        };
        let names = map.graph.vertices().map(|vertex| (map.graph.names().of(vertex), vertex));
        let named = names.filter(|(name, _)| name.starts_with(char::is_alphabetic) && text.contains(name.as_str()));
        named.filter_map(|(name, vertex)| Some((name, self.recording.at(self.pop).state_on(vertex)?))).collect()
    }

    /// What `text` starts with, if that is `(2, 3)` or `(2, 3) vertical`, and its length.
    fn tuple(&self, text: &str) -> Option<(usize, Named)> {
        let inside = text.strip_prefix('(')?;
        let end = inside.find(|letter: char| !letter.is_ascii_digit() && !", ".contains(letter))?;
        let after = inside[end..].strip_prefix(')')?;
        let values = inside[..end].split(',').map(|number| number.trim().parse().ok());
        let mut values = Coords(values.collect::<Option<_>>()?);
        let mut len = text.len() - after.len();

        let axes = self.recording.axes();
        let names = Lang::names_in(axes).unwrap_or_default().into_iter().map(|name| self.lang.phrase(name));
        let mut names = (0..).zip(names);
        if let Some((value, name)) = names.find(|(_, name)| after.starts_with(' ') && is_word_at(after, 1, name)) {
            values.0.push(value);
            len += 1 + name.len();
        }

        if values.0.len() == axes.fields().len() && !axes.is_line() {
            // A program may write a state in an order of its own, or count from another number.
            let state = axes.id(&values.0).filter(|_| axes.spelled(&values) == values.to_string())?;
            return Some((len, Named::State(state)));
        }
        let [row, col] = values.0[..] else { return None };
        let cell = Cell::new(row.try_into().ok()?, col.try_into().ok()?);
        let map = self.recording.world().map().filter(|map| !map.is_line() && map.floors == 1)?;
        map.grid.contains(cell).then_some((len, Named::Cell(cell)))
    }
}

/// Whether the name of a vertex stands at `start`. "A" and "a" are also articles: it is the vertex in "A waits" and
/// "from A to B", and not in "A queue".
fn is_vertex_at(text: &str, start: usize, name: &str) -> bool {
    if !is_word_at(text, start, name) || !text[start..].starts_with(name) {
        return false;
    }
    let before = text[..start].trim_end();
    let may_be_article = name == "a" || (name == "A" && (before.is_empty() || before.ends_with(['.', '?', '!', ':'])));
    let next = text[start + name.len()..]
        .strip_prefix(' ')
        .and_then(|rest| rest.split(|letter: char| !letter.is_ascii_lowercase()).next());
    let is_before_noun =
        next.is_some_and(|word| !word.is_empty() && !word.ends_with('s') && !["and", "to", "or"].contains(&word));
    !(may_be_article && is_before_noun)
}

/// Whether `word` stands by itself at `start`, in any case. Korean joins its particles on, so those may follow.
fn is_word_at(text: &str, start: usize, word: &str) -> bool {
    let end = start + word.len();
    let is_inside_word = |letter: char| letter.is_ascii_alphanumeric();
    text.get(start..end).is_some_and(|found| found.eq_ignore_ascii_case(word))
        && !word.is_empty()
        && !text[..start].ends_with(is_inside_word)
        && !text[end..].starts_with(is_inside_word)
}
