//! A graph as a program writes it: a dict of lists, a list of pairs, or a list of lists.

use std::iter::Peekable;

use itertools::Itertools as _;
use rustc_hash::FxHashSet;

use super::draft::{Draft, Link};
use super::statement::{Statement, end};
use super::tokens::{Token, tokens};
use super::{Found, Meant, Outcome, mistake};
use crate::input::{MAX_SOURCE_BYTES, Word};
use crate::scenario::error::GraphError;

/// A dict of lists of pairs is three deep.
const MAX_DEPTH: usize = 3;

enum Value<'a> {
    Name(&'a str),
    /// In any brackets.
    List(Vec<Self>),
    Dict(Vec<(&'a str, Self)>),
}

/// What a literal is, if it is a graph at all.
enum Shape<'a> {
    Plain(Draft<'a>),
    Weighted,
}

/// The first literal in `text` that is a graph.
pub(super) fn read(text: &str, meant: Meant) -> Option<Outcome> {
    if text.len() > MAX_SOURCE_BYTES && !text.trim_start().starts_with(['[', '{']) {
        return None;
    }
    literals(text).find_map(|(place, value)| graph_of(text, place, &value, meant))
}

/// `None` if the `value` at this `place` of `text` is no graph.
fn graph_of(text: &str, place: usize, value: &Value<'_>, meant: Meant) -> Option<Outcome> {
    let index_names = (0..value.items().len()).map(|index| index.to_string()).collect_vec();
    let Shape::Plain(mut draft) = shape(value, &index_names)? else {
        return Some(Err(mistake(place, GraphError::Weights)));
    };
    if draft.is_empty() || (meant == Meant::Perhaps && !draft.looks_like_graph()) {
        return None;
    }
    let in_source = text[..place].trim().contains('\n').then_some(place);
    add_ends(text, &mut draft);
    Some(draft.finish().map(|graph| Found { in_source, ..graph.into() }))
}

/// Notes the `start = A` and `goal = B` that stand anywhere in `text`. Such a variable may be anything, so it must name
/// a vertex. Where an `n` says how many there are, that may be one with no edge.
fn add_ends<'a>(text: &'a str, draft: &mut Draft<'a>) {
    let assignments = tokens(Word { text, place: 0 }).tuple_windows().filter_map(|window| match window {
        (Token::Name(key), Token::Sign('='), Token::Name(value)) => Some((key.text, value)),
        _ => None,
    });
    let count = assignments.clone().find(|&(key, _)| key == "n").and_then(|(_, value)| value.digits_value());
    for (key, name) in assignments {
        let Some(end) = end(key, name) else { continue };
        if !draft.has_vertex(name.text) {
            if name.digits_value().is_none_or(|number| Some(number) > count) {
                continue;
            }
            draft.list(name.text, []);
        }
        match end {
            Statement::Start(_) => draft.start = Some(name),
            _ => draft.goal = Some(name),
        }
    }
}

/// Each value that opens the text or follows a `=`, with its place.
fn literals(text: &str) -> impl Iterator<Item = (usize, Value<'_>)> {
    let starts = std::iter::once(0).chain(text.match_indices('=').map(|(place, _)| place + 1));
    starts.filter_map(|place| {
        let mut tokens = tokens(Word { text: &text[place..], place }).peekable();
        Some((place, value(&mut tokens, MAX_DEPTH)?))
    })
}

fn value<'a>(tokens: &mut Peekable<impl Iterator<Item = Token<'a>>>, depth: usize) -> Option<Value<'a>> {
    let closing = match tokens.next()? {
        Token::Name(name) if name.text == "set" && tokens.next_if_eq(&Token::Sign('(')).is_some() => {
            let inner =
                if tokens.peek()? == &Token::Sign(')') { Value::List(Vec::new()) } else { value(tokens, depth)? };
            return (tokens.next()? == Token::Sign(')')).then_some(inner);
        }
        Token::Name(name) => return Some(Value::Name(name.text)),
        Token::Sign('[') => ']',
        Token::Sign('(') => ')',
        Token::Sign('{') => '}',
        _ => return None,
    };
    let depth = depth.checked_sub(1)?;
    let mut items = Vec::new();
    let mut entries = Vec::new();
    while tokens.next_if_eq(&Token::Sign(closing)).is_none() {
        match value(tokens, depth)? {
            Value::Name(key) if tokens.next_if_eq(&Token::Sign(':')).is_some() => {
                entries.push((key, value(tokens, depth)?));
            }
            item => items.push(item),
        }
        if tokens.peek()? != &Token::Sign(closing) {
            tokens.next_if_eq(&Token::Sign(','))?;
        }
    }
    Some(if entries.is_empty() { Value::List(items) } else { Value::Dict(entries) })
}

