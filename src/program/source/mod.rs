//! Source code in Python, Java or C++: which language it is, its tokens and its colours.

mod colors;
mod language;
mod lexer;

pub(crate) use colors::{ColoredText, Syntax, colored_lines};
pub(crate) use language::Language;
pub(crate) use lexer::{Token, TokenKind, tokens};
