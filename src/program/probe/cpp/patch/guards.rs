//! Puts a guard after each variable that may be a watched container, so that the probe knows how long it lives.

use std::collections::{HashMap, HashSet};

use super::declarations::{Declared, globals};
use super::edits::Edits;
use super::roles::Roles;
use crate::program::probe::syntax::{Code, REACH};

/// With these, variables may die unseen, or in any order.
const JUMPS_AND_THREADS: [&str; 10] = [
    "async",
    "co_await",
    "co_yield",
    "jthread",
    "longjmp",
    "pthread_create",
    "siglongjmp",
    "swapcontext",
    "thread",
    "thread_local",
];

const SCALARS: [&str; 8] = ["bool", "char", "double", "float", "int", "long", "short", "unsigned"];

pub(super) fn patch(edits: &mut Edits<'_>, roles: &Roles<'_>) {
    let code = edits.code;
    let locals = edits.locals;
    if code.indices().any(|at| JUMPS_AND_THREADS.contains(&code.text(at))) {
        return;
    }
    let lent = lent(code);
    let functions = functions(code);
    let jumps = jumps(code);
    let globals = globals(code);
    for variable in locals.iter().chain(&globals) {
        let name = code.text(variable.name);
        let may_be_watched = roles.is_watched(name) || lent.contains(name);
        if !may_be_watched || !may_be_container(code, variable, &functions) {
            continue;
        }
        // After `using namespace std`, a global such as `left` is ambiguous without this.
        let scope = if code.parent(variable.name).is_none() { "::" } else { "" };
        let container = format!("{scope}{}", edits.repeat(variable.name, variable.name));
        let guard = format!("const auto& bfscope_guard_{}", variable.name);
        if variable.is_static || !code.is_in_function(variable.name) {
            edits.after(variable.end, format!(" static {guard} = bfscope::guard_static({container});"));
        } else if !can_be_jumped_over(code, variable, &jumps) {
            edits.after(variable.end, format!(" {guard} = bfscope::guard_local({container});"));
        }
    }
}

/// The names that are passed to a function or given to a reference, and so may be written to under another name.
fn lent<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    code.indices().filter(|&at| is_whole_value(code, at)).map(|at| code.text(at)).collect()
}

/// Whether the token is an argument or a value all by itself.
fn is_whole_value(code: &Code<'_>, at: usize) -> bool {
    matches!(code.before(at), "(" | "," | "&" | "=" | "?" | ":")
        && matches!(code.text(at + 1), ")" | "," | ";" | ":")
        && code.is_in_function(at)
}

/// The names of the functions that have a body.
fn functions<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let has_body = |&open: &usize| matches!(code.text(code.skip(open)), "{" | "->" | "noexcept");
    code.all("(").filter(has_body).map(|open| code.before(open)).collect()
}

fn may_be_container(code: &Code<'_>, variable: &Declared, functions: &HashSet<&str>) -> bool {
    let name = code.text(variable.name);
    let next = code.text(variable.name + 1);
    let is_type = matches!(code.before(variable.name), "struct" | "class" | "union" | "enum");
    // `vector<int> dist(n);` looks just like the prototype `vector<int> dist(Node);`.
    let is_function = next == "(" && functions.contains(name);
    let is_scalar = next != "[" && SCALARS.contains(&code.text(variable.type_end));
    variable.is_object && !is_type && !is_function && !is_scalar
}

/// A `goto`, and a label that it may mean.
struct Jump {
    from: usize,
    to: usize,
}

/// The jumps of the program. It stops at one more than [`REACH`], which shows that there are too many to check.
fn jumps(code: &Code<'_>) -> Vec<Jump> {
    let mut labels = HashMap::<_, Vec<_>>::new();
    for colon in code.all(":").filter(|&colon| colon > 0) {
        labels.entry(code.before(colon)).or_default().push(colon);
    }

    let mut jumps = Vec::new();
    for from in code.all("goto") {
        let Some(targets) = labels.get(code.text(from + 1)) else { continue };
        for &to in targets.iter().take(REACH) {
            jumps.push(Jump { from, to });
            if jumps.len() > REACH {
                return jumps;
            }
        }
    }
    jumps
}

/// C++ allows a jump past `int seen[9];` into its scope, but not past a guard.
fn can_be_jumped_over(code: &Code<'_>, variable: &Declared, jumps: &[Jump]) -> bool {
    let Some(block) = code.parent(variable.name).filter(|&open| code.text(open) == "{") else { return false };
    let scope = variable.end..code.partner(block);
    let is_switch = code.before(block) == ")" && code.before(code.partner(block - 1)) == "switch";
    let enters_scope = |jump: &Jump| scope.contains(&jump.to) && !scope.contains(&jump.from);
    is_switch || jumps.len() > REACH || jumps.iter().any(enters_scope)
}

#[cfg(test)]
mod tests {
    /// The variables that get a guard, each after the kind of its guard.
    fn guarded(source: &str) -> String {
        let patched = crate::program::probe::cpp::patch::patch(source);
        let calls = patched.split("bfscope::guard_").skip(1).filter_map(|rest| rest.split(';').next());
        calls.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_container_is_guarded_if_it_is_changed_or_lent() {
        let source = "int a[2], b[2], n; namespace x { vector<int> c(2); } void f() { a[0] = b[0]; g(c, n); }";
        assert_eq!(guarded(source), "static(::a) static(c)");
        let source = "void f(set<int> s, set<int>& t) { static int a[2]; int* p; s.insert(a[0] = p[0] = 1); g(t); }";
        assert_eq!(guarded(source), "local(s) static(a)");
    }

    #[test]
    fn what_is_not_a_variable_has_no_guard() {
        for declaration in [
            "typedef int a[2];",
            "extern int a[];",
            "struct a;",
            "V a(int); V a(int n) { return {}; } int b;",
            "template <class T> T a[2];",
            "struct S { int a[2]; };",
        ] {
            assert_eq!(guarded(&format!("{declaration} void f() {{ a[0] = 1; }}")), "", "{declaration}");
        }
    }

    #[test]
    fn no_jump_passes_a_guard() {
        assert_eq!(guarded("void f() { goto end; int a[2]; a[0] = 1; end:; }"), "");
        assert_eq!(guarded("void f() { int a[2]; a[0] = 1; goto end; end:; }"), "local(a)");
        assert_eq!(guarded("void f() { switch (n) { case 0: g(); int a[2]; case 1: a[0] = 1; } }"), "");
        assert_eq!(guarded("void f() { int a[2]; a[0] = 1; longjmp(back, 1); }"), "");
    }
}
