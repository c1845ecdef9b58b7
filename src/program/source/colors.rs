//! A program's source as lines of coloured pieces.

use super::language::Language;
use super::lexer::{TokenKind, tokens};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Syntax {
    Plain,
    Keyword,
    Number,
    Quoted,
    Comment,
}

/// A run of text of one colour, with no line break and no tab.
pub(crate) type ColoredText = (Syntax, String);

const PYTHON_KEYWORDS: &str = "\
    False None True and as break class continue def del elif else except for from global if import in is lambda \
    nonlocal not or pass raise return try while with yield";
/// Java and C++ share most of theirs, and neither uses the other's as names.
const JAVA_AND_CPP_KEYWORDS: &str = "\
    auto bool boolean break case catch char class const continue default do double else extends false final float \
    for if implements import int long namespace new null nullptr package private public return short static struct \
    switch this throw throws true try typedef unsigned using var void while";

/// Each line of `source`, up to its last token, as runs of one colour.
pub(crate) fn colored_lines(source: &str, language: Language) -> Vec<Vec<ColoredText>> {
    let keywords = if language == Language::Python { PYTHON_KEYWORDS } else { JAVA_AND_CPP_KEYWORDS };
    let keywords: Vec<&str> = keywords.split_whitespace().collect();

    let mut lines = vec![Vec::new()];
    let mut done = 0;
    for token in tokens(source, language) {
        let syntax = match token.kind {
            TokenKind::Word if keywords.contains(&token.text) => Syntax::Keyword,
            TokenKind::Word | TokenKind::Punctuation => Syntax::Plain,
            TokenKind::Directive => Syntax::Keyword,
            TokenKind::Number => Syntax::Number,
            TokenKind::Quoted => Syntax::Quoted,
            TokenKind::Comment => Syntax::Comment,
        };
        append(&mut lines, Syntax::Plain, &source[done..token.offset]);
        append(&mut lines, syntax, token.text);
        done = token.offset + token.text.len();
    }
    lines
}

/// Adds `text` to the last line, and starts a new line at each of its line breaks.
fn append(lines: &mut Vec<Vec<ColoredText>>, syntax: Syntax, text: &str) {
    for (index, part) in text.split('\n').enumerate() {
        if index > 0 {
            lines.push(Vec::new());
        }
        let part = part.replace('\t', "    ").replace(char::is_control, " ");
        let line = lines.last_mut().expect("there is always a first line");
        match line.last_mut() {
            Some((last_syntax, last_text)) if *last_syntax == syntax => *last_text += &part,
            _ if !part.is_empty() => line.push((syntax, part)),
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools as _;

    use super::*;

    #[test]
    fn a_listing_keeps_every_line_and_colours_across_them() {
        let lines = colored_lines("if x:\n\t'''a\nb''' # 끝", Language::Python);
        let pieces = lines.iter().map(|line| line.iter().map(|(syntax, text)| (*syntax, text.as_str())).collect_vec());
        let wanted = [
            vec![(Syntax::Keyword, "if"), (Syntax::Plain, " x:")],
            vec![(Syntax::Plain, "    "), (Syntax::Quoted, "'''a")],
            vec![(Syntax::Quoted, "b'''"), (Syntax::Plain, " "), (Syntax::Comment, "# 끝")],
        ];
        assert_eq!(pieces.collect_vec(), wanted);
    }
}
