//! A graph as a teacher types it, a line at a time: `A B`, `A - B`, `A -> B`, `A: B C` and `start = A`.

use itertools::Itertools as _;

use super::draft::{Draft, Link};
use super::statement::{Spaces, Statement, end, has_name_of_words, statement};
use super::tokens::{Token, tokens};
use super::{Found, MAX_OTHER_LINES, Meant, Outcome, lines, mistake};
use crate::input::Word;
use crate::scenario::error::GraphError;

/// What a first line that names no vertex starts with: the head of a table, or of a Mermaid chart.
const TITLES: [&str; 9] =
    ["from", "source", "src", "graph", "flowchart", "edges", "adjacency list", "간선", "인접 리스트"];

/// What ends a list, or stands for an empty one.
const NO_VERTEX: [&str; 5] = ["None", "null", "NULL", "nil", "없음"];

pub(super) fn read(text: &str, meant: Meant) -> Option<Outcome> {
    let mut statements = Vec::new();
    let mut others = Vec::new();
    let spaces = if lines(text).any(has_name_of_words) { Spaces::JoinWords } else { Spaces::Separate };
    for line in lines(text).filter(|line| line.text != "}") {
        match statement(text, line, spaces) {
            Some(statement) => statements.push((line, statement)),
            None if others.len() == MAX_OTHER_LINES => return None,
            None => others.push(line),
        }
    }
    if statements.len() <= others.len() && meant == Meant::Perhaps {
        return None;
    }
    if starts_with_title(&statements) {
        others.insert(0, statements.remove(0).0);
    }
    let span = statements.first()?.0.place..statements.last()?.0.place;

    if may_be_lists(&statements) {
        return Some(Err(mistake(span.start, GraphError::PathsOrLists)));
    }
    take_lists_for_ends(&mut statements);

    let has_list =
        |name: &str| statements.iter().any(|(_, other)| matches!(other, Statement::List(head, _) if *head == name));
    let placeholders = NO_VERTEX.into_iter().filter(|name| !has_list(name)).collect_vec();
    let mut draft = Draft::default();
    let mut refused = Vec::new();
    for (line, statement) in statements {
        match statement {
            Statement::Pair([a, b]) => draft.link(Link::Pair, a, b),
            Statement::Chain(links) | Statement::Edges(links) => {
                for (link, from, to) in links {
                    draft.link(link, from, to);
                }
            }
            Statement::List(head, neighbours) => {
                draft.list(head, neighbours.into_iter().filter(|name| !placeholders.contains(name)));
            }
            Statement::Start(name) => draft.start = Some(name),
            Statement::Goal(name) => draft.goal = Some(name),
            Statement::Refused(error) => refused.push(mistake(line.place, error)),
        }
    }
    if refused.len() <= 1 && (draft.is_empty() || (meant == Meant::Perhaps && !draft.looks_like_graph())) {
        return None;
    }
    if let Some(first) = refused.into_iter().next() {
        return Some(Err(first));
    }
    let is_stray = |line: &&Word<'_>| span.contains(&line.place) || is_broken_edge(**line, &draft);
    if let Some(stray) = others.iter().sorted_by_key(|line| line.place).find(is_stray) {
        return Some(Err(mistake(stray.place, GraphError::NotAnEdge)));
    }
    let skipped = others.iter().map(|line| line.place).collect();
    Some(draft.finish().map(|graph| Found { skipped, ..graph.into() }))
}

/// Whether a line that could not be read has a dash or an arrow beside a vertex, as `St. Louis - Salem` has.
fn is_broken_edge(line: Word<'_>, draft: &Draft<'_>) -> bool {
    tokens(line).tuple_windows().any(|pair| match pair {
        (Token::Name(name), Token::Dash | Token::Arrow) | (Token::Dash | Token::Arrow, Token::Name(name)) => {
            draft.has_vertex(name.text)
        }
        _ => false,
    })
}

/// Whether a line has arrows in a row, while each vertex, but for a last one or a `NULL`, has a line of its own.
fn may_be_lists(statements: &[(Word<'_>, Statement<'_>)]) -> bool {
    let is_row_of_arrows = |(_, statement): &(Word<'_>, Statement<'_>)| {
        let Statement::Chain(links) = statement else { return false };
        matches!(links[..], [(Link::Arrow, _, next), (_, from, _), ..] if next == from)
    };
    if statements.len() < 3 || !statements.iter().any(is_row_of_arrows) {
        return false;
    }
    let lines =
        statements.iter().map(|(_, statement)| statement.edges()).filter(|edges| !edges.is_empty()).collect_vec();
    let vertices = lines.iter().flatten().flatten().unique().count();
    lines.iter().map(|edges| edges[0][0]).all_unique() && vertices <= lines.len() + 1
}

/// `start: A` and `goal: B` give the ends, unless an edge leads to a vertex of that name or an `=` gives them.
fn take_lists_for_ends(statements: &mut [(Word<'_>, Statement<'_>)]) {
    if statements.iter().any(|(_, statement)| matches!(statement, Statement::Start(_) | Statement::Goal(_))) {
        return;
    }
    for index in 0..statements.len() {
        let (Word { place, .. }, Statement::List(head, ref names)) = statements[index] else { continue };
        if let [text] = names[..]
            && let Some(end) = end(head, Word { text, place })
            && !statements.iter().flat_map(|(_, other)| other.edges()).any(|[_, to]| to == head)
        {
            statements[index].1 = end;
        }
    }
}

/// Whether the first line only looks like a part of the graph: one of [`TITLES`], two words above numbers, or a size
/// line above names or arrows.
fn starts_with_title(statements: &[(Word<'_>, Statement<'_>)]) -> bool {
    if let [(_, first @ (Statement::Pair([word, _]) | Statement::List(word, _))), rest @ ..] = statements
        && TITLES.contains(&word.to_lowercase().as_str())
        && !first
            .edges()
            .iter()
            .map(|[_, to]| to)
            .chain([word])
            .any(|name| rest.iter().any(|(_, other)| other.mentions(name)))
    {
        return true;
    }
    let is_number = |name: &&str| name.parse::<u64>().is_ok();
    let is_of_numbers =
        |statement: &Statement<'_>| matches!(statement, Statement::Pair(pair) if pair.iter().all(is_number));
    let [(_, first @ Statement::Pair(pair)), rest @ ..] = statements else { return false };
    if is_of_numbers(first) {
        pair[1].parse() == Ok(rest.len()) && !rest.is_empty() && !rest.iter().any(|(_, other)| is_of_numbers(other))
    } else {
        !pair.iter().any(is_number) && !rest.is_empty() && rest.iter().all(|(_, other)| is_of_numbers(other))
    }
}
