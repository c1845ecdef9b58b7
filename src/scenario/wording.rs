use std::sync::Arc;

use itertools::Itertools as _;
use unicode_normalization::UnicodeNormalization as _;

/// A user's text: one for all languages, or one per language code.
#[derive(Clone, Debug, Eq)]
pub(crate) enum Wording {
    Plain(String),
    /// Sorted by language. It is shared, since undo and saving each hold the scenario.
    ByLanguage(Arc<[Translation]>),
}

/// A language code and a text. A file can have millions, and a map of them would take several times the memory.
pub(crate) type Translation = (Box<str>, Box<str>);

/// Each frame asks whether the title has changed, so a shared one is not gone through.
impl PartialEq for Wording {
    fn eq(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Plain(own), Self::Plain(other)) => own == other,
            (Self::ByLanguage(own), Self::ByLanguage(other)) => Arc::ptr_eq(own, other) || own == other,
            _ => false,
        }
    }
}

impl Default for Wording {
    fn default() -> Self {
        Self::Plain(String::new())
    }
}

impl Wording {
    /// The longest text that can be typed, and as much as is shown of a longer one in a file.
    pub const MAX_CHARS: usize = 10_000;

    pub fn translated(texts: impl IntoIterator<Item = Translation>) -> Self {
        Self::ByLanguage(texts.into_iter().sorted_unstable().collect())
    }

    /// Empty for a plain text.
    pub fn translations(&self) -> &[Translation] {
        if let Self::ByLanguage(texts) = self { texts } else { &[] }
    }

    /// As [`Self::get`], up to the limit.
    pub fn shown(&self, language: &str) -> &str {
        let text = self.get(language);
        let is_short = text.len() <= Self::MAX_CHARS;
        if is_short { text } else { text.char_indices().nth(Self::MAX_CHARS).map_or(text, |(end, _)| &text[..end]) }
    }

    /// In `language` if there is such a text, else in English, else in any.
    pub fn get(&self, language: &str) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::ByLanguage(texts) => {
                let find = |code: &str| texts.binary_search_by_key(&code, |(language, _)| language).ok();
                texts.get(find(language).or(find("en")).unwrap_or(0)).map_or("", |(_, text)| text)
            }
        }
    }

    /// In all its languages together.
    pub fn least_file_bytes(&self) -> usize {
        const LINE: usize = 16;
        match self {
            Self::Plain(text) => LINE + text.len(),
            Self::ByLanguage(texts) => texts.iter().map(|(language, text)| LINE + language.len() + text.len()).sum(),
        }
    }

    /// Leaves the other languages as they are.
    pub fn set(&mut self, language: &str, text: String) {
        *self = match self {
            Self::Plain(_) => Self::Plain(text),
            Self::ByLanguage(texts) => {
                let others = texts.iter().filter(|(other, _)| **other != *language).cloned();
                Self::translated(others.chain([(language.into(), text.into())]))
            }
        };
    }
}

/// macOS writes Hangul as separate letters, above all in a file's name. The font has only whole syllables.
pub(crate) fn composed(text: impl Into<String>) -> String {
    let text = text.into();
    if text.is_ascii() { text } else { text.nfc().collect() }
}
