//! Gives Python the punctuation of the other languages, so that one set of rules can read them all.
//!
//! ```text
//! while head < tail:          while ( head < tail ) {
//!     head += 1                   head += 1 ; }
//! ```

use crate::program::source::{Token, TokenKind};

/// The statements whose block may stand on the line of their colon.
const BLOCK_KEYWORDS: [&str; 11] =
    ["class", "def", "elif", "else", "except", "finally", "for", "if", "try", "while", "with"];

/// The tokens of a Python program, with braces around each block, brackets around its header, and semicolons.
pub(super) fn punctuate<'a>(source: &str, tokens: &[Token<'a>]) -> Vec<Token<'a>> {
    let mut punctuated = Vec::new();
    // How far the header of each open block is indented.
    let mut open_blocks = Vec::new();
    for line in logical_lines(source, tokens) {
        let indent = indent_of(source, line[0]);
        while open_blocks.pop_if(|header| *header >= indent).is_some() {
            add(&mut punctuated, "}");
        }

        let mut statement = line;
        if let Some(colon) = header_colon(line) {
            add_header(&mut punctuated, &line[..colon]);
            open_blocks.push(indent);
            statement = &line[colon + 1..];
        }
        if !statement.is_empty() {
            punctuated.extend(statement);
            add(&mut punctuated, ";");
        }
    }
    for _ in open_blocks {
        add(&mut punctuated, "}");
    }
    punctuated
}

/// The tokens of each line, none empty. A line goes on while a bracket is open, and after a backslash.
fn logical_lines<'t, 'a>(source: &str, tokens: &'t [Token<'a>]) -> impl Iterator<Item = &'t [Token<'a>]> {
    let mut depth = 0;
    tokens.chunk_by(move |token, next| {
        depth = depth_after(token, depth);
        let gap = &source[token.offset + token.text.len()..next.offset];
        depth > 0 || !gap.contains('\n') || gap.trim_start().starts_with('\\')
    })
}

/// How many brackets are open after a token, if `depth` were open before it.
fn depth_after(token: &Token<'_>, depth: usize) -> usize {
    match token.text {
        "(" | "[" | "{" => depth + 1,
        ")" | "]" | "}" => depth.saturating_sub(1),
        _ => depth,
    }
}

/// A tab counts as one, since Python refuses a program whose blocks depend on the width of a tab.
fn indent_of(source: &str, first: Token<'_>) -> usize {
    source[..first.offset].chars().rev().take_while(|c| matches!(c, ' ' | '\t')).count()
}

/// Where the colon is, if the line opens a block.
fn header_colon(line: &[Token<'_>]) -> Option<usize> {
    let last = line.len() - 1;
    if line[last].text == ":" && last > 0 {
        return Some(last);
    }
    if !BLOCK_KEYWORDS.contains(&line[0].text) {
        return None;
    }
    let mut depth = 0;
    line.array_windows().position(|[token, next]| {
        depth = depth_after(token, depth);
        depth == 0 && token.text == ":" && next.text != "="
    })
}

/// `if a` becomes `if ( a ) {`. A `def` has its brackets already, and an `else` needs none.
fn add_header<'a>(punctuated: &mut Vec<Token<'a>>, header: &[Token<'a>]) {
    if header.len() == 1 || header[0].text == "def" {
        punctuated.extend(header);
    } else {
        punctuated.push(header[0]);
        add(punctuated, "(");
        punctuated.extend(&header[1..]);
        add(punctuated, ")");
    }
    add(punctuated, "{");
}

/// Adds a token that is not in the source. It shares the place of the one before it.
fn add(punctuated: &mut Vec<Token<'_>>, text: &'static str) {
    let offset = punctuated.last().map_or(0, |last| last.offset);
    punctuated.push(Token { kind: TokenKind::Punctuation, text, offset });
}

#[cfg(test)]
mod tests {
    use itertools::Itertools as _;

    use crate::program::probe::syntax::Code;
    use crate::program::source::Language;

    fn punctuated(source: &str) -> String {
        let code = Code::new(source, Language::Python);
        code.indices().map(|at| code.text(at)).join(" ")
    }

    #[test]
    fn a_block_ends_where_its_indentation_does() {
        let source = "def f():\n\twhile a:\n\t\tb\n# 끝\n\tc\nd";
        assert_eq!(punctuated(source), "def f ( ) { while ( a ) { b ; } c ; } d ;");
    }

    #[test]
    fn a_block_may_stand_on_the_line_of_its_header() {
        assert_eq!(punctuated("if a := b[1:]: c; d\nelse: e"), "if ( a : = b [ 1 : ] ) { c ; d ; } else { e ; }");
    }

    #[test]
    fn a_line_goes_on_in_brackets_and_after_a_backslash() {
        assert_eq!(punctuated("if a:\r\n  b = (c,\r\nd) + \\\r\ne\r\n  f"), "if ( a ) { b = ( c , d ) + e ; f ; }");
        assert_eq!(punctuated("a # \\\nb"), "a ; b ;");
    }
}
