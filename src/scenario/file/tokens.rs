//! Tells the strings and comments of RON from the rest. ron drops comments, and cannot go on past an error.

#[derive(Clone, Copy)]
pub(super) struct RonToken<'a> {
    pub offset: usize,
    pub text: &'a str,
}

impl RonToken<'_> {
    pub fn is_word(self) -> bool {
        self.text.chars().all(is_word_char)
    }

    pub fn is_string(self) -> bool {
        self.text.contains('"')
    }
}

fn is_word_char(letter: char) -> bool {
    letter.is_alphanumeric() || letter == '_'
}

/// Words, strings and single marks, without the spaces and comments between them.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = RonToken<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        while let Some(after) = after_comment(rest.trim_start()) {
            rest = after;
        }
        rest = rest.trim_start();
        let (token, after) = rest.split_at(token_len(rest)?);
        let offset = text.len() - rest.len();
        rest = after;
        Some(RonToken { offset, text: token })
    })
}

/// The length of the token that `text` starts with. `None` if it is empty.
fn token_len(text: &str) -> Option<usize> {
    let first = text.chars().next()?;
    if let Some(len) = string_len(text) {
        return Some(len);
    }
    let word_len = text.find(|letter| !is_word_char(letter)).unwrap_or(text.len());
    Some(word_len.max(first.len_utf8()))
}

pub(super) fn strings(text: &str) -> impl Iterator<Item = RonToken<'_>> {
    tokens(text).filter(|token| token.is_string())
}

/// What follows the comment that `text` starts with. An attribute, `#![..]`, counts as a comment.
fn after_comment(text: &str) -> Option<&str> {
    let after = |close| text.split_once(close).map_or("", |(_, after)| after);
    match text.as_bytes() {
        [b'/', b'/', ..] => Some(after('\n')),
        [b'/', b'*', ..] => Some(after_block_comment(text)),
        [b'#', b'!', b'[', ..] => Some(after(']')),
        _ => None,
    }
}

/// Block comments nest. One that is left open ends at the last `*/`, so that a scenario below it is still taken
/// for one, and ron gets to report the comment.
fn after_block_comment(text: &str) -> &str {
    let mut at = "/*".len();
    let mut depth = 1;
    let mut after = "";
    while depth > 0 && at < text.len() {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] => {
                at += 2;
                depth += 1;
            }
            [b'*', b'/', ..] => {
                at += 2;
                depth -= 1;
                after = &text[at..];
            }
            _ => at += 1,
        }
    }
    after
}

/// The length of the string that `text` starts with. One that is never closed runs to the end.
fn string_len(text: &str) -> Option<usize> {
    if let Some(raw) = text.strip_prefix('r') {
        let body = raw.trim_start_matches('#').strip_prefix('"')?;
        let close = format!("\"{}", &raw[..raw.len() - body.len() - 1]);
        return Some(text.len() - body.split_once(&close).map_or(0, |(_, after)| after.len()));
    }

    let mut is_escaped = false;
    for (at, letter) in text.strip_prefix('"')?.char_indices() {
        if letter == '"' && !is_escaped {
            let both_quotes = 2;
            return Some(at + both_quotes);
        }
        is_escaped = letter == '\\' && !is_escaped;
    }
    Some(text.len())
}
