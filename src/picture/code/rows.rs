//! A line of code as rows of letters, with what a mistake has taken out of it and put into it.

use itertools::Itertools as _;

use crate::program::source::{Language, Syntax, colored_lines, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LetterStyle {
    Same(Syntax),
    Removed,
    Added,
}

pub(super) type Letter = (LetterStyle, char);

/// `own`, with the part in which it differs from `right` shown both ways. Either may be empty. The code is ASCII.
///
/// A long change would be hard to read within the line, so it gives two lines.
pub(super) fn compared(right: &str, own: &str, language: Language) -> Vec<Vec<Letter>> {
    const LONGEST_CHANGE: usize = 28;
    let marked = |look: LetterStyle, text: &str| text.chars().map(|each| (look, each)).collect_vec();
    let letters = |text: &str| {
        let pieces = colored_lines(text, language).into_iter().flatten();
        pieces
            .flat_map(|(syntax, text)| text.chars().map(|each| (LetterStyle::Same(syntax), each)).collect_vec())
            .collect_vec()
    };
    if right == own {
        return Vec::from_iter((!own.is_empty()).then(|| letters(own)));
    }
    let [before, after] = [right, own].map(|text| tokens(text, language).collect_vec());
    let same_start = before.iter().zip(&after).take_while(|(a, b)| a.text == b.text).count();
    let ends = before[same_start..].iter().rev().zip(after[same_start..].iter().rev());
    let same_end = ends.take_while(|(a, b)| a.text == b.text).count();
    let start = before[..same_start].last().map_or(0, |token| token.offset + token.text.len());
    let end_len = before.get(before.len() - same_end).map_or(0, |token| right.len() - token.offset);
    let middle = |text: &str| text.get(start..text.len().saturating_sub(end_len)).unwrap_or_default().to_owned();
    let (removed, added, all) = (middle(right), middle(own), letters(own));
    // Spaces that both have are not part of the change.
    let lead = removed.chars().zip(added.chars()).take_while(|&pair| pair == (' ', ' ')).count();
    let (removed, added) = (removed[lead..].trim_end(), added[lead..].trim_end());
    if !removed.is_empty() && !added.is_empty() && removed.len() + added.len() > LONGEST_CHANGE {
        return vec![marked(LetterStyle::Removed, right), marked(LetterStyle::Added, own)];
    }
    let (head, tail) = (&all[..start + lead], &all[start + lead + added.len()..]);
    vec![[head, &marked(LetterStyle::Removed, removed), &marked(LetterStyle::Added, added), tail].concat()]
}

/// Broken after a space or between two subscripts. `widths` is the room in the first row and in the others.
pub(super) fn wrapped(mut rest: &[Letter], widths: [usize; 2]) -> Vec<&[Letter]> {
    let mut rows = Vec::new();
    while !rest.is_empty() {
        let room = widths[rows.len().min(1)].max(1);
        let may_break = |&at: &usize| rest[at].1 == ' ' || [rest[at - 1].1, rest[at].1] == [']', '['];
        let end = if rest.len() <= room { rest.len() } else { (1..=room).rev().find(may_break).unwrap_or(room) };
        rows.push(&rest[..end]);
        rest = &rest[end + usize::from(rest.get(end).is_some_and(|letter| letter.1 == ' '))..];
    }
    rows
}

#[cfg(test)]
mod tests {
    use super::*;

    /// With `-` or `+` before what is removed or added, and `|` after it.
    fn spelled(right: &str, own: &str) -> Vec<String> {
        let run = |run: &[Letter]| {
            let text: String = run.iter().map(|letter| letter.1).collect();
            match run[0].0 {
                LetterStyle::Same(_) => text,
                LetterStyle::Removed => format!("-{text}|"),
                LetterStyle::Added => format!("+{text}|"),
            }
        };
        let lines = compared(right, own, Language::Python);
        lines.iter().map(|line| line.chunk_by(|a, b| a.0 == b.0).map(run).collect()).collect()
    }

    #[test]
    fn only_what_a_mistake_changes_is_marked() {
        assert_eq!(spelled("v[r][c][d] = True", "v[r][c] = True"), ["v[r][c]-[d]| = True"]);
        assert_eq!(spelled("s = queue.popleft()", "s = queue.pop()"), ["s = queue.-popleft|+pop|()"]);
        assert_eq!(spelled("", "best = INF"), ["+best = INF|"]);
        assert_eq!(spelled("continue", ""), ["-continue|"]);
        assert_eq!(spelled("", ""), [""; 0]);
        let (right, own) = ("return s.depth", "best = min(best, s.depth) + 1");
        assert_eq!(spelled(right, own), [format!("-{right}|"), format!("+{own}|")]);
    }
}
