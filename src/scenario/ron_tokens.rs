//! Just enough of RON's syntax to say where in a file a value stands, which serde does not tell.

use std::borrow::Cow;

#[derive(Clone, Copy)]
pub(super) struct Token<'a> {
    pub offset: usize,
    pub text: &'a str,
    /// How many brackets are open around it.
    depth: usize,
}

impl Token<'_> {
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

/// Words, strings and single marks, without comments and `#![..]` attributes.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = Token<'_>> {
    let (mut rest, mut depth) = (text, 0_usize);
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start();
            let first = rest.chars().next()?;
            let ignored =
                [("//", "\n"), ("/*", "*/"), ("#![", "]")].into_iter().find(|(open, _)| rest.starts_with(open));
            if let Some((_, close)) = ignored {
                rest = rest.split_once(close).map_or("", |(_, after)| after);
                continue;
            }
            let word_len = || rest.find(|each| !is_word_char(each)).unwrap_or(rest.len()).max(first.len_utf8());
            let (token, after) = rest.split_at(string_len(rest).unwrap_or_else(word_len));
            depth = depth.saturating_sub(usize::from(")]}".contains(first)));
            let token = Token { offset: text.len() - rest.len(), text: token, depth };
            depth += usize::from("([{".contains(first));
            rest = after;
            return Some(token);
        }
    })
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

/// The tokens from the value of a top-level field onwards.
pub(super) fn value_of<'a>(text: &'a str, field: &'a str) -> impl Iterator<Item = Token<'a>> {
    tokens(text).skip_while(move |token| token.depth != 1 || token.text != field).skip(2)
}

pub(super) fn deepest_nesting(text: &str) -> Option<(usize, usize)> {
    tokens(text)
        .map(|token| (token.depth, token.offset))
        .max_by_key(|&(depth, offset)| (depth, std::cmp::Reverse(offset)))
}

/// Web pages indent with no-break spaces, which RON refuses. Those inside strings are kept.
pub(super) fn with_plain_spaces(text: Cow<'_, str>) -> Cow<'_, str> {
    let is_odd_space = |each: char| each.is_whitespace() && !each.is_ascii();
    if !text.contains(is_odd_space) {
        return text;
    }
    let (mut plain, mut copied) = (String::new(), 0);
    for string in tokens(&text).filter(|token| token.is_string()) {
        plain += &text[copied..string.offset].replace(is_odd_space, " ");
        plain += string.text;
        copied = string.offset + string.text.len();
    }
    Cow::Owned(plain + &text[copied..].replace(is_odd_space, " "))
}

/// What lies between the tokens: spaces and comments.
pub(super) fn gaps(text: &str) -> impl Iterator<Item = &str> {
    let spans = tokens(text).map(|token| (token.offset, token.text.len())).chain([(text.len(), 0)]);
    spans.scan(0, |end, (start, len)| Some(&text[std::mem::replace(end, start + len)..start]))
}
