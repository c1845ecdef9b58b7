//! The fields of a version 1 scenario file, as serde reads them.

use std::collections::BTreeMap;
use std::fmt;

use serde::Deserialize;
use serde::de::{Deserializer, Error, MapAccess, Visitor};

use super::{Question, StepSize, View, Wording};

#[derive(Deserialize)]
#[serde(rename = "Scenario", deny_unknown_fields)]
pub(super) struct Fields {
    pub version: u64,
    pub puzzle: String,
    pub board: Vec<String>,
    pub k: Option<u32>,
    pub title: Option<Wording>,
    pub notes: Option<Wording>,
    pub order: Option<String>,
    pub limit: Option<Limit>,
    #[serde(default)]
    pub with: Vec<String>,
    pub compare: Option<bool>,
    pub view: Option<View>,
    pub held: Option<u8>,
    #[serde(default)]
    pub pop: u32,
    pub moves: Option<u8>,
    pub step: Option<StepSize>,
    #[serde(default)]
    pub bookmarks: Vec<BookmarkFields>,
}

#[derive(Deserialize)]
#[serde(rename = "Bookmark", deny_unknown_fields)]
pub(super) struct BookmarkFields {
    pub pop: u32,
    pub moves: Option<u8>,
    pub view: Option<View>,
    pub note: Option<Wording>,
    pub question: Option<Question>,
    #[serde(default)]
    pub stale: bool,
}

/// `10` or `"none"`, kept as text for the parser that the command line uses too.
pub(super) struct Limit(pub String);

impl<'de> Deserialize<'de> for Limit {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct NumberOrText;
        impl Visitor<'_> for NumberOrText {
            type Value = Limit;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a whole number or \"none\"")
            }

            fn visit_u64<E: Error>(self, number: u64) -> Result<Limit, E> {
                Ok(Limit(number.to_string()))
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Limit, E> {
                Ok(Limit(text.to_owned()))
            }
        }
        from.deserialize_any(NumberOrText)
    }
}

impl<'de> Deserialize<'de> for Wording {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct TextOrMap;
        impl<'de> Visitor<'de> for TextOrMap {
            type Value = Wording;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str(r#"a text, or one per language as in {"en": "…", "ko": "…"}"#)
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Wording, E> {
                Ok(Wording::Plain(text.to_owned()))
            }

            fn visit_map<M: MapAccess<'de>>(self, mut map: M) -> Result<Wording, M::Error> {
                let mut texts = BTreeMap::new();
                while let Some((language, text)) = map.next_entry::<String, String>()? {
                    if texts.insert(language.clone(), text).is_some() {
                        return Err(M::Error::custom(format_args!("two texts for {language:?}")));
                    }
                }
                Ok(Wording::ByLanguage(texts))
            }
        }
        from.deserialize_any(TextOrMap)
    }
}
