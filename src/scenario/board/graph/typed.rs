//! A graph as a teacher types it, a line at a time: `A B`, `A - B`, `A -> B`, `A: B C` and `start = A`.

use itertools::Itertools as _;

use super::draft::{Draft, Link};
use super::tokens::{Token, tokens};
use super::{Found, MAX_OTHER_LINES, Meant, Outcome, lines, mistake};
use crate::input::Word;
use crate::scenario::error::GraphError;

/// What one line says.
enum Statement<'a> {
    /// Two names, with nothing but a gap between them.
    Pair([&'a str; 2]),
    /// Each group of names is linked to the next, as in `A -> B, C` or `A - B - C`.
    Chain(Vec<(Link, &'a str, &'a str)>),
    List(&'a str, Vec<&'a str>),
    Start(Word<'a>),
    Goal(Word<'a>),
    /// An edge with a number after it.
    Weighted,
}

pub(super) fn read(text: &str, meant: Meant) -> Option<Outcome> {
    let mut statements = Vec::new();
    let mut others = Vec::new();
    for line in lines(text) {
        match statement(text, line) {
            Some(statement) => statements.push((line.place, statement)),
            None if others.len() == MAX_OTHER_LINES => return None,
            None => others.push(line.place),
        }
    }
    if statements.len() <= others.len() && meant == Meant::Perhaps {
        return None;
    }
    if starts_with_title(&statements) {
        others.insert(0, statements.remove(0).0);
    }
    let span = statements.first()?.0..statements.last()?.0;

    let mut draft = Draft::default();
    let mut weights = Vec::new();
    for (place, statement) in statements {
        match statement {
            Statement::Pair([a, b]) => draft.link(Link::Pair, a, b),
            Statement::Chain(links) => links.into_iter().for_each(|(link, from, to)| draft.link(link, from, to)),
            Statement::List(head, neighbours) => draft.list(head, neighbours),
            Statement::Start(name) => draft.start = Some(name),
            Statement::Goal(name) => draft.goal = Some(name),
            Statement::Weighted => weights.push(place),
        }
    }
    if weights.len() <= 1 && (draft.is_empty() || (meant == Meant::Perhaps && !draft.looks_like_graph())) {
        return None;
    }
    if let Some(&weight) = weights.first() {
        return Some(Err(mistake(weight, GraphError::Weights)));
    }
    if let Some(&stray) = others.iter().find(|&&place| span.start < place && place < span.end) {
        return Some(Err(mistake(stray, GraphError::NotAnEdge)));
    }
    Some(draft.finish().map(|graph| Found { skipped: others, ..graph.into() }))
}

/// Whether the first line only looks like an edge: two words above numbers, or a size line above names or arrows.
fn starts_with_title(statements: &[(usize, Statement<'_>)]) -> bool {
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

fn statement<'a>(text: &'a str, line: Word<'a>) -> Option<Statement<'a>> {
    let tokens = tokens(line).filter(|token| !matches!(token, Token::Sign('[' | ']' | '(' | ')'))).collect_vec();
    let tokens = tokens.strip_suffix(&[Token::Sign(';')]).unwrap_or(&tokens);
    let is_number = |name: Word<'_>| name.digits_value().is_some();
    let has_brackets = line.text.contains(['[', '(']);
    match *tokens {
        [Token::Name(a), Token::Name(b)] | [Token::Name(a), Token::Sign(','), Token::Name(b)] if !has_brackets => {
            Some(Statement::Pair([a.text, b.text]))
        }
        [Token::Name(a), Token::Name(b), Token::Name(weight)]
            if !is_number(a) && a.text.chars().count() == b.text.chars().count() && is_number(weight) =>
        {
            Some(Statement::Weighted)
        }
        [Token::Name(a), Token::Dash | Token::Arrow, Token::Name(_), Token::Name(weight)]
            if !is_number(a) && is_number(weight) =>
        {
            Some(Statement::Weighted)
        }
        [Token::Name(key), Token::Sign('='), ref value @ ..] => end(key.text, whole_name(text, value)?),
        _ => list(text, tokens).or_else(|| chain(text, tokens)),
    }
}

fn end<'a>(key: &str, name: Word<'a>) -> Option<Statement<'a>> {
    match key.to_lowercase().as_str() {
        "start" | "시작" => Some(Statement::Start(name)),
        "goal" | "target" | "목표" => Some(Statement::Goal(name)),
        _ => None,
    }
}

/// Notes the `start = A` and `goal = B` that stand anywhere in `text`.
pub(super) fn add_ends<'a>(text: &'a str, draft: &mut Draft<'a>) {
    for line in lines(text) {
        match statement(text, line) {
            Some(Statement::Start(name)) if draft.names(name.text) => draft.start = Some(name),
            Some(Statement::Goal(name)) if draft.names(name.text) => draft.goal = Some(name),
            _ => {}
        }
    }
}

fn list<'a>(text: &'a str, tokens: &[Token<'a>]) -> Option<Statement<'a>> {
    let colon = tokens.iter().position(|token| *token == Token::Sign(':'))?;
    let head = whole_name(text, &tokens[..colon])?;
    // A book draws a linked list with arrows.
    let neighbours = tokens[colon + 1..].iter().copied().filter(|token| *token != Token::Arrow).collect_vec();
    Some(Statement::List(head.text, names(text, &neighbours, Spaces::Separate)?))
}

fn chain<'a>(text: &'a str, tokens: &[Token<'a>]) -> Option<Statement<'a>> {
    let link_of = |token: &Token<'_>| match token {
        Token::Dash => Some(Link::Dash),
        Token::Arrow => Some(Link::Arrow),
        _ => None,
    };
    let groups = tokens.split(|token| link_of(token).is_some()).map(|group| names(text, group, Spaces::JoinWords));
    let groups = groups.collect::<Option<Vec<_>>>()?;
    if groups.len() < 2
        || groups.iter().any(Vec::is_empty)
        || groups[1..groups.len() - 1].iter().any(|group| group.len() > 1)
    {
        return None;
    }
    let mut links = Vec::new();
    for (link, [tails, heads]) in tokens.iter().filter_map(link_of).zip(groups.array_windows()) {
        links.extend(tails.iter().cartesian_product(heads).map(|(&from, &to)| (link, from, to)));
    }
    Some(Statement::Chain(links))
}

/// What a space means among names that have no commas between them.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Spaces {
    Separate,
    /// `New York` is one name, though `B C` and `10 11` are two.
    JoinWords,
}

fn names<'a>(text: &'a str, tokens: &[Token<'a>], spaces: Spaces) -> Option<Vec<&'a str>> {
    let is_comma = |token: &Token<'_>| *token == Token::Sign(',');
    let is_word = |token: &Token<'_>| matches!(token, Token::Name(name) if name.text.chars().filter(|letter| letter.is_alphabetic()).count() > 1);
    if tokens.iter().any(is_comma) || (spaces == Spaces::JoinWords && tokens.iter().any(is_word)) {
        let groups = tokens.split(is_comma).filter(|group| !group.is_empty());
        groups.map(|group| Some(whole_name(text, group)?.text)).collect()
    } else {
        tokens.chunks(1).map(|token| Some(whole_name(text, token)?.text)).collect()
    }
}

/// The one name that `tokens` make, with the spaces in it.
fn whole_name<'a>(text: &'a str, tokens: &[Token<'a>]) -> Option<Word<'a>> {
    let words = tokens.iter().map(|token| if let Token::Name(word) = token { Some(*word) } else { None });
    let words = words.collect::<Option<Vec<_>>>()?;
    let place = words.first()?.place;
    let name = &text[place..words.last()?.end()];
    (words.len() == 1 || !name.contains(['"', '\''])).then_some(Word { text: name, place })
}
