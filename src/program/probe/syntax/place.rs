//! A variable as an expression names it: `seen[r][c]`, `this->q.push`, `(*dist)[v]` or `state.board[r]`.

use super::code::{Code, REACH};
use crate::program::source::Language;

pub(crate) const ASSIGNMENTS: [&str; 11] = ["=", "+=", "-=", "*=", "/=", "%=", "&=", "|=", "^=", "<<=", ">>="];

const POPPING_METHODS: [&str; 8] =
    ["poll", "pollFirst", "pop", "pop_back", "pop_front", "popleft", "removeFirst", "removeLast"];

/// More subscripts than this are taken for something other than an array.
const MAX_RANK: usize = 12;

/// Each field is the index of a token.
#[derive(Clone)]
pub(crate) struct Place {
    /// Where the expression starts.
    pub first: usize,
    /// The container's own name, which is the last one before the subscripts.
    pub name: usize,
    /// The `[` of each subscript, or the `(` of C++'s `.at(` and Java's `.get(`.
    pub subscripts: Vec<usize>,
    /// The token after the subscripts.
    pub end: usize,
    /// What follows the dot, in `q.push(x)` or `q[i].row`.
    pub member: Option<usize>,
}

impl Place {
    /// Every place in the program's statements, in order. Only Python has statements outside its functions.
    pub fn all(code: &Code<'_>) -> impl Iterator<Item = Self> {
        let tokens = code.indices().filter(|&at| code.language == Language::Python || code.is_in_function(at));
        tokens.filter_map(|at| Self::at(code, at))
    }

    /// The place that starts at the token `first`, if one does.
    pub fn at(code: &Code<'_>, first: usize) -> Option<Self> {
        Self::chain(code, first).last()
    }

    /// Each place that starts at the token `first`, the shortest first: `q[i].path[k]` has `q[i]` in it.
    pub fn chain(code: &Code<'_>, first: usize) -> impl Iterator<Item = Self> {
        std::iter::successors(Self::shortest(code, first), |place| place.longer(code))
    }

    fn shortest(code: &Code<'_>, first: usize) -> Option<Self> {
        let previous = first.wrapping_sub(1);
        let closes_struct = code.text(previous) == "}" && code.declaring_keyword(code.partner(previous)).is_some();
        let follows_type = code.is_name(previous) || closes_struct;
        let name = if is_dereference(code, first) { first + 2 } else { first };
        if code.is_dot(previous) || follows_type || !code.is_name(name) || matches!(code.text(name), "auto" | "const") {
            return None;
        }
        Some(Self::named(code, first, name))
    }

    /// The place that this one's member names. A method names none, nor does a plain field of an element.
    fn longer(&self, code: &Code<'_>) -> Option<Self> {
        let member = self.member.filter(|&member| member < self.first + REACH)?;
        let is_last = code.text(member + 1) != "[" && !code.is_dot(member + 1);
        if code.text(member + 1) == "(" || (is_last && !self.subscripts.is_empty()) {
            return None;
        }
        Some(Self::named(code, self.first, member))
    }

    fn named(code: &Code<'_>, first: usize, name: usize) -> Self {
        let mut subscripts = Vec::new();
        let mut end = last_token(code, first, name) + 1;
        while subscripts.len() < MAX_RANK
            && let Some(open) = subscript_at(code, end)
        {
            subscripts.push(open);
            end = code.skip(open);
        }
        let member = (code.is_dot(end) && code.is_name(end + 1)).then_some(end + 1);
        Self { first, name, subscripts, end, member }
    }

    /// Whether an element is assigned to, or stepped with `++` or `--`.
    pub fn is_written(&self, code: &Code<'_>) -> bool {
        let before = code.before(self.first);
        let after = code.text(self.end);
        // `Node* nodes[2] = …` is a declaration, and `*rows[i] = 1` writes somewhere else.
        let assigned = ASSIGNMENTS.contains(&after) && !matches!(before, "*" | "&" | ">");
        let stepped_first = matches!(before, "++" | "--") && !matches!(after, "." | "->" | "(" | "[");
        !self.subscripts.is_empty() && (assigned || stepped_first || matches!(after, "++" | "--"))
    }

