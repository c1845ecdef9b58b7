//! What one typed line says of a graph.

use itertools::Itertools as _;

use super::draft::Link;
use super::tokens::{Token, tokens};
use crate::input::Word;
use crate::scenario::error::GraphError;

pub(super) enum Statement<'a> {
    /// Two names, with nothing but a gap between them.
    Pair([&'a str; 2]),
    /// Each group of names is linked to the next, as in `A -> B, C` or `A - B - C`.
    Chain(Vec<(Link, &'a str, &'a str)>),
    List(&'a str, Vec<&'a str>),
    Start(Word<'a>),
    Goal(Word<'a>),
    /// Several edges with commas between them, as in `A-B, A-C`.
    Edges(Vec<(Link, &'a str, &'a str)>),
    /// An edge that cannot be taken as it is.
    Refused(GraphError),
}

impl<'a> Statement<'a> {
    pub fn mentions(&self, name: &str) -> bool {
        match self {
            Self::List(head, _) if *head == name => true,
            Self::Start(end) | Self::Goal(end) => end.text == name,
            _ => self.edges().as_flattened().contains(&name),
        }
    }

    /// Its edges, each from a vertex to a vertex.
    pub fn edges(&self) -> Vec<[&'a str; 2]> {
        match self {
            Self::Pair(pair) => vec![*pair],
            Self::Chain(links) | Self::Edges(links) => links.iter().map(|&(_, from, to)| [from, to]).collect(),
            Self::List(head, neighbours) => neighbours.iter().map(|&to| [*head, to]).collect(),
            Self::Start(_) | Self::Goal(_) | Self::Refused(_) => Vec::new(),
        }
    }
}

/// Whether it is a list with a name such as `New York`, before its colon or between its commas.
pub(super) fn has_name_of_words(line: Word<'_>) -> bool {
    let Some((head, list)) = line.text.split_once(':').filter(|_| !line.text.contains(['"', '\'', '#'])) else {
        return false;
    };
    let has_words = |name: &str| name.trim().contains(' ');
    !list.is_empty() && (has_words(head) || (list.contains(',') && list.split(',').any(has_words)))
}

/// Whether it is a list such as `A: B(4) C(2)` or `A: (B, 4), (C, 2)`.
fn lists_weights(line: Word<'_>) -> bool {
    let mut list = tokens(line).skip_while(|token| *token != Token::Sign(':')).skip(1).tuple_windows();
    list.any(|window| match window {
        (Token::Name(_), Token::Sign('('), Token::Name(weight), Token::Sign(')')) => weight.digits_value().is_some(),
        (Token::Sign('('), Token::Name(name), Token::Sign(','), Token::Name(weight)) => {
            name.digits_value().is_none() && weight.digits_value().is_some()
        }
        _ => false,
    })
}

/// `spaces` says what a space means in an adjacency list.
pub(super) fn statement<'a>(text: &'a str, line: Word<'a>, spaces: Spaces) -> Option<Statement<'a>> {
    if lists_weights(line) {
        return Some(Statement::Refused(GraphError::Weights));
    }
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
            Some(Statement::Refused(GraphError::Weights))
        }
        [Token::Name(a), link @ (Token::Dash | Token::Arrow), Token::Name(_), Token::Name(weight)]
            if (link == Token::Dash || !is_number(a)) && is_number(weight) =>
        {
            Some(Statement::Refused(GraphError::Weights))
        }
        [Token::Name(key), Token::Sign('='), ref value @ ..] => end(key.text, whole_name(text, value)?),
        [.., Token::Name(call), Token::Name(_), Token::Sign(','), Token::Name(_)]
            if matches!(call.text, "addEdge" | "add_edge") =>
        {
            Some(Statement::Refused(GraphError::Calls))
        }
        _ => list(text, tokens, spaces)
            .or_else(|| edges(text, tokens))
            .or_else(|| chain(text, tokens).map(Statement::Chain)),
    }
}

pub(super) fn end<'a>(key: &str, name: Word<'a>) -> Option<Statement<'a>> {
    match key.to_lowercase().as_str() {
        "start" | "source" | "시작" => Some(Statement::Start(name)),
        "goal" | "target" | "destination" | "목표" => Some(Statement::Goal(name)),
        _ => None,
    }
}

fn list<'a>(text: &'a str, tokens: &[Token<'a>], spaces: Spaces) -> Option<Statement<'a>> {
    let colon = tokens.iter().position(|token| *token == Token::Sign(':'))?;
    let head = whole_name(text, &tokens[..colon])?;
    // A book draws a linked list with arrows.
    let groups = tokens[colon + 1..].split(|token| *token == Token::Arrow).map(|group| names(text, group, spaces));
    Some(Statement::List(head.text, groups.collect::<Option<Vec<_>>>()?.concat()))
}

fn edges<'a>(text: &'a str, tokens: &[Token<'a>]) -> Option<Statement<'a>> {
    let chains = tokens.split(|token| matches!(token, Token::Sign(',' | ';'))).map(|part| chain(text, part));
    Some(Statement::Edges(chains.collect::<Option<Vec<_>>>().filter(|chains| chains.len() > 1)?.concat()))
}

fn chain<'a>(text: &'a str, tokens: &[Token<'a>]) -> Option<Vec<(Link, &'a str, &'a str)>> {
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
    Some(links)
}

/// What a space means among names that have no commas between them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Spaces {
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
