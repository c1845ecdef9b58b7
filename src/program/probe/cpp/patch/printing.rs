//! Patches what prints, so that the probe can count the bytes.

use super::edits::Edits;
use super::library::{Call, calls, uses};

/// A program that calls one of these might notice that `cout` has another buffer.
const BUFFER_METHODS: [&str; 3] = ["rdbuf", "seekp", "tellp"];

pub(super) fn patch(edits: &mut Edits<'_>) {
    let code = edits.code;
    for function in ["printf", "putchar"] {
        for Call { first, open } in calls(code, function) {
            edits.before(first, format!("bfscope::count_{function}("));
            edits.after(code.partner(open), ")".to_owned());
        }
    }
    // What `puts` returns is not a length.
    for Call { open, .. } in calls(code, "puts") {
        edits.after(open, "bfscope::count_puts(".to_owned());
        edits.after(code.partner(open), ")".to_owned());
    }
    if code.indices().any(|at| BUFFER_METHODS.contains(&code.text(at))) {
        return;
    }
    for cout in uses(code, "cout").into_iter().filter(|cout| code.text(cout.end) == "<<") {
        edits.before(cout.start, "bfscope::count_cout(".to_owned());
        edits.after(cout.end - 1, ")".to_owned());
    }
}

#[cfg(test)]
mod tests {
    use crate::program::probe::cpp::patch::patch;

    #[test]
    fn each_way_to_print_is_counted() {
        assert_eq!(
            patch("void f() { std::cout << 1; printf(s); puts(s); }"),
            "void f() { bfscope::count_cout(std::cout) << 1; bfscope::count_printf(printf(s)); \
             puts(bfscope::count_puts(s)); }"
        );
    }

    #[test]
    fn a_name_that_the_program_has_taken_is_left_alone() {
        for source in [
            "void putchar(int c) {} void f() { putchar(1); }",
            "#define printf(...)\nvoid f() { printf(s); }",
            "void f() { out.puts(s); fast::printf(s); }",
            "void f() { cout.rdbuf(file); cout << 1; }",
        ] {
            assert_eq!(patch(source), source);
        }
    }
}