    /// Each subscript as the source spells it.
    pub fn labels(&self, code: &Code<'_>) -> Vec<String> {
        self.subscripts.iter().map(|&open| code.spell(code.inside(open))).collect()
    }

    /// The method that is called on it, seen through any macro.
    pub fn method<'a>(&self, code: &Code<'a>) -> Option<&'a str> {
        let is_on_object = code.text(self.end) != "::" && code.text(self.name) != "this";
        let member = self.member?;
        let is_called = code.text(member + 1) == "(";
        (is_on_object && is_called).then(|| code.expanded(member))
    }

    /// Whether a method takes an item off it.
    pub fn pops(&self, code: &Code<'_>) -> bool {
        self.method(code).is_some_and(|method| POPPING_METHODS.contains(&method)) || self.erases_first(code)
    }

    /// Whether it takes the first item off a list with `q.erase(q.begin())`.
    fn erases_first(&self, code: &Code<'_>) -> bool {
        let open = self.end + 2;
        let begin = open + 1 + (self.end - self.first);
        self.method(code) == Some("erase") && code.matches_at(begin, &[code.text(self.end), "begin", "(", ")", ")"])
    }

    /// Whether it is the `q` of `q.erase(first, last)`.
    pub fn erases_range(&self, code: &Code<'_>) -> bool {
        let mut arguments = code.siblings_from(self.end + 3);
        self.method(code) == Some("erase") && arguments.any(|at| code.text(at) == ",")
    }

    /// The `(` of the loop `for (item : place)`, or of `for item in place`.
    pub fn loop_header(&self, code: &Code<'_>) -> Option<usize> {
        let open = code.parent(self.first)?;
        let is_whole_range = matches!(code.before(self.first), ":" | "in") && code.partner(open) == self.end;
        (code.before(open) == "for" && is_whole_range).then_some(open)
    }

    /// Whether it can be written a second time with no effect on the program.
    pub fn can_be_repeated(&self, code: &Code<'_>) -> bool {
        (self.first + 1..self.name).all(|at| !matches!(code.text(at), "[" | "("))
    }
}

/// Whether `(*name)` starts at `open`, as an expression with a subscript or a member.
fn is_dereference(code: &Code<'_>, open: usize) -> bool {
    if !code.matches_at(open, &["(", "*"]) || code.partner(open) != open + 3 || code.text(open + 2) == "this" {
        return false;
    }
    // After the others it would be the arguments of a call, or declare a pointer, as in `int a, (*rows)[9] = …`.
    let starts_expression = match code.before(open) {
        ")" => matches!(code.expanded(code.partner(open - 1).wrapping_sub(1)), "if" | "for" | "while"),
        before => !matches!(before, "," | ">" | "]" | "*" | "&" | "if" | "while" | "switch"),
    };
    starts_expression && matches!(code.text(open + 4), "[" | ".")
}

/// Where the container that starts at `first` ends: at its name, or at the `)` of `(*name)`.
pub(crate) fn last_token(code: &Code<'_>, first: usize, name: usize) -> usize {
    if code.text(first) == "(" && name == first + 2 { name + 1 } else { name }
}

/// The opening bracket of a subscript that starts at `at`.
fn subscript_at(code: &Code<'_>, at: usize) -> Option<usize> {
    let is_getter = match code.language {
        Language::Python => false,
        Language::Java => code.matches_at(at, &[".", "get", "("]),
        Language::Cpp => code.matches_at(at, &[".", "at", "("]),
    };
    let open = if is_getter {
        at + 2
    } else if code.text(at) == "[" {
        at
    } else {
        return None;
    };
    (!code.inside(open).is_empty()).then_some(open)
}
