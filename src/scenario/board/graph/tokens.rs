//! The names and the signs that a graph is written in.

use crate::input::{Word, is_invisible, plain};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token<'a> {
    /// Letters and digits, or anything in quotes.
    Name(Word<'a>),
    /// `-`, `--` or `<->`
    Dash,
    /// `->` or `→`
    Arrow,
    /// Any other character. A minus sign is one too.
    Sign(char),
}

const CONNECTORS: [(&str, Token<'_>); 9] = [
    ("<->", Token::Dash),
    ("↔", Token::Dash),
    ("-->", Token::Arrow),
    ("->", Token::Arrow),
    ("–>", Token::Arrow),
    ("=>", Token::Arrow),
    ("→", Token::Arrow),
    ("--", Token::Dash),
    ("—", Token::Dash),
];

/// The tokens of `text`, without its comments.
pub(super) fn tokens(text: Word<'_>) -> impl Iterator<Item = Token<'_>> + Clone {
    let mut rest = text.text;
    std::iter::from_fn(move || {
        let after_gap = skip_gap(rest);
        let follows_gap = after_gap.len() < rest.len();
        let (token, len) = first_token(after_gap, text.end() - after_gap.len(), follows_gap)?;
        rest = &after_gap[len..];
        Some(token)
    })
}

fn skip_gap(mut text: &str) -> &str {
    loop {
        text = text.trim_start_matches(|letter: char| letter.is_whitespace() || is_invisible(letter));
        if !text.starts_with('#') && !text.starts_with("//") {
            return text;
        }
        text = text.trim_start_matches(|letter| letter != '\n');
    }
}

/// The token that `text` starts with, and its length.
fn first_token(text: &str, place: usize, follows_gap: bool) -> Option<(Token<'_>, usize)> {
    let first = text.chars().next()?;
    let len = first.len_utf8();
    let after = &text[len..];
    if is_of_name(first) {
        let len = text.find(|letter| !is_of_name(letter)).unwrap_or(text.len());
        return Some((Token::Name(Word { text: &text[..len], place }), len));
    }
    if let Some((spelling, token)) = CONNECTORS.iter().find(|(spelling, _)| text.starts_with(spelling)) {
        return Some((*token, spelling.len()));
    }
    if let quote @ ('"' | '\'') = plain(first)
        && let Some((end, closing)) = after.char_indices().find(|&(_, letter)| plain(letter) == quote || letter == '\n')
        && end > 0
        && closing != '\n'
    {
        return Some((Token::Name(Word { text: &after[..end], place: place + len }), len + end + closing.len_utf8()));
    }
    let is_minus = follows_gap && after.starts_with(|letter: char| letter.is_ascii_digit());
    Some((if plain(first) == '-' && !is_minus { Token::Dash } else { Token::Sign(plain(first)) }, len))
}

fn is_of_name(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}
