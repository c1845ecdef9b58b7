//! The functions, loops and assignments of a program.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::ops::Range;

use super::assignments::{self, list_from};
use crate::program::probe::syntax::{Code, REACH};

pub(super) struct Function {
    /// The token of its name. For a lambda, that of the variable which holds it.
    pub name: usize,
    /// The token that names each parameter.
    pub parameters: Vec<usize>,
    pub body: Range<usize>,
}

pub(super) struct Loop {
    /// The tokens between the brackets after `for` or `while`.
    pub header: Range<usize>,
    /// The header and the body.
    pub tokens: Range<usize>,
    pub is_for: bool,
}

/// The tokens that may run during a loop: its own, and those of the functions that it calls.
pub(super) struct LoopCode {
    parts: Vec<Range<usize>>,
}

impl LoopCode {
    pub fn contains(&self, at: usize) -> bool {
        self.parts.iter().any(|part| part.contains(&at))
    }
}

pub(super) struct Outline<'a> {
    pub code: &'a Code<'a>,
    /// Each comes before those inside it.
    pub loops: Vec<Loop>,
    /// The tokens of each value, by the last token of its target.
    pub assignments: BTreeMap<usize, Range<usize>>,
    /// By the `{` of the body.
    functions: HashMap<usize, Function>,
    /// The `{` of each function that has this name.
    bodies: HashMap<&'a str, Vec<usize>>,
    /// For each token, the index of the innermost loop around it.
    innermost_loops: Vec<Option<usize>>,
}

impl<'a> Outline<'a> {
    pub fn new(code: &'a Code<'a>) -> Self {
        let mut functions = HashMap::new();
        let mut bodies = HashMap::<_, Vec<_>>::new();
        for function in code.all("(").filter_map(|open| function_at(code, open)) {
            bodies.entry(code.text(function.name)).or_default().push(function.body.start);
            // A constructor's `head(0)` comes later, and looks like a function with the same body.
            functions.entry(function.body.start).or_insert(function);
        }

        let mut loops: Vec<Loop> = code.all("(").filter_map(|open| loop_at(code, open)).collect();
        loops.sort_by_key(|repeat| repeat.tokens.start);
        let mut innermost_loops = vec![None; code.indices().len()];
        for (index, repeat) in loops.iter().enumerate() {
            innermost_loops[repeat.tokens.clone()].fill(Some(index));
        }
        Self { code, loops, assignments: assignments::find(code), functions, bodies, innermost_loops }
    }

    pub fn functions(&self) -> impl Iterator<Item = &Function> {
        self.functions.values()
    }

    pub fn loop_around(&self, at: usize) -> Option<&Loop> {
        Some(&self.loops[self.innermost_loops[at]?])
    }

    /// The loops around a token, the innermost first.
    pub fn loops_around(&self, at: usize) -> impl Iterator<Item = &Loop> {
        std::iter::successors(self.loop_around(at), |inner| self.loop_around(inner.tokens.start - 1)).take(REACH)
    }

    /// The innermost `for` around a token that gives this variable its values, as `for (i = 0; …)` does.
    pub fn loop_that_sets(&self, variable: &str, at: usize) -> Option<&Loop> {
        let is_set = |name| self.code.text(name) == variable && matches!(self.code.text(name + 1), "=" | "in" | ",");
        self.loops_around(at).find(|repeat| repeat.is_for && repeat.header.clone().take(REACH).any(is_set))
    }

    /// The functions whose body has this token, the innermost first.
    pub fn functions_around(&self, at: usize) -> impl Iterator<Item = &Function> {
        self.code.brackets_around(at).filter_map(|open| self.functions.get(&open))
    }

    /// The body of the innermost function around a token, or else the whole program.
    pub fn body_around(&self, at: usize) -> Range<usize> {
        self.functions_around(at).next().map_or(self.code.indices(), |function| function.body.clone())
    }

    /// The tokens of the innermost block around a token, or else the whole program.
    pub fn block_around(&self, at: usize) -> Range<usize> {
        self.code.block_around(at).map_or(self.code.indices(), |open| self.code.inside(open))
    }

    /// The program's own functions that a call at this token may mean.
    pub fn called_at(&self, at: usize) -> impl Iterator<Item = &Function> {
        let namesakes = self.bodies.get(self.code.text(at)).into_iter().flatten();
        let is_call = move |function: &&Function| self.code.text(at + 1) == "(" && function.name != at;
        namesakes.map(|body| &self.functions[body]).filter(is_call)
    }

    pub fn code_of(&self, repeat: &Loop) -> LoopCode {
        let mut parts = vec![repeat.tokens.clone()];
        let mut called = HashSet::new();
        let mut head = 0;
        while head < parts.len() {
            for function in parts[head].clone().flat_map(|at| self.called_at(at)) {
                if called.insert(function.name) {
                    parts.push(function.body.clone());
                }
            }
            head += 1;
        }
        LoopCode { parts }
    }

    /// The tokens in the conditions of all `if` statements.
    pub fn conditions(&self) -> impl Iterator<Item = usize> {
        self.code.all("if").chain(self.code.all("elif")).flat_map(|at| self.code.inside(at + 1))
    }
}

/// The function whose parameters open at this bracket, if they do.
fn function_at(code: &Code<'_>, open: usize) -> Option<Function> {
    let mut name = open.checked_sub(1)?;
    // As in `auto push = [&](int cell) { … }`.
    if code.text(name) == "]" && code.before(code.partner(name)) == "=" {
        name = code.partner(name).checked_sub(2)?;
    }
    let after = code.skip(open);
    let may_have_body = matches!(code.text(after), "{" | "->" | ":" | "const" | "noexcept" | "throws");
    if !code.is_name(name) || !may_have_body || matches!(code.expanded(name), "for" | "while" | "class") {
        return None;
    }
    let body = code.siblings_from(after).take_while(|&at| code.text(at) != ";").find(|&at| code.text(at) == "{")?;
    Some(Function { name, parameters: parameter_names(code, open), body: body..code.partner(body) })
}

/// The token that names each parameter: its last name in front of any annotation or default.
fn parameter_names(code: &Code<'_>, open: usize) -> Vec<usize> {
    let names = list_from(code, open + 1).into_iter().filter_map(|parameter| {
        let tokens = code.siblings_from(parameter.start).take_while(|&at| at < parameter.end);
        tokens.take_while(|&at| !matches!(code.text(at), ":" | "=")).filter(|&at| code.is_name(at)).last()
    });
    // The comma of `pair<int, int>` parts no parameters.
    names.filter(|&name| code.text(name) != "self" && code.before(name) != "<").collect()
}

/// The loop whose header opens at this bracket, if one does.
fn loop_at(code: &Code<'_>, open: usize) -> Option<Loop> {
    let keyword = open.checked_sub(1)?;
    if !matches!(code.expanded(keyword), "for" | "while") {
        return None;
    }
    let follows_do = code.before(keyword) == "}" && code.before(code.partner(keyword - 1)) == "do";
    let start = if follows_do { code.partner(keyword - 1) } else { open };
    let is_for = code.expanded(keyword) == "for";
    Some(Loop { header: code.inside(open), tokens: start..code.loop_end(open), is_for })
}
