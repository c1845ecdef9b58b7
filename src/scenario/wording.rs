//! What a teacher has written, in one language or in several.

use std::collections::{BTreeMap, btree_map};

use unicode_normalization::UnicodeNormalization as _;

/// A user's text: one for all languages, or one per language code.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Wording {
    Plain(String),
    ByLanguage(BTreeMap<String, String>),
}

impl Default for Wording {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl Wording {
    /// The longest text that can be typed, and as much as is shown of a longer one in a file.
    pub const MAX_CHARS: usize = 10_000;

    /// The text in each language. A plain text has none.
    pub fn translations(&self) -> impl Iterator<Item = &String> {
        match self {
            Self::Plain(_) => btree_map::Values::default(),
            Self::ByLanguage(texts) => texts.values(),
        }
    }

    /// As [`Self::get`], up to the limit.
    pub fn shown(&self, language: &str) -> &str {
        let text = self.get(language);
        // A text has no more characters than bytes, so a short one need not be counted.
        if text.len() <= Self::MAX_CHARS {
            return text;
        }
        text.char_indices().nth(Self::MAX_CHARS).map_or(text, |(end, _)| &text[..end])
    }

    /// In `language` if there is such a text, else in English, else in any.
    pub fn get(&self, language: &str) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::ByLanguage(texts) => {
                let text = texts.get(language).or_else(|| texts.get("en")).or_else(|| texts.values().next());
                text.map_or("", String::as_str)
            }
        }
    }

    /// Replaces the text in `language`, and leaves the other languages as they are.
    pub fn set(&mut self, language: &str, text: String) {
        match self {
            Self::Plain(old) => *old = text,
            Self::ByLanguage(texts) => {
                texts.insert(language.to_owned(), text);
            }
        }
    }
}

/// macOS writes Hangul as separate letters, above all in a file's name. The font has only whole syllables.
pub(crate) fn composed(text: impl Into<String>) -> String {
    let text = text.into();
    if text.is_ascii() { text } else { text.nfc().collect() }
}
