//! Finds declarations, which look much like writes: `int dr[4] = {…}`.

use std::collections::{BTreeMap, HashMap};

use crate::program::probe::syntax::{Code, REACH};

/// One variable of a declaration.
pub(super) struct Declared {
    pub name: usize,
    /// The `;` of the declaration. For a parameter, the `{` of the function.
    pub end: usize,
    /// False for a reference, a pointer, and what is `extern`, `constexpr` or `volatile`.
    pub is_object: bool,
    pub is_static: bool,
    /// The last token of its type.
    pub type_end: usize,
}

impl Declared {
    /// False for a reference, a pointer or a static, which may hold what was there before.
    pub fn is_new(&self) -> bool {
        self.is_object && !self.is_static
    }
}

/// The variables outside all functions and structs. Prototypes are among them, since they look the same.
pub(super) fn globals(code: &Code<'_>) -> Vec<Declared> {
    let mut globals = Vec::new();
    for start in code.indices().filter(|&at| starts_global_statement(code, at) && code.text(at) != "template") {
        let variables = declared(code, start);
        // A function with a body does not end at the next `;`.
        if !variables.first().is_some_and(|first| has_body(code, first.name)) {
            globals.extend(variables);
        }
    }
    globals
}

fn starts_global_statement(code: &Code<'_>, at: usize) -> bool {
    let is_namespace = |open| code.declaring_keyword(open).is_some_and(|keyword| code.text(keyword) == "namespace");
    matches!(code.before(at), "" | ";" | "{" | "}") && code.parent(at).is_none_or(is_namespace)
}

fn has_body(code: &Code<'_>, name: usize) -> bool {
    let after_parameters = code.skip(name + 1);
    code.text(name + 1) == "(" && !matches!(code.text(after_parameters), ";" | ",")
}

/// The variables that the statement at `start` declares.
pub(super) fn declared(code: &Code<'_>, start: usize) -> Vec<Declared> {
    let Some(first) = first_name(code, start) else { return Vec::new() };
    let Some(end) = code.semicolon(start) else { return Vec::new() };
    let type_has = |word| (start..first).any(|at| code.text(at) == word);
    let is_static = type_has("static");
    let is_defined = !["extern", "constexpr", "volatile"].into_iter().any(type_has);

    let mut variables = Vec::new();
    let mut angles = 0_usize;
    for at in code.siblings_from(first).take_while(|&at| at < end) {
        // A comma in `= pair<int, int>(…)` starts no new variable.
        match code.text(at) {
            "<" => angles += 1,
            ">" => angles = angles.saturating_sub(1),
            _ => {}
        }
        if at == first || (angles == 0 && follows_comma(code, at) && is_declarator(code, at)) {
            let is_object = is_defined && !is_indirect(code.before(at));
            variables.push(Declared { name: at, end, is_object, is_static, type_end: first - 1 });
        }
    }
    variables
}

/// Whether a comma comes before the token, with at most stars and ampersands between.
fn follows_comma(code: &Code<'_>, at: usize) -> bool {
    Code::back_from(at).map(|at| code.text(at)).find(|&text| !is_indirect(text)) == Some(",")
}

/// Whether the token makes a pointer or a reference of a type.
fn is_indirect(text: &str) -> bool {
    matches!(text, "*" | "&" | "&&")
}

/// Whether the token could be the name that a declaration introduces.
fn is_declarator(code: &Code<'_>, at: usize) -> bool {
    code.is_name(at) && matches!(code.text(at + 1), "[" | "=" | "(" | "{" | "," | ";" | ":" | ")")
}

/// The name after the type, if the tokens from `start` are a type and then a name.
fn first_name(code: &Code<'_>, start: usize) -> Option<usize> {
    if !code.is_name(start) {
        return None;
    }
    let mut angles = 0_usize;
    for at in code.siblings_from(start + 1) {
        match code.text(at) {
            ";" | "{" => return None,
            "<" => angles += 1,
            ">" => angles = angles.checked_sub(1)?,
            _ if angles > 0 => {}
            _ if is_declarator(code, at) => return (code.before(at) != "::").then_some(at),
            text if code.is_name(at) || is_indirect(text) || text == "::" => {}
            _ => return None,
        }
    }
    None
}

/// The parameters of the function whose body opens at `body`.
fn parameters(code: &Code<'_>, body: usize) -> Vec<Declared> {
    let open = code.partner(body.saturating_sub(1));
    if code.before(body) != ")" || code.is_in_function(body) {
        return Vec::new();
    }
    let names = code.siblings_from(open + 1).filter(|&at| at == open + 1 || code.before(at) == ",");
    let is_copy = |name| !is_indirect(code.before(name)) && code.text(name + 1) != "[";
    names
        .filter_map(|at| first_name(code, at))
        .map(|name| Declared { name, end: body, is_object: is_copy(name), is_static: false, type_end: name - 1 })
        .collect()
}

/// The variables of all functions.
pub(super) struct Locals<'a> {
    by_token: BTreeMap<usize, Declared>,
    /// Where each name is declared, in order.
    by_name: HashMap<&'a str, Vec<usize>>,
}

impl<'a> Locals<'a> {
    pub fn find(code: &Code<'a>) -> Self {
        let in_block = |at| code.is_in_function(at) && code.is_in_braces(at);
        let statements = code.indices().filter(|&at| matches!(code.before(at), ";" | "{" | "}") && in_block(at));
        let by_token: BTreeMap<_, _> = statements
            .flat_map(|start| declared(code, start))
            .chain(code.all("{").flat_map(|body| parameters(code, body)))
            .map(|variable| (variable.name, variable))
            .collect();
        let mut by_name = HashMap::<_, Vec<_>>::new();
        for &name in by_token.keys() {
            by_name.entry(code.text(name)).or_default().push(name);
        }
        Self { by_token, by_name }
    }

    pub fn iter(&self) -> impl Iterator<Item = &Declared> {
        self.by_token.values()
    }

    pub fn declares(&self, name: usize) -> bool {
        self.by_token.contains_key(&name)
    }

    /// The rank of the array that `name` means here, if it is a local one whose size may be known only at run time.
    pub fn variable_rank(&self, code: &Code<'_>, name: usize) -> Option<usize> {
        let declaration = self.declaration_of(code, name)?;
        let extents: Vec<_> = code.siblings_from(declaration + 1).take_while(|&at| code.text(at) == "[").collect();
        let varies = |&open| code.siblings_from(open + 1).any(|at| code.is_name(at) || code.text(at) == "(");
        extents.iter().any(varies).then_some(extents.len())
    }

    /// The token that declares the local which `name` means here: the nearest one whose scope is still open.
    fn declaration_of(&self, code: &Code<'_>, name: usize) -> Option<usize> {
        let all = self.by_name.get(code.text(name))?;
        let earlier = &all[..all.partition_point(|&at| at <= name)];
        let is_in_scope = |&at: &usize| code.parent(at).is_some_and(|open| name < code.partner(open));
        earlier.iter().copied().rev().take(REACH).find(is_in_scope)
    }
}
