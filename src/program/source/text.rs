//! A learner's program as text.

use std::path::Path;

use super::language::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Source {
    /// The name of its file, with no folder. Compilers use it in their messages.
    pub name: String,
    /// Its lines end in LF.
    pub text: String,
    pub language: Language,
}

impl Source {
    /// `None` if neither the name nor the text tells the language.
    pub fn new(name: &str, text: &str) -> Option<Self> {
        let text = with_plain_line_ends(text);
        let language = Language::of_path(Path::new(name)).or_else(|| Language::of_source(&text))?;
        Some(Self { name: name.to_owned(), text, language })
    }
}

/// The text with each CRLF or lone CR turned into LF.
pub(crate) fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
