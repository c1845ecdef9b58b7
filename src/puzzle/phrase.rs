//! The words that a puzzle brings with it, in both languages.

/// A puzzle's own words, in English and Korean. `{name}` stands for a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Phrase {
    pub en: &'static str,
    /// The English for when the value is 1.
    pub en_singular: &'static str,
    /// Do not put a Korean particle right after a value: the particle's form depends on how the value is pronounced.
    pub ko: &'static str,
}

impl Phrase {
    pub const fn new(en: &'static str, ko: &'static str) -> Self {
        Self::counted(en, en, ko)
    }

    /// For signs and numbers, which both languages write alike.
    pub const fn same(text: &'static str) -> Self {
        Self::new(text, text)
    }

    pub const fn counted(en_singular: &'static str, en: &'static str, ko: &'static str) -> Self {
        Self { en, en_singular, ko }
    }
}
