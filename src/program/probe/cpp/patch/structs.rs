//! Gives each struct and class a method that lists its fields, since C++ has no reflection, and one for
//! those that may lead to other nodes.

use std::collections::HashSet;

use super::declarations::declared;
use super::edits::{Edits, escape};
use crate::program::probe::syntax::Code;

pub(super) fn patch(edits: &mut Edits<'_>) {
    let code = edits.code;
    let followed = followed_fields(code);
    for open in code.all("{").filter(|&open| can_have_methods(code, open)) {
        let fields = fields(code, open);
        let body: String = fields.iter().copied().map(report_of_field).collect();
        if !body.is_empty() {
            let method = format!(" public: void bfscope_fields(bfscope::Item& bfscope_item) const {{ {body}}} ");
            edits.before(code.partner(open), method);
        }
        let links = fields.iter().filter(|&name| followed.contains(name));
        let body: String = links.map(|name| format!("bfscope_to.add(this->{name}); ")).collect();
        if !body.is_empty() {
            edits.before(
                code.partner(open),
                format!("void bfscope_links(bfscope::Links& bfscope_to) const {{ {body}}} "),
            );
        }
    }
}

/// The fields that a `while` loop reads, which are the likeliest to be set. That leaves out the `p = p->parent` by which a path is traced,
/// since it may stop before a start whose parent was never set.
fn followed_fields<'a>(code: &Code<'a>) -> HashSet<&'a str> {
    let is_in_loop = |at: usize| {
        code.brackets_around(at).any(|open| code.before(open) == ")" && code.before(code.partner(open - 1)) == "while")
    };
    let is_read = |&dot: &usize| {
        let steps_on = code.text(dot.wrapping_sub(2)) == "=" && code.text(dot.wrapping_sub(3)) == code.before(dot);
        code.text(dot + 2) != "=" && !steps_on && is_in_loop(dot)
    };
    code.all("->").chain(code.all(".")).filter(is_read).map(|dot| code.text(dot + 1)).collect()
}

/// The statement that tells the probe of one field.
fn report_of_field(name: &str) -> String {
    format!("bfscope_item.bfscope_field(\"{}\", this->{name}); ", escape(name))
}

fn can_have_methods(code: &Code<'_>, open: usize) -> bool {
    let Some(keyword) = code.declaring_keyword(open) else { return false };
    let is_anonymous = keyword + 1 == open && code.text(code.skip(open)) == ";";
    let is_closed = code.partner(open) > open;
    matches!(code.text(keyword), "struct" | "class") && !is_anonymous && is_closed
}

/// The names of the fields of the struct whose `{` is at `open`.
fn fields<'a>(code: &Code<'a>, open: usize) -> Vec<&'a str> {
    let mut names = Vec::new();
    for start in code.siblings_from(open + 1).filter(|&at| may_start_field(code, at)) {
        let variables = declared(code, start);
        let is_method = variables.first().is_some_and(|first| code.text(first.name + 1) == "(");
        if !is_method {
            names.extend(variables.iter().map(|field| code.text(field.name)));
        }
    }
    names
}

fn may_start_field(code: &Code<'_>, at: usize) -> bool {
    let follows_access = matches!(code.before(at - 1), "public" | "private" | "protected");
    let starts_member = matches!(code.before(at), "{" | ";" | "}") || follows_access;
    // C spells a link as `struct node *next`.
    let is_link = code.text(at) == "struct" && code.text(at + 2) == "*";
    let is_other = matches!(code.text(at), "static" | "friend" | "template" | "struct" | "class" | "enum");
    starts_member && (is_link || !is_other)
}
