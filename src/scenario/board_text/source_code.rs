//! Finds the rows inside source code and Markdown.

use std::ops::Range;

use super::cells::{count_known, plain, scan};

pub(in crate::scenario) fn is_fence(line: &str) -> bool {
    let language = line.trim().strip_prefix("```").or_else(|| line.trim().strip_prefix("~~~"));
    language.is_some_and(|name| name.chars().all(|each| each.is_ascii_alphabetic() || "`~+ ".contains(each)))
}

/// The `|---|---|` under the first row of a Markdown table.
pub(super) fn is_table_rule(line: &str) -> bool {
    line.contains('|') && line.contains('-') && line.chars().all(|each| "|-: \r\n".contains(each))
}

/// Calls `part` for each row in a line such as `grid = [[0, 1], [1, 0]] // start at the top`.
pub(super) fn split(line: &str, mut part: impl FnMut(Range<usize>)) {
    let line = without_comment(line);
    let first = preamble_len(line);
    let (mut start, mut opened_quote, mut since_semicolon) = (first, None, first);
    for (at, each) in line[first..].char_indices().map(|(at, each)| (first + at, each)) {
        let (before, after) = line.split_at(at);
        // How many bytes at `at` belong to neither side of a cut.
        let cut = match plain(each) {
            '[' | '{' | '(' if is_callee(&before[start.min(at)..]) => {
                start = at;
                None
            }
            '[' | '{' | '(' | ']' | '}' | ')' => Some(0),
            '"' | '\'' => match opened_quote.take() {
                Some(opened) => scan(&line[opened..at]).nth(1).map(|_| 0),
                None => {
                    opened_quote = Some(at);
                    None
                }
            },
            ';' => {
                let chunk = &line[std::mem::replace(&mut since_semicolon, at)..at];
                scan(chunk).filter(|cell| cell.starts_word).nth(1).map(|_| 0)
            }
            '\\' if after.starts_with("\\n") || after.starts_with("\\r") => Some(2),
            '=' | '-' if after[each.len_utf8()..].starts_with('>') => Some(0),
            // A judge's page, copied as one line.
            '→' | '예' | '답' if before.ends_with(' ') => Some(0),
            ' ' if before.ends_with("복사") => Some(0),
            _ => None,
        };
        if let Some(dropped) = cut {
            part(start..at);
            start = at + dropped;
        }
    }
    part(start..line.len());
}

/// Such as `print`, `vec!` and `vector<string> g`, straight before a bracket. Nothing that has a
/// wall or a number standing in it counts, so that no row is lost with it.
fn is_callee(text: &str) -> bool {
    let cells: Vec<u8> = scan(text).take(100).map(|cell| cell.byte).collect();
    let is_name = |word: &str| word.is_empty() || word.starts_with(|each: char| each.is_ascii_alphabetic());
    text.ends_with(|each: char| each.is_ascii_alphanumeric() || "!>_".contains(each))
        && count_known(&cells) < cells.len()
        && !text.contains('#')
        && text.split([' ', '\t', ',', '[', '{', '(', ']', '}', ')']).all(is_name)
}

/// `#` is a wall, except after the bracket or the quotes of a row have closed.
fn without_comment(line: &str) -> &str {
    let is_slashes = |at: usize| {
        line[at..].starts_with("//") && line[..at].chars().next_back().is_none_or(|before| " \t,;".contains(before))
    };
    let is_hash = |at: usize| {
        let before = line[at..].starts_with("# ").then(|| line[..at].strip_suffix(' ')).flatten();
        before.is_some_and(|before| {
            before.trim_end().trim_end_matches(',').ends_with([']', ')', '"', '\'']) && before.len() > 3
        })
    };
    let comment = line.match_indices(['/', '#']).map(|(at, _)| at).find(|&at| is_slashes(at) || is_hash(at));
    &line[..comment.unwrap_or(line.len())]
}

/// The length of a leading `char[][] map =` or `Sample Input 1:`.
fn preamble_len(line: &str) -> usize {
    let assignment = line.split_once('=').and_then(|(name, value)| {
        let list = value.find(['[', '{', '(', '"', '\'', '`']).or(value.trim().is_empty().then_some(0))?;
        let is_name = name.contains(char::is_alphabetic) && !name.contains(['"', '\'', '#']) && !name.contains("[[");
        is_name.then_some(name.len() + 1 + list)
    });
    let label = || {
        let (label, _) = line.split_once(':').filter(|(label, _)| label.len() < 30)?;
        let words = label.trim_end_matches(|each: char| each.is_ascii_digit() || each == ' ').to_lowercase();
        (words.ends_with("input") || words.ends_with("입력")).then_some(label.len() + 1)
    };
    assignment.or_else(label).unwrap_or(0)
}

/// A `k = 2` anywhere in the text, with its offset: source code has no size line to hold K.
pub(super) fn stated_breaks(text: &str) -> Option<(u64, usize)> {
    text.match_indices(['k', 'K']).find_map(|(at, _)| {
        let value = text[at + 1..].trim_start_matches(' ').strip_prefix(['=', ':'])?.trim_start_matches(' ');
        let digits = value.split(|each: char| !each.is_ascii_digit()).next()?;
        Some((digits.parse().ok()?, at)).filter(|_| !text[..at].ends_with(char::is_alphanumeric))
    })
}
