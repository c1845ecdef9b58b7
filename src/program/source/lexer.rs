//! Splits Python, Java or C++ into tokens: enough to colour a program, to find its idioms, and to patch one in C++.

use super::language::Language;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum TokenKind {
    /// A name or a keyword.
    Word,
    Number,
    /// A string or a character, with its quotes and any prefix.
    Quoted,
    Comment,
    /// A whole line for the C++ preprocessor, with the lines that continue it.
    Directive,
    /// An operator or a bracket. `>>` is two tokens, since it may close two templates.
    Punctuation,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub kind: TokenKind,
    pub text: &'a str,
    /// Where it starts in the source, in bytes.
    pub offset: usize,
}

/// The operators of more than one character, longest first.
const OPERATORS: [&str; 21] = [
    "<<=", ">>=", "::", "->", "++", "--", "<<", "<=", ">=", "==", "!=", "&&", "||", "+=", "-=", "*=", "/=", "%=", "&=",
    "|=", "^=",
];

const BYTE_ORDER_MARK: char = '\u{feff}';

/// Everything in `source` but its white space. Any text will do, whether or not it compiles.
pub(crate) fn tokens(source: &str, language: Language) -> impl Iterator<Item = Token<'_>> {
    let mut rest = source;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() || c == BYTE_ORDER_MARK);
        let offset = source.len() - rest.len();
        let (kind, length) = first_token(rest, language)?;
        let (text, after) = rest.split_at(length);
        rest = after;
        Some(Token { kind, text: text.trim_end(), offset })
    })
}

/// The kind and the length of the token that `text` starts with.
fn first_token(text: &str, language: Language) -> Option<(TokenKind, usize)> {
    let is_python = language == Language::Python;
    Some(match text.chars().next()? {
        '#' if is_python => (TokenKind::Comment, line_len(text)),
        '#' if language == Language::Cpp => (TokenKind::Directive, directive_len(text)),
        '/' if !is_python && text.starts_with("//") => (TokenKind::Comment, line_len(text)),
        '/' if !is_python && text.starts_with("/*") => (TokenKind::Comment, len_through(text, 2, "*/")),
        '"' | '\'' => (TokenKind::Quoted, quoted_len(text, language)),
        '0'..='9' => (TokenKind::Number, number_len(text, language)),
        '.' if text[1..].starts_with(|c: char| c.is_ascii_digit()) => (TokenKind::Number, number_len(text, language)),
        c if is_letter(c) => word_or_string(text, language),
        c => {
            let operator = OPERATORS.iter().find(|&operator| text.starts_with(operator));
            (TokenKind::Punctuation, operator.map_or(c.len_utf8(), |operator| operator.len()))
        }
    })
}

fn is_letter(c: char) -> bool {
    c.is_alphanumeric() || c == '_' || c == '$'
}

fn line_len(text: &str) -> usize {
    text.find('\n').unwrap_or(text.len())
}

/// The length of `text` up to the end of the first `closer` at or after `from`. With no closer, it is all of it.
fn len_through(text: &str, from: usize, closer: &str) -> usize {
    text[from..].find(closer).map_or(text.len(), |at| from + at + closer.len())
}

/// The length of the directive that `text` starts with. It stops at a comment, which may run on over many lines.
fn directive_len(text: &str) -> usize {
    let mut at = 0;
    loop {
        at += match text.as_bytes()[at..] {
            [] | [b'\n', ..] | [b'/', b'/' | b'*', ..] => return at,
            [b'\\', b'\r', b'\n', ..] => 3,
            [b'\\', b'\n', ..] => 2,
            [b'"', ..] => quoted_len(&text[at..], Language::Cpp),
            _ => 1,
        };
    }
}

/// The length of the string that `text` starts with. One that is left open ends with its line, unless its quote is a
/// triple one.
fn quoted_len(text: &str, language: Language) -> usize {
    let is_triple = language != Language::Cpp && (text.starts_with("\"\"\"") || text.starts_with("'''"));
    let quote = &text.as_bytes()[..if is_triple { 3 } else { 1 }];
    let mut at = quote.len();
    loop {
        at += match &text.as_bytes()[at..] {
            [] => return at,
            [b'\n', ..] if !is_triple => return at,
            rest if rest.starts_with(quote) => return at + quote.len(),
            [b'\\', b'\r', b'\n', ..] => 3,
            [b'\\', _, ..] => 2,
            _ => 1,
        };
    }
}

/// The length of the number that `text` starts with. A sign is part of it only after the letter of an exponent.
fn number_len(text: &str, language: Language) -> usize {
    let exponent = if text.starts_with("0x") || text.starts_with("0X") { b'p' } else { b'e' };
    let rest = text.as_bytes().array_windows().take_while(|&&[previous, byte]| match byte {
        b'+' | b'-' => previous.to_ascii_lowercase() == exponent,
        b'\'' => language == Language::Cpp,
        _ => byte.is_ascii_alphanumeric() || byte == b'.' || byte == b'_',
    });
    1 + rest.count()
}

/// A word, or the string that it is the prefix of.
fn word_or_string(text: &str, language: Language) -> (TokenKind, usize) {
    let (name, rest) = text.split_at(text.find(|c| !is_letter(c)).unwrap_or(text.len()));
    let is_raw_prefix = language == Language::Cpp && matches!(name, "R" | "LR" | "uR" | "UR" | "u8R");
    if is_raw_prefix && rest.starts_with('"') {
        let delimiter = rest[1..].split('(').next().unwrap_or_default();
        return (TokenKind::Quoted, len_through(text, name.len() + 1, &format!("){delimiter}\"")));
    }
    let is_prefix = match language {
        Language::Python => name.len() <= 2 && name.chars().all(|c| "rbfutRBFUT".contains(c)),
        Language::Cpp => matches!(name, "L" | "u" | "U" | "u8"),
        Language::Java => false,
    };
    if is_prefix && rest.starts_with(['"', '\'']) {
        (TokenKind::Quoted, name.len() + quoted_len(rest, language))
    } else {
        (TokenKind::Word, name.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn split(source: &str, language: Language) -> String {
        tokens(source, language).map(|token| token.text).collect::<Vec<_>>().join("·")
    }

    #[test]
    fn each_language_has_its_own_comments_and_quotes() {
        assert_eq!(split("a//2 # it's\nf'''x\n'y''' 1e-3", Language::Python), "a·/·/·2·# it's·f'''x\n'y'''·1e-3");
        assert_eq!(split("\"\"\"\n\"a\" \"\"\"/*/ */'\\''", Language::Java), "\"\"\"\n\"a\" \"\"\"·/*/ */·'\\''");
        assert_eq!(split("R\"x()\")x\" 1'000 0xe+1 a>>b", Language::Cpp), "R\"x()\")x\"·1'000·0xe·+·1·a·>·>·b");
    }

    #[test]
    fn a_directive_runs_to_the_end_of_its_last_line() {
        assert_eq!(split("#define A \\\r\n \"//\" // b\r\nc", Language::Cpp), "#define A \\\r\n \"//\"·// b·c");
    }

    #[test]
    fn text_that_is_cut_anywhere_still_splits() {
        let source = "\u{feff}방문 = \"\\한\" '''→ R\"가(나)가\" /* é */ .5é #\"\\é";
        for language in Language::ALL {
            for (cut, _) in source.char_indices() {
                for part in [&source[..cut], &source[cut..]] {
                    assert!(tokens(part, language).all(|token| part[token.offset..].starts_with(token.text)));
                }
            }
        }
    }
}
