//! Patches the places where a program may leave before its first pop, so that the probe can say which it was.

use super::edits::Edits;
use super::library::{Call, calls};
use crate::program::probe::syntax::Code;

const EXIT_FUNCTIONS: [&str; 4] = ["exit", "_exit", "_Exit", "quick_exit"];

/// `pops` has a token of each pop, in order.
pub(super) fn patch(edits: &mut Edits<'_>, pops: &[usize]) {
    patch_exits(edits);
    patch_returns(edits, pops);
}

fn patch_exits(edits: &mut Edits<'_>) {
    let code = edits.code;
    for Call { first, open } in EXIT_FUNCTIONS.into_iter().flat_map(|name| calls(code, name)) {
        if !edits.locals.declares(first) {
            edits.before(first, "(bfscope::note_exit(__LINE__), ".to_owned());
            edits.after(code.partner(open), ")".to_owned());
        }
    }
}

/// Patches each `return` that skips a pop, or leaves `main` early.
fn patch_returns(edits: &mut Edits<'_>, pops: &[usize]) {
    let code = edits.code;
    for at in code.all("return") {
        let Some(body) = function_around(code, at) else { continue };
        let next_pop = pops.get(pops.partition_point(|&pop| pop < at));
        let passes_pop = next_pop.is_some_and(|&pop| pop < code.partner(body) && !is_in_statement(code, at, pop));
        if passes_pop || (is_main(code, body) && !is_last_statement(code, at, body)) {
            // This is still one statement, and an `else` after it keeps its own `if`.
            edits.before(at, "if (bfscope::note_return(__LINE__), false) {} else ".to_owned());
        }
    }
}

/// Whether `at` is in the statement that begins at `start`, as the pop in `return q[head++];` is.
fn is_in_statement(code: &Code<'_>, start: usize, at: usize) -> bool {
    code.semicolon(start).is_some_and(|end| at < end)
}

/// The `{` of the innermost function or lambda.
fn function_around(code: &Code<'_>, at: usize) -> Option<usize> {
    code.brackets_around(at)
        .find(|&open| code.text(open) == "{" && (!code.is_in_function(open) || is_lambda(code, open)))
}

fn is_lambda(code: &Code<'_>, body: usize) -> bool {
    let header_end = Code::back_from(body).find(|&at| matches!(code.text(at), ")" | "]" | ";" | "{" | "}"));
    let Some(end) = header_end else { return false };
    match code.text(end) {
        "]" => true,
        ")" => code.before(code.partner(end)) == "]",
        _ => false,
    }
}

fn is_main(code: &Code<'_>, body: usize) -> bool {
    code.before(body) == ")" && code.before(code.partner(body - 1)) == "main"
}

/// Whether the `return` at `at` ends its function. A C program has been given one more after its own last one.
fn is_last_statement(code: &Code<'_>, at: usize, body: usize) -> bool {
    let is_unconditional = code.parent(at) == Some(body) && matches!(code.before(at), ";" | "{" | "}" | ":");
    is_unconditional && code.semicolon(at).is_some_and(|end| matches!(code.text(end + 1), "}" | "return"))
}

#[cfg(test)]
mod tests {
    use crate::program::probe::cpp::patch::patch;
    use crate::program::probe::cpp::patch::plain_c::from_c;

    /// What each `return` that is noted returns.
    fn noted(source: &str) -> String {
        patch(source).split("{} else return ").skip(1).filter_map(|rest| rest.split(';').next()).collect()
    }

    #[test]
    fn a_return_is_noted_if_it_passes_a_pop_by_or_leaves_main_early() {
        assert_eq!(noted("int f() { if (a) return 1; q.pop(); return 2; } int g() { return 3; }"), "1");
        assert_eq!(noted("int f() { auto g = [](int a) -> int { return 1; }; if (a) { return 2; } q.pop(); }"), "2");
        assert_eq!(noted("int main() { if (a) return 1; return 0; }"), "1");
        assert_eq!(noted(&from_c("int main() { if (a) return 1; return 0; }")), "1");
    }

    #[test]
    fn an_exit_is_noted_unless_it_is_a_variable() {
        assert_eq!(patch("void f() { std::exit(0); }"), "void f() { (bfscope::note_exit(__LINE__), std::exit(0)); }");
        assert!(!patch("void f() { Point start(0, 0), exit(1, 1); }").contains("note_exit"));
    }
}
