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
        ["en", "ko"][self as usize]
    }

    pub fn other(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub(super) fn source(self) -> &'static str {
        [include_str!("en.ftl"), include_str!("ko.ftl")][self as usize]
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

    /// Use [`super::t`]. A missing message or value fails any test that shows it.
    pub fn format(self, id: &str, values: &[(&str, &dyn Display)]) -> String {
        let bundle = self.bundle();
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id} in {self:?}");
            return id.to_owned();
        };
        let mut args = FluentArgs::with_capacity(values.len());
        for (name, value) in values {
            let text = value.to_string();
            // Messages choose their words by 0 and 1, so those are numbers. The rest stays exactly as written.
            let number = ["0", "1"].iter().position(|digit| *digit == text);
            args.set(*name, number.map_or_else(|| FluentValue::from(text), FluentValue::from));
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&args), &mut errors).into_owned();
        debug_assert!(errors.is_empty(), "{id} in {self:?}: {errors:?}");
        text
    }

    pub fn phrase(self, phrase: Phrase) -> String {
        self.phrase_with(phrase, "")
    }

    /// With `value` in place of the phrase's `{name}`.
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
