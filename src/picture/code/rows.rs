//! A line of code as rows of letters, with what a mistake has taken out of it and put into it.

use itertools::Itertools as _;

use crate::program::source::{Language, Syntax, colored_lines, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LetterStyle {
    Same(Syntax),
    Removed,
    Added,
}

#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub style: LetterStyle,
    pub character: char,
}

fn marked(style: LetterStyle, text: &str) -> Vec<Letter> {
    text.chars().map(|character| Letter { style, character }).collect()
}

fn colored(text: &str, language: Language) -> Vec<Letter> {
    let pieces = colored_lines(text, language).into_iter().flatten();
    pieces.flat_map(|(syntax, text)| marked(LetterStyle::Same(syntax), &text)).collect()
}

/// The parts of `right` and `own` between the tokens that both start and end with, and the offset of those parts.
fn differing_parts<'a>(right: &'a str, own: &'a str, language: Language) -> (usize, &'a str, &'a str) {
    let before = tokens(right, language).collect_vec();
    let after = tokens(own, language).collect_vec();
    let same_start = before.iter().zip(&after).take_while(|(a, b)| a.text == b.text).count();
    let ends = before[same_start..].iter().rev().zip(after[same_start..].iter().rev());
    let same_end = ends.take_while(|(a, b)| a.text == b.text).count();

    let start = before[..same_start].last().map_or(0, |token| token.offset + token.text.len());
    let end_len = before.get(before.len() - same_end).map_or(0, |token| right.len() - token.offset);
    let removed = right.get(start..right.len().saturating_sub(end_len)).unwrap_or_default();
    let added = own.get(start..own.len().saturating_sub(end_len)).unwrap_or_default();
    // Spaces that both have are not part of the change.
    let lead = removed.chars().zip(added.chars()).take_while(|&pair| pair == (' ', ' ')).count();
    (start + lead, removed[lead..].trim_end(), added[lead..].trim_end())
}

/// `own`, with the part in which it differs from `right` shown both ways. Either may be empty. The code is ASCII.
///
/// A long change would be hard to read within the line, so it gives two lines.
pub(super) fn compared(right: &str, own: &str, language: Language) -> Vec<Vec<Letter>> {
    const LONGEST_CHANGE: usize = 28;
    if right == own {
        return if own.is_empty() { Vec::new() } else { vec![colored(own, language)] };
    }

    let (start, removed, added) = differing_parts(right, own, language);
    if !removed.is_empty() && !added.is_empty() && removed.len() + added.len() > LONGEST_CHANGE {
        return vec![marked(LetterStyle::Removed, right), marked(LetterStyle::Added, own)];
    }
    let all = colored(own, language);
    let head = &all[..start];
    let tail = &all[start + added.len()..];
    vec![[head, &marked(LetterStyle::Removed, removed), &marked(LetterStyle::Added, added), tail].concat()]
}

/// Broken after a space or between two subscripts. `widths` is the room in the first row and in the others.
pub(super) fn wrapped(mut rest: &[Letter], widths: [usize; 2]) -> Vec<&[Letter]> {
    let mut rows = Vec::new();
    while !rest.is_empty() {
        let room = widths[rows.len().min(1)].max(1);
        let may_break =
            |&at: &usize| rest[at].character == ' ' || (rest[at - 1].character == ']' && rest[at].character == '[');
        let end = if rest.len() <= room { rest.len() } else { (1..=room).rev().find(may_break).unwrap_or(room) };
        rows.push(&rest[..end]);
        rest = &rest[end..];
        if rest.first().is_some_and(|letter| letter.character == ' ') {
            rest = &rest[1..];
        }
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With `-` or `+` before what is removed or added, and `|` after it.
    fn spelled(right: &str, own: &str) -> Vec<String> {
        let run = |run: &[Letter]| {
            let text: String = run.iter().map(|letter| letter.character).collect();
            match run[0].style {
                LetterStyle::Same(_) => text,
                LetterStyle::Removed => format!("-{text}|"),
                LetterStyle::Added => format!("+{text}|"),
            }
        };
        let lines = compared(right, own, Language::Python);
        lines.iter().map(|line| line.chunk_by(|a, b| a.style == b.style).map(run).collect()).collect()
    }

    #[test]
    fn only_what_a_mistake_changes_is_marked() {
        assert_eq!(spelled("v[r][c][d] = True", "v[r][c] = True"), ["v[r][c]-[d]| = True"]);
        assert_eq!(spelled("s = queue.popleft()", "s = queue.pop()"), ["s = queue.-popleft|+pop|()"]);
        assert_eq!(spelled("", "best = INF"), ["+best = INF|"]);
        assert_eq!(spelled("continue", ""), ["-continue|"]);
        assert_eq!(spelled("", ""), [""; 0]);
        let right = "return s.depth";
        let own = "best = min(best, s.depth) + 1";
        assert_eq!(spelled(right, own), [format!("-{right}|"), format!("+{own}|")]);
    }
}
