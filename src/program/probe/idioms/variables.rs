//! Tells apart the variables that share a name, such as the `i` of two functions.

use std::collections::{HashMap, HashSet};

use super::outline::Outline;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Variable<'a> {
    pub name: &'a str,
    /// Where the body of the function starts that it is local to.
    function: Option<usize>,
}

/// A parameter belongs to its function, and so does a name that stands nowhere but in the bodies of functions. Any
/// other is one variable everywhere: a global or a field. That needs no declarations, and so holds in every language.
pub(super) struct Variables<'a> {
    outline: &'a Outline<'a>,
    /// Where the body of its function starts, for the token that declares each parameter.
    parameters: HashMap<usize, usize>,
    shared: HashSet<&'a str>,
}

impl<'a> Variables<'a> {
    pub fn new(outline: &'a Outline<'a>) -> Self {
        let code = outline.code;
        let mut parameters = HashMap::new();
        for function in outline.functions() {
            // An `int& tail` is taken for the caller's `tail`.
            let copies = function.parameters.iter().filter(|&&name| !matches!(code.before(name), "&" | "*"));
            parameters.extend(copies.map(|&name| (name, function.body.start)));
        }

        let mut shared = HashSet::new();
        for at in code.indices().filter(|&at| code.is_name(at) && !parameters.contains_key(&at)) {
            if code.is_dot(at.wrapping_sub(1)) || outline.functions_around(at).next().is_none() {
                shared.insert(code.text(at));
            }
        }
        for keyword in code.all("global") {
            let names = code.siblings_from(keyword + 1).map(|at| code.text(at));
            shared.extend(names.take_while(|&text| text != ";"));
        }
        Self { outline, parameters, shared }
    }

    /// The variable that a token names.
    pub fn at(&self, at: usize) -> Variable<'a> {
        Variable { name: self.outline.code.text(at), function: self.owner(at) }
    }

    /// Where the body of the function starts that the variable at this token is local to.
    fn owner(&self, at: usize) -> Option<usize> {
        let code = self.outline.code;
        if code.is_dot(at.wrapping_sub(1)) {
            return None;
        }
        let around = self.outline.functions_around(at).flat_map(|function| &function.parameters);
        let mut namesakes = std::iter::once(&at).chain(around).filter(|&&name| code.text(name) == code.text(at));
        if let Some(&body) = namesakes.find_map(|name| self.parameters.get(name)) {
            return Some(body);
        }
        if self.shared.contains(code.text(at)) {
            return None;
        }
        Some(self.outline.functions_around(at).last()?.body.start)
    }
}
