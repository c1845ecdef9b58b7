//! Source code in Python, Java or C++: which language it is, its tokens and its colours.

mod colors;
mod language;
mod lexer;
mod text;

pub(crate) use colors::{ColoredText, Syntax, colored_lines};
pub(crate) use language::Language;
pub(crate) use lexer::{Token, TokenKind, tokens};
pub(crate) use text::{Source, with_plain_line_ends};
