//! The values of a scenario file that serde's derive cannot spell, or would give a vague error for.

use std::collections::BTreeMap;
use std::fmt;

use ron::ser::{PrettyConfig, to_string_pretty};
use ron::value::RawValue;
use serde::de::{Error, MapAccess, Visitor};
use serde::ser::Error as _;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::scenario::wording::Wording;

/// Reads a field as `Some` whenever it is in the file, even if its value is `None`.
pub(super) fn present<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Option<T>, D::Error> {
    T::deserialize(from).map(Some)
}

/// Writes a short list as `["a", "b"]`, where other lists get a line for each item.
pub(super) fn on_one_line<T: Serialize, S: Serializer>(list: &[T], to: S) -> Result<S::Ok, S::Error> {
    let line = to_string_pretty(list, PrettyConfig::new().compact_arrays(true)).map_err(S::Error::custom)?;
    RawValue::from_ron(&line).map_err(S::Error::custom)?.serialize(to)
}

/// `10` or `"none"`.
#[derive(Serialize)]
#[serde(untagged)]
pub(super) enum Limit {
    Number(u64),
    Text(String),
}

impl<'de> Deserialize<'de> for Limit {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        struct NumberOrText;
        impl Visitor<'_> for NumberOrText {
            type Value = Limit;

            fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.write_str("a whole number or \"none\"")
            }

            fn visit_u64<E: Error>(self, number: u64) -> Result<Limit, E> {
                Ok(Limit::Number(number))
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Limit, E> {
                Ok(Limit::Text(text.to_owned()))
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
                    if texts.contains_key(&language) {
                        return Err(M::Error::custom(format_args!("two texts for {language:?}")));
                    }
                    texts.insert(language, text);
                }
                Ok(Wording::ByLanguage(texts))
            }
        }
        from.deserialize_any(TextOrMap)
    }
}

impl Serialize for Wording {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Plain(text) => text.serialize(to),
            Self::ByLanguage(texts) => texts.serialize(to),
        }
    }
}

/// One value of a state: `3`, or the name of a vertex such as `"B"`.
#[derive(Deserialize, Serialize)]
#[serde(untagged, expecting = "a whole number, or a name in quotes")]
pub(super) enum StateValue {
    Number(i64),
    Name(String),
}

impl StateValue {
    pub fn of(text: &str) -> Self {
        text.parse()
            .ok()
            .filter(|number: &i64| number.to_string() == text)
            .map_or_else(|| Self::Name(text.to_owned()), Self::Number)
    }

    pub fn text(&self) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Name(name) => name.clone(),
        }
    }
}
