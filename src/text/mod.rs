//! English and Korean wording for the values of the folders above. The sentences themselves are in
//! `en.ftl` and `ko.ftl`.

mod changes;
mod errors;
mod finding;
mod graph;
mod lang;
mod search;
mod study;
#[cfg(test)]
mod tests;
mod watch;
mod why;

pub(crate) use lang::Lang;

/// `t!(lang, "message-id", name = value, ..)`. As in a struct, `name` alone is short for `name = name`.
macro_rules! t {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($lang:expr, $id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $lang.format($id, &[$((stringify!($name), &$crate::text::t!(@value $name $($value)?) as &dyn std::fmt::Display)),*])
    };
}
pub(crate) use t;
