//! Makes a C program valid C++ that does the same, so that it can have the probe. Text is only inserted, and never a
//! line break.

use super::declarations::Locals;
use super::edits::Edits;
use crate::program::probe::syntax::Code;
use crate::program::source::Language;

/// Keywords of C++ that C programs use as names.
const NAMES_IN_C: [&str; 14] = [
    "bool",
    "catch",
    "class",
    "delete",
    "false",
    "friend",
    "namespace",
    "new",
    "operator",
    "private",
    "public",
    "template",
    "this",
    "true",
];
/// With `stdbool.h`, these mean in C what they mean in C++.
const BOOLEAN_NAMES: [&str; 3] = ["bool", "false", "true"];

/// C turns what these return into any pointer, and C++ does not.
const ALLOCATORS: [&str; 3] = ["calloc", "malloc", "realloc"];

/// The C++ for a C program.
pub fn from_c(source: &str) -> String {
    let code = Code::new(source, Language::Cpp);
    let locals = Locals::find(&code);
    let mut edits = Edits::new(&code, &locals);
    let has_standard_bool = source.contains("stdbool.h");
    for at in code.indices() {
        let word = code.text(at);
        let is_standard = has_standard_bool && BOOLEAN_NAMES.contains(&word);
        if NAMES_IN_C.contains(&word) && !is_standard && !code.is_macro(at) {
            edits.after(at, "_".to_owned());
        } else if ALLOCATORS.contains(&word) && code.text(at + 1) == "(" && code.is_in_function(at) {
            edits.before(at, "bfscope::AnyPointer{".to_owned());
            edits.after(code.partner(at + 1), "}".to_owned());
        } else if opens_function_with_value(&code, at) {
            // C lets it end with no value if nobody uses that. In C++ it would crash.
            edits.before(code.partner(at), " return {}; ".to_owned());
        }
    }
    edits.apply(source)
}

/// Whether `at` is the `{` of a function that is not `void`.
fn opens_function_with_value(code: &Code<'_>, at: usize) -> bool {
    if code.text(at) != "{" || code.parent(at).is_some() || code.before(at) != ")" {
        return false;
    }
    let name = code.partner(at - 1).wrapping_sub(1);
    code.is_name(name) && code.before(name) != "void"
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_keyword_of_cpp_becomes_a_name_unless_it_is_given_its_meaning() {
        assert_eq!(
            from_c("typedef enum { false, true } bool; int new;"),
            "typedef enum { false_, true_ } bool_; int new_;"
        );
        for kept in ["#include <stdbool.h>\nbool a = true;", "#define true 1\nint a = true;"] {
            assert_eq!(from_c(kept), kept);
        }
    }

    #[test]
    fn memory_needs_no_cast_and_a_function_no_return() {
        assert_eq!(from_c("void f() { int *p = malloc(4); }"), "void f() { int *p = bfscope::AnyPointer{malloc(4)}; }");
        assert_eq!(from_c("int f() { if (a) { g(); } }"), "int f() { if (a) { g(); }  return {}; }");
    }
}
