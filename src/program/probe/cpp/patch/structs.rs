//! Gives each struct and class a method that lists its fields, since C++ has no reflection.

use super::code::Code;
use super::declarations::declared;
use super::edits::{Edits, escape};

pub(super) fn patch(edits: &mut Edits<'_>) {
    let code = edits.code;
    for open in code.all("{").filter(|&open| can_have_methods(code, open)) {
        let report = |name| format!("bfscope_item.bfscope_field(\"{}\", this->{name}); ", escape(name));
        let body: String = fields(code, open).map(report).collect();
        if !body.is_empty() {
            let method = format!(" public: void bfscope_fields(bfscope::Item& bfscope_item) const {{ {body}}} ");
            edits.before(code.partner(open), method);
        }
    }
}

fn can_have_methods(code: &Code<'_>, open: usize) -> bool {
    let is_anonymous = |keyword| keyword + 1 == open && code.text(code.skip(open)) == ";";
    let is_struct = |keyword| matches!(code.text(keyword), "struct" | "class") && !is_anonymous(keyword);
    code.keyword(open).is_some_and(is_struct) && code.partner(open) > open
}

fn fields<'a>(code: &Code<'a>, open: usize) -> impl Iterator<Item = &'a str> {
    let after_access = |at: usize| matches!(code.before(at - 1), "public" | "private" | "protected");
    let starts_member = move |&at: &usize| matches!(code.before(at), "{" | ";" | "}") || after_access(at);
    let is_data =
        |&at: &usize| !matches!(code.text(at), "static" | "friend" | "template" | "struct" | "class" | "enum");
    let is_method = |name| code.text(name + 1) == "(";
    let members = code.siblings_from(open + 1).filter(starts_member).filter(is_data).map(|start| declared(code, start));
    members
        .filter(move |variables| variables.first().is_some_and(|first| !is_method(first.name)))
        .flatten()
        .map(|field| code.text(field.name))
}