impl<'a> Value<'a> {
    fn items(&self) -> &[Self] {
        if let Self::List(items) = self { items } else { &[] }
    }

    /// `None` unless it is a list of nothing but names.
    fn names(&self) -> Option<Vec<&'a str>> {
        let Self::List(items) = self else { return None };
        items.iter().map(|item| if let Self::Name(name) = item { Some(*name) } else { None }).collect()
    }

    /// Whether it gives a number with each neighbour, as `{"B": 4}` and `[("B", 4)]` do.
    fn has_weights(&self) -> bool {
        match self {
            Self::Name(_) => false,
            Self::Dict(entries) => entries.iter().all(|(_, weight)| matches!(weight, Self::Name(_))),
            Self::List(items) => items.iter().all(|item| item.names().is_some_and(|pair| pair.len() == 2)),
        }
    }
}

/// `index_names` has the name of each place in a list.
fn shape<'a>(value: &Value<'a>, index_names: &'a [String]) -> Option<Shape<'a>> {
    let mut draft = Draft::default();
    if let Value::Dict(entries) = value {
        for (head, list) in entries {
            match list.names() {
                Some(neighbours) => draft.list(head, neighbours),
                None => return entries.iter().all(|(_, list)| list.has_weights()).then_some(Shape::Weighted),
            }
        }
        return Some(Shape::Plain(draft));
    }

    let lists = value.items().iter().map(Value::names).collect::<Option<Vec<_>>>()?;
    let is_mutual = is_mutual(&lists);
    if lists.iter().all(|list| list.len() == 2) && !is_mutual {
        for pair in &lists {
            draft.link(Link::Pair, pair[0], pair[1]);
        }
        return Some(Shape::Plain(draft));
    }

    // Triples are edges with weights, unless they could be a board: 3×3 tiles, or rows that end in 0, 1 or 2.
    let is_edge_with_weight =
        |list: &Vec<&str>| matches!(list[..], [from, to, weight] if from != to && weight.parse::<u32>().is_ok());
    if lists.len() != 3
        && !is_mutual
        && lists.iter().all(is_edge_with_weight)
        && lists.iter().any(|list| !matches!(list[2], "0" | "1" | "2"))
    {
        return Some(Shape::Weighted);
    }

    // Lists by index. Those of one length are far more often the rows of a board, unless each edge is in both.
    let is_index = |name: &&str| name.parse().is_ok_and(|index: usize| index < lists.len());
    if (lists.iter().map(Vec::len).all_equal() && !is_mutual) || !lists.iter().flatten().all(is_index) {
        return None;
    }
    let counts_from_one = lists[0].is_empty() && !lists.iter().flatten().contains(&"0");
    for (head, list) in index_names.iter().zip(lists).skip(counts_from_one.into()) {
        draft.list(head, list);
    }
    Some(Shape::Plain(draft))
}

/// Whether, taken as lists by index, each edge stands in the lists of both its ends. Pairs do not do that by chance.
fn is_mutual(lists: &[Vec<&str>]) -> bool {
    let arcs =
        lists.iter().enumerate().flat_map(|(from, list)| list.iter().map(move |to| Some([from, to.parse().ok()?])));
    let arcs: Option<FxHashSet<[usize; 2]>> = arcs.collect();
    arcs.is_some_and(|arcs| arcs.len() > 2 && arcs.iter().all(|&[from, to]| from != to && arcs.contains(&[to, from])))
}
