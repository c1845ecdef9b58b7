//! A K that is given by its name, outside the size line.

use std::borrow::Cow;

use itertools::Itertools as _;

/// As in `k = 2` and `"k": 2`. Source code has no size line to hold K.
#[derive(Clone, Copy)]
pub(super) struct AssignedK {
    pub value: u64,
    /// In the text, in bytes.
    pub offset: usize,
}

impl AssignedK {
    /// The first in `text`.
    pub fn find(text: &str) -> Option<Self> {
        names_in(text).find_map(|offset| {
            let before = text[..offset].rsplit('\n').next().unwrap_or_default();
            let after = text[offset + 1..].trim_start_matches(['"', '\'']).trim_start_matches(is_space);
            let value = match after.strip_prefix(['=', ':', '는']) {
                // `for (int k = 0; …)` counts the moves.
                _ if before.trim_start().starts_with("for") => return None,
                Some(value) => value.trim_start_matches(is_space),
                None if before.trim().is_empty()
                    && !text[offset + 1..].starts_with(|each: char| each.is_ascii_digit()) =>
                {
                    after
                }
                None => return None,
            };
            Some(Self { value: value.split(|each: char| !each.is_ascii_digit()).next()?.parse().ok()?, offset })
        })
    }
}

/// Where `k` or `K` follows no letter or digit, as in `max_k` too.
fn names_in(text: &str) -> impl Iterator<Item = usize> {
    let letters = text.match_indices('k').merge(text.match_indices('K'));
    letters.map(|(at, _)| at).filter(|&at| !text[..at].ends_with(char::is_alphanumeric))
}

fn is_space(each: char) -> bool {
    each.is_whitespace() && each != '\n' && each != '\r'
}

/// LeetCode shows `k =` and its value on lines of their own, and a number that stands alone would pass for a row or a
/// size. This moves each such value up beside its name. Every line keeps its number.
pub(super) fn with_values_beside_names(text: &str) -> Cow<'_, str> {
    let mut joined = String::new();
    let mut copied = 0;
    for at in names_in(text) {
        let starts_line =
            text[..at].trim_end_matches(is_space).chars().next_back().is_none_or(|last| last.is_whitespace());
        let after_name = text[at + 1..].trim_start_matches(is_space);
        let gap = after_name.strip_prefix(['=', ':']).unwrap_or(after_name);
        let value = gap.trim_start();
        let gap = &gap[..gap.len() - value.len()];
        let after = value.trim_start_matches(|each: char| each.is_ascii_digit());
        let number = &value[..value.len() - after.len()];
        let ends_line = after.trim_start_matches(is_space).chars().next().is_none_or(char::is_whitespace);
        // Only a row starts with a zero.
        let is_number = number == "0" || number.starts_with(|first: char| first != '0');
        if starts_line && gap.contains(['\n', '\r']) && is_number && ends_line {
            joined += &format!("{}k = {number}{gap}", &text[copied..at]);
            copied = text.len() - after.len();
        }
    }
    if copied == 0 { text.into() } else { (joined + &text[copied..]).into() }
}
