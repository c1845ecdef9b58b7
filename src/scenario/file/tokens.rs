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

fn is_word_char(each: char) -> bool {
    each.is_alphanumeric() || each == '_'
}

/// Words, strings and single marks, without the spaces and comments between them.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = RonToken<'_>> {
    let mut rest = text;
    std::iter::from_fn(move || {
        while let Some(after) = after_comment(rest.trim_start()) {
            rest = after;
        }
        rest = rest.trim_start();
        let first = rest.chars().next()?;
        let word_len = || rest.find(|each| !is_word_char(each)).unwrap_or(rest.len()).max(first.len_utf8());
        let (token, after) = rest.split_at(string_len(rest).unwrap_or_else(word_len));
        let offset = text.len() - rest.len();
        rest = after;
        Some(RonToken { offset, text: token })
    })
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
    let (mut at, mut depth, mut after) = (2, 1, "");
    while depth > 0 && at < text.len() {
        match text.as_bytes()[at..] {
            [b'/', b'*', ..] => (at, depth) = (at + 2, depth + 1),
            [b'*', b'/', ..] => (at, depth, after) = (at + 2, depth - 1, &text[at + 2..]),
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
    let close = text.strip_prefix('"')?.find(|each| {
        let closes = each == '"' && !is_escaped;
        is_escaped = each == '\\' && !is_escaped;
        closes
    });
    Some(close.map_or(text.len(), |at| at + 2))
}
