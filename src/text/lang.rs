//! The two languages, and how a message or a puzzle's phrase is filled in.

use std::fmt::Display;
use std::sync::{LazyLock, OnceLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::puzzle::Phrase;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) enum Lang {
    #[default]
    En,
    Ko,
}

impl Lang {
    pub const ALL: [Self; 2] = [Self::En, Self::Ko];

    pub fn of_system() -> Self {
        static LOCALE: LazyLock<String> = LazyLock::new(|| sys_locale::get_locale().unwrap_or_default());
        if LOCALE.split(['-', '_']).next() == Some("ko") { Self::Ko } else { Self::En }
    }

    pub fn code(self) -> &'static str {
        match self {
            Self::En => "en",
            Self::Ko => "ko",
        }
    }

    pub fn other(self) -> Self {
        match self {
            Self::En => Self::Ko,
            Self::Ko => Self::En,
        }
    }

    pub(super) fn source(self) -> &'static str {
        match self {
            Self::En => include_str!("en.ftl"),
            Self::Ko => include_str!("ko.ftl"),
        }
    }

    fn bundle(self) -> &'static FluentBundle<FluentResource> {
        static BUNDLES: [OnceLock<FluentBundle<FluentResource>>; 2] = [OnceLock::new(), OnceLock::new()];
        BUNDLES[self as usize].get_or_init(|| {
            let mut bundle = FluentBundle::new_concurrent(vec![self.code().parse().expect("a language code")]);
            // The isolation marks have no glyph, and neither language runs right to left.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(self.source().to_owned()).expect("a test parses both files");
            bundle.add_resource(resource).expect("a test finds no id twice");
            bundle
        })
    }

    /// The message `id` with `values` filled in. Call it through [`super::t`].
    /// A missing message or value fails any test that shows it.
    pub fn format(self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id} in {self:?}");
            return id.to_owned();
        };
        let mut args = FluentArgs::with_capacity(values.len());
        for (name, value) in values {
            args.set(*name, fluent_value(value.to_string()));
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id} in {self:?}: {errors:?}");
        text
    }

    pub fn phrase(self, phrase: Phrase) -> String {
        self.phrase_with(phrase, "")
    }

    /// The phrase with `value` in place of its `{name}`.
    pub fn phrase_with(self, phrase: Phrase, value: impl Display) -> String {
        let value = value.to_string();
        let text = match self {
            Self::En if value == "1" => phrase.en_singular,
            Self::En => phrase.en,
            Self::Ko => phrase.ko,
        };
        match text.split_once('{').zip(text.split_once('}')) {
            Some(((before, _), (_, after))) => format!("{before}{value}{after}"),
            None => text.to_owned(),
        }
    }

    /// `10,890,000`. Both languages group by threes.
    pub fn count(self, number: impl Into<u64>) -> String {
        let digits = number.into().to_string();
        let groups = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy);
        itertools::join(groups, ",")
    }
}

/// Messages choose their words by 0 and 1, so those are numbers. The rest stays exactly as written.
fn fluent_value(text: String) -> FluentValue<'static> {
    match text.as_str() {
        "0" => FluentValue::from(0),
        "1" => FluentValue::from(1),
        _ => FluentValue::from(text),
    }
}
