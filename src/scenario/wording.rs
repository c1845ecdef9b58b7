use std::collections::BTreeMap;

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
    /// In `language` if there is such a text, else in English, else in any.
    pub fn get(&self, language: &str) -> &str {
        match self {
            Self::Plain(text) => text,
            Self::ByLanguage(texts) => {
                texts.get(language).or(texts.get("en")).or(texts.values().next()).map_or("", String::as_str)
            }
        }
    }

    /// Leaves the other languages as they are.
    pub fn set(&mut self, language: &str, text: String) {
        match self {
            Self::Plain(plain) => *plain = text,
            Self::ByLanguage(texts) => drop(texts.insert(language.to_owned(), text)),
        }
    }
}
