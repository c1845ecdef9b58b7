//! What a test expects bfscope to say. It names the message, so that rewording one breaks no test.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

static ENGLISH: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
    let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap()]);
    bundle.set_use_isolating(false);
    bundle.add_resource(FluentResource::try_new(include_str!("../../src/text/en.ftl").into()).unwrap()).unwrap();
    bundle
});

/// `en!("message-id", name = value, ..)`. Leave out the values that do not matter.
macro_rules! en {
    ($id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $crate::words::message($id, &[$((stringify!($name), $value.to_string())),*])
    };
}
pub(crate) use en;

/// Fluent writes `{$name}` in the place of a value that is not given.
pub fn message(id: &str, values: &[(&str, String)]) -> String {
    let message = ENGLISH.get_message(id).unwrap_or_else(|| panic!("no message {id}"));
    let values: FluentArgs<'_> = values.iter().cloned().collect();
    ENGLISH.format_pattern(message.value().unwrap(), Some(&values), &mut Vec::new()).into_owned()
}

/// Checks that `text` contains `words`, with any text in the place of each value that was left out.
#[track_caller]
pub fn assert_says(text: &str, words: &str) {
    let mut rest = text;
    for part in words.split(['{', '}']).filter(|part| !part.starts_with('$')) {
        let Some((_, after)) = rest.split_once(part) else { panic!("“{words}” is not in:\n{text}") };
        rest = after;
    }
}

/// The arguments of the command that a hunt suggests in the last line of `told`, as a shell would need them.
pub fn suggested_arguments(told: &str) -> &str {
    let advice = en!("cli-open", command = "bfscope ");
    told.lines().last().unwrap().strip_prefix(&advice).unwrap()
}
